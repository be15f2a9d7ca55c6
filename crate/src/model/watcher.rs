//! Where the model's events go.

use super::Event;
use crate::scenario::Plan;

/// The model is compiled once for each kind of watcher, with [`Self::hear`] inside it. So an event
/// that is only counted is never built, and one that nobody wants costs nothing.
pub trait Watcher {
    /// Whether it has any use for the events that only tell a run's story.
    const WANTS_DETAILS: bool = false;

    fn hear(&mut self, event: &Event, plan: &Plan);
}

/// Keeps them, for whoever looks between two steps.
impl Watcher for Vec<Event> {
    const WANTS_DETAILS: bool = true;

    #[inline]
    fn hear(&mut self, event: &Event, _: &Plan) {
        self.push(*event);
    }
}
