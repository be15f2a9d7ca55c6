//! The methods and constructors that Lombok, a record or Kotlin writes for a class.

use super::calls::{Arguments, accessed};
use super::{Machine, Object};
use crate::import::code::{Class, Variable};
use crate::import::value::{ObjectId, Traced, Value};

impl<'p> Machine<'p> {
    pub(super) fn generated_method(
        &mut self,
        object: ObjectId,
        name: &str,
        arguments: &Arguments<'p>,
    ) -> Option<Traced> {
        let id = self.heap[object].class?;
        let class = &self.program.classes[id];
        let changed = match (name, &arguments.positional[..]) {
            // An object stands for its own builder.
            ("builder", []) if has_builder(class) => {
                let statics = self.statics_of(id);
                let builder = self.instantiate(id, statics, &Arguments::default(), None);
                for field in class.fields.iter().filter(|it| loses_initializer(it)) {
                    let unset = self.asked(field.name, field.spot);
                    self.heap[builder].fields.insert(field.name, unset);
                }
                builder
            }
            ("build" | "toBuilder", []) if has_builder(class) => self.copy(object),
            ("copy", values) if class.primary.is_some() => {
                let copy = self.copy(object);
                let names = class.primary.iter().flatten().map(|it| it.name);
                let named = arguments.named.iter().cloned();
                self.heap[copy].fields.extend(names.zip(values.iter().cloned()).chain(named));
                copy
            }
            (_, []) => {
                let got = accessed(name, "get").and_then(|field| self.field(object, &field));
                return got.or_else(|| self.field(object, name));
            }
            (_, [value]) => {
                let (target, field) = match accessed(name, "with") {
                    Some(field) => (self.copy(object), field),
                    None if self.declaration(object, name).is_some() || has_builder(class) => {
                        (object, name.to_owned())
                    }
                    None => (object, accessed(name, "set")?),
                };
                let is_data =
                    !self.field(target, &field).is_some_and(|it| self.is_function(&it.value));
                (is_data && self.set_field(target, &field, value.clone())).then_some(target)?
            }
            _ => return None,
        };
        Some(Value::Object(changed).into())
    }

    fn copy(&mut self, object: ObjectId) -> ObjectId {
        let Object { class, parent, ref fields, .. } = self.heap[object];
        self.steps += fields.len();
        self.allocate(Object { class, parent, fields: fields.clone(), ..Object::default() })
    }
}

/// The parameters of whichever of Lombok's constructors has this many.
pub fn constructor_fields<'p>(class: &'p Class<'p>, count: usize) -> Vec<&'p Variable<'p>> {
    let kinds: [fn(&Variable) -> bool; 3] = [
        |it| it.initial.is_none() || !it.modifiers.is_final,
        |it| it.initial.is_none(),
        |it| it.initial.is_none() && (it.modifiers.is_final || it.modifiers.has("NonNull")),
    ];
    let own = || class.fields.iter().filter(|it| !it.modifiers.is_static);
    let mut lists = kinds.into_iter().map(|takes| own().filter(|it| takes(it)).collect::<Vec<_>>());
    lists.find(|fields| fields.len() == count).unwrap_or_default()
}

fn has_builder(class: &Class) -> bool {
    class.modifiers.has("Builder") || class.modifiers.has("SuperBuilder")
}

/// Lombok's builder keeps only those that are marked `@Builder.Default`.
fn loses_initializer(Variable { initial, modifiers, .. }: &Variable) -> bool {
    initial.is_some() && !(modifiers.is_static || modifiers.is_final || modifiers.has("Default"))
}
