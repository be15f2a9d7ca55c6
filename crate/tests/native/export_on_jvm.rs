//! Exported programs on real JVMs. `scripts/test jvm` sets the JDKs up and runs these.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use poolscope::builder::TEMPLATES;
use poolscope::export;
use poolscope::scenario::yaml;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Map, Value, json};

use crate::support::{arbitrary, arbitrary_servers, scenario, simulate};

const JDKS: [u32; 3] = [17, 21, 25];

fn tool(jdk: u32, name: &str) -> Command {
    let home = std::env::var(format!("POOLSCOPE_JDK_{jdk}")).expect("run scripts/test jvm");
    Command::new(Path::new(&home).join("bin").join(name))
}

fn save(folder: &str, program: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("exports").join(folder);
    fs::create_dir_all(&folder).unwrap();
    let file = folder.join("Main.java");
    fs::write(&file, program).unwrap();
    file
}

/// What does not depend on the speed of the machine.
fn without_times(report: &Value) -> Value {
    let mut tasks = report["tasks"].clone();
    for task in tasks.as_array_mut().unwrap() {
        task.as_object_mut().unwrap().retain(|field, _| !field.ends_with("Ms"));
    }
    let executors = report["executors"].as_object().unwrap().iter();
    let created: Map<_, _> =
        executors.map(|(name, it)| (name.clone(), it["threadsCreated"].clone())).collect();
    json!({"tasks": tasks, "threadsCreated": created})
}

#[test]
#[ignore = "needs JDKs"]
fn a_real_jvm_reports_what_the_simulator_does() {
    let cases: Map<String, Value> =
        serde_saphyr::from_str(include_str!("../../../tests/fixtures/exports.yaml")).unwrap();
    for jdk in JDKS {
        for (name, case) in &cases {
            run_both(name, case, jdk);
        }
    }
}

#[test]
#[ignore = "needs JDKs"]
fn so_it_does_for_virtual_threads_and_what_tasks_share() {
    let cases: Map<String, Value> =
        serde_saphyr::from_str(include_str!("../../../tests/fixtures/exports-virtual.yaml"))
            .unwrap();
    for (name, mut case) in cases {
        let jdks = case.as_object_mut().unwrap().remove("jdks").unwrap();
        for jdk in serde_json::from_value::<Vec<u32>>(jdks).unwrap() {
            let [real, simulated] = run_both(&name, &case, jdk);
            assert_eq!(real["counters"], simulated["counters"], "{name}");
            if let Some(largest) = real.pointer("/executors/v/largestPoolSize") {
                assert_eq!(largest, &simulated["executors"]["v"]["largestPoolSize"], "{name}");
            }
        }
    }
}

/// Checks that the program's report and the simulator's agree, and returns both.
fn run_both(name: &str, case: &Value, jdk: u32) -> [Value; 2] {
    let mut case = case.clone();
    case["jdk"] = jdk.into();
    let case = scenario(&case);
    let file = save("run", &export::java(&case).unwrap());
    let output = tool(jdk, "java").arg(file).arg("--json").output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{name} on JDK {jdk}: {errors}");
    let (real, simulated) = (serde_json::from_slice(&output.stdout).unwrap(), simulate(&case));
    assert_eq!(without_times(&real), without_times(&simulated), "{name} on JDK {jdk}");
    [real, simulated]
}

/// Puts the nearest that the JDK has in the place of each step that needs a library.
fn without_libraries(node: &mut Value) {
    if let Some(step) = node.as_object_mut() {
        for (needy, nearest) in [("stream", "native"), ("circuitBreaker", "try")] {
            if let Some(fields) = step.remove(needy) {
                step.insert(nearest.to_owned(), json!({"steps": fields["steps"]}));
            }
        }
        if let Some(fields) = step.remove("blockMono") {
            step.insert("awaitFuture".to_owned(), fields);
        }
        step.values_mut().for_each(without_libraries);
    }
    node.as_array_mut().into_iter().flatten().for_each(without_libraries);
}

fn assert_all_compile(jdk: u32, programs: impl Iterator<Item = String>) {
    let mut javac = tool(jdk, "javac");
    for (index, program) in programs.enumerate() {
        // A package each, so that one call of javac can take them all.
        let package = format!("jdk{jdk}case{index}");
        javac.arg(save(&package, &format!("package {package};{program}")));
    }
    assert!(javac.args(["-Xlint:all", "-Werror"]).stdin(Stdio::null()).status().unwrap().success());
}

#[test]
#[ignore = "needs JDKs"]
fn any_scenario_gives_a_program_that_compiles_without_warnings() {
    let mut runner = TestRunner::new(arbitrary::seeded(1));
    let programs = (0..60).map(|_| {
        let mut case = arbitrary::scenario().new_tree(&mut runner).unwrap().current();
        case["jdk"] = 21.into();
        case["executors"]["threads"] = json!({"kind": "thread-per-task"});
        for pool in ["a", "b"] {
            case["executors"][pool]["wakeDelay"] = "0s".into();
        }
        export::java(&scenario(&case)).unwrap()
    });
    assert_all_compile(21, programs);
}

#[test]
#[ignore = "needs JDKs"]
fn so_do_guards_and_the_templates_of_virtual_threads() {
    let mut runner = TestRunner::new(arbitrary::seeded(1));
    let random = (0..12).map(|_| {
        let mut case = arbitrary_servers::scenario().new_tree(&mut runner).unwrap().current();
        case.as_object_mut().unwrap().retain(|key, _| key != "memory" && key != "breakers");
        for name in ["tomcat", "gated", "loops", "elastic"] {
            case["executors"][name] = case["executors"]["virtual"].clone();
        }
        without_libraries(&mut case);
        export::java(&scenario(&case)).unwrap()
    });
    let templates = TEMPLATES.iter().filter(|(_, text)| text.contains("virtual"));
    let templates = templates.map(|(_, text)| yaml::read(text).unwrap());
    assert_all_compile(25, random.chain(templates.filter_map(|it| export::java(&it).ok())));
}
