//! Keeps a large run within its memory and its time.

use super::Model;
use crate::limits::{self, Limit};

impl Model {
    /// How many more slots a full table of tasks or threads gets. Doubling a very large one leaves
    /// holes as large as itself, so it goes at once as far as the loads could fill it.
    #[cold]
    pub(super) fn room_to_make(&self, slots: usize) -> usize {
        const LARGE: usize = 1 << 16;
        const BESIDES: u64 = 1024;
        let counts =
            self.plan.loads.iter().zip(&self.feeds).map(|(load, feed)| feed.still_due(load));
        let to_come = if slots < LARGE { 0 } else { counts.fold(BESIDES, u64::saturating_add) };
        let most = self.plan.most_alive.saturating_sub(slots).min(16 * slots);
        (to_come.min(most as u64) as usize)
            .max(if to_come > 2 * BESIDES { slots / 8 } else { slots })
            .max(16)
    }

    /// Whatever goes round and round must come to an end.
    pub(super) fn count_turn(&mut self) {
        self.counts.turns += 1;
        if self.counts.turns > limits::TURNS {
            self.stop_at(Limit::Turns, limits::TURNS);
        }
    }
}
