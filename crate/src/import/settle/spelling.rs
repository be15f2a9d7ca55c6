//! How a scenario spells each kind of executor, and each value.

use serde_json::{Map, Value as Json, json};

use crate::import::blueprint::{Blueprint, Maker, Setting};
use crate::import::value::Value;
use crate::scenario::{Time, UNBOUNDED};

/// The keys that say what it is, and the settings that such a thing has.
pub(super) fn kind(blueprint: &Blueprint) -> (Map<String, Json>, Vec<Setting>) {
    use Setting::*;
    let pool = [
        Core,
        Max,
        Queue,
        QueueType,
        Fair,
        KeepAlive,
        CoreTimeout,
        Rejection,
        Prestart,
        Virtual,
        ThreadName,
    ];
    let closing = [WaitsForTasks, AcceptsAfterClose, StrictShutdown, AwaitTermination];
    let flavour = if matches!(blueprint.maker, Maker::BootPool | Maker::BootSimple) {
        "boot"
    } else {
        "plain"
    };
    let per_task = if blueprint.is_on(Virtual) { "virtual" } else { "thread-per-task" };
    let tomcat = vec![Core, Max, Queue, KeepAlive, MaxConnections, AcceptCount, ThreadName];
    let (mut head, settings) = match blueprint.maker {
        Maker::Hikari => (json!({}), vec![Permits, Timeout]),
        Maker::Tomcat | Maker::TomcatExecutor => (json!({"kind": "tomcat"}), tomcat),
        _ if blueprint.is_on(GrowsFirst) => (json!({"kind": "tomcat"}), tomcat),
        Maker::ThreadPoolExecutor | Maker::FactoryBean => (json!({"kind": "pool"}), pool.into()),
        Maker::TaskExecutor | Maker::BootPool => {
            (json!({"kind": "pool", "spring": flavour}), [&pool[..], &closing].concat())
        }
        Maker::ForkJoin => (json!({"kind": "fork-join"}), vec![Parallelism, ThreadName]),
        Maker::CommonPool => {
            (json!({"kind": "fork-join", "common": true}), vec![Parallelism, ThreadName])
        }
        Maker::ThreadPerTask => (json!({"kind": per_task}), vec![Carriers, ThreadName]),
        _ => (
            json!({"kind": per_task, "spring": flavour}),
            vec![Carriers, ConcurrencyLimit, RejectsAtLimit, ThreadName],
        ),
    };
    if blueprint.maker.is_executor() && blueprint.is_bean != head.get("spring").is_some() {
        head["bean"] = blueprint.is_bean.into();
    }
    if blueprint.is_primary && blueprint.is_bean && blueprint.maker.is_executor() {
        head["primary"] = true.into();
    }
    (head.as_object().cloned().unwrap_or_default(), settings)
}

/// The scenario's keys and values for a setting. There are none for one that is not known.
pub(super) fn written(
    setting: Setting,
    key: &'static str,
    value: &Value,
) -> Vec<(&'static str, Json)> {
    let json = match (setting, value) {
        (_, Value::Numbered(name)) => {
            let [before, after] = [&name.before, &name.after].map(|text| text.replace('%', "%%"));
            let width = if (1..10).contains(&name.digits) {
                format!("0{}", name.digits)
            } else {
                String::new()
            };
            let pattern = match (&*width, &*after) {
                ("", "") => (key, name.before.clone().into()),
                _ => ("threadName", format!("{before}%{width}d{after}").into()),
            };
            let is_usable = name.first != 1 && (0..=UNBOUNDED.into()).contains(&name.first);
            let first = is_usable.then(|| ("firstThreadNumber", name.first.into()));
            return [pattern].into_iter().chain(first).collect();
        }
        (Setting::Max | Setting::Queue, Value::Int(i32::MAX))
        | (Setting::ConcurrencyLimit | Setting::MaxConnections, Value::Int(..0)) => {
            "unbounded".into()
        }
        (_, Value::Int(number)) => (*number).into(),
        (_, Value::Flag(flag)) => (*flag).into(),
        (_, Value::Text(text)) => (**text).into(),
        (_, Value::Time(nanos)) => Time(*nanos as i64).to_string().into(),
        _ => return Vec::new(),
    };
    vec![(key, json)]
}
