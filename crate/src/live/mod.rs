//! The real clock: the model behind one lock, and a real thread for each of its executors' threads.
//!
//! # Who does what
//!
//! Each real thread has a *seat*, and calls [`Live::serve`] with its number. A seat holds at most
//! one job: wait until an instant, or compute an amount. The thread does its job outside the lock,
//! then takes the lock and delivers the job's signal. The model runs that thread's zero-time steps
//! and gives new orders, which go to seats as jobs.
//!
//! Seat 0 is the *driver*. Callers and `orTimeout` only ever wait, so they share it, in an agenda.
//! A caller that computes borrows a seat of its own for that step.
//!
//! Carriers and event loops have seats. A virtual thread, or a task on a loop, uses its carrier's
//! while it is mounted, and the driver's while it is parked.
//!
//! The *coordinator* has no seat. It calls [`Live::sync`], which says how many threads to start. It never waits
//! for the lock, since a thread that dies while holding it never lets go.
//!
//! # When a timeout and a completion cross
//!
//! A waits in `get(1s)` for the task on B, which takes 1 s. Both wake, and one gets the lock first.
//! If B does, the model completes the future and gives A a new ticket, so the signal that A then
//! delivers is out of date and is ignored. If A does, it gets its `TimeoutException`, and B's result
//! has no reader. Either is what a JVM might do, and the recording keeps which it was.
//!
//! # No lost wake-up
//!
//! A thread reads its seat under the lock and parks after releasing it. Whoever changes the seat
//! in between unparks it, and an unpark that comes first makes the park return at once.

mod counters;
mod recording;
mod seats;
mod state;
mod stopwatch;
mod work;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::thread::{self, Thread};

use counters::Counters;
pub use recording::{Entry, News};
use state::{Next, State};
use work::Work;

use crate::limits;
use crate::report::{Options, Report};
use crate::scenario::{Op, Plan};

/// Workers kept warm beyond the forecast, since starting one takes many milliseconds.
const SPARES: usize = 2;

/// How long the coordinator tries for the lock before it gives up until next time.
const PATIENCE: std::time::Duration = std::time::Duration::from_millis(2);

pub struct Live {
    state: Mutex<State>,
    threads: Vec<OnceLock<Thread>>,
    warm: AtomicUsize,
    /// Computing looks at these two between slices, without the lock.
    frozen: AtomicBool,
    stopped: AtomicBool,
    speed: OnceLock<work::Speed>,
    counters: Counters,
}

/// What a live run leaves behind.
#[derive(Clone, Copy, Debug)]
pub enum Output {
    Report(Options),
    /// Its signals, from which the page can replay it.
    Recording,
}

/// What the coordinator wants to be so.
#[derive(Clone, Debug)]
pub struct Wish {
    pub paused: bool,
    /// The clock runs only while this many threads are warm.
    pub threads: usize,
    /// The plan, and how many times it has been extended.
    pub plan: (u32, Arc<Plan>),
}

impl Live {
    /// The clock stands at zero until [`Self::sync`] starts it.
    pub fn new(plan: Arc<Plan>, output: Output) -> Self {
        Self {
            state: Mutex::new(State::new(plan, output)),
            threads: (0..=limits::LIVE_THREADS).map(|_| OnceLock::new()).collect(),
            warm: AtomicUsize::new(0),
            frozen: AtomicBool::new(true),
            stopped: AtomicBool::new(false),
            speed: OnceLock::new(),
            counters: Counters::new(),
        }
    }

    /// The life of one real thread. Returns once the run is stopped.
    pub fn serve(&self, seat: usize) {
        self.threads[seat].get_or_init(thread::current);
        self.warm.fetch_add(1, Ordering::Release);
        let mut computed = None;
        while !self.stopped.load(Ordering::Acquire) {
            let Ok(mut state) = self.state.lock() else { return };
            let next = state.next_for(seat, computed.take(), &self.counters);
            self.release(state);
            match next {
                Next::Again => {}
                Next::Park(None) => thread::park(),
                Next::Park(Some(length)) => {
                    thread::park_timeout(std::time::Duration::from_nanos(length.0))
                }
                Next::Compute { work, signal, through_gate } => {
                    self.compute(work, through_gate);
                    computed = Some(signal);
                }
            }
        }
    }

    /// Makes the wish so, and tells what has happened since the last call. `None` if the lock was busy.
    pub fn sync(&self, wish: &Wish) -> Option<News> {
        let is_warm = self.warm.load(Ordering::Acquire) > wish.threads.min(limits::LIVE_THREADS);
        let mut ops = wish.plan.1.routines.iter().flat_map(|routine| &routine.ops);
        // Measured only now, because starting Workers keeps the processors busy.
        if is_warm && self.speed.get().is_none() && ops.any(|op| matches!(op, Op::Compute(_))) {
            self.speed.get_or_init(work::Speed::measure);
        }

        let mut state = self.try_lock()?;
        state.follow(&wish.plan);
        let frozen = wish.paused || !is_warm;
        if self.frozen.swap(frozen, Ordering::AcqRel) != frozen {
            state.set_frozen(frozen);
        }
        let seats = (state.seats_used().max(wish.threads) + SPARES).min(limits::LIVE_THREADS) + 1;
        let news = state.news(!is_warm, seats);
        self.release(state);
        Some(news)
    }

    /// In a paused run, every thread is held at a gate. This moves the clock to the job that is
    /// due first and lets that one thread through, which makes a run on real threads repeatable.
    /// Does nothing while the last one is still on its way.
    pub fn open_next_gate(&self) {
        if let Some(mut state) = self.try_lock() {
            state.open_next_gate();
            self.release(state);
        }
    }

    /// The report, once the run is over. It is given only once.
    pub fn report(&self) -> Option<Report> {
        self.try_lock()?.take_report()
    }

    /// Makes every [`Self::serve`] return, whether its thread waits or computes.
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Release);
        self.threads.iter().filter_map(OnceLock::get).for_each(Thread::unpark);
    }

    fn compute(&self, work: Work, through_gate: bool) {
        let rounds = match work {
            Work::Arithmetic(amount) => self.speed.get_or_init(work::Speed::measure).rounds(amount),
            Work::Increments(increments) => increments.times.into(),
        };
        for slice in work::slices(rounds) {
            while self.frozen.load(Ordering::Acquire)
                && !through_gate
                && !self.stopped.load(Ordering::Acquire)
            {
                thread::park();
            }
            if self.stopped.load(Ordering::Acquire) {
                return;
            }
            match work {
                Work::Arithmetic(_) => work::spin(slice),
                Work::Increments(increments) => self.counters.increment(increments, slice),
            }
        }
    }

    /// Wakes threads only after letting go, or they would wake just to wait for the lock.
    fn release(&self, mut state: MutexGuard<State>) {
        let changed = state.take_changed_seats();
        drop(state);
        changed.into_iter().filter_map(|seat| self.threads[seat].get()).for_each(Thread::unpark);
    }

    fn try_lock(&self) -> Option<MutexGuard<'_, State>> {
        let began = web_time::Instant::now();
        loop {
            match self.state.try_lock() {
                Ok(state) => return Some(state),
                Err(_) if began.elapsed() > PATIENCE => return None,
                Err(_) => std::hint::spin_loop(),
            }
        }
    }
}
