//! `application.yml`. Its keys are Spring's and Resilience4j's, or identifiers, and never users' text.

use std::fmt::{self, Display};

use indexmap::{IndexMap, IndexSet};

use super::guards::full_name_in_spring;
use super::method::Body;
use super::{App, Stack};
use crate::exception::Class;
use crate::export::refusals::caught_class;
use crate::scenario::{Kind, Retry, Time, TimeLimiter, UNBOUNDED};

#[derive(Default)]
pub struct Properties {
    comments: IndexSet<String>,
    value: String,
    below: IndexMap<String, Properties>,
}

impl Properties {
    pub fn set(&mut self, path: &str, value: impl Display) {
        let leaf =
            path.split('.').fold(self, |it, key| it.below.entry(key.to_owned()).or_default());
        leaf.value = format!(" {value}");
    }

    fn note(&mut self, comment: String) {
        self.comments.insert(comment);
    }

    fn set_given(&mut self, section: &str, values: &[(&str, Option<String>)]) {
        for (key, value) in values {
            value.iter().for_each(|value| self.set(&format!("{section}.{key}"), value));
        }
    }

    fn write(&self, depth: usize, f: &mut fmt::Formatter) -> fmt::Result {
        self.below.iter().try_for_each(|(key, property)| {
            writeln!(f, "{}{key}:{}", "  ".repeat(depth), property.value)?;
            property.write(depth + 1, f)
        })
    }
}

impl Display for Properties {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.comments.iter().try_for_each(|comment| writeln!(f, "# {comment}"))?;
        self.write(0, f)
    }
}

/// As Spring Boot reads a duration, which is without a fraction.
fn spelt(time: Time) -> String {
    let units = [("s", 1_000_000_000), ("ms", 1_000_000), ("us", 1000)];
    let (unit, nanos) = units.into_iter().find(|it| time.0 % it.1 == 0).unwrap_or(("ns", 1));
    format!("{}{unit}", time.0 / nanos)
}

impl App<'_> {
    pub(super) fn configure_server(&mut self) {
        let properties = &mut self.properties;
        properties.note(match self.stack {
            Stack::Webflux => "spring-boot-starter-webflux, on Netty".to_owned(),
            Stack::Runner => "spring-boot-starter, with no server".to_owned(),
            _ => "spring-boot-starter-web, on Tomcat".to_owned(),
        });
        if self.stack == Stack::MvcVirtual {
            properties.set("spring.threads.virtual.enabled", "true # the one switch");
        }
        let Some(settings) = self.server.map(|server| &server.settings) else { return };
        let cpus = self.plan.cpus;
        match settings.kind {
            Kind::EventLoop => {
                let loops = format!("-Dreactor.netty.ioWorkerCount={}", settings.core);
                return properties.note(format!("The loops: {loops}"));
            }
            Kind::Virtual if settings.carriers != cpus => {
                let carriers =
                    format!("-Djdk.virtualThreadScheduler.parallelism={}", settings.carriers);
                properties.note(format!("The carriers: {carriers}"));
            }
            Kind::Virtual => {}
            _ => {
                properties.set("server.tomcat.threads.max", settings.max);
                properties.set("server.tomcat.threads.min-spare", settings.core);
                if settings.queue != UNBOUNDED {
                    properties.set("server.tomcat.threads.max-queue-capacity", settings.queue);
                }
            }
        }
        if settings.max_connections == UNBOUNDED {
            properties.set("server.tomcat.max-connections", "-1 # by default, 8192");
        } else {
            properties.set("server.tomcat.max-connections", settings.max_connections);
            properties.set("server.tomcat.accept-count", settings.accept_count);
        }
        if settings.decorator.is_some() {
            properties.note("Left out: the server's `decorator`.".to_owned());
        }
    }

    pub(super) fn configure_connections(&mut self, name: &str, is_reactive: bool) {
        let resource = &self.scenario.resources[name];
        let permits = resource.permits.map_or(10, |it| it.0);
        let (section, size, wait, timeout) = if is_reactive {
            ("spring.r2dbc.pool", "max-size", "max-acquire-time", resource.timeout.map(spelt))
        } else {
            // HikariCP takes 0 for no limit, and nothing else below 250 ms.
            let millis = resource.timeout.map_or(0, |it| (it.0 / 1_000_000).max(250));
            (
                "spring.datasource.hikari",
                "maximum-pool-size",
                "connection-timeout",
                Some(millis.to_string()),
            )
        };
        let (driver, starter) =
            if is_reactive { ("r2dbc", "data-r2dbc") } else { ("datasource", "jdbc") };
        self.properties.note(format!("spring-boot-starter-{starter}, and a database's url"));
        if self.properties.below.get("spring").is_some_and(|it| it.below.contains_key(driver)) {
            let name = self.identifier("resource", name);
            let comment = format!("Left out: `{name}`, a second pool, of {permits} connections.");
            return self.properties.note(comment);
        }
        self.properties.set_given(section, &[(size, Some(permits.to_string())), (wait, timeout)]);
        if is_reactive && permits < 10 {
            // Its default is 10, and may not be above the maximum.
            self.properties.set("spring.r2dbc.pool.initial-size", permits);
        }
    }
}

/// Each of these configures one of Resilience4j's instances, and returns an expression for it.
impl Body<'_, '_> {
    fn instance(
        &mut self,
        kind: [&str; 3],
        name: &str,
        values: &[(&str, Option<String>)],
    ) -> String {
        let [class, field, method] = kind;
        let section = format!("resilience4j.{}.instances.{name}", method.to_lowercase());
        self.app.properties.note("Resilience4j's starter for Spring Boot".to_owned());
        self.app.properties.set_given(&section, values);
        format!("{}.{method}(\"{name}\")", self.inject(class, field))
    }

    pub fn retry(&mut self, retry: &Retry) -> String {
        let grows = retry.multiplier.filter(|it| it.0 > 1.0);
        let jitter = retry.jitter.filter(|it| it.0 > 0.0);
        let on = Some(caught_class(retry.on.as_deref())).filter(|it| *it != Class::Exception);
        let values = [
            ("max-attempts", Some(retry.max_attempts.map_or(3, |it| it.0).to_string())),
            ("wait-duration", Some(retry.wait_duration.map_or("500ms".to_owned(), spelt))),
            ("enable-exponential-backoff", grows.map(|_| "true".to_owned())),
            ("exponential-backoff-multiplier", grows.map(|it| it.0.to_string())),
            ("exponential-max-wait-duration", retry.max_wait_duration.map(spelt)),
            ("enable-randomized-wait", jitter.map(|_| "true".to_owned())),
            ("randomized-wait-factor", jitter.map(|it| it.0.to_string())),
            ("retry-exceptions", on.map(|class| full_name_in_spring(class).to_owned())),
        ];
        let name = self.app.methods.fresh(&format!("{} retry", self.job.name), "retry");
        self.instance(["RetryRegistry", "retries", "retry"], &name, &values)
    }

    pub fn time_limiter(&mut self, limiter: &TimeLimiter) -> String {
        let values = [
            ("timeout-duration", Some(limiter.timeout.map_or("1s".to_owned(), spelt))),
            ("cancel-running-future", limiter.cancel_running_future.map(|it| it.to_string())),
        ];
        let name = self.app.methods.fresh(&format!("{} limit", self.job.name), "limit");
        self.instance(["TimeLimiterRegistry", "limiters", "timeLimiter"], &name, &values)
    }

    pub fn breaker(&mut self, name: &str) -> String {
        let it = &self.app.scenario.breakers[name];
        let trials = it.permitted_number_of_calls_in_half_open_state;
        let values = [
            (
                "sliding-window-size",
                Some(it.sliding_window_size.map_or(100, |it| it.0).to_string()),
            ),
            ("minimum-number-of-calls", it.minimum_number_of_calls.map(|it| it.0.to_string())),
            ("failure-rate-threshold", it.failure_rate_threshold.map(|it| it.0.to_string())),
            ("slow-call-rate-threshold", it.slow_call_rate_threshold.map(|it| it.0.to_string())),
            ("slow-call-duration-threshold", it.slow_call_duration_threshold.map(spelt)),
            ("wait-duration-in-open-state", it.wait_duration_in_open_state.map(spelt)),
            ("permitted-number-of-calls-in-half-open-state", trials.map(|it| it.0.to_string())),
        ];
        let name = self.app.identifier("breaker", name);
        self.instance(["CircuitBreakerRegistry", "breakers", "circuitBreaker"], &name, &values)
    }

    pub fn bulkhead(&mut self, name: &str) -> String {
        let resource = &self.app.scenario.resources[name];
        // Its operator would wait by blocking the loop.
        let wait = resource.timeout.filter(|_| self.app.stack != Stack::Webflux);
        let values = [
            ("max-concurrent-calls", Some(resource.permits.map_or(25, |it| it.0).to_string())),
            ("max-wait-duration", wait.map(spelt)),
        ];
        let name = self.app.identifier("resource", name);
        self.instance(["BulkheadRegistry", "bulkheads", "bulkhead"], &name, &values)
    }
}
