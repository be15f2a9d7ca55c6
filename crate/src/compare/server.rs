//! Finds the executor that serves a scenario's requests, and the steps that its threads run.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::exception::Class;
use crate::scenario::{Awaiting, Kind, Scenario, Step, own_steps};

/// How the code on an event loop waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Waits {
    /// R2DBC and `WebClient`.
    NonBlocking,
    /// JDBC and `RestClient`.
    Blocking,
    /// Some of each, as the scenario has it.
    Mixed,
}

/// The first Tomcat, event loop or virtual executor that a load goes to, or failing that a task.
/// Else it is whichever executor a load goes to.
pub fn find(scenario: &Scenario) -> Option<&str> {
    let by_loads = || scenario.load.iter().filter_map(|load| load.to.as_deref());
    let by_steps = scenario.all_steps().into_iter().filter_map(|step| step.function()?.to);
    let kind = |name: &str| scenario.executors.get(name).map(|executor| executor.kind);
    (by_loads().chain(by_steps))
        .find(|name| matches!(kind(name), Some(Kind::Tomcat | Kind::EventLoop | Kind::Virtual)))
        .or_else(|| by_loads().find(|name| kind(name).is_some()))
}

pub fn waits(scenario: &Scenario, server: &str) -> Waits {
    let (mut blocks, mut awaits) = (false, false);
    for_each_body(&mut scenario.clone(), server, &mut |steps| {
        for step in own_steps(steps) {
            blocks |= matches!(step, Step::Block(_) | Step::Get { .. } | Step::Join { .. });
            awaits |= matches!(step, Step::Await(_));
        }
    });
    match (blocks, awaits) {
        (false, _) => Waits::NonBlocking,
        (true, false) => Waits::Blocking,
        (true, true) => Waits::Mixed,
    }
}

/// Each step stays in its place, and so keeps its draws.
pub fn rewrite(scenario: &mut Scenario, server: &str, waits: Waits) {
    for_each_body(scenario, server, &mut |steps| rewrite_block(steps, waits, false));
}

fn rewrite_block(steps: &mut [Step], waits: Waits, catches_wrapper: bool) {
    for step in steps {
        let awaiting = |future: &str, timeout| {
            Step::AwaitFuture(Awaiting { future: future.to_owned(), timeout })
        };
        *step = match (waits, &*step) {
            (Waits::Blocking, Step::Await(length)) => Step::Block(*length),
            (Waits::NonBlocking, Step::Block(length)) => Step::Await(*length),
            (Waits::NonBlocking, Step::BlockMono(it)) => Step::AwaitFuture(it.clone()),
            // Awaiting throws the task's own exception, which that `catch` would miss.
            (Waits::NonBlocking, Step::Get { future, timeout }) if !catches_wrapper => {
                awaiting(future, *timeout)
            }
            (Waits::NonBlocking, Step::Join { future }) if !catches_wrapper => {
                awaiting(future, None)
            }
            // These belong to a thread, so no library makes a wait inside them non-blocking.
            (
                Waits::NonBlocking,
                Step::Synchronized { .. }
                | Step::ReentrantLock { .. }
                | Step::Native { .. }
                | Step::Where { .. },
            ) => continue,
            _ => {
                let catches_wrapper = catches_wrapper || catches_by_wrapper(step);
                step.blocks_mut().for_each(|block| rewrite_block(block, waits, catches_wrapper));
                continue;
            }
        };
    }
}

fn catches_by_wrapper(step: &Step) -> bool {
    let on = match step {
        Step::Try { on, .. } => on,
        Step::Retry(retry) => &retry.on,
        _ => return false,
    };
    matches!(on.as_deref().and_then(Class::named), Some(Class::Execution | Class::Completion))
}

/// Visits the steps of each task and function that is sent to the server.
fn for_each_body(scenario: &mut Scenario, server: &str, visit: &mut impl FnMut(&mut [Step])) {
    let served = tasks_on(scenario, server);
    let tasks = scenario.tasks.iter_mut().map(|(name, steps)| (served.contains(name), steps));
    let in_loads = (scenario.load.iter_mut())
        .filter_map(|load| Some((load.to.as_deref() == Some(server), load.steps.as_mut()?)));
    for (is_served, steps) in tasks.chain(in_loads) {
        if is_served {
            visit(steps);
        }
        visit_functions(steps, server, visit);
    }
}

fn visit_functions(steps: &mut [Step], server: &str, visit: &mut impl FnMut(&mut [Step])) {
    for step in steps {
        let is_served = step.function().is_some_and(|function| function.to == Some(server));
        if let Some(body) = step.function_steps_mut() {
            if is_served {
                visit(body);
            }
            visit_functions(body, server, visit);
        }
        step.blocks_mut().for_each(|block| visit_functions(block, server, visit));
    }
}

fn tasks_on(scenario: &Scenario, server: &str) -> HashSet<String> {
    let by_loads = scenario.load.iter().map(|load| (load.task.as_deref(), load.to.as_deref()));
    let functions = scenario.all_steps().into_iter().filter_map(Step::function);
    let sent = by_loads.chain(functions.map(|function| (function.task, function.to)));
    sent.filter(|(_, to)| *to == Some(server)).filter_map(|it| it.0.map(str::to_owned)).collect()
}
