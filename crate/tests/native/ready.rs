//! The templates about servers: what each card says that it shows, and what it says to try.

use serde_json::{Value, json};

use crate::support::column;
use crate::support::templates::{before_and_after, names_in, set};

fn turn(path: &str, kind: &str) -> Value {
    json!({"turn": {"path": path, "kind": kind}})
}

fn server(kind: &str) -> Value {
    set("/executors/server/kind", kind)
}

#[test]
fn each_template_shows_what_it_promises() {
    let p99 = |task| format!("/requests/{task}/latencyMs/p99");
    let own = |pointer: &str| pointer.to_owned();
    let backlog =
        vec![set("/executors/server/max", "8"), set("/executors/server/maxConnections", "40")];
    let remove = json!({"add": {"path": "/tasks/logIn", "kind": "remove"}});
    let fork = set("/tasks/request/0/where/steps/0/scope/fork", "findOrders, findOffers, audit");
    // The template, the edits, a figure of the report, and that figure before and after, rounded.
    let rows = [
        ("three-models", vec![server("virtual")], p99("request"), [10_580, 1195]),
        ("tomcat-grows", vec![server("pool")], own("/tasks/2/startedMs"), [1000, 4000]),
        (
            "tomcat-200",
            vec![set("/tasks/request/0/block", "50ms")],
            own("/requests/request/completed"),
            [2700, 48_320],
        ),
        ("tomcat-backlog", backlog, own("/executors/server/rejected"), [15, 0]),
        (
            "ten-connections",
            vec![set("/resources/db/permits", "20")],
            own("/resources/db/timedOut"),
            [600, 0],
        ),
        (
            "context-switches",
            vec![set("/executors/workers/core", "2")],
            own("/endMs"),
            [8107, 6400],
        ),
        ("event-loop", vec![turn("/tasks/request/1", "block")], own("/endMs"), [5850, 17_050]),
        (
            "jdbc-on-loop",
            vec![turn("/tasks/report/0/use/steps/0", "await")],
            p99("ping"),
            [2600, 100],
        ),
        ("offload", vec![set("/executors/elastic/max", "1")], p99("report"), [3000, 7000]),
        (
            "slow-connections",
            vec![server("tomcat")],
            own("/executors/server/largestPoolSize"),
            [4, 200],
        ),
        (
            "demand",
            vec![set("/tasks/export/0/stream/take", "5")],
            own("/streams/export[0]/emitted"),
            [30, 5],
        ),
        (
            "backpressure",
            vec![set("/tasks/prices/0/stream/onBackpressure", "buffer")],
            own("/streams/prices[0]/dropped"),
            [28, 0],
        ),
        ("carriers", vec![turn("/tasks/request/1", "cpu")], own("/endMs"), [7050, 24_250]),
        (
            "million-threads",
            vec![set("/memory/heap", "512MB")],
            own("/executors/server/largestPoolSize"),
            [1_000_000, 524_288],
        ),
        ("pinning", vec![set("/jdk", "25")], own("/endMs"), [8000, 2000]),
        ("pooled-virtual", vec![server("virtual")], own("/endMs"), [10_000, 2000]),
        (
            "thread-local-memory",
            vec![server("tomcat")],
            own("/requests/request/completed"),
            [8065, 10_000],
        ),
        (
            "scope",
            vec![set("/tasks/request/0/scope/join", "any-successful")],
            own("/endMs"),
            [2000, 3000],
        ),
        (
            "static-field",
            vec![set("/state/user/kind", "thread-local")],
            own("/state/user/foreign"),
            [4, 0],
        ),
        ("thread-local-leak", vec![remove], own("/state/user/foreign"), [2, 0]),
        (
            "security-context",
            vec![set("/executors/taskExecutor/decorator", "copy-then-restore")],
            own("/state/securityContext/lost"),
            [3, 0],
        ),
        ("scoped-value", vec![fork], own("/state/user/own"), [2, 3]),
        (
            "lost-updates",
            vec![set("/state/hits/kind", "atomic-counter")],
            own("/counters/hits/value"),
            [23_199_785, 40_000_000],
        ),
        (
            "retry-storm",
            vec![set("/tasks/request/0/retry/maxAttempts", "1")],
            own("/requests/request/failed"),
            [1677, 467],
        ),
        (
            "storm-cured",
            vec![set("/breakers/backend/waitDurationInOpenState", "20s")],
            own("/requests/request/failed"),
            [291, 1399],
        ),
        ("bulkhead", vec![set("/resources/reports/permits", "8")], p99("home"), [100, 6750]),
        (
            "time-limiter",
            vec![set("/tasks/request/0/submit/api", "supplyAsync")],
            own("/executors/backend/wastedMs"),
            [0, 8000],
        ),
    ];
    let groups = ["servers", "reactive", "virtual", "state", "resilience"];
    assert_eq!(rows.each_ref().map(|row| row.0), *names_in(&groups));
    let mut wrong = Vec::new();
    for (name, edits, figure, expected) in rows {
        let found = before_and_after(name, &edits)
            .map(|it| it.pointer(&figure).unwrap().as_f64().unwrap().round() as u64);
        if found != expected {
            wrong.push(format!("{name}: {figure} {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Of the requests sent from 12 s after the slowdown has ended.
fn share_served_late(report: &Value) -> f64 {
    let (sent, outcomes) =
        (column(report, "request", "submittedMs"), column(report, "request", "outcome"));
    let all = sent.as_array().unwrap().iter().zip(outcomes.as_array().unwrap());
    let late: Vec<_> = all.filter(|(at, _)| at.as_f64().unwrap() > 20_000.0).collect();
    late.iter().filter(|(_, outcome)| **outcome == "completed").count() as f64 / late.len() as f64
}

#[test]
fn a_retry_storm_outlives_its_cause_and_fewer_retries_or_a_breaker_cure_it() {
    for seed in ["1", "2", "3"] {
        let after = |name, edits: &[Value]| {
            share_served_late(&before_and_after(name, &[edits, &[set("/seed", seed)]].concat())[1])
        };
        assert_eq!(after("retry-storm", &[]), 0.0);
        assert_eq!(after("retry-storm", &[set("/tasks/request/0/retry/maxAttempts", "1")]), 1.0);
        assert_eq!(after("storm-cured", &[]), 1.0);
    }
}
