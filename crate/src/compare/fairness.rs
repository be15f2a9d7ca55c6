//! Whether variants share a load. It is told from their plans, since a draw depends on nothing else.

use indexmap::IndexSet;
use serde::Serialize;

use crate::random::Sampler;
use crate::scenario::{Arrivals, LoadPlan, Op, Plan, RoutineId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Fairness {
    /// Each request arrives at the same instant, with the same durations.
    Same,
    /// The same clients, each of which sends its next request sooner to a faster server.
    SameClients,
    /// From the same distributions, but with another seed, or from steps in other places.
    OtherDraws,
    OtherDurations,
    OtherArrivals,
}

impl Fairness {
    pub(super) fn of(plans: &[Plan]) -> Self {
        let prints: Vec<Print> = plans.iter().map(Print::of).collect();
        let differ = |part: fn(&Print) -> &Vec<String>| {
            prints.windows(2).any(|pair| part(&pair[0]) != part(&pair[1]))
        };
        if differ(|print| &print.arrivals) {
            Self::OtherArrivals
        } else if differ(|print| &print.durations) {
            Self::OtherDurations
        } else if differ(|print| &print.draws) {
            Self::OtherDraws
        } else if plans.iter().flat_map(|plan| &plan.loads).any(|load| load.clients.is_some()) {
            Self::SameClients
        } else {
            Self::Same
        }
    }
}

/// All that decides a plan's load, as text that can be compared.
#[derive(Default)]
struct Print {
    arrivals: Vec<String>,
    /// Sorted, since moving a step to another executor changes no duration.
    durations: Vec<String>,
    /// What keys the random draws. Empty if there are none.
    draws: Vec<String>,
}

impl Print {
    fn of(plan: &Plan) -> Self {
        let mut print = Self { draws: vec![plan.seed.to_string()], ..Self::default() };
        let mut routines: IndexSet<RoutineId> = IndexSet::new();
        let mut arrives_by_chance = false;
        for load in plan.loads.iter().filter(|load| !plan.routines[load.routine].is_control()) {
            let LoadPlan { at, count, pace, clients, stream, .. } = load;
            let until = (pace.is_some() || clients.is_some()).then(|| load.until.min(plan.until));
            print.arrivals.push(format!("{:?}", (at, until, count, pace, clients)));
            print.draws.push(stream.to_string());
            arrives_by_chance |= pace.is_some_and(|pace| pace.arrivals == Arrivals::Poisson)
                || clients.is_some_and(|clients| is_random(clients.think));
            routines.insert(load.routine);
        }
        let of_arrivals = print.draws.len();
        if !print.add_steps(plan, routines) {
            print.draws.truncate(if arrives_by_chance { of_arrivals } else { 0 });
        }
        let slowdowns = plan.slowdowns.iter().map(|it| {
            let task = it.routine.map(|routine| &plan.routines[routine].name);
            format!("{:?}", (it.at, it.until, it.times, task))
        });
        print.durations.extend(slowdowns);
        print.durations.sort_unstable();
        print
    }

    /// Of these routines, and those that they start. Returns whether any step makes a draw.
    fn add_steps(&mut self, plan: &Plan, mut routines: IndexSet<RoutineId>) -> bool {
        let (mut visited, mut draws) = (0, false);
        while let Some(&id) = routines.get_index(visited) {
            let routine = &plan.routines[id];
            for (op, place) in routine.ops.iter().zip(&routine.draws) {
                let (work, is_drawn, starts) = match *op {
                    Op::Compute(Sampler::Constant(length)) if length.0 == 0 => continue,
                    Op::Compute(it) => (Some(format!("cpu {it:?}")), is_random(it), None),
                    Op::Block(it) | Op::Await(it) => {
                        (Some(format!("wait {it:?}")), is_random(it), None)
                    }
                    Op::Throw { probability, .. } => {
                        (Some(format!("fail {probability}")), probability < 1.0, None)
                    }
                    Op::Repeat { times, .. } => (Some(format!("times {times}")), false, None),
                    Op::Launch(it) => {
                        let times = (it.count != 1).then(|| format!("times {}", it.count));
                        (times, false, Some(it.routine))
                    }
                    Op::Attach(it) => (None, false, Some(it.routine)),
                    _ => continue,
                };
                let started = starts.map(|routine| routines.insert_full(routine).0);
                if is_drawn || started.is_some() {
                    self.draws.push(format!("{:?}", (visited, place, &work, started)));
                }
                draws |= is_drawn;
                self.durations.extend(work);
            }
            visited += 1;
        }
        draws
    }
}

fn is_random(sampler: Sampler) -> bool {
    !matches!(sampler, Sampler::Constant(_))
}
