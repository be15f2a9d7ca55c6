use serde_json::{Value, json};

use crate::support::{column, io, run_pool};

/// A burst at 0, and the threads that a second one meets at `later`.
fn second_burst(pool: &str, count: usize, between: &str, later: &str) -> Value {
    let load = format!(
        "{{task: job, to: io, count: {count}}}, {between} {{task: job, to: io, count: {count}, at: {later}}}"
    );
    let report = run_pool(pool, "block: 1s", &load);
    let mut names: Vec<Value> =
        column(&report, "job", "thread").as_array().unwrap()[count..].to_vec();
    names.sort_by_key(Value::to_string);
    names.into()
}

fn call(at: &str, method: &str, value: &str) -> String {
    format!("{{at: {at}, steps: [{method}: {{executor: io, value: {value}}}]}},")
}

#[test]
fn any_thread_can_retire_even_the_first_and_numbers_are_not_reused() {
    let pool = "core: 1, max: 2, queue: 0, keepAlive: 5s";
    assert_eq!(second_burst(pool, 2, "", "5999ms"), json!(["io-1", "io-2"]));
    assert_eq!(second_burst(pool, 2, "", "6s"), json!(["io-2", "io-3"]));
}

#[test]
fn core_time_out_lets_the_pool_reach_zero() {
    let pool = "core: 2, keepAlive: 5s, allowCoreTimeout: true";
    assert_eq!(second_burst(pool, 2, "", "7s"), json!(["io-3", "io-4"]));
}

#[test]
fn with_no_keep_alive_extra_threads_drain_the_queue_and_go() {
    let pool = "core: 1, max: 2, queue: 2, keepAlive: 0s";
    assert_eq!(second_burst(pool, 4, "", "2s"), json!(["io-2", "io-2", "io-3", "io-3"]));
}

#[test]
fn rotation_can_keep_a_pool_from_shrinking() {
    let threads_in_use = |queue: &str| {
        let pool = format!("core: 3, keepAlive: 300ms, prestart: true, {queue}");
        let load = call("0s", "setCorePoolSize", "1")
            + "{task: job, to: io, rate: 20, count: 40}, {task: job, to: io, at: 2s, count: 3}";
        io(&run_pool(&pool, "block: 1ms", &load), "threadsCreated")
    };
    assert_eq!(threads_in_use("queue: 9"), 3);
    assert_eq!(threads_in_use("queue: 0"), 5);
}

#[test]
fn a_task_that_throws_kills_its_thread_only_under_execute() {
    for (pool, api, threads) in [
        ("core: 1", "execute", ["io-1", "io-2"]),
        ("core: 1", "submit", ["io-1", "io-1"]),
        ("core: 1", "supplyAsync", ["io-1", "io-1"]),
        ("preset: scheduled, core: 1", "execute", ["io-1", "io-1"]),
    ] {
        let report =
            run_pool(pool, "fail: boom", &format!("{{task: job, to: io, count: 2, api: {api}}}"));
        assert_eq!(column(&report, "job", "thread"), json!(threads), "{api}");
        assert_eq!(io(&report, "failed"), 2);
    }
}

#[test]
fn raising_core_starts_threads_for_queued_tasks_and_raising_max_starts_none() {
    let largest = |calls: String| {
        io(
            &run_pool(
                "core: 1, max: 5, queue: 9",
                "block: 1s",
                &(calls + "{task: job, to: io, count: 3}"),
            ),
            "largestPoolSize",
        )
    };
    assert_eq!(largest(call("10ms", "setCorePoolSize", "5")), 3);
    assert_eq!(largest(call("10ms", "setCorePoolSize", "2")), 2);
    assert_eq!(largest(call("10ms", "setMaximumPoolSize", "9")), 1);
}

#[test]
fn lowering_core_begins_a_fresh_keep_alive() {
    let lower = call("10s", "setCorePoolSize", "1");
    assert_eq!(
        second_burst("core: 2, queue: 0, keepAlive: 5s", 2, &lower, "14s"),
        json!(["io-1", "io-2"])
    );
    assert_eq!(
        second_burst("core: 2, queue: 0, keepAlive: 5s", 2, &lower, "16s"),
        json!(["io-2", "io-3"])
    );
}

#[test]
fn lowering_max_lets_busy_threads_finish_and_then_go_though_tasks_are_queued() {
    let load = call("10ms", "setMaximumPoolSize", "1") + "{task: job, to: io, count: 5}";
    let report = run_pool("core: 1, max: 3, queue: 2", "block: 1s", &load);
    assert_eq!(column(&report, "job", "endedMs"), json!([1000, 2000, 3000, 1000, 1000]));
}

#[test]
fn a_shorter_keep_alive_restarts_the_wait_and_a_longer_one_does_not() {
    let pool = "core: 0, max: 1, queue: 0, keepAlive: 5s";
    assert_eq!(second_burst(pool, 1, &call("5s", "setKeepAliveTime", "4s"), "8s"), json!(["io-1"]));
    assert_eq!(
        second_burst(pool, 1, &call("5s", "setKeepAliveTime", "60s"), "8s"),
        json!(["io-2"])
    );
}

#[test]
fn a_setter_refuses_what_the_jdk_refuses() {
    for (method, value) in [
        ("setCorePoolSize", "40"),
        ("setCorePoolSize", "-1"),
        ("setMaximumPoolSize", "19"),
        ("setMaximumPoolSize", "0"),
        ("allowCoreThreadTimeOut", "true"),
    ] {
        let report = run_pool("core: 20, max: 30, keepAlive: 0s", "", &call("0s", method, value));
        assert_eq!(
            column(&report, "load[0]", "error"),
            json!(["IllegalArgumentException"]),
            "{method} {value}"
        );
    }
}

#[test]
fn prestart_stops_at_core() {
    let created = |steps: &str| {
        io(&run_pool("core: 2, max: 9", "", &format!("{{steps: [{steps}]}}")), "threadsCreated")
    };
    assert_eq!(created("prestartCoreThread: io"), 1);
    assert_eq!(
        created("prestartCoreThread: io, prestartCoreThread: io, prestartCoreThread: io"),
        2
    );
    assert_eq!(created("prestartAllCoreThreads: io"), 2);
    assert_eq!(created("shutdown: io, prestartAllCoreThreads: io"), 0);
}

#[test]
fn a_thread_factory_names_the_threads() {
    for (naming, name) in [
        ("threadPrefix: pool-1-thread-", "pool-1-thread-1"),
        ("threadName: io-pool-%d, firstThreadNumber: 0", "io-pool-0"),
        ("threadName: '100%%-%03d-x'", "100%-001-x"),
    ] {
        let report = run_pool(&format!("core: 1, {naming}"), "", "{task: job, to: io}");
        assert_eq!(column(&report, "job", "thread"), json!([name]));
    }
}
