//! Finds the threads that will wait for ever, and why.
//!
//! Start from every thread in an untimed wait, and strike out each one that someone else could
//! still set free, until none can be struck. Following who waits for whom from those that are
//! left leads either round a cycle, which is a deadlock, or to a task that was dropped.

use indexmap::IndexMap;

use super::stage::Input;
use super::{FutureId, FutureState, Model, RunState, ThreadId, Wait};
use crate::finding::{Finding, Waiter};
use crate::scenario::{PoolId, StageKind, UNBOUNDED};

/// Enough to see the pattern.
const WAITS_LISTED: usize = 20;

/// A node in the graph of who waits for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Node {
    Thread(ThreadId),
    /// Moves once any one of the pool's workers does.
    Queue(PoolId),
    /// Comes once all of them have finished.
    Termination(PoolId),
    /// Comes with its result, or with its timeout.
    Future(FutureId),
    /// A stage comes once all of its inputs have, and an `anyOf` once any has.
    AllInputs(FutureId),
    AnyInput(FutureId),
    /// A dropped task, or a source that is gone.
    DroppedTask,
}

type Graph = IndexMap<Node, Vec<Node>>;

impl Model {
    /// `deadlock` and `never-completes`, as far as they are certain by now.
    pub(super) fn endless_waits(&self) -> Vec<Finding> {
        let mut graph = self.untimed_waits();
        let needs = |node: &Node, all: usize| {
            if matches!(node, Node::Queue(_) | Node::Future(_) | Node::AnyInput(_)) {
                1
            } else {
                all
            }
        };
        strike_out(&mut graph, needs, |node| *node != Node::DroppedTask);

        // What is left once the chains that end in a dropped task are struck out too is a cycle,
        // or leads to one.
        let mut cycles = graph.clone();
        strike_out(&mut cycles, |_, all| all, |_| true);

        // Pool threads first: they are the cause, and callers only wait behind them.
        let workers = self.pools.iter().flat_map(|pool| pool.workers.values().copied());
        let callers = self.threads.iter().filter(|(_, thread)| thread.tag.pool.is_none());
        let threads = workers
            .chain(callers.map(|(id, _)| ThreadId::new(id)))
            .filter(|id| graph.contains_key(&Node::Thread(*id)));
        let (deadlocked, forgotten): (Vec<_>, Vec<_>) =
            threads.partition(|thread| cycles.contains_key(&Node::Thread(*thread)));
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
        let mut graph = Graph::new();
        for (id, thread) in &self.threads {
            if let Some(awaited) =
                self.awaited(ThreadId::new(id)).filter(|_| thread.deadline.is_none())
            {
                graph.insert(Node::Thread(ThreadId::new(id)), vec![awaited]);
            }
        }
        if graph.is_empty() {
            return graph;
        }
        for (index, _) in &self.futures {
            self.add_future(FutureId::new(index), &mut graph);
        }
        for (index, pool) in self.pools.iter().enumerate() {
            let workers: Vec<Node> = pool.workers.values().copied().map(Node::Thread).collect();
            let settings = &pool.settings;
            let ceiling = if settings.queue == UNBOUNDED { settings.core } else { settings.max };

            // A later submission could still bring a thread that gets the queue moving.
            let may_grow =
                self.has_work() && pool.state == RunState::Running && pool.size() < ceiling;
            if !workers.is_empty() {
                if !may_grow {
                    graph.insert(Node::Queue(PoolId::new(index)), workers.clone());
                }
                graph.insert(Node::Termination(PoolId::new(index)), workers);
            }
        }
        graph
    }

    fn awaited(&self, id: ThreadId) -> Option<Node> {
        match self.threads[id].wait {
            Wait::Termination(pool) => Some(Node::Termination(pool)),
            Wait::Permit(pool) => Some(Node::Queue(pool)),
            Wait::Future { future, .. } => Some(Node::Future(future)),
            _ => None,
        }
    }

    fn add_future(&self, id: FutureId, graph: &mut Graph) {
        let future = &self.futures[id];
        // A timeout is as good as its timer thread, which is free whenever it does not exist.
        let timer = self.timer.thread.map(Node::Thread);
        if future.state != FutureState::Pending || future.timeout.is_some() && timer.is_none() {
            return;
        }
        let result =
            match (future.task.map(|task| self.tasks[task].started), future.pool, &future.stage) {
                (Some(Some((thread, _))), ..) => Node::Thread(thread),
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

    fn describe(&self, threads: Vec<ThreadId>, stuck: &Graph) -> Option<(u32, Vec<Waiter>)> {
        let waits = threads.iter().take(WAITS_LISTED).filter_map(|id| self.waiter(*id, stuck));
        (!threads.is_empty()).then(|| (threads.len() as u32, waits.collect()))
    }

    /// Follows the thread's wait down through any stages, to the task at the bottom.
    fn waiter(&self, id: ThreadId, stuck: &Graph) -> Option<Waiter> {
        let name = |id: ThreadId| self.threads[id].tag.name(&self.plan);
        let executor = |pool: PoolId| self.plan.pools[pool].name.clone();
        let thread = name(id);
        let (mut node, mut source) = (self.awaited(id)?, None);
        while let Node::Future(future) | Node::AllInputs(future) | Node::AnyInput(future) = node {
            source = Some(&self.futures[future]).filter(|future| future.stage.is_none());
            node = stuck
                .get(&node)?
                .iter()
                .copied()
                .find(|it| stuck.contains_key(it))
                .unwrap_or(Node::DroppedTask);
        }
        let Some((tag, pool)) = source.and_then(|future| Some((future.tag?, future.pool))) else {
            return Some(match node {
                Node::Termination(pool) => Waiter::Termination { thread, executor: executor(pool) },
                Node::Queue(pool) => Waiter::Permit { thread, executor: executor(pool) },
                Node::Thread(other) => Waiter::Stage { thread, on: name(other) },
                _ => Waiter::Nothing { thread },
            });
        };
        let (task, number) = (self.plan.routines[tag.routine].name.clone(), tag.number);
        Some(match (node, pool) {
            (Node::Thread(runner), _) => Waiter::Running { thread, task, number, on: name(runner) },
            (Node::Queue(pool), _) => {
                Waiter::Queued { thread, task, number, executor: executor(pool) }
            }
            (_, Some(pool)) => Waiter::Dropped { thread, task, number, executor: executor(pool) },
            (_, None) => Waiter::Nothing { thread },
        })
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
