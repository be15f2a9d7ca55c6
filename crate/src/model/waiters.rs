//! Says, of the threads that `stuck.rs` has found, who waits for whom.

use indexmap::IndexSet;

use super::stuck::{Graph, Node};
use super::{Model, ThreadId, Watcher};
use crate::finding::Waiter;
use crate::scenario::{PoolId, ResourcePlan};

/// Enough to see the pattern.
const WAITS_LISTED: usize = 20;

impl<W: Watcher> Model<W> {
    /// How many threads these are to Java, and what the first of them wait for.
    pub(super) fn describe(
        &self,
        threads: Vec<ThreadId>,
        stuck: &Graph,
    ) -> Option<(u32, Vec<Waiter>)> {
        let tags: IndexSet<_> = threads.iter().map(|id| self.threads[*id].tag).collect();
        let waits = threads.iter().take(WAITS_LISTED).filter_map(|id| self.waiter(*id, stuck));
        (!threads.is_empty()).then(|| (tags.len() as u32, waits.collect()))
    }

    /// Follows the thread's wait down through any stages, to the task at the bottom.
    fn waiter(&self, id: ThreadId, stuck: &Graph) -> Option<Waiter> {
        let name = |id: ThreadId| self.threads[id].tag.name(&self.plan);
        let executor = |pool: PoolId| self.plan.pools[pool].name.clone();
        let thread = name(id);
        let (mut node, mut source) = (self.awaited(id)?, None);
        let other =
            || stuck.get(&node)?.iter().find(|it| stuck.contains_key(*it))?.thread().map(name);
        match node {
            Node::Resource(resource) => {
                let ResourcePlan { name, kind, .. } = self.plan.resources[resource].clone();
                return Some(Waiter::Resource { thread, name, kind, on: other()? });
            }
            Node::Carriers(_) if self.threads[id].is_passenger() => {
                let tag = self.tasks[self.threads[id].task()?].tag;
                let task = self.plan.routines[tag.routine].name.clone();
                return Some(Waiter::OwnThread { thread, task, number: tag.number });
            }
            Node::Carriers(_) => return Some(Waiter::Carrier { thread, on: other()? }),
            Node::Subtasks(_) => return Some(Waiter::Subtask { thread, on: other()? }),
            _ => {}
        }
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
            (Node::Queue(pool) | Node::Connections(pool), _) => {
                Waiter::Queued { thread, task, number, executor: executor(pool) }
            }
            (_, Some(pool)) => Waiter::Dropped { thread, task, number, executor: executor(pool) },
            (_, None) => Waiter::Nothing { thread },
        })
    }
}
