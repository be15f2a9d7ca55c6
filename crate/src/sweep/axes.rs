//! Finds whose setting each axis is, and checks that its values can be tried.

use super::defaults::Scale;
use super::pilot::Pilot;
use super::question::Varied;
use super::refusal::at;
use super::setting::{apply, points};
use super::workload::Workload;
use super::{Axis, Little, MOST_CELLS, Objection, Refusal, Setting, theory};
use crate::scenario::{Fault, Kind, Plan, PoolPlan, UNBOUNDED};

pub struct Context<'a> {
    pub workload: &'a Workload,
    pub pilot: &'a Pilot,
    /// The executor being sized, by its place in the plan.
    pub pool: usize,
}

impl Context<'_> {
    pub fn axes(&self, asked: &[Varied]) -> Result<Vec<Axis>, Refusal> {
        let setting = Setting::all_for(&self.workload.plan.pools[self.pool].settings)[0];
        let usual = [Varied { setting, of: None, values: None }];
        let asked = if asked.is_empty() { &usual } else { asked };
        if asked.len() > 2 {
            return Err(Objection::AxisCount.at("vary"));
        }
        let axis = |varied: &Varied| {
            let path = format!("vary.{}", varied.setting.name());
            let (setting, of, scale) = match varied.setting {
                Setting::Permits => self.of_resource(&path, varied)?,
                Setting::Clients => {
                    let clients = self.workload.load.clients(&self.workload.plan);
                    let load = clients.ok_or(Objection::NoClients.at(&path))?;
                    (Setting::Clients, None, Scale { load, ..Scale::default() })
                }
                _ => self.of_executor(&path, varied, asked)?,
            };
            let values = varied.values.clone();
            let values = values.unwrap_or_else(|| scale.values(setting, asked.len() == 1));
            Ok(Axis { setting, of, values, little_at: scale.little_at })
        };
        asked.iter().map(axis).collect()
    }

    pub fn kept(&self, axes: &[Axis]) -> Vec<(Setting, u32)> {
        let PoolPlan { name, settings: pool, .. } = &self.workload.plan.pools[self.pool];
        let sizes = match pool.kind {
            Kind::Pool | Kind::Tomcat if pool.core == pool.max => {
                vec![(Setting::Threads, pool.max)]
            }
            Kind::Pool | Kind::Tomcat => vec![(Setting::Core, pool.core), (Setting::Max, pool.max)],
            _ => return Vec::new(),
        };
        let swept = || axes.iter().filter(|it| it.of.as_ref() == Some(name)).map(|it| it.setting);
        let mut kept = if swept().any(Setting::counts_threads) { Vec::new() } else { sizes };
        kept.extend(swept().all(|it| it != Setting::Queue).then_some((Setting::Queue, pool.queue)));
        kept
    }

    pub fn little(&self, pool: usize) -> Option<Little> {
        let Workload { plan, load, .. } = self.workload;
        Little::of(plan, load, pool, self.pilot.lasting.hold_ms(pool))
    }

    fn of_resource(
        &self,
        path: &str,
        varied: &Varied,
    ) -> Result<(Setting, Option<String>, Scale), Refusal> {
        let names: Vec<&str> =
            self.workload.scenario.resources.keys().map(String::as_str).collect();
        let peak = |index: usize| self.pilot.judged().most_permits(index);
        let index = match &varied.of {
            Some(name) => position(path, "resource", &names, name)?,
            None if names.is_empty() => return Err(Objection::NoResource.at(path)),
            None => (0..names.len()).find(|index| peak(*index) > 0.0).unwrap_or(0),
        };
        let name = names[index].to_owned();
        if peak(index) == 0.0 {
            return Err(Objection::Unused { name }.at(path));
        }
        Ok((Setting::Permits, Some(name), Scale { peak: peak(index), ..Scale::default() }))
    }

    fn of_executor(
        &self,
        path: &str,
        varied: &Varied,
        all: &[Varied],
    ) -> Result<(Setting, Option<String>, Scale), Refusal> {
        let Workload { plan, load, .. } = self.workload;
        let index = varied.of.as_ref().map_or(Ok(self.pool), |name| find(path, plan, name))?;
        let (name, pool) = (plan.pools[index].name.clone(), &plan.pools[index].settings);
        let (setting, known) = (varied.setting.as_known_to(pool), Setting::all_for(pool));
        let peak = self.pilot.judged().most_threads(index);
        if !known.contains(&setting) {
            let known = known.iter().map(|it| it.name()).collect::<Vec<_>>().join(", ");
            let objection =
                Objection::NoSuchSetting { executor: name, setting: setting.name(), known };
            return Err(objection.at(path));
        } else if setting.belongs_to_executor() && peak == 0.0 {
            return Err(Objection::Unused { name }.at(path));
        }

        let little =
            self.little(index).filter(|it| it.threads > 0.0 && setting != Setting::Carriers);
        let is_swept = |test: fn(Setting) -> bool| all.iter().any(|it| test(it.setting));
        let threads = theory::capacity(pool);
        let little_at = little.and_then(|little| match setting {
            Setting::Rate if threads != UNBOUNDED && !is_swept(Setting::belongs_to_executor) => {
                Some(f64::from(threads) / little.hold_ms * 1000.0)
            }
            _ => {
                (setting.counts_threads() && !is_swept(Setting::is_load)).then_some(little.threads)
            }
        });
        let scale = Scale {
            busy: little.map_or(0.0, |little| little.threads),
            peak,
            cpus: plan.cpus.into(),
            load: load.rate(plan).unwrap_or(1.0),
            little_at,
            needs_queue: matches!(pool.kind, Kind::Tomcat | Kind::BoundedElastic),
        };
        Ok((setting, setting.belongs_to_executor().then_some(name), scale))
    }
}

/// An executor's place in the plan.
pub fn find(path: &str, plan: &Plan, name: &str) -> Result<usize, Refusal> {
    let names: Vec<&str> = plan.pools.iter().map(|pool| pool.name.as_str()).collect();
    position(path, "executor", &names, name)
}

fn position(path: &str, kind: &str, names: &[&str], name: &str) -> Result<usize, Refusal> {
    names.iter().position(|known| *known == name).ok_or_else(|| {
        let unknown = || Fault::UnknownName { kind: kind.to_owned(), name: name.to_owned() };
        at(path, Fault::misspelt(name, names.iter().copied()).unwrap_or_else(unknown))
    })
}

pub fn count_cells(workload: &Workload, axes: &[Axis]) -> Result<usize, Refusal> {
    if let [first, second] = axes
        && first.of == second.of
    {
        let overlaps = |a, b| a == Setting::Threads && matches!(b, Setting::Core | Setting::Max);
        let (key, other) = (second.setting, first.setting);
        if key == other || overlaps(key, other) || overlaps(other, key) {
            return Err(at("vary", Fault::Conflict { key: key.name(), other: other.name() }));
        }
    }
    if axes.iter().map(|axis| axis.values.len()).product::<usize>() > MOST_CELLS {
        return Err(Objection::TooManyCells { most: MOST_CELLS }.at("vary"));
    }
    let ends = axes.iter().map(|axis| {
        let values = axis.values.first().into_iter().chain(axis.values.last());
        Axis { values: values.copied().collect(), ..axis.clone() }
    });
    for corner in points(&ends.collect::<Vec<_>>()) {
        apply(workload, axes, &corner)?.compile()?;
    }
    Some(points(axes).len()).filter(|count| *count > 0).ok_or(Objection::NoCells.at("vary"))
}
