//! Variants of a scenario, side by side.

use poolscope::builder::TEMPLATES;
use poolscope::compare::{Lineup, Waits, compare, sample, with_load_times};
use poolscope::scenario::{Scenario, yaml};
use serde_json::{Value, json};

use crate::support::templates::template;
use crate::support::{column, simulate, whole_if_possible};

const MODELS: Lineup = Lineup::Models { waits: None };

fn server(executor: &str, request: &str, load: &str, more: &str) -> Scenario {
    yaml::read(&format!(
        "executors: {{server: {{{executor}}}}}\ntasks: {{request: [{request}]}}\n\
         load: [{{task: request, to: server, {load}}}]\n{more}"
    ))
    .unwrap()
}

fn compared(variants: &[Scenario]) -> Value {
    json!(compare(variants, |_| {}).unwrap())
}

fn lined_up(lineup: Lineup, scenario: &Scenario) -> Value {
    compared(&lineup.variants(scenario).unwrap())
}

/// One figure of every variant, with numbers rounded.
fn row(comparison: &Value, pointer: &str) -> Value {
    let cells = comparison["variants"].as_array().unwrap().iter();
    let cells = cells.map(|variant| variant.pointer(pointer).cloned().unwrap_or_default());
    cells.map(|it| it.as_f64().map_or(it, |it| whole_if_possible(&json!(it.round())))).collect()
}

fn conclusions(comparison: &Value) -> Vec<&str> {
    let all = comparison["conclusions"].as_array().unwrap().iter();
    all.map(|it| it["code"].as_str().unwrap()).collect()
}

#[test]
fn slow_calls_use_up_tomcats_threads_and_nothing_else() {
    let found = lined_up(MODELS, &server("kind: tomcat", "block: 1s", "rate: 500, until: 9s", ""));
    assert_eq!(row(&found, "/throughput"), json!([194, 450, 450]));
    assert_eq!(row(&found, "/platformThreads"), json!([200, 4, 1]));
    assert_eq!(row(&found, "/virtualThreads"), json!([0, 0, 500]));
    assert_eq!(row(&found, "/stackBytes"), json!([200 << 20, 4 << 20, 1 << 20]));
    assert_eq!(found["variants"][2]["heapBytes"], 500.0 * 1024.0);
    assert_eq!(conclusions(&found), ["serves-more", "held-back"]);
    assert_eq!(found["conclusions"][0]["ahead"], json!([1, 2]));
    let cause = json!({"code": "threads", "name": "server", "count": 200});
    assert_eq!(row(&found, "/bottleneck"), json!([cause, null, null]));
}

#[test]
fn a_call_that_still_blocks_leaves_the_event_loop_last_and_is_named() {
    let scenario = server("kind: tomcat", "await: 100ms", "rate: 200, until: 2s", "");
    let found = lined_up(Lineup::Models { waits: Some(Waits::Blocking) }, &scenario);
    assert_eq!(found["variants"][1]["title"], json!({"code": "event-loop", "waits": "blocking"}));
    assert_eq!(row(&found, "/throughput")[1], 40);
    assert_eq!(found["conclusions"][1]["cause"]["code"], "blocked-loops");
}

#[test]
fn an_event_loops_own_code_stays_unless_it_is_to_be_rewritten() {
    let scenario = server("kind: event-loop", "block: 9ms, await: 9ms", "count: 9", "");
    let waits = |lineup| lined_up(lineup, &scenario)["variants"][1]["title"]["waits"].clone();
    assert_eq!(waits(MODELS), "mixed");
    assert_eq!(waits(Lineup::Models { waits: Some(Waits::NonBlocking) }), "non-blocking");
}

#[test]
fn ten_connections_are_the_bottleneck_of_every_model() {
    let query = "use: {resource: db, steps: [block: 50ms]}";
    let scenario = server("kind: tomcat", query, "rate: 800, until: 3s", "resources: {db: {}}");
    let found = lined_up(MODELS, &scenario);
    assert_eq!(row(&found, "/throughput"), json!([200, 200, 200]));
    assert_eq!(conclusions(&found), ["same-bottleneck", "alike", "fewer-threads"]);
    let cause = json!({"code": "connections", "name": "db", "count": 10});
    assert_eq!(found["conclusions"][0]["cause"], cause);
}

#[test]
fn no_model_makes_more_processors() {
    let found = lined_up(MODELS, &server("kind: tomcat", "cpu: 10ms", "rate: 800, until: 2s", ""));
    assert_eq!(found["conclusions"][0]["cause"], json!({"code": "processors", "count": 4}));
}

#[test]
fn a_light_load_tells_none_apart_and_a_heavier_one_does() {
    let light = server("kind: tomcat", "block: 100ms", "rate: 100, until: 1s", "");
    assert_eq!(conclusions(&lined_up(MODELS, &light))[0], "all-keep-up");
    let heavy = with_load_times(&light, 64.0).unwrap();
    assert_eq!(conclusions(&lined_up(MODELS, &heavy))[0], "serves-more");
}

#[test]
fn a_monitor_pins_on_21_and_not_on_25() {
    let scenario = server("kind: tomcat", "synchronized: {steps: [block: 1s]}", "count: 40", "");
    let found = lined_up(Lineup::Jdks, &scenario);
    assert_eq!(row(&found, "/title/jdk"), json!([21, 25]));
    assert_eq!(row(&found, "/latencyMs/max"), json!([10_000, 1000]));
    assert_eq!(row(&found, "/bottleneck/code"), json!(["pinned-carriers", null]));
}

#[test]
fn rejecting_requests_does_not_win_on_latency() {
    let pool = |queue| server(&format!("core: 9, queue: {queue}"), "block: 1s", "count: 10", "");
    let found = compared(&[pool("0"), pool("unbounded")]);
    assert_eq!(row(&found, "/latencyMs/p50"), json!([1000, 1000]));
    assert_eq!(row(&found, "/latencyMs/p95"), json!([null, 2000]));
    assert_eq!(row(&found, "/completedLatencyMs/p95"), json!([1000, 2000]));
    assert_eq!(conclusions(&found), ["completes-more", "held-back"]);
    assert_eq!(found["conclusions"][0]["ahead"], json!([1]));
}

#[test]
fn requests_in_flight_at_until_are_counted_in_full() {
    let pool = |core| server(&format!("core: {core}"), "block: 1s", "rate: 20", "until: 1s");
    let found = compared(&[pool(20), pool(4), pool(1)]);
    assert_eq!(row(&found, "/requests/started"), json!([20, 20, 20]));
    assert_eq!(row(&found, "/latencyMs/max"), json!([1000, 4200, null]));
    assert_eq!(row(&found, "/unfinished"), json!([0, 0, 10]));
    assert_eq!(row(&found, "/throughput"), json!([10, 4, 1]));
    for variant in found["variants"].as_array().unwrap() {
        let completed = variant["curves"]["completed"].as_array().unwrap();
        assert_eq!(completed.len(), found["atMs"].as_array().unwrap().len());
        assert_eq!(completed.last(), Some(&variant["requests"]["completed"]));
    }
}

#[test]
fn slow_requests_do_not_hide_what_they_do_to_quick_ones() {
    let found = lined_up(MODELS, &template("jdbc-on-loop"));
    assert_eq!(conclusions(&found), ["answers-sooner", "held-back"]);
    assert_eq!(found["conclusions"][1]["cause"]["code"], "blocked-loops");
}

#[test]
fn a_deadlock_is_not_taken_for_a_bottleneck() {
    let found = lined_up(Lineup::Jdks, &template("pinned-deadlock"));
    assert_eq!(conclusions(&found), ["completes-more", "stuck"]);
}

#[test]
fn boots_switch_reaches_its_own_executor_too() {
    let found = lined_up(MODELS, &template("async-mail"));
    assert_eq!(
        row(&found, "/bottleneck/name"),
        json!(["applicationTaskExecutor", "applicationTaskExecutor", null])
    );
}

#[test]
fn variants_that_are_equally_far_behind_are_all_named() {
    let found = lined_up(MODELS, &template("ten-connections"));
    assert_eq!(conclusions(&found), ["same-bottleneck", "completes-more"]);
    assert_eq!(found["conclusions"][1]["behind"], json!([1, 2]));
}

#[test]
fn work_after_a_timeout_is_wasted() {
    let request = "supplyAsync: {steps: [block: 3s], as: it}, get: {future: it, timeout: 1s}";
    let found = lined_up(MODELS, &server("kind: tomcat", request, "count: 2", ""));
    assert_eq!(row(&found, "/wastedMs"), json!([4000, 4000, 4000]));
    assert_eq!(row(&found, "/requests/failed"), json!([2, 2, 2]));
    assert_eq!(conclusions(&found)[0], "none-completed");
}

#[test]
fn every_model_and_guard_leaves_each_arrival_and_duration_as_it_was() {
    let (first, second) = ("block: {exponential: 20ms}", "await: {uniform: {min: 1ms, max: 9ms}}");
    let load = "rate: 50, arrivals: poisson, count: 40";
    let plain = server("kind: tomcat", &format!("{first}, {second}"), load, "");
    let guarded = format!("retry: {{steps: [use: {{resource: db, steps: [{first}]}}]}}, {second}");
    let guarded = server("kind: tomcat", &guarded, load, "resources: {db: {permits: 99}}");
    let mut variants = MODELS.variants(&guarded).unwrap();
    variants.extend(MODELS.variants(&plain).unwrap());
    variants.extend(Lineup::Jdks.variants(&plain).unwrap());
    let times =
        |it| ["submittedMs", "endedMs"].map(|field| column(&simulate(it), "request", field));
    for variant in &variants {
        assert_eq!(times(variant), times(&plain));
    }
    assert_eq!(compared(&variants)["fairness"], "same");
}

#[test]
fn variants_that_do_not_share_a_load_are_told_so() {
    let random = "block: {exponential: 9ms}";
    let fairness = |request: &str, load, more| {
        let usual = server("core: 2", random, "rate: 9, count: 9", "");
        compared(&[usual, server("core: 4", request, load, more)])["fairness"].clone()
    };
    assert_eq!(fairness(random, "rate: 9, count: 9", ""), "same");
    assert_eq!(fairness(random, "rate: 9, count: 9", "seed: 2"), "other-draws");
    assert_eq!(fairness(&format!("log: hi, {random}"), "rate: 9, count: 9", ""), "other-draws");
    assert_eq!(fairness("block: 9ms", "rate: 9, count: 9", ""), "other-durations");
    assert_eq!(fairness(random, "rate: 9, count: 9", "slowdowns: [times: 2]"), "other-durations");
    assert_eq!(fairness(random, "rate: 8, count: 9", ""), "other-arrivals");
    let closed = server("kind: tomcat", random, "clients: 2, count: 9", "");
    assert_eq!(lined_up(MODELS, &closed)["fairness"], "same-clients");
}

#[test]
fn a_pool_that_was_resized_by_clicks_can_be_compared() {
    let scenario = yaml::read(
        "executors: {io: {core: 1}}\ntasks: {job: [block: {exponential: 1s}]}\nload:\n\
         - steps: [setMaximumPoolSize: {executor: io, value: 2}]\n- {task: job, to: io, count: 5}",
    );
    let found = lined_up(MODELS, &scenario.unwrap());
    assert_eq!(row(&found, "/requests/completed"), json!([5, 5, 5]));
    assert_eq!(found["fairness"], "same");
}

#[test]
fn every_ready_scenario_has_its_three_models() {
    for (name, text) in TEMPLATES {
        let variants = MODELS.variants(&yaml::read(text).unwrap());
        let outlines = poolscope::compare::Outline::of_all(&variants.expect(name)).unwrap();
        let titles: Vec<_> = outlines.iter().map(|it| json!(it.title)["code"].clone()).collect();
        assert_eq!(titles, ["tomcat", "event-loop", "virtual"], "{name}");
    }
}

#[test]
fn a_long_run_tells_its_progress() {
    let mut shares = Vec::new();
    let long = with_load_times(&sample(), 3.0).unwrap();
    compare(&[long.clone(), long], |progress| shares.push(progress.share)).unwrap();
    assert!(shares.len() >= 2 && shares.is_sorted(), "{shares:?}");
    assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)));
}

#[test]
fn a_tomcat_that_nothing_uses_is_in_no_variant() {
    let text =
        "executors: {idle: {kind: tomcat}, io: {core: 2}}\nload: [{to: io, steps: [block: 1s]}]";
    let scenario = poolscope::scenario::yaml::read(text).unwrap();
    for variant in (Lineup::Models { waits: None }).variants(&scenario).unwrap() {
        assert_eq!(Vec::from_iter(variant.executors.keys()), ["io"]);
    }
}
