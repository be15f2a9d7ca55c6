//! What a student may change. All that they hand in is a number for each control, so nothing
//! else of the scenario, such as its load or its seed, is theirs to touch.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Words;
use crate::scenario::{Fault, Problem, Scenario, Under, Whole, index_of, read_tree};

/// By control: a range's value, or the number of an option, from 0.
pub type Settings = IndexMap<String, Whole>;

/// Either a range of whole numbers for some fields, or a list of options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Control {
    pub label: Words,
    /// JSON Pointers into the scenario.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sets: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<Whole>,
    /// The first is how the scenario starts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<Alternative>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Alternative {
    pub label: Words,
    /// By JSON Pointer. Null removes the field.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub set: IndexMap<String, Value>,
}

impl Control {
    pub(super) fn range(&self) -> Result<(i64, i64), Fault> {
        match (self.options.len(), self.min, self.max, self.sets.is_empty()) {
            (count @ 1.., None, None, true) => Ok((0, count as i64 - 1)),
            (0, Some(Whole(min)), Some(Whole(max)), false) if min <= max => Ok((min, max)),
            _ => Err(Fault::NotAControl),
        }
    }

    /// Where it stands in the scenario as it is written.
    pub(super) fn start(&self, scenario: &Value) -> Result<i64, Problem> {
        let Some(path) = self.sets.first() else { return Ok(0) };
        let value =
            scenario.pointer(path).ok_or_else(|| no_such_place(path)).under(0).under("sets")?;
        let (min, max) = self.range()?;
        Ok(read_tree::<Whole>(value)?.within(min..=max)?)
    }

    fn turn(&self, scenario: &mut Value, setting: Whole) -> Result<(), Problem> {
        let (min, max) = self.range()?;
        let setting = setting.within(min..=max)?;
        match self.options.get(setting as usize) {
            Some(option) => {
                option.set.iter().try_for_each(|(path, it)| put(scenario, path, it.clone()))
            }
            None => self.sets.iter().try_for_each(|path| put(scenario, path, setting.into())),
        }
    }
}

/// Controls that are left out stay as the scenario has them.
pub(super) fn apply(
    scenario: &Scenario,
    controls: &IndexMap<String, Control>,
    settings: &Settings,
) -> Result<Scenario, Problem> {
    if let Some(unknown) = settings.keys().find_map(|it| index_of(controls, "control", it).err()) {
        return Err(unknown.into());
    }
    let mut tree = serde_json::to_value(scenario).unwrap_or_default();
    for (name, control) in controls {
        if let Some(setting) = settings.get(name) {
            control.turn(&mut tree, *setting).under(name.as_str())?;
        }
    }
    Scenario::from_tree(&tree)
}

fn put(scenario: &mut Value, path: &str, value: Value) -> Result<(), Problem> {
    let (holder, key) = path.rsplit_once('/').ok_or_else(|| no_such_place(path))?;
    let key = key.replace("~1", "/").replace("~0", "~");
    match (scenario.pointer_mut(holder), key.parse::<usize>()) {
        (Some(Value::Object(fields)), _) if value.is_null() => _ = fields.shift_remove(&key),
        (Some(Value::Object(fields)), _) => _ = fields.insert(key, value),
        (Some(Value::Array(items)), Ok(index)) if index < items.len() => items[index] = value,
        _ => return Err(no_such_place(path).into()),
    }
    Ok(())
}

pub(super) fn no_such_place(path: &str) -> Fault {
    Fault::NoSuchPlace { path: path.to_owned() }
}
