//! Scenarios with what OpenJDK 25 did when it ran them. `docs/fidelity.md` says how they were made.

use serde_json::Value;

const TOLERANCE_MS: f64 = 10.0;

pub fn cases() -> Vec<Value> {
    let lines = include_str!("../../../tests/fixtures/jdk-25.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn difference(case: &Value, what: String, ours: &Value, theirs: &Value) -> String {
    format!("{} {what}: {ours}, but the JVM had {theirs}", case["name"])
}

pub fn executor_differences(case: &Value, report: &Value) -> Vec<String> {
    let mut found = Vec::new();
    for (name, observed) in case["observed"]["executors"].as_object().unwrap() {
        for (field, theirs) in observed.as_object().unwrap() {
            let ours = &report["executors"][name][field];
            if ours != theirs {
                found.push(difference(case, format!("{name}.{field}"), ours, theirs));
            }
        }
    }
    found
}

/// Every way in which the report differs from what the JVM did.
pub fn differences(case: &Value, report: &Value) -> Vec<String> {
    let mut found = executor_differences(case, report);
    for (name, observed) in case["observed"]["tasks"].as_object().unwrap() {
        let mut rows =
            report["tasks"].as_array().unwrap().iter().filter(|row| row["task"] == *name);
        let row = rows.next().unwrap_or(&Value::Null);
        assert!(rows.next().is_none(), "{name} ran twice");
        for (field, theirs) in observed.as_object().unwrap() {
            let ours = &row[field];
            let agrees = match (field.as_str(), ours.as_f64(), theirs.as_f64()) {
                (_, Some(ours), Some(theirs)) => (ours - theirs).abs() <= TOLERANCE_MS,
                ("thread", ..) if theirs == "caller" => {
                    ours.as_str().is_some_and(|it| it.starts_with("caller"))
                }
                ("error", ..) if observed["startedMs"].is_null() => true,
                _ => ours == theirs,
            };
            if !agrees {
                found.push(difference(case, format!("{name}.{field}"), ours, theirs));
            }
        }
    }
    found
}
