//! A variant's column in the table.

use serde::Serialize;

use super::Bottleneck;
use crate::finding::Finding;
use crate::model::Ending;
use crate::report::{RequestTotals, Spread, Summary};
use crate::scenario::Problem;
use crate::time::Duration;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figures {
    pub ended: Ending,
    /// Which limit ended the run.
    pub limit: Option<Problem>,
    pub requests: RequestTotals,
    pub unfinished: u32,
    /// Completed requests a second, from the first arrival to the last request's end.
    pub throughput: f64,
    /// Of all requests. One that did not complete is slower than any that did, so a percentile
    /// that falls among those is null.
    pub latency_ms: Summary,
    pub completed_latency_ms: Summary,
    /// That streams gave their subscribers.
    pub items: f64,
    /// The next four are each at their peak.
    pub platform_threads: u32,
    pub virtual_threads: u32,
    pub stack_bytes: f64,
    pub heap_bytes: f64,
    pub assumed: Sizes,
    /// How long tasks ran on after their callers had given up.
    pub wasted_ms: Duration,
    pub retries: u32,
    pub bottleneck: Option<Bottleneck>,
    pub findings: Vec<Finding>,
}

/// What the memory figures are worked out from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sizes {
    pub stack_bytes: f64,
    pub queued_task_bytes: f64,
    pub paused_task_bytes: f64,
}

impl Figures {
    pub(super) fn completed_share(&self) -> f64 {
        f64::from(self.requests.completed) / f64::from(self.requests.started.max(1))
    }
}

pub(super) fn latency_of_all(completed: &Spread, unanswered: u32) -> Summary {
    /// Longer than any run, even after the histogram's rounding.
    const NEVER: Duration = Duration(u64::MAX / 2);
    let mut all = completed.clone();
    (0..unanswered).for_each(|_| all.add(NEVER));
    let Summary { mean, p50, p95, p99, max } = all.summary();
    let if_answered = |millis: Option<f64>| millis.filter(|it| *it < 0.9 * NEVER.millis());
    let [p50, p95, p99, max] = [p50, p95, p99, max].map(if_answered);
    Summary { mean: mean.filter(|_| unanswered == 0), p50, p95, p99, max }
}
