//! What the page can ask of the playground.

use serde::{Deserialize, Serialize};

use super::{Concern, Link, Milestone, Tuning};
use crate::report::Clock;
use crate::scenario::{Api, Preset, QueueType, Rejection};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Command {
    /// At the end of a run, this plays it again.
    Play,
    Pause,
    /// Simulated time for each second on the wall. Real threads keep real time.
    Speed(f64),
    /// Play pauses at the first such event of a run.
    StopAt(Option<Milestone>),
    StepForward,
    StepBack,
    Seek {
        at_ms: f64,
    },
    /// Back to the start, at rest. The scenario is kept: Play replays it, and new work replaces
    /// the earlier clicks.
    Reset,
    Undo,
    /// The scenario is a teacher's or a link's, and what came before is not the student's to return to.
    ForgetUndo,
    Clock(Clock),
    /// Submits `count` tasks now, all at once.
    Submit {
        executor: String,
        work: Work,
        count: u32,
    },
    /// Submits `rate` tasks a second for a minute, in place of any steady load begun this way.
    /// A rate of 0 only stops that one.
    Steady {
        executor: String,
        work: Work,
        rate: f64,
    },
    /// During a run, calls the JDK's setter if there is one. Otherwise edits the pool and reruns.
    Set {
        executor: String,
        setting: Setting,
    },
    /// Edits the scenario and reruns.
    Tune(Tuning),
    Shutdown {
        executor: String,
    },
    ShutdownNow {
        executor: String,
    },
    Cancel {
        task: u32,
        interrupt: bool,
    },
    /// Plays a load that shows this harm, in place of the scenario's own.
    Demonstrate(Concern),
    Fix(Concern),
    /// Brings back the load that a demonstration replaced.
    EndDemonstration,
    /// Replaces the scenario with this JSON, at rest.
    Open(String),
    /// The same, but a run that had begun is played again.
    Rebuild(String),
    Follow(Link),
}

impl Command {
    /// The others leave it at the instant where it is, or is going.
    pub(super) fn moves_the_run(&self) -> bool {
        use Command::*;
        !matches!(
            self,
            Speed(_) | StopAt(_) | Set { .. } | Tune(_) | Rebuild(_) | Undo | ForgetUndo
        )
    }
}

/// A mock task, and how its caller submits it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Work {
    pub kind: WorkKind,
    pub length_ms: f64,
    /// Draw each length from an exponential distribution, and steady arrivals at random.
    pub random: bool,
    pub api: Api,
    /// The caller waits with `get(timeout)` after `submit`, or sets `orTimeout` after
    /// `supplyAsync`. `execute` has no future, and ignores this.
    pub timeout_ms: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum WorkKind {
    Blocking,
    /// Waits without blocking, which frees an event loop.
    Awaiting,
    Cpu,
    /// Blocks, and then throws.
    Failing,
}

/// One control of a pool. Sizes use `Integer.MAX_VALUE` for "unbounded", as Java does.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Setting {
    /// Or a fork-join pool's parallelism, or the number of event loops.
    Core(u32),
    /// Or a concurrency limit.
    Max(u32),
    StartCostMs(f64),
    KeepAliveMs(f64),
    AllowCoreTimeout(bool),
    Rejection(Rejection),
    Prestart(bool),
    /// 0 is a direct hand-off.
    Queue(u32),
    QueueType(QueueType),
    Fair(bool),
    WakeDelayMs(f64),
    /// A pattern with one `%d`.
    ThreadName(String),
    FirstThreadNumber(u32),
    Preset(Preset),
    Carriers(u32),
    MaxConnections(u32),
    AcceptCount(u32),
}

/// What the page has room for, so that a frame is sized by pixels and not by tasks.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Viewport {
    /// The executor on the stage and in the charts. Otherwise the first.
    pub executor: Option<String>,
    pub threads: usize,
    /// Half are taken from each end of a longer queue.
    pub queued: usize,
    pub history: usize,
    pub timeline: Option<TimelineViewport>,
    /// The task whose story is wanted.
    pub task: Option<u32>,
    /// How many executors to show side by side, each with room for `threads` and `queued`.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<usize>", optional))]
    pub lanes: usize,
    /// Lines of the console.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<usize>", optional))]
    pub console: usize,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub follows_request: bool,
    /// That is the first whose id is at least this. Otherwise the first that starts other tasks.
    #[cfg_attr(test, ts(optional = nullable))]
    pub request: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimelineViewport {
    pub first_row: usize,
    pub rows: usize,
    /// How much time to show. Otherwise the whole run, up to 30 s of it.
    pub window_ms: Option<f64>,
}
