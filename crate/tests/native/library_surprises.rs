//! What the real libraries do, and one would not expect. `docs/fidelity.md` lists these.

use serde_json::{Value, json};

use crate::support::{column, io, run, run_pool};

fn ends(report: &Value) -> Value {
    column(report, "job", "endedMs")
}

#[test]
fn the_backlog_holds_one_more_than_accept_count_and_zero_means_the_default() {
    let largest = |count: u32| {
        let pool = format!("kind: tomcat, maxConnections: 1, acceptCount: {count}");
        io(&run_pool(&pool, "block: 1s", "{task: job, to: io, count: 200}"), "largestBacklog")
    };
    assert_eq!([largest(1), largest(100), largest(0)], [2, 101, 101]);
}

#[test]
fn those_who_wait_for_a_closed_pool_wait_out_their_timeout() {
    let report = run("resources: {db: {permits: 1, timeout: 3s}}\n\
        tasks: {job: [use: {resource: db, steps: [block: 2s]}]}\n\
        load: [{task: job, count: 2}, {at: 1s, steps: [closeResource: db]}, {task: job, at: 2500ms}]");
    assert_eq!(ends(&report), json!([2000, 3000, 2500]));
    assert_eq!(
        column(&report, "job", "error"),
        json!([null, "SQLTransientConnectionException", "SQLException"])
    );
}

#[test]
fn an_interrupt_is_the_cause_of_hikaris_exception() {
    let report = run("executors: {io: {core: 2}}\nresources: {db: {permits: 1}}\n\
        tasks: {job: [use: {resource: db, steps: [cpu: 2s]}]}\n\
        load: [{task: job, to: io, count: 2}, {at: 1s, steps: [shutdownNow: io]}]");
    assert_eq!(column(&report, "job", "thrown")[1], "SQLException: InterruptedException");
}

#[test]
fn before_jdk_25_a_monitor_serves_each_batch_of_waiters_from_the_latest() {
    let on = |jdk: u32| {
        ends(&run(&format!(
            "jdk: {jdk}\ntasks: {{job: [synchronized: {{lock: a, steps: [block: 1s]}}]}}\n\
             load: [{{task: job, count: 3}}, {{task: job, at: 1500ms, count: 2}}]"
        )))
    };
    assert_eq!(on(21), json!([1000, 3000, 2000, 5000, 4000]));
    assert_eq!(on(25), json!([1000, 2000, 3000, 4000, 5000]));
}

#[test]
fn a_mono_that_times_out_cancels_its_future() {
    let queued_job_runs = |to: &str, step: &str, more: &str| {
        let report = run(&format!(
            "executors: {{io: {{core: 1}}, web: {{kind: event-loop}}, own: {{core: 1}}}}\n\
             tasks: {{job: []}}\nload: [{{to: io, steps: [block: 2s]}}, {{to: {to}, steps: \
             [supplyAsync: {{task: job, to: io, as: f}}, {step}: {{future: f, timeout: 1s, {more}}}]}}]"
        ));
        !ends(&report)[0].is_null()
    };
    assert!(queued_job_runs("own", "get", ""));
    assert!(!queued_job_runs("web", "awaitFuture", ""));
    assert!(!queued_job_runs("own", "blockMono", ""));
    assert!(queued_job_runs("own", "timeLimiter", "cancelRunningFuture: false"));
    assert!(!queued_job_runs("web", "timeLimiter", "cancelRunningFuture: false"));
}

#[test]
fn a_timeout_takes_effect_even_while_its_loop_is_blocked() {
    let error = |steps: &str| {
        let report = run(&format!(
            "executors: {{io: {{core: 1}}, web: {{kind: event-loop, threads: 1}}}}\n\
             resources: {{db: {{permits: 1, timeout: 1s}}}}\n\
             tasks: {{job: [{steps}], query: [use: {{resource: db, steps: [await: 2s]}}]}}\n\
             load: [{{task: query}}, {{task: job, to: web}}, {{to: web, steps: [block: 5s]}}]"
        ));
        assert_eq!(ends(&report), json!([5000]));
        column(&report, "job", "error")[0].clone()
    };
    let call = "supplyAsync: {steps: [block: 2s], to: io, as: f}";
    assert_eq!(
        error(&format!("{call}, awaitFuture: {{future: f, timeout: 1s}}")),
        "TimeoutException"
    );
    assert_eq!(error("use: {resource: db, steps: [await: 1s]}"), "SQLTransientConnectionException");
}

#[test]
fn a_bounded_buffer_fuses_with_publish_on_unless_take_stands_between() {
    let received = |more: &str| {
        let report = run(&format!(
            "load: [steps: [stream: {{every: 1ms, count: 99, prefetch: 8, onBackpressure: buffer, \
             bufferSize: 10, {more} steps: [block: 1s]}}]]"
        ));
        report["streams"]["load[0][0]"]["received"].clone()
    };
    assert_eq!([received(""), received("take: 50,")], [11, 18]);
}

#[test]
fn of_equally_loaded_elastic_threads_the_one_busy_for_longest_gets_the_task() {
    let load = "{to: io, steps: [block: 1s]}, {to: io, steps: [block: 9s]}, \
        {to: io, at: 2s, steps: [block: 2s]}, {task: job, to: io, at: 3s}";
    let report = run_pool("kind: bounded-elastic, max: 2", "block: 1s", load);
    assert_eq!(column(&report, "job", "thread"), json!(["io-2"]));
}

#[test]
fn a_full_elastic_queue_throws_reactors_own_exception() {
    let load = "{task: job, to: io, count: 4}";
    assert_eq!(
        io(
            &run_pool("kind: bounded-elastic, max: 1, queue: 2", "block: 1s", load),
            "firstRejection"
        ),
        "reactor.core.Exceptions$ReactorRejectedExecutionException: Task capacity of bounded \
         elastic scheduler reached while scheduling 1 tasks (3/2)"
    );
}

#[test]
fn an_idle_virtual_worker_with_no_carrier_leaves_its_task_in_the_queue() {
    let load =
        "{to: io, steps: []}, {to: io, at: 1s, steps: [cpu: 2s]}, {task: job, to: io, at: 2s}";
    let report = run_pool("core: 2, virtual: true, carriers: 1", "block: 1s", load);
    // The worker that has the carrier gets to it first.
    assert_eq!(column(&report, "job", "thread"), json!(["io-2"]));
}

#[test]
fn on_jdk_21_closing_an_executor_does_not_wait_for_a_cancelled_task() {
    let closed_at = |jdk: u32, step: &str| {
        let report = run(&format!(
            "jdk: {jdk}\nexecutors: {{io: {{kind: virtual}}}}\ntasks: {{job: [block: 3s]}}\n\
             load: [steps: [submit: {{task: job, to: io, as: f}}, block: 1s, cancel: {{future: f}}, {step}: io]]"
        ));
        json!([column(&report, "load[0]", "endedMs")[0], ends(&report)[0]])
    };
    assert_eq!(closed_at(21, "close"), json!([1000, 3000]));
    assert_eq!(closed_at(25, "close"), json!([3000, 3000]));
    assert_eq!(closed_at(21, "shutdownNow"), json!([1000, 3000]));
    assert_eq!(closed_at(25, "shutdownNow"), json!([1000, 1000]));
}

#[test]
fn the_virtual_thread_switch_leaves_a_bean_from_boots_builder_alone() {
    let report =
        run("spring: {boot: true, virtualThreads: true}\nexecutors: {io: {spring: boot}}\n\
        load: [{to: io, count: 20, steps: [block: 1s]}]");
    assert_eq!(io(&report, "largestPoolSize"), 8);
}
