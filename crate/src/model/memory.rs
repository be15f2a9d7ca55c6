//! What threads and tasks take of the JVM's memory, and what happens when it runs out.

use serde::Serialize;

use super::{Model, Pool, ThreadId, Verdict, Watcher};
use crate::exception::{Class, Exception, Message};
use crate::finding::{Finding, MemoryKind};
use crate::scenario::PoolId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MemoryUse {
    /// Of platform threads. The other three are on the heap.
    #[cfg_attr(test, ts(type = "number"))]
    pub stack_bytes: u64,
    /// Of queued tasks, and of items that wait in streams.
    #[cfg_attr(test, ts(type = "number"))]
    pub queue_bytes: u64,
    /// Of virtual threads, and of tasks in flight on event loops.
    #[cfg_attr(test, ts(type = "number"))]
    pub paused_bytes: u64,
    #[cfg_attr(test, ts(type = "number"))]
    pub thread_local_bytes: u64,
}

impl MemoryUse {
    pub fn heap_bytes(&self) -> u64 {
        self.queue_bytes.saturating_add(self.paused_bytes).saturating_add(self.thread_local_bytes)
    }
}

impl Pool {
    pub fn platform_threads(&self) -> u32 {
        if self.settings.is_virtual() { 0 } else { self.size() }
    }

    fn paused_tasks(&self) -> u32 {
        self.size() - self.platform_threads() + self.passengers
    }
}

impl<W: Watcher> Model<W> {
    /// Null without a `memory` section, as is [`Self::peak_memory`].
    pub fn memory(&self) -> Option<MemoryUse> {
        let plan = self.plan.memory?;
        let total =
            |count: fn(&Pool) -> u32| self.pools.iter().map(count).map(u64::from).sum::<u64>();
        let stacks = total(Pool::platform_threads) + u64::from(self.counts.carriers);
        let queued = total(|pool| pool.queue.len() as u32) + self.jvm.items as u64;
        Some(MemoryUse {
            stack_bytes: stacks.saturating_mul(plan.stack),
            queue_bytes: queued.saturating_mul(plan.queued_task),
            paused_bytes: total(Pool::paused_tasks).saturating_mul(plan.paused_task),
            thread_local_bytes: self.jvm.thread_local_bytes.try_into().unwrap_or(u64::MAX),
        })
    }

    pub fn peak_memory(&self) -> Option<MemoryUse> {
        self.plan.memory.map(|_| self.jvm.peak)
    }

    #[inline(always)]
    pub(super) fn note_memory(&mut self) {
        if self.plan.memory.is_some() {
            self.raise_peaks();
        }
    }

    #[inline(never)]
    fn raise_peaks(&mut self) {
        if let Some(now) = self.memory() {
            let peak = &mut self.jvm.peak;
            peak.stack_bytes = peak.stack_bytes.max(now.stack_bytes);
            peak.queue_bytes = peak.queue_bytes.max(now.queue_bytes);
            peak.paused_bytes = peak.paused_bytes.max(now.paused_bytes);
            peak.thread_local_bytes = peak.thread_local_bytes.max(now.thread_local_bytes);
        }
    }

    /// The verdict, unless there is no memory to carry it out.
    #[inline(never)]
    pub(super) fn within_memory(&mut self, id: PoolId, verdict: Verdict) -> Verdict {
        let (Some(plan), Some(used)) = (self.plan.memory, self.memory()) else { return verdict };
        let pool = &self.pools[id];
        let starts_thread =
            matches!(verdict, Verdict::CoreThread | Verdict::ExtraThread | Verdict::OwnThread)
                || verdict == Verdict::Queued && pool.size() == 0;
        let (bytes, memory) = match verdict {
            _ if !verdict.admits() => return verdict,
            _ if pool.settings.kind.has_own_queues() => (plan.paused_task, MemoryKind::Paused),
            _ if starts_thread && pool.settings.is_virtual() => {
                (plan.paused_task, MemoryKind::Paused)
            }
            Verdict::Queued | Verdict::Forked => (plan.queued_task, MemoryKind::Heap),
            _ => (0, MemoryKind::Heap),
        };
        if starts_thread && !self.finds_room_for_thread(id) {
            Verdict::NoMemoryForThread
        } else if bytes > 0 && used.heap_bytes().saturating_add(bytes) > plan.heap {
            self.run_out_of(memory, Some(id));
            Verdict::NoMemoryForTask
        } else {
            verdict
        }
    }

    /// Notes the finding if there is none.
    pub(super) fn finds_room_for_thread(&mut self, pool: PoolId) -> bool {
        let (Some(plan), Some(used)) = (self.plan.memory, self.memory()) else { return true };
        let has_room = self.pools[pool].settings.is_virtual()
            || used.stack_bytes.saturating_add(plan.stack) <= plan.stacks;
        if !has_room {
            self.run_out_of(MemoryKind::Stacks, Some(pool));
        }
        has_room
    }

    /// After this thread has put something on the heap.
    pub(super) fn check_heap(&mut self, thread: ThreadId) -> Result<(), Exception> {
        let (Some(plan), Some(used)) = (self.plan.memory, self.memory()) else { return Ok(()) };
        if used.heap_bytes() > plan.heap {
            self.run_out_of(MemoryKind::Paused, self.threads[thread].tag.pool);
            return Err(Class::OutOfMemory.with(Message::NoHeapSpace));
        }
        self.note_memory();
        Ok(())
    }

    fn run_out_of(&mut self, memory: MemoryKind, pool: Option<PoolId>) {
        let executor = pool.map_or("caller", |pool| &self.plan.pools[pool].name).to_owned();
        self.note_incident(Finding::OutOfMemory { executor, memory });
    }
}
