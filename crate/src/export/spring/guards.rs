//! The statements that go around other steps, and the checked exceptions that steps bring.

use super::App;
use super::method::{Body, Returns, duration};
use crate::exception::Class;
use crate::export::refusals::caught_class;
use crate::export::source::amount_and_unit;
use crate::scenario::{Awaiting, Function, Joiner, ResourceKind, Step, TaskScope, Time, own_steps};

impl<'a> Body<'a, '_> {
    /// For a step that is a guard: whether its end cannot be reached.
    pub fn guard(&mut self, step: &'a Step) -> Option<bool> {
        Some(match step {
            Step::Try { steps, on, catch } => self.try_catch(steps, on.as_deref(), catch),
            Step::Use { resource, steps } => self.use_resource(resource, steps),
            Step::Synchronized { lock, steps } => {
                let lock = lock.as_ref().map(|name| self.shared("lock", name));
                self.source
                    .open(format!("synchronized ({})", lock.as_deref().unwrap_or("new Object()")));
                let ends = self.block(steps);
                self.source.close();
                ends
            }
            Step::ReentrantLock { lock, timeout, steps } => {
                let lock = self.shared("lock", lock);
                self.holding(&lock, ["lock", "tryLock", "unlock"], *timeout, steps)
            }
            Step::Native { steps } => {
                self.source.line("// `native`: from here on, a native library's callback.");
                let ends = self.block(steps);
                self.source.line("// The callback ends.");
                ends
            }
            Step::Where { value, steps } => {
                let value = self.shared("state", value);
                self.lambda(
                    &format!("ScopedValue.where({value}, \"this request\").call(()"),
                    steps,
                    ")",
                )
            }
            Step::Retry(retry) => {
                let instance = self.retry(retry);
                self.lambda(&format!("{instance}.executeCallable(()"), &retry.steps, ")")
            }
            Step::CircuitBreaker { breaker, steps } => {
                let instance = self.breaker(breaker);
                self.lambda(&format!("{instance}.executeCallable(()"), steps, ")")
            }
            Step::Scope(scope) => {
                self.scope(scope);
                false
            }
            _ => return None,
        })
    }

    fn try_catch(&mut self, steps: &'a [Step], on: Option<&str>, catch: &'a [Step]) -> bool {
        self.source.open("try");
        let ends = self.block(steps);
        let (class, e) = (caught_class(on), self.locals.fresh("e", "e"));
        // Java refuses a `catch` of a checked exception that its block cannot throw.
        let may_be_caught =
            !matches!(class, Class::Interrupted | Class::Timeout | Class::Execution)
                || self.app.checked(steps).into_iter().any(|thrown| class.is_a(thrown));
        let name = in_spring(if may_be_caught { class } else { Class::Exception });
        self.source.reopen(format!("catch ({name} {e})"));
        if name != class.simple_name() {
            self.source.line(format!("// For the scenario's {}.", class.simple_name()));
        }
        let outer = self.in_hand.replace(e.clone());
        let catch_ends = self.block(catch);
        self.in_hand = outer;
        self.source.close();
        self.locals.release(&e);
        ends && catch_ends
    }

    fn use_resource(&mut self, name: &'a str, steps: &'a [Step]) -> bool {
        let resource = &self.app.scenario.resources[name];
        match resource.kind.unwrap_or_default() {
            ResourceKind::Bulkhead => {
                let instance = self.bulkhead(name);
                self.lambda(&format!("{instance}.executeCallable(()"), steps, ")")
            }
            ResourceKind::Connections => {
                let outer = self.connection.replace(name);
                self.repository(name, false);
                let ends = if let [Step::Block(_) | Step::Await(_)] = steps {
                    self.block(steps)
                } else {
                    let transactions = self.inject("TransactionTemplate", "transactions");
                    let status = self.locals.fresh("status", "status");
                    let head = format!("{transactions}.execute({status}");
                    self.source.line("// Holds one connection throughout.");
                    if self.app.declares_exception(steps) {
                        let head = format!("{head} -> {}(()", self.unchecked());
                        self.lambda(&head, steps, "))")
                    } else {
                        self.lambda(&head, steps, ")")
                    }
                };
                self.connection = outer;
                ends
            }
            _ => {
                let (semaphore, timeout) = (self.shared("resource", name), resource.timeout);
                self.holding(&semaphore, ["acquire", "tryAcquire", "release"], timeout, steps)
            }
        }
    }

    fn holding(
        &mut self,
        held: &str,
        [take, try_to_take, give_back]: [&str; 3],
        timeout: Option<Time>,
        steps: &'a [Step],
    ) -> bool {
        self.source.line(match timeout.map(amount_and_unit) {
            Some(time) => {
                format!("if (!{held}.{try_to_take}({time})) throw new TimeoutException();")
            }
            None => format!("{held}.{take}();"),
        });
        self.source.open("try");
        let ends = self.block(steps);
        self.source.reopen("finally");
        self.source.line(format!("{held}.{give_back}();"));
        self.source.close();
        ends
    }

    /// `head` ends with the lambda's parameters.
    fn lambda(&mut self, head: &str, steps: &'a [Step], tail: &str) -> bool {
        let returns = !self.is_in_lambda
            && matches!(self.job.returns, Returns::Text | Returns::Future)
            && matches!(steps.last(), Some(Step::Return(_) | Step::ReturnFuture(_)));
        self.source.open(format!("{}{head} ->", if returns { "return " } else { "" }));
        let outer = std::mem::replace(&mut self.is_in_lambda, !returns);
        if !self.block(steps) {
            self.source.line("return null;");
        }
        self.is_in_lambda = outer;
        self.source.close_with(&format!("{tail};"));
        returns
    }

    fn scope(&mut self, scope: &'a TaskScope) {
        let joiner = match scope.join.unwrap_or_default() {
            Joiner::AllSuccessful => "Joiner.awaitAllSuccessfulOrThrow()",
            Joiner::AnySuccessful => "Joiner.anySuccessfulResultOrThrow()",
            Joiner::All => "Joiner.awaitAll()",
        };
        let arguments = match (scope.join.unwrap_or_default(), scope.timeout) {
            (Joiner::AllSuccessful, None) => String::new(),
            (_, None) => joiner.to_owned(),
            (_, Some(time)) => format!("{joiner},\nit -> it.withTimeout({})", duration(time)),
        };
        let name = self.locals.fresh("scope", "scope");
        self.source.line("// A preview in JDK 25, which needs --enable-preview.");
        self.source.open(format!("try (var {name} = StructuredTaskScope.open({arguments}))"));
        for task in &scope.fork {
            let function = Function { task: Some(task), steps: None, to: None };
            let job = self.function(function, Returns::Text);
            self.source.line(format!("{name}.fork(this::{});", job.name));
        }
        self.source.line(format!("{name}.join();"));
        self.source.close();
        self.locals.release(&name);
    }
}

/// What a Spring application would catch in its place.
pub fn full_name_in_spring(class: Class) -> &'static str {
    match class {
        Class::Sql | Class::SqlTransientConnection => "org.springframework.dao.DataAccessException",
        Class::Connect => "org.springframework.web.client.RestClientException",
        Class::Overflow => Class::IllegalState.name(),
        _ => class.name(),
    }
}

/// As source code spells it, once it is imported.
pub fn in_spring(class: Class) -> String {
    full_name_in_spring(class).rsplit('.').next().unwrap_or_default().replace('$', ".")
}

impl App<'_> {
    pub(super) fn declares_exception(&self, steps: &[Step]) -> bool {
        // A bean's method is taken to, so that nothing here has to follow calls round a cycle.
        let calls = own_steps(steps).into_iter().any(|step| matches!(step, Step::Call(_)));
        calls || !self.checked(steps).is_empty()
    }

    /// The checked exceptions that the compiler sees these statements throw.
    fn checked(&self, steps: &[Step]) -> Vec<Class> {
        steps.iter().flat_map(|step| self.checked_of(step)).collect()
    }

    fn checked_of(&self, step: &Step) -> Vec<Class> {
        use Class::{Exception, Execution, Interrupted, Timeout};
        let waiting =
            |timeout: Option<Time>| [Interrupted].into_iter().chain(timeout.map(|_| Timeout));
        let inside = step.blocks().flat_map(|(_, steps)| self.checked(steps));
        match step {
            Step::Get { timeout, .. }
            | Step::AwaitFuture(Awaiting { timeout, .. })
            | Step::BlockMono(Awaiting { timeout, .. }) => {
                waiting(*timeout).chain([Execution]).collect()
            }
            Step::Offload(_) => vec![Interrupted, Execution],
            Step::Scope(_) => vec![Interrupted],
            Step::TimeLimiter(_) | Step::Retry(_) | Step::CircuitBreaker { .. } => vec![Exception],
            Step::ReentrantLock { timeout: timeout @ Some(_), .. } => {
                waiting(*timeout).chain(inside).collect()
            }
            Step::Use { resource, .. } => {
                let resource = &self.scenario.resources[resource];
                match resource.kind.unwrap_or_default() {
                    ResourceKind::Connections => vec![],
                    ResourceKind::Bulkhead => vec![Exception],
                    _ => waiting(resource.timeout).chain(inside).collect(),
                }
            }
            Step::Try { steps, on, catch } => {
                let uncaught = |class: &Class| !class.is_a(caught_class(on.as_deref()));
                self.checked(steps)
                    .into_iter()
                    .filter(uncaught)
                    .chain(self.checked(catch))
                    .collect()
            }
            _ => inside.collect(),
        }
    }
}
