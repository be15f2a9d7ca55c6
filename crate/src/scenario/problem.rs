//! Why a scenario was refused, and where. The sentences are in `messages/`.

use serde::Serialize;

use super::settings::Rule;
use super::shared::StateKind;
use crate::limits::Limit;

/// Boxed, because it is passed up through most of the code that reads a scenario.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem(Box<ProblemDetails>);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProblemDetails {
    /// The field, as in `executors.io.core` or `load[2].task`. Empty for the whole scenario.
    pub path: String,
    /// Where that is in the text, if the scenario was read from one.
    pub place: Option<Place>,
    pub fault: Fault,
    #[serde(skip)]
    pub route: Vec<Turn>,
}

/// One step down into a document.
#[derive(Clone, Debug, PartialEq)]
pub enum Turn {
    Key(String),
    Index(usize),
}

/// Lines and columns count from 1. Columns and `length` count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    pub line: u32,
    pub column: u32,
    pub length: u32,
}

/// Each code has a message, `problem-CODE`, which takes the fields as its arguments.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Fault {
    Syntax {
        detail: String,
    },
    Empty,
    UnknownKey {
        key: String,
        known: String,
    },
    UnknownChoice {
        found: String,
        known: String,
    },
    UnknownName {
        kind: String,
        name: String,
    },
    /// A key, a choice or a name that is unknown, but close to a known one.
    Misspelt {
        found: String,
        nearest: String,
    },
    MissingKey {
        key: String,
    },
    NoValue,
    Expected {
        expected: String,
        found: String,
    },
    OutOfRange {
        least: String,
        most: String,
    },
    Version {
        found: String,
    },
    Illegal {
        rule: Rule,
        java: String,
    },
    Conflict {
        key: String,
        other: String,
    },
    Needs {
        key: String,
        other: String,
    },
    NotOneStep {
        keys: String,
    },
    NoFuture,
    NotCompletable {
        name: String,
    },
    NeedsJdk {
        since: u32,
    },
    NotResizable {
        name: String,
    },
    /// The key means nothing here, but does in that place.
    OnlyIn {
        key: String,
        place: String,
    },
    NoSuchMethod {
        name: String,
    },
    IsList {
        name: String,
    },
    OuterName {
        name: String,
    },
    NotLast,
    NotAsyncForm,
    ComposesNothing,
    OnlyOne {
        key: String,
    },
    NeedsSpring,
    ReturnsNoFuture {
        name: String,
    },
    ListenableFutureRemoved,
    Endless,
    EndlessStream,
    TwoKindsOfLock {
        name: String,
    },
    /// The step does not fit state of this kind.
    WrongState {
        name: String,
        kind: StateKind,
    },
    NotForScope {
        name: String,
    },
    /// A Java program with only the JDK could not do it.
    NotExportable {
        name: String,
    },
    TooLarge {
        limit: Limit,
        most: u32,
    },
    NoSharedMemory,
    NotALesson,
    LessonVersion {
        found: String,
    },
    NotAControl,
    /// A JSON Pointer leads to nothing.
    NoSuchPlace {
        path: String,
    },
    /// `count` of a question's choices fit what the run has `found`.
    NotOneRight {
        count: u32,
        found: String,
    },
    FigureDiffers {
        found: String,
    },
    RunIsOver {
        end: String,
    },
    PassedAtOnce,
    NotAnAnswer,
    OtherLesson {
        found: String,
    },
    DamagedLink,
    /// The second Wasm module could not be fetched.
    NoTools,
    FormIsStale,
    /// What was to be removed is used at that path.
    StillUsed {
        by: String,
    },
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        Self(Box::new(ProblemDetails {
            path: String::new(),
            place: None,
            fault,
            route: Vec::new(),
        }))
    }
}

impl std::ops::Deref for Problem {
    type Target = ProblemDetails;

    fn deref(&self) -> &ProblemDetails {
        &self.0
    }
}

impl Problem {
    /// Says, on the way back up a document, what the problem was found under.
    pub fn under(self, turn: impl Into<Turn>) -> Self {
        self.under_turn(turn.into())
    }

    pub fn at(mut self, place: Option<Place>) -> Self {
        self.0.place = place;
        self
    }

    #[inline(never)]
    fn under_turn(mut self, turn: Turn) -> Self {
        let joint = if self.path.is_empty() || self.path.starts_with('[') { "" } else { "." };
        self.0.path = match &turn {
            Turn::Key(key) => format!("{key}{joint}{}", self.path),
            Turn::Index(index) => format!("[{index}]{joint}{}", self.path),
        };
        self.0.route.insert(0, turn);
        self
    }
}

impl From<&str> for Turn {
    fn from(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}

impl From<usize> for Turn {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

/// `Problem::under`, for results.
pub trait Under<T> {
    fn under(self, turn: impl Into<Turn>) -> Result<T, Problem>;
}

impl<T, E: Into<Problem>> Under<T> for Result<T, E> {
    fn under(self, turn: impl Into<Turn>) -> Result<T, Problem> {
        self.map_err(|error| error.into().under(turn))
    }
}

impl Fault {
    /// A misspelling, if one of the `known` words is close to what was `found`.
    pub fn misspelt<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        // Comparing costs the product of the lengths, and nobody misspells a word this long.
        if found.len() > 100 {
            return None;
        }
        let lowered = found.to_ascii_lowercase();
        let (nearest, likeness) = known
            .into_iter()
            .map(|word| {
                // The first measure favours a shared start, and the second copes with short words.
                let known = word.to_ascii_lowercase();
                let is_one_slip = word.len() > 2 && strsim::osa_distance(&lowered, &known) <= 1;
                (
                    word,
                    strsim::jaro_winkler(&lowered, &known).max(if is_one_slip { 0.9 } else { 0.0 }),
                )
            })
            .max_by(|a, b| a.1.total_cmp(&b.1))?;
        (likeness >= 0.75)
            .then(|| Self::Misspelt { found: found.to_owned(), nearest: nearest.to_owned() })
    }

    pub fn too_large(limit: Limit, most: usize) -> Self {
        Self::TooLarge { limit, most: most as u32 }
    }
}
