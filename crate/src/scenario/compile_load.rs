//! Checks one entry of `load`.

use super::compile::{Compiler, instant, needs, out_of_range};
use super::document::Load;
use super::plan::{LoadPlan, Pace};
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
        self.plan.loads.push(LoadPlan { routine, target, at, until, count, pace });
        Ok(())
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
