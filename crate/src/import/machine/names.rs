//! Reads and assigns variables and fields, and names executors after them.

use std::rc::Rc;

use super::{Flow, Machine, Slot, collections, standard};
use crate::import::boot::{self, kebab};
use crate::import::code::{CONSTANT_NAME, ClassId, Form, NodeId, Variable};
use crate::import::outcome::Mention;
use crate::import::value::{ObjectId, Traced, Value};

/// What an executor is named after. A later kind says more about it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Naming {
    None,
    Local,
    Method,
    Field,
    Bean,
}

impl<'p> Machine<'p> {
    /// A scope, and those around it.
    pub(super) fn outwards(&self, scope: ObjectId) -> Vec<ObjectId> {
        std::iter::successors(Some(scope), |it| self.heap[*it].parent).collect()
    }

    pub(super) fn this(&self, scope: ObjectId) -> Traced {
        let this = self.outwards(scope).into_iter().find_map(|id| {
            let object = &self.heap[id];
            object.receiver.clone().or(object.class.map(|_| Value::Object(id).into()))
        });
        this.unwrap_or_default()
    }

    pub(super) fn look_up(&mut self, name: &'p str, scope: ObjectId, node: NodeId) -> Traced {
        if matches!(name, "this" | "super") {
            return self.this(scope);
        }
        // In Kotlin's `apply`, a local variable hides the receiver's property, which hides a class's.
        let (mut of_receiver, mut is_in_method) = (None, false);
        for id in self.outwards(scope) {
            if let Some(value) = self.field(id, name).or_else(|| self.library_getter(id, name)) {
                return of_receiver
                    .filter(|_| !self.is_local(id, name, is_in_method))
                    .unwrap_or(value);
            }
            let receiver = self.heap[id].receiver.as_ref().and_then(|it| it.value.object());
            of_receiver = of_receiver.or_else(|| self.property(receiver?, name));
            is_in_method |= self.heap[id].is_method;
        }
        if let Some(value) = of_receiver {
            return value;
        }
        for class in self.imported_classes(name, node) {
            let statics = self.statics_of(class);
            if let Some(value) = self.field(statics, name) {
                return value;
            }
        }
        let file = self.spot(node).file;
        let is_imported =
            |class| [name, "*"].iter().any(|it| self.program.imports.contains(&(file, class, it)));
        let class =
            ["Integer", "Long"].into_iter().find(|class| is_imported(class)).unwrap_or("TimeUnit");
        (standard::constant(class, name).map(Traced::from))
            .or_else(|| self.class_value(name, node))
            .or_else(|| (name == "environment" || name == "env").then(|| Value::Environment.into()))
            .unwrap_or_else(|| self.unknown(node))
    }

    /// A fragment's loose variables are, and so are a constructor's parameters in the initializers.
    fn is_local(&self, holder: ObjectId, name: &str, is_in_method: bool) -> bool {
        self.heap[holder].class.map(|it| &self.program.classes[it]).is_none_or(|class| {
            let is_parameter = class.primary.iter().flatten().any(|it| it.name == name);
            !is_in_method && (class.outer.is_none() || is_parameter)
        })
    }

    /// The classes whose static members a file can use by name alone.
    pub(super) fn imported_classes(&mut self, name: &str, node: NodeId) -> Vec<ClassId> {
        let (program, file) = (self.program, self.spot(node).file);
        let holders = program.holders.get(name).map_or(&[][..], Vec::as_slice);
        self.steps += holders.len() / 8;
        let is_visible = |id: &ClassId| {
            let class = &program.classes[*id];
            let is_imported = |member| program.imports.contains(&(file, class.name, member));
            class.outer.is_none() || is_imported(name) || is_imported("*")
        };
        holders.iter().copied().filter(is_visible).collect()
    }

    fn class_value(&mut self, name: &str, node: NodeId) -> Option<Traced> {
        if let Some(class) = self.program.class_named(name, self.spot(node)) {
            return Some(Value::Object(self.statics_of(class)).into());
        }
        let is_class_name =
            name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
        is_class_name.then(|| Value::Class(name.into()).into())
    }

    pub(super) fn member(&mut self, receiver: &Traced, name: &'p str, node: NodeId) -> Traced {
        let found = match &receiver.value {
            Value::Object(_) if matches!(name, "Companion" | "INSTANCE" | "this") => {
                let object = receiver.value.object().and_then(|id| self.field(id, name));
                object.or(Some(receiver.clone()))
            }
            Value::Object(id) => self.property(*id, name).or_else(|| {
                let inner = self.program.class_inside(self.heap[*id].class?, name)?;
                Some(Value::Object(self.statics_of(inner)).into())
            }),
            Value::Class(_) if matches!(name, "java" | "javaObjectType") => Some(receiver.clone()),
            Value::Class(class) => standard::constant(class, name).map(Traced::from),
            Value::BootProperties(key) => Some(self.boots_property(key, name)),
            _ => self.standard_method(receiver, name, &[], node),
        };
        found.or_else(|| self.class_value(name, node)).unwrap_or_else(|| self.unknown(node))
    }

    pub(super) fn boots_property(&mut self, parent: &str, name: &str) -> Traced {
        self.uses_boots_builder = true;
        let key = format!("{parent}.{}", kebab(name));
        match boot::pool_property(self.environment, &key) {
            Some(found) => Traced { via: found.via.or(found.set_by), ..found.value.into() },
            None => Value::BootProperties(key.into()).into(),
        }
    }

    /// A field, or what Kotlin reads with a getter.
    fn property(&mut self, object: ObjectId, name: &'p str) -> Option<Traced> {
        self.field(object, name).or_else(|| self.library_getter(object, name))
    }

    /// Its class and its declaration, among those that the object has or inherits.
    pub(super) fn declaration(
        &self,
        object: ObjectId,
        name: &str,
    ) -> Option<(ClassId, &'p Variable<'p>)> {
        let program = self.program;
        program.lineage(self.heap[object].class?).into_iter().find_map(|id| {
            let class = &program.classes[id];
            Some((id, &class.fields[*class.field_by_name.get(name)?]))
        })
    }

    /// The object that holds a field, which for a static one is its class.
    fn holder(&mut self, object: ObjectId, name: &str) -> Option<ObjectId> {
        if self.heap[object].fields.contains_key(name) {
            return Some(object);
        }
        let own = self.heap[object].class?;
        let is_primary =
            self.program.classes[own].primary.iter().flatten().any(|it| it.name == name);
        if is_primary && self.is_statics(object) {
            return self.instances.get(&own).copied();
        }
        let (class, field) = self.declaration(object, name)?;
        Some(match (field.modifiers.is_static, self.is_statics(object)) {
            (true, _) => self.statics_of(class),
            (false, true) => self.instance_of(class),
            (false, false) => object,
        })
    }

    pub(super) fn field(&mut self, object: ObjectId, name: &str) -> Option<Traced> {
        let holder = self.holder(object, name)?;
        if !self.heap[holder].fields.contains_key(name) {
            let (_, field) = self.declaration(holder, name)?;
            self.apart(false, |machine| machine.initialize_field(holder, field));
        }
        let value = self.heap[holder].fields.get(name).cloned()?;
        Some(self.before_injection(holder, name, &value).unwrap_or(value))
    }

    /// False if the object has no such field.
    pub(super) fn set_field(&mut self, object: ObjectId, name: &str, value: Traced) -> bool {
        let Some(holder) = self.holder(object, name) else { return false };
        let declared = self.declaration(holder, name).map(|(_, field)| field);
        let known = self.heap[holder].fields.get_key_value(name).map(|(name, _)| *name);
        let Some(name) = known.or(declared.map(|field| field.name)) else { return false };
        let naming = if self.heap[holder].class.is_some() { Naming::Field } else { Naming::Local };
        self.name_executor(&value.value, name, naming);
        let declared =
            declared.map(|it| it.declared).or(self.heap[holder].types.get(name).copied());
        let value = self.as_declared(value, declared.unwrap_or_default());
        self.write(holder, Slot::Field(name), value);
        true
    }

    pub(super) fn assign(&mut self, target: NodeId, value: NodeId, scope: ObjectId) -> Flow {
        let value = self.evaluate(value, scope)?;
        self.store(target, value, scope)
    }

    fn store(&mut self, target: NodeId, value: Traced, scope: ObjectId) -> Flow {
        let spot = self.spot(target);
        let set = |machine: &mut Self, object: Option<ObjectId>, name: &str| {
            object.is_some_and(|object| {
                machine.set_field(object, name, value.clone())
                    || machine
                        .set_property(object, name, std::slice::from_ref(&value), spot)
                        .is_some()
            })
        };
        match self.program.nodes[target].form {
            Form::Member(receiver, name) => {
                let receiver = self.receiver(receiver, name, scope)?;
                set(self, receiver.value.object(), name);
            }
            Form::Index(array, index) => {
                if let Value::Items(items) = self.evaluate(array, scope)?.value {
                    self.steps += items.len();
                    let changed =
                        collections::with_item(&items, &self.evaluate(index, scope)?, &value);
                    self.deeper_flow(spot, |machine| machine.store(array, changed, scope))?;
                }
            }
            Form::Name(name) => {
                let scopes = self.outwards(scope);
                let is_set = scopes.iter().any(|id| {
                    let receiver =
                        self.heap[*id].receiver.as_ref().and_then(|it| it.value.object());
                    set(self, Some(*id), name) || set(self, receiver, name)
                });
                // A fragment may leave out the declaration.
                if let Some(file) = scopes.last().filter(|_| !is_set) {
                    self.name_executor(&value.value, name, Naming::Field);
                    self.write(*file, Slot::Field(name), value.clone());
                }
            }
            _ => {}
        }
        Ok(value)
    }

    /// The value as that variable holds it. A constant becomes the origin of what is made of it.
    pub(super) fn held_by(&mut self, variable: &Variable, value: Traced, naming: Naming) -> Traced {
        self.name_executor(&value.value, variable.name, naming);
        let mut value = self.as_declared(value, variable.declared);
        if naming != Naming::None && value.via.is_none() && value.value.object().is_none() {
            value.via = Some(Rc::new(Mention::written(variable.name, variable.spot)));
        }
        value
    }

    pub(super) fn name_executor(&mut self, value: &Value, name: &str, naming: Naming) {
        let root = self.context.root;
        let Some(made) = value.object().and_then(|id| self.heap[id].made.as_mut()) else { return };
        // A helper's own variable gives way to that of its caller.
        let is_callers = naming == Naming::Local && made.naming == naming && made.root == root;
        if naming > made.naming || is_callers {
            (made.blueprint.name, made.naming) = (Some(name.to_owned()), naming);
            made.blueprint.is_bean = naming == Naming::Bean;
        }
    }

    pub fn name_bean(&mut self, value: &Value, name: &str, is_primary: bool) {
        self.name_executor(value, name, Naming::Bean);
        if let Some(made) = value.object().and_then(|id| self.heap[id].made.as_mut()) {
            made.blueprint.is_primary |= is_primary;
        }
    }

    /// If it is a constant of one of the text's enums.
    pub(super) fn constant_name(&self, value: &Value) -> Option<&str> {
        self.heap[value.object()?].fields.get(CONSTANT_NAME)?.value.as_text()
    }
}
