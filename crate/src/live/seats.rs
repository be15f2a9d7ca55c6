//! Which real thread does what.

use crate::agenda::{Agenda, Due};
use crate::limits::{self, Limit};
use crate::model::{Model, Order, Target, ThreadId};
use crate::time::Duration;

pub const DRIVER: usize = 0;

#[derive(Clone, Copy, Debug)]
pub struct Job {
    /// For computing, when it would be done on a processor of its own.
    pub due: Due,
    pub work: Option<Duration>,
}

#[derive(Clone, Copy, Debug)]
struct Seat {
    job: Option<Job>,
    holder: Holder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Holder {
    Nobody,
    /// For as long as it lives.
    Thread,
    /// A caller, for one `cpu` step.
    Borrower,
}

#[derive(Debug)]
pub struct Seats {
    driver: Agenda,
    /// The driver's is there only to keep the numbers in step.
    seats: Vec<Seat>,
    /// By thread.
    owned: Vec<Option<usize>>,
    /// Seats whose threads should look again.
    pub changed: Vec<usize>,
}

impl Seats {
    pub fn new() -> Self {
        Self {
            driver: Agenda::default(),
            seats: vec![Seat { job: None, holder: Holder::Thread }],
            owned: Vec::new(),
            changed: Vec::new(),
        }
    }

    /// Not counting the driver's.
    pub fn used(&self) -> usize {
        self.seats.len() - 1
    }

    pub fn job(&mut self, seat: usize, model: &Model) -> Option<Job> {
        if seat == DRIVER {
            self.driver.first(model).map(|due| Job { due, work: None })
        } else {
            self.seats.get(seat)?.job.filter(|job| model.expects(job.due.signal))
        }
    }

    pub fn finish_job(&mut self, seat: usize) {
        if seat == DRIVER {
            return self.driver.remove_first();
        }
        let seat = &mut self.seats[seat];
        seat.job = None;
        if seat.holder == Holder::Borrower {
            seat.holder = Holder::Nobody;
        }
    }

    /// Hands out the model's orders, or stops it if there are not enough seats.
    pub fn take_orders(&mut self, model: &mut Model) {
        let now = model.now();
        let all_placed = model.orders.iter().all(|order| match *order {
            Order::Start(thread) => {
                let seat = self.take_free(Holder::Thread);
                *self.seat_of(thread) = seat;
                seat.is_some()
            }
            Order::End(thread) => {
                if let Some(seat) = self.seat_of(thread).take() {
                    self.seats[seat].holder = Holder::Nobody;
                }
                true
            }
            Order::Wake(at, signal) => {
                self.place(Job { due: Due { at, signal }, work: None }, model)
            }
            Order::Compute(amount, signal) => {
                self.place(Job { due: Due { at: now + amount, signal }, work: Some(amount) }, model)
            }
        });
        model.orders.clear();
        if !all_placed {
            model.stop_at(Limit::LiveThreads, limits::LIVE_THREADS);
        }
    }

    fn place(&mut self, job: Job, model: &Model) -> bool {
        if !model.expects(job.due.signal) {
            return true;
        }
        let owned = match job.due.signal.target {
            Target::Thread(thread) => *self.seat_of(model.real_thread(thread)),
            Target::Future(_) => None,
        };
        let seat = match (owned, job.work) {
            (Some(seat), _) => seat,
            (None, None) => DRIVER,
            (None, Some(_)) => {
                let Some(seat) = self.take_free(Holder::Borrower) else { return false };
                seat
            }
        };
        if seat == DRIVER {
            self.driver.add(job.due, model);
        } else {
            self.seats[seat].job = Some(job);
        }
        if self.changed.last() != Some(&seat) {
            self.changed.push(seat);
        }
        true
    }

    fn seat_of(&mut self, thread: ThreadId) -> &mut Option<usize> {
        self.owned.resize(self.owned.len().max(thread.index() + 1), None);
        &mut self.owned[thread.index()]
    }

    /// The lowest, since real threads are started in order.
    fn take_free(&mut self, holder: Holder) -> Option<usize> {
        let free = self
            .seats
            .iter()
            .position(|seat| seat.holder == Holder::Nobody)
            .unwrap_or(self.seats.len());
        if free > limits::LIVE_THREADS {
            return None;
        }
        let taken = Seat { job: None, holder };
        self.seats.resize(self.seats.len().max(free + 1), taken);
        self.seats[free] = taken;
        Some(free)
    }
}
