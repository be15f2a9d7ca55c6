//! The numbers that a lesson quotes, each read from a run.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Settings;
use super::control::no_such_place;
use crate::limits::{self, Limit};
use crate::model::Model;
use crate::report::{Clock, Options, Recorder, Report};
use crate::scenario::{Fault, Number, Plan, Problem, Scenario, Time, Under, read_tree};
use crate::simulator::Simulator;
use crate::time::Instant;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    /// A JSON Pointer into the report.
    pub of: String,
    /// Stops the run here, and adds `/now/EXECUTOR` to its report.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Time>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub with: Settings,
    /// What the lesson's words take it to be. If it is not, the lesson is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Reading {
    Millis(f64),
    Number(f64),
    Text(String),
    /// It never happened, or has no samples.
    Nothing,
}

impl Reading {
    /// Reads a value that is to be compared with this pointer's: a duration needs its unit.
    pub(super) fn parse(text: &str, pointer: &str) -> Result<Self, Problem> {
        let value = json!(text);
        Ok(match read_tree::<Number>(&value) {
            _ if text == "nothing" => Self::Nothing,
            _ if is_time(pointer) => Self::Millis(read_tree::<Time>(&value)?.0 as f64 / 1e6),
            Ok(Number(number)) => Self::Number(number),
            Err(_) => Self::Text(text.to_owned()),
        })
    }

    pub(super) fn amount(&self) -> Option<f64> {
        match self {
            Self::Millis(amount) | Self::Number(amount) => Some(*amount),
            _ => None,
        }
    }
}

/// As a lesson would write it.
impl std::fmt::Display for Reading {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Millis(millis) => Time((millis * 1e3).round() as i64 * 1000).fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Nothing => "nothing".fmt(f),
        }
    }
}

fn is_time(pointer: &str) -> bool {
    pointer.rsplit('/').take(2).any(|key| key.ends_with("Ms"))
}

/// What a value has to be, in order to fit.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bounds {
    pub is: Option<Reading>,
    pub at_least: Option<Reading>,
    pub at_most: Option<Reading>,
}

impl Bounds {
    pub(super) fn parse(texts: [&Option<String>; 3], pointer: &str) -> Result<Self, Problem> {
        let parse = |index: usize, key: &str| {
            let reading = texts[index].as_deref().map(|text| Reading::parse(text, pointer));
            reading.transpose().under(key)
        };
        if texts.iter().all(|text| text.is_none()) {
            return Err(Fault::MissingKey { key: "is".to_owned() }.into());
        }
        Ok(Self {
            is: parse(0, "is")?,
            at_least: parse(1, "atLeast")?,
            at_most: parse(2, "atMost")?,
        })
    }

    pub(super) fn admit(&self, found: &Reading) -> bool {
        let holds = |bound: &Option<Reading>, compare: fn(&f64, &f64) -> bool| {
            let amounts = |bound: &Reading| found.amount().zip(bound.amount());
            bound.as_ref().is_none_or(|it| amounts(it).is_some_and(|(a, b)| compare(&a, &b)))
        };
        self.is.as_ref().is_none_or(|value| value == found)
            && holds(&self.at_least, f64::ge)
            && holds(&self.at_most, f64::le)
    }
}

/// A run of a lesson's scenario, to read figures from.
pub(super) struct Run {
    pub report: Report,
    /// The run's last instant, unless it was stopped before that.
    pub last_instant: Option<Instant>,
    tree: Value,
}

impl Run {
    /// Idle threads go on retiring up to `at`, although no task is left.
    pub fn of(scenario: &Scenario, at: Option<Time>, lists_tasks: bool) -> Result<Self, Problem> {
        let plan = scenario.compile()?;
        let cut = at.map(Time::duration).transpose().under("at")?;
        let own_until = plan.until;
        let until = cut.map_or(own_until, |cut| own_until.min(Instant::START + cut));
        let mut model = Model::new(Arc::new(Plan { until, ..plan })).without_details();
        let mut clock = Simulator::new(model.plan());
        let mut recorder = Recorder::new(model.plan(), Options { tasks: lists_tasks });
        let mut steps = 0..limits::LESSON_STEPS;
        while model.has_work() || at.is_some() && !model.is_at_rest() {
            if steps.next().is_none() {
                model.stop_at(Limit::LessonSteps, limits::LESSON_STEPS);
            } else if model.is_running() {
                model.step();
            } else if let Some(due) = clock.next(&mut model) {
                clock.deliver(&mut model, due);
            } else {
                break;
            }
            recorder.take_events(&mut model);
        }
        if let Some(limit) = model.limit() {
            return Err(limit.clone().into());
        }
        let mut report = recorder.report(&model, Clock::Simulated);
        let tasks = report.tasks.take();
        let mut tree = serde_json::to_value(&report).unwrap_or_default();
        for (planned, pool) in model.plan().pools.iter().zip(model.pools()) {
            tree["now"][&planned.name] = json!({
                "poolSize": pool.size(),
                "activeCount": pool.active(),
                "queueSize": pool.queued(),
            });
        }
        let last_instant = match model.is_at_rest() {
            true => Some(model.now()),
            false => (until == own_until).then_some(until),
        };
        Ok(Self { report: Report { tasks, ..report }, last_instant, tree })
    }

    pub fn read(&self, pointer: &str) -> Result<Reading, Fault> {
        let row;
        let value = match pointer.strip_prefix("/tasks/").and_then(|rest| rest.split_once('/')) {
            Some((index, field)) => {
                let task =
                    index.parse().ok().and_then(|it: usize| self.report.tasks.as_ref()?.get(it));
                row = serde_json::to_value(task).unwrap_or_default();
                row.pointer(&format!("/{field}"))
            }
            None => self.tree.pointer(pointer),
        };
        Ok(match value.ok_or_else(|| no_such_place(pointer))? {
            Value::Null => Reading::Nothing,
            Value::String(text) => Reading::Text(text.clone()),
            Value::Array(items) => Reading::Number(items.len() as f64),
            other => match other.as_f64().ok_or_else(|| no_such_place(pointer))? {
                millis if is_time(pointer) => Reading::Millis(millis),
                number => Reading::Number(number),
            },
        })
    }
}

pub(super) fn needs_tasks(pointer: &str) -> bool {
    pointer.starts_with("/tasks/")
}
