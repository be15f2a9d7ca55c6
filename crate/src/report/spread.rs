//! How a set of durations is spread, in memory that does not grow with their number.

use serde::Serialize;

use crate::time::Duration;

const FEW: usize = 256;

#[derive(Clone, Debug)]
pub struct Spread {
    bits: u32,
    /// Most tasks, locks and intervals have so few samples that a histogram would be a waste.
    few: Vec<Duration>,
    /// By bucket. Empty for as long as there are few.
    counts: Vec<u32>,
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
            bits: (2 * 10u32.pow(digits.into())).next_power_of_two().ilog2(),
            few: Vec::new(),
            counts: Vec::new(),
            sum: 0,
            least: Duration(u64::MAX),
            most: Duration::ZERO,
        }
    }

    #[inline]
    pub fn add(&mut self, sample: Duration) {
        self.sum += u128::from(sample.0);
        (self.least, self.most) = (self.least.min(sample), self.most.max(sample));
        let bucket = self.bucket_of(sample);
        match self.counts.get_mut(bucket) {
            Some(count) => *count += 1,
            None => self.add_beyond_the_buckets(sample),
        }
    }

    #[cold]
    fn add_beyond_the_buckets(&mut self, sample: Duration) {
        self.few.push(sample);
        if self.few.len() > FEW || !self.counts.is_empty() {
            self.count_the_few();
        }
    }

    /// Makes buckets up to the largest sample so far, and moves `few` into them.
    fn count_the_few(&mut self) {
        let buckets = (self.bucket_of(self.most) + 1).next_multiple_of(1 << (self.bits - 1));
        self.counts.reserve_exact(buckets - self.counts.len());
        self.counts.resize(buckets, 0);
        for sample in std::mem::take(&mut self.few) {
            let bucket = self.bucket_of(sample);
            self.counts[bucket] += 1;
        }
    }

    /// Both must have as many digits.
    pub fn merge(&mut self, other: &Self) {
        if other.counts.is_empty() {
            return other.few.iter().for_each(|sample| self.add(*sample));
        }
        self.sum += other.sum;
        (self.least, self.most) = (self.least.min(other.least), self.most.max(other.most));
        self.count_the_few();
        self.counts.iter_mut().zip(&other.counts).for_each(|(ours, theirs)| *ours += theirs);
    }

    pub fn summary(&self) -> Summary {
        let counted: u64 = self.counts.iter().copied().map(u64::from).sum();
        let count = counted + self.few.len() as u64;
        if count == 0 {
            return Summary::default();
        }
        let mut sorted = self.few.clone();
        sorted.sort_unstable();
        let percentile = |percent: u64| {
            let rank = (count * percent).div_ceil(100);
            let exact = sorted.get(rank as usize - 1).copied();
            Some(exact.unwrap_or_else(|| self.counted_at(rank)).millis())
        };
        Summary {
            mean: Some(self.sum as f64 / count as f64 / 1e6),
            p50: percentile(50),
            p95: percentile(95),
            p99: percentile(99),
            max: Some(self.most.millis()),
        }
    }

    /// From 1.
    fn counted_at(&self, rank: u64) -> Duration {
        let mut passed = 0;
        let before = self.counts.iter().take_while(|count| {
            passed += u64::from(**count);
            passed < rank
        });
        let (low, high) = self.bounds_of(before.count());
        Duration(roundest(low.max(self.least.0), high.min(self.most.0)))
    }

    /// As in HdrHistogram, a sample is rounded down to its leading `bits`. How many were dropped
    /// picks a row of buckets, and those that are left pick one in it.
    #[inline(always)]
    fn bucket_of(&self, sample: Duration) -> usize {
        let dropped = (sample.0 >> (self.bits - 1) | 1).ilog2();
        (dropped << (self.bits - 1)) as usize + (sample.0 >> dropped) as usize
    }

    /// The least and the most that fall in this bucket.
    fn bounds_of(&self, bucket: usize) -> (u64, u64) {
        let dropped = (bucket >> (self.bits - 1)).saturating_sub(1);
        let low = ((bucket - (dropped << (self.bits - 1))) as u64) << dropped;
        (low, low + ((1 << dropped) - 1))
    }
}

/// Any value in a bucket is as near as any other. The roundest makes 2 s tasks read as 2 s.
fn roundest(low: u64, high: u64) -> u64 {
    let rounded_down = (0..19).rev().map(|zeros| high - high % 10u64.pow(zeros));
    rounded_down.into_iter().find(|candidate| *candidate >= low).unwrap_or(high)
}
