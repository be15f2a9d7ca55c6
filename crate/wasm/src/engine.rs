use serde::de::Error;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::{Refusal, to_js};
use poolscope::playground::{self, Draft};
use poolscope::report::Options;
use poolscope::scenario::{Problem, Scenario};
use poolscope::time::Duration;

/// The report comes as JSON text, the very same that the command line prints.
#[wasm_bindgen]
pub fn simulate(json: &str, tasks: bool) -> Result<String, Refusal> {
    Ok(poolscope::simulate(&Scenario::from_json(json)?, Options { tasks })?.to_json())
}

#[wasm_bindgen]
pub struct Playground(playground::Playground);

#[wasm_bindgen]
impl Playground {
    /// `json` and `clicks` bring back a draft.
    #[wasm_bindgen(constructor)]
    pub fn new(
        clock: JsValue,
        shared_memory: bool,
        json: Option<String>,
        clicks: usize,
    ) -> Result<Self, Refusal> {
        let draft = match json {
            Some(json) => Draft::saved(Scenario::from_json(&json)?, clicks),
            None => Draft::default(),
        };
        Ok(Self(playground::Playground::new(
            draft,
            from_value(clock).map_err(Problem::custom)?,
            shared_memory,
        )?))
    }

    pub fn send(&mut self, command: JsValue) -> Result<(), Refusal> {
        let command = from_value(command).map_err(Problem::custom)?;
        Ok(self.0.send(command)?)
    }

    /// As JSON text: one string crosses to the page far faster than a tree of objects.
    pub fn frame(&mut self, elapsed_ms: f64, viewport: JsValue) -> Result<String, JsError> {
        let frame = self.0.frame(Duration::from_millis_f64(elapsed_ms), &from_value(viewport)?);
        Ok(serde_json::to_string(&frame)?)
    }

    #[wasm_bindgen(js_name = liveOrder)]
    pub fn live_order(&self) -> JsValue {
        to_js(&self.0.live_order())
    }

    pub fn hear(&mut self, run: u32, news: JsValue) -> Result<(), JsError> {
        self.0.hear(run, &from_value(news)?);
        Ok(())
    }

    pub fn download(&self, file: JsValue) -> Result<String, Refusal> {
        Ok(self.0.download(from_value(file).map_err(Problem::custom)?)?)
    }

    pub fn revision(&self) -> u32 {
        self.0.revision()
    }

    pub fn json(&self) -> String {
        self.0.draft().scenario.to_json()
    }

    pub fn link(&self) -> String {
        self.0.link()
    }

    pub fn clicks(&self) -> usize {
        self.0.draft().clicks().len()
    }
}
