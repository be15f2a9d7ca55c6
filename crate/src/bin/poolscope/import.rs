//! `poolscope import`, and `poolscope export --as`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use poolscope::export::{Notation, listings};
use poolscope::import::{self, Ask, File, Import, Mention, Offer, Spot, limits};
use poolscope::scenario::yaml;
use serde_json::json;

use crate::messages::Messages;
use crate::{Error, read_at_most, read_scenario};

pub fn parse_answer(option: &str) -> Result<(String, String), &'static str> {
    let (name, value) = option.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

pub fn run(
    paths: &[PathBuf],
    answers: Vec<(String, String)>,
    json: bool,
    messages: &Messages,
) -> Result<(), Error> {
    let (mut files, mut room) = (Vec::new(), limits::BYTES);
    // Enough past each limit to be refused for it.
    for path in paths.iter().take(limits::FILES + 1) {
        let text =
            read_at_most(path, room + 1).map_err(|error| Error::File(path.clone(), error))?;
        let file = File { name: path.display().to_string(), text };
        room = room.saturating_sub(file.text.len());
        files.push(file);
    }
    let import = import::import(&files, &answers.into_iter().collect());
    let words = Words { paths, messages };
    let remarks = words.remarks(&import);
    let Some(scenario) = &import.scenario else { return Err(Error::Said(remarks.join("\n"))) };
    remarks.iter().for_each(|line| eprintln!("{line}"));
    let text = if json {
        scenario.to_json() + "\n"
    } else {
        words.origins(&import) + &yaml::write(scenario)
    };
    io::stdout().write_all(text.as_bytes()).map_err(Error::Output)
}

struct Words<'a> {
    paths: &'a [PathBuf],
    messages: &'a Messages,
}

impl Words<'_> {
    /// What stops the import comes first.
    fn remarks(&self, import: &Import) -> Vec<String> {
        let refusals = import.refusals.iter().map(|it| {
            let hint = self.hint("fix", it.fix.as_deref());
            self.placed(it.spot, self.messages.say("import-refusal", &it.reason)) + &hint
        });
        let questions = import.questions.iter().map(|it| {
            let value =
                if it.ask == Ask::Handler { it.choices.join("|") } else { "VALUE".to_owned() };
            let kind =
                if it.assumed.as_deref().is_none_or(str::is_empty) { "answer" } else { "change" };
            let hint = self.hint(kind, Some(&Offer { name: it.name.clone(), value }));
            self.placed(it.spot, self.messages.say("import-ask", it)) + &hint
        });
        let notes = import.notes.iter().map(|it| {
            let hints = self.hint("show", it.show.as_ref()) + &self.hint("fix", it.fix.as_ref());
            self.placed(it.spot, self.messages.say("import-note", &it.remark)) + &hints
        });
        refusals.chain(questions).chain(notes).collect()
    }

    fn placed(&self, spot: Option<Spot>, sentence: String) -> String {
        let sentence = printable(&sentence);
        spot.map_or(sentence.clone(), |spot| {
            format!("{}:{}: {sentence}", self.line(spot), spot.column)
        })
    }

    fn line(&self, spot: Spot) -> String {
        format!("{}:{}", self.paths[spot.file as usize].display(), spot.line)
    }

    fn hint(&self, code: &str, offer: Option<&Offer>) -> String {
        let Some(Offer { name, value }) = offer else { return String::new() };
        let option = printable(&format!("{name}={value}"));
        let is_plain = option.chars().all(|it| it.is_alphanumeric() || "=._-".contains(it));
        let option = if is_plain { option } else { format!("'{}'", option.replace('\'', "'\\''")) };
        format!(
            "\n  {}",
            self.messages.say("import-hint", &json!({"code": code, "option": option}))
        )
    }

    /// Where each value comes from, as comments for the top of the scenario.
    fn origins(&self, import: &Import) -> String {
        let place = |it: &Mention| {
            it.spot.map(|spot| format!(" ({})", self.line(spot))).unwrap_or_default()
        };
        let mut lines = Vec::new();
        for table in &import.tables {
            lines.push(table.name.clone());
            let width = table.rows.iter().map(|row| row.setting.len()).max().unwrap_or(0);
            for row in &table.rows {
                let set_by = row.set_by.as_ref().map_or_else(
                    || {
                        self.messages
                            .say("import", &json!({"code": "default", "library": table.library}))
                    },
                    |it| it.name.clone() + &place(it),
                );
                let via = row.via.as_ref().map(|it| {
                    let words = self
                        .messages
                        .say("import", &json!({"code": "via", "role": it.role, "name": it.name}));
                    format!(", {words}{}", place(it))
                });
                let value = row.value.as_deref().unwrap_or("?");
                lines.push(format!(
                    "  {:width$}  {value:10}  {set_by}{}",
                    row.setting,
                    via.unwrap_or_default()
                ));
            }
        }
        lines.iter().map(|line| format!("# {}\n", printable(line))).collect()
    }
}

/// A name must not end a comment's line, or steer the terminal.
fn printable(text: &str) -> String {
    text.replace(
        |it: char| {
            it.is_control() || matches!(it, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
        },
        "\u{fffd}",
    )
}

pub fn export(
    file: &Path,
    notation: Notation,
    executor: Option<&str>,
    messages: &Messages,
) -> Result<(), Error> {
    let mut all = listings(&read_scenario(file)?)
        .map_err(|problem| Error::Scenario(file.to_owned(), problem))?;
    all.retain(|it| it.notation == notation);
    let say = |fields| format!("{}: {}", file.display(), messages.say("export", &fields));
    let chosen = all.iter().find(|it| executor.map_or(all.len() == 1, |name| it.executor == name));
    let Some(listing) = chosen else {
        let names: Vec<&str> = all.iter().map(|it| &*it.executor).collect();
        return Err(Error::Said(say(json!({"code": "which-executor", "names": names.join(", ")}))));
    };
    let refused =
        || Error::Said(say(json!({"code": "no-such-kind", "executor": listing.executor})));
    let text = listing.text.as_ref().ok_or_else(refused)?;
    if !listing.left_out.is_empty() {
        eprintln!("{}", say(json!({"code": "left-out", "keys": listing.left_out.join(", ")})));
    }
    io::stdout().write_all(text.as_bytes()).map_err(Error::Output)
}
