//! Blocks, and what steers the way through them. A `switch` or a `when` becomes a chain of `if`s.

use super::declarations::Declaration;
use super::parser::Parser;
use super::syntax::{Form, NodeId};
use crate::import::outcome::Spot;

/// Without a condition it is the default.
type Arm = (Option<NodeId>, NodeId);

impl<'t> Parser<'_, 't> {
    pub fn block(&mut self) -> Option<NodeId> {
        let spot = self.spot();
        self.expect("{")?;
        Some(self.rest_of_block(spot))
    }

    /// A fragment may stop before its closing braces.
    pub fn rest_of_block(&mut self, spot: Spot) -> NodeId {
        let statements = self.statements_until(&["}"]);
        self.eat("}");
        self.add(spot, Form::Block(statements))
    }

    fn statements_until(&mut self, ends: &[&str]) -> Vec<NodeId> {
        self.bracketed(false, |parser| {
            let mut statements = Vec::new();
            while !parser.is_at_end() && !ends.contains(&parser.text()) {
                if !parser.eat(";") && !parser.eat("...") {
                    statements.push(parser.statement());
                }
            }
            statements
        })
    }

    pub fn statement(&mut self) -> NodeId {
        let spot = self.spot();
        let assigned = (self.is_word(0) && self.peek(1).text == "=").then(|| self.text());
        self.recovering(Self::readable_statement).unwrap_or_else(|| {
            // The variable must not keep its earlier value.
            let unknown = self.add(spot, Form::Opaque);
            let Some(name) = assigned else { return unknown };
            let target = self.add(spot, Form::Name(name));
            self.add(spot, Form::Assign(target, unknown))
        })
    }

    fn readable_statement(&mut self) -> Option<NodeId> {
        let spot = self.spot();
        Some(match self.declaration(false)? {
            Declaration::Variables(variables) => self.add(spot, Form::Declare(variables)),
            Declaration::Statement(node) => node,
            Declaration::Other => self.add(spot, Form::Block(Vec::new())),
        })
    }

    /// A statement that declares nothing.
    pub fn action(&mut self) -> Option<NodeId> {
        let spot = self.spot();
        if self.is_word(0) && self.peek(1).text == if self.is_kotlin() { "@" } else { ":" } {
            self.position += 2;
        }
        let node = match self.text() {
            "{" => return self.block(),
            "if" | "try" => return self.control(),
            "for" | "while" | "do" => return self.repetition(),
            "switch" if !self.is_kotlin() => return self.switch(),
            "synchronized" if !self.is_kotlin() => {
                self.advance();
                self.skip();
                return self.block();
            }
            "assert" if !self.is_kotlin() => {
                while !self.is_at_end() && !matches!(self.text(), ";" | "}") {
                    self.skip();
                }
                self.add(spot, Form::Opaque)
            }
            "return" | "throw" | "break" | "continue" => self.control()?,
            "yield" if !self.is_kotlin() => self.control()?,
            _ => self.expression()?,
        };
        (self.eat(";") || self.is_at_statement_end()).then_some(node)
    }

    /// The body of an `if` or a loop.
    fn branch(&mut self) -> Option<NodeId> {
        match self.text() {
            ";" => {
                self.advance();
                Some(self.add(self.spot(), Form::Opaque))
            }
            "{" => self.nested(Self::block),
            "for" | "while" | "do" => self.nested(Self::repetition),
            _ if self.is_kotlin() => self.expression(),
            _ => self.nested(Self::action),
        }
    }

    pub fn control(&mut self) -> Option<NodeId> {
        let spot = self.spot();
        let keyword = self.advance();
        let is_labelled = self.text() == "@" && !self.peek(0).starts_line;
        if is_labelled {
            self.advance();
            self.word()?;
        }
        let has_value = !matches!(self.text(), ";" | "}" | ")" | "else") && self.continues();
        let form = match keyword {
            "if" => {
                let (condition, then) = (self.parenthesized()?, self.branch()?);
                if self.text() == ";" && self.peek(1).text == "else" {
                    self.advance();
                }
                // In a `when`, this `else` would be the next arm.
                let has_else = self.peek(1).text != "->" && self.eat("else");
                Form::If(condition, then, if has_else { Some(self.branch()?) } else { None })
            }
            "try" => return self.attempt(spot),
            _ => {
                let value = if has_value { Some(self.expression()?) } else { None };
                match keyword {
                    "throw" => Form::Throw,
                    "return" => Form::Return(value),
                    _ => Form::Break(value.filter(|_| keyword == "yield")),
                }
            }
        };
        Some(self.add(spot, form))
    }

    /// Nothing is taken to throw, so the `catch` blocks are read and left out.
    fn attempt(&mut self, spot: Spot) -> Option<NodeId> {
        let mut parts = Vec::new();
        if self.eat("(") {
            while !self.eat(")") {
                parts.push(match self.java_variables_ahead() {
                    true => self.resource()?,
                    false => self.expression()?,
                });
                self.eat(";");
            }
        }
        parts.push(self.block()?);
        while self.eat("catch") {
            self.skip();
            self.block()?;
        }
        if self.eat("finally") {
            let finally = self.block()?;
            parts.extend((!self.is_kotlin()).then_some(finally));
        }
        Some(self.add(spot, Form::Block(parts)))
    }

    fn repetition(&mut self) -> Option<NodeId> {
        let spot = self.spot();
        let keyword = self.advance();
        let mut each = None;
        if keyword != "do" {
            let end = (self.text() == "(").then(|| self.closer(0))?;
            let is_divider =
                |ahead: &usize| matches!(self.peek(*ahead).text, ":" | "in" | "=" | ";");
            let divider = (2..end).find(is_divider).filter(|_| keyword == "for");
            let end = self.position + end;
            if let Some(divider) = divider {
                let (name, has_items) =
                    (self.peek(divider - 1).text, !matches!(self.peek(divider).text, "=" | ";"));
                self.position += divider + 1;
                let items =
                    if has_items { self.expression()? } else { self.add(spot, Form::Name("")) };
                each = Some((name, items));
            }
            self.position = self.position.max(end);
            self.advance();
        }
        let body = self.branch()?;
        if keyword == "do" {
            self.expect("while")?;
            self.skip();
        }
        Some(self.add(spot, Form::Loop { each, body }))
    }

    pub fn switch(&mut self) -> Option<NodeId> {
        let spot = self.spot();
        self.advance();
        let subject = self.parenthesized()?;
        self.expect("{")?;
        let mut arms: Vec<(Arm, bool)> = Vec::new();
        while !self.eat("}") {
            let condition = match self.advance() {
                "default" => None,
                "case" => Some(self.labels(Some(subject))?),
                _ => return None,
            };
            let falls_through = self.eat(":");
            let body = if falls_through {
                let statements = self.statements_until(&["case", "default", "}"]);
                self.add(spot, Form::Block(statements))
            } else {
                self.expect("->")?;
                self.branch()?
            };
            arms.push(((condition, body), falls_through));
        }
        for index in (1..arms.len()).rev() {
            let (((_, body), falls_through), ((_, next), _)) = (arms[index - 1], arms[index]);
            if falls_through {
                arms[index - 1].0.1 = self.add(spot, Form::Block(vec![body, next]));
            }
        }
        let chain = self.chain(spot, arms.into_iter().map(|(arm, _)| arm).collect());
        Some(self.add(spot, Form::Breakable(chain)))
    }

    pub fn when(&mut self) -> Option<NodeId> {
        let spot = self.spot();
        self.advance();
        let subject = if self.text() == "(" { Some(self.parenthesized()?) } else { None };
        self.expect("{")?;
        let arms = self.bracketed(false, |parser| {
            let mut arms = Vec::new();
            while !parser.eat("}") {
                let condition =
                    if parser.eat("else") { None } else { Some(parser.labels(subject)?) };
                parser.expect("->")?;
                arms.push((condition, parser.branch()?));
                parser.eat(";");
            }
            Some(arms)
        })?;
        Some(self.chain(spot, arms))
    }

    /// The condition under which one of an arm's labels matches.
    fn labels(&mut self, subject: Option<NodeId>) -> Option<NodeId> {
        let mut condition = None;
        loop {
            let spot = self.spot();
            let is_range = self.eat("in");
            let mut test = if self.is_word(0) && self.is_word(1) && subject.is_some() {
                // A pattern, such as `is String`.
                while !self.is_at_end() && !matches!(self.text(), "->" | ":" | "}") {
                    self.skip();
                }
                self.add(spot, Form::Opaque)
            } else {
                self.nested(|parser| parser.binary(0))?
            };
            if let Some(subject) = subject {
                test = self
                    .add(spot, Form::Binary(if is_range { "in" } else { "case" }, subject, test));
            }
            let either = condition.map_or(test, |it| self.add(spot, Form::Binary("||", it, test)));
            if !self.eat(",") {
                return Some(either);
            }
            condition = Some(either);
        }
    }

    fn chain(&mut self, spot: Spot, arms: Vec<Arm>) -> NodeId {
        let mut chain = arms.iter().find(|(condition, _)| condition.is_none()).map(|arm| arm.1);
        for (condition, body) in arms.into_iter().rev() {
            chain = condition.map(|it| self.add(spot, Form::If(it, body, chain))).or(chain);
        }
        chain.unwrap_or_else(|| self.add(spot, Form::Opaque))
    }
}
