//! The two Wasm modules. They only convert: scenarios come in as JSON text, and an error is a
//! `Problem`, for the page to put into words.

#[cfg(feature = "tools")]
mod compare;
#[cfg(feature = "tools")]
mod course;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "engine")]
mod live;
#[cfg(feature = "tools")]
mod sweep;
#[cfg(feature = "tools")]
mod tools;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use poolscope::scenario::Problem;

/// A panic traps, and the trap says nothing. This is where a Worker finds out why.
#[wasm_bindgen(js_name = keepPanicMessages)]
pub fn keep_panic_messages() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        let _ =
            js_sys::Reflect::set(&js_sys::global(), &"lastPanic".into(), &panic.to_string().into());
    }));
}

fn to_js(value: &impl Serialize) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .unwrap_or_else(JsValue::from)
}

/// Thrown as a plain object.
pub struct Refusal(Problem);

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(problem): Refusal) -> Self {
        to_js(&problem)
    }
}
