//! `execute(task)`: core, then the queue, then max, then reject.

use super::thread::Role;
use super::{
    About, Decision, DropCause, Model, Pool, RunState, StartCause, TaskId, ThreadId, ThreadTag,
    Verdict, Wait, Watcher, What,
};
use crate::exception::Exception;
use crate::scenario::{Kind, PoolId, Preset, Rejection};
use crate::time::Duration;

impl Pool {
    /// The first step that succeeds ends the call. `execute` never waits for room.
    #[inline]
    fn decide(&self, wakes_at_once: bool) -> Verdict {
        if self.state != RunState::Running {
            Verdict::ShutDown
        } else if self.size() < self.settings.core {
            Verdict::CoreThread
        } else if self.can_hand_off(wakes_at_once) {
            Verdict::HandedOff
        } else if self.queued() < self.settings.queue {
            Verdict::Queued
        } else if self.size() < self.settings.max {
            Verdict::ExtraThread
        } else {
            Verdict::Rejected
        }
    }

    /// In the JDK, a task for an idle worker holds a queue slot until that worker wakes. With no
    /// wake-up delay that takes no time, and a `SynchronousQueue` has no slots to hold.
    #[inline]
    fn can_hand_off(&self, wakes_at_once: bool) -> bool {
        !self.idle.is_empty() && (wakes_at_once || self.settings.queue == 0)
    }
}

impl<W: Watcher> Model<W> {
    /// An error is what the call throws at the `submitter`.
    #[inline]
    pub(super) fn execute(
        &mut self,
        submitter: ThreadId,
        pool: PoolId,
        task: TaskId,
    ) -> Result<(), Exception> {
        if let Some(decorator) = self.pools[pool].settings.decorator {
            self.decorate(submitter, task, decorator);
        }
        let result = self.admit(submitter, pool, task, false);
        if let Err(exception) = result {
            self.refuse_task(task, exception);
        }
        self.note_memory();
        result
    }

    #[inline(always)]
    fn admit(
        &mut self,
        submitter: ThreadId,
        id: PoolId,
        task: TaskId,
        retry: bool,
    ) -> Result<(), Exception> {
        let verdict = self.decide(Some(submitter), id, task, retry);
        if verdict != Verdict::Forked && self.place(id, task, verdict) {
            return Ok(());
        }
        self.admit_otherwise(submitter, id, task, verdict, retry)
    }

    #[inline(never)]
    fn admit_otherwise(
        &mut self,
        submitter: ThreadId,
        id: PoolId,
        task: TaskId,
        verdict: Verdict,
        retry: bool,
    ) -> Result<(), Exception> {
        match verdict {
            Verdict::Forked => self.fork(submitter, id, task),
            Verdict::Throttled => self.throttle(submitter, id, task),
            Verdict::Backlogged => {
                let pool = &mut self.pools[id];
                pool.backlog.push_back(task);
                pool.largest_backlog = pool.largest_backlog.max(pool.backlog.len() as u32);
            }
            _ => return self.reject(submitter, id, task, self.decision(id, task, verdict, retry)),
        }
        Ok(())
    }

    /// Gives the task a thread or a place in the queue. Returns false if the verdict is neither.
    #[inline(always)]
    pub(super) fn place(&mut self, id: PoolId, task: TaskId, verdict: Verdict) -> bool {
        if !verdict.admits() {
            return false;
        }
        let pool = &mut self.pools[id];
        pool.connections += 1;
        self.tasks[task].is_admitted = true;
        match verdict {
            _ if pool.settings.kind.has_own_queues() => self.board(id, task),
            // A scheduled pool queues every task, so an idle thread beats the new one to it.
            Verdict::CoreThread
                if pool.settings.preset == Some(Preset::Scheduled)
                    && let Some(idle) = pool.next_idle() =>
            {
                self.hand_off(id, idle, task);
                self.start_worker(id, None, StartCause::Prestart);
            }
            Verdict::CoreThread | Verdict::ExtraThread => {
                self.start_worker(id, Some(task), StartCause::Task)
            }
            Verdict::HandedOff if let Some(idle) = pool.next_idle() => {
                self.hand_off(id, idle, task)
            }
            Verdict::OwnThread => self.start_one_shot(id, task),
            _ => self.enqueue(id, task),
        }
        true
    }

    /// Whether an idle worker would. A virtual one cannot while every carrier is held.
    #[inline(always)]
    fn wakes_at_once(&self, pool: &Pool) -> bool {
        pool.settings.wake_delay == Duration::ZERO
            && pool.scheduler.is_none_or(|it| pool.idle.is_empty() || !self.holds_every_carrier(it))
    }

    #[inline]
    fn hand_off(&mut self, pool: PoolId, idle: ThreadId, task: TaskId) {
        self.threads[idle].assigned = Some(task);
        self.rouse(idle, self.pools[pool].settings.wake_delay);
    }

    #[inline(always)]
    fn enqueue(&mut self, id: PoolId, task: TaskId) {
        let wakes_at_once = self.wakes_at_once(&self.pools[id]);
        let pool = &mut self.pools[id];
        pool.push(task);
        let delay = pool.settings.wake_delay;
        if !wakes_at_once && let Some(idle) = pool.next_idle() {
            pool.waking += 1;
            self.rouse(idle, delay);
            self.threads[idle].wait = Wait::Waking;
        } else if pool.size() == 0 {
            self.start_worker(id, None, StartCause::EmptyPool);
        }
    }

    /// The rejection handler, which runs on the submitting thread.
    fn reject(
        &mut self,
        submitter: ThreadId,
        id: PoolId,
        task: TaskId,
        decision: Decision,
    ) -> Result<(), Exception> {
        let pool = &mut self.pools[id];
        if let Some(exception) = decision.exception(&pool.settings) {
            return Err(exception);
        }
        match (decision.verdict, decision.policy) {
            (Verdict::Rejected, Rejection::CallerRuns) => {
                self.check_depth(submitter)?;
                self.tasks[task].by_caller = true;
                self.begin_task(submitter, task);
            }
            (Verdict::Rejected, Rejection::DiscardOldest) => {
                let oldest = pool
                    .queue
                    .pop_front()
                    .expect("a queue that is full and has slots holds a task");
                self.drop_task(oldest, DropCause::Evicted);
                return self.admit(submitter, id, task, true);
            }
            // After a shutdown, even those two discard the task.
            _ => self.drop_task(task, DropCause::Discarded),
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn decide(
        &mut self,
        submitter: Option<ThreadId>,
        id: PoolId,
        task: TaskId,
        retry: bool,
    ) -> Verdict {
        let pool = &self.pools[id];
        let verdict = match pool.settings.kind {
            Kind::Pool => pool.decide(self.wakes_at_once(pool)),
            // A task from the backlog has no submitter, and has been let in.
            _ if let Some(verdict) = submitter.and(pool.decide_connection()) => verdict,
            Kind::Tomcat => pool.decide_tomcat(),
            Kind::ForkJoin => self.decide_fork_join(submitter, id, self.tasks[task].api()),
            Kind::ThreadPerTask | Kind::Virtual => pool.decide_per_task(),
            Kind::EventLoop | Kind::BoundedElastic => self.decide_own_queue(id),
        };
        let verdict =
            if self.plan.memory.is_some() { self.within_memory(id, verdict) } else { verdict };
        let thread = if self.tells_details() { self.taker(submitter, id, verdict) } else { None };
        let what = What::Decided(self.decision(id, task, verdict, retry));
        self.tell(About { thread, ..About::task(&self.tasks[task]) }, what);
        verdict
    }

    /// The thread that is to get the task, or else the submitter.
    fn taker(
        &self,
        submitter: Option<ThreadId>,
        id: PoolId,
        verdict: Verdict,
    ) -> Option<ThreadTag> {
        let pool = &self.pools[id];
        let tag = |thread: ThreadId| self.threads[thread].tag;
        match verdict {
            Verdict::HandedOff | Verdict::Queued if pool.settings.kind.has_own_queues() => {
                self.next_own_thread(id).map(tag)
            }
            Verdict::HandedOff => pool.next_idle().map(tag),
            Verdict::CoreThread | Verdict::ExtraThread => Some(pool.next_tag(id, Role::Worker(id))),
            Verdict::OwnThread => Some(pool.next_tag(id, Role::OneShot(id))),
            _ => submitter.map(tag),
        }
    }

    #[inline(always)]
    fn decision(&self, id: PoolId, task: TaskId, verdict: Verdict, retry: bool) -> Decision {
        let pool = &self.pools[id];
        Decision {
            verdict,
            retry,
            api: self.tasks[task].api(),
            kind: pool.settings.kind,
            policy: pool.settings.rejection,
            state: pool.state,
            threads: pool.size(),
            idle: pool.size() - pool.active(),
            queued: pool.queued(),
            completed: pool.completed,
            core: pool.settings.core,
            max: pool.settings.max,
            capacity: pool.settings.queue,
        }
    }
}
