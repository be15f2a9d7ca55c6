//! Copies of a run along its course, so that seeking replays only a little of it.

use super::take::Take;

const BYTES: usize = 48 << 20;
const FIRST_SPACING: u64 = 20_000;

#[derive(Debug)]
pub struct Checkpoints {
    /// In order, and never empty.
    takes: Vec<Take>,
    /// In ticks.
    spacing: u64,
    next_due: u64,
}

impl Checkpoints {
    pub fn new(start: Take) -> Self {
        Self { takes: vec![start], spacing: FIRST_SPACING, next_due: FIRST_SPACING }
    }

    #[inline]
    pub fn offer(&mut self, take: &Take) {
        if take.ticks >= self.next_due {
            self.add(take);
        }
    }

    fn add(&mut self, take: &Take) {
        if take.bytes() < BYTES / 4 {
            self.takes.push(take.clone());
        }
        if self.takes.iter().skip(1).map(Take::bytes).sum::<usize>() > BYTES {
            let mut keep = false;
            self.takes.retain(|_| {
                keep = !keep;
                keep
            });
            self.spacing *= 2;
        }
        self.next_due = take.ticks + self.spacing;
    }

    /// The latest that is early enough, or else the first.
    pub fn latest(&self, is_early_enough: impl Fn(&Take) -> bool) -> &Take {
        &self.takes[self.takes.partition_point(is_early_enough).saturating_sub(1)]
    }

    /// Lets go of all before [`Self::latest`], and returns that one.
    pub fn forget_before(&mut self, is_early_enough: impl Fn(&Take) -> bool) -> &Take {
        self.takes.drain(..self.takes.partition_point(is_early_enough).saturating_sub(1));
        &self.takes[0]
    }
}
