//! `execute(task)`: core, then the queue, then max, then reject.

use super::{
    About, Decision, DropCause, Exception, Model, Pool, RunState, StartCause, TaskId, ThreadId,
    Verdict, What,
};
use crate::limits;
use crate::scenario::{PoolId, Preset, Rejection};
use crate::time::Duration;

impl Pool {
    /// The first step that succeeds ends the call. `execute` never waits for room.
    #[inline]
    fn decide(&self) -> Verdict {
        if self.state != RunState::Running {
            Verdict::ShutDown
        } else if self.size() < self.settings.core {
            Verdict::CoreThread
        } else if self.can_hand_off() {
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
    fn can_hand_off(&self) -> bool {
        !self.idle.is_empty()
            && (self.settings.wake_delay == Duration::ZERO || self.settings.queue == 0)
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
        let result = self.admit(submitter, pool, task, false);
        if let Err(exception) = result {
            self.tell(About::task(&self.tasks[task]), What::Refused { exception });
            self.retire_task(task, false);
        }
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
        let decision = self.tell_decision(submitter, id, task, retry);
        match decision {
            Verdict::CoreThread if self.pools[id].settings.preset == Some(Preset::Scheduled) => {
                // A scheduled pool queues every task, so an idle thread beats the new one to it.
                match self.pools[id].next_idle() {
                    Some(idle) => {
                        self.hand_off(id, idle, task);
                        self.start_worker(id, None, StartCause::Prestart);
                    }
                    None => self.start_worker(id, Some(task), StartCause::Task),
                }
            }
            Verdict::CoreThread | Verdict::ExtraThread => {
                self.start_worker(id, Some(task), StartCause::Task)
            }
            Verdict::HandedOff => {
                let idle = self.pools[id].next_idle().expect("a hand-off has a taker");
                self.hand_off(id, idle, task);
            }
            Verdict::Queued => self.enqueue(id, task),
            Verdict::Rejected | Verdict::ShutDown => return self.reject(submitter, id, task),
        }
        Ok(())
    }

    #[inline]
    fn hand_off(&mut self, pool: PoolId, idle: ThreadId, task: TaskId) {
        self.threads[idle].assigned = Some(task);
        self.rouse(idle, self.pools[pool].settings.wake_delay);
    }

    #[inline]
    fn enqueue(&mut self, id: PoolId, task: TaskId) {
        let pool = &mut self.pools[id];
        pool.queue.push_back(task);
        pool.largest_queue = pool.largest_queue.max(pool.queued());
        if let Some(idle) = pool.next_idle() {
            let delay = pool.settings.wake_delay;
            self.rouse(idle, delay);
        } else if pool.size() == 0 {
            self.start_worker(id, None, StartCause::EmptyPool);
        }
    }

    /// The rejection handler, which runs on the submitting thread.
    fn reject(&mut self, submitter: ThreadId, id: PoolId, task: TaskId) -> Result<(), Exception> {
        let pool = &mut self.pools[id];
        match pool.settings.rejection {
            Rejection::Abort => return Err(Exception::RejectedExecution),
            Rejection::Custom => return Err(Exception::IllegalArgument),
            _ if pool.state != RunState::Running => self.drop_task(task, DropCause::Discarded),
            Rejection::Discard => self.drop_task(task, DropCause::Discarded),
            Rejection::CallerRuns => {
                if self.threads[submitter].stack.len() >= limits::STACK_DEPTH {
                    return Err(Exception::StackOverflow);
                }
                self.tasks[task].by_caller = true;
                pool.helping_callers.insert((task, submitter));
                self.begin_task(submitter, task);
            }
            Rejection::DiscardOldest => {
                // With nothing to drop, the policy and `execute` call each other without end.
                let oldest = pool.queue.pop_front().ok_or(Exception::StackOverflow)?;
                self.drop_task(oldest, DropCause::Evicted);
                return self.admit(submitter, id, task, true);
            }
        }
        Ok(())
    }

    #[inline]
    fn tell_decision(
        &mut self,
        submitter: ThreadId,
        id: PoolId,
        task: TaskId,
        retry: bool,
    ) -> Verdict {
        let (pool, task) = (&self.pools[id], &self.tasks[task]);
        let verdict = pool.decide();
        let thread = match (verdict, pool.next_idle()) {
            (Verdict::HandedOff, Some(idle)) => self.threads[idle].tag,
            (Verdict::CoreThread | Verdict::ExtraThread, _) => pool.next_tag(id),
            _ => self.threads[submitter].tag,
        };
        let decision = Decision {
            verdict,
            retry,
            api: task.submission.map(|(_, api)| api).unwrap_or_default(),
            policy: pool.settings.rejection,
            state: pool.state,
            threads: pool.size(),
            idle: pool.idle.len() as u32,
            queued: pool.queued(),
            completed: pool.completed,
            core: pool.settings.core,
            max: pool.settings.max,
            capacity: pool.settings.queue,
        };
        self.tell(About { thread: Some(thread), ..About::task(task) }, What::Decided(decision));
        verdict
    }
}
