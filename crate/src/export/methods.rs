//! A static method for each task, and the expressions that hand one to an executor or a future.

use super::Program;
use super::source::{Source, quoted};
use super::steps::Body;
use crate::scenario::{Function, Routine, StageKind, Step, own_steps};

#[derive(Clone)]
pub struct Method<'a> {
    pub name: String,
    /// As the report calls it.
    pub task: String,
    pub steps: &'a [Step],
    /// It is some stage's function, so it has a parameter.
    pub takes_value: bool,
    /// It is the function of a `thenCompose`, so it returns a future without waiting for it.
    pub composes: bool,
    pub returns_value: bool,
    pub draws: bool,
}

/// What to call steps that are written in place.
pub struct InPlace {
    pub task: String,
    pub method: String,
}

impl<'a> Program<'a> {
    pub(super) fn name_tasks(&mut self) {
        for (name, steps) in &self.scenario.tasks {
            let stages = self.survey.stages_of(name);
            self.add_method(InPlace { task: name.clone(), method: name.clone() }, steps, &stages);
        }
    }

    fn add_method(&mut self, names: InPlace, steps: &'a [Step], stages: &[StageKind]) -> usize {
        let has_value = |step: &&Step| {
            matches!(
                step,
                Step::Return(_)
                    | Step::ReturnFuture(_)
                    | Step::Get { .. }
                    | Step::Join { .. }
                    | Step::AwaitFuture(_)
                    | Step::TimeLimiter(_)
                    | Step::Offload(_)
                    | Step::Scope(_)
            )
        };
        self.methods.push(Method {
            name: self.names.fresh(&names.method, "job"),
            task: names.task,
            steps,
            takes_value: !stages.is_empty(),
            composes: stages.contains(&StageKind::ThenCompose),
            returns_value: !stages.is_empty() || own_steps(steps).iter().any(has_value),
            draws: self.survey.draws(steps),
        });
        self.methods.len() - 1
    }

    pub(super) fn method_for(
        &mut self,
        function: Function<'a>,
        names: InPlace,
        stage: Option<StageKind>,
    ) -> Method<'a> {
        let named = function.task.and_then(|task| self.scenario.tasks.get_index_of(task));
        let index = named.unwrap_or_else(|| {
            self.add_method(names, function.steps.unwrap_or_default(), stage.as_slice())
        });
        self.methods[index].clone()
    }

    /// As it was compiled.
    pub(super) fn routine(&self, method: &Method) -> &'a Routine {
        let is_named = self
            .scenario
            .tasks
            .get(&method.task)
            .is_some_and(|it| std::ptr::eq(&it[..], method.steps));
        let mut routines = self.plan.routines.iter();
        let found = routines.find(|it| it.name == method.task && it.is_named == is_named);
        found.expect("methods are named as routines are")
    }

    pub(super) fn method_source(&mut self, index: usize) -> Source {
        let method = self.methods[index].clone();
        let (statements, thrown) = Body::write(self, &method);
        let result = if method.returns_value { "Object" } else { "void" };
        let parameter = if method.takes_value { "Object value" } else { "" };
        let throws = match thrown[..] {
            [] => String::new(),
            [class] => format!(" throws {}", class.simple_name()),
            _ => " throws Exception".to_owned(),
        };
        let mut source = Source::default();
        source.open(format!("static {result} {}({parameter}){throws}", method.name));
        source.append(&statements);
        source.close();
        source
    }
}

impl Method<'_> {
    /// An expression for one run of it, as a task or as a stage's function, with these dice.
    pub fn handed_over(&self, stage: Option<StageKind>, dice: &str) -> String {
        let name = &self.name;
        let must_wait = self.composes && stage != Some(StageKind::ThenCompose);
        let (wrapper, code) = match stage {
            Some(_) if must_wait => ("stage", format!("input -> resultOf({name}(input))")),
            Some(_) => ("stage", format!("Main::{name}")),
            None if must_wait => ("task", format!("() -> resultOf({name}(null))")),
            None if self.takes_value => ("task", format!("() -> {name}(null)")),
            None => ("task", format!("Main::{name}")),
        };
        let with = if self.draws { format!(".with({dice})") } else { String::new() };
        format!("{wrapper}({}, {code}){with}", quoted(&self.task))
    }
}
