//! A run as a file: its tasks or its charts as CSV, its report, or a trace.
//!
//! Nothing is kept for these while a run plays. Each is written by replaying it from the start.

mod table;
mod tables;
mod trace;

use std::sync::Arc;
#[cfg(feature = "yaml")]
pub(crate) use table::defused;

use serde::Deserialize;

use crate::limits::{self, Limit};
use crate::player::{Extent, Player};
use crate::report::{Clock, Options, Recorder};
use crate::scenario::{Fault, Problem, Scenario};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RunFile {
    /// CSV, with a row for each task.
    Tasks,
    /// CSV of what the charts draw, for every executor.
    Series,
    /// JSON, as `poolscope run --json` prints it.
    Report,
    /// In Chrome's JSON trace format, which Perfetto opens.
    Trace,
}

#[derive(Debug)]
pub struct Download {
    pub text: String,
    /// Which limit ended the run, if one did.
    pub limit: Option<Problem>,
}

/// The most that a file may hold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    rows: usize,
    megabytes: usize,
}

impl Room {
    const FULL: Self = Self { rows: limits::ROWS, megabytes: limits::FILE_MEGABYTES };
    pub const ON_PAGE: Self =
        Self { rows: limits::ROWS_ON_PAGE, megabytes: limits::FILE_MEGABYTES_ON_PAGE };

    fn fits(self, bytes: usize) -> Result<(), Problem> {
        if bytes > self.megabytes * 1_000_000 {
            return Err(Fault::too_large(Limit::FileMegabytes, self.megabytes).into());
        }
        Ok(())
    }
}

impl RunFile {
    pub fn simulate(self, scenario: &Scenario) -> Result<Download, Problem> {
        self.write(&Player::new(Arc::new(scenario.compile()?), Clock::Simulated), Room::FULL)
    }

    pub(crate) fn write(self, player: &Player, room: Room) -> Result<Download, Problem> {
        let mut replay = player.replay()?;
        let text = match self {
            Self::Tasks => tables::tasks(&mut replay, room)?,
            Self::Series => tables::series(&mut replay, room)?,
            Self::Trace => trace::write(&mut replay, room)?,
            Self::Report => {
                let mut recorder = Recorder::new(replay.model().plan(), Options::default());
                replay.run(Extent::Work, &mut |model| {
                    recorder.take_events(model);
                    Ok(())
                })?;
                recorder.report(replay.model(), player.clock).to_json() + "\n"
            }
        };
        Ok(Download { text, limit: replay.model().limit().cloned().map(Into::into) })
    }
}
