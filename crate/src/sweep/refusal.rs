//! Why a sweep was refused. The sentences are in `messages/en/sizing.ftl`.

use serde::Serialize;

use crate::scenario::{Fault, Problem};

/// Either way it has a `path` and a `fault`, whose message is `problem-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SweepRefusal"))]
pub enum Refusal {
    Problem(Problem),
    Objection { path: String, fault: Objection },
}

/// The faults that only a sweep can have. They are apart from [`Fault`], which every page loads.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Objection {
    NoExecutor,
    NoLoad,
    NoRate,
    NoClients,
    NoResource,
    /// No task of the load reaches this executor or resource.
    Unused {
        name: String,
    },
    /// Even with no limit on threads, the load outgrows a sweep, or goes on for ever.
    LoadTooLarge,
    NoSuchSetting {
        executor: String,
        setting: String,
        known: String,
    },
    AxisCount,
    NotValues {
        found: String,
    },
    NotPercent {
        found: String,
    },
    NoCells,
    TooManyCells {
        most: usize,
    },
    TooMuchWork {
        times: f64,
    },
    /// A run would be over before the pool had filled.
    TooFewTasks {
        least: f64,
        most: u32,
    },
}

impl Objection {
    pub(super) fn at(self, path: &str) -> Refusal {
        Refusal::Objection { path: path.to_owned(), fault: self }
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

/// A fault of the question, at a path such as `goal.p99`.
pub(super) fn at(path: &str, fault: Fault) -> Refusal {
    let problem = Problem::from(fault);
    (if path.is_empty() { problem } else { problem.under(path) }).into()
}

pub(super) fn out_of_range(path: &str, least: impl ToString, most: impl ToString) -> Refusal {
    at(path, Fault::OutOfRange { least: least.to_string(), most: most.to_string() })
}
