//! Java's arithmetic, with its overflow and its division of whole numbers. `None` is "not known".

use std::cmp::Ordering;
use std::rc::Rc;

use crate::import::convert::Target;
use crate::import::limits;
use crate::import::value::{Numbered, Value};

pub fn unary(operator: &str, operand: &Value) -> Option<Value> {
    match (operator, operand) {
        ("!", Value::Flag(flag)) => Some(Value::Flag(!flag)),
        ("-", _) => binary("-", &Value::Int(0), operand),
        ("~", _) => binary("^", &Value::Int(-1), operand),
        ("+", _) => operand.real().map(|_| operand.clone()),
        _ => None,
    }
}

pub fn binary(operator: &str, a: &Value, b: &Value) -> Option<Value> {
    let is_text = |value: &Value| matches!(value, Value::Text(_) | Value::Numbered(_));
    let flag = match (operator, a, b) {
        ("+", _, _) if is_text(a) || is_text(b) => return join(a, b),
        ("==" | "case", _, _) => equal(a, b)?,
        ("!=", _, _) => !equal(a, b)?,
        ("&&" | "&", Value::Flag(a), Value::Flag(b)) => *a && *b,
        ("||" | "|", Value::Flag(a), Value::Flag(b)) => *a || *b,
        ("&&", _, Value::Flag(false)) => false,
        ("||", _, Value::Flag(true)) => true,
        ("<", _, _) => compare(a, b)?.is_lt(),
        ("<=", _, _) => compare(a, b)?.is_le(),
        (">", _, _) => compare(a, b)?.is_gt(),
        (">=", _, _) => compare(a, b)?.is_ge(),
        _ => return arithmetic(operator, a, b),
    };
    Some(Value::Flag(flag))
}

fn equal(a: &Value, b: &Value) -> Option<bool> {
    if a.is_null() && b.is_null() {
        return Some(true);
    }
    let is_known = |value: &Value| !value.is_missing() || value.is_null();
    (is_known(a) && is_known(b)).then(|| compare(a, b).map_or(a == b, Ordering::is_eq))
}

pub fn compare(a: &Value, b: &Value) -> Option<Ordering> {
    match (a.whole(), b.whole()) {
        (Some(a), Some(b)) => Some(a.cmp(&b)),
        _ => a.real()?.partial_cmp(&b.real()?),
    }
}

fn arithmetic(operator: &str, a: &Value, b: &Value) -> Option<Value> {
    let (Some(x), Some(y)) = (a.whole(), b.whole()) else {
        let (x, y) = (a.real()?, b.real()?);
        let is_double = [a, b].iter().any(|it| matches!(it, Value::Real(_)));
        let result = match operator {
            "+" => x + y,
            "-" => x - y,
            "*" => x * y,
            "/" => x / y,
            "%" => x % y,
            "pow" => libm::pow(x, y),
            _ => return None,
        };
        return Some(if is_double { Value::Real(result) } else { Value::Single(result as f32) });
    };
    let is_shift = matches!(operator, "<<" | ">>" | ">>>");
    let is_long = matches!(a, Value::Long(_)) || matches!(b, Value::Long(_)) && !is_shift;
    let distance = y as u32 % if is_long { 64 } else { 32 };
    let result = match operator {
        "+" => x.wrapping_add(y),
        "-" => x.wrapping_sub(y),
        "*" => x.wrapping_mul(y),
        "/" => x.checked_div(y)?,
        "%" => x.checked_rem(y)?,
        "pow" => x.checked_pow(y.try_into().ok()?)?,
        "&" => x & y,
        "|" => x | y,
        "^" => x ^ y,
        "<<" => x << distance,
        ">>" => x >> distance,
        ">>>" if is_long => (x as u64 >> distance) as i64,
        ">>>" => (x as u32 >> distance).into(),
        _ => return None,
    };
    Some(if is_long { Value::Long(result) } else { Value::Int(result as i32) })
}

/// Of two counters in a name, the first numbers the pool and the second its threads.
fn join(a: &Value, b: &Value) -> Option<Value> {
    let text = |value: &Value| match value {
        Value::Numbered(it) => {
            Some(format!("{}{:02$}", it.before, it.first, it.digits) + &it.after)
        }
        other => other.printed(),
    };
    let numbered = match (a, b) {
        (_, Value::Numbered(it)) => Numbered { before: text(a)? + &it.before, ..(**it).clone() },
        (Value::Numbered(it), _) => {
            Numbered { after: it.after.clone() + &text(b)?, ..(**it).clone() }
        }
        _ => return Some(Value::text(&(text(a)? + &text(b)?))),
    };
    let is_short = numbered.before.len() + numbered.after.len() <= limits::TEXT_VALUE_BYTES;
    is_short.then(|| Value::Numbered(Rc::new(numbered)))
}

/// Between kinds of number.
pub fn cast(target: Target, value: &Value) -> Option<Value> {
    Some(match (target, value) {
        (Target::Int, Value::Real(_) | Value::Single(_)) => Value::Int(value.real()? as i32),
        (Target::Int, _) => Value::Int(value.whole()? as i32),
        (Target::Long, Value::Real(_) | Value::Single(_)) => Value::Long(value.real()? as i64),
        (Target::Long, _) => Value::Long(value.whole()?),
        (Target::Real, _) => Value::Real(value.real()?),
        (Target::Single, _) => Value::Single(value.real()? as f32),
        _ => return None,
    })
}

/// `String.format`, for `%s`, `%d` and `%02d`.
pub fn format(pattern: &str, mut arguments: impl Iterator<Item = Value>) -> Option<Value> {
    let mut result = Value::text("");
    let mut rest = pattern;
    let mut literal = String::new();
    while let Some((before, after)) = rest.split_once('%') {
        let letter = after.trim_start_matches(|it: char| it.is_ascii_digit());
        let width = &after[..after.len() - letter.len()];
        rest = letter.strip_prefix(['s', 'd', '%'])?;
        literal += before;
        if letter.starts_with('%') {
            literal.push('%');
            continue;
        }
        let digits =
            if width.is_empty() { 0 } else { width.strip_prefix('0')?.parse::<u8>().ok()?.into() };
        let argument = match arguments.next()? {
            Value::Numbered(it) => Value::Numbered(Rc::new(Numbered { digits, ..(*it).clone() })),
            other if digits > 0 => Value::text(&format!("{:0digits$}", other.whole()?)),
            other => other,
        };
        result = join(&join(&result, &Value::text(&std::mem::take(&mut literal)))?, &argument)?;
        if result.as_text().is_some_and(|text| text.len() > limits::TEXT_VALUE_BYTES) {
            return None;
        }
    }
    join(&result, &Value::text(&(literal + rest)))
}
