//! Runs variants of a scenario on the same load, and says which did best and why.
//!
//! A [`Lineup`] makes the usual variants, by changing the [`server`]. Each is simulated once
//! ([`run`]), while its [`figures`], its [`curves`] and its [`bottleneck`] are noted. [`fairness`]
//! checks that they shared a load, and [`conclusion`] ranks them.

mod bottleneck;
mod conclusion;
mod curves;
mod fairness;
mod figures;
mod lineup;
mod outline;
mod run;
mod server;

pub use bottleneck::Bottleneck;
pub use conclusion::Conclusion;
pub use curves::Curves;
pub use fairness::Fairness;
pub use figures::Figures;
pub use lineup::{Lineup, has_requests, is_request, sample, with_load_times};
pub use outline::{Knob, Outline, Title};
use serde::Serialize;
pub use server::{Waits, find as server_of};

use crate::scenario::{Problem, Scenario};
use crate::time::Instant;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comparison {
    pub conclusions: Vec<Conclusion>,
    pub fairness: Fairness,
    pub variants: Vec<Variant>,
    /// The instants at which every variant's curves have a point.
    pub at_ms: Vec<Instant>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Variant {
    pub title: Title,
    #[serde(flatten)]
    pub figures: Figures,
    pub curves: Curves,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CompareProgress"))]
pub struct Progress {
    /// The one that is running, from 0.
    pub variant: usize,
    /// An estimate for the whole comparison, from 0 to 1.
    pub share: f64,
}

/// Simulates the variants in turn. `on_progress` is called now and then during a long run.
pub fn compare(
    scenarios: &[Scenario],
    mut on_progress: impl FnMut(Progress),
) -> Result<Comparison, Problem> {
    let plans = scenarios.iter().map(Scenario::compile).collect::<Result<Vec<_>, _>>()?;
    let fairness = Fairness::of(&plans);
    let mut runs = Vec::new();
    for (variant, scenario) in scenarios.iter().enumerate() {
        runs.push(run::run(scenario, |share| {
            let share = (variant as f64 + share) / scenarios.len() as f64;
            on_progress(Progress { variant, share });
        })?);
    }
    let end = runs.iter().map(|run| run.end).max().unwrap_or_default();
    let at_ms = curves::axis(end);
    let variants: Vec<Variant> = (runs.into_iter().zip(Outline::of_all(scenarios)?))
        .map(|(run, outline)| Variant {
            title: outline.title,
            figures: run.figures(end),
            curves: run.recorder.curves(end),
        })
        .collect();
    let figures: Vec<&Figures> = variants.iter().map(|variant| &variant.figures).collect();
    Ok(Comparison { conclusions: conclusion::draw(&figures), fairness, variants, at_ms })
}

impl Comparison {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a comparison's keys are all text")
    }
}
