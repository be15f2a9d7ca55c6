//! Spring's XML, and Tomcat's `server.xml`, whole or in fragments.

mod beans;
mod tomcat;

use std::collections::BTreeSet;

use roxmltree::Node;

use super::boot::{Document, Entry};
use super::limits;
use super::machine::Machine;
use super::outcome::{Flaw, Limit, Reason, Refusal, Spot};
use super::text::Piece;

/// A piece inside one root element, which declares the prefixes that a fragment leaves undeclared.
pub struct Markup<'t> {
    piece: Piece<'t>,
    text: String,
    /// The offset of each line of the piece. The root's tag has a line to itself.
    line_starts: Vec<usize>,
}

pub struct Tree<'m> {
    markup: &'m Markup<'m>,
    document: roxmltree::Document<'m>,
}

impl<'t> Markup<'t> {
    pub fn new(piece: &Piece<'t>) -> Result<Self, Refusal> {
        let (mut body, mut prefixes, mut depth) = (String::new(), BTreeSet::new(), 0_usize);
        let mut rest = piece.text;
        while let Some(start) = rest.find('<') {
            body += &rest[..start];
            let (tag, after) = rest[start..].split_at(length_of_tag(&rest[start..]));
            rest = after;
            if tag.starts_with("<?") || tag.starts_with("<!DOCTYPE") {
                // Either may only begin a document, and a paste can hold several.
                body.extend(tag.matches('\n'));
            } else if tag.starts_with("<!") {
                body += tag;
            } else {
                let is_closing = tag.starts_with("</");
                depth = if is_closing {
                    depth.saturating_sub(1)
                } else {
                    depth + usize::from(!tag.ends_with("/>"))
                };
                let names = tag.split(|it: char| it.is_whitespace() || it == '<');
                let is_prefix = |it: &&str| {
                    !it.is_empty()
                        && it.bytes().all(|it| it.is_ascii_lowercase())
                        && !it.starts_with("xml")
                };
                prefixes.extend(
                    names.filter_map(|name| Some(name.split_once(':')?.0)).filter(is_prefix),
                );
                let has_curly_quotes = tag.contains("=“") || tag.contains("=”");
                body += &if has_curly_quotes {
                    tag.replace(['“', '”', '″'], "\"")
                } else {
                    tag.to_owned()
                };
            }
            // The parser recurses, and compares each attribute with the others.
            if depth > limits::NESTING
                || prefixes.len() > limits::NESTING
                || tag.matches('=').count() > limits::NESTING && !tag.starts_with("<!")
            {
                return Err(
                    Reason::too_large(Limit::Nesting).at(piece.spot(body.lines().count(), 1))
                );
            }
        }
        let declared = prefixes
            .iter()
            .map(|it| format!(" xmlns:{it}=\"http://www.springframework.org/schema/{it}\""));
        let text = format!("<pasted{}>\n{body}{rest}</pasted>", declared.collect::<String>());
        let line_starts = text.match_indices('\n').map(|(offset, _)| offset + 1).collect();
        Ok(Self { piece: *piece, text, line_starts })
    }

    pub fn parse(&self) -> Result<Tree<'_>, Refusal> {
        let document = roxmltree::Document::parse(&self.text).map_err(|error| {
            let at = error.pos();
            let line =
                if at.row > 1 { at.row as usize - 1 } else { self.piece.text.lines().count() };
            Flaw::Xml.at(self.piece.spot(line, at.col as usize))
        })?;
        Ok(Tree { markup: self, document })
    }
}

/// Of the tag, comment or declaration that the text starts with.
fn length_of_tag(text: &str) -> usize {
    let ends = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
    if let Some((start, end)) = ends.iter().find(|it| text.starts_with(it.0)) {
        return text[start.len()..].find(end).map_or(text.len(), |at| start.len() + at + end.len());
    }
    let mut quote = None;
    let end = text.find(|character| {
        match (character, quote) {
            ('"' | '\'', None) => quote = Some(character),
            _ => _ = quote.take_if(|it| *it == character),
        }
        character == '>' && quote.is_none()
    });
    end.map_or(text.len(), |at| at + 1)
}

impl Tree<'_> {
    fn spot_at(&self, offset: usize) -> Spot {
        let line = self.markup.line_starts.partition_point(|start| *start <= offset).max(1);
        self.markup.piece.spot(line, offset.saturating_sub(self.markup.line_starts[line - 1]) + 1)
    }

    fn spot(&self, node: Node) -> Spot {
        self.spot_at(node.range().start)
    }

    /// Its value and its place.
    fn attribute<'a>(&self, node: Node<'a, '_>, name: &str) -> Option<(&'a str, Spot)> {
        let attribute =
            node.attributes().find(|it| it.name() == name && it.namespace().is_none())?;
        Some((attribute.value(), self.spot_at(attribute.range().start)))
    }

    /// What the XML itself gives to its placeholders.
    pub fn properties(&self) -> Document {
        let props = self.document.descendants().filter(|node| node.tag_name().name() == "prop");
        let entries = props.filter_map(|prop| {
            let value = prop.text().unwrap_or_default().trim();
            Some(Entry::new(prop.attribute("key")?.to_owned(), value.to_owned(), self.spot(prop)))
        });
        Document { entries: entries.collect(), ..Document::default() }
    }
}

pub fn build(trees: &[Tree], machine: &mut Machine) {
    beans::build(trees, machine);
    trees.iter().for_each(|tree| tomcat::build(tree, machine));
}
