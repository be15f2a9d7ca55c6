//! The virtual clock: it jumps to whichever signal is due next. One scenario and seed give one
//! run, on every platform.

mod forecast;
mod processors;

use std::sync::Arc;

pub use forecast::Forecast;
use processors::Processors;

use crate::agenda::{Agenda, Due};
use crate::model::{Model, Order, Signal};
use crate::report::{Clock, Options, Recorder, Report};
use crate::scenario::{Plan, Problem, Scenario};
use crate::time::{Duration, Instant};

/// Runs a scenario to its end.
pub fn simulate(scenario: &Scenario, options: Options) -> Result<Report, Problem> {
    let mut model = Model::new(Arc::new(scenario.compile()?)).without_details();
    let mut clock = Simulator::new(model.plan());
    let mut recorder = Recorder::new(model.plan(), options);
    loop {
        while model.is_running() && model.events.len() < 64 {
            model.step();
        }
        recorder.take_events(&mut model);
        if !model.has_work() {
            break;
        }
        if !model.is_running() {
            let Some(due) = clock.next(&mut model) else { break };
            clock.deliver(&mut model, due);
        }
    }
    Ok(recorder.report(&model, Clock::Simulated))
}

/// With its model, this is the whole state of a run, so a copy of both is a checkpoint.
#[derive(Clone, Debug)]
pub struct Simulator {
    agenda: Agenda,
    processors: Processors,
}

impl Simulator {
    pub fn new(plan: &Plan) -> Self {
        Self {
            agenda: Agenda::default(),
            processors: Processors::new(plan.cpus, plan.context_switch),
        }
    }

    /// The signal that comes next, unless the scenario's `until` does.
    #[inline]
    pub fn next(&mut self, model: &mut Model) -> Option<Due> {
        self.take_orders(model);
        let due = match (self.agenda.first(model), self.processors.first()) {
            (Some(timer), Some(work)) => timer.min(work),
            (timer, work) => timer.or(work)?,
        };
        (model.is_in_time(due.at, due.signal) && !model.is_stopped()).then_some(due)
    }

    /// Takes what [`Self::next`] has just returned.
    #[inline]
    pub fn deliver(&mut self, model: &mut Model, due: Due) {
        if self.processors.first() == Some(due) {
            self.processors.remove_first(due.at);
        } else {
            self.agenda.remove_first();
        }
        model.deliver(due.signal, due.at);
    }

    /// How many threads share the processors, as of the last [`Self::next`].
    pub fn computing(&self) -> usize {
        self.processors.sharers()
    }

    /// How much computing stands between a thread and this signal.
    pub fn work_left(&self, signal: Signal, now: Instant) -> Option<Duration> {
        self.processors.work_left(signal, now)
    }

    #[inline]
    fn take_orders(&mut self, model: &mut Model) {
        for order in &model.orders {
            match *order {
                Order::Wake(at, signal) => self.agenda.add(Due { at, signal }),
                Order::Compute(amount, signal) => self.processors.add(model.now(), amount, signal),
                Order::Start(_) | Order::End(_) => {}
            }
        }
        model.orders.clear();
    }
}
