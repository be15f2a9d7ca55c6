//! The parser's place in the tokens, and the small things that every part of it reads.
//!
//! A method that returns `None` has failed. The statement around it is then skipped, and never
//! read again, so the time taken grows with the length of the text.

use super::is_pool_word;
use super::syntax::*;
use super::tokens::{Dialect, Kind, Token};
use crate::import::limits;
use crate::import::outcome::{Flaw, Limit, Reason, Refusal, Spot};
use crate::import::value::Value;

/// How far to look for the `>` of type arguments, before taking the `<` for "less than".
const LONGEST_TYPE: usize = 100;

pub struct Parser<'p, 't> {
    pub program: &'p mut Program<'t>,
    tokens: Vec<Token<'t>>,
    /// For each opening bracket, where its closing one is.
    closers: Vec<usize>,
    pub position: usize,
    pub dialect: Dialect,
    depth: usize,
    is_too_deep: bool,
    /// Inside round brackets, a line's end ends nothing.
    pub is_bracketed: bool,
    pub class: ClassId,
    /// The name of the method or the class that is being read.
    pub owner: &'t str,
    pub refusal: Option<Refusal>,
}

impl<'p, 't> Parser<'p, 't> {
    pub fn new(program: &'p mut Program<'t>, tokens: Vec<Token<'t>>, dialect: Dialect) -> Self {
        let mut closers = vec![tokens.len() - 1; tokens.len()];
        let (mut braces, mut others) = (Vec::new(), Vec::new());
        for (index, token) in tokens.iter().enumerate().filter(|it| it.1.kind == Kind::Symbol) {
            match token.text {
                "{" => braces.push(index),
                "(" | "[" => others.push(index),
                ")" | "]" => {
                    _ = others.pop_if(|it| Some(&*it) > braces.last()).map(|it| closers[it] = index)
                }
                "}" => {
                    let Some(brace) = braces.pop() else { continue };
                    closers[brace] = index;
                    while let Some(unclosed) = others.pop_if(|it| *it > brace) {
                        closers[unclosed] = index - 1;
                    }
                }
                _ => {}
            }
        }
        Self {
            program,
            tokens,
            closers,
            position: 0,
            dialect,
            depth: 0,
            is_too_deep: false,
            is_bracketed: false,
            class: 0,
            owner: "",
            refusal: None,
        }
    }

    pub fn is_kotlin(&self) -> bool {
        self.dialect == Dialect::Kotlin
    }

    pub fn peek(&self, ahead: usize) -> &Token<'t> {
        &self.tokens[(self.position + ahead).min(self.tokens.len() - 1)]
    }

    pub fn text(&self) -> &'t str {
        self.peek(0).text
    }

    pub fn spot(&self) -> Spot {
        self.peek(0).spot
    }

    pub fn previous_spot(&self) -> Spot {
        self.tokens[self.position.saturating_sub(1).min(self.tokens.len() - 1)].spot
    }

    pub fn is_word(&self, ahead: usize) -> bool {
        self.peek(ahead).kind == Kind::Word
    }

    pub fn is_at_end(&self) -> bool {
        self.peek(0).kind == Kind::End
    }

    /// Whether the next token can go on with what came before.
    pub fn continues(&self) -> bool {
        !self.is_kotlin() || self.is_bracketed || !self.peek(0).starts_line
    }

    pub fn is_at_statement_end(&self) -> bool {
        matches!(self.text(), ";" | "}") || self.peek(0).starts_line
    }

    /// How far ahead the bracket closes that opens `ahead`.
    pub fn closer(&self, ahead: usize) -> usize {
        self.closers[(self.position + ahead).min(self.tokens.len() - 1)] - self.position
    }

    pub fn advance(&mut self) -> &'t str {
        let text = self.text();
        if self.is_word(0) {
            self.program.users.entry(text).or_default().insert(self.owner);
        }
        self.position += usize::from(!self.is_at_end());
        text
    }

    /// One token, or a pair of brackets with all that is inside.
    pub fn skip(&mut self) {
        if matches!(self.text(), "(" | "[" | "{") {
            self.position += self.closer(0);
        }
        self.advance();
    }

    pub fn eat(&mut self, text: &str) -> bool {
        self.text() == text && self.advance() == text
    }

    pub fn expect(&mut self, text: &str) -> Option<()> {
        self.eat(text).then_some(())
    }

    pub fn word(&mut self) -> Option<&'t str> {
        self.is_word(0).then(|| self.advance())
    }

    pub fn add(&mut self, spot: Spot, form: Form<'t>) -> NodeId {
        self.program.nodes.push(Node { spot, form });
        self.program.nodes.len() - 1
    }

    pub fn literal(&mut self, value: Value) -> NodeId {
        self.add(self.spot(), Form::Literal(value))
    }

    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.is_too_deep |= self.depth >= limits::NESTING;
        if self.depth >= limits::NESTING {
            return None;
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    pub fn bracketed<T>(&mut self, is_bracketed: bool, read: impl FnOnce(&mut Self) -> T) -> T {
        let outside = std::mem::replace(&mut self.is_bracketed, is_bracketed);
        let result = read(self);
        self.is_bracketed = outside;
        result
    }

    /// Items with commas between them, up to and with the closing bracket.
    pub fn separated<T>(
        &mut self,
        closer: &str,
        mut item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        self.bracketed(true, |parser| {
            let mut items = Vec::new();
            while !parser.eat(closer) {
                items.push(item(parser)?);
                if parser.text() != closer {
                    parser.expect(",")?;
                }
            }
            Some(items)
        })
    }

    /// Reads a statement or a member, or else goes on after it.
    pub fn recovering<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (start, owner, class) = (self.position, self.owner, self.class);
        let result = self.nested(read);
        (self.owner, self.class) = (owner, class);
        if result.is_some() && self.position > start {
            return result;
        }
        let (failed_at, spot) = (self.position, self.spot());
        self.position = start;
        self.skip();
        while !self.is_at_end() && (self.position < failed_at || !self.is_at_statement_end()) {
            self.skip();
        }
        let skipped = &self.tokens[start..self.position];
        let is_use =
            |pair: &[Token]| matches!(pair[1].text, "(" | "=") && is_pool_word(pair[0].text);
        let is_too_deep = std::mem::take(&mut self.is_too_deep);
        if self.refusal.is_none() && skipped.windows(2).any(is_use) && !is_prose(skipped) {
            let too_deep = Reason::too_large(Limit::Nesting).at(spot);
            self.refusal = Some(if is_too_deep { too_deep } else { Flaw::Code.at(spot) });
        }
        None
    }

    /// `a.b.C<D, E>[]`, or one of Kotlin's function types.
    pub fn declared_type(&mut self) -> Option<Type<'t>> {
        self.annotations()?;
        if self.is_kotlin() && (self.eat("suspend") || self.text() == "(") {
            self.skip();
            if self.eat("->") {
                self.nested(Self::declared_type)?;
            }
            self.eat("?");
            return Some(Type::default());
        }
        let mut declared = Type::default();
        loop {
            declared.name = self.word()?;
            declared.element = self.type_arguments().unwrap_or_default();
            if self.text() != "." || !self.is_word(1) {
                break;
            }
            self.advance();
        }
        if self.is_kotlin() {
            if self.text() == "." && self.peek(1).text == "(" {
                self.advance();
                return self.nested(Self::declared_type);
            }
            self.eat("?");
        }
        while self.text() == "..." || self.text() == "[" && self.peek(1).text == "]" {
            self.skip();
            declared = Type { name: "List", element: declared.name };
        }
        Some(declared)
    }

    /// How many tokens the `<…>` at `ahead` has, if it is one of type arguments.
    pub fn type_arguments_length(&self, ahead: usize) -> Option<usize> {
        let mut depth = 0;
        for length in 0..LONGEST_TYPE {
            match self.peek(ahead + length).text {
                "<" => depth += 1,
                _ if depth == 0 => return None,
                ">" if depth == 1 => return Some(length + 1),
                ">" => depth -= 1,
                "," | "." | "?" | "*" | "[" | "]" | "&" | "@" | ":" => {}
                "(" | ")" | "->" if self.is_kotlin() => {}
                _ if self.is_word(ahead + length) => {}
                _ => return None,
            }
        }
        None
    }

    /// Skips them, and gives the last name among them.
    pub fn type_arguments(&mut self) -> Option<&'t str> {
        let length = self.type_arguments_length(0)?;
        let last = (0..length).rev().find(|ahead| self.is_word(*ahead));
        let name = last.map_or("", |ahead| self.peek(ahead).text);
        self.position += length;
        Some(name)
    }

    pub fn annotations(&mut self) -> Option<Vec<Annotation<'t>>> {
        let mut annotations = Vec::new();
        while self.text() == "@" && self.peek(1).text != "interface" {
            self.advance();
            let mut name = self.word()?;
            // Kotlin can say where it goes: `@field:Value`.
            while self.eat(".") || self.eat(":") {
                name = self.word()?;
            }
            let has_arguments = self.text() == "(" && self.continues();
            let arguments = if has_arguments { self.arguments_with(true)? } else { Vec::new() };
            annotations.push(Annotation { name, arguments });
        }
        Some(annotations)
    }
}

/// Four plain words in a row, which code has only among its modifiers.
fn is_prose(tokens: &[Token]) -> bool {
    let has_code_ending = tokens.last().is_some_and(|it| matches!(it.text, "}" | ")"));
    !has_code_ending && tokens.windows(4).any(|it| it.iter().all(|it| it.kind == Kind::Word))
}
