//! Compiles the steps that make futures.

use super::compile::{Compiler, conflict};
use super::compile_steps::Body;
use super::document::Api;
use super::plan::{Attachment, Duty, Getter, Launch, Op, PoolId};
use super::problem::{Fault, Problem, Under};
use super::step::{Gathering, Offload, Stage, StageKind, Step, Submission};
use super::values::Whole;
use crate::limits;

impl Compiler<'_> {
    pub fn submit(&mut self, submission: &Submission, body: &mut Body) -> Result<Op, Problem> {
        let api = submission.api.unwrap_or_default();
        if api == Api::Execute && submission.name.is_some() {
            return Err(Fault::NoFuture).under("as");
        } else if api != Api::SupplyAsync && submission.to.is_none() {
            return Err(Fault::MissingKey { key: "to".to_owned() }.into());
        }
        self.launch(submission, api, Duty::Plain, body)
    }

    pub fn supply(
        &mut self,
        submission: &Submission,
        is_void: bool,
        body: &mut Body,
    ) -> Result<Op, Problem> {
        let (step, duty) =
            if is_void { ("runAsync", Duty::RunAsync) } else { ("supplyAsync", Duty::Plain) };
        if submission.api.is_some() {
            return Err(conflict("api", step));
        }
        self.launch(submission, Api::SupplyAsync, duty, body)
    }

    fn launch(
        &mut self,
        submission: &Submission,
        api: Api,
        duty: Duty,
        body: &mut Body,
    ) -> Result<Op, Problem> {
        let Submission { task, steps, to, count, name, .. } = submission;
        Ok(Op::Launch(Launch {
            routine: self.routine_for(task.as_deref(), steps.as_deref(), body.place())?,
            duty,
            pool: Some(self.pool_or_default(to.as_deref())?),
            api,
            count: fan_out(*count)?,
            keep_as: body
                .scope
                .define(name.as_ref(), api == Api::SupplyAsync, count.is_some())
                .under("as")?,
        }))
    }

    pub fn add_offload(&mut self, offload: &Offload, body: &mut Body) -> Result<(), Problem> {
        let Offload { to, task, steps } = offload;
        let future = body.scope.hidden(to);
        let launch = Launch {
            routine: self.routine_for(task.as_deref(), steps.as_deref(), body.place())?,
            duty: Duty::Plain,
            pool: Some(self.pool(to).under("to")?),
            api: Api::Submit,
            count: 1,
            keep_as: Some(future),
        };
        let wait = Op::Get { future, timeout: None, getter: Getter::Offload };
        body.routine.ops.extend([Op::Launch(launch), wait]);
        Ok(())
    }

    pub fn attach(
        &mut self,
        kind: StageKind,
        stage: &Stage,
        is_async: bool,
        body: &mut Body,
    ) -> Result<Op, Problem> {
        let source = body.scope.completable(&stage.future).under("future")?;
        let with = match (kind, &stage.with) {
            (StageKind::ThenCombine, Some(other)) => Some(body.scope.single(other).under("with")?),
            (StageKind::ThenCombine, None) => {
                return Err(Fault::MissingKey { key: "with".to_owned() }.into());
            }
            (_, Some(_)) => {
                return Err(Fault::OnlyIn {
                    key: "with".to_owned(),
                    place: "thenCombine".to_owned(),
                })
                .under("with");
            }
            (_, None) => None,
        };
        let pool = match (is_async, &stage.to) {
            (true, to) => Some(self.pool_or_default(to.as_deref())?),
            (false, Some(_)) => return Err(Fault::NotAsyncForm).under("to"),
            (false, None) => None,
        };
        let routine =
            self.routine_for(stage.task.as_deref(), stage.steps.as_deref(), body.place())?;
        let steps = stage.steps.as_ref().or_else(|| self.scenario.tasks.get(stage.task.as_ref()?));
        if kind == StageKind::ThenCompose
            && !matches!(steps.and_then(|steps| steps.last()), Some(Step::ReturnFuture(_)))
        {
            return Err(Fault::ComposesNothing.into());
        }
        let keep_as = body.scope.define(stage.name.as_ref(), true, source.is_list).under("as")?;
        Ok(Op::Attach(Attachment { kind, source: source.variable, with, routine, pool, keep_as }))
    }

    fn pool_or_default(&mut self, name: Option<&str>) -> Result<PoolId, Problem> {
        match name {
            Some(name) => self.pool(name).under("to"),
            None => self.common_pool(),
        }
    }
}

impl Gathering {
    pub(super) fn op(&self, kind: StageKind, body: &mut Body) -> Result<Op, Problem> {
        let sources = self.futures.iter().enumerate().map(|(index, name)| {
            body.scope.completable(name).map(|named| named.variable).under(index).under("futures")
        });
        body.routine.gatherings.push(sources.collect::<Result<_, _>>()?);
        let gathering = body.routine.gatherings.len() as u32 - 1;
        Ok(Op::Gather {
            kind,
            gathering,
            keep_as: body.scope.define(self.name.as_ref(), true, false).under("as")?,
        })
    }
}

pub(super) fn fan_out(count: Option<Whole>) -> Result<u32, Problem> {
    Ok(count.unwrap_or(Whole(1)).within(0..=limits::TASKS_ALIVE as i64).under("count")? as u32)
}
