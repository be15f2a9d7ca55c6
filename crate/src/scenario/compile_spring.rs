//! What Spring settles before any task runs: which calls are asynchronous, on which executor,
//! and in what order the context closes.

use super::compile::{Compiler, index_of};
use super::compile_futures::fan_out;
use super::compile_steps::Body;
use super::document::{Api, Executor, Kind};
use super::plan::{Duty, Launch, Op, PoolCall, PoolId, Routine, RoutineId};
use super::problem::{Fault, Problem, Under};
use super::spring::{Annotated, Flavour, Method, Returns, Spring};
use super::step::Call;
use crate::exception::{Class, Message};
use crate::finding::{Finding, SyncCause};
use crate::time::Duration;

pub(super) const BOOTS_EXECUTOR: &str = "applicationTaskExecutor";
const FALLBACK_EXECUTOR: &str = "SimpleAsyncTaskExecutor";

impl Spring {
    pub(super) fn is_boot(&self) -> bool {
        self.boot == Some(true)
    }

    pub(super) fn framework(&self) -> i64 {
        self.framework.map_or(7, |version| version.0)
    }

    pub(crate) fn bean_of<'a>(&'a self, task: &'a str) -> Option<&'a str> {
        self.methods.get(task).map(|method| method.bean.as_deref().unwrap_or(task))
    }
}

impl<'a> Compiler<'a> {
    /// Comes after the scenario's own executors, since any of those beans switches Boot's off.
    pub fn start_context(&mut self) -> Result<(), Problem> {
        let Some(spring) = &self.scenario.spring else { return Ok(()) };
        if let Some(version) = spring.framework {
            version.within(6..=7).under("framework")?;
        }
        if spring.is_boot() && self.beans().next().is_none() {
            self.add_pool(
                BOOTS_EXECUTOR,
                &Executor { spring: Some(Flavour::Boot), ..Executor::default() },
            )?;
        }
        if let Some(name) = &spring.async_executor {
            self.pool(name).under("asyncExecutor")?;
        }
        for (name, method) in &spring.methods {
            self.check_method(name, method, spring).under(name.as_str()).under("methods")?;
        }
        Ok(())
    }

    fn check_method(
        &mut self,
        name: &str,
        method: &Method,
        spring: &Spring,
    ) -> Result<(), Problem> {
        self.routine(name)?;
        match method.returns {
            Some(Returns::ListenableFuture) if spring.framework() >= 7 => {
                return Err(Fault::ListenableFutureRemoved).under("returns");
            }
            Some(returns @ (Returns::AsyncResult | Returns::ListenableFuture)) => {
                self.find(Finding::Obsolete { method: name.to_owned(), returns });
            }
            _ => {}
        }
        Ok(())
    }

    pub fn call(&mut self, call: &Call, body: &mut Body) -> Result<Op, Problem> {
        let spring = self.spring()?;
        let method =
            &spring.methods[index_of(&spring.methods, "method", &call.method).under("method")?];
        let returns = method.returns.unwrap_or_default();
        if call.name.is_some() && matches!(returns, Returns::Void | Returns::Other) {
            return Err(Fault::ReturnsNoFuture { name: call.method.clone() }).under("as");
        }
        let is_completable = returns == Returns::CompletableFuture;
        let launch = Launch {
            routine: self.routine(&call.method)?,
            duty: Duty::DirectCall,
            pool: None,
            api: if is_completable { Api::SupplyAsync } else { Api::Submit },
            count: fan_out(call.count)?,
            keep_as: body
                .scope
                .define(call.name.as_ref(), is_completable, call.count.is_some())
                .under("as")?,
        };
        if !self.passes_proxy(&call.method, method, spring) || launch.count == 0 {
            return Ok(Op::Launch(launch));
        }
        let Some(pool) = self.executor_of(&call.method, method, spring)? else {
            let name = method.executor.as_deref().unwrap_or_default();
            return Ok(self.throw(Class::NoSuchBean, &format!(
                "No bean named '{name}' available: No matching Executor bean found for qualifier \
                 '{name}' - neither qualifier match nor bean name match!"
            )));
        };
        Ok(match returns {
            Returns::Other => self.throw(
                Class::IllegalArgument,
                "Invalid return type for async method (only Future and void supported): class java.lang.String",
            ),
            Returns::Void => Op::Launch(Launch { duty: Duty::VoidAsyncMethod, pool: Some(pool), ..launch }),
            _ => Op::Launch(Launch { duty: Duty::AsyncMethod, pool: Some(pool), ..launch }),
        })
    }

    /// Only the proxy that Spring puts around a bean can hand a call to an executor.
    fn passes_proxy(&mut self, name: &str, method: &Method, spring: &Spring) -> bool {
        let cause = if method.annotated == Some(Annotated::None) {
            return false;
        } else if spring.enable_async == Some(false) {
            SyncCause::NotEnabled
        } else if self.bean == spring.bean_of(name) {
            SyncCause::SameBean
        } else {
            return true;
        };
        self.find(Finding::NotAsync { method: name.to_owned(), cause });
        false
    }

    /// The first match wins. `None` if the method names a bean that does not exist.
    fn executor_of(
        &mut self,
        name: &str,
        method: &Method,
        spring: &Spring,
    ) -> Result<Option<PoolId>, Problem> {
        let bean_named = |name: &str| self.beans().find(|pool| self.plan.pools[*pool].name == name);
        if let Some(qualifier) = &method.executor {
            return Ok(bean_named(qualifier));
        } else if let Some(configured) = &spring.async_executor {
            return Ok(Some(self.pool(configured)?));
        }
        let settings = |pool: &PoolId| &self.plan.pools[*pool].settings;
        let task_executors = || self.beans().filter(|pool| settings(pool).spring.is_some());
        let chosen = only(task_executors())
            .or_else(|| only(task_executors().filter(|pool| settings(pool).bean.is_primary)))
            .or_else(|| bean_named("taskExecutor"));
        if chosen.is_some() {
            return Ok(chosen);
        }
        self.find(Finding::FallbackExecutor { method: name.to_owned() });
        let fallback = Executor {
            kind: Kind::ThreadPerTask,
            spring: Some(Flavour::Plain),
            bean: Some(false),
            ..Executor::default()
        };
        self.add_pool_once(FALLBACK_EXECUTOR, &fallback).map(Some)
    }

    pub fn closing_ops(&self) -> Result<Vec<Op>, Problem> {
        let phase_timeout = Duration::from_secs(if self.spring()?.is_boot() { 30 } else { 10 });
        let beans = || self.beans().map(|pool| (pool, &self.plan.pools[pool].settings));
        let mut ops = Vec::new();
        for (pool, settings) in
            beans().filter(|(_, it)| it.is_task_executor_pool() && it.bean.stops_early())
        {
            ops.extend(
                settings.bean.strict_early_shutdown.then_some(Op::Call(pool, PoolCall::Shutdown)),
            );
            ops.push(Op::Call(pool, PoolCall::Stop));
        }
        ops.push(Op::AwaitStopped(phase_timeout));
        for (pool, settings) in beans().rev() {
            let call = match (settings.spring, settings.kind) {
                (Some(_), Kind::Pool) if !settings.bean.waits_for_tasks => PoolCall::Destroy,
                (Some(_), kind) if kind.is_per_task() => continue,
                _ => PoolCall::Shutdown,
            };
            ops.push(Op::Call(pool, call));
            let wait = settings.bean.await_termination;
            ops.extend(
                (wait > Duration::ZERO).then_some(Op::Call(pool, PoolCall::AwaitTermination(wait))),
            );
        }
        ops.extend(self.close_connection_pools());
        ops.insert(0, Op::BeginClosing { length: ops.len() as u32 });
        Ok(ops)
    }

    pub fn exit_ops(&self) -> Result<Vec<Op>, Problem> {
        let has_hook = self
            .scenario
            .spring
            .as_ref()
            .is_some_and(|it| it.shutdown_hook.unwrap_or(it.is_boot()));
        let hook = if has_hook { self.closing_ops()? } else { Vec::new() };
        // A JVM is slower to stop than the threads that its hook has interrupted are to wake.
        Ok([hook, vec![Op::Yield, Op::Halt]].concat())
    }

    /// For a main thread that is Boot's `ApplicationRunner`.
    pub fn close_after_failed_startup(&mut self) -> Result<(), Problem> {
        if self.scenario.spring.as_ref().is_some_and(Spring::is_boot) {
            let ops = self.closing_ops()?;
            self.plan.after_failed_startup = Some(RoutineId::new(self.plan.routines.len()));
            let routine = Routine { name: "context.close".to_owned(), ops, ..Routine::default() };
            self.plan.routines.push(routine.with_draws());
        }
        Ok(())
    }

    fn spring(&self) -> Result<&'a Spring, Fault> {
        self.scenario.spring.as_ref().ok_or(Fault::NeedsSpring)
    }

    fn beans(&self) -> impl DoubleEndedIterator<Item = PoolId> {
        (0..self.plan.pools.len())
            .map(PoolId::new)
            .filter(|pool| self.plan.pools[*pool].settings.bean.is_bean)
    }

    fn throw(&mut self, class: Class, message: &str) -> Op {
        Op::Throw { exception: class.with(Message::Text(self.text(message))), probability: 1.0 }
    }
}

fn only(mut pools: impl Iterator<Item = PoolId>) -> Option<PoolId> {
    pools.next().filter(|_| pools.next().is_none())
}
