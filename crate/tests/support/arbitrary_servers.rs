//! Random scenarios of servers and of what their tasks share, with durations that often tie.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::arbitrary::{length, time, without_nulls};

const TASKS: usize = 4;

fn executor() -> impl Strategy<Value = &'static str> {
    select(&["tomcat", "virtual", "gated", "pooled", "loops", "loops", "elastic", "pool"][..])
}

fn maybe_time() -> impl Strategy<Value = Option<String>> {
    prop::option::of(time())
}

fn plain_step() -> impl Strategy<Value = Vec<Value>> {
    let variable = select(&["field", "local", "inherited", "trace"][..]);
    prop_oneof![
        12 => (select(&["block", "await", "await", "cpu"][..]), length()).prop_map(|(step, length)| json!({step: length})),
        2 => Just(json!({"fail": {"message": "boom", "probability": 0.5}})),
        4 => (select(&["set", "read", "remove"][..]), variable).prop_map(|(step, name)| json!({step: name})),
        1 => (select(&["shutdown", "shutdownNow", "close"][..]), executor(), 0..4u32)
            .prop_map(|(step, to, roll)| if roll == 0 { json!({"closeResource": "db"}) } else { json!({step: to}) }),
    ]
    .prop_map(|step| vec![step])
}

/// Steps that start the earlier tasks, so that every run ends.
fn starting_step(task: usize, jdk: u32) -> impl Strategy<Value = Vec<Value>> {
    let child = || (0..task).prop_map(|child| format!("t{child}"));
    let getter = select(&["get", "awaitFuture", "blockMono", "timeLimiter", "cancel"][..]);
    let submission =
        (child(), executor(), select(&["submit", "supplyAsync"][..]), getter, maybe_time())
            .prop_map(|(child, to, api, getter, timeout)| {
                let wait = match getter {
                    "cancel" => json!({"future": "f", "interrupt": true}),
                    _ => without_nulls(json!({"future": "f", "timeout": timeout})),
                };
                let mut steps =
                    vec![json!({"submit": {"task": child, "to": to, "api": api, "as": "f"}})];
                steps.extend(
                    (api == "supplyAsync")
                        .then(|| json!({"handle": {"future": "f", "task": child}})),
                );
                steps.extend([json!({"await": "100ms"}), json!({getter: wait})]);
                vec![json!({"repeat": {"times": 1, "steps": steps}})]
            });
    let offload = (child(), executor())
        .prop_map(|(child, to)| vec![json!({"offload": {"task": child, "to": to}})]);
    let joiner = select(&["all-successful", "any-successful", "all"][..]);
    let scope = (prop::collection::vec(child(), 0..4), joiner, maybe_time()).prop_map(move |(fork, join, timeout)| {
        let scope = without_nulls(json!({"fork": fork, "join": join, "timeout": timeout}));
        let bound = json!({"where": {"value": "scoped", "steps": [{"scope": scope}, {"read": "scoped"}]}});
        if jdk == 25 { vec![bound] } else { vec![] }
    });
    prop_oneof![2 => submission, 1 => offload, 1 => scope]
}

fn guard() -> impl Strategy<Value = (&'static str, Value)> {
    let strategy = prop::option::of(select(&["buffer", "drop", "latest", "error"][..]));
    let stream = (0..5u32, prop::option::of(1..3u32), strategy, prop::option::of(0..4u32), 1..4u32, any::<bool>()).prop_map(
        |(count, every, strategy, take, prefetch, is_bounded)| json!({
            "count": count, "every": every.map(|it| format!("{}ms", it * 50)), "onBackpressure": strategy, "take": take,
            "prefetch": prefetch, "bufferSize": (is_bounded && strategy == Some("buffer")).then_some(1),
        }),
    );
    prop_oneof![
        3 => select(&["db", "gate", "bulkhead"][..]).prop_map(|name| ("use", json!({"resource": name}))),
        2 => prop::option::of(select(&["m", "n"][..])).prop_map(|lock| ("synchronized", json!({"lock": lock}))),
        2 => maybe_time().prop_map(|timeout| ("reentrantLock", json!({"lock": "l", "timeout": timeout}))),
        1 => Just(("native", json!({}))),
        1 => Just(("try", json!({}))),
        1 => time().prop_map(|wait| ("retry", json!({"maxAttempts": 2, "waitDuration": wait, "jitter": 0.5}))),
        1 => Just(("circuitBreaker", json!({"breaker": "b"}))),
        1 => stream.prop_map(|fields| ("stream", fields)),
    ]
}

fn steps(task: usize, jdk: u32) -> impl Strategy<Value = Vec<Value>> {
    let leaf = match task {
        0 => plain_step().boxed(),
        _ => prop_oneof![2 => plain_step(), 1 => starting_step(task, jdk)].boxed(),
    };
    let part = leaf.prop_recursive(3, 6, 2, |inner| {
        (guard(), prop::collection::vec(inner, 0..3), 0..8u32).prop_map(
            |((step, mut fields), parts, roll)| {
                let returns = (roll == 0).then(|| json!({"return": "early"}));
                fields["steps"] = parts.concat().into_iter().chain(returns).collect();
                vec![json!({step: without_nulls(fields)})]
            },
        )
    });
    prop::collection::vec(part, 0..3).prop_map(|parts| parts.concat())
}

fn load() -> impl Strategy<Value = Value> {
    (0..TASKS, time(), 1..7u32, prop::option::weighted(0.9, executor()), 0..3u32).prop_map(|(task, at, count, to, shape)| {
        without_nulls(json!({
            "task": format!("t{task}"), "at": at, "count": count, "to": to,
            "rate": (shape == 1).then_some(10), "clients": (shape == 2).then_some(2), "ramp": (shape > 0).then_some(at),
        }))
    })
}

pub fn scenario() -> impl Strategy<Value = Value> {
    select(&[21, 25u32][..]).prop_flat_map(|jdk| {
        let tasks: Vec<_> = (0..TASKS).map(|task| steps(task, jdk)).collect();
        (any::<u32>(), 1..3u32, maybe_time(), tasks, prop::collection::vec(load(), 1..4)).prop_map(move |(seed, few, timeout, tasks, load)| {
            let tasks: serde_json::Map<_, _> =
                tasks.into_iter().enumerate().map(|(index, steps)| (format!("t{index}"), steps.into())).collect();
            let mut json = json!({
                "seed": seed, "cpus": 2, "jdk": jdk, "memory": {}, "tasks": tasks, "load": load,
                "executors": {
                    "tomcat": {"kind": "tomcat", "core": 1, "max": 2, "queue": 1, "keepAlive": "200ms", "maxConnections": few + 2, "acceptCount": 1},
                    "virtual": {"kind": "virtual", "carriers": few},
                    "gated": {"kind": "virtual", "carriers": few, "maxConnections": 2, "acceptCount": 2},
                    "pooled": {"virtual": true, "carriers": few, "core": 1, "max": 2, "queue": 1, "keepAlive": "100ms"},
                    "loops": {"kind": "event-loop", "threads": few},
                    "elastic": {"kind": "bounded-elastic", "max": 2, "queue": 1, "keepAlive": "200ms", "decorator": "copy-then-restore"},
                    "pool": {"core": 1, "queue": 1, "rejection": "caller-runs", "decorator": "copy-then-clear"},
                },
                "resources": {
                    "db": without_nulls(json!({"permits": few, "timeout": timeout})),
                    "gate": {"kind": "semaphore", "permits": 2},
                    "bulkhead": {"kind": "bulkhead", "permits": 1},
                },
                "state": {
                    "field": {"kind": "static"}, "local": {"kind": "thread-local", "size": "1KB"},
                    "inherited": {"kind": "inheritable-thread-local", "size": "1KB"}, "trace": {"kind": "mdc"},
                },
                "breakers": {"b": {"slidingWindowSize": 2, "waitDurationInOpenState": "200ms", "permittedNumberOfCallsInHalfOpenState": 1}},
                "slowdowns": [{"at": "300ms", "until": "500ms", "times": 2}],
            });
            if jdk == 25 {
                json["state"]["scoped"] = json!({"kind": "scoped-value"});
            }
            json
        })
    })
}
