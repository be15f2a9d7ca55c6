//! The load that every cell is put under.

use serde::Serialize;

use super::question::Traffic;
use super::values::tidy;
use super::{Objection, Refusal};
use crate::playground::Draft;
use crate::scenario::{
    Arrivals, Load, LoadPlan, Op, Pace, Plan, PoolCall, Problem, Rate, Scenario, SlowdownPlan,
    Whole,
};
use crate::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LoadShape"))]
pub enum Shape {
    /// Tasks come at a rate, or from clients. However soon the scenario stops them, they go on.
    Steady,
    /// It has no rate, and is run as written.
    Bursts,
    /// It is run as written, and the pool must also keep up with the part that lasts to the end.
    Mixed,
}

#[derive(Debug)]
pub struct Workload {
    pub scenario: Scenario,
    pub plan: Plan,
    pub load: Profile,
}

/// What holds for the load in every cell.
#[derive(Clone, Debug)]
pub struct Profile {
    pub shape: Shape,
    /// The entries that have a rate and are still going as the load ends, or its one of clients.
    pub lasting: Vec<usize>,
}

/// An entry that begins or ends this near the start or end of the load is taken to be at it.
const MARGIN: f64 = 0.1;

impl Workload {
    /// The scenario's own, without the entries that only steer an executor. Their setters would
    /// undo the values being tried, so each pool begins as they leave it.
    pub fn own(scenario: &Scenario) -> Result<Self, Problem> {
        let plan = scenario.compile()?;
        let mut settings: Vec<_> = plan.pools.iter().map(|pool| pool.settings.clone()).collect();
        let mut in_time = plan.loads.clone();
        in_time.sort_by_key(|load| load.at);
        for load in in_time {
            if let [Op::Call(pool, PoolCall::Set(change))] = plan.routines[load.routine].ops[..] {
                _ = settings[pool.index()].apply(change);
            }
        }
        let mut draft = Draft::saved(scenario.clone(), scenario.load.len());
        draft.settle_setters(plan.pools.iter().zip(&settings))?;

        let mut scenario = draft.scenario;
        let plan = scenario.compile()?;
        let mut planned = plan.loads.iter();
        scenario.load.retain(|_| planned.next().is_some_and(|load| brings_work(&plan, load)));
        Self::of(scenario)
    }

    fn of(scenario: Scenario) -> Result<Self, Problem> {
        let plan = scenario.compile()?;
        Ok(Self { load: Profile::of(&plan), plan, scenario })
    }

    /// `first_rate` is that of a rate axis, which needs a load with a rate to change.
    pub fn with(
        self,
        traffic: &Traffic,
        executor: &str,
        first_rate: Option<f64>,
    ) -> Result<Self, Refusal> {
        let own_rate = self.load.rate(&self.plan);
        let rate = traffic.rate.or(own_rate).or(first_rate);
        let mut scenario = self.scenario.clone();
        if !traffic.steps.is_empty() {
            let (to, steps) = (Some(executor.to_owned()), Some(traffic.steps.clone()));
            scenario.load = vec![Load { to, steps, ..Load::default() }];
            make_steady(&mut scenario, rate.ok_or(Objection::NoRate.at("load.rate"))?);
        } else if scenario.load.is_empty() {
            return Err(Objection::NoLoad.at("load"));
        } else if let Some(rate) = rate {
            match own_rate {
                Some(_) => self.set_rate(&mut scenario, rate),
                None => make_steady(&mut scenario, rate),
            }
        }
        for load in scenario.load.iter_mut().filter(|load| load.rate.is_some()) {
            load.arrivals = traffic.arrivals.or(load.arrivals);
        }
        Ok(Self::of(scenario)?)
    }

    /// Shares `total` among the lasting entries, in the proportions that they have.
    pub fn set_rate(&self, scenario: &mut Scenario, total: f64) {
        let factor = total / self.load.rate(&self.plan).unwrap_or(total);
        for index in &self.load.lasting {
            if let Some(Rate(rate)) = &mut scenario.load[*index].rate {
                *rate = tidy(*rate * factor);
            }
        }
    }
}

fn brings_work(plan: &Plan, load: &LoadPlan) -> bool {
    let arrives = load.count > 0 && load.at < load.until.min(plan.until);
    arrives && (load.target.is_some() || !plan.routines[load.routine].is_control())
}

/// Turns bursts into random arrivals in the same proportions, with about a minute of them to play.
fn make_steady(scenario: &mut Scenario, total: f64) {
    let size = |load: &Load| load.count.map_or(1.0, |count| count.0 as f64);
    let all: f64 = scenario.load.iter().map(size).sum();
    (scenario.until, scenario.slowdowns) = (None, Vec::new());
    for load in &mut scenario.load {
        let share = size(load) / all;
        let count = (total * 60.0).clamp(100.0, 100_000.0) * share;
        *load = Load {
            task: load.task.take(),
            steps: load.steps.take(),
            to: load.to.take(),
            api: load.api,
            rate: Some(Rate(tidy(total * share))),
            arrivals: Some(Arrivals::Poisson),
            count: Some(Whole(count.ceil() as i64)),
            ..Load::default()
        };
    }
}

impl Profile {
    fn of(plan: &Plan) -> Self {
        let start = |load: &LoadPlan| load.at.0 as f64;
        let end = |load: &LoadPlan| {
            let last = start(load) + pace_of(load)?.mean_gap_nanos * load.count as f64;
            Some(last.min(load.until.min(plan.until).0 as f64))
        };
        let first = plan.loads.iter().map(start).fold(f64::INFINITY, f64::min);
        let last = plan.loads.iter().filter_map(end).fold(0.0, f64::max);
        let last_start = plan.loads.iter().filter(|it| pace_of(it).is_some()).map(start);
        let last_start = last_start.fold(0.0, f64::max);
        let margin = MARGIN * (last - first).max(0.0);
        // One that has ended as another begins never runs beside it.
        let lasts = |index: &usize| {
            let load = &plan.loads[*index];
            end(load).is_some_and(|end| end >= last || end >= last - margin && end > last_start)
                || load.clients.is_some() && plan.loads.len() == 1
        };
        let lasting: Vec<usize> = (0..plan.loads.len()).filter(lasts).collect();
        let is_level = |load: &LoadPlan| {
            start(load) <= first + margin && load.pace.is_none_or(|it| it.shape.spike.is_none())
        };
        let is_level = plan.loads.iter().all(is_level) && plan.slowdowns.is_empty();
        let shape = match lasting.len() {
            0 => Shape::Bursts,
            count if count == plan.loads.len() && is_level => Shape::Steady,
            _ => Shape::Mixed,
        };
        Self { shape, lasting }
    }

    /// Tasks a second.
    pub fn rate(&self, plan: &Plan) -> Option<f64> {
        let rates = self.lasting.iter().filter_map(|index| rate_of(&plan.loads[*index]));
        rates.reduce(|a, b| a + b).map(tidy)
    }

    pub fn clients(&self, plan: &Plan) -> Option<f64> {
        let load = &plan.loads[*self.lasting.first()?];
        load.clients.map(|_| load.count as f64)
    }

    /// Only what lasts, at its full rate from the start, until about `requests` have come.
    pub fn prolonged(&self, plan: &Plan, requests: u32) -> Plan {
        let total = self.rate(plan).unwrap_or(1.0);
        let loads = self.lasting.iter().map(|index| {
            let mut load =
                LoadPlan { at: Instant::START, until: Instant::NEVER, ..plan.loads[*index] };
            load.pace = pace_of(&load).map(|pace| Pace { shape: Default::default(), ..pace });
            match (rate_of(&load), &mut load.clients) {
                (_, Some(clients)) => clients.requests = requests.into(),
                (rate, None) => {
                    load.count = (f64::from(requests) * rate.unwrap_or(0.0) / total).round() as u64;
                }
            }
            load
        });
        let slowdowns = plan.slowdowns.iter().filter(|slowdown| slowdown.until >= plan.until);
        let forever =
            |it: &SlowdownPlan| SlowdownPlan { at: Instant::START, until: Instant::NEVER, ..*it };
        Plan {
            loads: loads.collect(),
            slowdowns: slowdowns.map(forever).collect(),
            until: Instant::NEVER,
            ..plan.clone()
        }
    }
}

/// `until` stops the arrivals, but the tasks that have come are let finish.
pub fn as_written(plan: &Plan) -> Plan {
    let loads =
        plan.loads.iter().map(|load| LoadPlan { until: load.until.min(plan.until), ..*load });
    Plan { loads: loads.collect(), until: Instant::NEVER, ..plan.clone() }
}

/// Of its tasks. That of an entry with clients is how they start.
fn pace_of(load: &LoadPlan) -> Option<Pace> {
    load.pace.filter(|_| load.clients.is_none())
}

pub fn rate_of(load: &LoadPlan) -> Option<f64> {
    pace_of(load).map(|pace| 1e9 / pace.mean_gap_nanos)
}
