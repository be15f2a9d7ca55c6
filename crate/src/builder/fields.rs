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
}

const OFF: Entry = Entry::Choice(&["false", "true"]);
const ON: Entry = Entry::Choice(&["true", "false"]);
const POLICY: Entry =
    Entry::Choice(&["abort", "caller-runs", "discard", "discard-oldest", "custom"]);
const API: Entry = Entry::Choice(&["submit", "execute", "supplyAsync"]);

pub const PLATFORM: &[Offer] =
    &[("jdk", Entry::Choice(&["25", "21", "17"])), ("cpus", Entry::Text)];

pub const MEMORY: &[Offer] = &[
    ("stack", Entry::Text),
    ("stacks", Entry::Text),
    ("queuedTask", Entry::Text),
    ("heap", Entry::Text),
];

pub const SPRING: &[Offer] = &[
    ("boot", OFF),
    ("framework", Entry::Choice(&["7", "6"])),
    ("enableAsync", ON),
    ("asyncExecutor", Entry::Executor),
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

pub fn of_executor(executor: &Value) -> Vec<Offer> {
    let is_springs = executor.get("spring").is_some();
    let mut offers = match executor["kind"].as_str() {
        Some("fork-join") => vec![("parallelism", Entry::Text), ("common", OFF)],
        Some("thread-per-task") if is_springs => {
            vec![("concurrencyLimit", Entry::Text), ("rejectWhenLimitReached", OFF)]
        }
        Some("thread-per-task") => vec![("startCost", Entry::Text)],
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
    if is_springs {
        offers.push(("primary", OFF));
    }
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
        offers.extend([("to", Entry::Executor), ("count", Entry::Text), ("rate", Entry::Text)]);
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
        "get" => vec![future, ("timeout", Entry::Text)],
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
        "closeContext" | "exit" => vec![],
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
        &["block", "cpu"],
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
