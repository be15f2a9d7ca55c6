//! The parts of the JDK, Kotlin and Spring that sizes are worked out with.

use std::rc::Rc;

use super::collections::{self, list};
use super::{Machine, operators};
use crate::import::code::NodeId;
use crate::import::convert::{self, Target};
use crate::import::outcome::{Ask, Mention, Role};
use crate::import::value::{Gap, SECOND, Shape, Traced, Value};

/// The answer that stands for `availableProcessors()`, and what is assumed without it.
pub const PROCESSORS: (&str, i32) = ("cpus", 4);

/// The methods of plain values. Of a missing one, they give what is missing of it.
const METHODS: &str = "intValue longValue doubleValue floatValue booleanValue toInt toLong toDouble \
    toFloat toBoolean toIntOrNull toLongOrNull roundToInt toString trim strip toLowerCase toUpperCase \
    lowercase uppercase isEmpty isBlank isNotEmpty isNotBlank equals equalsIgnoreCase concat formatted \
    format startsWith endsWith contains coerceAtLeast coerceAtMost coerceIn getSeconds seconds \
    toSeconds toMillis toMinutes toNanos inWholeSeconds inWholeMilliseconds toJavaDuration orElse \
    orElseThrow isPresent";

pub fn is_method(name: &str) -> bool {
    METHODS.split_whitespace().any(|known| known == name)
}

pub fn constant(class: &str, name: &str) -> Option<Value> {
    Some(match (class, name) {
        ("Integer" | "Int", "MAX_VALUE") => Value::Int(i32::MAX),
        ("Long", "MAX_VALUE") => Value::Long(i64::MAX),
        ("Short", "MAX_VALUE") => Value::Int(i16::MAX.into()),
        ("Byte", "MAX_VALUE") => Value::Int(i8::MAX.into()),
        ("Boolean", "TRUE" | "FALSE") => Value::Flag(name == "TRUE"),
        ("Duration", "ZERO") => Value::Time(0),
        ("TimeUnit" | "ChronoUnit", _) if !name.contains(char::is_lowercase) => {
            Value::Unit(convert::unit_named(name)?)
        }
        ("SimpleAsyncTaskExecutor", "UNBOUNDED_CONCURRENCY") => Value::Int(-1),
        ("TaskExecutionAutoConfiguration", "APPLICATION_TASK_EXECUTOR_BEAN_NAME") => {
            Value::text("applicationTaskExecutor")
        }
        (_, "DEFAULT_TASK_EXECUTOR_BEAN_NAME") => Value::text("taskExecutor"),
        _ => return None,
    })
}

impl Machine<'_> {
    pub(super) fn processors(&mut self) -> Traced {
        self.counts_processors = true;
        let answer = self.environment.answer(PROCESSORS.0).filter(|it| it.value.whole().is_some());
        answer.unwrap_or_else(|| Value::Int(PROCESSORS.1).into())
    }

    /// `class` is empty for a static import.
    pub(super) fn standard_function(
        &mut self,
        class: &str,
        name: &str,
        arguments: &[Traced],
        node: NodeId,
    ) -> Option<Traced> {
        let values: Vec<&Value> = arguments.iter().map(|it| &it.value).collect();
        let parsed = |target: Target| Some(target.convert(arguments.first()?));
        let result = match (class, name, arguments) {
            ("Runtime" | "", "getRuntime", []) => {
                return Some(Value::Class("Runtime".into()).into());
            }
            (_, "getSimpleName", []) if class.starts_with(char::is_uppercase) => {
                Some(Value::text(class))
            }
            ("Runtime" | "NettyRuntime", "availableProcessors", []) => {
                return Some(self.processors());
            }
            (
                "System" | "Integer" | "Long" | "Boolean",
                "getProperty" | "getenv" | "getInteger" | "getLong" | "getBoolean",
                [key, rest @ ..],
            ) => {
                let key = key.value.as_text()?;
                let is_outside = self
                    .environment
                    .entry(key)
                    .is_some_and(|it| it.is_variable || it.spot.is_none());
                let default = if class == "Boolean" {
                    Some(&Value::Flag(false).into())
                } else {
                    rest.first()
                };
                return Some(self.setting(key, is_outside, Target::of_type(class), default, node));
            }
            ("Integer" | "", "parseInt", [_]) => return parsed(Target::Int),
            ("Long" | "", "parseLong", [_]) => return parsed(Target::Long),
            ("Double" | "Float", "parseDouble" | "parseFloat", [_]) => {
                return parsed(Target::of_type(class)?);
            }
            ("Boolean", "parseBoolean", [_]) => return parsed(Target::Flag),
            (_, "valueOf", [_]) => return parsed(Target::of_type(class)?),
            (
                "Optional" | "Objects" | "",
                "ofNullable" | "requireNonNull" | "requireNotNull",
                [value, ..],
            )
            | ("Optional", "of", [value]) => return Some(value.clone()),
            (_, "requireNonNullElse" | "defaultIfNull" | "firstNonNull", [value, default]) => {
                return Some(if value.value.is_null() { default } else { value }.clone());
            }
            ("List" | "Set", "of", _) | ("Arrays", "asList", _) | ("", "listOf" | "arrayOf", _) => {
                return Some(list(arguments.to_vec()));
            }
            ("BeanUtils" | "BeanUtil", "copyProperties", [first, second, ..]) => {
                return self.copy_properties([first, second], self.spot(node));
            }
            ("", "mapOf", _) => return collections::map(arguments),
            ("Map", "of", _) => {
                let pairs =
                    arguments.as_chunks::<2>().0.iter().map(|it| (it[0].clone(), it[1].clone()));
                Some(Value::Items(pairs.collect()))
            }
            ("System", "getenv" | "getProperties", []) => Some(Value::Environment),
            ("Profiles", "of", [expression]) => return Some(expression.clone()),
            ("Objects", "isNull" | "nonNull", [_]) => operators::binary(
                if name == "isNull" { "==" } else { "!=" },
                values[0],
                &Value::Null,
            ),
            (
                "StringUtils",
                "hasText" | "hasLength" | "isNotBlank" | "isNotEmpty" | "isBlank" | "isEmpty",
                [_],
            ) => {
                let has_text = if values[0].is_null() {
                    Some(false)
                } else {
                    values[0].as_text().map(|it| !it.trim().is_empty())
                };
                has_text.map(|it| Value::Flag(it != matches!(name, "isBlank" | "isEmpty")))
            }
            ("String" | "", "format", [pattern, ..]) => pattern
                .value
                .as_text()
                .and_then(|it| operators::format(it, values[1..].iter().copied().cloned())),
            ("Duration", "parse", [text]) => {
                text.value.as_text().and_then(convert::iso_duration).map(Value::Time)
            }
            ("Duration", "of", [amount, unit]) => duration(&amount.value, &unit.value),
            ("Duration" | "", _, [amount]) if name.starts_with("of") => {
                duration(&amount.value, &Value::Unit(convert::unit_named(&name[2..])?))
            }
            ("Math" | "Integer" | "Long" | "", _, _) => mathematics(name, &values)?,
            _ => return None,
        };
        Some(self.derived(result, arguments, node))
    }

    /// A property that code asks for by name.
    fn setting(
        &mut self,
        key: &str,
        is_visible: bool,
        target: Option<Target>,
        default: Option<&Traced>,
        node: NodeId,
    ) -> Traced {
        let spot = self.spot(node);
        match (is_visible.then(|| self.property_value(key)).flatten(), default) {
            (Some(found), _) => target.map_or(found.clone(), |target| target.convert(&found)),
            (None, Some(default)) => {
                let via = Mention { name: key.to_owned(), spot: Some(spot), role: Role::Unset };
                Traced { via: Some(Rc::new(via)), ..default.clone() }
            }
            (None, None) => Value::asked(key, spot, Ask::Property).shaped(Shape::Null).into(),
        }
    }

    fn environment_method(
        &mut self,
        name: &str,
        arguments: &[Traced],
        node: NodeId,
    ) -> Option<Traced> {
        let (key, rest) = arguments.split_first()?;
        let key = key.value.as_text()?;
        let (target, default) = match rest {
            [Traced { value: Value::Class(class), .. }, rest @ ..] => {
                (Target::of_type(class), rest.first())
            }
            _ => (None, rest.first()),
        };
        Some(match name {
            "getProperty" | "getRequiredProperty" | "get" => {
                self.setting(key, true, target, default, node)
            }
            "containsProperty" => Value::Flag(self.environment.entry(key).is_some()).into(),
            "acceptsProfiles" | "matchesProfiles" => {
                Value::Flag(self.environment.accepts_profiles(key)).into()
            }
            _ => return None,
        })
    }

    pub(super) fn standard_method(
        &mut self,
        receiver: &Traced,
        name: &str,
        arguments: &[Traced],
        node: NodeId,
    ) -> Option<Traced> {
        let values: Vec<&Value> = arguments.iter().map(|it| &it.value).collect();
        let numbered = |first| Some(Value::text("").numbered_from(first));
        let constant = self.constant_name(&receiver.value).map(Value::text);
        let result = match (constant.as_ref().unwrap_or(&receiver.value), name, &values[..]) {
            (Value::Environment, _, _) => return self.environment_method(name, arguments, node),
            (Value::Items(items), _, _) => {
                self.steps += items.len() / 8;
                if collections::CHANGES.contains(&name) {
                    self.changed.insert(Rc::as_ptr(items).addr(), items.clone());
                }
                let is_known = !self.changed.contains_key(&Rc::as_ptr(items).addr());
                return collections::method(items, name, arguments).filter(|_| is_known);
            }
            (Value::Counter(at), "incrementAndGet", []) => numbered(at.saturating_add(1)),
            (Value::Counter(at), "getAndIncrement" | "getAndAdd", _) => numbered(*at),
            (Value::Counter(at), "addAndGet", [step]) => numbered(at.saturating_add(step.whole()?)),
            (value, "orElse", [_]) => {
                return Some(if value.is_null() { &arguments[0] } else { receiver }.clone());
            }
            (value, "isPresent", []) => operators::binary("!=", value, &Value::Null),
            (value, "toIntOrNull" | "toLongOrNull", []) if value.is_null() => {
                return Some(receiver.clone());
            }
            (Value::Text(_), "toInt" | "toIntOrNull", []) => {
                return Some(Target::Int.convert(receiver));
            }
            (Value::Text(_), "toLong" | "toLongOrNull", []) => {
                return Some(Target::Long.convert(receiver));
            }
            (Value::Missing(_), _, _) if !is_method(name) => {
                // What is refused stays so. Anything else is better asked for by the whole expression.
                let is_refused =
                    receiver.value.gaps().iter().any(|it| matches!(it, Gap::Refuse(_)));
                return is_refused.then(|| receiver.clone());
            }
            (Value::Missing(_), _, _) => None,
            // It may have been changed, or another thread may change it.
            (Value::Counter(_), _, _) => return None,
            (Value::Object(_) | Value::Class(_), _, _) => return None,
            (value, _, _) => match plain_method(value, name, &values) {
                None if !is_method(name) => return None,
                result => result,
            },
        };
        let operands: Vec<Traced> = [receiver].into_iter().chain(arguments).cloned().collect();
        Some(self.derived(result, &operands, node))
    }
}

pub fn duration(amount: &Value, unit: &Value) -> Option<Value> {
    let Value::Unit(unit) = unit else { return None };
    Some(Value::Time(i128::from(amount.whole()?) * unit))
}

/// The outer `None` is for a name that is not one of these.
fn mathematics(name: &str, values: &[&Value]) -> Option<Option<Value>> {
    let real = |function: fn(f64) -> f64| Some(Value::Real(function(values.first()?.real()?)));
    Some(match (name, values) {
        ("max" | "maxOf", [first, ..]) => extreme(values, first, std::cmp::Ordering::Greater),
        ("min" | "minOf", [first, ..]) => extreme(values, first, std::cmp::Ordering::Less),
        ("clamp", [value, least, most]) => {
            mathematics("max", &[value, least])?.and_then(|it| mathematics("min", &[&it, most])?)
        }
        ("abs", [value]) => {
            operators::unary("-", value).and_then(|it| mathematics("max", &[&it, value])?)
        }
        ("ceil", [_]) => real(libm::ceil),
        ("floor", [_]) => real(libm::floor),
        ("sqrt", [_]) => real(libm::sqrt),
        ("round", [value]) => value.real().map(|it| Value::Long(libm::floor(it + 0.5) as i64)),
        ("pow", [a, b]) => a.real().and_then(|a| operators::binary("pow", &Value::Real(a), b)),
        ("toIntExact", [value]) => operators::cast(Target::Int, value),
        ("addExact" | "sum", [a, b]) => operators::binary("+", a, b),
        ("multiplyExact", [a, b]) => operators::binary("*", a, b),
        _ => return None,
    })
}

/// In the widest type among them.
fn extreme(values: &[&Value], first: &Value, wanted: std::cmp::Ordering) -> Option<Value> {
    values.iter().try_fold(first.clone(), |best, next| {
        let (winner, loser) = if operators::compare(next, &best)? == wanted {
            (*next, &best)
        } else {
            (&best, *next)
        };
        operators::binary("+", winner, &operators::binary("*", loser, &Value::Int(0))?)
    })
}

fn plain_method(value: &Value, name: &str, arguments: &[&Value]) -> Option<Value> {
    let in_units = |nanos: i128, unit: i128| {
        Some(Value::Long((nanos / unit).clamp(i64::MIN.into(), i64::MAX.into()) as i64))
    };
    let unit = || {
        convert::unit_named(["to", "get", "inWhole"].iter().find_map(|it| name.strip_prefix(it))?)
    };
    match (value, name, arguments) {
        (_, "get" | "orElseThrow" | "toJavaDuration" | "booleanValue", []) => Some(value.clone()),
        (Value::Numbered(_), "toString", []) => Some(value.clone()),
        (_, "toString", []) => Target::Text.read(value),
        (_, "equals", [other]) => operators::binary("==", value, other),
        (Value::Time(nanos), "seconds", []) => in_units(*nanos, SECOND),
        (Value::Time(nanos), _, []) => in_units(*nanos, unit()?),
        (Value::Unit(from), _, [amount]) => in_units(i128::from(amount.whole()?) * from, unit()?),
        (Value::Unit(to), "convert", [amount, Value::Unit(from)]) => {
            in_units(i128::from(amount.whole()?) * from, *to)
        }
        (Value::Text(text), _, _) => text_method(text, name, arguments),
        (_, "intValue" | "toInt", []) => operators::cast(Target::Int, value),
        (_, "longValue" | "toLong", []) => operators::cast(Target::Long, value),
        (_, "doubleValue" | "toDouble", []) => operators::cast(Target::Real, value),
        (_, "floatValue" | "toFloat", []) => operators::cast(Target::Single, value),
        (_, "roundToInt", []) => operators::cast(Target::Int, &mathematics("round", &[value])??),
        (_, "coerceAtLeast", [least]) => mathematics("max", &[value, least])?,
        (_, "coerceAtMost", [most]) => mathematics("min", &[value, most])?,
        (_, "coerceIn", [least, most]) => mathematics("clamp", &[value, least, most])?,
        (_, _, []) => duration(value, &Value::Unit(convert::unit_named(name)?)),
        _ => None,
    }
}

fn text_method(text: &str, name: &str, arguments: &[&Value]) -> Option<Value> {
    let other = || arguments.first()?.as_text();
    Some(match name {
        "trim" | "strip" => Value::text(text.trim()),
        "toLowerCase" | "lowercase" => Value::text(&text.to_ascii_lowercase()),
        "toUpperCase" | "uppercase" => Value::text(&text.to_ascii_uppercase()),
        "concat" => Value::text(&format!("{text}{}", other()?)),
        "formatted" | "format" => operators::format(text, arguments.iter().copied().cloned())?,
        "toDouble" => Target::Real.read(&Value::text(text))?,
        "toBoolean" => Value::Flag(text.eq_ignore_ascii_case("true")),
        "isEmpty" | "isNotEmpty" => Value::Flag(text.is_empty() == (name == "isEmpty")),
        "isBlank" | "isNotBlank" => Value::Flag(text.trim().is_empty() == (name == "isBlank")),
        "equalsIgnoreCase" => Value::Flag(text.eq_ignore_ascii_case(other()?)),
        "startsWith" => Value::Flag(text.starts_with(other()?)),
        "endsWith" => Value::Flag(text.ends_with(other()?)),
        "contains" => Value::Flag(text.contains(other()?)),
        _ => return None,
    })
}
