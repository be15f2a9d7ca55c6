use wasm_bindgen::prelude::*;

use poolscope::scenario::{Scenario, yaml};

use crate::Refusal;

#[wasm_bindgen(js_name = yamlToJson)]
pub fn yaml_to_json(text: &str) -> Result<String, Refusal> {
    Ok(yaml::read(text)?.to_json())
}

#[wasm_bindgen(js_name = jsonToYaml)]
pub fn json_to_yaml(json: &str) -> Result<String, Refusal> {
    Ok(yaml::write(&Scenario::from_json(json)?))
}
