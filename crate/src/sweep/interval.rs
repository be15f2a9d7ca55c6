//! 95 % confidence intervals, from how ten independent samples differ.
//!
//! Tasks that follow one another through a queue fare alike, so an interval that took each for a
//! trial of its own would be many times too narrow. Only whole runs are independent.

use serde::Serialize;

pub const SAMPLES: u32 = 10;
/// Student's t for 97.5 %, with one degree of freedom fewer than `SAMPLES`.
const T: f64 = 2.262_157_162_798_205;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    pub(super) fn exact(value: f64) -> Self {
        Self { value, low: value, high: value }
    }

    /// `pooled` is of all the samples together, since a percentile of one alone is biased.
    /// Latencies err by ratios, far more upwards than down, so this works on their logarithms.
    pub(super) fn of_latency(pooled: f64, each: &[f64]) -> Self {
        let log = |millis: f64| libm::log(millis.max(1e-6));
        let errors = each.iter().map(|one| log(*one) - log(pooled));
        let deviation = libm::sqrt(variance_of_sum(errors)) / each.len() as f64;
        let ratio = libm::exp(T * deviation);
        Self { value: pooled, low: pooled / ratio, high: pooled * ratio }
    }

    /// From each sample's number lost and number in all, by Fay and Feuer's gamma interval.
    ///
    /// Losses come in clusters, while a queue stays full. The upper bound allows for one more
    /// `cluster` than was seen, so seeing no loss at all does not prove that there are none.
    pub(super) fn of_share(each: &[(f64, f64)], cluster: f64) -> Self {
        let (lost, all) = each.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let value = lost / all;
        let variance = variance_of_sum(each.iter().map(|it| it.0 - value * it.1)).max(lost);
        let low = if lost > 0.0 { gamma_quantile(lost, variance, -T) } else { 0.0 };
        let high = gamma_quantile(lost + cluster, variance + cluster * cluster, T);
        Self { value, low: low / all, high: (high / all).min(1.0) }
    }
}

fn variance_of_sum(errors: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = errors.len() as f64;
    errors.map(|error| error * error).sum::<f64>() * count / (count - 1.0).max(1.0)
}

/// By Wilson and Hilferty: the cube root of a gamma variable is close to normal.
fn gamma_quantile(mean: f64, variance: f64, score: f64) -> f64 {
    let spread = libm::sqrt(variance) / (3.0 * mean);
    let root = (1.0 - spread * spread + score * spread).max(0.0);
    mean * root * root * root
}
