//! A thread's stack. Calls, stages, caller-runs and helping put one task inside another.

use super::TaskId;
use super::stage::Dependent;

#[derive(Clone, Copy, Debug)]
pub(super) enum Frame {
    Task(Place),
    /// A stage whose source this thread has completed.
    Stage(Dependent),
}

/// How far a running task has got.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub task: TaskId,
    /// The step under way. A wait that is cut short runs its step again, to see what has changed.
    pub step: u32,
    /// In a step that goes through a list.
    pub item: u32,
    /// The step last begun, which is where an exception from a task inside this one is thrown.
    pub latest: u32,
}

impl Place {
    pub fn start_of(task: TaskId) -> Self {
        Self { task, step: 0, item: 0, latest: 0 }
    }

    pub fn go_to(&mut self, step: u32) {
        (self.step, self.item) = (step, 0);
    }
}

/// Every step looks at the top frame, and most threads never have another.
#[derive(Clone, Debug, Default)]
pub(super) struct Stack {
    pub top: Option<Frame>,
    #[expect(clippy::box_collection, reason = "one word in each of a million threads, not three")]
    below: Option<Box<Vec<Frame>>>,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.top.is_none()
    }

    /// How many frames are under the top one.
    pub fn height(&self) -> usize {
        self.below.as_ref().map_or(0, |below| below.len())
    }

    pub fn at_height(&mut self, height: usize) -> Option<&mut Frame> {
        self.below.as_mut().and_then(|below| below.get_mut(height)).or(self.top.as_mut())
    }

    #[inline(always)]
    pub fn push(&mut self, frame: Frame) {
        if !self.is_empty() {
            self.bury_top();
        }
        self.top = Some(frame);
    }

    #[inline(never)]
    fn bury_top(&mut self) {
        self.below.get_or_insert_default().extend(self.top);
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.top = self.below.as_mut().and_then(|below| below.pop());
    }

    pub fn downwards(&self) -> impl Iterator<Item = &Frame> {
        self.top.iter().chain(self.below.iter().flat_map(|below| below.iter().rev()))
    }
}
