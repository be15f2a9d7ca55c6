//! Executors that start a thread for each task and reuse none: the JDK's, virtual or not, Spring's
//! `SimpleAsyncTaskExecutor`, and `CompletableFuture`'s stand-in for a common pool of one.

use super::thread::Role;
use super::{
    ExitCause, Model, Pool, RunState, StartCause, TaskId, ThreadId, Verdict, Wait, Watcher,
};
use crate::scenario::{Duty, PoolId};
use crate::time::Duration;

impl Pool {
    pub(super) fn decide_per_task(&self) -> Verdict {
        if self.state != RunState::Running {
            Verdict::ShutDown
        } else if self.size() < self.settings.max {
            Verdict::OwnThread
        } else if self.settings.rejects_at_limit {
            Verdict::Rejected
        } else {
            Verdict::Throttled
        }
    }
}

impl<W: Watcher> Model<W> {
    #[inline(never)]
    pub(super) fn start_one_shot(&mut self, pool: PoolId, task: TaskId) {
        self.pools[pool].one_shots += 1;
        let thread = self.start_thread(pool, Role::OneShot(pool), StartCause::Task);
        self.threads[thread].assigned = Some(task);
        if self.tasks[task].tag.duty == Duty::Subtask {
            self.enrol_subtask(task, thread);
        }
        self.rouse(thread, self.pools[pool].settings.start_cost);
    }

    /// There is no queue: it is the submitter that waits, inside `execute`.
    pub(super) fn throttle(&mut self, submitter: ThreadId, pool: PoolId, task: TaskId) {
        self.pools[pool].throttled.push_back((task, submitter));
        self.wait(submitter, Wait::Permit(pool), None);
    }

    /// JDK 21's executor forgets a thread once its future is done, even if only by `cancel`.
    pub(super) fn disown_thread_of(&mut self, task: TaskId) {
        if let Some(thread) = self.tasks[task].runner
            && let Role::OneShot(pool) = self.threads[thread].role
            && self.tasks[task].submission.is_some_and(|(to, _)| to == pool)
            && self.pools[pool].settings.spring.is_none()
            && self.plan.jdk == 21
        {
            self.threads[thread].is_disowned = true;
            self.pools[pool].disowned += 1;
            self.terminate_if_done(pool);
        }
    }

    pub(super) fn end_one_shot(&mut self, thread: ThreadId, pool: PoolId, cause: ExitCause) {
        self.pools[pool].one_shots -= 1;
        self.pools[pool].disowned -= u32::from(self.threads[thread].is_disowned);
        self.exit_worker(thread, pool, cause);
        if let Some((task, submitter)) = self.pools[pool].throttled.pop_front() {
            self.rouse(submitter, Duration::ZERO);
            self.start_one_shot(pool, task);
        }
        self.accept_from_backlog(pool);
    }
}
