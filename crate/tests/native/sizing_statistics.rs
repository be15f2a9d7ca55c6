use poolscope::sweep::{Mmck, Statistic};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::queueing_theory::closed_formulas;
use crate::support::sized::{steady, sweep, verdicts};

const WAIT: &str = "block: {exponential: 100ms}";

/// In mean durations.
fn predict(threads: u32, queue: Option<u32>, offered: f64, statistic: Statistic) -> (f64, f64) {
    let queue = Mmck { rate: offered * 1000.0, mean_ms: 1.0, threads, queue };
    let prediction = queue.predict(statistic);
    (prediction.latency_ms.unwrap_or(f64::INFINITY), prediction.lost)
}

fn is_near(found: f64, expected: f64, tolerance: f64) -> bool {
    (found - expected).abs() <= tolerance * expected.abs()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_stable_formulas_equal_the_textbook_sums(
        threads in 1..60u32, queue in 0..80u32, tenths in 1..30u32,
    ) {
        let offered = f64::from(threads * tenths) / 10.0;
        let (wait, full) = closed_formulas(threads, queue, offered);
        let (latency, lost) = predict(threads, Some(queue), offered, Statistic::Mean);
        prop_assert!(is_near(latency, 1.0 + wait, 1e-9) && is_near(lost, full, 1e-9));
    }
}

#[test]
fn the_formulas_hold_for_huge_pools_and_queues() {
    // One thread's latency is exponential, with a mean of 1 / (1 − load).
    for load in [0.5, 0.99, 0.999_999] {
        let (p99, _) = predict(1, None, load, Statistic::P99);
        assert!(is_near(p99, 100f64.ln() / (1.0 - load), 1e-4), "{load}: {p99}");
    }
    assert_eq!(predict(8, None, 8.0, Statistic::P99).0, f64::INFINITY);
    // At full load, Erlang B tends to the root of 2 / (π c).
    let (p50, lost) = predict(30_000, Some(0), 30_000.0, Statistic::P50);
    assert!(is_near(p50, 2f64.ln(), 1e-9) && is_near(lost, 0.004_606, 0.005), "{p50} {lost}");
    // At twice the load, half are lost, and the rest wait for the whole queue.
    for queue in [50_000, 2_000_000_000] {
        let (p50, lost) = predict(1000, Some(queue), 2000.0, Statistic::P50);
        assert!(is_near(p50, 0.7 + f64::from(queue) / 1000.0, 0.001), "{p50}");
        assert!(is_near(lost, 0.5, 1e-9));
    }
    assert_eq!(predict(2_000_000_000, Some(0), 10.0, Statistic::Mean), (1.0, 0.0));
}

#[test]
fn the_intervals_cover_what_theory_gives_and_are_not_idly_wide() {
    let (mut trials, mut covered, mut widths) = (0, [0, 0], Vec::new());
    for seed in 1..=20 {
        let statistic = ["mean", "p50", "p95", "p99"][seed % 4];
        let scenario = format!("seed: {seed}\n{}", steady("core: 1", 80, WAIT));
        let axes = "vary: {threads: [8, 10, 12], queue: [4, 30]}, tasks: 10000";
        let sizing = sweep(&scenario, &format!("{axes}, goal: {{{statistic}: 1s}}"));
        for cell in sizing["cells"].as_array().unwrap() {
            let number = |value: &Value| value.as_f64().unwrap();
            for (count, name) in covered.iter_mut().zip(["latencyMs", "lost"]) {
                let range = number(&cell[name]["low"])..=number(&cell[name]["high"]);
                *count += usize::from(range.contains(&number(&cell["formula"][name])));
            }
            widths.push(number(&cell["latencyMs"]["high"]) / number(&cell["latencyMs"]["low"]));
            trials += 1;
        }
    }
    assert!(covered.iter().all(|count| count * 10 >= trials * 9), "{covered:?} of {trials}");
    widths.sort_by(f64::total_cmp);
    assert!(widths[trials / 2] < 1.2, "{widths:?}");
}

#[test]
fn seeing_no_loss_in_a_short_run_proves_little() {
    let scenario = steady("core: 1, queue: 50", 80, WAIT);
    let short = sweep(&scenario, "vary: {threads: 20}, goal: {lost: 0.1%}, tasks: 5000");
    assert_eq!(short["cells"][0]["lost"]["value"], 0.0);
    assert_eq!(short["answer"], json!({"code": "unsure", "cell": 0}));
    // Left to choose, it takes enough tasks for the goal.
    assert_eq!(verdicts(&sweep(&scenario, "vary: {threads: 20}, goal: {lost: 0.04%}")), ["meets"]);
}

#[test]
fn every_cell_gets_the_same_tasks() {
    let sizing = sweep(&steady("core: 1", 80, WAIT), "vary: {threads: [50, 60]}, tasks: 2000");
    assert_eq!(sizing["cells"][0]["latencyMs"], sizing["cells"][1]["latencyMs"]);
    assert_eq!(sizing["little"], json!({"rate": 80.0, "holdMs": 100.0, "threads": 8.0}));
}

#[test]
fn it_says_which_assumption_of_the_formulas_fails() {
    let formula = |scenario: &str| {
        sweep(scenario, "vary: {cpus: 4}, tasks: 2000, goal: {p99: 1m, lost: 90%}")["cells"][0]["formula"].clone()
    };
    for (scenario, mismatch) in [
        (steady("core: 9", 80, WAIT).replace("poisson", "even"), "arrivals"),
        (steady("core: 9", 80, "block: 100ms"), "durations"),
        (steady("core: 9, max: 12, queue: 5", 80, WAIT), "elastic"),
        (steady("core: 9, queue: 5, rejection: caller-runs", 80, WAIT), "executor"),
        (steady("core: 9", 20, &WAIT.replace("block", "cpu")), "processors"),
    ] {
        assert_eq!(formula(&scenario), json!({"mismatch": mismatch}), "{scenario}");
    }
    assert!(formula(&steady("core: 9, max: 12", 80, WAIT))["latencyMs"].is_number());
}
