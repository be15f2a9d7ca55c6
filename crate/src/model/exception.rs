//! The exceptions that a task can meet, and how Java prints them.

use serde::{Serialize, Serializer};

use super::{Decision, RunState, TaskTag};
use crate::random::Key;
use crate::scenario::{Api, MessageId, Plan, PoolId, Rejection};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Exception {
    /// A `fail` step.
    Runtime(MessageId),
    Interrupted,
    /// `get(timeout)` expired.
    Timeout,
    /// `get()` on a future that failed.
    Execution,
    /// `get()` on a future that was cancelled.
    Cancellation,
    RejectedExecution,
    IllegalArgument,
    StackOverflow,
}

impl Exception {
    pub fn class(self) -> &'static str {
        match self {
            Self::Runtime(_) => "java.lang.RuntimeException",
            Self::Interrupted => "java.lang.InterruptedException",
            Self::Timeout => "java.util.concurrent.TimeoutException",
            Self::Execution => "java.util.concurrent.ExecutionException",
            Self::Cancellation => "java.util.concurrent.CancellationException",
            Self::RejectedExecution => "java.util.concurrent.RejectedExecutionException",
            Self::IllegalArgument => "java.lang.IllegalArgumentException",
            Self::StackOverflow => "java.lang.StackOverflowError",
        }
    }

    pub fn simple_name(self) -> &'static str {
        self.class().rsplit('.').next().unwrap_or_default()
    }

    /// Its `toString()`.
    pub fn text(self, plan: &Plan) -> String {
        match self {
            Self::Runtime(message) => {
                format!("{}: {}", self.class(), plan.messages[message.index()])
            }
            _ => self.class().to_owned(),
        }
    }
}

impl Serialize for Exception {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.simple_name())
    }
}

/// What the submitter gets from this decision, if it gets an exception.
pub fn rejection_text(
    plan: &Plan,
    pool: PoolId,
    task: TaskTag,
    decision: &Decision,
) -> Option<String> {
    let exception = match decision.policy {
        _ if !decision.verdict.reached_handler() => return None,
        Rejection::Abort => return Some(abort_text(plan, pool, task, decision)),
        Rejection::Custom => Exception::IllegalArgument,
        Rejection::DiscardOldest
            if decision.capacity == 0 && decision.state == RunState::Running =>
        {
            Exception::StackOverflow
        }
        _ => return None,
    };
    Some(exception.text(plan))
}

fn abort_text(plan: &Plan, pool: PoolId, task: TaskTag, decision: &Decision) -> String {
    // Identity hash codes mean nothing, so any will do that stay the same.
    let hash =
        |kind: u64, index: usize| (Key::new(kind).child(index as u64).uniform() * 2e9) as u32;
    let (serial, routine) = (task.serial as usize, task.routine.index());
    let lambda_number = if plan.jdk < 21 { format!("${}", routine + 1) } else { String::new() };
    let lambda =
        format!("Main$$Lambda{lambda_number}/0x{:016x}@{:x}", hash(0, routine), hash(1, serial));
    let task = match decision.api {
        Api::Execute => lambda,
        Api::Submit => {
            format!(
                "java.util.concurrent.FutureTask@{:x}[Not completed, task = {lambda}]",
                hash(2, serial)
            )
        }
        Api::SupplyAsync => {
            format!("java.util.concurrent.CompletableFuture$AsyncSupply@{:x}", hash(2, serial))
        }
    };
    let state = match decision.state {
        RunState::Running => "Running",
        RunState::Shutdown | RunState::Stop => "Shutting down",
        RunState::Terminated => "Terminated",
    };
    let Decision { threads, idle, queued, completed, .. } = decision;
    format!(
        "{}: Task {task} rejected from java.util.concurrent.ThreadPoolExecutor@{:x}[{state}, \
         pool size = {threads}, active threads = {}, queued tasks = {queued}, \
         completed tasks = {completed}]",
        Exception::RejectedExecution.class(),
        hash(3, pool.index()),
        threads - idle,
    )
}
