use std::sync::Arc;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::arbitrary::{scenario, seeded};
use crate::support::gated::{finish, prepare, simulated_as_live};
use crate::support::{arbitrary_servers, column, io, played};

/// Returns only once every thread has.
fn on_threads(json: &Value, gated: bool) -> Value {
    let (live, wish) = prepare(json, gated);
    std::thread::scope(|scope| {
        finish(&live, &wish, |seat| {
            let live = Arc::clone(&live);
            scope.spawn(move || live.serve(seat));
        })
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn through_gates_real_threads_do_what_the_simulator_does(json in prop_oneof![scenario(), arbitrary_servers::scenario()]) {
        let json: Value = serde_json::from_str(&json.to_string().replace("\"cpu\"", "\"block\"")).unwrap();
        prop_assert_eq!(on_threads(&json, true), simulated_as_live(&json));
    }
}

#[test]
fn through_gates_real_threads_do_what_the_jvm_did() {
    for case in played::cases().iter().step_by(10) {
        assert_eq!(played::differences(case, &on_threads(&case["scenario"], true)), [""; 0]);
    }
}

#[test]
fn every_task_is_accounted_for_when_threads_race() {
    let client = json!([
        {"submit": {"to": "io", "as": "f", "steps": [{"cpu": "100us"}, {"block": {"exponential": "1ms"}}]}},
        {"get": {"future": "f", "timeout": "1ms"}},
    ]);
    let report = on_threads(
        &json!({
            "executors": {"io": {"core": 2, "max": 8, "queue": 4, "keepAlive": "1ms", "rejection": "caller-runs"}},
            "load": [{"steps": client, "rate": 5000, "count": 240}],
        }),
        false,
    );
    assert_eq!(report["ended"], "finished");
    assert_eq!(column(&report, "load[0][0]", "outcome"), json!(vec!["completed"; 240]));
    assert_eq!(
        io(&report, "completed").as_u64().unwrap() + io(&report, "rejected").as_u64().unwrap(),
        240
    );
}

#[test]
fn stopping_ends_threads_that_compute_or_wait_for_hours() {
    let load = json!([{"to": "io", "count": 2, "steps": [{"cpu": "9h"}]}, {"to": "io", "steps": [{"block": "9h"}]}]);
    let report = on_threads(
        &json!({"until": "100ms", "executors": {"io": {"core": 3}}, "load": load}),
        false,
    );
    assert_eq!([&report["ended"], &report["clock"]], ["until", "live"]);
}

#[test]
fn needing_more_than_256_threads_ends_the_run() {
    let json = json!({"executors": {"io": {"preset": "cached"}}, "load": [{"to": "io", "count": 257, "steps": [{"block": "1h"}]}]});
    let report = on_threads(&json, true);
    assert_eq!([&report["ended"], &report["limit"]["fault"]["limit"]], ["limit", "live-threads"]);
}

#[test]
fn ten_thousand_virtual_threads_need_only_their_carriers() {
    let load = json!([{"to": "io", "count": 10_000, "steps": [{"block": "100ms"}]}]);
    let report =
        on_threads(&json!({"executors": {"io": {"kind": "virtual"}}, "load": load}), false);
    assert_eq!([io(&report, "completed"), io(&report, "carriers")], [10_000, 4]);
}

/// Whether a plain counter loses any is up to the machine.
#[test]
fn real_threads_really_count() {
    let count = |counter| json!({"to": "io", "count": 4, "steps": [{"increment": {"counter": counter, "times": 200_000}}]});
    let report = on_threads(
        &json!({
            "state": {"plain": {"kind": "counter"}, "atomic": {"kind": "atomic-counter"}},
            "executors": {"io": {"core": 4}}, "load": [count("plain"), count("atomic")],
        }),
        false,
    );
    assert_eq!(report["counters"]["atomic"], json!({"expected": 800_000, "value": 800_000}));
    assert!((1..=800_000).contains(&report["counters"]["plain"]["value"].as_u64().unwrap()));
}
