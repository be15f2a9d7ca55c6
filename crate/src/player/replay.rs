//! A run played once more from its start, for whoever needs all of its events.

use std::sync::Arc;

use super::{ENTRIES_KEPT, Player, Take};
use crate::limits::Limit;
use crate::model::Model;
use crate::report::Clock;
use crate::scenario::{Fault, Problem};
use crate::time::Instant;

/// How far to replay a simulation. A recording is always replayed to its present.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Work,
    /// On while idle threads retire.
    Rest,
}

pub struct Replay<'a> {
    player: &'a Player,
    take: Take,
}

impl Player {
    pub fn replay(&self) -> Result<Replay<'_>, Problem> {
        if !self.tape.is_whole() {
            return Err(Fault::too_large(Limit::Recording, ENTRIES_KEPT).into());
        }
        Ok(Replay { player: self, take: Take::new(Arc::clone(&self.tape.plans[0]), self.clock) })
    }
}

impl Replay<'_> {
    pub fn model(&self) -> &Model {
        &self.take.model
    }

    /// Shows `watch` the model after each tick, with that tick's events. Returns when the run ended.
    pub fn run(
        &mut self,
        extent: Extent,
        watch: &mut dyn FnMut(&mut Model) -> Result<(), Problem>,
    ) -> Result<Instant, Problem> {
        let (take, tape) = (&mut self.take, &self.player.tape);
        let is_live = self.player.clock == Clock::Live;
        let goes_on = |model: &Model| is_live || extent == Extent::Rest || model.has_work();
        while goes_on(&take.model) && take.next_at(tape).is_some() {
            take.tick(tape);
            watch(&mut take.model)?;
        }
        Ok(match (take.model.has_work(), is_live) {
            (false, _) => take.model.now(),
            (true, true) => tape.now,
            (true, false) => take.model.plan().until,
        })
    }
}
