//! Builds a report from the model's events, without keeping them.

use super::{
    Clock, ExecutorReport, Options, Outcome, Report, RequestTally, SharedReport, Spread,
    TaskReport, Totals,
};
use crate::advice::advise;
use crate::finding::Finding;
use crate::limits::{self, Limit};
use crate::model::{Event, InHand, Model, What, rejection_text};
use crate::scenario::{Kind, Plan, UNBOUNDED};
use crate::time::Instant;

/// Percentiles are within 0.1 %.
const DIGITS: u8 = 3;

#[derive(Debug)]
pub struct Recorder {
    executors: Vec<Tally>,
    /// By routine.
    requests: Vec<RequestTally>,
    /// By resource.
    permit_waits: Vec<Spread>,
    last_end: Instant,
    tasks: Option<Vec<TaskReport>>,
}

#[derive(Clone, Debug)]
struct Tally {
    totals: Totals,
    waits: Spread,
    latencies: Spread,
    first_rejection: Option<String>,
}

impl Recorder {
    pub fn new(plan: &Plan, options: Options) -> Self {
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
            tasks: options.tasks.then(Vec::new),
        }
    }

    #[inline]
    pub fn take_events(&mut self, model: &mut Model) {
        for event in &model.events {
            match event.what {
                What::Completed { .. } | What::Failed { .. } => self.last_end = event.at,
                What::Acquired { resource, waited_ms, .. } => {
                    self.permit_waits[resource.index()].add(waited_ms)
                }
                _ => {}
            }
            if let Some(task) = RequestTally::request_of(event) {
                self.requests[task.routine.index()].count(&event.what);
            }
            if let Some(pool) = event.pool {
                self.executors[pool.index()].count(event, model.plan());
            }
        }
        if let Some(tasks) = &mut self.tasks {
            model.events.iter().for_each(|event| list(tasks, event, model.plan()));
            if tasks.len() > limits::ROWS {
                model.stop_at(Limit::Rows, limits::ROWS);
            }
        }
        model.events.clear();
    }

    pub fn report(self, model: &Model, clock: Clock) -> Report {
        let plan = model.plan();
        let executors = (plan.pools.iter().zip(model.pools()).zip(self.executors))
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
                    first_rejection: tally.first_rejection,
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
            tasks: self.tasks,
        }
    }
}

impl Tally {
    #[inline]
    fn count(&mut self, event: &Event, plan: &Plan) {
        self.totals.count(event);
        if let Some(latency) = event.latency_on_own_thread() {
            self.latencies.add(latency);
        }
        match (&event.what, event.pool, event.task) {
            (What::Started { waited_ms, by_caller: false, .. }, ..) => self.waits.add(*waited_ms),
            (What::Decided(decision), Some(pool), Some(task)) if self.first_rejection.is_none() => {
                self.first_rejection = rejection_text(plan, pool, task, decision);
            }
            _ => {}
        }
    }
}

fn list(tasks: &mut Vec<TaskReport>, event: &Event, plan: &Plan) {
    let Some(tag) = event.task else { return };
    if tag.serial as usize == tasks.len() {
        tasks.push(TaskReport {
            task: plan.routines[tag.routine].name.clone(),
            thread: None,
            submitted_ms: event.at,
            started_ms: None,
            ended_ms: None,
            outcome: Outcome::Unfinished,
            error: None,
            input: None,
            result: None,
            thrown: None,
            reads: Vec::new(),
            received: Vec::new(),
        });
    }
    let task = &mut tasks[tag.serial as usize];
    task.outcome = Outcome::of(&event.what).unwrap_or(task.outcome);
    match event.what {
        What::Started { input, .. } => {
            task.input = input.describe(plan);
            task.started_ms = Some(event.at);
            task.thread = event.thread.map(|thread| thread.name(plan));
        }
        What::Completed { result, .. } => {
            task.ended_ms = Some(event.at);
            task.result = InHand::Value(result).describe(plan);
        }
        What::Failed { exception, .. } => {
            (task.ended_ms, task.error) = (Some(event.at), Some(exception));
            task.thrown = Some(exception.simple_names());
        }
        What::Read { found, .. } => task.reads.push(found),
        What::Received { item } => task.received.push(item),
        _ => {}
    }
}
