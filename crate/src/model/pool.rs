//! The state of one executor. A `ThreadPoolExecutor`'s rules are in `admission.rs` (tasks coming in),
//! `worker.rs` (threads), `tuning.rs` (setters) and `lifecycle.rs` (shutdown). The other kinds
//! differ as `fork_join.rs`, `thread_per_task.rs`, `tomcat.rs` and `own_queues.rs` say.

use std::collections::{BTreeMap, VecDeque};

use indexmap::{IndexMap, IndexSet};

use super::{RunState, SchedulerId, TaskId, ThreadId, ThreadTag};
use crate::id::index_by;
use crate::scenario::{Kind, PoolId, PoolSettings};

index_by!(PoolId, Vec<Pool>);

#[derive(Clone, Debug)]
pub struct Pool {
    pub settings: PoolSettings,
    pub state: RunState,
    pub queue: VecDeque<TaskId>,
    /// Oldest first. None of them is "core": only the count matters.
    pub workers: BTreeMap<ThreadTag, ThreadId>,
    /// Virtual threads that were started for one task. They are too many to list.
    pub(super) unlisted: u32,
    /// Workers waiting on the queue. The one that has waited longest is first.
    pub idle: VecDeque<ThreadId>,
    /// Threads that are running one of its tasks under caller-runs.
    pub helping_callers: IndexSet<(TaskId, ThreadId)>,
    /// Threads waiting for the pool to terminate.
    pub(super) awaiting: VecDeque<ThreadId>,
    /// Workers that have left the idle line, and are not yet awake.
    pub(super) waking: u32,
    /// Submitters that wait at the concurrency limit, with their tasks.
    pub throttled: VecDeque<(TaskId, ThreadId)>,
    /// How many queued tasks each fork-join worker has in its own deque.
    pub(super) forked: IndexMap<ThreadTag, u32>,
    /// Fork-join workers that wait for a future.
    pub(super) compensated: u32,
    /// Threads that were started for one task.
    pub(super) one_shots: u32,
    /// Those of them that it has lost track of.
    pub(super) disowned: u32,
    /// Tasks that have begun on its own threads.
    pub(super) executing: u32,
    /// A closing context waits for `executing` to reach 0.
    pub(super) is_stopping: bool,
    /// For its virtual threads.
    pub scheduler: Option<SchedulerId>,
    /// Those of them that are ready to run, and have no carrier.
    pub without_carrier: u32,
    /// Waits that pinned a carrier or blocked a loop.
    pub held_carrier: u32,
    /// Event loops, in the order in which they are dealt tasks, and whose turn it is.
    pub(super) loops: Vec<ThreadId>,
    pub(super) next_loop: usize,
    /// The threads of `boundedElastic()` that have work. The one busy for longest is first.
    pub(super) busy: VecDeque<ThreadId>,
    /// Tasks on threads that have their own queues, and those of them that stand in one.
    pub passengers: u32,
    pub(super) lined_up: u32,
    /// Tasks that it has admitted, and that have not ended.
    pub connections: u32,
    pub backlog: VecDeque<TaskId>,
    pub largest_backlog: u32,
    pub threads_created: u32,
    /// Those of them that `new Thread` named.
    pub(super) anonymous_created: u32,
    /// Such names that have gone to other threads.
    pub(super) anonymous_skipped: u32,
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
            helping_callers: IndexSet::new(),
            awaiting: VecDeque::new(),
            waking: 0,
            throttled: VecDeque::new(),
            forked: IndexMap::new(),
            compensated: 0,
            one_shots: 0,
            disowned: 0,
            executing: 0,
            is_stopping: false,
            unlisted: 0,
            scheduler: None,
            without_carrier: 0,
            held_carrier: 0,
            loops: Vec::new(),
            next_loop: 0,
            busy: VecDeque::new(),
            passengers: 0,
            lined_up: 0,
            connections: 0,
            backlog: VecDeque::new(),
            largest_backlog: 0,
            threads_created: 0,
            anonymous_created: 0,
            anonymous_skipped: 0,
            largest_size: 0,
            largest_queue: 0,
            completed: 0,
        }
    }

    #[inline]
    pub fn size(&self) -> u32 {
        self.workers.len() as u32 + self.unlisted
    }

    #[inline]
    pub fn queued(&self) -> u32 {
        self.queue.len() as u32 + self.lined_up
    }

    #[inline]
    pub(super) fn push(&mut self, task: TaskId) {
        self.queue.push_back(task);
        self.largest_queue = self.largest_queue.max(self.queued());
    }

    #[inline(never)]
    pub(super) fn note_helper(&mut self, task: TaskId, caller: ThreadId, helps: bool) {
        if helps {
            self.helping_callers.insert((task, caller));
        } else {
            self.helping_callers.swap_remove(&(task, caller));
        }
    }

    pub(super) fn line_up(&mut self) {
        self.lined_up += 1;
        self.largest_queue = self.largest_queue.max(self.queued());
    }

    /// `getActiveCount()`: workers that have a task, even one that only waits.
    #[inline]
    pub fn active(&self) -> u32 {
        self.size() - self.idle.len() as u32 - self.waking
    }

    /// A buffering queue serves its takers in turn, so work rotates and no thread stays idle for
    /// long. An unfair `SynchronousQueue` serves the latest, so the others can retire.
    #[inline]
    pub(super) fn next_idle(&self) -> Option<ThreadId> {
        let latest_first =
            self.settings.kind == Kind::ForkJoin || self.settings.queue == 0 && !self.settings.fair;
        if latest_first { self.idle.back() } else { self.idle.front() }.copied()
    }
}

#[inline]
pub(super) fn leave_line(line: &mut VecDeque<ThreadId>, thread: ThreadId) {
    // Nearly always it stands at one end or the other.
    if line.pop_front_if(|first| *first == thread).is_none()
        && let Some(place) = line.iter().rposition(|other| *other == thread)
    {
        line.remove(place);
    }
}
