//! One request, followed from its first task to its last.

use serde::Serialize;

use super::futures::{FutureNode, Graph};
use super::sequence::{Sequence, SequenceRow};
use crate::model::{Event, TaskTag};
use crate::player::{Requests, Take, request_begun_by};
use crate::scenario::{Duty, Op, Plan, Routine};
use crate::time::Instant;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Request {
    pub id: u32,
    pub previous_id: Option<u32>,
    /// Its place among the `of` requests so far, from 1.
    pub number: u32,
    pub of: u32,
    /// In the order in which they were made.
    pub futures: Vec<FutureNode>,
    pub futures_left_out: u32,
    /// The request's own task comes first.
    pub rows: Vec<SequenceRow>,
    pub tasks_left_out: u32,
}

/// Waits for the wanted request to begin, and then notes all that happens in it.
#[derive(Debug)]
pub struct Follower {
    wanted: Option<u32>,
    earlier: Requests,
    id: Option<u32>,
    graph: Graph,
    sequence: Sequence,
}

impl Follower {
    pub fn new(wanted: Option<u32>, earlier: Requests) -> Self {
        Self { wanted, earlier, id: None, graph: Graph::default(), sequence: Sequence::default() }
    }

    pub fn record(&mut self, event: &Event, plan: &Plan) {
        let is_wanted = |first: &TaskTag| match self.wanted {
            Some(id) => first.request >= id,
            None => RequestShape::of_routine(&plan.routines[first.routine]) > RequestShape::Single,
        };
        if self.id.is_none() {
            self.id = request_begun_by(event).filter(is_wanted).map(|task| task.request);
        }
        if self.id.is_none() {
            return self.earlier.hear(event);
        }
        let own_task = event.task.filter(|task| Some(task.request) == self.id);
        self.graph.record(event, own_task, plan);
        if let Some(task) = own_task {
            self.sequence.record(event, task, plan);
        }
    }

    #[inline(never)]
    pub fn show(&self, take: &Take, now: Instant) -> Option<Request> {
        Some(Request {
            id: self.id?,
            previous_id: self.earlier.latest,
            number: self.earlier.count + 1,
            of: take.requests.count,
            futures: self.graph.show(),
            futures_left_out: self.graph.left_out,
            rows: self.sequence.show(now),
            tasks_left_out: self.sequence.left_out,
        })
    }
}

/// How much there is to see in a scenario's requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RequestShape {
    /// Each is one task, perhaps with a timeout, as the buttons make them.
    Single,
    /// Tasks start other tasks, or write to the console.
    Nested,
    /// Futures depend on other futures.
    Staged,
}

impl RequestShape {
    pub(super) fn of(plan: &Plan) -> Self {
        plan.routines.iter().map(Self::of_routine).max().unwrap_or(Self::Single)
    }

    fn of_routine(routine: &Routine) -> Self {
        let has = |is_it: fn(&Op) -> bool| routine.ops.iter().any(is_it);
        let is_from_button = matches!(
            routine.ops[..],
            [Op::Launch(launch), Op::Get { timeout: Some(_), .. } | Op::Timeout { .. }]
                if launch.duty == Duty::Plain && !routine.is_named
        );
        if has(|op| matches!(op, Op::Attach(_) | Op::Gather { .. })) {
            Self::Staged
        } else if !is_from_button && has(|op| matches!(op, Op::Launch(_) | Op::Log(_))) {
            Self::Nested
        } else {
            Self::Single
        }
    }
}
