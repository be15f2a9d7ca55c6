//! Keys that look like a pool's, but that nothing reads.

use std::collections::HashSet;

use super::environment::{Environment, relaxed};
use super::{Entry, keys};
use crate::import::convert::{self, Target, letters};
use crate::import::outcome::{Note, Offer, Remark};
use crate::import::value::Value;

/// Where every real key is known, so that any other is a mistake.
const CLOSED_SECTIONS: [&str; 3] =
    ["spring.task.execution.", "server.tomcat.threads.", "spring.threads."];

/// Nobody misspells a key this long, and comparing costs the product of the lengths.
const LONGEST_KEY: usize = 100;

/// `unset` are the application's own keys that a pool has looked for in vain.
pub fn notes(environment: &Environment, unset: &[&str], used: &HashSet<&str>) -> Vec<Note> {
    let known: Vec<(&str, String)> = (keys::current().map(|key| key.0))
        .chain(unset.iter().copied())
        .map(|key| (key, relaxed(key)))
        .collect();
    let mut notes = Vec::new();
    for (entry, was_read) in environment.entries() {
        if entry.is_padded && used.contains(&*entry.key) {
            notes.push(Remark::TrailingSpace { key: entry.key.clone() }.at(entry.spot));
        } else if !was_read && entry.spot.is_none() {
            notes.push(Remark::UnusedAnswer { name: entry.key.clone() }.at(None));
        } else if !was_read && entry.key.len() <= LONGEST_KEY && !entry.is_variable {
            notes.extend(note(environment, entry, &known));
        }
    }
    notes
}

fn note(environment: &Environment, entry: &Entry, known: &[(&str, String)]) -> Option<Note> {
    let given = relaxed(&entry.key);
    let old_keys = keys::OLD_TOMCAT_THREADS.iter().map(|key| key.0);
    let mut real =
        keys::current().map(|key| key.0).chain(old_keys).chain(keys::HARMLESS.iter().copied());
    let is_closed = CLOSED_SECTIONS.iter().any(|section| given.starts_with(section));
    let nearest = nearest(&given, is_closed, known);
    if (nearest.is_none() && !is_closed) || real.any(|key| relaxed(key) == given) {
        return None;
    }
    let key = entry.key.clone();
    let Some(nearest) = nearest else {
        let is_policy = given.contains("reject");
        let remark =
            if is_policy { Remark::NoRejectionKey { key } } else { Remark::UnknownKey { key } };
        return Some(remark.at(entry.spot));
    };
    // Once the right key has an answer, the mistake is mended.
    if environment.entry(nearest).is_some_and(|it| it.spot.is_none()) {
        return None;
    }
    let fix = meant_value(environment, entry, nearest).map(|value| Offer::new(nearest, value));
    Some(Note { fix, ..Remark::Misspelt { key, nearest: nearest.to_owned() }.at(entry.spot) })
}

fn nearest<'a>(given: &str, is_closed: bool, known: &[(&'a str, String)]) -> Option<&'a str> {
    let (section, leaf) = given.rsplit_once('.').unwrap_or(("", given));
    let dots = |key: &str| key.matches('.').count();
    let is_near = |key: &str| {
        let (its_section, its_leaf) = key.rsplit_once('.').unwrap_or(("", key));
        let is_next_door = its_section == section
            || is_closed && key.split('.').take(2).eq(given.split('.').take(2));
        let is_synonym = || {
            keys::SYNONYMS
                .iter()
                .any(|(wrong, end)| letters(wrong) == leaf && key.ends_with(&relaxed(end)))
        };
        // Indented one level too far, too little, or under the wrong heading.
        let tail = key.split_once('.').map_or(key, |(_, tail)| tail);
        let is_misplaced = dots(tail) >= 2 && given.ends_with(tail)
            || dots(given) >= 1 && key.strip_suffix(given).is_some_and(|it| it.ends_with('.'));
        let slips = if its_leaf.len() > 6 { 2 } else { 1 };
        let is_slip = || {
            given.len().abs_diff(key.len()) <= slips
                && given.get(..2) == key.get(..2)
                && strsim::osa_distance(given, key) <= slips
        };
        is_misplaced || is_next_door && (its_leaf == leaf || is_synonym()) || is_slip()
    };
    let near = known.iter().filter(|(_, key)| is_near(key));
    near.min_by_key(|(_, key)| strsim::osa_distance(given, key)).map(|(key, _)| *key)
}

/// Only a number, a flag or a duration is handed back, since any other text could be a secret.
fn meant_value(environment: &Environment, entry: &Entry, key: &str) -> Option<String> {
    let found = environment.resolve(&entry.value, entry.spot);
    let text = found.value.as_text()?.trim();
    let target = keys::current().find(|known| known.0 == key).map(|known| known.2);
    match (target, convert::answer(text)) {
        (Some(Target::Time(_)), Value::Int(number)) if relaxed(&entry.key).ends_with("seconds") => {
            Some(format!("{number}s"))
        }
        (Some(Target::Text), _) => key.ends_with("prefix").then(|| text.to_owned()),
        (_, Value::Text(_)) => None,
        _ => Some(text.to_owned()),
    }
}
