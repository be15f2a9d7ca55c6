//! What the cursor has passed on its way: the threads' recent past, and one task's events.

use super::timeline::Rows;
use super::{Story, Timeline};
use crate::model::{Event, Model};
use crate::playground::{TimelineViewport, Viewport};
use crate::scenario::Plan;
use crate::time::{Duration, Instant};

const LONGEST_DEFAULT_WINDOW: Duration = Duration::from_secs(30);

#[derive(Debug, Default)]
pub struct Trail {
    /// How much the timeline shows. None if there is no timeline.
    window: Option<Duration>,
    rows: Rows,
    task: Option<u32>,
    task_events: Vec<Event>,
}

impl Trail {
    /// Returns whether the past must be replayed in order to show what is now wanted.
    pub fn aim(&mut self, viewport: &Viewport, axis: Instant) -> bool {
        let window = viewport.timeline.map(|timeline| match timeline.window_ms {
            Some(millis) => Duration::from_millis_f64(millis).max(Duration(1000)),
            None => axis.since_start().min(LONGEST_DEFAULT_WINDOW),
        });
        let changed = (window, viewport.task) != (self.window, self.task);
        (self.window, self.task) = (window, viewport.task);
        changed
    }

    /// How far back it has to know.
    pub fn memory(&self) -> Duration {
        self.window.unwrap_or_default()
    }

    pub fn task(&self) -> Option<u32> {
        self.task
    }

    pub fn restart(&mut self, model: &Model) {
        self.rows = self.window.map(|_| Rows::of(model)).unwrap_or_default();
        self.task_events.clear();
    }

    /// Takes the events of the latest tick.
    #[inline]
    pub fn record(&mut self, model: &Model) {
        for event in &model.events {
            if let Some(window) = self.window {
                self.rows.record(event, window);
            }
            if self.task.is_some() && event.task.map(|task| task.number) == self.task {
                self.task_events.push(*event);
            }
        }
    }

    pub(super) fn timeline(
        &mut self,
        plan: &Plan,
        now: Instant,
        viewport: TimelineViewport,
    ) -> Timeline {
        let window = self.memory();
        self.rows.show(plan, now, window, viewport)
    }

    pub(super) fn story(&self, plan: &Plan) -> Option<Story> {
        Story::of(&self.task_events, plan)
    }
}
