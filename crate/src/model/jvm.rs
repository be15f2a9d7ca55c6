//! The process around the executors: its memory, its main thread, and when it exits.

use serde::Serialize;

use super::task::Origin;
use super::{About, Model, Pool, RunState, ThreadId, ThreadName, Verdict, What};
use crate::exception::Exception;
use crate::finding::{Finding, MemoryKind};
use crate::random::Key;
use crate::scenario::{Duty, Kind, PoolId};

#[derive(Clone, Debug, Default)]
pub(super) struct Jvm {
    /// Threads that are not daemons. The JVM exits when the last of them has.
    pub user_threads: usize,
    pub has_exited: bool,
    pub is_context_closed: bool,
    pub peak: MemoryUse,
    /// Findings that stand once they have happened.
    incidents: Vec<Finding>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MemoryUse {
    #[cfg_attr(test, ts(type = "number"))]
    pub stack_bytes: u64,
    #[cfg_attr(test, ts(type = "number"))]
    pub queue_bytes: u64,
}

impl Model {
    /// Null without a `memory` section, as is [`Self::peak_memory`].
    pub fn memory(&self) -> Option<MemoryUse> {
        let plan = self.plan.memory?;
        let total =
            |count: fn(&Pool) -> u32| self.pools.iter().map(count).map(u64::from).sum::<u64>();
        Some(MemoryUse {
            stack_bytes: total(Pool::size).saturating_mul(plan.stack),
            queue_bytes: total(Pool::queued).saturating_mul(plan.queued_task),
        })
    }

    pub fn peak_memory(&self) -> Option<MemoryUse> {
        self.plan.memory.map(|_| self.jvm.peak)
    }

    #[inline]
    pub(super) fn note_memory(&mut self) {
        if let Some(now) = self.memory() {
            let peak = &mut self.jvm.peak;
            peak.stack_bytes = peak.stack_bytes.max(now.stack_bytes);
            peak.queue_bytes = peak.queue_bytes.max(now.queue_bytes);
        }
    }

    /// The verdict, unless there is no memory to carry it out.
    #[inline]
    pub(super) fn within_memory(&mut self, pool: PoolId, verdict: Verdict) -> Verdict {
        let (Some(plan), Some(used)) = (self.plan.memory, self.memory()) else { return verdict };
        let is_empty = self.pools[pool].size() == 0;
        let starts_thread =
            matches!(verdict, Verdict::CoreThread | Verdict::ExtraThread | Verdict::OwnThread)
                || verdict == Verdict::Queued && is_empty;
        if starts_thread && !self.finds_room_for_thread(pool) {
            Verdict::NoMemoryForThread
        } else if matches!(verdict, Verdict::Queued | Verdict::Forked)
            && used.queue_bytes.saturating_add(plan.queued_task) > plan.heap
        {
            self.run_out_of(MemoryKind::Heap, pool);
            Verdict::NoMemoryForTask
        } else {
            verdict
        }
    }

    /// Notes the finding if there is none.
    pub(super) fn finds_room_for_thread(&mut self, pool: PoolId) -> bool {
        let (Some(plan), Some(used)) = (self.plan.memory, self.memory()) else { return true };
        let has_room = used.stack_bytes.saturating_add(plan.stack) <= plan.stacks;
        if !has_room {
            self.run_out_of(MemoryKind::Stacks, pool);
        }
        has_room
    }

    fn run_out_of(&mut self, memory: MemoryKind, pool: PoolId) {
        self.note_incident(Finding::OutOfMemory {
            executor: self.plan.pools[pool].name.clone(),
            memory,
        });
    }

    /// An exception has ended a caller's own task. Spring Boot takes that badly from its runner.
    pub(super) fn caller_failed(&mut self, thread: ThreadId, exception: Exception) {
        if let (ThreadName::Main, Some(routine)) =
            (self.threads[thread].tag.name, self.plan.after_failed_startup)
        {
            self.note_incident(Finding::StartupFailed { exception });
            let origin =
                Origin { routine, duty: Duty::DirectCall, key: Key::new(0), request: None };
            let closing = self.new_task(origin, None);
            self.begin_task(thread, closing);
        }
    }

    #[inline]
    pub(super) fn exit_if_only_daemons_are_left(&mut self) {
        if self.jvm.user_threads == 0 && self.plan.has_main && !self.jvm.has_exited {
            self.halt();
        }
    }

    pub(super) fn halt(&mut self) {
        // The task that calls `exit` never ends, but it has no work left to lose.
        let exiting = self.running.map_or(0, |thread| self.threads[thread].depth);
        self.tell(
            About { pool: None, task: None, thread: None },
            What::Exited { unfinished: (self.tasks.len() - exiting) as u32 },
        );
        (self.jvm.has_exited, self.running) = (true, None);
    }

    /// All but `max-unreachable`. The search for endless waits costs time for each thread.
    pub fn findings(&self, searches_waits: bool) -> Vec<Finding> {
        let mut findings = [self.plan.findings.as_slice(), &self.jvm.incidents].concat();
        if self.is_stopped() {
            return findings;
        }
        if searches_waits {
            findings.extend(self.endless_waits());
        }
        if self.plan.has_main && !self.has_work() && self.tasks.is_empty() {
            let lingers = |pool: &Pool| {
                let keeps_core =
                    !pool.settings.allow_core_timeout && pool.settings.core.min(pool.size()) > 0;
                pool.settings.kind == Kind::Pool && pool.state == RunState::Running && keeps_core
            };
            let pools = self.plan.pools.iter().zip(&self.pools).filter(|(_, pool)| lingers(pool));
            findings.extend(
                pools.map(|(planned, _)| Finding::KeepsJvmAlive { executor: planned.name.clone() }),
            );
        }
        findings
    }

    fn note_incident(&mut self, finding: Finding) {
        if !self.jvm.incidents.contains(&finding) {
            self.jvm.incidents.push(finding);
        }
    }
}
