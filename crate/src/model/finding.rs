//! What deserves attention in a run.

use serde::Serialize;

use crate::scenario::PoolSettings;

/// Each code has a message, `finding-CODE`, in `messages/`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Finding {
    /// The queue is unbounded, so the pool stays at `size` threads.
    MaxUnreachable { executor: String, size: u32, max: u32 },
    /// `threads` are in untimed waits that only they could end. `waits` lists the first of them.
    Deadlock { threads: u32, waits: Vec<Waiter> },
    /// `threads` wait without a timeout for a dropped task, or behind a thread that does.
    NeverCompletes { threads: u32, waits: Vec<Waiter> },
}

/// Who waits for whom. Each code has a message, `wait-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Waiter {
    Queued { thread: String, task: String, number: u32, executor: String },
    Running { thread: String, task: String, number: u32, on: String },
    Dropped { thread: String, task: String, number: u32, executor: String },
    Termination { thread: String, executor: String },
}

impl Finding {
    pub fn max_unreachable(executor: &str, settings: &PoolSettings) -> Option<Self> {
        settings.max_is_unreachable().then(|| Self::MaxUnreachable {
            executor: executor.to_owned(),
            size: settings.core.max(1),
            max: settings.max,
        })
    }
}
