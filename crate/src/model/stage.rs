//! The stages of a `CompletableFuture`, and which thread runs each.
//!
//! Whoever completes a future runs its stages: each becomes a frame on that thread's stack. A stage
//! on a future that is already done runs at once, on the thread that attaches it. An async stage
//! is reached in just the same way, but is then submitted and not run.

use super::future::{FutureClass, Sweep};
use super::stack::Frame;
use super::task::Origin;
use super::{About, Few, FutureId, InHand, Model, ThreadId, Watcher, What};
use crate::exception::Exception;
use crate::scenario::{Api, Duty, PoolId, StageKind, Value};

type Outcome = Result<Value, Exception>;

#[derive(Clone, Debug)]
pub(super) struct Stage {
    pub kind: StageKind,
    pub inputs: Few<Input>,
    /// Sources that are not done.
    missing: usize,
    function: Option<Function>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Input {
    Pending(FutureId),
    /// The source is done, and this thread has yet to get to the stage.
    OnThread(ThreadId, Outcome),
    Known(Outcome),
    /// The source is gone without ever completing.
    Never,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Function {
    pub origin: Origin,
    /// For an async form.
    pub pool: Option<PoolId>,
}

/// One input of a stage, as its source knows it.
#[derive(Clone, Copy, Debug)]
pub struct Dependent {
    pub(super) future: FutureId,
    input: u32,
}

/// What a stage does once its inputs are in.
enum Action {
    Complete(Outcome),
    Call(InHand),
    /// Nothing to call, but the async form goes to its executor first.
    PassOn(Value),
}

impl Stage {
    fn is_ready(&self) -> bool {
        match self.kind {
            StageKind::AnyOf => self.missing < self.inputs.len(),
            // Even after one has failed.
            _ => self.missing == 0,
        }
    }

    fn action(&self) -> Action {
        let mut known = self.inputs.iter().filter_map(|input| match input {
            Input::Known(outcome) => Some(*outcome),
            // The first thread to find both sources done goes ahead without the other.
            Input::OnThread(_, outcome) if self.kind != StageKind::AnyOf => Some(*outcome),
            _ => None,
        });
        let first = known.clone().next().unwrap_or(Ok(None));
        // The leftmost failure, not the earliest.
        let all = known.find(Result::is_err).unwrap_or(first);
        match (self.kind, all) {
            (StageKind::AnyOf | StageKind::Relay, _) => Action::Complete(first),
            (StageKind::AllOf, _) => Action::Complete(all.map(|_| None)),
            (StageKind::Handle, _) | (StageKind::Exceptionally, Err(_)) => Action::Call(all.into()),
            (StageKind::Exceptionally, Ok(value)) => Action::PassOn(value),
            (_, Ok(_)) => Action::Call(all.into()),
            (_, Err(_)) => Action::Complete(all),
        }
    }
}

impl<W: Watcher> Model<W> {
    /// It has no inputs until [`Self::depend`].
    pub(super) fn new_stage(&mut self, kind: StageKind, function: Option<Function>) -> FutureId {
        let id = self.new_future(FutureClass::Completable);
        self.futures[id].stage =
            Some(Box::new(Stage { kind, inputs: Few::new(), missing: 0, function }));
        id
    }

    pub(super) fn relay(&mut self, thread: ThreadId, outer: FutureId, inner: FutureId) {
        let future = &mut self.futures[outer];
        if future.state.is_pending() {
            let kind = StageKind::Relay;
            future.stage =
                Some(Box::new(Stage { kind, inputs: Few::new(), missing: 0, function: None }));
            self.depend(thread, outer, &[inner]);
        }
    }

    pub(super) fn depend(&mut self, thread: ThreadId, id: FutureId, sources: &[FutureId]) {
        self.futures[id].holders += 1;
        let target = self.futures[id].serial;
        for (&source_id, input) in sources.iter().zip(0..) {
            let source = &mut self.futures[source_id];
            let (known, what) =
                (source.state.result(), What::FutureLinked { source: source.serial, target });
            if known.is_none() {
                source.dependents.push(Dependent { future: id, input });
            }
            self.tell(About::thread(&self.threads[thread]), what);
            let future = &mut self.futures[id];
            future.holders += u32::from(known.is_none());
            if let Some(stage) = &mut future.stage {
                stage.inputs.push(known.map_or(Input::Pending(source_id), Input::Known));
                stage.missing += usize::from(known.is_none());
            }
        }
        self.advance_stage(thread, id);
        self.release_future(id);
    }

    /// The JDK runs the stages of the outermost future last-attached first. Those of a stage that
    /// completes on the way are moved onto that same stack, which turns them round.
    pub(super) fn hand_stages_to_completer(&mut self, id: FutureId, sweep: Sweep) {
        let (Some(thread), Some(outcome)) = (self.running, self.futures[id].state.result()) else {
            return;
        };
        let mut dependents = std::mem::take(&mut self.futures[id].dependents);
        if sweep == Sweep::Nested {
            dependents.reverse();
        }
        for dependent in dependents {
            if let Some(stage) = self.set_input(dependent, Input::OnThread(thread, outcome)) {
                stage.missing -= 1;
            }
            self.threads[thread].stack.push(Frame::Stage(dependent));
        }
    }

    /// The thread has got to the stage on top of its stack.
    #[inline(never)]
    pub(super) fn reach_stage(&mut self, thread: ThreadId, dependent: Dependent) {
        self.threads[thread].stack.pop();
        let stage = self.futures[dependent.future].stage.as_ref();
        if let Some(Input::OnThread(_, outcome)) =
            stage.map(|it| it.inputs[dependent.input as usize])
        {
            self.set_input(dependent, Input::Known(outcome));
            self.advance_stage(thread, dependent.future);
        }
        self.release_future(dependent.future);
    }

    pub(super) fn lose_source(&mut self, dependent: Dependent) {
        self.set_input(dependent, Input::Never);
    }

    /// A stage that has run, was cancelled or has timed out has no inputs left, and is skipped.
    fn set_input(&mut self, dependent: Dependent, input: Input) -> Option<&mut Stage> {
        let stage = self.futures[dependent.future].stage.as_deref_mut()?;
        stage.inputs[dependent.input as usize] = input;
        Some(stage)
    }

    fn advance_stage(&mut self, thread: ThreadId, id: FutureId) {
        let Some(stage) = self.futures[id].stage.take_if(|stage| stage.is_ready()) else { return };
        let (function, argument) = match (stage.action(), stage.function) {
            (Action::Call(argument), Some(function)) => (function, argument),
            (Action::PassOn(value), Some(Function { origin, pool: pool @ Some(_) })) => (
                Function { origin: Origin { duty: Duty::PassOn, ..origin }, pool },
                InHand::Value(value),
            ),
            (Action::PassOn(value), _) => return self.complete_with(id, Ok(value), Sweep::Nested),
            (Action::Complete(outcome), _) => {
                return self.complete_with(id, outcome, Sweep::Nested);
            }
            (Action::Call(_), None) => unreachable!("only a stage with a function calls it"),
        };
        // A failure to start it is thrown at nobody: the stage fails with it.
        if let Err(thrown) = self.start_function(thread, id, function, argument) {
            self.complete_with(id, Err(thrown), Sweep::Nested);
        }
    }

    fn start_function(
        &mut self,
        thread: ThreadId,
        id: FutureId,
        function: Function,
        argument: InHand,
    ) -> Result<(), Exception> {
        if function.pool.is_none() {
            self.check_depth(thread)?;
        }
        let task =
            self.new_task(function.origin, function.pool.map(|pool| (pool, Api::SupplyAsync)));
        self.tasks[task].in_hand = argument;
        self.entrust(id, task);
        let what = What::FutureEntrusted { future: self.futures[id].serial };
        self.tell(About::task(&self.tasks[task]), what);
        match function.pool {
            Some(pool) => return self.execute(thread, pool, task),
            None => self.begin_task(thread, task),
        }
        Ok(())
    }
}
