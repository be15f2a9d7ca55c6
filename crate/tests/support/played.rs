//! Scenarios with what JDK 17, 21 and 25 and Spring did when they ran them, as `scripts/compare`
//! records them. `docs/fidelity.md` says how.

use serde_json::{Value, json};

/// A real thread wakes a little late each time, and that adds up along a scenario.
const TOLERANCE_MS: f64 = 25.0;

/// A recorded run is a row of these, without the nulls at its end.
const COLUMNS: [&str; 9] =
    ["task", "thread", "startedMs", "endedMs", "result", "thrown", "input", "reads", "received"];

pub fn cases() -> Vec<Value> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/jvm");
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let text: String = paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Every way in which the report differs from what the JVM did.
pub fn differences(case: &Value, report: &Value) -> Vec<String> {
    let mut found = super::recorded::executor_differences(case, report);
    for (path, theirs) in case["observed"]["figures"].as_object().into_iter().flatten() {
        let ours = report.pointer(&format!("/{path}")).unwrap_or(&Value::Null);
        if ours != theirs {
            found.push(format!("{} {path}: {ours}, but the JVM had {theirs}", case["name"]));
        }
    }
    // Spring's own work, such as closing the context, is no task of the scenario's.
    let is_recorded = |row: &&Value| {
        !row["startedMs"].is_null() && case["scenario"]["tasks"].get(text(&row["task"])).is_some()
    };
    let ours = report["tasks"].as_array().unwrap().iter().filter(is_recorded);
    let ours = in_order(ours.map(|row| json!(COLUMNS.map(|column| &row[column]))));
    let theirs = in_order(case["observed"]["runs"].as_array().unwrap().iter().cloned());
    for (one_side, other_side, who) in [(&ours, &theirs, "the model"), (&theirs, &ours, "the JVM")]
    {
        let mut unpaired: Vec<&Value> = other_side.iter().collect();
        for run in one_side {
            match unpaired.iter().position(|other| agree(run, other)) {
                Some(partner) => _ = unpaired.remove(partner),
                None => found.push(format!("{}: only {who} has {run}", case["name"])),
            }
        }
    }
    found
}

fn in_order(runs: impl Iterator<Item = Value>) -> Vec<Value> {
    let mut runs: Vec<Value> = runs.collect();
    runs.sort_by(|a, b| a[2].as_f64().partial_cmp(&b[2].as_f64()).unwrap());
    runs
}

fn agree(run: &Value, other: &Value) -> bool {
    (0..COLUMNS.len()).all(|column| match (run[column].as_f64(), other[column].as_f64()) {
        (Some(time), Some(other_time)) => (time - other_time).abs() <= TOLERANCE_MS,
        _ => run[column] == other[column],
    })
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
