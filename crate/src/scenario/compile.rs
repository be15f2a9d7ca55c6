//! Checks a [`Scenario`] and turns it into a [`Plan`].

use std::ops::RangeInclusive;

use indexmap::IndexMap;

use super::document::Scenario;
use super::plan::{Plan, PoolId, PoolPlan, Routine, RoutineId};
use super::problem::{Fault, Problem, Under};
use super::values::{Time, Whole};
use crate::limits;
use crate::time::{Duration, Instant};

/// The largest whole number that survives a trip through JavaScript.
pub(super) const SAFE_INTEGER: i64 = (1 << 53) - 1;

pub(super) struct Compiler<'a> {
    pub scenario: &'a Scenario,
    pub plan: Plan,
}

impl Scenario {
    pub fn compile(&self) -> Result<Plan, Problem> {
        let mut compiler = Compiler { scenario: self, plan: self.empty_plan()? };
        if self.executors.len() > limits::EXECUTORS {
            return Err(Fault::too_large("executors", limits::EXECUTORS)).under("executors");
        }
        for (name, executor) in &self.executors {
            let settings = executor.settings(name, compiler.plan.jdk);
            let settings = settings.under(name.as_str()).under("executors")?;
            compiler.plan.pools.push(PoolPlan { name: name.clone(), settings });
        }
        // Named tasks take the first indices. So more load only ever adds to the end of a plan.
        compiler.plan.routines.resize_with(self.tasks.len(), Routine::default);
        for (index, (name, steps)) in self.tasks.iter().enumerate() {
            let routine = compiler.compile_routine(name.clone(), steps);
            let routine = routine.under(name.as_str()).under("tasks")?;
            compiler.plan.routines[index] = Routine { is_named: true, ..routine };
        }
        for (index, load) in self.load.iter().enumerate() {
            compiler.add_load(load).under(index).under("load")?;
        }
        Ok(compiler.plan)
    }

    fn empty_plan(&self) -> Result<Plan, Problem> {
        if let Some(Whole(version)) = self.version.filter(|version| version.0 != 1) {
            return Err(Fault::Version { found: version.to_string() }).under("version");
        }
        let jdk = self.jdk.map_or(25, |jdk| jdk.0);
        if ![17, 21, 25].contains(&jdk) {
            let known = "17, 21, 25".to_owned();
            return Err(Fault::UnknownChoice { found: jdk.to_string(), known }).under("jdk");
        }
        let seed = self.seed.unwrap_or(Whole(1));
        Ok(Plan {
            seed: seed.within(-SAFE_INTEGER..=SAFE_INTEGER).under("seed")? as u64,
            cpus: self.cpus.unwrap_or(Whole(4)).within(1..=4096).under("cpus")? as u32,
            jdk: jdk as u32,
            until: instant(self.until, Instant::NEVER).under("until")?,
            pools: Vec::new(),
            routines: Vec::new(),
            loads: Vec::new(),
            messages: Vec::new(),
        })
    }
}

impl Compiler<'_> {
    pub fn pool(&self, name: &str) -> Result<PoolId, Fault> {
        index_of(&self.scenario.executors, "executor", name).map(PoolId::new)
    }

    pub fn routine(&self, name: &str) -> Result<RoutineId, Fault> {
        index_of(&self.scenario.tasks, "task", name).map(RoutineId::new)
    }
}

pub(super) fn index_of<T>(
    known: &IndexMap<String, T>,
    kind: &str,
    name: &str,
) -> Result<usize, Fault> {
    known.get_index_of(name).ok_or_else(|| {
        Fault::misspelt(name, known.keys().map(String::as_str))
            .unwrap_or_else(|| Fault::UnknownName { kind: kind.to_owned(), name: name.to_owned() })
    })
}

pub(super) fn instant(time: Option<Time>, default: Instant) -> Result<Instant, Fault> {
    time.map_or(Ok(default), |time| Ok(Instant::START + time.duration()?))
}

pub(super) fn conflict(key: &str, other: &str) -> Problem {
    Problem::from(Fault::Conflict { key: key.to_owned(), other: other.to_owned() }).under(key)
}

pub(super) fn needs(key: &str, other: &str) -> Problem {
    Problem::from(Fault::Needs { key: key.to_owned(), other: other.to_owned() }).under(key)
}

pub(super) fn out_of_range(least: impl ToString, most: impl ToString) -> Fault {
    Fault::OutOfRange { least: least.to_string(), most: most.to_string() }
}

impl Whole {
    pub(super) fn within(self, range: RangeInclusive<i64>) -> Result<i64, Fault> {
        if range.contains(&self.0) {
            Ok(self.0)
        } else {
            Err(out_of_range(range.start(), range.end()))
        }
    }

    /// As a Java `int`. A negative one is left for the JDK's own rules to refuse.
    pub(super) fn int(self) -> Result<i32, Fault> {
        i32::try_from(self.0).map_err(|_| out_of_range(0, i32::MAX))
    }
}

impl Time {
    pub(super) fn duration(self) -> Result<Duration, Fault> {
        self.at_least(Time(0))
    }

    pub(super) fn at_least(self, least: Time) -> Result<Duration, Fault> {
        let most = Time::from(limits::DURATION);
        if (least..=most).contains(&self) {
            Ok(Duration(self.0 as u64))
        } else {
            Err(out_of_range(least, most))
        }
    }
}
