//! Simulates one variant, and measures its requests end to end.

use std::sync::Arc;

use super::bottleneck::Congestion;
use super::curves::{CurveRecorder, Level};
use super::figures::{Figures, Sizes, latency_of_all};
use crate::model::{Ending, Model, SchedulerId, What};
use crate::report::{RequestTally, RequestTotals};
use crate::scenario::{GuardKind, LoadPlan, Plan, Problem, Scenario, UNBOUNDED};
use crate::simulator::Simulator;
use crate::time::{Duration, Instant};

/// Requests in flight at the scenario's `until` get until this many times as late to end.
const OVERTIME: u64 = 10;
const EVENTS_PER_PROGRESS: usize = 1 << 17;

pub struct Run {
    pub end: Instant,
    pub recorder: CurveRecorder,
    start: Instant,
    /// Or the run's end, if a request was left unfinished.
    last_end: Instant,
    figures: Figures,
}

impl Run {
    /// One that got stuck, or whose requests took no time, is timed by the longest run.
    pub fn figures(&self, longest: Instant) -> Figures {
        let is_stuck = self.figures.ended == Ending::Stuck && self.figures.unfinished > 0;
        let end = if is_stuck || self.last_end == self.start { longest } else { self.last_end };
        let seconds = (end - self.start).millis() / 1000.0;
        let completed = f64::from(self.figures.requests.completed);
        let throughput = if seconds > 0.0 { completed / seconds } else { 0.0 };
        Figures { throughput, ..self.figures.clone() }
    }
}

pub fn run(scenario: &Scenario, mut on_progress: impl FnMut(f64)) -> Result<Run, Problem> {
    let memory = Some(scenario.memory.clone().unwrap_or_default());
    let mut plan = Scenario { memory, ..scenario.clone() }.compile()?;
    let until = allow_overtime(&mut plan);
    let last_arrival = plan.loads.iter().map(last_arrival).max().unwrap_or_default();
    // A retry is one of the details.
    let guards = plan.routines.iter().flat_map(|routine| &routine.guards);
    let retries = guards.into_iter().any(|guard| matches!(guard.kind, GuardKind::Retry(_)));
    let model = Model::new(Arc::new(plan));
    let mut model = if retries { model } else { model.without_details() };
    let mut clock = Simulator::new(model.plan());
    let mut meter = Meter::new(&model);
    loop {
        while model.is_running() && model.events.len() < 64 {
            model.step();
        }
        meter.take_events(&mut model);
        if meter.events_untold > EVENTS_PER_PROGRESS {
            meter.events_untold = 0;
            on_progress(meter.share_done(model.now(), last_arrival));
        }
        if !model.has_work() {
            break;
        } else if model.is_running() {
            continue;
        }
        let due = clock.next(&mut model);
        let Some(due) = due.filter(|due| due.at <= until || meter.in_flight() > 0) else { break };
        if due.at > model.now() {
            let (time, in_flight) = (due.at - model.now(), meter.in_flight());
            meter.congestion.pass(time, &model, clock.computing(), in_flight);
        }
        clock.deliver(&mut model, due);
    }
    Ok(meter.finish(&model))
}

/// Cutting a run off would leave its slowest requests out of the figures. So `until` ends only
/// the arrivals, unless there are streams that nothing else ends. Returns that instant.
fn allow_overtime(plan: &mut Plan) -> Instant {
    let until = plan.until;
    plan.loads.iter_mut().for_each(|load| load.until = load.until.min(until));
    if plan.fluxes.iter().all(|flux| flux.count.min(flux.take) < UNBOUNDED) {
        plan.until = Instant(until.0.saturating_mul(OVERTIME));
    }
    until
}

/// Roughly.
fn last_arrival(load: &LoadPlan) -> Instant {
    let length = match (load.clients, load.pace) {
        (Some(_), _) if load.until < Instant::NEVER => return load.until,
        (None, Some(pace)) => Duration::from_nanos_f64(load.count as f64 * pace.mean_gap_nanos),
        _ => Duration::ZERO,
    };
    (load.at + length).min(load.until)
}

struct Meter {
    requests: RequestTally,
    /// By routine.
    is_control: Vec<bool>,
    schedulers: Vec<SchedulerId>,
    first_arrival: Option<Instant>,
    last_end: Instant,
    platform_threads: u32,
    virtual_threads: u32,
    heap_bytes: u64,
    wasted: Duration,
    retries: u32,
    rejections: u32,
    events_untold: usize,
    congestion: Congestion,
    recorder: CurveRecorder,
}

impl Meter {
    fn new(model: &Model) -> Self {
        let mut schedulers: Vec<_> = model.pools().iter().filter_map(|it| it.scheduler).collect();
        schedulers.sort_unstable();
        schedulers.dedup();
        Self {
            requests: RequestTally::new(3),
            is_control: model.plan().routines.iter().map(|it| it.is_control()).collect(),
            schedulers,
            first_arrival: None,
            last_end: Instant::START,
            platform_threads: 0,
            virtual_threads: 0,
            heap_bytes: 0,
            wasted: Duration::ZERO,
            retries: 0,
            rejections: 0,
            events_untold: 0,
            congestion: Congestion::new(model),
            recorder: CurveRecorder::new(),
        }
    }

    fn in_flight(&self) -> u32 {
        let RequestTotals { started, completed, failed, rejected, dropped } = self.requests.totals;
        started - completed - failed - rejected - dropped
    }

    fn share_done(&self, now: Instant, last_arrival: Instant) -> f64 {
        let arrived = (now.0 as f64 / last_arrival.0.max(1) as f64).min(1.0);
        let started = f64::from(self.requests.totals.started.max(1));
        arrived * (1.0 - f64::from(self.in_flight()) / started)
    }

    #[inline]
    fn take_events(&mut self, model: &mut Model) {
        let mut slowest = None;
        for event in &model.events {
            match event.what {
                What::Completed { wasted_ms, .. } | What::Failed { wasted_ms, .. } => {
                    self.wasted += wasted_ms
                }
                What::Retrying { .. } => self.retries += 1,
                What::Decided(it) => self.rejections += u32::from(it.verdict.reached_handler()),
                _ => {}
            }
            let request = RequestTally::request_of(event);
            if request.is_some_and(|task| !self.is_control[task.routine.index()]) {
                let in_flight = self.in_flight();
                self.requests.count(&event.what);
                self.first_arrival.get_or_insert(event.at);
                if self.in_flight() < in_flight {
                    self.last_end = event.at;
                }
                if let What::Completed { latency_ms, .. } = event.what {
                    slowest = slowest.max(Some(latency_ms));
                }
            }
        }
        self.events_untold += model.events.len() + 1;
        model.events.clear();
        self.take_levels(model, slowest);
    }

    #[inline]
    fn take_levels(&mut self, model: &Model, slowest: Option<Duration>) {
        let carriers = self.schedulers.iter().map(|id| model.schedulers()[*id].carriers.len());
        let (mut platform_threads, mut virtual_threads) = (carriers.sum::<usize>() as u32, 0);
        for pool in model.pools() {
            platform_threads += pool.platform_threads();
            virtual_threads += pool.size() - pool.platform_threads();
        }
        self.platform_threads = self.platform_threads.max(platform_threads);
        self.virtual_threads = self.virtual_threads.max(virtual_threads);
        self.heap_bytes = self.heap_bytes.max(model.memory().unwrap_or_default().heap_bytes());
        let (completed, in_flight) = (self.requests.totals.completed, self.in_flight());
        self.recorder.note(model.now(), Level { completed, in_flight, platform_threads, slowest });
    }

    fn finish(self, model: &Model) -> Run {
        let (plan, requests, unfinished) = (model.plan(), self.requests.totals, self.in_flight());
        let sizes = plan.memory.expect("the run was given a memory section");
        let refusals = model.resources().iter().map(|it| f64::from(it.timed_out)).sum::<f64>()
            + f64::from(self.rejections);
        let refused_share = refusals / f64::from(requests.started.max(1));
        let unanswered = requests.started - requests.completed;
        let figures = Figures {
            ended: model.ending(),
            limit: model.limit().cloned().map(Into::into),
            requests,
            unfinished,
            throughput: 0.0,
            latency_ms: latency_of_all(&self.requests.latencies, unanswered),
            completed_latency_ms: self.requests.latencies.summary(),
            items: model.stream_totals().iter().fold(0.0, |sum, it| sum + it.received as f64),
            platform_threads: self.platform_threads,
            virtual_threads: self.virtual_threads,
            stack_bytes: f64::from(self.platform_threads) * sizes.stack as f64,
            heap_bytes: self.heap_bytes as f64,
            assumed: Sizes {
                stack_bytes: sizes.stack as f64,
                queued_task_bytes: sizes.queued_task as f64,
                paused_task_bytes: sizes.paused_task as f64,
            },
            wasted_ms: self.wasted,
            retries: self.retries,
            // What was full before a deadlock is not what stopped it.
            bottleneck: (self.congestion.bottleneck(model, refused_share))
                .filter(|_| model.ending() != Ending::Stuck),
            findings: model.findings(true).into_iter().collect(),
        };
        let last_end = match figures.ended {
            _ if unfinished == 0 => self.last_end,
            Ending::Until => plan.until,
            _ => model.now(),
        };
        let start = self.first_arrival.unwrap_or_default();
        Run { end: last_end.max(model.now()), recorder: self.recorder, start, last_end, figures }
    }
}
