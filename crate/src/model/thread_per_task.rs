//! Executors that start a thread for each task and reuse none: the JDK's, virtual or not, Spring's
//! `SimpleAsyncTaskExecutor`, and `CompletableFuture`'s stand-in for a common pool of one.

use super::thread::Role;
use super::{ExitCause, Model, Pool, RunState, StartCause, TaskId, ThreadId, Verdict, Wait};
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

impl Model {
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

    pub(super) fn end_one_shot(&mut self, thread: ThreadId, pool: PoolId, cause: ExitCause) {
        self.pools[pool].one_shots -= 1;
        self.exit_worker(thread, pool, cause);
        if let Some((task, submitter)) = self.pools[pool].throttled.pop_front() {
            self.rouse(submitter, Duration::ZERO);
            self.start_one_shot(pool, task);
        }
        self.accept_from_backlog(pool);
    }
}
