//! Keeps the page's types in step with the Rust ones.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::builder::{Edit, Form, TEMPLATE_GROUPS};
use crate::live::News;
use crate::playground::{Command, LiveOrder, Viewport};
use crate::report::Report;
use crate::view::Frame;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/src/engine/types.ts");
const HEADER: &str = "// Generated from the Rust types by `UPDATE_TYPES=1 cargo test --lib`.\n";

#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && self.seen.insert(TypeId::of::<T>()) {
            let config = Config::default();
            let docs = T::docs().unwrap_or_default();
            let (name, text) =
                (T::ident(&config), format!("\n{docs}export {}\n", T::decl(&config)));
            let other = self.by_name.insert(name.clone(), text.clone());
            assert!(other.is_none_or(|it| it == text), "two types are named {name}");
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_up_to_date() {
    let mut declarations = Declarations::default();
    declarations.visit::<Command>();
    declarations.visit::<Viewport>();
    declarations.visit::<Frame>();
    declarations.visit::<Report>();
    declarations.visit::<LiveOrder>();
    declarations.visit::<News>();
    declarations.visit::<crate::download::RunFile>();
    declarations.visit::<Form>();
    declarations.visit::<Edit>();
    declarations.visit::<crate::lesson::Sheet>();
    declarations.visit::<crate::lesson::Mark>();
    declarations.visit::<crate::lesson::HandIn>();
    declarations.visit::<crate::lesson::Offers>();
    declarations.visit::<crate::lesson::Language>();
    declarations.visit::<crate::sweep::Choices>();
    declarations.visit::<crate::sweep::Outline>();
    declarations.visit::<crate::sweep::Refusal>();
    declarations.visit::<crate::sweep::Sizing>();
    declarations.visit::<crate::compare::Comparison>();
    declarations.visit::<crate::compare::Lineup>();
    declarations.visit::<crate::compare::Outline>();
    declarations.visit::<crate::compare::Progress>();
    declarations.visit::<crate::export::spring::SpringCode>();
    declarations.visit::<crate::import::File>();
    declarations.visit::<crate::import::Import>();
    declarations.visit::<crate::export::Listing>();
    let text =
        declarations.by_name.into_values().fold(HEADER.to_owned(), |text, more| text + &more);
    let groups = serde_json::to_string(TEMPLATE_GROUPS).unwrap();
    let text = format!("{text}\nexport const TEMPLATE_GROUPS: [string, string[]][] = {groups};\n");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == text, "{HEADER}Run that again.");
}

#[test]
fn each_limit_has_its_sentence_in_each_language() {
    let declaration = crate::limits::Limit::decl(&Config::default());
    for language in ["en", "es", "ko"] {
        let path = format!("{}/messages/{language}.ftl", env!("CARGO_MANIFEST_DIR"));
        let messages = std::fs::read_to_string(path).unwrap();
        let message = messages.split_once("problem-too-large").unwrap().1.split("\n}").next();
        for limit in declaration.split('"').skip(1).step_by(2) {
            assert!(message.unwrap().contains(&format!("[{limit}]")), "{language}: {limit}");
        }
    }
}
