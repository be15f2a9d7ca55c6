//! Picks the answer from the cells. If none meets the goal, more experiments find out why.

use serde::Serialize;

use super::limit::{Limit, lifted};
use super::setting::{compare, cost};
use super::{Cell, Crew, Figures, Setting, Sweep, Verdict};
use crate::scenario::{Plan, ResourceKind, ResourcePlan};

/// A cell is given by its place among the cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SweepAnswer"))]
pub enum Answer {
    /// The smallest that meets the goal. `close_call` is a still smaller one that may.
    Found {
        cell: usize,
        close_call: Option<usize>,
    },
    /// None surely meets it. This one comes nearest, and more tasks would tell.
    Unsure {
        cell: usize,
    },
    None {
        bottleneck: Bottleneck,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Bottleneck {
    /// Even if nothing ever waits, the goal's statistic is this.
    Duration {
        own_ms: f64,
    },
    /// Even if nothing ever waits, this share is lost.
    Failures {
        share: f64,
    },
    /// A value beyond those tried would do.
    Range,
    Processors {
        cpus: u32,
    },
    Memory,
    /// Such as a pool of connections.
    Resource {
        resource: String,
        kind: ResourceKind,
        permits: u32,
    },
    /// An executor whose threads were not swept.
    Executor {
        executor: String,
    },
    /// One whose threads were: it is its other settings.
    Settings {
        executor: String,
    },
    MaxUnreachable {
        executor: String,
        core: u32,
    },
}

impl Sweep {
    pub(super) fn answer(&self, cells: &[Cell], crew: Crew) -> Option<Answer> {
        let cost = |index: &usize| cost(&self.outline.axes, &cells[*index].values);
        let with =
            |verdict| (0..cells.len()).filter(move |it| cells[*it].figures.verdict == verdict);
        let cheapest = |verdict| with(verdict).min_by(|a, b| compare(&cost(a), &cost(b)));
        let nearest = self.nearest(cells.iter().map(|cell| &cell.figures));
        Some(match (cheapest(Verdict::Meets), cheapest(Verdict::Unsure)) {
            (Some(cell), unsure) => {
                Answer::Found { cell, close_call: unsure.filter(|it| cost(it) < cost(&cell)) }
            }
            (None, Some(_)) => Answer::Unsure { cell: nearest },
            (None, None) => Answer::None { bottleneck: self.bottleneck(&cells[nearest], crew)? },
        })
    }

    fn nearest<'a>(&self, figures: impl Iterator<Item = &'a Figures>) -> usize {
        let distances = figures.map(|it| self.outline.goal.distance(it)).enumerate();
        distances.min_by(|a, b| compare(&a.1, &b.1)).map_or(0, |(index, _)| index)
    }

    fn bottleneck(&self, nearest: &Cell, crew: Crew) -> Option<Bottleneck> {
        let goal = &self.outline.goal;
        let measure = |plans: &[Plan]| {
            crew.map(plans, |plan| self.experiment.measure(plan, crew.stop), |_| {})
        };
        let generous = self.plan_beyond(nearest, false);
        let plans = [
            lifted(&self.plan_at(&nearest.values), None),
            generous.clone(),
            self.plan_beyond(nearest, true),
        ];
        let figures = measure(&plans)?;
        let own = figures[0];
        if goal.judge_losses(own.lost) == Verdict::Misses {
            return Some(Bottleneck::Failures { share: own.lost.value });
        } else if goal.judge_latency(own.latency_ms) == Verdict::Misses {
            return Some(Bottleneck::Duration {
                own_ms: own.latency_ms.map_or(0.0, |it| it.value),
            });
        } else if figures[1..].iter().any(|it| it.verdict <= Verdict::Unsure) {
            return Some(Bottleneck::Range);
        }

        // Each limit on its own. The one that does most harm is the bottleneck.
        let limits = Limit::all(&generous);
        let alone =
            |limit: &Limit| self.experiment.measure(&lifted(&generous, Some(*limit)), crew.stop);
        let harms = crew.map(&limits, alone, |_| {})?.into_iter().map(|it| goal.distance(&it));
        let (worst, _) = limits.iter().zip(harms).max_by(|a, b| compare(&a.1, &b.1))?;
        Some(self.blame(*worst, &generous))
    }

    /// With each swept setting far beyond its range, on the side that helps. A longer queue can
    /// help or harm, so it is tried both ways.
    fn plan_beyond(&self, nearest: &Cell, endless_queue: bool) -> Plan {
        let values = self.outline.axes.iter().zip(&nearest.values).map(|(axis, value)| {
            let (least, most) = axis.setting.bounds();
            match axis.setting {
                Setting::Queue if !endless_queue => *value,
                setting if setting.is_load() => (axis.values[0] / 100.0).max(least),
                Setting::Max => Setting::Core.bounds().1,
                _ => most,
            }
        });
        let values: Vec<f64> = values.collect();
        let plan = self.scenario_at(&values).and_then(|scenario| scenario.compile());
        plan.unwrap_or_else(|_| self.plan_at(&nearest.values))
    }

    fn blame(&self, limit: Limit, plan: &Plan) -> Bottleneck {
        let pool = match limit {
            Limit::Processors => return Bottleneck::Processors { cpus: plan.cpus },
            Limit::Memory => return Bottleneck::Memory,
            Limit::Resource(index) => {
                let ResourcePlan { name, kind, permits, .. } = plan.resources[index].clone();
                return Bottleneck::Resource { resource: name, kind, permits };
            }
            Limit::Executor(index) => &plan.pools[index],
        };
        let executor = pool.name.clone();
        let mut axes = self.outline.axes.iter().filter(|axis| axis.setting.counts_threads());
        if pool.settings.max_is_unreachable() {
            Bottleneck::MaxUnreachable { executor, core: pool.settings.core.max(1) }
        } else if axes.any(|axis| axis.of.as_ref() == Some(&executor)) {
            Bottleneck::Settings { executor }
        } else {
            Bottleneck::Executor { executor }
        }
    }
}
