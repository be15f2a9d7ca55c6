//! Reads a [`Scenario`] from a JSON tree. Serde's own errors are English sentences with no path;
//! this deserializer gives a [`Problem`] in their place, which can be translated and pointed at.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Expected, MapAccess, SeqAccess, Unexpected, Visitor,
};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::{Map, Value};

use super::document::Scenario;
use super::problem::{Fault, Place, Problem, Under};
use crate::limits::{self, Limit};

impl Scenario {
    pub fn from_json(text: &str) -> Result<Self, Problem> {
        check_length(text)?;
        let tree = serde_json::from_str(text).map_err(|error| {
            let place =
                Place { line: error.line() as u32, column: error.column() as u32, length: 1 };
            Problem::from(Fault::Syntax { detail: error.to_string() }).at(Some(place))
        })?;
        Self::from_tree(&tree)
    }

    pub fn from_tree(tree: &Value) -> Result<Self, Problem> {
        if tree.is_null() {
            return Err(Fault::Empty.into());
        }
        // A later version may have keys that this one does not know, so say that first.
        if let Some(version) = tree.get("version").and_then(Value::as_u64).filter(|v| *v > 1) {
            return Err(Fault::Version { found: version.to_string() }).under("version");
        }
        check_size(tree, 0)?;
        read_tree(tree)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a scenario's keys are all text")
    }
}

/// Anything that is written as a scenario is, with the same errors.
pub fn read_tree<T: DeserializeOwned>(tree: &Value) -> Result<T, Problem> {
    T::deserialize(Reader(tree))
}

pub(super) fn check_length(text: &str) -> Result<(), Fault> {
    if text.len() > limits::SCENARIO_BYTES {
        return Err(Fault::too_large(Limit::Bytes, limits::SCENARIO_BYTES));
    }
    Ok(())
}

/// What follows goes down a scenario by recursion, and copies its names into each row and frame.
fn check_size(tree: &Value, depth: usize) -> Result<(), Problem> {
    let check_text = |text: &str| match text.chars().nth(limits::CHARACTERS) {
        Some(_) => Err(Fault::too_large(Limit::Characters, limits::CHARACTERS).into()),
        None => Ok(()),
    };
    match tree {
        _ if depth > limits::NESTING => {
            Err(Fault::too_large(Limit::Nesting, limits::NESTING).into())
        }
        Value::String(text) => check_text(text),
        Value::Array(items) => (items.iter().enumerate())
            .try_for_each(|(index, item)| check_size(item, depth + 1).under(index)),
        Value::Object(map) => map.iter().try_for_each(|(key, value)| {
            check_text(key)?;
            check_size(value, depth + 1).under(key.as_str())
        }),
        _ => Ok(()),
    }
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value);

impl Reader<'_> {
    fn mismatch(self, expected: &str) -> Problem {
        let found = match self.0 {
            Value::Null => Unexpected::Unit,
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
            Value::String(text) => Unexpected::Str(text),
            other => {
                return de::Error::invalid_type(Unexpected::Str(&other.to_string()), &expected);
            }
        };
        de::Error::invalid_type(found, &expected)
    }
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Problem;

    /// Every single value is handed over as text: the field knows what it wants it to be.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Array(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            Value::Object(map) => visitor.visit_map(Entries::of(map)),
            Value::String(text) => visitor.visit_str(text),
            other => visitor.visit_str(&other.to_string()),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        match self.0 {
            Value::Array(_) | Value::Object(_) => Err(self.mismatch("text")),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        let spelling = self.0.as_str().map_or_else(|| self.0.to_string(), str::to_ascii_lowercase);
        match spelling.as_str() {
            "true" | "yes" | "on" => visitor.visit_bool(true),
            "false" | "no" | "off" => visitor.visit_bool(false),
            _ => Err(self.mismatch("flag")),
        }
    }

    /// A key with nothing after it is more likely a slip than a wish for the default.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        let items = match self.0 {
            Value::Null => &[],
            Value::Array(items) => items.as_slice(),
            _ => return Err(self.mismatch("list")),
        };
        visitor.visit_seq(Items(items.iter().enumerate()))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        let entries = match self.0 {
            Value::Null => Entries { rest: None, current: None },
            Value::Object(map) => Entries::of(map),
            _ => return Err(self.mismatch("map")),
        };
        visitor.visit_map(entries)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Problem> {
        self.deserialize_map(visitor)
    }

    /// A step is a map with one key. Every other enum is a word.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &str,
        choices: &'static [&str],
        visitor: V,
    ) -> Result<V::Value, Problem> {
        match (name, self.0) {
            ("Step", Value::Object(map)) if map.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(Entries::of(map)))
            }
            ("Step", Value::Object(map)) if map.len() > 1 => {
                let keys: Vec<&str> = map.keys().map(String::as_str).collect();
                Err(Fault::NotOneStep { keys: keys.join(", ") }.into())
            }
            ("Step", _) => Err(self.mismatch("step")),
            (_, Value::String(word)) => visitor.visit_enum(StrDeserializer::new(word)),
            (_, Value::Null) => Err(Fault::NoValue.into()),
            (_, other) => Err(de::Error::unknown_variant(&other.to_string(), choices)),
        }
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct
        newtype_struct tuple tuple_struct identifier ignored_any
    }
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = Problem;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Problem> {
        self.0.next().map(|(index, item)| seed.deserialize(Reader(item)).under(index)).transpose()
    }
}

struct Entries<'a> {
    rest: Option<serde_json::map::Iter<'a>>,
    current: Option<(&'a String, &'a Value)>,
}

impl<'a> Entries<'a> {
    fn of(map: &'a Map<String, Value>) -> Self {
        Self { rest: Some(map.iter()), current: None }
    }
}

impl<'de> MapAccess<'de> for Entries<'de> {
    type Error = Problem;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Problem> {
        self.current = self.rest.as_mut().and_then(Iterator::next);
        let Some((key, _)) = self.current else { return Ok(None) };
        seed.deserialize(StrDeserializer::<Problem>::new(key)).map(Some).under(key.as_str())
    }

    /// Kept apart, so that the first download has readers only for the keys that it meets.
    #[inline(never)]
    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Problem> {
        let (key, value) = self.current.expect("serde asks for a key before its value");
        seed.deserialize(Reader(value)).under(key.as_str())
    }

    fn size_hint(&self) -> Option<usize> {
        self.rest.as_ref().map(ExactSizeIterator::len)
    }
}

impl de::Error for Problem {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Fault::Syntax { detail: message.to_string() }.into()
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Unit => return Fault::NoValue.into(),
            Unexpected::Seq => "[…]".to_owned(),
            Unexpected::Str(text) => format!("“{}”", text.chars().take(60).collect::<String>()),
            _ => "{…}".to_owned(),
        };
        Fault::Expected { expected: expected.to_string(), found }.into()
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn unknown_variant(found: &str, known: &'static [&'static str]) -> Self {
        let unknown = || Fault::UnknownChoice { found: found.to_owned(), known: known.join(", ") };
        Fault::misspelt(found, known.iter().copied()).unwrap_or_else(unknown).into()
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        let unknown = || Fault::UnknownKey { key: key.to_owned(), known: known.join(", ") };
        Fault::misspelt(key, known.iter().copied()).unwrap_or_else(unknown).into()
    }

    fn missing_field(key: &'static str) -> Self {
        Fault::MissingKey { key: key.to_owned() }.into()
    }
}

/// For developers. Users get the message from `messages/`.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: ", self.path)?;
        f.write_str(&serde_json::to_string(&self.fault).map_err(|_| fmt::Error)?)
    }
}

impl std::error::Error for Problem {}
