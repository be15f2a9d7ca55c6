//! Shutting a pool down. Neither `shutdown()` nor `shutdownNow()` waits for anything.

use super::future::FutureClass;
use super::steps::Flow;
use super::{About, DropCause, Model, RunState, ThreadId, Wait, Watcher, What};
use crate::exception::Exception;
use crate::scenario::{Kind, PoolId};
use crate::time::Duration;

impl<W: Watcher> Model<W> {
    pub(super) fn shutdown(&mut self, id: PoolId) {
        let pool = &mut self.pools[id];
        if pool.state == RunState::Running && !pool.settings.common {
            pool.state = RunState::Shutdown;
            let what = What::Shutdown { active: pool.active(), queued: pool.queued() };
            self.tell(About::pool(id), what);
            self.close_backlog(id);
            if self.pools[id].settings.kind == Kind::ForkJoin {
                return self.stop_if_quiescent(id);
            }
            self.stir_idle_workers(id);
            self.terminate_if_done(id);
        }
    }

    /// Spring and `ForkJoinPool` cancel what they take out of the queue, if it is itself a future.
    pub(super) fn shutdown_now(&mut self, id: PoolId, is_springs: bool) {
        let pool = &mut self.pools[id];
        if pool.state == RunState::Terminated || pool.settings.common {
            return;
        }
        pool.state = RunState::Stop;
        pool.forked.clear();
        let cancels = is_springs || pool.settings.kind == Kind::ForkJoin;
        let what = What::ShutdownNow { active: pool.active(), queued: pool.queued() };
        self.tell(About::pool(id), what);
        for task in std::mem::take(&mut self.pools[id].queue) {
            let future = self.tasks[task]
                .future
                .filter(|it| self.futures[*it].class != FutureClass::Completable);
            if let (Some(future), true) = (future, cancels) {
                self.cancel(future, false);
            }
            self.drop_task(task, DropCause::Returned);
        }
        self.close_backlog(id);
        self.stir_idle_workers(id);
        let mut threads: Vec<ThreadId> =
            self.threads_of(id).filter(|it| !self.threads[*it].is_disowned).collect();
        threads.sort_by_key(|thread| self.threads[*thread].tag);
        for thread in threads {
            let is_passenger = self.threads[thread].is_passenger();
            match self.threads[thread].assigned.take_if(|_| is_passenger) {
                Some(unbegun) => {
                    self.drop_task(unbegun, DropCause::Returned);
                    self.end_passenger(thread, id);
                }
                None => self.interrupt(thread),
            }
        }
        self.terminate_if_done(id);
    }

    pub(super) fn terminate_if_done(&mut self, id: PoolId) {
        let pool = &mut self.pools[id];
        if pool.state != RunState::Terminated && pool.is_drained() && pool.size() == pool.disowned {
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
        self.finish_step(thread);
    }

    /// An interrupt turns it into `shutdownNow()`, but it goes on waiting and keeps the flag.
    pub(super) fn close(&mut self, thread: ThreadId, id: PoolId) -> Flow {
        if self.pools[id].settings.common {
            return Flow::Next;
        }
        self.shutdown(id);
        if self.threads[thread].interrupted && self.pools[id].state < RunState::Stop {
            self.shutdown_now(id, false);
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
        self.pools[id].awaiting.push_back(thread);
        self.wait(thread, Wait::Termination(id), timeout);
        Flow::Settled
    }

    /// Spring's first phase of closing. The pool goes on accepting and starting tasks meanwhile.
    pub(super) fn stop(&mut self, id: PoolId) {
        let pool = &mut self.pools[id];
        pool.is_stopping = pool.executing > 0;
        let what = What::Stopping { running: pool.executing };
        self.tell(About::pool(id), what);
    }

    pub(super) fn await_stopped(&mut self, thread: ThreadId, timeout: Duration) -> Flow {
        if !self.pools.iter().any(|pool| pool.is_stopping) {
            return Flow::Next;
        }
        self.wait(thread, Wait::Stopped, Some(timeout));
        Flow::Settled
    }

    /// An instant with nothing running is enough, even between two queued tasks.
    #[inline(always)]
    pub(super) fn after_execute(&mut self, id: PoolId) {
        let pool = &mut self.pools[id];
        pool.executing -= 1;
        if pool.is_stopping && pool.executing == 0 {
            self.finish_stopping(id);
        }
    }

    #[cold]
    fn finish_stopping(&mut self, id: PoolId) {
        self.pools[id].is_stopping = false;
        if !self.pools.iter().any(|pool| pool.is_stopping) {
            let closers = self.threads.iter().filter(|(_, thread)| thread.wait == Wait::Stopped);
            for closer in closers.map(|(id, _)| ThreadId::new(id)).collect::<Vec<_>>() {
                self.rouse(closer, Duration::ZERO);
            }
        }
    }
}
