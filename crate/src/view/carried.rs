//! Virtual threads on their carriers, and tasks on threads that have queues of their own.
//! There can be a million, so all figures come from counters, and every list has a limit.

use serde::Serialize;

use super::stage::{first_threads, submitted_task, thread};
use super::{TaskView, ThreadView};
use crate::model::{Activity, HoldCause, Model, Pool, Scheduler, ThreadId, Wait};
use crate::player::Take;
use crate::scenario::{Kind, PoolId};
use crate::time::{Duration, Instant};

const CARRIERS_SHOWN: usize = 64;
/// Of the ready and of the parked. More than this are drawn as a field, to scale.
const TASKS_SHOWN: usize = 60;
const TASKS_SHOWN_BY_LOOP: usize = 12;
/// A loop that has computed for this long, while others are ready, stalls them as a block does.
const LONG_COMPUTATION: Duration = Duration::from_millis(100);

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Carried {
    /// The first of those that have been started.
    pub carriers: Vec<Carrier>,
    pub carrier_count: u32,
    /// How many are pinned, or are loops that stall their tasks.
    pub held: u32,
    /// Tasks that are ready, and wait for one of those.
    pub stalled: u32,
    /// Of this executor, on all carriers together.
    pub ready: Group,
    pub parked: Group,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Carrier {
    /// As sentences give it: from 1, among the JVM's carriers or its executor's threads.
    pub number: u32,
    /// With the carrier's name, and the activity and task of whatever is mounted on it.
    pub thread: ThreadView,
    /// The name of the virtual thread on it.
    pub mounted: Option<String>,
    /// That one belongs to another executor, which shares the carriers.
    pub is_lent: bool,
    pub hold: Option<HoldCause>,
    /// It is pinned, blocked, or a loop in a long computation.
    pub is_held: bool,
    /// Both are empty for a carrier of virtual threads, which has none of its own.
    pub ready: Group,
    pub parked: Group,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Group {
    pub count: u32,
    /// All of them, in order, or else none.
    pub tasks: Vec<TaskView>,
}

impl Group {
    fn of(model: &Model, count: u32, most: usize, members: impl Iterator<Item = ThreadId>) -> Self {
        let wanted = if count as usize <= most { count as usize } else { 0 };
        let mut tasks: Vec<TaskView> =
            members.take(wanted).filter_map(|id| submitted_task(model, id)).collect();
        if tasks.len() < wanted {
            tasks.clear();
        }
        Self { count, tasks }
    }

    /// Threads' slots are reused, so only their tasks' numbers give a steady order.
    fn by_number(mut self) -> Self {
        self.tasks.sort_unstable_by_key(|task| task.number);
        self
    }
}

/// None for an executor whose threads need no carrier.
pub fn carried(take: &Take, id: PoolId, now: Instant) -> Option<Carried> {
    let pool = &take.model.pools()[id];
    match pool.scheduler {
        Some(scheduler) => {
            Some(virtual_threads(take, id, &take.model.schedulers()[scheduler], now))
        }
        None => pool.settings.kind.has_own_queues().then(|| own_queues(take, pool, now)),
    }
}

#[inline(never)]
fn virtual_threads(take: &Take, id: PoolId, scheduler: &Scheduler, now: Instant) -> Carried {
    let (model, pool) = (&take.model, &take.model.pools()[id]);
    let is_ours = |thread: &ThreadId| model.threads()[*thread].tag.pool == Some(id);
    let mut all = Carried { carrier_count: scheduler.carriers.len() as u32, ..Carried::default() };
    let mut mounted_count = 0;
    for &carrier_id in &scheduler.carriers {
        let mounted = mounted_on(model, carrier_id);
        let hold = mounted.and_then(|it| hold_of(model, it));
        mounted_count += u32::from(mounted.as_ref().is_some_and(is_ours));
        all.held += u32::from(hold.is_some());
        if all.carriers.len() < CARRIERS_SHOWN {
            let mut view = thread(take, carrier_id, now);
            let own_name = model.threads()[carrier_id].tag.name(model.plan());
            let name = std::mem::replace(&mut view.name, own_name);
            let is_lent = mounted.is_some_and(|it| !is_ours(&it));
            view.task.take_if(|_| is_lent);
            all.carriers.push(Carrier {
                number: model.carrier_number(carrier_id),
                thread: view,
                mounted: mounted.map(|_| name),
                is_lent,
                hold,
                is_held: hold.is_some(),
                ready: Group::default(),
                parked: Group::default(),
            });
        }
    }
    let ready = pool.without_carrier;
    all.stalled = if all.held == scheduler.parallelism { ready } else { 0 };
    let line = scheduler.ready.iter().take(CARRIERS_SHOWN * TASKS_SHOWN).copied();
    all.ready = Group::of(model, ready, TASKS_SHOWN, line.filter(is_ours));
    let parked = pool.active().saturating_sub(mounted_count + ready);
    let members = parked_threads(model).filter(is_ours);
    all.parked = Group::of(model, parked, TASKS_SHOWN, members).by_number();
    all
}

#[inline(never)]
fn own_queues(take: &Take, pool: &Pool, now: Instant) -> Carried {
    let model = &take.model;
    let is_loop = pool.settings.kind == Kind::EventLoop;
    let mut all = Carried { carrier_count: pool.size(), ..Carried::default() };
    for &id in pool.workers.values() {
        let Some(scheduler_id) = model.scheduler_of(id) else { continue };
        let scheduler = &model.schedulers()[scheduler_id];
        let (mounted, ready) = (mounted_on(model, id), scheduler.ready.len() as u32);
        let parked = scheduler.passengers - ready - u32::from(mounted.is_some());
        // A bounded elastic thread is there to be blocked.
        let running = mounted.filter(|_| is_loop);
        let hold = running.and_then(|it| hold_of(model, it));
        let computes_long = running.map(|it| &model.threads()[it]).is_some_and(|it| {
            it.activity() == Activity::Computing && now - it.since >= LONG_COMPUTATION
        });
        let is_held = hold.is_some() || computes_long && ready > 0;
        all.held += u32::from(is_held);
        all.stalled += if is_held { ready } else { 0 };
        all.ready.count += ready;
        all.parked.count += parked;
        if all.carriers.len() < CARRIERS_SHOWN {
            let is_its = |it: &ThreadId| model.threads()[*it].scheduler == Some(scheduler_id);
            let members = parked_threads(model).filter(is_its);
            all.carriers.push(Carrier {
                number: model.carrier_number(id),
                thread: thread(take, id, now),
                mounted: None,
                is_lent: false,
                hold,
                is_held,
                ready: Group::of(
                    model,
                    ready,
                    TASKS_SHOWN_BY_LOOP,
                    scheduler.ready.iter().copied(),
                ),
                parked: Group::of(model, parked, TASKS_SHOWN_BY_LOOP, members).by_number(),
            });
        }
    }
    all
}

pub(super) fn mounted_on(model: &Model, carrier: ThreadId) -> Option<ThreadId> {
    if let Wait::Carrying(mounted) = model.threads()[carrier].wait { Some(mounted) } else { None }
}

/// Why a mounted thread keeps its carrier, if it is waiting.
fn hold_of(model: &Model, mounted: ThreadId) -> Option<HoldCause> {
    let activity = model.threads()[mounted].activity();
    let waits = matches!(activity, Activity::Blocking | Activity::Joining | Activity::Pinned);
    model.hold_cause(mounted).filter(|_| waits)
}

fn parked_threads(model: &Model) -> impl Iterator<Item = ThreadId> {
    first_threads(model).filter(|id| {
        let thread = &model.threads()[*id];
        let is_off_carrier = thread.scheduler.is_some() && thread.carrier.is_none();
        is_off_carrier && !thread.is_ready && thread.wait != Wait::Work
    })
}
