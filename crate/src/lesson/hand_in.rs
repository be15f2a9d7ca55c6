//! What a student hands in, and its marking. It claims no result: the teacher's copy of the lesson
//! is run again with the student's settings.

use serde::{Deserialize, Serialize};

use super::{Judgement, Language, Lesson, Settings};
use crate::download::defused;
use crate::link;
use crate::scenario::{Fault, Problem, Whole, read_tree, yaml};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HandIn {
    /// The version of the format.
    #[cfg_attr(test, ts(type = "1"))]
    pub hand_in: Whole,
    pub lesson: String,
    #[serde(default)]
    pub name: String,
    /// The number of the choice, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "number"))]
    pub prediction: Option<Whole>,
    #[serde(default)]
    #[cfg_attr(test, ts(type = "Record<string, number>"))]
    pub settings: Settings,
    #[serde(default)]
    pub explanation: String,
}

/// One row of the teacher's table.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mark {
    /// The file, and the line if it holds several links.
    pub source: String,
    pub name: String,
    /// Null if there is no question, or no answer to it.
    pub predicted_right: Option<bool>,
    pub judgement: Option<Judgement>,
    /// As `core = 4, queue = 10`.
    pub settings: String,
    pub explanation: String,
    /// Why it could not be marked.
    pub problem: Option<Problem>,
}

impl HandIn {
    /// What it is called in a link's fragment.
    pub const KEY: &str = "answer";

    /// From a file's text, or from a link.
    pub fn read(text: &str) -> Result<Self, Problem> {
        let unpacked = if is_file(text) { None } else { link::find(Self::KEY, text) };
        yaml::read_with(unpacked.transpose()?.as_deref().unwrap_or(text), |tree| {
            match tree.get("handIn").map(read_tree::<Whole>) {
                Some(Ok(Whole(1))) => read_tree(tree),
                _ => Err(Fault::NotAnAnswer.into()),
            }
        })
    }

    /// The id of the lesson that the first readable answer is to. See [`Lesson::mark`] for sources.
    pub fn lesson_answered(sources: &[(String, String)]) -> Option<String> {
        let mut answers = sources.iter().flat_map(|(source, text)| answers_in(source, text));
        answers.find_map(|(_, text)| Some(Self::read(text).ok()?.lesson))
    }
}

/// A student's explanation may well quote a link.
fn is_file(text: &str) -> bool {
    !text.starts_with(&format!("#{}=", HandIn::KEY))
        && yaml::read_with(text, |tree| Ok(tree.get("handIn").is_some())).unwrap_or(false)
}

impl Lesson {
    /// Each source is a name and its text: one answer's file, or any text with links in it.
    pub fn mark(
        &self,
        sources: &[(String, String)],
        language: Language,
    ) -> Result<Vec<Mark>, Problem> {
        let right = self.sheet(language)?.question.map(|question| question.right);
        let answers = sources.iter().flat_map(|(source, text)| answers_in(source, text));
        let marks = answers.map(|(source, text)| {
            let mut mark = Mark { source, ..Mark::default() };
            mark.problem = self.fill(&mut mark, text, right, language).err();
            mark
        });
        Ok(marks.collect())
    }

    fn fill(
        &self,
        mark: &mut Mark,
        text: &str,
        right: Option<usize>,
        language: Language,
    ) -> Result<(), Problem> {
        let answer = HandIn::read(text)?;
        (mark.name, mark.explanation) = (answer.name, answer.explanation);
        if answer.lesson != self.id {
            return Err(Fault::OtherLesson { found: answer.lesson }.into());
        }
        mark.predicted_right =
            answer.prediction.zip(right).map(|(chosen, right)| chosen.0 == right as i64);
        let Some(challenge) = &self.challenge else { return Ok(()) };
        let settings = answer.settings.iter().map(|(name, Whole(setting))| {
            let options = challenge.controls.get(name).map(|control| &control.options);
            match options.and_then(|options| options.get(*setting as usize)) {
                Some(option) => {
                    format!("{name} = {}", option.label.pick(language).replace('`', ""))
                }
                None => format!("{name} = {setting}"),
            }
        });
        mark.settings = settings.collect::<Vec<_>>().join(", ");
        mark.judgement = Some(self.judge(&answer.settings)?);
        Ok(())
    }

    /// `explain` puts a problem into words.
    pub fn marks_as_csv(
        &self,
        marks: &[Mark],
        language: Language,
        explain: impl Fn(usize) -> String,
    ) -> String {
        let goals = self.challenge.iter().flat_map(|challenge| &challenge.goals);
        let labels: Vec<&str> = goals.map(|goal| goal.label.pick(language)).collect();
        let head = [
            &["source", "name", "prediction", "challenge"],
            &labels[..],
            &["lost", "settings", "explanation", "problem"],
        ];
        let mut rows = vec![head.concat().into_iter().map(str::to_owned).collect::<Vec<_>>()];
        for (index, mark) in marks.iter().enumerate() {
            let word = |value: Option<bool>, yes: &str, no: &str| match value {
                Some(value) => if value { yes } else { no }.to_owned(),
                None => String::new(),
            };
            let passed = mark.judgement.as_ref().map(|it| it.passed);
            let rulings = mark.judgement.iter().flat_map(|it| it.goals.iter().chain([&it.lost]));
            let mut found: Vec<String> = rulings.map(|ruling| ruling.found.to_string()).collect();
            found.resize(labels.len() + 1, String::new());
            let before = [
                mark.source.clone(),
                mark.name.clone(),
                word(mark.predicted_right, "right", "wrong"),
                word(passed, "passed", "missed"),
            ];
            let problem = mark.problem.as_ref().map(|_| explain(index)).unwrap_or_default();
            let after = [mark.settings.clone(), mark.explanation.clone(), problem];
            rows.push(before.into_iter().chain(found).chain(after).collect());
        }
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in rows {
            writer.write_record(row.iter().map(|cell| defused(cell))).expect("rows of one length");
        }
        String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
    }
}

/// Each with its name. What a course platform exports has links, and files that were pasted.
fn answers_in<'a>(source: &str, text: &'a str) -> Vec<(String, &'a str)> {
    let (opening, mut answers, mut offset) = (format!("#{}=", HandIn::KEY), Vec::new(), 0);
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let name = || format!("{source}:{number}");
        match line.find("{\"handIn\"") {
            Some(start) => answers.push((name(), &line[start..])),
            // A row that is copied from a spreadsheet has several on one line.
            None => answers.extend(
                line.match_indices(&opening).map(|(start, _)| (name(), &text[offset + start..])),
            ),
        }
        offset += line.len();
    }
    match answers[..] {
        _ if is_file(text) => vec![(source.to_owned(), text)],
        [] => vec![(source.to_owned(), text)],
        [(_, only)] => vec![(source.to_owned(), only)],
        _ => answers,
    }
}
