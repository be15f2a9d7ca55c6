//! `@ConfigurationProperties`: fills an object from the keys under a prefix.

use std::rc::Rc;

use indexmap::IndexMap;

use super::Machine;
use super::calls::{Arguments, accessed};
use crate::import::boot::kebab;
use crate::import::code::{Modifiers, Type, Variable};
use crate::import::convert::{self, Target, letters};
use crate::import::outcome::{Ask, Mention, Role, Spot};
use crate::import::value::{ObjectId, Shape, Traced, Value};

impl<'p> Machine<'p> {
    pub(super) fn prefix_in(&mut self, modifiers: &Modifiers, scope: ObjectId) -> Option<String> {
        let prefix =
            self.annotation_text(modifiers, "ConfigurationProperties", &["value", "prefix"], scope);
        prefix.or(modifiers.has("ConfigurationProperties").then(String::new))
    }

    /// For an object that a `@Bean` method has made, and annotates with a prefix.
    pub(super) fn bind_object(&mut self, object: ObjectId, prefix: String) {
        self.heap[object].prefix = Some(prefix);
        self.bind_fields(object);
    }

    fn bind_librarys_setters(&mut self, object: ObjectId, prefix: &str) {
        if self.heap[object].made.is_some() {
            for name in self.environment.children(prefix) {
                let key = key_for(prefix, &name);
                let is_setter = self.has_property(object, &name);
                if let Some(value) = is_setter.then(|| self.property_value(&key)).flatten() {
                    let spot = value.source_spot().unwrap_or_default();
                    self.set_property(object, &name, &[value], spot);
                }
            }
        }
    }

    /// Overrides each field that has a key, through its setter if it has one.
    pub(super) fn bind_fields(&mut self, object: ObjectId) {
        let Some(prefix) = self.heap[object].prefix.clone() else { return };
        self.bind_librarys_setters(object, &prefix);
        let Some(class) = self.heap[object].class else { return };
        let program = self.program;
        for class in program.lineage(class).into_iter().map(|it| &program.classes[it]) {
            self.steps += class.fields.len() + class.methods.len();
            let mut setters: IndexMap<String, usize> = (class.methods.iter())
                .filter(|id| program.methods[**id].parameters.len() == 1)
                .filter_map(|id| Some((accessed(program.methods[*id].name, "set")?, *id)))
                .collect();
            for field in class.fields.iter().filter(|it| !it.modifiers.has("Autowired")) {
                let setter = setters.swap_remove(field.name);
                if field.modifiers.is_static && setter.is_none() {
                    continue;
                }
                let key = key_for(&prefix, field.name);
                let present = field.initial.and_then(|_| self.field(object, field.name));
                if let Some(nested) = present.as_ref().and_then(|it| it.value.object())
                    && self.heap[nested].class.is_some()
                    && self.heap[nested].prefix.is_none()
                    && self.constant_name(&Value::Object(nested)).is_none()
                {
                    self.deeper(field.spot, |machine| {
                        machine.bind_object(nested, key);
                        Traced::default()
                    });
                    continue;
                }
                let typed = Variable {
                    declared: declared_or_inferred(field, present.as_ref()),
                    ..field.clone()
                };
                match (self.bound(&typed, &key), setter, present) {
                    (Some(value), Some(setter), _) => {
                        _ = self.call_method(setter, object, &vec![value].into(), None)
                    }
                    (Some(value), None, _) => _ = self.set_field(object, field.name, value),
                    (None, _, Some(default)) => {
                        _ = self.set_field(object, field.name, unset(default, &key, field.spot))
                    }
                    (None, _, None) => {}
                }
            }
            // Boot goes by a setter's name, whatever the field behind it is called.
            for (name, setter) in setters {
                if let Some(value) =
                    self.bound(&program.methods[setter].parameters[0], &key_for(&prefix, &name))
                {
                    self.call_method(setter, object, &vec![value].into(), None);
                }
            }
        }
    }

    /// For a constructor's parameter, or a field without an initializer.
    pub(super) fn bound_or_default(
        &mut self,
        variable: &'p Variable<'p>,
        prefix: &str,
        scope: ObjectId,
    ) -> Traced {
        let key = key_for(prefix, variable.name);
        if let Some(value) = self.bound(variable, &key) {
            return value;
        } else if let Some(text) =
            self.annotation_text(&variable.modifiers, "DefaultValue", &["value"], scope)
        {
            return self
                .converted(&unset(Value::text(&text).into(), &key, variable.spot), variable);
        } else if let Some(initial) = variable.initial {
            let default = self.value_of(initial, scope);
            return unset(default, &key, variable.spot);
        }
        let is_optional = variable.declared.name.starts_with(char::is_uppercase);
        let missing = Value::asked(&key, variable.spot, Ask::Property);
        // Its own fields will say which keys are wanted. A class that holds itself has no end of them.
        let is_shallow = key.matches('.').count() < 6;
        (is_shallow.then(|| self.nested(variable.declared.name, &key, variable.spot)).flatten())
            .unwrap_or_else(|| {
                missing.shaped(if is_optional { Shape::Null } else { Shape::Anything }).into()
            })
    }

    fn bound(&mut self, variable: &Variable, key: &str) -> Option<Traced> {
        if let Some(value) = self.property_value(key) {
            return Some(self.converted(&value, variable));
        }
        let children = self.environment.children(key);
        if children.is_empty() {
            return None;
        } else if let Some(object) = self.nested(variable.declared.name, key, variable.spot) {
            return Some(object);
        }
        let element = Variable {
            declared: Type { name: variable.declared.element, element: "" },
            ..variable.clone()
        };
        let items = children.iter().map(|child| {
            let name = child.parse().map_or_else(|_| Value::text(child), Value::Int);
            let key = format!("{key}.{}", letters(child));
            let item = self
                .deeper(variable.spot, |machine| machine.bound(&element, &key).unwrap_or_default());
            (name.into(), item)
        });
        Some(Value::Items(items.collect()).into())
    }

    /// An object of one of the text's classes, bound under the key.
    fn nested(&mut self, class: &str, key: &str, spot: Spot) -> Option<Traced> {
        let class = self.program.class_named(class, spot)?;
        let is_enum = self.program.classes[class].is_enum;
        let statics = (!is_enum).then(|| self.statics_of(class))?;
        Some(
            Value::Object(self.instantiate(
                class,
                statics,
                &Arguments::default(),
                Some(key.to_owned()),
            ))
            .into(),
        )
    }

    pub(super) fn property_value(&self, key: &str) -> Option<Traced> {
        self.environment.get(key).map(|found| Traced { set_by: None, ..found })
    }

    /// To the variable's type.
    pub(super) fn converted(&mut self, given: &Traced, variable: &Variable) -> Traced {
        let unit =
            variable.modifiers.annotation("DurationUnit").and_then(|it| it.argument(&["value"]));
        let unit = unit
            .and_then(|node| convert::unit_named(self.program.describe(node).rsplit('.').next()?));
        match (Target::of_type(variable.declared.name), unit) {
            _ if given.value.is_null() => given.clone(),
            (Some(Target::Time(_)), Some(unit)) => Target::Time(unit).convert(given),
            (Some(target), _) => target.convert(given),
            (None, _) => self.enum_constant(given, variable).unwrap_or_else(|| given.clone()),
        }
    }

    fn enum_constant(&mut self, given: &Traced, variable: &Variable) -> Option<Traced> {
        let wanted = letters(given.value.as_text()?.trim());
        let class = self.program.class_named(variable.declared.name, variable.spot)?;
        self.steps += self.program.classes[class].fields.len();
        let field =
            self.program.classes[class].fields.iter().find(|it| letters(it.name) == wanted)?;
        let statics = self.statics_of(class);
        self.field(statics, field.name)
    }
}

fn key_for(prefix: &str, name: &str) -> String {
    if prefix.is_empty() { kebab(name) } else { format!("{prefix}.{}", kebab(name)) }
}

fn unset(default: Traced, key: &str, spot: Spot) -> Traced {
    let via = Mention { name: key.to_owned(), spot: Some(spot), role: Role::Unset };
    Traced { via: Some(Rc::new(via)), ..default }
}

/// Kotlin's `var core = 4` has the type of its initializer.
fn declared_or_inferred<'p>(field: &Variable<'p>, initial: Option<&Traced>) -> Type<'p> {
    let name = match initial.map(|it| &it.value) {
        _ if !field.declared.name.is_empty() => return field.declared,
        Some(Value::Int(_)) => "Int",
        Some(Value::Long(_)) => "Long",
        Some(Value::Real(_)) => "Double",
        Some(Value::Single(_)) => "Float",
        Some(Value::Flag(_)) => "Boolean",
        Some(Value::Time(_)) => "Duration",
        _ => "",
    };
    Type { name, element: "" }
}
