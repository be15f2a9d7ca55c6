//! Refuses, by name, whatever needs more than the JDK.
//!
//! The lists are of what can be exported, so a new key or step is refused until it is taught here.

use serde::Serialize;

use crate::exception::Class;
use crate::scenario::{Fault, Kind, Plan, Problem, Retry, Scenario, Step, Under};

const SCENARIO_KEYS: &str =
    "version seed cpus jdk until executors resources state tasks load slowdowns";
const EXECUTOR_KEYS: &str = "kind preset core max queue queueType fair keepAlive allowCoreTimeout \
    rejection prestart threadPrefix threadName firstThreadNumber parallelism common virtual \
    carriers decorator";
const LOAD_KEYS: &str =
    "at task to api main count rate arrivals clients think ramp spike until steps";
/// Besides the stages.
const STEPS: &str = "cpu block await fail log return returnFuture try repeat submit supplyAsync \
    runAsync get join cancel cancelTask orTimeout completeOnTimeout allOf anyOf shutdown \
    shutdownNow awaitTermination close purge prestartCoreThread prestartAllCoreThreads \
    setCorePoolSize setMaximumPoolSize setKeepAliveTime allowCoreThreadTimeOut \
    setRejectedExecutionHandler offload awaitFuture scope use closeResource synchronized \
    reentrantLock native set read remove where increment retry timeLimiter";

pub fn check(scenario: &Scenario) -> Result<(), Problem> {
    check_keys(scenario, SCENARIO_KEYS)?;
    for (name, executor) in &scenario.executors {
        if !matches!(executor.kind, Kind::Pool | Kind::ForkJoin) && !executor.kind.is_per_task() {
            let kind = serde_json::to_value(executor.kind).unwrap_or_default();
            return Err(refusal(kind.as_str().unwrap_or_default()))
                .under("kind")
                .under(name.as_str())
                .under("executors");
        }
        check_keys(executor, EXECUTOR_KEYS).under(name.as_str()).under("executors")?;
    }
    for (name, steps) in &scenario.tasks {
        check_steps(steps).under(name.as_str()).under("tasks")?;
    }
    for (index, load) in scenario.load.iter().enumerate() {
        check_keys(load, LOAD_KEYS)
            .and_then(|()| check_steps(load.steps.as_deref().unwrap_or_default()).under("steps"))
            .under(index)
            .under("load")?;
    }
    Ok(())
}

/// A JVM has one scheduler for its virtual threads.
pub fn check_carriers(plan: &Plan) -> Result<(), Problem> {
    let mut pools = plan.pools.iter().filter(|pool| pool.settings.is_virtual());
    let first = pools.next().map(|pool| pool.settings.carriers);
    pools.find(|pool| Some(pool.settings.carriers) != first).map_or(Ok(()), |other| {
        Err(refusal("carriers")).under("carriers").under(other.name.as_str()).under("executors")
    })
}

fn check_keys(section: &impl Serialize, exportable: &str) -> Result<(), Problem> {
    let given = serde_json::to_value(section).unwrap_or_default();
    for (key, value) in given.as_object().into_iter().flatten() {
        // A delay of nothing asks for nothing.
        if !is_listed(key, exportable) && value != "0s" {
            return Err(refusal(key)).under(key.as_str());
        }
    }
    Ok(())
}

fn check_steps(steps: &[Step]) -> Result<(), Problem> {
    for (index, step) in steps.iter().enumerate() {
        check_step(step).under(step.key().as_str()).under(index)?;
    }
    Ok(())
}

fn check_step(step: &Step) -> Result<(), Problem> {
    if step.stage().is_none() && !is_listed(&step.key(), STEPS) {
        return Err(refusal(&step.key()).into());
    }
    if let Step::Try { on: Some(on), .. } | Step::Retry(Retry { on: Some(on), .. }) = step
        && let class = caught_class(Some(on))
        && !class.name().starts_with("java.")
        && !matches!(class, Class::BulkheadFull | Class::PermissionCancelled)
    {
        return Err(refusal(on)).under("on");
    }
    let in_place = step.function().and_then(|function| function.steps);
    for (key, steps) in step.blocks().chain(in_place.map(|steps| ("steps", steps))) {
        check_steps(steps).under(key)?;
    }
    Ok(())
}

pub fn caught_class(on: Option<&str>) -> Class {
    on.and_then(Class::named).unwrap_or(Class::Exception)
}

fn is_listed(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

fn refusal(name: &str) -> Fault {
    Fault::NotExportable { name: name.to_owned() }
}
