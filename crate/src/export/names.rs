//! Turns the scenario's names, which can be any text, into Java identifiers.

use std::collections::{HashMap, HashSet};

use super::harness;

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface long native new null package private protected public record return \
    short static strictfp super switch synchronized this throw throws transient true try var void \
    volatile while yield";

const OF_OBJECT: &str = "clone equals finalize getClass hashCode notify notifyAll toString wait";

/// By the code of `Main` itself.
const IN_USE: &str = "args draws due entry executor future hand input left main steady value";

#[derive(Clone)]
pub struct Names {
    taken: HashSet<String>,
    /// For each name that is wanted again and again, the number last given to it.
    numbered: HashMap<String, u32>,
}

impl Default for Names {
    fn default() -> Self {
        let mut names = Self::besides(IN_USE);
        names.taken.extend(harness::method_names().map(str::to_owned));
        names
    }
}

impl Names {
    /// Any but these words, and Java's own.
    pub fn besides(words: &str) -> Self {
        let words = [KEYWORDS, OF_OBJECT, words].into_iter().flat_map(str::split_whitespace);
        Self { taken: words.map(str::to_owned).collect(), numbered: HashMap::new() }
    }

    /// An identifier in camel case, as close to `wanted` as is free. `kind` stands in for a name
    /// that has no letter to begin with.
    pub fn fresh(&mut self, wanted: &str, kind: &str) -> String {
        let mut base = String::new();
        for word in wanted.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty())
        {
            if base.is_empty() && word.starts_with(|it: char| it.is_ascii_digit()) {
                base += kind;
            }
            if base.is_empty() && !word.contains(|it: char| it.is_ascii_lowercase()) {
                base += &word.to_lowercase();
            } else {
                let (first, rest) = word.split_at(1);
                base += &if base.is_empty() { first.to_lowercase() } else { first.to_uppercase() };
                base += rest;
            }
        }
        base.truncate(60);
        let base = if base.is_empty() { kind } else { &base };
        let mut name = base.to_owned();
        while !self.taken.insert(name.clone()) {
            let number = self.numbered.entry(base.to_owned()).or_insert(1);
            *number += 1;
            name = format!("{base}{number}");
        }
        name
    }

    /// For a loop. Give it back with [`Self::release`].
    pub fn counter(&mut self) -> String {
        let free = ["i", "j", "k"].into_iter().find(|name| !self.taken.contains(*name));
        self.fresh(free.unwrap_or("i"), "i")
    }

    pub fn release(&mut self, name: &str) {
        self.taken.remove(name);
        self.numbered.clear();
    }
}
