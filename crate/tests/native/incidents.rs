//! Failures that people have reported, each with its true outcome and with what its card says to try.

use serde_json::{Value, json};

use crate::support::templates::{before_and_after, names_in, set};
use crate::support::{column, finding_codes, run};

fn of(report: &Value, executor: &str, field: &str) -> Value {
    report["executors"][executor][field].clone()
}

#[test]
fn each_incident_is_tested_here() {
    for name in names_in(&["incidents"]) {
        assert!(include_str!("incidents.rs").contains(&format!("\"{name}\"")), "{name}");
    }
}

#[test]
fn an_unbounded_queue_keeps_a_pool_at_core() {
    let [stuck, grown] =
        before_and_after("never-above-core", &[set("/executors/jobs/queue", "16")]);
    assert_eq!(finding_codes(&stuck), ["max-unreachable"]);
    assert_eq!([&stuck, &grown].map(|it| of(it, "jobs", "largestPoolSize")), [16, 32]);
}

#[test]
fn a_queue_of_one_makes_the_second_task_wait_and_can_reject_beside_idle_threads() {
    let [slow, instant] =
        before_and_after("queue-of-one", &[set("/executors/jobs/wakeDelay", "0s")]);
    assert_eq!(column(&slow, "job", "startedMs"), json!([0, 2000, 1000, 6200, null]));
    assert!(
        of(&slow, "jobs", "firstRejection")
            .as_str()
            .unwrap()
            .contains("pool size = 2, active threads = 0")
    );
    assert_eq!(of(&instant, "jobs", "rejected"), 0);
}

#[test]
fn a_backlog_of_300_a_second_fills_the_heap_and_nothing_is_rejected() {
    let [full, slowed] =
        before_and_after("table-copier", &[set("/executors/writers/queue", "100")]);
    assert_eq!(finding_codes(&full), ["out-of-memory"]);
    assert_eq!(
        [of(&full, "writers", "rejected"), of(&full, "writers", "largestQueueSize")],
        [0, 2621]
    );
    let last = column(&full, "writeBatch", "submittedMs")
        .as_array()
        .unwrap()
        .last()
        .unwrap()
        .as_f64()
        .unwrap();
    assert_eq!((2621.0 / last * 100.0).round(), 30.0);
    assert_eq!(slowed["requests"]["writeBatch"]["completed"], 6000);
}

#[test]
fn an_unrelated_executor_bean_gives_each_async_call_a_thread() {
    let [with, without] =
        before_and_after("unrelated-bean", &[json!({"remove": {"path": "/executors/reportPool"}})]);
    assert_eq!(finding_codes(&with), ["fallback-executor", "out-of-memory"]);
    assert_eq!(of(&with, "SimpleAsyncTaskExecutor", "largestPoolSize"), 100);
    assert_eq!(of(&without, "applicationTaskExecutor", "threadsCreated"), 8);
}

#[test]
fn a_timed_out_attempt_keeps_its_thread_and_each_retry_takes_another() {
    let [slow, quick] =
        before_and_after("timeouts-use-threads", &[set("/tasks/slowCall/0/block", "900ms")]);
    assert_eq!(column(&slow, "request", "endedMs"), json!([3000, 5500]));
    assert_eq!(
        column(&slow, "slowCall", "thread"),
        json!(["io-1", "io-2", "io-3", "io-4", null, "io-1"])
    );
    assert_eq!(of(&slow, "io", "wastedMs"), 20_500.0);
    assert_eq!(of(&quick, "io", "submitted"), 2);
}

#[test]
fn the_caller_of_a_discarded_task_waits_for_ever() {
    let [silent, loud] =
        before_and_after("discard-then-get", &[set("/executors/jobs/rejection", "abort")]);
    assert_eq!(
        (&silent["ended"], finding_codes(&silent)),
        (&json!("stuck"), vec!["never-completes"])
    );
    assert_eq!(column(&loud, "request", "error"), json!(["RejectedExecutionException"]));
}

#[test]
fn three_parents_finish_and_four_deadlock() {
    let [four, three] = before_and_after("parents-wait", &[set("/load/0/count", "3")]);
    assert_eq!(finding_codes(&four), ["deadlock"]);
    assert_eq!(column(&four, "child", "startedMs"), json!([null, null, null, null]));
    assert_eq!(three["requests"]["parent"]["completed"], 3);
}

#[test]
fn twelve_tasks_use_twelve_threads_on_two_processors_and_two_on_three() {
    let reports = before_and_after("small-container", &[set("/cpus", "3")]);
    assert_eq!(reports.map(|it| of(&it, "commonPool", "threadsCreated")), [12, 2]);
}

#[test]
fn four_pinned_waiters_keep_the_next_in_line_from_a_free_lock() {
    let [on_21, on_25] = before_and_after("pinned-deadlock", &[set("/jdk", "25")]);
    assert_eq!(finding_codes(&on_21), ["pinned", "deadlock"]);
    assert_eq!(column(&on_21, "flush", "endedMs"), json!([3000]));
    assert_eq!(column(&on_21, "report", "outcome"), json!(["unfinished"]));
    assert_eq!([&on_21, &on_25].map(|it| &it["requests"]["request"]["completed"]), [4, 16]);
    assert!(finding_codes(&on_25).is_empty());
}

#[test]
fn tomcats_max_limits_neither_virtual_threads_nor_carriers() {
    let [on, off] = before_and_after("ignored-max", &[set("/spring/virtualThreads", "false")]);
    assert_eq!(on["findings"], json!([{"code": "no-effect", "executor": "server", "keys": "max"}]));
    assert_eq!([&on, &off].map(|it| of(it, "server", "largestPoolSize")), [600, 110]);
    assert!(of(&on, "server", "carriers").as_u64().unwrap() <= 4);
    assert_eq!(column(&on, "request", "thread")[0], "tomcat-handler-0");
}

#[test]
fn probes_time_out_behind_requests_only_with_a_burst_and_a_slow_tail() {
    let [slow, burst] = before_and_after("health-check", &[set("/slowdowns/0/times", "1")]);
    assert!(slow["requests"]["probe"]["failed"].as_u64().unwrap() >= 3);
    assert_eq!(burst["requests"]["probe"]["failed"], 0);
}

#[test]
fn a_loop_that_runs_a_rejected_task_cannot_read_the_reply_that_it_waits_for() {
    let [runs, aborts] =
        before_and_after("caller-runs-on-loop", &[set("/executors/workers/rejection", "abort")]);
    assert_eq!((&runs["ended"], finding_codes(&runs)), (&json!("stuck"), vec!["deadlock"]));
    assert_eq!(column(&runs, "handle", "thread")[4], "netty-1");
    assert_eq!(of(&aborts, "workers", "completed"), 4);
}

#[test]
fn a_task_that_clears_the_mdc_on_its_caller_wipes_the_requests_id() {
    let reads = |report: &Value| ["work", "request"].map(|task| column(report, task, "reads"));
    let all = |found| json!(vec![[found]; 4]);
    let [clears, restores] = before_and_after(
        "lost-trace-id",
        &[set("/executors/tasks/decorator", "copy-then-restore")],
    );
    assert_eq!(reads(&clears), [all("own"), json!([["own"], ["own"], ["own"], ["lost"]])]);
    assert_eq!(reads(&restores), [all("own"), all("own")]);
    let [_, none] = before_and_after("lost-trace-id", &[set("/executors/tasks/decorator", "")]);
    assert_eq!(reads(&none), [json!([["lost"], ["lost"], ["lost"], ["own"]]), all("own")]);
}

#[test]
fn shutdown_closes_the_database_under_async_work_unless_it_waits() {
    let [hasty, patient] =
        before_and_after("graceful-shutdown", &[set("/executors/jobs/awaitTermination", "60s")]);
    assert_eq!(column(&hasty, "export", "error"), json!(vec!["SQLException"; 10]));
    assert_eq!(of(&patient, "jobs", "completed"), 10);
    let reports =
        before_and_after("early-shutdown", &[set("/executors/jobs/strictEarlyShutdown", "false")]);
    assert_eq!(reports.map(|it| of(&it, "jobs", "rejected")), [7, 0]);
}

#[test]
fn core_cannot_be_raised_above_max() {
    let [wrong, right] =
        before_and_after("resize-order", &[json!({"raise": {"path": "/tasks/resize/1"}})]);
    assert_eq!(column(&wrong, "resize", "error"), json!(["IllegalArgumentException"]));
    assert_eq!([&wrong, &right].map(|it| of(it, "jobs", "largestPoolSize")), [20, 40]);
}

#[test]
fn the_virtual_thread_switch_changes_boots_executor_and_no_other() {
    let report = run("spring: {boot: true, virtualThreads: true, methods: {job: {}}}\n\
        executors: {own: {core: 1}}\ntasks: {job: [block: 1s]}\n\
        load: [{steps: [call: {method: job, count: 20}]}, {task: job, to: own, count: 2}]");
    assert_eq!(of(&report, "applicationTaskExecutor", "largestPoolSize"), 20);
    assert_eq!(of(&report, "own", "largestPoolSize"), 1);
}
