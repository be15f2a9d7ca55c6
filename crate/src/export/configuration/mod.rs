//! One executor as an application would configure it: in [`java`] for the JDK or as a Spring bean,
//! as Spring [`boot`]'s settings, and in [`xml`].

mod boot;
mod java;
mod xml;

use serde::Serialize;

use super::names::Names;
use crate::scenario::{
    Kind, PoolPlan, PoolSettings, Problem, QueueType, Rejection, Scenario, UNBOUNDED,
};
use crate::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Notation {
    Jdk,
    Bean,
    #[cfg_attr(feature = "cli", value(alias = "yml"))]
    Yaml,
    Properties,
    Xml,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listing {
    pub executor: String,
    pub notation: Notation,
    /// `None` if the notation has no executor of this kind.
    pub text: Option<String>,
    /// The scenario's keys whose values the text does not give.
    pub left_out: Vec<&'static str>,
}

/// Each executor in each notation.
pub fn listings(scenario: &Scenario) -> Result<Vec<Listing>, Problem> {
    use Notation::*;
    let plan = scenario.compile()?;
    let each =
        plan.pools.iter().flat_map(|pool| [Jdk, Bean, Yaml, Properties, Xml].map(|it| (pool, it)));
    let listings = each.map(|(planned, notation)| {
        let mut pool = Pool::new(planned, plan.cpus);
        let text = match notation {
            Jdk => java::plain(&mut pool),
            Bean => java::bean(&mut pool),
            Yaml => boot::settings(&mut pool).map(|it| boot::yaml(&it)),
            Properties => boot::settings(&mut pool).map(|it| boot::properties(&it)),
            Xml => xml::write(&mut pool),
        };
        let left_out = if text.is_some() { pool.unwritten } else { Vec::new() };
        Listing { executor: planned.name.clone(), notation, text, left_out }
    });
    Ok(listings.collect())
}

struct Pool<'a> {
    settings: &'a PoolSettings,
    /// Its name as a Java identifier, which also serves for a bean.
    identifier: String,
    /// The keys that a library's default would not do for. A writer takes those that it can express.
    unwritten: Vec<&'static str>,
}

impl<'a> Pool<'a> {
    fn new(PoolPlan { name, source, settings, .. }: &'a PoolPlan, cpus: u32) -> Self {
        let (is_pool, bean) = (settings.kind == Kind::Pool, settings.bean);
        let is_per_task = settings.kind.is_per_task();
        let is_named = source.thread_prefix.is_some() && !has_stock_name(settings);
        let keys = [
            (
                "threadPrefix",
                is_named
                    || settings.kind != Kind::Tomcat
                        && settings.kind != Kind::ForkJoin
                        && source.thread_name.is_none(),
            ),
            ("threadName", source.thread_name.is_some()),
            ("firstThreadNumber", settings.first_thread_number != 1),
            ("queueType", is_pool && settings.queue_type == QueueType::Array),
            ("fair", settings.fair),
            (
                "keepAlive",
                is_pool
                    || settings.kind == Kind::Tomcat
                        && settings.keep_alive != Duration::from_secs(60),
            ),
            ("allowCoreTimeout", settings.kind == Kind::Tomcat && settings.allow_core_timeout),
            ("rejection", settings.rejection != Rejection::Abort),
            ("prestart", is_pool && settings.prestart),
            ("virtual", settings.is_virtual() && settings.kind != Kind::Virtual),
            ("carriers", settings.is_virtual() && settings.carriers != cpus),
            ("parallelism", settings.common && settings.core != (cpus - 1).max(1)),
            ("concurrencyLimit", is_per_task && settings.max != UNBOUNDED),
            ("rejectWhenLimitReached", source.reject_when_limit_reached == Some(true)),
            ("maxConnections", settings.max_connections != UNBOUNDED),
            ("decorator", settings.decorator.is_some()),
            ("wakeDelay", settings.wake_delay > Duration::ZERO),
            ("startCost", settings.start_cost > Duration::ZERO),
            ("waitForTasksToCompleteOnShutdown", bean.waits_for_tasks),
            ("acceptTasksAfterContextClose", bean.accepts_after_close),
            ("strictEarlyShutdown", bean.strict_early_shutdown),
            ("awaitTermination", bean.await_termination > Duration::ZERO),
        ];
        let unwritten = keys.into_iter().filter(|it| it.1).map(|it| it.0).collect();
        Self { settings, identifier: Names::default().fresh(name, "pool"), unwritten }
    }

    /// Whether the key needs writing, which the caller then does.
    fn take(&mut self, key: &str) -> bool {
        let index = self.unwritten.iter().position(|it| *it == key);
        index.map(|it| self.unwritten.remove(it)).is_some()
    }

    /// For a notation that can only put text before the number.
    fn take_prefix(&mut self, can_express: impl Fn(&str) -> bool) -> Option<&'a str> {
        let (before, is_all) = self.settings.thread_name.leading_text();
        let is_wanted =
            self.unwritten.iter().any(|it| matches!(*it, "threadPrefix" | "threadName"));
        if is_wanted && is_all && can_express(before) {
            self.take("threadPrefix");
            self.take("threadName");
        }
        (is_wanted && can_express(before)).then_some(before)
    }

    /// In whole units. One that does not fit is rounded up, so that it stays above zero.
    fn take_duration(&mut self, key: &str, duration: Duration, unit: Duration) -> u64 {
        if duration.0.is_multiple_of(unit.0) {
            self.take(key);
        }
        duration.0.div_ceil(unit.0)
    }

    /// The properties of a `ThreadPoolTaskExecutor` or a `SimpleAsyncTaskExecutor`, with the class.
    fn springs_executor(&mut self) -> Option<(&'static str, Vec<(&'static str, Property<'a>)>)> {
        use Property::*;
        let it = self.settings;
        let mut properties = Vec::new();
        let class = if it.kind == Kind::Pool {
            let seconds = self.take_duration("keepAlive", it.keep_alive, Duration::from_secs(1));
            properties.extend([
                ("corePoolSize", Number(it.core.into())),
                ("maxPoolSize", Number(it.max.into())),
                ("queueCapacity", Number(it.queue.into())),
                ("keepAliveSeconds", Number(seconds)),
            ]);
            // Spring numbers a pool's virtual threads from 0.
            if it.is_virtual() {
                self.take("firstThreadNumber");
                self.unwritten.extend((it.first_thread_number != 0).then_some("firstThreadNumber"));
            }
            properties.extend(it.allow_core_timeout.then_some(("allowCoreThreadTimeOut", On)));
            "org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor"
        } else if it.kind.is_per_task() {
            properties.extend((it.kind == Kind::Virtual).then_some(("virtualThreads", On)));
            properties.extend(
                self.take("concurrencyLimit")
                    .then_some(("concurrencyLimit", Number(it.max.into()))),
            );
            "org.springframework.core.task.SimpleAsyncTaskExecutor"
        } else {
            return None;
        };
        let switches = [
            ("virtual", "virtualThreads"),
            ("prestart", "prestartAllCoreThreads"),
            ("rejectWhenLimitReached", "rejectTasksWhenLimitReached"),
            ("waitForTasksToCompleteOnShutdown", "waitForTasksToCompleteOnShutdown"),
            ("acceptTasksAfterContextClose", "acceptTasksAfterContextClose"),
            ("strictEarlyShutdown", "strictEarlyShutdown"),
        ];
        properties.extend(switches.into_iter().filter(|it| self.take(it.0)).map(|it| (it.1, On)));
        if it.bean.await_termination > Duration::ZERO {
            let millis = self.take_duration(
                "awaitTermination",
                it.bean.await_termination,
                Duration::from_millis(1),
            );
            properties.push(("awaitTerminationMillis", Number(millis)));
        }
        Some((class, properties))
    }
}

enum Property<'a> {
    Number(u64),
    On,
    Text(&'a str),
}

/// The name that Tomcat or the JDK gives the threads anyway.
fn has_stock_name(settings: &PoolSettings) -> bool {
    let prefix = settings.thread_name.leading_text().0;
    match settings.kind {
        Kind::Tomcat => prefix == "http-nio-8080-exec-",
        Kind::ForkJoin => prefix.starts_with("ForkJoinPool"),
        _ => false,
    }
}

/// The class inside `ThreadPoolExecutor`.
fn policy_class(policy: Rejection) -> Option<&'static str> {
    Some(match policy {
        Rejection::Abort => "AbortPolicy",
        Rejection::CallerRuns => "CallerRunsPolicy",
        Rejection::Discard => "DiscardPolicy",
        Rejection::DiscardOldest => "DiscardOldestPolicy",
        Rejection::Custom => return None,
    })
}
