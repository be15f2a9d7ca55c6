//! Finds what held a run's requests back.
//!
//! The longest line is often not at the cause: 200 threads that wait for 10 connections leave
//! thousands of requests in Tomcat's queue. So of all that was full for much of the time, the
//! cause is the one that a request reaches last.

use serde::Serialize;

use crate::model::{Model, Pool};
use crate::scenario::{Kind, PoolId, ResourceKind};
use crate::time::Duration;

/// Of the requests' time. Less waiting than this is no bottleneck.
const NOTABLE_WAITING: f64 = 0.1;
/// Of the requests.
const NOTABLE_REFUSALS: f64 = 0.01;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "VariantBottleneck"))]
pub enum Bottleneck {
    Processors { count: u32 },
    Connections { name: String, count: u32 },
    Permits { name: String, count: u32 },
    Lock { name: String },
    Threads { name: String, count: u32 },
    ConnectionLimit { name: String, count: u32 },
    BlockedLoops { name: String, count: u32 },
    PinnedCarriers { count: u32 },
    Carriers { count: u32 },
}

/// Nanoseconds, summed as the run goes.
#[derive(Debug)]
pub struct Congestion {
    processors_full: f64,
    resources_full: Vec<f64>,
    pools_full: Vec<f64>,
    waiting: f64,
    in_flight: f64,
}

impl Congestion {
    pub fn new(model: &Model) -> Self {
        Self {
            processors_full: 0.0,
            resources_full: vec![0.0; model.resources().len()],
            pools_full: vec![0.0; model.pools().len()],
            waiting: 0.0,
            in_flight: 0.0,
        }
    }

    /// The model is about to stay as it is for this long.
    #[inline]
    pub fn pass(&mut self, time: Duration, model: &Model, computing: usize, in_flight: u32) {
        let (time, plan) = (time.0 as f64, model.plan());
        let cpus = plan.cpus as usize;
        let mut waiting = computing.saturating_sub(cpus);
        if computing >= cpus {
            self.processors_full += time;
        }
        let resources = model.resources().iter().zip(&plan.resources);
        for ((resource, planned), full) in resources.zip(&mut self.resources_full) {
            waiting += resource.waiters.len();
            // A lock is full whenever it is held, which by itself holds nobody back.
            let is_wanted = !planned.kind.is_lock() || !resource.waiters.is_empty();
            if resource.in_use >= planned.permits && is_wanted {
                *full += time;
            }
        }
        for (pool, full) in model.pools().iter().zip(&mut self.pools_full) {
            let line = line_of(pool, model);
            waiting += line;
            if line > 0 || pool.settings.queue == 0 && pool.active() >= pool.settings.max {
                *full += time;
            }
        }
        self.waiting += time * waiting as f64;
        self.in_flight += time * f64::from(in_flight);
    }

    /// `refused_share` is of the requests, for refusals by executors and resources.
    pub fn bottleneck(&self, model: &Model, refused_share: f64) -> Option<Bottleneck> {
        if self.waiting <= NOTABLE_WAITING * self.in_flight && refused_share < NOTABLE_REFUSALS {
            return None;
        }
        let plan = model.plan();
        let is_entrance = |index| {
            plan.loads.iter().any(|it| it.target.is_some_and(|to| to.0 == PoolId::new(index)))
        };
        let resources = plan.resources.iter().zip(&self.resources_full).map(|(it, full)| {
            let (name, count) = (it.name.clone(), it.permits);
            let cause = match it.kind {
                ResourceKind::Connections => Bottleneck::Connections { name, count },
                ResourceKind::Monitor | ResourceKind::Lock => Bottleneck::Lock { name },
                _ => Bottleneck::Permits { name, count },
            };
            (2, *full, cause)
        });
        let pools = model.pools().iter().enumerate().map(|(index, pool)| {
            let cause = shortage(pool, plan.pools[index].name.clone());
            (u8::from(!is_entrance(index)), self.pools_full[index], cause)
        });
        let processors = (3, self.processors_full, Bottleneck::Processors { count: plan.cpus });
        let suspects: Vec<_> = resources.chain(pools).chain([processors]).collect();
        let longest = suspects.iter().map(|it| it.1).fold(0.0, f64::max);
        (suspects.into_iter().filter(|it| it.1 > longest / 2.0))
            .max_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)))
            .map(|it| it.2)
    }
}

/// Tasks that wait for one of its threads, or for a carrier.
#[inline]
fn line_of(pool: &Pool, model: &Model) -> usize {
    let ready = pool.scheduler.filter(|_| pool.active() > 0);
    let ready = ready.map_or(0, |id| model.schedulers()[id].ready.len());
    pool.queued() as usize + pool.backlog.len() + pool.throttled.len() + ready
}

fn shortage(pool: &Pool, name: String) -> Bottleneck {
    let settings = &pool.settings;
    let is_limited = settings.max_connections <= pool.largest_size;
    match settings.kind {
        Kind::EventLoop if pool.held_carrier > 0 => {
            Bottleneck::BlockedLoops { name, count: settings.core }
        }
        _ if pool.held_carrier > 0 => Bottleneck::PinnedCarriers { count: settings.carriers },
        _ if is_limited => Bottleneck::ConnectionLimit { name, count: settings.max_connections },
        Kind::Virtual if pool.largest_size < settings.max => {
            Bottleneck::Carriers { count: settings.carriers }
        }
        _ => Bottleneck::Threads { name, count: pool.largest_size },
    }
}
