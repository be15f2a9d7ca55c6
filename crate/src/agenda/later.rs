//! Any number of signals, sorted only as far as it takes to find the nearest.
//!
//! This is a quicksort that is put off until it is needed (Navarro and Paredes' *quickheap*). It
//! reads memory in order, where a binary heap of a million would miss the cache at every level.
//!
//! ```text
//! | 90 71 85 64 77 | 60 | 41 55 38 | 30 | 12 25 |
//!                   fence           fence        nearest
//! ```

use super::Due;

/// Each costs a new signal a move. Halving a million takes 20, so more have piled up by bad luck.
const MOST_FENCES: usize = 48;

#[derive(Clone, Debug, Default)]
pub struct Later {
    dues: Vec<Due>,
    /// Places in `dues`, in order. All before a fence are due after it, and all behind it sooner.
    fences: Vec<usize>,
}

impl Later {
    pub fn len(&self) -> usize {
        self.dues.len()
    }

    /// Each fence that it has to pass moves up by one.
    #[inline(always)]
    pub fn push(&mut self, due: Due) {
        let mut hole = self.dues.len();
        self.dues.push(due);
        let dues = self.dues.as_mut_slice();
        for fence in self.fences.iter_mut().rev() {
            if due.is_before(&dues[*fence]) {
                break;
            }
            dues[hole] = dues[*fence + 1];
            dues[*fence + 1] = dues[*fence];
            hole = *fence;
            *fence += 1;
        }
        dues[hole] = due;
    }

    /// The nearest few, in no order. At least one, unless there are none.
    pub fn take_nearest(&mut self, about: usize) -> impl Iterator<Item = Due> {
        if self.fences.len() > MOST_FENCES {
            self.fences.clear();
        }
        while let start = self.fences.last().map_or(0, |fence| fence + 1)
            && self.dues.len() - start > about
        {
            self.fences.push(start + partition(&mut self.dues[start..]));
        }
        self.dues.drain(self.fences.pop().unwrap_or(0)..)
    }

    #[cold]
    pub fn retain(&mut self, is_wanted: impl Fn(&Due) -> bool) {
        self.dues.retain(is_wanted);
        self.fences.clear();
    }
}

/// Puts one of middling time in its place, with the later ones before it. Returns that place.
fn partition(dues: &mut [Due]) -> usize {
    let last = dues.len() - 1;
    let [a, b, c] = [last / 4, last / 2, last - last / 4];
    let median = match (dues[a] < dues[b], dues[b] < dues[c], dues[a] < dues[c]) {
        (true, true, _) | (false, false, _) => b,
        (true, false, true) | (false, true, false) => c,
        _ => a,
    };
    dues.swap(median, last);
    let pivot = dues[last].key();
    let mut later = 0;
    for place in 0..last {
        // Swapping every time is quicker than a branch that cannot be foreseen.
        let is_later = dues[place].key() > pivot;
        dues.swap(place, later);
        later += usize::from(is_later);
    }
    dues.swap(later, last);
    later
}
