//! Finds the threads that will wait for ever, and why.
//!
//! Start from every thread in an untimed wait, and strike out each one that someone else could
//! still set free, until none can be struck. Following who waits for whom from those that are
//! left leads either round a cycle, which is a deadlock, or to a task that was dropped.

use std::collections::{BTreeMap, BTreeSet};

use super::{Finding, Model, RunState, ThreadId, Wait, Waiter};
use crate::scenario::{PoolId, UNBOUNDED};

/// Enough to see the pattern.
const WAITS_LISTED: usize = 20;

/// A node in the graph of who waits for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Node {
    Thread(ThreadId),
    /// Moves once any one of the pool's workers does.
    Queue(PoolId),
    /// Comes once all of them have finished.
    Termination(PoolId),
    DroppedTask,
}

type Graph = BTreeMap<Node, Vec<Node>>;

impl Model {
    /// `deadlock` and `never-completes`, as far as they are certain by now.
    pub fn endless_waits(&self) -> Vec<Finding> {
        let mut graph = self.untimed_waits();
        // A queue needs one free worker. Everything else needs all that it waits for.
        let needs = |node: &Node, all: usize| if matches!(node, Node::Queue(_)) { 1 } else { all };
        strike_out(&mut graph, needs, |node| *node != Node::DroppedTask);

        // What is left once the chains that end in a dropped task are struck out too is a cycle,
        // or leads to one.
        let mut cycles = graph.clone();
        strike_out(&mut cycles, |_, all| all, |_| true);

        let threads = graph.keys().filter_map(|node| match node {
            Node::Thread(thread) => Some(*thread),
            _ => None,
        });
        let (deadlocked, forgotten): (Vec<_>, Vec<_>) =
            threads.partition(|thread| cycles.contains_key(&Node::Thread(*thread)));
        let mut findings = Vec::new();
        if let Some((threads, waits)) = self.describe(deadlocked) {
            findings.push(Finding::Deadlock { threads, waits });
        }
        if let Some((threads, waits)) = self.describe(forgotten) {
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
        let future = match self.threads[id].wait {
            Wait::Termination(pool) => return Some(Node::Termination(pool)),
            Wait::Future(future) => &self.futures[future],
            _ => return None,
        };
        if future.ticket().is_some() {
            return None;
        }
        let Some(task) = future.task else { return Some(Node::DroppedTask) };
        Some(
            self.tasks[task]
                .started
                .map_or(Node::Queue(future.pool), |(thread, _)| Node::Thread(thread)),
        )
    }

    fn describe(&self, mut threads: Vec<ThreadId>) -> Option<(u32, Vec<Waiter>)> {
        // Pool threads first: they are the cause, and callers only wait behind them.
        threads.sort_by_key(|id| (self.threads[*id].tag.pool.is_none(), self.threads[*id].tag));
        let waits: Vec<Waiter> =
            threads.iter().take(WAITS_LISTED).filter_map(|id| self.waiter(*id)).collect();
        (!waits.is_empty()).then_some((threads.len() as u32, waits))
    }

    fn waiter(&self, id: ThreadId) -> Option<Waiter> {
        let name = |id: ThreadId| self.threads[id].tag.name(&self.plan);
        let thread = name(id);
        let future = match self.threads[id].wait {
            Wait::Termination(pool) => {
                return Some(Waiter::Termination {
                    thread,
                    executor: self.plan.pools[pool].name.clone(),
                });
            }
            Wait::Future(future) => &self.futures[future],
            _ => return None,
        };
        let (task, number) =
            (self.plan.routines[future.tag.routine].name.clone(), future.tag.number);
        let executor = self.plan.pools[future.pool].name.clone();
        Some(match self.awaited(id)? {
            Node::Thread(runner) => Waiter::Running { thread, task, number, on: name(runner) },
            Node::DroppedTask => Waiter::Dropped { thread, task, number, executor },
            _ => Waiter::Queued { thread, task, number, executor },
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
    let mut waiting_on: BTreeMap<Node, Vec<Node>> = BTreeMap::new();
    let mut missing = BTreeMap::new();
    let mut free = BTreeSet::new();
    for (node, awaited) in graph.iter() {
        missing.insert(*node, needs(node, awaited.len()));
        for other in awaited {
            waiting_on.entry(*other).or_default().push(*node);
            if !graph.contains_key(other) && can_be_free(other) {
                free.insert(*other);
            }
        }
    }
    while let Some(freed) = free.pop_first() {
        for waiter in waiting_on.remove(&freed).unwrap_or_default() {
            let still_missing = missing.entry(waiter).or_default();
            *still_missing = still_missing.saturating_sub(1);
            if *still_missing == 0 && graph.remove(&waiter).is_some() {
                free.insert(waiter);
            }
        }
    }
}
