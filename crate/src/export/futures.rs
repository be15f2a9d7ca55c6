//! The statements that make futures, chain them and wait for them.

use super::Program;
use super::methods::{InPlace, Method};
use super::source::{amount_and_unit, quoted_or_null};
use super::steps::{Body, Flow};
use crate::exception::Class;
use crate::scenario::{Api, Gathering, Stage, StageKind, Step, Submission, Time, own_steps};
use crate::time::Duration;

/// A future, or a list of them, that a step has named with `as`.
#[derive(Clone)]
pub struct Variable<'a> {
    name: &'a str,
    java: String,
    class: FutureType,
    is_list: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum FutureType {
    Plain,
    Completable,
    /// From `runAsync`, `thenAccept` or `allOf`.
    Void,
}

impl FutureType {
    fn java(self) -> &'static str {
        match self {
            Self::Plain => "Future<Object>",
            Self::Completable => "CompletableFuture<Object>",
            Self::Void => "CompletableFuture<?>",
        }
    }
}

/// The statement that declared the newest variable.
pub struct Chain {
    mark: usize,
    expression: String,
}

impl Program<'_> {
    /// The call that gives a task to an executor, or without one, to the default executor.
    pub(super) fn submission(
        &self,
        method: &Method,
        to: Option<&str>,
        api: Api,
        dice: &str,
    ) -> String {
        let task = method.handed_over(None, dice);
        match api {
            Api::Submit => format!("{}.submit({task})", self.executor(to)),
            Api::Execute => {
                let shape = if method.returns_value { "call" } else { "run" };
                format!("{}.execute({task}::{shape})", self.executor(to))
            }
            Api::SupplyAsync => self.start_async("supplyAsync", &task, to),
        }
    }

    fn start_async(&self, factory: &str, task: &str, to: Option<&str>) -> String {
        let executor = to.map(|_| format!(", {}", self.executor(to))).unwrap_or_default();
        self.cancellable(format!("CompletableFuture.{factory}({task}{executor})"))
    }

    fn cancels_by_number(&self) -> bool {
        self.survey.any(|step| matches!(step, Step::CancelTask { .. }))
    }

    /// Tells the harness of a future that a `cancelTask` might ask for.
    fn cancellable(&self, future: String) -> String {
        if self.cancels_by_number() { format!("cancellable({future})") } else { future }
    }
}

impl<'a> Body<'a, '_> {
    pub fn future_step(&mut self, step: &'a Step, rest: &[Step], chain: Option<Chain>) -> Flow {
        match step {
            Step::Submit(it) => self.launch(step, it, it.api.unwrap_or_default()),
            Step::SupplyAsync(it) | Step::RunAsync(it) => self.launch(step, it, Api::SupplyAsync),
            Step::AllOf(gathering) => self.gather("allOf", gathering, FutureType::Void),
            Step::AnyOf(gathering) => self.gather("anyOf", gathering, FutureType::Completable),
            Step::Get { future, timeout } => {
                self.throws(Class::Interrupted);
                self.throws(Class::Execution);
                if timeout.is_some() {
                    self.throws(Class::Timeout);
                }
                let timeout = timeout.map(amount_and_unit).unwrap_or_default();
                self.wait(future, |it| format!("{it}.get({timeout})"));
            }
            Step::Join { future } => self.wait(future, |it| format!("{it}.join()")),
            Step::AwaitFuture(it) => self.await_result(&it.future, it.timeout, true),
            Step::TimeLimiter(it) => {
                let timeout = it.timeout.unwrap_or(Duration::from_secs(1).into());
                self.await_result(
                    &it.future,
                    Some(timeout),
                    it.cancel_running_future != Some(false),
                );
            }
            Step::Offload(it) => {
                let method = self.function_of(step, None, None);
                let call =
                    self.program.submission(&method, Some(&it.to), Api::Submit, &self.dice(None));
                self.take_in_hand(&format!("awaitOffloaded({call})"));
                self.throws(Class::Exception);
                // The wait is an operation of its own.
                self.op += 1;
            }
            Step::Cancel { future, interrupt } => self.for_each(future, |body, future| {
                body.source.line(format!("{future}.cancel({interrupt});"));
            }),
            Step::CancelTask { number, interrupt } => {
                self.source.line(format!("cancelSubmission({}, {interrupt});", number.0));
            }
            Step::OrTimeout { future, after } => {
                self.time_limit(
                    future,
                    &format!("orTimeout({})", amount_and_unit(*after)),
                    false,
                    chain,
                );
            }
            Step::CompleteOnTimeout { future, after, value } => {
                let fallback = quoted_or_null(value.0.as_deref());
                let call = format!("completeOnTimeout({fallback}, {})", amount_and_unit(*after));
                self.time_limit(future, &call, value.0.is_some(), chain);
            }
            Step::ReturnFuture(name) => {
                let future = self.variable(name).java;
                if self.method.composes {
                    self.source.line(format!("return {future};"));
                } else {
                    self.throws(Class::Exception);
                    self.source.line(format!("return resultOf({future});"));
                }
                return Flow::Ends;
            }
            _ => self.attach(step, rest, chain),
        }
        Flow::GoesOn
    }

    fn launch(&mut self, step: &'a Step, submission: &'a Submission, api: Api) {
        let (name, to) = (submission.name.as_deref(), submission.to.as_deref());
        let method = self.function_of(step, name, None);
        let is_void = matches!(step, Step::RunAsync(_));
        let class = match api {
            _ if is_void => FutureType::Void,
            Api::SupplyAsync => FutureType::Completable,
            _ => FutureType::Plain,
        };
        let call = |body: &Self, counter: Option<&str>| {
            let dice = body.dice(counter);
            if is_void {
                let task = method.handed_over(None, &dice) + "::run";
                body.program.start_async("runAsync", &task, to)
            } else {
                body.program.submission(&method, to, api, &dice)
            }
        };
        match submission.count {
            None => self.keep(name, class, call(self, None)),
            Some(count) => self.keep_list(name, class, &count.0.to_string(), call),
        }
    }

    fn attach(&mut self, step: &'a Step, rest: &[Step], chain: Option<Chain>) {
        let (kind, stage, is_async) = step.stage().expect("every other step is written or refused");
        let (source, name) = (self.variable(&stage.future), stage.name.as_deref());
        let method = self.function_of(step, name, Some(kind));
        let (shape, class) = match kind {
            StageKind::ThenAccept => ("accept", FutureType::Void),
            StageKind::ThenCompose => ("compose", FutureType::Completable),
            StageKind::ThenCombine => ("combine", FutureType::Completable),
            StageKind::Handle => ("handle", FutureType::Completable),
            _ => ("apply", FutureType::Completable),
        };
        let other = stage.with.as_ref().map(|it| self.variable(it).java + ", ").unwrap_or_default();
        let gives_value = kind == StageKind::Exceptionally;
        let call = |body: &Self, receiver: &str, counter: Option<&str>| {
            let function = method.handed_over(Some(kind), &body.dice(counter));
            let head = format!("{receiver}.{}({other}{function}::{shape}", step.key());
            if !is_async {
                return head + ")";
            }
            let executor = body.program.executor(stage.to.as_deref());
            body.program.cancellable(format!("{head}, forStage({executor}))"))
        };
        if source.is_list {
            let size = format!("{}.size()", source.java);
            return self.keep_list(name, class, &size, |body, counter| {
                let item = format!("{}.get({})", source.java, counter.unwrap_or_default());
                call(body, &source.receiver(&item, gives_value), counter)
            });
        }
        let chain = chain.filter(|_| is_last_use(stage, rest) && !self.program.cancels_by_number());
        let receiver = match self.resume(chain, &source, gives_value) {
            Some(expression) => expression,
            None => source.receiver(&source.java, gives_value),
        };
        self.keep(name, class, call(self, &receiver, None));
    }

    /// Both forms return the future that they are called on, so it keeps its name.
    fn time_limit(&mut self, name: &'a str, call: &str, gives_value: bool, chain: Option<Chain>) {
        let variable = self.variable(name);
        match self.resume(chain, &variable, gives_value) {
            Some(start) => self.keep(Some(name), variable.class, format!("{start}.{call}")),
            None => self.for_each(name, |body, future| {
                body.source.line(format!("{}.{call};", variable.receiver(future, gives_value)));
            }),
        }
    }

    /// Takes back the statement that has just declared `source`, and returns it to be continued.
    fn resume(
        &mut self,
        chain: Option<Chain>,
        source: &Variable,
        gives_value: bool,
    ) -> Option<String> {
        let chain = chain.filter(|_| !(gives_value && source.class == FutureType::Void))?;
        self.variables.pop_if(|newest| newest.java == source.java)?;
        self.names.release(&source.java);
        self.source.rewind(chain.mark);
        Some(chain.expression + "\n")
    }

    fn gather(&mut self, factory: &str, gathering: &'a Gathering, class: FutureType) {
        let sources: Vec<_> = gathering.futures.iter().map(|name| self.variable(name)).collect();
        let joined =
            |item: fn(&Variable) -> String| sources.iter().map(item).collect::<Vec<_>>().join(", ");
        let arguments = match &sources[..] {
            _ if !sources.iter().any(|it| it.is_list) => joined(|it| it.java.clone()),
            [list] => format!("{}.toArray(CompletableFuture[]::new)", list.java),
            _ => format!(
                "Stream.of({})\n.flatMap(List::stream).toArray(CompletableFuture[]::new)",
                joined(|it| if it.is_list {
                    it.java.clone()
                } else {
                    format!("List.of({})", it.java)
                })
            ),
        };
        self.keep(
            gathering.name.as_deref(),
            class,
            format!("CompletableFuture.{factory}({arguments})"),
        );
    }

    fn await_result(&mut self, name: &str, timeout: Option<Time>, cancels: bool) {
        self.throws(Class::Exception);
        self.wait(name, |future| match timeout {
            Some(it) => format!("awaitWithin({future}, {}, {cancels})", amount_and_unit(it)),
            None => format!("awaitResult({future})"),
        });
    }

    fn wait(&mut self, name: &str, call: impl Fn(&str) -> String) {
        if self.variable(name).is_list {
            self.declare_value();
        }
        self.for_each(name, |body, future| body.take_in_hand(&call(future)));
    }

    fn for_each(&mut self, name: &str, write: impl Fn(&mut Self, &str)) {
        let Variable { java, class, is_list, .. } = self.variable(name);
        if !is_list {
            return write(self, &java);
        }
        self.source.open(format!("for ({} future : {java})", class.java()));
        write(self, "future");
        self.source.close();
    }

    fn keep(&mut self, name: Option<&'a str>, class: FutureType, expression: String) {
        let Some(name) = name else { return self.source.line(expression + ";") };
        let mark = self.source.mark();
        let java = self.declare(name, class, false);
        self.source.line(format!("{} {java} = {expression};", class.java()));
        self.chain = Some(Chain { mark, expression });
    }

    fn keep_list(
        &mut self,
        name: Option<&'a str>,
        class: FutureType,
        count: &str,
        item: impl Fn(&Self, Option<&str>) -> String,
    ) {
        let list = name.map(|name| self.declare(name, class, true));
        if let Some(list) = &list {
            self.source.line(format!("List<{}> {list} = new ArrayList<>();", class.java()));
        }
        let i = self.names.counter();
        let item = item(self, Some(&i));
        self.source.open(format!("for (int {i} = 0; {i} < {count}; {i}++)"));
        self.source.line(list.map_or(format!("{item};"), |list| format!("{list}.add({item});")));
        self.source.close();
        self.names.release(&i);
    }

    fn declare(&mut self, name: &'a str, class: FutureType, is_list: bool) -> String {
        let java = self.names.fresh(name, "result");
        self.variables.push(Variable { name, java: java.clone(), class, is_list });
        java
    }

    fn variable(&self, name: &str) -> Variable<'a> {
        let found = self.variables.iter().rfind(|variable| variable.name == name);
        found.expect("compiling has checked the name").clone()
    }

    fn function_of(
        &mut self,
        step: &'a Step,
        name: Option<&str>,
        stage: Option<StageKind>,
    ) -> Method<'a> {
        let names = InPlace {
            task: format!("{}[{}]", self.method.task, self.steps_begun - 1),
            method: format!("{} {}", self.method.name, name.unwrap_or(&step.key())),
        };
        self.program.method_for(step.function().expect("the step has a function"), names, stage)
    }
}

impl Variable<'_> {
    /// One of its futures, in a type that allows the call.
    fn receiver(&self, future: &str, gives_value: bool) -> String {
        if gives_value && self.class == FutureType::Void {
            format!("withAnyValue({future})")
        } else {
            future.to_owned()
        }
    }
}

/// Whether the stage's source needs no variable of its own.
fn is_last_use(stage: &Stage, rest: &[Step]) -> bool {
    let source = Some(&stage.future);
    stage.with.as_ref() != source
        && (stage.name.as_ref() == source
            || !own_steps(rest).iter().any(|step| step.uses_future(&stage.future)))
}
