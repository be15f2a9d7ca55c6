//! What one choice of values gave, and whether that meets the goal.

use serde::Serialize;

use super::run::Loss;
use super::{Estimate, Formula, Goal};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SweepCell"))]
pub struct Cell {
    /// One for each axis.
    pub values: Vec<f64>,
    #[serde(flatten)]
    pub figures: Figures,
    pub formula: Formula,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CellFigures"))]
pub struct Figures {
    pub verdict: Verdict,
    /// The goal's statistic, of the requests that were not lost.
    pub latency_ms: Option<Estimate>,
    /// A share, from 0 to 1.
    pub lost: Estimate,
    pub losses: Losses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CellVerdict"))]
pub enum Verdict {
    /// Both intervals lie wholly within the goal, and the pool keeps up.
    Meets,
    /// Too close to call with this many tasks.
    Unsure,
    /// An interval lies wholly beyond the goal.
    Misses,
    /// Work comes faster than it is done, so a longer run would give worse figures.
    Overloaded,
}

/// Requests, each by the first thing that went wrong for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Losses {
    pub rejected: u32,
    pub dropped: u32,
    pub timed_out: u32,
    pub failed: u32,
    pub unfinished: u32,
}

impl Losses {
    pub(super) fn count(&mut self, loss: Loss) {
        *match loss {
            Loss::Rejected => &mut self.rejected,
            Loss::Dropped => &mut self.dropped,
            Loss::TimedOut => &mut self.timed_out,
            Loss::Failed => &mut self.failed,
            Loss::Unfinished => &mut self.unfinished,
        } += 1;
    }
}

impl Goal {
    pub(super) fn judge_latency(&self, latency: Option<Estimate>) -> Verdict {
        latency.map_or(Verdict::Misses, |latency| judge(latency, self.under_ms))
    }

    pub(super) fn judge_losses(&self, lost: Estimate) -> Verdict {
        match (self.lost > 0.0, lost.value > 0.0) {
            (true, _) => judge(lost, self.lost),
            (false, true) => Verdict::Misses,
            (false, false) => Verdict::Meets,
        }
    }

    /// Lower is nearer to the goal.
    pub(super) fn distance(&self, figures: &Figures) -> [f64; 2] {
        let latency = figures.latency_ms.map_or(f64::INFINITY, |it| it.value / self.under_ms);
        let lost = figures.lost.value / self.lost.max(1e-6);
        [f64::from(figures.verdict as u8), latency.max(lost)]
    }
}

fn judge(estimate: Estimate, under: f64) -> Verdict {
    if estimate.high < under {
        Verdict::Meets
    } else if estimate.low < under {
        Verdict::Unsure
    } else {
        Verdict::Misses
    }
}
