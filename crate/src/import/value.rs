//! What a property, an attribute or an expression comes to, and where that came from.

use std::rc::Rc;

use super::outcome::{Ask, Mention, Refusal, Spot};

pub const MILLISECOND: i128 = 1_000_000;
pub const SECOND: i128 = 1000 * MILLISECOND;

/// More than a page should ask at once. The rest come up when these are answered.
const MOST_GAPS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Flag(bool),
    Int(i32),
    Long(i64),
    Real(f64),
    /// Java's `float`.
    Single(f32),
    Text(Rc<str>),
    /// A `Duration`, in nanoseconds.
    Time(i128),
    /// A `TimeUnit` or `ChronoUnit`, in nanoseconds.
    Unit(i128),
    /// An `AtomicInteger` that stands at this number.
    Counter(i64),
    /// Text with a counter's number in it: the name of each thread of a factory.
    Numbered(Rc<Numbered>),
    /// A list or an array, or with keys a map.
    Items(Rc<[(Traced, Traced)]>),
    Object(ObjectId),
    /// A class that the text names but does not declare.
    Class(Rc<str>),
    Environment,
    /// Boot's `TaskExecutionProperties`, or the part of it under this key.
    BootProperties(Rc<str>),
    Missing(Rc<Missing>),
}

pub type ObjectId = usize;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Numbered {
    pub before: String,
    /// The width that the number is padded to with zeros, or 0.
    pub digits: usize,
    pub after: String,
    pub first: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Missing {
    pub gaps: Vec<Gap>,
    pub shape: Shape,
}

/// The little that is known of a missing value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Anything,
    /// An optional property that is not set. Code may fall back on something else.
    Null,
    /// A new object of a class that is neither declared nor known.
    Foreign,
}

/// What keeps a value from being known. It matters only if the value reaches an executor.
#[derive(Clone, Debug, PartialEq)]
pub enum Gap {
    Ask { name: String, spot: Option<Spot>, ask: Ask },
    Refuse(Refusal),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Traced {
    pub value: Value,
    pub set_by: Option<Rc<Mention>>,
    pub via: Option<Rc<Mention>>,
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    /// An `int` if it fits.
    pub fn number(number: i64) -> Self {
        i32::try_from(number).map_or(Self::Long(number), Self::Int)
    }

    /// A prefix as the names of threads, the first of which has this number.
    pub fn numbered_from(&self, first: i64) -> Self {
        let Self::Text(prefix) = self else { return self.clone() };
        Self::Numbered(Rc::new(Numbered {
            before: prefix.to_string(),
            first,
            ..Numbered::default()
        }))
    }

    pub fn missing(gap: Gap, shape: Shape) -> Self {
        Self::Missing(Rc::new(Missing { gaps: vec![gap], shape }))
    }

    pub fn asked(name: &str, spot: impl Into<Option<Spot>>, ask: Ask) -> Self {
        Self::missing(Gap::Ask { name: name.to_owned(), spot: spot.into(), ask }, Shape::Anything)
    }

    /// All that is missing of these, if anything is.
    pub fn lacking<'a>(values: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        let mut gaps: Vec<Gap> = Vec::new();
        for gap in values.into_iter().flat_map(Self::gaps) {
            if gaps.len() < MOST_GAPS && !gaps.contains(gap) {
                gaps.push(gap.clone());
            }
        }
        (!gaps.is_empty()).then(|| Self::Missing(Rc::new(Missing { gaps, shape: Shape::Anything })))
    }

    pub fn gaps(&self) -> &[Gap] {
        if let Self::Missing(missing) = self { &missing.gaps } else { &[] }
    }

    pub fn shape(&self) -> Option<Shape> {
        if let Self::Missing(missing) = self { Some(missing.shape) } else { None }
    }

    pub fn shaped(self, shape: Shape) -> Self {
        match self {
            Self::Missing(it) => Self::Missing(Rc::new(Missing { gaps: it.gaps.clone(), shape })),
            known => known,
        }
    }

    pub fn is_missing(&self) -> bool {
        self.shape().is_some()
    }

    pub fn is_null(&self) -> bool {
        *self == Self::Null || self.shape() == Some(Shape::Null)
    }

    pub fn whole(&self) -> Option<i64> {
        match *self {
            Self::Int(number) => Some(number.into()),
            Self::Long(number) => Some(number),
            _ => None,
        }
    }

    pub fn real(&self) -> Option<f64> {
        match *self {
            Self::Real(number) => Some(number),
            Self::Single(number) => Some(number.into()),
            _ => Some(self.whole()? as f64),
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn object(&self) -> Option<ObjectId> {
        if let Self::Object(id) = *self { Some(id) } else { None }
    }

    /// As Java's `String.valueOf` gives it.
    pub fn printed(&self) -> Option<String> {
        match self {
            Self::Null => Some("null".to_owned()),
            Self::Flag(flag) => Some(flag.to_string()),
            Self::Real(number) => Some(format!("{number:?}")),
            Self::Single(number) => Some(format!("{number:?}")),
            Self::Text(text) => Some(text.to_string()),
            _ => self.whole().map(|number| number.to_string()),
        }
    }
}

impl From<Refusal> for Value {
    fn from(refusal: Refusal) -> Self {
        Self::missing(Gap::Refuse(refusal), Shape::Anything)
    }
}

impl From<Value> for Traced {
    fn from(value: Value) -> Self {
        Self { value, set_by: None, via: None }
    }
}

impl Traced {
    /// Another value from the same place.
    pub fn with(&self, value: Value) -> Self {
        Self { value, set_by: self.set_by.clone(), via: self.via.clone() }
    }

    pub fn set_by(self, name: &str, spot: Spot) -> Self {
        Self { set_by: Some(Rc::new(Mention::written(name, spot))), ..self }
    }

    /// Where a wrong value would have to be mended.
    pub fn source(&self) -> Option<&Mention> {
        self.via.as_deref().or(self.set_by.as_deref())
    }

    pub fn source_name(&self) -> String {
        self.source().map(|it| it.name.clone()).unwrap_or_default()
    }

    pub fn source_spot(&self) -> Option<Spot> {
        self.source().and_then(|it| it.spot).or(self.set_by.as_ref().and_then(|it| it.spot))
    }
}
