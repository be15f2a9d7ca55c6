//! Real computing. A `cpu` step is an amount of work, not a time to fill: spinning until a deadline
//! would show 16 threads beating 2 processors, which is the opposite of the lesson.

use std::hint::black_box;

use crate::model::Increments;
use crate::time::Duration;

/// Some tens of microseconds: a pause or a Reset waits for no more than this.
const SLICE: u64 = 2_000;

/// Long enough for the browser to have optimised `spin`.
const MEASURING_TIME: std::time::Duration = std::time::Duration::from_millis(40);

const TRIAL: std::time::Duration = std::time::Duration::from_millis(1);

#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// As much as takes this long on a processor of its own.
    Arithmetic(Duration),
    Increments(Increments),
}

/// How fast one thread computes when it has a processor to itself.
#[derive(Clone, Copy, Debug)]
pub struct Speed {
    rounds_per_nano: f64,
}

impl Speed {
    /// Takes the fastest of many short trials, since the slower ones were disturbed.
    pub fn measure() -> Self {
        let began = web_time::Instant::now();
        let mut fastest = 0.0_f64;
        while began.elapsed() < MEASURING_TIME {
            // From one tick of the clock to another, since some browsers' clocks are coarse.
            let before = began.elapsed();
            let start = std::iter::repeat_with(|| began.elapsed())
                .find(|now| *now > before)
                .unwrap_or(before);
            let (mut rounds, mut taken) = (0, std::time::Duration::ZERO);
            while taken < TRIAL {
                spin(SLICE);
                (rounds, taken) = (rounds + SLICE, began.elapsed() - start);
            }
            fastest = fastest.max(rounds as f64 / taken.as_nanos() as f64);
        }
        Self { rounds_per_nano: fastest }
    }

    /// The rounds of [`spin`] that take this long.
    pub fn rounds(self, amount: Duration) -> u64 {
        (amount.0 as f64 * self.rounds_per_nano) as u64
    }
}

pub fn slices(rounds: u64) -> impl Iterator<Item = u64> {
    (0..rounds).step_by(SLICE as usize).map(move |done| SLICE.min(rounds - done))
}

/// Each operation needs the last one's result, so none can be skipped or done side by side.
#[inline(never)]
pub fn spin(rounds: u64) {
    let mut bits = black_box(0x2545_f491_4f6c_dd1d_u64);
    for _ in 0..rounds {
        for _ in 0..8 {
            bits = (bits ^ (bits >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        }
    }
    black_box(bits);
}
