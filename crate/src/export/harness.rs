//! The class below `Main`, cut down to what one scenario needs, and the imports of both.
//!
//! Its parts are in `java/`. Lines between `//? a | b` and `//.` are kept only if the code of `Main`
//! contains `a` or `b`, and those after a `//:` only if it does not. `$NAME` is filled in,
//! and `$$` is a dollar sign.

use super::Program;
use super::executors::thread_names;
use super::shared::instant;
use super::source::{self, integer, millis, without_literals};
use crate::limits;

const TEMPLATE: &str = concat!(
    include_str!("java/Harness.java"),
    include_str!("java/Task.java"),
    include_str!("java/Threads.java"),
    include_str!("java/Recorded.java"),
    include_str!("java/Guards.java"),
    include_str!("java/State.java"),
    include_str!("java/Load.java"),
    include_str!("java/Traffic.java"),
    include_str!("java/Report.java"),
);

/// What can be imported, in the order of the imports.
const PACKAGES: &[(&str, &str)] = &[
    ("static java.util.concurrent.TimeUnit", "MICROSECONDS MILLISECONDS NANOSECONDS SECONDS"),
    ("java.lang.reflect", "InvocationTargetException Method"),
    ("java.net", "ConnectException"),
    ("java.sql", "SQLException SQLTransientConnectionException"),
    ("java.time", "Duration"),
    (
        "java.util",
        "ArrayList Arrays Collections Comparator HashSet LinkedHashMap List Locale Map \
         NavigableSet NoSuchElementException Set SplittableRandom StringJoiner TreeMap",
    ),
    (
        "java.util.concurrent",
        "AbstractExecutorService ArrayBlockingQueue Callable CancellationException \
         CompletableFuture CompletionException ConcurrentHashMap ConcurrentSkipListSet \
         ExecutionException Executor ExecutorService Executors ForkJoinPool ForkJoinTask \
         ForkJoinWorkerThread Future FutureTask LinkedBlockingQueue RejectedExecutionException \
         RejectedExecutionHandler ScheduledThreadPoolExecutor Semaphore SynchronousQueue \
         ThreadFactory ThreadPoolExecutor TimeUnit TimeoutException",
    ),
    ("java.util.concurrent.atomic", "AtomicInteger AtomicLong"),
    ("java.util.concurrent.locks", "LockSupport ReentrantLock"),
    ("java.util.function", "Consumer Function Supplier ToDoubleFunction"),
    ("java.util.stream", "Stream"),
];

/// How long a JVM with nothing to do is given to prove otherwise.
const PATIENCE_NANOS: f64 = 1e9;

pub fn for_main(main: &str, program: &Program) -> String {
    let main = without_literals(main);
    let mut harness = String::new();
    let mut conditions = Vec::new();
    for line in TEMPLATE.lines() {
        if let Some(needles) = line.strip_prefix("//? ") {
            conditions.push(needles.split(" | ").any(|needle| has_at_word_start(&main, needle)));
        } else if let ("//:", Some(holds)) = (line, conditions.last_mut()) {
            *holds = !*holds;
        } else if line == "//." {
            conditions.pop();
        } else if conditions.iter().all(|holds| *holds) {
            harness += &filled_in(line, program);
            harness.push('\n');
        }
    }
    harness
}

fn has_at_word_start(code: &str, needle: &str) -> bool {
    let is_word = |it: char| it.is_ascii_alphanumeric();
    code.match_indices(needle)
        .any(|(at, _)| !needle.starts_with(is_word) || !code[..at].ends_with(is_word))
}

fn filled_in(line: &str, program: &Program) -> String {
    let Some((before, rest)) = line.split_once('$') else { return line.to_owned() };
    if rest.starts_with('$') {
        return line.replace("$$", "$");
    }
    let after = rest.trim_start_matches(|it: char| it.is_ascii_uppercase() || it == '_');
    let plan = program.plan;
    let value = match &rest[..rest.len() - after.len()] {
        "CPUS" => plan.cpus.to_string(),
        "SEED" => integer(plan.seed as i64),
        "MOST_TASKS" => limits::ROWS.to_string(),
        "UNTIL" => instant(plan.until),
        "STUCK_AFTER" => millis(program.survey.longest_timeout().0 as f64 + PATIENCE_NANOS),
        "COMMON_NAMES" => thread_names(&plan.pools[program.pool_index(None)].settings),
        blank => unreachable!("the harness has no blank called {blank}"),
    };
    format!("{before}{value}{after}")
}

/// The static methods that `Main` inherits, and so must not declare.
pub fn method_names() -> impl Iterator<Item = &'static str> {
    let heads = TEMPLATE.lines().filter_map(|line| line.strip_prefix("    static "));
    heads.filter_map(|head| head.split_once('(')?.0.rsplit(' ').next())
}

pub fn imports(classes: &str) -> String {
    source::imports(classes, PACKAGES)
}
