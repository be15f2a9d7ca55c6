//! A task from its creation to its end. Its future is a thing apart: see `future.rs`.

use slab::Slab;

use super::thread::{Frame, Role};
use super::{
    About, DropCause, Exception, FutureId, FutureState, Model, RunState, TaskTag, ThreadId, What,
};
use crate::id::id;
use crate::limits;
use crate::random::Key;
use crate::scenario::{Api, PoolId, Preset, RoutineId};
use crate::time::{Duration, Instant};

id!(TaskId, Slab<Task>);

#[derive(Clone, Debug)]
pub struct Task {
    pub tag: TaskTag,
    /// A caller's own task was never submitted.
    pub submission: Option<(PoolId, Api)>,
    pub created_at: Instant,
    /// Its thread, and when it began there.
    pub started: Option<(ThreadId, Instant)>,
    /// When its future was cancelled or a wait for it timed out. Work from then on is wasted.
    pub abandoned_at: Option<Instant>,
    /// Made only when someone holds it, since nobody could tell otherwise.
    pub future: Option<FutureId>,
    pub(super) by_caller: bool,
    pub(super) key: Key,
    /// The futures that its steps have named.
    pub(super) variables: Vec<Option<FutureId>>,
}

impl Model {
    #[inline]
    pub(super) fn new_task(
        &mut self,
        routine: RoutineId,
        submission: Option<(PoolId, Api)>,
        key: Key,
    ) -> TaskId {
        if self.tasks.len() >= limits::TASKS_ALIVE {
            self.stop_at("tasks-alive", limits::TASKS_ALIVE);
        } else if self.counts.tasks as usize >= limits::TASKS {
            self.stop_at("tasks", limits::TASKS);
        }
        let serial = self.counts.tasks;
        self.counts.tasks += 1;
        self.counts.submissions += u32::from(submission.is_some());
        let number = submission.map_or(0, |_| self.counts.submissions);
        TaskId::new(self.tasks.insert(Task {
            tag: TaskTag { serial, number, routine },
            submission,
            created_at: self.now,
            started: None,
            abandoned_at: None,
            future: None,
            by_caller: false,
            key,
            variables: Vec::new(),
        }))
    }

    #[inline]
    pub(super) fn begin_task(&mut self, thread_id: ThreadId, id: TaskId) {
        let thread = &mut self.threads[thread_id];
        let task = &mut self.tasks[id];
        if let (Role::Worker(pool), false) = (thread.role, task.by_caller) {
            // An interrupt meant for the last task must not reach this one.
            thread.interrupted = self.pools[pool].state >= RunState::Stop;
        }
        let about = About::task(task).on(thread);
        if task.future.is_some_and(|future| self.futures[future].state != FutureState::Pending) {
            self.tell(about, What::Skipped);
            return self.retire_task(id, true);
        }
        task.started = Some((thread_id, self.now));
        thread.stack.push(Frame { task: id, step: 0 });
        let what =
            What::Started { waited_ms: self.now - task.created_at, by_caller: task.by_caller };
        self.tell(about, what);
    }

    /// Ends the thread's innermost task. A future keeps an exception; without one, it goes on up.
    #[inline]
    pub(super) fn end_task(&mut self, thread_id: ThreadId, thrown: Option<Exception>) {
        let thread = &mut self.threads[thread_id];
        let id = thread.stack.pop().expect("only a running task ends").task;
        let task = &self.tasks[id];
        let (by_caller, submission, future) = (task.by_caller, task.submission, task.future);
        let latency_ms = self.now - task.created_at;
        let wasted_ms = match (task.abandoned_at, task.started) {
            (Some(abandoned), Some((_, started))) => self.now - abandoned.max(started),
            _ => Duration::ZERO,
        };
        let about = About::task(task).on(thread);
        let api = submission.map(|(_, api)| api);
        self.tell(
            about,
            match thrown {
                None => What::Completed { latency_ms, wasted_ms, by_caller },
                Some(exception) => {
                    What::Failed { latency_ms, wasted_ms, by_caller, exception, api }
                }
            },
        );
        if let (Some((pool, _)), true) = (submission, by_caller) {
            self.pools[pool].helping_callers.remove(&(id, thread_id));
        }
        if let Some(future) = future {
            self.complete_future(
                future,
                thrown.map_or(FutureState::Completed, FutureState::Failed),
            );
        }
        self.retire_task(id, true);

        // A scheduled pool wraps even these tasks in a future.
        if let (Some(exception), Some((pool, Api::Execute))) = (thrown, submission)
            && self.pools[pool].settings.preset != Some(Preset::Scheduled)
        {
            if by_caller {
                self.throw(thread_id, exception);
            } else {
                self.kill_worker(thread_id, pool);
            }
        }
    }

    /// An exception reaches the code that the thread is running.
    pub(super) fn throw(&mut self, thread: ThreadId, exception: Exception) {
        // With no task on its stack, the thread is a load's caller, which goes on regardless.
        if !self.threads[thread].stack.is_empty() {
            self.end_task(thread, Some(exception));
        }
    }

    /// Lets go of a task that never ran. Nobody completes or cancels its future.
    pub(super) fn drop_task(&mut self, id: TaskId, cause: DropCause) {
        self.tell(About::task(&self.tasks[id]), What::Dropped { cause });
        self.retire_task(id, false);
    }

    /// Frees the task's slot. `getCompletedTaskCount()` counts whatever a worker has been
    /// `through`, even a task that threw or was skipped.
    #[inline]
    pub(super) fn retire_task(&mut self, id: TaskId, through: bool) {
        let task = self.tasks.remove(id.index());
        if let Some((pool, _)) = task.submission {
            self.pools[pool].completed += u32::from(through && !task.by_caller);
        }
        if let Some(future) = task.future {
            self.futures[future].task = None;
            self.release_future(future);
        }
        for future in task.variables.into_iter().flatten() {
            self.release_future(future);
        }
    }
}
