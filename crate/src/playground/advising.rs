//! Advice on the page: its two buttons, and the way back to the student's own load.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::remedies::{Fix, Remedy};
use super::{Draft, Motion, Playground};
use crate::advice::{Advice, Usage};
use crate::report::Clock;
use crate::scenario::{Fault, PoolSettings, Problem, Scenario};
use crate::time::{Duration, Instant};

/// A demonstration whose harm would be longer in coming is simulated, from `LEAD_IN` before it.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const LEAD_IN: Duration = Duration::from_secs(2);

/// What a scenario says of its load. A demonstration replaces these, and nothing else.
const LOAD_KEYS: [&str; 3] = ["load", "until", "slowdowns"];

/// Names one piece of advice, or the finding `max-unreachable`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Concern {
    pub code: String,
    pub executor: String,
}

/// The advice that the scenario on the stage has followed.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Followed {
    pub concern: Concern,
    pub is_fixed: bool,
    /// The load is the demonstration's.
    pub is_demonstrated: bool,
    /// The executor's, as the fix left them.
    pub max: u32,
    pub queue: u32,
    /// The scenario whose load that replaced, as JSON, and how many of its entries were written.
    #[serde(skip)]
    set_aside: (String, usize),
}

impl Followed {
    pub(super) fn outdated(self) -> Self {
        Self { is_fixed: false, ..self }
    }
}

/// Kept from frame to frame.
#[derive(Debug, Default)]
pub(super) struct Adviser {
    revision: Option<u32>,
    usage: Usage,
}

impl Playground {
    pub(super) fn advice(&mut self) -> Vec<Advice> {
        if self.adviser.revision != Some(self.revision) {
            self.adviser = Adviser { revision: Some(self.revision), usage: Usage::of(&self.plan) };
        }
        let pools = self.player.cursor.model.pools();
        self.adviser.usage.advice(&self.plan, pools.iter().map(|pool| &pool.settings))
    }

    #[inline(never)]
    pub(super) fn demonstrate(&mut self, concern: Concern) -> Result<(), Problem> {
        let (_, remedy) = self.remedy(&concern)?;
        let shown = self.draft_as_shown()?;
        let scenario = with_load_of(&shown.scenario, &json!({"load": remedy.demonstration}))?;
        let set_aside = match shown.followed {
            Some(earlier) => earlier.set_aside,
            None => (shown.scenario.to_json(), shown.written),
        };
        let followed =
            Followed { concern, is_demonstrated: true, set_aside, ..Followed::default() };
        // As clicks, so that after Reset a new click replaces it.
        self.follow(Draft { scenario, written: 0, followed: Some(followed) })?;
        self.play_up_to(remedy.harm_at);
        Ok(())
    }

    #[inline(never)]
    pub(super) fn fix(&mut self, concern: Concern) -> Result<(), Problem> {
        let (index, remedy) = self.remedy(&concern)?;
        let pool = &self.plan.pools[index];
        let mut draft = self.draft_as_shown()?;
        let demonstration = draft.followed.take();
        let is_demonstrated = demonstration.is_some();
        let mut set_aside = demonstration.map(|it| it.set_aside).unwrap_or_default();
        match remedy.fix {
            Fix::Set(settings) => {
                settings.into_iter().try_for_each(|setting| draft.edit(pool, setting))?
            }
            Fix::Steps(rewrite) => {
                if is_demonstrated {
                    let own = with_load_of(&draft.scenario, &tree_of(&set_aside.0))?;
                    set_aside.0 = rewrite(&own, &self.plan, &pool.name)?.to_json();
                }
                draft.scenario = rewrite(&draft.scenario, &self.plan, &pool.name)?;
            }
        }
        let fixed = draft.plan()?;
        let pool = fixed.pools.iter().find(|pool| pool.name == concern.executor);
        let (max, queue) = pool.map_or((0, 0), |pool| (pool.settings.max, pool.settings.queue));
        draft.followed =
            Some(Followed { concern, is_fixed: true, is_demonstrated, max, queue, set_aside });
        self.follow(draft)?;
        if is_demonstrated {
            self.start_over();
            self.set_motion(Motion::Playing);
        } else {
            self.rerun();
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn end_demonstration(&mut self) -> Result<(), Problem> {
        let mut draft = self.draft_as_shown()?;
        draft.end_demonstration()?;
        self.follow(draft)?;
        self.start_over();
        Ok(())
    }

    fn remedy(&mut self, concern: &Concern) -> Result<(usize, Remedy), Fault> {
        let Concern { code, executor } = concern;
        let index = self.plan.pools.iter().position(|pool| pool.name == *executor);
        let index = index.ok_or(Fault::FormIsStale)?;
        let is_meant = |it: &Advice| it.executor == *executor && json!(it.risk)["code"] == *code;
        let advice = self.advice().into_iter().find(is_meant);
        let pool: &PoolSettings = &self.player.cursor.model.pools()[index].settings;
        match advice {
            Some(advice) => Ok((index, Remedy::for_risk(&advice.risk, executor, pool, &self.plan))),
            None if code == "max-unreachable" && pool.max_is_unreachable() => {
                Ok((index, Remedy::for_unreachable_max(executor, pool)))
            }
            None => Err(Fault::FormIsStale),
        }
    }

    /// Also where the scenario stays the same, which `adopt` takes for no change.
    fn follow(&mut self, draft: Draft) -> Result<(), Problem> {
        let followed = draft.followed.clone();
        self.adopt(draft)?;
        self.draft.followed = followed;
        Ok(())
    }

    fn play_up_to(&mut self, harm_at: Duration) {
        if harm_at > LONGEST_WAIT {
            self.wanted_clock = Clock::Simulated;
        }
        self.start_over();
        if harm_at > LONGEST_WAIT {
            self.player.seek(Instant::START + harm_at - LEAD_IN);
        }
        self.set_motion(Motion::Playing);
    }
}

impl Draft {
    /// Brings back the student's load, and keeps every other change.
    #[inline(never)]
    pub(super) fn end_demonstration(&mut self) -> Result<(), Problem> {
        if let Some(Followed { is_demonstrated: true, set_aside: (own, written), .. }) =
            self.followed.take()
        {
            (self.scenario, self.written) =
                (with_load_of(&self.scenario, &tree_of(&own))?, written);
        }
        Ok(())
    }
}

fn with_load_of(scenario: &Scenario, other: &Value) -> Result<Scenario, Problem> {
    let mut tree = tree_of(&scenario.to_json());
    if let Some(keys) = tree.as_object_mut() {
        for key in LOAD_KEYS {
            match other.get(key) {
                Some(value) => keys.insert(key.to_owned(), value.clone()),
                None => keys.shift_remove(key),
            };
        }
    }
    Scenario::from_tree(&tree)
}

pub(super) fn tree_of(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_default()
}
