//! Scenarios: read from JSON or YAML into a [`Scenario`], then checked and compiled to a [`Plan`].

mod compile;
mod compile_load;
mod compile_pool;
mod compile_steps;
mod document;
mod name_pattern;
mod plan;
mod problem;
mod reader;
mod settings;
mod values;
#[cfg(feature = "yaml")]
pub mod yaml;

pub use document::*;
pub use name_pattern::NamePattern;
pub use plan::*;
pub use problem::{Fault, Place, Problem, Turn};
pub use settings::{Change, PoolSettings, Rule, UNBOUNDED};
pub use values::{Distribution, Length, Rate, Size, Time, Whole};
