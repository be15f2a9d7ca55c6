use serde_json::{Value, json};

use crate::support::{column, finding_codes, io, run, whole_if_possible};

/// `main` runs `steps`. The method `job` takes 30 s.
fn application(spring: &str, method: &str, executors: &str, steps: &str) -> Value {
    run(&format!(
        "spring: {{methods: {{job: {{{method}}}, start: {{bean: runner, async: none}}}}, {spring}}}
executors: {{{executors}}}
tasks: {{job: [block: 30s, return: done], start: [{steps}]}}
load: [{{task: start, main: true}}]"
    ))
}

fn calls(count: u32) -> String {
    format!("call: {{method: job, count: {count}}}")
}

fn count_of(report: &Value, field: &str, value: Value) -> usize {
    column(report, "job", field).as_array().unwrap().iter().filter(|it| **it == value).count()
}

#[test]
fn a_call_lands_on_the_first_executor_that_matches() {
    let (a, b) = ("a: {spring: plain}", "b: {spring: plain}");
    for (spring, method, executors, thread) in [
        ("asyncExecutor: a", "executor: b", format!("{a}, {b}"), "b-1"),
        ("asyncExecutor: a", "", format!("{a}, b: {{spring: plain, primary: true}}"), "a-1"),
        ("", "", format!("{a}, taskExecutor: {{core: 1, bean: true}}"), "a-1"),
        (
            "",
            "",
            "taskExecutor: {spring: plain}, b: {spring: plain, primary: true}".to_owned(),
            "b-1",
        ),
        ("", "", format!("{a}, taskExecutor: {{spring: plain}}"), "taskExecutor-1"),
        ("boot: true", "", format!("{a}, {b}"), "SimpleAsyncTaskExecutor-1"),
        (
            "boot: true",
            "",
            "unrelated: {core: 1, bean: true}".to_owned(),
            "SimpleAsyncTaskExecutor-1",
        ),
        ("boot: true", "async: repository", "notABean: {core: 1}".to_owned(), "task-1"),
        ("enableAsync: false", "", a.to_owned(), "main"),
        ("", "bean: runner", a.to_owned(), "main"),
    ] {
        let report = application(spring, method, &executors, &calls(1));
        assert_eq!(
            column(&report, "job", "thread"),
            json!([thread]),
            "{spring} {method} {executors}"
        );
        assert_eq!(finding_codes(&report).contains(&"not-async"), thread == "main");
        assert_eq!(
            finding_codes(&report).contains(&"fallback-executor"),
            thread.starts_with("Simple")
        );
    }
}

#[test]
fn a_call_that_spring_cannot_make_throws() {
    for (method, error) in [
        ("executor: absent", "NoSuchBeanDefinitionException"),
        ("returns: other", "IllegalArgumentException"),
    ] {
        assert_eq!(
            column(&application("", method, "", &calls(1)), "start", "error"),
            json!([error])
        );
    }
}

#[test]
fn a_thousand_mails_take_a_thousand_threads_but_eight_in_boot() {
    let plain = application("", "", "", &calls(1000));
    assert_eq!(plain["executors"]["SimpleAsyncTaskExecutor"]["largestPoolSize"], 1000);
    let boots =
        &application("boot: true", "", "", &calls(1000))["executors"]["applicationTaskExecutor"];
    assert_eq!([&boots["largestPoolSize"], &boots["largestQueueSize"]], [8, 992]);
}

#[test]
fn a_hundred_jobs_end_in_waves_and_the_131st_would_be_rejected() {
    for flavour in ["plain", "boot"] {
        let pool =
            format!("io: {{spring: {flavour}, core: 30, max: 30, queue: 100, keepAlive: 30s}}");
        let report = application("", "", &pool, &calls(100));
        let waves =
            [30_000, 60_000, 90_000, 120_000].map(|end| count_of(&report, "endedMs", json!(end)));
        assert_eq!(waves, [30, 30, 30, 10]);
        assert_eq!(finding_codes(&report).contains(&"keeps-jvm-alive"), flavour == "plain");
        assert_eq!(io(&application("", "", &pool, &calls(131)), "rejected"), 1);
    }
}

#[test]
fn boots_threads_retire_down_to_none() {
    let threads_after = |pause: &str| {
        let pool = "io: {spring: boot, core: 30, max: 30, queue: 100, keepAlive: 30s}";
        io(
            &application("", "", pool, &format!("{}, block: {pause}, {}", calls(100), calls(30))),
            "threadsCreated",
        )
    };
    assert_eq!(["119s", "121s", "151s"].map(threads_after), [30, 50, 60]);
}

#[test]
fn a_keep_alive_of_120_milliseconds_cannot_be_built() {
    let problem =
        poolscope::scenario::yaml::read("executors: {io: {spring: boot, keepAlive: 120ms}}")
            .unwrap_err();
    assert_eq!(problem.path, "executors.io.keepAlive");
    assert!(problem.to_string().contains("Core threads must have nonzero keep alive times"));
}

#[test]
fn on_one_one_one_the_third_call_meets_the_policy() {
    let on = |policy: &str| {
        application(
            "boot: true",
            "",
            &format!("io: {{spring: plain, core: 1, max: 1, queue: 1, rejection: {policy}}}"),
            &calls(100),
        )
    };
    let aborted = on("abort");
    assert_eq!(
        column(&aborted, "start", "thrown"),
        json!(["TaskRejectedException: RejectedExecutionException"])
    );
    assert_eq!(
        (io(&aborted, "submitted"), finding_codes(&aborted)),
        (json!(3), vec!["startup-failed"])
    );
    assert!(
        io(&aborted, "firstRejection")
            .as_str()
            .unwrap()
            .contains("ExecutorService in active state did not accept task: ")
    );
    assert_eq!(column(&on("custom"), "start", "thrown"), json!(["IllegalArgumentException"]));

    let shared = on("caller-runs");
    assert_eq!(column(&shared, "job", "thread")[2], "main");
    assert!((45..=55).contains(&count_of(&shared, "thread", json!("main"))));
    assert!((1_470_000.0..=1_560_000.0).contains(&shared["endMs"].as_f64().unwrap()));
}

#[test]
fn only_a_plain_future_interrupts_the_method() {
    for (returns, end) in [
        ("Future", 1000),
        ("AsyncResult", 1000),
        ("ListenableFuture", 1000),
        ("CompletableFuture", 30_000),
    ] {
        let steps = "call: {method: job, as: f}, block: 1s, cancel: {future: f, interrupt: true}";
        let report =
            application("boot: true, framework: 6", &format!("returns: {returns}"), "", steps);
        assert_eq!(column(&report, "job", "endedMs"), json!([end]), "{returns}");
        assert_eq!(
            finding_codes(&report) == ["obsolete"],
            !["Future", "CompletableFuture"].contains(&returns)
        );
    }
}

#[test]
fn closing_the_context_depends_on_the_pools_settings() {
    let (completed, failed, dropped) = ("completed", "failed", "dropped");
    for (setting, closed_at, outcomes) in [
        ("", 11_000, [failed, dropped]),
        ("acceptTasksAfterContextClose: true", 1000, [failed, dropped]),
        ("waitForTasksToCompleteOnShutdown: true", 1000, [completed, completed]),
        (
            "waitForTasksToCompleteOnShutdown: true, awaitTermination: 100s",
            60_000,
            [completed, completed],
        ),
    ] {
        let steps = format!("{}, block: 1s, closeContext: {{}}", calls(2));
        let report = application("", "", &format!("io: {{spring: plain, {setting}}}"), &steps);
        assert_eq!(column(&report, "start", "endedMs"), json!([closed_at]), "{setting}");
        assert_eq!(column(&report, "job", "outcome"), json!(outcomes), "{setting}");
    }
}

#[test]
fn closing_cancels_queued_future_tasks_but_not_completable_futures() {
    let steps =
        "call: {method: job}, call: {method: job, as: f}, closeContext: {}, get: {future: f}";
    let on = |returns| {
        application(
            "",
            &format!("returns: {returns}"),
            "io: {spring: plain, acceptTasksAfterContextClose: true}",
            steps,
        )
    };
    assert_eq!(column(&on("Future"), "start", "error"), json!(["CancellationException"]));
    assert_eq!(finding_codes(&on("CompletableFuture")), ["never-completes"]);
}

#[test]
fn a_context_closes_only_once() {
    let report = run("spring: {methods: {job: {}}}
executors: {io: {spring: plain}}
tasks: {job: [cpu: 50s], start: [call: {method: job}, block: 1s, closeContext: {}, closeContext: {}]}
load: [{task: start}]");
    assert_eq!(column(&report, "start", "endedMs"), json!([11_000]));
}

#[test]
fn the_jvm_exits_under_daemon_threads_and_after_its_shutdown_hook() {
    let report = application("", "", "", "supplyAsync: {task: job}, block: 1s");
    assert_eq!(
        (&report["ended"], column(&report, "job", "outcome")),
        (&json!("finished"), json!(["unfinished"]))
    );

    let steps = format!("{}, block: 25s, exit: {{}}", calls(1));
    let end = |hook| {
        whole_if_possible(
            &application(&format!("shutdownHook: {hook}"), "", "io: {spring: plain}", &steps)["endMs"],
        )
    };
    assert_eq!([end(true), end(false)], [30_000, 0]);
}

#[test]
fn a_task_that_the_shutdown_hook_interrupts_ends_before_the_jvm_does() {
    let report = run("
spring: {shutdownHook: true}
executors: {io: {spring: plain, acceptTasksAfterContextClose: true}}
tasks: {job: [block: 9s]}
load: [{task: job, to: io}, {steps: [exit: {}], at: 1s}]");
    assert_eq!(column(&report, "job", "error"), json!(["InterruptedException"]));
}
