//! What deserves attention in a run.

use serde::Serialize;

use crate::exception::Exception;
use crate::scenario::{PoolSettings, ResourceKind, Returns, StateKind};

/// Each code has a message, `finding-CODE`, in `messages/`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Finding {
    /// The queue is unbounded, so the pool stays at `size` threads.
    MaxUnreachable {
        executor: String,
        size: u32,
        max: u32,
    },
    /// `threads` are in untimed waits that only they could end. `waits` lists the first of them.
    Deadlock {
        threads: u32,
        waits: Vec<Waiter>,
    },
    /// `threads` wait without a timeout for a dropped task, or behind a thread that does.
    NeverCompletes {
        threads: u32,
        waits: Vec<Waiter>,
    },
    OutOfMemory {
        executor: String,
        memory: MemoryKind,
    },
    /// An `@Async` method runs on its caller's thread.
    NotAsync {
        method: String,
        cause: SyncCause,
    },
    /// Each call of an `@Async` method gets a new thread.
    FallbackExecutor {
        method: String,
    },
    Obsolete {
        method: String,
        returns: Returns,
    },
    StartupFailed {
        exception: Exception,
    },
    KeepsJvmAlive {
        executor: String,
    },
    /// Virtual threads are switched on, so these `keys` limit nothing.
    NoEffect {
        executor: String,
        keys: String,
    },
    /// Virtual threads are switched on, but the JDK has none.
    SwitchIgnored,
    PooledVirtualThreads {
        executor: String,
    },
    /// `waits` held a carrier.
    Pinned {
        executor: String,
        waits: u32,
    },
    /// `reads` found another request's value.
    StateLeak {
        name: String,
        kind: StateKind,
        reads: u32,
    },
    /// `reads` found nothing, although their request had set it.
    ContextLost {
        name: String,
        kind: StateKind,
        reads: u32,
    },
    LostUpdates {
        name: String,
        expected: f64,
        value: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum MemoryKind {
    Stacks,
    Heap,
    /// The heap, filled with tasks under way and what their threads keep.
    Paused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum SyncCause {
    NotEnabled,
    SameBean,
}

/// Who waits for whom. Each code has a message, `wait-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Waiter {
    Queued {
        thread: String,
        task: String,
        number: u32,
        executor: String,
    },
    Running {
        thread: String,
        task: String,
        number: u32,
        on: String,
    },
    Dropped {
        thread: String,
        task: String,
        number: u32,
        executor: String,
    },
    Termination {
        thread: String,
        executor: String,
    },
    /// At a concurrency limit.
    Permit {
        thread: String,
        executor: String,
    },
    /// For a stage that the thread `on` has yet to get to.
    Stage {
        thread: String,
        on: String,
    },
    /// For a permit or a lock, which the thread `on` holds.
    Resource {
        thread: String,
        name: String,
        kind: ResourceKind,
        on: String,
    },
    /// A virtual thread could go on, but every carrier is pinned, one of them by `on`.
    Carrier {
        thread: String,
        on: String,
    },
    /// A task could go on, but its one thread is blocked in another.
    OwnThread {
        thread: String,
        task: String,
        number: u32,
    },
    /// In its scope, for a subtask on the thread `on`.
    Subtask {
        thread: String,
        on: String,
    },
    /// For an empty `anyOf`, or a stage whose source is gone.
    Nothing {
        thread: String,
    },
}

impl Finding {
    pub fn waits(&self) -> &[Waiter] {
        match self {
            Self::Deadlock { waits, .. } | Self::NeverCompletes { waits, .. } => waits,
            _ => &[],
        }
    }

    pub fn max_unreachable(executor: &str, settings: &PoolSettings) -> Option<Self> {
        settings.max_is_unreachable().then(|| Self::MaxUnreachable {
            executor: executor.to_owned(),
            size: settings.core.max(1),
            max: settings.max,
        })
    }
}
