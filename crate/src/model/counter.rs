//! `count++` against `incrementAndGet()`.
//!
//! Real threads really increment, and their clock tells the model what the counter holds. The
//! simulator has no instructions to interleave, so it only estimates how many are overwritten.

use super::stack::Place;
use super::{Model, ThreadId, Wait, Watcher, What};
use crate::finding::Finding;
use crate::scenario::{Op, StateId, StateKind};
use crate::time::{Duration, Instant};

const PLAIN_NANOS: u64 = 5;
const ATOMIC_NANOS: u64 = 20;

#[derive(Clone, Debug, Default)]
pub struct Counter {
    /// Of the steps that have ended.
    pub expected: u64,
    value: u64,
    /// Threads that are incrementing it.
    pub active: u32,
    /// Nanoseconds, each weighed by the share of increments that another thread could overwrite.
    contention: f64,
    updated: Instant,
    measured: Option<u64>,
}

/// The work of one `increment` step.
#[derive(Clone, Copy, Debug)]
pub struct Increments {
    pub counter: StateId,
    pub times: u32,
    pub is_atomic: bool,
}

impl Counter {
    /// A measured one includes steps that are still under way.
    pub fn value(&self) -> u64 {
        self.value.min(self.expected)
    }

    fn catch_up(&mut self, now: Instant) {
        let share = 1.0 - 1.0 / f64::from(self.active.max(1));
        self.contention += (now - self.updated).0 as f64 * share;
        self.updated = now;
    }

    pub(super) fn lost_updates(&self, name: &str) -> Option<Finding> {
        (self.value < self.expected).then(|| Finding::LostUpdates {
            name: name.to_owned(),
            expected: self.expected as f64,
            value: self.value as f64,
        })
    }
}

impl<W: Watcher> Model<W> {
    /// What the thread is doing, if it is incrementing.
    pub fn increments(&self, thread: ThreadId) -> Option<Increments> {
        let is_counting = self.threads[thread].wait == Wait::Counting;
        self.increments_at(is_counting.then(|| self.innermost(thread))?)
    }

    fn increments_at(&self, place: Place) -> Option<Increments> {
        let Op::Increment { counter, times } = self.op_at(place)? else { return None };
        let is_atomic = self.plan.state[counter].kind == StateKind::AtomicCounter;
        Some(Increments { counter, times, is_atomic })
    }

    /// What the real counter holds as a step on it ends. Told just before that step's signal.
    pub fn measure_counter(&mut self, id: StateId, value: u64) {
        self.state[id].counter.measured = Some(value);
    }

    pub(super) fn begin_counting(&mut self, thread: ThreadId, place: Place) {
        let Some(Increments { counter, times, is_atomic }) = self.increments_at(place) else {
            return;
        };
        let counter = &mut self.state[counter].counter;
        counter.catch_up(self.now);
        counter.active += 1;
        self.tasks[place.task].locals().contention = counter.contention;
        let each = if is_atomic { ATOMIC_NANOS } else { PLAIN_NANOS };
        self.compute(thread, Wait::Counting, Duration(u64::from(times) * each));
    }

    pub(super) fn finish_counting(&mut self, thread: ThreadId, took: Duration) {
        let place = self.innermost(thread);
        let Some(Increments { counter: id, times, is_atomic }) = self.increments_at(place) else {
            return;
        };
        let key = self.key_at(place);
        let counter = &mut self.state[id].counter;
        counter.catch_up(self.now);
        counter.active -= 1;
        let contended = counter.contention - self.tasks[place.task].locals().contention;
        let share = if is_atomic { 0.0 } else { contended / took.0.max(1) as f64 };
        let estimate = f64::from(times) * share * (0.2 + 0.7 * key.uniform());
        // Rounded by chance, so that single increments are sometimes lost too.
        let lost = ((estimate + key.child(0).uniform()) as u64).min(times.into());
        counter.expected += u64::from(times);
        counter.value = counter.measured.take().unwrap_or(counter.value + u64::from(times) - lost);
        let (expected, value) = (counter.expected as f64, counter.value() as f64);
        self.tell_of_thread(thread, What::Counted { state: id, expected, value });
        self.finish_step(thread);
    }
}
