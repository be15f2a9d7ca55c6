//! A live run's time: real time, less the pauses.

use crate::time::{Duration, Instant};

#[derive(Debug, Default)]
pub struct Stopwatch {
    /// What it showed when it was last started or stopped.
    reading: Instant,
    started: Option<web_time::Instant>,
    /// Threads' clocks can differ by a hair, and the model's time must never go back.
    latest: Instant,
}

impl Stopwatch {
    pub fn now(&mut self) -> Instant {
        let elapsed = self.started.map_or(0, |started| started.elapsed().as_nanos() as u64);
        self.latest = self.latest.max(self.reading + Duration(elapsed));
        self.latest
    }

    pub fn is_running(&self) -> bool {
        self.started.is_some()
    }

    pub fn set_running(&mut self, running: bool) {
        self.reading = self.now();
        self.started = running.then(web_time::Instant::now);
    }

    /// For a stopped watch.
    pub fn skip_to(&mut self, at: Instant) {
        self.reading = self.reading.max(at);
    }
}
