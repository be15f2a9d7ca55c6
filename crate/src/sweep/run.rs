//! Simulates one run, and follows each request through it.

use std::collections::HashMap;
use std::sync::Arc;

use super::workload::rate_of;
use crate::exception::{Class, Exception};
use crate::model::{Event, FutureState, Model, Watcher, What};
use crate::scenario::{
    Duty, LoadPlan, Plan, Rejection, Routine, RoutineId, SlowdownPlan, UNBOUNDED,
};
use crate::simulator::run_to_end;
use crate::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Rejected,
    Dropped,
    TimedOut,
    Failed,
    Unfinished,
}

#[derive(Clone, Copy, Debug)]
pub struct Request {
    due: Instant,
    /// When the last of its tasks ended, and how many requests had come by then.
    ended: Instant,
    arrivals_by_end: u32,
    /// As it came, this many were due that their callers had not yet got round to.
    overdue: f32,
    /// The first thing that went wrong for any of its tasks.
    pub loss: Option<Loss>,
}

impl Request {
    pub fn latency(&self) -> Duration {
        self.ended - self.due
    }
}

#[derive(Debug, Default)]
pub struct Run {
    /// In order of arrival.
    pub requests: Vec<Request>,
    /// A limit ended it.
    pub was_cut_short: bool,
    pub steps: u64,
    pub pools: Vec<Usage>,
    /// For each resource, the most permits in use at once.
    pub permits: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// By the tasks that its own threads ran.
    pub held_nanos: f64,
    pub most_threads: u32,
}

impl Run {
    pub fn of(plan: &Arc<Plan>, most_steps: u64) -> Self {
        let follower = Follower {
            run: Self { pools: vec![Usage::default(); plan.pools.len()], ..Self::default() },
            places: Vec::new(),
            stages: HashMap::new(),
            timetables: Timetable::all(plan, most_steps),
        };
        let mut model = Model::watched_by(follower, Arc::clone(plan));
        let steps = run_to_end(&mut model, most_steps, |_| {});
        let Follower { mut run, places, .. } = std::mem::take(&mut model.events);
        for (_, task) in model.tasks().iter() {
            let place = places.get(task.tag.request as usize);
            if let Some(request) = place.and_then(|it| run.requests.get_mut(*it as usize)) {
                request.loss.get_or_insert(Loss::Unfinished);
                request.arrivals_by_end = u32::MAX;
            }
        }
        for (usage, pool) in run.pools.iter_mut().zip(model.pools()) {
            usage.most_threads = pool.largest_size;
        }
        let permits = model.resources().iter().map(|resource| resource.largest_in_use).collect();
        Self { permits, was_cut_short: model.limit().is_some(), steps, ..run }
    }

    /// How many earlier requests each one found still under way, or overdue.
    pub fn backlogs(&self) -> Vec<f32> {
        let mut leaving = vec![0u32; self.requests.len()];
        let mut under_way = 0;
        let backlogs = self.requests.iter().enumerate().map(|(index, request)| {
            under_way -= leaving[index];
            let found = under_way as f32 + request.overdue;
            under_way += 1;
            if let Some(count) = leaving.get_mut(request.arrivals_by_end as usize) {
                *count += 1;
            }
            found
        });
        backlogs.collect()
    }
}

#[derive(Default)]
struct Follower {
    run: Run,
    /// For the serial of each task that a load started, its place among the requests.
    places: Vec<u32>,
    /// The same for each stage that is pending, since its events name no task.
    stages: HashMap<u32, u32>,
    timetables: Vec<Timetable>,
}

impl Watcher for Follower {
    #[inline(always)]
    fn hear(&mut self, event: &Event, _: &Plan) {
        if let What::FutureDone { future, state } = event.what
            && let Some(place) = self.stages.remove(&future)
            && matches!(state, FutureState::TimedOut | FutureState::FellBack(_))
        {
            self.run.requests[place as usize].loss.get_or_insert(Loss::TimedOut);
        }
        let Some(task) = event.task else { return };
        if task.request as usize >= self.places.len() {
            self.arrive(task.request, task.routine, event.at);
        }
        let place = self.places[task.request as usize];
        let loss = match event.what {
            What::Started { waited_ms, by_caller: false, .. } => {
                return self.hold(event, -(waited_ms.0 as f64));
            }
            What::FutureMade { future, of_task: None, .. } => {
                self.stages.insert(future, place);
                return;
            }
            What::Completed { .. } => None,
            // Its scope no longer needs it. If that is a loss, the scope's owner will have it.
            What::Failed { exception, .. }
                if task.duty == Duty::Subtask && exception.class() == Class::Interrupted =>
            {
                None
            }
            What::Failed { exception, .. } => overload(exception).or(Some(Loss::Failed)),
            What::Refused { .. } => Some(Loss::Rejected),
            What::Dropped { .. } | What::Skipped | What::Purged => Some(Loss::Dropped),
            What::GetTimedOut { .. } | What::FutureTimedOut { .. } => Some(Loss::TimedOut),
            What::Caught { exception } => overload(exception),
            _ => return,
        };
        if let Some(latency) = event.latency_on_own_thread() {
            self.hold(event, latency.0 as f64);
        }
        let arrivals = self.run.requests.len() as u32;
        let request = &mut self.run.requests[place as usize];
        (request.ended, request.arrivals_by_end) = (event.at, arrivals);
        request.loss = request.loss.or(loss);
    }
}

impl Follower {
    fn arrive(&mut self, serial: u32, routine: RoutineId, now: Instant) {
        let timetable = self.timetables.iter_mut().find(|it| it.load.routine == routine);
        let due = timetable.map_or(now, |it| it.take(now));
        let overdue = self.timetables.iter().map(|it| it.overdue).sum();
        let place = self.run.requests.len() as u32;
        self.places.resize(serial as usize + 1, place);
        let arrivals_by_end = place + 1;
        self.run.requests.push(Request { due, ended: now, arrivals_by_end, overdue, loss: None });
    }

    #[inline(always)]
    fn hold(&mut self, event: &Event, nanos: f64) {
        if let Some(pool) = event.pool {
            self.run.pools[pool.index()].held_nanos += nanos;
        }
    }
}

/// These are losses even if they are caught, since the work that was asked for is not done.
fn overload(exception: Exception) -> Option<Loss> {
    match exception.class() {
        Class::Timeout | Class::ScopeTimeout | Class::SqlTransientConnection => {
            Some(Loss::TimedOut)
        }
        Class::BulkheadFull | Class::CallNotPermitted => Some(Loss::Rejected),
        _ => None,
    }
}

/// When the tasks of one load entry are due. Caller-runs and a concurrency limit hold up the
/// caller, so it submits late, and a latency counted from submission would hide the whole backlog.
struct Timetable {
    load: LoadPlan,
    dues: std::vec::IntoIter<Instant>,
    overdue: f32,
}

impl Timetable {
    fn all(plan: &Plan, most_steps: u64) -> Vec<Self> {
        let held_up = plan.loads.iter().filter(|load| can_be_held_up(plan, load));
        held_up.map(|load| Self::of(plan, *load, most_steps)).collect()
    }

    /// The same entry with nothing to do is never late.
    fn of(plan: &Plan, load: LoadPlan, most_steps: u64) -> Self {
        let idle = LoadPlan { routine: RoutineId::new(0), target: None, ..load };
        let plan = Plan {
            routines: vec![Routine::default()],
            loads: vec![idle],
            pools: Vec::new(),
            memory: None,
            has_main: false,
            texts: Vec::new(),
            ..plan.clone()
        };
        let mut dues = Vec::new();
        run_to_end(&mut Model::new(Arc::new(plan)).without_details(), most_steps, |model| {
            let arrivals = model.events.drain(..).filter(|it| matches!(it.what, What::Arrived));
            dues.extend(arrivals.map(|event| event.at));
        });
        Self { load, dues: dues.into_iter(), overdue: 0.0 }
    }

    fn take(&mut self, now: Instant) -> Instant {
        let due = self.dues.next().unwrap_or(now);
        self.overdue = ((now - due).millis() / 1000.0 * rate_of(&self.load).unwrap_or(0.0)) as f32;
        due
    }
}

fn can_be_held_up(plan: &Plan, load: &LoadPlan) -> bool {
    load.target.filter(|_| load.clients.is_none()).is_some_and(|(pool, _)| {
        let pool = &plan.pools[pool].settings;
        pool.rejection == Rejection::CallerRuns || pool.kind.is_per_task() && pool.max != UNBOUNDED
    })
}

/// Gives each entry that can be held up a copy of its routine, by which its tasks can be told.
pub fn tell_loads_apart(plan: &mut Plan) {
    for index in 0..plan.loads.len() {
        if can_be_held_up(plan, &plan.loads[index]) {
            let (original, copy) = (plan.loads[index].routine, RoutineId::new(plan.routines.len()));
            plan.routines.push(plan.routines[original].clone());
            plan.loads[index].routine = copy;
            let slowed = plan.slowdowns.iter().filter(|it| it.routine == Some(original));
            let slowed: Vec<_> = slowed
                .map(|it| SlowdownPlan { routine: Some(copy), lambdas: (0, 0), ..*it })
                .collect();
            plan.slowdowns.extend(slowed);
        }
    }
}
