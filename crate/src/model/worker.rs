//! A pool thread's life: how it starts, finds its next task, and why it exits.

use super::thread::Role;
use super::{
    ExitCause, Model, Order, Pool, RunState, StartCause, TaskId, ThreadId, ThreadName, ThreadTag,
    Wait, Watcher, What,
};
use crate::scenario::{Kind, PoolId};
use crate::time::Duration;

impl Pool {
    /// Numbers are never reused.
    pub(super) fn next_tag(&self, id: PoolId, role: Role) -> ThreadTag {
        let name = match (self.settings.kind, role) {
            (Kind::ForkJoin, Role::OneShot(_)) => {
                ThreadName::Anonymous(self.anonymous_created + self.anonymous_skipped)
            }
            _ => ThreadName::Numbered(self.threads_created - self.anonymous_created),
        };
        ThreadTag { pool: Some(id), name }
    }

    /// Whether a worker that goes idle now waits only for the keep-alive.
    #[inline]
    fn waits_are_timed(&self) -> bool {
        self.settings.allow_core_timeout || self.size() > self.settings.core
    }

    /// Whether a pool that has been shut down has nothing left for a worker. A fork-join pool
    /// cannot tell by its queue, since a running task may still fork.
    #[inline]
    pub(super) fn is_drained(&self) -> bool {
        match self.state {
            RunState::Running => false,
            RunState::Shutdown => self.queue.is_empty() && self.settings.kind != Kind::ForkJoin,
            _ => true,
        }
    }

    /// Why a worker that looks for work must exit instead, if it must.
    #[inline(always)]
    fn exit_cause(&self, keep_alive_over: bool) -> Option<ExitCause> {
        if self.is_drained() {
            Some(ExitCause::Shutdown)
        } else if self.size() - self.one_shots > self.settings.max {
            Some(ExitCause::AboveMax)
        } else if !keep_alive_over || !self.waits_are_timed() {
            None
        } else if self.size() == 1 && !self.queue.is_empty() {
            // The last worker does not leave tasks behind.
            None
        } else if self.size() > self.settings.core {
            Some(ExitCause::KeepAlive)
        } else {
            Some(ExitCause::CoreTimeout)
        }
    }
}

impl<W: Watcher> Model<W> {
    #[inline(never)]
    pub(super) fn start_worker(&mut self, pool: PoolId, task: Option<TaskId>, cause: StartCause) {
        let id = self.start_thread(pool, Role::Worker(pool), cause);
        let cost = self.pools[pool].settings.start_cost;
        self.threads[id].assigned = task;
        if task.is_some()
            || cost > Duration::ZERO
            || matches!(cause, StartCause::Thief | StartCause::Spare)
        {
            self.rouse(id, cost);
        } else {
            // With no task of its own, it reaches the queue before the next submission.
            self.look_for_work(id, pool, false);
        }
    }

    pub(super) fn start_thread(
        &mut self,
        pool_id: PoolId,
        role: Role,
        cause: StartCause,
    ) -> ThreadId {
        let tag = self.pools[pool_id].next_tag(pool_id, role);
        let (id, is_light) = (self.new_thread(tag, role), self.is_light(role));
        let pool = &mut self.pools[pool_id];
        pool.threads_created += 1;
        pool.anonymous_created += u32::from(matches!(tag.name, ThreadName::Anonymous(_)));
        if is_light {
            pool.unlisted += 1
        } else {
            _ = pool.workers.insert(tag, id)
        }
        pool.largest_size = pool.largest_size.max(pool.size());
        let what = What::ThreadStarted { cause, threads: pool.size() };
        self.threads[id].scheduler = pool.scheduler;
        // A virtual thread borrows a real one.
        self.orders.extend(pool.scheduler.is_none().then_some(Order::Start(id)));
        self.tell_of_thread(id, what);
        self.inherit_thread_locals(id);
        self.note_memory();
        id
    }

    /// The JDK's `getTask`. The keep-alive begins anew each time.
    #[inline]
    pub(super) fn look_for_work(&mut self, id: ThreadId, pool_id: PoolId, keep_alive_over: bool) {
        let pool = &mut self.pools[pool_id];
        if let Some(cause) = pool.exit_cause(keep_alive_over) {
            return self.exit_worker(id, pool_id, cause);
        }
        if !pool.queue.is_empty() {
            let place = if pool.forked.is_empty() { 0 } else { self.next_for_worker(id, pool_id) };
            let task = self.take_queued(id, pool_id, place);
            return self.give(id, task);
        }
        self.go_idle(id, pool_id);
    }

    #[inline(never)]
    fn go_idle(&mut self, id: ThreadId, pool_id: PoolId) {
        if let Some(task) = self.overtake(pool_id) {
            return self.give(id, task);
        }
        let pool = &mut self.pools[pool_id];
        match pool.waits_are_timed().then_some(pool.settings.keep_alive) {
            Some(Duration::ZERO) => self.look_for_work(id, pool_id, true),
            keep_alive => {
                pool.idle.push_back(id);
                let is_shut_down = pool.state == RunState::Shutdown;
                self.wait(id, Wait::Work, keep_alive);
                if is_shut_down {
                    self.stop_if_quiescent(pool_id);
                }
            }
        }
    }

    pub(super) fn end_keep_alive(&mut self, id: ThreadId) {
        let thread = &self.threads[id];
        match thread.tag.pool {
            Some(pool) if thread.is_carrier() => {
                self.end_own_thread(id, pool, ExitCause::KeepAlive)
            }
            Some(pool) => self.look_for_work(id, pool, true),
            None => {}
        }
    }

    /// Makes idle workers look again, because the pool's settings or state have changed.
    pub(super) fn stir_idle_workers(&mut self, pool: PoolId) {
        if self.pools[pool].settings.kind.has_own_queues() {
            return self.end_own_threads_if_drained(pool);
        }
        for id in Vec::from(self.pools[pool].idle.clone()) {
            self.end_wait(id);
            self.look_for_work(id, pool, false);
        }
    }

    /// An exception has escaped from a task. The pool replaces the thread even above core.
    #[inline(never)]
    pub(super) fn uncaught(&mut self, id: ThreadId, pool_id: PoolId) {
        // A fork-join worker that was only helping goes back to its own task, and a loop goes on.
        if !self.threads[id].stack.is_empty() || self.threads[id].is_passenger() {
            return;
        } else if self.threads[id].role == Role::OneShot(pool_id) {
            return self.end_one_shot(id, pool_id, ExitCause::Uncaught);
        }
        self.exit_worker(id, pool_id, ExitCause::Uncaught);
        let pool = &self.pools[pool_id];
        if !pool.is_drained() && pool.size() < pool.settings.max {
            self.start_worker(pool_id, None, StartCause::Replacement);
        }
        self.accept_from_backlog(pool_id);
    }

    #[inline(always)]
    pub(super) fn give(&mut self, id: ThreadId, task: TaskId) {
        self.threads[id].assigned = Some(task);
        if self.running != Some(id) {
            self.rouse(id, Duration::ZERO);
        }
    }

    #[inline(never)]
    pub(super) fn exit_worker(&mut self, id: ThreadId, pool_id: PoolId, cause: ExitCause) {
        let is_light = self.is_light(self.threads[id].role);
        let pool = &mut self.pools[pool_id];
        if is_light {
            pool.unlisted -= 1
        } else {
            _ = pool.workers.remove(&self.threads[id].tag)
        }
        let (core, keep_alive_ms) = (pool.settings.core, pool.settings.keep_alive);
        let what = What::ThreadExited { cause, threads: pool.size(), core, keep_alive_ms };
        self.orders.extend(pool.scheduler.is_none().then_some(Order::End(id)));
        self.tell_of_thread(id, what);
        self.remove_thread(id);
        self.terminate_if_done(pool_id);
    }
}
