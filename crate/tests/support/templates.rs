//! The ready scenarios, and edits of them as the form makes them.

use poolscope::builder::{Edit, TEMPLATE_GROUPS, TEMPLATES};
use poolscope::scenario::{Problem, Scenario, yaml};
use serde_json::{Value, json};

pub fn names_in(groups: &[&str]) -> Vec<&'static str> {
    let wanted = TEMPLATE_GROUPS.iter().filter(|(group, _)| groups.contains(group));
    wanted.flat_map(|(_, names)| *names).copied().collect()
}

pub fn text_of(name: &str) -> &'static str {
    TEMPLATES.iter().find(|(known, _)| *known == name).unwrap().1
}

pub fn template(name: &str) -> Scenario {
    yaml::read(text_of(name)).unwrap()
}

pub fn apply(scenario: &Scenario, edit: Value) -> Result<Scenario, Problem> {
    serde_json::from_value::<Edit>(edit).unwrap().apply(scenario)
}

pub fn set(path: &str, value: &str) -> Value {
    json!({"set": {"path": path, "value": value}})
}

/// The reports of a template as it is, and after these edits.
pub fn before_and_after(name: &str, edits: &[Value]) -> [Value; 2] {
    let edited = edits.iter().fold(template(name), |it, edit| apply(&it, edit.clone()).unwrap());
    [template(name), edited].map(|scenario| {
        let tasks = name != "million-threads";
        let report = poolscope::simulate(&scenario, poolscope::report::Options { tasks });
        serde_json::to_value(report.unwrap()).unwrap()
    })
}
