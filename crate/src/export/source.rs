//! Java source text: indented lines, and the literals in them.

use std::collections::HashSet;
use std::fmt::{self, Write};

use crate::scenario::Time;

#[derive(Default)]
pub struct Source {
    lines: Vec<String>,
    depth: usize,
}

impl Source {
    /// Any further lines of `text` continue its first, and so are indented twice more.
    pub fn line(&mut self, text: impl AsRef<str>) {
        for (index, line) in text.as_ref().split('\n').enumerate() {
            let depth = self.depth + if index == 0 { 0 } else { 2 };
            self.lines.push(format!("{}{line}", "    ".repeat(depth)));
        }
    }

    pub fn open(&mut self, head: impl AsRef<str>) {
        self.line(format!("{} {{", head.as_ref()));
        self.depth += 1;
    }

    /// Closes a block and opens the next, as `catch` does.
    pub fn reopen(&mut self, head: impl AsRef<str>) {
        self.depth -= 1;
        self.open(format!("}} {}", head.as_ref()));
    }

    pub fn close(&mut self) {
        self.close_with("");
    }

    pub fn close_with(&mut self, tail: &str) {
        self.depth -= 1;
        self.line(format!("}}{tail}"));
    }

    pub fn append(&mut self, other: &Self) {
        for line in &other.lines {
            if line.is_empty() { self.lines.push(String::new()) } else { self.line(line) }
        }
    }

    /// Appends it after a blank line, unless it is the first thing in its block.
    pub fn paragraph(&mut self, other: &Self) {
        if self.lines.last().is_some_and(|line| !line.ends_with('{')) {
            self.lines.push(String::new());
        }
        self.append(other);
    }

    /// A place that [`Self::rewind`] can go back to.
    pub fn mark(&self) -> usize {
        self.lines.len()
    }

    pub fn rewind(&mut self, mark: usize) {
        self.lines.truncate(mark);
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// A string literal, in ASCII, since JDK 17 reads source in whatever encoding the machine has.
pub fn quoted(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => literal.extend(character.escape_default()),
            ' '..='~' => literal.push(character),
            _ => {
                for unit in character.encode_utf16(&mut [0; 2]) {
                    let _ = write!(literal, "\\u{unit:04x}");
                }
            }
        }
    }
    literal + "\""
}

pub fn quoted_or_null(text: Option<&str>) -> String {
    text.map_or_else(|| "null".to_owned(), quoted)
}

/// The code with its string literals emptied, so that a search of it finds no user's text.
pub fn without_literals(code: &str) -> String {
    let (mut bare, mut is_inside) = (String::new(), false);
    let mut characters = code.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' if is_inside => _ = characters.next(),
            '"' => is_inside = !is_inside && !bare.ends_with('\''),
            _ if is_inside => {}
            _ => bare.push(character),
        }
    }
    bare
}

pub fn integer(number: i64) -> String {
    match i32::try_from(number) {
        Ok(i32::MAX) => "Integer.MAX_VALUE".to_owned(),
        Ok(_) => number.to_string(),
        Err(_) => format!("{number}L"),
    }
}

/// An argument for a `double` of milliseconds.
pub fn millis(nanos: f64) -> String {
    let millis = nanos / 1e6;
    if millis.fract() == 0.0 { integer(millis as i64) } else { format!("{millis:?}") }
}

/// The two arguments `2, SECONDS`.
pub fn amount_and_unit(time: Time) -> String {
    let units = [("SECONDS", 1_000_000_000), ("MILLISECONDS", 1_000_000), ("MICROSECONDS", 1000)];
    let (unit, nanos) =
        units.into_iter().find(|(_, nanos)| time.0 % nanos == 0).unwrap_or(("NANOSECONDS", 1));
    format!("{}, {unit}", integer(time.0 / nanos))
}

/// For the members of these packages that the code mentions.
pub fn imports(classes: &str, packages: &[(&str, &str)]) -> String {
    let code = without_literals(classes);
    let is_comment = |line: &&str| line.trim_start().starts_with('/');
    let words: HashSet<&str> = (code.lines().filter(|line| !is_comment(line)))
        .flat_map(|line| line.split(|it: char| !it.is_ascii_alphanumeric()))
        .collect();
    let mut imports = String::new();
    for (package, members) in packages {
        for member in members.split_whitespace().filter(|member| words.contains(member)) {
            imports += &format!("import {package}.{member};\n");
        }
        if package.starts_with("static") && !imports.is_empty() {
            imports.push('\n');
        }
    }
    imports
}
