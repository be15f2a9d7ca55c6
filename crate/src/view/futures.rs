//! The futures of one request, as a graph. A large fan-out is folded into one node, with counts.

use serde::Serialize;

use super::Purpose;
use crate::model::{Event, FutureState, InHand, TaskTag, What};
use crate::scenario::{Api, Plan, RoutineId, StageKind, Variable};
use crate::time::Instant;

/// Sets of nodes are the bits of a `u64`.
const MOST_NODES: usize = 40;
/// The futures of one step get this many nodes. The last of them stands for all the rest.
const MOST_SIBLINGS: usize = 5;
const MOST_FUTURES: usize = 1_000_000;

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FutureNode {
    /// What `as` named it, or empty.
    pub name: String,
    /// Its place among the futures of its step, from 0, if there are several.
    pub sibling: Option<usize>,
    pub stage: Option<StageKind>,
    /// Of the task that is to complete it, once there is one.
    pub purpose: Option<Purpose>,
    pub api: Option<Api>,
    pub task: Option<u32>,
    /// The nodes that it waits for, and the length of the longest chain of them.
    pub sources: Vec<usize>,
    pub depth: usize,
    pub state: NodeState,
    /// Its value, or its exception with the causes.
    pub value: Option<String>,
    /// The thread that runs its task, or that completed it.
    pub thread: Option<String>,
    pub done_ms: Option<Instant>,
    /// How many futures it stands for. Above 1, only these counts describe them all.
    pub count: u32,
    pub succeeded: u32,
    pub failed: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum NodeState {
    /// For its sources.
    #[default]
    Waiting,
    Queued,
    Running,
    /// Its task was dropped, so it never completes.
    Dropped,
    /// The call threw, so nobody ever got this future.
    Rejected,
    Completed,
    /// Completed by `completeOnTimeout`, or by a function that was given an exception.
    FellBack,
    Failed,
    TimedOut,
    Cancelled,
}

#[derive(Debug, Default)]
pub struct Graph {
    nodes: Vec<Node>,
    /// Each future's serial and node, in order.
    places: Vec<(u32, usize)>,
    pub left_out: u32,
}

#[derive(Debug)]
struct Node {
    view: FutureNode,
    origin: Origin,
    /// The serial of the task that is to complete it. In a folded node, of the latest such task.
    task: Option<u32>,
    sources: u64,
    was_given_exception: bool,
}

/// Tells one step's futures from another's.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Origin {
    maker: RoutineId,
    name: Option<Variable>,
    stage: Option<StageKind>,
    function: Option<RoutineId>,
}

impl Graph {
    /// `own_task` is the event's task, if that is part of this request.
    pub fn record(&mut self, event: &Event, own_task: Option<TaskTag>, plan: &Plan) {
        match (event.what, own_task) {
            (What::FutureMade { future, name, stage, of_task }, Some(maker)) => {
                let function = of_task.map(|task| task.routine);
                let origin = Origin { maker: maker.routine, name, stage, function };
                match (self.add(future, origin, maker, plan), of_task) {
                    (None, _) => self.left_out += 1,
                    (Some(node), Some(task)) => self.nodes[node].entrust(task, plan),
                    (Some(_), None) => {}
                }
            }
            (What::FutureLinked { source, target }, _) => {
                if let (Some(source), Some(target)) = (self.place(source), self.place(target)) {
                    self.link(source, target);
                }
            }
            (What::FutureEntrusted { future }, Some(task)) => {
                if let Some(node) = self.place(future) {
                    self.nodes[node].entrust(task, plan);
                }
            }
            (What::FutureDone { future, state }, _) => {
                if let Some(node) = self.place(future) {
                    self.nodes[node].complete(state, event, plan);
                }
            }
            (_, Some(task)) => {
                if let Some(node) = self.node_of(task) {
                    self.nodes[node].follow_task(event, plan);
                }
            }
            _ => {}
        }
    }

    pub fn show(&self) -> Vec<FutureNode> {
        let mut views: Vec<FutureNode> = self.nodes.iter().map(|node| node.view.clone()).collect();
        for (view, node) in views.iter_mut().zip(&self.nodes) {
            view.sources = members(node.sources).collect();
            view.sibling = view.sibling.filter(|_| self.siblings(node.origin).count() > 1);
        }
        // A source can be younger than its stage, so one pass is not enough.
        for index in (0..views.len()).cycle().take(views.len().pow(2)) {
            let depths = views[index].sources.iter().map(|source| views[*source].depth + 1);
            views[index].depth = depths.max().unwrap_or(0);
        }
        views
    }

    fn add(&mut self, future: u32, origin: Origin, maker: TaskTag, plan: &Plan) -> Option<usize> {
        let sibling = self.siblings(origin).count();
        if self.places.len() == MOST_FUTURES {
            return None;
        } else if sibling < MOST_SIBLINGS && self.nodes.len() < MOST_NODES {
            let names = &plan.routines[origin.maker].variables;
            let view = FutureNode {
                name: origin.name.map_or(String::new(), |name| names[name.index()].clone()),
                sibling: Some(sibling),
                stage: origin.stage,
                ..FutureNode::default()
            };
            // What a stage's function starts comes after whatever that stage waited for.
            let stage = self.node_of(maker).filter(|_| origin.stage.is_none());
            let sources = stage.map_or(0, |stage| self.nodes[stage].sources);
            self.nodes.push(Node { view, origin, task: None, sources, was_given_exception: false });
        }
        let node = self.siblings(origin).last()?;
        self.nodes[node].view.count += 1;
        self.places.push((future, node));
        Some(node)
    }

    fn link(&mut self, source: usize, target: usize) {
        let upstream = self.upstream(source);
        // Folding could make a cycle.
        if upstream & (1 << target) != 0 {
            return;
        }
        let target = &mut self.nodes[target];
        // The future that `thenCompose` gets from its function takes the place of its source.
        if target.view.stage == Some(StageKind::ThenCompose) {
            target.sources &= !upstream;
        }
        target.sources |= 1 << source;
    }

    /// The node, and all that it waits for through any chain.
    fn upstream(&self, node: usize) -> u64 {
        let (mut known, mut found) = (0, 1 << node);
        while found != known {
            known = found;
            found = members(known).fold(known, |set, node| set | self.nodes[node].sources);
        }
        known
    }

    fn siblings(&self, origin: Origin) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(move |node| self.nodes[*node].origin == origin)
    }

    fn place(&self, future: u32) -> Option<usize> {
        let index = self.places.binary_search_by_key(&future, |place| place.0).ok()?;
        Some(self.places[index].1)
    }

    fn node_of(&self, task: TaskTag) -> Option<usize> {
        self.nodes.iter().position(|node| node.task == Some(task.serial))
    }
}

impl Node {
    fn entrust(&mut self, task: TaskTag, plan: &Plan) {
        self.task = Some(task.serial);
        self.view.task = (task.number > 0).then_some(task.number);
        self.view.purpose = Some(Purpose::of(task, plan));
    }

    fn follow_task(&mut self, event: &Event, plan: &Plan) {
        let view = &mut self.view;
        // A future that is done stays as it is, whatever its task goes on to do.
        if view.done_ms.is_some() && view.count == 1 {
            return;
        }
        view.state = match event.what {
            What::Decided(decision) => {
                view.api = Some(decision.api);
                NodeState::Queued
            }
            What::Started { input, .. } => {
                self.was_given_exception = matches!(input, InHand::Thrown(_));
                view.thread = event.thread.map(|thread| thread.name(plan));
                NodeState::Running
            }
            What::Completed { .. } => NodeState::Waiting,
            What::Dropped { .. } => NodeState::Dropped,
            What::Refused { exception } if view.stage.is_none() => {
                view.value = Some(exception.simple_names());
                view.failed += 1;
                NodeState::Rejected
            }
            _ => view.state,
        };
    }

    fn complete(&mut self, state: FutureState, event: &Event, plan: &Plan) {
        let (view, Some(result)) = (&mut self.view, state.result()) else { return };
        *if result.is_ok() { &mut view.succeeded } else { &mut view.failed } += 1;
        view.value = InHand::from(result).describe(plan);
        view.thread = event.thread.map(|thread| thread.name(plan));
        view.done_ms = Some(event.at);
        view.state = match state {
            FutureState::Completed(_) if self.was_given_exception => NodeState::FellBack,
            FutureState::Pending | FutureState::Completed(_) => NodeState::Completed,
            FutureState::FellBack(_) => NodeState::FellBack,
            FutureState::Failed(_) => NodeState::Failed,
            FutureState::TimedOut => NodeState::TimedOut,
            FutureState::Cancelled => NodeState::Cancelled,
        };
    }
}

fn members(set: u64) -> impl Iterator<Item = usize> {
    (0..MOST_NODES).filter(move |node| set & (1 << node) != 0)
}
