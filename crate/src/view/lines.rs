//! Events with their names filled in: the history, and one task's story.

use super::{FutureView, Line, Purpose, Story};
use crate::exception::Class;
use crate::model::{Event, What, rejection_text};
use crate::player::{Told, is_told};
use crate::playground::WorkKind;
use crate::report::Outcome;
use crate::scenario::{Api, Duty, Kind, Op, Plan, RoutineId};

impl WorkKind {
    /// By what it spends most of its time on.
    pub(super) fn of(routine: RoutineId, plan: &Plan) -> Self {
        let (mut blocks, mut awaits, mut computes) = (0.0, 0.0, None);
        for op in &plan.routines[routine].ops {
            match op {
                Op::Throw { .. } => return Self::Failing,
                Op::Block(length) => blocks += length.typical_nanos(),
                Op::Await(length) => awaits += length.typical_nanos(),
                Op::Compute(length) => *computes.get_or_insert(0.0) += length.typical_nanos(),
                Op::Increment { .. } => _ = computes.get_or_insert(0.0),
                _ => {}
            }
        }
        if computes >= Some(blocks + awaits) {
            Self::Cpu
        } else if awaits > blocks {
            Self::Awaiting
        } else {
            Self::Blocking
        }
    }
}

impl Line {
    pub(super) fn of(told: &Told, plan: &Plan) -> Self {
        let event = &told.event;
        let pool = event.pool.map(|pool| &plan.pools[pool]);
        let submitted = event.task.filter(|task| task.number > 0);
        Self {
            id: told.id,
            at_ms: event.at,
            executor: pool.map(|pool| pool.name.clone()),
            executor_kind: pool.map(|pool| pool.settings.kind),
            spring: pool.is_some_and(|pool| pool.settings.spring.is_some()),
            task: submitted.map(|task| task.number),
            kind: submitted.map(|task| WorkKind::of(task.routine, plan)),
            purpose: event.task.map(|task| Purpose::of(task, plan)),
            value: told.value.and_then(|value| value.describe(plan)),
            on_attaching: told.on_attaching,
            thread: event.thread.map(|thread| thread.name(plan)),
            on_loop: (event.thread.and_then(|thread| thread.pool))
                .is_some_and(|pool| plan.pools[pool].settings.kind == Kind::EventLoop),
            subject: subject(&event.what, plan).cloned(),
            what: event.what,
            java: java_text(event, plan),
        }
    }
}

fn subject<'a>(what: &What, plan: &'a Plan) -> Option<&'a String> {
    Some(match *what {
        What::NoPermit { resource, .. }
        | What::Acquired { resource, .. }
        | What::PermitRefused { resource, .. }
        | What::ResourceClosed { resource, .. } => &plan.resources[resource].name,
        What::Wrote { state, .. } | What::Read { state, .. } | What::Counted { state, .. } => {
            &plan.state[state].name
        }
        What::BreakerMoved { breaker, .. } | What::NotPermitted { breaker, .. } => {
            &plan.breakers[breaker].name
        }
        _ => return None,
    })
}

fn java_text(event: &Event, plan: &Plan) -> Option<String> {
    match &event.what {
        What::Decided(decision) => rejection_text(plan, event.pool?, event.task?, decision),
        What::Failed { exception, .. }
        | What::Caught { exception }
        | What::PermitRefused { exception, .. }
        | What::Retrying { exception, .. } => Some(exception.text(plan)),
        What::GetTimedOut { .. } | What::FutureTimedOut { falls_back: false, .. } => {
            Some(Class::Timeout.name().to_owned())
        }
        What::ChangeRefused { rule, .. } => Some(rule.exception(plan.jdk)),
        _ => None,
    }
}

impl Story {
    /// From all the events of one submitted task.
    #[inline(never)]
    pub(super) fn of(events: &[Event], is_abridged: bool, plan: &Plan) -> Option<Self> {
        let first = events.iter().find(|event| is_told(event, plan))?;
        let (What::Decided(decision), Some(task)) = (first.what, first.task) else { return None };
        let mut story = Self {
            number: task.number,
            purpose: Purpose::of(task, plan),
            request: task.request,
            kind: WorkKind::of(task.routine, plan),
            api: decision.api,
            outcome: None,
            started: false,
            future: if decision.api == Api::Execute || task.duty == Duty::VoidAsyncMethod {
                FutureView::None
            } else {
                FutureView::Pending
            },
            wasted: false,
            cancellable: false,
            lines: Vec::new(),
            is_abridged,
        };
        events.iter().for_each(|event| story.add(event, events, plan));
        story.cancellable = story.future == FutureView::Pending && story.outcome.is_none();
        Some(story)
    }

    fn add(&mut self, event: &Event, all: &[Event], plan: &Plan) {
        let starts = matches!(event.what, What::Started { .. });
        if is_told(event, plan) || starts {
            self.lines.push(Line::of(&Told::of(self.lines.len() as u32 + 1, event, all), plan));
        }
        self.started |= starts;
        self.outcome = Outcome::of(&event.what).or(self.outcome);
        self.wasted |= matches!(
            event.what,
            What::GetTimedOut { .. } | What::FutureTimedOut { .. } | What::Cancelled { .. }
        );
        if self.future == FutureView::Pending {
            self.future = match event.what {
                What::FutureDone { state, .. } => state.into(),
                // A stage outlives its rejected function, and `thenCompose` its finished one.
                What::Refused { .. } | What::Completed { .. } if self.purpose.stage.is_some() => {
                    FutureView::Pending
                }
                What::Refused { .. } => FutureView::None,
                What::Completed { .. } => FutureView::Completed,
                What::Failed { .. } => FutureView::Failed,
                _ => FutureView::Pending,
            };
        }
    }
}
