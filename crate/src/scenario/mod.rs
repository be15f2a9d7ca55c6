//! Scenarios: read from JSON or YAML into a [`Scenario`], then checked and compiled to a [`Plan`].

mod blocks;
mod compile;
mod compile_futures;
mod compile_guards;
mod compile_load;
mod compile_pool;
mod compile_server;
mod compile_shared;
mod compile_spring;
mod compile_steps;
mod document;
mod guard;
mod name_pattern;
mod nesting;
mod plan;
mod problem;
mod reader;
#[cfg(feature = "yaml")]
mod retype;
#[cfg(test)]
mod schema;
mod scope;
mod settings;
mod shared;
mod spring;
mod step;
mod traffic;
mod values;
#[cfg(feature = "yaml")]
pub mod yaml;

pub use blocks::*;
#[cfg(feature = "yaml")]
pub(crate) use compile::index_of;
pub use document::*;
pub use guard::*;
pub use name_pattern::NamePattern;
pub use nesting::{Function, own_steps};
pub use plan::*;
#[cfg(feature = "yaml")]
pub(crate) use problem::Under;
pub use problem::{Fault, Place, Problem, Turn};
pub use reader::read_tree;
pub use settings::{BeanSettings, Change, PoolSettings, Rule, UNBOUNDED};
pub use shared::*;
pub use spring::*;
pub use step::*;
pub use traffic::{Shape, SlowdownPlan};
pub use values::{
    Bytes, Distribution, Failure, Length, Number, Probability, Rate, Size, Text, Time, Whole,
};
