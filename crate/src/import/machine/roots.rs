//! Where running starts: at loose statements, static fields, Spring's beans, and then at each
//! method that could make an executor and that nothing in the text calls.

use std::collections::HashSet;

use super::Machine;
use super::calls::{Arguments, accessed};
use super::names::Naming;
use crate::import::blueprint::Maker;
use crate::import::code::{Class, ClassId, Method, MethodId, Modifiers, Program};
use crate::import::outcome::{Ask, Dormancy};
use crate::import::value::{Gap, ObjectId, Traced, Value};

/// How the names begin of methods that run at start-up.
const STARTERS: [&str; 8] =
    ["init", "start", "setup", "setUp", "config", "main", "customize", "postProcess"];

pub fn bean_methods(program: &Program) -> Vec<MethodId> {
    (0..program.methods.len()).filter(|id| program.methods[*id].modifiers.has("Bean")).collect()
}

pub fn is_component(modifiers: &Modifiers) -> bool {
    const KINDS: [&str; 8] = [
        "Component",
        "Configuration",
        "AutoConfiguration",
        "ConfigurationProperties",
        "Service",
        "Controller",
        "RestController",
        "SpringBootApplication",
    ];
    KINDS.iter().any(|kind| modifiers.has(kind))
}

impl<'p> Machine<'p> {
    pub fn run(&mut self) {
        let program = self.program;
        let called: HashSet<&str> = program.calls.iter().map(|call| call.0).collect();
        let extended: HashSet<&str> =
            program.classes.iter().flat_map(|it| it.supers.iter().copied()).collect();
        let has_own_life = |class: &Class| class.is_singleton || !class.name.is_empty();
        let classes = || program.classes.iter().enumerate().filter(|it| has_own_life(it.1));
        let methods = || program.methods.iter().enumerate().filter(|it| !it.1.name.is_empty());

        for (id, _) in classes() {
            self.statics_of(id);
        }
        for (id, class) in classes().filter(|it| is_component(&it.1.modifiers)) {
            if !called.contains(class.name) && !extended.contains(class.name) {
                self.start_component(id);
            }
        }
        for id in self.bean_methods.clone() {
            self.bean(id);
        }
        for (id, class) in classes().filter(|it| !extended.contains(it.1.name)) {
            if self.pool_makers.contains(class.name)
                && !class.is_enum
                && !called.contains(class.name)
            {
                self.if_uncalled(|machine| machine.instance_of(id));
            }
        }
        // Last come those whose object other code makes, and those that a call with a receiver may mean.
        let mut uncalled: Vec<_> = methods().filter(|it| !self.is_surely_called(it.1)).collect();
        uncalled.sort_by_key(|(_, method)| {
            let class = program.classes[method.class].name;
            let is_made_elsewhere =
                class.is_empty() || called.contains(class) || extended.contains(class);
            (is_made_elsewhere && !method.modifiers.is_static, called.contains(method.name))
        });
        uncalled.into_iter().for_each(|(id, _)| self.start_method(id));
        for (id, class) in classes().filter(|it| !extended.contains(it.1.name)) {
            if self.pool_makers.contains(class.name) && !class.is_enum {
                self.if_uncalled(|machine| machine.instance_of(id));
            }
        }
        if !self.blueprints().any(|it| it.maker.is_executor()) {
            methods().for_each(|(id, _)| self.start_method(id));
        }
    }

    fn is_surely_called(&self, method: &Method) -> bool {
        let class = self.program.classes[method.class].name;
        (0..=method.parameters.len()).any(|count| {
            [None, Some(class)]
                .iter()
                .any(|on| self.program.calls.contains(&(method.name, count, *on)))
        })
    }

    fn start_component(&mut self, id: ClassId) {
        let (class, first_new) = (&self.program.classes[id], self.heap.len());
        let instance = self.instance_of(id);
        let given = self.annotation_text(&class.modifiers, "Component", &["value"], instance);
        let name = given.or(accessed(&format!("get{}", class.name), "get")).unwrap_or_default();
        self.name_bean(&Value::Object(instance), &name, class.modifiers.has("Primary"));
        let dormancy = self.dormancy(&class.modifiers, instance);
        self.mark_dormant(first_new, dormancy);
    }

    fn start_method(&mut self, id: MethodId) {
        let method = &self.program.methods[id];
        if !self.pool_makers.contains(method.name) || self.has_run.contains(&id) {
            return;
        }
        let is_later = !STARTERS.iter().any(|start| method.name.starts_with(start));
        let this = self.if_uncalled(|machine| {
            let statics = machine.statics_of(method.class);
            machine.owner_for(id, statics)
        });
        // Making its object may have run it.
        if self.has_run.contains(&id) {
            return;
        }
        let first_new = self.heap.len();
        let run = |machine: &mut Self| {
            let result =
                machine.apart(is_later, |it| it.run_body(id, this, &Arguments::default(), None));
            let name = accessed(method.name, "get").unwrap_or_else(|| method.name.to_owned());
            machine.name_executor(&result.unwrap_or_default().value, &name, Naming::Method);
            this
        };
        if method.parameters.is_empty() || method.name == "main" {
            run(self)
        } else {
            self.if_uncalled(run)
        };
        let dormancy = self.dormancy(&self.program.classes[method.class].modifiers, this);
        self.mark_dormant(first_new, dormancy);
    }

    /// A helper that waits for its arguments, or a subclass that nothing makes, is no executor yet.
    fn if_uncalled(&mut self, run: impl FnOnce(&mut Self) -> ObjectId) -> ObjectId {
        let first_new = self.heap.len();
        let this = run(self);
        for (id, object) in self.heap.iter_mut().enumerate().skip(first_new) {
            let Some(made) = object.made.as_mut().filter(|it| !it.blueprint.is_bean) else {
                continue;
            };
            let mut gaps = made.blueprint.settings.values().flat_map(|it| it.value.gaps());
            if id == this || gaps.any(|gap| matches!(gap, Gap::Ask { ask: Ask::Parameter, .. })) {
                made.blueprint.dormancy.get_or_insert(Dormancy::NeverCalled);
            }
        }
        this
    }

    /// Spring calls a `@Bean` method once, whoever asks.
    pub(super) fn bean(&mut self, id: MethodId) -> Traced {
        if let Some(bean) = self.beans.get(&id) {
            return bean.clone();
        }
        let method = &self.program.methods[id];
        self.beans.insert(id, self.asked(method.name, method.spot));
        let statics = self.statics_of(method.class);
        let this = self.owner_for(id, statics);
        let bean = self.apart(false, |machine| {
            machine.deeper(method.spot, |machine| {
                let first_new = machine.heap.len();
                let bean =
                    machine.run_body(id, this, &Arguments::default(), None).unwrap_or_default();
                if let Some((object, prefix)) =
                    bean.value.object().zip(machine.prefix_in(&method.modifiers, this))
                {
                    machine.bind_object(object, prefix);
                }
                let name = machine.bean_name(id);
                let customizes_pools = method.returns.name.ends_with("TaskExecutorCustomizer");
                // Such as a lambda that gives Tomcat another executor.
                if !customizes_pools && machine.pool_makers.contains(method.name) {
                    machine.apply(&bean, Vec::new(), None);
                }
                machine.name_bean(&bean.value, &name, method.modifiers.has("Primary"));
                let dormancy = machine.dormancy_of_bean(id);
                machine.mark_dormant(first_new, dormancy);
                if customizes_pools && dormancy.is_none() {
                    machine.customizers.push(bean.clone());
                }
                bean
            })
        });
        self.beans.insert(id, bean.clone());
        bean
    }

    pub(super) fn bean_name(&mut self, id: MethodId) -> String {
        let method = &self.program.methods[id];
        let statics = self.statics_of(method.class);
        let given = self.annotation_text(&method.modifiers, "Bean", &["value", "name"], statics);
        given.unwrap_or_else(|| method.name.to_owned())
    }

    /// What was made from that object on. Another bean that was made on the way has its own say.
    pub fn mark_dormant(&mut self, first_new: ObjectId, dormancy: Option<Dormancy>) {
        let Some(dormancy) = dormancy else { return };
        for made in self.heap[first_new..].iter_mut().filter_map(|it| it.made.as_mut()) {
            if self.context.root == 0
                || made.root == self.context.root
                || made.blueprint.maker == Maker::Connector
            {
                made.blueprint.dormancy = Some(dormancy);
            }
        }
    }

    pub fn next_object(&self) -> ObjectId {
        self.heap.len()
    }

    pub fn has_customizers(&self) -> bool {
        !self.customizers.is_empty()
    }

    pub fn customize(&mut self, pool: ObjectId) {
        self.apply_customizers(&self.customizers.clone(), pool);
    }

    pub(super) fn apply_customizers(&mut self, customizers: &[Traced], pool: ObjectId) {
        for customizer in customizers {
            self.call_functional(customizer, "customize", Value::Object(pool).into());
        }
    }
}
