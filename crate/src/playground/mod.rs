//! One student's playground: the scenario as they have made it, and the run on show.

mod advising;
mod command;
mod draft;
mod edits;
mod entries;
mod journey;
mod links;
mod platform;
mod remedies;
mod rewrite;

use std::sync::Arc;

pub use advising::{Concern, Followed};
pub use command::*;
pub use draft::Draft;
pub use links::Link;
pub use platform::Tuning;
use serde::Serialize;

use crate::download::{Room, RunFile};
use crate::limits;
use crate::live::News;
use crate::model::Ending;
pub use crate::player::Milestone;
use crate::player::{Player, Take};
use crate::report::Clock;
use crate::scenario::{Plan, Problem, Step, Whole};
use crate::simulator::Forecast;
use crate::time::{Duration, Instant};
use crate::view::{self, Fallback, Frame, Phase, Transport};

pub(crate) const SPEEDS: std::ops::RangeInclusive<f64> = 0.001..=10_000.0;

#[derive(Debug)]
pub struct Playground {
    draft: Draft,
    plan: Arc<Plan>,
    undo: Vec<Draft>,
    revision: u32,
    wanted_clock: Clock,
    has_shared_memory: bool,
    fallback: Option<Fallback>,
    forecast: Forecast,
    player: Player,
    motion: Motion,
    speed: f64,
    stop_at: Option<Milestone>,
    /// The run stands still because it has just met `stop_at`.
    is_at_stop: bool,
    destination: Option<journey::Destination>,
    /// The simulation on show came from a link to a live run.
    replays_live_run: bool,
    /// Nothing has run since Reset, so a click begins a new experiment.
    is_reset: bool,
    /// The real threads, from the first Play or click until the run starts over.
    live: Option<LiveRun>,
    live_runs_begun: u32,
    adviser: advising::Adviser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    Still,
    Playing,
    /// Goes on until the next beat, which for a live run has yet to happen.
    Stepping,
}

#[derive(Clone, Copy, Debug)]
struct LiveRun {
    plan_version: u32,
    warming: bool,
}

/// What the playground wants of the real threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LiveOrder {
    /// Another number is another run, with Workers and a memory of its own.
    pub run: u32,
    /// Rises when the scenario has gained load.
    pub plan_version: u32,
    pub paused: bool,
    pub threads: usize,
}

impl Playground {
    pub fn new(draft: Draft, clock: Clock, has_shared_memory: bool) -> Result<Self, Problem> {
        let plan = draft.plan()?;
        let mut playground = Self {
            draft,
            player: Player::new(Arc::clone(&plan), Clock::Simulated),
            plan,
            undo: Vec::new(),
            revision: 0,
            wanted_clock: clock,
            has_shared_memory,
            fallback: None,
            forecast: Forecast::default(),
            motion: Motion::Still,
            speed: 1.0,
            stop_at: None,
            is_at_stop: false,
            destination: None,
            replays_live_run: false,
            is_reset: false,
            live: None,
            live_runs_begun: 0,
            adviser: advising::Adviser::default(),
        };
        playground.start_over();
        Ok(playground)
    }

    /// A command that is refused changes nothing.
    pub fn send(&mut self, command: Command) -> Result<(), Problem> {
        if command.moves_the_run() {
            (self.destination, self.is_at_stop) = (None, false);
        }
        match command {
            Command::Play => self.play(),
            Command::Pause => self.motion = Motion::Still,
            Command::Speed(speed) => self.speed = speed.max(*SPEEDS.start()).min(*SPEEDS.end()),
            Command::StopAt(milestone) => (self.stop_at, self.is_at_stop) = (milestone, false),
            Command::StepForward => {
                let waits_for_threads =
                    !self.player.step_forward() && self.player.clock == Clock::Live;
                self.set_motion(if waits_for_threads { Motion::Stepping } else { Motion::Still });
            }
            Command::StepBack => {
                self.motion = Motion::Still;
                self.player.step_back();
            }
            Command::Seek { at_ms } => {
                self.motion = Motion::Still;
                self.player.seek(Instant::START + Duration::from_millis_f64(at_ms));
            }
            Command::Clock(clock) => self.switch_clock(clock),
            Command::Reset => self.reset()?,
            Command::Undo => self.undo()?,
            Command::ForgetUndo => self.undo.clear(),
            Command::Open(json) => self.open(&json, Self::start_over)?,
            Command::Rebuild(json) => self.open(&json, Self::rerun)?,
            Command::Follow(link) => self.open_link(link)?,
            Command::Demonstrate(concern) => self.demonstrate(concern)?,
            Command::Fix(concern) => self.fix(concern)?,
            Command::EndDemonstration => self.end_demonstration()?,
            Command::Set { executor, setting } => self.set(&executor, setting)?,
            Command::Tune(tuning) => self.redraft(|draft, _| draft.tune(tuning))?,
            Command::Submit { executor, work, count } => {
                self.click(|draft, at| draft.submit(at, executor, work, count))?
            }
            Command::Steady { executor, work, rate } => {
                self.click(|draft, at| draft.steady(at, executor, work, rate))?
            }
            Command::Shutdown { executor } => self.click_step(Step::Shutdown(executor))?,
            Command::ShutdownNow { executor } => self.click_step(Step::ShutdownNow(executor))?,
            Command::Cancel { task, interrupt } => {
                let number = Whole(task.into());
                self.click_step(Step::CancelTask { number, interrupt })?;
            }
        }
        Ok(())
    }

    /// Lets `elapsed` pass on the wall, and tells what is then to be seen.
    pub fn frame(&mut self, elapsed: Duration, viewport: &Viewport) -> Frame {
        self.player.scout();
        self.travel();
        if self.motion != Motion::Still {
            self.advance(elapsed);
        }
        let transport = self.transport();
        let whole_run = transport.extent_ms.max(self.forecast.extent);
        let frame = view::frame(&mut self.player, viewport, transport, whole_run);
        Frame { advice: self.advice(), followed: self.draft.followed.clone(), ..frame }
    }

    /// None when there should be no real threads.
    pub fn live_order(&self) -> Option<LiveOrder> {
        self.live.map(|live| LiveOrder {
            run: self.live_runs_begun,
            plan_version: live.plan_version,
            paused: self.motion == Motion::Still || !self.player.is_following(),
            threads: self.forecast.threads,
        })
    }

    pub fn hear(&mut self, run: u32, news: &News) {
        let Some(live) = self.live.as_mut().filter(|_| run == self.live_runs_begun) else { return };
        live.warming = news.warming;
        if news.out_of_threads {
            self.fallback = Some(Fallback::TooManyThreads);
            self.simulate_from_here();
        } else {
            self.player.hear(news);
        }
    }

    /// The whole of a simulation, or a live run so far.
    pub fn download(&self, file: RunFile) -> Result<String, Problem> {
        let mut text = file.write(&self.player, Room::ON_PAGE)?.text;
        // Without this mark, Excel reads a CSV file in the computer's own encoding.
        if matches!(file, RunFile::Tasks | RunFile::Series) && !text.is_ascii() {
            text.insert(0, '\u{feff}');
        }
        Ok(text)
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Rises each time the draft changes.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    fn advance(&mut self, elapsed: Duration) {
        let keeps_real_time = self.player.clock == Clock::Live && !self.player.shows_recording();
        let speed = if keeps_real_time { 1.0 } else { self.speed };
        let passed = Duration::from_nanos_f64(elapsed.0 as f64 * speed);
        let (beats, is_stepping) =
            (self.player.cursor.narration.beats, self.motion == Motion::Stepping);
        let awaited = self.stop_at.filter(|&milestone| !self.player.cursor.passed.has(milestone));
        let is_met = |take: &Take| awaited.is_some_and(|milestone| take.passed.has(milestone));
        let stops = |take: &Take| is_met(take) || is_stepping && take.narration.beats > beats;
        if self.player.play(passed, stops) || self.player.is_at_end() {
            self.motion = Motion::Still;
            self.is_at_stop = is_met(&self.player.cursor);
        }
    }

    fn play(&mut self) {
        if self.player.is_at_end() {
            self.start_over();
        }
        self.set_motion(Motion::Playing);
    }

    fn set_motion(&mut self, motion: Motion) {
        self.is_reset = false;
        self.motion = if self.plan.loads.is_empty() { Motion::Still } else { motion };
        if self.motion != Motion::Still && self.player.clock == Clock::Live && self.live.is_none() {
            self.live = Some(LiveRun { plan_version: 0, warming: true });
            self.live_runs_begun += 1;
        }
    }

    /// Back to the start of the current plan, at rest, on the best clock that can be had.
    fn start_over(&mut self) {
        self.update_forecast();
        let is_live = self.wanted_clock == Clock::Live && self.fallback.is_none();
        let clock = if is_live { Clock::Live } else { Clock::Simulated };
        self.player = Player::new(Arc::clone(&self.plan), clock);
        (self.live, self.motion) = (None, Motion::Still);
        (self.replays_live_run, self.is_at_stop) = (false, false);
    }

    /// Starts over. A run that had begun plays again, or if it is long, returns to its instant.
    fn rerun(&mut self) {
        let had_begun = self.player.has_begun() || self.motion != Motion::Still;
        let place = self.place_to_keep();
        self.start_over();
        self.destination = place;
        if had_begun && place.is_none() {
            self.set_motion(Motion::Playing);
        }
    }

    fn update_forecast(&mut self) {
        let wants_threads = self.wanted_clock == Clock::Live;
        let may_have_them = wants_threads && self.has_shared_memory;
        self.forecast =
            if may_have_them { Forecast::of(Arc::clone(&self.plan)) } else { Forecast::default() };
        self.fallback = if wants_threads && !may_have_them {
            Some(Fallback::NoSharedMemory)
        } else {
            (self.forecast.threads > limits::LIVE_THREADS).then_some(Fallback::TooManyThreads)
        };
    }

    /// Simulates the current plan, and carries on from the instant on show.
    fn simulate_from_here(&mut self) {
        let simulation = Player::new(Arc::clone(&self.plan), Clock::Simulated);
        let before = std::mem::replace(&mut self.player, simulation);
        if before.has_begun() {
            self.player.finish_instant(before.position);
        }
        self.live = None;
    }

    /// Real threads cannot join a run half way, so for them it starts over.
    fn switch_clock(&mut self, clock: Clock) {
        (self.wanted_clock, self.replays_live_run) = (clock, false);
        self.update_forecast();
        match (self.player.clock, clock) {
            (Clock::Live, Clock::Simulated) => self.simulate_from_here(),
            (Clock::Simulated, Clock::Live) if self.fallback.is_none() => {
                let motion = self.motion;
                self.start_over();
                self.set_motion(motion);
            }
            _ => {}
        }
    }

    fn is_under_way(&mut self) -> bool {
        self.destination.is_none() && !self.player.is_at_opening() && !self.player.is_at_end()
    }

    fn phase(&mut self) -> Phase {
        if self.plan.loads.is_empty() {
            Phase::Empty
        } else if self.motion != Motion::Still {
            let is_warming =
                self.live.is_some_and(|live| live.warming) && self.player.is_following();
            if is_warming { Phase::Warming } else { Phase::Playing }
        } else if self.player.is_at_end() {
            match self.player.cursor.model.ending() {
                Ending::Finished => Phase::Finished,
                Ending::Stuck => Phase::Stuck,
                Ending::Until => Phase::Until,
                Ending::Limit => Phase::Limit,
            }
        } else if self.player.has_begun() {
            Phase::Paused
        } else {
            Phase::Ready
        }
    }

    fn transport(&mut self) -> Transport {
        Transport {
            clock: self.player.clock,
            fallback: self.fallback,
            phase: self.phase(),
            now_ms: self.player.position,
            beat: self.player.beat_within_instant(),
            is_seeking: self.destination.is_some(),
            answers_at_once: self.place_to_keep().is_some() && !self.is_under_way(),
            replays_live_run: self.replays_live_run,
            stopped_at: self.stop_at.filter(|_| self.is_at_stop),
            extent_ms: self.player.extent(),
            speed: self.speed,
            walk: self.player.walk(),
            recording: self.player.shows_recording() && self.live.is_some(),
            under_way: self.is_under_way(),
            steady_rate: self.draft.steady_rate(self.player.position),
            can_undo: !self.undo.is_empty(),
            limit: self.player.cursor.model.limit().cloned().map(Into::into),
            moving: self.motion != Motion::Still || !self.player.is_scouted(),
        }
    }
}
