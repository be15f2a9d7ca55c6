use wasm_bindgen::prelude::*;

use poolscope::builder::{Edit, Form, TEMPLATES};
use poolscope::scenario::{Problem, Scenario, yaml};
use poolscope::{export, import};
use serde::de::Error;

use crate::Refusal;

#[wasm_bindgen(js_name = yamlToJson)]
pub fn yaml_to_json(text: &str) -> Result<String, Refusal> {
    Ok(yaml::read(text)?.to_json())
}

#[wasm_bindgen(js_name = jsonToYaml)]
pub fn json_to_yaml(json: &str, typed: &str) -> Result<String, Refusal> {
    Ok(yaml::retype(typed, &Scenario::from_json(json)?))
}

#[wasm_bindgen]
pub fn template(name: &str) -> Option<String> {
    TEMPLATES.iter().find(|(known, _)| *known == name).map(|(_, text)| (*text).to_owned())
}

/// The form, as JSON text.
#[wasm_bindgen(js_name = jsonToForm)]
pub fn json_to_form(json: &str) -> Result<String, Refusal> {
    Ok(serde_json::to_string(&Form::of(&Scenario::from_json(json)?)).map_err(Problem::custom)?)
}

#[wasm_bindgen(js_name = applyEdit)]
pub fn apply_edit(json: &str, edit: JsValue) -> Result<String, Refusal> {
    let edit: Edit = serde_wasm_bindgen::from_value(edit).map_err(Problem::custom)?;
    Ok(edit.apply(&Scenario::from_json(json)?)?.to_json())
}

#[wasm_bindgen(js_name = jsonToJava)]
pub fn json_to_java(json: &str) -> Result<String, Refusal> {
    Ok(export::java(&Scenario::from_json(json)?)?)
}

/// The files, the answers and the outcome are JSON text.
#[wasm_bindgen(js_name = importFiles)]
pub fn import_files(files: &str, answers: &str) -> Result<String, Refusal> {
    let files: Vec<import::File> = serde_json::from_str(files).map_err(Problem::custom)?;
    let answers = serde_json::from_str(answers).map_err(Problem::custom)?;
    Ok(serde_json::to_string(&import::import(&files, &answers)).map_err(Problem::custom)?)
}

/// Each executor in each notation, as JSON text.
#[wasm_bindgen(js_name = jsonToListings)]
pub fn json_to_listings(json: &str) -> Result<String, Refusal> {
    let listings = export::listings(&Scenario::from_json(json)?)?;
    Ok(serde_json::to_string(&listings).map_err(Problem::custom)?)
}
