use serde_json::{Value, json};

use crate::support::{column, io, run_pool};

/// Two threads, four 5 s tasks, and `steps` at 3 s.
fn at_three_seconds(policy: &str, job: &str, steps: &str) -> Value {
    let load = format!("{{task: job, to: io, count: 4}}, {{at: 3s, steps: [{steps}]}}");
    run_pool(&format!("core: 2, rejection: {policy}"), job, &load)
}

#[test]
fn shutdown_runs_what_is_queued_and_does_not_wait() {
    let report = at_three_seconds("abort", "block: 5s", "shutdown: io");
    assert_eq!(column(&report, "job", "endedMs"), json!([5000, 5000, 10_000, 10_000]));
    assert_eq!(column(&report, "load[1]", "endedMs"), json!([3000]));
}

#[test]
fn shutdown_now_interrupts_and_returns_the_queue() {
    let report = at_three_seconds("abort", "block: 5s", "shutdownNow: io");
    assert_eq!(
        column(&report, "job", "outcome"),
        json!(["failed", "failed", "dropped", "dropped"])
    );
    let computing = at_three_seconds("abort", "cpu: 5s", "shutdownNow: io");
    assert_eq!(column(&computing, "job", "endedMs"), json!([5000, 5000, null, null]));
}

#[test]
fn after_shutdown_even_caller_runs_drops_the_task() {
    for (policy, outcome) in
        [("abort", "rejected"), ("caller-runs", "dropped"), ("discard-oldest", "dropped")]
    {
        let report =
            at_three_seconds(policy, "block: 5s", "shutdown: io, submit: {task: job, to: io}");
        assert_eq!(column(&report, "job", "outcome")[4], outcome);
        assert_eq!(io(&report, "completed"), 4);
    }
    let report =
        at_three_seconds("abort", "block: 5s", "shutdown: io, submit: {task: job, to: io}");
    assert!(
        io(&report, "firstRejection").as_str().unwrap().contains("[Shutting down, pool size = 2")
    );
}

#[test]
fn await_termination_only_waits() {
    let end = |steps| column(&at_three_seconds("abort", "block: 5s", steps), "load[1]", "endedMs");
    assert_eq!(end("awaitTermination: {executor: io, timeout: 30s}"), json!([33_000]));
    assert_eq!(
        end("shutdown: io, awaitTermination: {executor: io, timeout: 30s}"),
        json!([10_000])
    );
    assert_eq!(end("shutdown: io, awaitTermination: {executor: io, timeout: 1s}"), json!([4000]));
    assert_eq!(end("close: io"), json!([10_000]));
}

#[test]
fn an_interrupted_close_shuts_down_now_and_keeps_the_flag() {
    let report = crate::support::run(
        "executors: {io: {core: 1}, admin: {core: 1}}
tasks: {job: [cpu: 2s, block: 5s], closer: [close: io, block: 1s]}
load:
  - {task: job, to: io, count: 2}
  - {task: closer, to: admin}
  - {at: 1s, steps: [shutdownNow: admin]}",
    );
    assert_eq!(column(&report, "job", "outcome"), json!(["failed", "dropped"]));
    assert_eq!(column(&report, "closer", "endedMs"), json!([2000]));
    assert_eq!(column(&report, "closer", "error"), json!(["InterruptedException"]));
}
