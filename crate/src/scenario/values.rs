//! The single values of a scenario, and how each is spelt.
//!
//! What a visitor is `expecting` is a code that the message `problem-expected` puts into words.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, IgnoredAny, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::settings::UNBOUNDED;
use crate::limits;
use crate::time::Duration;

/// A whole number. Whether it is in range depends on the field, so that is checked later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Whole(pub i64);

/// A whole number, or `unbounded`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub i64);

/// Tasks a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate(pub f64);

/// A factor or a percentage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number(pub f64);

/// Nanoseconds, written with a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

/// How long a step takes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Length {
    Constant(Time),
    Random(Distribution),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub enum Distribution {
    Uniform {
        min: Time,
        max: Time,
    },
    /// Its mean.
    Exponential(Time),
    LogNormal {
        median: Time,
        p99: Time,
    },
}

/// Written with a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bytes(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Probability(pub f64);

/// A value that a task can return: text, or null.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Text(pub Option<String>);

/// Written as its message alone if it always happens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Failure {
    pub message: String,
    pub probability: Option<Probability>,
}

const BYTE_UNITS: [(&str, u64); 4] = [("GB", 1 << 30), ("MB", 1 << 20), ("KB", 1 << 10), ("B", 1)];

const UNITS: [(&str, i64); 6] = [
    ("h", 3_600_000_000_000),
    ("m", 60_000_000_000),
    ("s", 1_000_000_000),
    ("ms", 1_000_000),
    ("us", 1000),
    ("ns", 1),
];

impl Time {
    fn parse(text: &str) -> Option<Self> {
        let number = without_unit(text);
        let unit = text[number.len()..].to_ascii_lowercase().replace(['µ', 'μ'], "u");
        let number = finite(number.trim())?;
        match UNITS.iter().find(|(name, _)| *name == unit) {
            Some((_, nanos)) => Some(Self((number * *nanos as f64).round() as i64)),
            // Zero is the same in every unit.
            None => (number == 0.0 && unit.is_empty()).then_some(Self(0)),
        }
    }
}

impl Bytes {
    fn parse(text: &str) -> Option<Self> {
        let number = without_unit(text);
        let (_, unit) =
            BYTE_UNITS.iter().find(|(name, _)| name.eq_ignore_ascii_case(&text[number.len()..]))?;
        finite(number.trim())
            .map(|number| number * *unit as f64)
            .filter(|bytes| (0.0..=limits::MEMORY_BYTES).contains(bytes))
            .map(|bytes| Self(bytes as u64))
    }
}

impl From<Duration> for Time {
    fn from(duration: Duration) -> Self {
        Self(i64::try_from(duration.0).unwrap_or(i64::MAX))
    }
}

impl fmt::Display for Time {
    /// In the largest unit that needs no fraction, but never 1200ms for 1.2s.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (unit, nanos) =
            UNITS.iter().find(|(_, nanos)| self.0 % nanos == 0).ok_or(fmt::Error)?;
        match (self.0 / nanos, *unit) {
            (0, _) => write!(f, "0s"),
            (millis @ 1000.., "ms") => write!(
                f,
                "{}s",
                format!("{}.{:03}", millis / 1000, millis % 1000).trim_end_matches('0')
            ),
            (count, _) => write!(f, "{count}{unit}"),
        }
    }
}

fn without_unit(text: &str) -> &str {
    text.trim_end_matches(|last: char| last.is_ascii_alphabetic() || matches!(last, 'µ' | 'μ'))
}

fn finite(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

fn whole(text: &str) -> Option<i64> {
    let exact = || finite(text).filter(|number| number.fract() == 0.0).map(|number| number as i64);
    text.parse().ok().or_else(exact)
}

/// Reads a value from its spelling, so that quotes around a number change nothing.
struct Spelling<T> {
    expected: &'static str,
    parse: fn(&str) -> Option<T>,
}

impl<T> Visitor<'_> for Spelling<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        (self.parse)(text.trim()).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}

const TIME: Spelling<Time> = Spelling { expected: "time", parse: Time::parse };

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(TIME)
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Spelling { expected: "whole", parse: whole }).map(Self)
    }
}

impl<'de> Deserialize<'de> for Rate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Spelling { expected: "rate", parse: finite }).map(Self)
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Spelling { expected: "number", parse: finite }).map(Self)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parse = |text: &str| match text.to_ascii_lowercase().as_str() {
            "unbounded" | "integer.max_value" => Some(UNBOUNDED.into()),
            _ => whole(text),
        };
        deserializer.deserialize_str(Spelling { expected: "size", parse }).map(Self)
    }
}

impl<'de> Deserialize<'de> for Length {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct TimeOrDistribution;

        impl<'de> Visitor<'de> for TimeOrDistribution {
            type Value = Length;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                TIME.expecting(f)
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Length, E> {
                TIME.visit_str(text).map(Length::Constant)
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Length, A::Error> {
                if map.size_hint() == Some(0) {
                    return Err(A::Error::invalid_type(Unexpected::Map, &self));
                }
                let distribution = Distribution::deserialize(MapAccessDeserializer::new(&mut map))?;
                match map.next_key::<IgnoredAny>()? {
                    None => Ok(Length::Random(distribution)),
                    Some(_) => Err(A::Error::invalid_type(Unexpected::Map, &"distribution")),
                }
            }
        }

        deserializer.deserialize_any(TimeOrDistribution)
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 == i64::from(UNBOUNDED) {
            serializer.serialize_str("unbounded")
        } else {
            serializer.serialize_i64(self.0)
        }
    }
}

impl Serialize for Rate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Number(self.0).serialize(serializer)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Spelling { expected: "bytes", parse: Self::parse })
    }
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (name, unit) =
            BYTE_UNITS.iter().find(|(_, unit)| self.0.is_multiple_of(*unit)).unwrap_or(&("B", 1));
        serializer.collect_str(&format_args!("{}{name}", self.0 / unit))
    }
}

impl<'de> Deserialize<'de> for Probability {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Spelling { expected: "probability", parse: finite }).map(Self)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct TextOrNull;

        impl Visitor<'_> for TextOrNull {
            type Value = Text;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("text")
            }

            fn visit_str<E>(self, text: &str) -> Result<Text, E> {
                Ok(Text(Some(text.to_owned())))
            }

            fn visit_unit<E>(self) -> Result<Text, E> {
                Ok(Text(None))
            }
        }

        deserializer.deserialize_any(TextOrNull)
    }
}

impl<'de> Deserialize<'de> for Failure {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct MessageOrFields;

        impl<'de> Visitor<'de> for MessageOrFields {
            type Value = Failure;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("text")
            }

            fn visit_str<E>(self, message: &str) -> Result<Failure, E> {
                Ok(Failure { message: message.to_owned(), probability: None })
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Failure, A::Error> {
                Failure::deserialize(MapAccessDeserializer::new(map))
            }
        }

        deserializer.deserialize_any(MessageOrFields)
    }
}

impl Serialize for Failure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.probability {
            Some(_) => Self::serialize(self, serializer),
            None => serializer.serialize_str(&self.message),
        }
    }
}
