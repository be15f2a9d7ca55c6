use serde_json::{Value, json};

use crate::support::{column, finding_codes, io, run};

/// A client runs `steps`. `one` and `two` take that many seconds and return their names.
fn client(pool: &str, steps: &str) -> Value {
    run(&format!(
        "executors: {{io: {{{pool}}}, other: {{core: 1}}}}
tasks:
  one: [block: 1s, return: one]
  two: [block: 2s, return: two]
  bad: [block: 1s, fail: boom]
  a: []
  b: []
  slow: [block: 5s]
  client: [{steps}]
load: [{{task: client}}]"
    ))
}

fn fields(report: &Value, task: &str, names: &[&str]) -> Value {
    names.iter().map(|name| column(report, task, name)[0].clone()).collect()
}

fn order(report: &Value) -> Vec<&str> {
    report["tasks"].as_array().unwrap().iter().map(|task| task["task"].as_str().unwrap()).collect()
}

#[test]
fn two_queries_take_four_seconds_in_turn_and_two_side_by_side() {
    let query = |name| format!("supplyAsync: {{task: two, to: io, as: {name}}}");
    let in_turn =
        format!("{}, join: {{future: f}}, {}, join: {{future: g}}", query("f"), query("g"));
    let side_by_side =
        format!("{}, {}, join: {{future: f}}, join: {{future: g}}", query("f"), query("g"));
    assert_eq!(client("core: 2", &in_turn)["endMs"], 4000.0);
    assert_eq!(client("core: 2", &side_by_side)["endMs"], 2000.0);
    assert_eq!(client("spring: plain", &side_by_side)["endMs"], 4000.0);
}

#[test]
fn a_stage_runs_on_whoever_completes_its_source_or_attaches_it_late() {
    let thread = |steps: &str| {
        let report =
            client("core: 2", &format!("supplyAsync: {{task: one, to: io, as: f}}, {steps}"));
        column(&report, "a", "thread")[0].clone()
    };
    let handle = "handle: {future: f, task: a}";
    assert_eq!(thread(handle), "io-1");
    assert_eq!(thread(&format!("block: 2s, {handle}")), "caller-1");
    assert_eq!(thread(&format!("{handle}, cancel: {{future: f}}")), "caller-1");
    assert_eq!(
        thread(&format!("{handle}, orTimeout: {{future: f, after: 1ms}}")),
        "ForkJoinPool.commonPool-delayScheduler"
    );
    assert_eq!(thread("handleAsync: {future: f, task: a, to: other}"), "other-1");
    assert_eq!(thread("handleAsync: {future: f, task: a}"), "ForkJoinPool.commonPool-worker-1");
    assert_eq!(
        thread(
            "supplyAsync: {task: two, to: io, as: g}, thenCombine: {future: f, with: g, task: a}"
        ),
        "io-2"
    );
    let compose = "thenCompose: {future: f, steps: [supplyAsync: {task: one, to: other, as: x}, returnFuture: x], as: g}";
    assert_eq!(thread(&format!("{compose}, thenApply: {{future: g, task: a}}")), "other-1");
}

#[test]
fn siblings_run_last_attached_first_but_on_a_stage_first_attached_first() {
    let (source, siblings) = (
        "supplyAsync: {task: one, to: io, as: f}",
        "thenApply: {future: f, task: a}, thenApply: {future: f, task: b}",
    );
    assert_eq!(order(&client("core: 1", &format!("{source}, {siblings}")))[2..], ["b", "a"]);
    let chained = format!("{source}, thenApply: {{future: f, task: two, as: f}}, {siblings}");
    assert_eq!(order(&client("core: 1", &chained))[3..], ["a", "b"]);
}

#[test]
fn exceptions_are_wrapped_as_the_jdk_wraps_them() {
    for (failure, direct, later, join, get) in [
        (
            "block: 2s",
            "CompletionException: RuntimeException",
            "CompletionException: RuntimeException",
            "CompletionException: RuntimeException",
            "ExecutionException: RuntimeException",
        ),
        (
            "orTimeout: {future: f, after: 1ms}",
            "TimeoutException",
            "CompletionException: TimeoutException",
            "CompletionException: TimeoutException",
            "ExecutionException: TimeoutException",
        ),
        (
            "cancel: {future: f}",
            "CancellationException",
            "CompletionException: CancellationException",
            "CancellationException: CancellationException",
            "CancellationException: CancellationException",
        ),
    ] {
        for (wait, thrown) in [("join", join), ("get", get)] {
            let report = client(
                "core: 1",
                &format!(
                    "supplyAsync: {{task: bad, to: io, as: f}}, exceptionally: {{future: f, task: a}}, \
                 thenApply: {{future: f, task: two, as: g}}, handle: {{future: g, task: b}}, {failure}, {wait}: {{future: f}}"
                ),
            );
            assert_eq!(
                [&column(&report, "a", "input")[0], &column(&report, "b", "input")[0]],
                [direct, later]
            );
            assert_eq!(column(&report, "client", "thrown")[0], thrown);
            assert_eq!(column(&report, "two", "outcome"), json!([]));
        }
    }
}

#[test]
fn all_of_waits_for_every_input_and_any_of_takes_even_a_failure() {
    let gather = |step: &str| {
        let steps = format!(
            "supplyAsync: {{task: two, to: io, as: f}}, supplyAsync: {{task: bad, to: io, as: g}}, \
             {step}: {{futures: [f, g], as: all}}, join: {{future: all}}"
        );
        fields(&client("core: 2", &steps), "client", &["endedMs", "error"])
    };
    assert_eq!(gather("allOf"), json!([2000, "CompletionException"]));
    assert_eq!(gather("anyOf"), json!([1000, "CompletionException"]));
    assert_eq!(
        client("core: 1", "allOf: {futures: [], as: f}, join: {future: f}")["ended"],
        "finished"
    );
    assert_eq!(
        finding_codes(&client("core: 1", "anyOf: {futures: [], as: f}, join: {future: f}")),
        ["never-completes"]
    );
}

#[test]
fn the_earlier_timer_wins_so_the_fallback_is_null() {
    let report = client(
        "core: 1",
        "supplyAsync: {steps: [block: 30s], to: io, as: f}, orTimeout: {future: f, after: 10s}, \
        exceptionally: {future: f, steps: [return: null], as: g}, completeOnTimeout: {future: g, after: 10s, value: FALLBACK}, join: {future: g}",
    );
    assert_eq!(
        fields(&report, "client", &["endedMs", "outcome", "result"]),
        json!([10_000, "completed", null])
    );
    assert_eq!(report["endMs"], 30_000.0);
}

#[test]
fn a_timeout_on_a_later_stage_leaves_a_queued_source_to_run() {
    let report = client(
        "core: 1",
        "supplyAsync: {task: two, to: io}, supplyAsync: {task: one, to: io, as: f}, \
        thenApply: {future: f, task: a, as: g}, completeOnTimeout: {future: g, after: 1s, value: late}, join: {future: g}",
    );
    assert_eq!(column(&report, "client", "result"), json!(["late"]));
    assert_eq!(order(&report), ["client", "two", "one"]);
    assert_eq!(io(&report, "completed"), 2);
}

#[test]
fn a_slow_stage_on_the_timer_thread_delays_other_timeouts() {
    let report = client(
        "core: 2",
        "supplyAsync: {steps: [block: 9s], to: io, count: 2, as: fs}, \
        exceptionally: {future: fs, task: slow}, orTimeout: {future: fs, after: 1s}",
    );
    assert_eq!(column(&report, "slow", "startedMs"), json!([1000, 6000]));
}

#[test]
fn a_rejected_supply_throws_but_a_rejected_stage_only_fails() {
    let source = "supplyAsync: {task: one, to: io, as: f}";
    let report = client(
        "core: 1, queue: 0",
        &format!("{source}, {source}, exceptionally: {{future: f, task: a}}"),
    );
    assert_eq!(column(&report, "client", "error"), json!(["RejectedExecutionException"]));
    let report = client(
        "core: 1, queue: 0",
        &format!(
            "{source}, thenApplyAsync: {{future: f, task: a, to: io, as: g}}, join: {{future: g}}"
        ),
    );
    assert_eq!(
        column(&report, "client", "thrown"),
        json!(["CompletionException: RejectedExecutionException"])
    );
}

#[test]
fn of_the_async_stages_only_exceptionally_is_submitted_with_nothing_to_do() {
    let submitted = |source: &str, stage: &str| {
        let steps = format!(
            "supplyAsync: {{task: {source}, to: other, as: f}}, {stage}: {{future: f, task: a, to: io}}"
        );
        io(&client("core: 1", &steps), "submitted")
    };
    assert_eq!(
        [submitted("one", "exceptionallyAsync"), submitted("bad", "thenApplyAsync")],
        [1, 0]
    );
}

#[test]
fn a_deadlock_is_followed_through_stages() {
    let inner = "supplyAsync: {task: one, to: io, as: f}, thenApply: {future: f, task: a, as: g}, allOf: {futures: [g], as: h}, join: {future: h}";
    let report = client("core: 1", &format!("runAsync: {{to: io, steps: [{inner}]}}"));
    assert_eq!(finding_codes(&report), ["deadlock"]);
    assert_eq!(
        [&report["findings"][0]["waits"][0]["code"], &report["findings"][0]["waits"][0]["task"]],
        ["queued", "one"]
    );
}

#[test]
fn retries_after_a_timeout_each_take_another_thread() {
    let attempt = "supplyAsync: {task: slow, to: io, as: f}, orTimeout: {future: f, after: 1s}, join: {future: f}, return: ok";
    let report = client(
        "core: 4",
        &format!("repeat: {{times: 3, steps: [try: {{steps: [{attempt}]}}]}}, return: gave up"),
    );
    assert_eq!(column(&report, "slow", "thread"), json!(["io-1", "io-2", "io-3"]));
    assert_eq!(fields(&report, "client", &["endedMs", "result"]), json!([3000, "gave up"]));
    assert_eq!(io(&report, "wastedMs"), 12_000);
}

#[test]
fn a_catch_takes_its_class_and_subclasses() {
    let outcome = |on: &str| {
        let steps = format!(
            "try: {{on: {on}, steps: [submit: {{task: one, to: io, count: 2}}], catch: [return: caught]}}"
        );
        fields(&client("spring: plain, max: 1, queue: 0", &steps), "client", &["result", "error"])
    };
    assert_eq!(outcome("RejectedExecutionException"), json!(["caught", null]));
    assert_eq!(outcome("TimeoutException"), json!([null, "TaskRejectedException"]));
}

#[test]
fn each_turn_and_each_child_draws_for_itself() {
    let child = "steps: [fail: {message: boom, probability: 0.25}]";
    let report = client(
        "core: 1",
        &format!("repeat: {{times: 40, steps: [submit: {{to: io, count: 50, {child}}}]}}"),
    );
    assert!((440..560).contains(&io(&report, "failed").as_u64().unwrap()));
}

#[test]
fn then_combine_does_not_wait_for_a_thread_that_is_busy_with_another_stage() {
    let report = run("
executors: {io: {core: 2}}
tasks: {both: [block: 1s]}
load:
  - steps:
      - supplyAsync: {steps: [block: 2s], to: io, as: slow}
      - supplyAsync: {steps: [block: 1s], to: io, as: quick}
      - thenCombine: {future: slow, with: quick, task: both}
      - thenApply: {future: quick, steps: [block: 5s]}");
    assert_eq!(column(&report, "both", "thread"), json!(["io-1"]));
    assert_eq!(column(&report, "both", "startedMs"), json!([2000]));
}

#[test]
fn after_a_slow_stage_the_timer_of_jdk_25_oversleeps_by_as_long() {
    for (jdk, fired_ms) in [(21, 5000), (25, 7000)] {
        let report = run(&format!(
            "jdk: {jdk}
executors: {{io: {{core: 2}}}}
tasks: {{late: [log: timed out]}}
load:
  - steps:
      - supplyAsync: {{steps: [block: 9s], to: io, as: first}}
      - supplyAsync: {{steps: [block: 9s], to: io, as: second}}
      - orTimeout: {{future: first, after: 1s}}
      - orTimeout: {{future: second, after: 5s}}
      - exceptionally: {{future: first, steps: [block: 2s]}}
      - exceptionally: {{future: second, task: late}}"
        ));
        assert_eq!(column(&report, "late", "startedMs"), json!([fired_ms]));
    }
}
