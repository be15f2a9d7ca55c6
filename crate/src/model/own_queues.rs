//! Executors whose threads each have a queue of their own: event loops, and Reactor's
//! `boundedElastic()`. A task is given to one thread for good, as its *passenger*, and waits for
//! that thread even while others are idle. `carrier.rs` has the waiting.

use super::carrier::{Scheduler, SchedulerId};
use super::pool::leave_line;
use super::thread::Role;
use super::{ExitCause, Model, RunState, StartCause, TaskId, ThreadId, Verdict, Wait, Watcher};
use crate::scenario::{Kind, PoolId};
use crate::time::Duration;

impl<W: Watcher> Model<W> {
    /// The thread that gets the next task, unless that is a new one.
    pub(super) fn next_own_thread(&self, id: PoolId) -> Option<ThreadId> {
        let pool = &self.pools[id];
        if pool.settings.kind == Kind::EventLoop {
            return pool.loops.get(pool.next_loop).copied();
        }
        let least_loaded = || pool.busy.iter().copied().min_by_key(|it| self.lined_up_for(*it));
        pool.idle
            .back()
            .copied()
            .or_else(|| (pool.size() >= pool.settings.max).then(least_loaded)?)
    }

    pub(super) fn is_on_loop(&self, thread: ThreadId) -> bool {
        let pool = self.threads[thread].tag.pool;
        pool.is_some_and(|it| self.pools[it].settings.kind == Kind::EventLoop)
    }

    fn lined_up_for(&self, thread: ThreadId) -> usize {
        self.scheduler_of(thread).map_or(0, |id| self.schedulers[id].ready.len())
    }

    /// The line that this carrier serves.
    pub fn scheduler_of(&self, thread: ThreadId) -> Option<SchedulerId> {
        match self.threads[thread].role {
            Role::Carrier(scheduler) => Some(scheduler),
            _ => None,
        }
    }

    #[inline(never)]
    pub(super) fn decide_own_queue(&self, id: PoolId) -> Verdict {
        let pool = &self.pools[id];
        match self.next_own_thread(id) {
            _ if pool.state != RunState::Running => Verdict::ShutDown,
            None if pool.settings.kind == Kind::EventLoop => Verdict::CoreThread,
            None => Verdict::ExtraThread,
            Some(thread) if self.threads[thread].wait == Wait::Work => Verdict::HandedOff,
            Some(thread) if self.lined_up_for(thread) < pool.settings.queue as usize => {
                Verdict::Queued
            }
            Some(_) => Verdict::Rejected,
        }
    }

    #[inline(never)]
    pub(super) fn board(&mut self, id: PoolId, task: TaskId) {
        let carrier = self.next_own_thread(id).unwrap_or_else(|| self.start_own_thread(id));
        let was_free = !matches!(self.threads[carrier].wait, Wait::Carrying(_));
        let pool = &mut self.pools[id];
        pool.busy
            .extend((was_free && pool.settings.kind == Kind::BoundedElastic).then_some(carrier));
        pool.next_loop = (pool.next_loop + 1) % pool.settings.max as usize;
        pool.passengers += 1;
        let passenger = self.new_thread(self.threads[carrier].tag, Role::Passenger(id));
        self.threads[passenger].scheduler = self.scheduler_of(carrier);
        if let Some(scheduler) = self.scheduler_of(carrier) {
            self.schedulers[scheduler].passengers += 1;
        }
        self.threads[passenger].assigned = Some(task);
        self.rouse(passenger, Duration::ZERO);
    }

    fn start_own_thread(&mut self, id: PoolId) -> ThreadId {
        let scheduler = SchedulerId::new(self.schedulers.insert(Scheduler::new(1, Some(id))));
        let thread = self.start_thread(id, Role::Carrier(scheduler), StartCause::Task);
        let scheduler = &mut self.schedulers[scheduler];
        scheduler.carriers.push(thread);
        scheduler.free.push(thread);
        let pool = &mut self.pools[id];
        pool.loops.extend((pool.settings.kind == Kind::EventLoop).then_some(thread));
        thread
    }

    #[inline(never)]
    pub(super) fn end_passenger(&mut self, thread: ThreadId, id: PoolId) {
        if let Some(scheduler) = self.threads[thread].scheduler {
            self.schedulers[scheduler].passengers -= 1;
        }
        self.remove_thread(thread);
        self.pools[id].passengers -= 1;
        self.end_own_threads_if_drained(id);
    }

    /// A loop never retires.
    pub(super) fn rest_own_thread(&mut self, thread: ThreadId, id: PoolId) {
        let pool = &mut self.pools[id];
        pool.idle.push_back(thread);
        leave_line(&mut pool.busy, thread);
        let retires = pool.settings.kind == Kind::BoundedElastic;
        let keep_alive = retires.then_some(pool.settings.keep_alive);
        self.wait(thread, Wait::Work, keep_alive);
    }

    pub(super) fn end_own_thread(&mut self, thread: ThreadId, id: PoolId, cause: ExitCause) {
        self.end_wait(thread);
        if let Some(scheduler) = self.scheduler_of(thread) {
            self.schedulers.remove(scheduler.index());
        }
        self.exit_worker(thread, id, cause);
    }

    /// A task that is parked still needs its thread.
    pub(super) fn end_own_threads_if_drained(&mut self, id: PoolId) {
        let pool = &mut self.pools[id];
        if pool.state != RunState::Running && pool.passengers == 0 {
            pool.loops.clear();
            for thread in pool.workers.clone().into_values() {
                self.end_own_thread(thread, id, ExitCause::Shutdown);
            }
        }
    }
}
