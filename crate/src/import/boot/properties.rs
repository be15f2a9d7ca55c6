//! Reads the `.properties` format, with the document separator that Boot adds to it.

use super::{Document, Entry, Rank};
use crate::import::outcome::{Flaw, Refusal};
use crate::import::text::Piece;

const BLANKS: [char; 3] = [' ', '\t', '\u{c}'];

pub fn read(piece: &Piece) -> Result<Vec<Document>, Refusal> {
    let mut documents = Vec::new();
    let mut document = Document::of(piece, Rank::Properties);
    let mut lines = piece.text.lines().enumerate();
    let mut comment_sign = None;
    while let Some((index, line)) = lines.next() {
        let start = line.trim_start_matches(BLANKS);
        let sign = start.chars().next().filter(|it| matches!(it, '#' | '!'));
        // Right after a comment, it is only a ruled line of that comment.
        if matches!(line.trim_end(), "#---" | "!---") && comment_sign != sign {
            documents.push(std::mem::replace(&mut document, Document::of(piece, Rank::Properties)));
            comment_sign = None;
            continue;
        }
        comment_sign = sign;
        if start.is_empty() || sign.is_some() {
            continue;
        }
        let mut whole = start.to_owned();
        let mut last = start;
        while ends_in_escape(last) {
            whole.pop();
            last = lines.next().map_or("", |(_, line)| line.trim_start_matches(BLANKS));
            whole += last;
        }
        let spot = piece.spot(index + 1, line.len() - start.len() + 1);
        let may_be_variable = !piece.name.ends_with(".properties");
        let entry = entry(&whole, may_be_variable).ok_or(Flaw::UnicodeEscape.at(spot))?;
        document.entries.push(Entry { spot: Some(spot), ..entry });
    }
    documents.push(document);
    Ok(documents)
}

fn ends_in_escape(text: &str) -> bool {
    (text.len() - text.trim_end_matches('\\').len()) % 2 == 1
}

fn entry(line: &str, may_be_variable: bool) -> Option<Entry> {
    let line = line.strip_prefix("export ").filter(|_| may_be_variable).unwrap_or(line);
    let mut is_escaped = false;
    let end_of_key = line.find(|character| {
        let ends = !is_escaped && (matches!(character, '=' | ':') || BLANKS.contains(&character));
        is_escaped = !is_escaped && character == '\\';
        ends
    });
    let (key, rest) = line.split_at(end_of_key.unwrap_or(line.len()));
    let rest = rest.trim_start_matches(BLANKS);
    let padded = rest.strip_prefix(['=', ':']).unwrap_or(rest).trim_start_matches(BLANKS);
    let bare = padded.trim_end_matches(BLANKS);
    let mut value = if ends_in_escape(bare) { &padded[..=bare.len()] } else { bare };
    let is_padded = value.len() < padded.len();
    let is_variable = may_be_variable
        && key.chars().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit() || it == '_');
    if is_variable {
        value = value.trim_matches(['"', '\'']);
    }
    Some(Entry { is_padded, is_variable, ..Entry::new(unescaped(key)?, unescaped(value)?, None) })
}

fn unescaped(text: &str) -> Option<String> {
    if !text.contains('\\') {
        return Some(text.to_owned());
    }
    let mut units: Vec<u16> = Vec::new();
    let mut characters = text.chars();
    while let Some(mut character) = characters.next() {
        if character == '\\' {
            character = match characters.next()? {
                't' => '\t',
                'n' => '\n',
                'r' => '\r',
                'f' => '\u{c}',
                'u' => {
                    let mut digits = (0..4).map(|_| characters.next()?.to_digit(16));
                    units.push(digits.try_fold(0, |unit, digit| Some(unit * 16 + digit? as u16))?);
                    continue;
                }
                itself => itself,
            };
        }
        units.extend(&*character.encode_utf16(&mut [0; 2]));
    }
    Some(String::from_utf16_lossy(&units))
}
