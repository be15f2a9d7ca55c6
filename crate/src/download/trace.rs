//! A run in Chrome's JSON trace format. Each executor is a process, and all other threads are one more.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::Room;
use crate::model::{Activity, Event, Model, TaskTag, ThreadName, ThreadTag, What};
use crate::player::{Extent, Replay};
use crate::report::Outcome;
use crate::scenario::{Kind, Plan, PoolId, PoolSettings, Problem};
use crate::time::Instant;

pub fn write(replay: &mut Replay, room: Room) -> Result<String, Problem> {
    let mut trace = Trace::new(replay.model());
    let end = replay.run(Extent::Work, &mut |model| {
        model.events.iter().for_each(|event| trace.hear(event, model));
        room.fits(trace.file.text.len())
    })?;
    Ok(trace.finish(end))
}

struct Trace {
    file: File,
    tracks: IndexMap<ThreadTag, Track>,
    /// What was open on an event loop when each task, by serial, left it to wait.
    awaiting: IndexMap<u32, Vec<TaskTag>>,
    /// Each executor's threads and queued tasks, as last written.
    levels: Vec<[Option<u32>; 2]>,
}

/// The slices that are open on one thread.
struct Track {
    place: Place,
    /// Under caller-runs, or in a direct call, one task runs inside another.
    tasks: Vec<TaskTag>,
    /// On a carrier, the step is the virtual thread that it carries.
    is_in_step: bool,
    carrier: Option<ThreadTag>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Place {
    pid: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    tid: Option<usize>,
}

impl Place {
    fn process(pool: Option<PoolId>) -> Self {
        Self { pid: pool.map_or(1, |pool| pool.index() + 2), tid: None }
    }
}

impl Trace {
    fn new(model: &Model) -> Self {
        let levels = vec![[None; 2]; model.pools().len()];
        let mut trace = Self {
            file: File::default(),
            tracks: IndexMap::new(),
            awaiting: IndexMap::new(),
            levels,
        };
        trace.file.name("process_name", Place::process(None), "callers and carriers");
        for (index, pool) in model.plan().pools.iter().enumerate() {
            trace.file.name("process_name", Place::process(Some(PoolId::new(index))), &pool.name);
            trace.count(PoolId::new(index), model, Instant::START);
        }
        trace
    }

    fn hear(&mut self, event: &Event, model: &Model) {
        if let Some(pool) = event.pool {
            self.count(pool, model, event.at);
            if let Some(name) = mark(&event.what) {
                let args = json!({"task": event.task.map(|task| task.number)});
                let entry = Entry::at("i", Place::process(Some(pool)), event.at);
                self.file.add(Entry { name, s: "p", args, ..entry });
            }
        }
        if let Some(thread) = event.thread {
            self.follow(thread, event, model.plan());
        }
    }

    fn follow(&mut self, thread: ThreadTag, event: &Event, plan: &Plan) {
        let (at, pool) = (event.at, thread.pool.map(|pool| &plan.pools[pool].settings));
        let is_of = |kind| pool.is_some_and(|pool| pool.kind == kind);
        match (event.what, event.task) {
            (What::ThreadStarted { .. }, _) => _ = self.track(thread, plan),
            (What::Started { waited_ms, .. }, Some(task)) => {
                let (track, file) = self.track(thread, plan);
                track.end_step(at, file);
                let args = json!({"task": task.number, "waitedMs": waited_ms});
                track.begin_task(task, args, plan, at, file);
            }
            (What::Began { activity, .. }, Some(_)) => {
                let (track, file) = self.track(thread, plan);
                track.begin_step(step_name(activity), at, file);
            }
            (What::Unmounted { .. }, Some(task)) if is_of(Kind::EventLoop) => {
                let (track, file) = self.track(thread, plan);
                let open = track.tasks.clone();
                open.iter().for_each(|_| track.end_task(Value::Null, at, file));
                self.awaiting.insert(task.serial, open);
            }
            (What::Mounted { .. }, Some(task)) if is_of(Kind::EventLoop) => {
                for task in self.awaiting.swap_remove(&task.serial).unwrap_or_default() {
                    let (track, file) = self.track(thread, plan);
                    track.begin_task(task, json!({"task": task.number}), plan, at, file);
                }
            }
            (What::Mounted { carrier, .. }, _) if pool.is_some_and(PoolSettings::is_virtual) => {
                let carrier = ThreadTag { pool: None, name: ThreadName::Carrier(carrier) };
                self.track(thread, plan).0.carrier = Some(carrier);
                let (track, file) = self.track(carrier, plan);
                track.begin_step(Some(&thread.name(plan)), at, file);
            }
            (What::Unmounted { .. } | What::ThreadExited { .. }, _) => {
                if let Some(carrier) = self.track(thread, plan).0.carrier.take() {
                    let (track, file) = self.track(carrier, plan);
                    track.end_step(at, file);
                }
            }
            (What::Completed { .. } | What::Failed { .. }, Some(_)) => {
                let mut args = json!({"outcome": Outcome::of(&event.what)});
                if let What::Failed { exception, .. } = event.what {
                    args["error"] = json!(exception);
                }
                let (track, file) = self.track(thread, plan);
                track.end_task(args, at, file);
            }
            _ => {}
        }
    }

    fn track(&mut self, thread: ThreadTag, plan: &Plan) -> (&mut Track, &mut File) {
        // Past every process's number, or a viewer takes the thread for that process's main one.
        let tid = Some(plan.pools.len() + 2 + self.tracks.len());
        let track = self.tracks.entry(thread).or_insert_with(|| {
            let place = Place { tid, ..Place::process(thread.pool) };
            self.file.name("thread_name", place, &thread.name(plan));
            Track { place, tasks: Vec::new(), is_in_step: false, carrier: None }
        });
        (track, &mut self.file)
    }

    fn count(&mut self, id: PoolId, model: &Model, at: Instant) {
        let pool = &model.pools()[id];
        let levels = [("pool", "size", pool.size()), ("queue", "length", pool.queued())];
        for ((name, unit, level), written) in levels.into_iter().zip(&mut self.levels[id.index()]) {
            if written.replace(level) != Some(level) {
                let entry = Entry::at("C", Place::process(Some(id)), at);
                self.file.add(Entry { name, args: json!({unit: level}), ..entry });
            }
        }
    }

    fn finish(mut self, end: Instant) -> String {
        for track in self.tracks.values_mut() {
            track.end_step(end, &mut self.file);
            while !track.tasks.is_empty() {
                track.end_task(json!({"outcome": Outcome::Unfinished}), end, &mut self.file);
            }
        }
        self.file.text.extend(b"\n]}\n");
        String::from_utf8(self.file.text).expect("JSON is text")
    }
}

impl Track {
    fn begin_task(
        &mut self,
        task: TaskTag,
        args: Value,
        plan: &Plan,
        at: Instant,
        file: &mut File,
    ) {
        let name = &plan.routines[task.routine].name;
        file.add(Entry { name, cat: "task", args, ..Entry::at("B", self.place, at) });
        self.tasks.push(task);
    }

    fn end_task(&mut self, args: Value, at: Instant, file: &mut File) {
        self.end_step(at, file);
        if self.tasks.pop().is_some() {
            file.add(Entry { args, ..Entry::at("E", self.place, at) });
        }
    }

    fn begin_step(&mut self, name: Option<&str>, at: Instant, file: &mut File) {
        self.end_step(at, file);
        if let Some(name) = name {
            file.add(Entry { name, cat: "step", ..Entry::at("B", self.place, at) });
            self.is_in_step = true;
        }
    }

    fn end_step(&mut self, at: Instant, file: &mut File) {
        if std::mem::take(&mut self.is_in_step) {
            file.add(Entry::at("E", self.place, at));
        }
    }
}

fn step_name(activity: Activity) -> Option<&'static str> {
    match activity {
        Activity::Computing => Some("cpu"),
        Activity::Blocking => Some("block"),
        Activity::Awaiting => Some("await"),
        Activity::Joining => Some("wait"),
        Activity::Pinned => Some("pinned"),
        Activity::Ready => Some("no carrier"),
        Activity::Starting | Activity::Idle => None,
    }
}

/// The name of the instant that marks this on its executor, if one does.
fn mark(what: &What) -> Option<&'static str> {
    match what {
        What::Decided(decision) if decision.verdict.reached_handler() && !decision.retry => {
            Some("rejected")
        }
        What::Dropped { .. } => Some("dropped"),
        What::GetTimedOut { .. } | What::FutureTimedOut { .. } | What::SubtaskTimedOut => {
            Some("timed out")
        }
        _ => None,
    }
}

/// One event of the trace. The format names its fields.
#[derive(Default, Serialize)]
struct Entry<'a> {
    /// `B` and `E` begin and end a slice, `i` is an instant, `C` a counter and `M` a name.
    ph: &'a str,
    #[serde(flatten)]
    place: Place,
    /// In microseconds.
    ts: f64,
    #[serde(skip_serializing_if = "str::is_empty")]
    name: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    cat: &'a str,
    /// An instant's scope.
    #[serde(skip_serializing_if = "str::is_empty")]
    s: &'a str,
    #[serde(skip_serializing_if = "Value::is_null")]
    args: Value,
}

impl<'a> Entry<'a> {
    fn at(ph: &'a str, place: Place, at: Instant) -> Self {
        Self { ph, place, ts: at.0 as f64 / 1e3, ..Self::default() }
    }
}

#[derive(Default)]
struct File {
    text: Vec<u8>,
}

impl File {
    fn add(&mut self, entry: Entry) {
        let before = if self.text.is_empty() { "{\"traceEvents\":[\n" } else { ",\n" };
        self.text.extend(before.as_bytes());
        serde_json::to_writer(&mut self.text, &entry).expect("an entry's keys are all text");
    }

    fn name(&mut self, name: &str, place: Place, text: &str) {
        self.add(Entry {
            name,
            args: json!({"name": text}),
            ..Entry::at("M", place, Instant::START)
        });
    }
}
