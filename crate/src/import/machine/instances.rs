//! Loads the text's own classes, and makes objects of them.

use super::calls::Arguments;
use super::names::Naming;
use super::{Call, Exit, Machine, Object, Slot, generated};
use crate::import::blueprint::Setting;
use crate::import::code::{CONSTANT_NAME, ClassId, Form, NodeId, Setup, Variable};
use crate::import::outcome::Ask;
use crate::import::value::{ObjectId, Shape, Traced, Value};

impl<'p> Machine<'p> {
    pub(super) fn statics_of(&mut self, id: ClassId) -> ObjectId {
        if let Some(statics) = self.statics.get(&id) {
            return *statics;
        }
        let class = &self.program.classes[id];
        let parent = class.outer.map(|outer| self.statics_of(outer));
        // Loading the outer class may have loaded this one.
        if let Some(statics) = self.statics.get(&id) {
            return *statics;
        }
        let statics = self.allocate(Object { class: Some(id), parent, ..Object::default() });
        self.statics.insert(id, statics);
        self.apart(false, |machine| {
            machine.deeper(class.spot, |machine| {
                if class.is_singleton {
                    machine.initialize(statics, id, &Arguments::default());
                } else {
                    machine.set_up(statics, id, true);
                }
                Traced::default()
            })
        });
        statics
    }

    pub(super) fn is_statics(&self, object: ObjectId) -> bool {
        self.heap[object].class.is_some_and(|class| self.statics.get(&class) == Some(&object))
    }

    /// The first object of a class. If there is none yet, it is made as Spring would make it.
    pub(super) fn instance_of(&mut self, id: ClassId) -> ObjectId {
        let (class, statics) = (&self.program.classes[id], self.statics_of(id));
        if class.is_singleton {
            return statics;
        } else if let Some(instance) = self.instances.get(&id) {
            return *instance;
        }
        self.apart(false, |machine| {
            let prefix = machine.prefix_in(&class.modifiers, statics);
            machine.instantiate(id, statics, &Arguments::default(), prefix)
        })
    }

    pub(super) fn create(&mut self, name: &str, arguments: &Arguments<'p>, node: NodeId) -> Traced {
        let (spot, values) = (self.spot(node), &arguments.positional[..]);
        // Kotlin makes an interface from a lambda so: `ThreadFactory { … }`.
        let is_interface = name == "ThreadFactory"
            || name.ends_with("ExecutionHandler")
            || name.ends_with("Customizer");
        if let ([lambda], true) = (values, is_interface)
            && self.is_function(&lambda.value)
        {
            return lambda.clone();
        } else if let Some(class) = self.program.class_named(name, spot) {
            let statics = self.statics_of(class);
            let prefix = self.prefix_in(&self.program.classes[class].modifiers, statics);
            return Value::Object(self.instantiate(class, statics, arguments, prefix)).into();
        }
        self.create_librarys(name, arguments, node)
    }

    pub(super) fn create_librarys(
        &mut self,
        name: &str,
        arguments: &Arguments,
        node: NodeId,
    ) -> Traced {
        self.construct(name, &arguments.positional, self.spot(node)).unwrap_or_else(|| {
            let made = self.call_unknown(arguments, node);
            made.with(made.value.clone().shaped(Shape::Foreign))
        })
    }

    pub(super) fn create_anonymous(&mut self, class: ClassId, scope: ObjectId) -> Traced {
        Value::Object(self.instantiate(class, scope, &Arguments::default(), None)).into()
    }

    pub(super) fn instantiate(
        &mut self,
        id: ClassId,
        parent: ObjectId,
        arguments: &Arguments<'p>,
        prefix: Option<String>,
    ) -> ObjectId {
        self.instantiate_with(id, parent, arguments, prefix, |_, _| {})
    }

    /// `set` comes between the constructor and `@PostConstruct`.
    fn instantiate_with(
        &mut self,
        id: ClassId,
        parent: ObjectId,
        arguments: &Arguments<'p>,
        prefix: Option<String>,
        set: impl FnOnce(&mut Self, ObjectId),
    ) -> ObjectId {
        let object = self.allocate(Object {
            class: Some(id),
            parent: Some(parent),
            prefix,
            ..Object::default()
        });
        for class in self.program.lineage(id) {
            self.instances.entry(class).or_insert(object);
        }
        if let Some((_, name)) = arguments.named.iter().find(|it| it.0 == CONSTANT_NAME) {
            self.heap[object].fields.insert(CONSTANT_NAME, name.clone());
        }
        self.deeper(self.program.classes[id].spot, |machine| {
            machine.unborn.push(object);
            machine.initialize(object, id, &arguments.without(CONSTANT_NAME));
            machine.unborn.pop();
            set(machine, object);
            machine.wire(object);
            Traced::default()
        });
        object
    }

    pub fn declares(&self, class: &str) -> bool {
        self.program.classes_by_name.contains_key(class)
    }

    /// A bean that XML makes of one of the text's own classes.
    pub fn create_bean(
        &mut self,
        Call { name, spot }: Call,
        mut values: Vec<Traced>,
        properties: &[(Call, Traced)],
        init_method: Option<&str>,
    ) -> Option<Traced> {
        let program = self.program;
        let id = program.class_named(name, spot)?;
        let constructor = self.overload(&program.classes[id].constructors, &values.clone().into());
        for (value, parameter) in values
            .iter_mut()
            .zip(constructor.iter().flat_map(|it| &program.methods[*it].parameters))
        {
            *value = self.converted(value, parameter);
        }
        let statics = self.statics_of(id);
        let bean = self.instantiate_with(id, statics, &values.into(), None, |machine, bean| {
            properties
                .iter()
                .for_each(|(call, value)| machine.set_bean_property(bean, *call, value));
        });
        if let Some(method) =
            init_method.and_then(|it| self.method_of(bean, it, &Arguments::default()))
        {
            self.call_method(method, bean, &Arguments::default(), None);
        }
        Some(Value::Object(bean).into())
    }

    fn set_bean_property(&mut self, bean: ObjectId, Call { name, spot }: Call, value: &Traced) {
        let mut letters = name.chars();
        let setter = format!(
            "set{}",
            String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase))
        ) + letters.as_str();
        if let Some(method) = self.method_of(bean, &setter, &vec![value.clone()].into()) {
            let value = self.converted(value, &self.program.methods[method].parameters[0]);
            self.call_method(method, bean, &vec![value].into(), None);
        } else if let Some((_, field)) = self.declaration(bean, name) {
            let value = self.converted(value, field);
            self.set_field(bean, name, value);
        } else {
            self.set_property(bean, name, std::slice::from_ref(value), spot);
        }
    }

    /// Runs a constructor, with those of its superclasses and its fields' initializers.
    fn initialize(&mut self, object: ObjectId, id: ClassId, arguments: &Arguments<'p>) {
        let program = self.program;
        let class = &program.classes[id];
        let prefix = self.heap[object].prefix.clone();
        let is_springs = arguments.positional.is_empty() && arguments.named.is_empty();
        let is_compact =
            |it: &usize| class.primary.is_some() && program.methods[*it].parameters.is_empty();
        let constructor =
            (self.overload(&class.constructors, arguments).filter(|it| !is_compact(it))).or(class
                .constructors
                .first()
                .copied()
                .filter(|it| is_springs && class.primary.is_none() || is_compact(it)));
        let scope = self.scope_in(object);
        let mut statements: &[NodeId] = &[];
        if let Some(method) = constructor.map(|it| &program.methods[it]) {
            self.pass(&method.parameters, arguments, scope, prefix.as_deref());
            if let Some(Form::Block(body)) = method.body.map(|it| &program.nodes[it].form) {
                statements = body;
            }
        }
        let delegation = statements.first().and_then(|first| match &program.nodes[*first].form {
            Form::Call { receiver: None, name: name @ ("this" | "super"), arguments } => {
                Some((*name, arguments))
            }
            _ => None,
        });
        self.running.extend(constructor);
        self.has_run.extend(constructor);
        match (delegation, &class.primary) {
            (Some(("this", _)), _) => {}
            (_, Some(primary)) => self.pass(primary, arguments, object, prefix.as_deref()),
            // Lombok's `@AllArgsConstructor` and `@RequiredArgsConstructor`.
            (_, None) if constructor.is_none() => {
                let fields = generated::constructor_fields(class, arguments.positional.len());
                for (field, value) in fields.into_iter().zip(&arguments.positional) {
                    self.heap[object].fields.insert(field.name, value.clone());
                }
            }
            _ => {}
        }
        let passed = delegation.map(|it| it.1).or(class.super_arguments.as_ref());
        let passed = self.arguments(passed.map_or(&[], Vec::as_slice), scope).unwrap_or_default();
        self.deeper(class.spot, |machine| {
            if let Some(("this", _)) = delegation {
                machine.initialize(object, id, &passed);
            } else {
                machine.initialize_super(object, id, &passed);
                machine.set_up(object, id, class.is_singleton);
            }
            Traced::default()
        });
        let mut rest = statements.iter().skip(delegation.is_some().into());
        let _ = rest.try_for_each(|statement| self.evaluate(*statement, scope).map(drop));
        if constructor.is_some() {
            self.running.pop();
        }
    }

    fn initialize_super(&mut self, object: ObjectId, id: ClassId, arguments: &Arguments<'p>) {
        let class = &self.program.classes[id];
        let Some(name) = class.supers.first() else { return };
        if let Some(parent) = self.program.class_named(name, class.spot).filter(|it| *it != id) {
            self.initialize(object, parent, arguments);
        } else if let Some(base) = self.construct(name, &arguments.positional, class.spot)
            && let Some(base) = base.value.object().filter(|_| !self.is_function(&base.value))
            && base > object
        {
            self.heap[object].made = self.heap[base].made.take();
        }
        if ["offer", "createQueue"].iter().any(|it| class.methods_by_name.contains_key(it)) {
            let name = if class.name.is_empty() { name } else { class.name };
            self.write(object, Slot::Setting(Setting::OddQueue), Value::text(name).into());
        }
    }

    fn set_up(&mut self, object: ObjectId, id: ClassId, is_static: bool) {
        let class = &self.program.classes[id];
        for step in &class.setup {
            self.steps += 1;
            match *step {
                Setup::Field(index) if class.fields[index].modifiers.is_static == is_static => {
                    let field = &class.fields[index];
                    // Loose statements can declare one name twice.
                    let is_repeat = class.field_by_name[field.name] != index;
                    let is_open = !self.heap[object].fields.contains_key(field.name);
                    if field.initial.is_some() && (is_open || is_repeat) {
                        self.initialize_field(object, field);
                    }
                }
                Setup::Run { node, is_static: of_class } if of_class == is_static => {
                    // The body of a `@Bean` method, pasted without its head.
                    if let Err(Exit::Return(bean)) = self.evaluate(node, object)
                        && let Some(name) = self.blueprint(&bean.value).map(|it| it.name.clone())
                    {
                        self.name_bean(&bean.value, name.as_deref().unwrap_or("executor"), false);
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn initialize_field(&mut self, object: ObjectId, field: &'p Variable<'p>) {
        // In case its initializer leads back to it.
        let meanwhile = Value::asked(field.name, field.spot, Ask::Value).into();
        self.heap[object].fields.entry(field.name).or_insert(meanwhile);
        let prefix = self.heap[object].prefix.clone().filter(|_| field.initial.is_none());
        let value = self.supply(field, object, prefix.as_deref(), false);
        let value = self.held_by(field, value, Naming::Field);
        self.heap[object].fields.insert(field.name, value);
    }

    /// What Spring does once the constructor has returned.
    fn wire(&mut self, object: ObjectId) {
        let program = self.program;
        let classes =
            self.heap[object].class.map(|class| program.lineage(class)).unwrap_or_default();
        let methods: Vec<_> =
            classes.iter().rev().flat_map(|it| &program.classes[*it].methods).collect();
        self.steps += methods.len();
        for id in &methods {
            let method = &program.methods[**id];
            let spelt = self.annotated_value(&method.modifiers, object, method.spot);
            let is_injected =
                ["Autowired", "Inject", "Resource"].iter().any(|it| method.modifiers.has(it));
            if (spelt.is_some() || is_injected) && !method.modifiers.has("Bean") {
                let values =
                    spelt.iter().zip(&method.parameters).map(|(it, to)| self.converted(it, to));
                let arguments = values.collect::<Vec<_>>().into();
                self.call_method(**id, object, &arguments, None);
            }
        }
        self.bind_fields(object);
        for id in methods {
            let method = &program.methods[*id];
            if method.modifiers.has("PostConstruct") || method.name == "afterPropertiesSet" {
                self.call_method(*id, object, &Arguments::default(), None);
            }
        }
    }
}

impl<'p> Arguments<'p> {
    fn without(&self, name: &str) -> Self {
        let named = self.named.iter().filter(|it| it.0 != name).cloned().collect();
        Self { positional: self.positional.clone(), named }
    }
}
