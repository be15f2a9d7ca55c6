//! The statements that go around other steps: permits, locks, retries, bindings and scopes.

use super::methods::InPlace;
use super::refusals::caught_class;
use super::source::{amount_and_unit, millis, quoted};
use super::steps::{Body, Flow};
use crate::exception::Class;
use crate::scenario::{
    Function, GuardKind, Joiner, ResourceKind, Step, TaskScope, Time, own_steps,
};

impl<'a> Body<'a, '_> {
    /// For a step that is a guard.
    pub fn guard(&mut self, step: &'a Step) -> Option<Flow> {
        let index = self.guards_begun;
        self.guards_begun += 1;
        Some(match step {
            Step::Use { resource, steps } => self.use_resource(resource, steps),
            Step::Synchronized { lock, steps } => {
                let lock = lock.as_ref().map_or("ownMonitor()", |it| self.program.lock(it));
                let head = format!("synchronized ({lock})");
                self.declare_value();
                self.source.open(head);
                let flow = self.block(steps);
                self.source.close();
                flow
            }
            Step::ReentrantLock { lock, timeout, steps } => {
                let lock = self.program.lock(lock).to_owned();
                match timeout {
                    Some(timeout) => self.try_to_take(&format!("{lock}.tryLock"), *timeout),
                    None => self.source.line(format!("{lock}.lock();")),
                }
                self.finally(&format!("{lock}.unlock();"), |body| body.block(steps))
            }
            Step::Native { steps } => self.in_lambda("inNativeCall(", steps),
            Step::Where { value, steps } => {
                let (field, name) = (self.program.variable(value).to_owned(), quoted(value));
                let head =
                    format!("ScopedValue.where({field}, markFor({name})).<Object, Exception>call(");
                let unbind = format!("if (!{field}.isBound()) forgetMark({name});");
                self.finally(&unbind, |body| body.in_lambda(&head, steps))
            }
            Step::Retry(retry) => {
                self.retry(index, caught_class(retry.on.as_deref()), &retry.steps)
            }
            Step::Scope(scope) => self.scope(scope),
            _ => {
                self.guards_begun = index;
                return None;
            }
        })
    }

    fn use_resource(&mut self, name: &str, steps: &'a [Step]) -> Flow {
        let (field, planned) = self.program.resource(name);
        match (planned.kind, planned.timeout) {
            (ResourceKind::Connections, _) => {
                self.source.line(format!("{field}.acquire();"));
                self.throws(Class::Sql);
            }
            (ResourceKind::Bulkhead, timeout) => {
                let timeout = amount_and_unit(timeout.unwrap_or_default().into());
                self.source.line(format!("enterBulkhead({field}, {timeout});"));
            }
            (_, Some(timeout)) => self.try_to_take(&format!("{field}.tryAcquire"), timeout.into()),
            (_, None) => {
                self.source.line(format!("{field}.acquire();"));
                self.throws(Class::Interrupted);
            }
        }
        self.finally(&format!("{field}.release();"), |body| body.block(steps))
    }

    fn try_to_take(&mut self, method: &str, timeout: Time) {
        let timeout = amount_and_unit(timeout);
        self.source.line(format!("if (!{method}({timeout})) throw new TimeoutException();"));
        self.throws(Class::Interrupted);
        self.throws(Class::Timeout);
    }

    fn finally(&mut self, statement: &str, write: impl FnOnce(&mut Self) -> Flow) -> Flow {
        self.declare_value();
        self.source.open("try");
        let flow = write(self);
        self.source.reopen("finally");
        self.source.line(statement);
        self.source.close();
        flow
    }

    /// A `return` leaves only the lambda, so the method has to look at what that gave.
    fn in_lambda(&mut self, head: &str, steps: &'a [Step]) -> Flow {
        let is_return = |step: &&Step| matches!(step, Step::Return(_) | Step::ReturnFuture(_));
        let returns = own_steps(steps).iter().any(is_return);
        let returned = returns.then(|| self.names.fresh("returned", "returned"));
        let kept = returned.as_ref().map(|name| format!("Object {name} = ")).unwrap_or_default();
        self.source.open(format!("{kept}{head}() ->"));
        if self.block(steps) == Flow::GoesOn {
            self.source.line(if returns { "return GOES_ON;" } else { "return null;" });
        }
        self.source.close_with(");");
        if let Some(name) = returned {
            self.source.line(format!("if ({name} != GOES_ON) return {name};"));
        }
        self.throws(Class::Exception);
        Flow::GoesOn
    }

    fn retry(&mut self, index: usize, on: Class, steps: &'a [Step]) -> Flow {
        let routine = self.program.routine(self.method);
        let guard = routine.guards[index];
        let GuardKind::Retry(retry) = guard.kind else { unreachable!("guards are met in order") };
        let (attempts, e) = (self.names.fresh("attempts", "attempts"), self.names.fresh("e", "e"));
        let waits = [retry.first_wait, retry.longest_wait].map(|wait| millis(wait.0 as f64));
        self.declare_value();
        self.source.line("// How many, the first wait, its multiplier and the longest wait.");
        self.source.open(format!(
            "try (Attempts {attempts} = new Attempts({}, {}, {:?}, {}))",
            retry.max_attempts, waits[0], retry.multiplier, waits[1]
        ));
        self.source.open("while (true)");
        self.source.open("try");
        let flow = self.block(steps);
        if flow == Flow::GoesOn {
            self.source.line("break;");
        }
        if on == Class::Exception {
            self.source.reopen(format!("catch (Exception {e})"));
        } else {
            self.source.reopen(format!("catch (Throwable {e})"));
            self.source.line(format!("if (!({})) throw {e};", instance_test(&e, on)));
        }
        let factor = if retry.jitter == 0.0 {
            "1".to_owned()
        } else {
            let draw = routine.draws[guard.end as usize + 1];
            format!("1 + {:?} * (2 * dice({draw}L).chance() - 1)", retry.jitter)
        };
        self.source.line(format!("if (!{attempts}.backOff({factor})) throw {e};"));
        self.replace_value("null");
        (0..3).for_each(|_| self.source.close());
        self.names.release(&attempts);
        self.names.release(&e);
        flow
    }

    fn scope(&mut self, scope: &'a TaskScope) -> Flow {
        let joiner = match scope.join.unwrap_or_default() {
            Joiner::AllSuccessful => "awaitAllSuccessfulOrThrow",
            Joiner::AnySuccessful => "anySuccessfulResultOrThrow",
            Joiner::All => "awaitAll",
        };
        let timeout =
            scope.timeout.map_or("null".to_owned(), |it| format!("Duration.ofNanos({}L)", it.0));
        let (name, threads) =
            (self.names.fresh("subtasks", "subtasks"), self.program.scope_executor(scope));
        let head =
            format!("try (TaskScope {name} = new TaskScope(\"{joiner}\", {timeout}, {threads}))");
        self.declare_value();
        self.source.open(head);
        for task in &scope.fork {
            let function = Function { task: Some(task), steps: None, to: None };
            let names = InPlace { task: task.clone(), method: task.clone() };
            let method = self.program.method_for(function, names, None);
            self.source
                .line(format!("{name}.fork({});", method.handed_over(None, &self.dice(None))));
            self.op += 1;
        }
        self.take_in_hand(&format!("{name}.join()"));
        self.op += 1;
        self.throws(Class::Interrupted);
        self.source.close();
        self.names.release(&name);
        Flow::GoesOn
    }
}

/// The classes of a preview cannot be named without a flag for the compiler.
pub fn is_of_preview(class: Class) -> bool {
    matches!(class, Class::ScopeFailed | Class::ScopeTimeout)
}

pub fn instance_test(variable: &str, class: Class) -> String {
    if is_of_preview(class) {
        format!("{variable}.getClass().getName().equals(\"{}\")", class.name())
    } else {
        format!("{variable} instanceof {}", class.simple_name())
    }
}
