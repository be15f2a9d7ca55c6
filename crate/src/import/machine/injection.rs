//! What Spring hands to a field or a parameter: `@Value`, a bean, or one of Boot's own objects.

use std::rc::Rc;

use super::Machine;
use crate::import::blueprint::Maker;
use crate::import::boot;
use crate::import::code::{Modifiers, Program, Variable};
use crate::import::outcome::{Ask, Flaw, Mention, Role, Spot};
use crate::import::value::{ObjectId, Traced, Value};

impl<'p> Machine<'p> {
    /// The value of a variable that the code itself gives none, or gives only a default.
    pub(super) fn supply(
        &mut self,
        variable: &'p Variable<'p>,
        scope: ObjectId,
        prefix: Option<&str>,
        is_parameter: bool,
    ) -> Traced {
        if let Some(spelt) = self.annotated_value(&variable.modifiers, scope, variable.spot) {
            return self.converted(&spelt, variable);
        } else if let Some(prefix) = prefix.filter(|_| !variable.modifiers.has("Autowired")) {
            return self.bound_or_default(variable, prefix, scope);
        }
        let Some(initial) = variable.initial else {
            let injected = self.inject(variable, scope, is_parameter);
            let ask = if is_parameter { Ask::Parameter } else { Ask::Value };
            let value = (injected.or_else(|| self.environment.answer(variable.name)))
                .unwrap_or_else(|| Value::asked(variable.name, variable.spot, ask).into());
            return self.as_declared(value, variable.declared);
        };
        self.value_of(initial, scope)
    }

    /// What a field with `@Value` holds where Spring has not injected it: a static one anywhere, and
    /// any other until its object is constructed. Lombok hands a final one to the constructor.
    pub(super) fn before_injection(
        &mut self,
        holder: ObjectId,
        name: &str,
        injected: &Traced,
    ) -> Option<Traced> {
        let annotated = injected.set_by.as_ref().filter(|it| it.name == "@Value")?.spot;
        let (class, field) = self.declaration(holder, name)?;
        let is_early = match field.modifiers.is_static {
            true => !self.program.classes[class].is_singleton,
            false => self.unborn.contains(&holder) && !field.modifiers.is_final,
        };
        if !is_early || annotated != Some(field.spot) {
            return None;
        }
        let value = match (field.initial, field.declared.name) {
            (Some(initial), _) => self.value_of(initial, holder),
            (None, "boolean") => Value::Flag(false).into(),
            (None, "int" | "long" | "short" | "double" | "float") => Value::Int(0).into(),
            (None, _) => Traced::default(),
        };
        let via = Mention { name: name.to_owned(), spot: annotated, role: Role::Uninjected };
        Some(Traced { via: Some(Rc::new(via)), ..self.as_declared(value, field.declared) })
    }

    fn inject(
        &mut self,
        variable: &Variable,
        scope: ObjectId,
        is_parameter: bool,
    ) -> Option<Traced> {
        let maker = match variable.declared.name {
            "Environment" | "ConfigurableEnvironment" | "PropertyResolver" => {
                return Some(Value::Environment.into());
            }
            "TaskExecutionProperties" => {
                return Some(Value::BootProperties("spring.task.execution".into()).into());
            }
            "ThreadPoolTaskExecutorBuilder" | "TaskExecutorBuilder" => {
                Maker::PoolBuilder { is_boots: true }
            }
            "SimpleAsyncTaskExecutorBuilder" => Maker::SimpleBuilder { is_boots: true },
            _ if variable.modifiers.is_static
                && variable.modifiers.annotations.is_empty()
                && !is_parameter =>
            {
                return self.settings_bean(variable);
            }
            _ => return self.bean_for(variable, scope),
        };
        self.uses_boots_builder = true;
        Some(Value::Object(self.add(boot::builder(self.environment, maker))).into())
    }

    fn settings_bean(&mut self, variable: &Variable) -> Option<Traced> {
        let class = self.program.class_named(variable.declared.name, variable.spot)?;
        let is_settings = self.program.classes[class].modifiers.has("ConfigurationProperties");
        is_settings.then(|| Value::Object(self.instance_of(class)).into())
    }

    fn bean_for(&mut self, variable: &Variable, scope: ObjectId) -> Option<Traced> {
        self.steps += self.bean_methods.len();
        let qualifier = ["Qualifier", "Resource", "Named"].iter().find_map(|it| {
            self.annotation_text(&variable.modifiers, it, &["value", "name"], scope)
        });
        let wanted = qualifier.as_deref().unwrap_or(variable.name);
        // A bean can be of a narrower type than its method says, so a qualifier alone finds it.
        let mut candidates = self.bean_methods.clone();
        candidates.retain(|it| match qualifier {
            Some(_) => self.bean_name(*it) == wanted,
            None => self.program.methods[*it].returns.name == variable.declared.name,
        });
        if candidates.len() > 1 {
            candidates.retain(|it| self.dormancy_of_bean(*it).is_none());
        }
        let named = candidates.iter().find(|it| self.bean_name(**it) == wanted);
        let primary =
            candidates.iter().find(|it| self.program.methods[**it].modifiers.has("Primary"));
        let only = candidates.first().filter(|_| candidates.len() == 1);
        if let Some(method) = only.or(primary).or(named) {
            return Some(self.bean(*method));
        }
        // Of any other class, the application could have set the fields in ways that are not shown.
        let class = self.program.class_named(variable.declared.name, variable.spot)?;
        let is_component = super::roots::is_component(&self.program.classes[class].modifiers);
        is_component.then(|| Value::Object(self.instance_of(class)).into())
    }

    /// The texts of an annotation's argument, which may be a list.
    pub(super) fn annotation_texts(
        &mut self,
        modifiers: &Modifiers,
        annotation: &str,
        names: &[&str],
        scope: ObjectId,
    ) -> Vec<String> {
        let Some(node) = modifiers.annotation(annotation).and_then(|it| it.argument(names)) else {
            return Vec::new();
        };
        match self.value_of(node, scope).value {
            Value::Items(items) => items.iter().filter_map(|(_, it)| it.value.printed()).collect(),
            single => single.printed().into_iter().collect(),
        }
    }

    pub(super) fn annotation_text(
        &mut self,
        modifiers: &Modifiers,
        annotation: &str,
        names: &[&str],
        scope: ObjectId,
    ) -> Option<String> {
        self.annotation_texts(modifiers, annotation, names, scope).into_iter().next()
    }

    /// Of `@Value`.
    pub(super) fn annotated_value(
        &mut self,
        modifiers: &Modifiers,
        scope: ObjectId,
        spot: Spot,
    ) -> Option<Traced> {
        let node = modifiers.annotation("Value")?.argument(&["value"])?;
        let given = self.value_of(node, scope);
        let value =
            given.value.as_text().map_or(given.clone(), |text| self.expand(text, self.spot(node)));
        Some(value.set_by("@Value", spot))
    }

    /// Resolves the placeholders in a text, and then evaluates each `#{…}`.
    pub fn expand(&mut self, text: &str, spot: Spot) -> Traced {
        let resolved = self.environment.resolve(text, Some(spot));
        let Some(mut rest) = resolved.value.as_text() else { return resolved };
        let mut parts = Vec::new();
        while let Some((before, after)) = rest.split_once("#{") {
            let Some(end) = end_of_expression(after) else {
                return Value::from(Flaw::Code.at(spot)).into();
            };
            parts.extend((!before.is_empty()).then(|| Value::text(before).into()));
            parts.push(self.expression(&after[..end], spot));
            rest = &after[end + 1..];
        }
        parts.extend((!rest.is_empty() || parts.is_empty()).then(|| Value::text(rest).into()));
        let value = match &parts[..] {
            [only] => Some(only.value.clone()),
            _ => parts
                .iter()
                .map(|it| it.value.printed())
                .collect::<Option<String>>()
                .map(|it| Value::text(&it)),
        };
        let value = value.or_else(|| Value::lacking(parts.iter().map(|it| &it.value)));
        let via = resolved.via.clone().or(parts.into_iter().find_map(|it| it.via));
        Traced { value: value.unwrap_or_else(|| Flaw::Code.at(spot).into()), set_by: None, via }
    }

    /// It has a machine of its own, so only a plain value can come back.
    fn expression(&mut self, text: &str, spot: Spot) -> Traced {
        let Some((program, root)) = Program::of_expression(text, spot) else {
            return Value::from(Flaw::Code.at(spot)).into();
        };
        let mut inner = Machine::new(&program, self.environment);
        (inner.steps, inner.depth) = (self.steps + text.len(), self.depth);
        let scope = inner.statics_of(0);
        let result = inner.value_of(root, scope);
        self.steps = inner.steps;
        self.counts_processors |= inner.counts_processors;
        match result.value {
            Value::Object(_) | Value::Items(_) => inner.unknown(root),
            _ => result,
        }
    }
}

/// The closing brace, outside quotes and inner braces.
fn end_of_expression(text: &str) -> Option<usize> {
    let (mut depth, mut quote) = (0, None);
    text.find(|character| {
        match (character, quote) {
            ('\'' | '"', None) => quote = Some(character),
            (_, Some(_)) => _ = quote.take_if(|it| *it == character),
            ('{', None) => depth += 1,
            ('}', None) => depth -= 1,
            _ => {}
        }
        depth < 0
    })
}
