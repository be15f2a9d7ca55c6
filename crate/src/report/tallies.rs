//! Counts the model's events into a report, without keeping them.

use super::{Clock, ExecutorReport, Report, RequestTally, SharedReport, Spread, Totals};
use crate::advice::advise;
use crate::finding::Finding;
use crate::model::{Decision, Event, Model, TaskTag, Watcher, What, rejection_text};
use crate::scenario::{Kind, Plan, UNBOUNDED};
use crate::time::Instant;

/// Percentiles are within 0.1 %.
const DIGITS: u8 = 3;

#[derive(Debug)]
pub struct Tallies {
    executors: Vec<Tally>,
    /// By routine.
    requests: Vec<RequestTally>,
    /// By resource.
    permit_waits: Vec<Spread>,
    last_end: Instant,
}

#[derive(Clone, Debug)]
struct Tally {
    totals: Totals,
    waits: Spread,
    latencies: Spread,
    first_rejection: Option<String>,
}

impl Tallies {
    pub fn new(plan: &Plan) -> Self {
        let tally = Tally {
            totals: Totals::default(),
            waits: Spread::new(DIGITS),
            latencies: Spread::new(DIGITS),
            first_rejection: None,
        };
        let executors = vec![tally; plan.pools.len()];
        Self {
            executors,
            requests: vec![RequestTally::new(DIGITS); plan.routines.len()],
            permit_waits: vec![Spread::new(DIGITS); plan.resources.len()],
            last_end: Instant::START,
        }
    }

    pub fn report(&self, model: &Model<impl Watcher>, clock: Clock) -> Report {
        let plan = model.plan();
        let executors = (plan.pools.iter().zip(model.pools()).zip(&self.executors))
            .map(|((planned, pool), tally)| {
                let report = ExecutorReport {
                    totals: tally.totals,
                    largest_pool_size: pool.largest_size,
                    largest_queue_size: pool.largest_queue,
                    threads_created: pool.threads_created,
                    carriers: pool.scheduler.map(|id| model.schedulers()[id].carriers.len() as u32),
                    held_carrier: (pool.settings.is_virtual()
                        || pool.settings.kind == Kind::EventLoop)
                        .then_some(pool.held_carrier),
                    largest_backlog: (pool.settings.max_connections != UNBOUNDED)
                        .then_some(pool.largest_backlog),
                    wait_ms: tally.waits.summary(),
                    latency_ms: tally.latencies.summary(),
                    first_rejection: tally.first_rejection.clone(),
                };
                (planned.name.clone(), report)
            })
            .collect();
        let settings =
            plan.pools.iter().filter_map(|it| Finding::max_unreachable(&it.name, &it.settings));
        let requests = (plan.routines.iter().zip(&self.requests))
            .filter(|(routine, tally)| tally.totals.started > 0 && !routine.is_control())
            .map(|(routine, tally)| (routine.name.clone(), tally.report()));
        Report {
            clock,
            ended: model.ending(),
            end_ms: self.last_end,
            limit: model.limit().cloned().map(Into::into),
            memory: model.peak_memory(),
            executors,
            requests: requests.collect(),
            shared: SharedReport::of(model, &self.permit_waits),
            findings: settings.chain(model.findings(true)).collect(),
            advice: advise(plan),
            tasks: None,
        }
    }
}

impl Watcher for Tallies {
    #[inline(always)]
    fn hear(&mut self, event: &Event, plan: &Plan) {
        match event.what {
            What::Completed { .. } | What::Failed { .. } => self.last_end = event.at,
            What::Acquired { resource, waited_ms, .. } => {
                self.permit_waits[resource.index()].add(waited_ms)
            }
            _ => {}
        }
        if let Some(task) = RequestTally::request_of(event)
            && let Some(tally) = self.requests.get_mut(task.routine.index())
        {
            tally.count(&event.what);
        }
        if let Some(tally) = event.pool.and_then(|pool| self.executors.get_mut(pool.index())) {
            tally.count(event, plan);
        }
    }
}

impl Tally {
    #[inline(always)]
    fn count(&mut self, event: &Event, plan: &Plan) {
        self.totals.count(event);
        if let Some(latency) = event.latency_on_own_thread() {
            self.latencies.add(latency);
        }
        match (&event.what, event.pool, event.task) {
            (What::Started { waited_ms, by_caller: false, .. }, ..) => self.waits.add(*waited_ms),
            (What::Decided(decision), Some(pool), Some(task))
                if !decision.verdict.admits() && self.first_rejection.is_none() =>
            {
                // Copied here, so that the event need not be built for any other decision.
                let (task, decision) = (TaskTag { ..task }, Decision { ..*decision });
                self.first_rejection = rejection_text(plan, pool, task, &decision);
            }
            _ => {}
        }
    }
}
