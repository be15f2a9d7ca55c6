//! How a thread factory names its threads.

use std::fmt;

use serde::{Serialize, Serializer};

/// A name with a place for the thread's number, written as for `String.format`: `io-%d`, `io-%02d`.
#[derive(Clone, Debug, PartialEq)]
pub struct NamePattern {
    before: String,
    digits: usize,
    after: String,
}

impl NamePattern {
    pub fn prefix(prefix: String) -> Self {
        Self { before: prefix, digits: 0, after: String::new() }
    }

    pub fn parse(pattern: &str) -> Option<Self> {
        // A doubled sign stands for itself. That leaves one single sign, before the number.
        let parts: Vec<&str> = pattern.split("%%").collect();
        let with_number = parts.iter().position(|part| part.contains('%'))?;
        let (before, rest) = parts[with_number].split_once('%')?;
        let (width, after) = rest.split_once('d')?;
        let digits = match width.as_bytes() {
            [] => 0,
            [b'0', digit @ b'1'..=b'9'] => usize::from(digit - b'0'),
            _ => return None,
        };
        let before = [&parts[..with_number], &[before]].concat();
        let after = [&[after], &parts[with_number + 1..]].concat();
        let has_second_number = after.iter().any(|part| part.contains('%'));
        (!has_second_number).then(|| Self {
            before: before.join("%"),
            digits,
            after: after.join("%"),
        })
    }

    /// What stands before the number, and whether that is all there is to the pattern.
    pub fn leading_text(&self) -> (&str, bool) {
        (&self.before, self.digits == 0 && self.after.is_empty())
    }

    pub fn name(&self, number: u64) -> String {
        format!("{}{number:0digits$}{}", self.before, self.after, digits = self.digits)
    }
}

impl fmt::Display for NamePattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = if self.digits == 0 { String::new() } else { format!("0{}", self.digits) };
        let [before, after] = [&self.before, &self.after].map(|text| text.replace('%', "%%"));
        write!(f, "{before}%{width}d{after}")
    }
}

impl Serialize for NamePattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
