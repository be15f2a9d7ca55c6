//! What counts where a field is left empty.

use serde_json::{Value, json};

use crate::scenario::{Kind, Plan, PoolPlan, Size, Time};

/// In the shape of a scenario, so that a field's path finds its value.
pub fn in_force(plan: &Plan) -> Value {
    let size = |number: u32| Size(number.into());
    let executors = plan.pools.iter().map(|PoolPlan { name, settings: it, .. }| {
        let is_tomcat = it.kind == Kind::Tomcat;
        let values = json!({
            "core": it.core, "parallelism": it.core, "threads": it.core,
            "max": size(it.max), "concurrencyLimit": size(it.max), "queue": size(it.queue),
            "carriers": it.carriers, "startCost": Time::from(it.start_cost),
            "maxConnections": size(it.max_connections),
            "acceptCount": is_tomcat.then_some(it.accept_count),
            "awaitTermination": Time::from(it.bean.await_termination),
        });
        (name, values)
    });
    let resources = plan.resources.iter().map(|it| {
        (&it.name, json!({"permits": it.permits, "timeout": it.timeout.map(Time::from)}))
    });
    let breakers = plan.breakers.iter().map(|it| {
        let values = json!({
            "slidingWindowSize": it.window, "minimumNumberOfCalls": it.minimum_calls,
            "failureRateThreshold": it.failure_threshold as u32,
            "waitDurationInOpenState": Time::from(it.open_for),
            "permittedNumberOfCallsInHalfOpenState": it.trials,
        });
        (&it.name, values)
    });
    let loads = plan.loads.iter().map(|it| {
        let is_burst = it.pace.is_none() && it.clients.is_none();
        json!({"at": Time::from(it.at.since_start()), "count": is_burst.then_some(it.count)})
    });
    json!({
        "cpus": plan.cpus,
        "contextSwitch": Time::from(plan.context_switch),
        "executors": Value::from_iter(executors),
        "resources": Value::from_iter(resources),
        "breakers": Value::from_iter(breakers),
        "load": Value::from_iter(loads),
    })
}
