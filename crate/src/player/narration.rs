//! The events that are worth a sentence. Those of one tick make a *beat*, which is how far one
//! press of Step goes: the first is the cause, and the rest follow from it.

use std::collections::VecDeque;

use crate::model::{Event, ExitCause, FutureState, InHand, StartCause, Verdict, What};
use crate::scenario::{Duty, GuardKind, Kind, Overflow, Plan, Routine, StageKind};
use crate::time::{Duration, Instant};

const LINES_KEPT: usize = 200;

/// How long a burst's decision stays on show: longer for the first of its kind.
const READING_TIME: Duration = Duration::from_millis(1600);
const GLANCE: Duration = Duration::from_millis(600);
const ALL_GLANCES: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug)]
pub struct Told {
    pub id: u32,
    pub event: Event,
    /// A function's argument, a task's result, or the value that a future fell back to.
    pub value: Option<InHand>,
    /// The stage's source was already done, so it runs on the thread that attached it.
    pub on_attaching: bool,
}

impl Told {
    /// Some of what there is to tell about an event is in the events `around` it.
    #[inline]
    pub fn of(id: u32, event: &Event, around: &[Event]) -> Self {
        let value = match event.what {
            What::Started { input, .. } => Some(input),
            What::Completed { result, .. } => Some(InHand::Value(result)),
            What::FutureTimedOut { .. } => around.iter().find_map(|other| match other.what {
                What::FutureDone { state: FutureState::FellBack(value), .. } => {
                    Some(InHand::Value(value))
                }
                _ => None,
            }),
            _ => None,
        };
        let on_attaching = matches!(event.what, What::Started { .. })
            && around.iter().any(|other| matches!(other.what, What::FutureMade { .. }));
        Self { id, event: *event, value, on_attaching }
    }
}

#[derive(Clone, Debug)]
pub struct Narration {
    pub beats: u32,
    /// Oldest first.
    pub lines: VecDeque<Told>,
    /// The first line of the latest beat.
    pub headline: Option<Told>,
    /// When the beat before that was.
    pub previous_beat_at: Instant,
    /// By executor.
    pub decisions: Vec<Option<Told>>,
    pub burst: Option<Burst>,
    /// How long the latest tick deserves to stay on show.
    pub dwell: Duration,
    told: u32,
}

#[derive(Clone, Debug)]
pub struct Burst {
    pub shown: u32,
    pub count: u32,
    until: Instant,
    verdicts: Vec<Verdict>,
}

impl Narration {
    pub fn new(pools: usize) -> Self {
        Self {
            beats: 0,
            lines: VecDeque::new(),
            headline: None,
            previous_beat_at: Instant::START,
            decisions: vec![None; pools],
            burst: None,
            dwell: Duration::ZERO,
            told: 0,
        }
    }

    pub fn begin_burst(&mut self, count: u64, until: Instant) {
        self.burst = Some(Burst { shown: 0, count: count as u32, until, verdicts: Vec::new() });
    }

    pub fn hear(&mut self, events: &[Event], plan: &Plan) {
        self.dwell = Duration::ZERO;
        let beat = self.beats + 1;
        for event in events.iter().filter(|event| is_told(event, plan)) {
            if self.lines.back().is_some_and(|last| is_another_drop(&last.event, event)) {
                continue;
            }
            // The beat's first line has already told of the exception that ends a caller.
            if self.beats == beat && matches!(event.what, What::Failed { api: None, .. }) {
                continue;
            }
            self.told += 1;
            let told = Told::of(self.told, event, events);
            if self.beats < beat {
                self.beats = beat;
                let previous = self.headline.replace(told);
                self.previous_beat_at = previous.map_or(Instant::START, |told| told.event.at);
            }
            if self.lines.len() == LINES_KEPT {
                self.lines.pop_front();
            }
            self.lines.push_back(told);
            if let (What::Decided(decision), Some(pool)) = (event.what, event.pool)
                && !decision.retry
            {
                self.decisions[pool.index()] = Some(told);
                self.burst.take_if(|burst| event.at > burst.until || burst.shown == burst.count);
                self.dwell = self
                    .burst
                    .as_mut()
                    .map_or(Duration::ZERO, |burst| burst.show(decision.verdict));
            }
        }
    }
}

impl Burst {
    fn show(&mut self, verdict: Verdict) -> Duration {
        self.shown += 1;
        if self.verdicts.contains(&verdict) {
            return GLANCE.min(Duration(ALL_GLANCES.0 / u64::from(self.count)));
        }
        self.verdicts.push(verdict);
        READING_TIME
    }
}

/// Of the items that a stream drops one after another, only the first is told.
#[inline]
fn is_another_drop(last: &Event, next: &Event) -> bool {
    let drops = |event: &Event| matches!(event.what, What::Overflowed { overflow, .. } if overflow != Overflow::Error);
    drops(next) && drops(last)
}

#[inline]
fn subscribes(routine: &Routine) -> bool {
    routine.guards.iter().any(|guard| matches!(guard.kind, GuardKind::Stream(_)))
}

pub fn is_told(event: &Event, plan: &Plan) -> bool {
    let duty = || event.task.map_or(Duty::Plain, |task| task.duty);
    match event.what {
        What::Arrived
        | What::Abandoned
        | What::SubtaskTimedOut
        | What::Refused { .. }
        | What::Began { .. }
        | What::Logged { .. }
        | What::FutureMade { .. }
        | What::FutureLinked { .. }
        | What::FutureEntrusted { .. }
        | What::FutureDone { .. } => false,
        What::Acquired { waited_ms, .. } => waited_ms > Duration::ZERO,
        // A pooled virtual thread also mounts just to look for work, and a subscriber for each item.
        What::Mounted { .. } | What::Unmounted { .. } => {
            event.task.is_some_and(|task| !subscribes(&plan.routines[task.routine]))
        }
        What::NoCarrier { .. } => event.task.is_some(),
        // Its task's end has said it all.
        What::ThreadExited { cause: ExitCause::Done, .. } => {
            event.pool.is_none_or(|pool| plan.pools[pool].settings.kind != Kind::Virtual)
        }
        // Each further item would only say the same again.
        What::Buffered { buffered, .. } => buffered == 10u32.pow(buffered.max(1).ilog10()),
        What::ThreadStarted { cause, .. } => cause != StartCause::Task,
        // No decision announces a stage or a call that runs without an executor.
        What::Started { .. } => event.pool.is_none() && duty() != Duty::Plain,
        What::Completed { .. } if event.pool.is_some() => true,
        What::Completed { latency_ms, .. } => match duty() {
            Duty::Plain => false,
            Duty::Stage(StageKind::Exceptionally | StageKind::Handle) => true,
            _ => latency_ms > Duration::ZERO,
        },
        _ => true,
    }
}
