//! Measures one plan: which runs to make, which of their requests count, and whether it keeps up.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::interval::SAMPLES;
use super::run::{Loss, Request, Run, tell_loads_apart};
use super::workload::{Profile, as_written};
use super::{Estimate, Figures, Goal, Losses, Shape, Statistic, Verdict, theory};
use crate::limits;
use crate::scenario::{LoadPlan, Plan};

/// The requests of a steady run that count. The first find the pool empty, and the last have no
/// others coming behind them.
pub const MEASURED: Range<f64> = 0.15..0.95;
const EARLY: Range<f64> = 0.05..MEASURED.start;
const LATE: Range<f64> = 0.7..MEASURED.end;

/// The losses in a row of a queue that fills at 90 % load.
pub const CLUSTER: f64 = 10.0;

#[derive(Debug)]
pub struct Experiment {
    pub goal: Goal,
    pub load: Profile,
    /// `SAMPLES`, or 1 if nothing is random.
    pub samples: u32,
    /// Requests in a steady run.
    pub length: u32,
    /// Runs in a sample, of a load that is run as written.
    pub repeats: u32,
    /// The mean latency of the lasting load, where nothing waits.
    pub own_ms: f64,
    /// Far more than a run needs, unless it retries for ever.
    pub most_steps: u64,
}

/// One plan, to be run with one seed after another.
pub struct Series {
    plan: Arc<Plan>,
    seed: u64,
}

impl Series {
    pub fn of(mut plan: Plan) -> Self {
        tell_loads_apart(&mut plan);
        plan.most_alive = limits::ALIVE_ON_PAGE;
        Self { seed: plan.seed, plan: Arc::new(plan) }
    }

    /// The first has the scenario's own seed. The stride keeps those of seeds 1 and 2 apart.
    pub fn run(&mut self, number: u32, most_steps: u64) -> Run {
        const STRIDE: u64 = 0x1_0000_000f;
        Arc::make_mut(&mut self.plan).seed = self.seed.wrapping_add(u64::from(number) * STRIDE);
        Run::of(&self.plan, most_steps)
    }
}

#[derive(Default)]
struct Tally {
    /// Nanoseconds, of every sample so far.
    latencies: Vec<u64>,
    losses: Losses,
    latency_of_each: Vec<f64>,
    share_of_each: Vec<(f64, f64)>,
    /// The requests of the sample under way, and where its latencies begin.
    requests: usize,
    first: usize,
}

impl Experiment {
    /// Gives nothing once `stop` has been set.
    pub fn measure(&self, plan: &Plan, stop: &AtomicBool) -> Option<Figures> {
        let Self { goal, load, samples, .. } = self;
        let run = |series: &mut Series, number| {
            (!stop.load(Ordering::Relaxed)).then(|| series.run(number, self.most_steps))
        };
        let mut tally = Tally::default();
        let (mut kept_up, mut cluster) = (*samples, CLUSTER);
        if load.shape != Shape::Bursts {
            // Clients wait their turn, so their backlog is never more than their number.
            let unhindered =
                load.rate(plan).map_or(f64::INFINITY, |rate| rate * self.own_ms / 1000.0);
            let mut series = Series::of(load.prolonged(plan, self.length));
            let count =
                |load: &LoadPlan| load.clients.map_or(load.count, |it| it.requests) as usize;
            let expected = series.plan.loads.iter().map(count).sum();
            for number in 0..*samples {
                let run = run(&mut series, number)?;
                kept_up -= u32::from(!keeps_up(&run, expected, unhindered));
                if load.shape == Shape::Steady {
                    // One that never came, since its caller was stuck, is not there to be got.
                    part(&MEASURED, expected).for_each(|index| tally.add(run.requests.get(index)));
                    tally.end_sample(goal.statistic);
                }
            }
        }
        if load.shape != Shape::Steady {
            let mut series = Series::of(as_written(plan));
            for sample in 0..*samples {
                for repeat in 0..self.repeats {
                    let run = run(&mut series, sample * self.repeats + repeat)?;
                    run.requests.iter().for_each(|request| tally.add(Some(request)));
                    cluster = cluster.min(run.requests.len().max(1) as f64);
                }
                tally.end_sample(goal.statistic);
            }
        }

        let (latency_ms, lost) = tally.estimates(goal.statistic, cluster);
        let is_shedding = tally.losses.rejected + tally.losses.dropped > 0;
        let pace = if theory::is_saturated(plan, load, *samples > 1) && !is_shedding {
            Verdict::Overloaded
        } else {
            judge_pace(kept_up, *samples)
        };
        let verdict = pace.max(goal.judge_latency(latency_ms)).max(goal.judge_losses(lost));
        Some(Figures { verdict, latency_ms, lost, losses: tally.losses })
    }
}

/// Whether, late in the run, the backlog comes back down: to what it is `unhindered`, by Little's
/// law with no waiting, or to the least that it was early on. A pool that was already turning work
/// away in the warm-up has settled too, with its queue full.
fn keeps_up(run: &Run, expected: usize, unhindered: f64) -> bool {
    if run.was_cut_short || run.requests.len() < expected {
        return false;
    }
    let backlogs = run.backlogs();
    let least = |span| backlogs[part(span, expected)].iter().copied().fold(f32::MAX, f32::min);
    let sheds = |span| {
        let mut requests = run.requests[part(span, expected)].iter();
        requests.any(|request| matches!(request.loss, Some(Loss::Rejected | Loss::Dropped)))
    };
    least(&LATE) <= least(&EARLY).max(unhindered as f32) || sheds(&EARLY) && sheds(&LATE)
}

/// At exactly full load a backlog wanders, and comes back down late in about a third of runs.
/// Nine runs in ten rule that out.
fn judge_pace(kept_up: u32, runs: u32) -> Verdict {
    match kept_up * SAMPLES / runs {
        9.. => Verdict::Meets,
        2.. => Verdict::Unsure,
        _ => Verdict::Overloaded,
    }
}

fn part(span: &Range<f64>, of: usize) -> Range<usize> {
    (span.start * of as f64) as usize..(span.end * of as f64) as usize
}

impl Tally {
    #[inline]
    fn add(&mut self, request: Option<&Request>) {
        self.requests += 1;
        match request {
            Some(request @ Request { loss: None, .. }) => self.latencies.push(request.latency().0),
            Some(Request { loss: Some(loss), .. }) => self.losses.count(*loss),
            None => self.losses.count(Loss::Unfinished),
        }
    }

    fn end_sample(&mut self, statistic: Statistic) {
        let latencies = &mut self.latencies[self.first..];
        let lost = self.requests - latencies.len();
        self.share_of_each.push((lost as f64, self.requests.max(1) as f64));
        self.latency_of_each.extend(millis(statistic, latencies));
        (self.requests, self.first) = (0, self.latencies.len());
    }

    fn estimates(&mut self, statistic: Statistic, cluster: f64) -> (Option<Estimate>, Estimate) {
        let pooled = millis(statistic, &mut self.latencies);
        let lost = match self.share_of_each[..] {
            [(lost, all)] => Estimate::exact(lost / all),
            _ => Estimate::of_share(&self.share_of_each, cluster),
        };
        (pooled.map(|pooled| Estimate::of_latency(pooled, &self.latency_of_each)), lost)
    }
}

/// A percentile is the value at its rank, rounded up, as in a report.
pub fn millis(statistic: Statistic, nanos: &mut [u64]) -> Option<f64> {
    let count = nanos.len();
    (count > 0).then(|| match statistic.percent() {
        Some(percent) => *nanos.select_nth_unstable((count * percent).div_ceil(100) - 1).1 as f64,
        None => nanos.iter().map(|it| u128::from(*it)).sum::<u128>() as f64 / count as f64,
    } / 1e6)
}
