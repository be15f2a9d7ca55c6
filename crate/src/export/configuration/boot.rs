//! `application.yml` and `application.properties`.

use std::fmt::Write;

use super::Pool;
use crate::import::escape_placeholders;
use crate::scenario::{Kind, UNBOUNDED};
use crate::time::Duration;

pub enum Setting {
    /// A number, a flag or a duration.
    Bare(String),
    Text(String),
}

/// Keys that start alike are next to each other.
pub fn settings(pool: &mut Pool) -> Option<Vec<(String, Setting)>> {
    let it = pool.settings;
    let mut settings = Vec::new();
    let mut add = |key: &str, value: &dyn ToString| {
        settings.push((key.to_owned(), Setting::Bare(value.to_string())))
    };
    let execution = |key: &str| format!("spring.task.execution.{key}");
    match it.kind {
        Kind::Pool => {
            add(&execution("pool.core-size"), &it.core);
            for (key, size) in [("pool.max-size", it.max), ("pool.queue-capacity", it.queue)] {
                if size != UNBOUNDED {
                    add(&execution(key), &size);
                }
            }
            let seconds = pool.take_duration("keepAlive", it.keep_alive, Duration::from_secs(1));
            add(&execution("pool.keep-alive"), &format!("{seconds}s"));
            add(&execution("pool.allow-core-thread-timeout"), &it.allow_core_timeout);
            if pool.take("acceptTasksAfterContextClose") {
                add(&execution("pool.shutdown.accept-tasks-after-context-close"), &true);
            }
            if pool.take("waitForTasksToCompleteOnShutdown") {
                add(&execution("shutdown.await-termination"), &true);
            }
            if it.bean.await_termination > Duration::ZERO {
                let millis = pool.take_duration(
                    "awaitTermination",
                    it.bean.await_termination,
                    Duration::from_millis(1),
                );
                let period = if millis.is_multiple_of(1000) {
                    format!("{}s", millis / 1000)
                } else {
                    format!("{millis}ms")
                };
                add(&execution("shutdown.await-termination-period"), &period);
            }
        }
        Kind::Virtual => {
            add("spring.threads.virtual.enabled", &true);
            if pool.take("concurrencyLimit") {
                add(&execution("simple.concurrency-limit"), &it.max);
            }
            if pool.take("rejectWhenLimitReached") {
                add(&execution("simple.reject-tasks-when-limit-reached"), &true);
            }
        }
        Kind::Tomcat => {
            // Boot passes over a size below 1.
            for (key, size) in [("core", it.core), ("acceptCount", it.accept_count)] {
                pool.unwritten.extend((size == 0).then_some(key));
            }
            add("server.tomcat.threads.min-spare", &it.core.max(1));
            add("server.tomcat.threads.max", &it.max);
            if it.queue != UNBOUNDED {
                add("server.tomcat.threads.max-queue-capacity", &it.queue);
            }
            if pool.take("maxConnections") {
                add("server.tomcat.max-connections", &it.max_connections);
                add("server.tomcat.accept-count", &it.accept_count.max(1));
            }
            return Some(settings);
        }
        _ => return None,
    }
    // Boot passes over a blank prefix.
    let is_visible = |text: &str| text.contains(|it: char| !it.is_whitespace() && !it.is_control());
    if let Some(prefix) = pool.take_prefix(|it| is_visible(it) && !is_build_token(it)) {
        settings
            .push((execution("thread-name-prefix"), Setting::Text(escape_placeholders(prefix))));
    }
    Some(settings)
}

/// Maven would replace it.
fn is_build_token(text: &str) -> bool {
    text.len() > 2 && text.starts_with('@') && text.ends_with('@')
}

pub fn yaml(settings: &[(String, Setting)]) -> String {
    let mut text = String::new();
    let mut open: Vec<&str> = Vec::new();
    for (key, value) in settings {
        let parts: Vec<&str> = key.split('.').collect();
        let shared = open.iter().zip(&parts).take_while(|(a, b)| a == b).count();
        for (depth, part) in parts.iter().enumerate().skip(shared) {
            let line_end = if text.is_empty() { "" } else { "\n" };
            let _ = write!(text, "{line_end}{}{part}:", "  ".repeat(depth));
        }
        let _ = match value {
            Setting::Bare(value) => write!(text, " {value}"),
            Setting::Text(value) => {
                write!(text, " \"{}\"", value.chars().map(in_yaml).collect::<String>())
            }
        };
        open = parts;
    }
    text + "\n"
}

/// Letters stay readable. Whatever could be unseen, or taken for a line's end, is escaped.
fn in_yaml(character: char) -> String {
    match character {
        '"' | '\\' => format!("\\{character}"),
        '@' => "\\x40".to_owned(),
        ' '..='~' => character.to_string(),
        '\u{c0}'..='\u{d7ff}' if character.is_alphabetic() => character.to_string(),
        '\u{10000}'.. => format!("\\U{:08x}", u32::from(character)),
        _ => format!("\\u{:04x}", u32::from(character)),
    }
}

/// In ASCII, since Boot reads these files as ISO 8859-1.
pub fn properties(settings: &[(String, Setting)]) -> String {
    let mut text = String::new();
    for (key, Setting::Bare(value) | Setting::Text(value)) in settings {
        text.extend([key, "="]);
        for unit in value.encode_utf16() {
            let _ = match u8::try_from(unit) {
                Ok(byte @ (b'\\' | b' ')) => write!(text, "\\{}", char::from(byte)),
                Ok(byte @ b'!'..=b'~') => write!(text, "{}", char::from(byte)),
                _ => write!(text, "\\u{unit:04x}"),
            };
        }
        text.push('\n');
    }
    text
}
