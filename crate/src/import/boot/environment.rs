//! The settings that are in force, with the user's answers on top.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use super::{Document, Entry, profiles};
use crate::import::convert::{self, letters};
use crate::import::outcome::{Mention, Refusal, Role};
use crate::import::value::Traced;
use crate::import::{Answers, limits};

pub struct Environment<'a> {
    /// Of two with one key, the later wins.
    entries: Vec<Entry>,
    was_read: Vec<Cell<bool>>,
    by_key: HashMap<String, usize>,
    by_relaxed_key: BTreeMap<String, usize>,
    /// Environment variables, by their letters and digits alone.
    by_variable: HashMap<String, usize>,
    answers: &'a Answers,
    pub(super) steps: Cell<usize>,
    pub profiles: Vec<String>,
    /// Every profile that the text has a section or a bean for.
    pub known_profiles: RefCell<BTreeSet<String>>,
}

impl<'a> Environment<'a> {
    pub fn new(documents: Vec<Document>, answers: &'a Answers) -> Result<Self, Refusal> {
        profiles::activate(documents, answers)
    }

    pub(super) fn of(mut entries: Vec<Entry>, answers: &'a Answers) -> Self {
        entries.sort_by_key(|entry| entry.is_variable);
        entries.extend(answers.iter().map(|(name, value)| {
            let value = if value == "unbounded" { i32::MAX.to_string() } else { value.clone() };
            Entry::new(name.clone(), value, None)
        }));
        let indexed = || entries.iter().enumerate();
        Self {
            was_read: vec![Cell::new(false); entries.len()],
            by_key: indexed().map(|(index, it)| (it.key.clone(), index)).collect(),
            by_relaxed_key: indexed().map(|(index, it)| (relaxed(&it.key), index)).collect(),
            by_variable: (indexed().filter(|(_, it)| it.is_variable))
                .map(|(index, it)| (letters(&it.key), index))
                .collect(),
            entries,
            answers,
            steps: Cell::new(0),
            profiles: Vec::new(),
            known_profiles: RefCell::default(),
        }
    }

    /// Only a name in Boot's own spelling, such as `core-size`, also finds the other spellings.
    pub fn entry(&self, key: &str) -> Option<&Entry> {
        let is_canonical = !key.contains(|it: char| it.is_ascii_uppercase() || it == '_');
        let loosely = self.by_relaxed_key.get(&relaxed(key)).filter(|_| is_canonical);
        let variable = self.by_variable.get(&letters(key).replace('.', ""));
        let index = [self.by_key.get(key), loosely, variable].into_iter().flatten().max()?;
        self.was_read[*index].set(true);
        Some(&self.entries[*index])
    }

    /// With its placeholders resolved.
    pub fn get(&self, key: &str) -> Option<Traced> {
        let entry = self.entry(key)?;
        let found = self.resolve(&entry.value, entry.spot);
        let mention = Rc::new(mention(entry));
        Some(Traced { via: found.via.or(Some(mention.clone())), set_by: Some(mention), ..found })
    }

    /// The entries in force below a key, in the order of the text.
    pub fn under(&self, prefix: &str) -> Vec<&Entry> {
        let prefix = relaxed(prefix) + ".";
        let below = self.by_relaxed_key.range(prefix.clone()..);
        let mut indices: Vec<usize> =
            below.take_while(|(key, _)| key.starts_with(&prefix)).map(|(_, it)| *it).collect();
        self.steps.set(self.steps.get() + indices.len());
        indices.sort_unstable();
        indices.into_iter().map(|index| &self.entries[index]).collect()
    }

    /// The next part of each key below one: a map's keys, or a list's indices.
    pub fn children(&self, prefix: &str) -> Vec<String> {
        let depth = prefix.split('.').count();
        let parts = self
            .under(prefix)
            .into_iter()
            .filter_map(|entry| dotted(&entry.key).split('.').nth(depth).map(str::to_owned));
        parts.collect::<indexmap::IndexSet<_>>().into_iter().collect()
    }

    /// Every entry of an active document, and whether it counts and has been asked for.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&Entry, bool)> {
        self.entries
            .iter()
            .map(|entry| (entry, self.was_read[self.by_relaxed_key[&relaxed(&entry.key)]].get()))
    }

    pub fn has_entries(&self) -> bool {
        !self.entries.is_empty()
    }

    pub fn is_exhausted(&self) -> bool {
        self.steps.get() > limits::STEPS
    }

    /// For something in code. The brackets of a call may be left out, since shells dislike them.
    pub fn answer(&self, name: &str) -> Option<Traced> {
        if self.answers.is_empty() {
            return None;
        }
        let bare = name.replace("()", "");
        let (name, text) =
            [name, &bare].into_iter().find_map(|it| self.answers.get_key_value(it))?;
        let via = self.entry(name).map(|entry| Rc::new(mention(entry)));
        Some(Traced { value: convert::answer(text), set_by: None, via })
    }
}

pub(super) fn mention(entry: &Entry) -> Mention {
    let role = if entry.spot.is_some() { Role::Written } else { Role::Answer };
    Mention { name: entry.key.clone(), spot: entry.spot, role }
}

fn dotted(key: &str) -> String {
    key.replace(".[", ".").replace('[', ".").replace(']', "")
}

pub(super) fn relaxed(key: &str) -> String {
    letters(&dotted(key))
}

/// `corePoolSize` as `core-pool-size`.
pub fn kebab(name: &str) -> String {
    let mut key = String::new();
    let mut follows_lowercase = false;
    for character in name.chars() {
        if character.is_ascii_uppercase() && follows_lowercase {
            key.push('-');
        }
        follows_lowercase = character.is_ascii_lowercase() || character.is_ascii_digit();
        key.push(if character == '_' { '-' } else { character.to_ascii_lowercase() });
    }
    key
}
