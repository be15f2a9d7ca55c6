//! A pool thread's life: how it starts, finds its next task, and why it exits.

use super::thread::Role;
use super::{
    About, ExitCause, Model, Order, Pool, RunState, StartCause, TaskId, ThreadId, ThreadTag, Wait,
    What,
};
use crate::scenario::PoolId;
use crate::time::Duration;

impl Pool {
    /// Numbers are never reused.
    pub(super) fn next_tag(&self, id: PoolId) -> ThreadTag {
        ThreadTag { pool: Some(id), index: self.threads_created }
    }

    /// Whether a worker that goes idle now waits only for the keep-alive.
    #[inline]
    fn waits_are_timed(&self) -> bool {
        self.settings.allow_core_timeout || self.size() > self.settings.core
    }

    /// Whether a pool that has been shut down has nothing left for a worker.
    #[inline]
    pub(super) fn is_drained(&self) -> bool {
        self.state >= RunState::Stop || self.state == RunState::Shutdown && self.queue.is_empty()
    }

    /// Why a worker that looks for work must exit instead, if it must.
    #[inline]
    fn exit_cause(&self, keep_alive_over: bool) -> Option<ExitCause> {
        if self.is_drained() {
            Some(ExitCause::Shutdown)
        } else if self.size() > self.settings.max {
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

impl Model {
    /// A worker with no task of its own goes to the queue at once, before the next submission.
    pub(super) fn start_worker(
        &mut self,
        pool_id: PoolId,
        task: Option<TaskId>,
        cause: StartCause,
    ) {
        let tag = self.pools[pool_id].next_tag(pool_id);
        let id = self.new_thread(tag, Role::Worker(pool_id));
        let pool = &mut self.pools[pool_id];
        pool.threads_created += 1;
        pool.workers.insert(tag.index, id);
        pool.largest_size = pool.largest_size.max(pool.size());
        let what = What::ThreadStarted { cause, threads: pool.size() };
        self.tell(About::pool(pool_id).on(&self.threads[id]), what);
        self.orders.push(Order::Start(id));
        match task {
            Some(task) => self.give(id, task),
            None => self.look_for_work(id, pool_id, false),
        }
    }

    /// The JDK's `getTask`. The keep-alive begins anew each time.
    #[inline]
    pub(super) fn look_for_work(&mut self, id: ThreadId, pool_id: PoolId, keep_alive_over: bool) {
        let pool = &mut self.pools[pool_id];
        if let Some(cause) = pool.exit_cause(keep_alive_over) {
            return self.exit_worker(id, pool_id, cause);
        }
        if let Some(task) = pool.queue.pop_front() {
            let what = What::Dequeued {
                waited_ms: self.now - self.tasks[task].created_at,
                queued: pool.queued(),
            };
            self.tell(About::task(&self.tasks[task]).on(&self.threads[id]), what);
            return self.give(id, task);
        }
        match pool.waits_are_timed().then_some(pool.settings.keep_alive) {
            Some(Duration::ZERO) => self.look_for_work(id, pool_id, true),
            keep_alive => {
                pool.idle.push_back(id);
                self.wait(id, Wait::Work, keep_alive);
            }
        }
    }

    pub(super) fn end_keep_alive(&mut self, id: ThreadId) {
        if let Role::Worker(pool) = self.threads[id].role {
            self.look_for_work(id, pool, true);
        }
    }

    /// Makes idle workers look again, because the pool's settings or state have changed.
    pub(super) fn stir_idle_workers(&mut self, pool: PoolId) {
        for id in Vec::from(self.pools[pool].idle.clone()) {
            self.end_wait(id);
            self.look_for_work(id, pool, false);
        }
    }

    /// An exception has escaped from a task. The pool replaces the thread even above core.
    pub(super) fn kill_worker(&mut self, id: ThreadId, pool_id: PoolId) {
        self.exit_worker(id, pool_id, ExitCause::Uncaught);
        let pool = &self.pools[pool_id];
        if !pool.is_drained() && pool.size() < pool.settings.max {
            self.start_worker(pool_id, None, StartCause::Replacement);
        }
    }

    #[inline]
    pub(super) fn give(&mut self, id: ThreadId, task: TaskId) {
        self.threads[id].assigned = Some(task);
        if self.running != Some(id) {
            self.rouse(id, Duration::ZERO);
        }
    }

    fn exit_worker(&mut self, id: ThreadId, pool_id: PoolId, cause: ExitCause) {
        let about = About::pool(pool_id).on(&self.threads[id]);
        let pool = &mut self.pools[pool_id];
        pool.workers.remove(&self.threads[id].tag.index);
        let (core, keep_alive_ms) = (pool.settings.core, pool.settings.keep_alive);
        let what = What::ThreadExited { cause, threads: pool.size(), core, keep_alive_ms };
        self.tell(about, what);
        self.remove_thread(id);
        self.orders.push(Order::End(id));
        self.terminate_if_done(pool_id);
    }
}
