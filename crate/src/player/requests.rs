//! A *request* is a task that a load started, with every task and future that it led to.
//! Its id is that first task's serial, so ids rise through a run, with gaps.

use crate::model::{Event, TaskTag, What};

/// The requests so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Requests {
    pub count: u32,
    pub latest: Option<u32>,
}

impl Requests {
    #[inline]
    pub fn hear(&mut self, event: &Event) {
        if let Some(task) = request_begun_by(event) {
            self.count += 1;
            self.latest = Some(task.request);
        }
    }
}

/// The request's first task.
#[inline]
pub fn request_begun_by(event: &Event) -> Option<TaskTag> {
    match event.what {
        What::Arrived => event.task,
        What::Decided(decision) if !decision.retry => {
            event.task.filter(|task| task.serial == task.request)
        }
        _ => None,
    }
}
