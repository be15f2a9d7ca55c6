//! Tomcat: its executor, and the connector in front of it.

use super::{DropCause, Model, Pool, RunState, Verdict, Watcher};
use crate::scenario::PoolId;

impl Pool {
    /// The JDK's four steps, but the queue refuses a task for as long as the pool can grow.
    pub(super) fn decide_tomcat(&self) -> Verdict {
        if self.state != RunState::Running {
            Verdict::ShutDown
        } else if self.size() < self.settings.core {
            Verdict::CoreThread
        } else if !self.idle.is_empty() {
            Verdict::HandedOff
        } else if self.size() < self.settings.max {
            Verdict::ExtraThread
        } else if self.queued() < self.settings.queue {
            Verdict::Queued
        } else {
            Verdict::Rejected
        }
    }

    /// What becomes of a new connection that the executor does not get to see.
    #[inline]
    pub(super) fn decide_connection(&self) -> Option<Verdict> {
        let has_room = self.connections < self.settings.max_connections && self.backlog.is_empty();
        if has_room || self.state != RunState::Running {
            None
        } else if self.backlog.len() <= self.settings.accept_count as usize {
            // Linux holds one more than it is asked to.
            Some(Verdict::Backlogged)
        } else {
            Some(Verdict::ConnectionRefused)
        }
    }
}

impl<W: Watcher> Model<W> {
    /// Called once a thread that has ended a task has found its next, or gone idle.
    #[inline(always)]
    pub(super) fn accept_from_backlog(&mut self, id: PoolId) {
        while let pool = &self.pools[id]
            && !pool.backlog.is_empty()
            && pool.connections < pool.settings.max_connections
        {
            self.accept_next(id);
        }
    }

    #[inline(never)]
    fn accept_next(&mut self, id: PoolId) {
        let Some(task) = self.pools[id].backlog.pop_front() else { return };
        let verdict = self.decide(None, id, task, true);
        if !self.place(id, task, verdict) {
            // Whoever connected is long past the call that could have thrown.
            self.drop_task(task, DropCause::Discarded);
        }
    }

    pub(super) fn close_backlog(&mut self, id: PoolId) {
        for task in std::mem::take(&mut self.pools[id].backlog) {
            self.drop_task(task, DropCause::Unaccepted);
        }
    }
}
