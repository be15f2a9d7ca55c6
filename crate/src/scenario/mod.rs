//! Scenarios: read from JSON or YAML into a [`Scenario`], then checked and compiled to a [`Plan`].

mod compile;
mod compile_futures;
mod compile_load;
mod compile_pool;
mod compile_spring;
mod compile_steps;
mod document;
mod name_pattern;
mod plan;
mod problem;
mod reader;
#[cfg(feature = "yaml")]
mod retype;
mod scope;
mod settings;
mod spring;
mod step;
mod values;
#[cfg(feature = "yaml")]
pub mod yaml;

pub use document::*;
pub use name_pattern::NamePattern;
pub use plan::*;
#[cfg(feature = "yaml")]
pub(crate) use problem::Under;
pub use problem::{Fault, Place, Problem, Turn};
pub use settings::{BeanSettings, Change, PoolSettings, Rule, UNBOUNDED};
pub use spring::*;
pub use step::*;
pub use values::{
    Bytes, Distribution, Failure, Length, Probability, Rate, Size, Text, Time, Whole,
};
