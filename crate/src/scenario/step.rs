//! The steps of a task, as people write them.

use serde::{Deserialize, Serialize};

use super::blocks::{Flux, Retry, TaskScope};
use super::document::{Api, Rejection};
use super::values::{Failure, Length, Size, Text, Time, Whole};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub enum Step {
    Cpu(Length),
    Block(Length),
    Await(Length),
    Fail(Failure),
    Log(String),
    Return(Text),
    ReturnFuture(String),
    Try {
        steps: Vec<Step>,
        #[serde(skip_serializing_if = "Option::is_none")]
        on: Option<String>,
        #[serde(default)]
        catch: Vec<Step>,
    },
    Repeat {
        times: Whole,
        steps: Vec<Step>,
    },

    Submit(Submission),
    SupplyAsync(Submission),
    RunAsync(Submission),
    Get {
        future: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        timeout: Option<Time>,
    },
    Join {
        future: String,
    },
    Cancel {
        future: String,
        #[serde(default)]
        interrupt: bool,
    },
    /// Cancels the future of the run's `number`-th submission, whoever holds it.
    CancelTask {
        number: Whole,
        #[serde(default)]
        interrupt: bool,
    },
    OrTimeout {
        future: String,
        after: Time,
    },
    CompleteOnTimeout {
        future: String,
        after: Time,
        #[serde(default)]
        value: Text,
    },

    ThenApply(Stage),
    ThenApplyAsync(Stage),
    ThenAccept(Stage),
    ThenAcceptAsync(Stage),
    ThenCompose(Stage),
    ThenComposeAsync(Stage),
    ThenCombine(Stage),
    ThenCombineAsync(Stage),
    Exceptionally(Stage),
    ExceptionallyAsync(Stage),
    Handle(Stage),
    HandleAsync(Stage),
    AllOf(Gathering),
    AnyOf(Gathering),

    Offload(Offload),
    AwaitFuture(Awaiting),
    BlockMono(Awaiting),
    Stream(Flux),
    Scope(TaskScope),

    Use {
        resource: String,
        steps: Vec<Step>,
    },
    CloseResource(String),
    Synchronized {
        #[serde(skip_serializing_if = "Option::is_none")]
        lock: Option<String>,
        steps: Vec<Step>,
    },
    ReentrantLock {
        lock: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        timeout: Option<Time>,
        steps: Vec<Step>,
    },
    Native {
        steps: Vec<Step>,
    },

    Set(String),
    Read(String),
    Remove(String),
    Where {
        value: String,
        steps: Vec<Step>,
    },
    Increment {
        counter: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        times: Option<Whole>,
    },

    Retry(Retry),
    CircuitBreaker {
        breaker: String,
        steps: Vec<Step>,
    },
    TimeLimiter(TimeLimiter),

    Shutdown(String),
    ShutdownNow(String),
    AwaitTermination {
        executor: String,
        timeout: Time,
    },
    Close(String),
    Purge(String),
    PrestartCoreThread(String),
    PrestartAllCoreThreads(String),
    SetCorePoolSize(Setter<Whole>),
    SetMaximumPoolSize(Setter<Size>),
    SetKeepAliveTime(Setter<Time>),
    AllowCoreThreadTimeOut(Setter<bool>),
    SetRejectedExecutionHandler(Setter<Rejection>),

    Call(Call),
    CloseContext {},
    Exit {},
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Submission {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
    /// In place of `task`, like a lambda.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub api: Option<Api>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Whole>,
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

/// A function that waits for a `CompletableFuture`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub future: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Gathering {
    pub futures: Vec<String>,
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

/// A task for another executor, which this one then awaits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Offload {
    pub to: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Awaiting {
    pub future: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct TimeLimiter {
    pub future: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cancel_running_future: Option<bool>,
}

/// A call of a Spring bean's method.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub method: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Whole>,
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Setter<T> {
    pub executor: String,
    pub value: T,
}

/// How a `CompletableFuture` depends on others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum StageKind {
    ThenApply,
    ThenAccept,
    ThenCompose,
    ThenCombine,
    Exceptionally,
    Handle,
    AllOf,
    AnyOf,
    /// A function has returned another future, whose result this one takes.
    Relay,
}

impl Step {
    /// Its kind and fields, and whether it is the async form, if this step attaches a function.
    pub fn stage(&self) -> Option<(StageKind, &Stage, bool)> {
        Some(match self {
            Self::ThenApply(stage) => (StageKind::ThenApply, stage, false),
            Self::ThenApplyAsync(stage) => (StageKind::ThenApply, stage, true),
            Self::ThenAccept(stage) => (StageKind::ThenAccept, stage, false),
            Self::ThenAcceptAsync(stage) => (StageKind::ThenAccept, stage, true),
            Self::ThenCompose(stage) => (StageKind::ThenCompose, stage, false),
            Self::ThenComposeAsync(stage) => (StageKind::ThenCompose, stage, true),
            Self::ThenCombine(stage) => (StageKind::ThenCombine, stage, false),
            Self::ThenCombineAsync(stage) => (StageKind::ThenCombine, stage, true),
            Self::Exceptionally(stage) => (StageKind::Exceptionally, stage, false),
            Self::ExceptionallyAsync(stage) => (StageKind::Exceptionally, stage, true),
            Self::Handle(stage) => (StageKind::Handle, stage, false),
            Self::HandleAsync(stage) => (StageKind::Handle, stage, true),
            _ => return None,
        })
    }

    /// The word that it begins with.
    pub fn key(&self) -> String {
        let json = serde_json::to_string(self).unwrap_or_default();
        json.split('"').nth(1).unwrap_or_default().to_owned()
    }
}
