//! Plays a run for the page: forward at any speed, a decision at a time, or straight to an instant.
//!
//! It keeps two takes of the run. The *head* goes as far ahead as is known, leaving checkpoints
//! and series behind it. The *cursor* is the one on show. A simulation and the recording of a live
//! run are played by the same code.

mod checkpoints;
mod console;
mod milestone;
mod narration;
mod replay;
mod requests;
mod take;
mod tape;

use std::sync::Arc;

use checkpoints::Checkpoints;
pub use console::{Print, Printer};
pub use milestone::Milestone;
pub use narration::{Told, is_told};
pub use replay::{Extent, Replay};
pub use requests::{Requests, request_begun_by};
use take::LIVE_BURST_SPREAD;
pub use take::Take;
use tape::Tape;

use crate::live::News;
use crate::report::Clock;
use crate::scenario::Plan;
use crate::time::{Duration, Instant};
use crate::view::{Charts, Trail, Walk};

/// Some milliseconds' worth, so that a frame is never long in coming.
const TICKS_PER_FRAME: u64 = 100_000;

/// About 50 MB. A longer live run can be sought only in its latest part.
const ENTRIES_KEPT: usize = 2_000_000;

#[derive(Debug)]
pub struct Player {
    pub clock: Clock,
    tape: Tape,
    head: Take,
    checkpoints: Checkpoints,
    pub charts: Charts,
    pub cursor: Take,
    pub trail: Trail,
    /// The instant on show. The cursor's latest tick may be earlier.
    pub position: Instant,
    /// Milliseconds for which the latest decision of a burst is still to stay on show.
    hold: f64,
    /// The cursor keeps up with a live run's present.
    following: bool,
}

impl Player {
    pub fn new(plan: Arc<Plan>, clock: Clock) -> Self {
        let start = Take::new(Arc::clone(&plan), clock);
        let mut tape = Tape::default();
        tape.plans.push(plan);
        Self {
            clock,
            tape,
            head: start.clone(),
            charts: Charts::new(&start.model),
            cursor: start.clone(),
            trail: Trail::default(),
            checkpoints: Checkpoints::new(start),
            position: Instant::START,
            hold: 0.0,
            following: clock == Clock::Live,
        }
    }

    /// How far the run is known.
    pub fn extent(&mut self) -> Instant {
        match (self.clock, self.head.next_at(&self.tape)) {
            (Clock::Live, _) => self.tape.now,
            (Clock::Simulated, Some(next)) => next,
            (Clock::Simulated, None) if self.head.model.is_at_rest() => self.head.model.now(),
            (Clock::Simulated, None) => self.head.model.plan().until,
        }
    }

    /// Whether the head has got as far as it can for now.
    pub fn is_scouted(&mut self) -> bool {
        self.head.next_at(&self.tape).is_none()
    }

    /// Whether a seek to that instant would be quick.
    pub fn has_scouted(&mut self, at: Instant) -> bool {
        self.head.next_at(&self.tape).is_none_or(|next| next > at)
    }

    pub fn has_begun(&self) -> bool {
        self.cursor.ticks > 0 || self.position > Instant::START
    }

    /// Whether no time has passed, beyond what real threads took to bring in an opening burst.
    pub fn is_at_opening(&self) -> bool {
        let is_walking_live = self.clock == Clock::Live && self.hold > 0.0;
        self.position.since_start()
            <= if is_walking_live { LIVE_BURST_SPREAD } else { Duration::ZERO }
    }

    pub fn is_at_end(&mut self) -> bool {
        let is_over =
            self.cursor.is_at_rest(&self.tape) || self.position >= self.cursor.model.plan().until;
        is_over && self.cursor.next_at(&self.tape).is_none() && self.hold <= 0.0
    }

    /// Whether a live run's present is on show, and time may pass in it.
    pub fn is_following(&self) -> bool {
        self.following && self.hold <= 0.0
    }

    pub fn shows_recording(&self) -> bool {
        self.clock == Clock::Live && !self.following
    }

    pub fn walk(&self) -> Option<Walk> {
        let burst = self.cursor.narration.burst.as_ref().filter(|_| self.hold > 0.0)?;
        Some(Walk { shown: burst.shown, of: burst.count })
    }

    /// Lets the head go on for one frame.
    pub fn scout(&mut self) {
        let last_tick = self.head.ticks + TICKS_PER_FRAME;
        self.scout_while(|head, _| head.ticks < last_tick);
    }

    /// Moves on by `elapsed` of the run's time, or to a live run's present. Returns whether it
    /// stopped short of that, after a tick at which it was told to.
    pub fn play(&mut self, elapsed: Duration, stops: impl Fn(&Take) -> bool) -> bool {
        let mut target = (self.position + elapsed).min(self.extent());
        if self.hold > 0.0 {
            self.hold -= elapsed.millis();
            target = self.position;
        } else if self.following {
            target = self.tape.now;
        }
        let last_tick = self.cursor.ticks + TICKS_PER_FRAME;
        while self.hold <= 0.0
            && self.cursor.next_at(&self.tape).is_some_and(|at| at <= target || self.following)
        {
            self.tick();
            self.hold += self.cursor.narration.dwell.millis();
            let stopped = stops(&self.cursor);
            if stopped || self.hold > 0.0 || self.cursor.ticks == last_tick {
                self.position = self.cursor.model.now();
                return stopped;
            }
        }
        if self.hold <= 0.0 {
            self.hold = 0.0;
            self.position = target.max(self.cursor.model.now());
            self.following |= self.clock == Clock::Live && self.position >= self.tape.now;
        }
        false
    }

    /// Returns false if no further beat is known.
    pub fn step_forward(&mut self) -> bool {
        let beats = self.cursor.narration.beats;
        self.scout_while(|head, _| head.narration.beats <= beats);
        self.hold = 0.0;
        self.following = false;
        self.replay_while(|cursor, _| cursor.narration.beats == beats);
        let stepped = self.cursor.narration.beats > beats;
        self.position = if stepped { self.cursor.model.now() } else { self.extent() };
        stepped
    }

    pub fn step_back(&mut self) {
        let narration = &self.cursor.narration;
        let (beat, at) = match narration.headline {
            Some(latest) if latest.event.at < self.position => (narration.beats, latest.event.at),
            _ => (narration.beats.saturating_sub(1), narration.previous_beat_at),
        };
        self.go_back_before(at);
        self.replay_while(|cursor, _| cursor.narration.beats < beat);
        self.position = self.cursor.model.now();
    }

    /// To after everything that happens at that instant, except that 0 is the very start.
    pub fn seek(&mut self, at: Instant) {
        self.scout_while(|_, next| next <= at);
        let at = at.min(self.extent());
        let checkpoint = self.checkpoints.latest(|take| self.trail.can_start_from(take, at));
        // A run with a million tasks alive has no checkpoints, so going on is the only quick way.
        if self.position < at && checkpoint.ticks <= self.cursor.ticks {
            (self.hold, self.following) = (0.0, false);
        } else {
            self.go_back_before(at);
        }
        if at > Instant::START {
            self.replay_while(|_, next| next <= at);
        }
        self.position = at.max(self.cursor.model.now());
        self.following = self.clock == Clock::Live && at >= self.tape.now;
    }

    /// To after everything that happens at that instant, even 0.
    pub fn finish_instant(&mut self, at: Instant) {
        self.seek(at);
        self.replay_while(|_, next| next <= at);
        self.cursor.narration.burst = None;
    }

    /// The same, or as near to it as has been scouted.
    pub fn finish_known(&mut self, at: Instant) {
        let known = if self.has_scouted(at) { at } else { self.head.model.now() };
        let known = known.min(self.extent());
        self.finish_instant(known);
    }

    /// To that instant, but no further into it than that beat.
    pub fn seek_beat(&mut self, at: Instant, beat: u32) {
        self.go_back_before(at);
        self.replay_while(|cursor, next| next < at || next == at && cursor.narration.beats < beat);
        self.position = at.min(self.extent());
    }

    /// The beat on show, if more is to happen at this same instant.
    pub fn beat_within_instant(&mut self) -> Option<u32> {
        let has_more = self.cursor.next_at(&self.tape) == Some(self.position);
        (has_more && self.clock == Clock::Simulated).then_some(self.cursor.narration.beats)
    }

    /// Stays where it is, but replays the way there, since the trail is to show something else.
    pub fn retrace(&mut self) {
        let (ticks, hold, following) = (self.cursor.ticks, self.hold, self.following);
        self.go_back_before(self.position);
        self.replay_while(|cursor, _| cursor.ticks < ticks);
        (self.hold, self.following) = (hold, following);
    }

    /// Gives a live run a plan with more load, and returns its version.
    pub fn extend(&mut self, plan: Arc<Plan>) -> u32 {
        self.tape.plans.push(plan);
        self.tape.plans.len() as u32 - 1
    }

    pub fn hear(&mut self, news: &News) {
        self.tape.append(news);
        self.scout_while(|_, _| true);
        let oldest_wanted =
            self.tape.end().saturating_sub(ENTRIES_KEPT).min(self.cursor.tape_position());
        let first = self.checkpoints.forget_before(|take| take.tape_position() < oldest_wanted);
        self.tape.forget_before(first.tape_position());
    }

    fn scout_while(&mut self, goes_on: impl Fn(&Take, Instant) -> bool) {
        while self.head.next_at(&self.tape).is_some_and(|next| goes_on(&self.head, next)) {
            self.head.tick(&self.tape);
            self.charts.record(&self.head.model);
            self.checkpoints.offer(&self.head);
        }
    }

    fn replay_while(&mut self, goes_on: impl Fn(&Take, Instant) -> bool) {
        while self.cursor.next_at(&self.tape).is_some_and(|next| goes_on(&self.cursor, next)) {
            self.tick();
        }
    }

    fn tick(&mut self) {
        self.cursor.tick(&self.tape);
        self.trail.record(&self.cursor.model);
    }

    /// Puts the cursor far enough back to see all that the trail will show at that instant.
    fn go_back_before(&mut self, at: Instant) {
        let checkpoint = self.checkpoints.latest(|take| self.trail.can_start_from(take, at));
        self.cursor = checkpoint.clone();
        self.trail.restart(&self.cursor);
        (self.hold, self.following) = (0.0, false);
    }
}
