use serde_json::{Value, json};

use crate::support::{column, io, run};

/// A client submits `job` as `f` to a pool of one, which `before` other tasks already occupy.
fn client(before: u32, api: &str, job: &str, steps: &str) -> Value {
    run(&format!(
        "executors: {{io: {{core: 1, queue: 1}}}}
tasks:
  other: [block: 1s]
  job: [{job}]
  client: [submit: {{task: job, to: io, api: {api}, as: f}}, {steps}]
load: [{{task: other, to: io, count: {before}}}, {{task: client}}]"
    ))
}

fn ends(report: &Value, task: &str) -> Value {
    json!([column(report, task, "endedMs")[0], column(report, task, "error")[0]])
}

#[test]
fn a_timed_out_get_leaves_the_task_its_thread() {
    let report = client(0, "submit", "block: 5s", "get: {future: f, timeout: 1s}");
    assert_eq!(ends(&report, "client"), json!([1000, "TimeoutException"]));
    assert_eq!(ends(&report, "job"), json!([5000, null]));
    assert_eq!(
        [io(&report, "timedOut"), io(&report, "completed"), io(&report, "wastedMs")],
        [1, 1, 4000]
    );
}

#[test]
fn a_task_that_ends_at_the_instant_of_the_timeout_is_in_time() {
    let report = client(
        0,
        "supplyAsync",
        "block: 1s",
        "orTimeout: {future: f, after: 1s}, get: {future: f, timeout: 1s}",
    );
    assert_eq!(ends(&report, "client"), json!([1000, null]));
    assert_eq!(io(&report, "timedOut"), 0);
}

#[test]
fn or_timeout_fails_the_future_and_not_the_task() {
    let steps =
        "orTimeout: {future: f, after: 3s}, orTimeout: {future: f, after: 1s}, get: {future: f}";
    let report = client(0, "supplyAsync", "block: 5s", steps);
    assert_eq!(ends(&report, "client"), json!([1000, "ExecutionException"]));
    assert_eq!(ends(&report, "job"), json!([5000, null]));
    assert_eq!(io(&report, "timedOut"), 1);
}

#[test]
fn time_in_the_queue_counts_and_a_task_that_timed_out_there_is_skipped() {
    let report = client(1, "supplyAsync", "block: 1ms", "orTimeout: {future: f, after: 500ms}");
    assert_eq!(column(&report, "job", "outcome"), json!(["skipped"]));
    assert_eq!(io(&report, "completed"), 1);
}

#[test]
fn only_a_future_task_is_interrupted_and_only_in_a_wait() {
    for (api, interrupt, job, end) in [
        ("submit", true, "block: 5s", json!([1000, "InterruptedException"])),
        ("submit", false, "block: 5s", json!([5000, null])),
        ("supplyAsync", true, "block: 5s", json!([5000, null])),
        ("submit", true, "cpu: 5s", json!([5000, null])),
        ("submit", true, "cpu: 2s, block: 5s", json!([2000, "InterruptedException"])),
    ] {
        let steps =
            format!("block: 1s, cancel: {{future: f, interrupt: {interrupt}}}, get: {{future: f}}");
        let report = client(0, api, job, &steps);
        assert_eq!(ends(&report, "job"), end, "{api} {interrupt} {job}");
        assert_eq!(ends(&report, "client"), json!([1000, "CancellationException"]));
    }
}

#[test]
fn an_interrupt_does_not_reach_the_next_task() {
    let report = client(
        0,
        "submit",
        "cpu: 2s",
        "block: 1s, cancel: {future: f, interrupt: true}, submit: {task: other, to: io}",
    );
    assert_eq!(ends(&report, "other"), json!([3000, null]));
}

#[test]
fn a_cancelled_task_keeps_its_slot_until_purged() {
    let error = |api: &str, purge: &str| {
        let steps = format!("cancel: {{future: f}}, {purge} submit: {{task: other, to: io}}");
        column(&client(1, api, "block: 1s", &steps), "client", "error")[0].clone()
    };
    assert_eq!(error("submit", ""), "RejectedExecutionException");
    assert_eq!(error("submit", "purge: io,"), Value::Null);
    assert_eq!(error("supplyAsync", "purge: io,"), "RejectedExecutionException");
}

#[test]
fn a_failure_comes_out_of_get_wrapped() {
    let report = client(0, "submit", "fail: boom", "get: {future: f}");
    assert_eq!(ends(&report, "job"), json!([0, "RuntimeException"]));
    assert_eq!(ends(&report, "client"), json!([0, "ExecutionException"]));
}

#[test]
fn any_submission_can_be_cancelled_by_its_number() {
    let report = run(
        "executors: {io: {core: 1}}
tasks: {job: [block: 5s]}
load:
  - {task: job, to: io, count: 3}
  - {at: 1s, steps: [cancelTask: {number: 1, interrupt: true}, cancelTask: {number: 2}, cancelTask: {number: 99}]}",
    );
    assert_eq!(column(&report, "job", "outcome"), json!(["failed", "skipped", "completed"]));
}
