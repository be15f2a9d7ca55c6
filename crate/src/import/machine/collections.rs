//! Arrays, lists and maps. Each is a row of keys with their values.

use crate::import::value::{Traced, Value};

/// Changes are not followed. What one of these has been called on is no longer known.
pub const CHANGES: [&str; 10] = [
    "put",
    "putAll",
    "putIfAbsent",
    "computeIfAbsent",
    "merge",
    "replace",
    "set",
    "add",
    "remove",
    "clear",
];

pub fn list(items: Vec<Traced>) -> Traced {
    let numbered = items.into_iter().zip(0..).map(|(item, index)| (Value::Int(index).into(), item));
    Value::Items(numbered.collect()).into()
}

/// Of Kotlin's `mapOf`.
pub fn map(entries: &[Traced]) -> Option<Traced> {
    let pairs = entries.iter().map(|entry| match &entry.value {
        Value::Items(parts) if parts.len() == 2 => Some((parts[0].1.clone(), parts[1].1.clone())),
        _ => None,
    });
    Some(Value::Items(pairs.collect::<Option<_>>()?).into())
}

/// A copy, with another value under one key.
pub fn with_item(items: &[(Traced, Traced)], key: &Traced, value: &Traced) -> Traced {
    let replaced = |(its_key, old): &(Traced, Traced)| {
        let new = match &key.value {
            Value::Missing(_) => key,
            key if *key == its_key.value => value,
            _ => old,
        };
        (its_key.clone(), new.clone())
    };
    Value::Items(items.iter().map(replaced).collect()).into()
}

pub fn method(items: &[(Traced, Traced)], name: &str, arguments: &[Traced]) -> Option<Traced> {
    let find = |key: &Value| items.iter().find(|it| it.0.value == *key).map(|it| it.1.clone());
    let each = |part: fn(&(Traced, Traced)) -> Traced| list(items.iter().map(part).collect());
    Some(match (name, arguments) {
        (_, [key, ..]) if key.value.is_missing() => return None,
        ("get" | "getValue", [key]) => find(&key.value)?,
        ("getOrDefault", [key, default]) => find(&key.value).unwrap_or_else(|| default.clone()),
        ("containsKey", [key]) => Value::Flag(find(&key.value).is_some()).into(),
        ("size" | "length", []) => Value::Int(items.len() as i32).into(),
        ("isEmpty", []) => Value::Flag(items.is_empty()).into(),
        ("keySet" | "keys", []) => each(|it| it.0.clone()),
        ("values", []) => each(|it| it.1.clone()),
        ("entrySet" | "entries", []) => each(entry),
        ("getKey" | "key", []) => find(&Value::text("key"))?,
        ("getValue" | "value", []) => find(&Value::text("value"))?,
        _ => return None,
    })
}

pub fn entry((key, value): &(Traced, Traced)) -> Traced {
    let part = |name, part: &Traced| (Value::text(name).into(), part.clone());
    Value::Items([part("key", key), part("value", value)].into()).into()
}
