//! Commands that change the scenario, and what each does to the run on show.

use std::sync::Arc;

use super::{Draft, Motion, Playground, Setting};
use crate::report::Clock;
use crate::scenario::{Problem, Scenario, Step};
use crate::time::{Duration, Instant};
use crate::view::Fallback;

const UNDO_STEPS: usize = 100;
const MILLISECOND: Duration = Duration::from_millis(1);

impl Playground {
    /// Adds something to the scenario at this instant of the run, so that it can be replayed.
    pub(super) fn click(&mut self, add: impl FnOnce(&mut Draft, Instant)) -> Result<(), Problem> {
        let is_live = self.live.is_some();
        let now = if is_live { self.player.extent() } else { self.player.position };
        let next_millisecond = Instant(now.0 - now.0 % MILLISECOND.0) + MILLISECOND;
        let can_go_on =
            next_millisecond < self.plan.until && self.player.cursor.model.limit().is_none();
        let goes_on = (is_live || self.player.has_begun()) && can_go_on;
        let at = if goes_on { next_millisecond } else { Instant::START };

        let mut draft = self.draft.clone();
        // Like typing after Undo, a click after going back replaces what came later.
        if self.motion == Motion::Still && !(is_live && goes_on) {
            draft.forget_clicks_from(at);
        }
        add(&mut draft, at);
        self.adopt(draft)?;

        if !goes_on {
            self.start_over();
        } else if let Some(live) = &mut self.live {
            live.plan_version = self.player.extend(Arc::clone(&self.plan));
            self.player.finish_instant(now);
            self.update_forecast();
            if self.fallback == Some(Fallback::TooManyThreads) {
                self.simulate_from_here();
            }
        } else {
            debug_assert_eq!(self.player.clock, Clock::Simulated);
            self.simulate_from_here();
        }
        self.set_motion(Motion::Playing);
        Ok(())
    }

    pub(super) fn click_step(&mut self, step: Step) -> Result<(), Problem> {
        self.click(|draft, at| draft.call(at, step))
    }

    pub(super) fn set(&mut self, executor: &str, setting: Setting) -> Result<(), Problem> {
        if self.is_under_way()
            && let Some(step) = self.draft.setter(executor, &setting)
        {
            return self.click_step(step);
        }
        let mut draft = self.draft_as_shown()?;
        draft.edit(executor, setting)?;
        self.adopt(draft)?;
        self.rerun();
        Ok(())
    }

    pub(super) fn reset(&mut self) -> Result<(), Problem> {
        self.adopt(self.draft_as_shown()?)?;
        self.start_over();
        Ok(())
    }

    pub(super) fn open(&mut self, json: &str) -> Result<(), Problem> {
        self.adopt(Draft::written(Scenario::from_json(json)?))?;
        self.start_over();
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Problem> {
        if let Some(draft) = self.undo.pop() {
            self.plan = draft.plan()?;
            self.draft = draft;
            self.revision += 1;
            self.rerun();
        }
        Ok(())
    }

    /// The draft with the pools as the controls show them, so that starting over keeps them so.
    fn draft_as_shown(&self) -> Result<Draft, Problem> {
        let mut draft = self.draft.clone();
        draft.settle_setters(self.player.cursor.model.pools().iter().map(|pool| &pool.settings))?;
        Ok(draft)
    }

    fn adopt(&mut self, draft: Draft) -> Result<(), Problem> {
        if draft != self.draft {
            self.plan = draft.plan()?;
            if self.undo.len() == UNDO_STEPS {
                self.undo.remove(0);
            }
            self.undo.push(std::mem::replace(&mut self.draft, draft));
            self.revision += 1;
        }
        Ok(())
    }
}
