use poolscope::report::Options;
use poolscope::scenario::yaml;
use serde_json::{Value, json};

use crate::support::{column, io, run, run_pool};

fn lengths(pool: &str, length: &str, count: u32) -> Vec<f64> {
    let report = run_pool(
        pool,
        &format!("block: {length}"),
        &format!("{{task: job, to: io, count: {count}}}"),
    );
    let length =
        |task: &Value| task["endedMs"].as_f64().unwrap() - task["startedMs"].as_f64().unwrap();
    report["tasks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|task| (length(task) * 1e6).round() / 1e6)
        .collect()
}

#[test]
fn even_arrivals_begin_at_the_start_and_stop_before_until() {
    let report = run("until: 2s\ntasks: {job: []}\nload: [{task: job, at: 1s, rate: 4}]");
    assert_eq!(column(&report, "job", "submittedMs"), json!([1000, 1250, 1500, 1750]));
    assert_eq!(
        column(&report, "job", "thread"),
        json!(["caller-1", "caller-2", "caller-3", "caller-4"])
    );
    assert_eq!(report["ended"], "until");
    assert_eq!(
        run("load: [{steps: [], rate: 4, until: 1s}]")["tasks"].as_array().unwrap().len(),
        4
    );
}

#[test]
fn idle_threads_do_not_keep_a_run_going() {
    let report =
        run("until: 5s\nexecutors: {io: {preset: cached}}\nload: [{to: io, steps: [block: 5s]}]");
    assert_eq!((&report["ended"], &report["endMs"]), (&json!("finished"), &json!(5000.0)));
    assert_eq!(run("version: 1")["endMs"], 0.0);
}

#[test]
fn at_one_instant_waits_end_before_arrivals_which_go_in_file_order() {
    let report = run("executors: {io: {core: 1, queue: 0}}
tasks: {a: [block: 1s], b: [block: 1s]}
load: [{task: a, to: io, rate: 1, count: 3}, {task: b, to: io, at: 1s}]");
    assert_eq!(column(&report, "a", "startedMs"), json!([0, 1000, 2000]));
    assert_eq!(column(&report, "b", "outcome"), json!(["rejected"]));
}

#[test]
fn computing_threads_share_the_processors() {
    for (threads, end) in [(1, 16_000.0), (2, 8000.0), (4, 8000.0), (16, 8000.0)] {
        let report = run(&format!(
            "cpus: 2\nexecutors: {{io: {{core: {threads}}}}}\nload: [{{to: io, count: 16, steps: [cpu: 1s]}}]"
        ));
        assert_eq!(report["endMs"], end, "{threads}");
    }
    let report = run("cpus: 1\ntasks: {a: [cpu: 2s]}\nload: [{task: a}, {task: a, at: 1s}]");
    assert_eq!(column(&report, "a", "endedMs"), json!([3000, 4000]));
}

#[test]
fn a_task_keeps_its_duration_whatever_the_pool() {
    assert_eq!(
        lengths("core: 1", "{exponential: 10ms}", 50),
        lengths("core: 7", "{exponential: 10ms}", 50)
    );
}

/// Version 1 of the scenario format promises these. A stored link must replay the same for ever.
#[test]
fn the_draws_are_pinned() {
    assert_eq!(lengths("core: 3", "{exponential: 10ms}", 3), [31.983588, 11.064067, 8.200773]);
    assert_eq!(
        lengths("core: 3", "{uniform: {min: 10ms, max: 20ms}}", 3),
        [10.408292, 13.307453, 14.403976]
    );
    assert_eq!(
        lengths("core: 3", "{logNormal: {median: 10ms, p99: 50ms}}", 3),
        [1.76429, 4.815337, 12.148554]
    );
    let report =
        run("seed: 7\ntasks: {a: []}\nload: [{task: a, rate: 10, arrivals: poisson, count: 3}]");
    assert_eq!(column(&report, "a", "submittedMs"), json!([76.482477, 85.73664, 138.472461]));
}

#[test]
fn distributions_have_the_stated_shape_and_percentiles_are_within_a_thousandth() {
    for (length, p50, p99) in [
        ("{exponential: 10ms}", 6.931, 46.05),
        ("{uniform: {min: 10ms, max: 20ms}}", 15.0, 19.9),
        ("{logNormal: {median: 10ms, p99: 50ms}}", 10.0, 50.0),
    ] {
        let load = "{task: job, to: io, count: 40000}";
        let reported =
            io(&run_pool("preset: cached", &format!("block: {length}"), load), "latencyMs");
        let mut sorted = lengths("preset: cached", length, 40_000);
        sorted.sort_by(f64::total_cmp);
        for (field, rank, expected) in [("p50", 20_000, p50), ("p99", 39_600, p99)] {
            let exact = sorted[rank - 1];
            assert!((exact / expected - 1.0).abs() < 0.04, "{length} {field}: {exact}");
            assert!(
                (reported[field].as_f64().unwrap() / exact - 1.0).abs() <= 0.001,
                "{length} {field}"
            );
        }
        assert_eq!(reported["max"], sorted[39_999]);
    }
}

#[test]
fn what_has_no_samples_is_null() {
    let nothing = json!({"mean": null, "p50": null, "p95": null, "p99": null, "max": null});
    assert_eq!(io(&run_pool("core: 1", "", ""), "waitMs"), nothing);
}

#[test]
fn runaway_scenarios_end_at_a_limit() {
    for (steps, limit) in [
        ("submit: {task: job, to: io}", "steps"),
        ("block: 1ms, submit: {task: job, to: io}, submit: {task: job, to: io}", "tasks-alive"),
        (
            "supplyAsync: {to: io, count: 50000, steps: [block: 1s], as: f}, repeat: {times: 9999, steps: [allOf: {futures: [f]}]}",
            "futures",
        ),
        ("block: 10000h, submit: {task: job, to: io}", "years"),
    ] {
        let text = format!(
            "executors: {{io: {{core: 1}}}}\ntasks: {{job: [{steps}]}}\nload: [{{task: job}}]"
        );
        let report = poolscope::simulate(&yaml::read(&text).unwrap(), Options::default()).unwrap();
        let report = serde_json::to_value(report).unwrap();
        assert_eq!([&report["ended"], &report["limit"]["fault"]["limit"]], ["limit", limit]);
    }
}

#[test]
fn a_slowdown_of_a_task_reaches_the_steps_written_inside_it_but_not_the_tasks_it_names() {
    let report = run("executors: {io: {core: 2}}
tasks:
  other: [block: 1s]
  page: [submit: {to: io, steps: [block: 1s]}, submit: {to: io, task: other}]
slowdowns: [{task: page, times: 3}]
load: [{task: page}]");
    assert_eq!(column(&report, "page[0]", "endedMs"), json!([3000]));
    assert_eq!(column(&report, "other", "endedMs"), json!([1000]));
}

#[test]
fn a_scopes_timeout_counts_for_each_subtask_that_had_not_ended() {
    let report = run("executors: {io: {kind: virtual}}
tasks: {quick: [block: 1s], slow: [block: 9s]}
load: [{steps: [scope: {fork: [quick, slow, slow], to: io, timeout: 2s}]}]");
    assert_eq!(report["executors"]["io"]["timedOut"], 2);
}
