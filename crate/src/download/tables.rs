//! The two tables of a run: its tasks, and its executors over time.

use serde_json::json;

use super::Room;
use super::table::Table;
use crate::limits::Limit;
use crate::player::{Extent, Replay};
use crate::report::{Clock, Options, Recorder};
use crate::scenario::{Fault, PoolId, Problem};
use crate::view::Charts;

#[rustfmt::skip]
const TASK_COLUMNS: [&str; 11] = [
    "number", "task", "executor", "thread", "submittedMs", "startedMs", "endedMs", "waitMs",
    "latencyMs", "outcome", "error",
];

#[rustfmt::skip]
const SERIES_COLUMNS: [&str; 13] = [
    "executor", "atMs", "threads", "core", "max", "queued", "completedPerSecond",
    "timedOutPerSecond", "failedPerSecond", "rejectedPerSecond", "p50Ms", "p95Ms", "p99Ms",
];

/// The report's `tasks`, with each one's executor and the number that the page shows for it.
pub fn tasks(replay: &mut Replay, room: Room) -> Result<String, Problem> {
    let mut recorder = Recorder::new(replay.model().plan(), Options { tasks: true });
    let mut submissions: Vec<(u32, Option<PoolId>)> = Vec::new();
    let mut name_bytes = 0;
    replay.run(Extent::Work, &mut |model| {
        for event in &model.events {
            if let Some(task) = event.task.filter(|task| task.serial as usize == submissions.len())
            {
                submissions.push((task.number, event.pool));
                name_bytes += model.plan().routines[task.routine].name.len();
            }
        }
        if submissions.len() > room.rows {
            return Err(Fault::too_large(Limit::FileRows, room.rows).into());
        }
        recorder.take_events(model);
        room.fits(name_bytes)
    })?;

    let plan = replay.model().plan();
    let tasks = recorder.report(replay.model(), Clock::Simulated).tasks.unwrap_or_default();
    let mut table = Table::new(&TASK_COLUMNS, room);
    for (task, (number, pool)) in tasks.into_iter().zip(submissions) {
        table.add(&[
            json!((number > 0).then_some(number)),
            task.task.into(),
            json!(pool.map(|pool| &plan.pools[pool].name)),
            task.thread.into(),
            json!(task.submitted_ms),
            json!(task.started_ms),
            json!(task.ended_ms),
            json!(task.started_ms.map(|at| at - task.submitted_ms)),
            json!(task.ended_ms.map(|at| at - task.submitted_ms)),
            json!(task.outcome),
            json!(task.error),
        ])?;
    }
    Ok(table.finish())
}

pub fn series(replay: &mut Replay, room: Room) -> Result<String, Problem> {
    let mut charts = Charts::new(replay.model());
    let end = replay.run(Extent::Rest, &mut |model| {
        charts.record(model);
        Ok(())
    })?;
    let mut table = Table::new(&SERIES_COLUMNS, room);
    for (index, pool) in replay.model().plan().pools.iter().enumerate() {
        let series = charts.series(replay.model(), PoolId::new(index), end, end);
        for (row, at) in series.at_ms.iter().enumerate() {
            table.add(&[
                json!(pool.name),
                json!(at),
                json!(series.threads[row]),
                json!(series.core[row]),
                json!(series.max[row]),
                json!(series.queued[row]),
                json!(series.completed[row]),
                json!(series.timed_out[row]),
                json!(series.failed[row]),
                json!(series.rejected[row]),
                json!(series.p50[row]),
                json!(series.p95[row]),
                json!(series.p99[row]),
            ])?;
        }
    }
    Ok(table.finish())
}
