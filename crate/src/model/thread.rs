//! A thread is plain data: a stack of tasks, and what it waits for.

use slab::Slab;

use super::pool::leave_line;
use super::signal::Ticket;
use super::stage::Dependent;
use super::{
    About, Activity, ExitCause, FutureId, Model, Order, Rank, Signal, Target, TaskId, ThreadTag,
    What,
};
use crate::exception::Exception;
use crate::id::id;
use crate::limits;
use crate::scenario::{Kind, LoadId, PoolId, Value};
use crate::time::{Duration, Instant};

id!(ThreadId, Slab<Thread>);

#[derive(Clone, Debug)]
pub struct Thread {
    pub tag: ThreadTag,
    pub(super) role: Role,
    /// The innermost is last. Calls, stages, caller-runs and helping put one task inside another.
    pub(super) stack: Vec<Frame>,
    /// A task that it has been given, and has not begun.
    pub assigned: Option<TaskId>,
    pub wait: Wait,
    /// When the wait began, and when it will end by itself.
    pub since: Instant,
    pub deadline: Option<Instant>,
    pub(super) ticket: Option<Ticket>,
    pub(super) interrupted: bool,
    /// How many of its frames are tasks.
    pub(super) depth: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Frame {
    Task(Place),
    /// A stage whose source this thread has completed, with that source's result.
    Stage(Dependent, Result<Value, Exception>),
}

/// How far a running task has got.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub task: TaskId,
    /// The step under way. A wait that is cut short runs its step again, to see what has changed.
    pub step: u32,
    /// In a step that goes through a list.
    pub item: u32,
    /// The step last begun, which is where an exception from a task inside this one is thrown.
    pub latest: u32,
}

impl Place {
    pub fn start_of(task: TaskId) -> Self {
        Self { task, step: 0, item: 0, latest: 0 }
    }

    pub fn go_to(&mut self, step: u32) {
        (self.step, self.item) = (step, 0);
    }
}

/// What a thread does when its stack is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Looks for another task.
    Worker(PoolId),
    /// Ends, and leaves its executor.
    OneShot(PoolId),
    /// Ends.
    Caller,
    /// Takes the next timeout that is due.
    Timer,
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
    Future {
        future: FutureId,
        is_interruptible: bool,
        /// Its fork-join pool does not count it as active meanwhile.
        is_compensated: bool,
    },
    Termination(PoolId),
    /// A closing Spring context, for its pools to have nothing running.
    Stopped,
    /// A submitter, at the executor's concurrency limit.
    Permit(PoolId),
    /// An idle worker, in the queue's line of takers.
    Work,
    /// An idle worker, during its wake-up delay.
    Waking,
    Arrival,
}

impl Thread {
    pub fn activity(&self) -> Activity {
        match self.wait {
            Wait::Nothing => Activity::Starting,
            Wait::Sleep => Activity::Blocking,
            Wait::Processor { .. } => Activity::Computing,
            Wait::Future { .. } | Wait::Termination(_) | Wait::Stopped | Wait::Permit(_) => {
                Activity::Joining
            }
            Wait::Work | Wait::Waking | Wait::Arrival => Activity::Idle,
        }
    }

    pub fn task(&self) -> Option<TaskId> {
        self.running_tasks().next().or(self.assigned)
    }

    /// Innermost first.
    pub fn running_tasks(&self) -> impl Iterator<Item = TaskId> {
        self.places().map(|place| place.task)
    }

    fn places(&self) -> impl Iterator<Item = &Place> {
        self.stack.iter().rev().filter_map(|frame| match frame {
            Frame::Task(place) => Some(place),
            Frame::Stage(..) => None,
        })
    }

    /// The signal that would end its wait.
    pub fn signal(&self, id: ThreadId) -> Option<Signal> {
        self.ticket.map(|ticket| Signal { ticket, target: Target::Thread(id) })
    }
}

impl Model {
    pub(super) fn new_thread(&mut self, tag: ThreadTag, role: Role) -> ThreadId {
        let most = limits::THREADS.min(self.plan.most_alive);
        if self.threads.len() >= most + self.feeds.len() {
            self.stop_at("threads", most);
        }
        self.jvm.user_threads += usize::from(!self.is_daemon(role));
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
            depth: 0,
        }))
    }

    pub(super) fn remove_thread(&mut self, id: ThreadId) {
        self.forget_signal(id);
        let role = self.threads.remove(id.index()).role;
        self.jvm.user_threads -= usize::from(!self.is_daemon(role));
        self.running.take_if(|running| *running == id);
    }

    fn is_daemon(&self, role: Role) -> bool {
        match role {
            Role::Worker(pool) => self.pools[pool].settings.kind == Kind::ForkJoin,
            _ => role == Role::Timer,
        }
    }

    #[inline]
    pub(super) fn run_thread(&mut self, id: ThreadId) {
        let thread = &mut self.threads[id];
        match (thread.stack.last(), thread.role) {
            (Some(&Frame::Task(place)), _) => self.run_step(id, place),
            (Some(&Frame::Stage(dependent, outcome)), _) => {
                self.reach_stage(id, dependent, outcome)
            }
            (None, _) if let Some(task) = thread.assigned.take() => self.begin_task(id, task),
            (None, Role::Worker(pool)) => self.look_for_work(id, pool, false),
            (None, Role::OneShot(pool)) => self.end_one_shot(id, pool, ExitCause::Done),
            (None, Role::Caller) => self.remove_thread(id),
            (None, Role::Timer) => self.run_timer(id),
            (None, Role::Feeder(load)) => self.feed(id, load),
        }
    }

    /// Of a thread that is in a step.
    #[inline]
    pub(super) fn innermost(&self, id: ThreadId) -> Place {
        *self.threads[id].places().next().expect("a step belongs to a task")
    }

    #[inline]
    pub(super) fn innermost_mut(&mut self, id: ThreadId) -> &mut Place {
        match self.threads[id].stack.last_mut() {
            Some(Frame::Task(place)) => place,
            _ => unreachable!("a step belongs to a task"),
        }
    }

    /// The wait that was the whole of this step is over.
    #[inline]
    pub(super) fn finish_step(&mut self, id: ThreadId) {
        self.innermost_mut(id).step += 1;
    }

    /// The thread's own signal has come.
    #[inline]
    pub(super) fn resume(&mut self, id: ThreadId) {
        self.running = Some(id);
        let allowed = self.now - self.threads[id].since;
        match self.end_wait(id) {
            Wait::Nothing | Wait::Waking | Wait::Arrival | Wait::Permit(_) => {}
            Wait::Sleep | Wait::Processor { .. } | Wait::Stopped => self.finish_step(id),
            Wait::Future { future, .. } => self.time_out_get(id, future, allowed),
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

    /// Computing never looks at the flag, and `join` only keeps it.
    pub(super) fn interrupt(&mut self, id: ThreadId) {
        let thread = &mut self.threads[id];
        thread.interrupted = true;
        if matches!(
            thread.wait,
            Wait::Sleep | Wait::Future { is_interruptible: true, .. } | Wait::Termination(_)
        ) {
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
            (Wait::Future { future, is_compensated, .. }, role) => {
                self.futures[future].waiters.retain(|other| *other != id);
                if let (Role::Worker(pool), true) = (role, is_compensated) {
                    self.pools[pool].compensated -= 1;
                }
            }
            (Wait::Termination(pool), _) => leave_line(&mut self.pools[pool].awaiting, id),
            (Wait::Work, Role::Worker(pool)) => leave_line(&mut self.pools[pool].idle, id),
            (Wait::Waking, Role::Worker(pool)) => self.pools[pool].waking -= 1,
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
