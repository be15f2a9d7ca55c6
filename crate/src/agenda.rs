//! Signals in the order in which they come due. Both clocks keep one.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::model::{Model, Rank, Signal};
use crate::time::Instant;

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
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Due {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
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
    /// Equal waits end in the order in which they began, so these need none either.
    in_order: VecDeque<Due>,
    later: BinaryHeap<Reverse<Due>>,
}

impl Agenda {
    #[inline]
    pub fn add(&mut self, due: Due) {
        if due.signal.ticket.has_rank(Rank::Roused) {
            self.roused.push_back(due);
        } else if self.in_order.back().is_none_or(|last| *last < due) {
            self.in_order.push_back(due);
        } else {
            self.later.push(Reverse(due));
        }
    }

    /// The first signal that the model still expects.
    #[inline]
    pub fn first(&mut self, model: &Model) -> Option<Due> {
        // Most timeouts never fire. Left to come due, they would outnumber the tasks alive.
        if self.later.len() + self.in_order.len() > 2 * model.signals_expected() + 64 {
            self.later.retain(|due| model.expects(due.0.signal));
            self.in_order.retain(|due| model.expects(due.signal));
        }
        loop {
            let first = match self.roused.front() {
                Some(roused) => *roused,
                None if self.is_first_in_order() => *self.in_order.front()?,
                None => self.later.peek()?.0,
            };
            if model.expects(first.signal) {
                return Some(first);
            }
            self.remove_first();
        }
    }

    #[inline]
    pub fn remove_first(&mut self) {
        if !self.roused.is_empty() {
            self.roused.pop_front();
        } else if self.is_first_in_order() {
            self.in_order.pop_front();
        } else {
            self.later.pop();
        }
    }

    #[inline]
    fn is_first_in_order(&self) -> bool {
        let beats_heap = |first: &Due| self.later.peek().is_none_or(|other| *first < other.0);
        self.in_order.front().is_some_and(beats_heap)
    }
}
