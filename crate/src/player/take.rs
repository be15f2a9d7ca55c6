//! A run at one point of its course. A copy of it is a checkpoint.

use std::sync::Arc;

use super::console::Console;
use super::milestone::Milestones;
use super::narration::Narration;
use super::requests::Requests;
use super::tape::Tape;
use crate::live::Entry;
use crate::model::{Model, Signal, Target, Task, Thread};
use crate::report::{Clock, Totals};
use crate::scenario::Plan;
use crate::simulator::Simulator;
use crate::time::{Duration, Instant};

/// Real callers submit one after another, a little apart.
pub const LIVE_BURST_SPREAD: Duration = Duration::from_millis(50);

#[derive(Clone, Debug)]
pub struct Take {
    pub model: Model,
    source: Source,
    /// By executor.
    pub totals: Vec<Totals>,
    pub narration: Narration,
    pub console: Console,
    pub requests: Requests,
    pub passed: Milestones,
    /// Signals delivered and steps run.
    pub ticks: u64,
}

#[derive(Clone, Debug)]
enum Source {
    Simulator(Simulator),
    Tape { position: usize, plan_version: usize },
}

impl Take {
    pub fn new(plan: Arc<Plan>, clock: Clock) -> Self {
        Self {
            source: match clock {
                Clock::Simulated => Source::Simulator(Simulator::new(&plan)),
                Clock::Live => Source::Tape { position: 0, plan_version: 0 },
            },
            totals: vec![Totals::default(); plan.pools.len()],
            narration: Narration::new(plan.pools.len()),
            console: Console::default(),
            requests: Requests::default(),
            passed: Milestones::default(),
            model: Model::new(plan),
            ticks: 0,
        }
    }

    /// When the next tick happens, if one is known to.
    pub fn next_at(&mut self, tape: &Tape) -> Option<Instant> {
        if self.model.is_running() {
            return Some(self.model.now());
        }
        match &mut self.source {
            Source::Simulator(simulator) => simulator.next(&mut self.model).map(|due| due.at),
            Source::Tape { position, .. } => tape.get(*position).map(|entry| match entry {
                Entry::Signal(at, _) => at,
                Entry::Plan(_) | Entry::Counter(..) => self.model.now(),
            }),
        }
    }

    /// Delivers one signal or runs one step. Its events are then in `model.events`.
    pub fn tick(&mut self, tape: &Tape) {
        // Before the first tick, there are the events of the pools being made.
        if self.ticks > 0 {
            self.model.events.clear();
        }
        self.ticks += 1;
        if self.model.is_running() {
            self.model.step();
        } else {
            self.deliver(tape);
        }
        for event in &self.model.events {
            if let Some(pool) = event.pool {
                self.totals[pool.index()].count(event);
            }
            self.requests.hear(event);
            self.passed.hear(event);
        }
        self.narration.hear(&self.model.events, self.model.plan());
        self.console.hear(&self.model);
    }

    fn deliver(&mut self, tape: &Tape) {
        let Self { model, source, narration, .. } = self;
        let mut note_burst = |model: &Model, signal: Signal, until: Instant| {
            if let Target::Thread(thread) = signal.target
                && let Some(count) = model.burst_of(thread)
            {
                narration.begin_burst(count, until);
            }
        };
        match source {
            Source::Simulator(simulator) => {
                if let Some(due) = simulator.next(model) {
                    note_burst(model, due.signal, due.at);
                    simulator.deliver(model, due);
                }
            }
            Source::Tape { position, plan_version } => {
                // The real threads have carried these out already.
                model.orders.clear();
                match tape.get(*position) {
                    Some(Entry::Signal(at, signal)) => {
                        note_burst(model, signal, at + LIVE_BURST_SPREAD);
                        model.deliver(signal, at);
                    }
                    Some(Entry::Plan(version)) => {
                        *plan_version = version as usize;
                        model.extend(Arc::clone(&tape.plans[*plan_version]));
                    }
                    Some(Entry::Counter(id, value)) => model.measure_counter(id, value),
                    None => return,
                }
                *position += 1;
            }
        }
    }

    /// Whether nothing is left to happen, even under plans that a live run has yet to take.
    pub fn is_at_rest(&self, tape: &Tape) -> bool {
        match self.source {
            Source::Tape { plan_version, .. } if plan_version + 1 < tape.plans.len() => false,
            _ => self.model.is_at_rest(),
        }
    }

    /// Only the simulator knows this.
    pub fn work_left(&self, signal: Signal, now: Instant) -> Option<Duration> {
        match &self.source {
            Source::Simulator(simulator) => simulator.work_left(signal, now),
            Source::Tape { .. } => None,
        }
    }

    pub fn tape_position(&self) -> usize {
        match self.source {
            Source::Simulator(_) => 0,
            Source::Tape { position, .. } => position,
        }
    }

    /// Roughly.
    pub fn bytes(&self) -> usize {
        const THE_REST: usize = 64 << 10;
        self.model.tasks().capacity() * size_of::<Task>() * 4
            + self.model.threads().capacity() * size_of::<Thread>() * 2
            + THE_REST
    }
}
