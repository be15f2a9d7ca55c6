//! The M/M/c/K queue: random arrivals, exponential durations, c threads and room for K tasks.
//!
//! The textbook's powers and factorials overflow from about 170 threads. Here every term is a
//! probability, or is scaled by the largest.

use libm::{exp, expm1, log, sqrt};
use serde::Serialize;

use super::Statistic;

#[derive(Clone, Copy, Debug)]
pub struct Mmck {
    /// Tasks a second.
    pub rate: f64,
    pub mean_ms: f64,
    pub threads: u32,
    /// The queue's capacity, which is K − c. None if it is unbounded.
    pub queue: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prediction {
    /// None if the queue grows for ever.
    pub latency_ms: Option<f64>,
    pub lost: f64,
}

/// From this many turns of waiting, their sum is as good as its mean.
const MANY_TURNS: f64 = 200_000.0;

/// An admitted task's wait, in *turns*: each is the time until one of the busy threads is free.
struct Line {
    threads: f64,
    capacity: f64,
    /// The logarithm of the load on each thread.
    slope: f64,
    /// The chance that it waits at all.
    waits: f64,
}

impl Mmck {
    pub fn predict(&self, statistic: Statistic) -> Prediction {
        let offered = self.rate * self.mean_ms / 1000.0;
        let (threads, capacity) = (f64::from(self.threads), self.queue.map_or(1e300, f64::from));
        let slope = log(offered / threads);
        if self.queue.is_none() && slope > -1e-12 {
            return Prediction { latency_ms: None, lost: 0.0 };
        }
        // Erlang's B. With a vast number of threads, it is 0 long before the last.
        let mut all_busy = 1.0;
        for count in 1..=self.threads {
            all_busy = offered * all_busy / (f64::from(count) + offered * all_busy);
            if all_busy < 1e-300 {
                all_busy = 0.0;
                break;
            }
        }
        let whole = capacity * slope;
        let (free, queued, full) = if whole.abs() < 1e-9 {
            (1.0 - all_busy, all_busy * capacity, all_busy)
        } else if slope < 0.0 {
            (1.0 - all_busy, all_busy * expm1(whole) / expm1(slope), all_busy * exp(whole))
        } else {
            ((1.0 - all_busy) * exp(-whole), all_busy * -expm1(-whole) / expm1(slope), all_busy)
        };
        let line = Line { threads, capacity, slope, waits: queued / (free + queued) };
        let durations = match statistic.percent() {
            Some(percent) => line.percentile(1.0 - percent as f64 / 100.0),
            None => 1.0 + line.mean_turns() / threads,
        };
        Prediction {
            latency_ms: Some(durations * self.mean_ms),
            lost: full / (free + queued + full),
        }
    }
}

impl Line {
    fn mean_turns(&self) -> f64 {
        let whole = self.capacity * self.slope;
        let ahead = if whole.abs() < 1e-6 {
            (self.capacity - 1.0) / 2.0
        } else {
            1.0 / expm1(-self.slope) - self.capacity / expm1(-whole)
        };
        self.waits * (ahead + 1.0)
    }

    /// The chance of waiting more than this many turns.
    fn beyond(&self, turns: f64) -> f64 {
        let (whole, rest) = (self.capacity * self.slope, (self.capacity - turns) * self.slope);
        if turns >= self.capacity {
            0.0
        } else if whole.abs() < 1e-9 {
            self.waits * (1.0 - turns / self.capacity)
        } else if self.slope < 0.0 {
            self.waits * exp(turns * self.slope) * expm1(rest) / expm1(whole)
        } else {
            self.waits * expm1(-rest) / expm1(-whole)
        }
    }

    /// The latency, in mean durations, that this share of tasks exceeds.
    fn percentile(&self, tail: f64) -> f64 {
        if self.waits < 1e-9 {
            return -log(tail);
        }
        let turns = solve(|turns| self.beyond(turns) > tail);
        if turns > MANY_TURNS.max(100.0 * self.threads) {
            return 1.0 + turns / self.threads;
        }
        // The task's own duration is more turns of the same length, each its last with a chance of
        // 1 in `threads`. `outlasts[n]` is the chance that wait and work take more than n turns.
        let mut outlasts = vec![1.0];
        let tail_at = |mean: f64| {
            let reach = 9.0 * sqrt(mean) + 30.0;
            let (first, last) = ((mean - reach).max(0.0) as usize, (mean + reach) as usize);
            for turns in outlasts.len() - 1..last {
                let kept = outlasts[turns] * (1.0 - 1.0 / self.threads);
                outlasts.push(kept + self.beyond(turns as f64) / self.threads);
            }
            // How many turns have passed by a given time is a Poisson count.
            let mut chance =
                exp(first as f64 * log(mean) - mean - libm::lgamma(first as f64 + 1.0));
            let terms = (first..=last).map(|turns| {
                let term = chance * outlasts[turns];
                chance *= mean / (turns + 1) as f64;
                term
            });
            terms.sum::<f64>() > tail
        };
        solve(tail_at) / self.threads
    }
}

/// Where `is_below` stops being true, by doubling and then halving.
fn solve(mut is_below: impl FnMut(f64) -> bool) -> f64 {
    let (mut low, mut high) = (0.0, 1.0);
    while is_below(high) {
        (low, high) = (high, 2.0 * high);
    }
    for _ in 0..32 {
        let middle = (low + high) / 2.0;
        if is_below(middle) { low = middle } else { high = middle }
    }
    high
}
