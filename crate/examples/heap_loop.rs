//! The yardstick for `scripts/bench`: W1 and nothing else, written by hand around one heap. It has
//! Poolscope's samplers and histograms, and so gives the very same figures.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use poolscope::random::{Key, Sampler};
use poolscope::report::Spread;
use poolscope::time::Instant;

const THREADS: usize = 8;
const QUEUE: usize = 100;
const GAP: Sampler = Sampler::Exponential { mean: 1e9 / 760.0 };
const WORK: Sampler = Sampler::Exponential { mean: 10e6 };

fn main() {
    let count: u64 =
        std::env::args().nth(1).and_then(|it| it.parse().ok()).expect("a number of tasks");
    let load = Key::new(1).child(0);
    let (mut waits, mut latencies) = (Spread::new(3), Spread::new(3));
    // When each running task ends, and when it came.
    let mut running = BinaryHeap::<Reverse<(Instant, Instant)>>::new();
    let mut queue = VecDeque::new();
    let (mut arrived, mut next_arrival) = (0, Instant::START + GAP.draw(load.child(0).child(0)));
    loop {
        let now = match running.peek() {
            Some(&Reverse((end, came))) if end <= next_arrival || arrived == count => {
                running.pop();
                latencies.add(end - came);
                end
            }
            _ if arrived == count => break,
            _ => {
                let now = next_arrival;
                if queue.len() < QUEUE {
                    queue.push_back((now, load.child(arrived).child(1)));
                }
                arrived += 1;
                next_arrival = now + GAP.draw(load.child(arrived).child(0));
                now
            }
        };
        if running.len() < THREADS
            && let Some((came, task)) = queue.pop_front()
        {
            waits.add(now - came);
            running.push(Reverse((now + WORK.draw(task.child(0)), came)));
        }
    }
    let io = serde_json::json!({ "waitMs": waits.summary(), "latencyMs": latencies.summary() });
    println!("{}", serde_json::json!({ "executors": { "io": io } }));
}
