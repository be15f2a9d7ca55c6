//! A thread is plain data: a stack of tasks, and what it waits for.

use super::carrier::{SchedulerId, Ties};
use super::clients::ClientId;
use super::context::Context;
use super::signal::Ticket;
use super::stack::{Frame, Place, Stack};
use super::stream::StreamId;
use super::{Activity, ExitCause, Model, Signal, Table, Target, TaskId, ThreadTag, Wait, Watcher};
use crate::id::id;
use crate::limits::Limit;
use crate::scenario::{Kind, LoadId, PoolId};
use crate::time::{Duration, Instant};

id!(ThreadId, Table<Thread>);

const UNTIMED: Duration = Duration(u64::MAX);

/// There can be a million of these, so it is kept small.
#[derive(Clone, Debug)]
pub struct Thread {
    pub tag: ThreadTag,
    pub(super) role: Role,
    pub(super) stack: Stack,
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
    #[inline]
    pub fn is_passenger(&self) -> bool {
        matches!(self.role, Role::Passenger(_))
    }

    #[inline]
    pub(super) fn needs_carrier_of(&self) -> Option<SchedulerId> {
        self.scheduler.filter(|_| self.carrier.is_none())
    }

    #[inline]
    pub fn task(&self) -> Option<TaskId> {
        match self.stack.top {
            Some(Frame::Task(place)) => Some(place.task),
            Some(Frame::Stage(_)) => self.running_tasks().next().or(self.assigned),
            None => self.assigned,
        }
    }

    /// Innermost first.
    pub fn running_tasks(&self) -> impl Iterator<Item = TaskId> {
        self.places().map(|place| place.task)
    }

    #[inline]
    pub(super) fn places(&self) -> impl Iterator<Item = &Place> {
        self.stack.downwards().filter_map(|frame| match frame {
            Frame::Task(place) => Some(place),
            Frame::Stage(..) => None,
        })
    }

    /// Of a thread that is in a step.
    #[inline(always)]
    pub(super) fn place(&mut self) -> &mut Place {
        match &mut self.stack.top {
            Some(Frame::Task(place)) => place,
            _ => unreachable!("a step belongs to a task"),
        }
    }

    /// The signal that would end its wait.
    pub fn signal(&self, id: ThreadId) -> Option<Signal> {
        self.ticket.map(|ticket| Signal { ticket, target: Target::Thread(id) })
    }
}

impl<W: Watcher> Model<W> {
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
            stack: Stack::default(),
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
        self.threads.free(id.index()).context = None;
        self.counts.light_threads -= usize::from(self.is_light(role));
        self.jvm.user_threads -= usize::from(!self.is_daemon(tag, role));
        self.running.take_if(|running| *running == id);
        if let Some(carrier) = carrier {
            self.pass_on(carrier);
        }
    }

    /// Whether it is no more than one task's stack. Its executor keeps no list of those.
    #[inline]
    pub(super) fn is_light(&self, role: Role) -> bool {
        match role {
            Role::OneShot(pool) => self.pools[pool].settings.is_virtual(),
            _ => matches!(role, Role::Passenger(_)),
        }
    }

    #[inline]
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

    #[inline(always)]
    pub(super) fn run_thread(&mut self, id: ThreadId) {
        let thread = &mut self.threads[id];
        match &mut thread.stack.top {
            Some(Frame::Task(place)) => {
                place.latest = place.step;
                let Place { task, step, .. } = *place;
                self.run_step(id, task, step)
            }
            &mut Some(Frame::Stage(dependent)) => self.reach_stage(id, dependent),
            None if let Some(task) = thread.assigned.take() => self.begin_task(id, task),
            None => match thread.role {
                Role::Worker(pool) => {
                    self.look_for_work(id, pool, false);
                    self.accept_from_backlog(pool);
                }
                Role::OneShot(pool) => self.end_one_shot(id, pool, ExitCause::Done),
                Role::Passenger(pool) => self.end_passenger(id, pool),
                Role::Caller => self.remove_thread(id),
                Role::Timer => self.run_timer(id),
                Role::Feeder(load) => self.feed(id, load),
                Role::Client(client) => self.run_client(id, client),
                Role::Publisher(stream) => self.publish(id, stream),
                Role::Carrier(_) => unreachable!("a carrier is woken only to retire"),
            },
        }
    }

    /// Of a thread that is in a step.
    #[inline]
    pub(super) fn innermost(&self, id: ThreadId) -> Place {
        *self.threads[id].places().next().expect("a step belongs to a task")
    }

    #[inline(always)]
    pub(super) fn innermost_mut(&mut self, id: ThreadId) -> &mut Place {
        self.threads[id].place()
    }

    /// The wait that was the whole of this step is over.
    #[inline]
    pub(super) fn finish_step(&mut self, id: ThreadId) {
        self.innermost_mut(id).step += 1;
    }
}
