//! The state of one `ThreadPoolExecutor`. Its rules are in `admission.rs` (tasks coming in),
//! `worker.rs` (threads), `tuning.rs` (setters) and `lifecycle.rs` (shutdown).

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{RunState, TaskId, ThreadId};
use crate::id::index_by;
use crate::scenario::{PoolId, PoolSettings};

index_by!(PoolId, Vec<Pool>);

#[derive(Clone, Debug)]
pub struct Pool {
    pub settings: PoolSettings,
    pub state: RunState,
    pub queue: VecDeque<TaskId>,
    /// By their tags' indices, so oldest first. None of them is "core": only the count matters.
    pub workers: BTreeMap<u32, ThreadId>,
    /// Workers waiting on the queue. The one that has waited longest is first.
    pub idle: VecDeque<ThreadId>,
    /// Threads that are running one of its tasks under caller-runs.
    pub helping_callers: BTreeSet<(TaskId, ThreadId)>,
    /// Threads waiting for the pool to terminate.
    pub(super) awaiting: Vec<ThreadId>,
    pub threads_created: u32,
    pub largest_size: u32,
    pub largest_queue: u32,
    /// `getCompletedTaskCount()`.
    pub completed: u32,
}

impl Pool {
    pub(super) fn new(settings: PoolSettings) -> Self {
        Self {
            settings,
            state: RunState::Running,
            queue: VecDeque::new(),
            workers: BTreeMap::new(),
            idle: VecDeque::new(),
            helping_callers: BTreeSet::new(),
            awaiting: Vec::new(),
            threads_created: 0,
            largest_size: 0,
            largest_queue: 0,
            completed: 0,
        }
    }

    pub fn size(&self) -> u32 {
        self.workers.len() as u32
    }

    pub fn queued(&self) -> u32 {
        self.queue.len() as u32
    }

    /// `getActiveCount()`: workers that have a task, even one that only waits.
    pub fn active(&self) -> u32 {
        self.size() - self.idle.len() as u32
    }

    /// A buffering queue serves its takers in turn, so work rotates and no thread stays idle for
    /// long. An unfair `SynchronousQueue` serves the latest, so the others can retire.
    pub(super) fn next_idle(&self) -> Option<ThreadId> {
        let latest_first = self.settings.queue == 0 && !self.settings.fair;
        if latest_first { self.idle.back() } else { self.idle.front() }.copied()
    }

    #[inline]
    pub(super) fn leave_idle_line(&mut self, thread: ThreadId) {
        // Nearly always it stands at one end or the other.
        if self.idle.pop_front_if(|first| *first == thread).is_none()
            && let Some(place) = self.idle.iter().rposition(|other| *other == thread)
        {
            self.idle.remove(place);
        }
    }
}
