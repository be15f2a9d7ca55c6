//! Random scenarios that use every feature, with durations that often tie.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

const TASKS: usize = 5;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn time() -> impl Strategy<Value = String> {
    (0..6u32).prop_map(|tenths| format!("{}ms", tenths * 100))
}

pub fn length() -> impl Strategy<Value = Value> {
    prop_oneof![3 => time().prop_map(Value::from), 1 => time().prop_map(|mean| json!({"exponential": mean}))]
}

fn executor() -> impl Strategy<Value = &'static str> {
    select(&["a", "b"][..])
}

/// Or one of the other kinds, which have no setters.
fn any_executor() -> impl Strategy<Value = &'static str> {
    select(&["a", "b", "a", "b", "forks", "common", "threads"][..])
}

fn policy() -> impl Strategy<Value = &'static str> {
    select(&["abort", "caller-runs", "discard", "discard-oldest", "custom"][..])
}

fn pool() -> impl Strategy<Value = Value> {
    let queue = prop_oneof![(0..4u32).prop_map(Value::from), Just(json!("unbounded"))];
    (0..3u32, 0..3u32, queue, time(), any::<[bool; 3]>(), policy(), select(&["0s", "0s", "50ms"][..])).prop_map(
        |(core, extra, queue, keep_alive, [core_timeout, prestart, fair], policy, wake_delay)| {
            json!({
                "core": core, "max": (core + extra).max(1), "queue": queue, "fair": fair,
                "allowCoreTimeout": core_timeout && keep_alive != "0ms", "keepAlive": keep_alive,
                "prestart": prestart, "rejection": policy, "wakeDelay": wake_delay,
            })
        },
    )
}

fn call() -> impl Strategy<Value = Value> {
    let plain = select(&["shutdown", "shutdownNow", "close", "purge", "prestartCoreThread"][..]);
    let setter = prop_oneof![
        (0..5u32).prop_map(|size| ("setCorePoolSize", json!(size))),
        (0..5u32).prop_map(|size| ("setMaximumPoolSize", json!(size))),
        time().prop_map(|time| ("setKeepAliveTime", json!(time))),
        any::<bool>().prop_map(|allow| ("allowCoreThreadTimeOut", json!(allow))),
        policy().prop_map(|policy| ("setRejectedExecutionHandler", json!(policy))),
    ];
    prop_oneof![
        2 => (plain, executor()).prop_map(|(method, to)| json!({method: to})),
        4 => (setter, executor()).prop_map(|((method, value), to)| json!({method: {"executor": to, "value": value}})),
        1 => (executor(), time()).prop_map(|(to, time)| json!({"awaitTermination": {"executor": to, "timeout": time}})),
        1 => (1..9u32, any::<bool>()).prop_map(|(n, interrupt)| json!({"cancelTask": {"number": n, "interrupt": interrupt}})),
    ]
}

/// A submission, and what the submitter then does with its future.
fn submission(task: usize) -> impl Strategy<Value = Vec<Value>> {
    let follow_up = prop_oneof![
        Just(json!({"get": {"future": "f"}})),
        time().prop_map(|time| json!({"get": {"future": "f", "timeout": time}})),
        any::<bool>()
            .prop_map(|interrupt| json!({"cancel": {"future": "f", "interrupt": interrupt}})),
        time().prop_map(|time| json!({"orTimeout": {"future": "f", "after": time}})),
        time().prop_map(|time| json!({"block": time})),
        Just(json!({"join": {"future": "f"}})),
        time().prop_map(
            |time| json!({"completeOnTimeout": {"future": "f", "after": time, "value": "late"}})
        ),
        stage(task),
        stage(task),
        select(&["allOf", "anyOf"][..])
            .prop_map(|all| json!({all: {"futures": ["f", "g"], "as": "f"}})),
    ];
    let api = select(&["submit", "execute", "supplyAsync"][..]);
    let parts = (
        0..task,
        any_executor(),
        api,
        prop::option::weighted(0.2, 0..3u32),
        prop::collection::vec(follow_up, 0..5),
    );
    parts.prop_map(|(child, to, api, count, mut steps)| {
        let mut submit = without_nulls(
            json!({"task": format!("t{child}"), "to": to, "api": api, "count": count}),
        );
        if api == "execute" {
            steps.clear();
        } else {
            submit["as"] = json!("f");
        }
        steps.retain(|step| {
            api == "supplyAsync"
                || ["get", "cancel", "block"].iter().any(|key| step.get(key).is_some())
        });
        let other = json!({"supplyAsync": {"steps": [{"block": "200ms"}], "to": "b", "as": "g"}});
        let needs_other = steps.iter().any(|step| step.to_string().contains("\"g\""));
        needs_other
            .then_some(other)
            .into_iter()
            .chain([json!({"submit": submit})])
            .chain(steps)
            .collect()
    })
}

fn stage(task: usize) -> impl Strategy<Value = Value> {
    let kind = select(
        &["thenApply", "thenAccept", "thenCompose", "thenCombine", "exceptionally", "handle"][..],
    );
    (kind, 0..task, prop::option::of(any_executor()), any::<bool>()).prop_map(|(kind, function, to, chains)| {
        let function = format!("t{function}");
        let mut fields = json!({"future": "f", "to": to, "as": chains.then_some("f")});
        if kind == "thenCompose" {
            fields["steps"] = json!([{"supplyAsync": {"task": function, "to": "a", "as": "inner"}}, {"returnFuture": "inner"}]);
        } else {
            fields["task"] = json!(function);
        }
        fields["with"] = json!((kind == "thenCombine").then_some("g"));
        json!({format!("{kind}{}", to.map_or("", |_| "Async")): without_nulls(fields)})
    })
}

pub fn without_nulls(mut fields: Value) -> Value {
    fields.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    fields
}

/// A task submits only earlier ones, so every run ends.
fn steps(task: usize) -> impl Strategy<Value = Vec<Value>> {
    let single = prop_oneof![
            5 => length().prop_map(|length| json!({"block": length})),
            2 => length().prop_map(|length| json!({"cpu": length})),
            1 => Just(json!({"fail": "boom"})),
            1 => Just(json!({"fail": {"message": "boom", "probability": 0.5}})),
    1 => call(),
        ]
    .prop_map(|step| vec![step]);
    let part =
        if task == 0 { single.boxed() } else { prop_oneof![single, submission(task)].boxed() };
    (prop::collection::vec(part, 0..4), 0..6u32).prop_map(|(parts, block)| match block {
        0 => vec![
            json!({"try": {"steps": parts.concat(), "catch": [{"log": "{}"}]}}),
            json!({"return": "done"}),
        ],
        1 => vec![json!({"repeat": {"times": 2, "steps": parts.concat()}})],
        _ => parts.concat(),
    })
}

fn load() -> impl Strategy<Value = Value> {
    (0..TASKS, time(), 1..6u32, prop::option::of(any_executor()), prop::option::of(2..20u32)).prop_map(
        |(task, at, count, to, rate)| {
            without_nulls(json!({"task": format!("t{task}"), "at": at, "count": count, "to": to, "rate": rate}))
        },
    )
}

pub fn scenario() -> impl Strategy<Value = Value> {
    let tasks: Vec<_> = (0..TASKS).map(steps).collect();
    (any::<u32>(), 1..4u32, pool(), pool(), tasks, prop::collection::vec(load(), 1..5)).prop_map(
        |(seed, cpus, a, b, tasks, load)| {
            let tasks: serde_json::Map<_, _> =
                tasks.into_iter().enumerate().map(|(index, steps)| (format!("t{index}"), steps.into())).collect();
            let executors = json!({
                "a": a, "b": b,
                "forks": {"kind": "fork-join", "parallelism": 2},
                "common": {"kind": "fork-join", "common": true},
                "threads": {"kind": "thread-per-task", "spring": "plain", "concurrencyLimit": 2},
            });
            json!({"seed": seed, "cpus": cpus, "jdk": if seed % 2 == 0 { 21 } else { 25 }, "executors": executors, "tasks": tasks, "load": load})
        },
    )
}
