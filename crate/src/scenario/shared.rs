//! What a scenario's tasks share, as people write it: resources, state and circuit breakers.
//! `docs/sharing.md` and `docs/resilience.md` explain each field.

use serde::{Deserialize, Serialize};

use super::values::{Bytes, Number, Time, Whole};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Resource {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<ResourceKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub permits: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout: Option<Time>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub enum ResourceKind {
    #[default]
    Connections,
    Semaphore,
    Bulkhead,
    /// The two kinds of lock are not declared: a step's naming one is enough.
    #[serde(skip_deserializing)]
    Monitor,
    #[serde(skip_deserializing)]
    Lock,
}

impl ResourceKind {
    pub fn is_lock(self) -> bool {
        matches!(self, Self::Monitor | Self::Lock)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct State {
    pub kind: StateKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<Bytes>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub enum StateKind {
    Static,
    ThreadLocal,
    InheritableThreadLocal,
    Mdc,
    ScopedValue,
    Counter,
    AtomicCounter,
}

impl StateKind {
    pub fn is_thread_local(self) -> bool {
        matches!(self, Self::ThreadLocal | Self::InheritableThreadLocal | Self::Mdc)
    }

    pub fn is_counter(self) -> bool {
        matches!(self, Self::Counter | Self::AtomicCounter)
    }
}

/// With the names of Resilience4j's `CircuitBreakerConfig`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Breaker {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sliding_window_size: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minimum_number_of_calls: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure_rate_threshold: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slow_call_rate_threshold: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slow_call_duration_threshold: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wait_duration_in_open_state: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub permitted_number_of_calls_in_half_open_state: Option<Whole>,
}
