//! A class with one method, which makes the executor.

use super::{Pool, Property, policy_class};
use crate::export::executors::queue;
use crate::export::source::{amount_and_unit, integer, quoted};
use crate::scenario::{Kind, Rejection};

const CONCURRENT: &str = "java.util.concurrent.*";

/// The parts of the method.
#[derive(Default)]
struct Factory {
    imports: Vec<&'static str>,
    returns: &'static str,
    lines: Vec<String>,
}

pub fn plain(pool: &mut Pool) -> Option<String> {
    let Factory { imports, returns, lines } = jdk_factory(pool)?;
    let head = format!("  static {returns} {}() {{", pool.identifier);
    Some(class(imports, "class Pools {", &head, &lines))
}

pub fn bean(pool: &mut Pool) -> Option<String> {
    let Factory { mut imports, returns, lines } =
        spring_factory(pool).or_else(|| jdk_factory(pool))?;
    imports.push("org.springframework.context.annotation.*");
    let primary = if pool.settings.bean.is_primary { "  @Primary\n" } else { "" };
    let head = format!("  @Bean\n{primary}  {returns} {}() {{", pool.identifier);
    Some(class(imports, "@Configuration\nclass PoolConfig {", &head, &lines))
}

fn class(mut imports: Vec<&str>, class: &str, method: &str, lines: &[String]) -> String {
    imports.sort_unstable();
    let imports: String = imports.iter().map(|name| format!("import {name};\n")).collect();
    let body: String =
        lines.iter().map(|line| format!("    {}\n", line.replace('\n', "\n        "))).collect();
    format!("{imports}\n{class}\n{method}\n{body}  }}\n}}\n")
}

fn jdk_factory(pool: &mut Pool) -> Option<Factory> {
    let it = pool.settings;
    let mut factory =
        Factory { imports: vec![CONCURRENT], returns: "ExecutorService", lines: Vec::new() };
    let result = match it.kind {
        Kind::ForkJoin if it.common => "ForkJoinPool.commonPool()".to_owned(),
        Kind::ForkJoin => format!("new ForkJoinPool({})", it.core),
        Kind::ThreadPerTask | Kind::Virtual => {
            add_threads(pool, &mut factory);
            "Executors.newThreadPerTaskExecutor(threads)".to_owned()
        }
        Kind::Pool => {
            add_threads(pool, &mut factory);
            for key in ["queueType", "keepAlive", "rejection"] {
                pool.take(key);
            }
            // A linked queue has no such choice.
            if queue(it).contains("true") {
                pool.take("fair");
            }
            let keep_alive = amount_and_unit(it.keep_alive.into()).replace(", ", ", TimeUnit.");
            factory.lines.push(format!(
                "var pool = new ThreadPoolExecutor(\n{}, {}, // core, max\n{keep_alive},\n{},\nthreads,\n{});",
                integer(it.core.into()),
                integer(it.max.into()),
                queue(it),
                handler(it.rejection),
            ));
            factory.lines.extend(
                it.allow_core_timeout.then(|| "pool.allowCoreThreadTimeOut(true);".to_owned()),
            );
            factory
                .lines
                .extend(pool.take("prestart").then(|| "pool.prestartAllCoreThreads();".to_owned()));
            "pool".to_owned()
        }
        _ => return None,
    };
    factory.lines.push(format!("return {result};"));
    Some(factory)
}

/// Declares `threads`.
fn add_threads(pool: &mut Pool, factory: &mut Factory) {
    let it = pool.settings;
    for key in ["threadPrefix", "threadName", "firstThreadNumber", "virtual"] {
        pool.take(key);
    }
    let first = it.first_thread_number;
    let (prefix, is_prefix) = it.thread_name.leading_text();
    if it.is_virtual() && is_prefix {
        let line = format!(
            "ThreadFactory threads =\nThread.ofVirtual().name({}, {first}).factory();",
            quoted(prefix)
        );
        return factory.lines.push(line);
    }
    let name = if is_prefix {
        format!("{} + next.getAndIncrement()", quoted(prefix))
    } else {
        format!("String.format({}, next.getAndIncrement())", quoted(&it.thread_name.to_string()))
    };
    let thread = if it.is_virtual() {
        format!("Thread.ofVirtual().name({name}).unstarted(task)")
    } else {
        format!("new Thread(task, {name})")
    };
    factory.imports.push("java.util.concurrent.atomic.AtomicLong");
    factory.lines.push(format!("var next = new AtomicLong({first});"));
    factory.lines.push(format!("ThreadFactory threads = task ->\n{thread};"));
}

fn handler(policy: Rejection) -> String {
    match policy_class(policy) {
        Some(class) => format!("new ThreadPoolExecutor.{class}()"),
        None => "(task, full) -> { throw new IllegalArgumentException(); }".to_owned(),
    }
}

fn spring_factory(pool: &mut Pool) -> Option<Factory> {
    let (class, mut properties) = pool.springs_executor()?;
    properties
        .extend(pool.take_prefix(|_| true).map(|it| ("threadNamePrefix", Property::Text(it))));
    let returns = class.rsplit('.').next()?;
    let mut factory = Factory { imports: vec![class], returns, lines: Vec::new() };
    factory.lines.push(format!("var executor = new {returns}();"));
    for (name, value) in properties {
        let argument = match value {
            Property::Number(number) => integer(number as i64),
            Property::On => "true".to_owned(),
            Property::Text(text) => quoted(text),
        };
        factory.lines.push(format!(
            "executor.set{}{}({argument});",
            name[..1].to_ascii_uppercase(),
            &name[1..]
        ));
    }
    if pool.take("rejection") {
        let policy = pool.settings.rejection;
        factory
            .imports
            .extend(policy_class(policy).map(|_| "java.util.concurrent.ThreadPoolExecutor"));
        factory.lines.push(format!("executor.setRejectedExecutionHandler(\n{});", handler(policy)));
    }
    factory.lines.push("return executor;".to_owned());
    Some(factory)
}
