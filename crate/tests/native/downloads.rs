use std::collections::HashMap;

use poolscope::download::RunFile;
use poolscope::playground::{Draft, Playground};
use poolscope::report::{Clock, Options};
use poolscope::scenario::{Scenario, yaml};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support;
use crate::support::arbitrary::{scenario, seeded};

const BURST: &str = "executors: {io: {core: 1, max: 2, queue: 1, keepAlive: 5s}}\n\
    tasks: {job: [cpu: 1.5ms, block: 2s]}\nload: [{task: job, to: io, count: 4}]";

fn write(file: RunFile, text: &str) -> String {
    file.simulate(&yaml::read(text).unwrap()).unwrap().text
}

fn rows(text: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn events(scenario: &Scenario) -> Vec<Value> {
    let trace: Value =
        serde_json::from_str(&RunFile::Trace.simulate(scenario).unwrap().text).unwrap();
    trace["traceEvents"].as_array().unwrap().clone()
}

/// Each as `[thread, depth, name, start, end]`, in the order of their ends.
fn slices(events: &[Value]) -> Vec<Value> {
    let (mut names, mut open, mut slices) = (HashMap::new(), HashMap::new(), Vec::new());
    for event in events {
        let stack: &mut Vec<&Value> = open.entry(&event["tid"]).or_default();
        match event["ph"].as_str().unwrap() {
            "M" => _ = names.insert(&event["tid"], &event["args"]["name"]),
            "B" => stack.push(event),
            "E" => {
                let begun = stack.pop().unwrap();
                let [start, end] = [begun, event].map(|it| it["ts"].as_f64().unwrap() / 1000.0);
                assert!(start <= end);
                slices.push(json!([names[&event["tid"]], stack.len(), begun["name"], start, end]));
            }
            _ => {}
        }
    }
    assert!(open.values().all(Vec::is_empty));
    slices
}

#[test]
fn the_tasks_are_rows() {
    let expected = "number,task,executor,thread,submittedMs,startedMs,endedMs,waitMs,latencyMs,outcome,error\n\
        1,job,io,io-1,0,0,2001.5,0,2001.5,completed,\n\
        2,job,io,io-1,0,2001.5,4003,2001.5,4003,completed,\n\
        3,job,io,io-2,0,0,2001.5,0,2001.5,completed,\n\
        4,job,io,,0,,,,,rejected,\n";
    assert_eq!(write(RunFile::Tasks, BURST), expected);
}

#[test]
fn the_series_goes_on_until_idle_threads_have_retired() {
    let rows = rows(&write(RunFile::Series, BURST));
    let levels =
        |row: &HashMap<String, String>| ["atMs", "threads", "queued"].map(|it| row[it].clone());
    assert_eq!(levels(&rows[0]), ["0", "2", "1"]);
    let retired = rows.iter().find(|row| row["threads"] == "1").unwrap();
    assert_eq!(levels(retired), ["7062.5", "1", "0"]);
}

#[test]
fn no_name_becomes_a_formula_or_breaks_a_row() {
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("-2", "'-2"),
        ("a;+b", "a;'+b"),
        ("\t=x", "\t'=x"),
        ("a, \"b\"\nc-d 풀", "a, \"b\"\nc-d 풀"),
    ] {
        let scenario = support::scenario(&json!({
            "executors": {name: {"core": 1}}, "tasks": {name: []}, "load": [{"task": name, "to": name}],
        }));
        let row = &rows(&RunFile::Tasks.simulate(&scenario).unwrap().text)[0];
        assert_eq!(
            [&row["task"], &row["executor"], &row["thread"]],
            [cell, cell, &format!("{cell}-1")]
        );
        assert_eq!(rows(&RunFile::Series.simulate(&scenario).unwrap().text)[0]["executor"], cell);
        assert_eq!(slices(&events(&scenario))[0][2], name);
    }
}

#[test]
fn the_trace_has_steps_inside_tasks_with_counters_and_rejections() {
    let events = events(&yaml::read(BURST).unwrap());
    let of_second: Vec<Value> = slices(&events).into_iter().filter(|it| it[0] == "io-2").collect();
    let expected = json!([
        ["io-2", 1, "cpu", 0.0, 1.5],
        ["io-2", 1, "block", 1.5, 2001.5],
        ["io-2", 0, "job", 0.0, 2001.5],
    ]);
    assert_eq!(json!(of_second), expected);
    let args = |name: &str| -> Value {
        events.iter().filter(|it| it["name"] == name).map(|it| it["args"].clone()).collect()
    };
    assert_eq!(args("rejected"), json!([{"task": 4}]));
    assert_eq!(args("pool"), json!([{"size": 0}, {"size": 1}, {"size": 2}]));
    assert_eq!(args("queue"), json!([{"length": 0}, {"length": 1}, {"length": 0}]));
}

#[test]
fn a_task_that_its_caller_runs_lies_inside_the_callers_and_both_are_cut_at_until() {
    let text = "until: 1s\nexecutors: {io: {core: 1, queue: 0, rejection: caller-runs}}\n\
        tasks: {job: [block: 2s], page: [submit: {task: job, to: io, count: 2}]}\nload: [task: page]";
    let slices = slices(&events(&yaml::read(text).unwrap()));
    assert!(slices.contains(&json!(["caller-1", 1, "job", 0.0, 1000.0])), "{slices:?}");
}

#[test]
fn a_task_that_awaits_leaves_its_loop_or_its_carrier_to_others() {
    let on = |pool: &str, thread: &str| -> Value {
        let text = format!(
            "executors: {{io: {{{pool}}}}}\ntasks: {{job: [cpu: 1ms, await: 9ms, cpu: 1ms]}}\n\
            load: [{{task: job, to: io, count: 2}}]"
        );
        let slices = slices(&events(&yaml::read(&text).unwrap())).into_iter();
        slices.filter(|it| it[0] == thread && it[1] == 0).map(|it| json!([it[3], it[4]])).collect()
    };
    let turns = json!([[0.0, 1.0], [1.0, 2.0], [10.0, 11.0], [11.0, 12.0]]);
    assert_eq!(on("kind: event-loop, threads: 1", "io-1"), turns);
    assert_eq!(on("kind: virtual, carriers: 1", "ForkJoinPool-1-worker-1"), turns);
    assert_eq!(on("kind: virtual, carriers: 1", "io-1"), json!([[0.0, 11.0]]));
}

#[test]
fn the_page_refuses_a_file_past_its_limit() {
    let name = "n".repeat(10_000);
    let scenario = support::scenario(
        &json!({"tasks": {&name: []}, "load": [{"task": name, "count": 11_000}]}),
    );
    let page = Playground::new(Draft::written(scenario), Clock::Simulated, true).unwrap();
    for file in [RunFile::Tasks, RunFile::Trace] {
        let fault = json!(page.download(file).unwrap_err().fault);
        assert_eq!(fault, json!({"code": "too-large", "limit": "file-megabytes", "most": 100}));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_file_agrees_with_the_report(tree in scenario()) {
        let scenario = support::scenario(&tree);
        let report = poolscope::simulate(&scenario, Options::default()).unwrap();
        prop_assert_eq!(RunFile::Report.simulate(&scenario).unwrap().text, report.to_json() + "\n");

        let report = support::simulate(&scenario);
        let tasks = report["tasks"].as_array().unwrap();
        prop_assert_eq!(rows(&RunFile::Tasks.simulate(&scenario).unwrap().text).len(), tasks.len());
        let slices = slices(&events(&scenario));
        let is_at = |ours: &Value, theirs: &Value| (ours.as_f64().unwrap() - theirs.as_f64().unwrap()).abs() < 1e-6;
        for task in tasks.iter().filter(|task| !task["endedMs"].is_null()) {
            // On an event loop, a task has a slice for each of its turns.
            let own = || slices.iter().filter(|it| it[0] == task["thread"] && it[2] == task["task"]);
            prop_assert!(own().any(|slice| is_at(&slice[3], &task["startedMs"])), "{task}");
            prop_assert!(own().any(|slice| is_at(&slice[4], &task["endedMs"])), "{task}");
        }
    }
}
