//! Fixes that change tasks' steps. They work on the scenario as JSON, where a step of any kind
//! keeps the steps inside it under the same keys.

use indexmap::IndexSet;
use serde_json::{Value, json};

use super::advising::tree_of;
use crate::advice::Profile;
use crate::scenario::{Kind, Plan, Problem, Scenario};

const INSIDE: [&str; 2] = ["steps", "catch"];

/// Steps with these keys mean something only in the task that they are written in.
const OF_THIS_TASK: &[&str] = &["future", "futures", "as", "return", "returnFuture"];

fn free_name(plan: &Plan, wanted: &str) -> String {
    let mut names = (1..).map(|number| match number {
        1 => wanted.to_owned(),
        _ => format!("{wanted}{number}"),
    });
    names.find(|name| plan.pools.iter().all(|pool| pool.name != *name)).unwrap_or_default()
}

/// Sends each blocking task of the `common` pool to a new one, which grows with the waiting.
pub fn move_blocking(scenario: &Scenario, plan: &Plan, common: &str) -> Result<Scenario, Problem> {
    let name = &*free_name(plan, "blocking");
    let mut tree = tree_of(&scenario.to_json());
    let goes_to_common = |key: &str, fields: &Value| match fields.get("to") {
        Some(to) => to == common,
        None => key == "submit" || key.ends_with("Async"),
    };
    let mut tasks = Vec::new();
    visit(&mut tree, &mut |key, fields| {
        if goes_to_common(key, fields) {
            tasks.push(task_of(fields));
        }
    });
    let mut blocking = which_block(&tree, tasks)?.into_iter();
    visit(&mut tree, &mut |key, fields| {
        if goes_to_common(key, fields) && blocking.next() == Some(true) {
            fields["to"] = name.into();
        }
    });
    tree["executors"][name] = json!({"preset": "cached"});
    Scenario::from_tree(&tree)
}

/// Makes the tasks of an event loop wait without holding it.
pub fn offload_blocking(
    scenario: &Scenario,
    plan: &Plan,
    event_loop: &str,
) -> Result<Scenario, Problem> {
    let mut tree = tree_of(&scenario.to_json());
    let known = plan.pools.iter().find(|pool| pool.settings.kind == Kind::BoundedElastic);
    let elastic = known.map_or_else(|| free_name(plan, "boundedElastic"), |pool| pool.name.clone());
    let mut named = IndexSet::new();
    visit(&mut tree, &mut |_, fields| {
        if fields.get("to").is_some_and(|to| to == event_loop) {
            match fields.get("task").and_then(Value::as_str) {
                Some(task) => _ = named.insert(task.to_owned()),
                None => offload_steps(&mut fields["steps"], &elastic),
            }
        }
    });
    for task in named {
        offload_steps(&mut tree["tasks"][task], &elastic);
    }
    if known.is_none() {
        tree["executors"][elastic] = json!({"kind": "bounded-elastic"});
    }
    Scenario::from_tree(&tree)
}

fn offload_steps(steps: &mut Value, elastic: &str) {
    for step in steps.as_array_mut().into_iter().flatten() {
        let Some((key, fields)) = step.as_object_mut().and_then(|it| it.iter_mut().next()) else {
            continue;
        };
        // A connection or a lock goes along with what is done under it, unless that needs this task.
        let moves_whole = match key.as_str() {
            "block" => true,
            "use" => has_key(fields, &["block"]) && !has_key(fields, OF_THIS_TASK),
            "synchronized" | "reentrantLock" | "native" | "where" => {
                has_key(fields, &["block", "await", "offload"]) && !has_key(fields, OF_THIS_TASK)
            }
            _ => false,
        };
        if moves_whole {
            *step = json!({"offload": {"to": elastic, "steps": [step.take()]}});
        } else if key == "get" || key == "join" {
            *step = json!({"awaitFuture": fields.take()});
        } else if !starts_task(key, fields) {
            for inside in INSIDE {
                fields.get_mut(inside).into_iter().for_each(|steps| offload_steps(steps, elastic));
            }
        }
    }
}

fn starts_task(key: &str, fields: &Value) -> bool {
    matches!(key, "submit" | "supplyAsync" | "runAsync" | "offload")
        || fields.get("future").is_some()
}

fn has_key(value: &Value, keys: &[&str]) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| has_key(item, keys)),
        Value::Object(fields) => {
            fields.iter().any(|(key, field)| keys.contains(&key.as_str()) || has_key(field, keys))
        }
        _ => false,
    }
}

fn task_of(fields: &Value) -> Value {
    match fields.get("task") {
        Some(task) => json!({"task": task}),
        None => json!({"steps": fields["steps"]}),
    }
}

/// Compiles them as the scenario's load, so that the fix asks just what the advice asked.
fn which_block(tree: &Value, tasks: Vec<Value>) -> Result<Vec<bool>, Problem> {
    let mut probe = tree.clone();
    probe["load"] = tasks.into();
    let plan = Scenario::from_tree(&probe)?.compile()?;
    Ok(plan
        .loads
        .iter()
        .map(|load| Profile::of(&plan.routines[load.routine], &plan).blocks)
        .collect())
}

/// Visits the fields of each load entry, as `load`, and of each step that has any, with its key.
fn visit(tree: &mut Value, each: &mut dyn FnMut(&str, &mut Value)) {
    for steps in tree["tasks"].as_object_mut().into_iter().flat_map(|tasks| tasks.values_mut()) {
        visit_steps(steps, each);
    }
    for entry in tree["load"].as_array_mut().into_iter().flatten() {
        visit_fields("load", entry, each);
    }
}

fn visit_steps(steps: &mut Value, each: &mut dyn FnMut(&str, &mut Value)) {
    let steps = steps.as_array_mut().into_iter().flatten();
    for (key, fields) in steps.filter_map(Value::as_object_mut).flatten() {
        visit_fields(key, fields, each);
    }
}

fn visit_fields(key: &str, fields: &mut Value, each: &mut dyn FnMut(&str, &mut Value)) {
    if fields.is_object() {
        each(key, fields);
        for inside in INSIDE {
            fields.get_mut(inside).into_iter().for_each(|steps| visit_steps(steps, each));
        }
    }
}
