//! Whether Spring makes a bean at all: `@Profile`, and Boot's `@Conditional` annotations.

use super::Machine;
use crate::import::boot::VIRTUAL_KEY;
use crate::import::code::{MethodId, Modifiers};
use crate::import::convert::Target;
use crate::import::outcome::Dormancy;
use crate::import::value::{ObjectId, Value};

const ON_MISSING_BEAN: &str = "ConditionalOnMissingBean";

impl Machine<'_> {
    pub(super) fn dormancy(&mut self, modifiers: &Modifiers, scope: ObjectId) -> Option<Dormancy> {
        let profiles = self.annotation_texts(modifiers, "Profile", &["value"], scope);
        let active = profiles.iter().filter(|it| self.environment.accepts_profiles(it)).count();
        if active == 0 && !profiles.is_empty() {
            return Some(Dormancy::Profile);
        }
        let holds = self.has_properties(modifiers, "ConditionalOnProperty", scope)
            && self.has_properties(modifiers, "ConditionalOnBooleanProperty", scope)
            && self.has_threading(modifiers)
            && self.expression_may_hold(modifiers, scope);
        (!holds).then_some(Dormancy::Property)
    }

    /// Of a `@Bean` method, by its own annotations and its class's.
    pub(super) fn dormancy_of_bean(&mut self, id: MethodId) -> Option<Dormancy> {
        let method = &self.program.methods[id];
        let statics = self.statics_of(method.class);
        (self.dormancy(&method.modifiers, statics))
            .or_else(|| self.dormancy(&self.program.classes[method.class].modifiers, statics))
            .or_else(|| self.gives_way(id, statics).then_some(Dormancy::Property))
    }

    /// Whether it is only for when a bean is missing that the text has.
    fn gives_way(&mut self, id: MethodId, scope: ObjectId) -> bool {
        let (program, method) = (self.program, &self.program.methods[id]);
        let Some(annotation) = method.modifiers.annotation(ON_MISSING_BEAN) else { return false };
        let names = self.annotation_texts(&method.modifiers, ON_MISSING_BEAN, &["name"], scope);
        self.steps += self.bean_methods.len();
        self.bean_methods.clone().into_iter().any(|other| {
            let rival = &program.methods[other];
            let is_of_type = annotation.arguments.is_empty()
                && !method.returns.name.is_empty()
                && rival.returns.name == method.returns.name;
            !rival.modifiers.has(ON_MISSING_BEAN)
                && (is_of_type || names.contains(&self.bean_name(other)))
                && self.dormancy_of_bean(other).is_none()
        })
    }

    fn has_properties(&mut self, modifiers: &Modifiers, annotation: &str, scope: ObjectId) -> bool {
        let [prefix, wanted, if_missing] = ["prefix", "havingValue", "matchIfMissing"]
            .map(|name| self.annotation_text(modifiers, annotation, &[name], scope));
        let prefix = prefix.map(|it| format!("{}.", it.trim_end_matches('.'))).unwrap_or_default();
        let names = self.annotation_texts(modifiers, annotation, &["name", "value"], scope);
        names.iter().all(|name| {
            let value = self.environment.get(&format!("{prefix}{name}"));
            match (value.and_then(|it| it.value.printed()), &wanted) {
                (None, _) => if_missing.as_deref() == Some("true"),
                (Some(value), Some(wanted)) => value.eq_ignore_ascii_case(wanted),
                (Some(value), None) => !value.eq_ignore_ascii_case("false"),
            }
        })
    }

    fn has_threading(&self, modifiers: &Modifiers) -> bool {
        let wanted = modifiers.annotation("ConditionalOnThreading");
        wanted.and_then(|it| it.argument(&["value"])).is_none_or(|wanted| {
            let switch = self.environment.get(VIRTUAL_KEY);
            let is_on =
                switch.and_then(|it| Target::Flag.read(&it.value)) == Some(Value::Flag(true));
            self.program.describe(wanted).ends_with("VIRTUAL") == is_on
        })
    }

    fn expression_may_hold(&mut self, modifiers: &Modifiers, scope: ObjectId) -> bool {
        let text = self.annotation_text(modifiers, "ConditionalOnExpression", &["value"], scope);
        text.is_none_or(|text| {
            let text = if text.starts_with("#{") { text } else { format!("#{{{text}}}") };
            self.expand(&text, Default::default()).value != Value::Flag(false)
        })
    }
}
