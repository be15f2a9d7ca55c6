use serde_json::{Value, json};

use crate::support::{column, finding_codes, run};

fn parents(head: &str, pool: &str, get: &str, load: &str) -> Value {
    run(&format!(
        "{head}
executors: {{io: {{{pool}}}}}
tasks:
  child: [block: 1s]
  parent: [submit: {{task: child, to: io, as: f}}, get: {{future: f, {get}}}]
load: [{{task: parent, to: io, {load}}}]"
    ))
}

#[test]
fn four_parents_deadlock_four_threads_and_three_do_not() {
    assert_eq!(parents("", "core: 4", "", "count: 3")["ended"], "finished");
    let report = parents("", "core: 4", "", "count: 4");
    assert_eq!((&report["ended"], finding_codes(&report)), (&json!("stuck"), vec!["deadlock"]));
    assert_eq!(report["findings"][0]["threads"], 4);
    assert_eq!(
        report["findings"][0]["waits"][0],
        json!({"code": "queued", "thread": "io-1", "task": "child", "number": 5, "executor": "io"})
    );
    assert_eq!(column(&report, "parent", "outcome")[0], "unfinished");
}

#[test]
fn a_larger_max_does_not_help_while_the_queue_has_room() {
    assert_eq!(
        finding_codes(&parents("", "core: 1, max: 9, queue: 9", "", "count: 1")),
        ["deadlock"]
    );
}

#[test]
fn a_pool_with_room_to_grow_is_deadlocked_if_nothing_can_submit_to_it_again() {
    let with = |other: &str| {
        let load = format!("count: 1}}, {{rate: 1, steps: [{other}]");
        parents("until: 5s", "core: 1, max: 9, queue: 99", "", &load)
    };
    assert_eq!(finding_codes(&with("block: 2s")), ["deadlock"]);
    assert!(finding_codes(&with("submit: {task: child, to: io}")).is_empty());
    let later = "count: 1}, {steps: [block: 1h, submit: {task: child, to: io}]";
    assert!(
        finding_codes(&parents("until: 5s", "core: 1, max: 2, queue: 1", "", later)).is_empty()
    );
}

#[test]
fn a_timed_wait_is_no_deadlock() {
    let report = parents("until: 1s", "core: 1", "timeout: 1h", "count: 1");
    assert_eq!((&report["ended"], finding_codes(&report)), (&json!("until"), vec![]));
}

#[test]
fn a_deadlock_is_found_while_load_still_arrives_unless_the_pool_can_grow() {
    assert_eq!(finding_codes(&parents("until: 5s", "core: 1", "", "rate: 1")), ["deadlock"]);
    assert!(
        finding_codes(&parents("until: 5s", "core: 1, max: 9, queue: 99", "", "rate: 1"))
            .is_empty()
    );
}

#[test]
fn two_pools_can_deadlock_each_other() {
    let report = run("executors: {a: {core: 1}, b: {core: 1}}
tasks:
  first: [submit: {task: second, to: b, as: f}, get: {future: f}]
  second: [submit: {steps: [], to: a, as: f}, get: {future: f}]
load: [{task: first, to: a}]");
    let waits = &report["findings"][0]["waits"];
    assert_eq!(
        [&waits[0]["code"], &waits[0]["on"], &waits[1]["code"]],
        ["running", "b-1", "queued"]
    );
}

#[test]
fn a_pool_that_closes_itself_deadlocks() {
    let report = run("executors: {io: {core: 1}}\nload: [{to: io, steps: [close: io]}]");
    assert_eq!(finding_codes(&report), ["deadlock"]);
}

#[test]
fn waiting_for_a_dropped_task_never_completes_and_is_no_deadlock() {
    let report = run("executors: {io: {core: 1, queue: 1, rejection: discard}, web: {core: 1}}
tasks:
  job: [block: 1s]
  request: [submit: {task: job, to: io, as: f}, get: {future: f}]
load:
  - {task: job, to: io, count: 2}
  - {count: 2, steps: [submit: {task: request, to: web, as: f}, get: {future: f}]}");
    assert_eq!(
        (&report["ended"], finding_codes(&report)),
        (&json!("stuck"), vec!["never-completes"])
    );
    assert_eq!(report["findings"][0]["threads"], 3);
    assert_eq!(report["findings"][0]["waits"][0]["code"], "dropped");
}

#[test]
fn a_dropped_task_that_nobody_waits_for_is_no_finding() {
    let report = run(
        "executors: {io: {core: 1, queue: 0, rejection: discard}}\nload: [{to: io, count: 2, steps: [block: 1s]}]",
    );
    assert_eq!((&report["ended"], finding_codes(&report)), (&json!("finished"), vec![]));
}
