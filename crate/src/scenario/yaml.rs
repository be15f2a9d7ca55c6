//! Scenarios as text that people edit. YAML includes JSON, so this reads both.

use std::fmt;

use indexmap::IndexMap;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::granit_parser::ErrorKind;
use serde_saphyr::{
    Error, ExternalMessageSource, FlowMap, Location, Options, Spanned, UserMessageFormatter,
};

use super::document::Scenario;
use super::problem::{Fault, Place, Problem, Turn};
use super::reader::check_length;
pub use super::retype::retype;
use crate::limits::{self, Limit};

/// Reads a scenario and checks it. A problem comes with its place in the text.
pub fn read(text: &str) -> Result<Scenario, Problem> {
    read_with(text, |tree| Scenario::from_tree(tree).and_then(|it| it.compile().map(|_| it)))
}

/// The same for any other document, which `make` takes from its tree.
pub fn read_with<T>(text: &str, make: impl Fn(&Value) -> Result<T, Problem>) -> Result<T, Problem> {
    check_length(text)?;
    // Text copied from a web page has these for spaces, and nobody can see that it does.
    let text = &without_fence(&text.replace('\u{a0}', " "));
    let tree: Value =
        serde_saphyr::from_str_with_options(text, options()).map_err(syntax_problem)?;
    make(&tree).map_err(|problem| placed(problem, text))
}

/// The two lines of a Markdown fence around it are left blank, so that every other keeps its number.
fn without_fence(text: &str) -> String {
    let is_fenced = text
        .trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}')
        .starts_with("```");
    let is_fence = |line: &str| is_fenced && line.trim_start_matches('\u{feff}').starts_with("```");
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}

/// The problem, with its place in the text that its scenario was read from.
pub fn placed(problem: Problem, text: &str) -> Problem {
    let place = locate(text, &problem);
    problem.at(place)
}

/// One line for each step and each load entry.
pub fn write(scenario: &Scenario) -> String {
    #[derive(Serialize)]
    struct Layout {
        #[serde(flatten)]
        head: IndexMap<String, Value>,
        tasks: IndexMap<String, Vec<IndexMap<String, FlowMap<Value>>>>,
        load: Vec<FlowMap<Value>>,
    }

    #[derive(Deserialize)]
    struct Parts {
        #[serde(flatten)]
        head: IndexMap<String, Value>,
        tasks: IndexMap<String, Vec<IndexMap<String, Value>>>,
        load: Vec<Value>,
    }

    let parts: Parts =
        serde_json::from_str(&scenario.to_json()).expect("a scenario has these parts");
    let inline = |step: IndexMap<String, Value>| {
        step.into_iter().map(|(key, fields)| (key, FlowMap(fields))).collect()
    };
    let layout = Layout {
        head: parts.head,
        tasks: (parts.tasks.into_iter())
            .map(|(name, steps)| (name, steps.into_iter().map(inline).collect()))
            .collect(),
        load: parts.load.into_iter().map(FlowMap).collect(),
    };
    let options = serde_saphyr::ser_options! { compact_list_indent: false };
    serde_saphyr::to_string_with_options(&layout, options).expect("YAML can hold any JSON")
}

fn options() -> Options {
    serde_saphyr::options! {
        // `as: y` names a future. Fields that want a flag still take `yes`.
        strict_booleans: true,
        with_snippet: false,
        // One anchor may serve any number of aliases, as long as the whole stays within the limits.
        budget: serde_saphyr::budget! {
            max_depth: limits::NESTING,
            max_nodes: limits::VALUES,
            max_events: 2 * limits::VALUES,
            max_aliases: limits::VALUES,
            max_merge_keys: limits::VALUES,
            max_total_scalar_bytes: limits::SCENARIO_BYTES,
            enforce_alias_anchor_ratio: false,
        },
    }
}

fn syntax_problem(error: Error) -> Problem {
    Problem::from(fault_of(&error)).at(error.location().map(place))
}

fn fault_of(error: &Error) -> Fault {
    match error {
        Error::AliasError { error, .. } => return fault_of(error),
        Error::Budget { breach: BudgetBreach::Depth { .. }, .. }
        | Error::AliasReplayStackDepthExceeded { .. } => {
            return Fault::too_large(Limit::Nesting, limits::NESTING);
        }
        Error::ExternalMessage { source, .. } if matches!(&**source, ExternalMessageSource::Parser(it) if matches!(it.kind(), ErrorKind::RecursionLimitExceeded)) =>
        {
            return Fault::too_large(Limit::Nesting, limits::NESTING);
        }
        Error::Budget { breach: BudgetBreach::ScalarBytes { .. }, .. } => {
            return Fault::too_large(Limit::Bytes, limits::SCENARIO_BYTES);
        }
        Error::Budget { .. } | Error::AliasReplayLimitExceeded { .. } => {
            return Fault::too_large(Limit::Values, limits::VALUES);
        }
        _ => {}
    }
    let mut detail = error.render_with_formatter(&UserMessageFormatter);
    // The place is given apart, where it can be translated.
    detail.truncate(detail.rfind(" at line ").unwrap_or(detail.len()));
    Fault::Syntax { detail }
}

fn place(location: Location) -> Place {
    Place {
        line: location.line() as u32,
        column: location.column() as u32,
        length: location.span().len().max(1) as u32,
    }
}

/// Points at a wrong value if it is a single one, and otherwise at its key.
fn locate(text: &str, problem: &Problem) -> Option<Place> {
    let root = outline(text)?;
    let (mut node, mut label) = (&root, None);
    for turn in &problem.route {
        let child = node.value.children.iter().enumerate().find(|(index, (key, _))| match turn {
            Turn::Key(wanted) => key.as_ref().is_some_and(|key| key.value == *wanted),
            Turn::Index(wanted) => index == wanted,
        });
        let Some((_, (key, value))) = child else { break };
        (node, label) = (value, key.as_ref());
    }
    let key_is_wrong = match &problem.fault {
        Fault::Misspelt { found, .. } | Fault::UnknownChoice { found, .. } => {
            label.is_some_and(|key| key.value == *found)
        }
        Fault::UnknownKey { .. } | Fault::Conflict { .. } | Fault::Needs { .. } => true,
        _ => false,
    };
    let first_key = node.value.children.first().and_then(|(key, _)| key.as_ref());
    let key = label.or(first_key).filter(|_| key_is_wrong || !node.value.is_single);
    Some(place(key.map_or(node.referenced, |key| key.referenced)))
}

pub(super) fn outline(text: &str) -> Option<Spanned<Outline>> {
    serde_saphyr::from_str_with_options(text, options()).ok()
}

/// The shape of a document, with the place of each key and value.
#[derive(Default)]
pub(super) struct Outline {
    is_single: bool,
    pub children: Vec<(Option<Spanned<String>>, Spanned<Outline>)>,
}

impl<'de> Deserialize<'de> for Outline {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Outline::default())
    }
}

macro_rules! visit_single {
    ($($method:ident: $value:ty),*) => {
        $(fn $method<E>(self, _: $value) -> Result<Outline, E> {
            Ok(Outline { is_single: true, ..self })
        })*
    };
}

impl<'de> Visitor<'de> for Outline {
    type Value = Outline;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any YAML")
    }

    visit_single!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Outline, E> {
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Outline, A::Error> {
        while let Some(item) = items.next_element()? {
            self.children.push((None, item));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Outline, A::Error> {
        while let Some((key, value)) = entries.next_entry()? {
            self.children.push((Some(key), value));
        }
        Ok(self)
    }
}
