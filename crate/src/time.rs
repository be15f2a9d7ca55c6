//! Time, in whole nanoseconds, so that a run is the same on every platform.

use std::ops::{Add, AddAssign, Sub};

use serde::{Serialize, Serializer};

/// A length of time. Reports and the page see it as milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
pub struct Duration(pub u64);

/// A point in a run, counted from its start. Reports and the page see it as milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
pub struct Instant(pub u64);

impl Duration {
    pub const ZERO: Self = Self(0);

    pub const fn from_millis(millis: u64) -> Self {
        Self(millis * 1_000_000)
    }

    pub const fn from_secs(secs: u64) -> Self {
        Self::from_millis(secs * 1000)
    }

    /// Rounds to the nearest nanosecond. Anything below zero is zero.
    #[inline]
    pub fn from_nanos_f64(nanos: f64) -> Self {
        Self((nanos + 0.5) as u64)
    }

    pub fn from_millis_f64(millis: f64) -> Self {
        Self::from_nanos_f64(millis * 1e6)
    }

    pub fn millis(self) -> f64 {
        self.0 as f64 / 1e6
    }
}

impl Instant {
    pub const START: Self = Self(0);
    pub const NEVER: Self = Self(u64::MAX);

    pub fn since_start(self) -> Duration {
        Duration(self.0)
    }
}

impl AddAssign for Duration {
    #[inline]
    fn add_assign(&mut self, more: Duration) {
        self.0 = self.0.saturating_add(more.0);
    }
}

impl Add<Duration> for Instant {
    type Output = Instant;

    #[inline]
    fn add(self, later: Duration) -> Instant {
        Instant(self.0.saturating_add(later.0))
    }
}

impl Sub<Duration> for Instant {
    type Output = Instant;

    #[inline]
    fn sub(self, earlier: Duration) -> Instant {
        Instant(self.0.saturating_sub(earlier.0))
    }
}

impl Sub for Instant {
    type Output = Duration;

    #[inline]
    fn sub(self, earlier: Instant) -> Duration {
        Duration(self.0.saturating_sub(earlier.0))
    }
}

impl Serialize for Duration {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.millis())
    }
}

impl Serialize for Instant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.since_start().serialize(serializer)
    }
}
