//! Files, classes, records, enums and Kotlin's objects.

use super::declarations::Declaration;
use super::parser::Parser;
use super::syntax::*;
use crate::import::outcome::Spot;
use crate::import::value::Value;

/// The hidden field of an enum's constant.
pub const CONSTANT_NAME: &str = "name()";

impl<'t> Parser<'_, 't> {
    pub fn file(&mut self, spot: Spot) {
        self.class = self.add_class(Class { spot, is_singleton: true, ..Class::default() });
        while !self.is_at_end() {
            self.members();
        }
        self.program.classes[self.class].end = self.spot();
    }

    pub fn add_class(&mut self, class: Class<'t>) -> ClassId {
        let id = self.program.classes.len();
        if !class.name.is_empty() {
            self.program.classes_by_name.entry(class.name).or_default().push(id);
        }
        self.program.classes.push(class);
        id
    }

    pub fn is_at_class(&self) -> bool {
        match self.text() {
            "class" | "interface" | "enum" => self.is_word(1),
            "record" => self.is_word(1) && matches!(self.peek(2).text, "(" | "<"),
            "object" | "companion" => self.is_kotlin() && self.is_word(1),
            "@" | "fun" => self.peek(1).text == "interface",
            _ => false,
        }
    }

    pub fn class_declaration(&mut self, modifiers: Modifiers<'t>) -> Option<()> {
        let keyword = self.advance();
        let _ = self.eat("interface") || self.eat("class") || self.eat("object");
        let (spot, name) = (self.spot(), self.word());
        let is_singleton = matches!(keyword, "object" | "companion");
        let class = Class { spot, modifiers, is_singleton, ..Class::default() };
        let outer = self.class;
        if keyword == "companion" {
            // Its members are the static ones of the class around it.
            self.supers(&mut Class::default())?;
            let was_singleton =
                std::mem::replace(&mut self.program.classes[outer].is_singleton, true);
            self.class_body(false);
            self.program.classes[outer].is_singleton = was_singleton;
            return Some(());
        }
        self.owner = name?;
        let mut class = Class { name: name?, ..class };
        self.type_arguments();
        if self.is_kotlin() && !self.peek(0).starts_line {
            self.modifiers()?;
            self.eat("constructor");
        }
        if self.text() == "(" {
            class.primary = Some(self.parameters()?);
        }
        self.supers(&mut class)?;
        self.inner_class(class, keyword == "enum", keyword == "interface");
        Some(())
    }

    pub fn anonymous_class(
        &mut self,
        spot: Spot,
        parent: &'t str,
        arguments: Vec<Argument<'t>>,
    ) -> Option<ClassId> {
        let class = Class {
            spot,
            supers: vec![parent],
            super_arguments: Some(arguments),
            ..Class::default()
        };
        self.nested(|parser| Some(parser.inner_class(class, false, false)))
    }

    pub fn object_expression(&mut self) -> Option<ClassId> {
        let mut class = Class { spot: self.spot(), ..Class::default() };
        self.advance();
        self.supers(&mut class)?;
        Some(self.inner_class(class, false, false))
    }

    fn supers(&mut self, class: &mut Class<'t>) -> Option<()> {
        while matches!(self.text(), ":" | "," | "extends" | "implements" | "permits") {
            self.advance();
            class.supers.push(self.declared_type()?.name);
            if self.text() == "(" && self.continues() {
                class.super_arguments = Some(self.arguments()?);
            } else if self.eat("by") {
                self.word()?;
            }
        }
        Some(())
    }

    fn inner_class(&mut self, class: Class<'t>, is_enum: bool, is_interface: bool) -> ClassId {
        let outer = self.class;
        let id = self.add_class(Class { outer: Some(outer), is_enum, ..class });
        self.class = id;
        self.class_body(is_enum);
        self.program.classes[id].end = self.previous_spot();
        if is_interface {
            self.program.classes[id].fields.iter_mut().for_each(|it| it.modifiers.is_static = true);
        }
        self.class = outer;
        id
    }

    fn class_body(&mut self, is_enum: bool) {
        if self.eat("{") {
            while is_enum && (self.is_word(0) || self.text() == "@") {
                if self.recovering(Self::constant).is_none() || !self.eat(",") {
                    break;
                }
            }
            self.members();
        }
    }

    fn constant(&mut self) -> Option<()> {
        self.annotations()?;
        let (spot, name) = (self.spot(), self.word()?);
        let mut arguments = if self.text() == "(" { self.arguments()? } else { Vec::new() };
        let class = self.program.classes[self.class].name;
        self.program.calls.insert((class, arguments.len(), None));
        arguments
            .push(Argument { name: Some(CONSTANT_NAME), value: self.literal(Value::text(name)) });
        if self.text() == "{" {
            self.skip();
        }
        let initial = Some(self.add(spot, Form::New { class, is_librarys: false, arguments }));
        let modifiers = Modifiers { is_static: true, ..Modifiers::default() };
        self.add_field(Variable { name, spot, initial, modifiers, ..Variable::default() });
        Some(())
    }

    /// Up to and with the closing brace.
    fn members(&mut self) {
        self.bracketed(false, |parser| {
            while !parser.is_at_end() && !parser.eat("}") {
                if parser.eat(";") || parser.eat("...") {
                    continue;
                }
                match parser.recovering(|parser| parser.declaration(true)) {
                    Some(Declaration::Variables(fields)) => {
                        fields.into_iter().for_each(|field| parser.add_field(field));
                    }
                    Some(Declaration::Statement(node)) => {
                        let class = &mut parser.program.classes[parser.class];
                        class.setup.push(Setup::Run { node, is_static: class.is_singleton });
                    }
                    _ => {}
                }
            }
        });
    }

    fn add_field(&mut self, mut field: Variable<'t>) {
        let class = &mut self.program.classes[self.class];
        field.modifiers.is_static |= class.is_singleton;
        if field.modifiers.is_static {
            self.program.holders.entry(field.name).or_default().push(self.class);
        }
        class.field_by_name.entry(field.name).or_insert(class.fields.len());
        class.setup.push(Setup::Field(class.fields.len()));
        class.fields.push(field);
    }
}
