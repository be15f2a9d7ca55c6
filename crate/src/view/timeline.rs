//! What each thread did in the visible window, in no more spans than there are pixels to show.

use std::collections::{BTreeMap, VecDeque};

use super::{Row, Span, Timeline};
use crate::model::{Activity, Event, Model, Thread, ThreadTag, What};
use crate::playground::TimelineViewport;
use crate::scenario::Plan;
use crate::time::{Duration, Instant};

/// A span shorter than this part of the window is too short to make out.
const SPANS_ACROSS: u64 = 150;

/// Past this, the rows of threads that have ended are let go early.
const MOST_ROWS: usize = 2000;

#[derive(Debug, Default)]
pub struct Rows {
    /// Callers come last.
    lanes: BTreeMap<(bool, ThreadTag), Lane>,
    size_after_clearing: usize,
}

#[derive(Debug, Default)]
struct Lane {
    past: VecDeque<Span>,
    /// Its end is not known yet.
    current: Option<Span>,
}

impl Rows {
    pub fn of(model: &Model) -> Self {
        let mut rows = Self::default();
        for (_, thread) in model.threads() {
            if let Some(span) = current_span(thread, model) {
                rows.lane(thread.tag).current = Some(span);
            }
        }
        rows
    }

    #[inline]
    pub fn record(&mut self, event: &Event, window: Duration) {
        let number = event.task.map_or(0, |task| task.number);
        let at = event.at;
        match (event.what, event.thread) {
            (What::Began { activity, wasted }, Some(thread)) if event.pool.is_some() => {
                self.lane(thread).begin(Some(Span(at, at, activity, number, wasted)), at, window);
            }
            (What::ThreadStarted { .. }, Some(thread)) => {
                self.lane(thread).begin(
                    Some(Span(at, at, Activity::Starting, 0, false)),
                    at,
                    window,
                );
                self.make_room();
            }
            (
                What::ThreadExited { .. }
                | What::Completed { by_caller: true, .. }
                | What::Failed { by_caller: true, .. },
                Some(thread),
            ) => {
                self.lane(thread).begin(None, at, window);
                self.make_room();
            }
            (What::Abandoned, Some(thread)) => {
                let lane = self.lane(thread);
                if let Some(Span(_, _, activity, _, false)) =
                    lane.current.filter(|span| span.3 == number)
                {
                    lane.begin(Some(Span(at, at, activity, number, true)), at, window);
                }
            }
            _ => {}
        }
    }

    pub fn show(
        &mut self,
        plan: &Plan,
        now: Instant,
        window: Duration,
        viewport: TimelineViewport,
    ) -> Timeline {
        let from = now - window;
        self.lanes.retain(|_, lane| {
            lane.forget_before(from);
            lane.current.is_some() || !lane.past.is_empty()
        });
        let rows = self.lanes.iter().skip(viewport.first_row).take(viewport.rows).map(
            |((_, thread), lane)| {
                let current = lane.current.map(|span| Span { 1: now, ..span });
                let spans = lane.past.iter().copied().chain(current);
                Row {
                    name: thread.name(plan),
                    spans: spans.map(|span| Span { 0: span.0.max(from), ..span }).collect(),
                }
            },
        );
        Timeline {
            from_ms: from,
            to_ms: from + window,
            total_rows: self.lanes.len(),
            rows: rows.collect(),
        }
    }

    #[inline]
    fn lane(&mut self, thread: ThreadTag) -> &mut Lane {
        self.lanes.entry((thread.pool.is_none(), thread)).or_default()
    }

    fn make_room(&mut self) {
        if self.lanes.len() > MOST_ROWS.max(2 * self.size_after_clearing) {
            self.lanes.retain(|_, lane| lane.current.is_some());
            self.size_after_clearing = self.lanes.len();
        }
    }
}

impl Lane {
    #[inline]
    fn begin(&mut self, next: Option<Span>, now: Instant, window: Duration) {
        if let Some(ended) = std::mem::replace(&mut self.current, next).filter(|span| span.0 < now)
        {
            self.add(Span { 1: now, ..ended }, Duration(window.0 / SPANS_ACROSS));
            self.forget_before(now - window);
        }
    }

    fn add(&mut self, span: Span, visible: Duration) {
        let length = |span: &Span| span.1 - span.0;
        let Some(last) =
            self.past.back_mut().filter(|last| last.1 == span.0 && length(&span) < visible)
        else {
            return self.past.push_back(span);
        };
        let is_more_of_the_same = (last.2, last.3, last.4) == (span.2, 0, span.4);
        if !is_more_of_the_same && length(last) >= visible {
            return self.past.push_back(span);
        }
        let longer = if length(last) >= length(&span) { *last } else { span };
        *last = Span(last.0, span.1, longer.2, 0, longer.4);
    }

    fn forget_before(&mut self, from: Instant) {
        while self.past.pop_front_if(|span| span.1 <= from).is_some() {}
    }
}

/// Callers have a row only while they run an executor's task.
fn current_span(thread: &Thread, model: &Model) -> Option<Span> {
    let task = thread.task().map(|task| &model.tasks()[task]);
    let number = task.map_or(0, |task| task.tag.number);
    let wasted = task.is_some_and(|task| task.abandoned_at.is_some());
    (thread.tag.pool.is_some() || number > 0)
        .then(|| Span(thread.since, thread.since, thread.activity(), number, wasted))
}
