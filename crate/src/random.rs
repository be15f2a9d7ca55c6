//! Random draws that do not depend on the order in which they are made.
//!
//! There is no generator with a state. A [`Key`] stands for a place in the scenario (this seed,
//! this load entry, this arrival, this path of submissions, this step), and a draw is a hash of
//! it. So a task gets the same duration whatever the pool does.
//!
//! Everything here is part of scenario `version: 1`, and its values are pinned in tests. `libm`
//! gives the same bits on every platform, which the standard library does not promise.

use crate::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Key(u64);

impl Key {
    pub fn new(seed: u64) -> Self {
        Self(0).child(seed)
    }

    /// SplitMix64's `index`-th output, from this key as its state.
    #[inline(always)]
    pub fn child(self, index: u64) -> Self {
        let mut bits =
            self.0.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ (bits >> 31))
    }

    /// Above 0 and below 1.
    #[inline(always)]
    pub fn uniform(self) -> f64 {
        ((self.0 >> 12) as i64 as f64 + 0.5) / (1u64 << 52) as f64
    }

    /// With a mean of 1.
    #[inline(always)]
    pub fn exponential(self) -> f64 {
        -libm::log(self.uniform())
    }

    /// By the Box-Muller transform.
    #[inline(never)]
    fn normal(self) -> f64 {
        libm::sqrt(2.0 * self.exponential())
            * libm::cos(std::f64::consts::TAU * self.child(0).uniform())
    }
}

/// A distribution of durations. Its figures are nanoseconds.
#[derive(Clone, Copy, Debug)]
pub enum Sampler {
    Constant(Duration),
    Uniform { min: f64, width: f64 },
    Exponential { mean: f64 },
    LogNormal { median: f64, sigma: f64 },
}

impl Sampler {
    pub fn log_normal(median: Duration, p99: Duration) -> Self {
        const NORMAL_P99: f64 = 2.326_347_874_040_841;
        let median = median.0 as f64;
        Self::LogNormal { median, sigma: libm::log(p99.0 as f64 / median) / NORMAL_P99 }
    }

    /// The mean, or of a log-normal distribution the median.
    pub fn typical_nanos(self) -> f64 {
        match self {
            Self::Constant(duration) => duration.0 as f64,
            Self::Uniform { min, width } => min + width / 2.0,
            Self::Exponential { mean: typical } | Self::LogNormal { median: typical, .. } => {
                typical
            }
        }
    }

    pub fn mean_nanos(self) -> f64 {
        match self {
            Self::Constant(duration) => duration.0 as f64,
            Self::Uniform { min, width } => min + width / 2.0,
            Self::Exponential { mean } => mean,
            Self::LogNormal { median, sigma } => median * libm::exp(sigma * sigma / 2.0),
        }
    }

    #[inline(always)]
    pub fn draw(&self, key: Key) -> Duration {
        Duration::from_nanos_f64(match *self {
            Self::Constant(duration) => return duration,
            Self::Uniform { min, width } => min + width * key.uniform(),
            Self::Exponential { mean } => mean * key.exponential(),
            Self::LogNormal { median, sigma } => median * libm::exp(sigma * key.normal()),
        })
    }
}
