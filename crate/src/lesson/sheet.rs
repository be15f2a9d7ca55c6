//! A lesson as a student sees it: in one language, with its figures worked out.

use indexmap::IndexMap;
use serde::Serialize;

use super::figure::{Bounds, Run, needs_tasks};
use super::{Control, Figure, Language, Lesson, Moment, Question, Reading, Settings, Span, Words};
use crate::limits::{self, Limit};
use crate::playground::SPEEDS;
use crate::scenario::{Fault, Problem, Scenario, Time, Under, Whole, index_of};
use crate::time::Duration;

type Figures = IndexMap<String, Reading>;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    pub id: String,
    pub title: Vec<Span>,
    pub intro: Vec<Span>,
    pub code: Option<String>,
    pub speed: f64,
    pub controls: Vec<ControlSheet>,
    pub question: Option<QuestionSheet>,
    pub moments: Vec<MomentSheet>,
    pub challenge: Option<ChallengeSheet>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ControlSheet {
    pub name: String,
    pub label: Vec<Span>,
    pub min: f64,
    pub max: f64,
    pub start: f64,
    /// Empty for a range.
    pub options: Vec<Vec<Span>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QuestionSheet {
    pub text: Vec<Span>,
    pub choices: Vec<ChoiceSheet>,
    pub right: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChoiceSheet {
    pub text: Vec<Span>,
    pub why: Vec<Span>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MomentSheet {
    pub at_ms: Duration,
    #[cfg_attr(test, ts(type = "Record<string, number>"))]
    pub with: Settings,
    pub executor: Option<String>,
    pub text: Vec<Span>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeSheet {
    pub text: Vec<Span>,
    pub controls: Vec<ControlSheet>,
    pub goals: Vec<GoalSheet>,
    pub hint: Vec<Span>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GoalSheet {
    pub label: Vec<Span>,
    pub hint: Vec<Span>,
}

/// Puts words into one language, with the figures filled in.
struct Voice<'a> {
    language: Language,
    figures: &'a Figures,
}

impl Voice<'_> {
    fn say<'a>(
        &self,
        key: &str,
        words: impl Into<Option<&'a Words>>,
    ) -> Result<Vec<Span>, Problem> {
        let spans = words.into().map(|words| words.spans(self.language, self.figures));
        Ok(spans.transpose().under(key)?.unwrap_or_default())
    }
}

fn each<T, U>(
    key: &str,
    items: &[T],
    make: impl Fn(&T) -> Result<U, Problem>,
) -> Result<Vec<U>, Problem> {
    if items.len() > limits::LESSON_PARTS {
        return Err(Fault::too_large(Limit::Entries, limits::LESSON_PARTS)).under(key);
    }
    let made = items.iter().enumerate().map(|(index, item)| make(item).under(index).under(key));
    made.collect()
}

impl Lesson {
    /// Runs the lesson, and refuses it if any of it does not hold.
    pub fn sheet(&self, language: Language) -> Result<Sheet, Problem> {
        self.scenario.compile().under("scenario")?;
        let figures = &self.figures().under("figures")?;
        let voice = Voice { language, figures };
        let question = self.question.as_ref().map(|it| self.question(it, &voice));
        let challenge = self.challenge.as_ref().map(|_| self.challenge_sheet(&voice));
        Ok(Sheet {
            id: self.id.clone(),
            title: self.title(language)?,
            intro: voice.say("intro", &self.intro)?,
            code: self.code.clone(),
            speed: self.speed().under("speed")?,
            controls: knobs(&self.controls, &self.scenario, &voice).under("controls")?,
            question: question.transpose().under("question")?,
            moments: each("moments", &self.moments, |it| self.moment(it, &voice))?,
            challenge: challenge.transpose().under("challenge")?,
        })
    }

    fn speed(&self) -> Result<f64, Fault> {
        let speed = self.speed.map_or(1.0, |speed| speed.0);
        let (least, most) = (SPEEDS.start().to_string(), SPEEDS.end().to_string());
        SPEEDS.contains(&speed).then_some(speed).ok_or(Fault::OutOfRange { least, most })
    }

    /// Figures of the same run share it.
    pub fn figures(&self) -> Result<Figures, Problem> {
        if self.figures.len() > limits::LESSON_PARTS {
            return Err(Fault::too_large(Limit::Entries, limits::LESSON_PARTS).into());
        }
        let mut runs: Vec<((&Settings, Option<Time>), Run)> = Vec::new();
        let mut readings = Figures::new();
        for (name, figure) in &self.figures {
            let key = (&figure.with, figure.at);
            let index = runs.iter().position(|(known, _)| *known == key).unwrap_or(runs.len());
            if index == runs.len() {
                runs.push((key, self.run_for(figure).under(name.as_str())?));
            }
            readings.insert(name.clone(), figure.read(&runs[index].1).under(name.as_str())?);
        }
        Ok(readings)
    }

    fn run_for(&self, figure: &Figure) -> Result<Run, Problem> {
        let mut sharing =
            self.figures.values().filter(|it| (&it.with, it.at) == (&figure.with, figure.at));
        let lists_tasks = sharing.any(|it| needs_tasks(&it.of));
        Run::of(&self.scenario_with(&figure.with).under("with")?, figure.at, lists_tasks)
    }

    fn question(&self, question: &Question, voice: &Voice) -> Result<QuestionSheet, Problem> {
        let index = index_of(&self.figures, "figure", &question.figure).under("figure")?;
        let (pointer, found) = (&self.figures[index].of, &voice.figures[index]);
        let fits = each("choices", &question.choices, |it| {
            Ok(Bounds::parse([&it.is, &it.at_least, &it.at_most], pointer)?.admit(found))
        })?;
        let right: Vec<usize> = (0..fits.len()).filter(|choice| fits[*choice]).collect();
        let [right] = right[..] else {
            let fault = Fault::NotOneRight { count: right.len() as u32, found: found.to_string() };
            return Err(fault).under("choices");
        };
        let choices = each("choices", &question.choices, |it| {
            Ok(ChoiceSheet { text: voice.say("text", &it.text)?, why: voice.say("why", &it.why)? })
        })?;
        Ok(QuestionSheet { text: voice.say("text", &question.text)?, choices, right })
    }

    /// It has to be one that the stage can show.
    fn moment(&self, moment: &Moment, voice: &Voice) -> Result<MomentSheet, Problem> {
        let scenario = self.scenario_with(&moment.with).under("with")?;
        scenario.compile().under("with")?;
        let at_ms = moment.at.duration().under("at")?;
        let run = Run::of(&scenario, Some(moment.at), false)?;
        if let Some(end) = run.last_instant.filter(|end| end.since_start() < at_ms) {
            let end = Time::from(end.since_start()).to_string();
            return Err(Fault::RunIsOver { end }).under("at");
        }
        if let Some(name) = &moment.executor {
            index_of(&run.report.executors, "executor", name).under("executor")?;
        }
        Ok(MomentSheet {
            at_ms,
            with: moment.with.clone(),
            executor: moment.executor.clone(),
            text: voice.say("text", &moment.text)?,
        })
    }

    fn challenge_sheet(&self, voice: &Voice) -> Result<ChallengeSheet, Problem> {
        let (challenge, scenario) = self.challenge()?;
        scenario.compile().under("scenario")?;
        let controls = knobs(&challenge.controls, scenario, voice).under("controls")?;
        if self.judge(&Settings::new())?.passed {
            return Err(Fault::PassedAtOnce.into());
        }
        Ok(ChallengeSheet {
            text: voice.say("text", &challenge.text)?,
            controls,
            goals: each("goals", &challenge.goals, |it| {
                Ok(GoalSheet {
                    label: voice.say("label", &it.label)?,
                    hint: voice.say("hint", &it.hint)?,
                })
            })?,
            hint: voice.say("hint", &challenge.hint)?,
        })
    }
}

impl Figure {
    fn read(&self, run: &Run) -> Result<Reading, Problem> {
        let found = run.read(&self.of).under("of")?;
        match self
            .is
            .as_deref()
            .map(|text| Reading::parse(text, &self.of))
            .transpose()
            .under("is")?
        {
            Some(expected) if expected != found => {
                Err(Fault::FigureDiffers { found: found.to_string() }).under("is")
            }
            _ => Ok(found),
        }
    }
}

fn knobs(
    controls: &IndexMap<String, Control>,
    scenario: &Scenario,
    voice: &Voice,
) -> Result<Vec<ControlSheet>, Problem> {
    if controls.len() > limits::LESSON_PARTS {
        return Err(Fault::too_large(Limit::Entries, limits::LESSON_PARTS).into());
    }
    let tree = serde_json::to_value(scenario).unwrap_or_default();
    let knob = |name: &String, control: &Control| -> Result<ControlSheet, Problem> {
        let (min, max) = control.range()?;
        let options = each("options", &control.options, |it| voice.say("label", &it.label))?;
        // An option that names no field would otherwise be found only by whoever chose it.
        for option in 0..options.len() {
            let settings = Settings::from([(name.clone(), Whole(option as i64))]);
            super::control::apply(scenario, controls, &settings).under(option).under("options")?;
        }
        Ok(ControlSheet {
            name: name.clone(),
            label: voice.say("label", &control.label)?,
            min: min as f64,
            max: max as f64,
            start: control.start(&tree)? as f64,
            options,
        })
    };
    controls.iter().map(|(name, control)| knob(name, control).under(name.as_str())).collect()
}
