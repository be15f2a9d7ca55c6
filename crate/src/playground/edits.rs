//! Commands that change the scenario, and what each does to the run on show.

use std::sync::Arc;

use super::entries::setter;
use super::{Draft, Motion, Playground, Setting};
use crate::report::Clock;
use crate::scenario::{Fault, Plan, Problem, Scenario, Step};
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
            next_millisecond < self.plan.until && !self.player.cursor.model.is_stopped();
        let goes_on = (is_live || self.player.has_begun()) && can_go_on;
        let at = if goes_on { next_millisecond } else { Instant::START };

        let mut draft = self.draft.copy()?;
        if !can_go_on || self.is_reset && !goes_on {
            draft.end_demonstration()?;
            draft.forget_clicks();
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
        let index = self.plan.pools.iter().position(|pool| pool.name == executor);
        let index = index
            .ok_or(Fault::UnknownName { kind: "executor".to_owned(), name: executor.to_owned() })?;
        if self.is_under_way()
            && let Some(step) =
                setter(executor, &self.player.cursor.model.pools()[index].settings, &setting)
        {
            return self.call_setter(index, &setting, step);
        }
        self.redraft(|draft, plan| draft.edit(&plan.pools[index], setting))
    }

    /// Edits the scenario, and runs it again.
    pub(super) fn redraft(
        &mut self,
        edit: impl FnOnce(&mut Draft, &Plan) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let mut draft = self.draft_as_shown()?;
        edit(&mut draft, &self.plan)?;
        self.adopt(draft)?;
        self.rerun();
        Ok(())
    }

    /// What the JDK would throw is given as the refusal, which stays in view however busy the run.
    fn call_setter(&mut self, pool: usize, setting: &Setting, step: Step) -> Result<(), Problem> {
        if let Some(change) = setting.change() {
            let mut settings = self.player.cursor.model.pools()[pool].settings.clone();
            settings
                .apply(change)
                .map_err(|rule| Fault::Illegal { rule, java: rule.exception(self.plan.jdk) })?;
        }
        let was_paused = self.motion == Motion::Still;
        self.click_step(step)?;
        if was_paused {
            self.motion = Motion::Stepping;
        }
        Ok(())
    }

    pub(super) fn reset(&mut self) -> Result<(), Problem> {
        self.adopt(self.draft_as_shown()?)?;
        self.start_over();
        self.is_reset = true;
        Ok(())
    }

    pub(super) fn open(&mut self, json: &str, then: fn(&mut Self)) -> Result<(), Problem> {
        self.adopt(Draft::written(Scenario::from_json(json)?))?;
        then(self);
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
    pub(super) fn draft_as_shown(&self) -> Result<Draft, Problem> {
        let mut draft = self.draft.copy()?;
        draft.settle_setters(
            self.plan
                .pools
                .iter()
                .zip(self.player.cursor.model.pools().iter().map(|pool| &pool.settings)),
        )?;
        Ok(draft)
    }

    pub(super) fn adopt(&mut self, draft: Draft) -> Result<(), Problem> {
        if draft.scenario.to_json() != self.draft.scenario.to_json() {
            self.plan = draft.plan()?;
            if self.undo.len() == UNDO_STEPS {
                self.undo.remove(0);
            }
            self.undo.push(std::mem::replace(&mut self.draft, draft));
            self.revision += 1;
        } else {
            self.draft.written = draft.written;
        }
        Ok(())
    }
}
