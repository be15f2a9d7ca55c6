//! The steps that steps have inside them.

use super::step::Step;

/// The code that a step or a load hands on: a task's name, or steps written in place.
#[derive(Clone, Copy)]
pub struct Function<'a> {
    pub task: Option<&'a str>,
    pub steps: Option<&'a [Step]>,
    /// The executor that is named for it.
    pub to: Option<&'a str>,
}

/// The fields of a step with a block, by whichever kind of reference the step is.
macro_rules! block_of {
    ($step:expr) => {{
        use super::blocks::{Flux, Retry};
        match $step {
            Step::Try { steps, catch, .. } => (Some(steps), Some(catch)),
            Step::Repeat { steps, .. }
            | Step::Use { steps, .. }
            | Step::Synchronized { steps, .. }
            | Step::ReentrantLock { steps, .. }
            | Step::Native { steps }
            | Step::Where { steps, .. }
            | Step::CircuitBreaker { steps, .. }
            | Step::Retry(Retry { steps, .. })
            | Step::Stream(Flux { steps, .. }) => (Some(steps), None),
            _ => (None, None),
        }
    }};
}

impl Step {
    pub fn function(&self) -> Option<Function<'_>> {
        let (task, steps, to) = match self {
            Self::Submit(it) | Self::SupplyAsync(it) | Self::RunAsync(it) => {
                (&it.task, &it.steps, it.to.as_deref())
            }
            Self::Offload(it) => (&it.task, &it.steps, Some(it.to.as_str())),
            _ => self.stage().map(|(_, it, _)| (&it.task, &it.steps, it.to.as_deref()))?,
        };
        Some(Function { task: task.as_deref(), steps: steps.as_deref(), to })
    }

    /// The steps of its function, if they are written in place.
    pub fn function_steps_mut(&mut self) -> Option<&mut Vec<Step>> {
        match self {
            Self::Submit(it) | Self::SupplyAsync(it) | Self::RunAsync(it) => it.steps.as_mut(),
            Self::Offload(it) => it.steps.as_mut(),
            Self::ThenApply(it)
            | Self::ThenApplyAsync(it)
            | Self::ThenAccept(it)
            | Self::ThenAcceptAsync(it)
            | Self::ThenCompose(it)
            | Self::ThenComposeAsync(it)
            | Self::ThenCombine(it)
            | Self::ThenCombineAsync(it)
            | Self::Exceptionally(it)
            | Self::ExceptionallyAsync(it)
            | Self::Handle(it)
            | Self::HandleAsync(it) => it.steps.as_mut(),
            _ => None,
        }
    }

    /// The blocks inside it that the same task runs, each with its key.
    pub fn blocks(&self) -> impl Iterator<Item = (&'static str, &[Step])> {
        let (steps, catch) = block_of!(self);
        let blocks = [("steps", steps), ("catch", catch)].into_iter();
        blocks.filter_map(|(key, steps)| Some((key, steps?.as_slice())))
    }

    pub fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Vec<Step>> {
        let (steps, catch) = block_of!(self);
        steps.into_iter().chain(catch)
    }
}

impl super::Load {
    pub fn function(&self) -> Function<'_> {
        let (task, steps) = (self.task.as_deref(), self.steps.as_deref());
        Function { task, steps, to: self.to.as_deref() }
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

impl super::Scenario {
    /// Every step, however deep, and wherever it is written.
    pub fn all_steps(&self) -> Vec<&Step> {
        let in_loads = self.load.iter().filter_map(|load| load.steps.as_deref());
        let mut bodies: Vec<_> = self.tasks.values().map(Vec::as_slice).chain(in_loads).collect();
        let mut all = Vec::new();
        while let Some(body) = bodies.pop() {
            let steps = own_steps(body);
            bodies.extend(steps.iter().filter_map(|step| step.function()?.steps));
            all.extend(steps);
        }
        all
    }
}
