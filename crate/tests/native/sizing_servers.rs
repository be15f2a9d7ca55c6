use serde_json::json;

use crate::support::sized::{found, prepare, steady, sweep, verdicts};

/// 100 requests a second, each of which holds one of the connections for 50 ms.
fn server(executor: &str, permits: u32) -> String {
    let steps = "use: {resource: db, steps: [block: 50ms]}";
    let scenario = steady(executor, 100, steps).replace("poisson", "even");
    format!("resources: {{db: {{permits: {permits}, timeout: 1s}}}}\n{scenario}")
}

#[test]
fn a_server_is_sized_by_the_setting_that_limits_it() {
    for (executor, setting) in [
        ("kind: tomcat", "max"),
        ("kind: event-loop", "threads"),
        ("kind: bounded-elastic", "max"),
        ("kind: virtual, spring: plain", "threads"),
    ] {
        let sizing = sweep(&server(executor, 50), "tasks: 5000");
        assert_eq!((found(&sizing), &sizing["axes"][0]["setting"]), (vec![5.0], &json!(setting)));
    }
}

#[test]
fn threads_are_core_and_max_together_on_tomcat_too() {
    let sweep = prepare(&server("kind: tomcat", 50), "vary: {threads: 300}").unwrap();
    let executors = json!(sweep.scenario_at(&[300.0]).unwrap().executors);
    assert_eq!(executors["io"], json!({"kind": "tomcat", "core": 300, "max": 300}));
}

#[test]
fn pinned_threads_need_carriers_and_others_do_not() {
    let pinning = steady("kind: tomcat", 100, "synchronized: {steps: [block: 50ms]}");
    for (jdk, carriers) in [(21, 5.0), (25, 1.0)] {
        let scenario = format!("jdk: {jdk}\nspring: {{virtualThreads: true}}\n{pinning}");
        assert_eq!(found(&sweep(&scenario.replace("poisson", "even"), "tasks: 5000")), [carriers]);
    }
}

#[test]
fn the_subtasks_of_a_scope_share_the_carriers_and_may_be_cancelled() {
    let tasks = "cpus: 16\ntasks: {fast: [cpu: 30ms], slow: [block: 1s]}";
    let load = steady("kind: virtual", 100, "scope: {fork: [slow, fast], join: any-successful}");
    let scenario = format!("{tasks}\n{}", load.replace("poisson", "even"));
    assert_eq!(
        found(&sweep(&scenario, "vary: {io.carriers: 1..8}, goal: {p99: 1s}, tasks: 5000")),
        [3.0]
    );
}

#[test]
fn connections_and_locks_can_be_the_bottleneck() {
    let sizing = sweep(&server("kind: tomcat", 3), "vary: {max: [8, 200]}, tasks: 5000");
    let connections =
        json!({"code": "resource", "resource": "db", "kind": "connections", "permits": 3});
    assert_eq!(sizing["answer"]["bottleneck"], connections);
    assert!(sizing["cells"][1]["losses"]["timedOut"].as_u64() > Some(0));

    let locked = steady("core: 1", 100, "synchronized: {lock: cache, steps: [block: 20ms]}");
    assert_eq!(sweep(&locked, "tasks: 5000")["answer"]["bottleneck"]["resource"], "cache");
}

#[test]
fn connections_can_be_swept_beside_threads() {
    let sizing = sweep(&server("kind: tomcat", 3), "vary: {permits: auto, max: 3..7}, tasks: 5000");
    assert_eq!(found(&sizing), [5.0, 5.0]);
}

#[test]
fn clients_wait_their_turn_so_latency_is_what_grows() {
    let scenario = "executors: {io: {core: 4}}
load: [{to: io, clients: 20, ramp: 1s, until: 2s, steps: [block: 100ms]}]";
    // Each of n clients waits for the others: n / threads rounds of 100 ms.
    assert_eq!(found(&sweep(scenario, "goal: {p99: 250ms}, tasks: 10000")), [10.0]);
    let sizing = sweep(scenario, "vary: {clients: 4..12}, goal: {p99: 250ms}, tasks: 5000");
    assert_eq!(found(&sizing), [8.0]);
    assert!(!verdicts(&sizing).contains(&"overloaded"));
}

#[test]
fn a_spike_or_a_slowdown_is_not_averaged_away() {
    let scenario = |top: &str, keys: &str| {
        format!(
            "{top}\nexecutors: {{io: {{core: 1}}}}
load: [{{to: io, rate: 20, until: 10s, steps: [block: 100ms], {keys}}}]"
        )
    };
    let size = |scenario: String| found(&sweep(&scenario, "goal: {p99: 310ms}, tasks: 5000"))[0];
    assert_eq!(size(scenario("", "ramp: 5s")), 2.0);
    assert_eq!(size(scenario("", "spike: {at: 2s, until: 5s, times: 4}")), 8.0);
    assert_eq!(size(scenario("slowdowns: [{at: 2s, until: 5s, times: 3}]", "")), 6.0);
}
