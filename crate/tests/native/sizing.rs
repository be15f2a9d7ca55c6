use std::sync::atomic::{AtomicBool, Ordering};

use poolscope::sweep::Workers;
use serde_json::{Value, json};

use crate::support::simulate;
use crate::support::sized::{found, prepare, steady, sweep, verdicts};

const WAIT: &str = "block: {exponential: 100ms}";
const BURST: &str = "executors: {io: {core: 2}}\nload: [{to: io, count: 12, steps: [block: 1s]}]";

fn bottleneck(scenario: &str, question: &str) -> Value {
    let sizing = sweep(scenario, &format!("tasks: 5000, {question}"));
    assert_eq!(sizing["answer"]["code"], "none", "{:?}", verdicts(&sizing));
    sizing["answer"]["bottleneck"].clone()
}

#[test]
fn the_smallest_pool_is_the_one_that_theory_gives() {
    // At 8 erlangs, Erlang B is 2.6 % or more up to 13 threads, and 1.7 % with 14.
    let question = "vary: {threads: 11..15}, goal: {p99: 1s, lost: 2.4%}, tasks: 50000";
    assert_eq!(found(&sweep(&steady("core: 1, queue: 0", 80, WAIT), question)), [14.0]);
}

#[test]
fn a_burst_with_nothing_random_is_sized_exactly_by_one_run() {
    let sizing = sweep(BURST, "goal: {p99: 3500ms}");
    assert_eq!((found(&sizing), &sizing["runs"]), (vec![4.0], &json!(1)));
    assert_eq!(sizing["cells"][3]["latencyMs"], json!({"value": 3e3, "low": 3e3, "high": 3e3}));
    assert_eq!(found(&sweep(BURST, "goal: {p99: 3s}")), [6.0], "under means under");
}

#[test]
fn a_range_of_our_choosing_is_narrowed_to_the_very_thread() {
    let scenario = BURST.replace("12", "997");
    let sizing = sweep(&scenario, "goal: {p99: 3500ms}");
    // The 988th task to end must be in the third round.
    assert_eq!(found(&sizing), [330.0]);
    assert!(verdicts(&sizing).len() < 60);
}

#[test]
fn a_range_of_our_choosing_is_widened_if_it_stops_too_soon() {
    let scenario = BURST.replace("core: 2", "core: 30").replace("12", "30").replace("block", "cpu");
    assert_eq!(found(&sweep(&scenario, "vary: {cpus: auto}, goal: {p99: 1100ms}")), [28.0]);
}

#[test]
fn an_overloaded_pool_does_not_pass_because_the_run_is_short() {
    let question = "vary: {threads: 7..10}, goal: {p99: 1h, lost: 5%}, tasks: 20000";
    for pool in ["core: 1", "core: 1, queue: 100000"] {
        let sizing = sweep(&steady(pool, 80, WAIT), question);
        assert_eq!(verdicts(&sizing)[..2], ["overloaded", "overloaded"], "{pool}");
        assert_eq!(verdicts(&sizing)[3], "meets", "{pool}");
    }
    // The same pool behind a caller, where no formula can tell.
    for seed in 1..=5 {
        let scenario = format!(
            "seed: {seed}\nexecutors: {{io: {{core: 1}}}}
load: [{{rate: 80, arrivals: poisson, count: 9, steps: [submit: {{to: io, steps: [{WAIT}]}}]}}]"
        );
        let sizing = sweep(&scenario, question);
        let verdicts = verdicts(&sizing);
        assert!(verdicts[0] == "overloaded" && verdicts[1] != "meets", "{verdicts:?}");
        assert_eq!(verdicts[3], "meets");
    }
}

#[test]
fn like_clockwork_a_pool_can_be_busy_all_the_time() {
    let scenario = steady("core: 1", 80, "block: 100ms").replace("poisson", "even");
    assert_eq!(found(&sweep(&scenario, "goal: {p99: 1h}, tasks: 5000")), [8.0]);
}

#[test]
fn a_burst_on_top_of_a_steady_load_needs_a_pool_that_copes_with_both() {
    let scenario = "executors: {io: {core: 1}}\ntasks: {a: [block: 1s]}
load: [{task: a, to: io, rate: 5, until: 4s}, {task: a, to: io, at: 2s, count: 20}]";
    let sizing = sweep(scenario, "goal: {p99: 1m}, tasks: 5000");
    assert_eq!((found(&sizing), &sizing["shape"]), (vec![5.0], &json!("mixed")));
    assert!(found(&sweep(scenario, "goal: {p99: 2s}, tasks: 5000"))[0] > 10.0);
}

#[test]
fn a_caller_that_is_held_up_does_not_hide_the_backlog() {
    let limited = "kind: thread-per-task, spring: plain, concurrencyLimit: 1";
    for pool in ["core: 1, queue: 2, rejection: caller-runs", limited] {
        let question = "vary: {threads: [4, 14]}, goal: {p99: 2s, lost: 5%}, tasks: 10000";
        let sizing = sweep(&steady(pool, 80, WAIT), question);
        assert_eq!(verdicts(&sizing), ["overloaded", "meets"], "{pool}");
        assert!(sizing["cells"][0]["latencyMs"]["low"].as_f64() > Some(2000.0), "{pool}");
    }
}

#[test]
fn no_kind_of_loss_counts_as_success() {
    let slow = "submit: {to: io, api: supplyAsync, as: f, steps: [block: 1s]}";
    let all = "allOf: {futures: [f], as: all}";
    for (pool, steps, kind) in [
        ("queue: 0", slow.to_owned(), "rejected"),
        ("queue: 0, rejection: discard", slow.to_owned(), "dropped"),
        ("queue: 1, rejection: discard-oldest", slow.to_owned(), "dropped"),
        ("", format!("{slow}, get: {{future: f, timeout: 2s}}"), "timedOut"),
        ("", format!("{slow}, completeOnTimeout: {{future: f, after: 2s}}"), "timedOut"),
        ("", format!("{slow}, {all}, orTimeout: {{future: all, after: 2s}}"), "timedOut"),
        (
            "",
            format!("{slow}, {all}, try: {{steps: [get: {{future: all, timeout: 2s}}]}}"),
            "timedOut",
        ),
        ("", "submit: {to: io, steps: [fail: boom]}".to_owned(), "failed"),
        ("", format!("submit: {{to: io, steps: [{slow}, get: {{future: f}}]}}"), "unfinished"),
    ] {
        let scenario = format!(
            "executors: {{io: {{core: 1, {pool}}}}}\nload: [{{count: 4, steps: [{steps}]}}]"
        );
        let cell = &sweep(&scenario, "vary: {threads: 1}, goal: {p99: 1h}")["cells"][0];
        assert_eq!(cell["verdict"], "misses", "{scenario}");
        let lost = cell["losses"][kind].as_f64().unwrap();
        assert!(lost >= 2.0 && cell["lost"]["value"] == lost / 4.0, "{scenario}: {cell}");
    }
}

#[test]
fn where_no_size_will_do_it_names_the_bottleneck() {
    let pool = steady("core: 2", 80, WAIT);
    let own = bottleneck(&pool, "vary: {threads: [9, 40]}, goal: {p99: 300ms}");
    assert!(own["code"] == "duration" && (own["ownMs"].as_f64().unwrap() - 460.0).abs() < 40.0);
    assert_eq!(bottleneck(&pool, "vary: {threads: 1..4}")["code"], "range");
    assert_eq!(bottleneck(&pool, "vary: {rate: [50, 80]}")["code"], "range");
    assert_eq!(
        bottleneck(&pool, "vary: {queue: [0, 10]}"),
        json!({"code": "executor", "executor": "io"})
    );
    assert_eq!(
        bottleneck(&pool, "vary: {max: [20, 40]}"),
        json!({"code": "max-unreachable", "executor": "io", "core": 2})
    );
    let deep = steady("core: 2, queue: 500", 80, WAIT);
    assert_eq!(bottleneck(&deep, "vary: {max: [20, 40]}")["code"], "settings");

    let wide = "vary: {io.threads: [4, 60]}, goal: {p99: 2s}";
    let computing = steady("core: 2", 80, "cpu: 60ms");
    assert_eq!(bottleneck(&computing, wide), json!({"code": "processors", "cpus": 4}));
    let failing = steady("core: 2", 80, "fail: {message: no, probability: 0.2}");
    assert_eq!(bottleneck(&failing, wide)["code"], "failures");
    let chained = steady("core: 2}, db: {core: 3", 80, "submit: {to: db, steps: [block: 50ms]}");
    assert_eq!(bottleneck(&chained, wide), json!({"code": "executor", "executor": "db"}));
}

#[test]
fn two_settings_give_the_fewest_threads_and_then_the_shortest_queue() {
    let sizing = sweep(BURST, "vary: {queue: '0..12:4', threads: 1..8}, goal: {p99: 2500ms}");
    assert_eq!((found(&sizing), verdicts(&sizing).len()), (vec![8.0, 6.0], 32));
    let sizing = sweep(BURST, "vary: {core: 1..4, max: 1..4}, goal: {p99: 3500ms}");
    assert_eq!((found(&sizing), verdicts(&sizing).len()), (vec![4.0, 4.0], 10));
}

#[test]
fn a_sweep_of_the_rate_names_the_most_that_the_pool_can_take() {
    let scenario = steady("core: 4", 1, "block: 100ms").replace("poisson", "even");
    let sizing = sweep(&scenario, "vary: {rate: '10..60:10'}, tasks: 5000");
    assert_eq!((found(&sizing), &sizing["axes"][0]["littleAt"]), (vec![40.0], &json!(40.0)));
}

#[test]
fn every_kind_of_executor_with_a_size_can_be_swept() {
    let burst = |pool: &str| BURST.replace("core: 2", pool);
    let common = "load: [{count: 12, steps: [runAsync: {steps: [block: 1s]}]}]".to_owned();
    for scenario in [
        burst("preset: single"),
        burst("preset: fixed, core: 1"),
        burst("spring: boot"),
        burst("kind: fork-join"),
        burst("kind: thread-per-task, spring: plain"),
        common,
    ] {
        let sizing = sweep(&scenario, "vary: {threads: 2..6}, goal: {p99: 3500ms}");
        assert_eq!(found(&sizing), [4.0], "{scenario}");
    }
    let computing = BURST.replace("block", "cpu").replace("core: 2", "core: 12");
    assert_eq!(found(&sweep(&computing, "vary: {cpus: auto}, goal: {p99: 3500ms}")), [4.0]);
}

#[test]
fn a_setter_or_a_shutdown_in_the_load_does_not_undo_the_sweep() {
    let scenario = "executors: {io: {core: 2}}\nuntil: 2s\nload:
- {to: io, count: 12, steps: [block: 1s]}
- {at: 1ms, steps: [setCorePoolSize: {executor: io, value: 1}]}
- {at: 2ms, steps: [shutdownNow: io]}";
    assert_eq!(found(&sweep(scenario, "goal: {p99: 3500ms}")), [4.0]);
}

#[test]
fn a_cell_can_be_played_as_a_scenario() {
    let question = "vary: {threads: auto, rate: auto}, load: {rate: 5, block: 1s, arrivals: even}";
    let scenario = prepare(BURST, question).unwrap().scenario_at(&[7.0, 20.0]).unwrap();
    let report = simulate(&scenario);
    assert_eq!(report["executors"]["io"]["largestPoolSize"], 7);
    assert_eq!(report["tasks"][1]["submittedMs"], 50.0);
}

#[test]
fn stopping_leaves_the_other_cells_undone() {
    let sweep = prepare(BURST, "vary: {threads: 1..12}").unwrap();
    let (stop, mut told) = (AtomicBool::new(false), 0);
    let sizing = sweep.run(Workers::ThisThread, &stop, |_| {
        told += 1;
        stop.store(told == 3, Ordering::Relaxed);
    });
    assert_eq!((sizing, told), (None, 3));
}

#[test]
fn values_may_be_written_in_several_ways() {
    for text in ["2..6:2", "2, 4, 6,", "6,2,4,2", " 2 - 6 : 2", "2–7:2", "2.0, 4...6:2"] {
        let sweep = prepare(BURST, &format!("vary: {{threads: '{text}'}}")).unwrap();
        assert_eq!(sweep.outline().axes[0].values, [2.0, 4.0, 6.0], "{text}");
    }
    let sweep = prepare(BURST, "vary: {rate: '0.1..0.3:0.1'}, goal: {rejected: 0.7 %}").unwrap();
    assert_eq!(sweep.outline().axes[0].values, [0.1, 0.2, 0.3]);
    assert_eq!(sweep.outline().goal.lost, 0.007);
}

#[test]
fn a_bad_or_oversized_question_is_refused_with_its_place() {
    let pool = steady("core: 2}, idle: {core: 1", 80, WAIT);
    let endless = "executors: {io: {core: 1}}\ntasks: {a: [block: 999h, submit: {task: a, to: io}]}
load: [{task: a}]";
    for (scenario, question, path, code) in [
        (&*pool, "gaol: {}", "gaol", "misspelt"),
        (&pool, "goal: {p99: 1s, p95: 1s}", "goal.p95", "conflict"),
        (&pool, "goal: {p99: 0s}", "goal.p99", "out-of-range"),
        (&pool, "goal: {lost: 0.1}", "goal.lost", "not-percent"),
        (&pool, "load: {block: 5}", "load.block", "expected"),
        (&pool, "load: {rate: -1}", "load.rate", "out-of-range"),
        (&pool, "vary: {threads: '1,000'}", "vary.threads", "not-values"),
        (&pool, "vary: {threads: 9..1}", "vary.threads", "not-values"),
        (&pool, "vary: {threads: []}", "vary.threads", "not-values"),
        (&pool, "vary: {threads: 0..4}", "vary.threads", "out-of-range"),
        (&pool, "vary: {queue: 0..unbounded}", "vary.queue", "too-many-cells"),
        (&pool, "vary: {threads: 1..99, queue: 1..99}", "vary", "too-many-cells"),
        (&pool, "vary: {threads: 1, core: 1}", "vary", "conflict"),
        (&pool, "vary: {core: 1, max: 1, queue: 1}", "vary", "axis-count"),
        (&pool, "vary: {core: 5, max: 1}", "vary", "no-cells"),
        (&pool, "vary: {parallelism: 1}", "vary.parallelism", "no-such-setting"),
        (&pool, "executor: idle", "vary.threads", "unused"),
        (&pool, "executor: nothing", "executor", "unknown-name"),
        (&pool, "vary: {threads: 1..2000}, tasks: 2000000", "", "too-much-work"),
        (&pool, "load: {rate: 5000}, tasks: 1000", "tasks", "too-few-tasks"),
        ("executors: {io: {core: 1}}", "", "load", "no-load"),
        ("load: [{steps: [block: 1s]}]", "", "executors", "no-executor"),
        (endless, "", "load", "load-too-large"),
    ] {
        let refusal = json!(prepare(scenario, question).expect_err(question));
        assert_eq!((&refusal["path"], &refusal["fault"]["code"]), (&json!(path), &json!(code)));
    }
}
