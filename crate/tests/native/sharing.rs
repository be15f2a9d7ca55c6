//! Resources, locks and state.

use serde_json::{Value, json};

use crate::support::{column, finding_codes, run};

fn with_db(db: &str, job: &str, count: u32) -> Value {
    run(&format!(
        "resources: {{db: {{{db}}}}}\ntasks: {{job: [{job}]}}\nload: [{{task: job, count: {count}}}]"
    ))
}

const QUERY: &str = "use: {resource: db, steps: [block: 1s]}";

#[test]
fn waiters_are_served_in_order_until_their_timeout() {
    let report = with_db("permits: 1, timeout: 2s", QUERY, 4);
    assert_eq!(column(&report, "job", "endedMs"), json!([1000, 2000, 3000, 2000]));
    assert_eq!(column(&report, "job", "error")[3], "SQLTransientConnectionException");
    let db = &report["resources"]["db"];
    assert_eq!([&db["acquired"], &db["timedOut"], &db["largestQueueSize"]], [3, 1, 3]);
    assert_eq!(db["waitMs"]["mean"], 1000.0);
}

#[test]
fn each_kind_of_resource_has_its_own_exception() {
    let error = |db| column(&with_db(db, QUERY, 2), "job", "error")[1].clone();
    assert_eq!(error("kind: bulkhead, permits: 1"), "BulkheadFullException");
    assert_eq!(error("kind: semaphore, permits: 1, timeout: 1ms"), "TimeoutException");
    assert_eq!(error("permits: 1"), Value::Null);
}

#[test]
fn a_permit_is_given_back_however_its_steps_end() {
    for last in ["fail: boom", "return: early"] {
        let job = format!(
            "use: {{resource: db, steps: [synchronized: {{lock: a, steps: [block: 1s, {last}]}}]}}"
        );
        assert_eq!(
            column(&with_db("permits: 2", &job, 3), "job", "endedMs"),
            json!([1000, 2000, 3000])
        );
    }
    let caught =
        "try: {steps: [use: {resource: db, steps: [block: 1s, fail: boom]}], catch: [block: 5s]}";
    assert_eq!(column(&with_db("permits: 1", caught, 2), "job", "endedMs"), json!([6000, 7000]));
}

#[test]
fn asking_for_a_second_connection_deadlocks_a_full_pool() {
    let nested = format!("use: {{resource: db, steps: [block: 1s, {QUERY}]}}");
    let report = with_db("permits: 2", &nested, 2);
    assert_eq!([&report["ended"], &report["findings"][0]["code"]], ["stuck", "deadlock"]);
    assert_eq!(report["findings"][0]["waits"][0]["code"], "resource");
    assert_eq!(with_db("permits: 3", &nested, 2)["ended"], "finished");
    assert_eq!(with_db("permits: 2, timeout: 9s", &nested, 2)["ended"], "finished");
}

#[test]
fn locks_are_reentrant_and_deadlock_when_taken_in_opposite_orders() {
    for step in ["synchronized", "reentrantLock"] {
        let both = |first, second| {
            format!(
                "{{steps: [{step}: {{lock: {first}, steps: [block: 1s, {step}: {{lock: {second}, steps: [block: 1s]}}]}}]}}"
            )
        };
        assert_eq!(
            run(&format!("load: [{}, {}]", both("a", "a"), both("a", "a")))["endMs"],
            4000.0
        );
        let report = run(&format!("load: [{}, {}]", both("a", "b"), both("b", "a")));
        assert_eq!(report["findings"][0]["waits"][0]["on"], "caller-2");
    }
}

#[test]
fn a_long_line_for_a_permit_is_no_deadlock() {
    let report = run(&format!(
        "until: 1.5s\nresources: {{db: {{permits: 1}}}}\nload: [{{count: 9, steps: [{QUERY}]}}]"
    ));
    assert_eq!((report["ended"].as_str(), finding_codes(&report).len()), (Some("until"), 0));
}

#[test]
fn an_interrupt_ends_the_wait_for_a_permit_but_not_for_a_monitor() {
    let waiter = |guard: &str| {
        let report = run(&format!(
            "resources: {{db: {{permits: 1}}, gate: {{kind: semaphore, permits: 1}}}}\nexecutors: {{io: {{core: 2}}}}\n\
             tasks: {{job: [{guard}, steps: [cpu: 5s]}}]}}\nload: [{{task: job, to: io, count: 2}}, {{at: 1s, steps: [shutdownNow: io]}}]"
        ));
        json!([column(&report, "job", "endedMs")[1], column(&report, "job", "error")[1]])
    };
    assert_eq!(waiter("use: {resource: db"), json!([1000, "SQLException"]));
    assert_eq!(waiter("use: {resource: gate"), json!([1000, "InterruptedException"]));
    assert_eq!(waiter("synchronized: {lock: a"), json!([10_000, null]));
}

fn reads(kind: &str, executor: &str, job: &str, count: u32) -> Value {
    let report = run(&format!(
        "state: {{user: {{kind: {kind}}}}}\nexecutors: {{io: {{{executor}}}}}\n\
         tasks: {{job: [{job}]}}\nload: [{{task: job, to: io, count: {count}}}]"
    ));
    column(&report, "job", "reads")
}

#[test]
fn a_static_field_and_an_event_loops_thread_local_are_overwritten_by_the_next_request() {
    let job = "set: user, await: 1s, read: user";
    assert_eq!(reads("static", "core: 2", job, 2), json!([["foreign"], ["own"]]));
    assert_eq!(reads("thread-local", "core: 2", job, 2), json!([["own"], ["own"]]));
    assert_eq!(
        reads("thread-local", "kind: virtual, carriers: 1", job, 2),
        json!([["own"], ["own"]])
    );
    assert_eq!(
        reads("thread-local", "kind: event-loop, threads: 1", job, 2),
        json!([["foreign"], ["own"]])
    );
}

#[test]
fn a_thread_local_leaks_to_the_next_task_of_a_pooled_thread_unless_it_is_removed() {
    assert_eq!(
        reads("thread-local", "core: 1", "read: user, set: user", 2),
        json!([["empty"], ["foreign"]])
    );
    let tidy = "read: user, set: user, remove: user";
    assert_eq!(reads("thread-local", "core: 1", tidy, 2), json!([["empty"], ["empty"]]));
    assert_eq!(
        reads("thread-local", "kind: virtual", "read: user, set: user", 2),
        json!([["empty"], ["empty"]])
    );
}

#[test]
fn context_follows_a_task_only_with_a_decorator() {
    let child_reads = |kind: &str, executor: &str| {
        let report = run(&format!(
            "state: {{user: {{kind: {kind}}}}}\nexecutors: {{io: {{{executor}}}}}\ntasks: {{child: [read: user]}}\n\
             load: [{{count: 2, rate: 1, steps: [set: user, submit: {{task: child, to: io}}]}}]"
        ));
        json!([column(&report, "child", "reads"), finding_codes(&report)])
    };
    assert_eq!(child_reads("mdc", "core: 1"), json!([[["lost"], ["lost"]], ["context-lost"]]));
    assert_eq!(
        child_reads("mdc", "core: 1, decorator: copy-then-restore"),
        json!([[["own"], ["own"]], []])
    );
    // A pool's thread inherits once, from whoever happened to start it.
    assert_eq!(
        child_reads("inheritable-thread-local", "core: 1"),
        json!([[["own"], ["foreign"]], ["state-leak"]])
    );
    assert_eq!(
        child_reads("inheritable-thread-local", "kind: virtual"),
        json!([[["own"], ["own"]], []])
    );
}

#[test]
fn a_scoped_value_reaches_subtasks_but_no_executor() {
    let report = run("state: {user: {kind: scoped-value}}\nexecutors: {io: {kind: virtual}}\n\
        tasks:\n  subtask: [read: user]\n  submitted: [read: user]\n  \
        job: [where: {value: user, steps: [scope: {fork: [subtask]}, submit: {task: submitted, to: io}]}, read: user]\n\
        load: [{task: job}]");
    assert_eq!(column(&report, "subtask", "reads"), json!([["own"]]));
    assert_eq!(column(&report, "submitted", "error"), json!(["NoSuchElementException"]));
    assert_eq!(column(&report, "job", "reads"), json!([["empty"]]));
}

#[test]
fn only_a_plain_counter_that_threads_share_at_once_loses_updates() {
    let count = |kind: &str, threads: u32| {
        let report = run(&format!(
            "state: {{hits: {{kind: {kind}}}}}\nexecutors: {{io: {{core: {threads}}}}}\n\
             load: [{{to: io, count: 4, steps: [increment: {{counter: hits, times: 1000}}]}}]"
        ));
        assert_eq!(report["counters"]["hits"]["expected"], 4000);
        let value = report["counters"]["hits"]["value"].as_u64().unwrap();
        assert_eq!(finding_codes(&report) == ["lost-updates"], value < 4000);
        value
    };
    assert_eq!([count("atomic-counter", 4), count("counter", 1)], [4000, 4000]);
    assert!((1300..=3400).contains(&count("counter", 4)));
}

#[test]
fn thread_locals_take_memory_on_each_thread_until_it_ends() {
    let peak = |executor: &str| {
        let report = run(&format!(
            "memory: {{}}\nstate: {{buffer: {{kind: thread-local, size: 1KB}}}}\nexecutors: {{io: {{{executor}}}}}\n\
             load: [{{to: io, rate: 100, count: 500, steps: [set: buffer, block: 1s]}}]"
        ));
        report["memory"]["threadLocalBytes"].as_u64().unwrap() / 1024
    };
    assert_eq!([peak("core: 10"), peak("kind: virtual"), peak("kind: event-loop")], [10, 100, 4]);
}

#[test]
fn a_future_that_is_returned_from_inside_a_guard_fails_outside_it() {
    let job = "use: {resource: db, steps: [try: {steps: [supplyAsync: {steps: [block: 1s, fail: boom], as: f}, returnFuture: f]}]}";
    let report = with_db("permits: 1", job, 2);
    assert_eq!(column(&report, "job", "endedMs"), json!([1000, 1000]));
    assert_eq!(column(&report, "job", "error"), json!(["RuntimeException", "RuntimeException"]));
}
