//! What to ask: for values that are missing, and about what has been assumed.

use super::{MOST_REMARKS, Settler};
use crate::import::blueprint::{Blueprint, Setting};
use crate::import::convert::{self, POLICIES};
use crate::import::machine::PROCESSORS;
use crate::import::outcome::{Ask, Expected, Import, Question};
use crate::import::value::{Gap, Traced, Value};

impl Settler<'_> {
    pub(super) fn report_gaps(&mut self, given: &Traced, setting: Setting, executor: &str) {
        let Import { questions, refusals, .. } = &mut self.import;
        for gap in given.value.gaps() {
            match gap {
                Gap::Refuse(refusal) if refusals.contains(refusal) => {}
                Gap::Refuse(refusal) => refusals.push(refusal.clone()),
                Gap::Ask { .. } if setting.is_incidental() => {}
                Gap::Ask { name, .. }
                    if questions.iter().any(|it| it.name == *name && it.assumed.is_none()) => {}
                Gap::Ask { name, spot, ask } => questions.push(Question {
                    name: name.clone(),
                    spot: *spot,
                    ask: *ask,
                    setting: setting.key().unwrap_or("kind").to_owned(),
                    executor: executor.to_owned(),
                    // The executors run without their connection pool.
                    assumed: matches!(setting, Setting::Permits | Setting::Timeout)
                        .then(String::new),
                    choices: match (ask, setting) {
                        (Ask::Value | Ask::Parameter, Setting::Rejection) => {
                            POLICIES.map(str::to_owned).into()
                        }
                        _ => Vec::new(),
                    },
                }),
            }
        }
    }

    pub(super) fn ask_about_handler(&mut self, pool: &mut Blueprint, executor: &str) {
        let is_custom = |it: &&mut Traced| it.value.as_text() == Some("custom");
        let Some(handler) = pool.settings.get_mut(&Setting::Rejection).filter(is_custom) else {
            return;
        };
        let name = format!("{executor}.rejection");
        let spot = handler.source_spot();
        if let Some(answer) = self.environment.answer(&name) {
            let policy = answer.value.as_text().and_then(convert::policy).map(Value::text);
            let value = policy.unwrap_or_else(|| convert::refused(&answer, Expected::Policy).value);
            (handler.value, handler.via) = (value, answer.via);
        }
        let question = optional(&name, Ask::Handler, "custom", POLICIES.map(str::to_owned).into());
        self.import.questions.push(Question {
            spot,
            setting: "rejection".to_owned(),
            executor: executor.to_owned(),
            ..question
        });
    }

    pub(super) fn ask_about_surroundings(&mut self, counts_processors: bool) {
        let known = self.environment.known_profiles.borrow();
        if !known.is_empty() {
            let active = self.environment.profiles.join(",");
            let choices = known.iter().take(MOST_REMARKS).cloned().collect();
            self.import.questions.push(optional(
                "spring.profiles.active",
                Ask::Profile,
                &active,
                choices,
            ));
        }
        if counts_processors {
            self.import.questions.push(optional(
                PROCESSORS.0,
                Ask::Processors,
                &self.cpus.to_string(),
                Vec::new(),
            ));
        }
    }
}

fn optional(name: &str, ask: Ask, assumed: &str, choices: Vec<String>) -> Question {
    let (setting, executor) = Default::default();
    Question {
        name: name.to_owned(),
        spot: None,
        ask,
        setting,
        executor,
        assumed: Some(assumed.to_owned()),
        choices,
    }
}
