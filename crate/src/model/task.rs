//! A task from its creation to its end. Its future is a thing apart: see `future.rs`.

use super::clients::ClientId;
use super::context::Values;
use super::future::Sweep;
use super::guards::Open;
use super::stack::{Frame, Place};
use super::task_scope::Fork;
use super::thread::Role;
use super::{
    About, DropCause, Few, FutureId, FutureState, Model, RunState, Table, TaskTag, ThreadId,
    ThreadTag, Watcher, What,
};
use crate::exception::{Class, Exception};
use crate::id::id;
use crate::limits::{self, Limit};
use crate::random::Key;
use crate::scenario::{Api, Decorator, Duty, Plan, PoolId, Preset, RoutineId, StageKind, Value};
use crate::time::{Duration, Instant};

id!(TaskId, Table<Task>);

#[derive(Clone, Debug)]
pub struct Task {
    pub tag: TaskTag,
    /// A caller's own task, a direct call and a stage that is not async were never submitted.
    pub submission: Option<(PoolId, Api)>,
    pub created_at: Instant,
    /// The thread on which it has begun.
    pub runner: Option<ThreadId>,
    /// Made only when someone holds it, since nobody could tell otherwise.
    pub future: Option<FutureId>,
    pub(super) by_caller: bool,
    /// It counts among its executor's connections.
    pub(super) is_admitted: bool,
    pub(super) key: Key,
    pub(super) in_hand: InHand,
    /// Most tasks have none of these, and then take no memory for them.
    pub(super) locals: Option<Box<Locals>>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Locals {
    /// The futures that its steps have named.
    pub variables: Few<Few<FutureId>>,
    /// The futures that the step under way has made so far.
    pub made: Few<FutureId>,
    /// Turns left, for each loop that is open.
    pub loops: Vec<u32>,
    /// Every turn gets draws of its own.
    pub turns: u64,
    /// The guards that it is in and has to remember, innermost last.
    pub open: Vec<Open>,
    /// Since when its work is wasted: its future was cancelled, or a wait for it timed out.
    pub abandoned_at: Option<Instant>,
    /// The fork-join worker in whose own deque it waits.
    pub forked_by: Option<ThreadTag>,
    /// What its step throws once it has its thread, and the stages above it on the stack have run.
    pub pending: Option<Exception>,
    pub fork: Option<Fork>,
    pub client: Option<ClientId>,
    /// One bit for each piece of state that its request has set on the way here.
    pub has_set: u64,
    pub decoration: Option<(Decorator, Values)>,
    /// A counter's, when its `increment` began.
    pub contention: f64,
}

impl Locals {
    #[inline(never)]
    fn having_set(has_set: u64) -> Box<Self> {
        Box::new(Self { has_set, ..Self::default() })
    }
}

/// A function's argument, the latest result of a `get`, or an exception that was caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InHand {
    Value(Value),
    Thrown(Exception),
}

impl InHand {
    pub fn value(self) -> Value {
        match self {
            Self::Value(value) => value,
            Self::Thrown(_) => None,
        }
    }

    /// For the report. An exception is given as its chain of simple names.
    pub fn describe(self, plan: &Plan) -> Option<String> {
        match self {
            Self::Value(value) => value.map(|text| plan.texts[text].clone()),
            Self::Thrown(exception) => Some(exception.simple_names()),
        }
    }
}

impl From<Result<Value, Exception>> for InHand {
    fn from(result: Result<Value, Exception>) -> Self {
        result.map_or_else(Self::Thrown, Self::Value)
    }
}

/// All that makes one task differ from another of its routine.
#[derive(Clone, Copy, Debug)]
pub(super) struct Origin {
    pub routine: RoutineId,
    pub duty: Duty,
    pub key: Key,
    /// None for a task that a load started.
    pub request: Option<u32>,
    pub has_set: u64,
}

impl Origin {
    pub fn of_load(routine: RoutineId, key: Key) -> Self {
        Self { routine, duty: Duty::Plain, key, request: None, has_set: 0 }
    }
}

impl Task {
    /// Whether its caller has given up on it.
    pub fn is_abandoned(&self) -> bool {
        self.locals.as_ref().is_some_and(|locals| locals.abandoned_at.is_some())
    }

    #[inline]
    pub(super) fn api(&self) -> Api {
        self.submission.map(|(_, api)| api).unwrap_or_default()
    }

    pub(super) fn forked_by(&self) -> Option<ThreadTag> {
        self.locals.as_ref()?.forked_by
    }

    pub(super) fn has_set(&self) -> u64 {
        self.locals.as_ref().map_or(0, |locals| locals.has_set)
    }

    /// Of a task or a function that this one starts.
    pub(super) fn beget(&self, routine: RoutineId, duty: Duty, key: Key) -> Origin {
        Origin { routine, duty, key, request: Some(self.tag.request), has_set: self.has_set() }
    }

    #[inline]
    pub(super) fn locals(&mut self) -> &mut Locals {
        self.locals.get_or_insert_with(|| Locals::having_set(0))
    }

    #[inline]
    pub(super) fn throw_pending(&mut self) -> Result<(), Exception> {
        self.locals.as_mut().and_then(|locals| locals.pending.take()).map_or(Ok(()), Err)
    }
}

impl<W: Watcher> Model<W> {
    #[inline(always)]
    pub(super) fn new_task(&mut self, origin: Origin, submission: Option<(PoolId, Api)>) -> TaskId {
        if self.tasks.len() >= self.plan.most_alive {
            self.stop_at(Limit::TasksAlive, self.plan.most_alive);
        } else if self.counts.tasks as usize >= limits::TASKS {
            self.stop_at(Limit::Tasks, limits::TASKS);
        }
        if self.tasks.len() == self.tasks.capacity() {
            let room = self.room_to_make(self.tasks.len());
            self.tasks.reserve_exact(room);
        }
        let Origin { routine, duty, key, request, has_set } = origin;
        let serial = self.counts.tasks;
        self.counts.tasks += 1;
        self.counts.submissions += u32::from(submission.is_some());
        let number = submission.map_or(0, |_| self.counts.submissions);
        TaskId::new(self.tasks.insert(Task {
            tag: TaskTag { serial, number, routine, duty, request: request.unwrap_or(serial) },
            submission,
            created_at: self.now,
            runner: None,
            future: None,
            is_admitted: false,
            by_caller: false,
            key,
            in_hand: InHand::Value(None),
            locals: (has_set != 0).then(|| Locals::having_set(has_set)),
        }))
    }

    #[inline]
    pub(super) fn begin_task(&mut self, thread_id: ThreadId, id: TaskId) {
        let thread = &mut self.threads[thread_id];
        let task = &mut self.tasks[id];
        if let (Role::Worker(pool), true) =
            (thread.role, thread.stack.is_empty() && !task.by_caller && task.submission.is_some())
        {
            // An interrupt meant for the last task must not reach this one.
            thread.interrupted = self.pools[pool].state >= RunState::Stop;
        }
        if let Some(future) = task.future
            && (!self.futures[future].state.is_pending() || task.tag.duty == Duty::PassOn)
        {
            return self.skip_task(thread_id, id, future);
        }
        task.runner = Some(thread_id);
        thread.stack.push(Frame::Task(Place::start_of(id)));
        thread.depth += 1;
        match (task.submission, task.by_caller) {
            (Some((pool, _)), true) => self.pools[pool].note_helper(id, thread_id, true),
            (Some((pool, _)), false) => self.pools[pool].executing += 1,
            (None, _) => {}
        }
        let (about, by_caller, input) =
            (About::task(task).on(thread), task.by_caller, task.in_hand);
        let what = What::Started { waited_ms: self.now - task.created_at, by_caller, input };
        self.tell(about, what);
        if let Some(locals) = &mut self.tasks[id].locals {
            // Time in the queue is not work.
            locals.abandoned_at = locals.abandoned_at.map(|_| self.now);
            self.swap_decoration(thread_id, id);
        }
    }

    #[inline(never)]
    fn skip_task(&mut self, thread: ThreadId, id: TaskId, future: FutureId) {
        let task = &self.tasks[id];
        let passed_on = FutureState::Completed(task.in_hand.value());
        self.tell(About::task(task).on(&self.threads[thread]), What::Skipped);
        self.complete_future(future, passed_on, Sweep::Outermost);
        self.retire_task(id, true);
    }

    #[inline(never)]
    pub(super) fn return_from_task(&mut self, thread: ThreadId, value: Value) {
        self.end_task(thread, Ok(value));
    }

    #[inline(never)]
    pub(super) fn fail_task(&mut self, thread: ThreadId, exception: Exception) {
        self.end_task(thread, Err(exception));
    }

    /// Ends the thread's innermost task. A future keeps an exception; without one, it goes on up.
    #[inline(always)]
    fn end_task(&mut self, thread: ThreadId, result: Result<Value, Exception>) {
        let id = self.innermost_mut(thread).task;
        let Task { tag: TaskTag { duty, .. }, submission, by_caller, future, .. } = self.tasks[id];
        let is_void = || {
            matches!(
                duty,
                Duty::RunAsync | Duty::VoidAsyncMethod | Duty::Stage(StageKind::ThenAccept)
            )
        };
        let result = result.map(|value| value.filter(|_| !is_void()));
        self.leave_task(thread, result);
        if let Some(future) = future {
            let sweep = if submission.is_some() { Sweep::Outermost } else { Sweep::Nested };
            self.complete_with(future, result, sweep);
        }
        if let Some(fork) = self.tasks[id].locals.as_ref().and_then(|locals| locals.fork) {
            self.end_subtask(fork, result);
        }
        self.retire_task(id, true);

        let Err(exception) = result else { return };
        match submission {
            // A scheduled pool wraps even these tasks in a future.
            Some((pool, _)) if self.pools[pool].settings.preset == Some(Preset::Scheduled) => {}
            Some((_, Api::Execute)) if by_caller => self.throw(thread, exception),
            Some((pool, Api::Execute)) => self.uncaught(thread, pool),
            None if duty == Duty::DirectCall => self.throw(thread, exception),
            None if duty == Duty::Plain => self.caller_failed(thread, exception),
            _ => {}
        }
    }

    /// Takes the innermost task off the thread, and tells how it ended.
    #[inline(always)]
    pub(super) fn leave_task(&mut self, thread_id: ThreadId, result: Result<Value, Exception>) {
        let thread = &mut self.threads[thread_id];
        let id = thread.place().task;
        thread.stack.pop();
        thread.depth -= 1;
        let task = &self.tasks[id];
        let (by_caller, submission) = (task.by_caller, task.submission);
        let latency_ms = self.now - task.created_at;
        let abandoned_at = task.locals.as_ref().and_then(|locals| locals.abandoned_at);
        let wasted_ms = abandoned_at.map_or(Duration::ZERO, |since| self.now - since);
        let about = About::task(task).on(thread);
        let (api, has_locals) = (submission.map(|(_, api)| api), task.locals.is_some());
        match result {
            Ok(result) => {
                self.tell(about, What::Completed { latency_ms, wasted_ms, by_caller, result })
            }
            Err(exception) => {
                self.tell(about, What::Failed { latency_ms, wasted_ms, by_caller, exception, api })
            }
        }
        if has_locals {
            self.swap_decoration(thread_id, id);
        }
        match (submission, by_caller) {
            (Some((pool, _)), true) => self.pools[pool].note_helper(id, thread_id, false),
            (Some((pool, _)), false) => self.after_execute(pool),
            (None, _) => {}
        }
    }

    /// An exception reaches the code that the thread is running.
    #[inline(never)]
    pub(super) fn throw(&mut self, thread: ThreadId, exception: Exception) {
        // With no task on its stack, the thread is a load's caller, which goes on regardless.
        let Some(Frame::Task(place)) = &mut self.threads[thread].stack.top else { return };
        let task = &mut self.tasks[place.task];
        let mut handlers = self.plan.routines[task.tag.routine].handlers.iter();
        let takes = |class: Option<Class>| class.is_none_or(|class| exception.class().is_a(class));
        match handlers.find(|it| it.ops.contains(&place.latest) && takes(it.class)) {
            None => self.fail_task(thread, exception),
            Some(handler) => {
                place.go_to(handler.target);
                task.in_hand = InHand::Thrown(exception);
                let (about, unnamed) = (About::task(task), std::mem::take(&mut task.locals().made));
                if handler.class.is_some() {
                    self.tell(about.on(&self.threads[thread]), What::Caught { exception });
                }
                self.release_futures(&unnamed);
            }
        }
    }

    #[inline(never)]
    pub(super) fn refuse_task(&mut self, id: TaskId, exception: Exception) {
        self.tell(About::task(&self.tasks[id]), What::Refused { exception });
        self.retire_task(id, false);
    }

    /// Lets go of a task that never ran. Nobody completes or cancels its future.
    pub(super) fn drop_task(&mut self, id: TaskId, cause: DropCause) {
        self.tell(About::task(&self.tasks[id]), What::Dropped { cause });
        self.retire_task(id, false);
    }

    /// Frees the task's slot. `getCompletedTaskCount()` counts whatever a worker has been
    /// `through`, even a task that threw or was skipped.
    #[inline(always)]
    pub(super) fn retire_task(&mut self, id: TaskId, through: bool) {
        let task = self.tasks.free(id.index());
        let locals = task.locals.take();
        if let Some((pool, _)) = task.submission {
            let pool = &mut self.pools[pool];
            pool.completed += u32::from(through && !task.by_caller);
            pool.connections -= u32::from(task.is_admitted);
        }
        if let Some(future) = task.future {
            self.futures[future].task = None;
            self.release_future(future);
        }
        if let Some(locals) = locals {
            self.release_locals(&locals);
        }
    }

    #[inline(never)]
    fn release_locals(&mut self, locals: &Locals) {
        if let Some(client) = locals.client {
            self.reply(client);
        }
        for futures in &locals.variables {
            self.release_futures(futures);
        }
        self.release_futures(&locals.made);
    }
}
