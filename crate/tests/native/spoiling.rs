//! Scenarios with wrong values in them. Each is refused by its field, or else can be put to every use.

use std::sync::Arc;

use poolscope::builder::{Form, TEMPLATES};
use poolscope::compare::{Lineup, compare};
use poolscope::download::RunFile;
use poolscope::export;
use poolscope::model::Model;
use poolscope::scenario::{Problem, Scenario, yaml};
use poolscope::simulator::Simulator;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::support::arbitrary::seeded;
use crate::support::simulate;

const EVERY_FIELD: &str = include_str!("../../../tests/fixtures/every-field.yaml");

fn tree(text: &str) -> Value {
    yaml::read_with(text, |tree| Ok(tree.clone())).unwrap()
}

fn read(tree: &Value) -> Result<Scenario, Problem> {
    Scenario::from_tree(tree).and_then(|it| it.compile().map(|_| it))
}

/// Each single value, by its JSON Pointer and by its path as a problem gives it.
fn leaves(tree: &Value, pointer: &str, path: &str) -> Vec<(String, String)> {
    let dot = if path.is_empty() { "" } else { "." };
    match tree {
        Value::Object(map) => (map.iter())
            .flat_map(|(key, it)| {
                leaves(it, &format!("{pointer}/{key}"), &format!("{path}{dot}{key}"))
            })
            .collect(),
        Value::Array(items) => (items.iter().enumerate())
            .flat_map(|(at, it)| leaves(it, &format!("{pointer}/{at}"), &format!("{path}[{at}]")))
            .collect(),
        _ => vec![(pointer.to_owned(), path.to_owned())],
    }
}

fn with(tree: &Value, pointer: &str, value: &Value) -> Value {
    let mut tree = tree.clone();
    *tree.pointer_mut(pointer).unwrap() = value.clone();
    tree
}

/// Some values make a run of millions of steps, which the tests of limits are for.
fn is_short(scenario: &Scenario) -> bool {
    let mut model = Model::new(Arc::new(scenario.compile().unwrap()));
    let mut clock = Simulator::new(model.plan());
    (0..20_000).any(|_| {
        model.events.clear();
        if model.is_running() {
            model.step();
            return false;
        }
        let due = clock.next(&mut model).filter(|_| model.has_work());
        due.map(|due| clock.deliver(&mut model, due)).is_none()
    })
}

/// Returns whether it was run.
fn put_to_every_use(scenario: &Scenario) -> bool {
    assert_eq!(yaml::read(&yaml::write(scenario)).as_ref(), Ok(scenario));
    Form::of(scenario);
    let _ = (export::java(scenario), export::spring::code(scenario), export::listings(scenario));
    if !is_short(scenario) {
        return false;
    }
    simulate(scenario);
    for file in [RunFile::Tasks, RunFile::Series, RunFile::Trace] {
        file.simulate(scenario).unwrap();
    }
    let lineups = [Lineup::Models { waits: None }, Lineup::Jdks];
    for variants in lineups.into_iter().filter_map(|it| it.variants(scenario).ok()) {
        let _ = compare(&variants, |_| {});
    }
    true
}

#[test]
fn a_wrong_value_in_any_field_is_refused_by_that_field() {
    const FREE_TEXT: [&str; 10] = [
        ".threadPrefix",
        ".as",
        ".log",
        ".return",
        ".message",
        ".fail",
        ".lock",
        "leaf.bean",
        "completeOnTimeout.value",
        // As in Spring, a qualifier that names no bean throws when the method is called.
        "leaf.executor",
    ];
    // Spring takes this for 0, and the JDK's setters throw as the scenario runs.
    const MAY_BE_NEGATIVE: [&str; 4] =
        ["seed", "executors.bean.queue", "setCorePoolSize.value", "setMaximumPoolSize.value"];
    let clean = tree(EVERY_FIELD);
    let mut missed = Vec::new();
    for (pointer, path) in leaves(&clean, "", "") {
        let is_among = |ends: &[&str]| ends.iter().any(|end| path.ends_with(end));
        let mut wrong = vec![json!([[]]), json!({"a": []})];
        if !is_among(&FREE_TEXT) {
            wrong.extend([json!(null), json!("nonesuch"), json!("NaN"), json!("")]);
            wrong.extend([
                json!(1e300),
                json!("1e300s"),
                json!("1e300GB"),
                json!("-5ms"),
                json!("-5KB"),
            ]);
            wrong.extend((!is_among(&MAY_BE_NEGATIVE)).then_some(json!(-5)));
        }
        for value in wrong {
            let found = read(&with(&clean, &pointer, &value)).err().map(|it| it.path.clone());
            if !found.as_ref().is_some_and(|it| it.starts_with(&path)) {
                missed.push(format!("{path}: {value} gives {found:?}"));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn zero_in_any_field_is_run_or_refused_beside_that_field() {
    let clean = tree(EVERY_FIELD);
    assert!(put_to_every_use(&read(&clean).unwrap()));
    let is_amount = |it: &Value| {
        it.is_number() || it.as_str().is_some_and(|it| it.starts_with(char::is_numeric))
    };
    for (pointer, path) in leaves(&clean, "", "") {
        if is_amount(clean.pointer(&pointer).unwrap()) {
            let around = path.rsplit_once('.').map_or(&*path, |it| it.0);
            match read(&with(&clean, &pointer, &json!(0))) {
                Ok(scenario) => _ = simulate(&scenario),
                Err(problem) => assert!(problem.path.starts_with(around), "{path}: {problem}"),
            }
        }
    }
}

/// A template with few tasks.
fn shortened(text: &str) -> Value {
    let mut tree = tree(text);
    for load in tree["load"].as_array_mut().into_iter().flatten() {
        if ["count", "rate", "clients"].iter().any(|key| load.get(key).is_some()) {
            load["count"] = load["count"].as_u64().unwrap_or(12).min(12).into();
        }
        if let Some(clients) = load.get_mut("clients") {
            *clients = 3.into();
        }
    }
    tree
}

fn rename(tree: &mut Value, from: &str, to: &str) {
    match tree {
        Value::String(text) if text == from => *text = to.to_owned(),
        Value::Array(items) => items.iter_mut().for_each(|it| rename(it, from, to)),
        Value::Object(map) => map.values_mut().for_each(|it| rename(it, from, to)),
        _ => {}
    }
    for section in ["executors", "tasks", "resources", "state", "breakers", "methods"] {
        if let Some(Value::Object(map)) = tree.get_mut(section)
            && let Some(part) = map.shift_remove(from)
        {
            map.insert(to.to_owned(), part);
        }
    }
}

/// Most changes are to a value of the same sort, so that the scenario is often still valid.
fn spoil(tree: &mut Value, which: Index, how: Index) {
    let all = leaves(tree, "", "");
    let Some(leaf) = tree.pointer_mut(&which.get(&all).0) else { return };
    let others = match leaf.as_str() {
        _ if leaf.is_boolean() => json!([true, false]),
        None => json!([0, 1, 2, -1, 0.5, 1e-6, 1000, 32_767, 2_147_483_647, "unbounded"]),
        Some(text) if text.starts_with(char::is_numeric) => {
            json!(["0s", "1ns", "1ms", "10000h", "0B", "1B", {"exponential": "0s"}, {"exponential": "10000h"}])
        }
        Some(text) => {
            const NAMES: [&str; 14] = [
                "",
                " ",
                "풀 😀",
                "*/ \"\\u0022\n",
                "=1+1",
                "${a} #{b}",
                "%s",
                "class",
                "7",
                "null",
                "a/b~",
                "commonPool",
                "scope",
                "load[0]",
            ];
            let text = text.to_owned();
            return rename(tree, &text, how.get(&NAMES));
        }
    };
    *leaf = how.get(others.as_array().unwrap()).clone();
}

#[test]
fn no_spoilt_template_panics() {
    let rounds = std::env::var("SPOILING_ROUNDS").map_or(12, |it| it.parse().unwrap());
    let runs = std::cell::Cell::new(0);
    let changes = prop::collection::vec(any::<(Index, Index)>(), 1..4);
    for text in TEMPLATES.iter().map(|it| it.1).chain([EVERY_FIELD]) {
        let clean = shortened(text);
        proptest!(seeded(rounds), |(changes in &changes)| {
            let mut tree = clean.clone();
            changes.into_iter().for_each(|(which, how)| spoil(&mut tree, which, how));
            match read(&tree) {
                Ok(scenario) => {
                    let was_run = std::panic::catch_unwind(|| put_to_every_use(&scenario));
                    prop_assert!(was_run.is_ok(), "{tree}");
                    runs.set(runs.get() + usize::from(was_run.unwrap()));
                }
                Err(problem) => prop_assert!(!problem.path.is_empty(), "{tree}"),
            }
        });
    }
    assert!(runs.get() > TEMPLATES.len() * rounds as usize / 4, "only {} were run", runs.get());
}
