//! Shutting a pool down. Neither `shutdown()` nor `shutdownNow()` waits for anything.

use super::steps::Flow;
use super::{About, DropCause, Exception, Model, RunState, ThreadId, Wait, What};
use crate::scenario::PoolId;
use crate::time::Duration;

impl Model {
    pub(super) fn shutdown(&mut self, id: PoolId) {
        let pool = &mut self.pools[id];
        if pool.state == RunState::Running {
            pool.state = RunState::Shutdown;
            let what = What::Shutdown { active: pool.active(), queued: pool.queued() };
            self.tell(About::pool(id), what);
            self.stir_idle_workers(id);
            self.terminate_if_done(id);
        }
    }

    pub(super) fn shutdown_now(&mut self, id: PoolId) {
        let pool = &mut self.pools[id];
        if pool.state == RunState::Terminated {
            return;
        }
        pool.state = RunState::Stop;
        let what = What::ShutdownNow { active: pool.active(), queued: pool.queued() };
        self.tell(About::pool(id), what);
        for task in std::mem::take(&mut self.pools[id].queue) {
            self.drop_task(task, DropCause::Returned);
        }
        self.stir_idle_workers(id);
        for worker in self.pools[id].workers.clone().into_values() {
            self.interrupt(worker);
        }
        self.terminate_if_done(id);
    }

    pub(super) fn terminate_if_done(&mut self, id: PoolId) {
        let pool = &mut self.pools[id];
        if pool.state != RunState::Terminated && pool.is_drained() && pool.size() == 0 {
            pool.state = RunState::Terminated;
            let awaiting = std::mem::take(&mut pool.awaiting);
            self.tell(About::pool(id), What::Terminated);
            for thread in awaiting {
                self.rouse(thread, Duration::ZERO);
            }
        }
    }

    /// Only waits: it does not shut the pool down.
    pub(super) fn await_termination(
        &mut self,
        thread: ThreadId,
        id: PoolId,
        timeout: Duration,
    ) -> Result<Flow, Exception> {
        if self.pools[id].state != RunState::Terminated {
            self.check_interrupt(thread)?;
        }
        Ok(self.wait_for_termination(thread, id, Some(timeout)))
    }

    /// `awaitTermination` returns false, and throws nothing.
    pub(super) fn give_up_awaiting(&mut self, thread: ThreadId, id: PoolId, timeout_ms: Duration) {
        let shut_down = self.pools[id].state != RunState::Running;
        let about = About::pool(id).on(&self.threads[thread]);
        self.tell(about, What::AwaitExpired { timeout_ms, shut_down });
        self.threads[thread].finish_step();
    }

    /// An interrupt turns it into `shutdownNow()`, but it goes on waiting and keeps the flag.
    pub(super) fn close(&mut self, thread: ThreadId, id: PoolId) -> Flow {
        self.shutdown(id);
        if self.threads[thread].interrupted && self.pools[id].state < RunState::Stop {
            self.shutdown_now(id);
        }
        self.wait_for_termination(thread, id, None)
    }

    fn wait_for_termination(
        &mut self,
        thread: ThreadId,
        id: PoolId,
        timeout: Option<Duration>,
    ) -> Flow {
        if self.pools[id].state == RunState::Terminated {
            return Flow::Next;
        }
        self.pools[id].awaiting.push(thread);
        self.wait(thread, Wait::Termination(id), timeout);
        Flow::Waiting
    }
}
