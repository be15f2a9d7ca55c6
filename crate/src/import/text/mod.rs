//! Cuts what was pasted or saved into pieces of one language each.

mod margins;
mod unlabelled;

use super::File;
use super::outcome::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Properties,
    Yaml,
    Xml,
    /// Java or Kotlin.
    Code,
    /// Of the command that starts the application.
    Arguments,
}

#[derive(Clone, Copy, Debug)]
pub struct Piece<'t> {
    pub language: Language,
    /// Of its file, or from a heading above it, without folders. It may be empty.
    pub name: &'t str,
    pub text: &'t str,
    pub file: u32,
    pub lines_before: u32,
}

impl Piece<'_> {
    /// For a line of the piece, counted from 1.
    pub fn spot(&self, line: usize, column: usize) -> Spot {
        Spot { file: self.file, line: self.lines_before + line as u32, column: column as u32 }
    }
}

/// Without what editors and web pages add unseen.
pub fn plain(File { name, text }: &File) -> String {
    let simplified = |character| match character {
        '\r' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        _ => Some(character),
    };
    let text: String = text.replace("\r\n", "\n").chars().filter_map(simplified).collect();
    if language_of_file(without_folders(name)).is_some() { text } else { margins::remove(&text) }
}

/// The key and the value in `--server.port=80` or `-Dserver.port=80`.
pub fn as_argument(word: &str) -> Option<(&str, &str)> {
    let word = word.trim_matches(['"', '\'', ',']);
    let setting = word.strip_prefix("--").or(word.strip_prefix("-D"))?;
    setting.split_once('=').filter(|(key, _)| key.contains('.'))
}

pub fn pieces<'t>(file: u32, path: &'t str, text: &'t str) -> Vec<Piece<'t>> {
    let name = without_folders(path);
    let language = language_of_file(name);
    let whole = Piece { language: Language::Code, name, text, file, lines_before: 0 };
    // In a file of a known kind, an indented fence is part of a comment or a value.
    let has_fence = text.lines().any(|line| match language {
        Some(_) => fence(line).is_some(),
        None => fence(line.trim_start()).is_some(),
    });
    match language {
        _ if has_fence => fenced(whole),
        Some(language) => vec![Piece { language, ..whole }],
        None => unlabelled::split(whole),
    }
}

/// The mark, and the label after it.
fn fence(line: &str) -> Option<(&str, &str)> {
    let sign = line.chars().next().filter(|it| matches!(it, '`' | '~'))?;
    let label = line.trim_start_matches(sign);
    let mark = &line[..line.len() - label.len()];
    (mark.len() >= 3 && !label.contains(sign)).then(|| (mark, label.trim()))
}

/// The code blocks of Markdown. Their labels are often wrong, so the lines decide the language.
fn fenced(whole: Piece<'_>) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut lines = lines_with_offsets(whole.text).enumerate();
    let mut name = whole.name;
    while let Some((index, (offset, line))) = lines.next() {
        let Some((mark, label)) = fence(line.trim_start()) else {
            name = file_named_in(line).unwrap_or(name);
            continue;
        };
        let is_closing = |line: &str| line.trim_start().starts_with(mark);
        let closing = lines.find(|(_, (_, line))| is_closing(line));
        let end = closing.map_or(whole.text.len(), |(_, (offset, _))| offset);
        pieces.extend(unlabelled::split(Piece {
            name: file_named_in(label).unwrap_or(name),
            text: &whole.text[offset + line.len()..end],
            lines_before: index as u32 + 1,
            ..whole
        }));
        name = "";
    }
    pieces
}

/// Each with its line end.
fn lines_with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |offset, line| {
        *offset += line.len();
        Some((*offset - line.len(), line))
    })
}

fn without_folders(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn language_of_file(name: &str) -> Option<Language> {
    Some(match &*name.rsplit_once('.')?.1.to_ascii_lowercase() {
        "properties" | "env" => Language::Properties,
        "yml" | "yaml" => Language::Yaml,
        "xml" => Language::Xml,
        "java" | "kt" | "kts" => Language::Code,
        _ => return None,
    })
}

/// The last file name in a line of prose.
fn file_named_in(line: &str) -> Option<&str> {
    line.rsplit(|it: char| !(it.is_ascii_alphanumeric() || matches!(it, '-' | '_' | '.')))
        .map(|word| word.trim_end_matches('.').trim_start_matches('-'))
        .find(|word| language_of_file(word).is_some())
}
