//! What the model tells the world. Each decision carries its reason as a code with arguments;
//! the sentences live in the page's translation files.

use serde::Serialize;

use super::{FutureState, InHand};
use crate::exception::Exception;
use crate::scenario::{
    Api, BreakerId, Change, Duty, Kind, Overflow, Plan, PoolId, Rejection, ResourceId,
    ResourceKind, RoutineId, Rule, StageKind, StateId, StateKind, TextId, Value, Variable,
};
use crate::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub at: Instant,
    /// The executor concerned. For a task, that is the one it was submitted to.
    pub pool: Option<PoolId>,
    pub task: Option<TaskTag>,
    pub thread: Option<ThreadTag>,
    pub what: What,
}

/// Names a task for good, unlike its slot in the model, which is reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskTag {
    /// Its place among all tasks, callers' too, from 0.
    pub serial: u32,
    /// Its place among all submissions, from 1. A task that was never submitted has 0.
    pub number: u32,
    pub routine: RoutineId,
    pub duty: Duty,
    /// The serial of the task, started by a load, that led to this one.
    pub request: u32,
}

/// Names a thread for good. Callers have no pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThreadTag {
    pub pool: Option<PoolId>,
    pub name: ThreadName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ThreadName {
    Main,
    /// By its place among the threads of its pool, or among the callers, from 0.
    Numbered(u32),
    /// As `new Thread` names it.
    Anonymous(u32),
    /// Runs `orTimeout`.
    Timer,
    /// Of virtual threads, from 1.
    Carrier(u32),
    /// Runs a source that cannot wait.
    Publisher,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum What {
    /// A load started a task on a caller thread of its own.
    #[cfg_attr(test, ts(skip))]
    Arrived,
    /// `execute` decided about a task. The thread is the one that gets it, else the submitter.
    Decided(Decision),
    /// A thread took the task at the head of the queue, and left `queued` behind.
    Dequeued {
        waited_ms: Duration,
        queued: u32,
    },
    /// The task's steps began, `by_caller` under caller-runs. Told only in the task's own story.
    Started {
        waited_ms: Duration,
        by_caller: bool,
        #[serde(skip)]
        input: InHand,
    },
    /// The task's steps ended. `wasted_ms` of its run came after its caller gave up.
    Completed {
        latency_ms: Duration,
        wasted_ms: Duration,
        by_caller: bool,
        #[serde(skip)]
        result: Value,
    },
    /// An exception ended the task's steps. A caller's own task has no `api`.
    Failed {
        latency_ms: Duration,
        wasted_ms: Duration,
        by_caller: bool,
        exception: Exception,
        api: Option<Api>,
    },
    /// The task's future was done before it began, so the thread passed over it.
    Skipped,
    /// `purge()` took a cancelled task out of the queue.
    Purged,
    /// The submitter got an exception. `Decided` has already told why.
    #[cfg_attr(test, ts(skip))]
    Refused {
        exception: Exception,
    },
    /// The task will never run, and its future will never complete.
    Dropped {
        cause: DropCause,
    },
    /// The thread's `get(timeout)` expired. `first`: no wait for this task had timed out before.
    GetTimedOut {
        timeout_ms: Duration,
        progress: Progress,
        first: bool,
    },
    /// `orTimeout` failed the future, or `completeOnTimeout` made it fall back to a value.
    FutureTimedOut {
        progress: Progress,
        first: bool,
        falls_back: bool,
    },
    /// The task's future was cancelled. `interrupt` is what was asked for.
    Cancelled {
        interrupt: bool,
        api: Api,
        progress: Progress,
    },
    /// From now on, this thread's work on the task is wasted. Only timelines show this.
    #[cfg_attr(test, ts(skip))]
    Abandoned,
    /// The scope of this subtask has timed out before it ended.
    #[cfg_attr(test, ts(skip))]
    SubtaskTimedOut,
    /// The thread began to wait or compute. Only timelines show this.
    #[cfg_attr(test, ts(skip))]
    Began {
        activity: Activity,
        wasted: bool,
    },
    /// Told unless `cause` is `task`, which `Decided` has told. `threads` counts the new one.
    ThreadStarted {
        cause: StartCause,
        threads: u32,
    },
    /// `threads` are left.
    ThreadExited {
        cause: ExitCause,
        threads: u32,
        core: u32,
        keep_alive_ms: Duration,
    },
    /// A setter took effect. `threads` is the pool's size before it did.
    Changed {
        change: Change,
        threads: u32,
    },
    /// A setter threw `IllegalArgumentException`.
    ChangeRefused {
        change: Change,
        rule: Rule,
        core: u32,
        max: u32,
    },
    /// `shutdown()` or `close()`, with `active` tasks running and `queued` waiting.
    Shutdown {
        active: u32,
        queued: u32,
    },
    ShutdownNow {
        active: u32,
        queued: u32,
    },
    Terminated,
    /// `awaitTermination` returned false.
    AwaitExpired {
        timeout_ms: Duration,
        shut_down: bool,
    },
    /// The thread begins to close the Spring context.
    Closing,
    /// The closing context waits for this pool to have none of its `running` tasks left.
    Stopping {
        running: u32,
    },
    /// The JVM exited, whatever its tasks were doing.
    Exited {
        unfinished: u32,
    },
    /// A `catch` took this exception.
    Caught {
        exception: Exception,
    },
    /// A virtual thread got a carrier, or a task that had waited got its event loop back.
    Mounted {
        carrier: u32,
        is_resumed: bool,
    },
    /// It began a wait, and left its carrier or its loop free.
    Unmounted {
        carrier: u32,
    },
    /// It began a wait, in which it pins its carrier or blocks its loop.
    HeldCarrier {
        carrier: u32,
        cause: HoldCause,
    },
    /// It could go on, but has to wait for a carrier or for its loop.
    NoCarrier {
        ahead: u32,
    },
    /// It has to wait for a permit or a lock.
    NoPermit {
        #[serde(skip)]
        resource: ResourceId,
        kind: ResourceKind,
        ahead: u32,
    },
    Acquired {
        #[serde(skip)]
        resource: ResourceId,
        kind: ResourceKind,
        waited_ms: Duration,
    },
    PermitRefused {
        #[serde(skip)]
        resource: ResourceId,
        kind: ResourceKind,
        exception: Exception,
    },
    ResourceClosed {
        #[serde(skip)]
        resource: ResourceId,
        in_use: u32,
    },
    Wrote {
        #[serde(skip)]
        state: StateId,
        kind: StateKind,
        removes: bool,
    },
    /// `value` is the request that set it.
    Read {
        #[serde(skip)]
        state: StateId,
        kind: StateKind,
        found: Found,
        value: Option<u32>,
    },
    /// An `increment` ended.
    Counted {
        #[serde(skip)]
        state: StateId,
        expected: f64,
        value: f64,
    },
    /// This attempt, from 1, failed. The next follows after the wait.
    Retrying {
        attempt: u32,
        of: u32,
        wait_ms: Duration,
        exception: Exception,
    },
    /// With what its window held.
    BreakerMoved {
        #[serde(skip)]
        breaker: BreakerId,
        state: BreakerState,
        calls: u32,
        failed: u32,
        slow: u32,
    },
    NotPermitted {
        #[serde(skip)]
        breaker: BreakerId,
        state: BreakerState,
    },
    /// The scope interrupts the subtasks that are still `running`.
    ScopeCancelled {
        cause: ScopeEnd,
        running: u32,
    },
    /// A subscriber asked for more items.
    Requested {
        count: u32,
    },
    Received {
        item: u32,
    },
    /// Nobody had asked for this item, so it joined the `buffered`.
    Buffered {
        item: u32,
        buffered: u32,
    },
    /// Nobody had asked for it, there was no room, and it is gone.
    Overflowed {
        item: u32,
        overflow: Overflow,
    },
    /// A `log` step.
    #[serde(skip)]
    Logged {
        text: TextId,
        argument: InHand,
        /// The request whose mark is in the thread's MDC.
        trace: Option<u32>,
    },
    /// The task made a future, which a stage or else `of_task` is to complete.
    #[serde(skip)]
    FutureMade {
        future: u32,
        name: Option<Variable>,
        stage: Option<StageKind>,
        of_task: Option<TaskTag>,
    },
    #[serde(skip)]
    FutureLinked {
        source: u32,
        target: u32,
    },
    /// The task is the function of this stage.
    #[serde(skip)]
    FutureEntrusted {
        future: u32,
    },
    /// The thread completed it.
    #[serde(skip)]
    FutureDone {
        future: u32,
        state: FutureState,
    },
}

/// One call of `execute`, with the pool as that call found it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Decision {
    pub verdict: Verdict,
    /// This is `DiscardOldestPolicy` calling `execute` again, or a connection leaving the backlog.
    pub retry: bool,
    pub api: Api,
    pub kind: Kind,
    pub policy: Rejection,
    pub state: RunState,
    pub threads: u32,
    pub idle: u32,
    pub queued: u32,
    pub completed: u32,
    pub core: u32,
    pub max: u32,
    pub capacity: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Verdict {
    /// Step 1: fewer threads than core, so a new one starts, even if others are idle.
    CoreThread,
    /// Step 2: an idle thread takes the task straight through the queue.
    HandedOff,
    /// Step 2: the task waits in the queue.
    Queued,
    /// Step 3: the queue is full, so a new thread starts, and this task overtakes the queue.
    ExtraThread,
    /// Step 4: the queue is full and the pool is at max, so the policy decides.
    Rejected,
    /// Step 4: the pool has been shut down, so the policy decides.
    ShutDown,
    /// A fork-join worker puts the task in its own deque.
    Forked,
    /// The task gets a thread that ends with it.
    OwnThread,
    /// The concurrency limit is reached, so the submitter waits.
    Throttled,
    /// The limit on connections is reached, so the task waits in the backlog.
    Backlogged,
    /// The backlog is full too.
    ConnectionRefused,
    NoMemoryForThread,
    NoMemoryForTask,
}

impl Verdict {
    pub fn reached_handler(self) -> bool {
        matches!(self, Self::Rejected | Self::ShutDown | Self::ConnectionRefused)
    }

    /// Whether the task gets a thread, or a place in a queue.
    #[inline]
    pub fn admits(self) -> bool {
        use Verdict::*;
        matches!(self, CoreThread | HandedOff | Queued | ExtraThread | Forked | OwnThread)
    }
}

/// A pool only ever moves down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RunState {
    /// Accepts tasks and runs them.
    Running,
    /// Accepts none, but still runs what is queued.
    Shutdown,
    /// Accepts none, has emptied its queue and has interrupted its threads.
    Stop,
    /// Has no threads left.
    Terminated,
}

/// How far a task had got when something happened to its future.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Progress {
    Queued,
    Running,
    Dropped,
    /// There is no task yet: the future is a stage that waits for others.
    Upstream,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum DropCause {
    /// The policy discarded the new task.
    Discarded,
    /// `DiscardOldestPolicy` took it from the head of the queue.
    Evicted,
    /// `shutdownNow()` returned it.
    Returned,
    /// It was in the backlog when the executor was shut down.
    Unaccepted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Activity {
    /// Has been given something to do, and is about to begin.
    Starting,
    /// In a `block` step: holds the thread, but no processor.
    Blocking,
    /// In a `cpu` step.
    Computing,
    /// Waits for a future, a permit, a lock or the like.
    Joining,
    /// A virtual thread that waits, and holds its carrier meanwhile.
    Pinned,
    /// Could go on, but has no carrier.
    Ready,
    /// A task that waits, and has left its event loop free.
    Awaiting,
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum StartCause {
    /// Step 1 or 3 of `execute`.
    Task,
    /// A task was queued in a pool with no threads.
    EmptyPool,
    Prestart,
    CoreRaised,
    /// An exception killed another thread.
    Replacement,
    /// A fork-join worker forked a task.
    Thief,
    /// A fork-join worker waits for a future.
    Spare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ExitCause {
    /// Idle for the keep-alive, in a pool above core.
    KeepAlive,
    /// Idle for the keep-alive, with core threads allowed to time out.
    CoreTimeout,
    /// Max was lowered below the pool's size.
    AboveMax,
    /// The pool was shut down, and has nothing more for it.
    Shutdown,
    /// A task given to `execute` threw.
    Uncaught,
    /// It was started for one task, which is over.
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum HoldCause {
    /// In `synchronized`, or waiting to enter it, before JDK 24.
    Monitor,
    Native,
    /// A blocking wait on an event loop.
    Blocking,
}

/// What a `read` found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Found {
    Own,
    /// Another request's.
    Foreign,
    /// Nothing, although its request had set it.
    Lost,
    Empty,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum BreakerState {
    #[default]
    Closed,
    Open,
    HalfOpen,
}

/// Why a scope was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ScopeEnd {
    Failure,
    Success,
    Timeout,
    /// Its owner left early, with an exception.
    Closed,
}

impl Event {
    /// From submission to end, if this ends a task that its executor's own thread ran.
    #[inline(always)]
    pub fn latency_on_own_thread(&self) -> Option<Duration> {
        match self.what {
            What::Completed { latency_ms, by_caller: false, .. }
            | What::Failed { latency_ms, by_caller: false, .. } => Some(latency_ms),
            _ => None,
        }
    }
}

impl ThreadTag {
    pub fn name(self, plan: &Plan) -> String {
        match (self.name, self.pool.map(|pool| &plan.pools[pool].settings)) {
            (ThreadName::Numbered(index), Some(pool)) => {
                pool.thread_name.name(u64::from(pool.first_thread_number) + u64::from(index))
            }
            (ThreadName::Numbered(index), None) => format!("caller-{}", index + 1),
            (ThreadName::Anonymous(index), _) => format!("Thread-{index}"),
            (ThreadName::Carrier(number), _) => format!("ForkJoinPool-1-worker-{number}"),
            (ThreadName::Publisher, _) => "parallel-1".to_owned(),
            (ThreadName::Main, _) => "main".to_owned(),
            (ThreadName::Timer, _) if plan.jdk < 25 => "CompletableFutureDelayScheduler".to_owned(),
            (ThreadName::Timer, _) => "ForkJoinPool.commonPool-delayScheduler".to_owned(),
        }
    }
}
