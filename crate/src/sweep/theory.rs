//! Where queueing theory applies to a plan, and what it says.

use serde::Serialize;

use super::values::tidy;
use super::workload::Profile;
use super::{Mmck, Prediction, Shape, Statistic};
use crate::random::Sampler;
use crate::scenario::{Arrivals, GuardKind, Kind, Op, Plan, PoolSettings, Rejection, UNBOUNDED};
use crate::time::Duration;

/// Little's law: on average, `rate` times `hold_ms` threads are busy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Little {
    pub rate: f64,
    /// For each request, how long it holds the executor's threads if it waits for nothing else.
    pub hold_ms: f64,
    pub threads: f64,
}

/// What M/M/c/K says of a cell, or the first of its assumptions that does not hold there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Formula {
    Applies(Prediction),
    DoesNot { mismatch: Mismatch },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Mismatch {
    /// The load is not one steady stream of random arrivals.
    Arrivals,
    /// A task is not one exponential step, submitted straight to the executor.
    Durations,
    /// The executor is not a plain pool that turns the newest task away at once.
    Executor,
    /// The number of threads changes with the queue.
    Elastic,
    /// More threads compute than there are processors.
    Processors,
}

impl Little {
    /// `measured_ms` serves unless the plan itself gives the time exactly.
    pub(super) fn of(plan: &Plan, load: &Profile, pool: usize, measured_ms: f64) -> Option<Self> {
        let settings = &plan.pools[pool].settings;
        // Tasks that wait there hold none of the threads that can be counted.
        let rate = load
            .rate(plan)
            .filter(|_| !matches!(settings.kind, Kind::Virtual | Kind::EventLoop))?;
        let exact = Stream::of(plan, load).filter(|stream| stream.index == pool);
        let hold_ms = exact.map_or(measured_ms, |stream| stream.mean_ms);
        Some(Self { rate, hold_ms, threads: tidy(rate * hold_ms / 1000.0) })
    }
}

/// A lasting load of one entry, whose tasks only compute and block, on one executor.
struct Stream<'a> {
    index: usize,
    pool: &'a PoolSettings,
    ops: &'a [Op],
    arrivals: Arrivals,
    rate: f64,
    mean_ms: f64,
}

impl<'a> Stream<'a> {
    fn of(plan: &'a Plan, load: &Profile) -> Option<Self> {
        let [only] = load.lasting[..] else { return None };
        let entry = &plan.loads[only];
        let (index, ops) = (entry.target?.0.index(), &plan.routines[entry.routine].ops);
        let pool = &plan.pools[index].settings;
        let means = ops.iter().map(|op| match op {
            _ if !plan.slowdowns.is_empty() => None,
            Op::Await(_) if pool.kind == Kind::EventLoop => None,
            Op::Compute(length) | Op::Block(length) | Op::Await(length) => {
                Some(length.mean_nanos() / 1e6)
            }
            _ => None,
        });
        Some(Self {
            index,
            pool,
            ops,
            arrivals: entry.pace?.arrivals,
            rate: load.rate(plan)?,
            mean_ms: means.sum::<Option<f64>>()?,
        })
    }
}

/// The most threads that the executor can have at work.
pub(super) fn capacity(pool: &PoolSettings) -> u32 {
    match pool.kind {
        Kind::Pool if pool.queue == UNBOUNDED => pool.core.max(1),
        Kind::ForkJoin => pool.core,
        _ => pool.max,
    }
}

/// Whether Little's law proves that the threads cannot do all the work. Near the edge, a run of
/// any length could miss that. Only a load with nothing random can use every instant of them.
pub(super) fn is_saturated(plan: &Plan, load: &Profile, is_random: bool) -> bool {
    Stream::of(plan, load).is_some_and(|Stream { pool, rate, mean_ms, .. }| {
        let caller = u32::from(pool.rejection == Rejection::CallerRuns && pool.queue != UNBOUNDED);
        let (busy, threads) = (tidy(rate * mean_ms / 1000.0), f64::from(capacity(pool) + caller));
        busy > threads || is_random && busy == threads
    })
}

pub(super) fn formula(plan: &Plan, load: &Profile, statistic: Statistic) -> Formula {
    match queue_of(plan, load) {
        Ok(queue) => Formula::Applies(queue.predict(statistic)),
        Err(mismatch) => Formula::DoesNot { mismatch },
    }
}

fn queue_of(plan: &Plan, load: &Profile) -> Result<Mmck, Mismatch> {
    let require = |holds: bool, mismatch| if holds { Ok(()) } else { Err(mismatch) };
    let is_one_stream = load.lasting.len() == 1 && load.rate(plan).is_some();
    require(load.shape == Shape::Steady && is_one_stream, Mismatch::Arrivals)?;
    let Stream { pool, ops, arrivals, rate, mean_ms, .. } =
        Stream::of(plan, load).ok_or(Mismatch::Durations)?;
    require(arrivals == Arrivals::Poisson, Mismatch::Arrivals)?;
    let computes = match ops {
        [Op::Block(Sampler::Exponential { .. }) | Op::Await(Sampler::Exponential { .. })]
            if mean_ms > 0.0 =>
        {
            false
        }
        [Op::Compute(Sampler::Exponential { .. })] if mean_ms > 0.0 => true,
        _ => return Err(Mismatch::Durations),
    };

    let queue = (pool.queue != UNBOUNDED).then_some(pool.queue);
    let turns_away = !matches!(pool.rejection, Rejection::CallerRuns | Rejection::DiscardOldest);
    let is_prompt = pool.wake_delay == Duration::ZERO && pool.start_cost == Duration::ZERO;
    let has_one_queue = matches!(pool.kind, Kind::Pool | Kind::Tomcat | Kind::ForkJoin);
    let is_plain = !pool.is_virtual() && pool.max_connections == UNBOUNDED && plan.memory.is_none();
    require(has_one_queue && is_plain, Mismatch::Executor)?;
    require(is_prompt && (turns_away || queue.is_none()), Mismatch::Executor)?;
    let threads = capacity(pool);
    let grows_first = pool.kind == Kind::Tomcat || queue == Some(0);
    require(grows_first || queue.is_none() || pool.core == threads, Mismatch::Elastic)?;
    require(!computes || threads <= plan.cpus, Mismatch::Processors)?;
    Ok(Mmck { rate, mean_ms, threads, queue })
}

/// Whether two seeds can give two different runs.
pub(super) fn is_random(plan: &Plan) -> bool {
    let varies = |length: Sampler| !matches!(length, Sampler::Constant(_));
    let mut guards = plan.routines.iter().flat_map(|routine| &routine.guards);
    let mut ops = plan.routines.iter().flat_map(|routine| &routine.ops);
    plan.loads.iter().any(|load| {
        load.pace.is_some_and(|pace| pace.arrivals == Arrivals::Poisson)
            || load.clients.is_some_and(|clients| varies(clients.think))
    }) || guards.any(|guard| matches!(guard.kind, GuardKind::Retry(retry) if retry.jitter > 0.0))
        || ops.any(|op| match *op {
            Op::Compute(length) | Op::Block(length) | Op::Await(length) => varies(length),
            Op::Throw { probability, .. } => 0.0 < probability && probability < 1.0,
            _ => false,
        })
}
