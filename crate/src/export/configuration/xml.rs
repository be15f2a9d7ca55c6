//! A Spring bean in XML or, for Tomcat's executor, the elements of `server.xml`.

use super::{Pool, Property, policy_class};
use crate::scenario::{Kind, UNBOUNDED};
use crate::time::Duration;

pub fn write(pool: &mut Pool) -> Option<String> {
    let it = pool.settings;
    let (class, mut properties) = match it.kind {
        Kind::Tomcat => return Some(server(pool)),
        Kind::ForkJoin if !it.common => (
            "org.springframework.scheduling.concurrent.ForkJoinPoolFactoryBean",
            vec![("parallelism", Property::Number(it.core.into()))],
        ),
        _ => pool.springs_executor()?,
    };
    if it.kind != Kind::ForkJoin {
        properties
            .extend(pool.take_prefix(fits_xml).map(|it| ("threadNamePrefix", Property::Text(it))));
    }
    let primary = if it.bean.is_primary { " primary=\"true\"" } else { "" };
    let mut text = format!("<bean id=\"{}\"{primary}\n      class=\"{class}\">\n", pool.identifier);
    for (name, value) in properties {
        let value = match value {
            Property::Number(number) => number.to_string(),
            Property::On => "true".to_owned(),
            Property::Text(text) => escaped(&as_literal(text)),
        };
        text += &format!("  <property name=\"{name}\" value=\"{value}\"/>\n");
    }
    if let Some(class) = policy_class(it.rejection).filter(|_| pool.take("rejection")) {
        text += &format!(
            "  <property name=\"rejectedExecutionHandler\">\n    \
             <bean class=\"java.util.concurrent.ThreadPoolExecutor${class}\"/>\n  </property>\n"
        );
    }
    Some(text + "</bean>\n")
}

fn server(pool: &mut Pool) -> String {
    let it = pool.settings;
    let mut attributes =
        vec![("minSpareThreads", it.core.to_string()), ("maxThreads", it.max.to_string())];
    attributes.extend((it.queue != UNBOUNDED).then(|| ("maxQueueSize", it.queue.to_string())));
    // It is an `int`.
    let idle = it.keep_alive.min(Duration::from_millis(UNBOUNDED.into()));
    if idle == it.keep_alive {
        attributes.push((
            "maxIdleTime",
            pool.take_duration("keepAlive", idle, Duration::from_millis(1)).to_string(),
        ));
    }
    let stock = super::has_stock_name(it).then(|| it.thread_name.leading_text().0);
    let prefix =
        pool.take_prefix(|text| fits_xml(text) && !text.contains("${") && !text.starts_with('@'));
    attributes.extend(prefix.or(stock).map(|it| ("namePrefix", escaped(it))));
    let attributes: String =
        attributes.iter().map(|(name, value)| format!("\n          {name}=\"{value}\"")).collect();
    let connections = if pool.take("maxConnections") {
        format!(
            "\n           maxConnections=\"{}\" acceptCount=\"{}\"",
            it.max_connections, it.accept_count
        )
    } else {
        " maxConnections=\"-1\"".to_owned()
    };
    let name = &pool.identifier;
    format!(
        "<Executor name=\"{name}\"{attributes}/>\n<Connector port=\"8080\" executor=\"{name}\"{connections}/>\n"
    )
}

/// XML cannot hold most control characters, even escaped.
fn fits_xml(text: &str) -> bool {
    !text.contains(|it| matches!(it, '\0'..='\u{8}' | '\u{b}' | '\u{c}' | '\u{e}'..='\u{1f}' | '\u{fffe}' | '\u{ffff}'))
}

/// Text that Spring would resolve or evaluate becomes an expression that gives that text.
fn as_literal(text: &str) -> String {
    if !text.contains("${") && !text.contains("#{") && !text.starts_with('@') {
        return text.to_owned();
    }
    format!("#{{'{}'}}", text.replace('\'', "''").replace("${", "$' + '{"))
}

fn escaped(text: &str) -> String {
    let escape = |character: char| match character {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '"' => "&quot;".to_owned(),
        ' '..='~' => character.to_string(),
        _ if character.is_alphabetic() => character.to_string(),
        _ => format!("&#{};", u32::from(character)),
    };
    text.chars().map(escape).collect()
}
