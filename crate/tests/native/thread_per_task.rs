use serde_json::json;

use crate::support::{column, finding_codes, io, run, run_pool};

const BURST: &str = "{task: job, to: io, count: 3}";

#[test]
fn no_thread_is_reused_and_each_costs_time_to_start() {
    let report = run_pool(
        "kind: thread-per-task, startCost: 1ms",
        "block: 1ms",
        "{task: job, to: io, rate: 1, count: 2}",
    );
    assert_eq!(column(&report, "job", "thread"), json!(["io-1", "io-2"]));
    assert_eq!(column(&report, "job", "startedMs"), json!([1, 1001]));
    assert_eq!(io(&report, "largestPoolSize"), 1);
}

#[test]
fn at_springs_concurrency_limit_the_submitter_waits_or_is_refused() {
    let limited = "kind: thread-per-task, spring: plain, concurrencyLimit: 1";
    let report = run_pool(limited, "block: 1s", BURST);
    assert_eq!(column(&report, "job", "submittedMs"), json!([0, 0, 1000]));
    assert_eq!(column(&report, "job", "startedMs"), json!([0, 1000, 2000]));
    let report = run_pool(&format!("{limited}, rejectWhenLimitReached: true"), "block: 1s", BURST);
    assert_eq!(
        io(&report, "firstRejection"),
        "org.springframework.core.task.TaskRejectedException: Concurrency limit reached: 1"
    );
}

#[test]
fn stacks_and_queued_tasks_run_out_of_memory() {
    let flood = |executor: &str| {
        run(&format!(
            "memory: {{stacks: 64MB, queuedTask: 1KB, heap: 1MB}}
executors: {{io: {{{executor}}}}}
load: [{{to: io, count: 5000, steps: [block: 1s]}}]"
        ))
    };
    let threads = flood("kind: thread-per-task");
    assert_eq!(
        (io(&threads, "largestPoolSize"), io(&threads, "submitted")),
        (json!(64), json!(65))
    );
    assert_eq!(
        threads["memory"],
        json!({"stackBytes": 64 << 20, "queueBytes": 0, "pausedBytes": 0, "threadLocalBytes": 0})
    );
    let queue = flood("core: 2");
    assert_eq!(io(&queue, "largestQueueSize"), 1024);
    assert_eq!(io(&queue, "firstRejection"), "java.lang.OutOfMemoryError: Java heap space");
    assert_eq!(finding_codes(&queue), ["out-of-memory"]);
}
