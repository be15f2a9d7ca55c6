//! A lesson's text: in one language or several, with a little markup.

use std::fmt;

use indexmap::IndexMap;
use serde::de::{MapAccess, Visitor, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize};

use super::Reading;
use crate::scenario::{Fault, index_of};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Language {
    #[default]
    En,
    Es,
    Ko,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Words {
    /// The same for every reader.
    Plain(String),
    Translated(IndexMap<Language, String>),
}

/// A piece of text as the page shows it. None of it is ever HTML.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TextSpan"))]
pub enum Span {
    Text(String),
    /// Written in backticks.
    Code(String),
    /// Written `[these words](term)`. It opens the term's definition.
    Term {
        words: String,
        term: String,
    },
    /// Written `{figure}`.
    Figure(Reading),
}

impl Words {
    /// In that language if it can be, else in English, else in the first that it has.
    pub fn pick(&self, language: Language) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Translated(texts) => (texts.get(&language).or(texts.get(&Language::En)))
                .or(texts.values().next())
                .map_or("", String::as_str),
        }
    }

    pub(super) fn spans(
        &self,
        language: Language,
        figures: &IndexMap<String, Reading>,
    ) -> Result<Vec<Span>, Fault> {
        let (mut spans, mut rest) = (Vec::new(), self.pick(language).trim());
        while let Some(first) = rest.chars().next() {
            let (span, after) = match marked(rest, figures)? {
                Some(found) => found,
                None => {
                    let next = rest[first.len_utf8()..].find(MARKS);
                    let (text, after) =
                        rest.split_at(next.map_or(rest.len(), |at| at + first.len_utf8()));
                    (Span::Text(text.to_owned()), after)
                }
            };
            spans.push(span);
            rest = after;
        }
        Ok(spans)
    }
}

const MARKS: [char; 3] = ['`', '[', '{'];

/// The marked span that the text begins with, and the text after it.
fn marked<'a>(
    text: &'a str,
    figures: &IndexMap<String, Reading>,
) -> Result<Option<(Span, &'a str)>, Fault> {
    // No further than the next mark, so that a text full of them is read in one pass.
    let inside = |text: &'a str, open: char, close: char| {
        let text = text.strip_prefix(open)?;
        let end = text.find([open, close])?;
        Some((&text[..end], text[end..].strip_prefix(close)?))
    };
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || letter == '-')
    };
    Ok(if let Some((code, after)) = inside(text, '`', '`') {
        Some((Span::Code(code.to_owned()), after))
    } else if let Some((name, after)) = inside(text, '{', '}').filter(|it| is_name(it.0)) {
        Some((Span::Figure(figures[index_of(figures, "figure", name)?].clone()), after))
    } else if let Some((words, after)) = inside(text, '[', ']')
        && let Some((term, after)) = inside(after, '(', ')').filter(|it| is_name(it.0))
    {
        Some((Span::Term { words: words.to_owned(), term: term.to_owned() }, after))
    } else {
        None
    })
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct TextOrTranslations;

        impl<'de> Visitor<'de> for TextOrTranslations {
            type Value = Words;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("text")
            }

            fn visit_str<E>(self, text: &str) -> Result<Words, E> {
                Ok(Words::Plain(text.to_owned()))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Words, A::Error> {
                IndexMap::deserialize(MapAccessDeserializer::new(map)).map(Words::Translated)
            }
        }

        deserializer.deserialize_any(TextOrTranslations)
    }
}
