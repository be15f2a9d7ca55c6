//! What the student asks, read from JSON. Everything in it may be left out.

use serde::de::value::StrDeserializer;
use serde::de::{DeserializeOwned, Error, Unexpected};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::refusal::{at, out_of_range};
use super::{Objection, Refusal, Setting, TASKS, values};
use crate::scenario::{Arrivals, Fault, Problem, Rate, Scenario, Step, Time, Whole};

#[derive(Clone, Debug, Default)]
pub struct Question {
    pub(super) executor: Option<String>,
    pub(super) vary: Vec<Varied>,
    pub(super) latency: Option<(Statistic, Time)>,
    pub(super) lost: Option<f64>,
    pub(super) traffic: Traffic,
    pub(super) tasks: Option<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Varied {
    pub setting: Setting,
    /// The executor or resource, if the question names one.
    pub of: Option<String>,
    pub values: Option<Vec<f64>>,
}

/// What is to replace the scenario's own load, or just its rate.
#[derive(Clone, Debug, Default)]
pub(super) struct Traffic {
    pub rate: Option<f64>,
    pub arrivals: Option<Arrivals>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SweepGoal"))]
pub struct Goal {
    pub statistic: Statistic,
    pub under_ms: f64,
    /// The share of requests that may be lost, from 0 to 1. 0 asks that no run lose any.
    pub lost: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Statistic {
    Mean,
    P50,
    P95,
    P99,
}

impl Statistic {
    pub(super) fn percent(self) -> Option<usize> {
        match self {
            Self::Mean => None,
            Self::P50 => Some(50),
            Self::P95 => Some(95),
            Self::P99 => Some(99),
        }
    }
}

impl Question {
    pub fn from_json(text: &str) -> Result<Self, Refusal> {
        Self::from_tree(&serde_json::from_str(text).map_err(Problem::custom)?)
    }

    pub fn from_tree(tree: &Value) -> Result<Self, Refusal> {
        let mut question = Self::default();
        for (key, value) in entries("", tree)? {
            match key {
                "executor" => question.executor = Some(single(key, value)?),
                "vary" => question.vary = read_vary(value)?,
                "goal" => question.read_goal(value)?,
                "load" => question.traffic = read_traffic(value)?,
                "tasks" => {
                    let tasks = u32::try_from(single::<Whole>(key, value)?.0).ok();
                    let refusal = out_of_range(key, TASKS.start(), TASKS.end());
                    question.tasks = Some(tasks.filter(|it| TASKS.contains(it)).ok_or(refusal)?);
                }
                _ => return Err(unknown(key, &["executor", "vary", "goal", "load", "tasks"])),
            }
        }
        Ok(question)
    }

    fn read_goal(&mut self, goal: &Value) -> Result<(), Refusal> {
        let mut earlier: Option<&str> = None;
        for (key, value) in entries("goal", goal)? {
            let path = format!("goal.{key}");
            if matches!(key, "lost" | "rejected") {
                self.lost = Some(share(&path, value)?);
                continue;
            }
            let statistic = single(&path, &key.into())
                .map_err(|_| unknown(&path, &["mean", "p50", "p95", "p99", "lost"]))?;
            if let Some(other) = earlier.replace(key) {
                let fault = Fault::Conflict { key: key.to_owned(), other: other.to_owned() };
                return Err(at(&path, fault));
            }
            let under: Time = single(&path, value)?;
            if under <= Time(0) {
                return Err(out_of_range(&path, Time(1), Time::from(crate::limits::DURATION)));
            }
            self.latency = Some((statistic, under));
        }
        Ok(())
    }
}

fn read_vary(vary: &Value) -> Result<Vec<Varied>, Refusal> {
    let varied = entries("vary", vary)?.into_iter().map(|(key, value)| {
        let path = format!("vary.{key}");
        let (of, name) = key.rsplit_once('.').map_or((None, key), |(of, name)| (Some(of), name));
        let setting = single(&path, &name.into())?;
        Ok(Varied {
            setting,
            of: of.map(str::to_owned),
            values: values::read(&path, setting, value)?,
        })
    });
    varied.collect()
}

fn read_traffic(load: &Value) -> Result<Traffic, Refusal> {
    let mut traffic = Traffic::default();
    for (key, value) in entries("load", load)? {
        let path = format!("load.{key}");
        match key {
            "rate" => {
                let Rate(rate) = single(&path, value)?;
                traffic.rate = Some(Setting::Rate.check(&path, rate)?);
            }
            "arrivals" => traffic.arrivals = Some(single(&path, value)?),
            "cpu" | "block" | "await" => {
                let mut scenario = Scenario::from_tree(&json!({"tasks": {"it": [{key: value}]}}))
                    .and_then(|scenario| scenario.compile().map(|_| scenario))
                    .map_err(|problem| at(&path, problem.fault.clone()))?;
                traffic.steps.append(&mut scenario.tasks[0]);
            }
            _ => return Err(unknown(&path, &["rate", "arrivals", "cpu", "block", "await"])),
        }
    }
    Ok(traffic)
}

/// The sign is required, since 0.1 alone could mean a tenth or a thousandth.
fn share(path: &str, value: &Value) -> Result<f64, Refusal> {
    let found: String = single(path, value)?;
    let number = found.trim().strip_suffix('%').or((found.trim() == "0").then_some("0"));
    // By way of its spelling, so that 0.7% is exactly the number 0.007.
    let share = number.and_then(|it| format!("{}e-2", it.trim()).parse().ok());
    share.filter(|it| (0.0..1.0).contains(it)).ok_or(Objection::NotPercent { found }.at(path))
}

/// A null stands for something left out.
fn entries<'a>(path: &str, map: &'a Value) -> Result<Vec<(&'a str, &'a Value)>, Refusal> {
    match map {
        Value::Null => Ok(Vec::new()),
        Value::Object(map) => {
            let given = map.iter().filter(|(_, value)| !value.is_null());
            Ok(given.map(|(key, value)| (key.as_str(), value)).collect())
        }
        other => {
            let problem = Problem::invalid_type(Unexpected::Str(&spelling(other)), &"map");
            Err(at(path, problem.fault.clone()))
        }
    }
}

/// Reads a value from its spelling, as a scenario does.
pub(super) fn single<T: DeserializeOwned>(path: &str, value: &Value) -> Result<T, Refusal> {
    T::deserialize(StrDeserializer::<Problem>::new(&spelling(value)))
        .map_err(|problem| at(path, problem.fault.clone()))
}

pub(super) fn spelling(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn unknown(path: &str, known: &'static [&'static str]) -> Refusal {
    let key = path.split_once('.').map_or(path, |(_, key)| key);
    at(path, Problem::unknown_field(key, known).fault.clone())
}
