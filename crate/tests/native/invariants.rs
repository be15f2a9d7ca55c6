use std::collections::BTreeSet;
use std::sync::Arc;

use poolscope::model::{Ending, Event, Model, RunState, ThreadId, Verdict, Wait, What};
use poolscope::report::Outcome;
use poolscope::scenario::{Kind, yaml};
use poolscope::simulator::Simulator;
use proptest::prelude::*;

use crate::support::arbitrary::{scenario, seeded};
use crate::support::{self, arbitrary_servers};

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
    let queued = model
        .pools()
        .iter()
        .flat_map(|pool| pool.queue.iter().chain(&pool.backlog))
        .map(|task| (*task, Told::Waiting));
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
        assert!(pool.queue.len() <= pool.settings.queue as usize);
        assert!(pool.connections <= pool.settings.max_connections);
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

/// No carrier is free while a thread waits for one, and each carries the thread that says so.
fn check_carriers(model: &Model) {
    let threads = model.threads();
    for (_, scheduler) in model.schedulers() {
        let is_busy = |carrier: &ThreadId| matches!(threads[*carrier].wait, Wait::Carrying(_));
        let busy = scheduler.carriers.iter().filter(|it| is_busy(it)).count();
        assert!(scheduler.ready.is_empty() || busy == scheduler.parallelism as usize);
        assert!(
            scheduler
                .ready
                .iter()
                .all(|it| threads[*it].is_ready && threads[*it].carrier.is_none())
        );
    }
    for (index, thread) in threads.iter() {
        if let Wait::Carrying(mounted) = thread.wait {
            assert_eq!(threads[mounted].carrier, Some(ThreadId::new(index)));
        }
        if let Some(carrier) = thread.carrier {
            assert_eq!(threads[carrier].wait, Wait::Carrying(ThreadId::new(index)));
        }
        let computes = thread.wait == Wait::Processor;
        assert!(!computes || thread.scheduler.is_none() || thread.carrier.is_some());
    }
}

/// Between signals, the permits in use are exactly those that threads are inside of.
fn check_permits(model: &Model) {
    for (index, (planned, resource)) in
        model.plan().resources.iter().zip(model.resources()).enumerate()
    {
        let times =
            |thread| model.held_by(ThreadId::new(thread)).filter(|it| it.index() == index).count();
        let most_each = if planned.kind.is_lock() { 1 } else { usize::MAX };
        let held: usize =
            model.threads().iter().map(|(thread, _)| times(thread).min(most_each)).sum();
        assert_eq!(held, resource.in_use as usize);
        assert!(resource.in_use <= planned.permits);
        assert!(resource.waiters.is_empty() || resource.in_use == planned.permits);
    }
}

fn check_whole_run(json: &serde_json::Value) {
    let mut model = Model::new(Arc::new(support::scenario(json).compile().unwrap()));
    let mut clock = Simulator::new(model.plan());
    let (mut states, mut sizes) = (Vec::new(), [0; 9]);
    loop {
        for event in model.events.drain(..) {
            follow(&mut states, &event);
            check_decision(&event);
        }
        check_places(&model, &states);
        check_limits(&model, &mut sizes);
        check_carriers(&model);
        if model.is_running() {
            model.step();
        } else if let Some(due) = clock.next(&mut model) {
            check_permits(&model);
            clock.deliver(&mut model, due);
        } else {
            break;
        }
    }
    let is_stuck = model.ending() == Ending::Stuck;
    assert!(model.is_at_rest());
    assert_eq!(is_stuck, model.findings(true).iter().any(|it| !it.waits().is_empty()));
    assert!(is_stuck || model.futures().is_empty() && model.streams().is_empty());
    assert!(is_stuck || model.pools().iter().all(|pool| pool.connections + pool.passengers == 0));
    assert!(is_stuck || model.memory().is_none_or(|memory| memory.queue_bytes == 0));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn each_task_is_in_exactly_one_state_and_limits_hold(json in scenario()) {
        check_whole_run(&json);
    }

    #[test]
    fn so_it_is_on_servers_whose_carriers_and_permits_add_up(json in arbitrary_servers::scenario()) {
        check_whole_run(&json);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_scenario_survives_being_written_and_read(json in prop_oneof![scenario(), arbitrary_servers::scenario()]) {
        let scenario = support::scenario(&json);
        prop_assert_eq!(yaml::read(&yaml::write(&scenario)).unwrap(), scenario);
    }
}
