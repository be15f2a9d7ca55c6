//! Changing a pool while it runs. No setter interrupts a task.

use super::future::FutureClass;
use super::{About, FutureState, Model, StartCause, Watcher, What};
use crate::exception::{Class, Exception};
use crate::scenario::{Change, PoolId};

impl<W: Watcher> Model<W> {
    pub(super) fn set(&mut self, id: PoolId, change: Change) -> Result<(), Exception> {
        let pool = &mut self.pools[id];
        let before = pool.settings.clone();
        let (threads, queued) = (pool.size(), pool.queued());
        if let Err(rule) = pool.settings.apply(change) {
            let what = What::ChangeRefused { change, rule, core: before.core, max: before.max };
            self.tell(About::pool(id), what);
            return Err(Class::IllegalArgument.into());
        }
        let (core, max) = (pool.settings.core, pool.settings.max);
        self.tell(About::pool(id), What::Changed { change, threads });

        let idle_workers_look_again = match change {
            Change::Core(_) => threads > core,
            Change::Max(_) => threads > max,
            Change::KeepAliveMs(keep_alive) => keep_alive < before.keep_alive,
            Change::AllowCoreTimeout(allow) => allow && !before.allow_core_timeout,
            Change::Rejection(_) => false,
        };
        if idle_workers_look_again {
            self.stir_idle_workers(id);
        } else if core > before.core {
            // Only for tasks that are waiting. Raising max starts nothing.
            self.fill_core(id, (core - before.core).min(queued), StartCause::CoreRaised);
        }
        Ok(())
    }

    pub(super) fn prestart_one(&mut self, id: PoolId) {
        self.fill_core(id, 1, StartCause::Prestart);
    }

    pub(super) fn prestart_all(&mut self, id: PoolId) {
        self.pools[id].settings.prestart = true;
        self.fill_core(id, u32::MAX, StartCause::Prestart);
    }

    fn fill_core(&mut self, id: PoolId, at_most: u32, cause: StartCause) {
        for _ in 0..at_most {
            let pool = &self.pools[id];
            if pool.size() >= pool.settings.core
                || pool.is_drained()
                || self.limit.is_some()
                || !self.finds_room_for_thread(id)
            {
                break;
            }
            self.start_worker(id, None, cause);
        }
    }

    /// Frees the slots of cancelled `FutureTask`s. What `supplyAsync` queues is not itself a
    /// future, so it stays.
    pub(super) fn purge(&mut self, id: PoolId) {
        for task in std::mem::take(&mut self.pools[id].queue) {
            let future = self.tasks[task].future.map(|future| &self.futures[future]);
            if future.is_some_and(|it| {
                it.class == FutureClass::FutureTask && it.state == FutureState::Cancelled
            }) {
                self.tell(About::task(&self.tasks[task]), What::Purged);
                self.retire_task(task, false);
            } else {
                self.pools[id].queue.push_back(task);
            }
        }
        self.terminate_if_done(id);
    }
}
