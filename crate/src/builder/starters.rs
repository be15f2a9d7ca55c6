//! What the form adds: each part starts out valid, and made of what the scenario already has.

use serde_json::{Value, json};

use super::fields::{COUNTERS, READABLE, SCOPED, VARIABLES};
use super::form::{Named, names, state_names};

pub const SHARED: &[&str] = &["connections", "bulkhead", "breaker", "thread-local", "counter"];

pub fn executors(tree: &Value) -> Vec<&'static str> {
    let pools = ["pool", "spring-pool", "fork-join", "thread-per-task", "simple-async"];
    let servers = ["tomcat", "event-loop", "bounded-elastic"];
    pools.into_iter().chain(servers).chain((jdk(tree) >= 21).then_some("virtual")).collect()
}

fn jdk(tree: &Value) -> u64 {
    tree["jdk"].as_u64().unwrap_or(25)
}

/// The kinds of step that make sense where these futures have names.
pub fn steps(tree: &Value, named: &[Named]) -> Vec<&'static str> {
    let futures = named.iter().filter(|future| future.is_completable).count();
    let has = |map: &Value| !names(map).is_empty();
    let has_state = |kinds| !state_names(tree, kinds).is_empty();
    let groups: [(bool, &[&str]); _] = [
        (true, &["block", "await", "cpu", "log", "fail", "return", "supplyAsync"]),
        (has(&tree["executors"]), &["submit", "offload"]),
        (has(&tree["spring"]["methods"]), &["call"]),
        (
            futures > 0,
            &[
                "thenApply",
                "thenCompose",
                "exceptionally",
                "handle",
                "allOf",
                "orTimeout",
                "completeOnTimeout",
                "join",
            ],
        ),
        (!named.is_empty(), &["get", "cancel", "awaitFuture", "timeLimiter"]),
        (futures > 1, &["thenCombine"]),
        (has(&tree["resources"]), &["use"]),
        (has(&tree["breakers"]), &["circuitBreaker"]),
        (has_state(VARIABLES), &["set", "remove"]),
        (has_state(READABLE), &["read"]),
        (has_state(SCOPED), &["where"]),
        (has_state(COUNTERS), &["increment"]),
        (jdk(tree) >= 25, &["scope"]),
        (
            true,
            &[
                "synchronized",
                "reentrantLock",
                "native",
                "retry",
                "stream",
                "try",
                "repeat",
                "exit",
            ],
        ),
        (tree["spring"].is_object(), &["closeContext"]),
    ];
    let shutdown = has(&tree["executors"]).then_some("shutdown");
    groups
        .into_iter()
        .filter(|(fits, _)| *fits)
        .flat_map(|(_, kinds)| kinds)
        .copied()
        .chain(shutdown)
        .collect()
}

/// Whether the steps inside this one see the futures around it.
pub fn shares_scope(kind: &str) -> bool {
    let blocks =
        "try repeat use synchronized reentrantLock native where retry circuitBreaker stream";
    blocks.split(' ').any(|block| block == kind)
}

pub fn step(kind: &str, tree: &Value, named: &[Named]) -> Value {
    let names_of = |fits: &dyn Fn(&Named) -> bool| -> Vec<String> {
        named.iter().filter(|future| fits(future)).map(|future| future.name.clone()).collect()
    };
    let futures = names_of(&|future| {
        future.is_completable || matches!(kind, "get" | "cancel" | "awaitFuture" | "timeLimiter")
    });
    let state = |kinds| state_names(tree, kinds).pop();
    let executor = names(&tree["executors"]).into_iter().next();
    let (future, name) = (futures.last(), unused("future", &names_of(&|_| true)));
    let work = json!([{"block": "1s"}]);
    let mut fields = match kind {
        "block" | "await" | "cpu" => json!("1s"),
        "log" => json!("got {}"),
        "fail" => json!("boom"),
        "return" => json!("done"),
        "shutdown" => json!(executor),
        "submit" | "supplyAsync" => json!({"steps": work, "to": executor, "as": name}),
        "call" => {
            let method = names(&tree["spring"]["methods"]).pop().unwrap_or_default();
            let returns = tree["spring"]["methods"][&method]["returns"].as_str();
            json!({"method": method, "as": returns.filter(|it| !["void", "other"].contains(it)).map(|_| name)})
        }
        "thenApply" => json!({"future": future, "steps": work, "as": name}),
        "thenCombine" => {
            json!({"future": futures.iter().nth_back(1), "with": future, "steps": work, "as": name})
        }
        "thenCompose" => {
            let next = json!([step("supplyAsync", tree, &[]), {"returnFuture": "future"}]);
            json!({"future": future, "steps": next, "as": name})
        }
        "exceptionally" | "handle" => {
            json!({"future": future, "steps": [{"return": "fallback"}], "as": name})
        }
        "allOf" => json!({"futures": futures, "as": name}),
        "orTimeout" => json!({"future": future, "after": "500ms"}),
        "completeOnTimeout" => json!({"future": future, "after": "500ms", "value": "fallback"}),
        "join" | "get" | "cancel" | "awaitFuture" | "timeLimiter" => json!({"future": future}),
        "offload" => json!({"to": names(&tree["executors"]).pop(), "steps": work}),
        "use" => json!({"resource": names(&tree["resources"]).pop(), "steps": work}),
        "circuitBreaker" => json!({"breaker": names(&tree["breakers"]).pop(), "steps": work}),
        "set" | "remove" => json!(state(VARIABLES)),
        "read" => json!(state(READABLE)),
        "where" => json!({"value": state(SCOPED), "steps": []}),
        "increment" => json!({"counter": state(COUNTERS), "times": 1_000_000}),
        "scope" => json!({"fork": []}),
        "synchronized" | "native" | "retry" => json!({"steps": work}),
        "reentrantLock" => json!({"lock": "lock", "steps": work}),
        "stream" => json!({"count": 10, "prefetch": 4, "steps": work}),
        "try" => json!({"steps": work, "catch": [{"log": "caught {}"}]}),
        "repeat" => json!({"times": 3, "steps": work}),
        _ => json!({}),
    };
    if let Some(fields) = fields.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    json!({kind: fields})
}

/// Adds anything but a step. Returns false if there is no such kind.
pub fn add_part(kind: &str, tree: &mut Value) -> bool {
    let mut add_named = |map: &str, stem: &str, part: Value| {
        let name = unused(stem, &names(&tree[map]));
        tree[map][&name] = part;
        name
    };
    match kind {
        "pool" => add_named("executors", "pool", json!({"core": 2})),
        "spring-pool" => add_named("executors", "taskPool", json!({"spring": "plain"})),
        "fork-join" => add_named("executors", "forkJoin", json!({"kind": kind})),
        "thread-per-task" => add_named("executors", "threads", json!({"kind": kind})),
        "simple-async" => {
            add_named("executors", "simple", json!({"kind": "thread-per-task", "spring": "plain"}))
        }
        "tomcat" | "event-loop" | "virtual" => {
            add_named("executors", "server", json!({"kind": kind}))
        }
        "bounded-elastic" => add_named("executors", "elastic", json!({"kind": kind})),
        "connections" => add_named("resources", "db", json!({"permits": 10, "timeout": "30s"})),
        "bulkhead" => add_named("resources", kind, json!({"kind": kind, "permits": 5})),
        "breaker" => add_named("breakers", kind, json!({"slidingWindowSize": 10})),
        "thread-local" => add_named("state", "user", json!({"kind": kind})),
        "counter" => add_named("state", "hits", json!({"kind": kind})),
        "task" => add_named("tasks", "task", json!([{"block": "1s"}])),
        "method" => {
            let name = add_named("tasks", "method", json!([{"block": "1s"}, {"return": "done"}]));
            tree["spring"]["methods"][&name] = json!({"returns": "CompletableFuture"});
            name
        }
        _ => return add_unnamed(kind, tree),
    };
    true
}

fn add_unnamed(kind: &str, tree: &mut Value) -> bool {
    match kind {
        "spring" => tree[kind] = json!({"boot": true}),
        "memory" => tree[kind] = json!({"stacks": "256MB", "heap": "64MB"}),
        "slowdown" => {
            let mut all = tree["slowdowns"].as_array().cloned().unwrap_or_default();
            all.push(json!({"at": "2s", "until": "5s", "times": 5}));
            tree["slowdowns"] = all.into();
        }
        "load" => {
            // A new task goes to an executor, where the stage can show it.
            let entry = match (names(&tree["tasks"]).pop(), names(&tree["executors"]).first()) {
                (Some(task), Some(executor)) => json!({"task": task, "to": executor}),
                (Some(task), None) => json!({"task": task}),
                (None, _) => json!({"steps": []}),
            };
            tree[kind].as_array_mut().into_iter().for_each(|load| load.push(entry.clone()));
        }
        _ => return false,
    }
    true
}

/// `future`, or else `future2` and so on.
fn unused(stem: &str, taken: &[String]) -> String {
    let mut candidates =
        (1..).map(|number| if number == 1 { stem.to_owned() } else { format!("{stem}{number}") });
    candidates.find(|name| !taken.contains(name)).unwrap_or_default()
}
