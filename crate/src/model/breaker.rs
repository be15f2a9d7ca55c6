//! Resilience4j's `CircuitBreaker`, with a window that counts calls.

use std::collections::VecDeque;

use super::{BreakerState, Model, ThreadId, Watcher, What};
use crate::exception::{Class, Exception, Message};
use crate::id::index_by;
use crate::scenario::{BreakerId, BreakerPlan};
use crate::time::{Duration, Instant};

index_by!(BreakerId, Vec<Breaker>);

#[derive(Clone, Debug, Default)]
pub struct Breaker {
    pub state: BreakerState,
    /// When it came into that state.
    pub since: Instant,
    pub window: Window,
    trials_left: u32,
    pub succeeded: u32,
    pub failed: u32,
    pub not_permitted: u32,
    pub opened: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Window {
    /// Oldest first.
    pub calls: VecDeque<Call>,
    pub failed: u32,
    pub slow: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub failed: bool,
    pub slow: bool,
}

impl Window {
    fn add(&mut self, call: Call, size: u32) {
        let is_full = self.calls.len() >= size as usize;
        if let Some(oldest) = self.calls.pop_front_if(|_| is_full) {
            self.failed -= u32::from(oldest.failed);
            self.slow -= u32::from(oldest.slow);
        }
        self.calls.push_back(call);
        self.failed += u32::from(call.failed);
        self.slow += u32::from(call.slow);
    }

    fn reaches_a_threshold(&self, plan: &BreakerPlan) -> bool {
        let reaches =
            |count, percent| f64::from(count) * 100.0 >= percent * self.calls.len() as f64;
        reaches(self.failed, plan.failure_threshold) || reaches(self.slow, plan.slow_threshold)
    }
}

impl<W: Watcher> Model<W> {
    /// It stays open past its wait, until a call comes.
    pub(super) fn ask_breaker(&mut self, thread: ThreadId, id: BreakerId) -> Result<(), Exception> {
        let breaker = &self.breakers[id];
        if breaker.state == BreakerState::Open
            && self.now > breaker.since + self.plan.breakers[id].open_for
        {
            self.move_breaker(thread, id, BreakerState::HalfOpen);
        }
        let breaker = &mut self.breakers[id];
        match breaker.state {
            BreakerState::Closed => {}
            BreakerState::HalfOpen if breaker.trials_left > 0 => breaker.trials_left -= 1,
            state => {
                breaker.not_permitted += 1;
                self.tell_of_thread(thread, What::NotPermitted { breaker: id, state });
                let is_half_open = state == BreakerState::HalfOpen;
                let message = Message::NotPermitted { breaker: id.index() as u16, is_half_open };
                return Err(Class::CallNotPermitted.with(message));
            }
        }
        Ok(())
    }

    /// A result counts in the state that it finds, whichever state let its call through.
    pub(super) fn record_call(
        &mut self,
        thread: ThreadId,
        id: BreakerId,
        took: Duration,
        thrown: Option<Exception>,
    ) {
        if thrown.is_some_and(|thrown| thrown.class().is_a(Class::Error)) {
            return;
        }
        let (breaker, plan) = (&mut self.breakers[id], &self.plan.breakers[id]);
        let call = Call { failed: thrown.is_some(), slow: took > plan.slow_after };
        *(if call.failed { &mut breaker.failed } else { &mut breaker.succeeded }) += 1;
        let size = if breaker.state == BreakerState::HalfOpen { plan.trials } else { plan.window };
        breaker.window.add(call, size);
        if breaker.window.calls.len() < plan.minimum_calls.min(size) as usize {
            return;
        }
        match (breaker.state, breaker.window.reaches_a_threshold(plan)) {
            (BreakerState::Open, _) | (BreakerState::Closed, false) => {}
            (_, true) => self.move_breaker(thread, id, BreakerState::Open),
            (BreakerState::HalfOpen, false) => self.move_breaker(thread, id, BreakerState::Closed),
        }
    }

    fn move_breaker(&mut self, thread: ThreadId, id: BreakerId, state: BreakerState) {
        let breaker = &mut self.breakers[id];
        let Window { ref calls, failed, slow } = breaker.window;
        let what =
            What::BreakerMoved { breaker: id, state, calls: calls.len() as u32, failed, slow };
        (breaker.state, breaker.since) = (state, self.now);
        breaker.trials_left = self.plan.breakers[id].trials;
        match state {
            BreakerState::Open => breaker.opened += 1,
            _ => breaker.window = Window::default(),
        }
        self.tell_of_thread(thread, what);
    }
}
