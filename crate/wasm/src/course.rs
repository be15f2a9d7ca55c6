//! Lessons and homework. Anything with a structure goes in and out as JSON text.

use poolscope::lesson::{HandIn, Language, Lesson, Offers, Proposal, Settings};
use poolscope::link;
use poolscope::scenario::{Problem, Scenario, read_tree, yaml};
use serde::Serialize;
use serde::de::{DeserializeOwned, Error};
use wasm_bindgen::prelude::*;

use crate::Refusal;

fn read<T: DeserializeOwned>(json: &str) -> Result<T, Problem> {
    read_tree(&serde_json::from_str(json).map_err(Problem::custom)?)
}

fn written(value: &impl Serialize) -> Result<String, Refusal> {
    Ok(serde_json::to_string(value).map_err(Problem::custom)?)
}

fn language_of(code: &str) -> Result<Language, Problem> {
    read_tree(&code.into())
}

#[wasm_bindgen(js_name = lessonTitle)]
pub fn lesson_title(text: &str, language: &str) -> Result<String, Refusal> {
    written(&Lesson::read(text)?.title(language_of(language)?)?)
}

#[wasm_bindgen(js_name = lessonSheet)]
pub fn lesson_sheet(text: &str, language: &str) -> Result<String, Refusal> {
    written(
        &Lesson::read(text)?.sheet(language_of(language)?).map_err(|it| yaml::placed(it, text))?,
    )
}

#[wasm_bindgen(js_name = lessonScenario)]
pub fn lesson_scenario(text: &str, settings: &str, of_challenge: bool) -> Result<String, Refusal> {
    let (lesson, settings): (_, Settings) = (Lesson::read(text)?, read(settings)?);
    if !of_challenge {
        return written(&lesson.scenario_with(&settings)?);
    }
    let (challenge, start) = lesson.challenge()?;
    written(&challenge.scenario_with(start, &settings)?)
}

#[wasm_bindgen]
pub fn judge(text: &str, settings: &str) -> Result<String, Refusal> {
    written(&Lesson::read(text)?.judge(&read(settings)?)?)
}

/// A list of names and texts.
fn sources_in(json: &str) -> Result<Vec<(String, String)>, Problem> {
    serde_json::from_str(json).map_err(Problem::custom)
}

#[wasm_bindgen]
pub fn mark(text: &str, sources: &str, language: &str) -> Result<String, Refusal> {
    written(&Lesson::read(text)?.mark(&sources_in(sources)?, language_of(language)?)?)
}

#[wasm_bindgen(js_name = lessonAnswered)]
pub fn lesson_answered(sources: &str) -> Result<String, Refusal> {
    written(&HandIn::lesson_answered(&sources_in(sources)?))
}

/// `problems` has each mark's problem in words.
#[wasm_bindgen(js_name = marksAsCsv)]
pub fn marks_as_csv(
    text: &str,
    sources: &str,
    language: &str,
    problems: &str,
) -> Result<String, Refusal> {
    let sources = sources_in(sources)?;
    let (lesson, language, problems): (_, _, Vec<String>) =
        (Lesson::read(text)?, language_of(language)?, read(problems)?);
    let explain = |index: usize| problems.get(index).cloned().unwrap_or_default();
    written(&lesson.marks_as_csv(&lesson.mark(&sources, language)?, language, explain))
}

#[wasm_bindgen(js_name = exerciseOffers)]
pub fn exercise_offers(scenario: &str) -> Result<String, Refusal> {
    written(&Offers::of(&Scenario::from_json(scenario)?)?)
}

/// The exercise's file, and the judgement of the teacher's solution.
#[wasm_bindgen(js_name = makeExercise)]
pub fn make_exercise(scenario: &str, proposal: &str) -> Result<String, Refusal> {
    let (lesson, judgement) =
        read::<Proposal>(proposal)?.exercise(Scenario::from_json(scenario)?)?;
    written(&(lesson.to_yaml(), judgement))
}

#[wasm_bindgen]
pub fn pack(text: &str) -> Result<String, Refusal> {
    written(&link::pack(text))
}

#[wasm_bindgen]
pub fn unpack(packed: &str) -> Result<String, Refusal> {
    written(&link::unpack(packed).map_err(Problem::from)?)
}
