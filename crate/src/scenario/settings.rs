//! A pool's settings with every default filled in, and the JDK's rules for them.

use serde::Serialize;

use super::document::{Decorator, Kind, Preset, QueueType, Rejection};
use super::spring::Flavour;
use crate::exception::Class;
use crate::time::Duration;

/// `Integer.MAX_VALUE`, which is how Java says "unbounded".
pub const UNBOUNDED: u32 = i32::MAX as u32;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PoolSettings {
    pub kind: Kind,
    pub spring: Option<Flavour>,
    pub preset: Option<Preset>,
    /// Or a fork-join pool's parallelism.
    pub core: u32,
    /// Or a fork-join pool's cap with its spares, or a concurrency limit.
    pub max: u32,
    /// The queue's capacity. 0 is a `SynchronousQueue`.
    pub queue: u32,
    pub queue_type: QueueType,
    /// A fair `SynchronousQueue` serves the thread that has been idle longest, not shortest.
    pub fair: bool,
    #[serde(rename = "keepAliveMs")]
    pub keep_alive: Duration,
    pub allow_core_timeout: bool,
    pub rejection: Rejection,
    pub prestart: bool,
    /// How long an idle thread takes to wake. Its task holds a queue slot meanwhile.
    #[serde(rename = "wakeDelayMs")]
    pub wake_delay: Duration,
    #[cfg_attr(test, ts(type = "string"))]
    pub thread_name: super::NamePattern,
    pub first_thread_number: u32,
    /// How long a new thread takes to begin.
    #[serde(rename = "startCostMs")]
    pub start_cost: Duration,
    /// This is `ForkJoinPool.commonPool()`.
    pub common: bool,
    /// At its concurrency limit it throws `refusal_at_limit`, and does not make the submitter wait.
    pub rejects_at_limit: bool,
    /// 0 unless its threads are virtual.
    pub carriers: u32,
    /// Tasks running or queued, past which new ones wait in a backlog of `accept_count`.
    pub max_connections: u32,
    pub accept_count: u32,
    pub decorator: Option<Decorator>,
    #[serde(skip)]
    pub refusal_at_limit: Class,
    #[serde(skip)]
    pub bean: BeanSettings,
}

/// What an executor is to a Spring context.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BeanSettings {
    pub is_bean: bool,
    pub is_primary: bool,
    pub waits_for_tasks: bool,
    pub accepts_after_close: bool,
    pub strict_early_shutdown: bool,
    pub await_termination: Duration,
}

impl BeanSettings {
    /// Whether closing the context first waits for it to have nothing running.
    pub fn stops_early(&self) -> bool {
        !self.waits_for_tasks && !self.accepts_after_close
    }
}

/// A call of one of `ThreadPoolExecutor`'s setters. Values are as the caller gave them, since
/// refusing a bad one is part of what is modelled.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "setting", content = "value", rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Change {
    Core(i32),
    Max(i32),
    KeepAliveMs(Duration),
    AllowCoreTimeout(bool),
    Rejection(Rejection),
}

/// What the JDK insists on, or else throws `IllegalArgumentException`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Rule {
    CoreNegative,
    MaxNotPositive,
    MaxBelowCore,
    CoreAboveMax,
    KeepAliveNegative,
    CoreTimeoutNeedsKeepAlive,
    ArrayNeedsCapacity,
}

impl Rule {
    /// The exception, as Java prints it.
    pub fn exception(self, jdk: u32) -> String {
        let class = "java.lang.IllegalArgumentException";
        self.message(jdk).map_or_else(|| class.to_owned(), |message| format!("{class}: {message}"))
    }

    /// Before 25, most of these have no message.
    fn message(self, jdk: u32) -> Option<&'static str> {
        match self {
            Self::CoreTimeoutNeedsKeepAlive => {
                Some("Core threads must have nonzero keep alive times")
            }
            Self::ArrayNeedsCapacity => None,
            _ if jdk < 25 => None,
            Self::CoreNegative => Some("corePoolSize must be non-negative"),
            Self::MaxNotPositive => Some("maximumPoolSize must be positive"),
            Self::MaxBelowCore => {
                Some("maximumPoolSize must be greater than or equal to corePoolSize")
            }
            Self::CoreAboveMax => {
                Some("corePoolSize must be less than or equal to maximumPoolSize")
            }
            Self::KeepAliveNegative => Some("keepAliveTime must be non-negative"),
        }
    }
}

impl PoolSettings {
    /// Changes nothing if the JDK would refuse.
    pub fn apply(&mut self, change: Change) -> Result<(), Rule> {
        match change {
            Change::Core(..0) => return Err(Rule::CoreNegative),
            Change::Core(core) if core as u32 > self.max => return Err(Rule::CoreAboveMax),
            Change::Core(core) => self.core = core as u32,
            Change::Max(..1) => return Err(Rule::MaxNotPositive),
            Change::Max(max) if (max as u32) < self.core => return Err(Rule::MaxBelowCore),
            Change::Max(max) => self.max = max as u32,
            Change::KeepAliveMs(Duration::ZERO) if self.allow_core_timeout => {
                return Err(Rule::CoreTimeoutNeedsKeepAlive);
            }
            Change::KeepAliveMs(keep_alive) => self.keep_alive = keep_alive,
            Change::AllowCoreTimeout(true) if self.keep_alive == Duration::ZERO => {
                return Err(Rule::CoreTimeoutNeedsKeepAlive);
            }
            Change::AllowCoreTimeout(allow) => self.allow_core_timeout = allow,
            Change::Rejection(policy) => self.rejection = policy,
        }
        Ok(())
    }

    /// A queue that never fills never makes the pool grow.
    pub fn max_is_unreachable(&self) -> bool {
        self.kind == Kind::Pool
            && self.queue == UNBOUNDED
            && self.max != UNBOUNDED
            && self.max > self.core.max(1)
    }

    pub fn is_virtual(&self) -> bool {
        self.carriers > 0
    }

    /// Whether this is a `ThreadPoolTaskExecutor`.
    pub fn is_task_executor_pool(&self) -> bool {
        self.kind == Kind::Pool && self.spring.is_some()
    }
}
