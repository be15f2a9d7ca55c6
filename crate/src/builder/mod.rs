//! Building a scenario without writing it: start from a template, see it as a form, and edit that.

mod defaults;
mod edit;
mod fields;
mod form;
mod starters;
mod templates;

pub use edit::Edit;
pub use form::Form;
pub(crate) use form::below;
pub use templates::{TEMPLATE_GROUPS, TEMPLATES};
