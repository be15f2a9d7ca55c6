//! Which real thread does what.

use std::collections::{BTreeMap, BTreeSet};

use crate::agenda::{Agenda, Due};
use crate::limits;
use crate::model::{Model, Order, Target, ThreadId};
use crate::time::Duration;

pub const DRIVER: usize = 0;

#[derive(Clone, Copy, Debug)]
pub struct Job {
    /// For computing, when it would be done on a processor of its own.
    pub due: Due,
    pub work: Option<Duration>,
}

#[derive(Debug)]
pub struct Seats {
    driver: Agenda,
    /// By seat. The driver's is unused.
    jobs: Vec<Option<Job>>,
    owners: BTreeMap<ThreadId, usize>,
    /// Seats that a caller has for one `cpu` step.
    lent: BTreeSet<usize>,
    /// The lowest is taken first, since real threads are started in order.
    free: BTreeSet<usize>,
    /// Seats whose threads should look again.
    pub changed: Vec<usize>,
}

impl Seats {
    pub fn new() -> Self {
        Self {
            driver: Agenda::default(),
            jobs: vec![None],
            owners: BTreeMap::new(),
            lent: BTreeSet::new(),
            free: BTreeSet::new(),
            changed: Vec::new(),
        }
    }

    /// Not counting the driver's.
    pub fn used(&self) -> usize {
        self.jobs.len() - 1
    }

    pub fn job(&mut self, seat: usize, model: &Model) -> Option<Job> {
        if seat == DRIVER {
            self.driver.first(model).map(|due| Job { due, work: None })
        } else {
            self.jobs.get(seat).copied().flatten().filter(|job| model.expects(job.due.signal))
        }
    }

    pub fn finish_job(&mut self, seat: usize) {
        if seat == DRIVER {
            return self.driver.remove_first();
        }
        self.jobs[seat] = None;
        if self.lent.remove(&seat) {
            self.free.insert(seat);
        }
    }

    /// Hands out the model's orders, or stops it if there are not enough seats.
    pub fn take_orders(&mut self, model: &mut Model) {
        let now = model.now();
        let all_placed = model.orders.iter().all(|order| match *order {
            Order::Start(thread) => {
                self.take_free().map(|seat| self.owners.insert(thread, seat)).is_some()
            }
            Order::End(thread) => {
                self.free.extend(self.owners.remove(&thread));
                true
            }
            Order::Wake(at, signal) => self.place(Job { due: Due { at, signal }, work: None }),
            Order::Compute(amount, signal) => {
                self.place(Job { due: Due { at: now + amount, signal }, work: Some(amount) })
            }
        });
        model.orders.clear();
        if !all_placed {
            model.stop_at("live-threads", limits::LIVE_THREADS);
        }
    }

    fn place(&mut self, job: Job) -> bool {
        let owned = match job.due.signal.target {
            Target::Thread(thread) => self.owners.get(&thread).copied(),
            Target::Future(_) => None,
        };
        let seat = match (owned, job.work) {
            (Some(seat), _) => seat,
            (None, None) => DRIVER,
            (None, Some(_)) => {
                let Some(seat) = self.take_free() else { return false };
                self.lent.insert(seat);
                seat
            }
        };
        if seat == DRIVER {
            self.driver.add(job.due);
        } else {
            self.jobs[seat] = Some(job);
        }
        if self.changed.last() != Some(&seat) {
            self.changed.push(seat);
        }
        true
    }

    fn take_free(&mut self) -> Option<usize> {
        self.free.pop_first().or_else(|| {
            (self.used() < limits::LIVE_THREADS).then(|| {
                self.jobs.push(None);
                self.used()
            })
        })
    }
}
