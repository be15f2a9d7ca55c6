use poolscope::playground::{Draft, Playground, Viewport};
use poolscope::report::Clock;
use poolscope::scenario::yaml;
use poolscope::time::Duration;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::arbitrary::{scenario, seeded};
use crate::support::{self, finding_codes, run};

struct Page(Playground);

impl Page {
    fn open(text: &str) -> Self {
        Self::of(Draft::written(yaml::read(text).unwrap()))
    }

    fn of(draft: Draft) -> Self {
        Self(Playground::new(draft, Clock::Simulated, true).unwrap())
    }

    fn send(&mut self, command: Value) -> Value {
        self.0.send(serde_json::from_value(command).unwrap()).unwrap();
        support::simulate(&self.0.draft().scenario)
    }

    fn press(&mut self, button: &str, code: &str, executor: &str) -> Value {
        self.send(json!({button: {"code": code, "executor": executor}}))
    }

    fn after(&mut self, millis: u64) -> Value {
        json!(self.0.frame(Duration::from_millis(millis), &Viewport::default()))
    }

    fn json(&self) -> String {
        self.0.draft().scenario.to_json()
    }
}

fn concerns(report: &Value) -> Vec<(&str, &str)> {
    let all = ["findings", "advice"].iter().flat_map(|list| report[list].as_array().unwrap());
    all.filter_map(|it| Some((it["code"].as_str()?, it["executor"].as_str()?))).collect()
}

fn codes(text: &str) -> Vec<String> {
    concerns(&run(text)).iter().map(|(code, _)| (*code).to_owned()).collect()
}

/// The reports of the demonstration, and of the same after the fix. Undo takes back both.
fn before_and_after(text: &str, code: &str, executor: &str) -> [Value; 2] {
    let mut page = Page::open(text);
    let written = page.json();
    assert!(concerns(&run(text)).contains(&(code, executor)), "{text}");
    let reports = ["demonstrate", "fix"].map(|button| page.press(button, code, executor));
    assert!(concerns(&reports[0]).contains(&(code, executor)), "{text}");
    assert!(!concerns(&reports[1]).contains(&(code, executor)), "{text}");
    page.send(json!("undo"));
    page.send(json!("undo"));
    assert_eq!(page.json(), written);
    reports
}

fn figures(reports: &[Value; 2], executor: &str, path: &str) -> [f64; 2] {
    reports.each_ref().map(|it| it["executors"][executor].pointer(path).unwrap().as_f64().unwrap())
}

/// One pool, `io`, as the JDK, Spring and Boot declare it.
fn each_flavour(keys: &str, rest: &str) -> [String; 3] {
    ["", "spring: plain,", "spring: boot,"]
        .map(|flavour| format!("executors: {{io: {{{flavour} {keys}}}}}\n{rest}"))
}

fn caller(task: &str, wait: &str) -> String {
    format!("load: [steps: [supplyAsync: {{to: io, as: f, steps: [{task}]}}, {wait}]]")
}

const BOOTS: &str = "applicationTaskExecutor";

#[test]
fn a_bounded_queue_lets_the_pool_reach_its_max() {
    for text in each_flavour("core: 2, max: 10", "") {
        assert_eq!(codes(&text), ["max-unreachable"]);
        let reports = before_and_after(&text, "max-unreachable", "io");
        assert_eq!(figures(&reports, "io", "/largestPoolSize"), [2.0, 10.0]);
        assert_eq!(figures(&reports, "io", "/rejected"), [0.0, 0.0]);
        let [before, after] = figures(&reports, "io", "/waitMs/max");
        assert!(before > 13_000.0 && after < 2100.0, "{before} {after}");
    }
}

#[test]
fn an_unbounded_queue_grows_until_it_is_given_a_capacity() {
    let pools = each_flavour("core: 2", "").map(|text| (text, "io", 2.0));
    let others = [
        ("executors: {io: {preset: fixed, core: 3}}".to_owned(), "io", 3.0),
        ("executors: {io: {preset: single}}".to_owned(), "io", 1.0),
        ("executors: {io: {core: 0, max: unbounded}}".to_owned(), "io", 1.0),
        ("spring: {boot: true}".to_owned(), BOOTS, 8.0),
    ];
    for (text, pool, threads) in pools.into_iter().chain(others) {
        let reports = before_and_after(&text, "unbounded-queue", pool);
        let [before, after] = figures(&reports, pool, "/largestQueueSize");
        assert!(before >= 39.0 * threads && after == 10.0 * threads, "{text}: {before} {after}");
        assert_eq!(figures(&reports, pool, "/largestPoolSize"), [threads; 2], "{text}");
    }
}

#[test]
fn advice_stays_out_of_the_findings_and_off_pools_that_it_does_not_concern() {
    let report = run("executors: {io: {core: 2}}");
    assert!(finding_codes(&report).is_empty());
    assert_eq!(
        report["advice"],
        json!([{"code": "unbounded-queue", "threads": 2, "executor": "io"}])
    );
    for pool in
        ["core: 2, queue: 9", "preset: cached", "preset: scheduled, core: 2", "kind: fork-join"]
    {
        assert!(codes(&format!("executors: {{io: {{{pool}}}}}")).is_empty(), "{pool}");
    }
}

#[test]
fn a_queue_that_fits_the_timeout_has_no_caller_time_out() {
    let waits = [
        "get: {future: f, timeout: 1s}",
        "orTimeout: {future: f, after: 1s}",
        "thenApply: {future: f, steps: [], as: g}, allOf: {futures: [g], as: h}, get: {future: h, timeout: 1s}",
    ];
    let pools =
        ["core: 2, queue: 100", "core: 2", "core: 2, max: 3, queue: 11, rejection: discard"];
    for (wait, pool) in waits.iter().flat_map(|wait| pools.map(|pool| (wait, pool))) {
        for text in each_flavour(pool, &caller("block: 200ms", wait)) {
            let reports = before_and_after(&text, "queue-outlasts-timeout", "io");
            let [before, after] = figures(&reports, "io", "/timedOut");
            assert!(before > 0.0 && after == 0.0, "{text}: {before} {after}");
            assert_eq!(figures(&reports, "io", "/largestQueueSize")[1], 6.0);
        }
    }
}

#[test]
fn a_queue_is_not_blamed_for_a_timeout_that_it_does_not_cause() {
    let get = "get: {future: f, timeout: 1s}";
    let found = |queue: u32, task: &str, wait: &str| {
        !codes(&format!("executors: {{io: {{core: 2, queue: {queue}}}}}\n{}", caller(task, wait)))
            .is_empty()
    };
    assert!(found(11, "block: 200ms", get) && !found(10, "block: 200ms", get));
    assert!(found(11, "repeat: {times: 4, steps: [cpu: {exponential: 50ms}]}", get));
    assert!(!found(11, "try: {steps: [block: 1ms], catch: [block: 500ms]}", get));
    assert!(!found(99, "block: 2s", get));
    assert!(!found(99, "block: 200ms", "get: {future: f}"));
}

#[test]
fn an_async_method_on_boots_own_executor_is_advised_too() {
    let text = "spring: {boot: true, methods: {mail: {returns: Future}}}\ntasks: {mail: [block: 1s]}\n\
        load: [steps: [call: {method: mail, as: f}, get: {future: f, timeout: 30s}]]";
    let reports = before_and_after(text, "queue-outlasts-timeout", BOOTS);
    let [before, after] = figures(&reports, BOOTS, "/timedOut");
    assert!(before > 0.0 && after == 0.0);

    let mut page = Page::open(text);
    page.press("demonstrate", "queue-outlasts-timeout", BOOTS);
    assert_eq!(page.after(0)["transport"]["nowMs"], 28_000.0);
    assert!(page.after(3000)["stage"]["totals"]["timedOut"].as_u64().unwrap() > 0);
}

#[test]
fn the_caller_of_a_discarded_task_waits_until_the_policy_tells_it() {
    for policy in ["discard", "discard-oldest"] {
        let pool = format!("core: 2, max: 3, queue: 4, rejection: {policy}");
        for text in each_flavour(&pool, &caller("block: 1ms", "join: {future: f}")) {
            let [before, after] = before_and_after(&text, "discards-awaited", "io");
            assert_eq!(finding_codes(&before), ["never-completes"]);
            assert_eq!((&after["ended"], finding_codes(&after)), (&json!("finished"), vec![]));
        }
        let timed = caller("block: 1ms", "orTimeout: {future: f, after: 2s}, join: {future: f}");
        for text in each_flavour(&pool, &timed) {
            let reports = before_and_after(&text, "discards-awaited", "io");
            assert_eq!(figures(&reports, "io", "/timedOut"), [3.0, 0.0]);
        }
    }
}

#[test]
fn discarding_is_fine_if_nobody_waits_or_the_pool_never_fills() {
    for (pool, wait) in [
        ("queue: 4, rejection: discard", "log: sent"),
        ("queue: 4, max: unbounded, rejection: discard", "get: {future: f}"),
        ("queue: 4, rejection: caller-runs", "get: {future: f}"),
    ] {
        let text = format!("executors: {{io: {{core: 2, {pool}}}}}\n{}", caller("block: 1s", wait));
        assert!(codes(&text).is_empty(), "{text}");
    }
}

#[test]
fn blocking_tasks_leave_the_common_pool_and_computing_ones_stay() {
    let text = "tasks: {fetch: [block: 1s], sum: [cpu: 1ms]}\nload: [steps: [\
        supplyAsync: {task: fetch, as: f}, thenApplyAsync: {future: f, task: sum, as: g}, \
        repeat: {times: 2, steps: [thenAcceptAsync: {future: g, steps: [block: 1s]}]}]]";
    let reports = before_and_after(text, "blocks-common-pool", "commonPool");
    let [before, after] = figures(&reports, "commonPool", "/waitMs/max");
    assert!(before > 3000.0 && after < 1.0, "{before} {after}");

    let mut page = Page::open(text);
    page.press("demonstrate", "blocks-common-pool", "commonPool");
    page.press("fix", "blocks-common-pool", "commonPool");
    let own = page.send(json!("endDemonstration"));
    assert_eq!(own["executors"]["blocking"]["completed"], 3);
    assert_eq!(own["executors"]["commonPool"]["completed"], 1);
    assert!(concerns(&own).is_empty());

    assert!(codes("load: [steps: [runAsync: {steps: [cpu: 1s]}]]").is_empty());
    assert!(codes("jdk: 21\ncpus: 2\nload: [steps: [runAsync: {steps: [block: 1s]}]]").is_empty());
}

#[test]
fn blocking_steps_leave_the_event_loop() {
    let on_loop = |steps: &str| {
        format!(
            "executors: {{web: {{kind: event-loop, threads: 2}}, other: {{preset: cached}}}}\n\
            resources: {{db: {{}}}}\ntasks: {{page: [{steps}]}}\nload: [{{task: page, to: web, count: 4}}]"
        )
    };
    for steps in [
        "block: 1s",
        "try: {steps: [use: {resource: db, steps: [block: 1s]}]}",
        "synchronized: {lock: cache, steps: [await: 1s]}",
        "supplyAsync: {to: other, steps: [block: 1s], as: f}, join: {future: f}",
    ] {
        let reports = before_and_after(&on_loop(steps), "blocks-event-loop", "web");
        let [before, after] = figures(&reports, "web", "/waitMs/max");
        assert!(before > 3000.0 && after < 1.0, "{steps}: {before} {after}");

        let own = [
            run(&on_loop(steps)),
            Page::open(&on_loop(steps)).press("fix", "blocks-event-loop", "web"),
        ];
        let [before, after] = figures(&own, "web", "/heldCarrier");
        assert!(before > 0.0 && after == 0.0, "{steps}: {before} {after}");
        assert_eq!(figures(&own, "web", "/completed"), [4.0; 2]);
    }
    for steps in [
        "cpu: 1ms, use: {resource: db, steps: [await: 1s]}",
        "offload: {to: other, steps: [block: 1s]}",
    ] {
        assert!(codes(&on_loop(steps)).is_empty(), "{steps}");
    }
}

fn querying(other_work: &str) -> String {
    format!(
        "resources: {{db: {{permits: 4, timeout: 30s}}}}\n\
        load: [{{to: io, steps: [use: {{resource: db, steps: [block: 10ms]}}, block: {other_work}]}}]"
    )
}

#[test]
fn with_no_more_threads_than_the_connections_can_serve_none_times_out() {
    let pools = [
        "kind: tomcat",
        "preset: fixed, core: 13",
        "preset: cached",
        "preset: scheduled, core: 20",
    ];
    for (other_work, fit) in [("0s", 4.0), ("20ms", 12.0)] {
        let rest = querying(other_work);
        let others = pools.map(|pool| format!("executors: {{io: {{{pool}}}}}\n{rest}"));
        for text in each_flavour("core: 2, max: 50, queue: 5", &rest).into_iter().chain(others) {
            let reports = before_and_after(&text, "more-threads-than-connections", "io");
            let [before, after] = figures(&reports, "io", "/failed");
            assert!(before > 0.0 && after == 0.0, "{text}: {before} {after}");
            assert_eq!(figures(&reports, "io", "/largestPoolSize")[1], fit, "{text}");
            assert_eq!(figures(&reports, "io", "/rejected"), [0.0; 2], "{text}");
        }
    }
}

#[test]
fn threads_that_seldom_need_a_connection_may_outnumber_them() {
    let found = |pool: &str, other_work| {
        codes(&format!("executors: {{io: {{{pool}}}}}\n{}", querying(other_work)))
            .contains(&"more-threads-than-connections".to_owned())
    };
    assert!(found("core: 5", "0s") && !found("core: 4", "0s"));
    assert!(!found("core: 40", "90ms") && !found("core: 4, max: 50", "0s"));
}

#[test]
fn ones_own_load_comes_back_to_the_fixed_pool() {
    let mut page = Page::open(
        "until: 1s\nexecutors: {io: {core: 1}}\nload: [{to: io, count: 12, steps: [block: 1s]}]",
    );
    page.press("demonstrate", "unbounded-queue", "io");
    page.press("fix", "unbounded-queue", "io");
    assert_eq!(page.after(0)["followed"]["isFixed"], true);
    let report = page.send(json!("endDemonstration"));
    assert_eq!((&report["ended"], support::io(&report, "rejected")), (&json!("until"), json!(1)));
    assert_eq!((page.0.draft().written, &page.after(0)["followed"]), (1, &Value::Null));

    let stale = json!({"fix": {"code": "unbounded-queue", "executor": "io"}});
    assert!(page.0.send(serde_json::from_value(stale).unwrap()).is_err());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_advice_can_be_demonstrated_and_is_gone_once_fixed(tree in scenario()) {
        let report = support::simulate(&support::scenario(&tree));
        for advice in report["advice"].as_array().unwrap() {
            let [code, executor] = ["code", "executor"].map(|key| advice[key].as_str().unwrap());
            for buttons in [&["fix"][..], &["demonstrate", "fix"]] {
                let mut page = Page::of(Draft::written(support::scenario(&tree)));
                let mut last = buttons.iter().map(|it| page.press(it, code, executor)).fold(Value::Null, |_, it| it);
                if buttons.len() > 1 {
                    last = page.send(json!("endDemonstration"));
                }
                prop_assert!(!concerns(&last).contains(&(code, executor)), "{advice}");
            }
        }
    }
}
