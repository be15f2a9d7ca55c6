//! The scenario as the student has made it so far, and how the pool's controls edit it.

use std::sync::Arc;

use super::entries::{executor_set_by, millis};
use super::{Followed, Setting};
use crate::limits;
use crate::scenario::{
    Executor, Kind, Load, Plan, PoolPlan, PoolSettings, Preset, Problem, QueueType, Scenario, Size,
    UNBOUNDED, Whole,
};

/// Small enough for one burst of ten to meet all four decisions.
const FIRST_SCENARIO: &str =
    r#"{"version": 1, "executors": {"io": {"core": 2, "max": 4, "queue": 4, "keepAlive": "5s"}}}"#;

#[derive(Debug)]
pub struct Draft {
    pub scenario: Scenario,
    /// How many of its load entries were written. The rest are clicks, and only those are ever
    /// removed or changed by the page.
    pub written: usize,
    pub(super) followed: Option<Followed>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::written(Scenario::from_json(FIRST_SCENARIO).expect("the first scenario is valid"))
    }
}

impl Draft {
    pub fn written(scenario: Scenario) -> Self {
        Self::saved(scenario, 0)
    }

    /// Its last load entries, so many, are clicks.
    pub fn saved(scenario: Scenario, clicks: usize) -> Self {
        Self { written: scenario.load.len().saturating_sub(clicks), scenario, followed: None }
    }

    /// By way of JSON, whose code the page has to download anyway. `Clone` would add its own.
    pub(super) fn copy(&self) -> Result<Self, Problem> {
        let scenario = Scenario::from_json(&self.scenario.to_json())?;
        // A demonstration outlasts other changes, but the note of a fix does not.
        let followed = self
            .followed
            .clone()
            .filter(|followed| followed.is_demonstrated)
            .map(Followed::outdated);
        Ok(Self { scenario, written: self.written, followed })
    }

    pub(super) fn plan(&self) -> Result<Arc<Plan>, Problem> {
        let (plan, most_threads) = (self.scenario.compile()?, limits::ALIVE_ON_PAGE);
        let most_alive =
            if plan.has_plain_tasks() { limits::PLAIN_ALIVE_ON_PAGE } else { most_threads };
        Ok(Arc::new(Plan { most_alive, most_threads, ..plan }))
    }

    pub fn clicks(&self) -> &[Load] {
        &self.scenario.load[self.written..]
    }

    pub(super) fn clicks_mut(&mut self) -> &mut [Load] {
        &mut self.scenario.load[self.written..]
    }

    pub(super) fn forget_clicks(&mut self) {
        self.scenario.load.truncate(self.written);
    }

    /// Replaces the setters that were clicked during a run by what they have led to.
    pub(crate) fn settle_setters<'a>(
        &mut self,
        pools: impl Iterator<Item = (&'a PoolPlan, &'a PoolSettings)>,
    ) -> Result<(), Problem> {
        let is_setter = |load: &mut Load| executor_set_by(load).is_some();
        let setters: Vec<Load> = self.scenario.load.extract_if(self.written.., is_setter).collect();
        for (planned, settings) in pools {
            if setters.iter().any(|load| executor_set_by(load) == Some(&planned.name)) {
                let executor = self.executor(planned);
                *executor = Executor {
                    core: Some(Whole(settings.core.into())),
                    max: Some(Size(settings.max.into())),
                    keep_alive: Some(settings.keep_alive.into()),
                    allow_core_timeout: Some(settings.allow_core_timeout),
                    rejection: Some(settings.rejection),
                    prestart: settings.prestart.then_some(true),
                    ..executor.with_defaults_spelt_out()?
                };
            }
        }
        Ok(())
    }

    pub(crate) fn edit(&mut self, planned: &PoolPlan, setting: Setting) -> Result<(), Problem> {
        let pool = self.executor(planned);
        if overrules_preset(pool.preset, &setting) {
            *pool = pool.with_defaults_spelt_out()?;
        }
        let (core, max) = if pool.kind == Kind::Tomcat {
            let PoolSettings { core, max, .. } = planned.settings;
            (pool.core.map_or(core.into(), |it| it.0), pool.max.map_or(max.into(), |it| it.0))
        } else {
            let core = pool.core.map_or(0, |core| core.0);
            (core, pool.max.map_or(core, |max| max.0))
        };
        match setting {
            Setting::Core(size) if pool.kind == Kind::ForkJoin => {
                pool.parallelism = Some(Whole(size.into()))
            }
            Setting::Max(size) if pool.kind == Kind::ThreadPerTask => {
                pool.concurrency_limit = Some(Size(size.into()));
            }
            Setting::Core(size) if pool.kind == Kind::EventLoop => {
                pool.threads = Some(Whole(size.into()))
            }
            Setting::Max(size) if pool.kind == Kind::BoundedElastic => {
                pool.max = Some(Size(size.into()))
            }
            Setting::Carriers(count) => pool.carriers = Some(Whole(count.into())),
            Setting::MaxConnections(UNBOUNDED) => {
                (pool.max_connections, pool.accept_count) = (None, None)
            }
            Setting::MaxConnections(most) => pool.max_connections = Some(Size(most.into())),
            Setting::AcceptCount(most) => pool.accept_count = Some(Whole(most.into())),
            Setting::StartCostMs(cost) => pool.start_cost = (cost != 0.0).then(|| millis(cost)),
            Setting::Core(size) if pool.preset.is_some() => pool.core = Some(Whole(size.into())),
            // Core and max push each other along, so that no slider leads to a pool that cannot be made.
            Setting::Core(size) => {
                (pool.core, pool.max) =
                    (Some(Whole(size.into())), Some(Size(max.max(size.into()))));
            }
            Setting::Max(size) => {
                (pool.core, pool.max) =
                    (Some(Whole(core.min(size.into()))), Some(Size(size.into())));
            }
            Setting::Queue(capacity) => {
                pool.queue = Some(Size(capacity.into()));
                pool.queue_type.take_if(|_| capacity == 0 || capacity == UNBOUNDED);
            }
            Setting::QueueType(kind) => {
                pool.queue_type = (kind == QueueType::Array).then_some(kind)
            }
            Setting::KeepAliveMs(length) => pool.keep_alive = Some(millis(length)),
            Setting::AllowCoreTimeout(allow) => pool.allow_core_timeout = Some(allow),
            Setting::Rejection(policy) => pool.rejection = Some(policy),
            Setting::Prestart(prestart) => pool.prestart = prestart.then_some(true),
            Setting::Fair(fair) => pool.fair = fair.then_some(true),
            Setting::WakeDelayMs(delay) => pool.wake_delay = (delay != 0.0).then(|| millis(delay)),
            Setting::ThreadName(pattern) => {
                (pool.thread_prefix, pool.thread_name) = (None, Some(pattern))
            }
            Setting::FirstThreadNumber(number) => {
                pool.first_thread_number = Some(Whole(number.into()))
            }
            Setting::Preset(preset) => {
                let takes_size = matches!(preset, Preset::Fixed | Preset::Scheduled);
                *pool = Executor {
                    preset: Some(preset),
                    core: takes_size.then_some(Whole(core.max(1))),
                    is_virtual: pool.is_virtual,
                    carriers: pool.carriers,
                    decorator: pool.decorator,
                    thread_prefix: pool.thread_prefix.take(),
                    thread_name: pool.thread_name.take(),
                    first_thread_number: pool.first_thread_number,
                    ..Executor::default()
                };
            }
        }
        Ok(())
    }

    /// One that the JDK or Spring added is written into the scenario when it is first changed.
    pub(crate) fn executor(&mut self, planned: &PoolPlan) -> &mut Executor {
        self.scenario.executors.entry(planned.name.clone()).or_insert_with(|| {
            match planned.source.bean {
                // Spring's private fallback can be set up only by becoming the bean that it should use.
                Some(false) => {
                    Executor { bean: None, primary: Some(true), ..planned.source.clone() }
                }
                _ => planned.source.clone(),
            }
        })
    }
}

/// Whether the setting is one that the preset's factory decides.
fn overrules_preset(preset: Option<Preset>, setting: &Setting) -> bool {
    match setting {
        Setting::Core(size) => {
            *size == 0 || !matches!(preset, Some(Preset::Fixed | Preset::Scheduled))
        }
        Setting::Max(_)
        | Setting::Queue(_)
        | Setting::QueueType(_)
        | Setting::Fair(_)
        | Setting::KeepAliveMs(_) => true,
        _ => false,
    }
}
