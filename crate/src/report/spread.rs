//! How a set of durations is spread, in memory that does not grow with their number.

use hdrhistogram::Histogram;
use serde::Serialize;

use crate::time::Duration;

const FEW: usize = 256;

#[derive(Clone, Debug)]
pub struct Spread {
    digits: u8,
    /// Most tasks, locks and intervals have so few samples that a histogram would be a waste.
    few: Vec<Duration>,
    histogram: Option<Histogram<u32>>,
    sum: u128,
    least: Duration,
    most: Duration,
}

/// Milliseconds, or null without samples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    pub mean: Option<f64>,
    pub p50: Option<f64>,
    pub p95: Option<f64>,
    pub p99: Option<f64>,
    pub max: Option<f64>,
}

impl Spread {
    /// Percentiles will be right to this many significant digits.
    pub fn new(digits: u8) -> Self {
        Self {
            digits,
            few: Vec::new(),
            histogram: None,
            sum: 0,
            least: Duration(u64::MAX),
            most: Duration::ZERO,
        }
    }

    #[inline]
    pub fn add(&mut self, sample: Duration) {
        match &mut self.histogram {
            Some(histogram) => histogram.record(sample.0).expect("the histogram grows to fit"),
            None if self.few.len() < FEW => self.few.push(sample),
            None => self.histogram().record(sample.0).expect("the histogram grows to fit"),
        }
        self.sum += u128::from(sample.0);
        (self.least, self.most) = (self.least.min(sample), self.most.max(sample));
    }

    pub fn merge(&mut self, other: &Self) {
        match &other.histogram {
            None => other.few.iter().for_each(|sample| self.add(*sample)),
            Some(theirs) => {
                self.histogram().add(theirs).expect("the histogram grows to fit");
                self.sum += other.sum;
                (self.least, self.most) = (self.least.min(other.least), self.most.max(other.most));
            }
        }
    }

    pub fn summary(&self) -> Summary {
        let count = self.histogram.as_ref().map_or(self.few.len() as u64, Histogram::len);
        if count == 0 {
            return Summary::default();
        }
        let mut sorted = self.few.clone();
        sorted.sort_unstable();
        let percentile = |percent: u64| {
            let rank = (count * percent).div_ceil(100);
            let Some(histogram) = &self.histogram else {
                return Some(sorted[rank as usize - 1].millis());
            };
            // Half a sample below the rank, so that rounding cannot tip it into the next.
            let found = histogram.value_at_quantile((rank as f64 - 0.5) / count as f64);
            let low = histogram.lowest_equivalent(found).max(self.least.0);
            Some(Duration(roundest(low, found.min(self.most.0))).millis())
        };
        Summary {
            mean: Some(self.sum as f64 / count as f64 / 1e6),
            p50: percentile(50),
            p95: percentile(95),
            p99: percentile(99),
            max: Some(self.most.millis()),
        }
    }

    fn histogram(&mut self) -> &mut Histogram<u32> {
        self.histogram.get_or_insert_with(|| {
            let mut histogram = Histogram::new(self.digits).expect("at most 5 digits");
            for sample in std::mem::take(&mut self.few) {
                histogram.record(sample.0).expect("the histogram grows to fit");
            }
            histogram
        })
    }
}

/// Any value in a bucket is as near as any other. The roundest makes 2 s tasks read as 2 s.
fn roundest(low: u64, high: u64) -> u64 {
    let rounded_down = (0..19).rev().map(|zeros| high - high % 10u64.pow(zeros));
    rounded_down.into_iter().find(|candidate| *candidate >= low).unwrap_or(high)
}
