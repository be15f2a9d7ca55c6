//! How much a scenario may ask for. `docs/scenarios.md` lists these for users.

use serde::Serialize;

use crate::time::Duration;

/// Which one was passed. Each has a branch in the message `problem-too-large`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Limit {
    // Of a document.
    Bytes,
    Nesting,
    Values,
    Characters,
    Executors,
    Entries,
    WrittenSteps,
    // Of a run.
    Tasks,
    TasksAlive,
    Futures,
    Items,
    Threads,
    LiveThreads,
    Steps,
    LessonSteps,
    Turns,
    Years,
    // Of what is made of a run.
    Rows,
    FileRows,
    FileMegabytes,
    Recording,
}

pub const SCENARIO_BYTES: usize = 4 << 20;
pub const NESTING: usize = 64;
/// Keys, values, lists and maps, with each alias counted as all that it stands for.
pub const VALUES: usize = 500_000;
/// Of one name, message or other text.
pub const CHARACTERS: usize = 10_000;
/// Of all tasks together, as compiled.
pub const WRITTEN_STEPS: usize = 200_000;
/// Named tasks, or entries of `load`.
pub const LISTED: usize = 50_000;
pub const EXECUTORS: usize = 256;
/// Resources, breakers or slowdowns.
pub const NAMED: usize = 256;
/// One bit each in a task's record of what its request has set.
pub const STATE: usize = 64;
/// Those that can be told without running. Any more are left out.
pub const FINDINGS: usize = 100;
/// Calls that a circuit breaker remembers.
pub const WINDOW: usize = 1_000_000;
/// Of any size of memory: a million GB.
pub const MEMORY_BYTES: f64 = 1e6 * (1 << 30) as f64;
pub const DURATION: Duration = Duration::from_secs(10_000 * 3600);

pub const TASKS: usize = 50_000_000;
/// Of all loops together.
pub const TURNS: usize = 50_000_000;
pub const TASKS_ALIVE: usize = 2_000_000;
/// The page keeps several copies of a run, and in less memory.
pub const ALIVE_ON_PAGE: usize = 250_000;
/// If no task has anything to remember but its place.
pub const PLAIN_ALIVE_ON_PAGE: usize = 1_100_000;
/// Items that wait in all streams together.
pub const ITEMS: usize = 10_000_000;
/// A virtual thread for one task counts only as that task.
pub const THREADS: usize = 1_000_000;
pub const LIVE_THREADS: usize = 256;
/// Steps in which no time passes. Only a loop takes this many.
pub const STEPS_AT_ONE_INSTANT: usize = 20_000_000;
pub const YEARS: usize = 200;
/// Tasks in a report's list.
pub const ROWS: usize = 2_000_000;
pub const ROWS_ON_PAGE: usize = 500_000;
/// Of a run's CSV or trace.
pub const FILE_MEGABYTES: usize = 500;
pub const FILE_MEGABYTES_ON_PAGE: usize = 100;

/// Tasks inside one another on a thread, before `StackOverflowError`.
pub const STACK_DEPTH: usize = 1000;

/// Of one run of a lesson, which is judged while the student waits.
pub const LESSON_STEPS: usize = 10_000_000;
/// Figures, moments, controls, options, choices or goals.
pub const LESSON_PARTS: usize = 32;
