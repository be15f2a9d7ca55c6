//! The way to an instant that has yet to be simulated. In a long run it takes many frames, each
//! of which shows how far it has got, and a newer command ends it.

use super::{Motion, Playground};
use crate::report::Clock;
use crate::time::Instant;

/// Nobody watches more steps than this a second time, so a changed setting skips them.
const BEATS_WORTH_REPLAYING: u32 = 1000;

/// Frames' worth of simulation in one frame, since nothing is moving that could stutter.
const HASTE: usize = 5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Destination {
    /// Past the end of the run stands for its end.
    pub at: Instant,
    pub beat: Option<u32>,
    pub then: Motion,
}

impl Playground {
    /// Where a changed scenario should open, unless it is to be played from its start.
    pub(super) fn place_to_keep(&mut self) -> Option<Destination> {
        let is_long = self.wanted_clock == Clock::Simulated
            && self.player.cursor.narration.beats > BEATS_WORTH_REPLAYING;
        let at = if self.player.is_at_end() { Instant(u64::MAX) } else { self.player.position };
        self.destination.or(is_long.then_some(Destination { at, beat: None, then: self.motion }))
    }

    pub(super) fn travel(&mut self) {
        let Some(Destination { at, beat, then }) = self.destination else { return };
        for _ in 1..HASTE {
            if !self.player.has_scouted(at) {
                self.player.scout();
            }
        }
        match beat.filter(|_| self.player.has_scouted(at)) {
            Some(beat) => self.player.seek_beat(at, beat),
            None => self.player.finish_known(at),
        }
        if self.player.has_scouted(at) {
            (self.destination, self.motion) = (None, then);
        }
    }
}
