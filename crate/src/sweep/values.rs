//! Reads the values to try, such as `1..32`, `10..200:10` or `0, 10, unbounded`.

use serde_json::Value;

use super::question::{single, spelling};
use super::{MOST_CELLS, Objection, Refusal, Setting};
use crate::scenario::{Rate, Size};

/// Rising, with none twice. `auto` leaves the choice to us.
pub fn read(path: &str, setting: Setting, given: &Value) -> Result<Option<Vec<f64>>, Refusal> {
    let text = match given {
        Value::Array(items) => items.iter().map(spelling).collect::<Vec<_>>().join(","),
        other => spelling(other),
    };
    if text.trim() == "auto" {
        return Ok(None);
    }
    let mut values = Vec::new();
    for item in text.trim().trim_end_matches(',').split(',').map(str::trim) {
        let refusal = || Objection::NotValues { found: item.chars().take(60).collect() }.at(path);
        let (first, last, step) = range(item, setting).ok_or_else(refusal)?;
        setting.check(path, first)?;
        setting.check(path, last)?;
        // With a little slack, so that 0.1..0.3:0.1 reaches its end.
        let count = ((last - first) / step + 1e-9).floor() + 1.0;
        if values.len() as f64 + count > MOST_CELLS as f64 {
            return Err(Objection::TooManyCells { most: MOST_CELLS }.at(path));
        }
        values.extend((0..count as u32).map(|index| tidy(first + f64::from(index) * step)));
    }
    values.sort_by(f64::total_cmp);
    values.dedup();
    Ok(Some(values))
}

/// The first, the last and the step. A number alone is a range of one.
fn range(item: &str, setting: Setting) -> Option<(f64, f64, f64)> {
    let number = |text: &str| {
        // Such as the 000 of "1,000", which was never meant as a list.
        if matches!(text.trim().as_bytes(), [b'0', b'0'..=b'9', ..]) {
            None
        } else if setting == Setting::Rate {
            single("", &text.into()).ok().map(|Rate(rate)| rate)
        } else {
            single("", &text.into()).ok().map(|Size(size)| size as f64)
        }
    };
    if let Some(only) = number(item) {
        return Some((only, only, 1.0));
    }
    let (ends, step) = item.split_once(':').unwrap_or((item, "1"));
    let (first, last) = ["...", "..", "…", "–", "-"].iter().find_map(|it| ends.split_once(it))?;
    let (first, last, step) = (number(first)?, number(last)?, number(step)?);
    (first <= last && step > 0.0).then_some((first, last, step))
}

/// Without the crumbs that adding fractions leaves.
pub fn tidy(value: f64) -> f64 {
    format!("{value:.11e}").parse().unwrap_or(value)
}
