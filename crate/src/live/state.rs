//! All that the lock guards.

use std::sync::Arc;

use super::Output;
use super::counters::Counters;
use super::recording::{Entry, News};
use super::seats::{DRIVER, Job, Seats};
use super::stopwatch::Stopwatch;
use super::work::Work;
use crate::limits::Limit;
use crate::model::{Increments, Model, Signal, Target};
use crate::report::{Clock, Recorder, Report};
use crate::scenario::{Fault, Plan};
use crate::time::{Duration, Instant};

#[derive(Debug)]
pub struct State {
    model: Model,
    plan_version: u32,
    watch: Stopwatch,
    seats: Seats,
    /// The one seat that may go on while the run is frozen.
    open_gate: Option<usize>,
    recorder: Option<Recorder>,
    recording: Option<Vec<Entry>>,
}

/// What a real thread does once it has let go of the lock.
pub enum Next {
    Again,
    Park(Option<Duration>),
    Compute { work: Work, signal: Signal, through_gate: bool },
}

impl State {
    pub fn new(plan: Arc<Plan>, output: Output) -> Self {
        let (recorder, recording) = match output {
            Output::Report(options) => (Some(Recorder::new(&plan, options)), None),
            Output::Recording => (None, Some(Vec::new())),
        };
        let mut state = Self {
            model: Model::new(plan).without_details(),
            plan_version: 0,
            watch: Stopwatch::default(),
            seats: Seats::new(),
            open_gate: None,
            recorder,
            recording,
        };
        state.run_model();
        state
    }

    /// `computed` is the signal of the work that this seat's thread has just done.
    pub fn next_for(&mut self, seat: usize, computed: Option<Signal>, counters: &Counters) -> Next {
        let now = self.watch.now();
        let through_gate = self.open_gate == Some(seat);
        let may_go_on = (self.watch.is_running() || through_gate) && now <= self.model.plan().until;
        let job = self.seats.job(seat, &self.model);
        let Some(Job { due, work }) = job.filter(|_| may_go_on || computed.is_some()) else {
            return Next::Park(None);
        };
        let increments = match due.signal.target {
            Target::Thread(thread) => self.model.increments(thread),
            Target::Future(_) => None,
        };
        match work {
            Some(amount) if computed != Some(due.signal) => {
                let work = increments.map_or(Work::Arithmetic(amount), Work::Increments);
                return Next::Compute { work, signal: due.signal, through_gate };
            }
            Some(_) if now > self.model.plan().until => return Next::Park(None),
            None if !self.model.is_in_time(due.at, due.signal) => return Next::Park(None),
            None if due.at > now => return Next::Park(Some(due.at - now)),
            _ => {}
        }
        self.seats.finish_job(seat);
        self.open_gate = None;
        if let Some(Increments { counter, .. }) = increments {
            // Read under the lock, so that the last thread to finish tells the final value.
            let value = counters.read(counter);
            self.record(Entry::Counter(counter, value));
            self.model.measure_counter(counter, value);
        }
        self.record(Entry::Signal(now, due.signal));
        self.model.deliver(due.signal, now);
        self.run_model();
        self.seats.changed.retain(|other| *other != seat);
        Next::Again
    }

    pub fn follow(&mut self, (version, plan): &(u32, Arc<Plan>)) {
        if *version != self.plan_version {
            self.plan_version = *version;
            self.record(Entry::Plan(*version));
            self.model.extend(Arc::clone(plan));
            self.run_model();
        }
    }

    pub fn set_frozen(&mut self, frozen: bool) {
        self.watch.set_running(!frozen);
        if !frozen {
            self.seats.changed.extend(DRIVER..=self.seats.used());
        }
    }

    pub fn open_next_gate(&mut self) {
        if self.open_gate.is_some() || self.is_over() {
            return;
        }
        let jobs = (DRIVER..=self.seats.used())
            .filter_map(|seat| Some((self.seats.job(seat, &self.model)?.due, seat)));
        let Some((due, seat)) = jobs.min() else { return };
        if self.model.is_in_time(due.at, due.signal) {
            self.watch.skip_to(due.at);
            self.open_gate = Some(seat);
            self.seats.changed.push(seat);
        } else {
            self.watch.skip_to(self.model.plan().until + Duration(1));
        }
    }

    pub fn seats_used(&self) -> usize {
        self.seats.used()
    }

    pub fn take_changed_seats(&mut self) -> Vec<usize> {
        std::mem::take(&mut self.seats.changed)
    }

    pub fn news(&mut self, warming: bool, seats: usize) -> News {
        let entries = self.recording.iter_mut().flat_map(|entries| entries.drain(..));
        News {
            entries: entries.flat_map(Entry::to_numbers).collect(),
            now_nanos: self.now().0 as f64,
            warming,
            seats,
            out_of_threads: matches!(
                self.model.limit(),
                Some(Fault::TooLarge { limit: Limit::LiveThreads, .. })
            ),
        }
    }

    pub fn take_report(&mut self) -> Option<Report> {
        let is_over = self.is_over();
        let recorder = self.recorder.take_if(|_| is_over)?;
        Some(recorder.report(&self.model, Clock::Live))
    }

    fn is_over(&mut self) -> bool {
        !self.model.has_work() || self.watch.now() > self.model.plan().until
    }

    fn now(&mut self) -> Instant {
        self.watch.now().min(self.model.plan().until)
    }

    fn record(&mut self, entry: Entry) {
        if let Some(entries) = &mut self.recording {
            entries.push(entry);
        }
    }

    fn run_model(&mut self) {
        loop {
            self.seats.take_orders(&mut self.model);
            match &mut self.recorder {
                Some(recorder) => recorder.take_events(&mut self.model),
                None => self.model.events.clear(),
            }
            if !self.model.is_running() {
                return;
            }
            self.model.step();
        }
    }
}
