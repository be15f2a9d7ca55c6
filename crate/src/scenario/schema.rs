//! Keeps the JSON Schema in step with the Rust types. Only tests compile this.
//!
//! The schema has the plain spelling of each value. The reader takes more, such as `"4"` for 4.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::{Bytes, Failure, Number, Probability, Rate, Scenario, Size, Text, Time, Whole};
use crate::builder::TEMPLATES;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

macro_rules! spelt {
    ($($name:ident: $schema:tt,)*) => {
        $(impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        })*
    };
}

spelt! {
    Whole: {"type": "integer"},
    Size: {"anyOf": [{"type": "integer"}, {"const": "unbounded"}]},
    Number: {"type": "number"},
    Rate: {"description": "Tasks a second.", "type": "number", "exclusiveMinimum": 0},
    Probability: {"type": "number", "minimum": 0, "maximum": 1},
    Time: {
        "description": "A number with a unit: ns, us, ms, s, m or h.",
        "anyOf": [{"type": "string", "pattern": r"^[0-9]*\.?[0-9]+ ?(ns|us|ms|s|m|h)$"}, {"const": 0}],
    },
    Bytes: {
        "description": "A number with a unit: B, KB, MB or GB.",
        "type": "string",
        "pattern": r"^[0-9]*\.?[0-9]+ ?[KMG]?B$",
    },
    Text: {"description": "Text, or null.", "not": {"type": ["array", "object"]}},
    Failure: {
        "description": "The exception's message, alone or with the chance that it is thrown.",
        "type": ["string", "object"],
        "properties": {
            "message": {"type": "string"},
            "probability": {"type": "number", "minimum": 0, "maximum": 1},
        },
        "required": ["message"],
        "additionalProperties": false,
    },
}

/// A key may be left out, but not left without a value.
fn forbid_null(schema: &mut Schema) {
    for (key, null) in [("type", json!("null")), ("anyOf", json!({"type": "null"}))] {
        if let Some(Value::Array(choices)) = schema.get_mut(key) {
            choices.retain(|choice| *choice != null);
        }
    }
}

fn schema() -> Value {
    let settings = SchemaSettings::draft07().with_transform(RecursiveTransform(forbid_null));
    let mut schema = settings.into_generator().into_root_schema_for::<Scenario>();
    schema.insert("title".to_owned(), "A Poolscope scenario".into());
    schema.to_value()
}

fn validator() -> impl Fn(&str) -> Result<(), String> {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:scenario", schema()).unwrap();
    let index = compiler.compile("urn:scenario", &mut schemas).unwrap();
    move |text| {
        let tree = super::yaml::read_with(text, |tree| Ok(tree.clone())).unwrap();
        schemas.validate(&tree, index).map_err(|error| format!("{error:#}"))
    }
}

#[test]
fn the_schema_is_up_to_date() {
    let file = format!("{ROOT}/web/public/scenario.schema.json");
    let text = format!("{:#}\n", schema());
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&file, &text).unwrap();
    }
    assert!(
        std::fs::read_to_string(file).unwrap() == text,
        "Run `UPDATE_TYPES=1 cargo test --lib`."
    );
}

#[test]
fn every_template_and_example_is_valid() {
    let files = std::fs::read_dir(format!("{ROOT}/examples")).unwrap().map(|it| it.unwrap().path());
    let files = files.chain([format!("{ROOT}/tests/fixtures/every-field.yaml").into()]);
    let examples = files.filter(|it| it.is_file()).map(|it| std::fs::read_to_string(it).unwrap());
    let validate = validator();
    for text in examples.chain(TEMPLATES.iter().map(|it| it.1.to_owned())) {
        assert_eq!(validate(&text), Ok(()), "{text}");
    }
}

#[test]
fn the_usual_slips_are_not_valid() {
    let validate = validator();
    for text in [
        "executors: {io: {core: 1, keepalive: 5s}}",
        "executors: {io: {core: 1, keepAlive: 5}}",
        "executors: {io: {core: 1, queue: }}",
        "executors: {io: {kind: pol}}",
        "resources: {db: {kind: monitor}}",
        "tasks: {a: [blok: 1s]}",
        "tasks: {a: [{block: 1s, cpu: 1s}]}",
        "tasks: {a: [get: {timeout: 1s}]}",
    ] {
        assert!(validate(text).is_err(), "{text}");
    }
}

/// So that the tests which spoil each of its values leave no field out.
#[test]
fn the_fixture_of_every_field_has_every_key() {
    fn keys(tree: &Value, within: Option<&str>) -> Vec<String> {
        let own = within.map_or(Some(tree), |key| tree.get(key)).and_then(Value::as_object);
        let children = tree.as_object().into_iter().flat_map(|it| it.values());
        let below = children.chain(tree.as_array().into_iter().flatten());
        own.into_iter()
            .flat_map(|it| it.keys().cloned())
            .chain(below.flat_map(|it| keys(it, within)))
            .collect()
    }
    let text = std::fs::read_to_string(format!("{ROOT}/tests/fixtures/every-field.yaml")).unwrap();
    let given = super::yaml::read_with(&text, |tree| Ok(keys(tree, None))).unwrap();
    let mut missing = keys(&schema(), Some("properties"));
    missing.retain(|key| !given.contains(key));
    assert_eq!(missing, [""; 0]);
}
