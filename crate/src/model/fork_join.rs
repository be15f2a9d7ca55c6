//! `ForkJoinPool`. It has no core, queue and max rule: it tries to keep `parallelism` workers
//! active, and knows that one is not only if it waits for a future that cooperates.
//!
//! Each worker has a deque of the tasks that it has forked. Here they share the pool's one queue,
//! marked with their owner. An owner takes its newest, and a thief takes the oldest of all.

use super::future::FutureClass;
use super::thread::Role;
use super::{
    About, FutureId, Model, Pool, RunState, StartCause, TaskId, ThreadId, ThreadTag, Verdict,
    Watcher, What,
};
use crate::exception::{Class, Exception, Message};
use crate::scenario::{Api, Kind, PoolId};
use crate::time::Duration;

impl Pool {
    #[inline(never)]
    fn forget_fork_of(&mut self, owner: ThreadTag) {
        if let Some(count) = self.forked.swap_remove(&owner).filter(|count| *count > 1) {
            self.forked.insert(owner, count - 1);
        }
    }

    fn fork_join_size(&self) -> u32 {
        self.size() - self.one_shots
    }

    /// From both ends at once, since forks are joined oldest first as often as newest first.
    fn place_of(&self, task: TaskId) -> Option<usize> {
        let inwards = (0..self.queue.len()).flat_map(|front| [front, self.queue.len() - 1 - front]);
        inwards.into_iter().find(|place| self.queue[*place] == task)
    }

    /// A worker that sleeps or does I/O counts as active, which is how the pool starves.
    fn active_workers(&self) -> u32 {
        self.fork_join_size() - self.idle.len() as u32 - self.compensated
    }

    /// Every worker waits for a future, and the spare has retired.
    fn needs_spare_again(&self) -> bool {
        self.active_workers() == 0 && self.fork_join_size() < self.settings.max
    }

    /// What a new task makes the pool do: wake a worker, start one, or neither.
    fn reaction(&self) -> Verdict {
        let parallelism = self.settings.core;
        if self.active_workers() >= parallelism {
            Verdict::Queued
        } else if !self.idle.is_empty() {
            Verdict::HandedOff
        } else if self.fork_join_size() < parallelism || self.needs_spare_again() {
            Verdict::CoreThread
        } else {
            Verdict::Queued
        }
    }
}

impl<W: Watcher> Model<W> {
    pub(super) fn is_worker_of(&self, thread: ThreadId, pool: PoolId) -> bool {
        self.threads[thread].role == Role::Worker(pool)
    }

    /// Before JDK 25, `CompletableFuture` does not use a common pool that has only one worker.
    fn is_bypassed(&self, pool: &Pool) -> bool {
        pool.settings.common && pool.settings.core == 1 && self.plan.jdk < 25
    }

    #[inline(never)]
    pub(super) fn decide_fork_join(
        &self,
        submitter: Option<ThreadId>,
        id: PoolId,
        api: Api,
    ) -> Verdict {
        let pool = &self.pools[id];
        if api == Api::SupplyAsync && self.is_bypassed(pool) {
            Verdict::OwnThread
        } else if submitter.is_some_and(|it| self.is_worker_of(it, id))
            && pool.state < RunState::Stop
        {
            Verdict::Forked
        } else if pool.state != RunState::Running {
            Verdict::ShutDown
        } else {
            pool.reaction()
        }
    }

    /// The thief that this may wake comes too late if the owner goes straight on to wait for it.
    pub(super) fn fork(&mut self, owner: ThreadId, id: PoolId, task: TaskId) {
        let owner = self.threads[owner].tag;
        self.tasks[task].locals().forked_by = Some(owner);
        let pool = &mut self.pools[id];
        *pool.forked.entry(owner).or_default() += 1;
        pool.push(task);
        match pool.reaction() {
            Verdict::HandedOff => self.wake_worker(id),
            Verdict::CoreThread if self.finds_room_for_thread(id) => {
                self.start_worker(id, None, StartCause::Thief)
            }
            _ => {}
        }
    }

    /// Where in the queue a worker's next task is.
    #[inline(never)]
    pub(super) fn next_for_worker(&self, thread: ThreadId, id: PoolId) -> usize {
        let owner = self.threads[thread].tag;
        self.forks_of(owner, id).next_back().unwrap_or(0)
    }

    /// The JDK queues every task, so a worker that is up beats one that is still starting to it.
    pub(super) fn overtake(&mut self, id: PoolId) -> Option<TaskId> {
        let pool = &self.pools[id];
        if pool.settings.kind != Kind::ForkJoin {
            return None;
        }
        let newest = *pool.workers.values().rev().find(|it| self.is_worker_of(**it, id))?;
        self.threads[newest].assigned.take()
    }

    /// Whether a worker that needs this future has found a task to run in place of waiting.
    pub(super) fn help_instead_of_waiting(
        &mut self,
        thread: ThreadId,
        awaited: FutureId,
    ) -> Result<bool, Exception> {
        let Role::Worker(id) = self.threads[thread].role else { return Ok(false) };
        let (pool, future, own) =
            (&self.pools[id], &self.futures[awaited], self.threads[thread].tag);
        // Before JDK 25, only in the default executor.
        let helps_on_join = self.plan.jdk >= 25 || pool.settings.common && !self.is_bypassed(pool);
        let task_at = |place: &usize| &self.tasks[pool.queue[*place]];
        let place = match (future.class, future.task) {
            // Only for as long as its own oldest are such tasks.
            (FutureClass::Completable, _) if helps_on_join => self
                .forks_of(own, id)
                .next()
                .filter(|place| matches!(task_at(place).submission, Some((_, Api::SupplyAsync)))),
            (FutureClass::ForkJoinTask { .. }, Some(task)) if future.pool == Some(id) => {
                match self.tasks[task].runner {
                    None => (self.tasks[task].forked_by() == Some(own))
                        .then(|| pool.place_of(task))
                        .flatten(),
                    // It was stolen, so what its thief has forked is likely to be part of it.
                    Some(thief) if thief != thread => {
                        self.forks_of(self.threads[thief].tag, id).next()
                    }
                    Some(_) => None,
                }
            }
            _ => None,
        };
        let Some(place) = place else { return Ok(false) };
        self.check_depth(thread)?;
        let task = self.take_queued(thread, id, place);
        self.begin_task(thread, task);
        Ok(true)
    }

    /// A worker is about to wait in a way that its pool can see. Returns whether it is such a
    /// worker. A spare is started only if it was the last active one, or the pool is not full.
    pub(super) fn compensate(&mut self, thread: ThreadId) -> Result<bool, Exception> {
        let Role::Worker(id) = self.threads[thread].role else { return Ok(false) };
        let pool = &self.pools[id];
        if pool.settings.kind != Kind::ForkJoin {
            return Ok(false);
        }
        let (active, size, parallelism) =
            (pool.active_workers(), pool.fork_join_size(), pool.settings.core);
        // JDK 17 fills the pool first, even if a worker is idle.
        let prefers_idle =
            if self.plan.jdk < 21 { size >= parallelism } else { active <= parallelism };
        if !pool.idle.is_empty() && prefers_idle {
            self.wake_worker(id);
        } else if active <= 1 || size < parallelism {
            if size >= pool.settings.max {
                return Err(Class::RejectedExecution.with(Message::NoSpareWorker));
            }
            if !self.finds_room_for_thread(id) {
                return Err(Class::OutOfMemory.with(Message::NoNativeThread));
            }
            self.start_worker(id, None, StartCause::Spare);
        }
        self.pools[id].compensated += 1;
        Ok(true)
    }

    /// A pool that has been shut down keeps its workers until none is active. Before JDK 25, one
    /// that waits for a future does not count as active here either, and is interrupted.
    pub(super) fn stop_if_quiescent(&mut self, id: PoolId) {
        let pool = &mut self.pools[id];
        if pool.active_workers() > 0 || !pool.queue.is_empty() {
            return;
        }
        if pool.compensated == 0 {
            pool.state = RunState::Stop;
            self.stir_idle_workers(id);
            self.terminate_if_done(id);
        } else if self.plan.jdk < 25 {
            self.shutdown_now(id, false);
        }
    }

    /// Takes the task at this place out of the queue, for this worker.
    #[inline(always)]
    pub(super) fn take_queued(&mut self, thread: ThreadId, id: PoolId, place: usize) -> TaskId {
        let pool = &mut self.pools[id];
        let taken = if place == 0 { pool.queue.pop_front() } else { pool.queue.remove(place) };
        let task_id = taken.expect("the place is in the queue");
        let task = &mut self.tasks[task_id];
        if let Some(owner) = task.locals.as_mut().and_then(|locals| locals.forked_by.take()) {
            pool.forget_fork_of(owner);
        }
        if self.tells_details() {
            let (task, queued) = (&self.tasks[task_id], self.pools[id].queued());
            let what = What::Dequeued { waited_ms: self.now - task.created_at, queued };
            self.tell(About::task(task).on(&self.threads[thread]), what);
        }
        task_id
    }

    fn wake_worker(&mut self, id: PoolId) {
        if let Some(idle) = self.pools[id].next_idle() {
            self.rouse(idle, Duration::ZERO);
        }
    }

    /// The places in the queue of a worker's own deque, oldest first.
    fn forks_of(&self, owner: ThreadTag, id: PoolId) -> impl DoubleEndedIterator<Item = usize> {
        let pool = &self.pools[id];
        let places = 0..if pool.forked.contains_key(&owner) { pool.queue.len() } else { 0 };
        places.filter(move |place| self.tasks[pool.queue[*place]].forked_by() == Some(owner))
    }
}
