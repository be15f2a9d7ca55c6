//! Keeps a large run within its memory and its time.

use std::hint::black_box;

use super::{Model, Signal, Target, Watcher};
use crate::limits::{self, Limit};

impl<W: Watcher> Model<W> {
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

    /// Stops the run if an `allOf` or `anyOf` of this many more futures would be too much. What
    /// such stages still hold is counted only now and then.
    pub(super) fn make_room_to_gather(&mut self, sources: usize) -> bool {
        let most = self.plan.most_alive;
        self.counts.turns = self.counts.turns.saturating_add(sources.min(limits::TURNS));
        self.count_turn();
        self.counts.gathered = self.counts.gathered.saturating_add(sources);
        if self.counts.gathered > 2 * most {
            let links = self.futures.iter().map(|(_, it)| {
                it.dependents.len() + it.stage.as_ref().map_or(0, |stage| stage.inputs.len())
            });
            self.counts.gathered = sources.saturating_add(links.sum::<usize>() / 2);
            if self.counts.gathered > most {
                self.stop_at(Limit::Futures, most);
            }
        }
        !self.is_stopped()
    }

    /// With a million waiting, each that wakes has long left the processor's cache. Reading several
    /// ahead of their turn lets it fetch them side by side, and not one after another.
    pub(crate) fn read_ahead(&self, signals: impl Iterator<Item = Signal> + Clone) {
        let slots = signals.filter_map(|signal| match signal.target {
            Target::Thread(id) => Some(id.index()),
            Target::Future(_) => None,
        });
        let threads = slots.filter_map(|slot| self.threads.get(slot));
        for thread in threads.clone() {
            black_box((thread.since, thread.scheduler, thread.is_ready));
        }
        for task in threads.filter_map(|thread| self.tasks.get(thread.task()?.index())) {
            black_box((task.created_at, task.in_hand, task.by_caller));
        }
    }

    /// Whatever goes round and round must come to an end.
    pub(super) fn count_turn(&mut self) {
        self.counts.turns += 1;
        if self.counts.turns > limits::TURNS {
            self.stop_at(Limit::Turns, limits::TURNS);
        }
    }
}
