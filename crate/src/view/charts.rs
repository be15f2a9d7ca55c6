//! The series behind the charts. A run of any length has a bounded number of buckets: when they
//! run out, neighbours are merged in pairs.

use super::Series;
use crate::model::{Event, Model, Pool, What};
use crate::player::request_begun_by;
use crate::report::{Outcome, RequestTally, Spread, Summary, Totals};
use crate::scenario::{GuardKind, Kind, Plan, PoolId, UNBOUNDED};
use crate::time::{Duration, Instant};

const BUCKETS: usize = 256;
const SECOND: Duration = Duration::from_secs(1);
/// Doubles to exactly a second.
const FIRST_WIDTH: Duration = Duration(SECOND.0 / 512);

/// Up to this many executors, percentiles are drawn to 1 %. Past it, memory matters more.
const FEW_EXECUTORS: usize = 8;

#[derive(Debug)]
pub struct Charts {
    by_pool: Vec<Chart>,
    /// The tasks that loads started, end to end.
    requests: Option<Chart>,
}

#[derive(Debug)]
struct Chart {
    width: Duration,
    buckets: Vec<Bucket>,
    latest: Levels,
    /// When its last event was.
    known_until: Instant,
    digits: u8,
}

#[derive(Clone, Copy, Debug)]
struct Levels {
    threads: u32,
    queued: u32,
    core: u32,
    max: u32,
}

#[derive(Debug)]
struct Bucket {
    peak: Levels,
    counts: Counts,
    latencies: Spread,
    /// Of `latencies`, kept because a frame asks for every bucket's.
    summary: Option<Summary>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    totals: Totals,
    retried: u32,
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, more: Self) {
        self.totals += more.totals;
        self.retried += more.retried;
    }
}

impl Levels {
    const NONE: Self = Self { threads: 0, queued: 0, core: 0, max: UNBOUNDED };

    fn of(pool: &Pool) -> Self {
        Self {
            threads: pool.size(),
            queued: pool.queued() + pool.without_carrier,
            core: pool.settings.core,
            // A fork-join pool's cap on spares is so far off that it would flatten the chart.
            max: if pool.settings.kind == Kind::ForkJoin { UNBOUNDED } else { pool.settings.max },
        }
    }

    fn rise_to(&mut self, later: Self) {
        *self = Self {
            threads: self.threads.max(later.threads),
            queued: self.queued.max(later.queued),
            ..later
        };
    }
}

impl Charts {
    pub fn new(model: &Model) -> Self {
        let digits = if model.pools().len() <= FEW_EXECUTORS { 2 } else { 1 };
        let chart = |latest| Chart {
            width: FIRST_WIDTH,
            buckets: Vec::new(),
            latest,
            known_until: Instant::START,
            digits,
        };
        Self {
            by_pool: model.pools().iter().map(Levels::of).map(chart).collect(),
            requests: is_about_requests(model.plan()).then(|| chart(Levels::NONE)),
        }
    }

    /// Takes the events of the latest tick.
    #[inline]
    pub fn record(&mut self, model: &Model) {
        for event in &model.events {
            if let Some(chart) = &mut self.requests {
                chart.record_request(event, model.plan());
            }
            let Some(pool) = event.pool else { continue };
            if matches!(event.what, What::Began { .. } | What::Started { .. }) {
                continue;
            }
            let (chart, levels) =
                (&mut self.by_pool[pool.index()], Levels::of(&model.pools()[pool]));
            let bucket = chart.bucket_at(event.at);
            bucket.peak.rise_to(levels);
            bucket.counts.totals.count(event);
            if let Some(latency) = event.latency_on_own_thread() {
                bucket.latencies.add(latency);
                bucket.summary = None;
            }
            (chart.latest, chart.known_until) = (levels, event.at);
        }
    }

    /// Up to `now`, which is where `model` stands.
    pub(crate) fn series(
        &mut self,
        model: &Model,
        pool: PoolId,
        now: Instant,
        whole_run: Instant,
    ) -> Series {
        self.by_pool[pool.index()].series(model, Levels::of(&model.pools()[pool]), now, whole_run)
    }

    pub(super) fn of_requests(
        &mut self,
        model: &Model,
        now: Instant,
        whole_run: Instant,
    ) -> Option<Series> {
        let mut series = self.requests.as_mut()?.series(model, Levels::NONE, now, whole_run);
        series.forget_stale_latencies();
        Some(series)
    }
}

/// Whether what the users get can differ much from what any one executor does.
fn is_about_requests(plan: &Plan) -> bool {
    let mut guards = plan.routines.iter().flat_map(|routine| &routine.guards);
    plan.loads.iter().any(|load| load.clients.is_some())
        || guards.any(|guard| matches!(guard.kind, GuardKind::Retry(_) | GuardKind::Breaker(_)))
}

fn upsets(plan: &Plan) -> Vec<(Instant, Instant)> {
    let mut upsets: Vec<_> = plan.slowdowns.iter().map(|it| (it.at, it.until)).collect();
    for load in &plan.loads {
        if let Some((from, until, _)) = load.pace.and_then(|pace| pace.shape.spike) {
            let at = |nanos| load.at + Duration::from_nanos_f64(nanos);
            upsets.push((at(from), at(until)));
        }
    }
    upsets
}

impl Chart {
    /// Whatever keeps a request from completing counts as its failure.
    #[inline(never)]
    fn record_request(&mut self, event: &Event, plan: &Plan) {
        if let What::Retrying { .. } = event.what {
            self.known_until = event.at;
            self.bucket_at(event.at).counts.retried += 1;
            return;
        }
        let request = RequestTally::request_of(event);
        if request.is_none_or(|task| plan.routines[task.routine].is_control()) {
            return;
        }
        self.known_until = event.at;
        let bucket = self.bucket_at(event.at);
        let totals = &mut bucket.counts.totals;
        totals.submitted += u32::from(request_begun_by(event).is_some());
        match (event.what, Outcome::of(&event.what)) {
            (What::Completed { latency_ms, .. }, _) => {
                totals.completed += 1;
                bucket.latencies.add(latency_ms);
                bucket.summary = None;
            }
            (_, outcome) => totals.failed += u32::from(outcome.is_some()),
        }
    }

    fn series(
        &mut self,
        model: &Model,
        levels: Levels,
        now: Instant,
        whole_run: Instant,
    ) -> Series {
        let axis = axis_for(now, whole_run);
        self.widen_for(whole_run);
        self.bucket_at(now);
        let (width, current) = (self.width, (now.0 / self.width.0) as usize);
        // Rates are taken over the last second, or a single task would make a spike.
        let span = (SECOND.0 / width.0).max(1) as usize;
        let seconds = (span as u64 * width.0) as f64 / SECOND.0 as f64;
        let mut series =
            Series { axis_ms: axis, upsets: upsets(model.plan()), ..Series::default() };
        let (mut recent, mut latency) = (Counts::default(), Summary::default());
        // The bucket that holds `now` is left out if it knows the future.
        let is_complete = self.known_until <= now && (self.known_until < now || !model.has_work());
        for index in 0..current + usize::from(is_complete) {
            recent = Counts::default();
            self.buckets[(index + 1).saturating_sub(span)..=index]
                .iter()
                .for_each(|it| recent += it.counts);
            let bucket = &mut self.buckets[index];
            let summary = *bucket.summary.get_or_insert_with(|| bucket.latencies.summary());
            // A latency holds until the next task ends.
            latency = summary.max.map_or(latency, |_| summary);
            let start = Instant(index as u64 * width.0);
            // The last point is what the stage shows, even if the pool has only just shrunk.
            series.push(
                start,
                if start == now { levels } else { bucket.peak },
                recent,
                seconds,
                latency,
            );
        }
        for at in [Instant(current as u64 * width.0), now] {
            if series.at_ms.last() != Some(&at) {
                series.push(at, levels, recent, seconds, latency);
            }
        }
        series
    }

    #[inline]
    fn bucket_at(&mut self, at: Instant) -> &mut Bucket {
        self.widen_for(at);
        let index = (at.0 / self.width.0) as usize;
        while self.buckets.len() <= index {
            let latencies = Spread::new(self.digits);
            self.buckets.push(Bucket {
                peak: self.latest,
                counts: Counts::default(),
                latencies,
                summary: None,
            });
        }
        &mut self.buckets[index]
    }

    #[inline]
    fn widen_for(&mut self, at: Instant) {
        while at.0 / BUCKETS as u64 >= self.width.0 {
            self.merge_pairs();
        }
    }

    fn merge_pairs(&mut self) {
        let mut narrow = std::mem::take(&mut self.buckets).into_iter();
        while let Some(mut bucket) = narrow.next() {
            if let Some(next) = narrow.next() {
                bucket.peak.rise_to(next.peak);
                bucket.counts += next.counts;
                bucket.latencies.merge(&next.latencies);
                bucket.summary = None;
            }
            self.buckets.push(bucket);
        }
        self.width.0 *= 2;
    }
}

impl Series {
    /// While no request completes, the last good latency would hide an outage.
    #[inline(never)]
    fn forget_stale_latencies(&mut self) {
        for percentile in [&mut self.p50, &mut self.p95, &mut self.p99] {
            for (latency, rate) in percentile.iter_mut().zip(&self.completed) {
                latency.take_if(|_| *rate == 0.0);
            }
        }
    }

    fn push(
        &mut self,
        at: Instant,
        levels: Levels,
        Counts { totals: recent, retried }: Counts,
        seconds: f64,
        latency: Summary,
    ) {
        self.at_ms.push(at);
        self.threads.push(levels.threads);
        self.core.push(levels.core);
        self.max.push((levels.max != UNBOUNDED).then_some(levels.max));
        self.queued.push(levels.queued);
        self.submitted.push(f64::from(recent.submitted) / seconds);
        self.retried.push(f64::from(retried) / seconds);
        self.completed.push(f64::from(recent.completed) / seconds);
        self.timed_out.push(f64::from(recent.timed_out) / seconds);
        self.failed.push(f64::from(recent.failed) / seconds);
        self.rejected.push(f64::from(recent.rejected) / seconds);
        self.p50.push(latency.p50);
        self.p95.push(latency.p95);
        self.p99.push(latency.p99);
    }
}

/// A round length for the time axis, so that it need not change each frame. It shows all of a short
/// run at once, and grows with a long one, whose start would otherwise be too small to make out.
pub fn axis_for(now: Instant, whole_run: Instant) -> Instant {
    const SHORT_RUN: Instant = Instant(15 * SECOND.0);
    const EMPTY_AXIS: Instant = Instant(10 * SECOND.0);
    let extent = now.max(whole_run.min(SHORT_RUN)).max(Instant(whole_run.0 / 8));
    if extent == Instant::START {
        return EMPTY_AXIS;
    }
    let tenth = 10u64.pow(extent.0.ilog10().saturating_sub(1));
    let round = [10, 15, 20, 30, 45, 60, 100].map(|steps| Instant(tenth.saturating_mul(steps)));
    round.into_iter().find(|axis| *axis >= extent).unwrap_or(extent)
}
