//! What an import answers with. The sentences are in `messages/en/import.ftl`.

use serde::{Serialize, Serializer};

use super::limits;
use crate::scenario::{Rule, Scenario};

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Import {
    /// `None` while something is refused, or a required question is open. The page gets it as JSON.
    #[serde(serialize_with = "as_json")]
    #[cfg_attr(test, ts(type = "string | null"))]
    pub scenario: Option<Scenario>,
    pub tables: Vec<Table>,
    pub questions: Vec<Question>,
    pub refusals: Vec<Refusal>,
    pub notes: Vec<Note>,
}

fn as_json<S: Serializer>(scenario: &Option<Scenario>, serializer: S) -> Result<S::Ok, S::Error> {
    scenario.as_ref().map(Scenario::to_json).serialize(serializer)
}

/// A place in one of the files. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportSpot"))]
pub struct Spot {
    pub file: u32,
    pub line: u32,
    pub column: u32,
}

/// The effective values of one executor or connection pool.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportTable"))]
pub struct Table {
    pub name: String,
    /// The class or the library, whose defaults these are.
    pub library: String,
    pub spot: Option<Spot>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportRow"))]
pub struct Row {
    /// Its key in the scenario.
    pub setting: String,
    /// `None` if it is asked for, or refused.
    pub value: Option<String>,
    /// The key, call or attribute that sets it. `None` for a default.
    pub set_by: Option<Mention>,
    /// The property, constant or answer that it took the value from.
    pub via: Option<Mention>,
}

/// A name and its place. It is never a whole line, since a line can hold a password as well.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportMention"))]
pub struct Mention {
    pub name: String,
    pub spot: Option<Spot>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportRole"))]
pub enum Role {
    Written,
    Answer,
    /// A property that nothing sets, so that the default beside it counts.
    Unset,
    /// A field that is read although Spring has not given it its `@Value`.
    Uninjected,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportQuestion"))]
pub struct Question {
    /// What to file the answer under.
    pub name: String,
    pub spot: Option<Spot>,
    #[serde(rename = "code")]
    pub ask: Ask,
    /// The setting that needs it, and whose it is.
    pub setting: String,
    pub executor: String,
    /// What counts without an answer. With `None` there is no scenario until it is answered.
    pub assumed: Option<String>,
    pub choices: Vec<String>,
}

/// Each has a message, `import-ask-CODE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportAsk"))]
pub enum Ask {
    Property,
    Value,
    Parameter,
    Condition,
    Handler,
    Profile,
    Processors,
}

/// An answer to offer, which is also the line to write in the application.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportOffer"))]
pub struct Offer {
    pub name: String,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportRefusal"))]
pub struct Refusal {
    pub spot: Option<Spot>,
    pub reason: Reason,
    pub fix: Option<Box<Offer>>,
}

/// Each code has a message, `import-refusal-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportReason"))]
pub enum Reason {
    /// A parser's own words could quote a password, so there are only these few kinds.
    Malformed {
        flaw: Flaw,
    },
    DuplicateKey {
        first: u32,
    },
    BadValue {
        name: String,
        expected: Expected,
        cause: Cause,
    },
    Circular {
        name: String,
    },
    Illegal {
        rule: Rule,
        name: String,
        core: i64,
        max: i64,
    },
    KeepAliveCutToZero {
        name: String,
        millis: i64,
    },
    QueueNeedsCapacity {
        name: String,
    },
    QueueFillsHeap {
        name: String,
    },
    OutOfRange {
        setting: String,
        name: String,
        least: i64,
        most: i64,
    },
    RangeNeedsQueue,
    NoSuchSetter {
        name: String,
        nearest: String,
    },
    NoSuchConstructor {
        class: String,
    },
    NoExecutor {
        found: Instead,
    },
    TooLarge {
        limit: Limit,
        most: u32,
    },
    /// The simulator refuses the scenario's field at that path.
    NotRunnable {
        path: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportFlaw"))]
pub enum Flaw {
    Yaml,
    YamlTab,
    UnicodeEscape,
    Xml,
    Code,
    DivisionByZero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportExpected"))]
pub enum Expected {
    Whole,
    Number,
    Flag,
    Duration,
    Unit,
    Policy,
    Range,
    Text,
}

/// Why a value is not what was expected, as far as that can be said without quoting it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportCause"))]
pub enum Cause {
    Comment,
    Quotes,
    Empty,
    Other,
}

/// What text without an executor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportInstead"))]
pub enum Instead {
    Nothing,
    Scheduler,
    Connections,
    Profiles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportLimit"))]
pub enum Limit {
    Bytes,
    Files,
    Nesting,
    Steps,
    Executors,
}

/// A finding about the text, as opposed to one about a run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportNote"))]
pub struct Note {
    pub spot: Option<Spot>,
    pub remark: Remark,
    /// Gives the pool that the author meant.
    pub fix: Option<Offer>,
    /// Gives the pool that they get, where the import does not already.
    pub show: Option<Offer>,
}

/// Each code has a message, `import-note-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportRemark"))]
pub enum Remark {
    Misspelt { key: String, nearest: String },
    UnknownKey { key: String },
    NoRejectionKey { key: String },
    RemovedKey { key: String, successor: String },
    SupersededKey { key: String, successor: String },
    IgnoredWhenVirtual { key: String },
    OnlyWhenVirtual { key: String },
    NotPositive { key: String },
    SpareAboveMax { max: i64 },
    TrailingSpace { key: String },
    KeepAliveCut { name: String, seconds: i64 },
    BootsPoolIsOff { bean: String },
    AfterInitialize { name: String },
    ChangedLater { name: String },
    NotInjected { name: String },
    HandedOn { executor: String, name: String },
    NotSimulated { executor: String, name: String },
    Scheduler { name: String },
    ForeignSubclass { class: String },
    Dormant { executor: String, cause: Dormancy, fate: Fate },
    UnusedAnswer { name: String },
}

/// Why the application would not make an executor that the text describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportDormancy"))]
pub enum Dormancy {
    Profile,
    Property,
    NeverCalled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportFate"))]
pub enum Fate {
    Kept,
    Dropped,
}

impl Mention {
    pub(super) fn written(name: impl Into<String>, spot: Spot) -> Self {
        Self { name: name.into(), spot: Some(spot), role: Role::Written }
    }
}

impl Offer {
    pub(super) fn new(name: &str, value: impl ToString) -> Self {
        Self { name: name.to_owned(), value: value.to_string() }
    }
}

impl Reason {
    pub(super) fn at(self, spot: impl Into<Option<Spot>>) -> Refusal {
        Refusal { spot: spot.into(), reason: self, fix: None }
    }

    pub(super) fn too_large(limit: Limit) -> Self {
        let most = match limit {
            Limit::Bytes => limits::BYTES,
            Limit::Files => limits::FILES,
            Limit::Nesting => limits::NESTING,
            Limit::Steps => limits::STEPS,
            Limit::Executors => crate::limits::EXECUTORS,
        };
        Self::TooLarge { limit, most: most as u32 }
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        reason.at(None)
    }
}

impl Flaw {
    pub(super) fn at(self, spot: Spot) -> Refusal {
        Reason::Malformed { flaw: self }.at(spot)
    }
}

impl Remark {
    pub(super) fn at(self, spot: impl Into<Option<Spot>>) -> Note {
        Note { spot: spot.into(), remark: self, fix: None, show: None }
    }
}
