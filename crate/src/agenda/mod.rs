//! Signals in the order in which they come due. Both clocks keep one.

mod later;

use std::cmp::Ordering;
use std::collections::VecDeque;

use later::Later;

use crate::model::{Model, Rank, Signal, Target, Ticket, Watcher};
use crate::time::Instant;

const MOST_SOON: usize = 32;

/// Roughly how many waiting threads do, with their tasks.
const FITS_IN_CACHE: usize = 4096;

#[derive(Clone, Copy, Debug, Eq)]
pub struct Due {
    pub at: Instant,
    pub signal: Signal,
}

impl Due {
    #[inline(always)]
    fn is_before(&self, other: &Self) -> bool {
        self.at < other.at || self.at == other.at && self.signal.ticket < other.signal.ticket
    }

    /// For a comparison with no branch, where its outcome is anyone's guess.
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
    /// Sorted, with the next one last. Most runs never have more than fit here.
    soon: Vec<Due>,
    /// Parts `soon` from `later`, if there is anything later.
    horizon: Option<Due>,
    later: Later,
}

impl Agenda {
    #[inline(always)]
    pub fn add(&mut self, due: Due, model: &Model<impl Watcher>) {
        let Due { at, signal: Signal { ticket, target } } = due;
        if ticket.has_rank(Rank::Roused) {
            self.rouse(at, ticket, target);
        } else if self.horizon.is_some_and(|horizon| horizon.is_before(&due)) {
            self.add_later(at, ticket, target, model);
        } else {
            insert_in_order(&mut self.soon, due);
            if self.soon.len() > MOST_SOON {
                self.draw_horizon_in(model);
            }
        }
    }

    /// The first signal that the model still expects.
    #[inline(always)]
    pub fn first(&mut self, model: &Model<impl Watcher>) -> Option<Due> {
        loop {
            match self.roused.front().or(self.soon.last()) {
                Some(first) if model.expects(first.signal) => return Some(*first),
                Some(_) => self.remove_first(),
                None if self.horizon.is_none() => return None,
                None => self.push_horizon_out(model),
            }
        }
    }

    /// Takes what [`Self::first`] has just returned.
    #[inline(always)]
    pub fn remove_first(&mut self) {
        if self.roused.pop_front().is_none() {
            self.soon.pop();
        }
    }

    /// This and the next take the parts of a [`Due`], so that those can stay in registers.
    #[inline(never)]
    fn rouse(&mut self, at: Instant, ticket: Ticket, target: Target) {
        self.roused.push_back(Due { at, signal: Signal { ticket, target } });
    }

    #[inline(never)]
    fn add_later(
        &mut self,
        at: Instant,
        ticket: Ticket,
        target: Target,
        model: &Model<impl Watcher>,
    ) {
        // Most timeouts never fire. Left to come due, they would outnumber the tasks alive.
        if self.later.len() > 2 * model.signals_expected() + 64 {
            self.later.retain(|due| model.expects(due.signal));
        }
        self.later.push(Due { at, signal: Signal { ticket, target } });
    }

    #[cold]
    fn draw_horizon_in(&mut self, model: &Model<impl Watcher>) {
        self.soon.retain(|due| model.expects(due.signal));
        let surplus = self.soon.len().saturating_sub(MOST_SOON / 2);
        for due in self.soon.drain(..surplus) {
            self.horizon = Some(due);
            self.later.push(due);
        }
    }

    #[inline(never)]
    fn push_horizon_out(&mut self, model: &Model<impl Watcher>) {
        for due in self.later.take_nearest(MOST_SOON / 2) {
            insert_in_order(&mut self.soon, due);
        }
        self.horizon = self.soon.first().copied().filter(|_| self.later.len() > 0);
        if self.later.len() > FITS_IN_CACHE {
            model.read_ahead(self.soon.iter().map(|due| due.signal));
        }
    }
}

#[inline(always)]
fn insert_in_order(latest_first: &mut Vec<Due>, due: Due) {
    let mut place = latest_first.len();
    latest_first.push(due);
    let dues = latest_first.as_mut_slice();
    while place > 0 && dues[place - 1].is_before(&due) {
        dues[place] = dues[place - 1];
        place -= 1;
    }
    dues[place] = due;
}
