//! The tasks of one request against time. A large fan-out is folded into one row.

use serde::Serialize;

use super::{Purpose, Span};
use crate::model::{Activity, Event, TaskTag, ThreadTag, What};
use crate::report::Outcome;
use crate::scenario::{Api, Plan};
use crate::time::Instant;

const MOST_ROWS: usize = 40;
/// Tasks with the same code get this many rows. The last of them stands for all the rest.
const MOST_SIBLINGS: usize = 6;
/// Past this, a row's last span grows to cover whatever follows.
const MOST_SPANS: usize = 40;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SequenceRow {
    pub purpose: Purpose,
    /// Both are null for a task that was never submitted.
    pub api: Option<Api>,
    pub task: Option<u32>,
    pub thread: Option<String>,
    /// From here to its first span, it waited for a thread.
    pub from_ms: Instant,
    /// Its end, or else the present.
    pub to_ms: Instant,
    pub spans: Vec<Span>,
    /// Null until all of its tasks have ended. Of several, one that did not complete.
    pub outcome: Option<Outcome>,
    /// How many tasks it stands for. Above 1, it has one span, from the first start to the last end.
    pub count: u32,
}

#[derive(Debug, Default)]
pub struct Sequence {
    rows: Vec<Row>,
    /// The serial after that of the latest task seen.
    next_serial: u32,
    pub left_out: u32,
}

#[derive(Debug)]
struct Row {
    view: SequenceRow,
    first: TaskTag,
    thread: Option<ThreadTag>,
    unfinished: u32,
}

impl Sequence {
    pub fn record(&mut self, event: &Event, task: TaskTag, plan: &Plan) {
        let is_news = matches!(event.what, What::Arrived | What::Decided(_) | What::Started { .. });
        if is_news && task.serial >= self.next_serial {
            self.next_serial = task.serial + 1;
            self.add(event, task, plan);
        }
        let is_on_loop = || {
            let pool = event.thread.and_then(|thread| thread.pool);
            pool.is_some_and(|pool| {
                event.pool == Some(pool) && plan.pools[pool].settings.kind.has_own_queues()
            })
        };
        if matches!(event.what, What::Started { .. }) && !is_on_loop() {
            // A task that runs inside another holds that one up. A loop's tasks only take turns.
            let outer = self.rows.iter_mut().filter(|row| row.unfinished > 0);
            for row in outer.filter(|row| row.thread == event.thread && row.view.count == 1) {
                row.begin(Activity::Joining, false, event.at);
            }
        }
        let is_its_row = |row: &&mut Row| row.is_like(task) && row.first.serial <= task.serial;
        if let Some(row) = self.rows.iter_mut().rfind(is_its_row) {
            row.record(event, plan);
        }
    }

    pub fn show(&self, now: Instant) -> Vec<SequenceRow> {
        let mut views = Vec::new();
        for row in &self.rows {
            let mut view = row.view.clone();
            if row.unfinished > 0 {
                (view.to_ms, view.outcome) = (now, None);
            }
            if let Some(last) = view.spans.last_mut() {
                last.1 = view.to_ms;
            }
            views.push(view);
        }
        views
    }

    fn add(&mut self, event: &Event, task: TaskTag, plan: &Plan) {
        let siblings = self.rows.iter().filter(|row| row.is_like(task)).count();
        if siblings < MOST_SIBLINGS && self.rows.len() < MOST_ROWS {
            let view = SequenceRow {
                purpose: Purpose::of(task, plan),
                api: if let What::Decided(decision) = event.what {
                    Some(decision.api)
                } else {
                    None
                },
                task: (task.number > 0).then_some(task.number),
                thread: None,
                from_ms: event.at,
                to_ms: event.at,
                spans: Vec::new(),
                outcome: None,
                count: 0,
            };
            self.rows.push(Row { view, first: task, thread: None, unfinished: 0 });
        }
        match self.rows.iter_mut().rfind(|row| row.is_like(task)) {
            Some(row) => {
                (row.view.count, row.unfinished) = (row.view.count + 1, row.unfinished + 1)
            }
            None => self.left_out += 1,
        }
    }
}

impl Row {
    fn is_like(&self, task: TaskTag) -> bool {
        (self.first.routine, self.first.duty) == (task.routine, task.duty)
    }

    fn record(&mut self, event: &Event, plan: &Plan) {
        match (event.what, self.view.spans.last()) {
            (What::Started { .. }, _) => {
                self.thread = event.thread;
                self.view.thread = event.thread.map(|thread| thread.name(plan));
            }
            (What::Began { activity, wasted }, _) => self.begin(activity, wasted, event.at),
            // On an event loop, nothing else tells of these. Elsewhere `Began` has the last word.
            (What::Unmounted { .. }, last) => {
                self.begin(Activity::Awaiting, last.is_some_and(|it| it.4), event.at)
            }
            (What::NoCarrier { .. }, Some(last)) => self.begin(Activity::Ready, last.4, event.at),
            (What::Abandoned, Some(last)) => self.begin(last.2, true, event.at),
            _ => {}
        }
        if let Some(outcome) = Outcome::of(&event.what) {
            self.unfinished = self.unfinished.saturating_sub(1);
            self.view.to_ms = event.at;
            let mishap = self.view.outcome.filter(|earlier| *earlier != Outcome::Completed);
            self.view.outcome = mishap.or(Some(outcome));
        }
    }

    fn begin(&mut self, activity: Activity, wasted: bool, now: Instant) {
        let spans = &mut self.view.spans;
        spans.pop_if(|last| last.0 == now);
        let is_full = spans.len() >= if self.view.count > 1 { 1 } else { MOST_SPANS };
        match spans.last_mut() {
            Some(last) if is_full || (last.2, last.4) == (activity, wasted) => return,
            Some(last) => last.1 = now,
            None => {}
        }
        spans.push(Span(now, now, activity, self.first.number, wasted, None));
    }
}
