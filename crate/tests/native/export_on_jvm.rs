//! Exported programs on real JVMs. `scripts/test jvm` sets the JDKs up and runs these.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use poolscope::export;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Map, Value, json};

use crate::support::{arbitrary, scenario, simulate};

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
            let mut case = case.clone();
            case["jdk"] = jdk.into();
            let case = scenario(&case);
            let file = save("run", &export::java(&case).unwrap());
            let output = tool(jdk, "java").arg(file).arg("--json").output().unwrap();
            let errors = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success(), "{name} on JDK {jdk}: {errors}");
            let real = serde_json::from_slice(&output.stdout).unwrap();
            assert_eq!(
                without_times(&real),
                without_times(&simulate(&case)),
                "{name} on JDK {jdk}"
            );
        }
    }
}

#[test]
#[ignore = "needs JDKs"]
fn any_scenario_gives_a_program_that_compiles_without_warnings() {
    let mut runner = TestRunner::new(arbitrary::seeded(1));
    let mut javac = tool(21, "javac");
    for index in 0..60 {
        let mut case = arbitrary::scenario().new_tree(&mut runner).unwrap().current();
        case["jdk"] = 21.into();
        case["executors"]["threads"] = json!({"kind": "thread-per-task"});
        for pool in ["a", "b"] {
            case["executors"][pool]["wakeDelay"] = "0s".into();
        }
        // A package each, so that one call of javac can take them all.
        let package = format!("random{index}");
        let program = export::java(&scenario(&case)).unwrap();
        javac.arg(save(&package, &format!("package {package};{program}")));
    }
    assert!(javac.args(["-Xlint:all", "-Werror"]).stdin(Stdio::null()).status().unwrap().success());
}
