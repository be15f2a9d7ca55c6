//! Checks the entries of `load` and of `slowdowns`.

use super::compile::{Compiler, conflict, instant, needs, out_of_range};
use super::compile_steps::sampler;
use super::document::{Arrivals, Load, Slowdown, Spike};
use super::plan::{Clients, LoadPlan, Op, Pace, Routine};
use super::problem::{Fault, Problem, Under};
use super::traffic::{Shape, SlowdownPlan};
use super::values::{Length, Number, Rate, Time};
use crate::limits::{self, Limit};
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
        let at = instant(load.at, Instant::START).under("at")?;
        let until = instant(load.until, Instant::NEVER).under("until")?;
        let tasks = match (load.count, load.rate, load.clients) {
            (Some(count), ..) => count.within(0..=limits::TASKS as i64).under("count")? as u64,
            (None, None, None) => 1,
            _ if until.min(self.plan.until) < Instant::NEVER => u64::MAX,
            (_, Some(_), _) => return Err(Fault::Endless).under("rate"),
            _ => return Err(Fault::Endless).under("clients"),
        };
        let (count, pace, clients) = match load.clients {
            None => (tasks, pace(load, at)?, None),
            Some(count) => {
                let count = count.within(1..=limits::THREADS as i64).under("clients")? as u64;
                let think =
                    sampler(load.think.unwrap_or(Length::Constant(Time(0)))).under("think")?;
                (count, pace_of_clients(load, count)?, Some(Clients { think, requests: tasks }))
            }
        };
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
        self.plan.loads.push(LoadPlan {
            routine,
            target,
            is_main,
            stream,
            at,
            until,
            count,
            pace,
            clients,
        });
        Ok(())
    }

    pub fn add_slowdowns(&mut self) -> Result<(), Problem> {
        if self.scenario.slowdowns.len() > limits::NAMED {
            return Err(Fault::too_large(Limit::Entries, limits::NAMED).into());
        }
        for (index, slowdown) in self.scenario.slowdowns.iter().enumerate() {
            self.plan.slowdowns.push(self.slowdown(slowdown).under(index)?);
        }
        Ok(())
    }

    fn slowdown(&self, slowdown: &Slowdown) -> Result<SlowdownPlan, Problem> {
        let Slowdown { at, until, times, task } = slowdown;
        let start = instant(*at, Instant::START).under("at")?;
        let length = until.map(|until| until.at_least(at.unwrap_or(Time(0)))).transpose();
        Ok(SlowdownPlan {
            at: start,
            until: length.under("until")?.map_or(Instant::NEVER, |length| Instant::START + length),
            times: factor(*times).under("times")?,
            routine: task.as_deref().map(|task| self.routine(task)).transpose().under("task")?,
            lambdas: (0, 0),
        })
    }

    fn make_main(&mut self, load: &Load) -> Result<(), Problem> {
        let given = [
            ("to", load.to.is_some()),
            ("count", load.count.is_some()),
            ("rate", load.rate.is_some()),
            ("clients", load.clients.is_some()),
        ];
        if let Some(key) = first_given(&given) {
            return Err(conflict(key, "main"));
        } else if std::mem::replace(&mut self.plan.has_main, true) {
            return Err(Fault::OnlyOne { key: "main: true".to_owned() }).under("main");
        }
        self.close_after_failed_startup()
    }
}

fn pace(load: &Load, at: Instant) -> Result<Option<Pace>, Problem> {
    let needing_rate = [
        ("arrivals", load.arrivals.is_some()),
        ("until", load.until.is_some()),
        ("ramp", load.ramp.is_some()),
        ("spike", load.spike.is_some()),
    ];
    match load.rate {
        _ if load.think.is_some() => Err(needs("think", "clients")),
        Some(Rate(rate @ SLOWEST_RATE..=FASTEST_RATE)) => Ok(Some(Pace {
            mean_gap_nanos: 1e9 / rate,
            arrivals: load.arrivals.unwrap_or_default(),
            shape: Shape {
                ramp: ramp_nanos(load)?,
                spike: load.spike.map(|it| spike(it, at)).transpose().under("spike")?,
            },
        })),
        Some(_) => Err(out_of_range("0.000001", "1000000000")).under("rate"),
        None => first_given(&needing_rate).map_or(Ok(None), |key| Err(needs(key, "rate"))),
    }
}

fn pace_of_clients(load: &Load, count: u64) -> Result<Option<Pace>, Problem> {
    let of_rates = [
        ("rate", load.rate.is_some()),
        ("arrivals", load.arrivals.is_some()),
        ("spike", load.spike.is_some()),
    ];
    if let Some(key) = first_given(&of_rates) {
        return Err(conflict(key, "clients"));
    }
    let mean_gap_nanos = ramp_nanos(load)? / count as f64;
    let pace = Pace { mean_gap_nanos, arrivals: Arrivals::Even, shape: Shape::default() };
    Ok(load.ramp.map(|_| pace))
}

fn ramp_nanos(load: &Load) -> Result<f64, Problem> {
    Ok(load.ramp.unwrap_or(Time(0)).duration().under("ramp")?.0 as f64)
}

fn spike(spike: Spike, load_at: Instant) -> Result<(f64, f64, f64), Problem> {
    let into_load = |time| (Instant::START + time - load_at).0 as f64;
    Ok((
        into_load(spike.at.duration().under("at")?),
        into_load(spike.until.at_least(spike.at).under("until")?),
        factor(spike.times).under("times")?,
    ))
}

fn factor(times: Number) -> Result<f64, Fault> {
    let is_in_range = (0.001..=1e6).contains(&times.0);
    if is_in_range { Ok(times.0) } else { Err(out_of_range("0.001", "1000000")) }
}

fn first_given(keys: &[(&'static str, bool)]) -> Option<&'static str> {
    keys.iter().find(|(_, is_given)| *is_given).map(|(key, _)| *key)
}
