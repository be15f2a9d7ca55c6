//! The virtual clock: it jumps to whichever signal is due next. One scenario and seed give one
//! run, on every platform.

mod forecast;
mod processors;

use std::sync::Arc;

pub use forecast::Forecast;
use processors::Processors;

use crate::agenda::{Agenda, Due};
use crate::limits::Limit;
use crate::model::{Model, Order, Signal, Watcher};
use crate::report::{Clock, Options, Recorder, Report, Tallies};
use crate::scenario::{Plan, Problem, Scenario};
use crate::time::{Duration, Instant};

/// A browser optimises a Wasm function only between two calls, so none may take the whole run.
const STEPS_AT_A_TIME: u64 = 1024;

/// Runs a scenario to its end.
pub fn simulate(scenario: &Scenario, options: Options) -> Result<Report, Problem> {
    let plan = Arc::new(scenario.compile()?);
    if options.tasks {
        let mut recorder = Recorder::new(&plan, options);
        let mut model = Model::new(plan).without_details();
        run_to_end(&mut model, u64::MAX, |model| recorder.take_events(model));
        return Ok(recorder.report(&model, Clock::Simulated));
    }
    let mut model = Model::watched_by(Tallies::new(&plan), plan);
    run_to_end(&mut model, u64::MAX, |_| {});
    Ok(model.events.report(&model, Clock::Simulated))
}

/// Calls `look` every so often, and at the end. Returns the number of steps.
pub fn run_to_end<W: Watcher>(
    model: &mut Model<W>,
    most_steps: u64,
    mut look: impl FnMut(&mut Model<W>),
) -> u64 {
    let mut clock = Simulator::new(model.plan());
    let mut steps = 0;
    loop {
        let wanted = (most_steps - steps).min(STEPS_AT_A_TIME - 1) as u32 + 1;
        let run = clock.run(model, wanted);
        steps += u64::from(run);
        look(model);
        if steps > most_steps {
            model.stop_at(Limit::Steps, most_steps as usize);
            return steps;
        } else if run < wanted {
            return steps;
        }
    }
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

    /// Goes on for this many steps. Returns how many there were, which is fewer if the run is over.
    #[inline(never)]
    fn run(&mut self, model: &mut Model<impl Watcher>, steps: u32) -> u32 {
        for step in 0..steps {
            while !model.is_running() {
                if !model.has_work() {
                    return step;
                }
                let Some(due) = self.next(model) else { return step };
                self.deliver(model, due);
            }
            model.step();
        }
        // A burst would pile them up.
        self.take_orders(model);
        steps
    }

    /// The signal that comes next, unless the scenario's `until` does.
    #[inline(always)]
    pub fn next(&mut self, model: &mut Model<impl Watcher>) -> Option<Due> {
        self.take_orders(model);
        let due = match (self.agenda.first(model), self.processors.first()) {
            (Some(timer), Some(work)) => timer.min(work),
            (timer, work) => timer.or(work)?,
        };
        (model.is_in_time(due.at, due.signal) && !model.is_stopped()).then_some(due)
    }

    /// Takes what [`Self::next`] has just returned.
    #[inline(always)]
    pub fn deliver(&mut self, model: &mut Model<impl Watcher>, due: Due) {
        if self.processors.is_first(due.signal) {
            self.processors.remove_first(due.at);
        } else {
            self.agenda.remove_first();
        }
        model.deliver_expected(due.signal.target, due.at);
    }

    /// How many threads share the processors, as of the last [`Self::next`].
    pub fn computing(&self) -> usize {
        self.processors.sharers()
    }

    /// How much computing stands between a thread and this signal.
    pub fn work_left(&self, signal: Signal, now: Instant) -> Option<Duration> {
        self.processors.work_left(signal, now)
    }

    #[inline(always)]
    fn take_orders(&mut self, model: &mut Model<impl Watcher>) {
        for order in &model.orders {
            // Field by field, as they were just written. One wider read would have to wait for that.
            match *order {
                Order::Wake(at, Signal { ticket, target }) => {
                    self.agenda.add(Due { at, signal: Signal { ticket, target } }, model)
                }
                Order::Compute(amount, signal) => self.processors.add(model.now(), amount, signal),
                Order::Start(_) | Order::End(_) => {}
            }
        }
        model.orders.clear();
    }
}
