//! Finds the threads that will wait for ever, and why.
//!
//! Start from every thread in an untimed wait, and strike out each one that someone else could
//! still set free, until none can be struck. Following who waits for whom from those that are
//! left leads either round a cycle, which is a deadlock, or to a task that was dropped.

use indexmap::{IndexMap, IndexSet};

use super::future::FutureClass;
use super::stage::Input;
use super::{FutureId, Model, RunState, SchedulerId, TaskId, Thread, ThreadId, Wait, Watcher};
use crate::finding::Finding;
use crate::scenario::{Getter, Kind, Op, PoolId, ResourceId, StageKind, UNBOUNDED};

/// A node in the graph of who waits for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Node {
    Thread(ThreadId),
    /// Moves once any one of the pool's workers does.
    Queue(PoolId),
    /// Lets a task out of the backlog once any busy one does.
    Connections(PoolId),
    /// Comes once all of them have finished.
    Termination(PoolId),
    /// Comes with its result, or with its timeout.
    Future(FutureId),
    /// A stage comes once all of its inputs have, and an `anyOf` once any has.
    AllInputs(FutureId),
    AnyInput(FutureId),
    /// Comes free once any of its holders moves.
    Resource(ResourceId),
    /// Has a carrier to give once any thread on one moves.
    Carriers(SchedulerId),
    /// The scope of this thread, which may be settled by any of its subtasks.
    Subtasks(ThreadId),
    /// A dropped task, or a source that is gone.
    DroppedTask,
}

impl Node {
    pub fn thread(&self) -> Option<ThreadId> {
        if let Self::Thread(id) = self { Some(*id) } else { None }
    }
}

pub(super) type Graph = IndexMap<Node, Vec<Node>>;

impl<W: Watcher> Model<W> {
    /// `deadlock` and `never-completes`, as far as they are certain by now.
    pub(super) fn endless_waits(&self) -> Vec<Finding> {
        let graph = self.untimed_waits();
        if graph.is_empty() { Vec::new() } else { self.endless_waits_in(graph) }
    }

    #[inline(never)]
    fn endless_waits_in(&self, mut graph: Graph) -> Vec<Finding> {
        let needs = |node: &Node, all: usize| {
            if matches!(node, Node::Termination(_) | Node::AllInputs(_)) { all } else { 1 }
        };
        strike_out(&mut graph, needs, |node| *node != Node::DroppedTask);

        // What is left once the chains that end in a dropped task are struck out too is a cycle,
        // or leads to one.
        let mut cycles = graph.clone();
        strike_out(&mut cycles, |_, all| all, |_| true);

        // Pool threads first: they are the cause, and callers only wait behind them.
        let mut threads: Vec<ThreadId> = graph.keys().filter_map(Node::thread).collect();
        threads.sort_by_key(|id| {
            let Thread { tag, is_ready, .. } = self.threads[*id];
            (tag.pool.is_none(), is_ready, tag)
        });
        let (deadlocked, forgotten): (Vec<_>, Vec<_>) =
            threads.into_iter().partition(|thread| cycles.contains_key(&Node::Thread(*thread)));
        let mut findings = Vec::new();
        if let Some((threads, waits)) = self.describe(deadlocked, &cycles) {
            findings.push(Finding::Deadlock { threads, waits });
        }
        if let Some((threads, waits)) = self.describe(forgotten, &graph) {
            findings.push(Finding::NeverCompletes { threads, waits });
        }
        findings
    }

    fn untimed_waits(&self) -> Graph {
        let ids = || self.threads.iter().map(|(index, _)| ThreadId::new(index));
        let mut graph = Graph::new();
        if ids().all(|id| self.awaited(id).is_none()) {
            return graph;
        }
        // A million may wait in line for these. If a holder is moving, none of them is stuck.
        let mut holders = Graph::new();
        for id in ids() {
            let thread = &self.threads[id];
            let carriers = thread.carrier.and(thread.scheduler).map(Node::Carriers);
            for held in self.held_by(id).map(Node::Resource).chain(carriers) {
                holders.entry(held).or_default().push(Node::Thread(id));
            }
        }
        let is_waiting = |node: &Node| node.thread().and_then(|id| self.awaited(id)).is_some();
        holders.retain(|_, threads| threads.iter().all(is_waiting));
        let rescued = self.threads_to_be_interrupted();
        for id in ids() {
            match self.awaited(id).filter(|_| !rescued.contains(&id)) {
                Some(node @ (Node::Resource(_) | Node::Carriers(_)))
                    if !holders.contains_key(&node) => {}
                Some(node) => _ = graph.insert(Node::Thread(id), vec![node]),
                None => {}
            }
            if let Wait::Subtasks { .. } = self.threads[id].wait {
                let subtasks = self.subtask_threads(id).map(Node::Thread);
                graph.insert(Node::Subtasks(id), subtasks.collect());
            }
        }
        if graph.is_empty() {
            return graph;
        }
        graph.extend(holders);
        let unbegun = ids().filter_map(|id| Some((self.threads[id].assigned?, id))).collect();
        for (index, _) in &self.futures {
            self.add_future(FutureId::new(index), &unbegun, &mut graph);
        }
        for (index, pool) in self.pools.iter().enumerate() {
            let workers: Vec<Node> =
                self.threads_of(PoolId::new(index)).map(Node::Thread).collect();
            let settings = &pool.settings;
            let stops_at_core = settings.queue == UNBOUNDED && settings.kind != Kind::Tomcat;
            let ceiling = if stops_at_core { settings.core } else { settings.max };

            let queue = Node::Queue(PoolId::new(index));
            // A later submission could still bring a thread that gets the queue moving.
            let has_room =
                self.has_work() && pool.state == RunState::Running && pool.size() < ceiling;
            let submitters = match has_room {
                false => Some(Vec::new()),
                true if graph.values().flatten().all(|node| *node != queue) => None,
                true => self.submitters(PoolId::new(index)),
            };
            if !pool.backlog.is_empty() {
                let is_busy = |node: &&Node| {
                    node.thread().is_some_and(|id| self.threads[id].task().is_some())
                };
                let busy = workers.iter().filter(is_busy).copied().collect();
                graph.insert(Node::Connections(PoolId::new(index)), busy);
            }
            if !workers.is_empty() {
                if let Some(submitters) = submitters {
                    graph.insert(queue, workers.iter().copied().chain(submitters).collect());
                }
                graph.insert(Node::Termination(PoolId::new(index)), workers);
            }
        }
        graph
    }

    /// What must move for the pool to be given another task. `None` if a load may yet bring one.
    fn submitters(&self, pool: PoolId) -> Option<Vec<Node>> {
        let reaches = self.plan.routines_that_reach(pool);
        let mut nodes = IndexSet::new();
        for (_, thread) in self.threads.iter() {
            if let Some(load) = self.load_of(thread).map(|load| &self.plan.loads[load])
                && (reaches[load.routine.index()] || load.target.is_some_and(|(to, _)| to == pool))
            {
                return None;
            }
        }
        for (_, task) in self.tasks.iter().filter(|(_, it)| reaches[it.tag.routine.index()]) {
            let queue = task.submission.map(|(pool, _)| Node::Queue(pool));
            nodes.insert(task.runner.map(Node::Thread).or(queue)?);
        }
        // The task that attached a stage may be gone before the stage's function runs.
        let has_stages =
            self.futures.iter().any(|(_, it)| it.stage.is_some() && it.state.is_pending());
        (!has_stages).then(|| nodes.into_iter().filter(|it| *it != Node::Queue(pool)).collect())
    }

    /// Those whose waits a timeout of someone else's will end: a scope's, or one that cancels.
    fn threads_to_be_interrupted(&self) -> IndexSet<ThreadId> {
        let timed = self.threads.iter().filter(|(_, it)| it.length().is_some() && !it.is_ready);
        let mut cancellers: Vec<ThreadId> = timed.map(|(index, _)| ThreadId::new(index)).collect();
        let mut interrupted = IndexSet::new();
        while let Some(canceller) = cancellers.pop() {
            for victim in self.subtask_threads(canceller).chain(self.runner_cancelled_by(canceller))
            {
                if self.threads[victim].wait.is_interruptible() && interrupted.insert(victim) {
                    cancellers.push(victim);
                }
            }
        }
        interrupted
    }

    fn runner_cancelled_by(&self, id: ThreadId) -> Option<ThreadId> {
        let Wait::Future { future, .. } = self.threads[id].wait else { return None };
        let Op::Get { getter, .. } = self.op_at(self.innermost(id))? else { return None };
        let cancels = !matches!(getter, Getter::Get | Getter::TimeLimiter { cancels: false });
        let future = &self.futures[future];
        self.tasks[future.task.filter(|_| cancels && future.class == FutureClass::FutureTask)?]
            .runner
    }

    /// What the thread waits for, if it does so without a timeout.
    pub(super) fn awaited(&self, id: ThreadId) -> Option<Node> {
        let thread = &self.threads[id];
        match thread.wait {
            _ if thread.is_ready => thread.scheduler.map(Node::Carriers),
            _ if thread.length().is_some() => None,
            Wait::Resource { resource, .. } => Some(Node::Resource(resource)),
            Wait::Subtasks { .. } => Some(Node::Subtasks(id)),
            Wait::Termination(pool) => Some(Node::Termination(pool)),
            Wait::Permit(pool) => Some(Node::Queue(pool)),
            Wait::Future { future, .. } => Some(Node::Future(future)),
            _ => None,
        }
    }

    fn add_future(&self, id: FutureId, unbegun: &IndexMap<TaskId, ThreadId>, graph: &mut Graph) {
        let future = &self.futures[id];
        // A timeout is as good as its timer thread, which is free whenever it does not exist.
        let timer = self.timer.thread.map(Node::Thread);
        if !future.state.is_pending() || future.timeout.is_some() && timer.is_none() {
            return;
        }
        let thread_of =
            |task: TaskId| self.tasks[task].runner.or_else(|| unbegun.get(&task).copied());
        let is_backlogged = |pool: PoolId| {
            !self.pools[pool].backlog.is_empty()
                && future.task.is_some_and(|task| !self.tasks[task].is_admitted)
        };
        let result = match (future.task.map(thread_of), future.pool, &future.stage) {
            (Some(Some(thread)), ..) => Node::Thread(thread),
            (Some(None), Some(pool), _) if is_backlogged(pool) => Node::Connections(pool),
            (Some(None), Some(pool), _) => Node::Queue(pool),
            (.., Some(stage)) if !stage.inputs.is_empty() => {
                let node = if stage.kind == StageKind::AnyOf {
                    Node::AnyInput(id)
                } else {
                    Node::AllInputs(id)
                };
                let inputs = stage.inputs.iter().filter_map(|input| match *input {
                    Input::Pending(source) => Some(Node::Future(source)),
                    Input::OnThread(thread, _) => Some(Node::Thread(thread)),
                    Input::Never => Some(Node::DroppedTask),
                    Input::Known(_) => None,
                });
                graph.insert(node, inputs.collect());
                node
            }
            _ => Node::DroppedTask,
        };
        graph.insert(
            Node::Future(id),
            [result].into_iter().chain(future.timeout.and(timer)).collect(),
        );
    }
}

/// Removes each node for which enough of what it waits for is free, and so frees it in turn.
/// A node that waits for nothing is free if `can_be_free` says so.
fn strike_out(
    graph: &mut Graph,
    needs: impl Fn(&Node, usize) -> usize,
    can_be_free: impl Fn(&Node) -> bool,
) {
    let mut waiting_on = Graph::new();
    let mut missing = Vec::new();
    let mut free = Vec::new();
    for (node, awaited) in graph.iter() {
        missing.push(needs(node, awaited.len()));
        for other in awaited {
            waiting_on.entry(*other).or_default().push(*node);
            if !graph.contains_key(other) && can_be_free(other) {
                free.push(*other);
            }
        }
    }
    while let Some(freed) = free.pop() {
        for waiter in waiting_on.get_mut(&freed).map(std::mem::take).unwrap_or_default() {
            let Some(still_missing) = graph.get_index_of(&waiter).map(|index| &mut missing[index])
            else {
                continue;
            };
            if *still_missing == 1 {
                free.push(waiter);
            }
            *still_missing = still_missing.saturating_sub(1);
        }
    }
    let mut missing = missing.into_iter();
    graph.retain(|_, _| missing.next() != Some(0));
}
