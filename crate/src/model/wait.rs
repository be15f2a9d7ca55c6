//! How a thread begins and ends a wait.

use super::pool::leave_line;
use super::signal::{Expected, Ticket};
use super::stream::StreamId;
use super::thread::Role;
use super::{
    About, Activity, FutureId, Model, Order, Rank, SchedulerId, Signal, Target, Thread, ThreadId,
    Watcher, What,
};
use crate::scenario::{LoadId, PoolId, ResourceId};
use crate::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// Running, or about to.
    Nothing,
    Sleep,
    /// Non-blocking I/O.
    Await,
    /// Between two attempts of a `retry`.
    Backoff,
    Processor,
    /// For a processor too, in an `increment`.
    Counting,
    Future {
        future: FutureId,
        is_interruptible: bool,
        /// Its fork-join pool does not count it as active meanwhile.
        is_compensated: bool,
        is_blocking: bool,
    },
    Resource {
        resource: ResourceId,
        is_interruptible: bool,
        is_blocking: bool,
    },
    /// In a scope's `join`, or its `close`.
    Subtasks {
        is_interruptible: bool,
    },
    Item(StreamId),
    Termination(PoolId),
    /// A closing Spring context, for its pools to have nothing running.
    Stopped,
    /// A submitter, at the executor's concurrency limit.
    Permit(PoolId),
    /// A client, for its request to be over.
    Reply,
    /// A carrier, for this thread to leave it.
    Carrying(ThreadId),
    /// An idle worker, in the queue's line of takers.
    Work,
    /// An idle worker, during its wake-up delay.
    Waking,
    Arrival,
}

impl Wait {
    /// Whether an event loop's thread can move on meanwhile.
    pub fn is_non_blocking(self) -> bool {
        match self {
            Self::Future { is_blocking, .. } | Self::Resource { is_blocking, .. } => !is_blocking,
            _ => matches!(self, Self::Await | Self::Backoff | Self::Item(_)),
        }
    }

    /// Computing never looks at the flag, and `join` only keeps it.
    pub(super) fn is_interruptible(self) -> bool {
        match self {
            Self::Future { is_interruptible, .. }
            | Self::Resource { is_interruptible, .. }
            | Self::Subtasks { is_interruptible } => is_interruptible,
            Self::Sleep | Self::Await | Self::Backoff | Self::Item(_) | Self::Termination(_) => {
                true
            }
            _ => false,
        }
    }

    pub(super) fn activity(self) -> Activity {
        match self {
            Self::Nothing | Self::Carrying(_) => Activity::Starting,
            Self::Sleep | Self::Await | Self::Backoff => Activity::Blocking,
            Self::Processor | Self::Counting => Activity::Computing,
            Self::Work | Self::Waking | Self::Arrival => Activity::Idle,
            _ => Activity::Joining,
        }
    }
}

impl Thread {
    /// Returns what it waited for. It still stands in any line for that.
    #[inline(always)]
    fn stop_waiting(&mut self, now: Instant, expected: &mut Expected) -> Wait {
        expected.forget(self);
        self.since = now;
        self.set_length(None);
        std::mem::replace(&mut self.wait, Wait::Nothing)
    }
}

impl<W: Watcher> Model<W> {
    /// The thread's own signal has come. Without a carrier a virtual thread stays in its wait until
    /// it has one, so a result that comes meanwhile still beats its timeout.
    #[inline(always)]
    pub(super) fn resume(&mut self, id: ThreadId) {
        if let Some(scheduler) = self.threads[id].needs_carrier_of()
            && !self.mount_to_resume(id, scheduler)
        {
            return;
        }
        self.running = Some(id);
        let thread = &mut self.threads[id];
        let waited = self.now - thread.since;
        match thread.stop_waiting(self.now, &mut self.expected) {
            Wait::Sleep | Wait::Await | Wait::Processor | Wait::Stopped => thread.place().step += 1,
            Wait::Nothing | Wait::Arrival => {}
            wait => self.time_out(id, wait, waited),
        }
    }

    /// Returns whether the thread can go on now.
    #[inline(never)]
    fn mount_to_resume(&mut self, id: ThreadId, scheduler: SchedulerId) -> bool {
        if self.threads[id].wait == Wait::Work {
            self.end_wait(id);
            self.end_keep_alive(id);
            return false;
        }
        let is_mounted = self.seek_carrier(id, scheduler);
        if !is_mounted {
            self.forget_signal(id);
            self.time_out_without_carrier(id);
        }
        is_mounted
    }

    /// The wait has lasted as long as it may.
    #[inline(never)]
    fn time_out(&mut self, id: ThreadId, wait: Wait, waited: Duration) {
        self.leave_line_of(id, wait);
        match wait {
            Wait::Work => self.end_keep_alive(id),
            Wait::Backoff => self.try_again(id),
            Wait::Counting => self.finish_counting(id, waited),
            Wait::Future { future, .. } => self.time_out_get(id, future, waited),
            Wait::Resource { resource, .. } => {
                let exception = self.refuse_permit(id, resource);
                self.throw(id, exception);
            }
            Wait::Subtasks { .. } => self.time_out_scope(id),
            Wait::Termination(pool) => self.give_up_awaiting(id, pool, waited),
            _ => {}
        }
    }

    /// A scope's timer and Reactor's have threads of their own. The task finds the exception later.
    fn time_out_without_carrier(&mut self, id: ThreadId) {
        let thread = &self.threads[id];
        let waited = self.now - thread.since;
        match thread.wait {
            Wait::Subtasks { .. } => {
                self.end_wait(id);
                self.time_out_scope(id);
            }
            _ if !thread.is_passenger() => {}
            Wait::Future { future, .. } => {
                self.end_wait(id);
                let running = self.running.replace(id);
                self.time_out_get(id, future, waited);
                self.running = running;
            }
            Wait::Resource { resource, .. } => {
                self.end_wait(id);
                let (exception, task) = (self.refuse_permit(id, resource), self.innermost(id).task);
                self.tasks[task].locals().pending = Some(exception);
            }
            _ => {}
        }
    }

    /// Ends a thread's wait from outside. It goes on once the running thread has to wait.
    #[inline]
    pub(super) fn rouse(&mut self, id: ThreadId, delay: Duration) {
        self.end_wait(id);
        if delay > Duration::ZERO {
            let ticket = self.expected.next_ticket(Rank::StepOver);
            let signal = self.expect_signal(id, ticket);
            return self.orders.push(Order::Wake(self.now + delay, signal));
        }
        let scheduler = self.threads[id].needs_carrier_of();
        if scheduler.is_none_or(|scheduler| self.seek_carrier(id, scheduler)) {
            self.signal_now(id);
        }
    }

    #[inline]
    pub(super) fn signal_now(&mut self, id: ThreadId) {
        self.forget_signal(id);
        let ticket = self.expected.next_ticket(Rank::Roused);
        let signal = self.expect_signal(id, ticket);
        self.orders.push(Order::Wake(self.now, signal));
    }

    pub(super) fn interrupt(&mut self, id: ThreadId) {
        let thread = &mut self.threads[id];
        thread.interrupted = true;
        if thread.wait.is_interruptible() {
            self.rouse(id, Duration::ZERO);
        }
    }

    /// Stops the thread until it is roused, or for `at_most`.
    #[inline(always)]
    pub(super) fn wait(&mut self, id: ThreadId, wait: Wait, at_most: Option<Duration>) {
        self.begin_wait(id, wait, at_most);
        if let Some(length) = at_most {
            let is_step = matches!(wait, Wait::Sleep | Wait::Await | Wait::Backoff);
            let ticket =
                self.expected.next_ticket(if is_step { Rank::StepOver } else { Rank::Timeout });
            let signal = self.expect_signal(id, ticket);
            self.orders.push(Order::Wake(self.now + length, signal));
        }
    }

    #[inline(always)]
    pub(super) fn wait_for_arrival(&mut self, id: ThreadId, load: LoadId, due: Instant) {
        self.begin_wait(id, Wait::Arrival, Some(due - self.now));
        // Arrivals that share an instant go in the order of the file.
        let signal = self.expect_signal(id, Ticket::new(Rank::Arrival, load.index() as u64));
        self.orders.push(Order::Wake(due, signal));
    }

    #[inline(always)]
    pub(super) fn compute(&mut self, id: ThreadId, wait: Wait, amount: Duration) {
        self.begin_wait(id, wait, Some(amount));
        let ticket = self.expected.next_ticket(Rank::StepOver);
        let signal = self.expect_signal(id, ticket);
        self.orders.push(Order::Compute(amount, signal));
    }

    #[inline(always)]
    fn begin_wait(&mut self, id: ThreadId, wait: Wait, length: Option<Duration>) {
        self.running.take_if(|running| *running == id);
        let thread = &mut self.threads[id];
        (thread.wait, thread.since) = (wait, self.now);
        thread.set_length(length);
        if thread.scheduler.is_some() { self.wait_on_carrier(id) } else { self.tell_activity(id) }
    }

    #[inline(always)]
    pub(super) fn tell_activity(&mut self, id: ThreadId) {
        if self.tells_details() {
            self.tell_what_began(id);
        }
    }

    fn tell_what_began(&mut self, id: ThreadId) {
        let thread = &self.threads[id];
        let task = thread.task().map(|task| &self.tasks[task]);
        let wasted = task.is_some_and(|task| task.is_abandoned());
        let about = match (task, thread.tag.pool) {
            (Some(task), _) => About::task(task),
            (None, Some(pool)) => About::pool(pool),
            (None, None) => return,
        };
        let (about, activity) = (about.on(thread), thread.activity());
        self.tell(about, What::Began { activity, wasted });
    }

    /// Takes the thread out of whatever line it stands in.
    #[inline(always)]
    pub(super) fn end_wait(&mut self, id: ThreadId) {
        let wait = self.threads[id].stop_waiting(self.now, &mut self.expected);
        if !matches!(wait, Wait::Nothing | Wait::Carrying(_)) {
            self.leave_line_of(id, wait);
        }
    }

    #[inline]
    fn leave_line_of(&mut self, id: ThreadId, wait: Wait) {
        let Thread { role, tag, .. } = self.threads[id];
        match (wait, tag.pool) {
            (Wait::Future { future, is_compensated, .. }, _) => {
                self.futures[future].waiters.retain(|other| *other != id);
                if let (Role::Worker(pool), true) = (role, is_compensated) {
                    self.pools[pool].compensated -= 1;
                }
            }
            (Wait::Resource { resource, .. }, _) => self.resources[resource].leave_line(id),
            (Wait::Termination(pool), _) => leave_line(&mut self.pools[pool].awaiting, id),
            (Wait::Work, Some(pool)) => leave_line(&mut self.pools[pool].idle, id),
            (Wait::Waking, Some(pool)) => self.pools[pool].waking -= 1,
            _ => {}
        }
    }

    #[inline(always)]
    fn expect_signal(&mut self, id: ThreadId, ticket: Ticket) -> Signal {
        self.expected.give(&mut self.threads[id], ticket);
        Signal { ticket, target: Target::Thread(id) }
    }

    #[inline(always)]
    pub(super) fn forget_signal(&mut self, id: ThreadId) {
        self.expected.forget(&mut self.threads[id]);
    }
}
