//! The steps that do something around other steps, as people write them.

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::values::{Number, Size, Time, Whole};

/// With the names of Resilience4j's `RetryConfig`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Retry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_attempts: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wait_duration: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub multiplier: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_wait_duration: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jitter: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on: Option<String>,
    pub steps: Vec<Step>,
}

/// A `StructuredTaskScope`, from `open` to `close`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TaskScope {
    pub fork: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub join: Option<Joiner>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Joiner {
    #[default]
    AllSuccessful,
    AnySuccessful,
    All,
}

/// A `Flux`, and what its subscriber does with each item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Flux {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub every: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_backpressure: Option<Strategy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub buffer_size: Option<Size>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub buffer_overflow: Option<Overflow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub take: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prefetch: Option<Whole>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub enum Strategy {
    Buffer,
    Drop,
    Latest,
    Error,
}

/// What becomes of an item for which a buffer has no room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub enum Overflow {
    #[default]
    Error,
    DropLatest,
    DropOldest,
}
