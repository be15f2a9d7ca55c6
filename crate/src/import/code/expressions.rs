//! Operators, by precedence.

use super::parser::Parser;
use super::syntax::{Argument, Form, Method, NodeId, Variable};
use super::tokens::{Dialect, Kind};
use crate::import::convert::Target;
use crate::import::value::Value;

/// Kotlin's and Spring's words for operators.
const SPELT_OUT: [(&str, &str); 14] = [
    ("shl", "<<"),
    ("shr", ">>"),
    ("ushr", ">>>"),
    ("xor", "^"),
    ("===", "=="),
    ("!==", "!="),
    ("eq", "=="),
    ("ne", "!="),
    ("lt", "<"),
    ("le", "<="),
    ("gt", ">"),
    ("ge", ">="),
    ("div", "/"),
    ("mod", "%"),
];

impl<'t> Parser<'_, 't> {
    pub fn expression(&mut self) -> Option<NodeId> {
        self.nested(Self::assignment)
    }

    fn assignment(&mut self) -> Option<NodeId> {
        let spot = self.spot();
        if self.dialect == Dialect::Java && self.is_at_lambda() {
            return self.java_lambda();
        }
        let left = self.binary(0)?;
        if !self.is_kotlin() && self.eat("?") {
            let then = self.expression()?;
            self.expect(":")?;
            let otherwise = self.expression()?;
            return Some(self.add(spot, Form::If(left, then, Some(otherwise))));
        } else if !matches!(self.text(), "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "|=" | "<<=") {
            return Some(left);
        }
        let operator = self.advance().trim_end_matches('=');
        let mut value = self.expression()?;
        if !operator.is_empty() {
            value = self.add(spot, Form::Binary(operator, left, value));
        }
        Some(self.add(spot, Form::Assign(left, value)))
    }

    fn is_at_lambda(&self) -> bool {
        let last = if self.text() == "(" { self.closer(0) } else { 0 };
        (last > 0 || self.is_word(0)) && self.peek(last + 1).text == "->"
    }

    fn java_lambda(&mut self) -> Option<NodeId> {
        let spot = self.spot();
        let parameters =
            self.lambda_parameters(if self.text() == "(" { self.closer(0) + 1 } else { 1 });
        let body = if self.text() == "{" { self.block()? } else { self.expression()? };
        Some(self.lambda(Method { spot, parameters, body: Some(body), ..Method::default() }))
    }

    /// Those before the `->` that is so far ahead, and the arrow.
    pub fn lambda_parameters(&mut self, arrow: usize) -> Vec<Variable<'t>> {
        let is_name = |ahead: &usize| match self.dialect {
            Dialect::Kotlin => *ahead == 0 || matches!(self.peek(ahead - 1).text, "," | "("),
            _ => matches!(self.peek(ahead + 1).text, "," | ")" | "->"),
        };
        let names = (0..arrow).filter(|ahead| self.is_word(*ahead)).filter(is_name);
        let parameters = names
            .map(|it| Variable {
                name: self.peek(it).text,
                spot: self.peek(it).spot,
                ..Variable::default()
            })
            .collect();
        self.position += arrow + 1;
        parameters
    }

    pub fn lambda(&mut self, method: Method<'t>) -> NodeId {
        let spot = method.spot;
        self.program.methods.push(Method { class: self.class, ..method });
        self.add(spot, Form::Lambda(self.program.methods.len() - 1))
    }

    /// Of operators that bind more tightly than `above`.
    pub fn binary(&mut self, above: u8) -> Option<NodeId> {
        let mut left = self.unary()?;
        while let Some((operator, length, precedence)) = self.operator().filter(|it| it.2 > above) {
            let spot = self.spot();
            self.position += length;
            let form = match operator {
                "instanceof" | "is" => {
                    self.eat("final");
                    self.declared_type()?;
                    if !self.is_kotlin() && (self.is_word(0) || self.text() == "(") {
                        self.skip();
                    }
                    Form::Opaque
                }
                _ => Form::Binary(operator, left, self.nested(|it| it.binary(precedence))?),
            };
            left = self.add(spot, form);
        }
        Some(left)
    }

    /// The operator that is next, its number of tokens, and its precedence.
    fn operator(&self) -> Option<(&'t str, usize, u8)> {
        let text = self.text();
        if !self.continues() && !matches!(text, "&&" | "||" | "?:") {
            return None;
        }
        let arrows = (0..3).take_while(|ahead| self.peek(*ahead).text == ">").count();
        let usual =
            SPELT_OUT.iter().find(|(word, _)| *word == text && self.dialect != Dialect::Java);
        let (operator, length) = match (text, self.dialect) {
            (">", Dialect::Java) => (&">>>"[..arrows], arrows),
            ("!", Dialect::Kotlin) if matches!(self.peek(1).text, "is" | "in") => {
                (self.peek(1).text, 2)
            }
            ("and", Dialect::Spel) => ("&&", 1),
            ("or", Dialect::Spel) => ("||", 1),
            ("^", Dialect::Spel) => ("pow", 1),
            ("and", Dialect::Kotlin) => ("&", 1),
            ("or", Dialect::Kotlin) => ("|", 1),
            _ => (usual.map_or(text, |it| it.1), 1),
        };
        let precedence = match operator {
            "is" | "in" if self.is_kotlin() => 8,
            "else" | "catch" | "finally" | "while" | "by" => return None,
            _ if self.is_kotlin() && self.is_word(0) => 10,
            "?:" if self.is_kotlin() => 9,
            "?:" | "||" => 1,
            "&&" => 2,
            "|" => 3,
            "^" => 4,
            "&" => 5,
            "==" | "!=" => 6,
            "<" | ">" | "<=" | ">=" | "instanceof" => 7,
            "<<" | ">>" | ">>>" | ".." | "..<" => 11,
            "+" | "-" => 12,
            "*" | "/" | "%" => 13,
            "pow" => 14,
            _ => return None,
        };
        Some((operator, length, precedence))
    }

    fn unary(&mut self) -> Option<NodeId> {
        let spot = self.spot();
        let form = match self.text() {
            "++" | "--" => {
                let operator = self.advance();
                let target = self.nested(Self::unary)?;
                return Some(self.step(operator, target));
            }
            "-" | "+" | "!" | "~" | "*" => Form::Unary(self.advance(), self.nested(Self::unary)?),
            "(" if self.is_at_cast() => {
                let end = self.position + self.closer(0);
                let class = self.peek(1).text;
                self.position = end + 1;
                let operand = if self.is_at_lambda() { Self::java_lambda } else { Self::unary };
                Form::Cast(class, self.nested(operand)?)
            }
            _ => return self.postfix(),
        };
        Some(self.add(spot, form))
    }

    fn is_at_cast(&self) -> bool {
        let closer = self.closer(0);
        let after = self.peek(closer + 1);
        let is_in_type = |ahead| {
            self.is_word(ahead)
                || matches!(self.peek(ahead).text, "." | "<" | ">" | "," | "?" | "[" | "]" | "&")
        };
        let is_primitive = closer == 2
            && self.peek(1).text.starts_with(|it: char| it.is_ascii_lowercase())
            && Target::of_type(self.peek(1).text).is_some();
        let starts_operand = matches!(after.kind, Kind::Word | Kind::Literal(_))
            && after.text != "instanceof"
            || matches!(after.text, "(" | "!" | "~");
        self.dialect == Dialect::Java
            && self.is_word(1)
            && (is_primitive || starts_operand && (1..closer).all(is_in_type))
    }

    /// `++target` or `--target`.
    fn step(&mut self, operator: &'t str, target: NodeId) -> NodeId {
        let (spot, one) = (self.spot(), self.literal(Value::Int(1)));
        let stepped = self.add(spot, Form::Binary(&operator[..1], target, one));
        self.add(spot, Form::Assign(target, stepped))
    }

    fn postfix(&mut self) -> Option<NodeId> {
        let mut node = self.primary()?;
        loop {
            let spot = self.spot();
            let form = match self.text() {
                "." | "?." => {
                    let is_safe = self.advance() == "?.";
                    self.type_arguments();
                    let member = self.member(Some(node))?;
                    if is_safe {
                        Form::Binary("?.", node, member)
                    } else {
                        node = member;
                        continue;
                    }
                }
                _ if !self.continues() => return Some(node),
                "::" => {
                    self.advance();
                    self.reference(node)?
                }
                "[" => {
                    self.advance();
                    let indices = self.separated("]", Self::expression)?;
                    indices.first().map_or(Form::Opaque, |index| Form::Index(node, *index))
                }
                "++" | "--" => {
                    let operator = self.advance();
                    let (stepped, one) = (self.step(operator, node), self.literal(Value::Int(1)));
                    Form::Binary(if operator == "++" { "-" } else { "+" }, stepped, one)
                }
                "!!" => {
                    self.advance();
                    continue;
                }
                "as" if self.is_kotlin() => {
                    self.advance();
                    self.eat("?");
                    Form::Cast(self.declared_type()?.name, node)
                }
                "(" if self.is_kotlin() => Form::Call {
                    receiver: Some(node),
                    name: "invoke",
                    arguments: self.arguments()?,
                },
                _ => return Some(node),
            };
            node = self.add(spot, form);
        }
    }

    pub fn reference(&mut self, receiver: NodeId) -> Option<Form<'t>> {
        Some(Form::Reference(receiver, self.word()?))
    }

    /// A name, or a call of it.
    pub fn member(&mut self, receiver: Option<NodeId>) -> Option<NodeId> {
        let spot = self.spot();
        let name = self.word()?;
        let is_generic = |length| matches!(self.peek(length).text, "(" | "{" | "::");
        if self.type_arguments_length(0).is_some_and(is_generic) {
            self.type_arguments();
        }
        let has_brackets = self.text() == "(" && self.continues();
        let mut arguments = if has_brackets { self.arguments()? } else { Vec::new() };
        if self.is_kotlin() && self.continues() {
            if self.is_word(0) && self.peek(1).text == "@" && self.peek(2).text == "{" {
                self.position += 2;
            }
            if self.text() == "{" {
                arguments.push(Argument { name: None, value: self.kotlin_lambda()? });
            }
        }
        if !has_brackets && arguments.is_empty() {
            return Some(
                self.add(spot, receiver.map_or(Form::Name(name), |it| Form::Member(it, name))),
            );
        }
        let qualifier = receiver.and_then(|receiver| match self.program.nodes[receiver].form {
            Form::Name("this") => None,
            Form::Name(name) => Some(name),
            _ => Some(""),
        });
        self.program.calls.insert((name, arguments.len(), qualifier));
        Some(self.add(spot, Form::Call { receiver, name, arguments }))
    }

    pub fn arguments(&mut self) -> Option<Vec<Argument<'t>>> {
        self.arguments_with(self.dialect != Dialect::Java)
    }

    /// Without names, `a = 1` is an assignment.
    pub fn arguments_with(&mut self, has_names: bool) -> Option<Vec<Argument<'t>>> {
        self.expect("(")?;
        self.separated(")", |parser| {
            // The hint that an editor shows before an argument.
            if parser.is_word(0) && parser.peek(1).text == ":" {
                parser.position += 2;
            }
            let is_named = has_names && parser.is_word(0) && parser.peek(1).text == "=";
            let name = is_named.then(|| (parser.advance(), parser.advance()).0);
            Some(Argument { name, value: parser.expression()? })
        })
    }
}
