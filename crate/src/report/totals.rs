//! One executor's running counts.

use serde::Serialize;

use crate::model::{Event, What};
use crate::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Totals {
    /// Each call once, however often `DiscardOldestPolicy` repeats it.
    pub submitted: u32,
    /// Calls that reached the rejection handler, whatever it then did.
    pub rejected: u32,
    /// On the executor's own threads, as is `failed`.
    pub completed: u32,
    pub failed: u32,
    pub dropped: u32,
    pub skipped: u32,
    /// Tasks for which a wait, a future or a scope timed out.
    pub timed_out: u32,
    /// How long ended tasks went on after their callers had given up.
    pub wasted_ms: Duration,
}

impl std::ops::AddAssign for Totals {
    fn add_assign(&mut self, more: Self) {
        self.submitted += more.submitted;
        self.rejected += more.rejected;
        self.completed += more.completed;
        self.failed += more.failed;
        self.dropped += more.dropped;
        self.skipped += more.skipped;
        self.timed_out += more.timed_out;
        self.wasted_ms += more.wasted_ms;
    }
}

impl Totals {
    /// Takes the events of this executor.
    #[inline(always)]
    pub fn count(&mut self, event: &Event) {
        match event.what {
            What::Decided(decision) if !decision.retry => {
                self.submitted += 1;
                self.rejected += u32::from(decision.verdict.reached_handler());
            }
            What::Completed { wasted_ms, by_caller, .. } => {
                self.completed += u32::from(!by_caller);
                self.wasted_ms += wasted_ms;
            }
            What::Failed { wasted_ms, by_caller, .. } => {
                self.failed += u32::from(!by_caller);
                self.wasted_ms += wasted_ms;
            }
            What::SubtaskTimedOut => self.timed_out += 1,
            What::Dropped { .. } => self.dropped += 1,
            What::Skipped | What::Purged => self.skipped += 1,
            What::GetTimedOut { first, .. } | What::FutureTimedOut { first, .. } => {
                self.timed_out += u32::from(first);
            }
            _ => {}
        }
    }
}
