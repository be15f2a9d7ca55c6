//! How much a scenario may ask for. `docs/scenarios.md` lists these for users.

use crate::time::Duration;

pub const SCENARIO_BYTES: usize = 4 << 20;
pub const EXECUTORS: usize = 256;
/// Resources, breakers or slowdowns.
pub const NAMED: usize = 256;
/// One bit each in a task's record of what its request has set.
pub const STATE: usize = 64;
/// Calls that a circuit breaker remembers.
pub const WINDOW: usize = 1_000_000;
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
