//! One change made in the form. A change that would leave the scenario invalid is refused.

use serde::Deserialize;
use serde_json::{Value, json};

use super::form::{Named, below, futures_after, names, tree_of};
use super::{fields, starters};
use crate::scenario::{Fault, Problem, Scenario};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Edit {
    /// An empty value leaves the field out.
    Set {
        path: String,
        value: String,
    },
    Add {
        path: String,
        kind: String,
    },
    /// Turns a step into one of its alternatives.
    Turn {
        path: String,
        kind: String,
    },
    Remove {
        path: String,
    },
    /// Swaps a step with the one before it.
    Raise {
        path: String,
    },
}

impl Edit {
    pub fn apply(&self, scenario: &Scenario) -> Result<Scenario, Problem> {
        let mut tree = tree_of(scenario);
        let found = match self {
            Self::Set { path, value } => set(&mut tree, path, value.trim()),
            Self::Add { path, kind } => add(&mut tree, path, kind),
            Self::Turn { path, kind } => turn(&mut tree, path, kind),
            Self::Remove { path } => remove(&mut tree, path),
            Self::Raise { path } => raise(&mut tree, path),
        };
        found.ok_or(Fault::FormIsStale)?;
        let edited = Scenario::from_tree(&tree)?;
        match (edited.compile(), self) {
            (Ok(_), _) => Ok(edited),
            (Err(problem), Self::Remove { .. }) => {
                Err(Fault::StillUsed { by: problem.path.clone() }.into())
            }
            (Err(problem), _) => Err(problem),
        }
    }
}

/// The path of what holds it, and its key there.
fn split(path: &str) -> Option<(&str, String)> {
    path.rsplit_once('/').map(|(holder, key)| (holder, key.replace("~1", "/").replace("~0", "~")))
}

fn set(tree: &mut Value, path: &str, text: &str) -> Option<()> {
    let (holder, key) = split(path)?;
    let value = match key.as_str() {
        "futures" | "fork" => {
            text.split(',').map(str::trim).filter(|name| !name.is_empty()).collect()
        }
        // A distribution, written as in YAML.
        "cpu" | "block" | "await" | "think" if text.starts_with('{') => {
            serde_saphyr::from_str(text).unwrap_or(json!(text))
        }
        _ if text.is_empty() => Value::Null,
        _ => json!(text),
    };
    let fields = tree.pointer_mut(holder)?.as_object_mut()?;
    let before = if value.is_null() && fields::of_plain_step(&key).is_none() {
        fields.shift_remove(&key)
    } else {
        fields.insert(key.clone(), value)
    };
    if matches!(key.as_str(), "kind" | "onBackpressure") && before != Some(json!(text)) {
        drop_what_no_longer_fits(tree.pointer_mut(holder)?, holder);
    }
    if let ("as", Some(before), false) = (key.as_str(), before, text.is_empty()) {
        let (steps, index) = step_at(tree, split(holder)?.0)?;
        rename_future(&mut steps[index + 1..], &before, &json!(text));
    }
    Some(())
}

/// A part has become another kind, and keeps the fields that this one has too.
fn drop_what_no_longer_fits(part: &mut Value, path: &str) -> Option<()> {
    let (offers, kept) = match path.split('/').nth(1)? {
        "executors" => (fields::of_executor(&json!({"kind": part["kind"]})), "decorator bean"),
        "state" => (fields::of_state(part), ""),
        "resources" => return None,
        _ => (fields::of_step("stream", part), "steps"),
    };
    let fits =
        |key: &str| offers.iter().any(|it| it.0 == key) || kept.split(' ').any(|it| it == key);
    part.as_object_mut()?.retain(|key, _| fits(key));
    if part["kind"] == "pool" && part.get("core").is_none() {
        part["core"] = part.get("max").cloned().unwrap_or(json!(10));
    }
    Some(())
}

/// So that renaming a future does not break the steps that use it.
fn rename_future(steps: &mut [Value], from: &Value, to: &Value) {
    for (kind, fields) in
        steps.iter_mut().filter_map(|step| step.as_object_mut()?.iter_mut().next())
    {
        if kind == "returnFuture" && fields == from {
            *fields = to.clone();
        }
        for (key, value) in fields.as_object_mut().into_iter().flatten() {
            match (key.as_str(), value) {
                ("future" | "with" | "as", name) if name == from => *name = to.clone(),
                ("futures", Value::Array(names)) => names
                    .iter_mut()
                    .filter(|name| *name == from)
                    .for_each(|name| *name = to.clone()),
                (_, Value::Array(inner)) if starters::shares_scope(kind) => {
                    rename_future(inner, from, to)
                }
                _ => {}
            }
        }
    }
}

fn add(tree: &mut Value, path: &str, kind: &str) -> Option<()> {
    if starters::add_part(kind, tree) {
        return Some(());
    }
    let steps = tree.pointer(path)?.as_array()?;
    let returns =
        steps.last().is_some_and(|step| names(step).iter().any(|kind| kind.starts_with("return")));
    let place = steps.len() - usize::from(returns);
    let step = starters::step(kind, tree, &futures_before(tree, path, place)?);
    tree.pointer_mut(path)?.as_array_mut()?.insert(place, step);
    Some(())
}

/// The futures that can be used at this place in a block.
fn futures_before(tree: &Value, block: &str, place: usize) -> Option<Vec<Named>> {
    let enclosing = || {
        let (step, kind) = split(split(block)?.0)?;
        let (outer_block, index) = split(step).filter(|_| starters::shares_scope(&kind))?;
        futures_before(tree, outer_block, index.parse().ok()?)
    };
    Some(futures_after(
        tree.pointer(block)?.as_array()?.get(..place)?,
        &enclosing().unwrap_or_default(),
        tree,
    ))
}

fn turn(tree: &mut Value, path: &str, kind: &str) -> Option<()> {
    let old_kind = names(tree.pointer(path)?).pop()?;
    let mut value = tree.pointer_mut(&below(path, &old_kind))?.take();
    if fields::of_plain_step(kind).is_none() {
        let offers = fields::of_step(kind, &value);
        value
            .as_object_mut()?
            .retain(|key, _| key == "steps" || offers.iter().any(|(offered, _)| key == offered));
    }
    *tree.pointer_mut(path)? = json!({kind: value});
    Some(())
}

fn remove(tree: &mut Value, path: &str) -> Option<()> {
    let (holder, key) = split(path)?;
    if let Some(map) = tree.pointer_mut(holder)?.as_object_mut() {
        return map.shift_remove(&key).map(drop);
    }
    let (items, index) = step_at(tree, path)?;
    items.remove(index);
    Some(())
}

fn raise(tree: &mut Value, path: &str) -> Option<()> {
    let (steps, index) = step_at(tree, path)?;
    steps.swap(index.checked_sub(1)?, index);
    Some(())
}

/// Its block, and its place in that.
fn step_at<'a>(tree: &'a mut Value, path: &str) -> Option<(&'a mut Vec<Value>, usize)> {
    let (block, index) = split(path)?;
    let (steps, index) = (tree.pointer_mut(block)?.as_array_mut()?, index.parse().ok()?);
    (index < steps.len()).then_some((steps, index))
}
