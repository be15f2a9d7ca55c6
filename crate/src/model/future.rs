//! Futures. Whatever happens to one, its task goes on: only an interrupt can stop a task, and
//! a `CompletableFuture` never sends one. Its stages are in `stage.rs`.

use slab::Slab;

use super::stage::{Dependent, Stage};
use super::steps::Flow;
use super::timeouts::Timeout;
use super::{
    About, Few, InHand, Model, Progress, TaskId, TaskTag, ThreadId, ThreadTag, Wait, Watcher, What,
};
use crate::exception::{Class, Exception, Message};
use crate::id::id;
use crate::limits::Limit;

use crate::scenario::{Api, Getter, Kind, PoolId, StageKind, Value};
use crate::time::Duration;

id!(FutureId, Slab<Future>);

#[derive(Clone, Debug)]
pub struct Future {
    /// Names it for good, unlike its slot.
    pub serial: u32,
    pub state: FutureState,
    pub(super) class: FutureClass,
    /// Of the task that is to complete it, once there is one.
    pub(super) pool: Option<PoolId>,
    pub(super) tag: Option<TaskTag>,
    /// Until that task ends.
    pub(super) task: Option<TaskId>,
    /// While it waits for other futures. A pending future with neither this nor a task will never
    /// complete by itself.
    pub(super) stage: Option<Box<Stage>>,
    /// In the order in which they were attached.
    pub(super) dependents: Few<Dependent>,
    pub(super) waiters: Few<ThreadId>,
    pub(super) timeout: Option<Timeout>,
    pub(super) has_timed_out: bool,
    /// Its task, its names, its timeout, and the futures that it waits for. Its slot is freed at 0.
    pub(super) holders: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FutureClass {
    FutureTask,
    Completable,
    /// From `submit` on a fork-join pool. Only from JDK 25, and only if it was submitted from
    /// outside, does `cancel(true)` interrupt it and a checked exception come out as it is.
    ForkJoinTask {
        is_interruptible: bool,
        /// Who ended it.
        runner: Option<ThreadTag>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FutureState {
    Pending,
    Completed(Value),
    Failed(Exception),
    Cancelled,
    /// Failed by `orTimeout`.
    TimedOut,
    /// Completed by `completeOnTimeout`.
    FellBack(Value),
}

/// Whether a completion happens inside the running of another future's stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sweep {
    Outermost,
    Nested,
}

impl FutureState {
    #[inline]
    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Pending)
    }

    /// What a stage on it sees. A timeout and a cancellation come bare.
    pub fn result(self) -> Option<Result<Value, Exception>> {
        Some(match self {
            Self::Pending => return None,
            Self::Completed(value) | Self::FellBack(value) => Ok(value),
            Self::Failed(exception) => Err(exception),
            Self::Cancelled => Err(Class::Cancellation.into()),
            Self::TimedOut => Err(Class::Timeout.into()),
        })
    }
}

impl Future {
    pub(super) fn about(&self) -> About {
        About { pool: self.pool, task: self.tag, thread: None }
    }

    pub(super) fn stage_kind(&self) -> Option<StageKind> {
        self.stage.as_ref().map(|stage| stage.kind)
    }
}

impl<W: Watcher> Model<W> {
    /// Nothing holds it yet.
    pub(super) fn new_future(&mut self, class: FutureClass) -> FutureId {
        if self.futures.len() >= self.plan.most_alive {
            self.stop_at(Limit::Futures, self.plan.most_alive);
        }
        self.counts.futures = self.counts.futures.wrapping_add(1);
        FutureId::new(self.futures.insert(Future {
            serial: self.counts.futures,
            state: FutureState::Pending,
            class,
            pool: None,
            tag: None,
            task: None,
            stage: None,
            dependents: Few::new(),
            waiters: Few::new(),
            timeout: None,
            has_timed_out: false,
            holders: 0,
        }))
    }

    pub(super) fn new_future_of(&mut self, task: TaskId, api: Api) -> FutureId {
        let pool = self.tasks[task].submission.map(|(pool, _)| pool);
        let class = match pool {
            _ if api == Api::SupplyAsync => FutureClass::Completable,
            Some(pool) if self.pools[pool].settings.kind == Kind::ForkJoin => {
                let is_from_outside =
                    self.running.is_none_or(|thread| !self.is_worker_of(thread, pool));
                FutureClass::ForkJoinTask {
                    is_interruptible: self.plan.jdk >= 25 && is_from_outside,
                    runner: None,
                }
            }
            _ => FutureClass::FutureTask,
        };
        let future = self.new_future(class);
        self.entrust(future, task);
        future
    }

    /// Makes it the task's job to complete the future.
    pub(super) fn entrust(&mut self, id: FutureId, task_id: TaskId) {
        let (future, task) = (&mut self.futures[id], &mut self.tasks[task_id]);
        task.future = Some(id);
        future.pool = task.submission.map(|(pool, _)| pool);
        (future.tag, future.task) = (Some(task.tag), Some(task_id));
        future.holders += 1;
    }

    #[inline]
    pub(super) fn release_future(&mut self, id: FutureId) {
        let future = &mut self.futures[id];
        future.holders -= 1;
        if future.holders == 0 {
            self.free_future(id);
        }
    }

    pub(super) fn release_futures(&mut self, futures: &[FutureId]) {
        futures.iter().for_each(|id| self.release_future(*id));
    }

    /// A future that is freed while pending lets go of its stages, and they of theirs.
    #[inline(never)]
    fn free_future(&mut self, mut id: FutureId) {
        let mut orphans = Vec::new();
        loop {
            if self.futures[id].holders == 0 {
                for dependent in self.futures.remove(id.index()).dependents {
                    self.lose_source(dependent);
                    orphans.push(dependent.future);
                }
            }
            let Some(orphan) = orphans.pop() else { return };
            self.futures[orphan].holders -= 1;
            id = orphan;
        }
    }

    /// With what a task or a stage came to. A `CompletableFuture` wraps an exception at once.
    #[inline(never)]
    pub(super) fn complete_with(
        &mut self,
        id: FutureId,
        result: Result<Value, Exception>,
        sweep: Sweep,
    ) {
        let state = match (result, &mut self.futures[id].class) {
            (Ok(value), _) => FutureState::Completed(value),
            (Err(thrown), FutureClass::FutureTask) => FutureState::Failed(thrown),
            (Err(thrown), FutureClass::Completable) => FutureState::Failed(thrown.in_completion()),
            (Err(thrown), FutureClass::ForkJoinTask { is_interruptible, runner }) => {
                *runner = self.running.map(|thread| self.threads[thread].tag);
                FutureState::Failed(if *is_interruptible { thrown } else { thrown.unchecked() })
            }
        };
        self.complete_future(id, state, sweep);
    }

    /// The first completion wins. Any later one, such as a wasted task's result, is thrown away.
    pub(super) fn complete_future(&mut self, id: FutureId, state: FutureState, sweep: Sweep) {
        let future = &mut self.futures[id];
        if !future.state.is_pending() {
            return;
        }
        (future.state, future.stage) = (state, None);
        let (about, what) = (future.about(), What::FutureDone { future: future.serial, state });
        let waiters = std::mem::take(&mut future.waiters);
        self.tell(
            About { thread: self.running.map(|thread| self.threads[thread].tag), ..about },
            what,
        );
        for waiter in waiters {
            self.rouse(waiter, Duration::ZERO);
        }
        self.hand_stages_to_completer(id, sweep);
        self.clear_timeout(id);
    }

    pub(super) fn get(
        &mut self,
        thread: ThreadId,
        id: FutureId,
        timeout: Option<Duration>,
        getter: Getter,
    ) -> Result<Flow, Exception> {
        let (Future { state, class, .. }, tag) = (&self.futures[id], self.threads[thread].tag);
        let (state, class) = (*state, *class);
        if getter == Getter::MonoBlock && self.is_on_loop(thread) {
            return Err(Class::IllegalState.with(Message::BlockOnLoop));
        } else if state.is_pending() {
            return match self.check_interrupt(thread) {
                Ok(()) => self.wait_for_future(thread, id, Some(getter), timeout),
                // Cancelling a subscriber reaches what it has subscribed to.
                Err(interrupted) if getter == Getter::Offload => {
                    let task = self.innermost(thread).task;
                    self.tasks[task].locals().pending = Some(interrupted);
                    self.cancel(id, true);
                    Ok(Flow::Settled)
                }
                Err(interrupted) => Err(interrupted),
            };
        }
        self.take_result(thread, id, |thrown| {
            let cause = match class {
                FutureClass::Completable if thrown.class() == Class::Completion => {
                    thrown.cause().unwrap_or(thrown)
                }
                FutureClass::ForkJoinTask { runner, .. } if runner != Some(tag) => {
                    thrown.retraced()
                }
                _ => thrown,
            };
            if getter == Getter::Get { Class::Execution.around(cause) } else { cause }
        })
    }

    /// An interrupt does not end the wait, and its flag is kept.
    pub(super) fn join(&mut self, thread: ThreadId, id: FutureId) -> Result<Flow, Exception> {
        if self.futures[id].state.is_pending() {
            return self.wait_for_future(thread, id, None, None);
        }
        self.take_result(thread, id, Exception::in_completion)
    }

    fn take_result(
        &mut self,
        thread: ThreadId,
        id: FutureId,
        wrap: impl Fn(Exception) -> Exception,
    ) -> Result<Flow, Exception> {
        let Future { state, class, .. } = self.futures[id];
        let cancellation = Class::Cancellation.into();
        let value = match state.result() {
            _ if matches!(state, FutureState::Cancelled)
                && class == FutureClass::Completable
                && self.plan.jdk >= 25 =>
            {
                return Err(Class::Cancellation.around(cancellation));
            }
            _ if matches!(state, FutureState::Cancelled) => return Err(cancellation),
            result => result.unwrap_or(Ok(None)).map_err(wrap)?,
        };
        self.take_in_hand(thread, InHand::Value(value));
        Ok(Flow::Next)
    }

    /// `join` has no getter.
    fn wait_for_future(
        &mut self,
        thread: ThreadId,
        id: FutureId,
        getter: Option<Getter>,
        timeout: Option<Duration>,
    ) -> Result<Flow, Exception> {
        if self.help_instead_of_waiting(thread, id)? {
            return Ok(Flow::Settled);
        }
        let is_managed = self.futures[id].class != FutureClass::FutureTask;
        let is_compensated = is_managed && self.compensate(thread)?;
        self.futures[id].waiters.push(thread);
        let is_interruptible = getter.is_some();
        let is_blocking =
            !matches!(getter, Some(Getter::Await | Getter::Offload | Getter::TimeLimiter { .. }));
        self.wait(
            thread,
            Wait::Future { future: id, is_interruptible, is_compensated, is_blocking },
            timeout,
        );
        Ok(Flow::Settled)
    }

    /// A queued task keeps its slot, and a running one its thread. Nothing travels upstream.
    pub(super) fn cancel(&mut self, id: FutureId, interrupt: bool) {
        let Future { state, class, task, .. } = self.futures[id];
        if !state.is_pending() {
            return;
        }
        let progress = self.abandon(id);
        let api = if class == FutureClass::Completable { Api::SupplyAsync } else { Api::Submit };
        self.tell(self.futures[id].about(), What::Cancelled { interrupt, api, progress });
        // A `CompletableFuture` does not know its thread, and ignores the flag.
        if interrupt
            && matches!(
                class,
                FutureClass::FutureTask | FutureClass::ForkJoinTask { is_interruptible: true, .. }
            )
            && let Some(runner) = task.and_then(|task| self.tasks[task].runner)
        {
            self.interrupt(runner);
        }
        if let (FutureClass::FutureTask, Some(task)) = (class, task) {
            self.disown_thread_of(task);
        }
        self.complete_future(id, FutureState::Cancelled, Sweep::Outermost);
    }

    pub(super) fn cancel_numbered(&mut self, number: u32, interrupt: bool) {
        let is_it = |tag: TaskTag| tag.number == number;
        let held = self.futures.iter().find(|(_, future)| future.tag.is_some_and(is_it));
        if let Some((id, _)) = held {
            return self.cancel(FutureId::new(id), interrupt);
        }
        let unheld = self.tasks.iter().find(|(_, task)| is_it(task.tag));
        if let Some((task, Some((_, api @ (Api::Submit | Api::SupplyAsync))))) =
            unheld.map(|(id, task)| (id, task.submission))
        {
            let id = self.new_future_of(TaskId::new(task), api);
            self.cancel(id, interrupt);
        }
    }

    /// Notes that the caller has given up on the future's task, and says how far that had got.
    pub(super) fn abandon(&mut self, id: FutureId) -> Progress {
        let future = &self.futures[id];
        let Some(task) = future.task else {
            return if future.stage.is_some() { Progress::Upstream } else { Progress::Dropped };
        };
        self.abandon_task(task)
    }

    pub(super) fn abandon_task(&mut self, id: TaskId) -> Progress {
        let task = &mut self.tasks[id];
        task.locals().abandoned_at.get_or_insert(self.now);
        let Some(runner) = task.runner else { return Progress::Queued };
        let about = About::task(task).on(&self.threads[runner]);
        // A task that is parked has no part of its event loop's time to waste.
        if self.threads[runner].needs_carrier_of().is_none() || !self.threads[runner].is_passenger()
        {
            self.tell(about, What::Abandoned);
        }
        Progress::Running
    }
}
