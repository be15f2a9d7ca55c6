use poolscope::scenario::{Scenario, yaml};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::arbitrary::{scenario, seeded};

/// The problem's path and code, and the text that it marks.
fn problem(text: &str) -> (String, Value, String) {
    let problem = yaml::read(text).unwrap_err();
    let marked = problem.place.map_or_else(String::new, |place| {
        let line = text.lines().nth(place.line as usize - 1).unwrap_or_default();
        line.chars().skip(place.column as usize - 1).take(place.length as usize).collect()
    });
    (problem.path.clone(), serde_json::to_value(&problem.fault).unwrap(), marked)
}

#[test]
fn an_unknown_key_suggests_the_nearest() {
    let (path, fault, marked) = problem("executors:\n  io:\n    core: 1\n    keepalive: 5s");
    assert_eq!((path.as_str(), marked.as_str()), ("executors.io.keepalive", "keepalive"));
    assert_eq!(fault, json!({"code": "misspelt", "found": "keepalive", "nearest": "keepAlive"}));
}

#[test]
fn a_problem_names_its_field_and_marks_its_place() {
    let pool = "executors: {io: {core: 1}, one: {preset: single}}\n";
    for (text, path, code, marked) in [
        ("executors: {io: {core: two}}", "executors.io.core", "expected", "two"),
        ("executors: {io: {core: 1.5}}", "executors.io.core", "expected", "1.5"),
        ("executors: {io: {max: 4}}", "executors.io", "missing-key", "io"),
        ("executors: {io: {core: 1, queue: }}", "executors.io.queue", "no-value", "queue"),
        ("executors: {io: {core: 1, queue: -1}}", "executors.io.queue", "out-of-range", "-1"),
        ("executors: {io: {core: 1, keepAlive: 120}}", "executors.io.keepAlive", "expected", "120"),
        (
            "executors: {é: {core: 1, rejection: ignore}}",
            "executors.é.rejection",
            "unknown-choice",
            "ignore",
        ),
        ("executors: {io: {preset: cached, max: 3}}", "executors.io.max", "conflict", "max"),
        ("executors: {io: {core: 1, threadName: io}}", "executors.io.threadName", "expected", "io"),
        ("version: 2\nnovelty: 1", "version", "version", "2"),
        ("jdk: 11", "jdk", "unknown-choice", "11"),
        ("cpus: 0", "cpus", "out-of-range", "0"),
        ("tasks: {a: [blok: 1s]}", "tasks.a[0].blok", "misspelt", "blok"),
        ("tasks: {a: [block: -1s]}", "tasks.a[0].block", "out-of-range", "-1s"),
        ("tasks: {a: [block: 1e99h]}", "tasks.a[0].block", "out-of-range", "1e99h"),
        ("tasks: {a: [{block: 1s, cpu: 1s}]}", "tasks.a[0]", "not-one-step", "block"),
        (
            "tasks: {a: [cpu: {uniform: {min: 2s, max: 1s}}]}",
            "tasks.a[0].cpu.uniform.max",
            "out-of-range",
            "1s",
        ),
        ("tasks: {a: [get: {future: f}]}", "tasks.a[0].get.future", "unknown-name", "f"),
        ("load: [{task: nothing}]", "load[0].task", "unknown-name", "nothing"),
        ("load: [{steps: [], rate: 5}]", "load[0].rate", "endless", "5"),
        ("load: [{steps: [], rate: 0, count: 1}]", "load[0].rate", "out-of-range", "0"),
        ("load: [{steps: [], arrivals: poisson}]", "load[0].arrivals", "needs", "arrivals"),
        (
            &format!("{pool}tasks: {{a: [submit: {{task: a, to: io, api: execute, as: f}}]}}"),
            "tasks.a[0].submit.as",
            "no-future",
            "f",
        ),
        (
            &format!(
                "{pool}tasks: {{a: [submit: {{task: a, to: io, as: f}}, orTimeout: {{future: f, after: 1s}}]}}"
            ),
            "tasks.a[1].orTimeout.future",
            "not-completable",
            "f",
        ),
        (&format!("{pool}tasks: {{a: [purge: one]}}"), "tasks.a[0].purge", "not-resizable", "one"),
        (
            &format!("{pool}jdk: 17\ntasks: {{a: [close: io]}}"),
            "tasks.a[0].close",
            "needs-jdk",
            "io",
        ),
    ] {
        let found = problem(text);
        assert_eq!(
            (found.0.as_str(), found.1["code"].as_str().unwrap(), found.2.as_str()),
            (path, code, marked),
            "{text}"
        );
    }
}

#[test]
fn the_constructors_checks_come_in_the_jdks_order_with_its_messages() {
    let java = |jdk: u32, pool: &str| {
        problem(&format!("jdk: {jdk}\nexecutors: {{io: {{{pool}}}}}")).1["java"].clone()
    };
    for (pool, message) in [
        ("core: -1, max: 0", "corePoolSize must be non-negative"),
        ("core: 0, keepAlive: -1s", "maximumPoolSize must be positive"),
        (
            "core: 2, max: 1, keepAlive: -1s",
            "maximumPoolSize must be greater than or equal to corePoolSize",
        ),
        ("core: 1, keepAlive: -1s", "keepAliveTime must be non-negative"),
        (
            "core: 1, keepAlive: 0s, allowCoreTimeout: true",
            "Core threads must have nonzero keep alive times",
        ),
    ] {
        assert_eq!(java(25, pool), format!("java.lang.IllegalArgumentException: {message}"));
    }
    assert_eq!(java(21, "core: 2, max: 1"), "java.lang.IllegalArgumentException");
    assert_eq!(
        java(25, "core: 1, queue: 0, queueType: array"),
        "java.lang.IllegalArgumentException"
    );
}

#[test]
fn a_scenario_as_people_type_it_reads_as_the_clean_one() {
    let clean =
        yaml::read("executors: {io: {core: 2, max: unbounded, keepAlive: 1500ms, prestart: true}}")
            .unwrap();
    for text in [
        "\u{feff}executors:\r\n  io:\r\n    core: '2'\r\n    max: Integer.MAX_VALUE\r\n    keepAlive: 1.5 S\r\n    prestart: yes\r\n",
        "---\n# pools\nexecutors: {io: {kind: pool, core: 2.0, max: 2147483647, keepAlive: 1500000µs, prestart: True}}\ntasks:\nload:\n",
        "{\n\t\"executors\": {\"io\": {\"core\": 2, \"max\": \"unbounded\", \"keepAlive\": \"0.025m\", \"prestart\": true}}\n}",
        "```yaml\nexecutors: {io: {core: 2, max: unbounded, keepAlive: 1500ms, prestart: true}}\n```",
        "executors:\n\u{a0}\u{a0}io:\u{a0}{core: 2, max: unbounded, keepAlive: 1500ms, prestart: true}",
    ] {
        assert_eq!(yaml::read(text).unwrap(), clean, "{text}");
    }
}

#[test]
fn text_that_is_no_scenario_is_refused() {
    let bomb: String = (1..12)
        .map(|n| format!("a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 9].join(",")))
        .collect();
    for (text, code) in [
        (String::new(), "empty"),
        ("executors: {io: {core: 1, core: 2}}".to_owned(), "syntax"),
        ("[".repeat(100_000), "too-large"),
        (format!("a0: &a0 [x]\n{bomb}"), "too-large"),
        ("#".repeat(5 << 20), "too-large"),
        (format!("tasks: {{a: [log: {}]}}", "é".repeat(10_001)), "too-large"),
        (format!("tasks: {{a: [{}]}}", "[], ".repeat(500_001)), "too-large"),
        ("just words".to_owned(), "expected"),
    ] {
        assert_eq!(problem(&text).1["code"], code);
    }
}

#[test]
fn one_anchor_may_have_many_aliases() {
    let text = format!("tasks: {{a: [&step {{block: 1ms}}, {}]}}", "*step, ".repeat(500));
    assert_eq!(yaml::read(&text).unwrap().tasks["a"].len(), 501);
}

fn leaves(tree: &mut Value) -> Vec<&mut Value> {
    match tree {
        Value::Object(map) => map.values_mut().flat_map(leaves).collect(),
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_odd_value_is_run_or_refused_by_name(mut json in scenario(), which: prop::sample::Index, odd in 0..11usize) {
        let odd = json!([-1, 0, 1e300, -1e300, 0.5, "", "NaN", "-5s", null, [], {}])[odd].clone();
        let mut leaves = leaves(&mut json);
        *leaves.swap_remove(which.index(leaves.len())) = odd;
        if let Err(problem) = Scenario::from_tree(&json).and_then(|it| poolscope::simulate(&it, Default::default())) {
            prop_assert!(!problem.path.is_empty());
        }
    }
}
