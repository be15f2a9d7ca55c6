//! A closed load: each client sends a request, waits until it is over, thinks, and sends the next.
//! So a slow server gets fewer requests, which a load with a `rate` never grants it.

use slab::Slab;

use super::task::Origin;
use super::thread::Role;
use super::{About, Model, Thread, ThreadId, Wait, Watcher, What};
use crate::id::id;
use crate::random::Key;
use crate::scenario::{Clients, LoadId, LoadPlan};
use crate::time::{Duration, Instant};

id!(ClientId, Slab<Client>);

/// With no time to think, a client that is answered at once would ask for ever without time passing.
const ROUND_TRIP: Duration = Duration::from_millis(1);

/// The children of a request's key.
const THINK: u64 = 0;
const TASK: u64 = 1;

#[derive(Clone, Debug)]
pub(super) struct Client {
    load: LoadId,
    thread: ThreadId,
    /// One child for each of its requests.
    key: Key,
    sent: u64,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Sends,
    Awaits { since: Instant },
    Thinks { at_least: Duration },
}

impl<W: Watcher> Model<W> {
    /// The entry whose tasks the thread brings, if it is a feeder or a client.
    pub(super) fn load_of(&self, thread: &Thread) -> Option<LoadId> {
        match thread.role {
            Role::Feeder(load) => Some(load),
            Role::Client(id) => Some(self.clients[id].load),
            _ => None,
        }
    }

    #[inline(never)]
    pub(super) fn start_client(&mut self, load: LoadId, key: Key) {
        let (tag, id) = (self.next_caller_tag(), ClientId::new(self.clients.vacant_key()));
        let thread = self.new_thread(tag, Role::Client(id));
        self.clients.insert(Client { load, thread, key, sent: 0, phase: Phase::Sends });
        self.rouse(thread, Duration::ZERO);
    }

    #[inline(never)]
    pub(super) fn run_client(&mut self, thread: ThreadId, id: ClientId) {
        let client = &mut self.clients[id];
        let load = &self.plan.loads[client.load];
        let Some(Clients { think, requests }) = load.clients else { return };
        let pause = match client.phase {
            Phase::Awaits { .. } => return self.wait(thread, Wait::Reply, None),
            Phase::Sends => Duration::ZERO,
            Phase::Thinks { at_least } => {
                think.draw(client.key.child(client.sent).child(THINK)).max(at_least)
            }
        };
        client.phase = Phase::Sends;
        let is_over = self.now + pause >= load.until.min(self.plan.until)
            || self.feeds[client.load.index()].sent >= requests;
        if is_over {
            self.clients.remove(id.index());
            self.remove_thread(thread);
        } else if pause > Duration::ZERO {
            self.wait(thread, Wait::Arrival, Some(pause));
        } else {
            self.send_request(thread, id);
        }
    }

    fn send_request(&mut self, thread: ThreadId, id: ClientId) {
        let client = &mut self.clients[id];
        (client.sent, client.phase) = (client.sent + 1, Phase::Awaits { since: self.now });
        self.feeds[client.load.index()].sent += 1;
        let LoadPlan { routine, target, .. } = self.plan.loads[client.load];
        let key = client.key.child(client.sent).child(TASK);
        let task = self.new_task(Origin::of_load(routine, key), target);
        self.tasks[task].locals().client = Some(id);
        match target {
            // It goes on whatever the answer.
            Some((pool, _)) => _ = self.execute(thread, pool, task),
            None => {
                self.tell(About::task(&self.tasks[task]), What::Arrived);
                self.give(thread, task);
            }
        }
    }

    #[inline(never)]
    pub(super) fn reply(&mut self, id: ClientId) {
        let client = &mut self.clients[id];
        let took_no_time = client.phase == Phase::Awaits { since: self.now };
        client.phase =
            Phase::Thinks { at_least: if took_no_time { ROUND_TRIP } else { Duration::ZERO } };
        let thread = client.thread;
        if self.threads[thread].wait == Wait::Reply {
            self.rouse(thread, Duration::ZERO);
        }
    }
}
