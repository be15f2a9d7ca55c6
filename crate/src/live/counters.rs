//! The counters that real threads increment, outside the lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::limits;
use crate::model::Increments;
use crate::scenario::StateId;

#[derive(Debug)]
pub struct Counters([AtomicU64; limits::STATE]);

impl Counters {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; limits::STATE])
    }

    pub fn read(&self, id: StateId) -> u64 {
        self.0[id.index()].load(Relaxed)
    }

    /// Java's `count++` is a load and then a store, and so is the plain one here. Another thread's
    /// increments in between are overwritten. Each access is atomic by itself, so that the race is
    /// real and yet no undefined behaviour.
    pub fn increment(&self, work: Increments, times: u64) {
        let counter = &self.0[work.counter.index()];
        for _ in 0..times {
            if work.is_atomic {
                counter.fetch_add(1, Relaxed);
            } else {
                counter.store(counter.load(Relaxed) + 1, Relaxed);
            }
        }
    }
}
