//! What each thread did in the visible window, in no more spans than there are pixels to show.

use std::collections::{BTreeMap, VecDeque};

use super::carried::mounted_on;
use super::purpose::stage_of;
use super::{Row, Span, Timeline};
use crate::model::{
    Activity, Event, Model, TaskTag, Thread, ThreadId, ThreadName, ThreadTag, What,
};
use crate::playground::TimelineViewport;
use crate::scenario::{Duty, Kind, Plan, PoolId};
use crate::time::{Duration, Instant};

/// A span shorter than this part of the window is too short to make out.
const SPANS_ACROSS: u64 = 150;

/// Past this, the rows of threads that have ended are let go early.
const MOST_ROWS: usize = 2000;

/// So many of an executor's virtual threads get rows of their own. All are seen on their carriers.
const VIRTUAL_ROWS: usize = 20;

#[derive(Debug, Default)]
pub struct Rows {
    lanes: BTreeMap<(Section, ThreadTag), Lane>,
    size_after_clearing: usize,
    /// Each virtual thread that is mounted, with its carrier.
    mounted: BTreeMap<ThreadTag, ThreadTag>,
    /// For each executor whose virtual threads have filled their rows, when one may next give way.
    full_until: BTreeMap<PoolId, Instant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    Carriers,
    Executors,
    Callers,
}

#[derive(Debug, Default)]
struct Lane {
    past: VecDeque<Span>,
    /// Its end is not known yet.
    current: Option<Span>,
}

impl Rows {
    #[inline(never)]
    pub fn of(model: &Model) -> Self {
        let mut rows = Self::default();
        for (index, thread) in model.threads().iter() {
            let is_off_its_loop = thread.is_passenger() && thread.carrier.is_none();
            if is_off_its_loop || mounted_on(model, ThreadId::new(index)).is_some() {
                continue;
            }
            let span = current_span(thread, model);
            if let Some(carrier) = thread.carrier.filter(|_| !thread.is_passenger()) {
                let carrier = model.threads()[carrier].tag;
                rows.mounted.insert(thread.tag, carrier);
                rows.lane(carrier).current = span;
            }
            let is_listed = |rows: &mut Self| {
                !is_virtual(thread.tag, model.plan())
                    || rows.admit(thread.tag, model.now(), Duration(1))
            };
            if span.is_some() && is_listed(&mut rows) {
                rows.lane(thread.tag).current = span;
            }
        }
        rows
    }

    #[inline(never)]
    pub fn record(&mut self, event: &Event, window: Duration, plan: &Plan) {
        let (Some(thread), at) = (event.thread, event.at) else { return };
        if is_virtual(thread, plan) {
            self.record_on_carrier(event, thread, window);
            let is_listed = match event.what {
                What::ThreadStarted { .. } => {
                    self.admit(thread, at, Duration(window.0 / VIRTUAL_ROWS as u64))
                }
                _ => self.lanes.contains_key(&(Section::Executors, thread)),
            };
            if !is_listed {
                return;
            }
        }
        match event.what {
            What::Began { activity, wasted } if has_row(thread, event.task) => {
                let span = span_of(event.task, as_drawn(activity, thread, plan), wasted, at);
                self.lane(thread).begin(Some(span), at, window);
            }
            What::ThreadStarted { .. } => {
                let starting = span_of(None, Activity::Starting, false, at);
                self.lane(thread).begin(Some(starting), at, window);
                self.make_room();
            }
            What::ThreadExited { .. } => self.pause(thread, at, window),
            What::Completed { .. } | What::Failed { .. }
                if thread.pool.is_none() && has_row(thread, event.task) =>
            {
                self.pause(thread, at, window)
            }
            // The timer thread's own work takes no time, so it leaves a mark.
            What::FutureTimedOut { .. } => {
                let lane = self.lane(thread);
                if lane.past.back().is_none_or(|last| at - last.1 >= shortest_visible(window)) {
                    lane.past.push_back(span_of(None, Activity::Starting, true, at));
                    lane.forget_before(at - window);
                }
            }
            What::Abandoned if has_row(thread, event.task) => {
                self.lane(thread).waste(event, window)
            }
            _ => {}
        }
    }

    /// Whether a virtual thread gets a row. Once all are taken, the earliest thread that has ended
    /// gives way, but only once in each `pause`, so that the rows sample the whole window.
    fn admit(&mut self, thread: ThreadTag, now: Instant, pause: Duration) -> bool {
        let Some(pool) = thread.pool else { return false };
        if self.full_until.get(&pool).is_some_and(|until| now < *until) {
            return false;
        }
        let key = |number| {
            (Section::Executors, ThreadTag { name: ThreadName::Numbered(number), ..thread })
        };
        let mut listed = self.lanes.range(key(0)..=key(u32::MAX));
        if listed.clone().count() < VIRTUAL_ROWS {
            return true;
        }
        self.full_until.insert(pool, now + pause);
        let ended = listed.find(|(_, lane)| lane.current.is_none()).map(|(key, _)| *key);
        ended.and_then(|key| self.lanes.remove(&key)).is_some()
    }

    /// A carrier's row shows whichever virtual thread is mounted on it.
    #[inline(never)]
    fn record_on_carrier(&mut self, event: &Event, thread: ThreadTag, window: Duration) {
        let at = event.at;
        match (event.what, self.mounted.get(&thread).copied()) {
            (What::Mounted { carrier, .. }, _) => {
                self.mounted
                    .insert(thread, ThreadTag { pool: None, name: ThreadName::Carrier(carrier) });
            }
            (What::Began { activity, wasted }, Some(carrier)) => self.lane(carrier).begin(
                Some(span_of(event.task, activity, wasted, at)),
                at,
                window,
            ),
            (What::Abandoned, Some(carrier)) => self.lane(carrier).waste(event, window),
            (What::Unmounted { .. } | What::ThreadExited { .. }, Some(carrier)) => {
                self.mounted.remove(&thread);
                self.lane(carrier).begin(
                    Some(span_of(None, Activity::Idle, false, at)),
                    at,
                    window,
                );
            }
            _ => {}
        }
    }

    /// The thread's row stays empty until it next does something worth showing.
    fn pause(&mut self, thread: ThreadTag, at: Instant, window: Duration) {
        self.lane(thread).begin(None, at, window);
        self.make_room();
    }

    #[inline(never)]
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
                    carrier: if let ThreadName::Carrier(number) = thread.name {
                        Some(number)
                    } else {
                        None
                    },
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
        let section = match thread {
            ThreadTag { name: ThreadName::Carrier(_), .. } => Section::Carriers,
            ThreadTag { pool: Some(_), .. } => Section::Executors,
            _ => Section::Callers,
        };
        self.lanes.entry((section, thread)).or_default()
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
            self.add(Span { 1: now, ..ended }, shortest_visible(window));
            self.forget_before(now - window);
        }
    }

    fn waste(&mut self, event: &Event, window: Duration) {
        let number = event.task.map_or(0, |task| task.number);
        if let Some(span) = self.current.filter(|span| span.3 == number && !span.4) {
            self.begin(Some(Span { 0: event.at, 4: true, ..span }), event.at, window);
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
        *last = Span(last.0, span.1, longer.2, 0, longer.4, longer.5);
    }

    fn forget_before(&mut self, from: Instant) {
        while self.past.pop_front_if(|span| span.1 <= from).is_some() {}
    }
}

fn shortest_visible(window: Duration) -> Duration {
    Duration(window.0 / SPANS_ACROSS)
}

/// Callers are many, so each has a row only while it runs something other than its own steps.
#[inline]
fn has_row(thread: ThreadTag, task: Option<TaskTag>) -> bool {
    thread.pool.is_some()
        || matches!(thread.name, ThreadName::Carrier(_))
        || task.is_some_and(|task| {
            thread.name == ThreadName::Main || task.number > 0 || task.duty != Duty::Plain
        })
}

#[inline]
fn is_virtual(thread: ThreadTag, plan: &Plan) -> bool {
    thread.pool.is_some_and(|pool| plan.pools[pool].settings.is_virtual())
}

/// An event loop that waits is as useless as a pinned carrier, and is drawn like one.
#[inline]
fn as_drawn(activity: Activity, thread: ThreadTag, plan: &Plan) -> Activity {
    let is_loop = thread.pool.is_some_and(|pool| plan.pools[pool].settings.kind == Kind::EventLoop);
    match activity {
        Activity::Blocking | Activity::Joining if is_loop => Activity::Pinned,
        _ => activity,
    }
}

#[inline]
fn span_of(task: Option<TaskTag>, activity: Activity, wasted: bool, at: Instant) -> Span {
    Span(at, at, activity, task.map_or(0, |task| task.number), wasted, task.and_then(stage_of))
}

fn current_span(thread: &Thread, model: &Model) -> Option<Span> {
    let task = thread.task().map(|task| &model.tasks()[task]);
    let tag = task.map(|task| task.tag);
    let wasted = task.is_some_and(|task| task.is_abandoned());
    let activity = as_drawn(thread.activity(), thread.tag, model.plan());
    has_row(thread.tag, tag).then(|| span_of(tag, activity, wasted, thread.since))
}
