//! A thread is plain data: a stack of tasks, and what it waits for.

use slab::Slab;
use smallvec::SmallVec;

use super::carrier::{SchedulerId, Ties};
use super::clients::ClientId;
use super::context::Context;
use super::signal::Ticket;
use super::stage::Dependent;
use super::stream::StreamId;
use super::{Activity, ExitCause, Model, Signal, Target, TaskId, ThreadTag, Wait};
use crate::id::id;
use crate::limits::Limit;
use crate::scenario::{Kind, LoadId, PoolId};
use crate::time::{Duration, Instant};

id!(ThreadId, Slab<Thread>);

const UNTIMED: Duration = Duration(u64::MAX);

/// There can be a million of these, so it is kept small.
#[derive(Clone, Debug)]
pub struct Thread {
    pub tag: ThreadTag,
    pub(super) role: Role,
    /// The innermost is last. Calls, stages, caller-runs and helping put one task inside another.
    pub(super) stack: SmallVec<[Frame; 1]>,
    /// A task that it has been given, and has not begun.
    pub assigned: Option<TaskId>,
    pub wait: Wait,
    /// When the wait began.
    pub since: Instant,
    length: Duration,
    pub(super) ticket: Option<Ticket>,
    pub(super) interrupted: bool,
    /// Its executor will neither interrupt it nor wait for it.
    pub(super) is_disowned: bool,
    /// How many of its frames are tasks.
    pub(super) depth: u16,
    /// For a thread that needs a carrier in order to run.
    pub scheduler: Option<SchedulerId>,
    pub carrier: Option<ThreadId>,
    /// It stands in its scheduler's line.
    pub is_ready: bool,
    pub(super) ties: Ties,
    pub(super) context: Option<Box<Context>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Frame {
    Task(Place),
    /// A stage whose source this thread has completed.
    Stage(Dependent),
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
    /// Sends its next request.
    Client(ClientId),
    /// Emits the next item.
    Publisher(StreamId),
    /// Never runs itself: it lends its real thread to others.
    Carrier(SchedulerId),
    /// Is one task on an executor's carrier, whose name it goes by. Ends.
    Passenger(PoolId),
}

impl Thread {
    pub fn activity(&self) -> Activity {
        let is_virtual = !self.is_passenger();
        match self.wait.activity() {
            _ if self.is_ready => Activity::Ready,
            _ if !is_virtual && self.carrier.is_none() => Activity::Awaiting,
            Activity::Blocking | Activity::Joining if is_virtual && self.carrier.is_some() => {
                Activity::Pinned
            }
            activity => activity,
        }
    }

    /// How long its wait lasts by itself, or how much it has to compute.
    pub fn length(&self) -> Option<Duration> {
        (self.length != UNTIMED).then_some(self.length)
    }

    #[inline]
    pub(super) fn set_length(&mut self, length: Option<Duration>) {
        self.length = length.unwrap_or(UNTIMED);
    }

    /// Whether it is a real thread that runs others, and no task of its own.
    pub fn is_carrier(&self) -> bool {
        matches!(self.role, Role::Carrier(_))
    }

    /// Whether it is one task on an executor's carrier, and no thread to Java.
    pub fn is_passenger(&self) -> bool {
        matches!(self.role, Role::Passenger(_))
    }

    #[inline]
    pub(super) fn needs_carrier_of(&self) -> Option<SchedulerId> {
        self.scheduler.filter(|_| self.carrier.is_none())
    }

    pub fn task(&self) -> Option<TaskId> {
        self.running_tasks().next().or(self.assigned)
    }

    /// Innermost first.
    pub fn running_tasks(&self) -> impl Iterator<Item = TaskId> {
        self.places().map(|place| place.task)
    }

    pub(super) fn places(&self) -> impl Iterator<Item = &Place> {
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
        let most = self.plan.most_threads;
        if self.is_light(role) {
            self.counts.light_threads += 1;
        } else if self.threads.len() - self.counts.light_threads >= most + self.feeds.len() {
            self.stop_at(Limit::Threads, most);
        }
        self.jvm.user_threads += usize::from(!self.is_daemon(tag, role));
        if self.threads.len() == self.threads.capacity() {
            let room = self.room_to_make(self.threads.len());
            self.threads.reserve_exact(room);
        }
        ThreadId::new(self.threads.insert(Thread {
            tag,
            role,
            stack: SmallVec::new(),
            assigned: None,
            wait: Wait::Nothing,
            since: self.now,
            length: UNTIMED,
            ticket: None,
            interrupted: false,
            is_disowned: false,
            depth: 0,
            scheduler: None,
            carrier: None,
            is_ready: false,
            ties: Ties::default(),
            context: None,
        }))
    }

    pub(super) fn remove_thread(&mut self, id: ThreadId) {
        self.forget_signal(id);
        let Thread { tag, role, scheduler, carrier, is_ready, ref context, .. } = self.threads[id];
        if context.is_some() && !matches!(role, Role::Passenger(_)) {
            self.replace_thread_locals(id, Vec::new());
        }
        if let (Some(scheduler), true) = (scheduler, is_ready) {
            self.leave_ready_line(id, scheduler);
        }
        self.threads.remove(id.index());
        self.counts.light_threads -= usize::from(self.is_light(role));
        self.jvm.user_threads -= usize::from(!self.is_daemon(tag, role));
        self.running.take_if(|running| *running == id);
        if let Some(carrier) = carrier {
            self.pass_on(carrier);
        }
    }

    /// Whether it is no more than one task's stack. Its executor keeps no list of those.
    pub(super) fn is_light(&self, role: Role) -> bool {
        match role {
            Role::OneShot(pool) => self.pools[pool].settings.is_virtual(),
            _ => matches!(role, Role::Passenger(_)),
        }
    }

    fn is_daemon(&self, tag: ThreadTag, role: Role) -> bool {
        let Some(settings) = tag.pool.map(|pool| &self.pools[pool].settings) else {
            return matches!(role, Role::Timer | Role::Carrier(_) | Role::Publisher(_));
        };
        match role {
            Role::Worker(_) => settings.is_virtual() || settings.kind == Kind::ForkJoin,
            Role::Carrier(_) => settings.kind == Kind::BoundedElastic,
            _ => self.is_light(role),
        }
    }

    /// The threads that run an executor's tasks, in no order. It takes a search of all threads.
    pub fn threads_of(&self, pool: PoolId) -> impl Iterator<Item = ThreadId> {
        let threads = self.threads.iter();
        let own = threads.filter(move |(_, it)| it.tag.pool == Some(pool) && !it.is_carrier());
        own.map(|(index, _)| ThreadId::new(index))
    }

    #[inline]
    pub(super) fn run_thread(&mut self, id: ThreadId) {
        let thread = &mut self.threads[id];
        match (thread.stack.last(), thread.role) {
            (Some(&Frame::Task(place)), _) => self.run_step(id, place),
            (Some(&Frame::Stage(dependent)), _) => self.reach_stage(id, dependent),
            (None, _) if let Some(task) = thread.assigned.take() => self.begin_task(id, task),
            (None, Role::Worker(pool)) => {
                self.look_for_work(id, pool, false);
                self.accept_from_backlog(pool);
            }
            (None, Role::OneShot(pool)) => self.end_one_shot(id, pool, ExitCause::Done),
            (None, Role::Passenger(pool)) => self.end_passenger(id, pool),
            (None, Role::Caller) => self.remove_thread(id),
            (None, Role::Timer) => self.run_timer(id),
            (None, Role::Feeder(load)) => self.feed(id, load),
            (None, Role::Client(client)) => self.run_client(id, client),
            (None, Role::Publisher(stream)) => self.publish(id, stream),
            (None, Role::Carrier(_)) => unreachable!("a carrier is woken only to retire"),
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
}
