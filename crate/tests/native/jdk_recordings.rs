use crate::support;
use crate::support::recorded::{cases, differences};

#[test]
fn the_simulator_does_what_the_jvm_did() {
    let cases = cases();
    assert_eq!(cases.len(), 285);
    let found: Vec<String> = (cases.iter())
        .flat_map(|case| {
            differences(case, &support::simulate(&support::scenario(&case["scenario"])))
        })
        .collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}
