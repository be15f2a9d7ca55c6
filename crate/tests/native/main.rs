//! One binary for all the native tests, since each binary is linked apart.
#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod admission;
mod advice;
mod at_scale;
mod builder;
mod command_line;
mod comparing;
mod completable;
mod downloads;
mod export;
mod export_on_jvm;
mod fork_join;
mod futures;
mod import;
mod import_fuzz;
mod import_on_boot;
mod incidents;
mod invariants;
mod jdk_recordings;
mod lessons;
mod library_surprises;
mod links;
mod live;
mod loads;
mod playground;
mod queueing_theory;
mod reading;
mod ready;
mod resilience;
mod server_views;
mod servers;
mod sharing;
mod shutdown;
mod sizing;
mod sizing_servers;
mod sizing_statistics;
mod spoiling;
mod spring;
mod spring_code;
mod stuck;
mod thread_per_task;
mod threads;
mod views;
