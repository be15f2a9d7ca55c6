//! Carries a change made by a control into the text that someone typed, so that their comments and
//! layout stay.

use std::ops::Range;

use serde_json::Value;
use serde_saphyr::{FlowMap, Spanned};

use super::document::Scenario;
use super::yaml::{self, Outline};

/// The scenario as text: `typed`, with as little changed as will do. If that takes more than new
/// values, new keys and new load entries, it is written afresh under the opening comment.
pub fn retype(typed: &str, scenario: &Scenario) -> String {
    patch(typed, scenario).filter(|text| yaml::read(text).as_ref() == Ok(scenario)).unwrap_or_else(
        || {
            let opening = typed
                .split_inclusive('\n')
                .take_while(|line| line.starts_with('#') && line.ends_with('\n'));
            opening.collect::<String>() + &yaml::write(scenario)
        },
    )
}

fn patch(typed: &str, scenario: &Scenario) -> Option<String> {
    let mut before = yaml::read(typed).ok()?;
    let mut after = scenario.clone();
    before.load.truncate(after.load.len());
    let new_load = after.load.split_off(before.load.len());

    let root = yaml::outline(typed)?;
    let mut patcher = Patcher { typed, patches: Vec::new() };
    patcher.change(
        &root,
        &serde_json::to_value(before).ok()?,
        &serde_json::to_value(after).ok()?,
    )?;
    let entries: Option<Vec<String>> =
        new_load.iter().map(|entry| inline(&serde_json::to_value(entry).ok()?)).collect();
    patcher.add_load(&root, &entries?)?;

    let mut text = typed.to_owned();
    patcher.patches.sort_by_key(|(place, _)| place.start);
    for (place, replacement) in patcher.patches.into_iter().rev() {
        text.replace_range(text.get(place.clone()).map(|_| place)?, &replacement);
    }
    Some(text)
}

struct Patcher<'a> {
    typed: &'a str,
    patches: Vec<(Range<usize>, String)>,
}

impl Patcher<'_> {
    fn change(&mut self, node: &Spanned<Outline>, before: &Value, after: &Value) -> Option<()> {
        let children = &node.value.children;
        match after {
            _ if before == after => {}
            Value::Object(map) => {
                for (key, value) in map.iter().filter(|(key, value)| before[key] != **value) {
                    match children
                        .iter()
                        .find(|(name, _)| name.as_ref().is_some_and(|name| name.value == *key))
                    {
                        Some((_, child)) => self.change(child, &before[key], value)?,
                        None => self.add_key(children.first()?.0.as_ref()?, key, value)?,
                    }
                }
            }
            Value::Array(items) => {
                for (index, ((_, child), item)) in children.iter().zip(items).enumerate() {
                    self.change(child, &before[index], item)?;
                }
            }
            _ => self.patches.push((bytes_of(node)?, inline(after)?)),
        }
        Some(())
    }

    /// Before the first key, which is the one place that is easy to find in both styles of map.
    fn add_key(&mut self, first: &Spanned<String>, key: &str, value: &Value) -> Option<()> {
        let start = bytes_of(first)?.start;
        let lead = &self.typed[self.line_start(start)..start];
        let joint = if lead.contains('{') {
            ", ".to_owned()
        } else {
            format!("\n{}", " ".repeat(lead.len()))
        };
        self.patches.push((start..start, format!("{key}: {}{joint}", inline(value)?)));
        Some(())
    }

    fn add_load(&mut self, root: &Spanned<Outline>, entries: &[String]) -> Option<()> {
        if entries.is_empty() {
            return Some(());
        }
        let is_load =
            |key: &Option<Spanned<String>>| key.as_ref().is_some_and(|key| key.value == "load");
        let mut from_load = root.value.children.iter().skip_while(|(key, _)| !is_load(key));
        let (load, next) = (from_load.next(), from_load.next());
        let end = match next {
            Some((key, _)) => self.line_start(bytes_of(key.as_ref()?)?.start),
            None => self.typed.len(),
        };
        let first_entry = load.and_then(|(_, list)| bytes_of(&list.value.children.first()?.1));
        let indent = first_entry
            .and_then(|entry| self.typed[self.line_start(entry.start)..].find('-'))
            .unwrap_or(2);
        let mut text =
            if self.typed[..end].ends_with('\n') { String::new() } else { "\n".to_owned() };
        text.extend(load.is_none().then_some("load:\n"));
        text.extend(entries.iter().map(|entry| format!("{}- {entry}\n", " ".repeat(indent))));
        self.patches.push((end..end, text));
        Some(())
    }

    fn line_start(&self, at: usize) -> usize {
        self.typed.get(..at).and_then(|before| before.rfind('\n')).map_or(0, |newline| newline + 1)
    }
}

fn bytes_of<T>(node: &Spanned<T>) -> Option<Range<usize>> {
    let span = node.referenced.span();
    let start = span.byte_offset()? as usize;
    Some(start..start + span.byte_len()? as usize)
}

fn inline(value: &Value) -> Option<String> {
    serde_saphyr::to_string(&FlowMap(value)).ok().map(|text| text.trim_end().to_owned())
}
