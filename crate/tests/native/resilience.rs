//! Retry, circuit breaker, time limiter and backpressure.

use serde_json::{Value, json};

use crate::support::{column, run};

fn attempts(retry: &str, work: &str) -> Value {
    run(&format!(
        "executors: {{io: {{core: 9}}}}\ntasks:\n  try: []\n  \
         job: [retry: {{{retry} steps: [submit: {{task: try, to: io}}, {work}]}}]\nload: [{{task: job}}]"
    ))
}

fn tried_at(retry: &str) -> Value {
    column(&attempts(retry, "fail: boom"), "try", "submittedMs")
}

#[test]
fn retry_counts_the_first_attempt_and_throws_the_last_exception() {
    assert_eq!(tried_at(""), json!([0, 500, 1000]));
    assert_eq!(column(&attempts("", "fail: boom"), "job", "error"), json!(["RuntimeException"]));
    assert_eq!(column(&attempts("", "block: 1s"), "try", "submittedMs"), json!([0]));
    assert_eq!(tried_at("on: TimeoutException,"), json!([0]));
}

#[test]
fn back_off_multiplies_up_to_its_cap_and_jitter_stays_within_its_share() {
    let growing = "maxAttempts: 5, waitDuration: 1s, multiplier: 2, maxWaitDuration: 5s,";
    assert_eq!(tried_at(growing), json!([0, 1000, 3000, 7000, 12_000]));
    let times = tried_at("maxAttempts: 200, waitDuration: 1s, jitter: 0.5,");
    let times: Vec<f64> = serde_json::from_value(times).unwrap();
    let gaps = || times.windows(2).map(|pair| pair[1] - pair[0]);
    assert!((500.0..550.0).contains(&gaps().fold(f64::MAX, f64::min)));
    assert!((1450.0..=1500.0).contains(&gaps().fold(0.0, f64::max)));
}

#[test]
fn each_attempt_has_its_own_luck() {
    let report = attempts("maxAttempts: 99,", "fail: {message: boom, probability: 0.9}");
    assert_eq!(column(&report, "job", "outcome"), json!(["completed"]));
    assert!(column(&report, "try", "outcome").as_array().unwrap().len() > 1);
}

/// One call a second. `x` fails, `.` succeeds and `s` is slow. A refused call comes back as `-`.
fn through_breaker(settings: &str, calls: &str) -> (String, Value) {
    let load = calls.chars().zip(0..).map(|(call, second)| {
        let work = match call {
            'x' => "fail: boom",
            's' => "block: 500ms",
            _ => "",
        };
        format!("{{at: {second}s, steps: [circuitBreaker: {{breaker: b, steps: [{work}]}}]}}")
    });
    let report = run(&format!(
        "breakers: {{b: {{{settings}}}}}\nload: [{}]",
        load.collect::<Vec<_>>().join(", ")
    ));
    let tasks = report["tasks"].as_array().unwrap().iter().zip(calls.chars());
    let seen = tasks
        .map(|(task, call)| if task["error"] == "CallNotPermittedException" { '-' } else { call });
    (seen.collect(), report["breakers"]["b"]["state"].clone())
}

#[test]
fn ninety_nine_failures_leave_a_breaker_closed_and_a_success_then_opens_it() {
    assert_eq!(through_breaker("", &"x".repeat(99)).1, "closed");
    assert_eq!(through_breaker("", &("x".repeat(99) + ".")).1, "open");
}

#[test]
fn a_breaker_stays_open_until_a_call_comes_and_its_trials_decide() {
    let small = "slidingWindowSize: 4, waitDurationInOpenState: 2.5s, permittedNumberOfCallsInHalfOpenState: 3";
    assert_eq!(through_breaker(small, "...x.x..."), ("...x.x--.".to_owned(), json!("half-open")));
    assert_eq!(through_breaker(small, "xx....x..x"), ("xx..--x..x".to_owned(), json!("closed")));
    assert_eq!(through_breaker(small, "xx....x.x."), ("xx..--x.x-".to_owned(), json!("open")));
    let slow = "slidingWindowSize: 2, slowCallDurationThreshold: 100ms";
    assert_eq!(through_breaker(slow, "s.ss.").0, "s.ss-");
}

#[test]
fn a_time_limiter_interrupts_a_future_task_but_not_a_completable_future() {
    let work_ends = |api: &str, more: &str| {
        let report = run(&format!(
            "executors: {{io: {{core: 1}}}}\ntasks:\n  work: [block: 5s]\n  \
             job: [submit: {{task: work, to: io, api: {api}, as: f}}, timeLimiter: {{future: f{more}}}]\nload: [{{task: job}}]"
        ));
        assert_eq!(column(&report, "job", "endedMs"), json!([1000]));
        assert_eq!(column(&report, "job", "error"), json!(["TimeoutException"]));
        column(&report, "work", "endedMs")[0].clone()
    };
    assert_eq!(work_ends("submit", ""), 1000);
    assert_eq!(work_ends("supplyAsync", ""), 5000);
    assert_eq!(work_ends("submit", ", cancelRunningFuture: false"), 5000);
}

fn stream(fields: &str) -> Value {
    run(&format!(
        "tasks: {{job: [stream: {{{fields}, steps: [block: 35ms]}}]}}\nload: [{{task: job}}]"
    ))
}

#[test]
fn a_source_that_can_wait_emits_only_what_was_requested() {
    let by = |until: &str, fields: &str| {
        let report = run(&format!(
            "until: {until}\nload: [steps: [stream: {{{fields}, steps: [block: 1s]}}]]"
        ));
        report["streams"]["load[0][0]"]["emitted"].clone()
    };
    assert_eq!([by("191s", "count: 999"), by("192s", "count: 999")], [256, 448]);
    assert_eq!(by("999s", "take: 5"), 5);
}

#[test]
fn each_strategy_keeps_its_own_items_of_a_source_that_cannot_wait() {
    let got = |strategy: &str| {
        let report = stream(&format!("every: 10ms, count: 10, prefetch: 1, {strategy}"));
        json!([column(&report, "job", "received")[0], column(&report, "job", "error")[0]])
    };
    assert_eq!(got("onBackpressure: buffer"), json!([[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], null]));
    assert_eq!(got("onBackpressure: drop"), json!([[0, 4, 8], null]));
    assert_eq!(got("onBackpressure: latest"), json!([[0, 3, 6, 9], null]));
    assert_eq!(got("onBackpressure: error"), json!([[0], "OverflowException"]));
    let bounded = "onBackpressure: buffer, bufferSize: 2";
    assert_eq!(got(bounded), json!([[0, 1, 2], "OverflowException"]));
    assert_eq!(
        got(&format!("{bounded}, bufferOverflow: drop-oldest")),
        json!([[0, 2, 5, 8, 9], null])
    );
    assert_eq!(got("onBackpressure: buffer, take: 3"), json!([[0, 1, 2], null]));
}

#[test]
fn an_unbounded_buffer_can_fill_the_heap() {
    let report = run("memory: {queuedTask: 1KB, heap: 100KB}\n\
        load: [steps: [stream: {every: 1ms, count: 999, prefetch: 1, onBackpressure: buffer, steps: [block: 1s]}]]");
    assert_eq!(report["findings"][0]["code"], "out-of-memory");
    assert_eq!(column(&report, "load[0]", "error"), json!(["OutOfMemoryError"]));
}

#[test]
fn so_has_each_attempt_of_nested_retries() {
    let inner = "retry: {steps: [submit: {to: io, steps: [block: {exponential: 1s}]}, fail: boom]}";
    let tasks = attempts("", inner)["tasks"].as_array().unwrap().clone();
    let lengths = tasks.iter().filter(|task| task["task"].as_str().unwrap().starts_with("job["));
    let micros = |task: &Value| {
        ((task["endedMs"].as_f64().unwrap() - task["startedMs"].as_f64().unwrap()) * 1e3).round()
            as u64
    };
    assert_eq!(lengths.map(micros).collect::<std::collections::BTreeSet<_>>().len(), 9);
}
