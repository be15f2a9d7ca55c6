//! The values to try, where the question gives none.

use super::values::tidy;
use super::{Answer, Axis, Bottleneck, Cell, Setting, Verdict};
use crate::scenario::UNBOUNDED;

/// What the load is like where nothing waits.
#[derive(Default)]
pub struct Scale {
    /// The threads or permits that are busy on average, and at most.
    pub busy: f64,
    pub peak: f64,
    pub cpus: f64,
    /// Its rate, or its clients.
    pub load: f64,
    pub little_at: Option<f64>,
    pub needs_queue: bool,
}

impl Scale {
    /// A curve, which `is_alone`, has about twice as many as each side of a heat map.
    pub fn values(&self, setting: Setting, is_alone: bool) -> Vec<f64> {
        let count = if is_alone { 24.0 } else { 12.0 };
        let values = match setting {
            Setting::Rate => {
                let top = self.little_at.map_or(2.0 * self.load, |full| 1.1 * full);
                let step = round_up(top / count);
                spread(step, top, step)
            }
            Setting::Clients => whole_numbers(1.0, (3.0 * self.load).max(8.0), count),
            Setting::Queue => [self.needs_queue.into(), 2, 5, 10, 20, 50, 100, 1000, UNBOUNDED]
                .map(f64::from)
                .into(),
            Setting::Cpus | Setting::Carriers => {
                whole_numbers(1.0, (2.0 * self.cpus).max(8.0), count)
            }
            // With far fewer threads than are busy on average, there is nothing to see.
            _ => {
                let top = self.peak.max(self.busy + 5.0 * libm::sqrt(self.busy)) + 1.0;
                let is_narrow = top <= count || setting == Setting::Core && !is_alone;
                let bottom = if is_narrow { 1.0 } else { (0.8 * self.busy).floor().max(1.0) };
                whole_numbers(bottom, top.max(8.0), count)
            }
        };
        let (least, most) = setting.bounds();
        let mut values: Vec<f64> = values.into_iter().map(|it| it.clamp(least, most)).collect();
        values.dedup();
        values
    }
}

fn whole_numbers(bottom: f64, top: f64, count: f64) -> Vec<f64> {
    let step = round_up((top - bottom) / (1.25 * count)).ceil().max(1.0);
    spread((bottom / step).floor().max(1.0) * step, top, step)
}

/// Up to `last`, or just past it.
fn spread(first: f64, last: f64, step: f64) -> Vec<f64> {
    let steps = ((last - first) / step).ceil() as u32;
    (0..=steps).map(|index| tidy(first + f64::from(index) * step)).collect()
}

/// Values between the smallest that meets the goal and the one before it, until no gap is left.
pub fn gap_below_answer(cells: &[Cell]) -> Vec<Vec<f64>> {
    let Some(answer) = cells.iter().position(|cell| cell.figures.verdict == Verdict::Meets) else {
        return Vec::new();
    };
    let below = answer.checked_sub(1).map_or(0.0, |index| cells[index].values[0]);
    let above = cells[answer].values[0];
    if above == f64::from(UNBOUNDED) {
        return Vec::new();
    }
    let step = ((above - below) / 10.0).ceil().max(1.0);
    let values = spread(below + step, above, step).into_iter();
    values.filter(|value| *value < above).map(|value| vec![value]).collect()
}

/// Larger values, if the answer shows that the range stopped too soon.
pub fn beyond(axis: &Axis, answer: &Answer) -> Vec<Vec<f64>> {
    let last = axis.values.len() - 1;
    let factors: &[f64] = match answer {
        Answer::Unsure { cell } if *cell == last => &[1.125, 1.25, 1.5],
        Answer::None { bottleneck: Bottleneck::Range } => &[1.5, 2.0, 4.0, 8.0, 16.0],
        _ => &[],
    };
    let values = factors.iter().map(|factor| (factor * axis.values[last]).ceil());
    values.filter(|value| *value <= axis.setting.bounds().1).map(|value| vec![value]).collect()
}

/// To a number that a person would choose.
pub fn round_up(value: f64) -> f64 {
    let decade = libm::pow(10.0, libm::floor(libm::log10(value)));
    let mut choices =
        [1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 8.0, 10.0].map(|it| tidy(it * decade)).into_iter();
    choices.find(|choice| *choice >= tidy(value)).unwrap_or(value)
}
