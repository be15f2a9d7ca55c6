//! Reactor's backpressure.
//!
//! ```text
//! source ──▶ buffer ──▶ take ──▶ prefetched ──▶ subscriber
//!               ◀──────── demand ────────
//! ```
//!
//! An item moves on from the buffer only if the subscriber has asked for it. A source that can
//! wait needs no buffer, as it emits nothing else. One that cannot has a thread of its own.

use std::collections::VecDeque;

use serde::Serialize;
use slab::Slab;

use super::guards::Open;
use super::stack::Place;
use super::steps::Flow;
use super::thread::Role;
use super::{Model, ThreadId, ThreadName, ThreadTag, Wait, Watcher, What};
use crate::exception::{Class, Exception, Message};
use crate::id::{id, index_by};
use crate::limits::{self, Limit};
use crate::scenario::{FluxId, Overflow, UNBOUNDED};
use crate::time::{Duration, Instant};

id!(StreamId, Slab<Stream>);
index_by!(FluxId, Vec<StreamTotals>);

/// One subscription.
#[derive(Clone, Debug)]
pub struct Stream {
    pub flux: FluxId,
    pub subscriber: ThreadId,
    publisher: Option<ThreadId>,
    began: Instant,
    pub emitted: u32,
    pub buffer: VecDeque<u32>,
    /// Requested, and not yet passed on.
    pub demand: u32,
    /// How many more `take` lets be requested.
    allowance: u32,
    pub prefetched: VecDeque<u32>,
    /// Since the last request.
    pub handled: u32,
    /// How the source has ended. The subscriber learns of it after the last item.
    pub end: Option<Result<(), Exception>>,
}

/// Of every subscription to one `stream` step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StreamTotals {
    pub emitted: u32,
    /// What got past `take`.
    pub requested: u32,
    pub received: u32,
    pub dropped: u32,
    pub largest_buffer: u32,
    /// Subscriptions that ended with an overflow error.
    pub overflows: u32,
}

impl<W: Watcher> Model<W> {
    pub(super) fn subscribe(&mut self, subscriber: ThreadId, flux: FluxId) -> StreamId {
        let plan = &self.plan.fluxes[flux];
        let is_empty = plan.count == 0 || plan.take == 0;
        let (prefetch, every, pushes) = (plan.prefetch, plan.every, plan.strategy.is_some());
        let id = StreamId::new(self.streams.insert(Stream {
            flux,
            subscriber,
            publisher: None,
            began: self.now,
            emitted: 0,
            buffer: VecDeque::new(),
            demand: 0,
            allowance: plan.take,
            prefetched: VecDeque::new(),
            handled: 0,
            end: is_empty.then_some(Ok(())),
        }));
        if pushes && !is_empty {
            let tag = ThreadTag { pool: None, name: ThreadName::Publisher };
            let publisher = self.new_thread(tag, Role::Publisher(id));
            self.streams[id].publisher = Some(publisher);
            self.wait(publisher, Wait::Arrival, Some(every.unwrap_or_default()));
        }
        self.request(id, prefetch);
        id
    }

    fn request(&mut self, id: StreamId, wanted: u32) {
        let stream = &mut self.streams[id];
        let (flux, subscriber, count) =
            (stream.flux, stream.subscriber, wanted.min(stream.allowance));
        if count == 0 {
            return;
        }
        stream.allowance -= if stream.allowance == UNBOUNDED { 0 } else { count };
        stream.demand = stream.demand.saturating_add(count);
        let requested = &mut self.stream_totals[flux].requested;
        *requested = requested.saturating_add(count);
        self.tell_of_thread(subscriber, What::Requested { count });
        while self.streams[id].demand > 0 && !self.is_stopped() {
            let stream = &mut self.streams[id];
            match stream.buffer.pop_front() {
                Some(item) => self.pass(id, item),
                None if stream.end.is_none() && stream.publisher.is_none() => self.emit(id),
                None => break,
            }
        }
    }

    /// The publisher's one step.
    #[inline(never)]
    pub(super) fn publish(&mut self, thread: ThreadId, id: StreamId) {
        self.emit(id);
        let stream = &self.streams[id];
        if let (Some(every), None) = (self.plan.fluxes[stream.flux].every, stream.end) {
            let due =
                stream.began + Duration(every.0.saturating_mul(u64::from(stream.emitted) + 1));
            self.wait(thread, Wait::Arrival, Some(due - self.now));
        }
    }

    fn emit(&mut self, id: StreamId) {
        self.count_turn();
        self.jvm.items += 1;
        if self.jvm.items > limits::ITEMS {
            self.stop_at(Limit::Items, limits::ITEMS);
        }
        let stream = &mut self.streams[id];
        let (item, flux) = (stream.emitted, stream.flux);
        stream.emitted += 1;
        self.stream_totals[flux].emitted += 1;
        if stream.demand > 0 {
            self.pass(id, item)
        } else {
            self.hold_back(id, item)
        }
        if item + 1 == self.plan.fluxes[flux].count {
            self.end_source(id, Ok(()));
        }
    }

    /// An item that nobody has asked for.
    fn hold_back(&mut self, id: StreamId, item: u32) {
        let stream = &mut self.streams[id];
        let (plan, totals) = (&self.plan.fluxes[stream.flux], &mut self.stream_totals[stream.flux]);
        let (subscriber, overflow) = (stream.subscriber, plan.overflow);
        stream.buffer.push_back(item);
        let buffered = stream.buffer.len() as u32;
        let untaken = if plan.is_fused { stream.prefetched.len() as u32 } else { 0 };
        let message = if plan.is_bare { Message::NoDemandForTick(item) } else { Message::Overrun };
        if buffered + untaken <= plan.capacity {
            totals.largest_buffer = totals.largest_buffer.max(buffered);
            self.tell_of_thread(subscriber, What::Buffered { item, buffered });
            if let Err(no_room) = self.check_heap(subscriber) {
                self.end_source(id, Err(no_room));
            }
            return;
        }
        let buffer = &mut stream.buffer;
        let lost =
            if overflow == Overflow::DropOldest { buffer.pop_front() } else { buffer.pop_back() };
        totals.dropped += 1;
        totals.overflows += u32::from(overflow == Overflow::Error);
        self.jvm.items -= 1;
        self.tell_of_thread(subscriber, What::Overflowed { item: lost.unwrap_or(item), overflow });
        if overflow == Overflow::Error {
            self.end_source(id, Err(Class::Overflow.with(message)));
        }
    }

    fn pass(&mut self, id: StreamId, item: u32) {
        let stream = &mut self.streams[id];
        stream.demand -= 1;
        stream.prefetched.push_back(item);
        if stream.demand == 0 && stream.allowance == 0 {
            // `take` has had enough, and what lies upstream of it no longer matters.
            self.jvm.items -= std::mem::take(&mut stream.buffer).len();
            stream.end = None;
            self.end_source(id, Ok(()));
        }
        self.nudge_subscriber(id);
    }

    fn end_source(&mut self, id: StreamId, end: Result<(), Exception>) {
        let stream = &mut self.streams[id];
        stream.end.get_or_insert(end);
        if let Some(publisher) = stream.publisher.take() {
            self.remove_thread(publisher);
        }
        self.nudge_subscriber(id);
    }

    fn nudge_subscriber(&mut self, id: StreamId) {
        let subscriber = self.streams[id].subscriber;
        if self.threads[subscriber].wait == Wait::Item(id) {
            self.rouse(subscriber, Duration::ZERO);
        }
    }

    fn open_stream(&mut self, place: Place) -> (StreamId, &mut u32) {
        match self.tasks[place.task].locals().open.last_mut() {
            Some(Open::Stream { id, item }) => (*id, item),
            _ => unreachable!("items are taken directly inside their stream"),
        }
    }

    pub(super) fn next_item(
        &mut self,
        thread: ThreadId,
        place: Place,
        guard: u32,
    ) -> Result<Flow, Exception> {
        self.check_interrupt(thread)?;
        let (id, _) = self.open_stream(place);
        let stream = &mut self.streams[id];
        match (stream.prefetched.pop_front(), stream.end) {
            (Some(item), _) => {
                self.stream_totals[stream.flux].received += 1;
                self.jvm.items -= 1;
                *self.open_stream(place).1 = item;
                self.tell(self.about_thread(thread), What::Received { item });
                Ok(Flow::Next)
            }
            (None, Some(end)) => end.map(|()| self.jump(thread, self.guard(place, guard).end)),
            (None, None) => {
                self.wait(thread, Wait::Item(id), None);
                Ok(Flow::Settled)
            }
        }
    }

    /// It asks for more before it runs dry, so that the source need not stand idle.
    pub(super) fn item_handled(&mut self, thread: ThreadId, place: Place, guard: u32) -> Flow {
        let (id, _) = self.open_stream(place);
        let stream = &mut self.streams[id];
        stream.handled += 1;
        if stream.handled == self.plan.fluxes[stream.flux].batch() {
            let handled = std::mem::take(&mut stream.handled);
            self.request(id, handled);
        }
        self.jump(thread, self.guard(place, guard).start)
    }

    pub(super) fn dispose(&mut self, id: StreamId) {
        self.end_source(id, Ok(()));
        let stream = self.streams.remove(id.index());
        self.jvm.items -= stream.buffer.len() + stream.prefetched.len();
    }
}
