//! Compiles the steps that do something around other steps. `guard.rs` shows their layout.

use super::blocks::{Flux, Overflow, Retry, Strategy, TaskScope};
use super::compile::{Compiler, index_of, needs};
use super::compile_steps::{Body, class_named};
use super::document::{Api, Executor, Kind};
use super::guard::{BreakerId, Claim, Exit, FluxId, FluxPlan, Guard, GuardKind, RetryPlan};
use super::plan::{Duty, Handler, Launch, Op, PoolId};
use super::problem::{Fault, Problem, Under};
use super::settings::UNBOUNDED;
use super::shared::{ResourceKind, StateKind};
use super::step::Step;
use super::values::{Number, Time, Whole};
use crate::exception::Class;
use crate::limits;
use crate::time::{Duration, Instant};

/// Where subtasks run, if their scope names no executor.
const SCOPE_EXECUTOR: &str = "scope";

impl Body {
    fn open_guard(&mut self, kind: GuardKind) {
        let index = self.routine.guards.len() as u32;
        self.routine.ops.push(Op::Enter(index));
        self.routine.guards.push(Guard { kind, start: self.here(), end: self.here() });
        self.guards_open.push(index);
    }

    fn close_guard(&mut self) {
        let Some(index) = self.guards_open.pop() else { return };
        let end = self.here();
        let guard = &mut self.routine.guards[index as usize];
        guard.end = end;
        let ops = guard.start..end;
        self.routine.handlers.push(Handler { ops, class: None, target: end + 1 });
        self.routine.ops.extend([Op::Leave(index, Exit::Done), Op::Leave(index, Exit::Thrown)]);
    }

    /// What comes before a `return`.
    pub fn leave_open_guards(&mut self) {
        let innermost_first = self.guards_open.iter().rev();
        self.routine.ops.extend(innermost_first.map(|index| Op::Leave(*index, Exit::Returning)));
    }
}

impl Compiler<'_> {
    /// Returns false for a step that is no guard.
    pub fn add_guard(&mut self, step: &Step, body: &mut Body) -> Result<bool, Problem> {
        let (kind, steps) = match step {
            Step::Use { resource, steps } => (self.permit(resource)?, steps),
            Step::Synchronized { lock: None, steps } => (GuardKind::OwnMonitor, steps),
            Step::Synchronized { lock: Some(name), steps } => {
                (self.locking(name, ResourceKind::Monitor, None)?, steps)
            }
            Step::ReentrantLock { lock, timeout, steps } => {
                (self.locking(lock, ResourceKind::Lock, *timeout)?, steps)
            }
            Step::Native { steps } => (GuardKind::Native, steps),
            Step::Where { value, steps } => {
                let state = self.state(value, |kind| kind == StateKind::ScopedValue);
                (GuardKind::Binding(state.under("value")?), steps)
            }
            Step::Retry(retry) => (GuardKind::Retry(retry.plan()?), &retry.steps),
            Step::CircuitBreaker { breaker, steps } => {
                let index = index_of(&self.scenario.breakers, "breaker", breaker);
                (GuardKind::Breaker(BreakerId::new(index.under("breaker")?)), steps)
            }
            Step::Scope(scope) => return self.add_scope(scope, body).map(|()| true),
            Step::Stream(flux) => return self.add_stream(flux, body).map(|()| true),
            _ => return Ok(false),
        };
        body.open_guard(kind);
        self.add_block(steps, body).under("steps")?;
        // Whoever only blocks with a connection has a blocking driver, and so blocks for one too.
        if let (Step::Use { .. }, Some(&index)) = (step, body.guards_open.last()) {
            let guard = &mut body.routine.guards[index as usize];
            let block = &body.routine.ops[guard.start as usize..];
            if let GuardKind::Permit(claim) = &mut guard.kind {
                claim.is_blocking = block.iter().any(|op| matches!(op, Op::Block(_)))
                    && !block.iter().any(|op| matches!(op, Op::Await(_)));
            }
        }
        body.close_guard();
        Ok(true)
    }

    fn permit(&self, name: &str) -> Result<GuardKind, Problem> {
        let resource = self.resource(name).under("resource")?;
        let timeout = self.plan.resources[resource].timeout;
        Ok(GuardKind::Permit(Claim { resource, timeout, is_blocking: false }))
    }

    fn locking(
        &mut self,
        name: &str,
        kind: ResourceKind,
        timeout: Option<Time>,
    ) -> Result<GuardKind, Problem> {
        Ok(GuardKind::Permit(Claim {
            resource: self.lock(name, kind).under("lock")?,
            timeout: timeout.map(Time::duration).transpose().under("timeout")?,
            is_blocking: true,
        }))
    }

    fn add_scope(&mut self, scope: &TaskScope, body: &mut Body) -> Result<(), Problem> {
        if self.plan.jdk < 25 {
            return Err(Fault::NeedsJdk { since: 25 }.into());
        }
        let pool = Some(self.thread_source(scope.to.as_deref())?);
        let timeout = scope.timeout.map(Time::duration).transpose().under("timeout")?;
        body.open_guard(GuardKind::Scope(scope.join.unwrap_or_default()));
        for (index, task) in scope.fork.iter().enumerate() {
            let routine = self.routine(task).under(index).under("fork")?;
            let (duty, api) = (Duty::Subtask, Api::Submit);
            let launch = Launch { routine, duty, pool, api, count: 1, keep_as: None };
            body.routine.ops.push(Op::Launch(launch));
        }
        body.routine.ops.push(Op::JoinScope(timeout));
        body.close_guard();
        Ok(())
    }

    /// A scope has a thread factory, and so no queue or limit.
    fn thread_source(&mut self, name: Option<&str>) -> Result<PoolId, Problem> {
        let Some(name) = name else {
            let mut pools = self.plan.pools.iter().map(|pool| pool.settings.carriers);
            let carriers = pools.find(|carriers| *carriers > 0).map(|it| Whole(it.into()));
            let executor = Executor { kind: Kind::Virtual, carriers, ..Executor::default() };
            return self.add_pool_once(SCOPE_EXECUTOR, &executor);
        };
        let pool = self.pool(name).under("to")?;
        let settings = &self.plan.pools[pool].settings;
        if settings.kind.is_per_task() && settings.max.min(settings.max_connections) == UNBOUNDED {
            Ok(pool)
        } else {
            Err(Fault::NotForScope { name: name.to_owned() }).under("to")
        }
    }

    fn add_stream(&mut self, flux: &Flux, body: &mut Body) -> Result<(), Problem> {
        let ends_with_run = flux.every.is_some() && self.plan.until < Instant::NEVER;
        if flux.count.is_none() && flux.take.is_none() && !ends_with_run {
            return Err(Fault::EndlessStream.into());
        }
        self.plan.fluxes.push(flux.plan(body.place())?);
        let guard = body.routine.guards.len() as u32;
        body.open_guard(GuardKind::Stream(FluxId::new(self.plan.fluxes.len() - 1)));
        body.routine.ops.push(Op::NextItem(guard));
        self.add_block(&flux.steps, body).under("steps")?;
        body.routine.ops.push(Op::ItemHandled(guard));
        body.close_guard();
        Ok(())
    }
}

impl Retry {
    fn plan(&self) -> Result<RetryPlan, Problem> {
        let first_wait = self.wait_duration.unwrap_or(Duration::from_millis(500).into());
        let longest_wait = self.max_wait_duration.unwrap_or(limits::DURATION.into());
        Ok(RetryPlan {
            max_attempts: self
                .max_attempts
                .unwrap_or(Whole(3))
                .count_from(1)
                .under("maxAttempts")?,
            first_wait: first_wait.duration().under("waitDuration")?,
            multiplier: self
                .multiplier
                .unwrap_or(Number(1.0))
                .within(1, 1000)
                .under("multiplier")?,
            longest_wait: longest_wait.duration().under("maxWaitDuration")?,
            jitter: self.jitter.unwrap_or(Number(0.0)).within(0, 1).under("jitter")?,
            on: self.on.as_deref().map_or(Ok(Class::Exception), class_named).under("on")?,
        })
    }
}

impl Flux {
    fn plan(&self, place: String) -> Result<FluxPlan, Problem> {
        let strategy = self.on_backpressure.or(self.every.map(|_| Strategy::Error));
        if self.buffer_size.is_some() && strategy != Some(Strategy::Buffer) {
            return Err(needs("bufferSize", "onBackpressure: buffer"));
        } else if self.buffer_overflow.is_some() && self.buffer_size.is_none() {
            return Err(needs("bufferOverflow", "bufferSize"));
        }
        let or_endless = |given: Option<Whole>, least| {
            given.map_or(Ok(UNBOUNDED), |given| given.count_from(least))
        };
        let (capacity, overflow) = match strategy {
            Some(Strategy::Buffer) => (
                or_endless(self.buffer_size.map(|size| Whole(size.0)), 1).under("bufferSize")?,
                self.buffer_overflow.unwrap_or_default(),
            ),
            Some(Strategy::Latest) => (1, Overflow::DropOldest),
            Some(Strategy::Drop) => (0, Overflow::DropLatest),
            Some(Strategy::Error) | None => (0, Overflow::Error),
        };
        let prefetch = self.prefetch.unwrap_or(Whole(256)).count_from(1).under("prefetch")?;
        let is_bounded = strategy == Some(Strategy::Buffer) && capacity != UNBOUNDED;
        let is_fused = is_bounded && overflow == Overflow::Error && self.take.is_none();
        Ok(FluxPlan {
            place,
            count: or_endless(self.count, 0).under("count")?,
            every: self.every.map(|every| every.at_least(Time(1))).transpose().under("every")?,
            strategy,
            capacity,
            overflow,
            take: or_endless(self.take, 0).under("take")?,
            prefetch: if is_fused { 1 } else { prefetch },
            is_fused,
            is_bare: self.on_backpressure.is_none(),
        })
    }
}
