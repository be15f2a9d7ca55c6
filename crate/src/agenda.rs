//! Signals in the order in which they come due. Both clocks keep one.

use std::cmp::{Ordering, Reverse};
use std::collections::binary_heap::PeekMut;
use std::collections::{BinaryHeap, VecDeque};

use crate::model::{Model, Rank, Signal};
use crate::time::Instant;

/// A heap of this many still fits in a processor's cache.
const LARGEST_HEAP: usize = 8192;

#[derive(Clone, Copy, Debug, Eq)]
pub struct Due {
    pub at: Instant,
    pub signal: Signal,
}

impl Due {
    /// One comparison with no branch, which is most of what the heap does.
    #[inline]
    fn key(&self) -> u128 {
        u128::from(self.at.0) << 64 | u128::from(self.signal.ticket.to_bits())
    }
}

impl Ord for Due {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Due {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Due {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Agenda {
    /// These are due as soon as they are ordered, so they need no sorting.
    roused: VecDeque<Due>,
    later: BinaryHeap<Reverse<Due>>,
    /// With a million waiting, one heap would miss the cache at every level. So a full one is
    /// sorted and put here, to be read from one end.
    runs: BinaryHeap<Run>,
    in_runs: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    first: Reverse<Due>,
    /// The next is last.
    rest: Vec<Reverse<Due>>,
}

impl Agenda {
    #[inline]
    pub fn add(&mut self, due: Due) {
        if due.signal.ticket.has_rank(Rank::Roused) {
            return self.roused.push_back(due);
        }
        if self.later.len() == LARGEST_HEAP {
            self.set_aside();
        }
        self.later.push(Reverse(due));
    }

    #[cold]
    fn set_aside(&mut self) {
        let mut rest = std::mem::take(&mut self.later).into_vec();
        rest.sort_unstable();
        self.in_runs += rest.len();
        self.runs.extend(rest.pop().map(|first| Run { first, rest }));
    }

    /// The first signal that the model still expects.
    #[inline]
    pub fn first(&mut self, model: &Model) -> Option<Due> {
        // Most timeouts never fire. Left to come due, they would outnumber the tasks alive.
        if self.later.len() + self.in_runs > 2 * model.signals_expected() + 64 {
            self.sweep(model);
        }
        loop {
            let first = match self.roused.front() {
                Some(roused) => *roused,
                None if self.is_first_in_a_run() => self.runs.peek()?.first.0,
                None => self.later.peek()?.0,
            };
            if model.expects(first.signal) {
                return Some(first);
            }
            self.remove_first();
        }
    }

    fn sweep(&mut self, model: &Model) {
        self.later.retain(|due| model.expects(due.0.signal));
        self.in_runs = 0;
        for Run { first, rest } in std::mem::take(&mut self.runs) {
            let kept = rest.into_iter().chain([first]).filter(|due| model.expects(due.0.signal));
            kept.for_each(|due| self.add(due.0));
        }
    }

    #[inline]
    pub fn remove_first(&mut self) {
        if !self.roused.is_empty() {
            self.roused.pop_front();
        } else if self.is_first_in_a_run() {
            self.remove_first_of_runs();
        } else {
            self.later.pop();
        }
    }

    fn remove_first_of_runs(&mut self) {
        self.in_runs -= 1;

        if let Some(mut run) = self.runs.peek_mut() {
            match run.rest.pop() {
                Some(next) => run.first = next,
                None => _ = PeekMut::pop(run),
            }
        }
    }

    #[inline]
    fn is_first_in_a_run(&self) -> bool {
        self.runs.peek().is_some_and(|run| self.later.peek() < Some(&run.first))
    }
}
