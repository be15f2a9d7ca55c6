//! The kinds of event at whose first occurrence a lecturer may want the run to stop.

use serde::{Deserialize, Serialize};

use crate::model::{Event, ScopeEnd, Verdict, What};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Milestone {
    Queued,
    ExtraThread,
    Rejection,
    Timeout,
}

impl Milestone {
    fn of(event: &Event) -> Option<Self> {
        match event.what {
            What::Decided(decision) => match decision.verdict {
                Verdict::Queued | Verdict::Backlogged => Some(Self::Queued),
                Verdict::ExtraThread => Some(Self::ExtraThread),
                verdict => verdict.reached_handler().then_some(Self::Rejection),
            },
            What::NoCarrier { .. } => event.task.map(|_| Self::Queued),
            What::GetTimedOut { .. }
            | What::FutureTimedOut { .. }
            | What::PermitRefused { .. }
            | What::ScopeCancelled { cause: ScopeEnd::Timeout, .. } => Some(Self::Timeout),
            _ => None,
        }
    }
}

/// Those that a run has passed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Milestones([bool; 4]);

impl Milestones {
    pub fn hear(&mut self, event: &Event) {
        if let Some(milestone) = Milestone::of(event) {
            self.0[milestone as usize] = true;
        }
    }

    pub fn has(self, milestone: Milestone) -> bool {
        self.0[milestone as usize]
    }
}
