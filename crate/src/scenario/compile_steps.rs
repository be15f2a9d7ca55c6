//! Turns a task's steps into a routine.

use indexmap::IndexMap;

use super::compile::{Compiler, conflict, index_of};
use super::document::{Api, Preset, Setter, Step};
use super::plan::{MessageId, Op, PoolCall, Routine, RoutineId, Variable};
use super::problem::{Fault, Problem, Under};
use super::settings::{Change, UNBOUNDED};
use super::values::{Distribution, Length, Time, Whole};
use crate::random::Sampler;

/// The futures named so far in one task, and how each was made.
type Scope = IndexMap<String, Api>;

impl Compiler<'_> {
    /// The routine of a task that is either named or written in place, as `place`.
    pub fn routine_for(
        &mut self,
        task: Option<&str>,
        steps: Option<&[Step]>,
        place: String,
    ) -> Result<RoutineId, Problem> {
        match (task, steps) {
            (Some(_), Some(_)) => Err(conflict("steps", "task")),
            (Some(task), None) => self.routine(task).under("task"),
            (None, Some(steps)) => {
                let routine = self.compile_routine(place, steps).under("steps")?;
                self.plan.routines.push(routine);
                Ok(RoutineId::new(self.plan.routines.len() - 1))
            }
            (None, None) => Err(Fault::MissingKey { key: "task".to_owned() }.into()),
        }
    }

    pub fn compile_routine(&mut self, name: String, steps: &[Step]) -> Result<Routine, Problem> {
        let mut scope = Scope::new();
        let mut ops = Vec::with_capacity(steps.len());
        for (index, step) in steps.iter().enumerate() {
            let op = self.op(step, &mut scope, || format!("{name}[{index}]"));
            let op = op.map_err(|problem| problem.under(key_of(step).as_str()));
            ops.push(op.under(index)?);
        }
        Ok(Routine { name, is_named: false, ops, variables: scope.len() })
    }

    fn op(
        &mut self,
        step: &Step,
        scope: &mut Scope,
        place: impl Fn() -> String,
    ) -> Result<Op, Problem> {
        let variable =
            |name: &str| index_of(scope, "future", name).map(Variable::new).under("future");
        Ok(match step {
            Step::Cpu(length) => Op::Compute(sampler(*length)?),
            Step::Block(length) | Step::Await(length) => Op::Block(sampler(*length)?),
            Step::Fail(message) => {
                self.plan.messages.push(message.clone());
                Op::Fail(MessageId::new(self.plan.messages.len() - 1))
            }
            Step::Submit { task, steps, to, api, future } => {
                let api = api.unwrap_or_default();
                if api == Api::Execute && future.is_some() {
                    return Err(Fault::NoFuture).under("as");
                }
                Op::Submit {
                    routine: self.routine_for(task.as_deref(), steps.as_deref(), place())?,
                    pool: self.pool(to).under("to")?,
                    api,
                    keep_as: future
                        .clone()
                        .map(|name| Variable::new(scope.insert_full(name, api).0)),
                }
            }
            Step::Get { future, timeout } => Op::Get {
                future: variable(future)?,
                timeout: timeout.map(Time::duration).transpose().under("timeout")?,
            },
            Step::Cancel { future, interrupt } => {
                Op::Cancel { future: variable(future)?, interrupt: *interrupt }
            }
            Step::CancelTask { number, interrupt } => Op::CancelTask {
                number: number.within(1..=UNBOUNDED.into()).under("number")? as u32,
                interrupt: *interrupt,
            },
            Step::OrTimeout { future: name, after } => {
                let future = variable(name)?;
                if scope[future.index()] != Api::SupplyAsync {
                    return Err(Fault::NotCompletable { name: name.clone() }).under("future");
                }
                Op::OrTimeout { future, after: after.duration().under("after")? }
            }
            Step::Shutdown(name) => Op::Call(self.pool(name)?, PoolCall::Shutdown),
            Step::ShutdownNow(name) => Op::Call(self.pool(name)?, PoolCall::ShutdownNow),
            Step::AwaitTermination { executor, timeout } => Op::Call(
                self.pool(executor).under("executor")?,
                PoolCall::AwaitTermination(timeout.duration().under("timeout")?),
            ),
            Step::Close(_) if self.plan.jdk < 19 => {
                return Err(Fault::NeedsJdk { since: 19 }.into());
            }
            Step::Close(name) => Op::Call(self.pool(name)?, PoolCall::Close),
            Step::Purge(name) => self.tune(name, PoolCall::Purge)?,
            Step::PrestartCoreThread(name) => self.tune(name, PoolCall::PrestartOne)?,
            Step::PrestartAllCoreThreads(name) => self.tune(name, PoolCall::PrestartAll)?,
            Step::SetCorePoolSize(setter) => {
                self.set(setter, setter.value.int().map(Change::Core))?
            }
            Step::SetMaximumPoolSize(setter) => {
                self.set(setter, Whole(setter.value.0).int().map(Change::Max))?
            }
            Step::SetKeepAliveTime(setter) => {
                self.set(setter, setter.value.duration().map(Change::KeepAliveMs))?
            }
            Step::AllowCoreThreadTimeOut(setter) => {
                self.set(setter, Ok(Change::AllowCoreTimeout(setter.value)))?
            }
            Step::SetRejectedExecutionHandler(setter) => {
                self.set(setter, Ok(Change::Rejection(setter.value)))?
            }
        })
    }

    fn set<T>(&self, setter: &Setter<T>, change: Result<Change, Fault>) -> Result<Op, Problem> {
        self.tune(&setter.executor, PoolCall::Set(change.under("value")?)).under("executor")
    }

    /// A method that `ThreadPoolExecutor` has and `ExecutorService` lacks.
    fn tune(&self, executor: &str, call: PoolCall) -> Result<Op, Fault> {
        let pool = self.pool(executor)?;
        if self.plan.pools[pool].settings.preset == Some(Preset::Single) {
            return Err(Fault::NotResizable { name: executor.to_owned() });
        }
        Ok(Op::Call(pool, call))
    }
}

/// The word that a step begins with.
fn key_of(step: &Step) -> String {
    let tree = serde_json::to_value(step).unwrap_or_default();
    tree.as_object().and_then(|map| map.keys().next().cloned()).unwrap_or_default()
}

fn sampler(length: Length) -> Result<Sampler, Problem> {
    Ok(match length {
        Length::Constant(time) => Sampler::Constant(time.duration()?),
        Length::Random(Distribution::Exponential(mean)) => {
            Sampler::Exponential { mean: mean.duration().under("exponential")?.0 as f64 }
        }
        Length::Random(Distribution::Uniform { min, max }) => {
            let least = min.duration().under("min").under("uniform")?.0;
            let most = max.at_least(min).under("max").under("uniform")?.0;
            Sampler::Uniform { min: least as f64, width: (most - least) as f64 }
        }
        Length::Random(Distribution::LogNormal { median, p99 }) => Sampler::log_normal(
            median.at_least(Time(1)).under("median").under("logNormal")?,
            p99.at_least(median).under("p99").under("logNormal")?,
        ),
    })
}
