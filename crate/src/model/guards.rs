//! Entering and leaving guards: `use`, `synchronized`, `retry` and the like. `scenario/guard.rs`
//! shows how they are laid out, and each kind's rules have a file of their own.

use super::stack::Place;
use super::steps::Flow;
use super::stream::StreamId;
use super::task_scope::Scope;
use super::{InHand, Model, ThreadId, Watcher};
use crate::exception::Exception;
use crate::random::Key;
use crate::scenario::{Exit, Guard, GuardKind};
use crate::time::Instant;

/// What a task remembers of a guard that it is in.
#[derive(Clone, Debug)]
pub(super) enum Open {
    Retry {
        failures: u32,
    },
    /// Through a circuit breaker.
    Call {
        began: Instant,
    },
    Scope(Box<Scope>),
    Stream {
        id: StreamId,
        item: u32,
    },
}

impl Open {
    pub fn repeats(&self) -> bool {
        matches!(self, Self::Retry { .. } | Self::Stream { .. })
    }

    /// Each attempt and each item gets draws of its own. `depth` counts the retries and streams around.
    pub fn vary(&self, key: Key, depth: u32) -> Key {
        match self {
            Self::Retry { failures: round @ 1.. } | Self::Stream { item: round @ 1.., .. } => {
                key.child(u64::from(*round) << 32 | u64::from(depth))
            }
            _ => key,
        }
    }
}

impl<W: Watcher> Model<W> {
    pub(super) fn guard(&self, place: Place, index: u32) -> Guard {
        self.plan.routines[self.tasks[place.task].tag.routine].guards[index as usize]
    }

    pub(super) fn enter(
        &mut self,
        thread: ThreadId,
        place: Place,
        index: u32,
    ) -> Result<Flow, Exception> {
        let open = match self.guard(place, index).kind {
            GuardKind::Permit(claim) => return self.acquire(thread, claim),
            GuardKind::OwnMonitor => {
                self.threads[thread].ties.monitors += 1;
                None
            }
            GuardKind::Native => {
                self.threads[thread].ties.natives += 1;
                None
            }
            GuardKind::Binding(state) => {
                self.bind(thread, place.task, state);
                None
            }
            GuardKind::Retry(_) => Some(Open::Retry { failures: 0 }),
            GuardKind::Breaker(breaker) => {
                self.ask_breaker(thread, breaker)?;
                Some(Open::Call { began: self.now })
            }
            GuardKind::Scope(joiner) => Some(Open::Scope(Box::new(Scope::new(joiner)))),
            GuardKind::Stream(flux) => {
                Some(Open::Stream { id: self.subscribe(thread, flux), item: 0 })
            }
        };
        if let Some(open) = open {
            self.tasks[place.task].locals().open.push(open);
        }
        Ok(Flow::Next)
    }

    fn close_innermost(&mut self, place: Place) -> Option<Open> {
        self.tasks[place.task].locals().open.pop()
    }

    /// A guard that has to wait first is left by running this again.
    pub(super) fn leave(
        &mut self,
        thread: ThreadId,
        place: Place,
        index: u32,
        exit: Exit,
    ) -> Result<Flow, Exception> {
        let guard = self.guard(place, index);
        let thrown = match (exit, self.tasks[place.task].in_hand) {
            (Exit::Thrown, InHand::Thrown(exception)) => Some(exception),
            _ => None,
        };
        match guard.kind {
            GuardKind::Permit(claim) => self.release(thread, claim.resource),
            GuardKind::OwnMonitor => self.threads[thread].ties.monitors -= 1,
            GuardKind::Native => self.threads[thread].ties.natives -= 1,
            GuardKind::Binding(_) => self.unbind(thread),
            GuardKind::Retry(retry) => {
                if self.begin_backing_off(thread, place, retry, thrown) {
                    return Ok(Flow::Settled);
                }
                self.close_innermost(place);
            }
            GuardKind::Scope(_) => {
                if self.begin_closing_scope(thread, place.task) {
                    return Ok(Flow::Settled);
                }
                self.close_innermost(place);
            }
            GuardKind::Breaker(breaker) => {
                if let Some(Open::Call { began }) = self.close_innermost(place) {
                    self.record_call(thread, breaker, self.now - began, thrown);
                }
            }
            GuardKind::Stream(_) => {
                if let Some(Open::Stream { id, .. }) = self.close_innermost(place) {
                    self.dispose(id);
                }
            }
        }
        match thrown {
            Some(exception) => Err(exception),
            None if exit == Exit::Done => Ok(self.jump(thread, guard.end + 2)),
            None => Ok(Flow::Next),
        }
    }
}
