//! Risks in how a scenario is set up, which its own load may never meet.
//!
//! They are told from the plan, without running it. What did go wrong in a run is a
//! [`Finding`](crate::finding::Finding), and the report keeps the two apart.

mod profile;
mod usage;

pub(crate) use profile::Profile;
use serde::Serialize;
pub use usage::Usage;
use usage::{PoolUsage, Wait};

use crate::scenario::{Kind, Plan, PoolSettings, Preset, Rejection, UNBOUNDED};
use crate::time::Duration;

/// A queue that may be longer than this and still meet a timeout is as good as unbounded.
const LONGEST_FIT: u64 = 50_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    #[serde(flatten)]
    pub risk: Risk,
    pub executor: String,
}

/// Each code has a message, `advice-CODE`, in `messages/en/advice.ftl`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Risk {
    /// Told unless `max-unreachable` is, which has the same cause.
    UnboundedQueue {
        threads: u32,
    },
    /// Tasks of `task_ms` can wait for longer than `timeout_ms`. In a queue of `fit` they could not.
    QueueOutlastsTimeout {
        threads: u32,
        task_ms: Duration,
        timeout_ms: Duration,
        fit: u32,
    },
    /// The policy drops tasks that someone waits for: for ever, or else for `timeout_ms`.
    DiscardsAwaited {
        policy: Rejection,
        for_ever: bool,
        timeout_ms: Duration,
    },
    BlocksCommonPool {
        task: String,
        threads: u32,
    },
    BlocksEventLoop {
        task: String,
        threads: u32,
    },
    /// The `resource` has `connections`, which are enough for `fit` threads.
    MoreThreadsThanConnections {
        resource: String,
        threads: u32,
        connections: u32,
        fit: u32,
    },
}

impl Usage {
    /// With each pool's settings as they are now, since setters can change them.
    pub fn advice<'a>(
        &self,
        plan: &Plan,
        settings: impl Iterator<Item = &'a PoolSettings>,
    ) -> Vec<Advice> {
        let mut advice = Vec::new();
        for ((pool, usage), settings) in plan.pools.iter().zip(&self.pools).zip(settings) {
            let risks = [
                discards_awaited(settings, usage),
                blocks_common_pool(settings, usage, plan),
                blocks_event_loop(settings, usage, plan),
                more_threads_than_connections(settings, usage, plan),
                queue_outlasts_timeout(settings, usage),
                unbounded_queue(settings),
            ];
            let about_pool = |risk| Advice { risk, executor: pool.name.clone() };
            advice.extend(risks.into_iter().flatten().map(about_pool));
        }
        advice
    }
}

pub fn advise(plan: &Plan) -> Vec<Advice> {
    Usage::of(plan).advice(plan, plan.pools.iter().map(|pool| &pool.settings))
}

/// The threads that a pool has until its queue is full.
pub(crate) fn steady_threads(settings: &PoolSettings) -> u32 {
    settings.core.max(1)
}

/// A scheduled pool's queue cannot be given a capacity.
fn chooses_its_queue(settings: &PoolSettings) -> bool {
    settings.kind == Kind::Pool && settings.preset != Some(Preset::Scheduled)
}

fn unbounded_queue(settings: &PoolSettings) -> Option<Risk> {
    (chooses_its_queue(settings) && settings.queue == UNBOUNDED && !settings.max_is_unreachable())
        .then(|| Risk::UnboundedQueue { threads: steady_threads(settings) })
}

/// The queue moves on by one round of tasks, one for each thread, in the time that a task takes.
fn queue_outlasts_timeout(settings: &PoolSettings, usage: &PoolUsage) -> Option<Risk> {
    let Wait { task, timeout } = usage.tightest.filter(|_| chooses_its_queue(settings))?;
    let threads = steady_threads(settings);
    let longest_wait = u64::from(settings.queue.div_ceil(threads)).saturating_mul(task.0);
    // The task's own round must end before the timeout too.
    let fit = (timeout.0.div_ceil(task.0) - 2).saturating_mul(threads.into());
    (longest_wait > timeout.0 && fit <= LONGEST_FIT).then_some(Risk::QueueOutlastsTimeout {
        threads,
        task_ms: task,
        timeout_ms: timeout,
        fit: fit as u32,
    })
}

fn discards_awaited(settings: &PoolSettings, usage: &PoolUsage) -> Option<Risk> {
    let discards = match settings.rejection {
        Rejection::Discard => true,
        // With no queue, it throws `StackOverflowError`.
        Rejection::DiscardOldest => settings.queue > 0,
        _ => false,
    };
    let can_fill = settings.queue != UNBOUNDED && settings.max != UNBOUNDED;
    let patience = usage.longest_patience.filter(|_| discards && can_fill)?;
    let for_ever = patience == usage::FOR_EVER;
    let timeout_ms = if for_ever { Duration::ZERO } else { patience };
    Some(Risk::DiscardsAwaited { policy: settings.rejection, for_ever, timeout_ms })
}

fn blocks_common_pool(settings: &PoolSettings, usage: &PoolUsage, plan: &Plan) -> Option<Risk> {
    // Before JDK 25, `CompletableFuture` passes over a common pool of one.
    let is_used = settings.common && (settings.core > 1 || plan.jdk >= 25);
    let task = plan.routines[usage.blocking.filter(|_| is_used)?].name.clone();
    Some(Risk::BlocksCommonPool { task, threads: settings.core })
}

fn blocks_event_loop(settings: &PoolSettings, usage: &PoolUsage, plan: &Plan) -> Option<Risk> {
    let task = usage.blocking.filter(|_| settings.kind == Kind::EventLoop)?;
    Some(Risk::BlocksEventLoop { task: plan.routines[task].name.clone(), threads: settings.core })
}

fn more_threads_than_connections(
    settings: &PoolSettings,
    usage: &PoolUsage,
    plan: &Plan,
) -> Option<Risk> {
    let threads = match settings.kind {
        Kind::Pool if settings.queue == UNBOUNDED => steady_threads(settings),
        Kind::Pool => settings.max,
        Kind::Tomcat => settings.max.min(settings.max_connections),
        _ => return None,
    };
    let (resource, fit) = usage.connections.filter(|(_, fit)| (1..threads).contains(fit))?;
    let resource = &plan.resources[resource];
    Some(Risk::MoreThreadsThanConnections {
        resource: resource.name.clone(),
        threads,
        connections: resource.permits,
        fit,
    })
}
