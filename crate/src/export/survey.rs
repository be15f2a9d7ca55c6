//! What has to be known about all of a scenario's steps before any of them is written.

use std::collections::HashSet;

use crate::scenario::{Failure, Length, Scenario, StageKind, Step, Time};

/// The code that a step or a load hands on: a task's name, or steps written in place.
#[derive(Clone, Copy)]
pub struct Function<'a> {
    pub task: Option<&'a str>,
    pub steps: Option<&'a [Step]>,
}

impl Step {
    pub(super) fn function(&self) -> Option<Function<'_>> {
        let (task, steps) = match self {
            Self::Submit(it) | Self::SupplyAsync(it) | Self::RunAsync(it) => (&it.task, &it.steps),
            _ => self.stage().map(|(_, it, _)| (&it.task, &it.steps))?,
        };
        Some(Function { task: task.as_deref(), steps: steps.as_deref() })
    }

    /// The blocks inside it that the same task runs, each with its key.
    pub(super) fn blocks(&self) -> impl Iterator<Item = (&'static str, &[Step])> {
        let (steps, catch) = match self {
            Self::Try { steps, catch, .. } => (Some(steps), Some(catch)),
            Self::Repeat { steps, .. } => (Some(steps), None),
            _ => (None, None),
        };
        let blocks = [("steps", steps), ("catch", catch)].into_iter();
        blocks.filter_map(|(key, steps)| Some((key, steps?.as_slice())))
    }

    pub(super) fn uses_future(&self, name: &str) -> bool {
        match self {
            Self::Get { future, .. }
            | Self::Join { future }
            | Self::Cancel { future, .. }
            | Self::OrTimeout { future, .. }
            | Self::CompleteOnTimeout { future, .. }
            | Self::ReturnFuture(future) => future == name,
            Self::AllOf(it) | Self::AnyOf(it) => it.futures.iter().any(|future| future == name),
            _ => (self.stage())
                .is_some_and(|(_, it, _)| it.future == name || it.with.as_deref() == Some(name)),
        }
    }
}

impl Failure {
    /// Its probability, unless it always happens.
    pub(super) fn chance(&self) -> Option<f64> {
        self.probability.map(|it| it.0).filter(|probability| *probability < 1.0)
    }
}

/// The steps that one task runs, with those in its blocks.
pub fn own_steps(steps: &[Step]) -> Vec<&Step> {
    let mut all: Vec<&Step> = steps.iter().collect();
    let mut visited = 0;
    while let Some(&step) = all.get(visited) {
        all.extend(step.blocks().flat_map(|(_, steps)| steps));
        visited += 1;
    }
    all
}

pub struct Survey<'a> {
    /// Every step of the scenario, however deep.
    steps: Vec<&'a Step>,
    /// The tasks that make a random draw, or start one that does.
    drawing: HashSet<&'a str>,
}

impl<'a> Survey<'a> {
    pub fn of(scenario: &'a Scenario) -> Self {
        let in_loads = scenario.load.iter().filter_map(|load| load.steps.as_deref());
        let mut bodies: Vec<_> =
            scenario.tasks.values().map(Vec::as_slice).chain(in_loads).collect();
        let mut survey = Self { steps: Vec::new(), drawing: HashSet::new() };
        while let Some(body) = bodies.pop() {
            let steps = own_steps(body);
            bodies.extend(steps.iter().filter_map(|step| step.function()?.steps));
            survey.steps.extend(steps);
        }
        loop {
            let known = survey.drawing.len();
            for (name, steps) in &scenario.tasks {
                if survey.draws(steps) {
                    survey.drawing.insert(name);
                }
            }
            if survey.drawing.len() == known {
                return survey;
            }
        }
    }

    pub fn draws(&self, steps: &[Step]) -> bool {
        own_steps(steps).into_iter().any(|step| match step {
            Step::Cpu(length) | Step::Block(length) | Step::Await(length) => {
                matches!(length, Length::Random(_))
            }
            Step::Fail(failure) => failure.chance().is_some(),
            _ => step.function().is_some_and(|function| match function.task {
                Some(task) => self.drawing.contains(task),
                None => self.draws(function.steps.unwrap_or_default()),
            }),
        })
    }

    pub fn any(&self, test: impl Fn(&Step) -> bool) -> bool {
        self.steps.iter().any(|step| test(step))
    }

    /// The kinds of stage that have this task as their function.
    pub fn stages_of(&self, task: &str) -> Vec<StageKind> {
        let stages = self.steps.iter().filter_map(|step| step.stage());
        stages.filter(|(_, it, _)| it.task.as_deref() == Some(task)).map(|it| it.0).collect()
    }

    pub fn longest_timeout(&self) -> Time {
        let timeouts = self.steps.iter().filter_map(|step| match step {
            Step::OrTimeout { after, .. } | Step::CompleteOnTimeout { after, .. } => Some(*after),
            _ => None,
        });
        timeouts.max().unwrap_or(Time(0))
    }
}
