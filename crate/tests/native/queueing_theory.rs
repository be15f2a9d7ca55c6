use poolscope::report::Options;
use poolscope::scenario::yaml;

const TASKS: u32 = 600_000;

/// The mean wait in service times, and the share rejected, of an M/M/c/K queue.
pub fn closed_formulas(threads: u32, capacity: u32, offered: f64) -> (f64, f64) {
    let mut weights = vec![1.0];
    for tasks in 1..=threads + capacity {
        weights.push(weights[weights.len() - 1] * offered / f64::from(tasks.min(threads)));
    }
    let total: f64 = weights.iter().sum();
    let full = weights[weights.len() - 1] / total;
    let queued: f64 =
        weights[threads as usize..].iter().zip(0..).map(|(weight, n)| weight * f64::from(n)).sum();
    (queued / total / (offered * (1.0 - full)), full)
}

#[test]
fn the_formulas_give_the_textbook_figures() {
    assert!((closed_formulas(8, 100, 7.6).0 * 10.0 - 20.46).abs() < 0.01);
    // Erlang B, for 2 erlangs on 2 lines.
    assert!((closed_formulas(2, 0, 2.0).1 - 0.4).abs() < 1e-12);
}

#[test]
fn mean_wait_and_share_rejected_agree_with_the_closed_formulas() {
    for (threads, capacity, rate) in
        [(1, 5, 80), (2, 0, 200), (4, 10, 380), (8, 20, 760), (3, 8, 450), (16, 4, 1500)]
    {
        let text = format!(
            "executors: {{io: {{core: {threads}, queue: {capacity}}}}}
load: [{{to: io, rate: {rate}, arrivals: poisson, count: {TASKS}, steps: [block: {{exponential: 10ms}}]}}]"
        );
        let report = poolscope::simulate(&yaml::read(&text).unwrap(), Options::default()).unwrap();
        let pool = &report.executors["io"];
        let (wait, rejected) = closed_formulas(threads, capacity, f64::from(rate) / 100.0);
        let measured_wait = pool.wait_ms.mean.unwrap() / 10.0;
        let measured_rejected = f64::from(pool.totals.rejected) / f64::from(TASKS);
        assert!((measured_wait - wait).abs() <= 0.03 * wait, "{text}: {measured_wait} for {wait}");
        assert!(
            (measured_rejected - rejected).abs() <= 0.06 * rejected,
            "{text}: {measured_rejected} for {rejected}"
        );
    }
}
