//! Lambdas and method references, and the library functions that take them.

use super::calls::Arguments;
use super::{Context, Exit, Function, Machine};
use crate::import::code::NodeId;
use crate::import::value::{ObjectId, Traced, Value};

impl Machine<'_> {
    pub(super) fn is_function(&self, value: &Value) -> bool {
        value.object().is_some_and(|id| self.heap[id].function.is_some())
    }

    /// Calls a lambda or a method reference.
    pub(super) fn apply(
        &mut self,
        function: &Traced,
        mut values: Vec<Traced>,
        receiver: Option<&Traced>,
    ) -> Option<Traced> {
        let object = &self.heap[function.value.object()?];
        let scope = object.parent?;
        match object.function.clone()? {
            Function::Lambda(method) => self.run_body(method, scope, &values.into(), receiver),
            Function::Reference(Traced { value: Value::Class(class), .. }, "new", node) => {
                Some(self.deeper(self.spot(node), |machine| {
                    machine.create(&class, &values.into(), node)
                }))
            }
            Function::Reference(target, name, node) => {
                Some(self.deeper(self.spot(node), |machine| {
                    // In `String::trim`, the first argument is the receiver.
                    let is_unbound =
                        matches!(target.value, Value::Class(_)) && super::standard::is_method(name);
                    let target =
                        if is_unbound && !values.is_empty() { values.remove(0) } else { target };
                    machine.call_on(&target, name, &values.into(), node)
                }))
            }
        }
    }

    /// Kotlin's scope functions, and `Optional`, which is taken for the value that it holds.
    pub(super) fn call_with_lambda(
        &mut self,
        receiver: &Traced,
        name: &str,
        values: &[Traced],
    ) -> Option<Traced> {
        let lambda = values.last().filter(|it| self.is_function(&it.value))?;
        let it = vec![receiver.clone()];
        match (name, &receiver.value) {
            ("apply", _) => {
                self.apply(lambda, Vec::new(), Some(receiver)).and(Some(receiver.clone()))
            }
            ("run", _) => self.apply(lambda, Vec::new(), Some(receiver)),
            ("also", _) => self.apply(lambda, it, None).and(Some(receiver.clone())),
            ("let" | "use", _) => self.apply(lambda, it, None),
            ("takeIf" | "takeUnless", _) => match self.apply(lambda, it, None)?.value {
                Value::Flag(holds) if holds == (name == "takeIf") => Some(receiver.clone()),
                Value::Flag(_) => Some(Traced::default()),
                _ => None,
            },
            ("forEach", Value::Items(items)) => {
                let takes_keys = self.parameter_count(&lambda.value) == Some(2);
                for (key, item) in items.iter() {
                    let values = takes_keys.then(|| key.clone()).into_iter().chain([item.clone()]);
                    self.apply(lambda, values.collect(), None)?;
                }
                Some(Traced::default())
            }
            ("orElseGet", value) if value.is_null() => self.apply(lambda, Vec::new(), None),
            ("orElseGet" | "orElseThrow", _) => Some(receiver.clone()),
            ("map" | "ifPresent", value) if value.is_null() => Some(receiver.clone()),
            ("map" | "ifPresent", Value::Items(_) | Value::Missing(_)) => None,
            ("map" | "ifPresent", _) => self.apply(lambda, it, None),
            _ => None,
        }
    }

    pub(super) fn parameter_count(&self, function: &Value) -> Option<usize> {
        match self.heap[function.object()?].function.as_ref()? {
            Function::Lambda(method) => Some(self.program.methods[*method].parameters.len()),
            Function::Reference(_, "new" | "newThread", _) => Some(1),
            Function::Reference(target, name, _) => {
                let class = &self.program.classes[self.heap[target.value.object()?].class?];
                Some(
                    self.program.methods[*class.methods_by_name.get(name)?.first()?]
                        .parameters
                        .len(),
                )
            }
        }
    }

    /// It may call the lambdas that it is given. Given one executor, it is taken to wrap that.
    pub(super) fn call_unknown(&mut self, arguments: &Arguments, node: NodeId) -> Traced {
        let mut executor =
            arguments.positional.iter().find(|it| self.is_executor(&it.value)).cloned();
        for lambda in &arguments.positional {
            if self.is_function(&lambda.value) {
                self.roots += 1;
                let Context { root, is_later, .. } = self.context;
                (self.context.root, self.context.is_later) = (self.roots, true);
                let result = self.perhaps(self.spot(node), |machine| {
                    let is_lambda = |id: ObjectId| {
                        matches!(machine.heap[id].function, Some(Function::Lambda(_)))
                    };
                    let is_lambda = lambda.value.object().is_some_and(is_lambda);
                    let values = if is_lambda { Vec::new() } else { vec![machine.unknown(node)] };
                    machine.deferred(|it| it.apply(lambda, values, None)).ok_or(Exit::Throw)
                });
                (self.context.root, self.context.is_later) = (root, is_later);
                executor = executor.or(Some(result).filter(|it| self.is_executor(&it.value)));
            }
        }
        executor.unwrap_or_else(|| self.unknown(node))
    }

    /// A lambda, or the one method of an object that stands in its place.
    pub(super) fn call_functional(
        &mut self,
        function: &Traced,
        method: &str,
        argument: Traced,
    ) -> Option<Traced> {
        let (object, arguments) = (function.value.object()?, Arguments::from(vec![argument]));
        match self.method_of(object, method, &arguments) {
            Some(method) => self.call_method(method, object, &arguments, None),
            None => self.apply(function, arguments.positional, None),
        }
    }
}
