//! One summary of a run at one instant: all that the page needs in order to draw.

use serde::{Serialize, Serializer};

use super::carried::Carried;
use super::console::ConsoleLine;
use super::shared::Shared;
use super::waits::StuckThread;
use super::{Purpose, Request, RequestShape};
use crate::advice::Advice;
use crate::finding::Finding;
use crate::model::{Activity, RunState, What};
use crate::playground::{Followed, Milestone, WorkKind};
use crate::report::{Clock, Outcome, Totals};
use crate::scenario::{Api, Kind, PoolSettings, Problem, StageKind};
use crate::time::{Duration, Instant};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    pub transport: Transport,
    pub executors: Vec<String>,
    /// Null for a scenario with no executor.
    pub stage: Option<Stage>,
    /// The first executors, to be shown side by side.
    pub lanes: Vec<Stage>,
    /// Null for a scenario that says nothing of memory.
    pub memory: Option<Memory>,
    pub platform: Platform,
    /// Left out for a scenario whose tasks share nothing.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "out_of_line")]
    #[cfg_attr(test, ts(optional))]
    pub shared: Option<Shared>,
    /// The latest step of the run, in any executor.
    pub sentence: Option<Line>,
    /// Newest first.
    pub history: Vec<Line>,
    pub timeline: Option<Timeline>,
    pub series: Series,
    /// The tasks that loads started, end to end, if the scenario has clients, retries or the like.
    /// It has only rates and latencies.
    pub request_series: Option<Series>,
    pub story: Option<Story>,
    pub request_shape: RequestShape,
    /// Null until the one that is wanted has begun.
    pub request: Option<Request>,
    pub console: Vec<ConsoleLine>,
    /// The waiters that the findings list.
    pub stuck: Vec<StuckThread>,
    pub findings: Vec<Finding>,
    pub advice: Vec<Advice>,
    pub followed: Option<Followed>,
}

/// Keeps a part's code out of the first screen's download, which has all that is inlined into it.
#[inline(never)]
fn out_of_line<T: Serialize, S: Serializer>(part: &T, serializer: S) -> Result<S::Ok, S::Error> {
    part.serialize(serializer)
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Platform {
    pub jdk: u32,
    pub cpus: u32,
    pub context_switch_ms: Duration,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Memory {
    pub stacks: Gauge,
    /// What queued and paused tasks take, and thread-locals.
    pub heap: Gauge,
}

/// In bytes.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gauge {
    pub used: f64,
    pub limit: Option<f64>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Transport {
    /// The clock that is really in use.
    pub clock: Clock,
    /// Why that is the simulator, although real threads were asked for.
    pub fallback: Option<Fallback>,
    pub phase: Phase,
    pub now_ms: Instant,
    /// Which step of that instant is on show, unless it is the last.
    pub beat: Option<u32>,
    /// The run is being simulated up to an instant that a link or a changed setting asks for.
    pub is_seeking: bool,
    /// A changed setting shows its outcome with no playing, so a slider may send as it is dragged.
    pub answers_at_once: bool,
    /// This is a simulation of what somebody did on real threads.
    pub replays_live_run: bool,
    /// What `StopAt` asked for, if that is why the run stands still.
    pub stopped_at: Option<Milestone>,
    /// How far one can seek: the end of a simulation, or the present of a live run.
    pub extent_ms: Instant,
    pub speed: f64,
    /// Time stands still while the decisions of a burst are shown one after another.
    pub walk: Option<Walk>,
    /// A live run's past is on show.
    pub recording: bool,
    /// A run is under way, so the controls call the JDK's setters.
    pub under_way: bool,
    /// The rate of the steady load that `Steady` began, while it lasts.
    pub steady_rate: Option<f64>,
    pub can_undo: bool,
    /// The limit that ended the run.
    pub limit: Option<Problem>,
    /// The next frame will differ even without a command.
    pub moving: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Fallback {
    NoSharedMemory,
    TooManyThreads,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Phase {
    /// The scenario has no load yet.
    Empty,
    /// At the start of a scenario that can be played.
    Ready,
    /// Waiting for Workers to start.
    Warming,
    Playing,
    Paused,
    Finished,
    /// Nothing more can happen, yet threads still wait. The findings say who for whom.
    Stuck,
    Until,
    Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Walk {
    pub shown: u32,
    pub of: u32,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stage {
    pub executor: String,
    /// As they stand at this instant.
    pub settings: PoolSettings,
    pub state: RunState,
    pub readout: Readout,
    pub totals: Totals,
    /// This executor's latest `decided` line.
    pub decision: Option<Line>,
    /// Oldest first.
    pub threads: Vec<ThreadView>,
    /// Threads from outside that are running a rejected task under caller-runs.
    pub callers: Vec<ThreadView>,
    /// Submitters that wait at the concurrency limit, next to go on first, and how many in all.
    pub held: Vec<ThreadView>,
    pub held_count: usize,
    /// A fork-join pool's workers beyond its parallelism. No one of them is the spare.
    pub spares: u32,
    /// `CompletableFuture` starts a thread for each task, and does not use this common pool.
    pub bypassed: bool,
    /// Next to leave first.
    pub queue: Vec<TaskView>,
    pub oldest_wait_ms: Option<Duration>,
    /// Tasks that are running or queued, and those that wait in front of the limit on them.
    pub connections: u32,
    pub backlog: usize,
    /// Whether `spring.threads.virtual.enabled` decides its kind.
    pub switchable: bool,
    /// For virtual threads, event loops and bounded elastic.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "out_of_line")]
    #[cfg_attr(test, ts(optional))]
    pub carried: Option<Carried>,
}

/// `ThreadPoolExecutor`'s getters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Readout {
    pub pool_size: u32,
    pub active_count: u32,
    pub queue_size: u32,
    pub completed_task_count: u32,
    pub largest_pool_size: u32,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ThreadView {
    pub name: String,
    pub activity: Activity,
    /// The innermost of those that were submitted.
    pub task: Option<TaskView>,
    /// The stage whose function it runs.
    pub stage: Option<StageKind>,
    pub elapsed_ms: Duration,
    /// From 0 to 1: how much of the step is done or, when idle, of the keep-alive. Null where
    /// the end is not known: an untimed wait, or real computing.
    pub progress: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TaskView {
    pub number: u32,
    pub kind: WorkKind,
    pub future: FutureView,
    /// Its caller has given up: a timeout or a `cancel`.
    pub wasted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum FutureView {
    /// `execute` gives no future, and neither does a call that throws.
    None,
    Pending,
    Completed,
    Failed,
    Cancelled,
    TimedOut,
}

/// One step of the run, for the page to put into words.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    /// Rises through the run.
    pub id: u32,
    pub at_ms: Instant,
    pub executor: Option<String>,
    pub executor_kind: Option<Kind>,
    /// The executor is one of Spring's.
    pub spring: bool,
    /// Null where no task is concerned, or one that was never submitted.
    pub task: Option<u32>,
    pub kind: Option<WorkKind>,
    pub purpose: Option<Purpose>,
    /// A function's argument, a task's result or a fallback value. Null for Java's null too.
    pub value: Option<String>,
    /// The stage's source was already done when it was attached.
    pub on_attaching: bool,
    pub thread: Option<String>,
    /// That thread is an event loop.
    pub on_loop: bool,
    /// The resource, the state or the breaker that it is about.
    pub subject: Option<String>,
    pub what: What,
    /// The exception, as Java prints it.
    pub java: Option<String>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Story {
    pub number: u32,
    pub purpose: Purpose,
    /// The id of the request that it is part of.
    pub request: u32,
    pub kind: WorkKind,
    pub api: Api,
    /// Null until it has ended; `started` then tells running from waiting.
    pub outcome: Option<Outcome>,
    pub started: bool,
    pub future: FutureView,
    pub wasted: bool,
    pub cancellable: bool,
    /// Oldest first.
    pub lines: Vec<Line>,
    /// Steps in the middle of a long story are left out.
    pub is_abridged: bool,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Timeline {
    pub from_ms: Instant,
    pub to_ms: Instant,
    pub total_rows: usize,
    /// The rows asked for: the threads of every executor, then other threads that matter.
    pub rows: Vec<Row>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    pub name: String,
    /// Its number, if it is a carrier of virtual threads.
    pub carrier: Option<u32>,
    pub spans: Vec<Span>,
}

/// From, to, what the thread did, the task's number, whether the work was wasted, and the stage
/// whose function it was. The number is 0 when idle, for a task that was never submitted, and where
/// spans too short to see were merged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Span(pub Instant, pub Instant, pub Activity, pub u32, pub bool, pub Option<StageKind>);

/// The staged executor from the start of the run to this instant. Each value holds from its
/// `at_ms` to the next. The last point stands at this instant.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Series {
    /// Where the time axis ends.
    pub axis_ms: Instant,
    pub at_ms: Vec<Instant>,
    /// The most in the interval, as is `queued`.
    pub threads: Vec<u32>,
    pub core: Vec<u32>,
    /// Null when unbounded.
    pub max: Vec<Option<u32>>,
    pub queued: Vec<u32>,
    /// A second, as are the next five.
    pub submitted: Vec<f64>,
    pub retried: Vec<f64>,
    pub completed: Vec<f64>,
    pub timed_out: Vec<f64>,
    pub failed: Vec<f64>,
    pub rejected: Vec<f64>,
    /// Milliseconds from submission to end, of the tasks that ended in the interval, or else in
    /// the latest one that had any.
    pub p50: Vec<Option<f64>>,
    pub p95: Vec<Option<f64>>,
    pub p99: Vec<Option<f64>>,
    /// From when until when each slowdown lasts, and each spike of a load.
    pub upsets: Vec<(Instant, Instant)>,
}
