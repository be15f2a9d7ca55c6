//! Every rule of Java's executors and futures, with no clock, thread or JavaScript in it.
//!
//! A clock drives the [`Model`] in a loop:
//!
//! 1. [`Model::deliver`] a [`Signal`] that has come due. That may set a thread running.
//! 2. [`Model::step`] while [`Model::is_running`]. The thread runs its zero-time steps until it
//!    has to wait, so nothing can come between the submissions of a burst.
//! 3. Carry out the [`Order`]s, each of which leads to a later signal.
//!
//! All the while, it tells its [`Watcher`] of each [`Event`].
//!
//! The same signals at the same instants always give the same events. So the list of a live run's
//! signals is a full recording of it.
//!
//! The Wasm build is optimised for size. So what every task goes through is marked
//! `#[inline(always)]`, and what branches off that path `#[inline(never)]`.

mod admission;
mod breaker;
mod carrier;
mod clients;
mod context;
mod counter;
mod event;
mod fork_join;
mod future;
mod growth;
mod guards;
mod jvm;
mod lifecycle;
mod load;
mod memory;
mod own_queues;
mod pool;
mod rejection;
mod resource;
mod retry;
mod signal;
mod stack;
mod stage;
mod steps;
mod stream;
mod stuck;
mod table;
mod task;
mod task_scope;
mod thread;
mod thread_per_task;
mod timeouts;
mod tomcat;
mod tuning;
mod wait;
mod waiters;
mod watcher;
mod worker;

use std::sync::Arc;

pub use breaker::Breaker;
pub use carrier::{Scheduler, SchedulerId};
pub use context::{Reads, SharedValue};
pub use counter::{Counter, Increments};
pub use event::*;
pub use future::{Future, FutureId, FutureState};
pub use memory::MemoryUse;
pub use pool::Pool;
pub use rejection::rejection_text;
pub use resource::Resource;
use serde::Serialize;
pub use signal::{Order, Rank, Signal, Target, Ticket};
use slab::Slab;
pub use stream::{Stream, StreamTotals};
pub use table::Table;
pub use task::{InHand, Task, TaskId};
pub use thread::{Thread, ThreadId};
pub use wait::Wait;
pub use watcher::Watcher;

use crate::limits::{self, Limit};
use crate::scenario::{Fault, Plan, PoolId};
use crate::time::{Duration, Instant};

/// A list that nearly always has one or two items, and then needs no allocation.
type Few<T> = smallvec::SmallVec<[T; 2]>;

const LAST_INSTANT: Instant = Instant(Duration::from_secs(limits::YEARS as u64 * 365 * 86_400).0);

#[derive(Clone, Debug)]
pub struct Model<W = Vec<Event>> {
    plan: Arc<Plan>,
    now: Instant,
    pools: Vec<Pool>,
    threads: Table<Thread>,
    tasks: Table<Task>,
    futures: Slab<Future>,
    schedulers: Slab<Scheduler>,
    resources: Vec<Resource>,
    state: Vec<SharedValue>,
    breakers: Vec<Breaker>,
    streams: Slab<Stream>,
    stream_totals: Vec<StreamTotals>,
    feeds: Vec<load::Feed>,
    clients: Slab<clients::Client>,
    timer: timeouts::Timer,
    jvm: jvm::Jvm,
    running: Option<ThreadId>,
    expected: signal::Expected,
    counts: Counts,
    limit: Option<Fault>,
    is_stopped: bool,
    /// Whether to tell even the events that no report needs.
    tells_details: bool,
    /// For the clock to take.
    pub orders: Vec<Order>,
    /// Where they go. Unless another watcher is given, they wait here to be taken.
    pub events: W,
}

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    tasks: u32,
    submissions: u32,
    callers: u32,
    futures: u32,
    carriers: u32,
    /// Virtual threads for one task, and tasks on event loops.
    light_threads: usize,
    turns: usize,
    /// At least as many as the futures that `allOf` and `anyOf` hold.
    gathered: usize,
    steps_at_this_instant: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Ending {
    Finished,
    /// Nothing more can happen, yet threads still wait.
    Stuck,
    /// The scenario's `until` came first.
    Until,
    Limit,
}

impl Model {
    pub fn new(plan: Arc<Plan>) -> Self {
        Self::watched_by(Vec::new(), plan)
    }

    /// For a run that only a report watches. It tells fewer events, and does just the same.
    pub fn without_details(self) -> Self {
        Self { tells_details: false, ..self }
    }
}

impl<W: Watcher> Model<W> {
    pub fn watched_by(watcher: W, plan: Arc<Plan>) -> Self {
        let mut model = Self {
            pools: plan.pools.iter().map(|pool| Pool::new(pool.settings.clone())).collect(),
            plan: Arc::clone(&plan),
            now: Instant::START,
            threads: Table::new(),
            tasks: Table::new(),
            futures: Slab::new(),
            schedulers: Slab::new(),
            resources: vec![Resource::default(); plan.resources.len()],
            state: vec![SharedValue::default(); plan.state.len()],
            breakers: vec![Breaker::default(); plan.breakers.len()],
            streams: Slab::new(),
            stream_totals: vec![StreamTotals::default(); plan.fluxes.len()],
            feeds: Vec::new(),
            clients: Slab::new(),
            tells_details: true,
            timer: timeouts::Timer::default(),
            jvm: jvm::Jvm::default(),
            running: None,
            expected: signal::Expected::default(),
            counts: Counts::default(),
            limit: None,
            is_stopped: false,
            orders: Vec::new(),
            events: watcher,
        };
        for (index, pool) in plan.pools.iter().enumerate() {
            if pool.settings.is_virtual() {
                model.pools[index].scheduler = Some(model.scheduler_of_jvm(pool.settings.carriers));
            }
            if pool.settings.prestart {
                model.prestart_all(PoolId::new(index));
            }
        }
        model.open_new_feeds();
        model
    }

    /// Carries on under a plan that adds load to this one, as a click in a live run does.
    pub fn extend(&mut self, plan: Arc<Plan>) {
        self.resources.resize_with(plan.resources.len(), Resource::default);
        self.stream_totals.resize_with(plan.fluxes.len(), StreamTotals::default);
        self.plan = plan;
        self.open_new_feeds();
    }

    /// A signal that is no longer expected, such as the timeout of a wait that has ended, is
    /// ignored. That settles every race between real threads: the first one here wins.
    pub fn deliver(&mut self, signal: Signal, now: Instant) {
        if self.expects(signal) {
            self.deliver_expected(signal.target, now);
        }
    }

    #[inline(always)]
    pub(crate) fn deliver_expected(&mut self, target: Target, now: Instant) {
        debug_assert!(self.running.is_none() && now >= self.now);
        if now > self.now {
            self.now = now;
            self.counts.steps_at_this_instant = 0;
            if now > LAST_INSTANT {
                return self.stop_at(Limit::Years, limits::YEARS);
            }
        }
        match target {
            Target::Thread(thread) => self.resume(thread),
            Target::Future(future) => self.timeout_is_due(future),
        }
        self.exit_if_only_daemons_are_left();
    }

    /// Runs one step of the running thread.
    #[inline(always)]
    pub fn step(&mut self) {
        let Some(thread) = self.running else { return };
        self.counts.steps_at_this_instant += 1;
        if self.counts.steps_at_this_instant > limits::STEPS_AT_ONE_INSTANT {
            return self.stop_at(Limit::Steps, limits::STEPS_AT_ONE_INSTANT);
        }
        self.run_thread(thread);
        self.exit_if_only_daemons_are_left();
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn running_thread(&self) -> Option<ThreadTag> {
        self.running.map(|thread| self.threads[thread].tag)
    }

    /// Whether any task can still get further. Idle threads may yet retire when none can.
    #[inline]
    pub fn has_work(&self) -> bool {
        !self.is_stopped() && (self.is_running() || self.expected.for_tasks > 0)
    }

    /// Whether nothing at all is left to happen.
    pub fn is_at_rest(&self) -> bool {
        !self.has_work() && (self.is_stopped() || self.expected.keep_alives == 0)
    }

    /// Whether a limit or the JVM's exit has ended the run, whatever its threads were doing.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// How the run ends, if it ends here.
    pub fn ending(&self) -> Ending {
        if self.limit.is_some() {
            Ending::Limit
        } else if self.has_work() {
            Ending::Until
        } else if self.tasks.is_empty() || self.jvm.has_exited {
            Ending::Finished
        } else {
            Ending::Stuck
        }
    }

    /// Ends the run, because it has outgrown one of the `limits`.
    #[cold]
    pub fn stop_at(&mut self, limit: Limit, most: usize) {
        self.limit.get_or_insert_with(|| Fault::too_large(limit, most));
        (self.is_stopped, self.running) = (true, None);
    }

    pub fn limit(&self) -> Option<&Fault> {
        self.limit.as_ref()
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The instant of the latest signal.
    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn pools(&self) -> &Vec<Pool> {
        &self.pools
    }

    pub fn threads(&self) -> &Table<Thread> {
        &self.threads
    }

    pub fn tasks(&self) -> &Table<Task> {
        &self.tasks
    }

    pub fn futures(&self) -> &Slab<Future> {
        &self.futures
    }

    pub fn schedulers(&self) -> &Slab<Scheduler> {
        &self.schedulers
    }

    pub fn resources(&self) -> &Vec<Resource> {
        &self.resources
    }

    pub fn state(&self) -> &Vec<SharedValue> {
        &self.state
    }

    pub fn breakers(&self) -> &Vec<Breaker> {
        &self.breakers
    }

    pub fn streams(&self) -> &Slab<Stream> {
        &self.streams
    }

    pub fn stream_totals(&self) -> &Vec<StreamTotals> {
        &self.stream_totals
    }

    pub fn submissions(&self) -> u32 {
        self.counts.submissions
    }

    #[inline(always)]
    fn tell(&mut self, about: About, what: What) {
        let About { pool, task, thread } = about;
        self.events.hear(&Event { at: self.now, pool, task, thread, what }, &self.plan);
    }

    #[inline(always)]
    fn tells_details(&self) -> bool {
        W::WANTS_DETAILS && self.tells_details
    }

    /// A detail about the thread, and the task that it is in or about to begin.
    #[inline(always)]
    fn tell_of_thread(&mut self, id: ThreadId, what: What) {
        if self.tells_details() {
            self.tell(self.about_thread(id), what);
        }
    }

    fn about_thread(&self, id: ThreadId) -> About {
        let thread = &self.threads[id];
        let idle = About { pool: thread.tag.pool, ..About::NOBODY };
        thread.task().map_or(idle, |task| About::task(&self.tasks[task])).on(thread)
    }
}

/// Whom an event concerns.
#[derive(Clone, Copy)]
struct About {
    pool: Option<PoolId>,
    task: Option<TaskTag>,
    thread: Option<ThreadTag>,
}

impl About {
    const NOBODY: Self = Self { pool: None, task: None, thread: None };

    fn pool(pool: PoolId) -> Self {
        Self { pool: Some(pool), task: None, thread: None }
    }

    #[inline]
    fn task(task: &Task) -> Self {
        Self { pool: task.submission.map(|(pool, _)| pool), task: Some(task.tag), thread: None }
    }

    fn thread(thread: &Thread) -> Self {
        Self { pool: None, task: None, thread: Some(thread.tag) }
    }

    #[inline]
    fn on(self, thread: &Thread) -> Self {
        Self { thread: Some(thread.tag), ..self }
    }
}
