//! A scenario that has been checked, with its defaults filled in and its names turned to indices.

use super::document::{Api, Arrivals, Executor};
use super::guard::{
    BreakerPlan, Exit, FluxPlan, Guard, GuardKind, ResourceId, ResourcePlan, StateId, StatePlan,
};
use super::settings::{Change, PoolSettings};
use super::step::StageKind;
use super::traffic::{Shape, SlowdownPlan};
use crate::exception::{Class, Exception};
use crate::finding::Finding;
use crate::id::id;
use crate::random::Sampler;
use crate::time::{Duration, Instant};

id!(PoolId, Vec<PoolPlan>);
id!(RoutineId, Vec<Routine>);
id!(LoadId, Vec<LoadPlan>);
id!(
    /// A message or a value from the scenario.
    TextId,
    Vec<String>
);
id!(
    /// A future, or a list of them, that a task has named with `as`.
    Variable
);

/// What a task returns. `None` is Java's null.
pub type Value = Option<TextId>;

#[derive(Clone, Debug)]
pub struct Plan {
    pub seed: u64,
    pub cpus: u32,
    pub context_switch: Duration,
    pub jdk: u32,
    pub until: Instant,
    /// The limit on tasks, and on futures, at once.
    pub most_alive: usize,
    /// The limit on threads, apart from those that are no more than one task.
    pub most_threads: usize,
    /// The scenario's executors, and then those that the JDK or Spring adds.
    pub pools: Vec<PoolPlan>,
    /// The scenario's, and then the locks that its steps name.
    pub resources: Vec<ResourcePlan>,
    pub state: Vec<StatePlan>,
    pub breakers: Vec<BreakerPlan>,
    pub fluxes: Vec<FluxPlan>,
    pub slowdowns: Vec<SlowdownPlan>,
    pub routines: Vec<Routine>,
    pub loads: Vec<LoadPlan>,
    pub texts: Vec<String>,
    pub memory: Option<MemoryPlan>,
    /// Whether a load entry is the main thread, so that the JVM can exit after it.
    pub has_main: bool,
    /// What Spring Boot runs on the main thread if its runner throws.
    pub after_failed_startup: Option<RoutineId>,
    /// What can be told without running.
    pub findings: Vec<Finding>,
}

impl Plan {
    /// For each routine, whether it, or a task that it leads to, can do anything to the pool.
    pub fn routines_that_reach(&self, pool: PoolId) -> Vec<bool> {
        let (mut starters, mut found) = (vec![Vec::new(); self.routines.len()], Vec::new());
        for (index, routine) in self.routines.iter().enumerate() {
            for op in &routine.ops {
                let (started, target) = match *op {
                    Op::Launch(it) => (Some(it.routine), it.pool),
                    Op::Attach(it) => (Some(it.routine), it.pool),
                    Op::Call(target, _) => (None, Some(target)),
                    _ => continue,
                };
                started.into_iter().for_each(|started| starters[started.index()].push(index));
                found.extend((target == Some(pool)).then_some(index));
            }
        }
        let mut reaches = vec![false; self.routines.len()];
        while let Some(index) = found.pop() {
            reaches[index] = true;
            found.append(&mut starters[index]);
        }
        reaches
    }

    /// Whether its tasks only compute, wait and hold permits, and so take little memory.
    pub fn has_plain_tasks(&self) -> bool {
        let is_plain = |routine: &Routine| {
            let fits = |op: &Op| match op {
                Op::Enter(guard) => matches!(
                    routine.guards[*guard as usize].kind,
                    GuardKind::Permit(_) | GuardKind::OwnMonitor
                ),
                _ => matches!(
                    op,
                    Op::Compute(_)
                        | Op::Block(_)
                        | Op::Await(_)
                        | Op::Leave(..)
                        | Op::Throw { .. }
                        | Op::Log(_)
                        | Op::Return(_)
                ),
            };
            routine.is_control() || routine.ops.iter().all(fits)
        };
        self.routines.iter().all(is_plain)
            && self.pools.iter().all(|it| it.settings.decorator.is_none())
    }
}

#[derive(Clone, Debug)]
pub struct PoolPlan {
    pub name: String,
    /// As it was written, or as it would be.
    pub source: Executor,
    pub settings: PoolSettings,
}

/// Bytes.
#[derive(Clone, Copy, Debug)]
pub struct MemoryPlan {
    pub stack: u64,
    pub stacks: u64,
    pub queued_task: u64,
    /// A virtual thread, or a task in flight on an event loop.
    pub paused_task: u64,
    pub heap: u64,
}

/// The code of a task. Many tasks can run one routine.
#[derive(Clone, Debug, Default)]
pub struct Routine {
    /// For steps written in place, that place: `load[2]`.
    pub name: String,
    pub is_named: bool,
    pub ops: Vec<Op>,
    /// For each operation, the number that keys its random draws.
    pub draws: Vec<u32>,
    pub guards: Vec<Guard>,
    /// Innermost first, as in a class file.
    pub handlers: Vec<Handler>,
    /// Their names.
    pub variables: Vec<String>,
    /// The arguments of each `allOf` and `anyOf`.
    pub gatherings: Vec<Vec<Variable>>,
}

impl Routine {
    /// Guards are numbered apart, so that putting one around a step changes no duration.
    pub(super) fn with_draws(self) -> Self {
        let (mut steps, mut guards) = (0.., (0..=u32::MAX).rev());
        let draws = self.ops.iter().filter_map(|op| match op {
            Op::Enter(_) | Op::Leave(..) => guards.next(),
            _ => steps.next(),
        });
        Self { draws: draws.collect(), ..self }
    }

    /// Whether it is written in place, and only tells an executor or the context to do something.
    pub fn is_control(&self) -> bool {
        let controls = |op: &Op| {
            matches!(
                op,
                Op::Call(..)
                    | Op::CancelTask { .. }
                    | Op::CloseResource(_)
                    | Op::BeginClosing { .. }
                    | Op::AwaitStopped(_)
                    | Op::Yield
                    | Op::Halt
            )
        };
        !self.is_named && !self.ops.is_empty() && self.ops.iter().all(controls)
    }
}

/// A `catch`, or without a class, a `finally`.
#[derive(Clone, Debug)]
pub struct Handler {
    pub ops: std::ops::Range<u32>,
    pub class: Option<Class>,
    pub target: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Op {
    Compute(Sampler),
    Block(Sampler),
    Await(Sampler),
    Throw {
        exception: Exception,
        probability: f64,
    },
    Log(TextId),
    Return(Value),
    ReturnFuture(Variable),
    Jump(u32),
    /// Enters a loop that lies inside `depth` others.
    Repeat {
        depth: u32,
        times: u32,
    },
    /// Goes back to `start`, unless that was the loop's last turn.
    Again {
        depth: u32,
        start: u32,
    },

    Launch(Launch),
    Attach(Attachment),
    Gather {
        kind: StageKind,
        gathering: u32,
        keep_as: Option<Variable>,
    },
    Get {
        future: Variable,
        timeout: Option<Duration>,
        getter: Getter,
    },
    Join(Variable),
    Cancel {
        future: Variable,
        interrupt: bool,
    },
    CancelTask {
        number: u32,
        interrupt: bool,
    },
    /// `orTimeout`, or with a fallback, `completeOnTimeout`.
    Timeout {
        future: Variable,
        after: Duration,
        fallback: Option<Value>,
    },

    /// These four name one of the routine's guards.
    Enter(u32),
    Leave(u32, Exit),
    NextItem(u32),
    ItemHandled(u32),
    JoinScope(Option<Duration>),
    CloseResource(ResourceId),

    Set(StateId),
    Read(StateId),
    Remove(StateId),
    Increment {
        counter: StateId,
        times: u32,
    },

    Call(PoolId, PoolCall),
    /// A context closes only once. After that, the next `length` operations are passed over.
    BeginClosing {
        length: u32,
    },
    /// Waits until each pool that was told to `Stop` has had an instant with nothing running.
    AwaitStopped(Duration),
    /// Lets the threads that have been woken go first.
    Yield,
    /// The JVM exits.
    Halt,
}

/// The ways to wait for a future's result. All but the first throw the task's own exception.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Getter {
    Get,
    /// Frees an event loop's thread, as the next two do.
    Await,
    Offload,
    TimeLimiter {
        cancels: bool,
    },
    /// `Mono.block()`, which an event loop refuses.
    MonoBlock,
}

/// Starts `count` tasks.
#[derive(Clone, Copy, Debug)]
pub struct Launch {
    pub routine: RoutineId,
    pub duty: Duty,
    /// Without one, it is an ordinary call, on this thread.
    pub pool: Option<PoolId>,
    pub api: Api,
    pub count: u32,
    pub keep_as: Option<Variable>,
}

#[derive(Clone, Copy, Debug)]
pub struct Attachment {
    pub kind: StageKind,
    pub source: Variable,
    pub with: Option<Variable>,
    pub routine: RoutineId,
    /// The executor of an async form.
    pub pool: Option<PoolId>,
    pub keep_as: Option<Variable>,
}

/// What a task is to whoever started it, which decides what becomes of its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Plain,
    RunAsync,
    /// The function of a stage.
    Stage(StageKind),
    /// `exceptionallyAsync` after a success: submitted all the same, just to hand the value on.
    PassOn,
    AsyncMethod,
    /// Its exception goes to Spring's `AsyncUncaughtExceptionHandler`.
    VoidAsyncMethod,
    /// A method call that passes no proxy. Its exception reaches the caller.
    DirectCall,
    /// Forked in a `StructuredTaskScope`.
    Subtask,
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
    /// Spring's `Lifecycle.stop`, as the context closes.
    Stop,
    /// Spring's `shutdownNow()`, which also cancels the futures that it returns.
    Destroy,
}

#[derive(Clone, Copy, Debug)]
pub struct LoadPlan {
    pub routine: RoutineId,
    /// Without one, each task runs on a caller thread of its own.
    pub target: Option<(PoolId, Api)>,
    pub is_main: bool,
    /// Keys its random draws.
    pub stream: u64,
    pub at: Instant,
    /// No task arrives at or after this.
    pub until: Instant,
    pub count: u64,
    /// Without one, the tasks arrive all at once.
    pub pace: Option<Pace>,
    /// With these, what arrives is the clients, and they send the tasks.
    pub clients: Option<Clients>,
}

#[derive(Clone, Copy, Debug)]
pub struct Clients {
    pub think: Sampler,
    /// Of all of them together.
    pub requests: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub mean_gap_nanos: f64,
    pub arrivals: Arrivals,
    pub shape: Shape,
}
