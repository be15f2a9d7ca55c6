//! Making an exercise from a scenario. The teacher's solution is tried, and then left out.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::figure::Run;
use super::{Challenge, Control, Goal, Judgement, Language, Lesson, Reading, Settings, Words};
use crate::builder::below;
use crate::scenario::{Fault, Problem, Scenario, Under, Whole};

/// What a form can offer for a scenario.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offers {
    /// The whole numbers of its executors, resources and breakers.
    pub fields: Vec<Offer>,
    pub measures: Vec<Offer>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub path: String,
    /// The executor, resource or task that it belongs to, if any.
    pub owner: String,
    /// A field's key, or a measure's code.
    pub key: String,
    pub value: Reading,
}

impl Offers {
    pub fn of(scenario: &Scenario) -> Result<Self, Problem> {
        let tree = serde_json::to_value(scenario).unwrap_or_default();
        let entries = |map: &Value| map.as_object().cloned().unwrap_or_default();
        let mut fields = Vec::new();
        for section in ["executors", "resources", "breakers"] {
            for (owner, part) in entries(&tree[section]) {
                let numbers =
                    entries(&part).into_iter().filter_map(|(key, it)| Some((key, it.as_i64()?)));
                fields.extend(numbers.map(|(key, value)| Offer {
                    path: below(&below(&below("", section), &owner), &key),
                    owner: owner.clone(),
                    key,
                    value: Reading::Number(value as f64),
                }));
            }
        }
        let run = Run::of(scenario, None, false)?;
        let has_tasks = !run.report.requests.is_empty();
        let mut wanted = vec![("/endMs".to_owned(), "", "end")];
        for task in run.report.requests.keys() {
            let path = below("/requests", task);
            wanted.extend(
                ["p50", "p99"].map(|key| (format!("{path}/latencyMs/{key}"), task.as_str(), key)),
            );
        }
        for executor in run.report.executors.keys() {
            let keys = ["largestPoolSize", "largestQueueSize", "rejected", "timedOut"];
            wanted.extend(
                keys.map(|key| {
                    (below(&below("/executors", executor), key), executor.as_str(), key)
                }),
            );
        }
        let measures = wanted.into_iter().filter(|_| has_tasks).map(|(path, owner, key)| {
            Ok(Offer {
                value: run.read(&path)?,
                path,
                owner: owner.to_owned(),
                key: key.to_owned(),
            })
        });
        Ok(Self { fields, measures: measures.collect::<Result<_, Fault>>()? })
    }
}

/// What a teacher has filled in.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Proposal {
    title: Words,
    text: Words,
    hint: Option<Words>,
    controls: IndexMap<String, Control>,
    goals: Vec<Goal>,
    may_lose: Option<Whole>,
    solution: Settings,
}

impl Proposal {
    /// The exercise, and how the solution fares. Only one that it passes is fit to share.
    pub fn exercise(self, scenario: Scenario) -> Result<(Lesson, Judgement), Problem> {
        let Self { title, text, hint, controls, goals, may_lose, solution } = self;
        if controls.is_empty() {
            return Err(Fault::NoValue).under("controls");
        }
        let words = title.pick(Language::En).split(|letter: char| !letter.is_alphanumeric());
        // The first word keeps it from being taken for a lesson of the course with the same title.
        let words = ["exercise"].into_iter().chain(words.filter(|word| !word.is_empty()));
        let id = words.collect::<Vec<_>>().join("-").to_lowercase() + &mark_of(&scenario);
        if title.pick(Language::En).trim().is_empty() {
            return Err(Fault::NoValue).under("title");
        }
        let lesson = Lesson {
            lesson: Whole(1),
            id,
            title,
            intro: None,
            code: None,
            scenario,
            speed: None,
            controls: IndexMap::new(),
            figures: IndexMap::new(),
            question: None,
            moments: Vec::new(),
            challenge: Some(Challenge { text, scenario: None, controls, goals, may_lose, hint }),
        };
        for language in [Language::En, Language::Es, Language::Ko] {
            lesson.sheet(language)?;
        }
        let judgement = lesson.judge(&solution).under("solution")?;
        Ok((lesson, judgement))
    }
}

/// Keeps apart the answers to two exercises that are both called "Homework".
fn mark_of(scenario: &Scenario) -> String {
    let sum = miniz_oxide::mz_adler32_oxide(1, scenario.to_json().as_bytes());
    let letters = sum.to_be_bytes().map(|byte| char::from(b'a' + byte % 26));
    format!("-{}", String::from_iter(letters))
}
