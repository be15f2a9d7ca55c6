//! A quick look ahead, so that a live run can have its Workers warm before its clock starts.

use std::sync::Arc;

use super::Simulator;
use crate::limits;
use crate::model::{Model, Order, Target};
use crate::scenario::Plan;
use crate::time::Instant;

/// A few milliseconds' worth. Workers that are needed after that are started when they are.
const STEPS: usize = 500_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    /// The most real threads at once: every executor's, and callers that are computing.
    pub threads: usize,
    /// How far the run got.
    pub extent: Instant,
}

impl Forecast {
    pub fn of(plan: Arc<Plan>) -> Self {
        let mut model = Model::new(plan).without_details();
        let mut clock = Simulator::new(model.plan());
        let (mut threads, mut most) = (0, 0);
        let mut computing_callers = Vec::new();
        for _ in 0..STEPS {
            if model.is_running() {
                model.step();
                continue;
            }
            model.events.clear();
            for order in &model.orders {
                match *order {
                    Order::Start(_) => threads += 1,
                    Order::End(_) => threads -= 1,
                    Order::Compute(_, signal) => {
                        if let Target::Thread(id) = signal.target
                            && model.threads()[id].tag.pool.is_none()
                        {
                            computing_callers.push(signal);
                        }
                    }
                    Order::Wake(..) => {}
                }
                most = most.max(threads + computing_callers.len());
            }
            let Some(due) = clock.next(&mut model).filter(|_| most <= limits::LIVE_THREADS) else {
                break;
            };
            computing_callers.retain(|signal| *signal != due.signal);
            clock.deliver(&mut model, due);
        }
        let in_pools = model.pools().iter().map(|pool| pool.platform_threads() as usize).sum();
        Self { threads: most.max(in_pools), extent: model.now() }
    }
}
