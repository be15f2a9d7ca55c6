//! Gives each form of the tree its value.

use super::collections::{entry, list};
use super::names::Naming;
use super::{Exit, Flow, Function, Machine, Object, Slot, operators};
use crate::import::code::{Form, NodeId, Type, Variable};
use crate::import::convert::Target;
use crate::import::limits;
use crate::import::outcome::Flaw;
use crate::import::value::{ObjectId, Traced, Value};

impl<'p> Machine<'p> {
    pub(super) fn evaluate(&mut self, node: NodeId, scope: ObjectId) -> Flow {
        self.deeper_flow(self.spot(node), |machine| machine.form(node, scope))
    }

    /// For a place from which nothing can return.
    pub(super) fn value_of(&mut self, node: NodeId, scope: ObjectId) -> Traced {
        self.evaluate(node, scope).unwrap_or_else(|_| self.unknown(node))
    }

    fn form(&mut self, node: NodeId, scope: ObjectId) -> Flow {
        let optional = |machine: &mut Self, value: &Option<NodeId>| {
            value.map_or(Ok(Traced::default()), |value| machine.evaluate(value, scope))
        };
        match &self.program.nodes[node].form {
            Form::Literal(value) => Ok(value.clone().into()),
            Form::Name(name) => Ok(self.look_up(name, scope, node)),
            Form::Index(receiver, index) => self.index(*receiver, *index, scope, node),
            Form::List(items) => {
                let items = items.iter().map(|item| self.evaluate(*item, scope));
                Ok(list(items.collect::<Result<_, _>>()?))
            }
            Form::Call { receiver, name, arguments } => {
                self.call(*receiver, name, arguments, scope, node)
            }
            Form::New { class, is_librarys, arguments } => {
                let arguments = self.arguments(arguments, scope)?;
                Ok(self.at_site(node, |machine| match is_librarys {
                    true => machine.create_librarys(class, &arguments, node),
                    false => machine.create(class, &arguments, node),
                }))
            }
            Form::NewAnonymous(class) => Ok(self.create_anonymous(*class, scope)),
            Form::Lambda(method) => Ok(self.function(Function::Lambda(*method), scope)),
            Form::Reference(class, "class") | Form::Member(class, "class") => {
                Ok(Value::Class(self.program.describe(*class).into()).into())
            }
            Form::Member(receiver, name) => {
                let receiver = self.evaluate(*receiver, scope)?;
                Ok(self.member(&receiver, name, node))
            }
            Form::Reference(receiver, name) => {
                let receiver = self.evaluate(*receiver, scope)?;
                Ok(self.function(Function::Reference(receiver, name, node), scope))
            }
            Form::Unary(operator, operand) => {
                let operand = self.evaluate(*operand, scope)?;
                Ok(self.derived(operators::unary(operator, &operand.value), &[operand], node))
            }
            Form::Binary(operator, left, right) => {
                self.binary(operator, *left, *right, scope, node)
            }
            Form::Cast(name, operand) => {
                let operand = self.evaluate(*operand, scope)?;
                Ok(self.as_declared(operand, Type { name, element: "" }))
            }
            Form::Assign(target, value) => self.assign(*target, *value, scope),
            Form::Declare(variables) => self.declare(variables, scope),
            Form::Block(statements) => self.block(statements, scope),
            Form::If(condition, then, otherwise) => {
                let condition = self.condition(*condition, scope)?;
                let then = |machine: &mut Self| machine.evaluate(*then, scope);
                match self.choose(&condition, then, |machine| optional(machine, otherwise)) {
                    // A guard that throws for a missing value must not hide the pool that needs it.
                    Err(Exit::Throw) if !condition.value.is_missing() => Ok(self.unknown(node)),
                    flow => flow,
                }
            }
            Form::Loop { each, body } => self.repeat(*each, *body, scope),
            Form::Breakable(body) => match self.evaluate(*body, scope) {
                Err(Exit::Break(value)) => Ok(value),
                flow => flow,
            },
            Form::Break(value) => Err(Exit::Break(optional(self, value)?)),
            Form::Return(value) => Err(Exit::Return(optional(self, value)?)),
            Form::Throw => Err(Exit::Throw),
            Form::Opaque => Ok(self.unknown(node)),
        }
    }

    fn block(&mut self, statements: &[NodeId], outside: ObjectId) -> Flow {
        let scope = self.scope_in(outside);
        statements.iter().try_fold(Traced::default(), |_, it| self.evaluate(*it, scope))
    }

    fn declare(&mut self, variables: &'p [Variable<'p>], scope: ObjectId) -> Flow {
        for variable in variables {
            let value = match variable.initial {
                Some(initial) => self.evaluate(initial, scope)?,
                None => self.asked(variable.name, variable.spot),
            };
            let value = self.held_by(variable, value, Naming::Local);
            self.write(scope, Slot::Field(variable.name), value);
            self.heap[scope].types.insert(variable.name, variable.declared);
        }
        Ok(Traced::default())
    }

    fn function(&mut self, function: Function<'p>, scope: ObjectId) -> Traced {
        let object = Object { function: Some(function), parent: Some(scope), ..Object::default() };
        Value::Object(self.allocate(object)).into()
    }

    /// What a cast, or a declared type, makes of a value.
    pub(super) fn as_declared(&mut self, given: Traced, declared: Type) -> Traced {
        match Target::of_type(declared.name) {
            _ if declared.name == "ThreadFactory" && given.value.is_missing() => {
                self.unnamed_threads()
            }
            Some(target) => match operators::cast(target, &given.value) {
                Some(value) => given.with(value),
                None => given,
            },
            None => given,
        }
    }

    /// A result, with the origin of its operands. Without one, what is missing of them.
    pub(super) fn derived(
        &mut self,
        result: Option<Value>,
        operands: &[Traced],
        node: NodeId,
    ) -> Traced {
        let length = result.as_ref().and_then(Value::as_text).map_or(0, str::len);
        self.steps += length / 64;
        let result = result.filter(|_| length <= limits::TEXT_VALUE_BYTES);
        match result.or_else(|| Value::lacking(operands.iter().map(|it| &it.value))) {
            Some(value) => {
                Traced { value, set_by: None, via: operands.iter().find_map(|it| it.via.clone()) }
            }
            None => self.unknown(node),
        }
    }

    /// A flag, or a missing value.
    fn condition(&mut self, node: NodeId, scope: ObjectId) -> Flow {
        let condition = self.evaluate(node, scope)?;
        let flag = Target::Flag.read(&condition.value);
        Ok(self.derived(flag, &[condition], node))
    }

    fn binary(
        &mut self,
        operator: &str,
        left: NodeId,
        right: NodeId,
        scope: ObjectId,
        node: NodeId,
    ) -> Flow {
        if operator == "?." {
            return self.safe_call(left, right, scope);
        }
        let left = self.evaluate(left, scope)?;
        let right = match (operator, &left.value, &self.program.nodes[right].form) {
            ("&&", Value::Flag(false), _) | ("||", Value::Flag(true), _) => return Ok(left),
            ("?:", value, _) if value.is_null() => {
                return Ok(self.evaluate(right, scope).unwrap_or(left));
            }
            ("?:", value, _) => {
                // A lazy singleton: `instance ?: make()`.
                let made = value.is_missing().then(|| self.evaluate(right, scope).ok()).flatten();
                return Ok(made.filter(|it| self.is_executor(&it.value)).unwrap_or(left));
            }
            ("case", value, Form::Name(label)) if self.constant_name(value).is_some() => {
                return Ok(Value::Flag(self.constant_name(value) == Some(label)).into());
            }
            _ => self.evaluate(right, scope)?,
        };
        if operator == "to" {
            return Ok(entry(&(left, right)));
        }
        if matches!(operator, "/" | "%")
            && right.value.whole() == Some(0)
            && left.value.whole().is_some()
        {
            return Ok(Value::from(Flaw::DivisionByZero.at(self.spot(node))).into());
        }
        let [a, b] = [&left, &right].map(|it| match self.constant_name(&it.value) {
            Some(name) => Value::text(name),
            None => it.value.clone(),
        });
        Ok(self.derived(operators::binary(operator, &a, &b), &[left, right], node))
    }

    /// `receiver?.member`, where the tree of `member` has the receiver in it.
    fn safe_call(&mut self, receiver: NodeId, member: NodeId, scope: ObjectId) -> Flow {
        let receiver = self.evaluate(receiver, scope)?;
        match &self.program.nodes[member].form {
            _ if receiver.value.is_null() => Ok(receiver),
            Form::Member(_, name) => Ok(self.member(&receiver, name, member)),
            Form::Call { name, arguments, .. } => {
                let arguments = self.arguments(arguments, scope)?;
                Ok(self.call_on(&receiver, name, &arguments, member))
            }
            _ => Ok(self.unknown(member)),
        }
    }

    fn index(&mut self, receiver: NodeId, index: NodeId, scope: ObjectId, node: NodeId) -> Flow {
        let (receiver, index) = (self.evaluate(receiver, scope)?, self.evaluate(index, scope)?);
        // In Spring's expressions, a bean that is indexed by a key is one of properties.
        let is_properties = self.program.is_expression && receiver.value.is_missing();
        let receiver = if is_properties && index.value.as_text().is_some() {
            Value::Environment.into()
        } else {
            receiver
        };
        Ok(self.call_on(&receiver, "get", &vec![index].into(), node))
    }

    fn repeat(&mut self, each: Option<(&'p str, NodeId)>, body: NodeId, outside: ObjectId) -> Flow {
        let turn = |machine: &mut Self, item: Option<Traced>| {
            let scope = machine.scope_in(outside);
            if let Some((name, _)) = each {
                let item = item.unwrap_or_else(|| machine.asked(name, machine.spot(body)));
                machine.write(scope, Slot::Field(name), item);
            }
            match machine.evaluate(body, scope) {
                Err(Exit::Break(_)) => Ok(Traced::default()),
                flow => flow,
            }
        };
        let items = each.map(|(_, items)| self.evaluate(items, outside)).transpose()?;
        if let Some(Value::Items(items)) = items.map(|it| it.value) {
            return items
                .iter()
                .try_fold(Traced::default(), |_, it| turn(self, Some(it.1.clone())));
        }
        self.perhaps(self.spot(body), |machine| turn(machine, None));
        Ok(Traced::default())
    }
}
