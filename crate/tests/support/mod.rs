//! What the test files share. Each uses its own part of it.
#![allow(dead_code)]

#[cfg(not(target_arch = "wasm32"))]
pub mod arbitrary;
#[cfg(not(target_arch = "wasm32"))]
pub mod arbitrary_servers;
pub mod gated;
#[cfg(not(target_arch = "wasm32"))]
pub mod imports;
#[cfg(not(target_arch = "wasm32"))]
pub mod played;
pub mod recorded;
#[cfg(not(target_arch = "wasm32"))]
pub mod sized;
#[cfg(not(target_arch = "wasm32"))]
pub mod templates;

use poolscope::report::Options;
use poolscope::scenario::Scenario;
use serde_json::Value;

pub fn scenario(json: &Value) -> Scenario {
    Scenario::from_tree(json).unwrap()
}

/// The report, with its tasks, as a user of the JSON sees it.
pub fn simulate(scenario: &Scenario) -> Value {
    serde_json::to_value(poolscope::simulate(scenario, Options { tasks: true }).unwrap()).unwrap()
}

#[cfg(not(target_arch = "wasm32"))]
pub fn run(yaml: &str) -> Value {
    simulate(&poolscope::scenario::yaml::read(yaml).unwrap())
}

/// One field of every task with this name.
pub fn column(report: &Value, task: &str, field: &str) -> Value {
    let tasks = report["tasks"].as_array().unwrap().iter();
    tasks.filter(|row| row["task"] == task).map(|row| whole_if_possible(&row[field])).collect()
}

/// So that a test can write 2000 for 2000.0.
pub fn whole_if_possible(value: &Value) -> Value {
    value
        .as_f64()
        .filter(|it| it.fract() == 0.0)
        .map_or_else(|| value.clone(), |it| (it as i64).into())
}

pub fn finding_codes(report: &Value) -> Vec<&str> {
    report["findings"].as_array().unwrap().iter().map(|it| it["code"].as_str().unwrap()).collect()
}

/// A scenario with one pool, `io`, and one task, `job`.
#[cfg(not(target_arch = "wasm32"))]
pub fn run_pool(pool: &str, job: &str, load: &str) -> Value {
    run(&format!("executors: {{io: {{{pool}}}}}\ntasks: {{job: [{job}]}}\nload: [{load}]"))
}

pub fn io(report: &Value, field: &str) -> Value {
    whole_if_possible(&report["executors"]["io"][field])
}
