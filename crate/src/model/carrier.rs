//! Threads that run only while a real one carries them.
//!
//! A virtual thread and a task on an event loop are the same thing here: a stack of frames that
//! is *mounted* on a carrier to run, *parked* while it waits, and *ready* while it could go on but
//! has no carrier. They differ in two rules.
//!
//! | | Virtual thread | Task on an event loop |
//! | --- | --- | --- |
//! | Its carrier | Whichever is free | Always the same one |
//! | Gives it up | In every wait, unless pinned | Only in a non-blocking wait |
//!
//! A task of `boundedElastic()` is like one on a loop that never gives its thread up.
//! Nothing ever takes a carrier away, so there is no time slicing.

use std::collections::VecDeque;

use slab::Slab;

use super::pool::leave_line;
use super::thread::Role;
use super::{HoldCause, Model, Order, ThreadId, ThreadName, ThreadTag, Wait, Watcher, What};
use crate::id::id;
use crate::scenario::{Kind, PoolId, ResourceKind};

id!(SchedulerId, Slab<Scheduler>);

#[derive(Clone, Debug)]
pub struct Scheduler {
    /// First come, first served. It is empty whenever a carrier is free.
    pub ready: VecDeque<ThreadId>,
    /// Started as they are needed.
    pub carriers: Vec<ThreadId>,
    pub parallelism: u32,
    /// The tasks of an executor's own thread: running, ready or parked.
    pub passengers: u32,
    pub(super) free: Vec<ThreadId>,
    /// The executor whose own thread its one carrier is. The JVM's has none.
    pub(super) owner: Option<PoolId>,
}

impl Scheduler {
    pub(super) fn new(parallelism: u32, owner: Option<PoolId>) -> Self {
        let (ready, carriers, free) = Default::default();
        Self { ready, carriers, parallelism, passengers: 0, free, owner }
    }
}

/// How many blocks a thread is in that can tie it to its carrier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ties {
    pub monitors: u16,
    pub natives: u16,
    /// Locks and scoped values, which belong to a thread. A virtual thread takes them along.
    pub others: u16,
}

impl<W: Watcher> Model<W> {
    /// A JVM has one scheduler for all of its virtual threads.
    pub(super) fn scheduler_of_jvm(&mut self, carriers: u32) -> SchedulerId {
        let mut schedulers = self.schedulers.iter();
        let known = schedulers.find(|(_, it)| it.owner.is_none() && it.parallelism == carriers);
        let index = known.map(|(index, _)| index);
        SchedulerId::new(
            index.unwrap_or_else(|| self.schedulers.insert(Scheduler::new(carriers, None))),
        )
    }

    /// The thread could go on. Returns whether it has got a carrier; else it joins the line.
    pub(super) fn seek_carrier(&mut self, id: ThreadId, scheduler_id: SchedulerId) -> bool {
        if self.threads[id].is_ready {
            return false;
        }
        let scheduler = &mut self.schedulers[scheduler_id];
        let carrier = match scheduler.free.pop() {
            Some(free) => free,
            None if scheduler.carriers.len() < scheduler.parallelism as usize => {
                self.start_carrier(scheduler_id)
            }
            None => {
                self.line_up(id, scheduler_id);
                return false;
            }
        };
        self.mount(id, carrier);
        true
    }

    /// By threads that compute or are pinned, and so for longer than this instant.
    #[inline(never)]
    pub(super) fn holds_every_carrier(&self, id: SchedulerId) -> bool {
        let Scheduler { carriers, parallelism, .. } = &self.schedulers[id];
        let is_held = |carrier: &ThreadId| {
            matches!(self.threads[*carrier].wait,
                Wait::Carrying(thread) if self.threads[thread].wait != Wait::Nothing)
        };
        carriers.len() == *parallelism as usize && carriers.iter().all(is_held)
    }

    fn start_carrier(&mut self, scheduler: SchedulerId) -> ThreadId {
        self.counts.carriers += 1;
        let tag = ThreadTag { pool: None, name: ThreadName::Carrier(self.counts.carriers) };
        let carrier = self.new_thread(tag, Role::Carrier(scheduler));
        self.schedulers[scheduler].carriers.push(carrier);
        self.orders.push(Order::Start(carrier));
        self.note_memory();
        carrier
    }

    fn line_up(&mut self, id: ThreadId, scheduler_id: SchedulerId) {
        self.forget_signal(id);
        self.threads[id].is_ready = true;
        let scheduler = &mut self.schedulers[scheduler_id];
        let ahead = scheduler.ready.len() as u32;
        scheduler.ready.push_back(id);
        match scheduler.owner {
            Some(pool) => self.pools[pool].line_up(),
            None => {
                if let Some(pool) = self.threads[id].tag.pool {
                    self.pools[pool].without_carrier += 1;
                }
                self.tell_activity(id)
            }
        }
        // An own queue's new task has just been told of.
        if self.schedulers[scheduler_id].owner.is_none() || !self.threads[id].stack.is_empty() {
            self.tell_of_thread(id, What::NoCarrier { ahead });
        }
    }

    pub(super) fn leave_ready_line(&mut self, id: ThreadId, scheduler: SchedulerId) {
        self.threads[id].is_ready = false;
        let scheduler = &mut self.schedulers[scheduler];
        leave_line(&mut scheduler.ready, id);
        if let Some(pool) = scheduler.owner {
            self.pools[pool].lined_up -= 1;
        } else if let Some(pool) = self.threads[id].tag.pool {
            self.pools[pool].without_carrier -= 1;
        }
    }

    fn mount(&mut self, id: ThreadId, carrier: ThreadId) {
        self.end_wait(carrier);
        self.threads[carrier].wait = Wait::Carrying(id);
        self.threads[id].carrier = Some(carrier);
        let is_resumed = !self.threads[id].stack.is_empty();
        if is_resumed || self.threads[carrier].tag.pool.is_none() {
            let carrier = self.carrier_number(carrier);
            self.tell_of_thread(id, What::Mounted { carrier, is_resumed });
        }
    }

    /// The thread has begun a wait, in which it either holds its carrier or gives it up.
    #[inline(never)]
    pub(super) fn wait_on_carrier(&mut self, id: ThreadId) {
        let thread = &self.threads[id];
        let is_virtual = !thread.is_passenger();
        let (Some(carrier), Some(pool)) = (thread.carrier, thread.tag.pool) else {
            return self.tell_activity(id);
        };
        let is_elastic = self.pools[pool].settings.kind == Kind::BoundedElastic;
        if is_elastic || matches!(thread.wait, Wait::Processor | Wait::Counting) {
            return self.tell_activity(id);
        }
        let number = self.carrier_number(carrier);
        if let Some(cause) = self.hold_cause(id) {
            self.pools[pool].held_carrier += 1;
            self.tell_of_thread(id, What::HeldCarrier { carrier: number, cause });
            return self.tell_activity(id);
        }
        self.tell_of_thread(id, What::Unmounted { carrier: number });
        self.threads[id].carrier = None;
        if is_virtual {
            self.tell_activity(id);
        }
        self.pass_on(carrier);
    }

    /// Why the thread cannot leave its carrier in the wait that it is in, if it cannot.
    pub fn hold_cause(&self, id: ThreadId) -> Option<HoldCause> {
        let thread = &self.threads[id];
        if thread.is_passenger() {
            let moves_on = thread.wait.is_non_blocking() && thread.ties == Ties::default();
            return (!moves_on).then_some(HoldCause::Blocking);
        }
        let enters_monitor = matches!(thread.wait, Wait::Resource { resource, .. }
            if self.plan.resources[resource].kind == ResourceKind::Monitor);
        if thread.ties.natives > 0 {
            Some(HoldCause::Native)
        } else if self.plan.jdk < 24 && (thread.ties.monitors > 0 || enters_monitor) {
            Some(HoldCause::Monitor)
        } else {
            None
        }
    }

    /// Gives a carrier that has been left to whoever is next.
    pub(super) fn pass_on(&mut self, carrier: ThreadId) {
        let Role::Carrier(id) = self.threads[carrier].role else { return };
        let scheduler = &mut self.schedulers[id];
        if let Some(&next) = scheduler.ready.front() {
            self.leave_ready_line(next, id);
            self.mount(next, carrier);
            return self.signal_now(next);
        }
        scheduler.free.push(carrier);
        match scheduler.owner {
            Some(pool) => self.rest_own_thread(carrier, pool),
            None => {
                let thread = &mut self.threads[carrier];
                (thread.wait, thread.since) = (Wait::Work, self.now);
            }
        }
    }

    /// From 1, among the JVM's carriers or its executor's threads.
    pub fn carrier_number(&self, carrier: ThreadId) -> u32 {
        match self.threads[carrier].tag.name {
            ThreadName::Carrier(number) => number,
            ThreadName::Numbered(index) => index + 1,
            _ => 0,
        }
    }

    /// The real thread that does this one's work just now.
    #[inline]
    pub fn real_thread(&self, id: ThreadId) -> ThreadId {
        self.threads.get(id.index()).and_then(|thread| thread.carrier).unwrap_or(id)
    }
}
