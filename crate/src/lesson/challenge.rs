//! A challenge, and the simulator as its judge.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::control::{self, Control, Settings};
use super::figure::{Bounds, Reading, Run, needs_tasks};
use super::words::Words;
use crate::model::Ending;
use crate::report::{Report, Totals};
use crate::scenario::{Fault, Problem, Scenario, Under, Whole};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Challenge {
    pub text: Words,
    /// In place of the lesson's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scenario: Option<Scenario>,
    pub controls: IndexMap<String, Control>,
    pub goals: Vec<Goal>,
    /// How many tasks need not succeed. Otherwise, losing work would be the way to meet any goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub may_lose: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Words>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Goal {
    pub label: Words,
    /// A JSON Pointer into the report.
    pub of: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_most: Option<String>,
    /// For whoever misses this one. Otherwise the challenge's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Words>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Judgement {
    pub passed: bool,
    /// One for each goal.
    pub goals: Vec<Ruling>,
    /// Of the tasks that did not succeed.
    pub lost: Ruling,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ruling {
    pub is_met: bool,
    pub bounds: Bounds,
    pub found: Reading,
    /// Null if it is met, or is no amount.
    pub missed_by: Option<Reading>,
}

impl Ruling {
    fn of(bounds: Bounds, found: Reading) -> Self {
        let is_met = bounds.admit(&found);
        let amounts = [&bounds.is, &bounds.at_least, &bounds.at_most].into_iter().flatten();
        let gaps = amounts.filter_map(|bound| Some((bound.amount()? - found.amount()?).abs()));
        let missed_by = gaps.reduce(f64::min).filter(|_| !is_met).map(|gap| match found {
            Reading::Millis(_) => Reading::Millis(gap),
            _ => Reading::Number(gap),
        });
        Self { is_met, bounds, found, missed_by }
    }
}

impl Challenge {
    pub fn scenario_with(
        &self,
        start: &Scenario,
        settings: &Settings,
    ) -> Result<Scenario, Problem> {
        control::apply(start, &self.controls, settings)
    }

    pub(super) fn judge(
        &self,
        start: &Scenario,
        settings: &Settings,
    ) -> Result<Judgement, Problem> {
        let lists_tasks = self.goals.iter().any(|goal| needs_tasks(&goal.of));
        let run = Run::of(&self.scenario_with(start, settings)?, None, lists_tasks)?;
        let rule = |goal: &Goal| -> Result<Ruling, Problem> {
            let bounds = Bounds::parse([&goal.is, &goal.at_least, &goal.at_most], &goal.of)?;
            Ok(Ruling::of(bounds, run.read(&goal.of).under("of")?))
        };
        let goals = self.goals.iter().enumerate().map(|(index, goal)| rule(goal).under(index));
        let goals: Vec<Ruling> = goals.collect::<Result<_, _>>().under("goals")?;
        if goals.is_empty() {
            return Err(Fault::NoValue).under("goals");
        }
        let at_most = Some(Reading::Number(self.may_lose.map_or(0, |count| count.0) as f64));
        let lost = Reading::Number(tasks_lost(&run.report).into());
        let lost = Ruling::of(Bounds { at_most, ..Bounds::default() }, lost);
        Ok(Judgement { passed: lost.is_met && goals.iter().all(|goal| goal.is_met), goals, lost })
    }
}

/// Requests that did not complete, or if those are more, tasks that were dropped or cut off.
fn tasks_lost(report: &Report) -> u32 {
    let requests = report.requests.values().map(|it| it.totals.started - it.totals.completed);
    let dropped = report.executors.values().map(|it| it.totals.dropped);
    let is_cut_off = report.ended == Ending::Until;
    let unfinished = report.executors.values().filter(|_| is_cut_off).map(|executor| {
        let Totals { submitted, rejected, completed, failed, dropped, skipped, .. } =
            executor.totals;
        submitted.saturating_sub(rejected + completed + failed + dropped + skipped)
    });
    let stuck = u32::from(report.ended == Ending::Stuck);
    requests.sum::<u32>().max(dropped.chain(unfinished).sum()).max(stuck)
}
