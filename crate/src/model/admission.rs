//! `execute(task)`: core, then the queue, then max, then reject.

use super::thread::Role;
use super::{
    About, Decision, DropCause, Model, Pool, RunState, StartCause, TaskId, ThreadId, Verdict, Wait,
    What,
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

impl Model {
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
            self.tell(About::task(&self.tasks[task]), What::Refused { exception });
            self.retire_task(task, false);
        }
        self.note_memory();
        result
    }

    #[inline]
    fn admit(
        &mut self,
        submitter: ThreadId,
        id: PoolId,
        task: TaskId,
        retry: bool,
    ) -> Result<(), Exception> {
        let decision = self.decide(Some(submitter), id, task, retry);
        match decision.verdict {
            Verdict::Forked => self.fork(submitter, id, task),
            Verdict::Throttled => self.throttle(submitter, id, task),
            Verdict::Backlogged => {
                let pool = &mut self.pools[id];
                pool.backlog.push_back(task);
                pool.largest_backlog = pool.largest_backlog.max(pool.backlog.len() as u32);
            }
            verdict if self.place(id, task, verdict) => {}
            _ => return self.reject(submitter, id, task, decision),
        }
        Ok(())
    }

    /// Gives the task a thread or a place in the queue. Returns false if the verdict is neither.
    #[inline]
    pub(super) fn place(&mut self, id: PoolId, task: TaskId, verdict: Verdict) -> bool {
        if !verdict.admits() {
            return false;
        }
        let pool = &mut self.pools[id];
        pool.connections += 1;
        self.tasks[task].is_admitted = true;
        match (verdict, pool.next_idle()) {
            _ if pool.settings.kind.has_own_queues() => self.board(id, task),
            // A scheduled pool queues every task, so an idle thread beats the new one to it.
            (Verdict::CoreThread, Some(idle))
                if pool.settings.preset == Some(Preset::Scheduled) =>
            {
                self.hand_off(id, idle, task);
                self.start_worker(id, None, StartCause::Prestart);
            }
            (Verdict::CoreThread | Verdict::ExtraThread, _) => {
                self.start_worker(id, Some(task), StartCause::Task)
            }
            (Verdict::HandedOff, Some(idle)) => self.hand_off(id, idle, task),
            (Verdict::OwnThread, _) => self.start_one_shot(id, task),
            _ => self.enqueue(id, task),
        }
        true
    }

    /// Whether an idle worker would. A virtual one cannot while every carrier is held.
    #[inline]
    fn wakes_at_once(&self, id: PoolId) -> bool {
        let pool = &self.pools[id];
        pool.settings.wake_delay == Duration::ZERO
            && pool.scheduler.is_none_or(|it| pool.idle.is_empty() || !self.holds_every_carrier(it))
    }

    #[inline]
    fn hand_off(&mut self, pool: PoolId, idle: ThreadId, task: TaskId) {
        self.threads[idle].assigned = Some(task);
        self.rouse(idle, self.pools[pool].settings.wake_delay);
    }

    #[inline]
    fn enqueue(&mut self, id: PoolId, task: TaskId) {
        let wakes_at_once = self.wakes_at_once(id);
        let pool = &mut self.pools[id];
        pool.push(task);
        let delay = pool.settings.wake_delay;
        match pool.next_idle() {
            Some(idle) if !wakes_at_once => {
                pool.waking += 1;
                self.rouse(idle, delay);
                self.threads[idle].wait = Wait::Waking;
            }
            _ if pool.size() == 0 => self.start_worker(id, None, StartCause::EmptyPool),
            _ => {}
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

    #[inline]
    pub(super) fn decide(
        &mut self,
        submitter: Option<ThreadId>,
        id: PoolId,
        task: TaskId,
        retry: bool,
    ) -> Decision {
        let api = self.tasks[task].submission.map(|(_, api)| api).unwrap_or_default();
        let pool = &self.pools[id];
        let verdict = match pool.settings.kind {
            Kind::Pool => pool.decide(self.wakes_at_once(id)),
            // A task from the backlog has no submitter, and has been let in.
            _ if let Some(verdict) = submitter.and(pool.decide_connection()) => verdict,
            Kind::Tomcat => pool.decide_tomcat(),
            Kind::ForkJoin => self.decide_fork_join(submitter, id, api),
            Kind::ThreadPerTask | Kind::Virtual => pool.decide_per_task(),
            Kind::EventLoop | Kind::BoundedElastic => self.decide_own_queue(id),
        };
        let verdict = self.within_memory(id, verdict);
        let pool = &self.pools[id];
        let tag = |thread: ThreadId| self.threads[thread].tag;
        let thread = match verdict {
            Verdict::HandedOff | Verdict::Queued if pool.settings.kind.has_own_queues() => {
                self.next_own_thread(id).map(tag)
            }
            Verdict::HandedOff => pool.next_idle().map(tag),
            Verdict::CoreThread | Verdict::ExtraThread => Some(pool.next_tag(id, Role::Worker(id))),
            Verdict::OwnThread => Some(pool.next_tag(id, Role::OneShot(id))),
            _ => submitter.map(tag),
        };
        let decision = Decision {
            verdict,
            retry,
            api,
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
        };
        self.tell(About { thread, ..About::task(&self.tasks[task]) }, What::Decided(decision));
        decision
    }
}
