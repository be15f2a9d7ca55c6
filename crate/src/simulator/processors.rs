//! Computing threads share the processors equally.
//!
//! All of them get on at the same rate, so one counter of the work that each has been given
//! serves for all. A thread is done when the counter reaches its mark.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::agenda::Due;
use crate::model::Signal;
use crate::time::{Duration, Instant};

/// A processor goes round its threads this often, but gives none a shorter turn than the next.
const ROUND_NANOS: f64 = 24e6;
const SHORTEST_TURN_NANOS: f64 = 0.75e6;

#[derive(Clone, Debug)]
pub struct Processors {
    count: u32,
    context_switch: Duration,
    /// Nanoseconds of work, as of `updated`.
    work_done: f64,
    updated: Instant,
    /// The bits of a positive float sort as the float does.
    marks: BinaryHeap<Reverse<(u64, Signal)>>,
}

impl Processors {
    pub fn new(count: u32, context_switch: Duration) -> Self {
        Self {
            count,
            context_switch,
            work_done: 0.0,
            updated: Instant::START,
            marks: BinaryHeap::new(),
        }
    }

    #[inline(never)]
    pub fn add(&mut self, now: Instant, amount: Duration, signal: Signal) {
        // Starting afresh keeps the counter small, and so exact.
        self.work_done = if self.marks.is_empty() { 0.0 } else { self.work_done_by(now) };
        self.updated = now;
        self.marks.push(Reverse(((self.work_done + amount.0 as f64).to_bits(), signal)));
    }

    /// The first to finish, unless another thread joins in before then.
    #[inline(always)]
    pub fn first(&self) -> Option<Due> {
        let Reverse((mark, signal)) = *self.marks.peek()?;
        let left = (f64::from_bits(mark) - self.work_done) * self.slowdown();
        Some(Due { at: self.updated + Duration::from_nanos_f64(left), signal })
    }

    #[inline(always)]
    pub fn is_first(&self, signal: Signal) -> bool {
        self.marks.peek().is_some_and(|mark| mark.0.1.ticket == signal.ticket)
    }

    #[inline(never)]
    pub fn remove_first(&mut self, now: Instant) {
        if let Some(Reverse((mark, _))) = self.marks.pop() {
            (self.work_done, self.updated) = (f64::from_bits(mark), now);
        }
    }

    pub fn sharers(&self) -> usize {
        self.marks.len()
    }

    pub fn work_left(&self, signal: Signal, now: Instant) -> Option<Duration> {
        let Reverse((mark, _)) = self.marks.iter().find(|mark| mark.0.1 == signal)?;
        Some(Duration::from_nanos_f64(f64::from_bits(*mark) - self.work_done_by(now)))
    }

    fn work_done_by(&self, now: Instant) -> f64 {
        self.work_done + (now - self.updated).0 as f64 / self.slowdown()
    }

    fn slowdown(&self) -> f64 {
        let threads_each = self.marks.len() as f64 / f64::from(self.count);
        if threads_each <= 1.0 {
            return 1.0;
        }
        let turn = (ROUND_NANOS / threads_each).max(SHORTEST_TURN_NANOS);
        threads_each * (1.0 + self.context_switch.0 as f64 / turn)
    }
}
