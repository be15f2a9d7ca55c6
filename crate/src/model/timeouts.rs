//! `get(timeout)`, `orTimeout` and `completeOnTimeout`. None of them stops the task.
//!
//! One timer thread serves the whole JVM. It completes the future, so it also runs the stages that
//! are not async, and a slow one of those delays every other timeout.

use std::collections::VecDeque;

use super::future::Sweep;
use super::signal::Ticket;
use super::thread::Role;
use super::{
    Future, FutureId, FutureState, Model, Order, Rank, Signal, Target, ThreadId, ThreadName,
    ThreadTag, Watcher, What,
};
use crate::exception::{Class, Message};
use crate::scenario::{Getter, Op, Value};
use crate::time::{Duration, Instant};

/// A future's earliest. A later one would find it done.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timeout {
    at: Instant,
    /// None once it is due, and waits for the timer thread.
    ticket: Option<Ticket>,
    fallback: Option<Value>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Timer {
    /// Only while it has something to do.
    pub thread: Option<ThreadId>,
    due: VecDeque<FutureId>,
    /// JDK 25's timer reads the clock once, fires all that is due, and works out from that same
    /// reading how long to sleep. So it oversleeps by as long as the stages took, unless a timeout
    /// is set or cleared meanwhile, which makes it look again.
    reading: Option<Instant>,
    oversleep: Duration,
    is_oversleeping: bool,
}

impl Timer {
    fn end_round(&mut self, now: Instant) {
        if let Some(reading) = self.reading.take() {
            self.oversleep = now - reading;
        }
    }
}

impl Future {
    pub(super) fn ticket(&self) -> Option<Ticket> {
        self.timeout?.ticket
    }
}

impl<W: Watcher> Model<W> {
    /// After `get`, the future stays pending. A `Mono` that times out cancels it.
    pub(super) fn time_out_get(&mut self, thread: ThreadId, id: FutureId, timeout_ms: Duration) {
        let (progress, first) = (self.abandon(id), self.note_timeout(id));
        let about = self.futures[id].about().on(&self.threads[thread]);
        self.tell(about, What::GetTimedOut { timeout_ms, progress, first });
        let place = self.innermost(thread);
        let getter = match self.op_at(place) {
            Some(Op::Get { getter, .. }) => getter,
            _ => Getter::Get,
        };
        let (exception, cancels) = match getter {
            Getter::Get => (Class::Timeout.into(), false),
            Getter::Await | Getter::Offload => (Class::Timeout.into(), true),
            Getter::MonoBlock => {
                (Class::IllegalState.around(Class::Timeout.with(Message::BlockTimedOut)), true)
            }
            // On a loop it is an operator of a `Mono`, and has no say in this.
            Getter::TimeLimiter { cancels } => {
                (Class::Timeout.with(Message::TimeLimiter), cancels || self.is_on_loop(thread))
            }
        };
        if cancels {
            // The future's stages run first, above this task. It then finds the exception.
            self.tasks[place.task].locals().pending = Some(exception);
            self.cancel(id, true);
        } else {
            self.throw(thread, exception);
        }
    }

    /// The clock starts now, so time in the queue counts.
    pub(super) fn set_timeout(&mut self, id: FutureId, after: Duration, fallback: Option<Value>) {
        let at = self.now + after;
        if !self.futures[id].state.is_pending() {
            return;
        }
        // Before JDK 25 its thread is made by `new Thread`, which uses up a number.
        self.pools.iter_mut().for_each(|pool| pool.anonymous_skipped = 1);
        self.nudge_timer();
        let future = &mut self.futures[id];
        if future.timeout.is_some_and(|set| set.at <= at) {
            return;
        }
        let ticket = self.expected.next_ticket(Rank::Timeout);
        if future.timeout.replace(Timeout { at, ticket: Some(ticket), fallback }).is_none() {
            future.holders += 1;
            self.expected.for_tasks += 1;
        }
        self.orders.push(Order::Wake(at, Signal { ticket, target: Target::Future(id) }));
    }

    /// The future is done. A timeout that is already due is let go by the timer thread.
    pub(super) fn clear_timeout(&mut self, id: FutureId) {
        if self.futures[id].timeout.is_some() {
            self.nudge_timer();
        }
        if self.futures[id].timeout.take_if(|timeout| timeout.ticket.is_some()).is_some() {
            self.expected.for_tasks -= 1;
            self.release_future(id);
        }
    }

    fn nudge_timer(&mut self) {
        (self.timer.reading, self.timer.oversleep) = (None, Duration::ZERO);
        if let (Some(thread), true) = (self.timer.thread, self.timer.is_oversleeping) {
            self.rouse(thread, Duration::ZERO);
        }
    }

    #[inline(never)]
    pub(super) fn timeout_is_due(&mut self, id: FutureId) {
        if let Some(timeout) = &mut self.futures[id].timeout {
            timeout.ticket = None;
        }
        self.expected.for_tasks -= 1;
        self.timer.due.push_back(id);
        if self.timer.thread.is_none() {
            let thread =
                self.new_thread(ThreadTag { pool: None, name: ThreadName::Timer }, Role::Timer);
            (self.timer.thread, self.running) = (Some(thread), Some(thread));
        }
    }

    #[inline(never)]
    pub(super) fn run_timer(&mut self, thread: ThreadId) {
        self.timer.is_oversleeping = false;
        let Some(&id) = self.timer.due.front() else {
            self.timer.end_round(self.now);
            self.timer.thread = None;
            return self.remove_thread(thread);
        };
        if let Some(rest) = self.oversleep_before(id) {
            (self.timer.is_oversleeping, self.running) = (true, None);
            return self.rouse(thread, rest);
        }
        self.timer.due.pop_front();
        let future = &mut self.futures[id];
        if let (Some(Timeout { fallback, .. }), FutureState::Pending) =
            (future.timeout.take(), future.state)
        {
            let (progress, first) = (self.abandon(id), self.note_timeout(id));
            let what = What::FutureTimedOut { progress, first, falls_back: fallback.is_some() };
            self.tell(self.futures[id].about().on(&self.threads[thread]), what);
            self.complete_future(
                id,
                fallback.map_or(FutureState::TimedOut, FutureState::FellBack),
                Sweep::Outermost,
            );
        }
        self.release_future(id);
    }

    /// How much longer the timer thread sleeps, although this future's timeout is due.
    fn oversleep_before(&mut self, id: FutureId) -> Option<Duration> {
        let (at, timer) = (self.futures[id].timeout?.at, &mut self.timer);
        if self.plan.jdk < 25 || timer.reading.is_some_and(|reading| at <= reading) {
            return None;
        }
        timer.end_round(self.now);
        let wakes_at = at + timer.oversleep;
        if wakes_at > self.now {
            return Some(wakes_at - self.now);
        }
        (timer.reading, timer.oversleep) = (Some(self.now), Duration::ZERO);
        None
    }

    /// Whether this is the future's first timeout.
    fn note_timeout(&mut self, id: FutureId) -> bool {
        !std::mem::replace(&mut self.futures[id].has_timed_out, true)
    }
}
