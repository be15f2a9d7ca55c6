//! The compare view's calls. Each variant is YAML text, so that a student's comments stay.

use poolscope::builder::Edit;
use poolscope::compare::{self, Lineup, Outline};
use poolscope::export::spring;
use poolscope::scenario::{Problem, Scenario, yaml};
use serde::de::Error;
use wasm_bindgen::prelude::*;

use crate::{Refusal, to_js};

fn read_all(texts: &[String]) -> Result<Vec<Scenario>, Problem> {
    texts.iter().map(|text| yaml::read(text)).collect()
}

/// For a scenario that has no load.
#[wasm_bindgen(js_name = sampleInPlaceOf)]
pub fn sample_in_place_of(text: &str) -> Result<Option<String>, Refusal> {
    Ok((!compare::has_requests(&yaml::read(text)?)).then(|| yaml::write(&compare::sample())))
}

#[wasm_bindgen(js_name = variantsOf)]
pub fn variants_of(text: &str, lineup: JsValue) -> Result<Vec<String>, Refusal> {
    let lineup: Lineup = serde_wasm_bindgen::from_value(lineup).map_err(Problem::custom)?;
    Ok(lineup.variants(&yaml::read(text)?)?.iter().map(yaml::write).collect())
}

#[wasm_bindgen(js_name = editVariant)]
pub fn edit_variant(text: &str, edit: JsValue) -> Result<String, Refusal> {
    let edit: Edit = serde_wasm_bindgen::from_value(edit).map_err(Problem::custom)?;
    Ok(yaml::retype(text, &edit.apply(&yaml::read(text)?)?))
}

#[wasm_bindgen(js_name = withLoadTimes)]
pub fn with_load_times(text: &str, times: f64) -> Result<String, Refusal> {
    Ok(yaml::retype(text, &compare::with_load_times(&yaml::read(text)?, times)?))
}

#[wasm_bindgen(js_name = outlineVariants)]
pub fn outline_variants(texts: Vec<String>) -> Result<JsValue, Refusal> {
    Ok(to_js(&Outline::of_all(&read_all(&texts)?)?))
}

/// Gives the JSON text that the command line prints.
#[wasm_bindgen(js_name = compareVariants)]
pub fn compare_variants(
    texts: Vec<String>,
    on_progress: &js_sys::Function,
) -> Result<String, Refusal> {
    let tell = |progress| _ = on_progress.call1(&JsValue::NULL, &to_js(&progress));
    Ok(compare::compare(&read_all(&texts)?, tell)?.to_json())
}

/// As JSON text.
#[wasm_bindgen(js_name = springCode)]
pub fn spring_code(text: &str) -> Result<String, Refusal> {
    Ok(serde_json::to_string(&spring::code(&yaml::read(text)?)?).map_err(Problem::custom)?)
}
