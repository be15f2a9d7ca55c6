//! What tasks share, at one instant: resources and locks, breakers, streams and state.

use std::collections::VecDeque;

use serde::Serialize;

use super::TaskView;
use super::carried::mounted_on;
use super::stage::{SLOTS_SEARCHED, first_threads, submitted_task};
use crate::model::{BreakerState, Model, Reads, StreamTotals, ThreadId, Wait};
use crate::scenario::{
    BreakerId, FluxId, Plan, ResourceId, ResourceKind, StateId, StateKind, Strategy, UNBOUNDED,
};
use crate::time::{Duration, Instant};

/// Of each kind of thing.
const THINGS_SHOWN: usize = 8;
const HOLDERS_SHOWN: usize = 20;
const WAITERS_SHOWN: usize = 6;
const CALLS_SHOWN: usize = 100;
const ITEMS_SHOWN: usize = 8;
const VALUES_SHOWN: usize = 8;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shared {
    pub resources: Vec<ResourceView>,
    pub breakers: Vec<BreakerView>,
    pub streams: Vec<StreamView>,
    pub variables: Vec<VariableView>,
    pub left_out: usize,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ResourceView {
    pub name: String,
    pub kind: ResourceKind,
    pub permits: u32,
    pub timeout_ms: Option<Duration>,
    pub is_closed: bool,
    pub in_use: u32,
    /// Some of them.
    pub holders: Vec<Claimant>,
    pub waiting: usize,
    /// The first in line.
    pub waiters: Vec<Claimant>,
    pub oldest_wait_ms: Option<Duration>,
    pub timed_out: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Claimant {
    pub thread: String,
    pub task: Option<TaskView>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BreakerView {
    pub name: String,
    pub state: BreakerState,
    /// How many calls its window holds in this state, and how many it needs in order to judge.
    pub size: u32,
    pub minimum: u32,
    pub calls: usize,
    pub failed: u32,
    pub slow: u32,
    /// Per cent.
    pub threshold: f64,
    /// The latest, oldest first.
    pub latest: Vec<CallEnd>,
    /// While it is open. From 0 on, the next call makes it half-open.
    pub open_for_ms: Option<Duration>,
    pub not_permitted: u32,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum CallEnd {
    Completed,
    Slow,
    Failed,
}

/// One `stream` step.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StreamView {
    pub place: String,
    pub every_ms: Option<Duration>,
    pub strategy: Option<Strategy>,
    /// The buffer's. Null if it has no limit.
    pub capacity: Option<u32>,
    pub prefetch: u32,
    /// Of all of its subscriptions.
    pub totals: StreamTotals,
    /// The rest is of the first subscription that is open, if one is.
    pub is_open: bool,
    pub has_others: bool,
    pub buffer: Items,
    pub prefetched: Items,
    pub demand: u32,
    /// How many more items the subscriber has to handle before it requests again.
    pub until_request: u32,
    pub is_handling: bool,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Items {
    pub count: usize,
    /// Next to leave first.
    pub first: Vec<u32>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VariableView {
    pub name: String,
    pub kind: StateKind,
    pub reads: Reads,
    /// A static field's one value, or those of the first threads that have one.
    pub values: Vec<HeldValue>,
    pub has_more: bool,
    /// These three are a counter's.
    pub value: f64,
    pub expected: f64,
    pub counting: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HeldValue {
    /// Null for a static field.
    pub thread: Option<String>,
    /// The id of the request that set it.
    pub request: u32,
    /// That of the request which the thread is working for.
    pub serving: Option<u32>,
}

/// None for a scenario whose tasks share nothing.
pub fn shared(model: &Model, now: Instant) -> Option<Shared> {
    let Plan { resources, breakers, fluxes, state, .. } = model.plan();
    let counts = [resources.len(), breakers.len(), fluxes.len(), state.len()];
    (counts != [0; 4]).then(|| Shared::of(model, now, counts))
}

impl Shared {
    #[inline(never)]
    fn of(model: &Model, now: Instant, counts: [usize; 4]) -> Self {
        let [resources, breakers, streams, variables] = counts.map(|it| 0..it.min(THINGS_SHOWN));
        Self {
            resources: resources.map(|it| resource(model, ResourceId::new(it), now)).collect(),
            breakers: breakers.map(|it| breaker(model, BreakerId::new(it), now)).collect(),
            streams: streams.map(|it| stream(model, FluxId::new(it))).collect(),
            variables: variables.map(|it| variable(model, StateId::new(it))).collect(),
            left_out: counts.iter().map(|it| it.saturating_sub(THINGS_SHOWN)).sum(),
        }
    }
}

fn resource(model: &Model, id: ResourceId, now: Instant) -> ResourceView {
    let (planned, resource) = (&model.plan().resources[id], &model.resources()[id]);
    let claimant = |thread: ThreadId| Claimant {
        thread: model.threads()[thread].tag.name(model.plan()),
        task: submitted_task(model, thread),
    };
    let holders = first_threads(model).filter(|it| model.held_by(*it).any(|held| held == id));
    ResourceView {
        name: planned.name.clone(),
        kind: planned.kind,
        permits: planned.permits,
        timeout_ms: planned.timeout,
        is_closed: resource.is_closed,
        in_use: resource.in_use,
        holders: holders.take(HOLDERS_SHOWN.min(resource.in_use as usize)).map(claimant).collect(),
        waiting: resource.waiters.len(),
        waiters: resource.waiters.iter().take(WAITERS_SHOWN).copied().map(claimant).collect(),
        oldest_wait_ms: resource.waiters.front().map(|it| now - model.threads()[*it].since),
        timed_out: resource.timed_out,
    }
}

fn breaker(model: &Model, id: BreakerId, now: Instant) -> BreakerView {
    let (planned, breaker) = (&model.plan().breakers[id], &model.breakers()[id]);
    let (state, calls) = (breaker.state, &breaker.window.calls);
    let size = if state == BreakerState::HalfOpen { planned.trials } else { planned.window };
    let latest = calls.range(calls.len().saturating_sub(CALLS_SHOWN)..).map(|call| match call {
        _ if call.failed => CallEnd::Failed,
        _ if call.slow => CallEnd::Slow,
        _ => CallEnd::Completed,
    });
    BreakerView {
        name: planned.name.clone(),
        state,
        size,
        minimum: planned.minimum_calls.min(size),
        calls: calls.len(),
        failed: breaker.window.failed,
        slow: breaker.window.slow,
        threshold: planned.failure_threshold,
        latest: latest.collect(),
        open_for_ms: (state == BreakerState::Open)
            .then(|| (breaker.since + planned.open_for).max(now) - now),
        not_permitted: breaker.not_permitted,
    }
}

fn stream(model: &Model, id: FluxId) -> StreamView {
    let planned = &model.plan().fluxes[id];
    let slots = 0..model.streams().capacity().min(SLOTS_SEARCHED);
    let mut open = slots.filter_map(|slot| model.streams().get(slot)).filter(|it| it.flux == id);
    let first = open.next();
    let items = |items: &VecDeque<u32>| Items {
        count: items.len(),
        first: items.iter().take(ITEMS_SHOWN).copied().collect(),
    };
    StreamView {
        place: planned.place.clone(),
        every_ms: planned.every,
        strategy: planned.strategy,
        capacity: (planned.capacity < UNBOUNDED).then_some(planned.capacity),
        prefetch: planned.prefetch,
        totals: model.stream_totals()[id],
        is_open: first.is_some(),
        has_others: open.next().is_some(),
        buffer: first.map(|it| items(&it.buffer)).unwrap_or_default(),
        prefetched: first.map(|it| items(&it.prefetched)).unwrap_or_default(),
        demand: first.map_or(0, |it| it.demand),
        until_request: planned.batch() - first.map_or(0, |it| it.handled),
        is_handling: first
            .is_some_and(|it| !matches!(model.threads()[it.subscriber].wait, Wait::Item(_))),
    }
}

fn variable(model: &Model, id: StateId) -> VariableView {
    let (planned, variable) = (&model.plan().state[id], &model.state()[id]);
    let mut values: Vec<HeldValue> = match planned.kind {
        StateKind::Counter | StateKind::AtomicCounter => Vec::new(),
        StateKind::Static => Vec::from_iter(variable.value.map(|request| HeldValue {
            thread: None,
            request,
            serving: None,
        })),
        _ => {
            let held = first_threads(model).filter_map(|thread| held_value(model, thread, id));
            held.take(VALUES_SHOWN + 1).collect()
        }
    };
    let has_more = values.len() > VALUES_SHOWN;
    values.truncate(VALUES_SHOWN);
    VariableView {
        name: planned.name.clone(),
        kind: planned.kind,
        reads: variable.reads,
        values,
        has_more,
        value: variable.counter.value() as f64,
        expected: variable.counter.expected as f64,
        counting: variable.counter.active,
    }
}

fn held_value(model: &Model, id: ThreadId, state: StateId) -> Option<HeldValue> {
    let thread = &model.threads()[id];
    // A loop's values are its tasks', but a carrier's are never its virtual threads'.
    let runner = match thread.tag.pool {
        _ if thread.is_passenger() => return None,
        Some(_) => mounted_on(model, id).unwrap_or(id),
        None => id,
    };
    Some(HeldValue {
        request: model.value_on(runner, state)?,
        thread: Some(thread.tag.name(model.plan())),
        serving: model.threads()[runner].task().map(|task| model.tasks()[task].tag.request),
    })
}
