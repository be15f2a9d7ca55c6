//! The things that can make a request wait, and plans with some of them taken away.

use crate::scenario::{Kind, Plan, ResourceKind, UNBOUNDED};
use crate::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Processors,
    Memory,
    /// These two by their place in the plan. A lock is a resource too.
    Resource(usize),
    Executor(usize),
}

impl Limit {
    pub fn all(plan: &Plan) -> Vec<Self> {
        let memory = plan.memory.map(|_| Self::Memory);
        let executors = (0..plan.pools.len()).map(Self::Executor);
        let resources = (0..plan.resources.len()).map(Self::Resource);
        [Self::Processors].into_iter().chain(memory).chain(resources).chain(executors).collect()
    }

    fn lift(self, plan: &mut Plan) {
        match self {
            Self::Processors => plan.cpus = UNBOUNDED,
            Self::Memory => plan.memory = None,
            Self::Resource(index) => {
                let resource = &mut plan.resources[index];
                (resource.kind, resource.permits) = (ResourceKind::Semaphore, UNBOUNDED);
            }
            // It becomes a cached pool, or a plain thread for each task.
            Self::Executor(index) => {
                let pool = &mut plan.pools[index].settings;
                pool.kind = if pool.kind.is_per_task() { Kind::ThreadPerTask } else { Kind::Pool };
                (pool.preset, pool.carriers, pool.max_connections) = (None, 0, UNBOUNDED);
                (pool.core, pool.max, pool.queue) = (0, UNBOUNDED, 0);
                (pool.wake_delay, pool.start_cost) = (Duration::ZERO, Duration::ZERO);
                (pool.keep_alive, pool.rejection) = (Duration::from_secs(60), Default::default());
            }
        }
    }
}

/// With every limit lifted, but the one that is `kept`.
pub fn lifted(plan: &Plan, kept: Option<Limit>) -> Plan {
    let mut lifted = plan.clone();
    for limit in Limit::all(plan).into_iter().filter(|limit| Some(*limit) != kept) {
        limit.lift(&mut lifted);
    }
    lifted
}
