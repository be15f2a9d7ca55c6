use std::collections::BTreeSet;
use std::sync::Arc;

use poolscope::model::{Ending, Event, Model, RunState, Verdict, What};
use poolscope::report::Outcome;
use poolscope::scenario::{Kind, yaml};
use poolscope::simulator::Simulator;
use proptest::prelude::*;

use crate::support::arbitrary::{scenario, seeded};
use crate::support::{self};

/// What the events say of each task.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Told {
    Waiting,
    Running,
    Ended,
}

fn follow(states: &mut Vec<Told>, event: &Event) {
    let Some(serial) = event.task.map(|task| task.serial as usize) else { return };
    if serial == states.len() {
        states.push(Told::Waiting);
    }
    let (from, to) = match (event.what, Outcome::of(&event.what)) {
        (What::Started { .. }, _) => (Told::Waiting, Told::Running),
        (_, Some(Outcome::Completed | Outcome::Failed)) => (Told::Running, Told::Ended),
        (_, Some(_)) => (Told::Waiting, Told::Ended),
        _ => return,
    };
    assert_eq!(std::mem::replace(&mut states[serial], to), from, "{event:?}");
}

fn check_decision(event: &Event) {
    let What::Decided(it) = event.what else { return };
    if it.kind != Kind::Pool {
        return;
    }
    let is_full = it.queued == it.capacity;
    let holds = match it.verdict {
        Verdict::CoreThread => it.threads < it.core,
        Verdict::HandedOff => it.threads >= it.core && it.idle > 0,
        Verdict::Queued => it.threads >= it.core && !is_full,
        Verdict::ExtraThread => it.threads >= it.core && is_full && it.threads < it.max,
        Verdict::Rejected => is_full && it.threads >= it.max,
        Verdict::ShutDown => it.state != RunState::Running,
        _ => false,
    };
    assert!(holds, "{it:?}");
}

/// Each task that has not ended is in one place, and that agrees with the events.
fn check_places(model: &Model, states: &[Told]) {
    let queued =
        model.pools().iter().flat_map(|pool| &pool.queue).map(|task| (*task, Told::Waiting));
    let throttled = model
        .pools()
        .iter()
        .flat_map(|pool| &pool.throttled)
        .map(|(task, _)| (*task, Told::Waiting));
    let on_threads = model.threads().iter().flat_map(|(_, thread)| {
        let running = thread.running_tasks().map(|task| (task, Told::Running));
        running.chain(thread.assigned.map(|task| (task, Told::Waiting)))
    });
    let mut placed = BTreeSet::new();
    for (task, state) in queued.chain(throttled).chain(on_threads) {
        assert!(placed.insert(task), "{task:?} is in two places");
        assert_eq!(states[model.tasks()[task].tag.serial as usize], state);
    }
    assert_eq!(placed.len(), states.iter().filter(|state| **state != Told::Ended).count());
    assert_eq!(placed.len(), model.tasks().len());
}

fn check_limits(model: &Model, sizes: &mut [u32]) {
    for (pool, size_before) in model.pools().iter().zip(sizes) {
        assert!(pool.queued() <= pool.settings.queue);
        // Only lowering max can leave a pool above it.
        assert!(pool.size() <= pool.settings.max.max(*size_before));
        assert!(pool.queue.is_empty() || pool.size() > 0);
        // Only a wake-up delay, or a fork-join pool's spares, can be idle beside a queued task.
        assert!(
            pool.queue.is_empty()
                || pool.idle.is_empty()
                || pool.settings.wake_delay.0 > 0
                || pool.settings.kind == Kind::ForkJoin
        );
        assert!(pool.state != RunState::Terminated || pool.size() == 0);
        *size_before = pool.size();
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn each_task_is_in_exactly_one_state_and_limits_hold(json in scenario()) {
        let mut model = Model::new(Arc::new(support::scenario(&json).compile().unwrap()));
        let mut clock = Simulator::new(model.plan());
        let (mut states, mut sizes) = (Vec::new(), [0; 9]);
        loop {
            for event in model.events.drain(..) {
                follow(&mut states, &event);
                check_decision(&event);
            }
            check_places(&model, &states);
            check_limits(&model, &mut sizes);
            if model.is_running() {
                model.step();
            } else if let Some(due) = clock.next(&mut model) {
                clock.deliver(&mut model, due);
            } else {
                break;
            }
        }
        prop_assert!(model.is_at_rest());
        prop_assert_eq!(model.ending() == Ending::Stuck, model.findings(true).iter().any(|it| !it.waits().is_empty()));
        prop_assert!(model.ending() == Ending::Stuck || model.futures().is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_scenario_survives_being_written_and_read(json in scenario()) {
        let scenario = support::scenario(&json);
        prop_assert_eq!(yaml::read(&yaml::write(&scenario)).unwrap(), scenario);
    }
}
