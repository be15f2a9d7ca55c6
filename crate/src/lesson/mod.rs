//! Lessons and homework. A lesson is a data file, and holds no answers: the simulator works out
//! its figures, which prediction is right, and whether a challenge is passed.
//! `docs/lessons.md` explains each field.

mod challenge;
mod control;
mod exercise;
mod figure;
mod hand_in;
mod sheet;
mod words;

pub use challenge::{Challenge, Goal, Judgement, Ruling};
pub use control::{Control, Settings};
pub use exercise::{Offers, Proposal};
pub use figure::{Bounds, Figure, Reading};
pub use hand_in::{HandIn, Mark};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
pub use sheet::*;
pub use words::{Language, Span, Words};

use crate::scenario::{Fault, Number, Problem, Scenario, Time, Under, Whole, read_tree, yaml};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The version of the format.
    pub lesson: Whole,
    pub id: String,
    pub title: Words,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub intro: Option<Words>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    pub scenario: Scenario,
    /// Simulated seconds for each on the wall.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<Number>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub controls: IndexMap<String, Control>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub figures: IndexMap<String, Figure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moments: Vec<Moment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub text: Words,
    /// The figure that decides it.
    pub figure: String,
    pub choices: Vec<Choice>,
}

/// It is right if the figure has this value, or lies within these bounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Choice {
    pub text: Words,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_most: Option<String>,
    /// Said to whoever chose it, after the run.
    pub why: Words,
}

/// A piece of the explanation, and the instant that proves it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moment {
    pub at: Time,
    /// It is in the run with these settings.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub with: Settings,
    /// The executor to put on the stage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub executor: Option<String>,
    pub text: Words,
}

impl Lesson {
    /// What it is called in a link's fragment.
    pub const KEY: &str = "lesson";

    /// Reads a lesson without running it. [`Self::sheet`] finds what only a run can.
    pub fn read(text: &str) -> Result<Self, Problem> {
        yaml::read_with(text, |tree| {
            // A later version may have keys that this one does not know, so say that first.
            match tree.get("lesson").map(read_tree::<Whole>) {
                Some(Ok(Whole(1))) => read_tree(tree),
                Some(Ok(Whole(found))) => {
                    Err(Fault::LessonVersion { found: found.to_string() }).under("lesson")
                }
                _ => Err(Fault::NotALesson.into()),
            }
        })
    }

    pub fn to_yaml(&self) -> String {
        serde_saphyr::to_string(&serde_json::to_value(self).unwrap_or_default())
            .expect("YAML can hold any JSON")
    }

    /// For a list of lessons, so it has no figures.
    pub fn title(&self, language: Language) -> Result<Vec<Span>, Problem> {
        self.title.spans(language, &IndexMap::new()).under("title")
    }

    /// The lesson's own scenario, with its controls set so.
    pub fn scenario_with(&self, settings: &Settings) -> Result<Scenario, Problem> {
        control::apply(&self.scenario, &self.controls, settings)
    }

    /// The challenge, and the scenario that it starts from.
    pub fn challenge(&self) -> Result<(&Challenge, &Scenario), Problem> {
        let missing = || Fault::MissingKey { key: "challenge".to_owned() };
        let challenge = self.challenge.as_ref().ok_or_else(missing)?;
        Ok((challenge, challenge.scenario.as_ref().unwrap_or(&self.scenario)))
    }

    pub fn judge(&self, settings: &Settings) -> Result<Judgement, Problem> {
        let (challenge, scenario) = self.challenge()?;
        challenge.judge(scenario, settings)
    }
}
