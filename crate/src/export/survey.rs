//! What has to be known about all of a scenario's steps before any of them is written.

use std::collections::HashSet;

use crate::scenario::{
    Awaiting, Failure, Length, Scenario, StageKind, Step, Time, TimeLimiter, own_steps,
};

impl Step {
    pub(super) fn uses_future(&self, name: &str) -> bool {
        match self {
            Self::Get { future, .. }
            | Self::Join { future }
            | Self::Cancel { future, .. }
            | Self::OrTimeout { future, .. }
            | Self::CompleteOnTimeout { future, .. }
            | Self::AwaitFuture(Awaiting { future, .. })
            | Self::TimeLimiter(TimeLimiter { future, .. })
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

pub struct Survey<'a> {
    /// Every step of the scenario, however deep.
    steps: Vec<&'a Step>,
    /// The tasks that make a random draw, or start one that does.
    drawing: HashSet<&'a str>,
}

impl<'a> Survey<'a> {
    pub fn of(scenario: &'a Scenario) -> Self {
        let mut survey = Self { steps: scenario.all_steps(), drawing: HashSet::new() };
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
            Step::Retry(retry) => retry.jitter.is_some_and(|jitter| jitter.0 > 0.0),
            Step::Scope(scope) => scope.fork.iter().any(|it| self.drawing.contains(it.as_str())),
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
