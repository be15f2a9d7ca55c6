//! The `spring` section of a scenario, as people write it. `docs/spring.md` explains each field.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::values::Whole;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Spring {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boot: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub framework: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enable_async: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub async_executor: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shutdown_hook: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub virtual_threads: Option<bool>,
    #[serde(default)]
    pub methods: IndexMap<String, Method>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Method {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bean: Option<String>,
    #[serde(rename = "async", skip_serializing_if = "Option::is_none")]
    pub annotated: Option<Annotated>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub executor: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returns: Option<Returns>,
}

/// Where `@Async` stands. Every place works alike, as long as there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Annotated {
    Method,
    Class,
    Interface,
    Repository,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub enum Returns {
    #[default]
    #[serde(rename = "void")]
    Void,
    Future,
    CompletableFuture,
    /// Declared as `Future`. The proxy unwraps the `AsyncResult`, and the caller never sees it.
    AsyncResult,
    ListenableFuture,
    #[serde(rename = "other")]
    Other,
}

/// Whose defaults one of Spring's executors has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub enum Flavour {
    Plain,
    Boot,
}
