//! Fills in an executor's defaults, and refuses what the JDK's constructors refuse.

use super::compile::{conflict, out_of_range};
use super::document::{Executor, Preset, QueueType};
use super::name_pattern::NamePattern;
use super::problem::{Fault, Problem, Under};
use super::settings::{Change, PoolSettings, Rule, UNBOUNDED};
use super::values::{Size, Time, Whole};
use crate::time::Duration;

const MINUTE: Duration = Duration::from_secs(60);
const NO_LIMIT: Size = Size(UNBOUNDED as i64);

impl Executor {
    pub(super) fn settings(&self, name: &str, jdk: u32) -> Result<PoolSettings, Problem> {
        let illegal = |rule: Rule| Fault::Illegal { rule, java: rule.exception(jdk) };
        let pool = self.with_preset_spelt_out()?;

        // In the order of the constructor's checks.
        let core = pool.core.ok_or(Fault::MissingKey { key: "core".to_owned() })?;
        let core = core.int().under("core")?;
        let max = pool.max.map_or(Ok(core), |max| Whole(max.0).int()).under("max")?;
        let max_key = if self.max.is_some() { "max" } else { "core" };
        let keep_alive = pool.keep_alive.unwrap_or(MINUTE.into());
        if core < 0 {
            return Err(illegal(Rule::CoreNegative)).under("core");
        } else if max <= 0 {
            return Err(illegal(Rule::MaxNotPositive)).under(max_key);
        } else if max < core {
            return Err(illegal(Rule::MaxBelowCore)).under(max_key);
        } else if keep_alive < Time(0) {
            return Err(illegal(Rule::KeepAliveNegative)).under("keepAlive");
        }

        let queue = Whole(pool.queue.unwrap_or(NO_LIMIT).0).int().under("queue")?;
        let queue = u32::try_from(queue).map_err(|_| out_of_range(0, UNBOUNDED)).under("queue")?;
        match (pool.queue_type, queue) {
            (Some(_), 0) => return Err(illegal(Rule::ArrayNeedsCapacity)).under("queue"),
            (Some(QueueType::Array), UNBOUNDED) => {
                return Err(conflict("queueType", "queue: unbounded"));
            }
            _ => {}
        }

        let first_number = pool.first_thread_number.unwrap_or(Whole(1));
        let mut settings = PoolSettings {
            preset: self.preset,
            core: core as u32,
            max: max as u32,
            queue,
            queue_type: pool.queue_type.unwrap_or_default(),
            fair: pool.fair.unwrap_or(false),
            keep_alive: keep_alive.duration().under("keepAlive")?,
            allow_core_timeout: false,
            rejection: pool.rejection.unwrap_or_default(),
            prestart: pool.prestart.unwrap_or(false),
            wake_delay: pool.wake_delay.unwrap_or(Time(0)).duration().under("wakeDelay")?,
            thread_name: pool.name_pattern(name)?,
            first_thread_number: first_number
                .within(0..=UNBOUNDED.into())
                .under("firstThreadNumber")? as u32,
        };
        let core_timeout = Change::AllowCoreTimeout(pool.allow_core_timeout.unwrap_or(false));
        settings.apply(core_timeout).map_err(illegal).under("allowCoreTimeout")?;
        Ok(settings)
    }

    /// The constructor call that the preset's `Executors` factory makes.
    pub fn with_preset_spelt_out(&self) -> Result<Self, Problem> {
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

    fn name_pattern(&self, executor: &str) -> Result<NamePattern, Problem> {
        match (&self.thread_prefix, &self.thread_name) {
            (Some(_), Some(_)) => Err(conflict("threadName", "threadPrefix")),
            (Some(prefix), None) => Ok(NamePattern::prefix(prefix.clone())),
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
