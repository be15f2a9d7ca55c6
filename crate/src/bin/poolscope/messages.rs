//! Puts codes into words, from the same files that the page reads.

use std::cell::LazyCell;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use poolscope::scenario::Problem;
use serde::Serialize;
use serde_json::Value;

use crate::summary::length;

type Bundle = FluentBundle<FluentResource>;

const SOURCES: &[&str] = &[
    include_str!("../../../messages/en.ftl"),
    include_str!("../../../messages/en/sizing.ftl"),
    include_str!("../../../messages/en/compare.ftl"),
    include_str!("../../../messages/en/advice.ftl"),
    include_str!("../../../messages/en/import.ftl"),
    include_str!("../../../messages/en/course.ftl"),
];

pub struct Messages(LazyCell<Bundle>);

impl Messages {
    pub fn english() -> Self {
        Self(LazyCell::new(|| {
            let source = SOURCES.join("\n");
            let mut bundle = Bundle::new(vec!["en".parse().expect("a language")]);
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(FluentResource::try_new(source).expect("valid Fluent"));
            bundle
        }))
    }

    /// As `FILE:LINE:COLUMN: FIELD: why`, which editors and terminals can follow.
    pub fn problem(&self, file: &Path, problem: &Problem) -> String {
        let place =
            problem.place.map(|at| format!(":{}:{}", at.line, at.column)).unwrap_or_default();
        let field =
            if problem.path.is_empty() { String::new() } else { format!("{}: ", problem.path) };
        format!("{}{place}: {field}{}", file.display(), self.say("problem", &problem.fault))
    }

    /// The message `GROUP-CODE` for a value with a `code`, whose fields are its arguments.
    /// As on the page, one such as `timeoutMs` becomes `timeout`, with its unit.
    pub fn say(&self, group: &str, value: &impl Serialize) -> String {
        let fields = serde_json::to_value(value).unwrap_or_default();
        let id = format!("{group}-{}", fields["code"].as_str().unwrap_or_default());
        self.format(&id, &fields)
    }

    /// The message `id`, with an object's fields as its arguments.
    pub fn format(&self, id: &str, fields: &Value) -> String {
        let arguments: FluentArgs = (fields.as_object().into_iter().flatten())
            .map(|(name, field)| match (name.strip_suffix("Ms"), field) {
                (Some(name), _) => (name, FluentValue::from(length(field.as_f64()))),
                (_, Value::Bool(flag)) => (name.as_str(), FluentValue::from(flag.to_string())),
                (_, Value::Number(number)) => (name.as_str(), FluentValue::from(number.as_f64())),
                _ => (name.as_str(), FluentValue::from(field.as_str())),
            })
            .collect();
        match self.0.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
            }
            None => id.to_owned(),
        }
    }
}
