//! Resilience4j's `Retry`.

use super::guards::Open;
use super::stack::Place;
use super::{InHand, Model, ThreadId, Wait, Watcher, What};
use crate::exception::Exception;
use crate::random::Key;
use crate::scenario::{Op, RetryPlan};
use crate::time::Duration;

impl RetryPlan {
    fn wait_after(&self, failures: u32, key: Key) -> Duration {
        let usual = self.first_wait.0 as f64 * libm::pow(self.multiplier, f64::from(failures - 1));
        let jittered = usual * (1.0 + self.jitter * (2.0 * key.uniform() - 1.0));
        Duration::from_nanos_f64(jittered).min(self.longest_wait)
    }
}

impl<W: Watcher> Model<W> {
    /// Returns whether the thread now waits to try again. An interrupt ends the trying, and keeps its flag.
    pub(super) fn begin_backing_off(
        &mut self,
        thread: ThreadId,
        place: Place,
        retry: RetryPlan,
        thrown: Option<Exception>,
    ) -> bool {
        // Of the attempt that has failed, so before it is counted.
        let key = self.key_at(place);
        let (Some(exception), Some(Open::Retry { failures })) =
            (thrown, self.tasks[place.task].locals().open.last_mut())
        else {
            return false;
        };
        *failures += 1;
        let attempt = *failures;
        let tries_again = exception.class().is_a(retry.on)
            && attempt < retry.max_attempts
            && !self.threads[thread].interrupted;
        if tries_again {
            let wait_ms = retry.wait_after(attempt, key);
            let what = What::Retrying { attempt, of: retry.max_attempts, wait_ms, exception };
            self.tell_of_thread(thread, what);
            self.wait(thread, Wait::Backoff, Some(wait_ms));
        }
        tries_again
    }

    pub(super) fn try_again(&mut self, thread: ThreadId) {
        let place = self.innermost(thread);
        if let Some(Op::Leave(index, _)) = self.op_at(place) {
            self.tasks[place.task].in_hand = InHand::Value(None);
            self.jump(thread, self.guard(place, index).start);
            self.count_turn();
        }
    }
}
