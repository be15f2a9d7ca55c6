//! A method for each task, in each form in which it is used.

use indexmap::IndexMap;

use super::classes::{Class, capitalised};
use super::{App, Stack};
use crate::export::names::Names;
use crate::export::source::{Source, integer, quoted};
use crate::scenario::{self, Annotated, Distribution, Function, Length, Step, Time};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Returns {
    Text,
    Nothing,
    Future,
    Mono,
}

/// A task's name, the address of its steps, the class that needs it, and the form.
pub type JobKey<'a> = (Option<&'a str>, usize, String, Returns);

#[derive(Clone)]
pub struct Job<'a> {
    pub name: String,
    pub class: String,
    pub returns: Returns,
    /// An annotation or a comment.
    pub heading: Option<String>,
    pub throws: bool,
    steps: &'a [Step],
}

/// A local variable that holds a future, or a list of them.
#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub is_list: bool,
    /// Its result is a `String`.
    pub is_text: bool,
}

/// Writes one method.
pub struct Body<'a, 'b> {
    pub app: &'b mut App<'a>,
    pub job: &'b Job<'a>,
    pub source: Source,
    pub locals: Names,
    pub futures: IndexMap<&'a str, Variable>,
    /// The variable that `{}` in a `log` stands for.
    pub in_hand: Option<String>,
    /// The connection pool that is held, so that a wait is a query.
    pub connection: Option<&'a str>,
    /// A `return` here would leave a lambda, and not the method.
    pub is_in_lambda: bool,
}

impl<'a> App<'a> {
    /// `unnamed` is for steps that are written in place.
    pub(super) fn job(
        &mut self,
        function: Function<'a>,
        class: &str,
        returns: Returns,
        unnamed: &str,
    ) -> usize {
        let named = function.task.and_then(|task| self.scenario.tasks.get(task));
        let steps = named.map(Vec::as_slice).or(function.steps).unwrap_or_default();
        let key = (function.task, steps.as_ptr() as usize, class.to_owned(), returns);
        if let Some(known) = self.jobs.get_index_of(&key) {
            return known;
        }
        let job = Job {
            name: self.methods.fresh(function.task.unwrap_or(unnamed), "job"),
            class: class.to_owned(),
            returns,
            heading: None,
            throws: returns != Returns::Mono && self.declares_exception(steps),
            steps,
        };
        self.jobs.insert_full(key, job).0
    }

    /// Returns its path.
    pub(super) fn endpoint(&mut self, function: Function<'a>) -> String {
        let returns = if self.stack == Stack::Webflux { Returns::Mono } else { Returns::Text };
        let index = self.job(function, self.entry(), returns, "request");
        let path = format!("\"/{}\"", self.jobs[index].name);
        self.jobs[index].heading = Some(format!("@GetMapping({path})"));
        path
    }

    pub(super) fn add_runner(&mut self, function: Function<'a>) {
        let index = self.job(function, self.entry(), Returns::Nothing, "run");
        let mut source = Source::default();
        source.line("@Bean");
        source.open(format!("ApplicationRunner {}()", self.methods.fresh("runner", "runner")));
        source.line(format!("return arguments -> {}();", self.jobs[index].name));
        source.close();
        let entry = self.entry();
        self.classes[entry].methods.push(source);
    }

    pub(super) fn add_handing_endpoint(&mut self, function: Function<'a>) {
        let index = self.job(function, self.entry(), Returns::Text, "job");
        let job = self.jobs[index].name.clone();
        let executor = self.inject_executor(self.entry(), function.to.unwrap_or_default());
        let statement = format!("{executor}.submit(this::{job});");
        if self.handed_on.insert(statement.clone()) {
            let name = self.methods.fresh(&format!("start {job}"), "start");
            let mut source = Source::default();
            source.line(format!("@PostMapping(\"/{name}\")"));
            source.open(format!("void {name}()"));
            source.line(statement);
            source.close();
            let entry = self.entry();
            self.classes[entry].methods.push(source);
        }
    }

    /// A method of one of the scenario's beans. Returns the bean's field and the job.
    pub(super) fn bean_method(&mut self, task: &'a str) -> (String, usize) {
        let spring = self.scenario.spring.as_ref();
        let method = spring.and_then(|it| it.methods.get(task)).cloned().unwrap_or_default();
        let bean = self.identifier("bean", spring.and_then(|it| it.bean_of(task)).unwrap_or(task));
        let class = capitalised(&bean);
        let class = if bean.ends_with("Service") { class } else { class + "Service" };
        self.class(&class, "@Service");
        let returns = match method.returns.unwrap_or_default() {
            scenario::Returns::Void => Returns::Nothing,
            scenario::Returns::Other => Returns::Text,
            _ => Returns::Future,
        };
        let index =
            self.job(Function { task: Some(task), steps: None, to: None }, &class, returns, "");
        if method.annotated != Some(Annotated::None) {
            let executor =
                method.executor.as_deref().or(spring.and_then(|it| it.async_executor.as_deref()));
            let bean_name = |name: &str| {
                let known = self.identifiers.get(&("executor", name));
                format!("({})", quoted(known.map_or(name, String::as_str)))
            };
            let argument = executor.map(bean_name).unwrap_or_default();
            self.jobs[index].heading = Some(format!("@Async{argument}"));
        }
        (bean, index)
    }

    pub(super) fn write_method(&mut self, job: &Job<'a>) -> Source {
        let mut body = Body {
            locals: self.fields.clone(),
            app: self,
            job,
            source: Source::default(),
            futures: IndexMap::new(),
            in_hand: None,
            connection: None,
            is_in_lambda: false,
        };
        let result = match job.returns {
            Returns::Text => "String",
            Returns::Nothing => "void",
            Returns::Future => "CompletableFuture<String>",
            Returns::Mono => "Mono<String>",
        };
        let throws = if job.throws { " throws Exception" } else { "" };
        body.source.open(format!("{result} {}(){throws}", job.name));
        if job.returns == Returns::Mono {
            body.return_chain(job.steps);
        } else if !body.block(job.steps) && job.returns != Returns::Nothing {
            body.return_value("\"ok\"");
        }
        body.source.close();
        body.source
    }
}

impl<'a> Body<'a, '_> {
    pub fn class(&mut self) -> &mut Class {
        &mut self.app.classes[&self.job.class]
    }

    pub fn inject(&mut self, kind: &str, field: &str) -> String {
        self.class().injected.insert(field.to_owned(), kind.to_owned());
        field.to_owned()
    }

    /// A static field of the controller.
    pub fn shared(&self, kind: &'static str, name: &str) -> String {
        let field = self.app.identifier(kind, name);
        let entry = self.app.entry();
        if self.job.class == entry { field } else { format!("{entry}.{field}") }
    }

    /// A method of this class.
    pub fn function(&mut self, function: Function<'a>, returns: Returns) -> Job<'a> {
        let unnamed = format!("{} step", self.job.name);
        let index = self.app.job(function, &self.job.class, returns, &unnamed);
        self.app.jobs[index].clone()
    }

    pub fn unchecked(&mut self) -> &'static str {
        self.class().helpers.insert(
            "private static <T> T unchecked(Callable<T> task) {\n    try {\n        \
             return task.call();\n    } catch (Exception e) {\n        \
             throw new CompletionException(e);\n    }\n}",
        );
        "unchecked"
    }

    pub fn return_value(&mut self, value: &str) {
        self.source.line(match self.job.returns {
            Returns::Nothing => "return;".to_owned(),
            Returns::Future => format!("return CompletableFuture.completedFuture({value});"),
            Returns::Text | Returns::Mono => format!("return {value};"),
        });
    }
}

/// A `java.time.Duration`.
pub fn duration(time: Time) -> String {
    let units = [("Seconds", 1_000_000_000), ("Millis", 1_000_000)];
    let (unit, nanos) = units.into_iter().find(|it| time.0 % it.1 == 0).unwrap_or(("Nanos", 1));
    format!("Duration.of{unit}({})", integer(time.0 / nanos))
}

/// For a comment.
pub fn described(length: Length) -> String {
    match length {
        Length::Constant(time) => time.to_string(),
        Length::Random(Distribution::Uniform { min, max }) => format!("{min} to {max}"),
        Length::Random(Distribution::Exponential(mean)) => format!("{mean} on average"),
        Length::Random(Distribution::LogNormal { median, .. }) => format!("about {median}"),
    }
}

/// A comment for a step that has no code.
pub fn left_out(step: &Step, why: &str) -> String {
    format!("// Left out: `{}`, {why}.", step.key())
}
