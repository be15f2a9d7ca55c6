//! A few runs with every limit lifted. They show what the tasks themselves need, which gives the
//! defaults, and what a request costs to simulate.

use super::experiment::{Series, millis};
use super::limit::lifted;
use super::run::{Run, Usage};
use super::workload::{Workload, as_written};
use super::{Objection, Refusal, Shape, Statistic};

const REQUESTS: f64 = 10_000.0;
/// What the pilot aims to spend, and the point at which it gives up.
const STEPS: f64 = 500_000.0;
const MOST_STEPS: u64 = 10_000_000;

#[derive(Debug, Default)]
pub struct Pilot {
    pub lasting: Totals,
    pub written: Totals,
}

#[derive(Debug, Default)]
pub struct Totals {
    /// Nanoseconds, of lost requests too.
    latencies: Vec<u64>,
    steps: u64,
    runs: u32,
    pools: Vec<Usage>,
    permits: Vec<u32>,
}

impl Pilot {
    pub fn of(workload: &Workload) -> Result<Self, Refusal> {
        let (plan, load) = (lifted(&workload.plan, None), &workload.load);
        let mut pilot = Self::default();
        if load.shape != Shape::Bursts {
            let run = |requests| Series::of(load.prolonged(&plan, requests)).run(0, MOST_STEPS);
            let mut first = Totals::default();
            first.add(run(100))?;
            pilot.lasting.add(run((STEPS / first.steps_each()).clamp(100.0, REQUESTS) as u32))?;
        }
        if load.shape != Shape::Steady {
            let (mut series, totals) = (Series::of(as_written(&plan)), &mut pilot.written);
            while totals.latencies.len().max(totals.runs as usize) < REQUESTS as usize
                && (totals.steps as f64) < STEPS
            {
                totals.add(series.run(totals.runs, MOST_STEPS))?;
            }
        }
        if pilot.judged().latencies.is_empty() {
            return Err(Objection::NoLoad.at("load"));
        }
        Ok(pilot)
    }

    /// The runs that a cell's figures come from.
    pub fn judged(&self) -> &Totals {
        if self.written.runs > 0 { &self.written } else { &self.lasting }
    }
}

impl Totals {
    fn add(&mut self, run: Run) -> Result<(), Refusal> {
        if run.was_cut_short {
            return Err(Objection::LoadTooLarge.at("load"));
        }
        self.latencies.extend(run.requests.iter().map(|request| request.latency().0));
        (self.steps, self.runs) = (self.steps + run.steps, self.runs + 1);
        self.pools.resize(run.pools.len(), Usage::default());
        for (total, usage) in self.pools.iter_mut().zip(run.pools) {
            total.held_nanos += usage.held_nanos;
            total.most_threads = total.most_threads.max(usage.most_threads);
        }
        self.permits.resize(run.permits.len(), 0);
        self.permits.iter_mut().zip(run.permits).for_each(|(most, more)| *most = more.max(*most));
        Ok(())
    }

    pub fn most_permits(&self, resource: usize) -> f64 {
        self.permits.get(resource).map_or(0.0, |most| f64::from(*most))
    }

    pub fn latency_ms(&self, statistic: Statistic) -> f64 {
        millis(statistic, &mut self.latencies.clone()).unwrap_or(0.0)
    }

    pub fn steps_each(&self) -> f64 {
        self.for_each_request(self.steps as f64)
    }

    pub fn requests_in_a_run(&self) -> f64 {
        self.latencies.len() as f64 / f64::from(self.runs.max(1))
    }

    pub fn hold_ms(&self, pool: usize) -> f64 {
        self.for_each_request(self.pools.get(pool).map_or(0.0, |usage| usage.held_nanos) / 1e6)
    }

    pub fn most_threads(&self, pool: usize) -> f64 {
        self.pools.get(pool).map_or(0.0, |usage| usage.most_threads.into())
    }

    fn for_each_request(&self, total: f64) -> f64 {
        total / self.latencies.len().max(1) as f64
    }
}
