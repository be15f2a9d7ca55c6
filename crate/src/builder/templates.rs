//! The ready scenarios. The page holds their titles.

macro_rules! templates {
    ($($group:literal: [$($name:literal,)*],)*) => {
        /// By name, as YAML with its comments.
        pub const TEMPLATES: &[(&str, &str)] =
            &[$($(($name, include_str!(concat!("../../templates/", $name, ".yaml"))),)*)*];

        /// Their names, as the gallery arranges them.
        pub const TEMPLATE_GROUPS: &[(&str, &[&str])] = &[$(($group, &[$($name,)*]),)*];
    };
}

templates! {
    "futures": [
        "in-turn", "side-by-side", "fetches", "token-then-call", "retries",
    ],
    "pools": [
        "separate-pools", "join-in-pool", "common-pool", "two-processors", "spare-workers",
        "out-of-memory",
    ],
    "spring": [
        "async-mail", "same-bean", "which-executor", "rejected-runner", "closing",
    ],
    "servers": [
        "three-models", "tomcat-grows", "tomcat-200", "tomcat-backlog", "ten-connections",
        "context-switches",
    ],
    "reactive": [
        "event-loop", "jdbc-on-loop", "offload", "slow-connections", "demand", "backpressure",
    ],
    "virtual": [
        "carriers", "million-threads", "pinning", "pooled-virtual", "thread-local-memory", "scope",
    ],
    "state": [
        "static-field", "thread-local-leak", "security-context", "scoped-value", "lost-updates",
    ],
    "resilience": [
        "retry-storm", "storm-cured", "bulkhead", "time-limiter",
    ],
    "incidents": [
        "never-above-core", "queue-of-one", "table-copier", "unrelated-bean",
        "timeouts-use-threads", "discard-then-get", "parents-wait", "small-container",
        "pinned-deadlock", "ignored-max", "health-check", "caller-runs-on-loop", "lost-trace-id",
        "graceful-shutdown", "early-shutdown", "resize-order",
    ],
}
