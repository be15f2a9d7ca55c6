//! The settings that can be swept, and how a value of each changes the scenario.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Refusal;
use super::refusal::out_of_range;
use super::workload::Workload;
use crate::playground::{self, Draft};
use crate::scenario::{Kind, PoolPlan, PoolSettings, Problem, Scenario, Size, UNBOUNDED, Whole};

/// In the order in which they decide which of two cells is the better answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SweptSetting"))]
pub enum Setting {
    Rate,
    Clients,
    /// Core and max together, or whatever else is the executor's number of threads.
    Threads,
    Parallelism,
    Carriers,
    Max,
    Core,
    Cpus,
    /// Of a resource, such as a pool of connections.
    Permits,
    Queue,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SweepAxis"))]
pub struct Axis {
    pub setting: Setting,
    /// The executor or resource that has the setting, unless it is the whole scenario's.
    pub of: Option<String>,
    pub values: Vec<f64>,
    /// Where, by Little's law, the threads are all busy all the time.
    pub little_at: Option<f64>,
}

/// What can be asked about a scenario.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SweepChoices"))]
pub struct Choices {
    /// Each by its name, with what can be swept for it.
    pub executors: Vec<(String, Vec<Setting>)>,
    pub resources: Vec<String>,
    pub has_load: bool,
    pub has_clients: bool,
    /// Of the load that lasts.
    pub rate: Option<f64>,
}

impl Choices {
    pub fn of(scenario: &Scenario) -> Result<Self, Problem> {
        let workload = Workload::own(scenario)?;
        let executors = workload
            .plan
            .pools
            .iter()
            .map(|pool| (pool.name.clone(), Setting::all_for(&pool.settings)));
        Ok(Self {
            executors: executors.collect(),
            resources: scenario.resources.keys().cloned().collect(),
            has_clients: workload.load.clients(&workload.plan).is_some(),
            has_load: !workload.scenario.load.is_empty(),
            rate: workload.load.rate(&workload.plan),
        })
    }
}

impl Setting {
    /// The first is the one to sweep if none is asked for.
    pub(super) fn all_for(pool: &PoolSettings) -> Vec<Self> {
        let mut settings = match pool.kind {
            Kind::Pool => vec![Self::Threads, Self::Core, Self::Max, Self::Queue],
            Kind::Tomcat => vec![Self::Max, Self::Threads, Self::Core, Self::Queue],
            Kind::BoundedElastic => vec![Self::Max, Self::Queue],
            Kind::ForkJoin => vec![Self::Parallelism],
            Kind::EventLoop => vec![Self::Threads],
            // Spring's have a limit on concurrency.
            Kind::ThreadPerTask | Kind::Virtual => {
                Vec::from_iter(pool.spring.map(|_| Self::Threads))
            }
        };
        settings.extend(pool.is_virtual().then_some(Self::Carriers));
        settings.extend([Self::Cpus, Self::Rate]);
        settings
    }

    /// `threads` is a name for any executor's number of threads.
    pub(super) fn as_known_to(self, pool: &PoolSettings) -> Self {
        let known = Self::all_for(pool);
        let is_alias = self == Self::Threads && !known.contains(&self);
        if is_alias && known[0].counts_threads() { known[0] } else { self }
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub(super) fn counts_threads(self) -> bool {
        matches!(self, Self::Threads | Self::Parallelism | Self::Carriers | Self::Max | Self::Core)
    }

    pub(super) fn belongs_to_executor(self) -> bool {
        self.counts_threads() || self == Self::Queue
    }

    /// More of it makes the goal harder to meet, so the answer is the most and not the least.
    pub fn is_load(self) -> bool {
        matches!(self, Self::Rate | Self::Clients)
    }

    pub(super) fn bounds(self) -> (f64, f64) {
        match self {
            Self::Rate => (0.001, 1e9),
            Self::Clients => (1.0, 10_000.0),
            Self::Threads | Self::Parallelism | Self::Carriers | Self::Permits => (1.0, 32_767.0),
            Self::Core => (0.0, 32_767.0),
            Self::Max => (1.0, UNBOUNDED.into()),
            Self::Cpus => (1.0, 4096.0),
            Self::Queue => (0.0, UNBOUNDED.into()),
        }
    }

    pub(super) fn check(self, path: &str, value: f64) -> Result<f64, Refusal> {
        let (least, most) = self.bounds();
        if (least..=most).contains(&value) {
            Ok(value)
        } else {
            Err(out_of_range(path, least, most))
        }
    }

    fn change(self, draft: &mut Draft, pool: &PoolPlan, value: u32) -> Result<(), Problem> {
        use playground::Setting::{Carriers, Core, Max, Queue};
        let (settings, executor) = (&pool.settings, draft.executor(pool));
        // With `virtualThreads`, Spring has put another in its place.
        if executor.kind != settings.kind
            && let Some((replacement, _)) = executor.with_virtual_threads(&pool.name)
        {
            *executor = replacement;
        }
        if settings.is_task_executor_pool() {
            executor.core.get_or_insert(Whole(settings.core.into()));
            executor.max.get_or_insert(Size(settings.max.into()));
        }
        // The playground's controls know about presets, and that core and max push each other.
        match (self, settings.kind) {
            (Self::Carriers, _) => draft.edit(pool, Carriers(value))?,
            (Self::Threads, kind) if kind.is_per_task() => {
                executor.concurrency_limit = Some(Size(value.into()));
            }
            (Self::Threads, Kind::Pool | Kind::Tomcat) => {
                draft.edit(pool, Core(value))?;
                draft.edit(pool, Max(value))?;
            }
            (Self::Max, _) => draft.edit(pool, Max(value))?,
            (Self::Queue, _) => draft.edit(pool, Queue(value))?,
            _ => draft.edit(pool, Core(value))?,
        }
        Ok(())
    }
}

pub(super) fn apply(
    workload: &Workload,
    axes: &[Axis],
    values: &[f64],
) -> Result<Scenario, Problem> {
    let mut draft = Draft::written(workload.scenario.clone());
    for (axis, &value) in axes.iter().zip(values) {
        let (scenario, whole) = (&mut draft.scenario, Some(Whole(value as i64)));
        let of = axis.of.as_deref().unwrap_or_default();
        match axis.setting {
            Setting::Rate => workload.set_rate(scenario, value),
            Setting::Clients => scenario.load[workload.load.lasting[0]].clients = whole,
            Setting::Cpus => scenario.cpus = whole,
            Setting::Permits => scenario.resources[of].permits = whole,
            setting => {
                let named = workload.plan.pools.iter().find(|pool| pool.name == of);
                // Virtual threads share their carriers, and must go on doing so.
                let shares = |pool: &PoolPlan| {
                    let carriers = named.map(|named| named.settings.carriers);
                    setting == Setting::Carriers
                        && carriers == Some(pool.settings.carriers)
                        && workload.scenario.executors.contains_key(&pool.name)
                };
                for pool in workload.plan.pools.iter().filter(|it| it.name == of || shares(it)) {
                    setting.change(&mut draft, pool, value as u32)?;
                }
            }
        }
    }
    Ok(draft.scenario)
}

/// The values of every cell, but for those whose core would be above their max.
pub(super) fn points(axes: &[Axis]) -> Vec<Vec<f64>> {
    match axes {
        [first, second] => {
            let pairs = first.values.iter().flat_map(|a| second.values.iter().map(|b| (*a, *b)));
            let is_legal = |&(a, b): &(f64, f64)| match (first.setting, second.setting) {
                _ if first.of != second.of => true,
                (Setting::Core, Setting::Max) => a <= b,
                (Setting::Max, Setting::Core) => b <= a,
                _ => true,
            };
            pairs.filter(is_legal).map(|(a, b)| vec![a, b]).collect()
        }
        _ => axes.iter().flat_map(|axis| &axis.values).map(|value| vec![*value]).collect(),
    }
}

pub(super) fn compare(a: &[f64], b: &[f64]) -> Ordering {
    a.partial_cmp(b).unwrap_or(Ordering::Equal)
}

/// Lower is the better answer: the most load, and then the least of everything else.
pub(super) fn cost(axes: &[Axis], values: &[f64]) -> Vec<f64> {
    let mut parts: Vec<_> = axes.iter().map(|axis| axis.setting).zip(values).collect();
    parts.sort_by_key(|(setting, _)| *setting);
    parts
        .into_iter()
        .map(|(setting, value)| if setting.is_load() { -value } else { *value })
        .collect()
}
