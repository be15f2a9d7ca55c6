//! Checks the sections for what tasks share, and the steps that use state.

use indexmap::IndexMap;

use super::compile::{Compiler, index_of, needs};
use super::guard::{BreakerPlan, ResourceId, ResourcePlan, StateId, StatePlan};
use super::plan::Op;
use super::problem::{Fault, Problem, Under};
use super::shared::{Breaker, Resource, ResourceKind, State, StateKind};
use super::values::{Number, Time, Whole};
use crate::limits::{self, Limit};
use crate::time::Duration;

/// Resilience4j refuses a shorter duration.
const MILLISECOND: Time = Time(1_000_000);

impl Compiler<'_> {
    pub fn add_shared(&mut self) -> Result<(), Problem> {
        let (scenario, jdk) = (self.scenario, self.plan.jdk);
        self.plan.resources =
            each("resources", limits::NAMED, &scenario.resources, |name, it| it.plan(name))?;
        self.plan.breakers =
            each("breakers", limits::NAMED, &scenario.breakers, |name, it| it.plan(name))?;
        self.plan.state =
            each("state", limits::STATE, &scenario.state, |name, it| it.plan(name, jdk))?;
        Ok(())
    }

    pub fn resource(&self, name: &str) -> Result<ResourceId, Fault> {
        index_of(&self.scenario.resources, "resource", name).map(ResourceId::new)
    }

    pub fn lock(&mut self, name: &str, kind: ResourceKind) -> Result<ResourceId, Fault> {
        let resources = &mut self.plan.resources;
        let id = *self.locks.entry(name.to_owned()).or_insert_with(|| {
            resources.push(ResourcePlan { name: name.to_owned(), kind, permits: 1, timeout: None });
            ResourceId::new(resources.len() - 1)
        });
        if resources[id].kind == kind {
            Ok(id)
        } else {
            Err(Fault::TwoKindsOfLock { name: name.to_owned() })
        }
    }

    /// The state of this name, if the step fits its kind.
    pub fn state(&self, name: &str, fits: fn(StateKind) -> bool) -> Result<StateId, Fault> {
        let id = index_of(&self.scenario.state, "state", name).map(StateId::new)?;
        match self.plan.state[id].kind {
            kind if fits(kind) => Ok(id),
            kind => Err(Fault::WrongState { name: name.to_owned(), kind }),
        }
    }

    pub fn variable(&self, name: &str) -> Result<StateId, Fault> {
        self.state(name, |kind| kind == StateKind::Static || kind.is_thread_local())
    }

    pub fn close_resource(&self, name: &str) -> Result<Op, Fault> {
        let id = self.resource(name)?;
        match self.plan.resources[id].kind {
            ResourceKind::Connections => Ok(Op::CloseResource(id)),
            _ => Err(Fault::OnlyIn {
                key: "closeResource".to_owned(),
                place: "kind: connections".to_owned(),
            }),
        }
    }

    /// A `DataSource` is among the last beans to be destroyed.
    pub fn close_connection_pools(&self) -> impl Iterator<Item = Op> {
        self.scenario.resources.keys().filter_map(|name| self.close_resource(name).ok())
    }
}

fn each<T, P>(
    section: &str,
    most: usize,
    entries: &IndexMap<String, T>,
    plan: impl Fn(&str, &T) -> Result<P, Problem>,
) -> Result<Vec<P>, Problem> {
    if entries.len() > most {
        return Err(Fault::too_large(Limit::Entries, most)).under(section);
    }
    entries.iter().map(|(name, it)| plan(name, it).under(name.as_str()).under(section)).collect()
}

impl Resource {
    fn plan(&self, name: &str) -> Result<ResourcePlan, Problem> {
        let kind = self.kind.unwrap_or_default();
        let (usual_permits, usual_timeout) = match kind {
            ResourceKind::Connections => (Some(Whole(10)), None),
            ResourceKind::Bulkhead => (Some(Whole(25)), Some(Time(0))),
            _ => (None, None),
        };
        let permits = self.permits.or(usual_permits);
        let permits = permits.ok_or(Fault::MissingKey { key: "permits".to_owned() })?;
        let timeout = self.timeout.or(usual_timeout).map(Time::duration).transpose();
        Ok(ResourcePlan {
            name: name.to_owned(),
            kind,
            permits: permits.count_from(1).under("permits")?,
            timeout: timeout.under("timeout")?,
        })
    }
}

impl State {
    fn plan(&self, name: &str, jdk: u32) -> Result<StatePlan, Problem> {
        if self.kind == StateKind::ScopedValue && jdk < 25 {
            return Err(Fault::NeedsJdk { since: 25 }).under("kind");
        } else if self.size.is_some() && !self.kind.is_thread_local() {
            return Err(needs("size", "kind: thread-local"));
        }
        Ok(StatePlan {
            name: name.to_owned(),
            kind: self.kind,
            bytes: self.size.map_or(0, |it| it.0),
        })
    }
}

impl Breaker {
    fn plan(&self, name: &str) -> Result<BreakerPlan, Problem> {
        let calls = |given: Option<Whole>, usual| {
            given.unwrap_or(Whole(usual)).within(1..=limits::WINDOW as i64).map(|it| it as u32)
        };
        let percent = |given: Option<Number>, usual| given.unwrap_or(Number(usual)).within(1, 100);
        let time = |given: Option<Time>| {
            given.unwrap_or(Duration::from_secs(60).into()).at_least(MILLISECOND)
        };
        Ok(BreakerPlan {
            name: name.to_owned(),
            window: calls(self.sliding_window_size, 100).under("slidingWindowSize")?,
            minimum_calls: calls(self.minimum_number_of_calls, 100)
                .under("minimumNumberOfCalls")?,
            failure_threshold: percent(self.failure_rate_threshold, 50.0)
                .under("failureRateThreshold")?,
            slow_threshold: percent(self.slow_call_rate_threshold, 100.0)
                .under("slowCallRateThreshold")?,
            slow_after: time(self.slow_call_duration_threshold)
                .under("slowCallDurationThreshold")?,
            open_for: time(self.wait_duration_in_open_state).under("waitDurationInOpenState")?,
            trials: calls(self.permitted_number_of_calls_in_half_open_state, 10)
                .under("permittedNumberOfCallsInHalfOpenState")?,
        })
    }
}
