//! How the model and a clock talk: the model orders a signal, and the clock delivers it.

use std::num::NonZeroU64;

use super::{FutureId, Model, Thread, ThreadId, Wait, Watcher};
use crate::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Deliver the signal at this instant.
    Wake(Instant, Signal),
    /// Deliver the signal once the thread has done this much computing.
    Compute(Duration, Signal),
    /// An executor has a new thread.
    Start(ThreadId),
    /// An executor's thread has ended. Its id may be used again.
    End(ThreadId),
}

/// Of two signals due at one instant, the lesser goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Signal {
    pub ticket: Ticket,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Thread(ThreadId),
    /// Its `orTimeout`.
    Future(FutureId),
}

/// The order of things that share an instant. The JDK leaves these races open; the model gives a
/// wait the benefit of the doubt, and lets newcomers see the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Another thread has given this one something to do.
    Roused = 1,
    /// A `block` or `cpu` step is over.
    StepOver,
    /// A timeout or a keep-alive.
    Timeout,
    Arrival,
}

/// A rank, and a place within it. Whoever waits holds one ticket, and a signal with any other is
/// out of date. So nothing has to be called off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(NonZeroU64);

impl Ticket {
    /// Few enough for a ticket to be exact as a JavaScript number.
    const PLACE_BITS: u32 = 50;

    pub(super) fn new(rank: Rank, place: u64) -> Self {
        Self::from_bits((rank as u64) << Self::PLACE_BITS | place)
    }

    pub fn has_rank(self, rank: Rank) -> bool {
        self.0.get() >> Self::PLACE_BITS == rank as u64
    }

    pub fn to_bits(self) -> u64 {
        self.0.get()
    }

    pub fn from_bits(bits: u64) -> Self {
        Self(NonZeroU64::new(bits).unwrap_or(NonZeroU64::MIN))
    }
}

/// The signals that are ordered and still wanted.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Expected {
    pub for_tasks: usize,
    pub keep_alives: usize,
    tickets_issued: u64,
}

impl Expected {
    /// Within a rank, first come is first served.
    #[inline]
    pub fn next_ticket(&mut self, rank: Rank) -> Ticket {
        self.tickets_issued += 1;
        Ticket::new(rank, self.tickets_issued)
    }

    #[inline(always)]
    pub fn give(&mut self, thread: &mut Thread, ticket: Ticket) {
        thread.ticket = Some(ticket);
        *self.count_for(thread) += 1;
    }

    #[inline(always)]
    pub fn forget(&mut self, thread: &mut Thread) {
        if thread.ticket.take().is_some() {
            *self.count_for(thread) -= 1;
        }
    }

    #[inline(always)]
    fn count_for(&mut self, thread: &Thread) -> &mut usize {
        if matches!(thread.wait, Wait::Work) { &mut self.keep_alives } else { &mut self.for_tasks }
    }
}

impl<W: Watcher> Model<W> {
    #[inline(always)]
    pub fn expects(&self, signal: Signal) -> bool {
        let ticket = match signal.target {
            // A thread that has ended holds no ticket.
            Target::Thread(id) => {
                self.threads.latest_in(id.index()).and_then(|thread| thread.ticket)
            }
            Target::Future(id) => self.futures.get(id.index()).and_then(|future| future.ticket()),
        };
        ticket == Some(signal.ticket) && !self.is_stopped()
    }

    pub fn signals_expected(&self) -> usize {
        self.expected.for_tasks + self.expected.keep_alives
    }

    /// Whether a signal due at `at` comes before the scenario's `until`. At that very instant,
    /// waits still end, but nothing arrives.
    #[inline(always)]
    pub fn is_in_time(&self, at: Instant, signal: Signal) -> bool {
        at < self.plan.until || at == self.plan.until && !signal.ticket.has_rank(Rank::Arrival)
    }
}
