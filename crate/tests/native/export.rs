//! The text of exported programs. `export_on_jvm.rs` compiles and runs them.

use poolscope::export;
use poolscope::scenario::{Fault, yaml};

fn java(scenario: &str) -> String {
    export::java(&yaml::read(scenario).unwrap()).unwrap()
}

/// Without the harness below it.
fn main_class(scenario: &str) -> String {
    java(scenario).split_once("\n}\n").unwrap().0.to_owned()
}

#[test]
fn the_example_program_is_what_its_scenario_gives() {
    assert!(
        java(include_str!("../../../examples/fallback.yaml"))
            == include_str!("../../../examples/fallback/Main.java"),
        "run: scripts/poolscope export examples/fallback.yaml --java > examples/fallback/Main.java"
    );
}

#[test]
fn whatever_needs_more_than_the_jdk_is_refused_by_name() {
    let cases = [
        ("spring: {}", "spring", "spring"),
        ("executors: {io: {kind: tomcat}}", "executors.io.kind", "tomcat"),
        ("executors: {io: {kind: event-loop}}", "executors.io.kind", "event-loop"),
        ("executors: {io: {kind: bounded-elastic}}", "executors.io.kind", "bounded-elastic"),
        (
            "tasks: {a: [native: {steps: [stream: {count: 1, steps: []}]}]}",
            "tasks.a[0].native.steps[0].stream",
            "stream",
        ),
        ("breakers: {backend: {}}", "breakers", "breakers"),
        (
            "executors: {a: {kind: virtual}, b: {kind: virtual, carriers: 1}}",
            "executors.b.carriers",
            "carriers",
        ),
        ("memory: {heap: 1MB}", "memory", "memory"),
        ("executors: {io: {spring: boot}}", "executors.io.spring", "spring"),
        ("executors: {io: {core: 1, startCost: 1ms}}", "executors.io.startCost", "startCost"),
        ("executors: {io: {core: 1, wakeDelay: 1ms}}", "executors.io.wakeDelay", "wakeDelay"),
        (
            "load: [steps: [runAsync: {steps: [try: {steps: [], on: TaskRejectedException}]}]]",
            "load[0].steps[0].runAsync.steps[0].try.on",
            "TaskRejectedException",
        ),
    ];
    for (scenario, path, name) in cases {
        let problem = export::java(&yaml::read(scenario).unwrap()).unwrap_err();
        let fault = Fault::NotExportable { name: name.to_owned() };
        assert_eq!((problem.path.as_str(), &problem.fault), (path, &fault));
    }
}

#[test]
fn a_text_cannot_leave_its_literal() {
    let main = main_class(r#"tasks: {job: [log: "\");\n\\u0022 */ é😀"]}"#);
    assert!(main.contains(r#"log("\");\n\\u0022 */ \u00e9\ud83d\ude00");"#), "{main}");
}

#[test]
fn names_become_identifiers_that_differ() {
    let main =
        main_class("tasks: {class: [], send-mail: [], send mail: [], 2fa: [], 任务: [], log: []}");
    for name in ["class2", "sendMail", "sendMail2", "job2fa", "job", "log2"] {
        assert!(main.contains(&format!("static void {name}() {{")), "{name} in {main}");
    }
}

#[test]
fn a_program_has_only_the_helpers_that_it_needs() {
    let plain = java("load: [steps: [log: 'compute( dice( ForkJoinPool.commonPool()']]");
    let rich = java("load: [steps: [cpu: {exponential: 1s}, runAsync: {steps: []}]]");
    for helper in ["void compute(", "record Dice", "class CommonThreads", "concurrent.Semaphore;"] {
        assert!(rich.contains(helper) && !plain.contains(helper), "{helper}");
    }
}

#[test]
fn a_future_that_is_used_again_keeps_its_variable() {
    let start = "supplyAsync: {steps: [], as: a}, thenApply: {future: a, steps: [], as: b}";
    let chained = main_class(&format!("tasks: {{job: [{start}]}}"));
    let kept = main_class(&format!("tasks: {{job: [{start}, join: {{future: a}}]}}"));
    assert!(chained.contains("> b = CompletableFuture.supplyAsync("), "{chained}");
    assert!(kept.contains("> b = a.thenApply("), "{kept}");
}
