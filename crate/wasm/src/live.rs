use std::sync::{Arc, OnceLock};

use wasm_bindgen::prelude::*;

use crate::{Refusal, to_js};
use poolscope::limits::{self, Limit};
use poolscope::live::{Live, Output, Wish};
use poolscope::report::Options;
use poolscope::scenario::{Fault, Plan, Scenario};
use poolscope::simulator::Forecast;

/// Each live run has a memory of its own, so there is only ever one.
static RUN: OnceLock<Live> = OnceLock::new();

/// The life of one of the run's Workers.
#[wasm_bindgen]
pub fn serve(seat: usize) {
    if let Some(live) = RUN.get() {
        live.serve(seat);
    }
}

/// The coordinator's hold on the run.
#[wasm_bindgen]
pub struct Coordinator {
    live: &'static Live,
    wish: Wish,
}

#[wasm_bindgen]
impl Coordinator {
    /// A run for the page, which steers it and replays its recording.
    pub fn recording(json: &str) -> Result<Self, Refusal> {
        Ok(Self::new(compile(json)?, Output::Recording, 0))
    }

    /// A run that goes to its end as soon as its threads are warm.
    pub fn reporting(json: &str, tasks: bool) -> Result<Self, Refusal> {
        let plan = compile(json)?;
        let threads = Forecast::of(Arc::clone(&plan)).threads;
        if threads > limits::LIVE_THREADS {
            return Err(Refusal(Fault::too_large(Limit::LiveThreads, limits::LIVE_THREADS).into()));
        }
        Ok(Self::new(plan, Output::Report(Options { tasks }), threads))
    }

    pub fn steer(&mut self, paused: bool, threads: usize) {
        (self.wish.paused, self.wish.threads) = (paused, threads);
    }

    pub fn extend(&mut self, version: u32, json: &str) -> Result<(), Refusal> {
        self.wish.plan = (version, compile(json)?);
        Ok(())
    }

    /// The news, or null if the lock was busy.
    pub fn sync(&self) -> JsValue {
        to_js(&self.live.sync(&self.wish))
    }

    pub fn report(&self) -> Option<String> {
        self.live.report().map(|report| report.to_json())
    }

    pub fn stop(&self) {
        self.live.stop();
    }

    fn new(plan: Arc<Plan>, output: Output, threads: usize) -> Self {
        let live = RUN.get_or_init(|| Live::new(Arc::clone(&plan), output));
        Self { live, wish: Wish { paused: false, threads, plan: (0, plan) } }
    }
}

fn compile(json: &str) -> Result<Arc<Plan>, Refusal> {
    Ok(Arc::new(Scenario::from_json(json)?.compile()?))
}
