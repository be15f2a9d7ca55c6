//! Guards, and the things that they guard, as a plan has them.
//!
//! A guard is a `try` with a `finally`: it does something before a block of steps, and undoes it
//! however the block ends. It is laid out as `javac` would lay it out:
//!
//! ```text
//! Enter
//! the block           an exception in here goes to the last line
//! Leave(Done)         and skips the next
//! Leave(Thrown)       and throws again
//! ```

use super::blocks::{Joiner, Overflow, Strategy};
use super::shared::{ResourceKind, StateKind};
use crate::exception::Class;
use crate::id::id;
use crate::time::Duration;

id!(ResourceId, Vec<ResourcePlan>);
id!(StateId, Vec<StatePlan>);
id!(BreakerId, Vec<BreakerPlan>);
id!(FluxId, Vec<FluxPlan>);

#[derive(Clone, Copy, Debug)]
pub struct Guard {
    pub kind: GuardKind,
    /// The block's first operation, and the one after its last.
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum GuardKind {
    Permit(Claim),
    /// `synchronized` on an object that no other task has.
    OwnMonitor,
    Native,
    /// `ScopedValue.where`.
    Binding(StateId),
    Retry(RetryPlan),
    Breaker(BreakerId),
    Scope(Joiner),
    Stream(FluxId),
}

/// How a guard's block has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done,
    /// The task's `return` comes next, after any guards further out.
    Returning,
    Thrown,
}

/// A step's wish for a permit or a lock.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub resource: ResourceId,
    pub timeout: Option<Duration>,
    /// Whether waiting for it holds an event loop's thread.
    pub is_blocking: bool,
}

#[derive(Clone, Debug)]
pub struct ResourcePlan {
    pub name: String,
    pub kind: ResourceKind,
    pub permits: u32,
    pub timeout: Option<Duration>,
}

#[derive(Clone, Debug)]
pub struct StatePlan {
    pub name: String,
    pub kind: StateKind,
    /// Of each thread's value.
    pub bytes: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct RetryPlan {
    pub max_attempts: u32,
    pub first_wait: Duration,
    pub multiplier: f64,
    pub longest_wait: Duration,
    pub jitter: f64,
    pub on: Class,
}

#[derive(Clone, Debug)]
pub struct BreakerPlan {
    pub name: String,
    pub window: u32,
    pub minimum_calls: u32,
    /// Per cent, as is the next.
    pub failure_threshold: f64,
    pub slow_threshold: f64,
    pub slow_after: Duration,
    pub open_for: Duration,
    pub trials: u32,
}

#[derive(Clone, Debug)]
pub struct FluxPlan {
    /// Its step, as in `feed[0]`.
    pub place: String,
    pub count: u32,
    /// Without one, the source has all of its items at once.
    pub every: Option<Duration>,
    /// Without one, the source emits only on demand.
    pub strategy: Option<Strategy>,
    /// Every strategy is a buffer: `latest` is one of 1 that drops its oldest, and `drop` one of 0.
    pub capacity: u32,
    pub overflow: Overflow,
    pub take: u32,
    pub prefetch: u32,
    /// `publishOn` takes its items straight from a bounded buffer, and keeps none of its own.
    pub is_fused: bool,
    /// No operator stands between a timed source and its overflow.
    pub is_bare: bool,
}

impl FluxPlan {
    /// After the first request, the subscriber asks for this many at a time.
    pub fn batch(&self) -> u32 {
        self.prefetch - self.prefetch / 4
    }
}
