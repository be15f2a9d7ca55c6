//! What a plan's tasks do with each executor, as far as their own steps tell.

use indexmap::IndexMap;

use super::Profile;
use crate::scenario::{
    Duty, Kind, Op, Plan, PoolId, ResourceId, Routine, RoutineId, StageKind, Variable,
};
use crate::time::Duration;

pub const FOR_EVER: Duration = Duration(u64::MAX);

#[derive(Debug, Default)]
pub struct Usage {
    pub(super) pools: Vec<PoolUsage>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct PoolUsage {
    /// Of the timeouts that a task could meet, the one that leaves it least room to queue.
    pub tightest: Option<Wait>,
    /// The longest that anyone waits for one of its tasks.
    pub longest_patience: Option<Duration>,
    /// The first task that a step or a load sends to it, and that holds its thread while it waits.
    pub blocking: Option<RoutineId>,
    /// The connections that run out first, and how many threads they are enough for.
    pub connections: Option<(ResourceId, u32)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Wait {
    /// Its mean length, which is above zero and below the timeout.
    pub task: Duration,
    pub timeout: Duration,
}

/// What a future depends on: for each executor, its longest task.
type Sources = IndexMap<usize, Duration>;

impl Usage {
    pub fn of(plan: &Plan) -> Self {
        let mut survey = Survey {
            pools: vec![PoolUsage::default(); plan.pools.len()],
            profiles: plan.routines.iter().map(|routine| Profile::of(routine, plan)).collect(),
            plan,
        };
        plan.routines.iter().for_each(|routine| survey.follow_futures(routine));
        for load in &plan.loads {
            survey.send(load.routine, load.target.map(|(pool, _)| pool));
        }
        Self { pools: survey.pools }
    }
}

struct Survey<'a> {
    plan: &'a Plan,
    pools: Vec<PoolUsage>,
    /// By routine.
    profiles: Vec<Profile>,
}

impl Survey<'_> {
    fn follow_futures(&mut self, routine: &Routine) {
        let mut futures = vec![Sources::default(); routine.variables.len()];
        for op in &routine.ops {
            let mut sources = Sources::default();
            let mut depend_on = |future: &Variable| merge(&mut sources, &futures[future.index()]);
            let kept_as = match *op {
                Op::Launch(launch) if launch.count > 0 => {
                    sources = match launch.duty {
                        // Spring chose its executor, and no step can be told to choose another.
                        Duty::AsyncMethod | Duty::VoidAsyncMethod => {
                            self.run(launch.routine, launch.pool)
                        }
                        _ => self.send(launch.routine, launch.pool),
                    };
                    launch.keep_as
                }
                Op::Attach(stage) => {
                    [stage.source].iter().chain(&stage.with).for_each(depend_on);
                    merge(&mut sources, &self.send(stage.routine, stage.pool));
                    stage.keep_as
                }
                Op::Gather { kind, gathering, keep_as } => {
                    if kind == StageKind::AllOf {
                        routine.gatherings[gathering as usize].iter().for_each(&mut depend_on);
                    }
                    keep_as
                }
                Op::Get { future, timeout, .. } => {
                    self.wait(&futures[future.index()], timeout.unwrap_or(FOR_EVER));
                    None
                }
                Op::Join(future) => {
                    self.wait(&futures[future.index()], FOR_EVER);
                    None
                }
                // From here on, the future ends in time whatever its task does.
                Op::Timeout { future, after, .. } => {
                    self.wait(&futures[future.index()], after);
                    Some(future)
                }
                Op::Cancel { future, .. } => Some(future),
                _ => None,
            };
            if let Some(future) = kept_as {
                futures[future.index()] = sources;
            }
        }
    }

    fn send(&mut self, routine: RoutineId, pool: Option<PoolId>) -> Sources {
        if let Some(pool) = pool {
            let is_loop = self.plan.pools[pool].settings.kind == Kind::EventLoop;
            let profile = &self.profiles[routine.index()];
            if if is_loop { profile.holds_loop } else { profile.blocks } {
                self.pools[pool.index()].blocking.get_or_insert(routine);
            }
        }
        self.run(routine, pool)
    }

    fn run(&mut self, routine: RoutineId, pool: Option<PoolId>) -> Sources {
        let Some(pool) = pool else { return Sources::default() };
        let (usage, profile) = (&mut self.pools[pool.index()], &self.profiles[routine.index()]);
        // Three threads can share a connection that each needs for a third of its time.
        for &(resource, held) in profile.connections.iter().filter(|(_, held)| held.0 > 0) {
            let sharers = u32::try_from(profile.length.0 / held.0).unwrap_or(u32::MAX).max(1);
            let enough_for = self.plan.resources[resource].permits.saturating_mul(sharers);
            if usage.connections.is_none_or(|(_, other)| enough_for < other) {
                usage.connections = Some((resource, enough_for));
            }
        }
        Sources::from_iter([(pool.index(), profile.length)])
    }

    fn wait(&mut self, sources: &Sources, timeout: Duration) {
        let rounds = |wait: Wait| wait.timeout.0 as f64 / wait.task.0 as f64;
        for (&pool, &task) in sources {
            let (usage, wait) = (&mut self.pools[pool], Wait { task, timeout });
            usage.longest_patience = usage.longest_patience.max(Some(timeout));
            let can_be_met = Duration::ZERO < task && task < timeout && timeout != FOR_EVER;
            if can_be_met && usage.tightest.is_none_or(|other| rounds(wait) < rounds(other)) {
                usage.tightest = Some(wait);
            }
        }
    }
}

fn merge(sources: &mut Sources, more: &Sources) {
    for (&pool, &task) in more {
        let longest = sources.entry(pool).or_default();
        *longest = task.max(*longest);
    }
}
