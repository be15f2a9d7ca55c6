use poolscope::export::{Notation, listings};
use poolscope::import::{Import, limits};
use poolscope::scenario::{Scenario, Time};
use proptest::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use crate::command_line::poolscope;
use crate::support::imports::{Case, cases, executors, exportable, folder, samples, summary};
use crate::support::{scenario, simulate};

fn code(coded: &impl Serialize) -> String {
    serde_json::to_value(coded).unwrap()["code"].as_str().unwrap().to_owned()
}

fn refusal(import: &Import) -> Option<String> {
    import.refusals.first().map(|it| code(&it.reason))
}

/// In the terms of `expected.json`.
fn assert_matches(import: &Import, expected: &Value, label: &str) {
    let (found, expected) =
        (executors(import), expected["executors"].as_array().cloned().unwrap_or_default());
    assert_eq!(found.len(), expected.len(), "{label}: {import:#?}");
    for (found, expected) in found.iter().zip(expected) {
        for (key, value) in expected.as_object().unwrap() {
            let given = match &**key {
                "keepAliveMs" => json!(
                    serde_json::from_value::<Time>(found["keepAlive"].clone()).unwrap().0
                        / 1_000_000
                ),
                "core" if found["kind"] == "fork-join" => found["parallelism"].clone(),
                _ => found[key].clone(),
            };
            assert_eq!(&given, value, "{label}: {key}");
        }
    }
}

#[test]
fn the_samples_give_their_executors_however_they_are_saved_or_pasted() {
    for (name, text, expected) in samples() {
        let indented: String = text.lines().map(|line| format!("    {line}\n")).collect();
        let variations = [
            ("as it is", text.clone()),
            ("from Windows", format!("\u{feff}{}", text.replace('\n', "\r\n"))),
            ("with old line ends", text.replace('\n', "\r")),
            ("without its last line end", text.trim_end().to_owned()),
            ("with spaces at the ends", text.replace('\n', "  \n").replace("\\  \n", "\\\n")),
            ("from a web page", text.replace(' ', "\u{a0}")),
            ("indented", format!("\n\n{}", indented.replace("    ---", "---"))),
            (
                "fenced",
                format!(
                    "My pool's set-up, since it hangs:\n\n```text\n{text}\n```\n\nWhy? It isn't `new ThreadPoolExecutor()`."
                ),
            ),
        ];
        for (variation, text) in variations {
            for file in [&*name, ""] {
                assert_matches(
                    &Case::of(file, &text).import(),
                    &expected,
                    &format!("{name}, {variation}, as “{file}”"),
                );
            }
        }
        let amid_prose = format!(
            "Hello, this is what I have so far\n\n{text}\nCan anyone tell me why it is slow?\n"
        );
        assert_matches(
            &Case::of("", &amid_prose).import(),
            &expected,
            &format!("{name}, amid prose"),
        );
    }
}

#[test]
fn the_command_line_names_what_is_wrong_with_a_sample_and_where() {
    for (name, _, expected) in samples() {
        let Some(word) = expected["error"].as_str() else { continue };
        let path = folder().join("samples").join(&name).display().to_string();
        let (status, out, err) = poolscope(&["import", &path, "--json"], b"");
        assert_eq!((status, &*out), (1, ""), "{name}");
        let message = err
            .strip_prefix(&format!("{path}:"))
            .unwrap_or_else(|| panic!("{err}"))
            .replace(&path, "");
        assert!(message.to_lowercase().contains(&word.to_lowercase()), "{err}");
    }
}

#[test]
fn each_case_gives_what_it_says() {
    let mut failures = Vec::new();
    for (name, case) in cases() {
        let import = case.import();
        let mut gives: Vec<String> = executors(&import).iter().map(summary).collect();
        for (found, expected) in gives.iter_mut().zip(&case.gives) {
            if found.strip_prefix(expected).is_some_and(|rest| rest.starts_with([' ', '/'])) {
                found.clone_from(expected);
            }
        }
        let asks =
            import.questions.iter().filter(|it| it.assumed.is_none()).map(|it| it.name.clone());
        let notes = import.notes.iter().map(|it| code(&it.remark));
        let found = (gives, refusal(&import), asks.collect(), notes.collect());
        if found != (case.gives, case.refused, case.asks, case.notes) {
            failures.push(format!("{name}: {found:?} {:?}", import.refusals));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_default_load_shows_each_pool_at_its_limits_within_seconds() {
    for (name, text, _) in samples() {
        let Some(imported) = Case::of(&name, &text).import().scenario else { continue };
        let report = simulate(&imported);
        assert_eq!(report["ended"], "finished", "{name}");
        assert!(report["endMs"].as_f64() <= Some(10_000.0), "{name}");
        for (executor, settings) in
            serde_json::to_value(&imported.executors).unwrap().as_object().unwrap()
        {
            let totals = &report["executors"][executor];
            if settings["max"].is_u64() && settings["queue"].is_u64() {
                assert_eq!(totals["largestPoolSize"], settings["max"], "{name}");
                assert!(totals["rejected"].as_u64() > Some(0), "{name}");
            }
        }
    }
}

#[test]
fn each_value_says_where_it_comes_from() {
    let bean = "@Bean\nExecutor io(@Value(\"${io.core}\") int core, @Value(\"${io.max:9}\") int max) {\n  \
        var e = new ThreadPoolTaskExecutor();\n  e.setCorePoolSize(core);\n  e.setMaxPoolSize(max);\n  return e;\n}\n";
    let (status, out, err) =
        poolscope(&["import", "-"], format!("a=b\nio.core=3\n{bean}").as_bytes());
    assert_eq!((status, &*err), (0, ""));
    let out = out.split(' ').filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ");
    assert!(out.contains("# core 3 setCorePoolSize (-:6), from io.core (-:2)\n"), "{out}");
    assert!(
        out.contains(
            "# max 9 setMaxPoolSize (-:7), the default for io.max, which is not set (-:4)\n"
        ),
        "{out}"
    );
    assert!(out.contains("# queue unbounded default of ThreadPoolTaskExecutor\n"), "{out}");
}

#[test]
fn the_command_line_takes_answers_in_any_encoding_and_prints_a_scenario_that_runs() {
    let text =
        "# Año\nserver.tomcat.threads.max=${MOST}\nspring.datasource.hikari.maximum-pool-size=2\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: Vec<u8> = text.chars().map(|it| it as u8).collect();
    for bytes in [text.as_bytes(), &utf16, &latin1] {
        let (status, _, err) = poolscope(&["import", "-"], bytes);
        assert!(
            status == 1 && err.starts_with("-:2:1: ") && err.contains("--set MOST=VALUE"),
            "{err}"
        );
        let (_, yaml, _) = poolscope(&["import", "-", "--set", "MOST=12"], bytes);
        let report: Value =
            serde_json::from_str(&poolscope(&["run", "-", "--json"], yaml.as_bytes()).1).unwrap();
        assert_eq!(report["executors"]["tomcat"]["largestPoolSize"], 12);
        assert_eq!(report["resources"]["db"]["largestInUse"], 2);
    }
}

#[test]
fn a_fix_gives_the_pool_that_was_meant_and_a_demonstration_the_one_that_boot_makes() {
    let offered = |text: &str, pick: fn(&Import) -> Vec<poolscope::import::Offer>| {
        let mut case = Case::of("application.properties", text);
        case.set = pick(&case.import()).into_iter().map(|it| (it.name, it.value)).collect();
        executors(&case.import()).iter().map(summary).collect::<Vec<_>>().join(", ")
    };
    let fixes = |it: &Import| it.notes.iter().filter_map(|it| it.fix.clone()).collect();
    let setters = "spring.task.execution.pool.core-pool-size=2\nspring.task.execution.pool.keep-alive-seconds=5";
    assert_eq!(offered(setters, fixes), "pool 2/unbounded/unbounded 5s timeout abort task-");
    let virtual_threads = "spring.threads.virtual.enabled=true\nserver.tomcat.threads.max=20";
    assert!(offered(virtual_threads, fixes).starts_with("tomcat 10/20/"));
    let shown =
        offered("server.tomcat.max-threads=20", |it| it.notes[0].show.iter().cloned().collect());
    assert!(shown.starts_with("tomcat 10/200/"));
    let mended = offered("spring.task.execution.pool.keep-alive=30", |it| {
        vec![*it.refusals[0].fix.clone().unwrap()]
    });
    assert!(mended.contains(" 30s "), "{mended}");
}

#[test]
fn no_password_comes_back_whatever_goes_wrong_beside_it() {
    let texts = [
        ("a.yml", "{password: hunter2, server.tomcat.threads.max: 5}"),
        ("a.yml", "password: *hunter2\nserver.tomcat.threads.max: 5"),
        ("a.yml", "hunter2: a\nhunter2: b"),
        ("a.yml", "server.tomcat.threads.max: 5\n  hunter2"),
        ("a.properties", "password=hunter2\nserver.tomcat.threads.max=${password}"),
        ("a.properties", "server.tomcat.threads.max=5\\\npassword=hunter2"),
        (
            "a.properties",
            "spring.task.execution.pool.core-sise=hunter2\nspring.task.execution.password=hunter2",
        ),
        ("a.properties", "password=\\uhunter2"),
        ("a.xml", "<bean password='a&hunter2;'/>"),
        (
            "a.xml",
            "<bean class='x.Source' p:password='hunter2'/><task:executor id='a' pool-size='2'/>",
        ),
        ("A.java", "String password = \"hunter2\"; var a = Executors.newFixedThreadPool(2);"),
        (
            "A.java",
            "Executors.newFixedThreadPool(getSource(\"hunter2\").size() + connect(\"hunter2\"));",
        ),
        ("A.java", "Executors.newFixedThreadPool(\"hunter2\".length());"),
        ("A.java", "Executors.newFixedThreadPool(\"hunter2\" ...);"),
    ];
    for (name, text) in texts {
        let outcome = serde_json::to_string(&Case::of(name, text).import()).unwrap();
        assert!(!outcome.contains("hunter2"), "{text}: {outcome}");
    }
}

#[test]
fn a_long_chain_of_calls_is_refused_within_a_stack_of_one_megabyte() {
    let chain = |link: &dyn Fn(usize) -> String| (0..400).map(link).collect::<String>();
    let bean = "@Bean fun pool() = Executors.newFixedThreadPool(size0())\n";
    for links in [
        chain(&|n| format!("fun size{n}() = size{}()\n", n + 1)),
        chain(&|n| format!("fun size{n}() = 1.let {{ size{}() }}\n", n + 1)),
        chain(&|n| format!("fun size{n}(a: Int = size{}()) = a\n", n + 1)),
        chain(&|n| format!("fun size{n}() = S{n}().a\nclass S{n} {{ val a = size{}() }}\n", n + 1)),
    ] {
        let case = Case::of("A.kt", &format!("{bean}{links}fun size400() = 1"));
        let importing = std::thread::Builder::new().stack_size(1 << 20);
        let refused = importing.spawn(move || refusal(&case.import())).unwrap().join().unwrap();
        assert_eq!(refused.as_deref(), Some("too-large"), "{}", &links[..40]);
    }
}

#[test]
fn what_is_too_large_or_too_deep_is_refused() {
    let nested =
        |open: &str, close: &str| format!("{}1{}", open.repeat(20_000), close.repeat(20_000));
    let doubling = |line: &dyn Fn(usize) -> String| (1..40).map(line).collect::<String>();
    let texts = [
        ("a.properties", "#".repeat(limits::BYTES + 1)),
        ("a.yml", nested("[", "]")),
        ("a.xml", nested("<a>", "</a>")),
        ("A.java", format!("Executors.newFixedThreadPool({});", nested("(", ")"))),
        ("A.java", format!("Executors.newFixedThreadPool({});", nested("", "+1"))),
        ("a.properties", format!("server.tomcat.threads.max={}", nested("${a:", "}"))),
        (
            "a.yml",
            "a0: &a0 x\n".to_owned()
                + &doubling(&|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)),
        ),
        (
            "a.properties",
            "a0=\nserver.tomcat.threads.max=${a39}\n".to_owned()
                + &doubling(&|n| format!("a{n}=${{a{0}}}${{a{0}}}\n", n - 1)),
        ),
        (
            "A.java",
            "void a0() { Executor e; }".to_owned()
                + &doubling(&|n| format!("void a{n}() {{ a{0}(); a{0}(); }}", n - 1)),
        ),
        ("A.java", "Executors.newCachedThreadPool();".repeat(300)),
    ];
    for (name, text) in texts {
        assert_eq!(
            refusal(&Case::of(name, &text).import()).as_deref(),
            Some("too-large"),
            "{}",
            &text[..60]
        );
    }
}

/// An executor's effective settings, by the scenario's keys.
fn settings(scenario: &Scenario) -> Value {
    let plan = scenario.compile().unwrap();
    let it = &plan.pools.first().unwrap().settings;
    let mut all = serde_json::to_value(it).unwrap();
    all["closing"] = format!(
        "{:?}",
        poolscope::scenario::BeanSettings { is_bean: false, is_primary: false, ..it.bean }
    )
    .into();
    all.as_object_mut().unwrap().retain(|key, _| !matches!(&**key, "spring" | "preset"));
    all
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: prop::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_exported_pool_is_imported_as_it_was_but_for_the_settings_that_are_named(tree in exportable()) {
        let original = scenario(&tree);
        let executor = tree["executors"].as_object().unwrap().values().next().unwrap();
        for listing in listings(&original).unwrap() {
            let is_jdks = !matches!(executor["kind"].as_str(), Some("tomcat"));
            prop_assert!(listing.text.is_some() || listing.notation != Notation::Jdk || !is_jdks);
            let Some(text) = &listing.text else { continue };
            let import = Case::of("", text).import();
            prop_assert!(import.scenario.is_some() && import.notes.is_empty(), "{text}\n{import:?}");
            let (before, after) = (settings(&original), settings(&import.scenario.unwrap()));
            for (field, value) in before.as_object().unwrap() {
                let keys: &[&str] = match &**field {
                    // Tomcat and a fork-join pool name their threads themselves.
                    "threadName" if matches!(executor["kind"].as_str(), Some("tomcat" | "fork-join"))
                        && executor["threadPrefix"].is_null() && executor["threadName"].is_null() => continue,
                    "threadName" => &["threadName", "threadPrefix"],
                    "keepAliveMs" => &["keepAlive"],
                    "wakeDelayMs" => &["wakeDelay"],
                    "carriers" => &["carriers", "virtual"],
                    "max" => &["concurrencyLimit"],
                    "rejectsAtLimit" => &["rejectWhenLimitReached"],
                    "closing" => &["waitForTasksToCompleteOnShutdown", "acceptTasksAfterContextClose", "strictEarlyShutdown"],
                    other => &[other],
                };
                let is_named = keys.iter().any(|key| listing.left_out.contains(key));
                prop_assert!(is_named || after[field] == *value, "{field}: {} for {value}\n{text}", after[field]);
            }
        }
    }
}

#[test]
fn a_notation_names_only_what_it_cannot_express() {
    let tree = json!({"executors": {"io": {"core": 2, "queue": 5, "queueType": "array", "keepAlive": "1500ms", "rejection": "discard"}}});
    let left_out: Vec<_> =
        listings(&scenario(&tree)).unwrap().into_iter().map(|it| it.left_out.join(" ")).collect();
    let (spring, boot) = ("queueType keepAlive", "queueType keepAlive rejection");
    assert_eq!(left_out, ["", spring, boot, boot, spring]);
    let (status, out, err) =
        poolscope(&["export", "-", "--as", "properties"], tree.to_string().as_bytes());
    assert!(
        status == 0 && out.contains("pool.keep-alive=2s\n") && err.contains("keepAlive, rejection"),
        "{out}{err}"
    );
}
