use std::sync::atomic::AtomicBool;

use poolscope::scenario::Scenario;
use poolscope::sweep::{self, Choices, Question, Sweep, Workers};
use wasm_bindgen::prelude::*;
// Linking it is what exports `initThreadPool`.
use wasm_bindgen_rayon as _;

use crate::to_js;

/// Never cleared: a sweep that is cancelled takes its Workers and its memory with it.
static STOP: AtomicBool = AtomicBool::new(false);

/// The byte to set from another thread, since the sweep's own is busy.
#[wasm_bindgen(js_name = sweepStopAddress)]
pub fn sweep_stop_address() -> usize {
    STOP.as_ptr() as usize
}

#[wasm_bindgen(js_name = sweepChoices)]
pub fn sweep_choices(json: &str) -> Result<JsValue, crate::Refusal> {
    Ok(to_js(&Choices::of(&Scenario::from_json(json)?)?))
}

#[wasm_bindgen(js_name = Sweep)]
pub struct Prepared(Sweep);

#[wasm_bindgen(js_class = Sweep)]
impl Prepared {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str, question: &str) -> Result<Self, JsValue> {
        let prepare = || -> Result<Sweep, sweep::Refusal> {
            Sweep::new(&Scenario::from_json(json)?, &Question::from_json(question)?)
        };
        prepare().map(Self).map_err(|refusal| to_js(&refusal))
    }

    pub fn outline(&self) -> JsValue {
        to_js(self.0.outline())
    }

    /// Gives the JSON text that the command line prints. `on_pool` needs `initThreadPool` first.
    pub fn run(&self, on_pool: bool, on_cell: &js_sys::Function) -> Option<String> {
        let workers = if on_pool { Workers::Rayon } else { Workers::ThisThread };
        let sizing =
            self.0.run(workers, &STOP, |cell| _ = on_cell.call1(&JsValue::NULL, &to_js(cell)));
        sizing.map(|sizing| sizing.to_json())
    }

    #[wasm_bindgen(js_name = scenarioAt)]
    pub fn scenario_at(&self, values: &[f64]) -> Result<String, crate::Refusal> {
        Ok(self.0.scenario_at(values)?.to_json())
    }
}
