//! Runs the steps of a task.

use super::thread::Frame;
use super::{Exception, Model, ThreadId, Wait};
use crate::random::Key;
use crate::scenario::{Api, Op, PoolCall, PoolId, RoutineId, Variable};

/// What a step leaves its thread doing, if it does not throw.
pub(super) enum Flow {
    Next,
    /// The thread waits, and is still on this step.
    Waiting,
}

impl Model {
    #[inline]
    pub(super) fn run_step(&mut self, thread: ThreadId, frame: Frame) {
        let task = &self.tasks[frame.task];
        let Some(&op) = self.plan.routines[task.tag.routine].ops.get(frame.step as usize) else {
            return self.end_task(thread, None);
        };
        let key = task.key.child(frame.step.into());
        let depth = self.threads[thread].stack.len();
        match self.run_op(thread, frame, op, key) {
            // Caller-runs may have put another task on top of this one.
            Ok(Flow::Next) => self.threads[thread].stack[depth - 1].step += 1,
            Ok(Flow::Waiting) => {}
            Err(exception) => self.throw(thread, exception),
        }
    }

    #[inline]
    fn run_op(
        &mut self,
        thread: ThreadId,
        frame: Frame,
        op: Op,
        key: Key,
    ) -> Result<Flow, Exception> {
        let future = |variable: Variable| {
            self.tasks[frame.task].variables[variable.index()].expect("an earlier step named it")
        };
        match op {
            Op::Compute(amount) => {
                self.compute(thread, amount.draw(key));
                return Ok(Flow::Waiting);
            }
            Op::Block(length) => {
                self.check_interrupt(thread)?;
                self.wait(thread, Wait::Sleep, Some(length.draw(key)));
                return Ok(Flow::Waiting);
            }
            Op::Fail(message) => return Err(Exception::Runtime(message)),
            Op::Submit { routine, pool, api, keep_as } => {
                self.submit_from(thread, frame, (routine, pool, api), keep_as, key)?;
            }
            Op::Get { future: variable, timeout } => {
                return self.get(thread, future(variable), timeout);
            }
            Op::Cancel { future: variable, interrupt } => self.cancel(future(variable), interrupt),
            Op::CancelTask { number, interrupt } => self.cancel_numbered(number, interrupt),
            Op::OrTimeout { future: variable, after } => self.or_timeout(future(variable), after),
            Op::Call(pool, call) => return self.call(thread, pool, call),
        }
        Ok(Flow::Next)
    }

    fn submit_from(
        &mut self,
        thread: ThreadId,
        frame: Frame,
        (routine, pool, api): (RoutineId, PoolId, Api),
        keep_as: Option<Variable>,
        key: Key,
    ) -> Result<(), Exception> {
        let child = self.new_task(routine, Some((pool, api)), key);
        if let Some(variable) = keep_as {
            let future = self.hold_future_of(child);
            let task = &mut self.tasks[frame.task];
            task.variables.resize(self.plan.routines[task.tag.routine].variables, None);
            if let Some(earlier) = task.variables[variable.index()].replace(future) {
                self.release_future(earlier);
            }
        }
        self.execute(thread, pool, child)
    }

    fn call(&mut self, thread: ThreadId, pool: PoolId, call: PoolCall) -> Result<Flow, Exception> {
        match call {
            PoolCall::Shutdown => self.shutdown(pool),
            PoolCall::ShutdownNow => self.shutdown_now(pool),
            PoolCall::AwaitTermination(timeout) => {
                return self.await_termination(thread, pool, timeout);
            }
            PoolCall::Close => return Ok(self.close(thread, pool)),
            PoolCall::Purge => self.purge(pool),
            PoolCall::PrestartOne => self.prestart_one(pool),
            PoolCall::PrestartAll => self.prestart_all(pool),
            PoolCall::Set(change) => self.set(pool, change)?,
        }
        Ok(Flow::Next)
    }

    /// What every interruptible wait does first. Throwing clears the flag.
    #[inline]
    pub(super) fn check_interrupt(&mut self, thread: ThreadId) -> Result<(), Exception> {
        let interrupted = std::mem::take(&mut self.threads[thread].interrupted);
        if interrupted { Err(Exception::Interrupted) } else { Ok(()) }
    }
}
