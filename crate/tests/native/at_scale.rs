//! What the simulator's own tables, agenda and histograms must get right at any size.

use poolscope::report::{Options, Spread};
use poolscope::time::Duration;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{column, run, templates};

#[test]
fn thousands_that_wait_at_once_each_wake_on_time() {
    // Waits of many lengths cross, and each `get` leaves a timeout behind that never fires.
    let lengths = [3, 17, 40, 900, 2500, 7000];
    let tasks = lengths.map(|ms| {
        format!(
            "  wait{ms}: [block: {ms}ms]\n  ask{ms}: [submit: {{task: wait{ms}, to: io, as: it}}, \
             get: {{future: it, timeout: 1h}}]\n"
        )
    });
    let loads = lengths
        .map(|ms| format!("- {{task: ask{ms}, rate: 400, arrivals: poisson, count: 2000}}\n"));
    let report = run(&format!(
        "executors: {{io: {{kind: virtual}}}}\ntasks:\n{}load:\n{}",
        tasks.concat(),
        loads.concat()
    ));
    for ms in lengths {
        let times = |field| {
            serde_json::from_value::<Vec<f64>>(column(&report, &format!("ask{ms}"), field)).unwrap()
        };
        let (came, ended) = (times("submittedMs"), times("endedMs"));
        assert_eq!(came.len(), 2000);
        assert!(
            came.iter().zip(ended).all(|(came, ended)| (ended - came - f64::from(ms)).abs() < 1e-7)
        );
    }
}

#[test]
fn a_report_is_the_same_with_and_without_its_list_of_tasks() {
    for name in templates::names_in(&["futures", "pools", "state", "resilience", "incidents"]) {
        let scenario = templates::template(name);
        let [plain, mut listed] =
            [false, true].map(|tasks| poolscope::simulate(&scenario, Options { tasks }).unwrap());
        listed.tasks = None;
        assert_eq!(plain, listed, "{name}");
    }
}

#[test]
fn a_retrys_jitter_is_pinned() {
    let retry = "retry: {maxAttempts: 3, waitDuration: 1s, jitter: 0.5, steps: [fail: down]}";
    assert_eq!(run(&format!("load: [steps: [{retry}]]"))["endMs"], 2776.1176);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn merged_percentiles_are_right_to_their_digits(
        parts in prop::collection::vec(prop::collection::vec((any::<u64>(), 0..64), 1..600), 1..4),
        digits in 1..=3u8,
    ) {
        let (mut all, mut sorted) = (Spread::new(digits), Vec::new());
        for part in parts {
            let mut spread = Spread::new(digits);
            for sample in part.into_iter().map(|(bits, shift)| Duration(bits >> shift)) {
                spread.add(sample);
                sorted.push(sample);
            }
            all.merge(&spread);
        }
        sorted.sort();
        let summary = all.summary();
        for (percent, found) in [(50, summary.p50), (95, summary.p95), (99, summary.p99)] {
            let exact = sorted[(sorted.len() * percent).div_ceil(100) - 1].millis();
            prop_assert!((found.unwrap() - exact).abs() <= exact / 10f64.powi(digits.into()));
        }
        prop_assert_eq!(summary.max, sorted.last().map(|it| it.millis()));
    }
}
