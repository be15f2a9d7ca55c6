//! Turns text into numbers, flags and durations, as Spring's converters do.

use super::outcome::{Cause, Expected, Reason};
use super::value::{MILLISECOND, SECOND, Traced, Value};

const DAY: i128 = 86_400 * SECOND;

/// Boot's suffix, and the names in `TimeUnit` and `ChronoUnit`.
const UNITS: [(&str, &str, &str, i128); 7] = [
    ("ns", "NANOSECONDS", "NANOS", 1),
    ("us", "MICROSECONDS", "MICROS", 1000),
    ("ms", "MILLISECONDS", "MILLIS", MILLISECOND),
    ("s", "SECONDS", "SECONDS", SECOND),
    ("m", "MINUTES", "MINUTES", 60 * SECOND),
    ("h", "HOURS", "HOURS", 3600 * SECOND),
    ("d", "DAYS", "DAYS", DAY),
];

/// What a value is to be converted to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Int,
    Long,
    Real,
    Single,
    Flag,
    /// With the unit of a bare number.
    Time(i128),
    Unit,
    Text,
}

impl Target {
    pub fn of_type(name: &str) -> Option<Self> {
        Some(match name {
            "int" | "Int" | "Integer" | "short" | "Short" | "byte" | "Byte" => Self::Int,
            "long" | "Long" => Self::Long,
            "double" | "Double" => Self::Real,
            "float" | "Float" => Self::Single,
            "boolean" | "Boolean" => Self::Flag,
            "Duration" => Self::Time(MILLISECOND),
            "TimeUnit" | "ChronoUnit" => Self::Unit,
            "String" | "CharSequence" => Self::Text,
            _ => return None,
        })
    }

    /// A value that cannot be converted becomes a refusal, which counts if an executor needs it.
    pub fn convert(self, given: &Traced) -> Traced {
        if given.value.is_missing() {
            return given.clone();
        }
        let expected = match self {
            Self::Int | Self::Long => Expected::Whole,
            Self::Real | Self::Single => Expected::Number,
            Self::Flag => Expected::Flag,
            Self::Time(_) => Expected::Duration,
            Self::Unit => Expected::Unit,
            Self::Text => Expected::Text,
        };
        self.read(&given.value).map_or_else(|| refused(given, expected), |it| given.with(it))
    }

    pub fn read(self, value: &Value) -> Option<Value> {
        let text = value.as_text().map(str::trim);
        let number = || match *value {
            Value::Real(_) | Value::Single(_) => Some(value.real()? as i64),
            _ => value.whole().or_else(|| whole(text?)),
        };
        Some(match (self, value) {
            (Self::Flag, Value::Flag(_))
            | (Self::Time(_), Value::Time(_))
            | (Self::Unit, Value::Unit(_))
            | (Self::Text, Value::Text(_) | Value::Numbered(_)) => value.clone(),
            (Self::Int, _) => Value::Int(i32::try_from(number()?).ok()?),
            (Self::Long, _) => Value::Long(number()?),
            (Self::Real, _) => Value::Real(value.real().or_else(|| text?.parse().ok())?),
            (Self::Single, _) => Value::Single(Self::Real.read(value)?.real()? as f32),
            (Self::Flag, _) => Value::Flag(flag(value.printed()?.trim())?),
            (Self::Time(unit), _) => Value::Time(duration(value.printed()?.trim(), unit)?),
            (Self::Unit, _) => Value::Unit(unit_named(text?)?),
            (Self::Text, _) => Value::text(&value.printed()?),
        })
    }
}

pub fn refused(given: &Traced, expected: Expected) -> Traced {
    let cause = match given.value.as_text().map(str::trim) {
        Some("") => Cause::Empty,
        Some(text) if text.starts_with(['"', '\'', '“', '‘']) => Cause::Quotes,
        Some(text) if !text.starts_with("#{") && (text.contains('#') || text.contains("//")) => {
            Cause::Comment
        }
        _ => Cause::Other,
    };
    let reason = Reason::BadValue { name: given.source_name(), expected, cause };
    given.with(reason.at(given.source_spot()).into())
}

/// An answer has no declared type, so it is what it looks like.
pub fn answer(text: &str) -> Value {
    let trimmed = text.trim();
    match trimmed {
        "true" | "false" => Value::Flag(trimmed == "true"),
        "unbounded" => Value::Int(i32::MAX),
        _ => (trimmed.parse().ok().map(Value::number))
            .or_else(|| trimmed.parse().ok().filter(|it: &f64| it.is_finite()).map(Value::Real))
            .or_else(|| duration(trimmed, MILLISECOND).map(Value::Time))
            .unwrap_or_else(|| Value::text(text)),
    }
}

/// Spring drops every space first, even between digits.
fn whole(text: &str) -> Option<i64> {
    let text: String = text.split_whitespace().collect();
    let (sign, digits) = text.strip_prefix('-').map_or((1, &*text), |digits| (-1, digits));
    match ["0x", "0X", "#"].iter().find_map(|mark| digits.strip_prefix(mark)) {
        Some(hex) => i64::from_str_radix(hex, 16).ok()?.checked_mul(sign),
        None => text.parse().ok(),
    }
}

fn flag(text: &str) -> Option<bool> {
    match &*text.to_ascii_lowercase() {
        "true" | "on" | "yes" | "1" => Some(true),
        "false" | "off" | "no" | "0" => Some(false),
        _ => None,
    }
}

pub fn unit_named(name: &str) -> Option<i128> {
    let is_it = |known: &str| known.eq_ignore_ascii_case(name);
    UNITS.iter().find(|(_, long, short, _)| is_it(long) || is_it(short)).map(|unit| unit.3)
}

/// Boot's two styles: `90s`, and `PT1M30S`.
fn duration(text: &str, bare_unit: i128) -> Option<i128> {
    let number = text.trim_end_matches(|it: char| it.is_ascii_alphabetic());
    let Ok(amount) = number.parse::<i64>() else { return iso_duration(text) };
    let unit = match &text[number.len()..] {
        "" => bare_unit,
        suffix => UNITS.iter().find(|unit| unit.0.eq_ignore_ascii_case(suffix))?.3,
    };
    Some(i128::from(amount) * unit)
}

pub fn iso_duration(text: &str) -> Option<i128> {
    let text = text.to_ascii_uppercase();
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let body = text.strip_prefix(['-', '+']).unwrap_or(&text).strip_prefix('P')?;
    let (mut days, mut clock) = body.split_once('T').unwrap_or((body, ""));
    if body.is_empty() || body.ends_with('T') {
        return None;
    }
    let mut nanos = 0;
    for (letter, unit) in [('D', DAY), ('H', 3600 * SECOND), ('M', 60 * SECOND), ('S', SECOND)] {
        let rest = if letter == 'D' { &mut days } else { &mut clock };
        let Some((number, after)) = rest.split_once(letter) else { continue };
        *rest = after;
        let (units, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
        if fraction.len() > 9 || letter != 'S' && units != number {
            return None;
        }
        let fraction = i128::from(format!("{fraction:0<9}").parse::<u32>().ok()?);
        nanos += i128::from(units.parse::<i64>().ok()?) * unit
            + if units.starts_with('-') { -fraction } else { fraction };
    }
    (days.is_empty() && clock.is_empty()).then_some(sign * nanos)
}

pub const POLICIES: [&str; 5] = ["abort", "caller-runs", "discard", "discard-oldest", "custom"];

/// The scenario's name for `CallerRunsPolicy`, `CALLER_RUNS` or `caller-runs`.
pub fn policy(name: &str) -> Option<&'static str> {
    let letters = letters(name);
    let letters = letters.strip_suffix("policy").unwrap_or(&letters);
    POLICIES.into_iter().find(|known| self::letters(known) == letters)
}

/// What is left of a name for Boot's relaxed binding to compare.
pub fn letters(name: &str) -> String {
    name.chars().filter(|it| !matches!(it, '-' | '_')).map(|it| it.to_ascii_lowercase()).collect()
}
