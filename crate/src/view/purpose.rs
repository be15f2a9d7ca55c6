//! What a task is for: a stage's function, an `@Async` method, or just a task.

use serde::Serialize;

use crate::model::TaskTag;
use crate::scenario::{Duty, Plan, StageKind};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Purpose {
    pub role: Role,
    /// The stage whose function it is.
    pub stage: Option<StageKind>,
    /// Its name in the scenario, or empty if its steps were written in place.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Role {
    Plain,
    RunAsync,
    Stage,
    /// `exceptionallyAsync` after a success.
    PassOn,
    AsyncMethod,
    VoidAsyncMethod,
    DirectCall,
    Subtask,
    /// Spring Boot closes the context, since its runner has failed.
    Closing,
}

impl Purpose {
    pub(super) fn of(task: TaskTag, plan: &Plan) -> Self {
        let routine = &plan.routines[task.routine];
        let role = match task.duty {
            Duty::Plain => Role::Plain,
            Duty::RunAsync => Role::RunAsync,
            Duty::Stage(_) => Role::Stage,
            Duty::PassOn => Role::PassOn,
            Duty::Subtask => Role::Subtask,
            Duty::AsyncMethod => Role::AsyncMethod,
            Duty::VoidAsyncMethod => Role::VoidAsyncMethod,
            Duty::DirectCall if plan.after_failed_startup == Some(task.routine) => Role::Closing,
            Duty::DirectCall => Role::DirectCall,
        };
        let name = if routine.is_named { routine.name.clone() } else { String::new() };
        Self { role, stage: stage_of(task), name }
    }
}

/// The stage whose function this task is.
#[inline]
pub(super) fn stage_of(task: TaskTag) -> Option<StageKind> {
    match task.duty {
        Duty::Stage(stage) => Some(stage),
        Duty::PassOn => Some(StageKind::Exceptionally),
        _ => None,
    }
}
