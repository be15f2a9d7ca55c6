//! A scenario as a form. Each part carries its JSON Pointer, which is how an edit finds it again.

use serde::Serialize;
use serde_json::{Value, json};

use super::fields::{self, Entry, Offer};
use super::{defaults, starters};
use crate::scenario::Scenario;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Form {
    pub sections: Vec<Section>,
}

/// A list that can be added to: the tasks, the executors, the steps of a block.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Section {
    pub key: String,
    pub path: String,
    pub parts: Vec<Part>,
    /// What can be added here.
    pub additions: Vec<String>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Part {
    pub path: String,
    /// A name, or a step's kind.
    pub title: String,
    /// Kinds that a step can be turned into, its own among them.
    pub alternatives: Vec<String>,
    pub fields: Vec<Field>,
    pub sections: Vec<Section>,
    pub can_remove: bool,
    pub can_rise: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    /// Empty for a step's only value.
    pub key: String,
    pub path: String,
    /// Empty where it is left out.
    pub value: String,
    /// What counts while it is empty, if that is a value.
    pub default: String,
    /// None for free text.
    pub choices: Option<Vec<String>>,
}

/// With each `fail` in its long form, so that it has a place for a probability.
pub(super) fn tree_of(scenario: &Scenario) -> Value {
    fn spell_out(node: &mut Value) {
        match node {
            Value::Array(steps) => steps.iter_mut().for_each(|step| {
                if let Some(message @ Value::String(_)) = step.get_mut("fail") {
                    *message = json!({"message": message.take()});
                }
                spell_out(step);
            }),
            Value::Object(map) => map.values_mut().for_each(spell_out),
            _ => {}
        }
    }
    let mut tree = serde_json::to_value(scenario).unwrap_or_default();
    spell_out(&mut tree);
    tree
}

#[derive(Clone, Debug)]
pub(super) struct Named {
    pub name: String,
    pub is_completable: bool,
}

/// The futures that can be used after these steps, in the order in which they were last named.
pub(super) fn futures_after(steps: &[Value], outer: &[Named], tree: &Value) -> Vec<Named> {
    let mut futures = outer.to_vec();
    for (kind, fields) in steps.iter().filter_map(|step| step.as_object()?.iter().next()) {
        let Some(name) = fields["as"].as_str() else { continue };
        let is_completable = match (kind.as_str(), fields["method"].as_str()) {
            ("submit", _) => fields["api"] == "supplyAsync",
            (_, Some(method)) => {
                tree["spring"]["methods"][method]["returns"] == "CompletableFuture"
            }
            _ => true,
        };
        futures.retain(|known| known.name != name);
        futures.push(Named { name: name.to_owned(), is_completable });
    }
    futures
}

pub(super) fn names(map: &Value) -> Vec<String> {
    map.as_object().map(|map| map.keys().cloned().collect()).unwrap_or_default()
}

/// The state that is of one of these kinds.
pub(super) fn state_names(tree: &Value, kinds: &[&str]) -> Vec<String> {
    let fits = |name: &String| kinds.iter().any(|kind| tree["state"][name]["kind"] == *kind);
    names(&tree["state"]).into_iter().filter(fits).collect()
}

pub(crate) fn below(path: &str, key: &str) -> String {
    format!("{path}/{}", key.replace('~', "~0").replace('/', "~1"))
}

impl Form {
    pub fn of(scenario: &Scenario) -> Self {
        let tree = Tree {
            written: tree_of(scenario),
            in_force: scenario.compile().map(|plan| defaults::in_force(&plan)).unwrap_or_default(),
        };
        let mut sections = vec![
            tree.named("tasks", "/tasks", &["task"], |path, _| {
                (vec![], vec![tree.block("steps", path, &[])])
            }),
            tree.load(),
            tree.named(
                "executors",
                "/executors",
                &starters::executors(&tree.written),
                |path, executor| (tree.fields(path, &fields::of_executor(executor), &[]), vec![]),
            ),
        ];
        type Offers = fn(&Value) -> Vec<Offer>;
        let shared: [(&str, Offers); 3] = [
            ("resources", fields::of_resource),
            ("state", fields::of_state),
            ("breakers", fields::of_breaker),
        ];
        let parts = shared.into_iter().flat_map(|(key, offers)| {
            tree.named(key, &below("", key), &[], |path, it| {
                (tree.fields(path, &offers(it), &[]), vec![])
            })
            .parts
        });
        sections.push(Section::new("shared", "/resources", parts.collect(), starters::SHARED));
        if scenario.spring.is_some() {
            sections.push(tree.named("methods", "/spring/methods", &["method"], |path, _| {
                (tree.fields(path, fields::METHOD, &[]), vec![])
            }));
        }
        sections.push(tree.platform());
        Self { sections }
    }
}

struct Tree {
    written: Value,
    in_force: Value,
}

impl Tree {
    fn at(&self, path: &str) -> &Value {
        self.written.pointer(path).unwrap_or(&Value::Null)
    }

    fn items(&self, path: &str) -> &[Value] {
        self.at(path).as_array().map_or(&[], Vec::as_slice)
    }

    fn named(
        &self,
        key: &str,
        path: &str,
        additions: &[&str],
        inside: impl Fn(&str, &Value) -> (Vec<Field>, Vec<Section>),
    ) -> Section {
        let parts = names(self.at(path)).into_iter().map(|name| {
            let path = below(path, &name);
            let (fields, sections) = inside(&path, self.at(&path));
            Part::new(path, name, fields, sections)
        });
        Section::new(key, path, parts.collect(), additions)
    }

    fn load(&self) -> Section {
        let parts = self.items("/load").iter().enumerate().map(|(index, load)| {
            let path = format!("/load/{index}");
            let title =
                if load["main"] == true { "main".to_owned() } else { format!("load[{index}]") };
            let (fields, sections) =
                (self.fields(&path, &fields::of_load(load), &[]), self.blocks(&path, &[]));
            Part::new(path, title, fields, sections)
        });
        let slowdowns = (0..self.items("/slowdowns").len()).map(|index| {
            let path = format!("/slowdowns/{index}");
            let fields = self.fields(&path, fields::SLOWDOWN, &[]);
            Part::new(path, format!("slowdowns[{index}]"), fields, vec![])
        });
        Section::new("load", "/load", parts.chain(slowdowns).collect(), &["load", "slowdown"])
    }

    fn platform(&self) -> Section {
        let jvm = Part::new(
            String::new(),
            "JVM".to_owned(),
            self.fields("", fields::PLATFORM, &[]),
            vec![],
        );
        let mut section =
            Section::new("platform", "", vec![Part { can_remove: false, ..jvm }], &[]);
        for (key, offers) in [("spring", fields::SPRING), ("memory", fields::MEMORY)] {
            let path = below("", key);
            if self.at(&path).is_null() {
                section.additions.push(key.to_owned());
            } else {
                let fields = self.fields(&path, offers, &[]);
                section.parts.push(Part::new(path, key.to_owned(), fields, vec![]));
            }
        }
        section
    }

    fn block(&self, key: &str, path: &str, outer: &[Named]) -> Section {
        let steps = self.items(path);
        let parts = (0..steps.len()).map(|index| {
            let part = self.step(
                format!("{path}/{index}"),
                &futures_after(&steps[..index], outer, &self.written),
            );
            Part { can_rise: index > 0, ..part }
        });
        Section::new(
            key,
            path,
            parts.collect(),
            &starters::steps(&self.written, &futures_after(steps, outer, &self.written)),
        )
    }

    fn blocks(&self, path: &str, futures: &[Named]) -> Vec<Section> {
        let keys = ["steps", "catch"].into_iter().filter(|key| self.at(path).get(key).is_some());
        keys.map(|key| self.block(key, &below(path, key), futures)).collect()
    }

    fn step(&self, path: String, futures: &[Named]) -> Part {
        let kind = names(self.at(&path)).pop().unwrap_or_default();
        let inside = below(&path, &kind);
        let fields = match fields::of_plain_step(&kind) {
            Some(entry) => vec![self.field("", inside.clone(), entry, futures)],
            None => self.fields(&inside, &fields::of_step(&kind, self.at(&inside)), futures),
        };
        // A function sees no future of the task that made it.
        let sections =
            self.blocks(&inside, if starters::shares_scope(&kind) { futures } else { &[] });
        let is_plain = |it: &Named| !it.is_completable && self.at(&inside)["future"] == it.name;
        let mut alternatives = owned(fields::alternatives(&kind));
        alternatives.retain(|other| other != "join" || !futures.iter().any(is_plain));
        Part { alternatives, ..Part::new(path, kind, fields, sections) }
    }

    fn fields(&self, path: &str, offers: &[Offer], futures: &[Named]) -> Vec<Field> {
        offers
            .iter()
            .map(|(key, entry)| self.field(key, below(path, key), *entry, futures))
            .collect()
    }

    fn field(&self, key: &str, path: String, entry: Entry, futures: &[Named]) -> Field {
        let mut value = match self.at(&path) {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            Value::Array(items) => {
                items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", ")
            }
            other => other.to_string().replace('"', "").replace(':', ": ").replace(',', ", "),
        };
        let mut choices = match entry {
            Entry::Text => None,
            Entry::Choice(choices) => {
                if value.is_empty() {
                    value = choices[0].to_owned();
                }
                Some(owned(choices))
            }
            Entry::Executor => {
                Some([vec![String::new()], names(&self.written["executors"])].concat())
            }
            Entry::NameIn(section) => Some(names(&self.written[section])),
            Entry::State(kinds) => Some(state_names(&self.written, kinds)),
            Entry::Task => Some(names(&self.written["tasks"])),
            Entry::Method => Some(names(&self.written["spring"]["methods"])),
            Entry::Future => Some(futures.iter().map(|future| future.name.clone()).collect()),
        };
        if let Some(choices) = choices.as_mut().filter(|choices| !choices.contains(&value)) {
            choices.push(value.clone());
        }
        let default = self.in_force.pointer(&path).filter(|it| value.is_empty() && !it.is_null());
        let default = default.map(|it| it.to_string().replace('"', "")).unwrap_or_default();
        Field { key: key.to_owned(), path, value, default, choices }
    }
}

impl Section {
    fn new(key: &str, path: &str, parts: Vec<Part>, additions: &[&str]) -> Self {
        Self { key: key.to_owned(), path: path.to_owned(), parts, additions: owned(additions) }
    }
}

impl Part {
    fn new(path: String, title: String, fields: Vec<Field>, sections: Vec<Section>) -> Self {
        Self {
            path,
            title,
            alternatives: vec![],
            fields,
            sections,
            can_remove: true,
            can_rise: false,
        }
    }
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| (*word).to_owned()).collect()
}
