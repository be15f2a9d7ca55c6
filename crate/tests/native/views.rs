//! What the page is given to draw of futures, sequences, several executors and the console.

use poolscope::playground::{Command, Draft, Playground};
use poolscope::report::Clock;
use poolscope::time::Duration;
use serde_json::{Value, json};

pub const END: f64 = 1e9;

pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

pub struct Run {
    pub playground: Playground,
    pub viewport: Value,
}

impl Run {
    pub fn of(scenario: &Value) -> Self {
        let mut playground = Playground::new(Draft::default(), Clock::Simulated, true).unwrap();
        playground.send(Command::Open(scenario.to_string())).unwrap();
        let viewport = json!({
            "threads": 9, "queued": 9, "history": 50, "timeline": {"firstRow": 0, "rows": 9},
            "lanes": 9, "console": 9, "followsRequest": true,
        });
        Self { playground, viewport }
    }

    pub fn at(&mut self, at_ms: f64) -> Value {
        self.playground.send(Command::Seek { at_ms }).unwrap();
        let viewport = serde_json::from_value(self.viewport.clone()).unwrap();
        serde_json::to_value(self.playground.frame(Duration::ZERO, &viewport)).unwrap()
    }
}

/// A run in which `main` takes these steps, with a pool `io` of two threads and one queue slot.
fn main_runs(steps: Value) -> Run {
    Run::of(&json!({
        "executors": {"io": {"core": 2, "queue": 1}},
        "tasks": {"query": [{"block": "2s"}, {"return": "rows"}], "page": steps},
        "load": [{"task": "page", "main": true}],
    }))
}

fn query_as(name: &str) -> Value {
    json!({"supplyAsync": {"task": "query", "to": "io", "as": name}})
}

#[test]
fn the_graph_fills_in_and_shows_a_fallback() {
    let mut run = main_runs(json!([
        query_as("slow"),
        {"orTimeout": {"future": "slow", "after": "1s"}},
        {"exceptionally": {"future": "slow", "steps": [{"return": "cached"}], "as": "safe"}},
        query_as("other"),
        {"allOf": {"futures": ["safe", "other"], "as": "all"}},
        {"join": {"future": "all"}},
    ]));
    let end = run.at(END);
    let futures = &end["request"]["futures"];
    assert_eq!(column(futures, "value"), json!(["TimeoutException", "cached", "rows", null]));
    assert_eq!(column(futures, "sources"), json!([[], [0], [], [1, 2]]));
    assert_eq!(column(futures, "depth"), json!([0, 1, 0, 2]));
    assert_eq!(futures[1]["thread"], "ForkJoinPool.commonPool-delayScheduler");
    assert_eq!(
        column(&end["timeline"]["rows"], "name"),
        json!(["io-1", "io-2", "main", "ForkJoinPool.commonPool-delayScheduler"])
    );

    let mut states = |at_ms| column(&run.at(at_ms)["request"]["futures"], "state");
    assert_eq!(states(1500.0), json!(["timed-out", "fell-back", "running", "waiting"]));
    assert_eq!(states(500.0), json!(["running", "waiting", "running", "waiting"]));
}

#[test]
fn a_composed_call_stands_between_its_source_and_its_stage() {
    let function = json!([query_as("call"), {"returnFuture": "call"}]);
    let mut run = main_runs(json!([
        query_as("token"),
        {"thenCompose": {"future": "token", "steps": function, "as": "answer"}},
    ]));
    let futures = &run.at(END)["request"]["futures"];
    assert_eq!(column(futures, "name"), json!(["token", "answer", "call"]));
    assert_eq!(column(futures, "sources"), json!([[], [2], [0]]));
}

#[test]
fn a_stage_tells_why_it_runs_on_its_thread() {
    let stage = json!({"thenApply": {"future": "rows", "steps": [{"cpu": "1s"}]}});
    let frame = main_runs(json!([query_as("rows"), stage, {"block": "5s"}, stage])).at(END);
    let history = frame["history"].as_array().unwrap();
    let starts: Value =
        history.iter().rev().filter(|line| line["what"]["code"] == "started").cloned().collect();
    assert_eq!(column(&starts, "thread"), json!(["io-1", "main"]));
    assert_eq!(column(&starts, "onAttaching"), json!([false, true]));
    assert_eq!(
        frame["timeline"]["rows"][0]["spans"][1],
        json!([2000.0, 3000.0, "computing", 0, false, "thenApply"])
    );
}

#[test]
fn a_large_fan_out_is_folded() {
    let mut run = Run::of(&json!({
        "executors": {"io": {"core": 100}},
        "load": [{"steps": [
            {"supplyAsync": {"steps": [{"block": "1s"}], "to": "io", "count": 10_000, "as": "each"}},
            {"allOf": {"futures": ["each"], "as": "all"}},
        ]}],
    }));
    let request = &run.at(50_500.0)["request"];
    assert_eq!(column(&request["futures"], "count"), json!([1, 1, 1, 1, 9996, 1]));
    assert_eq!(request["futures"][4]["succeeded"], 4996);
    assert_eq!(column(&request["rows"], "count"), json!([1, 1, 1, 1, 1, 1, 9995]));
}

#[test]
fn the_sequence_shows_queries_in_turn_and_side_by_side() {
    let join = |name: &str| json!({"join": {"future": name}});
    let times = |steps: Value| {
        let rows = &main_runs(steps).at(END)["request"]["rows"];
        json!([column(rows, "fromMs"), column(rows, "toMs")])
    };
    assert_eq!(
        times(json!([query_as("a"), join("a"), query_as("b"), join("b")])),
        json!([[0.0, 0.0, 2000.0], [4000.0, 2000.0, 4000.0]])
    );
    assert_eq!(
        times(json!([query_as("a"), query_as("b"), join("a"), join("b")])),
        json!([[0.0, 0.0, 0.0], [2000.0, 2000.0, 2000.0]])
    );
}

#[test]
fn any_request_of_a_long_run_can_be_followed_from_one_of_its_tasks() {
    let mut run = Run::of(&json!({
        "executors": {"io": {"core": 4}},
        "load": [{"rate": 100, "count": 20_000, "steps": [
            {"submit": {"steps": [{"block": "10ms"}], "to": "io", "as": "answer"}},
            {"get": {"future": "answer"}},
        ]}],
    }));
    run.viewport["task"] = json!(15_000);
    run.viewport["request"] = run.at(END)["story"]["request"].clone();
    run.viewport["task"] = Value::Null;
    let request = &run.at(END)["request"];
    assert_eq!([&request["number"], &request["of"]], [15_000, 20_000]);
    assert_eq!(request["rows"][1]["task"], 15_000);
    run.viewport["request"] = request["previousId"].clone();
    assert_eq!(run.at(END)["request"]["number"], 14_999);
}

#[test]
fn the_first_request_that_starts_other_tasks_is_followed_unless_one_is_chosen() {
    let mut run = Run::of(&json!({
        "executors": {"io": {"core": 4}},
        "tasks": {"query": [{"block": "1s"}]},
        "load": [{"task": "query", "to": "io", "count": 2}, {"steps": [query_as("rows")]}],
    }));
    assert_eq!(run.at(END)["request"]["number"], 3);
    run.viewport["request"] = json!(0);
    assert_eq!(run.at(END)["request"]["number"], 1);
}

#[test]
fn only_an_exception_that_no_future_keeps_is_printed() {
    let failing = |api: &str| json!({"submit": {"steps": [{"block": "1s"}, {"fail": api}], "to": "io", "api": api}});
    let frame =
        main_runs(json!([failing("submit"), failing("supplyAsync"), failing("execute")])).at(END);
    assert_eq!(
        column(&frame["console"], "thrown"),
        json!([["java.lang.RuntimeException: execute"]])
    );
}

#[test]
fn spring_logs_its_fallback_once_and_each_failure_of_a_void_method() {
    let mut run = Run::of(&json!({
        "spring": {"methods": {"send": {}}},
        "tasks": {"send": [{"block": "1s"}, {"fail": "no route"}]},
        "load": [{"main": true, "steps": [{"call": {"method": "send", "count": 2}}]}],
    }));
    let console = &run.at(END)["console"];
    assert_eq!(
        column(console, "printer"),
        json!(["fallback-executor", "async-handler", "async-handler"])
    );
    assert_eq!(console[0]["thread"], "main");
    assert_eq!(run.at(500.0)["console"].as_array().unwrap().len(), 1);
}

#[test]
fn a_rejection_that_ends_a_runner_is_printed_with_its_message_and_cause() {
    let mut run = Run::of(&json!({
        "executors": {"mail": {"spring": "plain", "core": 1, "max": 1, "queue": 1}},
        "spring": {"boot": true, "methods": {"send": {}}},
        "tasks": {"send": [{"block": "1s"}]},
        "load": [{"main": true, "at": "1s", "steps": [{"call": {"method": "send", "count": 3}}]}],
    }));
    let line = &run.at(END)["console"][0];
    let thrown = |depth: usize| line["thrown"][depth].as_str().unwrap();
    assert_eq!(line["printer"], "run-failed");
    assert!(thrown(0).contains("TaskRejectedException: ExecutorService in active state"));
    assert!(thrown(1).ends_with("queued tasks = 1, completed tasks = 0]"));
}

#[test]
fn lanes_show_spares_held_submitters_and_memory() {
    let joiner = json!([
        {"supplyAsync": {"task": "slow", "to": "mail", "as": "sent"}},
        {"join": {"future": "sent"}},
    ]);
    let frame = Run::of(&json!({
        "memory": {"stack": "1KB", "stacks": "8KB"},
        "executors": {
            "workers": {"kind": "fork-join", "parallelism": 1},
            "mail": {"kind": "thread-per-task", "spring": "plain", "concurrencyLimit": 1},
        },
        "tasks": {"slow": [{"block": "9s"}]},
        "load": [{"steps": joiner, "to": "workers", "count": 2}],
    }))
    .at(1000.0);
    assert_eq!(column(&frame["lanes"], "spares"), json!([1, 0]));
    assert_eq!(column(&frame["lanes"][1]["held"], "name"), json!(["workers-2"]));
    assert_eq!(frame["memory"]["stacks"], json!({"used": 3072.0, "limit": 8192.0}));
}

#[test]
fn a_stuck_thread_comes_with_its_executor_and_its_task() {
    let parent = json!([
        {"block": "1s"},
        {"submit": {"steps": [], "to": "io", "as": "child"}},
        {"get": {"future": "child"}},
    ]);
    let frame = Run::of(&json!({
        "executors": {"io": {"core": 4}},
        "load": [{"steps": parent, "to": "io", "count": 4}],
    }))
    .at(END);
    assert_eq!(column(&frame["stuck"], "task"), json!([1, 2, 3, 4]));
    assert_eq!(frame["stuck"][3]["executor"], "io");
}
