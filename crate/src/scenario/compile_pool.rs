//! Fills in an executor's defaults, and refuses what its constructor refuses.

use super::compile::{conflict, needs, out_of_range};
use super::document::{Executor, Kind, Preset, QueueType};
use super::name_pattern::NamePattern;
use super::problem::{Fault, Problem, Under};
use super::settings::{BeanSettings, Change, PoolSettings, Rule, UNBOUNDED};
use super::spring::Flavour;
use super::values::{Size, Time, Whole};
use crate::exception::Class;
use crate::time::Duration;

const SECOND: Duration = Duration::from_secs(1);
pub(super) const MINUTE: Duration = Duration::from_secs(60);
const NO_LIMIT: Size = Size(UNBOUNDED as i64);
pub(super) const MOST_PARALLELISM: i64 = 32_767;

/// What an executor's defaults depend on.
#[derive(Clone, Copy)]
pub(super) struct Platform {
    pub jdk: u32,
    pub cpus: u32,
    pub spring_framework: i64,
}

impl Executor {
    pub(super) fn settings(&self, name: &str, platform: Platform) -> Result<PoolSettings, Problem> {
        self.check_keys()?;
        let first_number = self.first_thread_number.unwrap_or(Whole(1));
        let (max_connections, accept_count) = self.connector()?;
        let shared = PoolSettings {
            kind: self.kind,
            spring: self.spring,
            preset: self.preset,
            core: 0,
            max: UNBOUNDED,
            queue: UNBOUNDED,
            queue_type: self.queue_type.unwrap_or_default(),
            fair: self.fair.unwrap_or(false),
            keep_alive: Duration::ZERO,
            allow_core_timeout: false,
            rejection: self.rejection.unwrap_or_default(),
            prestart: self.prestart.unwrap_or(false),
            wake_delay: or_zero(self.wake_delay).under("wakeDelay")?,
            start_cost: or_zero(self.start_cost).under("startCost")?,
            thread_name: self.name_pattern(name)?,
            first_thread_number: first_number
                .within(0..=UNBOUNDED.into())
                .under("firstThreadNumber")? as u32,
            common: self.common.unwrap_or(false),
            rejects_at_limit: false,
            carriers: self.carriers(platform)?,
            max_connections,
            accept_count,
            decorator: self.decorator,
            refusal_at_limit: Class::TaskRejected,
            bean: self.bean_settings()?,
        };
        match self.kind {
            Kind::Pool => self.with_defaults_spelt_out()?.pool(shared, platform.jdk),
            Kind::ForkJoin => self.fork_join(shared, platform.cpus),
            Kind::ThreadPerTask | Kind::Virtual => {
                self.thread_per_task(shared, platform.spring_framework)
            }
            Kind::Tomcat => self.tomcat(shared, platform.jdk),
            Kind::EventLoop => self.event_loop(shared, platform.cpus),
            Kind::BoundedElastic => self.bounded_elastic(shared, platform.cpus),
        }
    }

    pub(super) fn pool(&self, shared: PoolSettings, jdk: u32) -> Result<PoolSettings, Problem> {
        let illegal = |rule: Rule| Fault::Illegal { rule, java: rule.exception(jdk) };

        // In the order of the constructor's checks.
        let core = self.core.ok_or(Fault::MissingKey { key: "core".to_owned() })?;
        let core = core.int().under("core")?;
        let max = self.max.map_or(Ok(core), |max| Whole(max.0).int()).under("max")?;
        let max_key = if self.max.is_some() { "max" } else { "core" };
        let keep_alive = self.keep_alive.unwrap_or(MINUTE.into());
        if core < 0 {
            return Err(illegal(Rule::CoreNegative)).under("core");
        } else if max <= 0 {
            return Err(illegal(Rule::MaxNotPositive)).under(max_key);
        } else if max < core {
            return Err(illegal(Rule::MaxBelowCore)).under(max_key);
        } else if keep_alive < Time(0) {
            return Err(illegal(Rule::KeepAliveNegative)).under("keepAlive");
        }

        let queue = Whole(self.queue.unwrap_or(NO_LIMIT).0).int().under("queue")?;
        let queue = u32::try_from(queue).map_err(|_| out_of_range(0, UNBOUNDED)).under("queue")?;
        match (self.queue_type, queue) {
            (Some(_), 0) => return Err(illegal(Rule::ArrayNeedsCapacity)).under("queue"),
            (Some(QueueType::Array), UNBOUNDED) => {
                return Err(conflict("queueType", "queue: unbounded"));
            }
            _ => {}
        }

        let keep_alive = keep_alive.duration().under("keepAlive")?;
        let mut settings =
            PoolSettings { core: core as u32, max: max as u32, queue, keep_alive, ..shared };
        let core_timeout = Change::AllowCoreTimeout(self.allow_core_timeout.unwrap_or(false));
        let key = if self.spring.is_some() { "keepAlive" } else { "allowCoreTimeout" };
        settings.apply(core_timeout).map_err(illegal).under(key)?;
        Ok(settings)
    }

    fn fork_join(&self, shared: PoolSettings, cpus: u32) -> Result<PoolSettings, Problem> {
        let parallelism = self.parallelism.unwrap_or(Whole((i64::from(cpus) - 1).max(1)));
        let parallelism = parallelism.within(1..=MOST_PARALLELISM).under("parallelism")? as u32;
        let max = if shared.common { parallelism + 256 } else { MOST_PARALLELISM as u32 };
        Ok(PoolSettings {
            core: parallelism,
            max,
            keep_alive: MINUTE,
            allow_core_timeout: true,
            ..shared
        })
    }

    fn thread_per_task(
        &self,
        shared: PoolSettings,
        spring_framework: i64,
    ) -> Result<PoolSettings, Problem> {
        let max = match self.concurrency_limit {
            None | Some(Size(-1)) => UNBOUNDED,
            Some(limit) => {
                Whole(limit.0).within(0..=UNBOUNDED.into()).under("concurrencyLimit")? as u32
            }
        };
        let rejects = self.reject_when_limit_reached.unwrap_or(false);
        let refusal_at_limit = if max == 0 && spring_framework < 7 {
            Class::IllegalState
        } else {
            Class::TaskRejected
        };
        Ok(PoolSettings {
            max,
            queue: 0,
            rejects_at_limit: rejects || max == 0,
            refusal_at_limit,
            ..shared
        })
    }

    /// With what its preset's `Executors` factory, or Spring, would give the constructor.
    pub fn with_defaults_spelt_out(&self) -> Result<Self, Problem> {
        if let (Some(flavour), Kind::Pool) = (self.spring, self.kind) {
            let is_boots = flavour == Flavour::Boot;
            return Ok(Self {
                core: self.core.or(Some(Whole(if is_boots { 8 } else { 1 }))),
                max: self.max.or(Some(NO_LIMIT)),
                queue: self.queue.map(|capacity| Size(capacity.0.max(0))),
                keep_alive: self
                    .keep_alive
                    .map(|time| Time(time.0 - time.0.max(0) % SECOND.0 as i64)),
                allow_core_timeout: self.allow_core_timeout.or(Some(is_boots)),
                ..self.clone()
            });
        }
        let Some(preset) = self.preset else { return Ok(self.clone()) };
        let (core, max, queue, keep_alive) = match preset {
            Preset::Fixed => (self.core, None, NO_LIMIT, Duration::ZERO),
            Preset::Single => (Some(Whole(1)), None, NO_LIMIT, Duration::ZERO),
            Preset::Cached => (Some(Whole(0)), Some(NO_LIMIT), Size(0), MINUTE),
            Preset::Scheduled => (self.core, Some(NO_LIMIT), NO_LIMIT, Duration::from_millis(10)),
        };
        let set_by_factory = [
            ("core", self.core.is_some() && self.core != core),
            ("max", self.max.is_some()),
            ("queue", self.queue.is_some()),
            ("queueType", self.queue_type.is_some()),
            ("fair", self.fair.is_some()),
            ("keepAlive", self.keep_alive.is_some()),
        ];
        if let Some((key, _)) = set_by_factory.iter().find(|(_, given)| *given) {
            return Err(conflict(key, "preset"));
        }
        let (queue, keep_alive) = (Some(queue), Some(keep_alive.into()));
        Ok(Self { preset: None, core, max, queue, keep_alive, ..self.clone() })
    }

    /// Refuses a key that means nothing to this kind of executor.
    fn check_keys(&self) -> Result<(), Problem> {
        let is_springs = self.spring.is_some();
        let json = serde_json::to_string(self).unwrap_or_default();
        let given: serde_json::Value = serde_json::from_str(&json).unwrap_or_default();
        for key in given.as_object().into_iter().flat_map(|map| map.keys()) {
            let (fits, place) = match key.as_str() {
                "kind" | "threadPrefix" | "threadName" | "firstThreadNumber" | "bean"
                | "primary" | "decorator" => continue,
                "startCost" => (!self.kind.has_own_queues(), "kind: pool"),
                "spring" => (self.kind == Kind::Pool || self.kind.is_per_task(), "kind: pool"),
                "core" | "allowCoreTimeout" => {
                    (matches!(self.kind, Kind::Pool | Kind::Tomcat), "kind: pool")
                }
                "max" | "queue" | "keepAlive" => (
                    matches!(self.kind, Kind::Pool | Kind::Tomcat | Kind::BoundedElastic),
                    "kind: pool",
                ),
                "threads" => (self.kind == Kind::EventLoop, "kind: event-loop"),
                "carriers" => (matches!(self.kind, Kind::Pool | Kind::Virtual), "kind: virtual"),
                "maxConnections" | "acceptCount" => {
                    (matches!(self.kind, Kind::Tomcat | Kind::Virtual), "kind: tomcat")
                }
                "parallelism" | "common" => (self.kind == Kind::ForkJoin, "kind: fork-join"),
                "concurrencyLimit" | "rejectWhenLimitReached" => (
                    self.kind.is_per_task() && is_springs,
                    "{kind: thread-per-task, spring: plain}",
                ),
                "waitForTasksToCompleteOnShutdown"
                | "acceptTasksAfterContextClose"
                | "strictEarlyShutdown"
                | "awaitTermination" => {
                    (self.kind == Kind::Pool && is_springs, "{kind: pool, spring: plain}")
                }
                "preset" | "queueType" | "fair" if is_springs => {
                    return Err(conflict(key, "spring"));
                }
                _ => (self.kind == Kind::Pool, "kind: pool"),
            };
            if !fits {
                return Err(Fault::OnlyIn { key: key.clone(), place: place.to_owned() })
                    .under(key.as_str());
            }
        }
        Ok(())
    }

    fn bean_settings(&self) -> Result<BeanSettings, Problem> {
        let is_bean = self.bean.unwrap_or(self.spring.is_some());
        if self.primary == Some(true) && !is_bean {
            return Err(needs("primary", "bean: true"));
        }
        Ok(BeanSettings {
            is_bean,
            is_primary: self.primary.unwrap_or(false),
            waits_for_tasks: self.wait_for_tasks_to_complete_on_shutdown.unwrap_or(false),
            accepts_after_close: self.accept_tasks_after_context_close.unwrap_or(false),
            strict_early_shutdown: self.strict_early_shutdown.unwrap_or(false),
            await_termination: or_zero(self.await_termination).under("awaitTermination")?,
        })
    }

    fn name_pattern(&self, executor: &str) -> Result<NamePattern, Problem> {
        match (&self.thread_prefix, &self.thread_name) {
            (Some(_), Some(_)) => Err(conflict("threadName", "threadPrefix")),
            (Some(prefix), None) => Ok(NamePattern::prefix(prefix.clone())),
            (None, None) if self.spring == Some(Flavour::Boot) => {
                Ok(NamePattern::prefix("task-".to_owned()))
            }
            (None, None) => Ok(NamePattern::prefix(format!("{executor}-"))),
            (None, Some(pattern)) => NamePattern::parse(pattern)
                .ok_or_else(|| Fault::Expected {
                    expected: "pattern".to_owned(),
                    found: format!("“{pattern}”"),
                })
                .under("threadName"),
        }
    }
}

fn or_zero(time: Option<Time>) -> Result<Duration, Fault> {
    time.unwrap_or(Time(0)).duration()
}
