//! One executor at one instant.

use super::carried::{carried, mounted_on};
use super::purpose::stage_of;
use super::{FutureView, Gauge, Line, Memory, Readout, Stage, TaskView, ThreadView};
use crate::model::{FutureState, Model, TaskId, ThreadId, ThreadName, Wait};
use crate::player::Take;
use crate::playground::{Viewport, WorkKind};
use crate::scenario::{Api, Kind, PoolId};
use crate::time::Instant;

const CALLERS_SHOWN: usize = 8;

/// No list of parked threads or of a resource's holders is kept. A frame looks for them only this
/// far, which finds them all whenever they are few enough to be drawn one by one.
pub(super) const SLOTS_SEARCHED: usize = 4096;

pub fn stage(take: &Take, id: PoolId, now: Instant, viewport: &Viewport) -> Stage {
    let model = &take.model;
    let pool = &model.pools()[id];
    let from_back = if pool.queue.len() > viewport.queued { viewport.queued / 2 } else { 0 };
    let front = pool.queue.iter().take(viewport.queued - from_back);
    let queue = front.chain(pool.queue.range(pool.queue.len() - from_back..));
    let callers = pool.helping_callers.iter().take(CALLERS_SHOWN);
    let held = pool.throttled.iter().take(CALLERS_SHOWN).map(|(waiting, submitter)| ThreadView {
        task: Some(task(model, *waiting)),
        ..thread(take, *submitter, now)
    });
    let settings = &pool.settings;
    // Threads that `new Thread` named sort last, and are no workers.
    let workers = pool.workers.keys().take_while(|tag| matches!(tag.name, ThreadName::Numbered(_)));
    let is_fork_join = settings.kind == Kind::ForkJoin;
    Stage {
        executor: model.plan().pools[id].name.clone(),
        settings: settings.clone(),
        state: pool.state,
        readout: Readout {
            pool_size: pool.size(),
            active_count: pool.active(),
            queue_size: pool.queued(),
            completed_task_count: pool.completed,
            largest_pool_size: pool.largest_size,
        },
        totals: take.totals[id.index()],
        decision: take.narration.decisions[id.index()].map(|told| Line::of(&told, model.plan())),
        threads: pool
            .workers
            .values()
            .take(viewport.threads)
            .map(|id| thread(take, *id, now))
            .collect(),
        callers: callers.map(|(_, id)| thread(take, *id, now)).collect(),
        held: held.collect(),
        held_count: pool.throttled.len(),
        spares: if is_fork_join {
            (workers.count() as u32).saturating_sub(settings.core)
        } else {
            0
        },
        bypassed: settings.common && settings.core == 1 && model.plan().jdk < 25,
        queue: queue.map(|id| task(model, *id)).collect(),
        oldest_wait_ms: pool.queue.front().map(|id| now - model.tasks()[*id].created_at),
        connections: pool.connections,
        backlog: pool.backlog.len(),
        switchable: model.plan().pools[id]
            .source
            .follows_virtual_switch(&model.plan().pools[id].name),
        carried: carried(take, id, now),
    }
}

pub fn memory(model: &Model) -> Option<Memory> {
    let (limits, used) = (model.plan().memory?, model.memory()?);
    let gauge = |used: u64, limit: u64| Gauge {
        used: used as f64,
        limit: (limit < u64::MAX).then_some(limit as f64),
    };
    Some(Memory {
        stacks: gauge(used.stack_bytes, limits.stacks),
        heap: gauge(used.heap_bytes(), limits.heap),
    })
}

pub(super) fn first_threads(model: &Model) -> impl Iterator<Item = ThreadId> {
    let slots = 0..model.threads().capacity().min(SLOTS_SEARCHED);
    slots.filter(|slot| model.threads().contains(*slot)).map(ThreadId::new)
}

/// Of a carrier, whatever is mounted on it.
pub(super) fn thread(take: &Take, id: ThreadId, now: Instant) -> ThreadView {
    let model = &take.model;
    let id = mounted_on(model, id).unwrap_or(id);
    let thread = &model.threads()[id];
    let elapsed = now - thread.since;
    let done_of_all = thread.length().and_then(|length| match thread.wait {
        Wait::Processor | Wait::Counting => {
            let left = take.work_left(thread.signal(id)?, now)?;
            Some((length.millis() - left.millis(), length))
        }
        _ => Some((elapsed.millis(), length)),
    });
    ThreadView {
        name: thread.tag.name(model.plan()),
        activity: thread.activity(),
        task: submitted_task(model, id),
        stage: thread.task().and_then(|id| stage_of(model.tasks()[id].tag)),
        elapsed_ms: elapsed,
        progress: done_of_all
            .map(|(done, all)| (done / all.millis().max(f64::EPSILON)).clamp(0.0, 1.0)),
    }
}

/// The innermost of those that the thread is in, or is about to begin.
pub(super) fn submitted_task(model: &Model, id: ThreadId) -> Option<TaskView> {
    let thread = &model.threads()[id];
    let mut tasks = thread.running_tasks().chain(thread.assigned);
    tasks.find(|id| model.tasks()[*id].tag.number > 0).map(|id| task(model, id))
}

fn task(model: &Model, id: TaskId) -> TaskView {
    let task = &model.tasks()[id];
    let future = match task.future {
        _ if matches!(task.submission, Some((_, Api::Execute))) => FutureView::None,
        Some(future) => model.futures()[future].state.into(),
        None => FutureView::Pending,
    };
    TaskView {
        number: task.tag.number,
        kind: WorkKind::of(task.tag.routine, model.plan()),
        future,
        wasted: task.is_abandoned(),
    }
}

impl From<FutureState> for FutureView {
    fn from(state: FutureState) -> Self {
        match state {
            FutureState::Pending => Self::Pending,
            FutureState::Completed(_) | FutureState::FellBack(_) => Self::Completed,
            FutureState::Failed(_) => Self::Failed,
            FutureState::Cancelled => Self::Cancelled,
            FutureState::TimedOut => Self::TimedOut,
        }
    }
}
