use poolscope::builder::{Form, TEMPLATES};
use poolscope::scenario::{Fault, Scenario, yaml};
use serde_json::{Value, json};

use crate::support::templates::{apply, names_in, set, template, text_of};
use crate::support::{column, finding_codes, simulate};

/// Every object in the form that has this key.
fn having<'a>(node: &'a Value, key: &str) -> Vec<&'a Value> {
    let children: Vec<&Value> = match node {
        Value::Array(items) => items.iter().collect(),
        Value::Object(map) => map.values().collect(),
        _ => vec![],
    };
    node.get(key)
        .map(|_| node)
        .into_iter()
        .chain(children.into_iter().flat_map(|child| having(child, key)))
        .collect()
}

/// What each template's card says that it shows, and what it says to try.
#[test]
fn each_template_shows_what_it_promises() {
    type Codes = &'static [&'static str];
    let rows: [(&str, Value, f64, Codes, f64, Codes); 16] = [
        ("in-turn", json!({"raise": {"path": "/tasks/request/2"}}), 4000.0, &[], 2000.0, &[]),
        ("side-by-side", set("/executors/db/core", "1"), 2100.0, &[], 4100.0, &[]),
        ("fetches", set("/tasks/fetchPrices/0/block", "2s"), 8000.0, &[], 2000.0, &[]),
        ("token-then-call", set("/executors/http/core", "1"), 3000.0, &[], 3000.0, &[]),
        ("retries", set("/executors/io/core", "1"), 7000.0, &[], 5000.0, &[]),
        ("separate-pools", set("/load/0/to", "database"), 16_100.0, &[], 18_600.0, &[]),
        ("join-in-pool", set("/load/0/count", "2"), 0.0, &["deadlock"], 3000.0, &[]),
        ("common-pool", set("/cpus", "10"), 6000.0, &[], 2000.0, &[]),
        ("two-processors", set("/jdk", "25"), 2000.0, &[], 8000.0, &[]),
        ("spare-workers", set("/tasks/waitForFetch/0/block", "4s"), 6500.0, &[], 20_000.0, &[]),
        ("out-of-memory", set("/load/0/rate", "5"), 16_301.0, &["out-of-memory"], 29_801.0, &[]),
        ("async-mail", set("/spring/boot", "false"), 6000.0, &[], 2000.0, &["fallback-executor"]),
        (
            "same-bean",
            set("/spring/methods/sendReceipt/bean", "mailService"),
            3000.0,
            &["not-async"],
            3000.0,
            &[],
        ),
        (
            "which-executor",
            set("/executors/mailPool/primary", "true"),
            2000.0,
            &["fallback-executor"],
            6000.0,
            &["keeps-jvm-alive"],
        ),
        (
            "rejected-runner",
            set("/executors/jobs/rejection", "caller-runs"),
            3000.0,
            &["startup-failed"],
            18_000.0,
            &["keeps-jvm-alive"],
        ),
        (
            "closing",
            set("/executors/jobs/acceptTasksAfterContextClose", "false"),
            3000.0,
            &[],
            15_200.0,
            &[],
        ),
    ];
    assert_eq!(rows.each_ref().map(|row| row.0), *names_in(&["futures", "pools", "spring"]));
    let mut wrong = Vec::new();
    for (name, edit, end, findings, end_after, findings_after) in rows {
        let (before, after) =
            (simulate(&template(name)), simulate(&apply(&template(name), edit).unwrap()));
        let found =
            json!([before["endMs"], finding_codes(&before), after["endMs"], finding_codes(&after)]);
        if found != json!([end, findings, end_after, findings_after]) {
            wrong.push(format!("{name}: {found}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_fetches_end_at_the_timeout_with_two_fallbacks() {
    let report = simulate(&template("fetches"));
    assert_eq!(column(&report, "request", "endedMs"), json!([3000]));
    assert_eq!(
        column(&report, "fallback", "input"),
        json!(["CompletionException: RuntimeException", "TimeoutException"])
    );
    assert_eq!(column(&report, "fetchWeather", "thread"), json!(["io-pool-2"]));
}

/// All that decides a run, without how it was spelt.
fn meaning(scenario: &Scenario) -> String {
    let mut plan = scenario.compile().unwrap();
    plan.pools.iter_mut().for_each(|pool| pool.source = Default::default());
    format!("{plan:?}")
}

#[test]
fn whatever_the_form_offers_can_be_done() {
    for (name, _) in TEMPLATES {
        let scenario = template(name);
        let form = serde_json::to_value(Form::of(&scenario)).unwrap();
        let each = |key: &'static str| {
            having(&form, key).into_iter().flat_map(move |it| {
                it[key].as_array().unwrap().iter().map(|kind| (&it["path"], kind))
            })
        };
        for (path, kind) in each("additions") {
            if let Err(problem) = apply(&scenario, json!({"add": {"path": path, "kind": kind}})) {
                // Only the scenario's own content can stand in the way.
                let code = serde_json::to_value(&problem.fault).unwrap()["code"].clone();
                assert!(code == "not-last" || code == "is-list", "{name} {path} {kind}: {problem}");
            }
        }
        for (path, kind) in each("alternatives") {
            apply(&scenario, json!({"turn": {"path": path, "kind": kind}})).unwrap();
        }
        for field in having(&form, "choices") {
            let same = apply(
                &scenario,
                set(field["path"].as_str().unwrap(), field["value"].as_str().unwrap()),
            )
            .unwrap();
            assert_eq!(meaning(&same), meaning(&scenario), "{name} {field}");
        }
    }
}

#[test]
fn a_pipeline_can_be_built_from_nothing() {
    let add = |path: &str, kind: &str| json!({"add": {"path": path, "kind": kind}});
    let edits = [
        add("/executors", "pool"),
        add("/load", "load"),
        add("/load/0/steps", "supplyAsync"),
        add("/load/0/steps", "submit"),
        add("/load/0/steps", "orTimeout"),
        add("/load/0/steps", "exceptionally"),
        add("/load/0/steps", "join"),
        set("/load/0/steps/0/supplyAsync/as", "fetch"),
        set("/load/0/steps/0/supplyAsync/steps/0/block", "{uniform: {min: 2s, max: 3s}}"),
    ];
    let built = edits
        .into_iter()
        .fold(Scenario::default(), |scenario, edit| apply(&scenario, edit).unwrap());
    assert_eq!(column(&simulate(&built), "load[0]", "result"), json!(["fallback"]));
    let refusal = apply(&built, json!({"remove": {"path": "/load/0/steps/0"}})).unwrap_err();
    assert_eq!(
        refusal.fault,
        Fault::StillUsed { by: "load[0].steps[1].orTimeout.future".to_owned() }
    );
    assert!(apply(&built, json!({"raise": {"path": "/load/9/steps/1"}})).is_err());
}

#[test]
fn a_control_changes_the_typed_text_and_keeps_its_comments() {
    let typed = "# Mine, café\nexecutors:\n  io:\n    core: 2 # few\nload:\n-   steps: [] # first\n# Last\nseed: 3";
    let mut scenario = yaml::read(typed).unwrap();
    for edit in [
        set("/executors/io/core", "16"),
        set("/executors/io/queue", "4"),
        json!({"add": {"path": "/load", "kind": "load"}}),
    ] {
        scenario = apply(&scenario, edit).unwrap();
    }
    assert_eq!(
        yaml::retype(typed, &scenario),
        "# Mine, café\nexecutors:\n  io:\n    queue: 4\n    core: 16 # few\nload:\n-   steps: [] # first\n# Last\n- {steps: []}\nseed: 3"
    );
    let reordered =
        apply(&template("in-turn"), json!({"raise": {"path": "/tasks/request/2"}})).unwrap();
    let text = yaml::retype(text_of("in-turn"), &reordered);
    assert!(text.starts_with("# Each query") && yaml::read(&text).unwrap() == reordered);
}

#[test]
fn an_empty_field_says_what_counts_in_its_place() {
    let scenario = poolscope::scenario::yaml::read("executors: {web: {kind: tomcat, core: 3}}");
    let form = poolscope::builder::Form::of(&scenario.unwrap());
    let executors = form.sections.iter().find(|it| it.key == "executors").unwrap();
    let defaults: Vec<&str> = executors.parts[0].fields.iter().map(|it| &*it.default).collect();
    assert_eq!(defaults, ["", "", "200", "unbounded", "unbounded", "100"]);
}
