//! Turns a task's steps into a routine: a flat list of operations, with jumps for its blocks.

use super::compile::{Compiler, conflict, out_of_range};
use super::document::{Kind, Preset};
use super::plan::{Getter, Handler, Op, PoolCall, Routine, RoutineId};
use super::problem::{Fault, Problem, Under};
use super::scope::Scope;
use super::settings::Change;
use super::shared::StateKind;
use super::step::{Setter, StageKind, Step};
use super::values::{Distribution, Failure, Length, Time, Whole};
use crate::exception::{Class, Message};
use crate::limits::{self, Limit};
use crate::random::Sampler;
use crate::time::Duration;

/// A routine in the making.
#[derive(Debug, Default)]
pub(super) struct Body {
    pub routine: Routine,
    pub scope: Scope,
    /// The steps begun so far, which name the functions written in them.
    steps: usize,
    loops_open: u32,
    /// Outermost first.
    pub guards_open: Vec<u32>,
}

impl Body {
    pub fn place(&self) -> String {
        format!("{}[{}]", self.routine.name, self.steps - 1)
    }

    pub fn here(&self) -> u32 {
        self.routine.ops.len() as u32
    }
}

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
        let mut body = Body { routine: Routine { name, ..Routine::default() }, ..Body::default() };
        self.add_block(steps, &mut body)?;
        self.ops += body.routine.ops.len();
        Ok(Routine { variables: body.scope.names, ..body.routine }.with_draws())
    }

    pub fn add_block(&mut self, steps: &[Step], body: &mut Body) -> Result<(), Problem> {
        let outer = body.scope.enter_block();
        for (index, step) in steps.iter().enumerate() {
            body.steps += 1;
            let added = match step {
                Step::Return(_) | Step::ReturnFuture(_) if index + 1 < steps.len() => {
                    Err(Fault::NotLast.into())
                }
                _ if self.ops + body.routine.ops.len() >= limits::WRITTEN_STEPS => {
                    Err(Fault::too_large(Limit::WrittenSteps, limits::WRITTEN_STEPS).into())
                }
                _ => self.add_step(step, body),
            };
            added.map_err(|problem| problem.under(step.key().as_str())).under(index)?;
        }
        body.scope.leave_block(outer);
        Ok(())
    }

    fn add_step(&mut self, step: &Step, body: &mut Body) -> Result<(), Problem> {
        match step {
            Step::Try { steps, on, catch } => self.add_try(steps, on.as_deref(), catch, body)?,
            Step::Repeat { times, steps } => self.add_repeat(*times, steps, body)?,
            Step::CloseContext {} => body.routine.ops.extend(self.closing_ops()?),
            Step::Exit {} => body.routine.ops.extend(self.exit_ops()?),
            Step::Offload(offload) => self.add_offload(offload, body)?,
            Step::Return(_) | Step::ReturnFuture(_) => {
                body.leave_open_guards();
                let op = self.op(step, body)?;
                body.routine.ops.push(op);
            }
            _ if self.add_guard(step, body)? => {}

            _ => {
                let op = self.op(step, body)?;
                body.routine.ops.push(op);
            }
        }
        Ok(())
    }

    fn add_try(
        &mut self,
        steps: &[Step],
        on: Option<&str>,
        catch: &[Step],
        body: &mut Body,
    ) -> Result<(), Problem> {
        let class = on.map_or(Ok(Class::Exception), class_named).under("on")?;
        let start = body.here();
        self.add_block(steps, body).under("steps")?;
        let end = body.here();
        body.routine.ops.push(Op::Jump(0));
        body.routine.handlers.push(Handler {
            ops: start..end,
            class: Some(class),
            target: end + 1,
        });
        self.add_block(catch, body).under("catch")?;
        body.routine.ops[end as usize] = Op::Jump(body.here());
        Ok(())
    }

    fn add_repeat(&mut self, times: Whole, steps: &[Step], body: &mut Body) -> Result<(), Problem> {
        let times = times.count_from(0).under("times")?;
        let (depth, entry) = (body.loops_open, body.here());
        body.routine.ops.push(Op::Repeat { depth, times });
        body.loops_open += 1;
        self.add_block(steps, body).under("steps")?;
        body.loops_open -= 1;
        body.routine.ops.push(Op::Again { depth, start: entry + 1 });
        if times == 0 {
            body.routine.ops[entry as usize] = Op::Jump(body.here());
        }
        Ok(())
    }

    fn op(&mut self, step: &Step, body: &mut Body) -> Result<Op, Problem> {
        if let Some((kind, stage, is_async)) = step.stage() {
            return self.attach(kind, stage, is_async, body);
        }
        let any = |name| body.scope.any(name).map(|named| named.variable).under("future");
        let completable =
            |name| body.scope.completable(name).map(|named| named.variable).under("future");
        let get = |future, timeout: Option<Time>, getter| -> Result<Op, Problem> {
            let timeout = timeout.map(Time::duration).transpose().under("timeout")?;
            Ok(Op::Get { future: any(future)?, timeout, getter })
        };
        Ok(match step {
            Step::Cpu(length) => Op::Compute(sampler(*length)?),
            Step::Block(length) => Op::Block(sampler(*length)?),
            Step::Await(length) => Op::Await(sampler(*length)?),
            Step::Fail(failure) => self.failure(failure)?,
            Step::Log(text) => Op::Log(self.text(text)),
            Step::Return(value) => Op::Return(self.value(value)),
            Step::ReturnFuture(name) => Op::ReturnFuture(body.scope.single(name)?),

            Step::Submit(submission) => self.submit(submission, body)?,
            Step::SupplyAsync(submission) => self.supply(submission, false, body)?,
            Step::RunAsync(submission) => self.supply(submission, true, body)?,
            Step::AllOf(gathering) => gathering.op(StageKind::AllOf, body)?,
            Step::AnyOf(gathering) => gathering.op(StageKind::AnyOf, body)?,
            Step::Call(call) => self.call(call, body)?,

            Step::Get { future, timeout } => get(future, *timeout, Getter::Get)?,
            Step::AwaitFuture(it) => get(&it.future, it.timeout, Getter::Await)?,
            Step::BlockMono(it) => get(&it.future, it.timeout, Getter::MonoBlock)?,
            Step::TimeLimiter(it) => get(
                &it.future,
                it.timeout.or(Some(Duration::from_secs(1).into())),
                Getter::TimeLimiter { cancels: it.cancel_running_future.unwrap_or(true) },
            )?,
            Step::Join { future } => Op::Join(completable(future)?),
            Step::Cancel { future, interrupt } => {
                Op::Cancel { future: any(future)?, interrupt: *interrupt }
            }
            Step::CancelTask { number, interrupt } => Op::CancelTask {
                number: number.count_from(1).under("number")?,
                interrupt: *interrupt,
            },
            Step::OrTimeout { future, after } => Op::Timeout {
                future: completable(future)?,
                after: after.duration().under("after")?,
                fallback: None,
            },
            Step::CompleteOnTimeout { future, after, value } => Op::Timeout {
                future: completable(future)?,
                after: after.duration().under("after")?,
                fallback: Some(self.value(value)),
            },

            Step::CloseResource(name) => self.close_resource(name)?,
            Step::Set(name) => Op::Set(self.variable(name)?),
            Step::Remove(name) => Op::Remove(self.variable(name)?),
            Step::Read(name) => Op::Read(self.state(name, |kind| !kind.is_counter())?),
            Step::Increment { counter, times } => Op::Increment {
                counter: self.state(counter, StateKind::is_counter).under("counter")?,
                times: times.unwrap_or(Whole(1)).count_from(0).under("times")?,
            },
            _ => self.executor_op(step)?,
        })
    }

    fn executor_op(&mut self, step: &Step) -> Result<Op, Problem> {
        Ok(match step {
            Step::Shutdown(name) => self.service(name, PoolCall::Shutdown)?,
            Step::ShutdownNow(name) => self.service(name, PoolCall::ShutdownNow)?,
            Step::AwaitTermination { executor, timeout } => {
                let call = PoolCall::AwaitTermination(timeout.duration().under("timeout")?);
                self.service(executor, call).under("executor")?
            }
            Step::Close(_) if self.plan.jdk < 19 => {
                return Err(Fault::NeedsJdk { since: 19 }.into());
            }
            Step::Close(name) => self.service(name, PoolCall::Close)?,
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
            _ => unreachable!("every other step is compiled before this"),
        })
    }

    fn failure(&mut self, failure: &Failure) -> Result<Op, Problem> {
        let probability = failure.probability.map_or(1.0, |probability| probability.0);
        if !(0.0..=1.0).contains(&probability) {
            return Err(out_of_range(0, 1)).under("probability");
        }
        Ok(Op::Throw {
            exception: Class::Runtime.with(Message::Text(self.text(&failure.message))),
            probability,
        })
    }

    fn set<T>(&mut self, setter: &Setter<T>, change: Result<Change, Fault>) -> Result<Op, Problem> {
        self.tune(&setter.executor, PoolCall::Set(change.under("value")?)).under("executor")
    }

    /// A method of `ExecutorService`, which a `SimpleAsyncTaskExecutor` is not.
    fn service(&mut self, executor: &str, call: PoolCall) -> Result<Op, Fault> {
        let pool = self.pool(executor)?;
        let settings = &self.plan.pools[pool].settings;
        if settings.kind.is_per_task() && settings.spring.is_some() {
            return Err(Fault::NoSuchMethod { name: executor.to_owned() });
        }
        Ok(Op::Call(pool, call))
    }

    /// A method that only `ThreadPoolExecutor` has.
    fn tune(&mut self, executor: &str, call: PoolCall) -> Result<Op, Fault> {
        let (pool, name) = (self.pool(executor)?, executor.to_owned());
        match &self.plan.pools[pool].settings {
            settings if !matches!(settings.kind, Kind::Pool | Kind::Tomcat) => {
                Err(Fault::NoSuchMethod { name })
            }
            settings if settings.preset == Some(Preset::Single) => {
                Err(Fault::NotResizable { name })
            }
            _ => Ok(Op::Call(pool, call)),
        }
    }
}

pub(super) fn class_named(name: &str) -> Result<Class, Fault> {
    let names = || Class::ALL.iter().map(|class| class.simple_name());
    Class::named(name).ok_or_else(|| {
        Fault::misspelt(name, names()).unwrap_or_else(|| Fault::UnknownChoice {
            found: name.to_owned(),
            known: names().collect::<Vec<_>>().join(", "),
        })
    })
}

pub(super) fn sampler(length: Length) -> Result<Sampler, Problem> {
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
