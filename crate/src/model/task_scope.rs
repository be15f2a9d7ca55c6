//! `StructuredTaskScope`. Unlike a future's task, a subtask cannot outlive whoever started it:
//! cancelling the scope interrupts it, and closing the scope waits for it.

use super::guards::Open;
use super::steps::Flow;
use super::{About, InHand, Model, ScopeEnd, TaskId, ThreadId, Wait, Watcher, What};
use crate::exception::{Class, Exception};
use crate::scenario::{Joiner, Value};
use crate::time::Duration;

#[derive(Clone, Debug)]
pub(super) struct Scope {
    joiner: Joiner,
    /// Those that have not ended, in the order of their forking.
    subtasks: Vec<Option<(TaskId, ThreadId)>>,
    running: u32,
    is_cancelled: bool,
    /// What `join` gives, as things stand.
    outcome: Result<Value, Exception>,
}

/// Where a subtask belongs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fork {
    owner: TaskId,
    index: u32,
}

impl Scope {
    pub fn new(joiner: Joiner) -> Self {
        let outcome = match joiner {
            Joiner::AnySuccessful => Err(Class::ScopeFailed.around(Class::NoSuchElement.into())),
            _ => Ok(None),
        };
        Self { joiner, subtasks: Vec::new(), running: 0, is_cancelled: false, outcome }
    }

    /// Takes a subtask's result, and says whether that settles it.
    fn hear(&mut self, result: Result<Value, Exception>, is_first: bool) -> Option<ScopeEnd> {
        let (counts, end) = match (self.joiner, result) {
            (Joiner::AllSuccessful, Err(_)) => (true, Some(ScopeEnd::Failure)),
            (Joiner::AnySuccessful, Ok(_)) => (true, Some(ScopeEnd::Success)),
            (Joiner::AnySuccessful, Err(_)) => (is_first, None),
            _ => (false, None),
        };
        if counts {
            self.outcome = result.map_err(|thrown| Class::ScopeFailed.around(thrown));
        }
        end
    }
}

impl<W: Watcher> Model<W> {
    /// A scope holds nothing but forks, so its owner has no other guard open inside it.
    fn scope(&mut self, owner: TaskId) -> &mut Scope {
        match self.tasks[owner].locals().open.last_mut() {
            Some(Open::Scope(scope)) => scope,
            _ => unreachable!("a scope stays open until its subtasks have ended"),
        }
    }

    /// The running thread has forked this task, and `thread` has been started for it.
    pub(super) fn enrol_subtask(&mut self, task: TaskId, thread: ThreadId) {
        let Some(forker) = self.running else { return };
        let owner = self.innermost(forker).task;
        let scope = self.scope(owner);
        let index = scope.subtasks.len() as u32;
        scope.subtasks.push(Some((task, thread)));
        scope.running += 1;
        self.tasks[task].locals().fork = Some(Fork { owner, index });
        self.inherit_bindings(forker, thread);
    }

    pub(super) fn end_subtask(&mut self, fork: Fork, result: Result<Value, Exception>) {
        let scope = self.scope(fork.owner);
        let is_first = scope.running as usize == scope.subtasks.len();
        scope.subtasks[fork.index as usize] = None;
        scope.running -= 1;
        let end = if scope.is_cancelled { None } else { scope.hear(result, is_first) };
        let owner_goes_on = end.is_some() || scope.running == 0;
        let Some(thread) = self.tasks[fork.owner].runner else { return };
        if let Some(end) = end {
            self.cancel_scope(thread, fork.owner, end);
        }
        if owner_goes_on && matches!(self.threads[thread].wait, Wait::Subtasks { .. }) {
            self.rouse(thread, Duration::ZERO);
        }
    }

    pub(super) fn join_scope(
        &mut self,
        thread: ThreadId,
        owner: TaskId,
        timeout: Option<Duration>,
    ) -> Result<Flow, Exception> {
        let Scope { running, is_cancelled, outcome, .. } = *self.scope(owner);
        if running == 0 || is_cancelled {
            self.tasks[owner].in_hand = InHand::Value(outcome?);
            return Ok(Flow::Next);
        }
        self.check_interrupt(thread)?;
        self.wait(thread, Wait::Subtasks { is_interruptible: true }, timeout);
        Ok(Flow::Settled)
    }

    /// A timer's thread does this, so it needs no carrier. `join` then finds the outcome.
    pub(super) fn time_out_scope(&mut self, thread: ThreadId) {
        let owner = self.innermost(thread).task;
        self.scope(owner).outcome = Err(Class::ScopeTimeout.into());
        self.cancel_scope(thread, owner, ScopeEnd::Timeout);
    }

    /// `close()`. Returns whether it has to wait, which an interrupt does not end.
    pub(super) fn begin_closing_scope(&mut self, thread: ThreadId, owner: TaskId) -> bool {
        let waits = self.scope(owner).running > 0;
        if waits {
            self.cancel_scope(thread, owner, ScopeEnd::Closed);
            self.wait(thread, Wait::Subtasks { is_interruptible: false }, None);
        }
        waits
    }

    fn cancel_scope(&mut self, thread: ThreadId, owner: TaskId, cause: ScopeEnd) {
        let scope = self.scope(owner);
        if std::mem::replace(&mut scope.is_cancelled, true) {
            return;
        }
        let running: Vec<_> = scope.subtasks.iter().flatten().copied().collect();
        self.tell_of_thread(thread, What::ScopeCancelled { cause, running: running.len() as u32 });
        for (task, subtask_thread) in running {
            if cause == ScopeEnd::Timeout {
                self.tell(About::task(&self.tasks[task]), What::SubtaskTimedOut);
            }
            self.abandon_task(task);
            self.interrupt(subtask_thread);
        }
    }

    /// The threads of the subtasks that this one waits for.
    pub fn subtask_threads(&self, thread: ThreadId) -> impl Iterator<Item = ThreadId> {
        let task = self.threads[thread].running_tasks().next();
        let open = task.and_then(|task| self.tasks[task].locals.as_ref()?.open.last());
        let subtasks = match open {
            Some(Open::Scope(scope)) => scope.subtasks.as_slice(),
            _ => &[],
        };
        subtasks.iter().flatten().map(|(_, thread)| *thread)
    }
}
