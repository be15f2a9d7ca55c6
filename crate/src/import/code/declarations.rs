//! Variables and methods. A fragment mixes them with statements, so any of them may stand anywhere.

use super::parser::Parser;
use super::syntax::*;

const MODIFIERS: [&str; 15] = [
    "public",
    "private",
    "protected",
    "static",
    "final",
    "abstract",
    "volatile",
    "transient",
    "synchronized",
    "native",
    "strictfp",
    "sealed",
    "default",
    "internal",
    "override",
];
const KOTLIN_MODIFIERS: [&str; 16] = [
    "open",
    "const",
    "lateinit",
    "data",
    "inner",
    "inline",
    "suspend",
    "operator",
    "infix",
    "vararg",
    "value",
    "annotation",
    "noinline",
    "crossinline",
    "tailrec",
    "external",
];
/// They can be followed by a name, but are not types.
const KEYWORDS: [&str; 10] =
    ["return", "throw", "new", "else", "yield", "break", "continue", "assert", "do", "case"];

pub enum Declaration<'t> {
    Variables(Vec<Variable<'t>>),
    Statement(NodeId),
    /// An import, a method or a class, which the program now has.
    Other,
}

impl<'t> Parser<'_, 't> {
    pub fn declaration(&mut self, is_member: bool) -> Option<Declaration<'t>> {
        if matches!(self.text(), "package" | "import" | "typealias") && self.is_word(1) {
            self.import();
            return Some(Declaration::Other);
        }
        let modifiers = self.modifiers()?;
        let is_constructor = match self.is_kotlin() {
            true => self.text() == "constructor",
            false => is_member && self.is_at_java_constructor(),
        };
        Some(match self.text() {
            _ if self.is_at_class() => {
                self.class_declaration(modifiers)?;
                Declaration::Other
            }
            _ if is_constructor => self.method(Method { modifiers, ..Method::default() }, true)?,
            "init" if self.is_kotlin() && is_member && self.peek(1).text == "{" => {
                self.advance();
                Declaration::Statement(self.block()?)
            }
            "{" if modifiers.is_static => {
                let node = self.block()?;
                self.program.classes[self.class].setup.push(Setup::Run { node, is_static: true });
                Declaration::Other
            }
            "fun" if self.is_kotlin() => {
                self.advance();
                self.type_arguments();
                let is_extension = self.extension_receiver();
                self.method(Method { modifiers, is_extension, ..Method::default() }, false)?
            }
            "val" | "var" if self.is_kotlin() => {
                Declaration::Variables(vec![self.kotlin_property(modifiers)?])
            }
            _ if !self.is_kotlin() && (self.text() == "<" || self.java_variables_ahead()) => {
                self.type_arguments();
                let returns = self.declared_type()?;
                if self.peek(1).text == "(" {
                    self.method(Method { modifiers, returns, ..Method::default() }, false)?
                } else {
                    let variables = self.java_variables(&modifiers, returns)?;
                    (self.eat(";") || self.is_at_statement_end()).then_some(())?;
                    Declaration::Variables(variables)
                }
            }
            _ => Declaration::Statement(self.action()?),
        })
    }

    fn import(&mut self) {
        let file = self.spot().file;
        let (mut qualifier, mut name) = ("", "");
        self.advance();
        while !self.is_at_end() && !self.is_at_statement_end() {
            if self.text() != "." {
                (qualifier, name) = (name, self.text());
            }
            self.position += 1;
        }
        self.program.imports.insert((file, qualifier, name));
    }

    pub fn modifiers(&mut self) -> Option<Modifiers<'t>> {
        let mut modifiers = Modifiers::default();
        loop {
            modifiers.annotations.extend(self.annotations()?);
            let word = self.text();
            let is_known = MODIFIERS.contains(&word)
                || self.is_kotlin()
                    && KOTLIN_MODIFIERS.contains(&word)
                    && !self.peek(1).starts_line;
            let precedes_declaration = self.is_word(1)
                || matches!(self.peek(1).text, "@" | "<")
                || word == "static" && self.peek(1).text == "{";
            if !is_known || !precedes_declaration {
                return Some(modifiers);
            }
            modifiers.is_final |= word == "final";
            modifiers.is_static |= self.advance() == "static";
        }
    }

    fn is_at_java_constructor(&self) -> bool {
        let is_class_name = self.text().starts_with(char::is_uppercase);
        let after = if self.peek(1).text == "(" { self.closer(1) + 1 } else { 1 };
        is_class_name && matches!(self.peek(after).text, "{" | "throws")
    }

    /// Whether a type and a name come next.
    pub fn java_variables_ahead(&self) -> bool {
        let mut ahead = usize::from(self.text() == "final");
        if KEYWORDS.contains(&self.text()) {
            return false;
        }
        while self.is_word(ahead) {
            ahead += 1 + self.type_arguments_length(ahead + 1).unwrap_or(0);
            while self.peek(ahead).text == "[" && self.peek(ahead + 1).text == "]" {
                ahead += 2;
            }
            if self.peek(ahead).text != "." {
                return self.is_word(ahead) && self.peek(ahead).text != "instanceof";
            }
            ahead += 1;
        }
        false
    }

    fn java_variables(
        &mut self,
        modifiers: &Modifiers<'t>,
        declared: Type<'t>,
    ) -> Option<Vec<Variable<'t>>> {
        let mut variables = Vec::new();
        loop {
            let (spot, name) = (self.spot(), self.word()?);
            while self.text() == "[" {
                self.skip();
            }
            let initial = if self.eat("=") { Some(self.expression()?) } else { None };
            // Annotations on a list of variables are rare, and copying them to each could cost much.
            let annotations =
                if variables.is_empty() { modifiers.annotations.clone() } else { Vec::new() };
            let modifiers = Modifiers { annotations, ..*modifiers };
            variables.push(Variable { name, spot, declared, modifiers, initial });
            if !self.eat(",") {
                return Some(variables);
            }
        }
    }

    /// In the brackets of a `try`.
    pub fn resource(&mut self) -> Option<NodeId> {
        let (spot, modifiers, declared) = (self.spot(), self.modifiers()?, self.declared_type()?);
        let variables = self.java_variables(&modifiers, declared)?;
        Some(self.add(spot, Form::Declare(variables)))
    }

    /// Skips the `Type.` before the name of an extension.
    fn extension_receiver(&mut self) -> bool {
        let start = self.position;
        loop {
            let dot = 1 + self.type_arguments_length(1).unwrap_or(0);
            if !self.is_word(0) || !matches!(self.peek(dot).text, "." | "?.") {
                return self.position > start;
            }
            self.position += dot + 1;
        }
    }

    fn kotlin_property(&mut self, modifiers: Modifiers<'t>) -> Option<Variable<'t>> {
        self.advance();
        self.extension_receiver();
        let mut variable = self.kotlin_variable(modifiers)?;
        if self.eat("by") {
            variable.initial = Some(self.expression()?);
        }
        loop {
            let ahead = usize::from(MODIFIERS.contains(&self.text()));
            let accessor = self.peek(ahead).text;
            let has_body = self.peek(ahead + 1).text == "("
                && matches!(self.peek(self.closer(ahead + 1) + 1).text, "=" | "{" | ":");
            if !matches!(accessor, "get" | "set") || !has_body && ahead == 0 {
                return (self.eat(";") || self.is_at_statement_end()).then_some(variable);
            }
            self.position += ahead + 1;
            if has_body {
                let mut method = Method { spot: self.spot(), ..Method::default() };
                self.skip();
                self.kotlin_body(&mut method)?;
                if accessor == "get" && variable.initial.is_none() {
                    let receiver = Some(self.lambda(method));
                    let call = Form::Call { receiver, name: "invoke", arguments: Vec::new() };
                    variable.initial = Some(self.add(variable.spot, call));
                }
            }
        }
    }

    fn kotlin_variable(&mut self, modifiers: Modifiers<'t>) -> Option<Variable<'t>> {
        let (spot, name) = (self.spot(), self.word()?);
        let declared = if self.eat(":") { self.declared_type()? } else { Type::default() };
        let initial = if self.eat("=") { Some(self.expression()?) } else { None };
        Some(Variable { name, spot, declared, modifiers, initial })
    }

    pub fn parameters(&mut self) -> Option<Vec<Variable<'t>>> {
        self.expect("(")?;
        self.separated(")", |parser| {
            let modifiers = parser.modifiers()?;
            if parser.is_kotlin() {
                let _ = parser.eat("val") || parser.eat("var");
                return parser.kotlin_variable(modifiers);
            }
            let (declared, spot, name) = (parser.declared_type()?, parser.spot(), parser.word()?);
            while parser.text() == "[" {
                parser.skip();
            }
            Some(Variable { name, spot, declared, modifiers, initial: None })
        })
    }

    /// From its name on.
    fn method(&mut self, mut method: Method<'t>, is_constructor: bool) -> Option<Declaration<'t>> {
        let outside = self.owner;
        (method.spot, method.name, method.class) = (self.spot(), self.text(), self.class);
        let class = &self.program.classes[self.class];
        method.modifiers.is_static |= class.is_singleton;
        if class.name.is_empty() && !class.is_singleton {
            // An anonymous class is part of the method that it stands in.
            self.program.users.entry(method.name).or_default().insert(outside);
        }
        self.owner = if is_constructor { class.name } else { method.name };
        self.word()?;
        self.program.users.entry(method.returns.name).or_default().insert(self.owner);
        if self.text() == "(" {
            method.parameters = self.parameters()?;
        }
        if self.is_kotlin() {
            let delegation =
                if is_constructor && self.eat(":") { Some(self.delegation()?) } else { None };
            self.kotlin_body(&mut method)?;
            if let Some(call) = delegation {
                let steps = [call].into_iter().chain(method.body).collect();
                method.body = Some(self.add(method.spot, Form::Block(steps)));
            }
        } else {
            while self.eat("throws") || self.eat(",") {
                self.declared_type()?;
            }
            method.body = if self.eat(";") { None } else { Some(self.block()?) };
        }
        self.owner = outside;
        let (id, class) = (self.program.methods.len(), &mut self.program.classes[self.class]);
        if is_constructor {
            class.constructors.push(id);
        } else {
            class.methods.push(id);
            class.methods_by_name.entry(method.name).or_default().push(id);
        }
        if method.is_extension {
            self.program.extensions.entry(method.name).or_default().push(id);
        } else if method.modifiers.is_static {
            self.program.holders.entry(method.name).or_default().push(self.class);
        }
        self.program.methods.push(method);
        Some(Declaration::Other)
    }

    /// The `this(…)` or `super(…)` after a Kotlin constructor's parameters.
    fn delegation(&mut self) -> Option<NodeId> {
        let (spot, name, arguments) = (self.spot(), self.word()?, self.arguments()?);
        Some(self.add(spot, Form::Call { receiver: None, name, arguments }))
    }

    fn kotlin_body(&mut self, method: &mut Method<'t>) -> Option<()> {
        if self.eat(":") {
            method.returns = self.declared_type()?;
        }
        if self.eat("=") {
            method.body = Some(self.expression()?);
        } else if self.text() == "{" {
            method.body = Some(self.block()?);
        }
        Some(())
    }
}
