//! Sizes a pool: simulates it at each value of one or two settings, and names the smallest that
//! meets a goal. `docs/sizing.md` gives the method.
//!
//! A *request* is a task that a load starts, with every task that it leads to. A *cell* is one
//! choice of values. Each cell is simulated in several *runs*, whose seeds are the same in every
//! cell, so that two cells differ by their settings and never by their luck.

mod answer;
mod axes;
mod cell;
mod defaults;
mod experiment;
mod interval;
mod limit;
mod mmck;
mod pilot;
mod prepare;
mod question;
mod refusal;
mod run;
mod setting;
mod theory;
mod values;
mod workload;

use std::sync::atomic::AtomicBool;
use std::sync::mpsc;

pub use answer::{Answer, Bottleneck};
pub use cell::{Cell, Figures, Losses, Verdict};
use experiment::Experiment;
pub use interval::Estimate;
pub use mmck::{Mmck, Prediction};
pub use question::{Goal, Question, Statistic};
pub use refusal::{Objection, Refusal};
use serde::Serialize;
pub use setting::{Axis, Choices, Setting};
pub use theory::{Formula, Little, Mismatch};
pub use workload::Shape;
use workload::Workload;

use crate::scenario::{Plan, Problem, Scenario};

pub const MOST_CELLS: usize = 2500;
/// For each cell.
pub const TASKS: std::ops::RangeInclusive<u32> = 1000..=2_000_000;
/// Of the model, in all. A task with one wait takes about five.
pub const MOST_STEPS: f64 = 2e9;

/// A question with its defaults filled in, ready to be run.
#[derive(Debug)]
pub struct Sweep {
    outline: Outline,
    workload: Workload,
    experiment: Experiment,
    /// The one axis has values of our choosing, so we may add more around the answer.
    refines: bool,
}

/// What is known before any cell has run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SweepOutline"))]
pub struct Outline {
    pub executor: String,
    pub axes: Vec<Axis>,
    /// The sizes of the executor that no axis changes.
    pub kept: Vec<(Setting, u32)>,
    pub goal: Goal,
    pub shape: Shape,
    /// Tasks a second, of the load that lasts.
    pub rate: Option<f64>,
    /// Started by the load in each cell, over all its runs.
    pub tasks: u32,
    /// 1 if nothing in the scenario is random.
    pub runs: u32,
    /// How many cells the axes give.
    pub planned: usize,
    pub little: Option<Little>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sizing {
    #[serde(flatten)]
    pub outline: Outline,
    /// In the order of their values.
    pub cells: Vec<Cell>,
    pub answer: Answer,
}

/// Where cells are simulated. The results are the same either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workers {
    ThisThread,
    /// Rayon's global pool. This thread only waits, so it must not be one of that pool's.
    Rayon,
}

/// How a sweep is being run.
#[derive(Clone, Copy)]
struct Crew<'a> {
    workers: Workers,
    stop: &'a AtomicBool,
}

impl Sweep {
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// Tells each cell as it finishes, on this thread. Gives nothing once `stop` has been set.
    pub fn run(
        &self,
        workers: Workers,
        stop: &AtomicBool,
        mut on_cell: impl FnMut(&Cell),
    ) -> Option<Sizing> {
        let crew = Crew { workers, stop };
        let mut cells: Vec<Cell> = Vec::new();
        let mut points = setting::points(&self.outline.axes);
        let mut may_widen = self.refines;
        loop {
            while !points.is_empty() {
                cells.extend(crew.map(&points, |values| self.cell(values, stop), &mut on_cell)?);
                cells.sort_by(|a, b| setting::compare(&a.values, &b.values));
                points = if self.refines { defaults::gap_below_answer(&cells) } else { Vec::new() };
            }
            let answer = self.answer(&cells, crew)?;
            if std::mem::take(&mut may_widen) {
                points = defaults::beyond(&self.outline.axes[0], &answer);
            }
            if points.is_empty() {
                return Some(Sizing { outline: self.outline.clone(), cells, answer });
            }
        }
    }

    /// The scenario of one cell, for the playground.
    pub fn scenario_at(&self, values: &[f64]) -> Result<Scenario, Problem> {
        setting::apply(&self.workload, &self.outline.axes, values)
    }

    fn plan_at(&self, values: &[f64]) -> Plan {
        let plan = self.scenario_at(values).and_then(|scenario| scenario.compile());
        plan.expect("the extremes of each axis have been compiled")
    }

    fn cell(&self, values: &[f64], stop: &AtomicBool) -> Option<Cell> {
        let plan = self.plan_at(values);
        Some(Cell {
            values: values.to_vec(),
            figures: self.experiment.measure(&plan, stop)?,
            formula: theory::formula(&plan, &self.experiment.load, self.outline.goal.statistic),
        })
    }
}

impl Sizing {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("its keys are all text")
    }
}

impl Crew<'_> {
    /// In the order of the `inputs`, although `on_result` hears of them as they finish.
    fn map<T: Sync, R: Send>(
        self,
        inputs: &[T],
        work: impl Fn(&T) -> Option<R> + Sync,
        mut on_result: impl FnMut(&R),
    ) -> Option<Vec<R>> {
        let mut results: Vec<Option<R>> = inputs.iter().map(|_| None).collect();
        let take = |(index, result): (usize, Option<R>)| {
            results[index] = result.inspect(&mut on_result);
        };
        match self.workers {
            Workers::ThisThread => inputs.iter().map(&work).enumerate().for_each(take),
            Workers::Rayon => rayon::in_place_scope_fifo(|scope| {
                let (sender, finished) = mpsc::channel();
                for (index, input) in inputs.iter().enumerate() {
                    let (sender, work) = (sender.clone(), &work);
                    scope.spawn_fifo(move |_| _ = sender.send((index, work(input))));
                }
                drop(sender);
                finished.iter().for_each(take);
            }),
        }
        results.into_iter().collect()
    }
}
