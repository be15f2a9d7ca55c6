//! What the cursor has passed on its way: the threads' recent past, one task and one request.

use super::request::Follower;
use super::timeline::Rows;
use super::{Request, Story, Timeline};
use crate::model::{Event, Model, What};
use crate::player::{Take, is_told};
use crate::playground::{TimelineViewport, Viewport};
use crate::scenario::Plan;
use crate::time::{Duration, Instant};

const LONGEST_DEFAULT_WINDOW: Duration = Duration::from_secs(30);
/// A long story keeps this many events at each end.
const STORY_END: usize = 60;

#[derive(Debug, Default)]
pub struct Trail {
    /// How much the timeline shows. None if there is no timeline.
    window: Option<Duration>,
    rows: Rows,
    task: Option<u32>,
    task_events: Vec<Event>,
    is_abridged: bool,
    /// None if no request is followed, and otherwise the choice of one.
    request: Option<Option<u32>>,
    follower: Option<Follower>,
}

impl Trail {
    /// Returns whether the past must be replayed in order to show what is now wanted.
    pub fn aim(&mut self, viewport: &Viewport, axis: Instant) -> bool {
        let window = viewport.timeline.map(|timeline| match timeline.window_ms {
            Some(millis) => Duration::from_millis_f64(millis).max(Duration(1000)),
            None => axis.since_start().min(LONGEST_DEFAULT_WINDOW),
        });
        let wanted = (window, viewport.task, viewport.follows_request.then_some(viewport.request));
        let changed = wanted != (self.window, self.task, self.request);
        (self.window, self.task, self.request) = wanted;
        changed
    }

    /// How far back it has to know.
    fn memory(&self) -> Duration {
        self.window.unwrap_or_default()
    }

    /// Whether a replay from this take would pass all that there is to show at that instant.
    pub fn can_start_from(&self, take: &Take, at: Instant) -> bool {
        take.model.now() < at - self.memory()
            && self.task.is_none_or(|task| take.model.submissions() < task)
            && self.request.is_none_or(|id| take.requests.latest < Some(id.unwrap_or(0)))
    }

    pub fn restart(&mut self, take: &Take) {
        self.rows = self.window.map(|_| Rows::of(&take.model)).unwrap_or_default();
        self.follower = self.request.map(|wanted| Follower::new(wanted, take.requests));
        self.task_events.clear();
        self.is_abridged = false;
    }

    /// Takes the events of the latest tick.
    #[inline]
    pub fn record(&mut self, model: &Model) {
        for event in &model.events {
            if let Some(window) = self.window {
                self.rows.record(event, window, model.plan());
            }
            if let Some(follower) = &mut self.follower {
                follower.record(event, model.plan());
            }
            if self.task.is_some() && event.task.map(|task| task.number) == self.task {
                self.add_to_story(event, model.plan());
            }
        }
    }

    /// A subscriber, or a task in a loop, can take millions of steps.
    #[inline(never)]
    fn add_to_story(&mut self, event: &Event, plan: &Plan) {
        // These decide the states beside a story, or the wording of its other lines.
        let is_kept = |event: &Event| {
            matches!(
                event.what,
                What::Started { .. } | What::FutureDone { .. } | What::Cancelled { .. }
            ) || matches!(event.what, What::GetTimedOut { first, .. } | What::FutureTimedOut { first, .. } if first)
        };
        if is_told(event, plan)
            || is_kept(event)
            || matches!(event.what, What::Refused { .. } | What::FutureMade { .. })
        {
            self.task_events.push(*event);
        }
        let length = self.task_events.len();
        if length.is_multiple_of(3 * STORY_END) && length > 0 {
            self.task_events.extract_if(STORY_END..length - STORY_END, |it| !is_kept(it)).count();
            self.is_abridged = true;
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

    pub(super) fn request(&self, take: &Take, now: Instant) -> Option<Request> {
        self.follower.as_ref()?.show(take, now)
    }

    pub(super) fn story(&self, plan: &Plan) -> Option<Story> {
        self.task.and_then(|_| Story::of(&self.task_events, self.is_abridged, plan))
    }
}
