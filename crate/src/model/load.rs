//! Load entries. Each has a feeder: a thread that sleeps until the next task is due, and then
//! submits it or starts a caller for it. It is a thread like any other, so caller-runs holds it
//! up, and it catches up afterwards, with no code for either.

use super::task::Origin;
use super::thread::Role;
use super::{About, Model, ThreadId, ThreadName, ThreadTag, Watcher, What};
use crate::exception::Class;
use crate::random::Key;
use crate::scenario::{Arrivals, LoadId, LoadPlan, Pace};
use crate::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub(super) struct Feed {
    /// The entry's draws: one child for each arrival.
    key: Key,
    arrived: u64,
    /// By its clients, if it has any.
    pub sent: u64,
    /// How long after the start the next task would be due at a steady rate.
    steady: Duration,
    due: Instant,
    /// The feeder has waited for the task that is due, and so has had its turn.
    has_turn: bool,
    /// Of Poisson arrivals. A processor works several logarithms out side by side, so they are
    /// drawn ahead.
    gaps: [Duration; GAPS_AHEAD],
}

const GAPS_AHEAD: usize = 16;

/// The children of an arrival's key.
const GAP: u64 = 0;
const TASK: u64 = 1;

impl Feed {
    /// Works out when the next task is due.
    #[inline(always)]
    fn schedule(&mut self, load: &LoadPlan) {
        let Some(Pace { mean_gap_nanos, arrivals, shape }) = &load.pace else { return };
        match arrivals {
            // From the start and not from the last, so that rounding does not add up.
            Arrivals::Even => {
                self.steady = Duration::from_nanos_f64(self.arrived as f64 * mean_gap_nanos)
            }
            Arrivals::Poisson => {
                let place = self.arrived as usize % GAPS_AHEAD;
                if place == 0 {
                    self.draw_gaps(*mean_gap_nanos);
                }
                self.steady += self.gaps[place];
            }
        }
        self.due = load.at + shape.place(self.steady);
    }

    #[inline(never)]
    fn draw_gaps(&mut self, mean_nanos: f64) {
        for (gap, arrival) in self.gaps.iter_mut().zip(self.arrived..) {
            let key = self.key.child(arrival).child(GAP);
            *gap = Duration::from_nanos_f64(key.exponential() * mean_nanos);
        }
    }

    /// Roughly.
    pub fn still_due(&self, load: &LoadPlan) -> u64 {
        let by_count = load.count.saturating_sub(self.arrived);
        let by_time = |pace: Pace| ((load.until - self.due).0 as f64 / pace.mean_gap_nanos) as u64;
        load.pace.map_or(by_count, |pace| by_count.min(by_time(pace)))
    }

    #[inline]
    fn is_over(&self, load: &LoadPlan) -> bool {
        self.arrived >= load.count || self.due >= load.until
    }
}

impl<W: Watcher> Model<W> {
    pub(super) fn open_new_feeds(&mut self) {
        for index in self.feeds.len()..self.plan.loads.len() {
            let (id, load) = (LoadId::new(index), self.plan.loads[index]);
            let key = Key::new(self.plan.seed).child(load.stream);
            let mut feed = Feed {
                key,
                arrived: 0,
                sent: 0,
                steady: Duration::ZERO,
                due: load.at,
                has_turn: true,
                gaps: [Duration::ZERO; GAPS_AHEAD],
            };
            feed.schedule(&load);
            self.feeds.push(feed);
            if !feed.is_over(&load) {
                // It gets its number with its first submission.
                let thread = self.new_thread(
                    ThreadTag { pool: None, name: ThreadName::Numbered(0) },
                    Role::Feeder(id),
                );
                self.wait_for_arrival(thread, id, feed.due);
            }
        }
    }

    #[inline(always)]
    pub(super) fn feed(&mut self, thread: ThreadId, id: LoadId) {
        let (load, feed) = (&self.plan.loads[id], &mut self.feeds[id.index()]);
        if feed.is_over(load) {
            return self.remove_thread(thread);
        }
        // After caller-runs, tasks that are overdue go at once. One that is due this very instant
        // takes its turn among that instant's arrivals, unless it is part of a burst.
        let takes_turn = feed.due == self.now && load.pace.is_some() && !feed.has_turn;
        if feed.due > self.now || takes_turn {
            let due = feed.due;
            feed.has_turn = true;
            return self.wait_for_arrival(thread, id, due);
        }
        self.arrive(thread, id);
    }

    #[inline(never)]
    fn arrive(&mut self, thread: ThreadId, id: LoadId) {
        let (load, feed) = (&self.plan.loads[id], &mut self.feeds[id.index()]);
        let is_first = feed.arrived == 0;
        let key = feed.key.child(feed.arrived).child(TASK);
        feed.arrived += 1;
        feed.has_turn = false;
        feed.schedule(load);

        let LoadPlan { routine, target, is_main, .. } = *load;
        if load.clients.is_some() {
            return self.start_client(id, key);
        }
        let task = self.new_task(Origin::of_load(routine, key), target);
        if let Some((pool, _)) = target {
            if is_first {
                self.threads[thread].tag = self.next_caller_tag();
            }
            // The caller goes on after a rejection, but not without memory.
            if self
                .execute(thread, pool, task)
                .is_err_and(|thrown| thrown.class() == Class::OutOfMemory)
            {
                self.remove_thread(thread);
            }
        } else {
            let tag = if is_main {
                ThreadTag { pool: None, name: ThreadName::Main }
            } else {
                self.next_caller_tag()
            };
            let caller = self.new_thread(tag, Role::Caller);
            self.tell(About::task(&self.tasks[task]), What::Arrived);
            self.give(caller, task);
        }
    }

    pub(super) fn next_caller_tag(&mut self) -> ThreadTag {
        self.counts.callers += 1;
        ThreadTag { pool: None, name: ThreadName::Numbered(self.counts.callers - 1) }
    }

    /// How many tasks the thread will bring all at once, if it is waiting to start a burst.
    pub fn burst_of(&self, thread: ThreadId) -> Option<u64> {
        let thread = self.threads.get(thread.index())?;
        let (Role::Feeder(id), super::Wait::Arrival) = (thread.role, thread.wait) else {
            return None;
        };
        let load = &self.plan.loads[id];
        (load.pace.is_none() && load.clients.is_none() && load.count > 1).then_some(load.count)
    }
}
