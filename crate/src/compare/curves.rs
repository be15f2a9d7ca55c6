//! A run over time, in a fixed number of intervals, which double in length as it goes on.

use serde::Serialize;

use crate::time::{Duration, Instant};

const MOST_INTERVALS: u64 = 256;
const SHORTEST: Duration = Duration(1000);

/// Each has a value for the interval that ends at each instant of the comparison's axis.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Curves {
    /// So far.
    pub completed: Vec<u32>,
    /// The most requests that had arrived and not ended.
    pub in_flight: Vec<u32>,
    pub platform_threads: Vec<u32>,
    /// Of the requests that completed in it.
    pub slowest_ms: Vec<Option<Duration>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Level {
    pub completed: u32,
    pub in_flight: u32,
    pub platform_threads: u32,
    pub slowest: Option<Duration>,
}

impl Level {
    fn max(self, other: Self) -> Self {
        Self {
            completed: self.completed.max(other.completed),
            in_flight: self.in_flight.max(other.in_flight),
            platform_threads: self.platform_threads.max(other.platform_threads),
            slowest: self.slowest.max(other.slowest),
        }
    }
}

#[derive(Debug)]
pub struct CurveRecorder {
    length: Duration,
    /// Of the last interval so far.
    end: Instant,
    peaks: Vec<Level>,
    /// It holds until the next is noted.
    standing: Level,
}

impl CurveRecorder {
    pub fn new() -> Self {
        let standing = Level::default();
        Self { length: SHORTEST, end: Instant::START, peaks: vec![standing], standing }
    }

    #[inline]
    pub fn note(&mut self, now: Instant, level: Level) {
        if now > self.end {
            self.extend_to(now);
        }
        if let Some(peak) = self.peaks.last_mut() {
            *peak = peak.max(level);
        }
        self.standing = Level { slowest: None, ..level };
    }

    fn extend_to(&mut self, now: Instant) {
        let length = interval_for(now);
        while self.length < length {
            // The first is the run's start alone, and has no length to double.
            let pairs = self.peaks[1..].chunks(2).map(|pair| pair[0].max(pair[pair.len() - 1]));
            self.peaks = std::iter::once(self.peaks[0]).chain(pairs).collect();
            self.length.0 *= 2;
        }
        let intervals = now.0.div_ceil(self.length.0);
        self.peaks.resize(intervals as usize + 1, self.standing);
        self.end = Instant(intervals * self.length.0);
    }

    /// With a point for each instant of [`axis`].
    pub fn curves(mut self, end: Instant) -> Curves {
        self.extend_to(end);
        let peaks = || self.peaks.iter();
        Curves {
            completed: peaks().map(|peak| peak.completed).collect(),
            in_flight: peaks().map(|peak| peak.in_flight).collect(),
            platform_threads: peaks().map(|peak| peak.platform_threads).collect(),
            slowest_ms: peaks().map(|peak| peak.slowest).collect(),
        }
    }
}

pub fn axis(end: Instant) -> Vec<Instant> {
    let length = interval_for(end).0;
    (0..=end.0.div_ceil(length)).map(|index| Instant(index * length)).collect()
}

fn interval_for(end: Instant) -> Duration {
    Duration(SHORTEST.0 * end.0.div_ceil(MOST_INTERVALS * SHORTEST.0).next_power_of_two())
}
