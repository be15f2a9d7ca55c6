use serde_json::json;

use crate::support::{column, finding_codes, io, run, run_pool};

fn burst(pool: &str, count: u32) -> serde_json::Value {
    run_pool(pool, "block: 1s", &format!("{{task: job, to: io, count: {count}}}"))
}

#[test]
fn core_then_queue_then_max_then_reject() {
    let report = burst("core: 1, max: 2, queue: 2", 5);
    assert_eq!(column(&report, "job", "thread"), json!(["io-1", "io-1", "io-2", "io-2", null]));
    assert_eq!(column(&report, "job", "startedMs"), json!([0, 1000, 1000, 0, null]));
    assert_eq!(column(&report, "job", "outcome")[4], "rejected");
    assert_eq!((io(&report, "submitted"), io(&report, "rejected")), (json!(5), json!(1)));
}

#[test]
fn the_tutorials_pool_grows_only_when_its_queue_is_full() {
    for (count, threads, end, rejected) in [
        (10, 2, 5000.0, 0),
        (22, 2, 11_000.0, 0),
        (23, 3, 8000.0, 0),
        (30, 10, 3000.0, 0),
        (31, 10, 3000.0, 1),
    ] {
        let report = burst("core: 2, max: 10, queue: 20", count);
        assert_eq!(io(&report, "largestPoolSize"), threads, "{count}");
        assert_eq!(report["endMs"], end, "{count}");
        assert_eq!(io(&report, "rejected"), rejected, "{count}");
    }
    for (count, threads, rejected) in [(1050, 50, 0), (1051, 51, 0), (1200, 200, 0), (1201, 200, 1)]
    {
        let report = burst("core: 50, max: 200, queue: 1000", count);
        assert_eq!(
            (io(&report, "largestPoolSize"), io(&report, "rejected")),
            (json!(threads), json!(rejected))
        );
    }
}

#[test]
fn an_unbounded_queue_never_grows_past_core() {
    let report = burst("core: 16, max: 32", 500);
    assert_eq!(io(&report, "largestPoolSize"), 16);
    assert_eq!(finding_codes(&report), ["max-unreachable"]);
    for reachable in
        ["core: 0, max: 1", "core: 2", "core: 2, max: unbounded", "core: 2, max: 4, queue: 9"]
    {
        assert!(finding_codes(&burst(reachable, 1)).is_empty(), "{reachable}");
    }
}

#[test]
fn with_no_core_one_thread_runs_until_the_queue_fills() {
    let report = burst("core: 0, max: 5, queue: 3", 5);
    assert_eq!(column(&report, "job", "startedMs"), json!([0, 1000, 1000, 2000, 0]));
    assert_eq!(io(&report, "largestPoolSize"), 2);
}

#[test]
fn below_core_a_thread_starts_even_if_others_are_idle() {
    let report = run_pool("core: 3", "block: 1ms", "{task: job, to: io, rate: 1, count: 5}");
    assert_eq!(column(&report, "job", "thread"), json!(["io-1", "io-2", "io-3", "io-1", "io-2"]));
    assert_eq!(io(&report, "largestQueueSize"), 0);
}

#[test]
fn only_an_unfair_hand_off_prefers_the_thread_that_was_idle_shortest() {
    let threads = |queue: &str| {
        let report = run_pool(
            &format!("core: 2, prestart: true, {queue}"),
            "block: 1ms",
            "{task: job, to: io, rate: 1, count: 3}",
        );
        column(&report, "job", "thread")
    };
    assert_eq!(threads("queue: 0"), json!(["io-2", "io-2", "io-2"]));
    for queue in ["queue: 0, fair: true", "queue: 5", "queue: 5, queueType: array"] {
        assert_eq!(threads(queue), json!(["io-1", "io-2", "io-1"]), "{queue}");
    }
}

#[test]
fn with_a_wake_up_delay_a_burst_is_rejected_while_threads_are_idle() {
    assert_eq!(io(&burst("core: 4, queue: 1, prestart: true", 4), "rejected"), 0);
    let report = burst("core: 4, queue: 1, prestart: true, wakeDelay: 50us", 4);
    assert_eq!(io(&report, "rejected"), 3);
    assert_eq!(column(&report, "job", "startedMs")[0], 0.05);
}

#[test]
fn caller_runs_holds_up_the_submitter_which_then_catches_up() {
    let report = run_pool(
        "core: 1, queue: 1, rejection: caller-runs",
        "block: 1s",
        "{task: job, to: io, rate: 10, count: 4}",
    );
    assert_eq!(column(&report, "job", "thread"), json!(["io-1", "io-1", "caller-1", "io-1"]));
    assert_eq!(column(&report, "job", "submittedMs"), json!([0, 100, 200, 1200]));
    assert_eq!((io(&report, "completed"), io(&report, "rejected")), (json!(3), json!(1)));
}

#[test]
fn each_policy_says_no_in_its_own_way() {
    for (policy, outcomes, dropped) in [
        ("abort", ["completed", "completed", "rejected"], 0),
        ("custom", ["completed", "completed", "rejected"], 0),
        ("discard", ["completed", "completed", "dropped"], 1),
        ("discard-oldest", ["completed", "dropped", "completed"], 1),
    ] {
        let report = burst(&format!("core: 1, queue: 1, rejection: {policy}"), 3);
        assert_eq!(column(&report, "job", "outcome"), json!(outcomes), "{policy}");
        assert_eq!(
            [io(&report, "submitted"), io(&report, "rejected"), io(&report, "dropped")],
            [3, 1, dropped]
        );
    }
}

#[test]
fn the_submitter_gets_the_handlers_exception() {
    for (pool, error) in [
        ("rejection: abort", "RejectedExecutionException"),
        ("rejection: custom", "IllegalArgumentException"),
        ("rejection: discard-oldest", "StackOverflowError"),
    ] {
        let report = run(&format!(
            "executors: {{io: {{core: 1, queue: 0, {pool}}}}}
tasks: {{job: [block: 1s], client: [submit: {{task: job, to: io}}]}}
load: [{{task: client, count: 2}}]"
        ));
        assert_eq!(column(&report, "client", "error"), json!([null, error]));
    }
}

#[test]
fn endless_caller_runs_overflows_the_stack() {
    let report = run_pool(
        "core: 1, queue: 0, rejection: caller-runs",
        "submit: {task: job, to: io, api: execute}",
        "{task: job, to: io}",
    );
    assert_eq!(column(&report, "job", "error")[0], "StackOverflowError");
    assert_eq!(report["ended"], "finished");
}

#[test]
fn the_rejection_message_is_the_jdks() {
    let message = |api: &str| {
        let report = run_pool(
            "core: 2, queue: 2",
            "block: 1s",
            &format!("{{task: job, to: io, count: 5, api: {api}}}"),
        );
        io(&report, "firstRejection").as_str().unwrap().to_owned()
    };
    for (api, task) in [
        ("submit", "java.util.concurrent.FutureTask@"),
        ("execute", "Main$$Lambda/0x"),
        ("supplyAsync", "java.util.concurrent.CompletableFuture$AsyncSupply@"),
    ] {
        let message = message(api);
        assert!(
            message.starts_with(&format!(
                "java.util.concurrent.RejectedExecutionException: Task {task}"
            ))
        );
        assert!(message.contains(" rejected from java.util.concurrent.ThreadPoolExecutor@"));
        assert!(message.ends_with(
            "[Running, pool size = 2, active threads = 2, queued tasks = 2, completed tasks = 0]"
        ));
    }
}

#[test]
fn presets_are_the_executors_factories() {
    for (preset, threads, queued) in [
        ("fixed, core: 3", 3, 7),
        ("single", 1, 9),
        ("cached", 10, 0),
        ("scheduled, core: 2", 2, 8),
    ] {
        let report = burst(&format!("preset: {preset}"), 10);
        assert_eq!(
            [io(&report, "largestPoolSize"), io(&report, "largestQueueSize")],
            [threads, queued],
            "{preset}"
        );
        assert!(finding_codes(&report).is_empty());
    }
}
