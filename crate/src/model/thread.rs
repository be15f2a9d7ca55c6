//! A thread is plain data: a stack of tasks, and what it waits for.

use slab::Slab;

use super::signal::Ticket;
use super::{
    About, Activity, FutureId, Model, Order, Rank, Signal, Target, TaskId, ThreadTag, What,
};
use crate::id::id;
use crate::limits;
use crate::scenario::{LoadId, PoolId};
use crate::time::{Duration, Instant};

id!(ThreadId, Slab<Thread>);

#[derive(Clone, Debug)]
pub struct Thread {
    pub tag: ThreadTag,
    pub(super) role: Role,
    /// The innermost task is last. Caller-runs is what puts one task inside another.
    pub stack: Vec<Frame>,
    /// A task that it has been given, and has not begun.
    pub assigned: Option<TaskId>,
    pub wait: Wait,
    /// When the wait began, and when it will end by itself.
    pub since: Instant,
    pub deadline: Option<Instant>,
    pub(super) ticket: Option<Ticket>,
    pub(super) interrupted: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub task: TaskId,
    /// The step under way. A wait that is cut short runs its step again, to see what has changed.
    pub(super) step: u32,
}

/// What a thread does when its stack is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Looks for another task.
    Worker(PoolId),
    /// Ends.
    Caller,
    /// Makes the next arrival of a load entry.
    Feeder(LoadId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// Running, or about to.
    Nothing,
    Sleep,
    Processor {
        amount: Duration,
    },
    Future(FutureId),
    Termination(PoolId),
    /// An idle worker, in the queue's line of takers.
    Work,
    Arrival,
}

impl Thread {
    pub fn activity(&self) -> Activity {
        match self.wait {
            Wait::Nothing => Activity::Starting,
            Wait::Sleep => Activity::Blocking,
            Wait::Processor { .. } => Activity::Computing,
            Wait::Future(_) | Wait::Termination(_) => Activity::Joining,
            Wait::Work | Wait::Arrival => Activity::Idle,
        }
    }

    pub fn task(&self) -> Option<TaskId> {
        self.stack.last().map(|frame| frame.task).or(self.assigned)
    }

    /// The signal that would end its wait.
    pub fn signal(&self, id: ThreadId) -> Option<Signal> {
        self.ticket.map(|ticket| Signal { ticket, target: Target::Thread(id) })
    }

    pub(super) fn finish_step(&mut self) {
        self.stack.last_mut().expect("a step belongs to a task").step += 1;
    }
}

impl Model {
    pub(super) fn new_thread(&mut self, tag: ThreadTag, role: Role) -> ThreadId {
        if self.threads.len() >= limits::THREADS + self.feeds.len() {
            self.stop_at("threads", limits::THREADS);
        }
        ThreadId::new(self.threads.insert(Thread {
            tag,
            role,
            stack: Vec::new(),
            assigned: None,
            wait: Wait::Nothing,
            since: self.now,
            deadline: None,
            ticket: None,
            interrupted: false,
        }))
    }

    pub(super) fn remove_thread(&mut self, id: ThreadId) {
        self.forget_signal(id);
        self.threads.remove(id.index());
        self.running.take_if(|running| *running == id);
    }

    #[inline]
    pub(super) fn run_thread(&mut self, id: ThreadId) {
        let thread = &mut self.threads[id];
        if let Some(&frame) = thread.stack.last() {
            self.run_step(id, frame);
        } else if let Some(task) = thread.assigned.take() {
            self.begin_task(id, task);
        } else {
            match thread.role {
                Role::Worker(pool) => self.look_for_work(id, pool, false),
                Role::Caller => self.remove_thread(id),
                Role::Feeder(load) => self.feed(id, load),
            }
        }
    }

    /// The thread's own signal has come.
    #[inline]
    pub(super) fn resume(&mut self, id: ThreadId) {
        self.running = Some(id);
        let allowed = self.now - self.threads[id].since;
        match self.end_wait(id) {
            Wait::Nothing | Wait::Arrival => {}
            Wait::Sleep | Wait::Processor { .. } => self.threads[id].finish_step(),
            Wait::Future(future) => self.time_out_get(id, future, allowed),
            Wait::Termination(pool) => self.give_up_awaiting(id, pool, allowed),
            Wait::Work => self.end_keep_alive(id),
        }
    }

    /// Ends a thread's wait from outside. It goes on once the running thread has to wait.
    #[inline]
    pub(super) fn rouse(&mut self, id: ThreadId, delay: Duration) {
        self.end_wait(id);
        let rank = if delay == Duration::ZERO { Rank::Roused } else { Rank::StepOver };
        let ticket = self.expected.next_ticket(rank);
        let signal = self.expect_signal(id, ticket);
        self.orders.push(Order::Wake(self.now + delay, signal));
    }

    /// Ends a wait of any kind but computing, which never looks at the flag.
    pub(super) fn interrupt(&mut self, id: ThreadId) {
        let thread = &mut self.threads[id];
        thread.interrupted = true;
        if matches!(thread.wait, Wait::Sleep | Wait::Future(_) | Wait::Termination(_)) {
            self.rouse(id, Duration::ZERO);
        }
    }

    /// Stops the thread until it is roused, or for `at_most`.
    #[inline]
    pub(super) fn wait(&mut self, id: ThreadId, wait: Wait, at_most: Option<Duration>) {
        self.begin_wait(id, wait);
        if let Some(length) = at_most {
            let rank = if wait == Wait::Sleep { Rank::StepOver } else { Rank::Timeout };
            let ticket = self.expected.next_ticket(rank);
            self.wake_at(id, self.now + length, ticket);
        }
    }

    #[inline]
    pub(super) fn wait_for_arrival(&mut self, id: ThreadId, load: LoadId, due: Instant) {
        self.begin_wait(id, Wait::Arrival);
        // Arrivals that share an instant go in the order of the file.
        self.wake_at(id, due, Ticket::new(Rank::Arrival, load.index() as u64));
    }

    pub(super) fn compute(&mut self, id: ThreadId, amount: Duration) {
        self.begin_wait(id, Wait::Processor { amount });
        let ticket = self.expected.next_ticket(Rank::StepOver);
        let signal = self.expect_signal(id, ticket);
        self.orders.push(Order::Compute(amount, signal));
    }

    #[inline]
    fn begin_wait(&mut self, id: ThreadId, wait: Wait) {
        self.running.take_if(|running| *running == id);
        let thread = &mut self.threads[id];
        (thread.wait, thread.since) = (wait, self.now);
        let task = thread.task().map(|task| &self.tasks[task]);
        let wasted = task.is_some_and(|task| task.abandoned_at.is_some());
        let about = match (task, thread.role) {
            (Some(task), _) => About::task(task),
            (None, Role::Worker(pool)) => About::pool(pool),
            (None, _) => return,
        };
        let (about, activity) = (about.on(thread), thread.activity());
        self.tell(about, What::Began { activity, wasted });
    }

    /// Takes the thread out of whatever line it stands in, and returns what it waited for.
    #[inline]
    pub(super) fn end_wait(&mut self, id: ThreadId) -> Wait {
        self.forget_signal(id);
        let thread = &mut self.threads[id];
        let wait = std::mem::replace(&mut thread.wait, Wait::Nothing);
        (thread.since, thread.deadline) = (self.now, None);
        match (wait, thread.role) {
            (Wait::Future(future), _) => self.futures[future].waiters.retain(|other| *other != id),
            (Wait::Termination(pool), _) => self.pools[pool].awaiting.retain(|other| *other != id),
            (Wait::Work, Role::Worker(pool)) => self.pools[pool].leave_idle_line(id),
            _ => {}
        }
        wait
    }

    #[inline]
    fn wake_at(&mut self, id: ThreadId, at: Instant, ticket: Ticket) {
        self.threads[id].deadline = Some(at);
        let signal = self.expect_signal(id, ticket);
        self.orders.push(Order::Wake(at, signal));
    }

    #[inline]
    fn expect_signal(&mut self, id: ThreadId, ticket: Ticket) -> Signal {
        self.threads[id].ticket = Some(ticket);
        *self.signal_count(id) += 1;
        Signal { ticket, target: Target::Thread(id) }
    }

    #[inline]
    fn forget_signal(&mut self, id: ThreadId) {
        if self.threads[id].ticket.take().is_some() {
            *self.signal_count(id) -= 1;
        }
    }

    #[inline]
    fn signal_count(&mut self, id: ThreadId) -> &mut usize {
        match self.threads[id].wait {
            Wait::Work => &mut self.expected.keep_alives,
            _ => &mut self.expected.for_tasks,
        }
    }
}
