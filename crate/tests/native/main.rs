//! One binary for all the native tests, since each binary is linked apart.
#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod admission;
mod command_line;
mod futures;
mod invariants;
mod jdk_recordings;
mod live;
mod loads;
mod playground;
mod queueing_theory;
mod reading;
mod shutdown;
mod stuck;
mod threads;
