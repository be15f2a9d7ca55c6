//! A scenario as people write it, in YAML or JSON. `docs/scenarios.md` explains each field.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::shared::{Breaker, Resource, State};
use super::spring::{Flavour, Spring};
use super::step::Step;
use super::values::{Bytes, Length, Number, Rate, Size, Time, Whole};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Scenario {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cpus: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jdk: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context_switch: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memory: Option<Memory>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spring: Option<Spring>,
    #[serde(default)]
    pub executors: IndexMap<String, Executor>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub resources: IndexMap<String, Resource>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub state: IndexMap<String, State>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub breakers: IndexMap<String, Breaker>,
    #[serde(default)]
    pub tasks: IndexMap<String, Vec<Step>>,
    #[serde(default)]
    pub load: Vec<Load>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub slowdowns: Vec<Slowdown>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Executor {
    #[serde(default)]
    pub kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spring: Option<Flavour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<Preset>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub core: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<Size>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub queue: Option<Size>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub queue_type: Option<QueueType>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fair: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep_alive: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allow_core_timeout: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rejection: Option<Rejection>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prestart: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wake_delay: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thread_prefix: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thread_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_thread_number: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start_cost: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parallelism: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub common: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threads: Option<Whole>,
    #[serde(rename = "virtual", skip_serializing_if = "Option::is_none")]
    pub is_virtual: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub carriers: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_connections: Option<Size>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accept_count: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decorator: Option<Decorator>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub concurrency_limit: Option<Size>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reject_when_limit_reached: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bean: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub primary: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wait_for_tasks_to_complete_on_shutdown: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accept_tasks_after_context_close: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strict_early_shutdown: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub await_termination: Option<Time>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub enum Kind {
    #[default]
    Pool,
    ForkJoin,
    ThreadPerTask,
    Tomcat,
    Virtual,
    EventLoop,
    BoundedElastic,
}

impl Kind {
    /// Whether each task gets a thread that ends with it.
    pub fn is_per_task(self) -> bool {
        matches!(self, Self::ThreadPerTask | Self::Virtual)
    }

    /// Whether each thread has a queue of its own, which its tasks never leave.
    pub fn has_own_queues(self) -> bool {
        matches!(self, Self::EventLoop | Self::BoundedElastic)
    }
}

/// What a `TaskDecorator` that copies the submitter's thread-locals does after the task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub enum Decorator {
    CopyThenClear,
    CopyThenRestore,
}

/// The `Executors` factories that make a `ThreadPoolExecutor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub enum Preset {
    Fixed,
    Single,
    Cached,
    Scheduled,
}

/// The two admit tasks alike, but an array has to be given a capacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub enum QueueType {
    #[default]
    Linked,
    Array,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub enum Rejection {
    #[default]
    Abort,
    CallerRuns,
    Discard,
    DiscardOldest,
    /// A handler of one's own, which throws `IllegalArgumentException`.
    Custom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub enum Api {
    #[default]
    Submit,
    Execute,
    SupplyAsync,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Memory {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stack: Option<Bytes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stacks: Option<Bytes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub queued_task: Option<Bytes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paused_task: Option<Bytes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heap: Option<Bytes>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Load {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub api: Option<Api>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub main: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rate: Option<Rate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arrivals: Option<Arrivals>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clients: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub think: Option<Length>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ramp: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spike: Option<Spike>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Time>,
    /// In place of `task`, for a task that needs no name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Arrivals {
    #[default]
    Even,
    Poisson,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Spike {
    pub at: Time,
    pub until: Time,
    pub times: Number,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Slowdown {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Time>,
    pub times: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
}
