//! What an application is given as it is started, which overrides its own files: a container's
//! variables, and the arguments of its command.

use super::{Document, Entry};
use crate::import::outcome::Spot;
use crate::import::text::{Piece, as_argument};

/// Those of Docker Compose's `environment`, and of a Kubernetes container's `env`.
pub fn add_variables(entries: &mut Vec<Entry>) {
    let mut variables = Vec::new();
    for (index, Entry { key, value, spot, .. }) in entries.iter().enumerate() {
        let in_service = key.strip_prefix("services.").and_then(|it| it.split_once(".environment"));
        let found = match (in_service, key.strip_suffix("].value")) {
            (Some((_, rest)), _) if rest.starts_with('[') => value.split_once('='),
            (Some((_, rest)), _) => rest.strip_prefix('.').map(|name| (name, value.as_str())),
            (_, Some(item)) if key.starts_with("spec.") && key.contains(".env[") => {
                let mut beside = entries[index.saturating_sub(1)..].iter().take(3);
                let name = beside.find(|it| it.key.strip_suffix("].name") == Some(item));
                name.map(|name| (name.value.as_str(), value.as_str()))
            }
            _ => None,
        };
        variables.extend(found.map(|found| variable(found, *spot)));
    }
    entries.append(&mut variables);
}

pub fn read_arguments(piece: &Piece) -> Document {
    let lines = piece.text.lines().enumerate();
    let entries = lines.flat_map(|(index, line)| {
        let arguments = line.split_whitespace().filter_map(as_argument);
        arguments.map(move |it| variable(it, Some(piece.spot(index + 1, 1))))
    });
    Document { entries: entries.collect(), ..Document::default() }
}

fn variable((name, value): (&str, &str), spot: Option<Spot>) -> Entry {
    Entry { is_variable: true, ..Entry::new(name.to_owned(), value.to_owned(), spot) }
}
