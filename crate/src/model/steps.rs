//! Runs the steps of a task.

use super::stack::{Frame, Place};
use super::stage::Function;
use super::{About, Few, FutureId, InHand, Model, Task, TaskId, ThreadId, Wait, Watcher, What};
use crate::exception::{Class, Exception};
use crate::limits;
use crate::random::Key;
use crate::scenario::{
    Attachment, Duty, Getter, Launch, Op, PoolCall, PoolId, Routine, RoutineId, StageKind, Variable,
};
use crate::time::Duration;

/// What a step leaves its thread doing, if it does not throw.
pub(super) enum Flow {
    Next,
    /// The step has seen to that itself: the thread waits, helps, has jumped or has returned.
    Settled,
}

impl Task {
    /// For the draws of one item of a step.
    #[inline(always)]
    fn key_at(&self, routine: &Routine, step: u32, item: u32) -> Key {
        let mut key = self.key.child(routine.draws[step as usize].into());
        let turns = self.locals.as_ref().map_or(0, |locals| locals.turns);
        if turns > 0 || item > 0 {
            key = key.child(turns).child(u64::from(item) + 1);
        }
        let Some(locals) = &self.locals else { return key };
        let rounds = locals.open.iter().filter(|it| it.repeats());
        rounds.zip(0..).fold(key, |key, (open, depth)| open.vary(key, depth))
    }
}

impl<W: Watcher> Model<W> {
    #[inline(always)]
    pub(super) fn run_step(&mut self, thread: ThreadId, task: TaskId, step: u32) {
        let task = &self.tasks[task];
        let routine = &self.plan.routines[task.tag.routine];
        let (wait, length) = match routine.ops.get(step as usize) {
            None => return self.return_from_task(thread, task.in_hand.value()),
            Some(Op::Compute(amount)) => (Wait::Processor, amount),
            Some(Op::Block(length)) => (Wait::Sleep, length),
            Some(Op::Await(length)) => (Wait::Await, length),
            Some(op) => return self.run_item(thread, *op),
        };
        let length = length.draw(task.key_at(routine, step, 0));
        match wait {
            Wait::Processor => self.compute(thread, wait, length),
            _ => self.pause(thread, task.tag.routine, wait, length),
        }
    }

    /// A step on a list runs once for each item, since the thread may have to wait in between.
    #[inline(never)]
    fn run_item(&mut self, thread: ThreadId, op: Op) {
        let Place { task, step, item, .. } = *self.innermost_mut(thread);
        let place = Place { task, step, item, latest: step };
        let (items, keep_as) = self.shape(place, op);
        let height = self.threads[thread].stack.height();
        if place.item < items {
            match self.run_op(thread, place, op) {
                Ok(Flow::Next) => {}
                Ok(Flow::Settled) => return,
                Err(exception) => return self.throw(thread, exception),
            }
        }
        // The step may have put other frames on top of this one.
        let Some(Frame::Task(frame)) = self.threads[thread].stack.at_height(height) else { return };
        frame.item += 1;
        if frame.item >= items {
            frame.go_to(place.step + 1);
            if let Some(variable) = keep_as {
                self.name_what_was_made(place, variable);
            }
        }
    }

    #[inline]
    pub(super) fn op_at(&self, place: Place) -> Option<Op> {
        self.plan.routines[self.tasks[place.task].tag.routine].ops.get(place.step as usize).copied()
    }

    pub(super) fn key_at(&self, place: Place) -> Key {
        let task = &self.tasks[place.task];
        task.key_at(&self.plan.routines[task.tag.routine], place.step, place.item)
    }

    /// How many items the step has, and the name that its futures get.
    #[inline]
    fn shape(&self, place: Place, op: Op) -> (u32, Option<Variable>) {
        let length = |variable| self.variable(place, variable).len() as u32;
        match op {
            Op::Launch(launch) => (launch.count, launch.keep_as),
            Op::Attach(attachment) => (length(attachment.source), attachment.keep_as),
            Op::Gather { keep_as, .. } => (1, keep_as),
            Op::Get { future, .. }
            | Op::Join(future)
            | Op::Cancel { future, .. }
            | Op::Timeout { future, .. } => (length(future), None),
            _ => (1, None),
        }
    }

    #[inline]
    fn run_op(&mut self, thread: ThreadId, place: Place, op: Op) -> Result<Flow, Exception> {
        let item = |variable| self.variable(place, variable)[place.item as usize];
        match op {
            Op::Compute(_) | Op::Block(_) | Op::Await(_) => unreachable!("these take time"),
            Op::Throw { exception, probability } if self.key_at(place).uniform() < probability => {
                return Err(exception);
            }
            Op::Throw { .. } => {}
            Op::Log(text) => {
                let task = &self.tasks[place.task];
                self.tell(
                    About::task(task).on(&self.threads[thread]),
                    What::Logged { text, argument: task.in_hand, trace: self.trace_id(thread) },
                );
            }
            Op::Return(value) => {
                self.return_from_task(thread, value);
                return Ok(Flow::Settled);
            }
            Op::ReturnFuture(future) => return self.return_future(thread, item(future)),
            Op::Jump(target) => return Ok(self.jump(thread, target)),
            Op::Repeat { depth, times } => {
                // An exception may have left inner loops open.
                let loops = &mut self.tasks[place.task].locals().loops;
                loops.truncate(depth as usize);
                loops.push(times);
            }
            Op::Again { depth, start } => {
                self.count_turn();
                let locals = self.tasks[place.task].locals();
                locals.turns += 1;
                locals.loops[depth as usize] -= 1;
                if locals.loops[depth as usize] > 0 {
                    return Ok(self.jump(thread, start));
                }
            }
            Op::Launch(launch) => self.launch(thread, place, launch)?,
            Op::Attach(attachment) => self.attach_function(thread, place, attachment),
            Op::Gather { kind, gathering, keep_as } => {
                self.gather(thread, place, kind, gathering, keep_as)
            }
            Op::Get { future, timeout, getter } => {
                let future = item(future);
                self.tasks[place.task].throw_pending()?;
                return self.get(thread, future, timeout, getter);
            }
            Op::Join(future) => return self.join(thread, item(future)),
            Op::Cancel { future, interrupt } => self.cancel(item(future), interrupt),
            Op::CancelTask { number, interrupt } => self.cancel_numbered(number, interrupt),
            Op::Timeout { future, after, fallback } => {
                self.set_timeout(item(future), after, fallback)
            }
            Op::Enter(guard) => {
                self.tasks[place.task].throw_pending()?;
                return self.enter(thread, place, guard);
            }
            Op::Leave(guard, exit) => return self.leave(thread, place, guard, exit),
            Op::NextItem(guard) => return self.next_item(thread, place, guard),
            Op::ItemHandled(guard) => return Ok(self.item_handled(thread, place, guard)),
            Op::JoinScope(timeout) => return self.join_scope(thread, place.task, timeout),
            Op::CloseResource(resource) => self.close_resource(resource),
            Op::Set(state) => self.write(thread, place.task, state, true)?,
            Op::Remove(state) => self.write(thread, place.task, state, false)?,
            Op::Read(state) => self.read(thread, place.task, state)?,
            Op::Increment { .. } => {
                self.begin_counting(thread, place);
                return Ok(Flow::Settled);
            }
            Op::Call(pool, call) => return self.call(thread, pool, call),
            Op::BeginClosing { length } => {
                if std::mem::replace(&mut self.jvm.is_context_closed, true) {
                    return Ok(self.jump(thread, place.step + 1 + length));
                }
                self.tell(About::thread(&self.threads[thread]), What::Closing);
            }
            Op::AwaitStopped(timeout) => return Ok(self.await_stopped(thread, timeout)),
            Op::Yield => {
                self.finish_step(thread);
                self.running = None;
                self.rouse(thread, Duration::ZERO);
                return Ok(Flow::Settled);
            }
            Op::Halt => {
                self.halt();
                return Ok(Flow::Settled);
            }
        }
        Ok(Flow::Next)
    }

    #[inline(always)]
    fn pause(&mut self, thread: ThreadId, routine: RoutineId, wait: Wait, usual: Duration) {
        if let Err(interrupted) = self.check_interrupt(thread) {
            return self.throw(thread, interrupted);
        }
        let slowdowns = self.plan.slowdowns.iter();
        let length = slowdowns.fold(usual, |length, it| it.stretch(length, routine, self.now));
        self.wait(thread, wait, Some(length));
    }

    pub(super) fn jump(&mut self, thread: ThreadId, target: u32) -> Flow {
        self.innermost_mut(thread).go_to(target);
        Flow::Settled
    }

    fn launch(&mut self, thread: ThreadId, place: Place, launch: Launch) -> Result<(), Exception> {
        let Launch { routine, duty, pool, api, keep_as, .. } = launch;
        if pool.is_none() {
            self.check_depth(thread)?;
        }
        let origin = self.tasks[place.task].beget(routine, duty, self.key_at(place));
        let child = self.new_task(origin, pool.map(|pool| (pool, api)));
        if keep_as.is_some() {
            let future = self.new_future_of(child, api);
            self.keep(thread, place, future, keep_as);
        }
        match pool {
            Some(pool) => return self.execute(thread, pool, child),
            None => self.begin_task(thread, child),
        }
        Ok(())
    }

    fn attach_function(&mut self, thread: ThreadId, place: Place, attachment: Attachment) {
        let Attachment { kind, source, with, routine, pool, keep_as } = attachment;
        let first = self.variable(place, source)[place.item as usize];
        let sources: Few<FutureId> =
            [first].into_iter().chain(with.map(|other| self.variable(place, other)[0])).collect();
        let origin = self.tasks[place.task].beget(routine, Duty::Stage(kind), self.key_at(place));
        let function = Function { origin, pool };
        let future = self.new_stage(kind, Some(function));
        self.keep(thread, place, future, keep_as);
        self.depend(thread, future, &sources);
    }

    fn gather(
        &mut self,
        thread: ThreadId,
        place: Place,
        kind: StageKind,
        gathering: u32,
        keep_as: Option<Variable>,
    ) {
        let plan = std::sync::Arc::clone(&self.plan);
        let variables =
            &plan.routines[self.tasks[place.task].tag.routine].gatherings[gathering as usize];
        let lengths = variables.iter().map(|it| self.variable(place, *it).len());
        if !self.make_room_to_gather(lengths.fold(0, usize::saturating_add)) {
            return;
        }
        let sources: Vec<FutureId> =
            variables.iter().flat_map(|it| self.variable(place, *it)).copied().collect();
        let future = self.new_stage(kind, None);
        self.keep(thread, place, future, keep_as);
        self.depend(thread, future, &sources);
    }

    /// `thenCompose` and a direct call hand the future itself on. Spring's proxy has a future of
    /// its own to complete, so its worker blocks for the result.
    fn return_future(&mut self, thread: ThreadId, inner: FutureId) -> Result<Flow, Exception> {
        let id = self.innermost(thread).task;
        if matches!(self.tasks[id].tag.duty, Duty::Stage(StageKind::ThenCompose) | Duty::DirectCall)
        {
            self.leave_task(thread, Ok(None));
            if let Some(outer) = self.tasks[id].future {
                self.relay(thread, outer, inner);
            }
            self.retire_task(id, true);
            return Ok(Flow::Settled);
        }
        // The method has returned, so no `catch` or guard of its own sees what comes of this.
        match self.get(thread, inner, None, Getter::Get) {
            Ok(Flow::Settled) => {}
            Ok(Flow::Next) => self.return_from_task(thread, self.tasks[id].in_hand.value()),
            Err(thrown) => self.fail_task(thread, thrown.unwrapped()),
        }
        Ok(Flow::Settled)
    }

    fn call(&mut self, thread: ThreadId, pool: PoolId, call: PoolCall) -> Result<Flow, Exception> {
        match call {
            PoolCall::Shutdown => self.shutdown(pool),
            PoolCall::ShutdownNow => self.shutdown_now(pool, false),
            PoolCall::Destroy => self.shutdown_now(pool, true),
            PoolCall::AwaitTermination(timeout) => {
                return self.await_termination(thread, pool, timeout);
            }
            PoolCall::Close => return Ok(self.close(thread, pool)),
            PoolCall::Stop => self.stop(pool),
            PoolCall::Purge => self.purge(pool),
            PoolCall::PrestartOne => self.prestart_one(pool),
            PoolCall::PrestartAll => self.prestart_all(pool),
            PoolCall::Set(change) => self.set(pool, change)?,
        }
        Ok(Flow::Next)
    }

    fn variable(&self, place: Place, variable: Variable) -> &[FutureId] {
        let locals = self.tasks[place.task].locals.as_ref();
        locals.and_then(|locals| locals.variables.get(variable.index())).map_or(&[], Few::as_slice)
    }

    /// Holds a new future until its step is over, when it gets its name.
    fn keep(&mut self, thread: ThreadId, place: Place, id: FutureId, name: Option<Variable>) {
        let future = &mut self.futures[id];
        let what = What::FutureMade {
            future: future.serial,
            name,
            stage: future.stage_kind(),
            of_task: future.tag,
        };
        self.tell(About::task(&self.tasks[place.task]).on(&self.threads[thread]), what);
        if name.is_some() {
            self.futures[id].holders += 1;
            self.tasks[place.task].locals().made.push(id);
        }
    }

    fn name_what_was_made(&mut self, place: Place, variable: Variable) {
        let locals = self.tasks[place.task].locals();
        while locals.variables.len() <= variable.index() {
            locals.variables.push(Few::new());
        }
        let made = std::mem::take(&mut locals.made);
        let earlier = std::mem::replace(&mut locals.variables[variable.index()], made);
        self.release_futures(&earlier);
    }

    pub(super) fn take_in_hand(&mut self, thread: ThreadId, in_hand: InHand) {
        let task = self.innermost(thread).task;
        self.tasks[task].in_hand = in_hand;
    }

    /// What every interruptible wait does first. Throwing clears the flag.
    #[inline]
    pub(super) fn check_interrupt(&mut self, thread: ThreadId) -> Result<(), Exception> {
        let interrupted = std::mem::take(&mut self.threads[thread].interrupted);
        if interrupted { Err(Class::Interrupted.into()) } else { Ok(()) }
    }

    /// Whether the thread has room to run one more task inside its own. Stages that are only
    /// waiting their turn take none, as the JDK runs those in a loop.
    pub(super) fn check_depth(&self, thread: ThreadId) -> Result<(), Exception> {
        let depth = usize::from(self.threads[thread].depth);
        if depth >= limits::STACK_DEPTH { Err(Class::StackOverflow.into()) } else { Ok(()) }
    }
}
