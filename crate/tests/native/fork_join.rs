use serde_json::{Value, json};

use crate::support::{column, io, run};

fn on_common(head: &str, job: &str, count: u32) -> Value {
    run(&format!(
        "{head}
executors: {{io: {{kind: fork-join, common: true}}, gate: {{preset: cached}}}}
tasks: {{job: [{job}], child: [block: 1s]}}
load: [{{task: job, to: io, api: supplyAsync, count: {count}}}]"
    ))
}

#[test]
fn blocking_tasks_starve_the_common_pool() {
    let report = on_common("cpus: 3", "block: 1s", 8);
    assert_eq!((io(&report, "threadsCreated"), &report["endMs"]), (json!(2), &json!(4000.0)));
}

#[test]
fn on_two_processors_only_jdk_25_uses_the_common_pool() {
    for jdk in [17, 21] {
        let report = on_common(&format!("cpus: 2\njdk: {jdk}"), "block: 2s", 2);
        assert_eq!(
            (column(&report, "job", "thread"), &report["endMs"]),
            (json!(["Thread-0", "Thread-1"]), &json!(2000.0))
        );
    }
    assert_eq!(on_common("cpus: 2\njdk: 25", "block: 2s", 2)["endMs"], 4000.0);
}

#[test]
fn a_worker_is_replaced_while_it_joins_but_not_while_it_gets_a_future_task() {
    let report =
        on_common("cpus: 3", "supplyAsync: {task: child, to: gate, as: f}, join: {future: f}", 8);
    assert_eq!((io(&report, "threadsCreated"), &report["endMs"]), (json!(9), &json!(1000.0)));
    let report =
        on_common("cpus: 3", "submit: {task: child, to: gate, as: f}, get: {future: f}", 8);
    assert_eq!((io(&report, "threadsCreated"), &report["endMs"]), (json!(2), &json!(4000.0)));
}

#[test]
fn there_are_at_most_256_spares() {
    let report =
        on_common("cpus: 3", "supplyAsync: {task: child, to: gate, as: f}, join: {future: f}", 260);
    assert_eq!(io(&report, "largestPoolSize"), 258);
    assert_eq!(column(&report, "job", "error")[259], "RejectedExecutionException");
}

#[test]
fn a_worker_runs_the_child_that_it_waits_for() {
    for steps in [
        "submit: {task: child, to: io, as: f}, get: {future: f}",
        "supplyAsync: {task: child, as: f}, join: {future: f}",
    ] {
        let report = on_common("cpus: 2", steps, 1);
        assert_eq!(
            (column(&report, "child", "thread"), io(&report, "threadsCreated")),
            (json!(["io-1"]), json!(1))
        );
    }
}

#[test]
fn a_task_still_runs_after_the_spare_has_retired() {
    let steps = "supplyAsync: {steps: [block: 61s], to: gate, as: f}, thenApplyAsync: {future: f, task: child, as: g}, join: {future: g}";
    assert_eq!(on_common("cpus: 2", steps, 1)["ended"], "finished");
}

#[test]
fn spares_need_room_for_their_stacks() {
    let steps = "supplyAsync: {task: child, to: gate, as: f}, join: {future: f}";
    let report = on_common("memory: {stacks: 8MB}", steps, 20);
    assert_eq!(report["memory"]["stackBytes"], 8 << 20);
    assert_eq!(report["findings"][0]["code"], "out-of-memory");
}

#[test]
fn a_stopped_pool_refuses_even_its_own_workers_forks() {
    let report = run("executors: {io: {kind: fork-join}}
load: [{to: io, steps: [cpu: 2s, submit: {steps: [], to: io}]}, {at: 1s, steps: [shutdownNow: io]}]");
    assert_eq!((&report["ended"], io(&report, "rejected")), (&json!("finished"), json!(1)));
}

#[test]
fn an_owner_takes_its_newest_fork_first() {
    let report = on_common("cpus: 2", "submit: {task: child, to: io, count: 3}", 1);
    assert_eq!(column(&report, "child", "startedMs"), json!([2000, 1000, 0]));
}

#[test]
fn the_common_pool_ignores_shutdown() {
    let report = on_common("", "shutdownNow: io, submit: {task: child, to: io}, block: 1s", 1);
    assert_eq!(io(&report, "completed"), 2);
}

fn on_private(jdk: u32, job: &str, client: &str) -> Value {
    run(&format!(
        "jdk: {jdk}
executors: {{io: {{kind: fork-join, parallelism: 2}}, gate: {{preset: cached}}}}
tasks: {{job: [{job}], child: [block: 1s], client: [submit: {{task: job, to: io, as: f}}, {client}]}}
load: [{{task: client}}]"
    ))
}

#[test]
fn another_thread_gets_a_tasks_exception_inside_a_copy_of_it() {
    let report = on_private(25, "fail: no", "get: {future: f}");
    let thrown = "ExecutionException: RuntimeException: RuntimeException";
    assert_eq!(column(&report, "client", "thrown"), json!([thrown]));
}

#[test]
fn before_jdk_25_a_checked_exception_comes_out_in_a_runtime_exception() {
    for (jdk, wrappers) in
        [(21, "RuntimeException: RuntimeException"), (25, "InterruptedException")]
    {
        let report = on_private(jdk, "block: 2s", "block: 1s, shutdownNow: io, get: {future: f}");
        let thrown = format!("ExecutionException: {wrappers}: InterruptedException");
        assert_eq!(column(&report, "client", "thrown"), json!([thrown]));
    }
}

#[test]
fn after_shutdown_idle_workers_stay_for_what_may_yet_be_forked() {
    let forks_twice =
        "submit: {task: child, to: io}, block: 2s, submit: {task: child, to: io}, block: 2s";
    let report = on_private(25, forks_twice, "block: 10ms, shutdown: io");
    assert_eq!(column(&report, "child", "thread"), json!(["io-2", "io-2"]));
}

#[test]
fn before_jdk_25_shutdown_interrupts_workers_that_only_wait_for_futures() {
    let waits = "supplyAsync: {task: child, to: gate, as: f}, get: {future: f}";
    for (jdk, error) in [(21, json!("InterruptedException")), (25, Value::Null)] {
        let report = on_private(jdk, waits, "block: 10ms, shutdown: io");
        assert_eq!(column(&report, "job", "error"), json!([error]));
    }
}

#[test]
fn before_jdk_25_the_timer_thread_uses_up_a_thread_number() {
    let job = "supplyAsync: {task: child, as: f}, orTimeout: {future: f, after: 5s}, supplyAsync: {task: child}";
    let report = on_common("cpus: 2\njdk: 21", job, 1);
    assert_eq!(column(&report, "child", "thread"), json!(["Thread-1", "Thread-3"]));
}

#[test]
fn a_worker_that_comes_free_beats_a_new_one_to_its_task() {
    let client = "block: 1s, cancel: {future: f, interrupt: true}, submit: {task: child, to: io}";
    let report = on_private(25, "block: 9s", client);
    assert_eq!(
        (column(&report, "child", "thread"), io(&report, "threadsCreated")),
        (json!(["io-1"]), json!(2))
    );
}

#[test]
fn jdk_17_starts_a_spare_although_a_worker_is_idle() {
    let waits = "block: 2s, supplyAsync: {task: child, to: gate, as: f}, join: {future: f}";
    let job = format!("submit: {{task: child, to: io}}, {waits}");
    for (jdk, threads) in [(17, 3), (21, 2)] {
        let report = on_common(&format!("cpus: 4\njdk: {jdk}"), &job, 1);
        assert_eq!(io(&report, "threadsCreated"), threads);
    }
}

#[test]
fn in_a_private_pool_join_helps_only_from_jdk_25() {
    let job = "supplyAsync: {task: child, to: io, as: f}, join: {future: f}";
    for (jdk, thread) in [(21, "io-2"), (25, "io-1")] {
        assert_eq!(column(&on_private(jdk, job, "log: sent"), "child", "thread"), json!([thread]));
    }
}
