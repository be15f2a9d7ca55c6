//! Work for imported executors: one burst each, a little more than the executor can take.
//!
//! So a pool fills its core and its queue, grows to its max and rejects, as far as it ever will. The
//! tasks are short enough for it all to be over in seconds.

use serde_json::{Map, Value, json};

/// Beyond these, a burst would be slow to watch, and would show nothing more.
const MOST_THREADS: u64 = 1000;
const MOST_QUEUED: u64 = 10_000;
/// How many threads to show of a pool that has no max.
const SOME_THREADS: u64 = 12;
const DRAIN_MILLIS: u64 = 8000;
const TASK_MILLIS: [u64; 11] = [2000, 1000, 500, 200, 100, 50, 20, 10, 5, 2, 1];

pub fn add(scenario: &mut Value, resources: Map<String, Value>) {
    let (mut tasks, mut load) = (Map::new(), Vec::new());
    let executors = scenario["executors"].as_object().cloned().unwrap_or_default();
    // Requests take the connections. Without a server, the first executor's tasks do.
    let server = executors.values().position(|it| it["kind"] == "tomcat").unwrap_or(0);
    for (index, (name, executor)) in executors.iter().enumerate() {
        let resource = resources.iter().next().filter(|_| index == server);
        let (threads, count) = burst(executor);
        let permits = resource.and_then(|(_, it)| it["permits"].as_u64()).unwrap_or(threads);
        let rounds = count.div_ceil(threads.min(permits).max(1));
        let millis = TASK_MILLIS.into_iter().find(|it| it * rounds <= DRAIN_MILLIS).unwrap_or(1);
        let wait = json!({"block": format!("{millis}ms")});
        let step = match resource {
            Some((resource, _)) => json!({"use": {"resource": resource, "steps": [wait]}}),
            None => wait,
        };
        let task = if executors.len() == 1 { "work".to_owned() } else { format!("{name}-work") };
        load.push(json!({"task": task, "to": name, "count": count}));
        tasks.insert(task, json!([step]));
    }
    if !resources.is_empty() {
        scenario["resources"] = resources.into();
    }
    (scenario["tasks"], scenario["load"]) = (tasks.into(), load.into());
}

/// How many threads will work at once, and how many tasks to submit.
fn burst(executor: &Value) -> (u64, u64) {
    let number = |key: &str| executor[key].as_u64();
    let core = number("core").or(number("parallelism")).or(number("concurrencyLimit"));
    let Some(core) = core.map(|it| it.clamp(1, MOST_THREADS)) else {
        return (2 * SOME_THREADS, 2 * SOME_THREADS);
    };
    let max = number("max").map_or(core + SOME_THREADS, |max| max.min(MOST_THREADS));
    match number("queue").filter(|queue| *queue <= MOST_QUEUED) {
        Some(queue) => (max, max + queue + number("max").map_or(0, |_| (max / 4).max(2))),
        None if executor["kind"] == "tomcat" => (max, max + max.div_ceil(2)),
        // More than its max, to show that it does not grow to that.
        None => (core, (4 * core).max(number("max").map_or(0, |_| max + core))),
    }
}
