//! The statements that start a task elsewhere, build on its future, or wait for it.

use super::method::{Body, Job, Returns, Variable};
use crate::export::source::{amount_and_unit, quoted_or_null};
use crate::scenario::{Api, Awaiting, Function, Stage, StageKind, Step, Submission, Whole};

/// An expression that starts a task, and the type of its future if it has one.
type Start = (String, Option<&'static str>);

const OF_TEXT: &str = "CompletableFuture<String>";

impl<'a> Body<'a, '_> {
    /// `None` for any other step.
    pub fn future_statement(&mut self, step: &'a Step, next: Option<&Step>) -> Option<()> {
        let is_logged = matches!(next, Some(Step::Log(text)) if text.contains("{}"));
        match step {
            Step::Submit(it) | Step::SupplyAsync(it) | Step::RunAsync(it) => {
                let start = self.start(step, it)?;
                self.keep_started(start, it.count, it.name.as_deref());
            }
            Step::Offload(_) => {
                let start = self.submit(step.function()?, "submit");
                self.source.line(format!("{start}.get();"));
            }
            Step::Call(call) => {
                let start = self.call(&call.method);
                self.keep_started(start, call.count, call.name.as_deref());
            }
            Step::Get { future, timeout }
            | Step::AwaitFuture(Awaiting { future, timeout })
            | Step::BlockMono(Awaiting { future, timeout }) => {
                let time = timeout.map(amount_and_unit).unwrap_or_default();
                self.on_each(future, is_logged, |it| format!("{it}.get({time})"));
            }
            Step::Join { future } => self.on_each(future, is_logged, |it| format!("{it}.join()")),
            Step::TimeLimiter(limiter) => {
                let instance = self.time_limiter(limiter);
                let call = |it: &str| format!("{instance}.executeFutureSupplier(() -> {it})");
                self.on_each(&limiter.future, is_logged, call);
            }
            Step::Cancel { future, interrupt } => {
                self.on_each(future, false, |it| format!("{it}.cancel({interrupt})"))
            }
            Step::OrTimeout { future, after } => self.on_each(future, false, |it| {
                format!("{it}.orTimeout({})", amount_and_unit(*after))
            }),
            Step::CompleteOnTimeout { future, after, value } => {
                let value =
                    quoted_or_null(value.0.as_deref().filter(|_| self.future(future).is_text));
                let time = amount_and_unit(*after);
                self.on_each(future, false, |it| {
                    format!("{it}.completeOnTimeout({value}, {time})")
                });
            }
            Step::AllOf(it) | Step::AnyOf(it) => {
                let futures: Vec<_> = it.futures.iter().map(|name| self.future(name)).collect();
                let call = format!("CompletableFuture.{}({})", step.key(), gathered(&futures));
                self.keep(call, it.name.as_deref(), false, false);
            }
            _ => {
                let (kind, stage, is_async) = step.stage()?;
                self.stage(step, kind, stage, is_async)?;
            }
        }
        Some(())
    }

    pub fn future(&self, name: &str) -> Variable {
        let unknown = || Variable { name: "future".to_owned(), is_list: false, is_text: true };
        self.futures.get(name).cloned().unwrap_or_else(unknown)
    }

    fn start(&mut self, step: &'a Step, submission: &Submission) -> Option<Start> {
        let function = step.function()?;
        let factory = match (step, submission.api.unwrap_or_default()) {
            _ if self.app.is_server(function.to) => {
                return Some((self.submit(function, ""), Some(OF_TEXT)));
            }
            (Step::RunAsync(_), _) => "runAsync",
            (Step::SupplyAsync(_), _) | (_, Api::SupplyAsync) => "supplyAsync",
            (_, Api::Execute) => {
                let task = self.unchecked_reference(function);
                return Some((format!("{}.execute({task})", self.executor(function.to?)), None));
            }
            // `Mono.fromFuture` takes no other kind.
            _ if self.job.returns == Returns::Mono => {
                return Some((self.submit(function, "submitCompletable"), Some(OF_TEXT)));
            }
            _ => return Some((self.submit(function, "submit"), Some("Future<String>"))),
        };
        let (task, executor) = (self.unchecked_reference(function), self.argument(function.to));
        let kind = if factory == "runAsync" { "CompletableFuture<Void>" } else { OF_TEXT };
        Some((format!("CompletableFuture.{factory}({task}{executor})"), Some(kind)))
    }

    /// A task for the server is a request over HTTP.
    pub fn submit(&mut self, function: Function<'a>, method: &str) -> String {
        if self.app.is_server(function.to) {
            let path = self.app.endpoint(function);
            return format!("CompletableFuture.supplyAsync(\n() -> {})", self.http_call(&path));
        }
        let job = self.function(function, Returns::Text);
        format!("{}.{method}(this::{})", self.executor(function.to.unwrap_or_default()), job.name)
    }

    fn executor(&mut self, name: &str) -> String {
        self.app.inject_executor(&self.job.class, name)
    }

    /// For the methods of `CompletableFuture`, which use the common pool without one.
    fn argument(&mut self, executor: Option<&str>) -> String {
        executor.map(|name| format!(", {}", self.executor(name))).unwrap_or_default()
    }

    fn unchecked_reference(&mut self, function: Function<'a>) -> String {
        let job = self.function(function, Returns::Text);
        if job.throws {
            format!("() -> {}", self.unchecked_call(&job))
        } else {
            format!("this::{}", job.name)
        }
    }

    fn unchecked_call(&mut self, job: &Job) -> String {
        let name = &job.name;
        if job.throws { format!("{}(this::{name})", self.unchecked()) } else { format!("{name}()") }
    }

    fn call(&mut self, method: &'a str) -> Start {
        let (bean, index) = self.app.bean_method(method);
        let job = self.app.jobs[index].clone();
        let target = if job.class == self.job.class {
            self.source.line("// A call within the bean passes no proxy, so it is synchronous.");
            "this".to_owned()
        } else {
            self.inject(&job.class, &bean)
        };
        (format!("{target}.{}()", job.name), (job.returns == Returns::Future).then_some(OF_TEXT))
    }

    fn keep_started(&mut self, (start, kind): Start, count: Option<Whole>, name: Option<&'a str>) {
        let (kept, is_text) = (name.zip(kind), kind.is_some_and(|it| it.ends_with("<String>")));
        let Some(Whole(count)) = count else {
            return self.keep(start, kept.map(|it| it.0), false, is_text);
        };
        let statement = match kept {
            Some((name, kind)) => {
                self.keep(format!("new ArrayList<{kind}>()"), Some(name), true, is_text);
                format!("{}.add({start})", self.future(name).name)
            }
            None => start,
        };
        let i = self.locals.counter();
        self.source.line(format!("for (int {i} = 0; {i} < {count}; {i}++) {statement};"));
        self.locals.release(&i);
    }

    /// A name that is used again gets a new variable, since lambdas may have captured the old.
    fn keep(&mut self, value: String, name: Option<&'a str>, is_list: bool, is_text: bool) {
        let Some(name) = name else { return self.source.line(format!("{value};")) };
        let variable = Variable { name: self.locals.fresh(name, "future"), is_list, is_text };
        self.source.line(format!("var {} = {value};", variable.name));
        self.futures.insert(name, variable);
    }

    fn on_each(&mut self, name: &str, keeps_result: bool, call: impl Fn(&str) -> String) {
        let future = self.future(name);
        let line = if future.is_list {
            format!("for (var each : {}) {};", future.name, call("each"))
        } else if keeps_result {
            let result = self.in_hand.insert(self.locals.fresh("result", "result"));
            format!("var {result} = {};", call(&future.name))
        } else {
            format!("{};", call(&future.name))
        };
        self.source.line(line);
    }

    fn stage(
        &mut self,
        step: &'a Step,
        kind: StageKind,
        stage: &'a Stage,
        is_async: bool,
    ) -> Option<()> {
        let source = self.future(&stage.future);
        let returns = if kind == StageKind::ThenCompose { Returns::Future } else { Returns::Text };
        let job = self.function(step.function()?, returns);
        let call = self.unchecked_call(&job);
        let (function, is_text) = match (kind, &stage.with) {
            (_, Some(with)) => (format!("{}, (it, other) -> {call}", self.future(with).name), true),
            (StageKind::Handle, _) => (format!("(it, other) -> {call}"), true),
            (StageKind::Exceptionally, _) if !source.is_text => {
                (format!("it -> {{ {call}; return null; }}"), false)
            }
            _ => (format!("it -> {call}"), kind != StageKind::ThenAccept),
        };
        let executor = self.argument(stage.to.as_deref().filter(|_| is_async));
        let call = format!("{}({function}{executor})", step.key());
        let value = if source.is_list {
            format!("{}.stream().map(each -> each.{call}).toList()", source.name)
        } else {
            format!("{}.{call}", source.name)
        };
        self.keep(value, stage.name.as_deref(), source.is_list, is_text);
        Some(())
    }
}

/// The arguments of `allOf` or `anyOf`.
fn gathered(futures: &[Variable]) -> String {
    let listed =
        |name: fn(&Variable) -> String| futures.iter().map(name).collect::<Vec<_>>().join(", ");
    match futures {
        _ if futures.iter().all(|it| !it.is_list) => listed(|it| it.name.clone()),
        [list] => format!("{}.toArray(CompletableFuture[]::new)", list.name),
        _ => {
            let lists =
                listed(
                    |it| if it.is_list { it.name.clone() } else { format!("List.of({})", it.name) },
                );
            format!("Stream.of({lists})\n.flatMap(List::stream).toArray(CompletableFuture[]::new)")
        }
    }
}
