//! For each piece of advice, a load that shows its harm within seconds, and the edit that ends it.

use serde_json::{Value, json};

use super::{Setting, rewrite};
use crate::advice::{Risk, steady_threads};
use crate::scenario::{
    Kind, Plan, PoolSettings, Preset, Problem, Rejection, Scenario, Time, UNBOUNDED,
};
use crate::time::Duration;

const SECOND: Duration = Duration::from_secs(1);

/// A queue that is given a capacity holds this many tasks for each thread.
const ROUNDS_QUEUED: u32 = 10;

/// Growing by more threads than this would show nothing new.
const MOST_EXTRA_THREADS: u32 = 1000;

pub(super) struct Remedy {
    /// The entries of `load`.
    pub demonstration: Value,
    /// When that begins to do harm.
    pub harm_at: Duration,
    pub fix: Fix,
}

pub(super) enum Fix {
    Set(Vec<Setting>),
    /// Given the executor's name.
    Steps(fn(&Scenario, &Plan, &str) -> Result<Scenario, Problem>),
}

impl Remedy {
    /// As many tasks as the pool could take if its queue were bounded.
    pub fn for_unreachable_max(executor: &str, pool: &PoolSettings) -> Self {
        let capacity = usual_capacity(pool);
        let threads = pool.max.min(pool.core.saturating_add(MOST_EXTRA_THREADS));
        let count = u64::from(threads) + u64::from(capacity);
        let load = rush(count, SECOND, json!({"to": executor, "steps": blocking(SECOND)}));
        Self {
            demonstration: json!([load]),
            harm_at: Duration::ZERO,
            fix: Fix::Set(bound(pool, capacity)),
        }
    }

    pub fn for_risk(risk: &Risk, executor: &str, pool: &PoolSettings, plan: &Plan) -> Self {
        let threads = u64::from(steady_threads(pool));
        let (demonstration, harm_at, fix) = match *risk {
            // Three times what the threads can do.
            Risk::UnboundedQueue { .. } => {
                let steps = blocking(Duration::from_millis(500));
                let load =
                    json!({"to": executor, "rate": 6 * threads, "until": "10s", "steps": steps});
                (json!([load]), Duration::ZERO, Fix::Set(bound(pool, usual_capacity(pool))))
            }
            Risk::QueueOutlastsTimeout { task_ms, timeout_ms, fit, .. } => {
                let rounds = (timeout_ms.0.div_ceil(task_ms.0) + 1) * 3 / 2;
                let count = (threads * rounds).min(threads + u64::from(pool.queue));
                let mut settings = bound(pool, fit);
                // A dropped task's caller would time out all the same.
                if matches!(pool.rejection, Rejection::Discard | Rejection::DiscardOldest) {
                    settings.push(Setting::Rejection(Rejection::Abort));
                }
                let load = callers(count, executor, task_ms, Some(timeout_ms));
                (json!([load]), timeout_ms, Fix::Set(settings))
            }
            Risk::DiscardsAwaited { for_ever, timeout_ms, .. } => {
                let timeout = (!for_ever).then_some(timeout_ms);
                // Short enough for every task that is kept to end soon, and in time.
                let all = timeout.map_or(4 * SECOND.0, |timeout| timeout.0.min(4 * SECOND.0));
                let rounds = u64::from(pool.queue).div_ceil(threads) + 2;
                let count = u64::from(pool.max) + u64::from(pool.queue) + 3;
                let load = callers(count, executor, round_down(all / rounds, 1), timeout);
                let fix = Fix::Set(vec![Setting::Rejection(Rejection::Abort)]);
                (json!([load]), timeout_ms, fix)
            }
            Risk::BlocksCommonPool { .. } => {
                let entry = json!({"to": executor, "api": "supplyAsync"});
                (
                    slow_then_quick(threads, &entry),
                    Duration::ZERO,
                    Fix::Steps(rewrite::move_blocking),
                )
            }
            Risk::BlocksEventLoop { .. } => (
                slow_then_quick(threads, &json!({"to": executor})),
                Duration::ZERO,
                Fix::Steps(rewrite::offload_blocking),
            ),
            Risk::MoreThreadsThanConnections { ref resource, threads, connections, fit } => {
                let timeout =
                    plan.resources.iter().find(|it| it.name == *resource).and_then(|it| it.timeout);
                let threads =
                    if threads == UNBOUNDED { fit.saturating_mul(ROUNDS_QUEUED) } else { threads };
                let (query, steps) =
                    queries(resource, fit / connections, threads.div_ceil(connections), timeout);
                // A pool grows past its core only once its queue is full.
                let grows =
                    pool.kind == Kind::Pool && threads > pool.core && pool.queue != UNBOUNDED;
                let count = u64::from(threads) + u64::from(if grows { pool.queue } else { 0 });
                let load = rush(count, query, json!({"to": executor, "steps": steps}));
                (json!([load]), timeout.unwrap_or_default(), Fix::Set(shrink(pool, threads, fit)))
            }
        };
        Self { demonstration, harm_at, fix }
    }
}

fn usual_capacity(pool: &PoolSettings) -> u32 {
    steady_threads(pool).saturating_mul(ROUNDS_QUEUED).min(UNBOUNDED - 1)
}

/// Only an unbounded queue has held back a pool with no max, such as Spring's, so that gets one too.
fn bound(pool: &PoolSettings, capacity: u32) -> Vec<Setting> {
    let needs_max = pool.max == UNBOUNDED && pool.queue == UNBOUNDED;
    let max = needs_max.then(|| Setting::Max(steady_threads(pool)));
    max.into_iter().chain([Setting::Queue(capacity)]).collect()
}

/// The queue takes the tasks that the other threads took, so that no more are rejected than before.
fn shrink(pool: &PoolSettings, threads: u32, fit: u32) -> Vec<Setting> {
    let mut settings = vec![Setting::Core(pool.core.min(fit))];
    if !matches!(pool.preset, Some(Preset::Fixed | Preset::Scheduled)) {
        settings.push(Setting::Max(fit));
    }
    if pool.queue != UNBOUNDED {
        settings.push(Setting::Queue(pool.queue.saturating_add(threads - fit).min(UNBOUNDED - 1)));
    }
    settings
}

/// `per_connection` threads contend for each connection, which is enough for `sharers`. The query is
/// so slow that about half of them time out, and none would among only the sharers.
fn queries(
    resource: &str,
    sharers: u32,
    per_connection: u32,
    timeout: Option<Duration>,
) -> (Duration, Value) {
    let served = u64::from(sharers.max(per_connection / 2));
    let patience = timeout.filter(|it| it.0 > 0).unwrap_or(SECOND);
    let query = round_down(2 * patience.0 / (2 * served - 1), served.ilog10() + 3).0;
    let mut steps =
        vec![json!({"use": {"resource": resource, "steps": blocking(Duration(query))}})];
    if sharers > 1 {
        steps.push(json!({"block": Time::from(Duration(query * u64::from(sharers - 1)))}));
    }
    (Duration(query), steps.into())
}

fn blocking(length: Duration) -> Value {
    json!([{"block": Time::from(length)}])
}

/// Each submits a task, and waits for it.
fn callers(count: u64, executor: &str, task: Duration, timeout: Option<Duration>) -> Value {
    let submit = json!({"submit": {"to": executor, "as": "answer", "steps": blocking(task)}});
    let mut get = json!({"get": {"future": "answer"}});
    if let Some(timeout) = timeout {
        get["get"]["timeout"] = json!(Time::from(timeout));
    }
    rush(count, task, json!({"steps": [submit, get]}))
}

/// All arrive in a small part of a `task`'s length. The page would stop at each one of a true burst.
fn rush(count: u64, task: Duration, mut entry: Value) -> Value {
    let rate = count.saturating_mul(20 * SECOND.0).div_ceil(task.0.max(1));
    (entry["count"], entry["rate"]) = (count.into(), rate.min(SECOND.0).into());
    entry
}

/// Two blocking tasks for each thread, and then quick ones, which suffer from them.
fn slow_then_quick(threads: u64, entry: &Value) -> Value {
    let (mut slow, mut quick) = (entry.clone(), entry.clone());
    slow["steps"] = blocking(Duration::from_secs(2));
    (quick["at"], quick["count"], quick["rate"]) = ("100ms".into(), 16.into(), 4.into());
    quick["steps"] = json!([{"cpu": "1ms"}]);
    json!([rush(2 * threads, SECOND, slow), quick])
}

/// For people to read.
fn round_down(nanos: u64, digits: u32) -> Duration {
    let unit = 10u64.pow(nanos.max(1).ilog10().saturating_sub(digits - 1));
    Duration(nanos.max(1) / unit * unit)
}
