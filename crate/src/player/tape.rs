//! The recording of a live run, as far as it has been heard.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::live::{Entry, News};
use crate::scenario::Plan;
use crate::time::Instant;

#[derive(Debug, Default)]
pub struct Tape {
    entries: VecDeque<Entry>,
    /// Entries that have been let go from the front.
    forgotten: usize,
    /// Each version that the run has been given.
    pub plans: Vec<Arc<Plan>>,
    /// The run's present.
    pub now: Instant,
}

impl Tape {
    pub fn append(&mut self, news: &News) {
        self.entries.extend(news.entries());
        self.now = news.now();
    }

    pub fn get(&self, position: usize) -> Option<Entry> {
        self.entries.get(position - self.forgotten).copied()
    }

    pub fn is_whole(&self) -> bool {
        self.forgotten == 0
    }

    pub fn end(&self) -> usize {
        self.forgotten + self.entries.len()
    }

    pub fn forget_before(&mut self, position: usize) {
        self.entries.drain(..position - self.forgotten);
        self.forgotten = position;
    }
}
