//! What the page draws. The arithmetic is done here, where it is tested.

mod carried;
mod charts;
mod console;
mod frame;
mod futures;
mod lines;
mod purpose;
mod request;
mod sequence;
mod shared;
mod stage;
mod timeline;
mod trail;
mod waits;

pub use charts::Charts;
use charts::axis_for;
pub use frame::*;
pub use purpose::Purpose;
pub use request::{Request, RequestShape};
pub use trail::Trail;

use crate::finding::Finding;
use crate::player::Player;
use crate::playground::Viewport;
use crate::scenario::PoolId;
use crate::time::Instant;

/// Searching more threads than this for endless waits is left until the run has stopped moving.
const THREADS_SEARCHED_EACH_FRAME: usize = 2000;

pub fn frame(
    player: &mut Player,
    viewport: &Viewport,
    transport: Transport,
    whole_run: Instant,
) -> Frame {
    if player.trail.aim(viewport, axis_for(player.position, whole_run)) {
        player.retrace();
    }
    let (take, now) = (&player.cursor, player.position);
    let plan = take.model.plan();
    let wanted = plan.pools.iter().position(|pool| Some(&pool.name) == viewport.executor.as_ref());
    let staged = wanted.or((!plan.pools.is_empty()).then_some(0)).map(PoolId::new);

    let pools = plan.pools.iter().zip(take.model.pools());
    let mut findings: Vec<Finding> = pools
        .filter_map(|(planned, pool)| Finding::max_unreachable(&planned.name, &pool.settings))
        .collect();
    findings.extend(
        take.model.findings(
            !transport.moving || take.model.threads().len() < THREADS_SEARCHED_EACH_FRAME,
        ),
    );

    let history = take.narration.lines.iter().rev().take(viewport.history);
    Frame {
        transport,
        executors: plan.pools.iter().map(|pool| pool.name.clone()).collect(),
        stage: staged.map(|pool| stage::stage(take, pool, now, viewport)),
        lanes: (0..plan.pools.len().min(viewport.lanes))
            .map(|pool| stage::stage(take, PoolId::new(pool), now, viewport))
            .collect(),
        memory: stage::memory(&take.model),
        platform: Platform {
            jdk: plan.jdk,
            cpus: plan.cpus,
            context_switch_ms: plan.context_switch,
        },
        shared: shared::shared(&take.model, now),
        sentence: take.narration.headline.map(|told| Line::of(&told, plan)),
        history: history.map(|told| Line::of(told, plan)).collect(),
        timeline: viewport.timeline.map(|rows| player.trail.timeline(plan, now, rows)),
        series: staged
            .map(|pool| player.charts.series(&take.model, pool, now, whole_run))
            .unwrap_or_default(),
        request_series: player.charts.of_requests(&take.model, now, whole_run),
        story: player.trail.story(plan),
        request_shape: RequestShape::of(plan),
        request: player.trail.request(take, now),
        console: console::console(take, viewport.console),
        stuck: waits::stuck_threads(&take.model, &findings),
        findings,
        advice: Vec::new(),
        followed: None,
    }
}
