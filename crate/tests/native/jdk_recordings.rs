use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::{self, played, recorded};

fn assert_all_match(cases: &[Value], differences: fn(&Value, &Value) -> Vec<String>) {
    let found: Vec<String> = (cases.iter())
        .flat_map(|case| {
            differences(case, &support::simulate(&support::scenario(&case["scenario"])))
        })
        .collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_simulator_does_what_the_jvm_did() {
    let cases = recorded::cases();
    assert_eq!(cases.len(), 285);
    assert_all_match(&cases, recorded::differences);
}

#[test]
fn the_simulator_does_what_three_jdks_and_spring_did() {
    assert_all_match(&played::cases(), played::differences);
}

#[test]
fn the_recordings_cover_every_feature_and_every_jdk() {
    let cases = played::cases();
    assert!(cases.len() >= 1000, "only {} recordings", cases.len());
    let mut counts = BTreeMap::<&str, usize>::new();
    for feature in cases.iter().flat_map(|case| case["features"].as_str().unwrap().split(' ')) {
        *counts.entry(feature).or_default() += 1;
    }
    // So that a feature cannot drop out altogether.
    assert_eq!(counts.len(), 164);
    let least = |feature: &str| match feature {
        "jdk-17" | "jdk-21" | "jdk-25" => 200,
        "breaker-closes" | "closeResource" | "connection-timeout" | "static" => 20,
        _ => 30,
    };
    counts.retain(|feature, count| *count < least(feature));
    assert!(counts.is_empty(), "too few recordings of {counts:?}");
}
