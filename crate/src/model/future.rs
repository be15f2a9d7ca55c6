//! Futures. Whatever happens to one, its task goes on: only an interrupt can stop a task, and
//! only `FutureTask.cancel(true)` sends one.

use slab::Slab;

use super::signal::Ticket;
use super::steps::Flow;
use super::{
    About, Exception, Model, Order, Progress, Rank, Signal, Target, TaskId, TaskTag, ThreadId,
    Wait, What,
};
use crate::id::id;
use crate::scenario::{Api, PoolId};
use crate::time::{Duration, Instant};

id!(FutureId, Slab<Future>);

#[derive(Clone, Debug)]
pub struct Future {
    pub state: FutureState,
    pub(super) api: Api,
    pub(super) pool: PoolId,
    pub(super) tag: TaskTag,
    /// Until the task ends. A pending future without one will never be completed by it.
    pub(super) task: Option<TaskId>,
    pub(super) waiters: Vec<ThreadId>,
    /// The earliest `orTimeout`. A later one would find the future done.
    timeout: Option<(Instant, Ticket)>,
    has_timed_out: bool,
    /// Its task, the variables that name it, and its timeout. The slot is freed at 0.
    holders: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FutureState {
    Pending,
    Completed,
    Failed(Exception),
    Cancelled,
    /// Failed by `orTimeout`.
    TimedOut,
}

impl Future {
    pub(super) fn ticket(&self) -> Option<Ticket> {
        self.timeout.map(|(_, ticket)| ticket)
    }

    fn about(&self) -> About {
        About { pool: Some(self.pool), task: Some(self.tag), thread: None }
    }
}

impl Model {
    pub(super) fn hold_future_of(&mut self, id: TaskId) -> FutureId {
        let task = &mut self.tasks[id];
        let (pool, api) = task.submission.expect("only a submission gives a future");
        let future = *task.future.get_or_insert_with(|| {
            FutureId::new(self.futures.insert(Future {
                state: FutureState::Pending,
                api,
                pool,
                tag: task.tag,
                task: Some(id),
                waiters: Vec::new(),
                timeout: None,
                has_timed_out: false,
                holders: 1,
            }))
        });
        self.futures[future].holders += 1;
        future
    }

    pub(super) fn release_future(&mut self, id: FutureId) {
        self.futures[id].holders -= 1;
        if self.futures[id].holders == 0 {
            self.futures.remove(id.index());
        }
    }

    /// The first completion wins. Any later one, such as a wasted task's result, is thrown away.
    pub(super) fn complete_future(&mut self, id: FutureId, state: FutureState) {
        let future = &mut self.futures[id];
        if future.state != FutureState::Pending {
            return;
        }
        future.state = state;
        let had_timeout = future.timeout.take().is_some();
        for waiter in std::mem::take(&mut future.waiters) {
            self.rouse(waiter, Duration::ZERO);
        }
        if had_timeout {
            self.expected.for_tasks -= 1;
            self.release_future(id);
        }
    }

    pub(super) fn get(
        &mut self,
        thread: ThreadId,
        id: FutureId,
        timeout: Option<Duration>,
    ) -> Result<Flow, Exception> {
        match self.futures[id].state {
            FutureState::Completed => Ok(Flow::Next),
            FutureState::Failed(_) | FutureState::TimedOut => Err(Exception::Execution),
            FutureState::Cancelled => Err(Exception::Cancellation),
            FutureState::Pending => {
                self.check_interrupt(thread)?;
                self.futures[id].waiters.push(thread);
                self.wait(thread, Wait::Future(id), timeout);
                Ok(Flow::Waiting)
            }
        }
    }

    /// Only the waiter is affected. The future stays pending, and the task goes on.
    pub(super) fn time_out_get(&mut self, thread: ThreadId, id: FutureId, timeout_ms: Duration) {
        let (progress, first) = (self.abandon(id), self.note_timeout(id));
        let about = self.futures[id].about().on(&self.threads[thread]);
        self.tell(about, What::GetTimedOut { timeout_ms, progress, first });
        self.throw(thread, Exception::Timeout);
    }

    /// The clock starts now, so time in the queue counts.
    pub(super) fn or_timeout(&mut self, id: FutureId, after: Duration) {
        let at = self.now + after;
        let future = &mut self.futures[id];
        if future.state != FutureState::Pending || future.timeout.is_some_and(|(set, _)| set <= at)
        {
            return;
        }
        let ticket = self.expected.next_ticket(Rank::Timeout);
        if future.timeout.replace((at, ticket)).is_none() {
            future.holders += 1;
            self.expected.for_tasks += 1;
        }
        self.orders.push(Order::Wake(at, Signal { ticket, target: Target::Future(id) }));
    }

    pub(super) fn time_out_future(&mut self, id: FutureId) {
        let (progress, first) = (self.abandon(id), self.note_timeout(id));
        self.tell(self.futures[id].about(), What::FutureTimedOut { progress, first });
        self.complete_future(id, FutureState::TimedOut);
    }

    /// A queued task keeps its slot, and a running one its thread.
    pub(super) fn cancel(&mut self, id: FutureId, interrupt: bool) {
        let Future { state, api, task, .. } = self.futures[id];
        if state != FutureState::Pending {
            return;
        }
        let progress = self.abandon(id);
        self.tell(self.futures[id].about(), What::Cancelled { interrupt, api, progress });
        // A `CompletableFuture` does not know its thread, and ignores the flag.
        if interrupt
            && api == Api::Submit
            && let Some((runner, _)) = task.and_then(|task| self.tasks[task].started)
        {
            self.interrupt(runner);
        }
        self.complete_future(id, FutureState::Cancelled);
    }

    pub(super) fn cancel_numbered(&mut self, number: u32, interrupt: bool) {
        if let Some((id, _)) = self.futures.iter().find(|(_, future)| future.tag.number == number) {
            return self.cancel(FutureId::new(id), interrupt);
        }
        let unheld = self.tasks.iter().find(|(_, task)| task.tag.number == number);
        if let Some((task, _)) =
            unheld.filter(|(_, task)| !matches!(task.submission, Some((_, Api::Execute))))
        {
            let id = self.hold_future_of(TaskId::new(task));
            self.cancel(id, interrupt);
            self.release_future(id);
        }
    }

    /// Notes that the caller has given up on the future's task, and says how far that had got.
    fn abandon(&mut self, id: FutureId) -> Progress {
        let Some(task) = self.futures[id].task else { return Progress::Dropped };
        let task = &mut self.tasks[task];
        task.abandoned_at.get_or_insert(self.now);
        let Some((runner, _)) = task.started else { return Progress::Queued };
        let about = About::task(task).on(&self.threads[runner]);
        self.tell(about, What::Abandoned);
        Progress::Running
    }

    /// Whether this is the future's first timeout.
    fn note_timeout(&mut self, id: FutureId) -> bool {
        !std::mem::replace(&mut self.futures[id].has_timed_out, true)
    }
}
