//! A scenario that has been checked, with its defaults filled in and its names turned to indices.

use super::document::{Api, Arrivals};
use super::settings::{Change, PoolSettings};
use crate::id::id;
use crate::random::Sampler;
use crate::time::{Duration, Instant};

id!(PoolId, Vec<PoolPlan>);
id!(RoutineId, Vec<Routine>);
id!(LoadId, Vec<LoadPlan>);
id!(
    /// The text of a `fail` step.
    MessageId
);
id!(
    /// One of the futures that a task has named with `as`.
    Variable
);

#[derive(Clone, Debug)]
pub struct Plan {
    pub seed: u64,
    pub cpus: u32,
    pub jdk: u32,
    pub until: Instant,
    pub pools: Vec<PoolPlan>,
    pub routines: Vec<Routine>,
    pub loads: Vec<LoadPlan>,
    pub messages: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct PoolPlan {
    pub name: String,
    pub settings: PoolSettings,
}

/// The code of a task. Many tasks can run one routine.
#[derive(Clone, Debug, Default)]
pub struct Routine {
    /// For steps written in place, that place: `load[2]`.
    pub name: String,
    pub is_named: bool,
    pub ops: Vec<Op>,
    pub variables: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Op {
    Compute(Sampler),
    Block(Sampler),
    Fail(MessageId),
    Submit { routine: RoutineId, pool: PoolId, api: Api, keep_as: Option<Variable> },
    Get { future: Variable, timeout: Option<Duration> },
    Cancel { future: Variable, interrupt: bool },
    CancelTask { number: u32, interrupt: bool },
    OrTimeout { future: Variable, after: Duration },
    Call(PoolId, PoolCall),
}

/// A method of the executor itself.
#[derive(Clone, Copy, Debug)]
pub enum PoolCall {
    Shutdown,
    ShutdownNow,
    AwaitTermination(Duration),
    Close,
    Purge,
    PrestartOne,
    PrestartAll,
    Set(Change),
}

#[derive(Clone, Copy, Debug)]
pub struct LoadPlan {
    pub routine: RoutineId,
    /// Without one, each task runs on a caller thread of its own.
    pub target: Option<(PoolId, Api)>,
    pub at: Instant,
    /// No task arrives at or after this.
    pub until: Instant,
    pub count: u64,
    /// Without one, the tasks arrive all at once.
    pub pace: Option<Pace>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub mean_gap_nanos: f64,
    pub arrivals: Arrivals,
}
