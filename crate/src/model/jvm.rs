//! The process around the executors: its main thread, and when it exits.

use super::task::Origin;
use super::{About, MemoryUse, Model, Pool, RunState, ThreadId, ThreadName, Watcher, What};
use crate::exception::Exception;
use crate::finding::Finding;
use crate::random::Key;
use crate::scenario::{Duty, Kind};

#[derive(Clone, Debug, Default)]
pub(super) struct Jvm {
    /// Threads that are not daemons. The JVM exits when the last of them has.
    pub user_threads: usize,
    pub has_exited: bool,
    pub is_context_closed: bool,
    pub peak: MemoryUse,
    pub thread_local_bytes: u128,
    /// That wait in streams.
    pub items: usize,
    /// Findings that stand once they have happened.
    incidents: Vec<Finding>,
}

impl<W: Watcher> Model<W> {
    /// An exception has ended a caller's own task. Spring Boot takes that badly from its runner.
    pub(super) fn caller_failed(&mut self, thread: ThreadId, exception: Exception) {
        if let (ThreadName::Main, Some(routine)) =
            (self.threads[thread].tag.name, self.plan.after_failed_startup)
        {
            self.note_incident(Finding::StartupFailed { exception });
            let origin = Origin { duty: Duty::DirectCall, ..Origin::of_load(routine, Key::new(0)) };
            let closing = self.new_task(origin, None);
            self.begin_task(thread, closing);
        }
    }

    #[inline(always)]
    pub(super) fn exit_if_only_daemons_are_left(&mut self) {
        if self.jvm.user_threads == 0 && self.plan.has_main && !self.jvm.has_exited {
            self.halt();
        }
    }

    #[cold]
    pub(super) fn halt(&mut self) {
        // The task that calls `exit` never ends, but it has no work left to lose.
        let exiting = self.running.map_or(0, |thread| usize::from(self.threads[thread].depth));
        self.tell(About::NOBODY, What::Exited { unfinished: (self.tasks.len() - exiting) as u32 });
        (self.jvm.has_exited, self.is_stopped, self.running) = (true, true, None);
    }

    /// All but `max-unreachable`. The search for endless waits costs time for each thread.
    pub fn findings(&self, searches_waits: bool) -> Vec<Finding> {
        let mut findings = [self.plan.findings.as_slice(), &self.jvm.incidents].concat();
        findings.extend(self.state_findings());
        let pools = self.plan.pools.iter().zip(&self.pools);
        let pinned = pools.filter(|(_, pool)| pool.settings.is_virtual() && pool.held_carrier > 0);
        findings.extend(pinned.map(|(planned, pool)| Finding::Pinned {
            executor: planned.name.clone(),
            waits: pool.held_carrier,
        }));
        if self.is_stopped() {
            return findings;
        }
        if searches_waits {
            findings.extend(self.endless_waits());
        }
        if self.plan.has_main && !self.has_work() && self.tasks.is_empty() {
            let lingers = |pool: &Pool| {
                let keeps_core = !pool.settings.allow_core_timeout
                    && pool.settings.core.min(pool.platform_threads()) > 0;
                matches!(pool.settings.kind, Kind::Pool | Kind::Tomcat | Kind::EventLoop)
                    && pool.state == RunState::Running
                    && keeps_core
            };
            let pools = self.plan.pools.iter().zip(&self.pools).filter(|(_, pool)| lingers(pool));
            findings.extend(
                pools.map(|(planned, _)| Finding::KeepsJvmAlive { executor: planned.name.clone() }),
            );
        }
        findings
    }

    pub(super) fn note_incident(&mut self, finding: Finding) {
        if !self.jvm.incidents.contains(&finding) {
            self.jvm.incidents.push(finding);
        }
    }
}
