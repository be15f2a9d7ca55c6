//! Imports and exports beside real Spring Boot applications. `scripts/compare imports` runs these.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use poolscope::export::{Notation, listings};
use poolscope::scenario::{PoolSettings, Scenario};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::support::imports::{Case, cases, exportable, samples};
use crate::support::scenario;

const EXPORTED_POOLS: usize = 60;

const PACKAGES: &str = "java.time java.time.temporal java.util java.util.concurrent \
    org.springframework.beans.factory.annotation org.springframework.boot.autoconfigure.condition \
    org.springframework.boot.autoconfigure.task org.springframework.boot.context.properties \
    org.springframework.boot.context.properties.bind org.springframework.boot.convert \
    org.springframework.boot.task org.springframework.context.annotation org.springframework.core.env \
    org.springframework.core.task org.springframework.scheduling.annotation \
    org.springframework.scheduling.concurrent";

/// A fragment with what it leaves out, under the name that Boot or the compiler looks for.
fn whole_file(name: &str, text: &str) -> (String, String) {
    let ending = name.rsplit('.').next().unwrap();
    match ending {
        "java" => {
            let public =
                text.split_once("public class ").map(|(_, rest)| rest.split(' ').next().unwrap());
            let imports: String =
                PACKAGES.split_whitespace().map(|it| format!("import {it}.*;\n")).collect();
            // Boot 3.4 removed the older builder.
            let text = text.replace("new TaskExecutorBuilder", "new ThreadPoolTaskExecutorBuilder");
            let text = match text.contains("class ") {
                _ if text.starts_with("package ")
                    || text.starts_with("import java.")
                    || text.starts_with("import org.") =>
                {
                    text
                }
                true => imports + &text,
                false => format!("{imports}@Configuration class Fragment {{\n{text}}}"),
            };
            (format!("{}.java", public.unwrap_or("Fragment")), text)
        }
        "xml" if !text.contains("<beans") => {
            let schema = "http://www.springframework.org/schema/beans";
            let location = format!(
                "xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' xsi:schemaLocation='{schema} {schema}/spring-beans.xsd'"
            );
            (name.to_owned(), format!("<beans xmlns='{schema}' {location}>{text}</beans>"))
        }
        _ if name.starts_with("application") || ending == "xml" => {
            (name.to_owned(), text.to_owned())
        }
        _ => (format!("application.{ending}"), text.to_owned()),
    }
}

/// What each application turns out to have.
fn start(group: &str, cases: &[&Case]) -> Vec<Value> {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(group);
    let _ = fs::remove_dir_all(&root);
    let folders: Vec<PathBuf> =
        (0..cases.len()).map(|index| root.join(index.to_string())).collect();
    for (folder, case) in folders.iter().zip(cases) {
        fs::create_dir_all(folder).unwrap();
        for (name, text) in case.files.iter().map(|(name, text)| whole_file(name, text)) {
            fs::write(folder.join(name), &text).unwrap();
            if text.contains("tomcat") {
                fs::write(folder.join("serves"), "").unwrap();
            }
        }
    }
    let setting = |name| std::env::var(name).expect("run scripts/compare imports");
    let player = setting("POOLSCOPE_PLAYER");
    let mut java = Command::new(Path::new(&setting("POOLSCOPE_JDK_21")).join("bin/java"));
    java.args(["-cp", &format!("{player}/player.jar:{player}/lib/*")]);
    java.args(["-XX:ActiveProcessorCount=4", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]);
    java.args(["--add-opens", "java.base/java.util.concurrent=ALL-UNNAMED"]);
    java.args(["-Dorg.springframework.boot.logging.LoggingSystem=none", "imports.Main"]);
    let output = java.args(&folders).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let read = |folder: &PathBuf| {
        serde_json::from_slice(&fs::read(folder.join("real.json")).unwrap()).unwrap()
    };
    folders.iter().map(read).collect()
}

/// Whether a real executor agrees in all that it shows, but for the keys to pass over.
fn agrees(real: &Value, settings: &PoolSettings, passed_over: &[&str]) -> bool {
    let mut model = serde_json::to_value(settings).unwrap();
    model["keepAliveNanos"] = settings.keep_alive.0.into();
    model["firstThread"] = settings.thread_name.name(settings.first_thread_number.into()).into();
    real.as_object().unwrap().iter().all(|(field, value)| {
        let keys: &[&str] = match &**field {
            // The JDK numbers its pools across the whole JVM.
            "firstThread"
                if [value, &model[field]]
                    .iter()
                    .all(|it| it.as_str().unwrap().starts_with("pool-")) =>
            {
                return true;
            }
            "firstThread" => &["threadPrefix", "threadName", "firstThreadNumber"],
            "keepAliveNanos" => &["keepAlive"],
            "max" => &["concurrencyLimit"],
            other => &[other],
        };
        model[field] == *value || keys.iter().any(|key| passed_over.contains(key))
    })
}

fn has_all(real: &Value, scenario: &Scenario, passed_over: &[&str]) -> bool {
    let real = real["executors"].as_array().cloned().unwrap_or_default();
    let plan = scenario.compile().unwrap();
    plan.pools.iter().all(|pool| real.iter().any(|it| agrees(it, &pool.settings, passed_over)))
}

#[test]
#[ignore = "needs Spring Boot"]
fn boot_makes_the_executors_that_are_imported_and_refuses_what_is_refused() {
    let can_start = |name: &str, text: &str| {
        !name.ends_with(".kt") && (!name.ends_with(".java") || text.contains("@Bean"))
    };
    let samples = samples().into_iter().filter(|(name, text, _)| can_start(name, text));
    let mut all: Vec<_> =
        samples.map(|(name, text, _)| (name.clone(), Case::of(&name, &text))).collect();
    // An import passes over a placeholder that no pool needs, but Spring has to resolve them all.
    for (_, case) in all.iter_mut().filter(|it| it.0 == "value-fields-with-defaults.java") {
        case.files
            .insert("application.properties".to_owned(), "reports.output-folder=x".to_owned());
    }
    all.extend(cases().into_iter().filter(|it| it.1.real == Some(true)));
    let outcomes = start("imports", &all.iter().map(|it| &it.1).collect::<Vec<_>>());
    let mut failures = Vec::new();
    for ((name, mut case), real) in all.into_iter().zip(&outcomes) {
        // Where an import is kinder than Boot 3, it offers to show what really happens.
        let shown = case.import().notes.into_iter().filter_map(|note| note.show);
        case.set.extend(shown.map(|offer| (offer.name, offer.value)));
        let imported = case.import().scenario;
        if !imported.as_ref().map_or(real["refused"].is_string(), |it| has_all(real, it, &[])) {
            failures.push(format!("{name}: {real}, but imported {}", json!(imported)["executors"]));
        }
    }
    println!(
        "{} applications, of which {} did not start",
        outcomes.len(),
        outcomes.iter().filter(|it| it["refused"].is_string()).count()
    );
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[ignore = "needs Spring Boot"]
fn exported_java_compiles_and_boot_binds_exported_settings() {
    let mut runner = TestRunner::deterministic();
    let mut all = Vec::new();
    for _ in 0..EXPORTED_POOLS {
        let original = scenario(&exportable().new_tree(&mut runner).unwrap().current());
        for listing in listings(&original).unwrap() {
            let name = match listing.notation {
                Notation::Jdk | Notation::Bean => "Pools.java",
                Notation::Yaml => "application.yml",
                Notation::Properties => "application.properties",
                Notation::Xml => "beans.xml",
            };
            // Boot does not read Tomcat's own XML.
            let text = listing.text.filter(|text| !text.starts_with("<Executor"));
            all.extend(
                text.map(|text| (Case::of(name, &text), original.clone(), listing.left_out)),
            );
        }
    }
    let outcomes = start("listings", &all.iter().map(|it| &it.0).collect::<Vec<_>>());
    let failures: Vec<String> = (all.iter().zip(&outcomes))
        .filter(|((_, original, left_out), real)| !has_all(real, original, left_out))
        .map(|((case, original, _), real)| {
            format!("{:?}: {real}, not {}", case.files, original.to_json())
        })
        .collect();
    println!("{} listings of {EXPORTED_POOLS} pools", all.len());
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
