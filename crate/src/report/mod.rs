//! The result of a run, as `simulate`, `runLive` and `poolscope run --json` give it.

mod recorder;
mod requests;
mod shared;
mod spread;
mod tallies;
mod totals;

use indexmap::IndexMap;
pub use recorder::Recorder;
pub use requests::{RequestReport, RequestTally, RequestTotals};
use serde::{Deserialize, Serialize};
pub use shared::*;
pub use spread::{Spread, Summary};
pub use tallies::Tallies;
pub use totals::Totals;

use crate::advice::Advice;
use crate::exception::Exception;
use crate::finding::Finding;
use crate::model::{Ending, Found, MemoryUse, What};
use crate::scenario::Problem;
use crate::time::Instant;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// List every task.
    pub tasks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Clock {
    Simulated,
    Live,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    pub clock: Clock,
    pub ended: Ending,
    /// When the last task ended.
    pub end_ms: Instant,
    /// Which limit ended the run.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub limit: Option<Problem>,
    pub executors: IndexMap<String, ExecutorReport>,
    /// By task: those that loads started.
    pub requests: IndexMap<String, RequestReport>,
    #[serde(flatten)]
    pub shared: SharedReport,
    /// At its peak, if the scenario has a `memory` section.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub memory: Option<MemoryUse>,
    pub findings: Vec<Finding>,
    pub advice: Vec<Advice>,
    /// In order of creation.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub tasks: Option<Vec<TaskReport>>,
}

impl Report {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a report's keys are all text")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExecutorReport {
    #[serde(flatten)]
    pub totals: Totals,
    pub largest_pool_size: u32,
    pub largest_queue_size: u32,
    pub threads_created: u32,
    /// Started for its virtual threads, and any that share them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub carriers: Option<u32>,
    /// Waits that pinned a carrier or blocked a loop.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub held_carrier: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub largest_backlog: Option<u32>,
    /// From submission to start, of tasks on the executor's own threads.
    pub wait_ms: Summary,
    /// From submission to end, likewise.
    pub latency_ms: Summary,
    /// The first exception that a submitter got, as Java prints it.
    pub first_rejection: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TaskReport {
    pub task: String,
    pub thread: Option<String>,
    pub submitted_ms: Instant,
    pub started_ms: Option<Instant>,
    pub ended_ms: Option<Instant>,
    pub outcome: Outcome,
    pub error: Option<Exception>,
    /// A function's argument.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub input: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub result: Option<String>,
    /// `error`, with its causes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub thrown: Option<String>,
    /// What its `read` steps found.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub reads: Vec<Found>,
    /// The items that its streams gave it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub received: Vec<u32>,
}

/// What became of a task. What became of its future is another matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Outcome {
    Completed,
    Failed,
    /// The submitter got an exception.
    Rejected,
    /// Discarded, evicted, or returned by `shutdownNow()`.
    Dropped,
    /// Its future was done before it began.
    Skipped,
    Unfinished,
}

impl Outcome {
    /// The outcome that this event gives its task, if it ends it.
    pub fn of(what: &What) -> Option<Self> {
        match what {
            What::Completed { .. } => Some(Self::Completed),
            What::Failed { .. } => Some(Self::Failed),
            What::Refused { .. } => Some(Self::Rejected),
            What::Dropped { .. } => Some(Self::Dropped),
            What::Skipped | What::Purged => Some(Self::Skipped),
            _ => None,
        }
    }
}
