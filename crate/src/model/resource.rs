//! Connection pools, semaphores, bulkheads and locks. Each is a number of permits and a line.
//!
//! A permit that is given back goes straight to the next in line, so no newcomer can snatch it.
//! That waiter has it even if it cannot run, which is how pinned carriers come to deadlock.

use hashlink::LinkedHashSet;

use super::steps::Flow;
use super::{About, Model, ThreadId, Wait, Watcher, What};
use crate::exception::{Class, Exception, Message};
use crate::id::index_by;
use crate::scenario::{Claim, GuardKind, Op, ResourceId, ResourceKind};
use crate::time::Duration;

index_by!(ResourceId, Vec<Resource>);

#[derive(Clone, Debug, Default)]
pub struct Resource {
    pub in_use: u32,
    /// An interrupt can take any of them out of a very long line.
    pub waiters: LinkedHashSet<ThreadId>,
    /// How many of them a monitor has lined up for their turns. See `next_waiter`.
    lined_up: usize,
    pub is_closed: bool,
    /// A lock's holder, and how many times over it holds it.
    owner: Option<(ThreadId, u32)>,
    pub acquired: u32,
    pub timed_out: u32,
    pub largest_in_use: u32,
    pub largest_queue: u32,
}

impl Resource {
    #[inline(never)]
    pub(super) fn leave_line(&mut self, thread: ThreadId) {
        self.waiters.remove(&thread);
    }
}

impl<W: Watcher> Model<W> {
    pub(super) fn acquire(&mut self, thread: ThreadId, claim: Claim) -> Result<Flow, Exception> {
        let Claim { resource: id, timeout, is_blocking } = claim;
        let (planned, resource) = (&self.plan.resources[id], &self.resources[id]);
        let (kind, index) = (planned.kind, id.index() as u16);
        let is_free = resource.in_use < planned.permits
            || resource.owner.is_some_and(|(owner, _)| owner == thread);
        let is_interruptible = !kind.is_lock() || timeout.is_some();
        let is_interrupted = is_interruptible && self.threads[thread].interrupted;
        match kind {
            // An interrupted thread may have been waiting since before it closed.
            _ if resource.is_closed && !is_interrupted => {
                return Err(Class::Sql.with(Message::DataSourceClosed(index)));
            }
            // These two set the flag again. HikariCP looks at it only when it has to wait.
            ResourceKind::Connections if is_interrupted && (!is_free || resource.is_closed) => {
                let cause = Class::Interrupted.with(Message::AcquisitionInterrupted(index));
                return Err(Class::Sql.around(cause));
            }
            ResourceKind::Bulkhead if is_interrupted => {
                return Err(Class::PermissionCancelled.into());
            }
            ResourceKind::Semaphore | ResourceKind::Lock if is_interrupted => {
                self.check_interrupt(thread)?
            }
            _ => {}
        }
        if is_free {
            self.grant(thread, id, Duration::ZERO);
            return Ok(Flow::Next);
        } else if timeout == Some(Duration::ZERO) {
            return Err(self.refuse_permit(thread, id));
        }
        let resource = &mut self.resources[id];
        let ahead = resource.waiters.len() as u32;
        resource.waiters.insert(thread);
        resource.largest_queue = resource.largest_queue.max(ahead + 1);
        self.tell_of_thread(thread, What::NoPermit { resource: id, kind, ahead });
        self.wait(thread, Wait::Resource { resource: id, is_blocking, is_interruptible }, timeout);
        Ok(Flow::Settled)
    }

    fn grant(&mut self, thread: ThreadId, id: ResourceId, waited_ms: Duration) {
        let (resource, kind) = (&mut self.resources[id], self.plan.resources[id].kind);
        if let Some(ties) = self.threads[thread].ties.of_lock(kind) {
            *ties += 1;
            if let Some((_, times)) = &mut resource.owner {
                *times += 1;
                return;
            }
            resource.owner = Some((thread, 1));
        }
        resource.in_use += 1;
        resource.acquired += 1;
        resource.largest_in_use = resource.largest_in_use.max(resource.in_use);
        let what = What::Acquired { resource: id, kind, waited_ms };
        self.tell(self.about_thread(thread), what);
    }

    pub(super) fn release(&mut self, thread: ThreadId, id: ResourceId) {
        let resource = &mut self.resources[id];
        if let Some(ties) = self.threads[thread].ties.of_lock(self.plan.resources[id].kind) {
            *ties -= 1;
            resource.owner =
                resource.owner.filter(|it| it.1 > 1).map(|(it, times)| (it, times - 1));
            if resource.owner.is_some() {
                return;
            }
        }
        resource.in_use -= 1;
        if let Some(next) = self.next_waiter(id) {
            self.grant(next, id, self.now - self.threads[next].since);
            self.finish_step(next);
            self.rouse(next, Duration::ZERO);
        }
    }

    fn next_waiter(&mut self, id: ResourceId) -> Option<ThreadId> {
        let resource = &mut self.resources[id];
        // Before JDK 25, a monitor lines up all who have come meanwhile, the latest first.
        if self.plan.resources[id].kind == ResourceKind::Monitor && self.plan.jdk < 25 {
            if resource.lined_up == 0 {
                resource.waiters = resource.waiters.iter().rev().copied().collect();
                resource.lined_up = resource.waiters.len();
            }
            resource.lined_up = resource.lined_up.saturating_sub(1);
        }
        resource.waiters.front().copied().filter(|_| !resource.is_closed)
    }

    /// What a thread gets whose time for waiting is up.
    pub(super) fn refuse_permit(&mut self, thread: ThreadId, id: ResourceId) -> Exception {
        let (resource, kind) = (&mut self.resources[id], self.plan.resources[id].kind);
        resource.timed_out += 1;
        let waiting = resource.waiters.len() as u32;
        let message = Message::NoPermit { resource: id.index() as u16, waiting };
        let exception = match kind {
            ResourceKind::Connections => Class::SqlTransientConnection.with(message),
            ResourceKind::Bulkhead => Class::BulkheadFull.with(message),
            _ => Class::Timeout.into(),
        };
        self.tell_of_thread(thread, What::PermitRefused { resource: id, kind, exception });
        exception
    }

    /// HikariCP does not tell those who wait. They get nothing, until their timeout.
    pub(super) fn close_resource(&mut self, id: ResourceId) {
        let resource = &mut self.resources[id];
        if !std::mem::replace(&mut resource.is_closed, true) {
            let what = What::ResourceClosed { resource: id, in_use: resource.in_use };
            self.tell(About::NOBODY, what);
        }
    }

    /// What the thread holds. Nothing keeps a list: its place in its code says so.
    pub fn held_by(&self, id: ThreadId) -> impl Iterator<Item = ResourceId> {
        let has_returned = |place| matches!(self.op_at(place), Some(Op::ReturnFuture(_)));
        self.threads[id].places().filter(move |place| !has_returned(**place)).flat_map(|place| {
            let guards = &self.plan.routines[self.tasks[place.task].tag.routine].guards;
            guards.iter().filter_map(|guard| match guard.kind {
                GuardKind::Permit(claim) if (guard.start..=guard.end).contains(&place.step) => {
                    Some(claim.resource)
                }
                _ => None,
            })
        })
    }
}

impl super::carrier::Ties {
    fn of_lock(&mut self, kind: ResourceKind) -> Option<&mut u16> {
        match kind {
            ResourceKind::Monitor => Some(&mut self.monitors),
            ResourceKind::Lock => Some(&mut self.others),
            _ => None,
        }
    }
}
