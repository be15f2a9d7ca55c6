//! Which fields the form offers for each part of a scenario.

use serde_json::Value;

/// A field's key, and what may be entered in it.
pub type Offer = (&'static str, Entry);

#[derive(Clone, Copy)]
pub enum Entry {
    Text,
    /// The first is the default.
    Choice(&'static [&'static str]),
    Executor,
    Task,
    Method,
    Future,
    /// A name from this section of the scenario.
    NameIn(&'static str),
    /// State that the step can be used on.
    State(&'static [&'static str]),
}

const OFF: Entry = Entry::Choice(&["false", "true"]);
const ON: Entry = Entry::Choice(&["true", "false"]);
const POLICY: Entry =
    Entry::Choice(&["abort", "caller-runs", "discard", "discard-oldest", "custom"]);
const API: Entry = Entry::Choice(&["submit", "execute", "supplyAsync"]);

const SERVER: Entry =
    Entry::Choice(&["pool", "tomcat", "virtual", "event-loop", "bounded-elastic"]);
const DECORATOR: Entry = Entry::Choice(&["", "copy-then-clear", "copy-then-restore"]);

/// Kinds of state, by the steps that they take.
pub const VARIABLES: &[&str] = &["static", "thread-local", "inheritable-thread-local", "mdc"];
pub const READABLE: &[&str] =
    &["static", "thread-local", "inheritable-thread-local", "mdc", "scoped-value"];
pub const SCOPED: &[&str] = &["scoped-value"];
pub const COUNTERS: &[&str] = &["counter", "atomic-counter"];

pub const PLATFORM: &[Offer] = &[
    ("jdk", Entry::Choice(&["25", "21", "17"])),
    ("cpus", Entry::Text),
    ("contextSwitch", Entry::Text),
];

pub const MEMORY: &[Offer] = &[
    ("stack", Entry::Text),
    ("stacks", Entry::Text),
    ("queuedTask", Entry::Text),
    ("pausedTask", Entry::Text),
    ("heap", Entry::Text),
];

pub const SPRING: &[Offer] = &[
    ("boot", OFF),
    ("framework", Entry::Choice(&["7", "6"])),
    ("enableAsync", ON),
    ("asyncExecutor", Entry::Executor),
    ("virtualThreads", OFF),
];

pub const METHOD: &[Offer] = &[
    ("bean", Entry::Text),
    ("async", Entry::Choice(&["method", "class", "interface", "repository", "none"])),
    ("executor", Entry::Executor),
    (
        "returns",
        Entry::Choice(&[
            "void",
            "Future",
            "CompletableFuture",
            "AsyncResult",
            "ListenableFuture",
            "other",
        ]),
    ),
];

pub const SLOWDOWN: &[Offer] = &[
    ("at", Entry::Text),
    ("until", Entry::Text),
    ("times", Entry::Text),
    ("task", Entry::NameIn("tasks")),
];

fn texts(keys: &'static str) -> Vec<Offer> {
    keys.split(' ').map(|key| (key, Entry::Text)).collect()
}

pub fn of_resource(_: &Value) -> Vec<Offer> {
    let kind = ("kind", Entry::Choice(&["connections", "semaphore", "bulkhead"]));
    [vec![kind], texts("permits timeout")].concat()
}

pub fn of_breaker(_: &Value) -> Vec<Offer> {
    texts(
        "slidingWindowSize minimumNumberOfCalls failureRateThreshold waitDurationInOpenState \
        permittedNumberOfCallsInHalfOpenState",
    )
}

/// It can become only a kind that takes the same steps.
pub fn of_state(state: &Value) -> Vec<Offer> {
    let kind = state["kind"].as_str().unwrap_or_default();
    let family = [SCOPED, COUNTERS].into_iter().find(|it| it.contains(&kind)).unwrap_or(VARIABLES);
    let size = (family == VARIABLES && kind != "static").then_some(("size", Entry::Text));
    [("kind", Entry::Choice(family))].into_iter().chain(size).collect()
}

pub fn of_executor(executor: &Value) -> Vec<Offer> {
    let is_springs = executor.get("spring").is_some();
    let mut offers = match executor["kind"].as_str() {
        Some("fork-join") => vec![("parallelism", Entry::Text), ("common", OFF)],
        Some("thread-per-task") if is_springs => {
            vec![("concurrencyLimit", Entry::Text), ("rejectWhenLimitReached", OFF)]
        }
        Some("thread-per-task") => vec![("startCost", Entry::Text)],
        Some("tomcat") => texts("core max queue maxConnections acceptCount"),
        Some("virtual") => texts("carriers"),
        Some("event-loop") => texts("threads"),
        Some("bounded-elastic") => texts("max queue"),
        _ if executor.get("preset").is_some() => {
            executor.get("core").map(|_| ("core", Entry::Text)).into_iter().collect()
        }
        _ => vec![
            ("core", Entry::Text),
            ("max", Entry::Text),
            ("queue", Entry::Text),
            ("rejection", POLICY),
        ],
    };
    let is_server = matches!(SERVER, Entry::Choice(kinds) if kinds.iter().any(|kind| executor["kind"] == *kind));
    if is_springs {
        offers.extend([("primary", OFF), ("decorator", DECORATOR)]);
    } else if is_server && executor.get("preset").is_none() {
        offers.insert(0, ("kind", SERVER));
    }
    let rare = [("wakeDelay", Entry::Text), ("virtual", OFF), ("strictEarlyShutdown", OFF)];
    offers.extend(rare.into_iter().filter(|(key, _)| executor.get(key).is_some()));
    if is_springs && executor["kind"] == "pool" {
        offers.extend([
            ("acceptTasksAfterContextClose", OFF),
            ("waitForTasksToCompleteOnShutdown", OFF),
            ("awaitTermination", Entry::Text),
        ]);
    }
    offers
}

pub fn of_load(load: &Value) -> Vec<Offer> {
    let mut offers = function(load);
    offers.push(("at", Entry::Text));
    if load["main"] != true {
        offers.extend([("to", Entry::Executor), ("count", Entry::Text)]);
        offers.extend(match (load.get("clients"), load.get("rate")) {
            (Some(_), _) => texts("clients think ramp until"),
            (_, Some(_)) => texts("rate ramp until"),
            _ => texts("rate clients"),
        });
    }
    offers
}

/// For a step whose value is a map. Other steps have the one field, [`of_plain_step`].
pub fn of_step(kind: &str, fields: &Value) -> Vec<Offer> {
    let (future, name) = (("future", Entry::Future), ("as", Entry::Text));
    let (to, count) = (("to", Entry::Executor), ("count", Entry::Text));
    match kind {
        "submit" => [function(fields), vec![to, ("api", API), count, name]].concat(),
        "supplyAsync" | "runAsync" => [function(fields), vec![to, count, name]].concat(),
        "call" => vec![("method", Entry::Method), count, name],
        "get" | "awaitFuture" | "blockMono" | "timeLimiter" => {
            vec![future, ("timeout", Entry::Text)]
        }
        "join" => vec![future],
        "cancel" => vec![future, ("interrupt", OFF)],
        "orTimeout" => vec![future, ("after", Entry::Text)],
        "completeOnTimeout" => vec![future, ("after", Entry::Text), ("value", Entry::Text)],
        "allOf" | "anyOf" => vec![("futures", Entry::Text), name],
        "repeat" => vec![("times", Entry::Text)],
        "try" => vec![("on", Entry::Text)],
        "fail" => vec![("message", Entry::Text), ("probability", Entry::Text)],
        "cancelTask" => vec![("number", Entry::Text), ("interrupt", OFF)],
        "awaitTermination" => vec![("executor", Entry::Executor), ("timeout", Entry::Text)],
        "closeContext" | "exit" | "native" => vec![],
        "offload" => [function(fields), vec![to]].concat(),
        "use" => vec![("resource", Entry::NameIn("resources"))],
        "synchronized" => texts("lock"),
        "reentrantLock" => texts("lock timeout"),
        "where" => vec![("value", Entry::State(SCOPED))],
        "increment" => vec![("counter", Entry::State(COUNTERS)), ("times", Entry::Text)],
        "retry" => texts("maxAttempts waitDuration multiplier jitter"),
        "circuitBreaker" => vec![("breaker", Entry::NameIn("breakers"))],
        "scope" => {
            let join = ("join", Entry::Choice(&["all-successful", "any-successful", "all"]));
            vec![("fork", Entry::Text), join, ("timeout", Entry::Text)]
        }
        "stream" => {
            let strategy = Entry::Choice(&["", "buffer", "drop", "latest", "error"]);
            let size =
                (fields["onBackpressure"] == "buffer").then_some(("bufferSize", Entry::Text));
            let after = size.into_iter().chain(texts("take prefetch")).collect();
            [texts("count every"), vec![("onBackpressure", strategy)], after].concat()
        }
        _ if fields.get("executor").is_some() => {
            vec![("executor", Entry::Executor), ("value", Entry::Text)]
        }
        _ => {
            let with = fields.get("with").map(|_| ("with", Entry::Future));
            let to = kind.ends_with("Async").then_some(to);
            [future]
                .into_iter()
                .chain(with)
                .chain(function(fields))
                .chain(to)
                .chain([name])
                .collect()
        }
    }
}

pub fn of_plain_step(kind: &str) -> Option<Entry> {
    match kind {
        "cpu" | "block" | "await" | "log" | "return" => Some(Entry::Text),
        "set" | "remove" => Some(Entry::State(VARIABLES)),
        "read" => Some(Entry::State(READABLE)),
        "closeResource" => Some(Entry::NameIn("resources")),
        "returnFuture" => Some(Entry::Future),
        "shutdown"
        | "shutdownNow"
        | "close"
        | "purge"
        | "prestartCoreThread"
        | "prestartAllCoreThreads" => Some(Entry::Executor),
        _ => None,
    }
}

/// Steps that one can be turned into without needing other fields.
pub fn alternatives(kind: &str) -> &'static [&'static str] {
    const FAMILIES: &[&[&str]] = &[
        &["block", "await", "cpu"],
        &["awaitFuture", "blockMono", "timeLimiter"],
        &["supplyAsync", "runAsync"],
        &[
            "thenApply",
            "thenApplyAsync",
            "thenAccept",
            "thenAcceptAsync",
            "exceptionally",
            "exceptionallyAsync",
            "handle",
            "handleAsync",
        ],
        &["thenCompose", "thenComposeAsync"],
        &["thenCombine", "thenCombineAsync"],
        &["allOf", "anyOf"],
        &["join", "get"],
        &["orTimeout", "completeOnTimeout"],
        &["shutdown", "shutdownNow", "close"],
    ];
    FAMILIES.iter().find(|family| family.contains(&kind)).copied().unwrap_or_default()
}

/// A function written in place is shown as its steps instead.
fn function(fields: &Value) -> Vec<Offer> {
    fields.get("task").map(|_| ("task", Entry::Task)).into_iter().collect()
}
