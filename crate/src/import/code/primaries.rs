//! What operators apply to: literals, names, `new`, lists and Kotlin's lambdas.

use super::parser::Parser;
use super::syntax::{Form, Method, NodeId};
use super::tokens::{Dialect, Kind};
use crate::import::value::Value;

/// How far to look for the `->` after a lambda's parameters.
const LONGEST_PARAMETERS: usize = 60;

impl Parser<'_, '_> {
    pub fn primary(&mut self) -> Option<NodeId> {
        let spot = self.spot();
        let literal = match (&self.peek(0).kind, self.text()) {
            (Kind::Literal(value), _) => Some(value.clone()),
            (_, "null") => Some(Value::Null),
            (_, flag @ ("true" | "false")) => Some(Value::Flag(flag == "true")),
            _ => None,
        };
        if let Some(value) = literal {
            self.advance();
            return Some(self.add(spot, Form::Literal(value)));
        }
        let form = match (self.text(), self.dialect) {
            ("(", _) => return self.parenthesized(),
            ("{", Dialect::Kotlin) => return self.kotlin_lambda(),
            ("{" | "[", _) => self.list()?,
            ("new", Dialect::Java | Dialect::Spel) => self.creation()?,
            ("switch", Dialect::Java) => return self.switch(),
            ("when", Dialect::Kotlin) => return self.when(),
            ("if" | "try" | "return" | "throw" | "break" | "continue", Dialect::Kotlin) => {
                return self.control();
            }
            ("object", Dialect::Kotlin) => Form::NewAnonymous(self.object_expression()?),
            ("::", Dialect::Kotlin) => {
                self.advance();
                let this = self.add(spot, Form::Name("this"));
                self.reference(this)?
            }
            ("this", Dialect::Kotlin) if self.peek(1).text == "@" && self.is_word(2) => {
                self.position += 2;
                Form::Name(self.advance())
            }
            ("T", Dialect::Spel) if self.peek(1).text == "(" => {
                self.advance();
                return self.parenthesized();
            }
            ("@" | "#", Dialect::Spel) => {
                self.advance();
                return self.member(None);
            }
            ("@", _) => {
                self.annotations().filter(|annotations| !annotations.is_empty())?;
                Form::Opaque
            }
            _ => return self.member(None),
        };
        Some(self.add(spot, form))
    }

    pub fn parenthesized(&mut self) -> Option<NodeId> {
        self.expect("(")?;
        let inner = self.bracketed(true, Self::expression)?;
        self.expect(")").map(|()| inner)
    }

    pub fn kotlin_lambda(&mut self) -> Option<NodeId> {
        let spot = self.spot();
        self.expect("{")?;
        let is_in_parameters = |ahead: &usize| {
            self.is_word(*ahead)
                || matches!(
                    self.peek(*ahead).text,
                    "," | ":" | "(" | ")" | "<" | ">" | "?" | "." | "*"
                )
        };
        let length = (0..LONGEST_PARAMETERS).take_while(is_in_parameters).count();
        let has_arrow = self.peek(length).text == "->";
        let parameters = if has_arrow { self.lambda_parameters(length) } else { Vec::new() };
        let body = self.rest_of_block(spot);
        Some(self.lambda(Method { spot, parameters, body: Some(body), ..Method::default() }))
    }
}

impl<'t> Parser<'_, 't> {
    fn list(&mut self) -> Option<Form<'t>> {
        let closer = if self.advance() == "{" { "}" } else { "]" };
        self.separated(closer, Self::expression).map(Form::List)
    }

    fn creation(&mut self) -> Option<Form<'t>> {
        let spot = self.spot();
        self.advance();
        let is_librarys = matches!(
            (self.text(), self.peek(2).text),
            ("java", "util") | ("org", "springframework")
        );
        let outer = (self.peek(2).text == "Builder").then(|| self.text());
        let class = self.declared_type()?.name;
        let class = outer.filter(|outer| outer.ends_with("ThreadFactory")).unwrap_or(class);
        if self.text() == "{" {
            return self.list();
        } else if self.text() == "[" {
            while self.text() == "[" {
                self.skip();
            }
            return Some(Form::Opaque);
        }
        let arguments = self.arguments()?;
        self.program.calls.extend((!is_librarys).then_some((class, arguments.len(), None)));
        Some(if self.text() == "{" && self.dialect == Dialect::Java {
            Form::NewAnonymous(self.anonymous_class(spot, class, arguments)?)
        } else {
            Form::New { class, is_librarys, arguments }
        })
    }
}
