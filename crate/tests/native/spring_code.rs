//! The Spring code that is shown for a scenario.

use std::path::Path;
use std::process::Command;

use poolscope::builder::TEMPLATES;
use poolscope::compare::{Lineup, Waits};
use poolscope::export::spring::{SpringCode, Stack, code};
use poolscope::scenario::{Scenario, Whole, yaml};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::support::{arbitrary, arbitrary_servers, scenario};

const SHOP: &str = "
executors: {server: {kind: tomcat, max: 50}}
resources: {db: {permits: 7, timeout: 2s}}
tasks: {order: [use: {resource: db, steps: [block: 50ms]}, block: 200ms]}
load: [{task: order, to: server}]";

const AWKWARD: &str = r#"
executors: {"*/ }": {kind: event-loop}, "class": {core: 1, threadPrefix: "\"\n", decorator: copy-then-restore}}
resources: {"a: b\n": {}}
state: {"\\u000a": {kind: mdc}}
breakers: {"${x}": {}}
tasks:
  "</script>\nvoid":
    - log: "\"); System.exit(1); // \\u000a"
    - set: "\\u000a"
    - circuitBreaker: {breaker: "${x}", steps: [use: {resource: "a: b\n", steps: [await: 1s]}]}
    - offload: {to: class, steps: [fail: "\n}"]}
load: [{task: "</script>\nvoid", to: "*/ }"}]"#;

fn on_models(text: &str, waits: Waits) -> Vec<SpringCode> {
    let variants = Lineup::Models { waits: Some(waits) }.variants(&yaml::read(text).unwrap());
    variants.unwrap().iter().map(|variant| code(variant).unwrap()).collect()
}

fn properties(code: &SpringCode) -> Value {
    serde_saphyr::from_str(&code.properties).unwrap()
}

#[test]
fn virtual_threads_are_one_switch_on_the_same_code() {
    let [mvc, _, loom] = &on_models(SHOP, Waits::NonBlocking)[..] else { panic!() };
    assert_eq!(mvc.classes, loom.classes);
    assert!(
        mvc.classes.contains("db.query(); // blocks for 50ms")
            && mvc.imports.contains("JdbcClient")
    );
    assert_eq!(properties(mvc)["server"]["tomcat"]["threads"]["max"], 50);
    assert_eq!(
        properties(loom)["spring"],
        json!({
            "threads": {"virtual": {"enabled": true}},
            "datasource": {"hikari": {"maximum-pool-size": 7, "connection-timeout": 2000}},
        })
    );
}

#[test]
fn an_event_loop_has_r2dbc_or_jdbc_as_its_steps_say() {
    let reactive = &on_models(SHOP, Waits::NonBlocking)[1];
    assert!(reactive.classes.contains("Mono<String> order()"));
    assert!(reactive.imports.contains("DatabaseClient") && reactive.imports.contains("WebClient"));
    assert!(!reactive.imports.contains("Jdbc"));
    assert_eq!(properties(reactive)["spring"]["r2dbc"]["pool"]["max-size"], 7);
    let blocking = &on_models(SHOP, Waits::Blocking)[1];
    assert!(blocking.imports.contains("JdbcClient") && blocking.classes.contains("which stalls"));
}

#[test]
fn offloading_streams_and_retries_are_operators() {
    let text = "
        executors: {server: {kind: event-loop}, elastic: {kind: bounded-elastic}}
        tasks:
          feed:
            - retry: {maxAttempts: 5, steps: [offload: {to: elastic, steps: [block: 1s]}]}
            - stream: {every: 10ms, take: 9, onBackpressure: latest, prefetch: 4, steps: [await: 1s]}
            - shutdown: elastic
        load: [{task: feed, to: server}]";
    let found = code(&yaml::read(text).unwrap()).unwrap();
    for expected in [
        ".subscribeOn(Schedulers.boundedElastic())",
        "RetryOperator.of(retries.retry(\"feedRetry\"))",
        "Flux.interval(Duration.ofMillis(10))",
        ".onBackpressureLatest()",
        ".limitRate(4)",
        "// Left out: `shutdown`",
    ] {
        assert!(found.classes.contains(expected), "{expected} in {}", found.classes);
    }
    let retries = &properties(&found)["resilience4j"]["retry"]["instances"];
    assert_eq!(retries["feedRetry"]["max-attempts"], 5);
}

#[test]
fn names_stay_text() {
    let found = code(&yaml::read(AWKWARD).unwrap()).unwrap();
    assert!(found.classes.contains(r#"log.info("\"); System.exit(1); // \\u000a");"#));
    assert!(found.classes.contains("Mono<String> scriptVoid()") && !found.classes.contains("</"));
    assert!(properties(&found)["resilience4j"]["circuitbreaker"]["instances"]["x"].is_object());
}

/// Each ready scenario, as it is and on every model, and some random ones.
fn all_code() -> Vec<SpringCode> {
    let texts = TEMPLATES.iter().map(|it| it.1).chain([SHOP, AWKWARD]);
    let mut scenarios: Vec<Scenario> = texts.map(|text| yaml::read(text).unwrap()).collect();
    let mut runner = TestRunner::new(arbitrary::seeded(1));
    for _ in 0..25 {
        let pools = arbitrary::scenario().new_tree(&mut runner).unwrap().current();
        let servers = arbitrary_servers::scenario().new_tree(&mut runner).unwrap().current();
        scenarios
            .extend([pools, servers].map(|it| Scenario { jdk: Some(Whole(25)), ..scenario(&it) }));
    }
    let lineups =
        [Waits::Blocking, Waits::NonBlocking].map(|it| Lineup::Models { waits: Some(it) });
    let mut all = Vec::new();
    for scenario in scenarios {
        let variants = lineups.iter().flat_map(|lineup| lineup.variants(&scenario).unwrap());
        for found in variants.chain([scenario.clone()]).map(|it| code(&it).unwrap()) {
            if !all.contains(&found) {
                all.push(found);
            }
        }
    }
    all
}

#[test]
fn every_scenario_has_a_way_in_and_properties_that_can_be_read() {
    for found in all_code() {
        let way_in = if found.stack == Stack::Runner { "@Component" } else { "@RestController" };
        assert!(found.classes.starts_with(way_in), "{}", found.classes);
        assert!(matches!(properties(&found), Value::Object(_) | Value::Null));
    }
}

#[test]
#[ignore = "needs Spring Boot"]
fn it_compiles_against_spring_boot() {
    let setting = |name| std::env::var(name).expect("run scripts/compare code");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("spring-code");
    std::fs::create_dir_all(&folder).unwrap();
    let mut javac = Command::new(Path::new(&setting("POOLSCOPE_JDK_25")).join("bin/javac"));
    javac.args(["--release", "25", "--enable-preview", "-proc:none", "-cp"]);
    javac.arg(setting("POOLSCOPE_SPRING_LIBRARIES") + "/*").arg("-d").arg(folder.join("classes"));
    for (index, SpringCode { imports, classes, .. }) in all_code().iter().enumerate() {
        let file = folder.join(format!("App{index}.java"));
        std::fs::write(&file, format!("package app{index};\n{imports}\n{classes}")).unwrap();
        javac.arg(file);
    }
    assert!(javac.status().unwrap().success());
}

#[test]
fn a_main_thread_alone_is_a_runner_and_no_controller() {
    let scenario = crate::support::templates::template("async-mail");
    let classes = poolscope::export::spring::code(&scenario).unwrap().classes;
    assert!(classes.contains("return arguments -> run();"), "{classes}");
    assert!(!classes.contains("Controller") && !classes.contains("Mapping"), "{classes}");
}
