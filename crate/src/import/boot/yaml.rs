//! Flattens YAML to keys, as Boot does. Boot reads YAML 1.1, which has more ways to write a number.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use serde_saphyr::granit_parser::{ErrorKind, Event, Marker, Parser, ScalarStyle, StrInput};

use super::{Document, Entry, Rank, deployment};
use crate::import::limits;
use crate::import::outcome::{Flaw, Limit, Reason, Refusal, Spot};
use crate::import::text::Piece;

/// Stands in for the `@` of a build token such as `@profile@`, which is not YAML until Maven has
/// replaced it.
const AT_SIGN: &str = "\u{e000}";

enum Node {
    Scalar(String),
    List(Vec<(Spot, Rc<Node>)>),
    Map(Vec<(String, Spot, Rc<Node>)>),
}

struct Reader<'a> {
    piece: &'a Piece<'a>,
    parser: Parser<'a, StrInput<'a>>,
    anchors: BTreeMap<usize, Rc<Node>>,
    /// Aliases can make a small file stand for a huge one.
    steps: usize,
}

impl Drop for Reader<'_> {
    /// Latest first, or a long chain of aliases would be dropped by one deep recursion.
    fn drop(&mut self) {
        while self.anchors.pop_last().is_some() {}
    }
}

pub fn read(piece: &Piece) -> Result<Vec<Document>, Refusal> {
    let text: String = piece.text.split_inclusive('\n').map(without_build_token).collect();
    let mut reader =
        Reader { piece, parser: Parser::new_from_str(&text), anchors: BTreeMap::new(), steps: 0 };
    let mut documents = Vec::new();
    loop {
        match reader.next()? {
            (Event::StreamEnd { .. }, _) => return Ok(documents),
            (Event::DocumentStart { .. }, _) => {
                let mut document = Document::of(piece, Rank::Yaml);
                if let Some((spot, root)) = reader.node(0)? {
                    reader.flatten("", spot, &root, 0, &mut document.entries)?;
                }
                deployment::add_variables(&mut document.entries);
                documents.push(document);
            }
            _ => {}
        }
    }
}

fn without_build_token(line: &str) -> Cow<'_, str> {
    match line.split_once(" @") {
        Some((head, tail)) if head.trim_end().ends_with([':', '-']) && tail.contains('@') => {
            format!("{head} {AT_SIGN}{tail}").into()
        }
        _ => line.into(),
    }
}

impl<'a> Reader<'a> {
    fn spot(&self, marker: &Marker) -> Spot {
        self.piece.spot(marker.line(), marker.col() + 1)
    }

    fn next(&mut self) -> Result<(Event<'a>, Spot), Refusal> {
        let error = loop {
            match self.parser.next_event() {
                Some(Ok((Event::Comment { .. } | Event::Anchor { .. }, _))) => {}
                Some(Ok((event, span))) => return Ok((event, self.spot(&span.start))),
                Some(Err(error)) => break error,
                None => return Err(Flaw::Yaml.at(self.piece.spot(1, 1))),
            }
        };
        let spot = self.spot(error.marker());
        let line = self.piece.text.lines().nth(error.marker().line().saturating_sub(1));
        let has_tab = line.is_some_and(|it| it.trim_start_matches(' ').starts_with('\t'));
        Err(match error.kind() {
            ErrorKind::RecursionLimitExceeded => Reason::too_large(Limit::Nesting).at(spot),
            _ if has_tab => Flaw::YamlTab.at(spot),
            _ => Flaw::Yaml.at(spot),
        })
    }

    fn spend(&mut self, steps: usize, depth: usize, spot: Spot) -> Result<(), Refusal> {
        self.steps += steps;
        if depth > limits::NESTING {
            return Err(Reason::too_large(Limit::Nesting).at(spot));
        } else if self.steps > limits::STEPS {
            return Err(Reason::too_large(Limit::Steps).at(spot));
        }
        Ok(())
    }

    /// `None` at the end of a list or a map.
    fn node(&mut self, depth: usize) -> Result<Option<(Spot, Rc<Node>)>, Refusal> {
        let (event, spot) = self.next()?;
        self.spend(0, depth, spot)?;
        let (anchor, node) = match event {
            Event::Alias { anchor_id, .. } => {
                let node = self.anchors.get(&anchor_id).ok_or(Flaw::Yaml.at(spot))?;
                return Ok(Some((spot, node.clone())));
            }
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let value =
                    value.strip_prefix(AT_SIGN).map_or(value.to_string(), |it| format!("@{it}"));
                let is_plain = matches!(style, ScalarStyle::Plain { .. }) && tag.is_none();
                (anchor_id, Node::Scalar(if is_plain { resolved(value) } else { value }))
            }
            Event::SequenceStart { anchor_id, .. } => {
                let items = std::iter::from_fn(|| self.node(depth + 1).transpose());
                (anchor_id, Node::List(items.collect::<Result<_, _>>()?))
            }
            Event::MappingStart { anchor_id, .. } => (anchor_id, self.map(depth + 1)?),
            _ => return Ok(None),
        };
        let node = Rc::new(node);
        if anchor != 0 {
            self.anchors.insert(anchor, node.clone());
        }
        Ok(Some((spot, node)))
    }

    fn map(&mut self, depth: usize) -> Result<Node, Refusal> {
        let mut entries = Vec::new();
        let mut merged: Vec<Rc<Node>> = Vec::new();
        let mut lines = HashMap::new();
        while let Some((spot, key)) = self.node(depth)? {
            let (_, value) = self.node(depth)?.ok_or(Flaw::Yaml.at(spot))?;
            match (&*key, &*value) {
                (Node::Scalar(key), Node::List(maps)) if key == "<<" => {
                    self.spend(maps.len(), depth, spot)?;
                    merged.extend(maps.iter().map(|(_, map)| map.clone()));
                }
                (Node::Scalar(key), _) if key == "<<" => merged.push(value),
                (Node::Scalar(key), _) => {
                    self.spend(key.len() / 16, depth, spot)?;
                    if let Some(first) = lines.insert(key.clone(), spot.line) {
                        return Err(Reason::DuplicateKey { first }.at(spot));
                    }
                    entries.push((key.clone(), spot, value));
                }
                _ => {}
            }
        }
        let mut keys: HashSet<String> = lines.into_keys().collect();
        for map in &merged {
            let Node::Map(more) = &**map else { continue };
            for entry @ (key, spot, _) in more {
                self.spend(1 + key.len() / 16, depth, *spot)?;
                entries.extend(keys.insert(key.clone()).then(|| entry.clone()));
            }
        }
        Ok(Node::Map(entries))
    }

    fn flatten(
        &mut self,
        path: &str,
        spot: Spot,
        node: &Node,
        depth: usize,
        entries: &mut Vec<Entry>,
    ) -> Result<(), Refusal> {
        self.spend(1 + path.len() / 16, depth, spot)?;
        match node {
            Node::Scalar(value) => {
                self.spend(4 + value.len() / 16, depth, spot)?;
                entries.push(Entry::new(path.to_owned(), value.clone(), spot));
            }
            Node::List(items) => {
                for (index, (spot, item)) in items.iter().enumerate() {
                    self.flatten(&format!("{path}[{index}]"), *spot, item, depth + 1, entries)?;
                }
            }
            Node::Map(children) => {
                for (key, spot, child) in children {
                    let dot = if path.is_empty() || key.starts_with('[') { "" } else { "." };
                    self.flatten(&format!("{path}{dot}{key}"), *spot, child, depth + 1, entries)?;
                }
            }
        }
        Ok(())
    }
}

/// What a scalar without quotes stands for. A blog's curly quotes were meant as quotes.
fn resolved(text: String) -> String {
    let curly = ['“', '”', '‘', '’'];
    match &*text {
        "~" | "null" | "Null" | "NULL" => String::new(),
        "yes" | "Yes" | "YES" | "on" | "On" | "ON" => "true".to_owned(),
        "no" | "No" | "NO" | "off" | "Off" | "OFF" => "false".to_owned(),
        _ if text.starts_with(curly) && text.ends_with(curly) => {
            text.trim_matches(curly).to_owned()
        }
        _ => integer(&text).map_or(text, |number| number.to_string()),
    }
}

fn integer(text: &str) -> Option<i64> {
    let digits = text.starts_with(|it: char| it.is_ascii_digit()).then(|| text.replace('_', ""))?;
    let (radix, digits) = [("0x", 16), ("0b", 2), ("0", 8), ("", 10)]
        .iter()
        .find_map(|(mark, radix)| Some((*radix, digits.strip_prefix(mark)?)))?;
    i64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with(['+', '-']))
}
