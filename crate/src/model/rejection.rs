//! What a submitter is told when an executor refuses its task.

use super::{Decision, RunState, TaskTag, Verdict};
use crate::exception::{Class, Exception, Message};
use crate::random::Key;
use crate::scenario::{Api, Duty, Kind, Plan, PoolId, PoolSettings, Rejection, StageKind};

impl Decision {
    /// What the call throws, if this decision makes it throw.
    pub fn exception(&self, settings: &PoolSettings) -> Option<Exception> {
        let is_springs = settings.spring.is_some();
        Some(match (self.verdict, self.policy) {
            (Verdict::NoMemoryForThread, _) => Class::OutOfMemory.with(Message::NoNativeThread),
            (Verdict::NoMemoryForTask, _) => Class::OutOfMemory.with(Message::NoHeapSpace),
            (Verdict::ConnectionRefused, _) => Class::Connect.with(Message::ConnectionTimedOut),
            (Verdict::Rejected, Rejection::Abort) if settings.kind == Kind::Tomcat => {
                Class::RejectedExecution.with(Message::TomcatQueueFull)
            }
            (Verdict::Rejected, _) if settings.kind == Kind::BoundedElastic => {
                Class::ReactorRejected.with(Message::ElasticQueueFull(self.capacity))
            }
            (Verdict::Rejected, _) if settings.kind.is_per_task() => {
                settings.refusal_at_limit.with(Message::ConcurrencyLimit(self.max))
            }
            (verdict, _) if !verdict.reached_handler() => return None,
            (_, Rejection::Abort) if is_springs => {
                Class::TaskRejected.around(Class::RejectedExecution.into())
            }
            (_, Rejection::Abort) => Class::RejectedExecution.into(),
            (_, Rejection::Custom) => Class::IllegalArgument.into(),
            // With nothing to drop, the policy and `execute` call each other without end.
            (Verdict::Rejected, Rejection::DiscardOldest) if self.capacity == 0 => {
                Class::StackOverflow.into()
            }
            _ => return None,
        })
    }
}

/// The exception of this decision, as Java prints it.
pub fn rejection_text(
    plan: &Plan,
    pool: PoolId,
    task: TaskTag,
    decision: &Decision,
) -> Option<String> {
    let settings = &plan.pools[pool].settings;
    let exception = decision.exception(settings)?;
    if settings.kind != Kind::Pool || !exception.class().is_a(Class::RejectedExecution) {
        return Some(exception.text(plan));
    }
    let task = task_text(plan, task, decision.api);
    let state = match decision.state {
        RunState::Running => "Running",
        RunState::Shutdown | RunState::Stop => "Shutting down",
        RunState::Terminated => "Terminated",
    };
    let executor = match settings.spring {
        Some(_) => "org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor$1",
        None => "java.util.concurrent.ThreadPoolExecutor",
    };
    let Decision { threads, idle, queued, completed, .. } = decision;
    let jdks = format!(
        "{}: Task {task} rejected from {executor}@{:x}[{state}, pool size = {threads}, \
         active threads = {}, queued tasks = {queued}, completed tasks = {completed}]",
        Class::RejectedExecution.name(),
        hash(3, pool.index()),
        threads - idle,
    );
    if settings.spring.is_none() {
        return Some(jdks);
    }
    let state = if decision.state == RunState::Running { "active" } else { "shutdown" };
    let class = Class::TaskRejected.name();
    Some(format!(
        "{class}: ExecutorService in {state} state did not accept task: {task}\nCaused by: {jdks}"
    ))
}

/// The `toString()` of what the executor was given.
fn task_text(plan: &Plan, task: TaskTag, api: Api) -> String {
    let (serial, routine) = (task.serial as usize, task.routine.index());
    let number = if plan.jdk < 21 { format!("${}", routine + 1) } else { String::new() };
    let lambda = format!("Main$$Lambda{number}/0x{:016x}@{:x}", hash(0, routine), hash(1, serial));
    let inner_class = match (api, task.duty) {
        (Api::Execute, _) => return lambda,
        (Api::Submit, _) => {
            return format!(
                "java.util.concurrent.FutureTask@{:x}[Not completed, task = {lambda}]",
                hash(2, serial)
            );
        }
        (_, Duty::RunAsync) => "AsyncRun",
        (_, Duty::Stage(StageKind::ThenApply)) => "UniApply",
        (_, Duty::Stage(StageKind::ThenAccept)) => "UniAccept",
        (_, Duty::Stage(StageKind::ThenCompose)) => "UniCompose",
        (_, Duty::Stage(StageKind::ThenCombine)) => "BiApply",
        (_, Duty::Stage(StageKind::Handle)) => "UniHandle",
        (_, Duty::Stage(StageKind::Exceptionally) | Duty::PassOn) => "UniExceptionally",
        _ => "AsyncSupply",
    };
    format!("java.util.concurrent.CompletableFuture${inner_class}@{:x}", hash(2, serial))
}

/// Identity hash codes mean nothing, so any will do that stay the same.
fn hash(kind: u64, index: usize) -> u32 {
    (Key::new(kind).child(index as u64).uniform() * 2e9) as u32
}
