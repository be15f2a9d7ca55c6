//! Fills in the defaults of Tomcat's executor, of Reactor's, and of virtual threads.

use super::compile::needs;
use super::compile_pool::{MINUTE, MOST_PARALLELISM, Platform};
use super::compile_spring::BOOTS_EXECUTOR;
use super::document::{Executor, Kind, QueueType};
use super::problem::{Fault, Problem, Under};
use super::settings::{PoolSettings, UNBOUNDED};
use super::spring::Flavour;
use super::values::{Size, Whole};

const TOMCAT_CORE: i64 = 10;
const TOMCAT_MAX: i64 = 200;

impl Executor {
    pub(super) fn tomcat(&self, shared: PoolSettings, jdk: u32) -> Result<PoolSettings, Problem> {
        let max = self.max.unwrap_or(Size(TOMCAT_MAX));
        Whole(max.0).count_from(1).under("max")?;
        if let (Some(core), None) = (self.core, self.max) {
            core.within(0..=TOMCAT_MAX).under("core")?;
        }
        let spelt_out = Self {
            core: self.core.or(Some(Whole(TOMCAT_CORE.min(max.0)))),
            max: Some(max),
            // Its `TaskQueue` is a `LinkedBlockingQueue`, which needs a capacity.
            queue_type: Some(QueueType::Linked),
            ..self.clone()
        };
        spelt_out.pool(PoolSettings { prestart: true, ..shared }, jdk)
    }

    pub(super) fn event_loop(
        &self,
        shared: PoolSettings,
        cpus: u32,
    ) -> Result<PoolSettings, Problem> {
        let threads = thread_count(self.threads, cpus).under("threads")?;
        Ok(PoolSettings { core: threads, max: threads, ..shared })
    }

    pub(super) fn bounded_elastic(
        &self,
        shared: PoolSettings,
        cpus: u32,
    ) -> Result<PoolSettings, Problem> {
        let usual_max = (10 * cpus).min(MOST_PARALLELISM as u32);
        Ok(PoolSettings {
            max: thread_count(self.max.map(|max| Whole(max.0)), usual_max).under("max")?,
            queue: Whole(self.queue.map_or(100_000, |queue| queue.0))
                .count_from(1)
                .under("queue")?,
            keep_alive: self.keep_alive.unwrap_or(MINUTE.into()).duration().under("keepAlive")?,
            ..shared
        })
    }

    /// 0 for an executor of platform threads.
    pub(super) fn carriers(&self, platform: Platform) -> Result<u32, Problem> {
        let key = match (self.kind, self.is_virtual) {
            (Kind::Virtual, _) => "kind",
            (_, Some(true)) => "virtual",
            _ if self.carriers.is_some() => return Err(needs("carriers", "virtual: true")),
            _ => return Ok(0),
        };
        if platform.jdk < 21 {
            return Err(Fault::NeedsJdk { since: 21 }).under(key);
        }
        thread_count(self.carriers, platform.cpus).under("carriers")
    }

    /// The limit on connections, and the backlog's.
    pub(super) fn connector(&self) -> Result<(u32, u32), Problem> {
        let most = match self.max_connections {
            None if self.accept_count.is_some() => {
                return Err(needs("acceptCount", "maxConnections"));
            }
            None | Some(Size(-1)) => UNBOUNDED,
            Some(most) => Whole(most.0).count_from(1).under("maxConnections")?,
        };
        // Tomcat ignores 0.
        let accept_count = self.accept_count.filter(|given| given.0 != 0).unwrap_or(Whole(100));
        Ok((most, accept_count.count_from(0).under("acceptCount")?))
    }

    /// Whether `spring.threads.virtual.enabled` replaces it.
    pub fn follows_virtual_switch(&self, name: &str) -> bool {
        // Any other pool with Boot's defaults is a bean of one's own, from Boot's builder.
        let is_boots = self.spring == Some(Flavour::Boot) && name == BOOTS_EXECUTOR;
        self.kind == Kind::Tomcat || self.kind == Kind::Pool && is_boots
    }

    /// What `spring.threads.virtual.enabled` puts in its place, and the keys that it then ignores.
    pub(crate) fn with_virtual_threads(&self, name: &str) -> Option<(Self, Vec<&'static str>)> {
        if !self.follows_virtual_switch(name) {
            return None;
        }
        let keys = [
            ("core", self.core.is_some()),
            ("max", self.max.is_some()),
            ("queue", self.queue.is_some()),
            ("keepAlive", self.keep_alive.is_some()),
            ("rejection", self.rejection.is_some()),
        ];
        let shared = Self { kind: Kind::Virtual, decorator: self.decorator, ..Self::default() };
        let replacement = if self.kind == Kind::Pool {
            Self {
                spring: self.spring,
                thread_prefix: self.thread_prefix.clone(),
                bean: self.bean,
                primary: self.primary,
                ..shared
            }
        } else {
            Self {
                thread_prefix: Some("tomcat-handler-".to_owned()),
                first_thread_number: Some(Whole(0)),
                max_connections: self.max_connections,
                accept_count: self.accept_count,
                ..shared
            }
        };
        let ignored = keys.into_iter().filter(|(_, is_given)| *is_given).map(|(key, _)| key);
        Some((replacement, ignored.collect()))
    }
}

fn thread_count(given: Option<Whole>, usual: u32) -> Result<u32, Fault> {
    given.unwrap_or(Whole(usual.into())).within(1..=MOST_PARALLELISM).map(|count| count as u32)
}
