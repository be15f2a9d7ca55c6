//! Checks one entry of `load`.

use super::compile::{Compiler, conflict, instant, needs, out_of_range};
use super::document::Load;
use super::plan::{LoadPlan, Op, Pace, Routine};
use super::problem::{Fault, Problem, Under};
use super::values::Rate;
use crate::limits;
use crate::time::Instant;

const SLOWEST_RATE: f64 = 0.000_001;
const FASTEST_RATE: f64 = 1e9;

impl Compiler<'_> {
    pub fn add_load(&mut self, load: &Load) -> Result<(), Problem> {
        let place = format!("load[{}]", self.plan.loads.len());
        let routine = self.routine_for(load.task.as_deref(), load.steps.as_deref(), place)?;
        let target = match (&load.to, load.api) {
            (Some(to), api) => Some((self.pool(to).under("to")?, api.unwrap_or_default())),
            (None, Some(_)) => return Err(needs("api", "to")),
            (None, None) => None,
        };
        let pace = pace(load)?;
        let until = instant(load.until, Instant::NEVER).under("until")?;
        let count = match (load.count, pace) {
            (Some(count), _) => count.within(0..=limits::TASKS as i64).under("count")? as u64,
            (None, None) => 1,
            (None, Some(_)) if until.min(self.plan.until) < Instant::NEVER => u64::MAX,
            (None, Some(_)) => return Err(Fault::Endless).under("rate"),
        };
        let at = instant(load.at, Instant::START).under("at")?;
        let is_main = load.main == Some(true);
        if is_main {
            self.make_main(load)?;
        }
        // An entry that only calls an executor's methods draws nothing. It does not count, so that
        // resizing a pool in the middle of a run changes no task's duration.
        let stream = self.plan.loads.last().map_or(0, |before| {
            let Routine { is_named, ops, .. } = &self.plan.routines[before.routine];
            before.stream + u64::from(*is_named || !matches!(ops[..], [Op::Call(..)]))
        });
        self.plan.loads.push(LoadPlan { routine, target, is_main, stream, at, until, count, pace });
        Ok(())
    }

    fn make_main(&mut self, load: &Load) -> Result<(), Problem> {
        let given = [
            ("to", load.to.is_some()),
            ("count", load.count.is_some()),
            ("rate", load.rate.is_some()),
        ];
        if let Some((key, _)) = given.iter().find(|(_, is_given)| *is_given) {
            return Err(conflict(key, "main"));
        } else if std::mem::replace(&mut self.plan.has_main, true) {
            return Err(Fault::OnlyOne { key: "main: true".to_owned() }).under("main");
        }
        self.close_after_failed_startup()
    }
}

fn pace(load: &Load) -> Result<Option<Pace>, Problem> {
    match load.rate {
        Some(Rate(rate @ SLOWEST_RATE..=FASTEST_RATE)) => Ok(Some(Pace {
            mean_gap_nanos: 1e9 / rate,
            arrivals: load.arrivals.unwrap_or_default(),
        })),
        Some(_) => Err(out_of_range("0.000001", "1000000000")).under("rate"),
        None if load.arrivals.is_some() => Err(needs("arrivals", "rate")),
        None if load.until.is_some() => Err(needs("until", "rate")),
        None => Ok(None),
    }
}
