//! Runs on real threads that go through gates one at a time, so the machine's speed plays no part.

use std::sync::Arc;

use poolscope::live::{Live, Output, Wish};
use poolscope::report::Options;
use poolscope::scenario::Plan;
use serde_json::Value;

pub fn prepare(json: &Value, paused: bool) -> (Arc<Live>, Wish) {
    let plan: Arc<Plan> = Arc::new(super::scenario(json).compile().unwrap());
    let live = Live::new(Arc::clone(&plan), Output::Report(Options { tasks: true }));
    (Arc::new(live), Wish { paused, threads: 0, plan: (0, plan) })
}

/// Coordinates the run to its end. `serve` puts a real thread in a seat.
pub fn finish(live: &Live, wish: &Wish, mut serve: impl FnMut(usize)) -> Value {
    let mut served = 0;
    loop {
        let seats = live.sync(wish).map_or(0, |news| news.seats);
        (served..seats).for_each(&mut serve);
        served = served.max(seats);
        if let Some(report) = live.report() {
            live.stop();
            return serde_json::to_value(report).unwrap();
        }
        if wish.paused {
            live.open_next_gate();
        }
        std::thread::sleep(std::time::Duration::from_micros(50));
    }
}

/// As the simulator would have it, but for the name of the clock.
pub fn simulated_as_live(json: &Value) -> Value {
    let mut report = super::simulate(&super::scenario(json));
    report["clock"] = "live".into();
    report
}
