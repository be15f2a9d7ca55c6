//! Runs a sweep as a user of its JSON does.

use std::sync::atomic::AtomicBool;

use poolscope::scenario::yaml;
use poolscope::sweep::{Question, Refusal, Sweep, Workers};
use serde_json::{Value, json};

/// Both are YAML.
pub fn prepare(scenario: &str, question: &str) -> Result<Sweep, Refusal> {
    let question: Value = serde_saphyr::from_str(&format!("{{{question}}}")).unwrap();
    Sweep::new(&yaml::read(scenario).unwrap(), &Question::from_tree(&question)?)
}

pub fn sweep(scenario: &str, question: &str) -> Value {
    let sweep = prepare(scenario, question).unwrap();
    json!(sweep.run(Workers::Rayon, &AtomicBool::new(false), |_| {}).unwrap())
}

/// One pool, `io`, under random arrivals. The scenario's own run is short.
pub fn steady(pool: &str, rate: u32, steps: &str) -> String {
    format!(
        "executors: {{io: {{{pool}}}}}
load: [{{to: io, rate: {rate}, arrivals: poisson, count: 20, steps: [{steps}]}}]"
    )
}

pub fn verdicts(sizing: &Value) -> Vec<&str> {
    let cells = sizing["cells"].as_array().unwrap().iter();
    cells.map(|cell| cell["verdict"].as_str().unwrap()).collect()
}

/// The values of the cell that meets the goal.
pub fn found(sizing: &Value) -> Vec<f64> {
    assert_eq!(sizing["answer"]["code"], "found", "{} {:?}", sizing["answer"], verdicts(sizing));
    let cell = &sizing["cells"][sizing["answer"]["cell"].as_u64().unwrap() as usize];
    serde_json::from_value(cell["values"].clone()).unwrap()
}
