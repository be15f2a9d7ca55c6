//! Tomcat, event loops and virtual threads under the same loads.

use serde_json::{Value, json};

use crate::support::{column, finding_codes, io, run, run_pool};

/// Requests a second, for a server that is never short of them.
fn throughput(server: &str, request: &str) -> f64 {
    let report = run(&format!(
        "executors: {{io: {{{server}}}}}\nresources: {{db: {{permits: 10}}}}\n\
         load: [{{to: io, count: 4000, steps: [{request}]}}]"
    ));
    assert_eq!(io(&report, "completed"), 4000);
    4000.0 * 1000.0 / report["endMs"].as_f64().unwrap()
}

fn ends(report: &Value) -> Value {
    column(report, "job", "endedMs")
}

fn burst(pool: &str, job: &str, count: u32) -> Value {
    run_pool(pool, job, &format!("{{task: job, to: io, count: {count}}}"))
}

#[test]
fn two_hundred_tomcat_threads_serve_what_littles_law_says() {
    assert_eq!(throughput("kind: tomcat", "block: 50ms"), 4000.0);
    assert_eq!(throughput("kind: tomcat", "block: 1s"), 200.0);
}

#[test]
fn ten_connections_limit_every_model_alike() {
    for kind in ["tomcat", "virtual", "event-loop"] {
        let request = "use: {resource: db, steps: [await: 50ms]}";
        assert_eq!(throughput(&format!("kind: {kind}"), request), 200.0, "{kind}");
    }
    // JDBC on four loops cannot even use the ten.
    assert_eq!(throughput("kind: event-loop", "use: {resource: db, steps: [block: 50ms]}"), 80.0);
}

#[test]
fn tomcat_grows_before_it_queues() {
    let report = burst("kind: tomcat, core: 2, max: 4, queue: 2", "block: 1s", 7);
    assert_eq!(column(&report, "job", "startedMs"), json!([0, 0, 0, 0, 1000, 1000, null]));
    assert_eq!(
        io(&report, "firstRejection"),
        "java.util.concurrent.RejectedExecutionException: Queue capacity is full"
    );
    assert!(finding_codes(&burst("kind: tomcat", "block: 1s", 1)).is_empty());
    assert_eq!(io(&burst("kind: tomcat", "block: 1s", 1), "largestPoolSize"), 10);
}

#[test]
fn past_the_connection_limit_requests_wait_in_the_backlog_and_are_then_refused() {
    for kind in ["tomcat", "virtual"] {
        let report =
            burst(&format!("kind: {kind}, maxConnections: 2, acceptCount: 2"), "block: 1s", 6);
        assert_eq!(ends(&report), json!([1000, 1000, 2000, 2000, 3000, null]));
        assert_eq!(
            ["submitted", "rejected", "largestBacklog"].map(|it| io(&report, it)),
            [6, 1, 3]
        );
        assert_eq!(
            io(&report, "firstRejection"),
            "java.net.ConnectException: Connection timed out"
        );
    }
    // The thread that has just finished takes the next, and no other is started for it.
    let report = burst("kind: tomcat, core: 1, maxConnections: 1", "block: 1s", 3);
    assert_eq!(io(&report, "threadsCreated"), 1);
}

#[test]
fn ten_thousand_virtual_threads_wait_side_by_side() {
    let report = burst("kind: virtual, carriers: 2", "block: 1s", 10_000);
    assert_eq!(report["endMs"], 1000.0);
    let fields = ["largestPoolSize", "threadsCreated", "carriers", "largestQueueSize"];
    assert_eq!(fields.map(|it| io(&report, it)), [10_000, 10_000, 2, 0]);
}

#[test]
fn virtual_threads_are_not_time_sliced() {
    assert_eq!(ends(&burst("kind: virtual, carriers: 2", "cpu: 1s", 3)), json!([1000, 1000, 2000]));
    let late = run_pool(
        "kind: virtual, carriers: 1",
        "block: 1s",
        "{task: job, to: io}, {to: io, steps: [cpu: 3s]}",
    );
    assert_eq!(ends(&late), json!([3000]));
}

#[test]
fn what_pins_depends_on_the_jdk() {
    let end = |jdk: u32, guard: &str| {
        let report = run(&format!(
            "jdk: {jdk}\nexecutors: {{io: {{kind: virtual, carriers: 2}}}}\n\
             resources: {{db: {{permits: 8}}}}\nload: [{{to: io, count: 8, steps: [{guard} steps: [block: 100ms]}}]}}]"
        ));
        assert_eq!(finding_codes(&report) == ["pinned"], report["endMs"] == 400.0);
        report["endMs"].as_f64().unwrap()
    };
    assert_eq!([end(21, "synchronized: {"), end(25, "synchronized: {")], [400.0, 100.0]);
    assert_eq!([end(21, "native: {"), end(25, "native: {")], [400.0, 400.0]);
    assert_eq!(end(21, "use: {resource: db,"), 100.0);
}

#[test]
fn on_21_waiting_to_enter_a_monitor_pins_but_a_reentrant_lock_does_not() {
    let bystander_ends = |jdk: u32, step: &str| {
        ends(&run(&format!(
            "jdk: {jdk}\nexecutors: {{io: {{kind: virtual, carriers: 2}}}}\ntasks: {{job: [block: 1ms]}}\n\
             load: [{{to: io, count: 2, steps: [{step}: {{lock: a, steps: [block: 1s]}}]}}, {{task: job, to: io}}]"
        )))
    };
    assert_eq!(bystander_ends(21, "synchronized"), json!([1001]));
    assert_eq!(bystander_ends(25, "synchronized"), json!([1]));
    assert_eq!(bystander_ends(21, "reentrantLock"), json!([1]));
}

#[test]
fn virtual_executors_share_their_carriers() {
    let report =
        run("executors: {a: {kind: virtual, carriers: 1}, b: {kind: virtual, carriers: 1}}\n\
        tasks: {job: [cpu: 1s]}\nload: [{task: job, to: a}, {task: job, to: b}]");
    assert_eq!(ends(&report), json!([1000, 2000]));
}

#[test]
fn a_pool_of_virtual_threads_queues_like_any_other() {
    let report = burst("core: 2, virtual: true", "block: 1s", 4);
    assert_eq!(ends(&report), json!([1000, 1000, 2000, 2000]));
    assert_eq!(finding_codes(&report), ["pooled-virtual-threads"]);
}

#[test]
fn await_frees_a_loop_and_block_stalls_only_that_loop() {
    assert_eq!(
        ends(&burst("kind: event-loop, threads: 1", "await: 1s", 3)),
        json!([1000, 1000, 1000])
    );
    for stall in ["block: 5s", "cpu: 5s"] {
        let load =
            format!("{{task: job, to: io, count: 4}}, {{to: io, at: 100ms, steps: [{stall}]}}");
        let report = run_pool("kind: event-loop, threads: 2", "await: 1s", &load);
        assert_eq!(ends(&report), json!([5100, 1000, 5100, 1000]));
        assert_eq!(column(&report, "job", "thread"), json!(["io-1", "io-2", "io-1", "io-2"]));
        assert_eq!(io(&report, "largestPoolSize"), 2);
    }
    assert_eq!(ends(&burst("core: 1", "await: 1s", 2)), json!([1000, 2000]));
}

#[test]
fn offloading_keeps_the_loop_free_and_mono_block_is_refused_there() {
    let with = |job: &str| {
        run(&format!(
            "executors: {{io: {{kind: event-loop, threads: 1}}, elastic: {{kind: bounded-elastic}}}}\n\
             tasks: {{job: [{job}], query: [block: 1s]}}\nload: [{{task: job, to: io, count: 3}}]"
        ))
    };
    let waiting =
        |step| with(&format!("submit: {{task: query, to: elastic, as: f}}, {step}: {{future: f}}"));
    assert_eq!(ends(&with("offload: {to: elastic, task: query}")), json!([1000, 1000, 1000]));
    assert_eq!(ends(&waiting("get")), json!([1000, 2000, 3000]));
    assert_eq!(column(&waiting("blockMono"), "job", "error")[0], "IllegalStateException");
    let failing = with("offload: {to: elastic, steps: [fail: boom]}");
    assert_eq!(column(&failing, "job", "thrown")[0], "RuntimeException");
}

#[test]
fn an_elastic_task_never_moves_to_a_thread_that_comes_free() {
    let load = "{to: io, steps: [block: 9s]}, {task: job, to: io, count: 4}";
    let report = run_pool("kind: bounded-elastic, max: 2, queue: 1", "block: 1s", load);
    assert_eq!(ends(&report), json!([1000, 10_000, 2000, null]));
    assert_eq!(io(&report, "rejected"), 1);
}

#[test]
fn a_loop_that_is_shut_down_finishes_its_parked_tasks() {
    let load = "{task: job, to: io, count: 2}, {at: 100ms, steps: [close: io]}";
    let report = run_pool("kind: event-loop, threads: 1", "await: 1s", load);
    assert_eq!(ends(&report), json!([1000, 1000]));
    assert_eq!(column(&report, "load[1]", "endedMs"), json!([1000]));
}

fn scope(fields: &str) -> Value {
    run(&format!(
        "tasks:\n  fast: [block: 1s, return: fast]\n  slow: [block: 5s, return: slow]\n  \
         busy: [cpu: 3s]\n  bad: [block: 500ms, fail: boom]\n  job: [scope: {{{fields}}}]\nload: [{{task: job}}]"
    ))
}

#[test]
fn a_scope_fails_together_and_closing_waits_for_what_ignores_the_interrupt() {
    let report = scope("fork: [slow, bad, busy]");
    assert_eq!(column(&report, "slow", "error"), json!(["InterruptedException"]));
    assert_eq!(column(&report, "slow", "endedMs"), json!([500]));
    assert_eq!(column(&report, "job", "thrown"), json!(["FailedException: RuntimeException"]));
    assert_eq!(ends(&report), json!([3000]));
    assert_eq!(report["executors"]["scope"]["wastedMs"], 2500.0);
}

#[test]
fn a_scope_can_take_the_first_success_wait_for_all_or_time_out() {
    let first = scope("fork: [slow, bad, fast], join: any-successful");
    assert_eq!([ends(&first), column(&first, "job", "result")], [json!([1000]), json!(["fast"])]);
    let none = scope("fork: [bad, bad], join: any-successful");
    assert_eq!(column(&none, "job", "error"), json!(["FailedException"]));
    let all = scope("fork: [slow, bad], join: all");
    assert_eq!([ends(&all), column(&all, "job", "outcome")], [json!([5000]), json!(["completed"])]);
    let late = scope("fork: [slow, fast], timeout: 2s");
    assert_eq!(
        [ends(&late), column(&late, "job", "error")],
        [json!([2000]), json!(["TimeoutException"])]
    );
}

#[test]
fn context_switches_cost_more_the_more_threads_compete() {
    let end = |cost: &str, threads: u32| {
        let report = run(&format!(
            "cpus: 2\ncontextSwitch: {cost}\nexecutors: {{io: {{core: {threads}}}}}\n\
             load: [{{to: io, count: 128, steps: [cpu: 100ms]}}]"
        ));
        report["endMs"].as_f64().unwrap().round()
    };
    assert_eq!([end("0s", 128), end("75us", 2)], [6400.0, 6400.0]);
    // Turns of 6 ms, and of the shortest, 0.75 ms.
    assert_eq!([end("75us", 8), end("75us", 128)], [6480.0, 7040.0]);
}

#[test]
fn clients_wait_for_each_answer_and_then_think() {
    let report =
        run_pool("core: 1", "block: 1s", "{task: job, to: io, clients: 2, think: 3s, until: 9s}");
    assert_eq!(column(&report, "job", "submittedMs"), json!([0, 0, 4000, 5000, 8000]));
    let ramped = run_pool("core: 9", "block: 9s", "{task: job, clients: 4, ramp: 2s, count: 5}");
    assert_eq!(column(&ramped, "job", "submittedMs"), json!([0, 500, 1000, 1500, 9000]));
    let refused =
        run_pool("core: 1, queue: 0", "block: 1s", "{task: job, to: io, clients: 2, until: 1s}");
    assert_eq!(refused["requests"]["job"]["rejected"], 1000);
}

#[test]
fn a_rate_can_ramp_and_spike() {
    let load = "{task: job, at: 1s, rate: 100, ramp: 4s, spike: {at: 7s, until: 8s, times: 5}, until: 10s}";
    let arrivals = column(&run_pool("core: 1", "", load), "job", "submittedMs");
    let in_second = |second: u32| {
        let times = arrivals.as_array().unwrap().iter();
        times.filter(|at| (at.as_f64().unwrap() / 1000.0) as u32 == second).count()
    };
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(in_second),
        [0, 13, 37, 63, 87, 100, 100, 500, 100, 100]
    );
}

#[test]
fn a_slowdown_stretches_the_waits_that_begin_in_it() {
    let report = run("slowdowns: [{at: 1s, until: 2s, times: 10, task: job}]\n\
        tasks: {job: [block: 500ms, cpu: 1ms], other: [block: 500ms]}\n\
        load: [{task: job, rate: 1, count: 3}, {task: other, at: 1s}]");
    assert_eq!(ends(&report), json!([501, 6001, 2501]));
    assert_eq!(column(&report, "other", "endedMs"), json!([1500]));
}

#[test]
fn every_model_gets_the_same_durations_whatever_guards_are_around_them() {
    let step = "await: {exponential: 1s}";
    let expected = ends(&burst("kind: tomcat", step, 20));
    for kind in ["virtual", "event-loop", "bounded-elastic"] {
        assert_eq!(ends(&burst(&format!("kind: {kind}"), step, 20)), expected);
    }
    let guarded = format!("retry: {{steps: [synchronized: {{steps: [{step}]}}]}}");
    assert_eq!(ends(&burst("kind: tomcat", &guarded, 20)), expected);
}

/// Enough for their timers to be set aside in sorted runs, and for half to be swept out of those.
#[test]
fn forty_thousand_waits_each_end_on_time() {
    let wait = "await: {uniform: {min: 1s, max: 9s}}";
    let apart = run_pool("kind: virtual", wait, "{task: job, to: io, count: 30}");
    let doomed =
        "{to: doomed, count: 30000, steps: [block: 5s]}, {at: 2s, steps: [shutdownNow: doomed]}";
    let crowd = run(&format!(
        "executors: {{io: {{kind: virtual}}, doomed: {{kind: virtual}}}}\ntasks: {{job: [{wait}]}}\n\
         load: [{{task: job, to: io, count: 10000}}, {doomed}]"
    ));
    assert_eq!(ends(&crowd).as_array().unwrap()[..30], ends(&apart).as_array().unwrap()[..]);
    assert_eq!(io(&crowd, "completed"), 10_000);
    assert_eq!(crowd["executors"]["doomed"]["latencyMs"]["max"], 2000.0);
}

#[test]
fn a_scope_times_out_although_its_owner_has_no_carrier() {
    let report = run("executors: {io: {kind: virtual, carriers: 1}}\n\
        tasks: {busy: [cpu: 1s], job: [scope: {fork: [busy], timeout: 100ms}]}\nload: [{task: job, to: io}]");
    assert_eq!(
        [ends(&report), column(&report, "job", "error")],
        [json!([1000]), json!(["TimeoutException"])]
    );
}

#[test]
fn a_client_that_is_answered_in_no_time_still_lets_time_pass() {
    let report =
        run_pool("kind: tomcat", "fail: down", "{task: job, to: io, clients: 2, until: 1s}");
    assert_eq!(
        [&report["ended"], &report["requests"]["job"]["failed"]],
        [&json!("finished"), &json!(2000)]
    );
}

#[test]
fn requests_that_call_their_own_server_deadlock_at_its_connection_limit() {
    for kind in ["tomcat", "virtual"] {
        let job = "block: 1ms, submit: {steps: [], to: io, as: f}, get: {future: f}";
        let report = burst(&format!("kind: {kind}, maxConnections: 2"), job, 2);
        assert_eq!(finding_codes(&report), ["deadlock"]);
    }
}

#[test]
fn a_wait_that_a_timeout_will_interrupt_is_no_deadlock() {
    for job in [
        "scope: {fork: [greedy], timeout: 9s}",
        "submit: {task: greedy, to: io, as: f}, timeLimiter: {future: f, timeout: 9s}",
    ] {
        let report = run(&format!(
            "until: 5s\nexecutors: {{io: {{core: 1}}}}\nresources: {{db: {{permits: 1}}}}\n\
             tasks: {{greedy: [use: {{resource: db, steps: [use: {{resource: db, steps: []}}]}}], job: [{job}]}}\nload: [{{task: job}}]"
        ));
        assert!(finding_codes(&report).is_empty());
    }
}

#[test]
fn one_blocking_call_beside_a_reactive_driver_stalls_a_loop_but_does_not_deadlock_it() {
    let report = run(
        "executors: {io: {kind: event-loop, threads: 1}}\nresources: {db: {permits: 1}}\n\
        tasks: {job: [use: {resource: db, steps: [await: 50ms, block: 1ms]}]}\nload: [{task: job, to: io, count: 2}]",
    );
    assert_eq!(ends(&report), json!([51, 102]));
}

#[test]
fn cancelling_a_task_on_a_loop_reaches_what_it_has_offloaded_or_subscribed_to() {
    for work in
        ["offload: {to: elastic, steps: [block: 5s]}", "stream: {count: 500, steps: [cpu: 10ms]}"]
    {
        let report = run(&format!(
            "executors: {{io: {{kind: event-loop}}, elastic: {{kind: bounded-elastic}}}}\n\
             load: [steps: [submit: {{to: io, as: f, steps: [{work}]}}, timeLimiter: {{future: f, timeout: 995ms}}]]"
        ));
        assert!(report["endMs"].as_f64().unwrap() <= 1000.0, "{work}");
    }
}

#[test]
fn boot_ignores_the_virtual_thread_switch_on_17() {
    let report = run("jdk: 17\nspring: {virtualThreads: true}\nexecutors: {io: {kind: tomcat}}");
    assert_eq!(
        (finding_codes(&report), io(&report, "largestPoolSize")),
        (vec!["switch-ignored"], json!(10))
    );
}
