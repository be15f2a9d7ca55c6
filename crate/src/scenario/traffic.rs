//! How a load's rate changes over time, and when steps are slower than usual.

use super::plan::RoutineId;
use crate::time::{Duration, Instant};

/// A rate that rises and spikes is a steady one on a clock that runs slow and fast. So arrivals are
/// drawn for a steady rate, and then moved. All times are nanoseconds from the load's start.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    pub ramp: f64,
    /// From, until, and how many times the rate.
    pub spike: Option<(f64, f64, f64)>,
}

impl Shape {
    /// When an arrival comes that a steady rate would bring after this long.
    #[inline]
    pub fn place(&self, steady: Duration) -> Duration {
        if self.ramp == 0.0 && self.spike.is_none() {
            return steady;
        }
        Duration::from_nanos_f64(self.under_ramp(self.under_spike(steady.0 as f64)))
    }

    fn under_spike(&self, steady: f64) -> f64 {
        let Some((from, until, times)) = self.spike else { return steady };
        let (from, until) = (self.steady_time_by(from), self.steady_time_by(until));
        let within = (steady - from).clamp(0.0, (until - from) * times);
        steady - within + within / times
    }

    fn under_ramp(&self, steady: f64) -> f64 {
        let half = self.ramp / 2.0;
        if steady < half { libm::sqrt(2.0 * self.ramp * steady) } else { steady + half }
    }

    /// The inverse of [`Self::under_ramp`].
    pub fn steady_time_by(&self, time: f64) -> f64 {
        if time < self.ramp { time * time / (2.0 * self.ramp) } else { time - self.ramp / 2.0 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SlowdownPlan {
    pub at: Instant,
    pub until: Instant,
    pub times: f64,
    /// Without one, every task is slowed.
    pub routine: Option<RoutineId>,
    /// The routines that are written in place inside that one, from the first to before the second.
    pub lambdas: (usize, usize),
}

impl SlowdownPlan {
    pub fn stretch(&self, length: Duration, routine: RoutineId, now: Instant) -> Duration {
        let applies = (self.routine.is_none_or(|slowed| slowed == routine)
            || (self.lambdas.0..self.lambdas.1).contains(&routine.index()))
            && (self.at..self.until).contains(&now);
        if applies { Duration::from_nanos_f64(length.0 as f64 * self.times) } else { length }
    }
}
