//! A run as a link holds it: the scenario, and the place in it that was on show.

use serde::Deserialize;

use super::journey::Destination;
use super::{Draft, Motion, Playground};
use crate::link;
use crate::report::Clock;
use crate::scenario::{Problem, Scenario};
use crate::time::{Duration, Instant};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Link {
    /// As [`Playground::link`] gives it.
    pub scenario: String,
    /// How many of the scenario's load entries, from the end, were clicks.
    pub clicks: usize,
    /// None leaves the clock as it is.
    pub clock: Option<Clock>,
    /// None if the run had not begun.
    pub at_ms: Option<f64>,
    pub beat: Option<u32>,
}

impl Playground {
    /// The scenario, packed for an address.
    pub fn link(&self) -> String {
        link::pack(&self.draft.scenario.to_json())
    }

    /// It opens at rest, so no real thread runs until the student asks.
    pub(super) fn open_link(&mut self, link: Link) -> Result<(), Problem> {
        let scenario = Scenario::from_json(&link::unpack(&link.scenario)?)?;
        self.adopt(Draft::saved(scenario, link.clicks))?;
        // Real threads never run the same way twice, so only the simulator can find an instant.
        let clock = if link.at_ms.is_some() { Some(Clock::Simulated) } else { link.clock };
        self.wanted_clock = clock.unwrap_or(self.wanted_clock);
        self.start_over();
        self.is_reset = false;
        self.replays_live_run = link.at_ms.is_some() && link.clock == Some(Clock::Live);
        self.destination = link.at_ms.map(|at_ms| Destination {
            at: Instant::START + Duration::from_millis_f64(at_ms),
            beat: link.beat,
            then: Motion::Still,
        });
        Ok(())
    }
}
