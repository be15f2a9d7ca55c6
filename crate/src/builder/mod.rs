//! Building a scenario without writing it: start from a template, see it as a form, and edit that.

mod edit;
mod fields;
mod form;
mod starters;

pub use edit::Edit;
pub use form::Form;

macro_rules! templates {
    ($($name:literal,)*) => {
        /// By name, as YAML with its comments. The page holds their titles.
        pub const TEMPLATES: &[(&str, &str)] =
            &[$(($name, include_str!(concat!("../../templates/", $name, ".yaml"))),)*];
    };
}

templates! {
    "in-turn",
    "side-by-side",
    "fetches",
    "token-then-call",
    "retries",
    "separate-pools",
    "join-in-pool",
    "common-pool",
    "two-processors",
    "spare-workers",
    "out-of-memory",
    "async-mail",
    "same-bean",
    "which-executor",
    "rejected-runner",
    "closing",
}
