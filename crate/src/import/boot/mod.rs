//! Spring Boot's settings: reading them, choosing among profiles, and the executors that they
//! configure.

mod deployment;
mod environment;
mod executors;
mod keys;
mod placeholders;
mod profiles;
mod properties;
mod unread;
mod yaml;

pub use deployment::read_arguments;
pub use environment::{Environment, kebab};
pub use executors::{builder, configure, pool_property};
pub use keys::VIRTUAL as VIRTUAL_KEY;
pub use placeholders::escape as escape_placeholders;
pub use properties::read as read_properties;
pub use unread::notes as notes_on_unread_keys;
pub use yaml::read as read_yaml;

use super::outcome::Spot;
use super::text::Piece;

/// A file, or the part of one between two separators, as flat keys.
#[derive(Debug, Default)]
pub struct Document {
    pub entries: Vec<Entry>,
    /// Of its file, if that is known.
    pub name: String,
    /// Of `application-PROFILE.yml`.
    pub profile: Option<String>,
    pub rank: Rank,
}

/// Among files of one profile, a later rank overrides an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Such as `pool.properties`, or the properties inside XML.
    #[default]
    Extra,
    Yaml,
    Properties,
    /// Named by `spring.config.import`.
    Imported,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub value: String,
    /// `None` for an answer.
    pub spot: Option<Spot>,
    /// It had spaces after its value.
    pub is_padded: bool,
    pub is_variable: bool,
}

impl Entry {
    pub fn new(key: String, value: String, spot: impl Into<Option<Spot>>) -> Self {
        Self { key, value, spot: spot.into(), is_padded: false, is_variable: false }
    }
}

impl Document {
    fn of(piece: &Piece, rank: Rank) -> Self {
        // Without what Notepad, a browser or a copy adds: `application-dev (1).yml.txt`.
        let name = piece.name.strip_suffix(".txt").unwrap_or(piece.name);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let stem = stem.split([' ', '(']).next().unwrap_or(stem);
        let profile = stem.strip_prefix("application-").or(stem.strip_prefix("bootstrap-"));
        let is_boots = stem.is_empty() || stem.starts_with("application");
        let rank = if is_boots { rank } else { Rank::Extra };
        Self {
            entries: Vec::new(),
            name: name.to_owned(),
            profile: profile.map(str::to_owned),
            rank,
        }
    }
}
