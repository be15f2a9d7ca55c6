//! The tasks that loads started, end to end: what the users of a server would see.

use serde::Serialize;

use super::{Spread, Summary};
use crate::model::{Event, TaskTag, What};
use crate::scenario::Duty;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RequestTotals {
    pub started: u32,
    pub completed: u32,
    pub failed: u32,
    pub rejected: u32,
    pub dropped: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RequestReport {
    #[serde(flatten)]
    pub totals: RequestTotals,
    /// Of the completed ones, since a quick failure is no good service.
    pub latency_ms: Summary,
}

#[derive(Clone, Debug)]
pub struct RequestTally {
    pub totals: RequestTotals,
    pub latencies: Spread,
}

impl RequestTally {
    pub fn new(digits: u8) -> Self {
        Self { totals: RequestTotals::default(), latencies: Spread::new(digits) }
    }

    /// The event's task, if a load started it.
    #[inline(always)]
    pub fn request_of(event: &Event) -> Option<TaskTag> {
        event.task.filter(|task| task.serial == task.request && task.duty == Duty::Plain)
    }

    /// Takes the events that [`Self::request_of`] accepts.
    #[inline(always)]
    pub fn count(&mut self, what: &What) {
        let totals = &mut self.totals;
        match what {
            What::Arrived => totals.started += 1,
            What::Decided(decision) => totals.started += u32::from(!decision.retry),
            What::Completed { latency_ms, .. } => {
                totals.completed += 1;
                self.latencies.add(*latency_ms);
            }
            What::Failed { .. } => totals.failed += 1,
            What::Refused { .. } => totals.rejected += 1,
            What::Dropped { .. } | What::Skipped | What::Purged => totals.dropped += 1,
            _ => {}
        }
    }

    pub fn report(&self) -> RequestReport {
        RequestReport { totals: self.totals, latency_ms: self.latencies.summary() }
    }
}
