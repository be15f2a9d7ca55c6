//! The threads that wait for ever, with what a picture of them needs.

use serde::Serialize;

use crate::finding::{Finding, Waiter};
use crate::model::{Activity, Model};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StuckThread {
    pub waiter: Waiter,
    /// The executor that it belongs to. Null for a caller.
    pub executor: Option<String>,
    /// The task that it is in the middle of.
    pub task: Option<u32>,
}

pub fn stuck_threads(model: &Model, findings: &[Finding]) -> Vec<StuckThread> {
    let waiters = findings.iter().flat_map(Finding::waits).cloned();
    let mut stuck: Vec<StuckThread> =
        waiters.map(|waiter| StuckThread { waiter, executor: None, task: None }).collect();
    if !stuck.is_empty() {
        place(&mut stuck, model);
    }
    stuck
}

/// Finds each one's executor and task.
#[inline(never)]
fn place(stuck: &mut [StuckThread], model: &Model) {
    let plan = model.plan();
    let mut unplaced = stuck.len();
    for (_, thread) in model.threads().iter() {
        let (
            Some(pool),
            Activity::Joining | Activity::Pinned | Activity::Ready | Activity::Awaiting,
        ) = (thread.tag.pool, thread.activity())
        else {
            continue;
        };
        let name = thread.tag.name(plan);
        let mut numbers = thread.running_tasks().map(|task| model.tasks()[task].tag.number);
        let task = numbers.find(|number| *number > 0);
        // A loop's tasks all go by its name.
        let is_it = |it: &&mut StuckThread| {
            let wants_own_thread = matches!(it.waiter, Waiter::OwnThread { .. });
            it.executor.is_none()
                && thread_of(&it.waiter) == name
                && wants_own_thread == (thread.is_passenger() && thread.is_ready)
        };
        if let Some(found) = stuck.iter_mut().find(is_it) {
            found.executor = Some(plan.pools[pool].name.clone());
            found.task = task.filter(|_| !matches!(found.waiter, Waiter::OwnThread { .. }));
            unplaced -= 1;
        }
        if unplaced == 0 {
            break;
        }
    }
}

fn thread_of(waiter: &Waiter) -> &str {
    match waiter {
        Waiter::Queued { thread, .. }
        | Waiter::Running { thread, .. }
        | Waiter::Dropped { thread, .. }
        | Waiter::Termination { thread, .. }
        | Waiter::Permit { thread, .. }
        | Waiter::Stage { thread, .. }
        | Waiter::Resource { thread, .. }
        | Waiter::Carrier { thread, .. }
        | Waiter::OwnThread { thread, .. }
        | Waiter::Subtask { thread, .. }
        | Waiter::Nothing { thread } => thread,
    }
}
