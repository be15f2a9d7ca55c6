//! What a live run tells the page's side, which has a memory of its own.

use serde::{Deserialize, Serialize};

use crate::model::{FutureId, Signal, Target, ThreadId, Ticket};
use crate::scenario::StateId;
use crate::time::Instant;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct News {
    /// What has been recorded since the last news: three numbers for each entry.
    pub entries: Vec<f64>,
    pub now_nanos: f64,
    /// The clock waits for threads to start.
    pub warming: bool,
    /// How many real threads should be serving.
    pub seats: usize,
    pub out_of_threads: bool,
}

/// Everything that the model was told, in order. Told the same, another model does the same.
#[derive(Clone, Copy, Debug)]
pub enum Entry {
    Signal(Instant, Signal),
    /// The model took this version of the plan.
    Plan(u32),
    /// What a real counter held.
    Counter(StateId, u64),
}

impl Entry {
    pub(super) fn to_numbers(self) -> [f64; 3] {
        match self {
            Self::Plan(version) => [-1.0, version.into(), 0.0],
            Self::Counter(id, value) => [-2.0, id.index() as f64, value as f64],
            Self::Signal(at, Signal { ticket, target }) => {
                let target = match target {
                    Target::Thread(thread) => 2 * thread.index(),
                    Target::Future(future) => 2 * future.index() + 1,
                };
                [at.0 as f64, ticket.to_bits() as f64, target as f64]
            }
        }
    }

    fn from_numbers(&[at, ticket, target]: &[f64; 3]) -> Self {
        if at == -1.0 {
            return Self::Plan(ticket as u32);
        } else if at == -2.0 {
            return Self::Counter(StateId::new(ticket as usize), target as u64);
        }
        let index = target as usize / 2;
        let target = match target as usize % 2 {
            0 => Target::Thread(ThreadId::new(index)),
            _ => Target::Future(FutureId::new(index)),
        };
        Self::Signal(
            Instant(at as u64),
            Signal { ticket: Ticket::from_bits(ticket as u64), target },
        )
    }
}

impl News {
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.entries.as_chunks().0.iter().map(Entry::from_numbers)
    }

    pub fn now(&self) -> Instant {
        Instant(self.now_nanos as u64)
    }
}
