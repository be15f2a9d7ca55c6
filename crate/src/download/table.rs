//! CSV that a spreadsheet reads as data, whatever a scenario has named its parts.

use std::borrow::Cow;

use serde_json::Value;

use super::Room;
use crate::scenario::Problem;

/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

const IN_MEMORY: &str = "rows of one length are written to memory";

pub struct Table {
    writer: csv::Writer<Vec<u8>>,
    room: Room,
}

impl Table {
    pub fn new(columns: &[&str], room: Room) -> Self {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(columns).expect(IN_MEMORY);
        Self { writer, room }
    }

    pub fn add(&mut self, row: &[Value]) -> Result<(), Problem> {
        for value in row {
            self.writer.write_field(cell(value).as_bytes()).expect(IN_MEMORY);
        }
        self.writer.write_record(None::<&[u8]>).expect(IN_MEMORY);
        self.room.fits(self.writer.get_ref().len())
    }

    pub fn finish(self) -> String {
        String::from_utf8(self.writer.into_inner().expect(IN_MEMORY)).expect("every cell is text")
    }
}

fn cell(value: &Value) -> Cow<'_, str> {
    match value {
        Value::String(text) if text.contains(FORMULA_SIGNS) => defused(text).into(),
        Value::String(text) => text.into(),
        // Without an exponent, or a fraction of zero.
        other => other.as_f64().map(|number| number.to_string()).unwrap_or_default().into(),
    }
}

/// Puts an apostrophe wherever a formula could begin. That is also after a semicolon, a tab or
/// a line's end, where a spreadsheet that is set to another separator begins a cell.
pub fn defused(text: &str) -> String {
    let mut safe = String::new();
    for part in text.split_inclusive([';', '\t', '\r', '\n']) {
        let start = part.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        safe.extend([if start.starts_with(FORMULA_SIGNS) { "'" } else { "" }, part]);
    }
    safe
}
