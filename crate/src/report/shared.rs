//! The report's sections on what tasks share. Each is left out if the scenario has nothing for it.

use indexmap::IndexMap;
use serde::Serialize;

use super::{Spread, Summary};
use crate::model::{BreakerState, Model, Reads, StreamTotals, Watcher};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SharedReport {
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub resources: IndexMap<String, ResourceReport>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub locks: IndexMap<String, ResourceReport>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub state: IndexMap<String, Reads>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub counters: IndexMap<String, CounterReport>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub breakers: IndexMap<String, BreakerReport>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub streams: IndexMap<String, StreamTotals>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ResourceReport {
    pub acquired: u32,
    pub timed_out: u32,
    pub largest_in_use: u32,
    pub largest_queue_size: u32,
    /// Of those who got it.
    pub wait_ms: Summary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CounterReport {
    #[cfg_attr(test, ts(type = "number"))]
    pub expected: u64,
    #[cfg_attr(test, ts(type = "number"))]
    pub value: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BreakerReport {
    pub state: BreakerState,
    pub succeeded: u32,
    pub failed: u32,
    pub not_permitted: u32,
    pub opened: u32,
}

impl SharedReport {
    /// `waits` is by resource.
    pub(super) fn of(model: &Model<impl Watcher>, waits: &[Spread]) -> Self {
        let (plan, mut report) = (model.plan(), Self::default());
        for ((planned, resource), waits) in plan.resources.iter().zip(model.resources()).zip(waits)
        {
            let section =
                if planned.kind.is_lock() { &mut report.locks } else { &mut report.resources };
            let entry = ResourceReport {
                acquired: resource.acquired,
                timed_out: resource.timed_out,
                largest_in_use: resource.largest_in_use,
                largest_queue_size: resource.largest_queue,
                wait_ms: waits.summary(),
            };
            section.insert(planned.name.clone(), entry);
        }
        for (planned, variable) in plan.state.iter().zip(model.state()) {
            let (name, counter) = (planned.name.clone(), &variable.counter);
            if planned.kind.is_counter() {
                let entry = CounterReport { expected: counter.expected, value: counter.value() };
                report.counters.insert(name, entry);
            } else {
                report.state.insert(name, variable.reads);
            }
        }
        for (planned, breaker) in plan.breakers.iter().zip(model.breakers()) {
            let entry = BreakerReport {
                state: breaker.state,
                succeeded: breaker.succeeded,
                failed: breaker.failed,
                not_permitted: breaker.not_permitted,
                opened: breaker.opened,
            };
            report.breakers.insert(planned.name.clone(), entry);
        }
        let places = plan.fluxes.iter().map(|flux| flux.place.clone());
        report.streams = places.zip(model.stream_totals().iter().copied()).collect();
        report
    }
}
