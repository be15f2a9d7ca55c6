//! Reads an application's own configuration, and makes a scenario of its executors.
//!
//! The [`text`] is cut into pieces of one language each. Properties and YAML become the
//! environment of a [`boot`] application. Java and Kotlin are parsed as [`code`] and run on a small
//! [`machine`], which also builds the beans of [`xml`]. Each executor that comes of that is a
//! [`blueprint`]. [`settle`] fills in its defaults and checks it, and [`load`] gives it work.
//!
//! What the text does not say is never guessed: it travels as a [`value::Gap`], and becomes a
//! question if it reaches an executor. Nothing of the text is handed back but the executors'
//! settings, the names that lead to them, and their places.

mod blueprint;
mod boot;
mod code;
mod convert;
mod load;
mod machine;
mod outcome;
mod rules;
mod settle;
mod text;
mod value;
mod xml;

use std::collections::BTreeMap;

use serde::Deserialize;

use boot::Environment;
pub(crate) use boot::escape_placeholders;
use code::Program;
use machine::Machine;
pub use outcome::*;
use text::{Language, Piece};

/// How much one import may be. `docs/import.md` lists these for users.
pub mod limits {
    pub const BYTES: usize = 4 << 20;
    pub const FILES: usize = 500;
    /// Brackets, elements, YAML levels, placeholders and calls inside one another.
    pub const NESTING: usize = 100;
    /// Of the evaluator, or of expanding aliases and placeholders.
    pub const STEPS: usize = 3_000_000;
    pub const TEXT_VALUE_BYTES: usize = 1 << 16;
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportFile"))]
pub struct File {
    /// Empty for pasted text.
    pub name: String,
    pub text: String,
}

/// By the name of a question, or of a property that the answer overrides.
pub type Answers = BTreeMap<String, String>;

pub fn import(files: &[File], answers: &Answers) -> Import {
    read(files, answers)
        .unwrap_or_else(|refusal| Import { refusals: vec![refusal], ..Import::default() })
}

fn read(files: &[File], answers: &Answers) -> Result<Import, Refusal> {
    if files.len() > limits::FILES {
        return Err(Reason::too_large(Limit::Files).into());
    } else if files.iter().map(|file| file.text.len()).sum::<usize>() > limits::BYTES {
        return Err(Reason::too_large(Limit::Bytes).into());
    }
    let texts: Vec<String> = files.iter().map(text::plain).collect();
    // The application does not read the files of its tests.
    let is_tests = |file: &File| file.name.replace('\\', "/").contains("src/test/");
    let has_only_tests = files.iter().all(is_tests);
    let pieces: Vec<Piece> = (files.iter().zip(&texts).enumerate())
        .filter(|(_, (file, _))| has_only_tests || !is_tests(file))
        .flat_map(|(index, (file, text))| text::pieces(index as u32, &file.name, text))
        .collect();

    let mut documents = Vec::new();
    let mut markup = Vec::new();
    let mut program = Program::default();
    for piece in &pieces {
        match piece.language {
            Language::Properties => documents.extend(boot::read_properties(piece)?),
            Language::Yaml => documents.extend(boot::read_yaml(piece)?),
            Language::Arguments => documents.push(boot::read_arguments(piece)),
            Language::Xml => markup.push(xml::Markup::new(piece)?),
            Language::Code => program.add(piece)?,
        }
    }
    let trees = markup.iter().map(xml::Markup::parse).collect::<Result<Vec<_>, _>>()?;
    documents.extend(trees.iter().map(xml::Tree::properties));

    let environment = Environment::new(documents, answers)?;
    let mut machine = Machine::new(&program, &environment);
    xml::build(&trees, &mut machine);
    machine.run();
    boot::configure(&mut machine);
    let found = machine.finish()?;
    Ok(settle::settle(found, &environment))
}
