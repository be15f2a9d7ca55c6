//! Finds what a call means, and runs the text's own methods.

use super::names::Naming;
use super::{Exit, Flow, Machine, Object, Slot};
use crate::import::blueprint::{Blueprint, Maker};
use crate::import::code::{Argument, CONSTANT_NAME, ClassId, Form, MethodId, NodeId, Variable};
use crate::import::outcome::Remark;
use crate::import::value::{ObjectId, Shape, Traced, Value};

/// For a method that can make no executor, and so can only be working out a number.
const STEPS_FOR_A_VALUE: usize = 5000;

#[derive(Default)]
pub struct Arguments<'p> {
    pub positional: Vec<Traced>,
    pub named: Vec<(&'p str, Traced)>,
}

impl From<Vec<Traced>> for Arguments<'_> {
    fn from(positional: Vec<Traced>) -> Self {
        Self { positional, named: Vec::new() }
    }
}

impl<'p> Machine<'p> {
    pub(super) fn arguments(
        &mut self,
        given: &[Argument<'p>],
        scope: ObjectId,
    ) -> Result<Arguments<'p>, Exit> {
        let mut arguments = Arguments::default();
        for argument in given {
            let value = self.evaluate(argument.value, scope)?;
            match argument.name {
                Some(name) => arguments.named.push((name, value)),
                None => arguments.positional.push(value),
            }
        }
        Ok(arguments)
    }

    pub(super) fn call(
        &mut self,
        receiver: Option<NodeId>,
        name: &'p str,
        arguments: &[Argument<'p>],
        scope: ObjectId,
        node: NodeId,
    ) -> Flow {
        let is_super =
            receiver.is_some_and(|it| matches!(self.program.nodes[it].form, Form::Name("super")));
        let receiver = receiver.map(|it| self.receiver(it, name, scope)).transpose()?;
        let arguments = self.arguments(arguments, scope)?;
        if let Some((method, this)) =
            is_super.then(|| self.inherited(name, &arguments, scope)).flatten()
        {
            return Ok(self.at_site(node, |it| {
                it.call_method(method, this, &arguments, None).unwrap_or_else(|| it.unknown(node))
            }));
        }
        Ok(self.at_site(node, |machine| match &receiver {
            Some(receiver) => machine.call_on(receiver, name, &arguments, node),
            None => machine.call_by_name(name, &arguments, scope, node),
        }))
    }

    /// What `super.name(…)` calls, and on which object.
    fn inherited(
        &mut self,
        name: &str,
        arguments: &Arguments,
        scope: ObjectId,
    ) -> Option<(MethodId, ObjectId)> {
        let parents = self.program.lineage(self.program.methods[*self.running.last()?].class);
        Some((self.method_in(&parents[1..], name, arguments)?, self.this(scope).value.object()?))
    }

    /// An executor appears at the outermost call that leads to it.
    pub(super) fn at_site(
        &mut self,
        node: NodeId,
        run: impl FnOnce(&mut Self) -> Traced,
    ) -> Traced {
        let outer = self.context.site;
        self.context.site = outer.or(Some(self.spot(node)));
        let result = run(self);
        self.context.site = outer;
        result
    }

    /// A fragment can be nothing but setters. Those that only Spring's pool has give it away.
    pub(super) fn receiver(&mut self, node: NodeId, member: &str, scope: ObjectId) -> Flow {
        let receiver = self.evaluate(node, scope)?;
        let is_springs = || {
            ["setMaxPoolSize", "setQueueCapacity"]
                .iter()
                .any(|it| self.program.users.contains_key(it))
        };
        let is_setter = member.starts_with("set") && crate::import::code::is_pool_word(member);
        if let Form::Name(name) = self.program.nodes[node].form
            && receiver.value.shape() == Some(Shape::Anything)
            && is_setter
            && self.heap[scope].parent.is_none()
            && is_springs()
        {
            let pool =
                Value::Object(self.add(Blueprint::new(Maker::TaskExecutor, Some(self.spot(node)))));
            self.name_bean(&pool, name, false);
            self.write(scope, Slot::Field(name), pool.clone().into());
            return Ok(pool.into());
        }
        Ok(receiver)
    }

    fn call_by_name(
        &mut self,
        name: &'p str,
        arguments: &Arguments<'p>,
        scope: ObjectId,
        node: NodeId,
    ) -> Traced {
        for id in self.outwards(scope) {
            let object = &self.heap[id];
            let lambda = object.fields.get(name).filter(|it| self.is_function(&it.value)).cloned();
            let receiver = object.receiver.as_ref().and_then(|it| it.value.object());
            let found = (self.call_object(id, name, arguments, node))
                .or_else(|| self.call_object(receiver?, name, arguments, node))
                .or_else(|| self.apply(&lambda?, arguments.positional.clone(), None));
            if let Some(result) = found {
                return result;
            }
        }
        for class in self.imported_classes(name, node) {
            let statics = self.statics_of(class);
            if let Some(result) = self.call_object(statics, name, arguments, node) {
                return result;
            }
        }
        let found = match (name, &arguments.positional[..]) {
            ("apply" | "also" | "let", values) => {
                self.call_with_lambda(&self.this(scope), name, values)
            }
            ("with", [receiver, lambda]) => self.apply(lambda, Vec::new(), Some(receiver)),
            ("lazy", [.., lambda]) => self.deferred(|it| it.apply(lambda, Vec::new(), None)),
            ("run" | "synchronized" | "runBlocking", [.., lambda]) => {
                self.apply(lambda, Vec::new(), None)
            }
            _ if name.starts_with(char::is_uppercase) => Some(self.create(name, arguments, node)),
            (_, values) => self.call_static("", name, values, node),
        };
        found.unwrap_or_else(|| self.hand_on(name, arguments, node))
    }

    /// A call of something that is not in the text. Its name can suggest that it changes an executor.
    fn hand_on(&mut self, name: &str, arguments: &Arguments, node: NodeId) -> Traced {
        const VERBS: [&str; 7] = ["config", "init", "custom", "apply", "tune", "fill", "populate"];
        let is_setter =
            name.starts_with("set") && !name.contains("Executor") && !name.contains("Pool");
        let executor = arguments.positional.iter().find(|it| self.is_executor(&it.value));
        if let Some(executor) = executor.and_then(|it| self.blueprint(&it.value)?.name.clone())
            && (is_setter || VERBS.iter().any(|it| name.starts_with(it)))
        {
            self.note(Remark::HandedOn { executor, name: name.to_owned() }.at(self.spot(node)));
        }
        self.call_unknown(arguments, node)
    }

    fn call_static(
        &mut self,
        class: &str,
        name: &str,
        values: &[Traced],
        node: NodeId,
    ) -> Option<Traced> {
        self.factory(class, name, values, self.spot(node))
            .or_else(|| self.standard_function(class, name, values, node))
    }

    pub(super) fn call_on(
        &mut self,
        receiver: &Traced,
        name: &'p str,
        arguments: &Arguments<'p>,
        node: NodeId,
    ) -> Traced {
        let values = &arguments.positional[..];
        let found = match &receiver.value {
            Value::Object(_) if self.is_function(&receiver.value) && name != "also" => {
                self.deferred(|it| it.apply(receiver, values.to_vec(), None))
            }
            Value::Object(id) => self.call_object(*id, name, arguments, node).or_else(|| {
                // The text has an `Executors` of its own, but means the JDK's here.
                let class = self.heap[*id].class.filter(|_| self.is_statics(*id))?;
                let class = Some(self.program.classes[class].name).filter(|it| !it.is_empty())?;
                self.call_static(class, name, values, node)
            }),
            Value::Class(class) if name == "Builder" => {
                self.construct(class, values, self.spot(node))
            }
            Value::Class(class) => self.call_static(class, name, values, node),
            Value::BootProperties(key) => {
                Some(self.boots_property(key, accessed(name, "get").as_deref().unwrap_or(name)))
            }
            Value::Missing(_) => self.set_on_connector(name, values, self.spot(node)),
            _ => None,
        };
        found
            .or_else(|| self.call_with_lambda(receiver, name, values))
            .or_else(|| self.call_extension(receiver, name, arguments, node))
            .or_else(|| self.standard_method(receiver, name, values, node))
            .or_else(|| {
                name.starts_with(char::is_uppercase).then(|| self.create(name, arguments, node))
            })
            .or_else(|| {
                self.is_executor(&receiver.value)
                    .then(|| self.use_executor(receiver, name, arguments, node))
            })
            .unwrap_or_else(|| self.hand_on(name, arguments, node))
    }

    /// A method that is declared, one that Lombok or a record would add, or one of a library.
    fn call_object(
        &mut self,
        object: ObjectId,
        name: &str,
        arguments: &Arguments<'p>,
        node: NodeId,
    ) -> Option<Traced> {
        if let Some(method) = self.method_of(object, name, arguments) {
            let result = self.call_method(method, object, arguments, None);
            return Some(result.unwrap_or_else(|| self.unknown(node)));
        }
        let found = match &arguments.positional[..] {
            _ if self.heap[object].class.is_none() => None,
            [] if name == "getClass" => {
                let class = &self.program.classes[self.heap[object].class?];
                (!class.name.is_empty()).then(|| Value::Class(class.name.into()).into())
            }
            [] if name == "name" && self.constant_name(&Value::Object(object)).is_some() => {
                self.field(object, CONSTANT_NAME)
            }
            _ => self.generated_method(object, name, arguments),
        };
        found.or_else(|| self.library_method(object, name, &arguments.positional, self.spot(node)))
    }

    /// An override that is running has called `super`, so it does not count.
    pub(super) fn method_of(
        &mut self,
        object: ObjectId,
        name: &str,
        arguments: &Arguments,
    ) -> Option<MethodId> {
        self.method_in(&self.program.lineage(self.heap[object].class?), name, arguments)
    }

    fn method_in(
        &mut self,
        classes: &[ClassId],
        name: &str,
        arguments: &Arguments,
    ) -> Option<MethodId> {
        let program = self.program;
        let named =
            classes.iter().filter_map(|class| program.classes[*class].methods_by_name.get(name));
        let has_body = |id: &&MethodId| {
            program.methods[**id].body.is_some() && !program.methods[**id].is_extension
        };
        let candidates: Vec<MethodId> = named.flatten().filter(has_body).copied().collect();
        self.overload(&candidates, arguments)
    }

    pub(super) fn overload(
        &mut self,
        candidates: &[MethodId],
        arguments: &Arguments,
    ) -> Option<MethodId> {
        self.steps += candidates.len();
        let count = arguments.positional.len() + arguments.named.len();
        let fits = candidates.iter().copied().filter(|id| {
            let parameters = &self.program.methods[*id].parameters;
            let required = parameters.iter().filter(|it| it.initial.is_none()).count();
            (required..=parameters.len()).contains(&count) && !self.running.contains(id)
        });
        fits.min_by_key(|id| {
            let pairs = self.program.methods[*id].parameters.iter().zip(&arguments.positional);
            pairs.filter(|(parameter, given)| self.is_mismatch(parameter, &given.value)).count()
        })
    }

    fn is_mismatch(&self, parameter: &Variable, given: &Value) -> bool {
        use crate::import::convert::Target::{self, *};
        !matches!(
            (Target::of_type(parameter.declared.name), given),
            (Some(Int | Long | Real | Single), Value::Int(_))
                | (Some(Real | Single), Value::Single(_))
                | (Some(Long), Value::Long(_))
                | (Some(Real), Value::Real(_))
                | (Some(Flag), Value::Flag(_))
                | (Some(Text), Value::Text(_))
                | (Some(Time(_)), Value::Time(_))
                | (Some(Unit), Value::Unit(_))
                | (None, Value::Object(_))
        )
    }

    /// `None` if it could not be run to its end.
    pub(super) fn call_method(
        &mut self,
        id: MethodId,
        object: ObjectId,
        arguments: &Arguments<'p>,
        receiver: Option<&Traced>,
    ) -> Option<Traced> {
        let method = &self.program.methods[id];
        if method.modifiers.has("Bean") {
            return Some(self.bean(id));
        }
        let this = self.owner_for(id, object);
        let is_aside = !self.pool_makers.contains(method.name) && self.context.deadline.is_none();
        if is_aside {
            self.context.deadline = Some(self.steps + STEPS_FOR_A_VALUE);
        }
        let result = self.run_body(id, this, arguments, receiver);
        let is_overdue =
            self.context.deadline.take_if(|_| is_aside).is_some_and(|it| self.steps > it);
        result.filter(|_| !is_overdue)
    }

    /// The object that a method runs on.
    pub(super) fn owner_for(&mut self, id: MethodId, object: ObjectId) -> ObjectId {
        let method = &self.program.methods[id];
        match (method.modifiers.is_static, self.is_statics(object)) {
            (true, _) => self.statics_of(method.class),
            (false, true) => self.instance_of(method.class),
            (false, false) => object,
        }
    }

    pub(super) fn run_body(
        &mut self,
        id: MethodId,
        parent: ObjectId,
        arguments: &Arguments<'p>,
        receiver: Option<&Traced>,
    ) -> Option<Traced> {
        let method = &self.program.methods[id];
        if self.running.contains(&id) {
            return None;
        }
        let first_new = self.heap.len();
        let scope = self.allocate(Object {
            parent: Some(parent),
            receiver: receiver.cloned(),
            is_method: !method.name.is_empty(),
            ..Object::default()
        });
        self.pass(&method.parameters, arguments, scope, None);
        if let ([], [only]) = (&method.parameters[..], &arguments.positional[..]) {
            self.write(scope, Slot::Field("it"), only.clone());
        }
        self.running.push(id);
        self.has_run.insert(id);
        let (earlier, doubt) =
            (std::mem::take(&mut self.context.early_returns), self.context.doubt.clone());
        let flow = method.body.map_or(Err(Exit::Throw), |body| self.evaluate(body, scope));
        let mut result = match flow {
            Ok(value) | Err(Exit::Return(value) | Exit::Break(value)) => Some(value),
            Err(Exit::Throw) => None,
        };
        for (condition, early) in
            std::mem::replace(&mut self.context.early_returns, earlier).into_iter().rev()
        {
            result = Some(match result {
                Some(later) => self.merge(&condition, later, early, first_new),
                None => early,
            });
        }
        self.context.doubt = doubt;
        self.running.pop();
        result.map(|it| self.as_declared(it, method.returns))
    }

    /// What is not passed is bound under `prefix`, has its default, or is injected.
    pub(super) fn pass(
        &mut self,
        parameters: &'p [Variable<'p>],
        arguments: &Arguments,
        scope: ObjectId,
        prefix: Option<&str>,
    ) {
        self.steps += parameters.len() * (1 + arguments.named.len());
        for (index, parameter) in parameters.iter().enumerate() {
            let named = arguments.named.iter().find(|(name, _)| *name == parameter.name);
            let value = match named.map(|it| &it.1).or(arguments.positional.get(index)) {
                Some(value) => self.held_by(parameter, value.clone(), Naming::None),
                None => self.supply(parameter, scope, prefix, true),
            };
            self.write(scope, Slot::Field(parameter.name), value);
        }
    }

    fn call_extension(
        &mut self,
        receiver: &Traced,
        name: &str,
        arguments: &Arguments<'p>,
        node: NodeId,
    ) -> Option<Traced> {
        let method = self.overload(self.program.extensions.get(name)?, arguments)?;
        let statics = self.statics_of(self.program.methods[method].class);
        Some(
            self.call_method(method, statics, arguments, Some(receiver))
                .unwrap_or_else(|| self.unknown(node)),
        )
    }

    fn use_executor(
        &mut self,
        executor: &Traced,
        name: &str,
        arguments: &Arguments,
        node: NodeId,
    ) -> Traced {
        // The setters of the JDK's pool inside work at once.
        if let Some(id) = executor.value.object().filter(|_| name == "getThreadPoolExecutor")
            && let Some(mut made) = self.heap[id].made.take()
        {
            self.take_back_late_settings(&mut made);
            self.heap[id].made = Some(made);
        }
        if matches!(name, "getThreadPoolExecutor" | "getObject" | "asCoroutineDispatcher") {
            return executor.clone();
        }
        let gives_work = matches!(name, "execute" | "submit" | "invokeAll" | "invokeAny");
        if let Some(made) = executor.value.object().and_then(|id| self.heap[id].made.as_mut()) {
            made.has_had_work |= gives_work && made.root == self.context.root;
        }
        self.call_unknown(arguments, node)
    }
}

/// The field behind `getCoreSize`, `isEnabled` or `setCoreSize`.
pub fn accessed(method: &str, verb: &str) -> Option<String> {
    let rest = method.strip_prefix(verb).or(method.strip_prefix("is").filter(|_| verb == "get"))?;
    let first = rest.chars().next().filter(|it| it.is_uppercase())?;
    Some(first.to_lowercase().chain(rest.chars().skip(1)).collect())
}
