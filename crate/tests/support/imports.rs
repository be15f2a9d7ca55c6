//! The cases in `tests/fixtures/imports`, and pools to export.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use poolscope::import::{Answers, File, Import, import};
use proptest::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    /// By name, which is empty for pasted text.
    pub files: IndexMap<String, String>,
    pub set: Answers,
    /// How the [`summary`] of each executor begins.
    pub gives: Vec<String>,
    /// The code of the first refusal.
    pub refused: Option<String>,
    /// The names of the questions that must be answered.
    pub asks: Vec<String>,
    /// The codes of the findings.
    pub notes: Vec<String>,
    /// Whether a real application can be started with these files.
    pub real: Option<bool>,
}

impl Case {
    pub fn of(name: &str, text: &str) -> Self {
        Self { files: [(name.to_owned(), text.to_owned())].into(), ..Self::default() }
    }

    pub fn import(&self) -> Import {
        let files =
            self.files.iter().map(|(name, text)| File { name: name.clone(), text: text.clone() });
        import(&files.collect::<Vec<_>>(), &self.set)
    }
}

pub fn folder() -> PathBuf {
    let crate_folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    crate_folder.join("../tests/fixtures/imports")
}

pub fn cases() -> Vec<(String, Case)> {
    let read = |(file, is_real): (&str, bool)| {
        let text = std::fs::read_to_string(folder().join(file)).unwrap();
        let cases: IndexMap<String, Case> = serde_saphyr::from_str(&text).unwrap();
        cases
            .into_iter()
            .map(move |(name, case)| (name, Case { real: case.real.or(Some(is_real)), ..case }))
    };
    [("settings.yaml", true), ("code.yaml", false), ("applications.yaml", false)]
        .into_iter()
        .flat_map(read)
        .collect()
}

/// Each one's name, its text, and what `expected.json` says of it.
pub fn samples() -> Vec<(String, String, Value)> {
    let read = |path: PathBuf| std::fs::read_to_string(path).unwrap();
    let expected: IndexMap<String, Value> =
        serde_json::from_str(&read(folder().join("expected.json"))).unwrap();
    let with_text = |(name, expected): (String, Value)| {
        (name.clone(), read(folder().join("samples").join(name)), expected)
    };
    expected.into_iter().map(with_text).collect()
}

pub fn executors(import: &Import) -> Vec<Value> {
    let scenario = serde_json::to_value(&import.scenario).unwrap();
    scenario["executors"].as_object().into_iter().flat_map(|it| it.values().cloned()).collect()
}

/// As in `pool 2/4/10 1m timeout abort io-`.
pub fn summary(executor: &Value) -> String {
    let text =
        |key: &str| executor.get(key).map(|it| it.as_str().map_or(it.to_string(), str::to_owned));
    let sizes = ["core", "max", "queue", "parallelism", "concurrencyLimit"].map(text);
    let sizes = Some(sizes.into_iter().flatten().collect::<Vec<_>>().join("/"))
        .filter(|it| !matches!(&**it, "" | "unbounded"));
    let timeout = (executor["allowCoreTimeout"] == true).then(|| "timeout".to_owned());
    let parts =
        [text("kind"), sizes, text("keepAlive"), timeout, text("rejection"), text("threadPrefix")];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Made of what means something in Java, YAML, properties, XML or Spring.
fn hostile_name() -> impl Strategy<Value = String> {
    let parts = [
        "a", "io-", "7", " ", "\"", "'", "\\", "\n", "\r", "\t", "${", "${a:b}", "#{", "#{1}", "}",
        "{", "%", "%d", "*/", "//", "<", "&", "]]>", ": ", "#", "=", "@", "é", "풀", "😀",
        "\u{a0}", "\u{2028}", "\u{feff}", "\u{1}", "\\u0022", "“", "```", "class", "null", "true",
    ];
    let part = prop_oneof![9 => prop::sample::select(parts.to_vec()).prop_map(str::to_owned), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(part, 0..6).prop_map(|parts| parts.concat())
}

/// A scenario of one executor.
pub fn exportable() -> impl Strategy<Value = Value> {
    let choice = |values: Value| prop::sample::select(values.as_array().unwrap().clone());
    let rarely = move |values: Value| prop_oneof![3 => Just(Value::Null), 1 => choice(values)];
    let pool = (
        (0..20_u32, 0..20_u32, any::<bool>(), choice(json!([0, 1, 50, "unbounded"]))),
        (choice(json!(["1s", "90s", "1500ms", "2h", "7ns"])), any::<bool>()),
        choice(json!(["abort", "caller-runs", "discard", "discard-oldest", "custom"])),
        [rarely(json!([true])), rarely(json!([true])), rarely(json!([true])), rarely(json!(["array"]))],
    )
        .prop_map(|((core, more, has_max, queue), (keep_alive, timeout), rejection, [prestart, fair, is_virtual, array])| {
            json!({
                "core": core, "max": if has_max { json!((core + more).max(1)) } else { json!("unbounded") },
                "queueType": if queue.as_u64() > Some(0) { array } else { Value::Null }, "queue": queue,
                "keepAlive": keep_alive, "allowCoreTimeout": timeout, "rejection": rejection,
                "prestart": prestart, "fair": fair, "virtual": is_virtual,
            })
        });
    let others = choice(json!([
        {"spring": "boot", "queue": 5, "waitForTasksToCompleteOnShutdown": true, "awaitTermination": "1500ms"},
        {"spring": "plain", "acceptTasksAfterContextClose": true, "strictEarlyShutdown": true, "primary": true},
        {"preset": "cached"}, {"preset": "fixed", "core": 3, "wakeDelay": "1ms"},
        {"kind": "tomcat", "core": 3, "max": 30, "queue": 9, "maxConnections": 50, "acceptCount": 4},
        {"kind": "tomcat", "keepAlive": "5s", "maxConnections": 8192},
        {"kind": "thread-per-task"}, {"kind": "virtual"}, {"kind": "virtual", "carriers": 2},
        {"kind": "thread-per-task", "spring": "plain", "concurrencyLimit": 3, "rejectWhenLimitReached": true},
        {"kind": "virtual", "spring": "boot", "concurrencyLimit": 9},
        {"kind": "fork-join", "parallelism": 5}, {"kind": "fork-join", "common": true},
    ]));
    (prop_oneof![pool, others], hostile_name(), hostile_name(), 0..8, rarely(json!([0, 100])))
        .prop_map(|(mut executor, name, prefix, naming, first)| {
            match naming {
                0 => {}
                1 => {
                    executor["threadName"] = format!("{0}%02d{0}", prefix.replace('%', "%%")).into()
                }
                _ => executor["threadPrefix"] = prefix.into(),
            }
            executor["firstThreadNumber"] = first;
            executor.as_object_mut().unwrap().retain(|_, value| !value.is_null());
            json!({"jdk": 21, "executors": {name: executor}})
        })
}
