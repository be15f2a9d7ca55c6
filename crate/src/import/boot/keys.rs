//! Boot's keys for executors and connection pools.

use crate::import::blueprint::Setting::{self, *};
use crate::import::convert::Target;
use crate::import::value::MILLISECOND;

pub type Key = (&'static str, Setting, Target);

const DURATION: Target = Target::Time(MILLISECOND);

pub const EXECUTION: &str = "spring.task.execution";
pub const MODE: &str = "spring.task.execution.mode";
pub const VIRTUAL: &str = "spring.threads.virtual.enabled";

pub const PREFIX: Key = ("spring.task.execution.thread-name-prefix", ThreadName, Target::Text);

pub const POOL: &[Key] = &[
    ("spring.task.execution.pool.core-size", Core, Target::Int),
    ("spring.task.execution.pool.max-size", Max, Target::Int),
    ("spring.task.execution.pool.queue-capacity", Queue, Target::Int),
    ("spring.task.execution.pool.keep-alive", KeepAlive, DURATION),
    ("spring.task.execution.pool.allow-core-thread-timeout", CoreTimeout, Target::Flag),
    (
        "spring.task.execution.pool.shutdown.accept-tasks-after-context-close",
        AcceptsAfterClose,
        Target::Flag,
    ),
];

pub const SHUTDOWN: &[Key] = &[
    ("spring.task.execution.shutdown.await-termination", WaitsForTasks, Target::Flag),
    ("spring.task.execution.shutdown.await-termination-period", AwaitTermination, DURATION),
];

pub const SIMPLE: &[Key] = &[
    ("spring.task.execution.simple.concurrency-limit", ConcurrencyLimit, Target::Int),
    ("spring.task.execution.simple.reject-tasks-when-limit-reached", RejectsAtLimit, Target::Flag),
];

pub const TOMCAT_THREADS: &[Key] = &[
    ("server.tomcat.threads.min-spare", Core, Target::Int),
    ("server.tomcat.threads.max", Max, Target::Int),
    ("server.tomcat.threads.max-queue-capacity", Queue, Target::Int),
];

/// Before Boot 2.3, in the same order.
pub const OLD_TOMCAT_THREADS: &[Key] = &[
    ("server.tomcat.min-spare-threads", Core, Target::Int),
    ("server.tomcat.max-threads", Max, Target::Int),
];

pub const TOMCAT_CONNECTIONS: &[Key] = &[
    ("server.tomcat.max-connections", MaxConnections, Target::Int),
    ("server.tomcat.accept-count", AcceptCount, Target::Int),
];

pub const HIKARI: &[Key] = &[
    ("spring.datasource.hikari.maximum-pool-size", Permits, Target::Int),
    ("spring.datasource.hikari.connection-timeout", Timeout, Target::Long),
];

/// Real keys close to the above, which change nothing that is simulated.
pub const HARMLESS: &[&str] = &[
    MODE,
    "spring.task.execution.propagate-context",
    "spring.task.execution.simple.cancel-remaining-tasks-on-close",
];

/// What people write, after Java's setters or other libraries, and the end of the key they mean.
pub const SYNONYMS: &[(&str, &str)] = &[
    ("core-pool-size", "pool.core-size"),
    ("core", "pool.core-size"),
    ("size", "pool.core-size"),
    ("min-size", "pool.core-size"),
    ("max-pool-size", "pool.max-size"),
    ("maximum-pool-size", "pool.max-size"),
    ("max", "pool.max-size"),
    ("queue-size", "pool.queue-capacity"),
    ("keep-alive-seconds", "pool.keep-alive"),
    ("keep-alive-time", "pool.keep-alive"),
    ("wait-for-tasks-to-complete-on-shutdown", "shutdown.await-termination"),
    ("await-termination-seconds", "shutdown.await-termination-period"),
    ("max-threads", "threads.max"),
    ("min-spare-threads", "threads.min-spare"),
    ("min", "threads.min-spare"),
    ("max-pool-size", "hikari.maximum-pool-size"),
    ("max-active", "hikari.maximum-pool-size"),
];

pub fn current() -> impl Iterator<Item = Key> {
    let groups = [POOL, SHUTDOWN, SIMPLE, TOMCAT_THREADS, TOMCAT_CONNECTIONS, HIKARI];
    groups.into_iter().flatten().copied().chain([PREFIX, (VIRTUAL, Virtual, Target::Flag)])
}
