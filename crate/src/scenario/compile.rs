//! Checks a [`Scenario`] and turns it into a [`Plan`].

use std::ops::RangeInclusive;

use indexmap::IndexMap;

use super::compile_pool::Platform;
use super::document::{Executor, Kind, Memory, Scenario};
use super::guard::ResourceId;
use super::plan::{MemoryPlan, Plan, PoolId, PoolPlan, Routine, RoutineId, TextId, Value};
use super::problem::{Fault, Problem, Under};
use super::settings::UNBOUNDED;
use super::spring::Spring;
use super::values::{Bytes, Number, Text, Time, Whole};
use crate::finding::Finding;
use crate::limits::{self, Limit};
use crate::time::{Duration, Instant};

/// The largest whole number that survives a trip through JavaScript.
pub(super) const SAFE_INTEGER: i64 = (1 << 53) - 1;

pub(super) struct Compiler<'a> {
    pub scenario: &'a Scenario,
    pub plan: Plan,
    /// The Spring bean whose method is being compiled.
    pub bean: Option<&'a str>,
    pub locks: IndexMap<String, ResourceId>,
    /// By name, in the plan's order.
    pools: IndexMap<String, ()>,
    /// In the routines that are finished.
    pub ops: usize,
}

/// The name of the default executor, if the scenario does not declare it.
const COMMON_POOL: &str = "commonPool";

impl Scenario {
    pub fn compile(&self) -> Result<Plan, Problem> {
        let mut compiler = Compiler {
            scenario: self,
            plan: self.empty_plan()?,
            bean: None,
            locks: IndexMap::new(),
            pools: IndexMap::new(),
            ops: 0,
        };
        if self.executors.len() > limits::EXECUTORS {
            return Err(Fault::too_large(Limit::Executors, limits::EXECUTORS)).under("executors");
        }
        for (key, length) in [("tasks", self.tasks.len()), ("load", self.load.len())] {
            if length > limits::LISTED {
                return Err(Fault::too_large(Limit::Entries, limits::LISTED)).under(key);
            }
        }
        if self.has_virtual_threads_enabled() && compiler.plan.jdk < 21 {
            compiler.find(Finding::SwitchIgnored);
        }
        compiler.add_shared()?;
        compiler.add_slowdowns().under("slowdowns")?;
        for (name, executor) in &self.executors {
            compiler.add_pool(name, executor).under(name.as_str()).under("executors")?;
        }
        compiler.start_context().under("spring")?;
        // Named tasks take the first indices. So more load only ever adds to the end of a plan.
        compiler.plan.routines.resize_with(self.tasks.len(), Routine::default);
        for (index, (name, steps)) in self.tasks.iter().enumerate() {
            compiler.bean = self.spring.as_ref().and_then(|spring| spring.bean_of(name));
            let first_lambda = compiler.plan.routines.len();
            let routine = compiler.compile_routine(name.clone(), steps);
            let routine = routine.under(name.as_str()).under("tasks")?;
            compiler.plan.routines[index] = Routine { is_named: true, ..routine };
            for slowdown in &mut compiler.plan.slowdowns {
                if slowdown.routine == Some(RoutineId::new(index)) {
                    slowdown.lambdas = (first_lambda, compiler.plan.routines.len());
                }
            }
        }
        compiler.bean = None;
        for (index, load) in self.load.iter().enumerate() {
            compiler.add_load(load).under(index).under("load")?;
        }
        Ok(compiler.plan)
    }

    fn has_virtual_threads_enabled(&self) -> bool {
        self.spring.as_ref().is_some_and(|spring| spring.virtual_threads == Some(true))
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
            context_switch: self
                .context_switch
                .unwrap_or(Time(0))
                .duration()
                .under("contextSwitch")?,
            jdk: jdk as u32,
            until: instant(self.until, Instant::NEVER).under("until")?,
            pools: Vec::new(),
            resources: Vec::new(),
            state: Vec::new(),
            breakers: Vec::new(),
            fluxes: Vec::new(),
            slowdowns: Vec::new(),
            routines: Vec::new(),
            loads: Vec::new(),
            most_alive: limits::TASKS_ALIVE,
            most_threads: limits::THREADS,
            texts: Vec::new(),
            memory: self.memory.as_ref().map(Memory::plan),
            has_main: false,
            after_failed_startup: None,
            findings: Vec::new(),
        })
    }
}

impl Memory {
    fn plan(&self) -> MemoryPlan {
        let or = |size: Option<Bytes>, default| size.map_or(default, |size| size.0);
        MemoryPlan {
            stack: or(self.stack, 1 << 20),
            stacks: or(self.stacks, u64::MAX),
            queued_task: or(self.queued_task, 100),
            paused_task: or(self.paused_task, 1 << 10),
            heap: or(self.heap, u64::MAX),
        }
    }
}

impl Compiler<'_> {
    pub fn add_pool(&mut self, name: &str, executor: &Executor) -> Result<PoolId, Problem> {
        let spring_framework = self.scenario.spring.as_ref().map_or(7, Spring::framework);
        let platform = Platform { jdk: self.plan.jdk, cpus: self.plan.cpus, spring_framework };
        let mut settings = executor.settings(name, platform)?;
        if self.scenario.has_virtual_threads_enabled()
            && self.plan.jdk >= 21
            && let Some((replacement, ignored)) = executor.with_virtual_threads(name)
        {
            settings = replacement.settings(name, platform)?;
            if !ignored.is_empty() {
                self.find(Finding::NoEffect {
                    executor: name.to_owned(),
                    keys: ignored.join(", "),
                });
            }
        } else if settings.kind == Kind::Pool && settings.is_virtual() {
            self.find(Finding::PooledVirtualThreads { executor: name.to_owned() });
        }
        if settings.common && self.plan.pools.iter().any(|pool| pool.settings.common) {
            return Err(Fault::OnlyOne { key: "common: true".to_owned() }).under("common");
        }
        // One that the JDK or Spring adds gives way to the scenario's own names.
        let mut name = name.to_owned();
        while self.pools.insert(name.clone(), ()).is_some() {
            name.push('\'');
        }
        self.plan.pools.push(PoolPlan { name, source: executor.clone(), settings });
        Ok(PoolId::new(self.plan.pools.len() - 1))
    }

    /// For an executor that the JDK or Spring makes when it is first needed.
    pub fn add_pool_once(&mut self, name: &str, executor: &Executor) -> Result<PoolId, Problem> {
        let mut added = self.plan.pools.iter().enumerate().skip(self.scenario.executors.len());
        match added.find(|(_, pool)| pool.name.starts_with(name)) {
            Some((index, _)) => Ok(PoolId::new(index)),
            None => self.add_pool(name, executor),
        }
    }

    pub fn common_pool(&mut self) -> Result<PoolId, Problem> {
        if let Some(index) = self.plan.pools.iter().position(|pool| pool.settings.common) {
            return Ok(PoolId::new(index));
        }
        let thread_prefix = Some("ForkJoinPool.commonPool-worker-".to_owned());
        let pool = Executor {
            kind: Kind::ForkJoin,
            common: Some(true),
            thread_prefix,
            ..Executor::default()
        };
        self.add_pool(COMMON_POOL, &pool)
    }

    pub fn pool(&mut self, name: &str) -> Result<PoolId, Fault> {
        match index_of(&self.pools, "executor", name) {
            Err(_) if name == COMMON_POOL => {
                self.common_pool().map_err(|problem| problem.fault.clone())
            }
            found => found.map(PoolId::new),
        }
    }

    pub fn find(&mut self, finding: Finding) {
        if self.plan.findings.len() < limits::FINDINGS && !self.plan.findings.contains(&finding) {
            self.plan.findings.push(finding);
        }
    }

    pub fn text(&mut self, text: &str) -> TextId {
        self.plan.texts.push(text.to_owned());
        TextId::new(self.plan.texts.len() - 1)
    }

    pub fn value(&mut self, value: &Text) -> Value {
        value.0.as_deref().map(|text| self.text(text))
    }

    pub fn routine(&self, name: &str) -> Result<RoutineId, Fault> {
        index_of(&self.scenario.tasks, "task", name).map(RoutineId::new)
    }
}

pub fn index_of<T>(known: &IndexMap<String, T>, kind: &str, name: &str) -> Result<usize, Fault> {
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
    pub(crate) fn within(self, range: RangeInclusive<i64>) -> Result<i64, Fault> {
        if range.contains(&self.0) {
            Ok(self.0)
        } else {
            Err(out_of_range(range.start(), range.end()))
        }
    }

    /// From `least` up to the largest Java `int`.
    pub(super) fn count_from(self, least: i64) -> Result<u32, Fault> {
        self.within(least..=UNBOUNDED.into()).map(|count| count as u32)
    }

    /// As a Java `int`. A negative one is left for the JDK's own rules to refuse.
    pub(super) fn int(self) -> Result<i32, Fault> {
        i32::try_from(self.0).map_err(|_| out_of_range(0, i32::MAX))
    }
}

impl Number {
    pub(super) fn within(self, least: u32, most: u32) -> Result<f64, Fault> {
        let range = f64::from(least)..=f64::from(most);
        if range.contains(&self.0) { Ok(self.0) } else { Err(out_of_range(least, most)) }
    }
}

impl Time {
    pub(crate) fn duration(self) -> Result<Duration, Fault> {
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
