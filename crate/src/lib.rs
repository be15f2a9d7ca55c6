//! Poolscope shows what a Java executor does with its tasks, and why.
//!
//! A [`scenario`] is compiled for the [`model`], which holds every rule. One of two clocks drives
//! it: the [`simulator`], or the real threads of a [`live`] run. Its events become a [`report`],
//! or the [`view`] that the page draws for the [`playground`].

pub mod advice;
mod agenda;
#[cfg(feature = "yaml")]
pub mod builder;
#[cfg(feature = "yaml")]
pub mod compare;
pub mod download;
pub mod exception;
#[cfg(feature = "yaml")]
pub mod export;
pub mod finding;
mod id;
#[cfg(feature = "yaml")]
pub mod import;
#[cfg(feature = "yaml")]
pub mod lesson;
pub mod limits;
pub mod link;
pub mod live;
pub mod model;
mod player;
pub mod playground;
pub mod random;
pub mod report;
pub mod scenario;
pub mod simulator;
#[cfg(feature = "sweep")]
pub mod sweep;
pub mod time;
#[cfg(test)]
mod typescript;
pub mod view;

pub use simulator::simulate;
