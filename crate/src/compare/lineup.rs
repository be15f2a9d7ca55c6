//! The variants that answer the usual questions. None changes an arrival or a duration.

use serde::Deserialize;

use super::server::{self, Waits};
use crate::scenario::{
    Executor, Kind, Length, Load, Problem, Rate, Scenario, Step, Time, Whole, yaml,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Lineup {
    /// Tomcat, an event loop and virtual threads. Unless told how the loop is to wait, an event
    /// loop's own code stays as it is, and any other is rewritten not to block.
    Models { waits: Option<Waits> },
    /// Virtual threads on JDK 21 and on 25.
    Jdks,
}

impl Lineup {
    pub fn variants(self, scenario: &Scenario) -> Result<Vec<Scenario>, Problem> {
        scenario.compile()?;
        let (scenario, server) = with_server(scenario);
        let scenario = without_idle_tomcats(scenario, &server);
        let on = |kind| served_by(kind, &scenario, &server);
        let variants = match self {
            Self::Models { waits } => {
                let was_loop = scenario.executors[&server].kind == Kind::EventLoop;
                let usual = if was_loop { Waits::Mixed } else { Waits::NonBlocking };
                let was_virtual = scenario.executors[&server].kind == Kind::Virtual;
                let loom = on(Kind::Virtual)?;
                let loom = if was_virtual { loom } else { with_boots_switch(loom) };
                let mut on_loop = on(Kind::EventLoop)?;
                server::rewrite(&mut on_loop, &server, waits.unwrap_or(usual));
                vec![on(Kind::Tomcat)?, on_loop, loom]
            }
            Self::Jdks => {
                let pools = scenario.compile()?.pools;
                let has_virtual = pools.iter().any(|pool| pool.settings.is_virtual());
                let base = if has_virtual { scenario.clone() } else { on(Kind::Virtual)? };
                [21, 25].map(|jdk| Scenario { jdk: Some(Whole(jdk)), ..base.clone() }).into()
            }
        };
        variants.into_iter().map(|variant| variant.compile().map(|_| variant)).collect()
    }
}

pub fn has_requests(scenario: &Scenario) -> bool {
    scenario.load.iter().any(is_request)
}

/// A web server's load, to stand in for a scenario that has none.
pub fn sample() -> Scenario {
    yaml::read(include_str!("sample.yaml")).expect("the sample is valid")
}

/// With every rate, burst and number of clients multiplied.
pub fn with_load_times(scenario: &Scenario, times: f64) -> Result<Scenario, Problem> {
    let scale = |count: Whole| Whole((count.0 as f64 * times).ceil() as i64);
    let mut scaled = scenario.clone();
    for load in scaled.load.iter_mut().filter(|load| is_request(load) && load.main != Some(true)) {
        let is_burst = load.rate.is_none() && load.clients.is_none();
        load.count = load.count.or(is_burst.then_some(Whole(1))).map(scale);
        load.rate = load.rate.map(|rate| Rate(rate.0 * times));
        load.clients = load.clients.map(scale);
    }
    scaled.compile().map(|_| scaled)
}

/// The rest tell an executor or the context to do something, as the page's buttons do.
pub fn is_request(load: &Load) -> bool {
    let controls = |step: &Step| {
        tuned_executor(step).is_some()
            || matches!(
                step,
                Step::Shutdown(_)
                    | Step::ShutdownNow(_)
                    | Step::AwaitTermination { .. }
                    | Step::Close(_)
                    | Step::CancelTask { .. }
                    | Step::CloseResource(_)
                    | Step::CloseContext {}
                    | Step::Exit {}
            )
    };
    !load.steps.as_ref().is_some_and(|steps| steps.iter().all(controls))
}

/// Where each request has a caller thread of its own, a server takes those threads' place.
fn with_server(scenario: &Scenario) -> (Scenario, String) {
    let mut served = scenario.clone();
    if let Some(server) = server::find(scenario) {
        return (served, server.to_owned());
    }
    let mut name = "server".to_owned();
    while served.executors.contains_key(&name) {
        name.push('\'');
    }
    served.executors.insert(name.clone(), Executor { kind: Kind::Tomcat, ..Executor::default() });
    for load in served.load.iter_mut().filter(|load| is_request(load) && load.to.is_none()) {
        (load.to, load.main) = (Some(name.clone()), None);
    }
    (served, name)
}

/// A server that is of this kind already keeps its settings. Any other gets the kind's defaults.
fn served_by(kind: Kind, scenario: &Scenario, server: &str) -> Result<Scenario, Problem> {
    let pools = scenario.compile()?.pools;
    if pools.iter().any(|pool| pool.name == server && pool.settings.kind == kind) {
        return Ok(scenario.clone());
    }
    let mut variant = scenario.clone();
    let before = &scenario.executors[server];
    if let Some(spring) = &mut variant.spring {
        spring.virtual_threads = None;
    }
    if kind == Kind::Virtual && variant.jdk == Some(Whole(17)) {
        variant.jdk = None;
    }
    if before.kind == kind {
        return Ok(variant);
    }
    let has_connector = kind != Kind::EventLoop;
    variant.executors[server] = Executor {
        kind,
        max_connections: before.max_connections.filter(|_| has_connector),
        accept_count: before.accept_count.filter(|_| has_connector),
        decorator: before.decorator,
        bean: before.bean.or(before.spring.map(|_| true)),
        primary: before.primary,
        ..Executor::default()
    };
    let tunes_server = |load: &Load| matches!(load.steps.as_deref(), Some([step]) if tuned_executor(step) == Some(server));
    variant.load.retain(|load| !tunes_server(load));
    let in_loads = variant.load.iter_mut().filter_map(|load| load.steps.as_mut());
    variant.tasks.values_mut().chain(in_loads).for_each(|steps| forget_kind(steps, server));
    Ok(variant)
}

/// In Spring Boot, the switch for the server gives virtual threads to Boot's own executor too.
/// Another Tomcat is another application, which the scenario's switch could not leave out.
fn with_boots_switch(scenario: Scenario) -> Scenario {
    let has_tomcat = scenario.executors.values().any(|executor| executor.kind == Kind::Tomcat);
    let mut switched = scenario.clone();
    if let Some(spring) = switched.spring.as_mut().filter(|it| it.boot == Some(true) && !has_tomcat)
    {
        spring.virtual_threads = Some(true);
    }
    if switched.compile().is_ok() { switched } else { scenario }
}

/// Takes out what only the server's former kind could do.
fn forget_kind(steps: &mut [Step], server: &str) {
    for step in steps {
        if tuned_executor(step) == Some(server) {
            // It keeps its place, so that the steps after it keep their draws.
            *step = Step::Cpu(Length::Constant(Time(0)));
        } else if let Step::Scope(scope) = step {
            scope.to.take_if(|to| to == server);
        }
        step.blocks_mut().for_each(|block| forget_kind(block, server));
        step.function_steps_mut().into_iter().for_each(|body| forget_kind(body, server));
    }
}

/// For a method that only `ThreadPoolExecutor` has.
fn tuned_executor(step: &Step) -> Option<&str> {
    Some(match step {
        Step::Purge(name) | Step::PrestartCoreThread(name) | Step::PrestartAllCoreThreads(name) => {
            name
        }
        Step::SetCorePoolSize(setter) => &setter.executor,
        Step::SetMaximumPoolSize(setter) => &setter.executor,
        Step::SetKeepAliveTime(setter) => &setter.executor,
        Step::AllowCoreThreadTimeOut(setter) => &setter.executor,
        Step::SetRejectedExecutionHandler(setter) => &setter.executor,
        _ => return None,
    })
}

/// Their spare threads would be counted in every variant, beside those of its own server.
fn without_idle_tomcats(mut scenario: Scenario, server: &str) -> Scenario {
    let others =
        scenario.executors.iter().filter(|(name, it)| it.kind == Kind::Tomcat && *name != server);
    for name in others.map(|(name, _)| name.clone()).collect::<Vec<_>>() {
        let mut without = scenario.clone();
        without.executors.shift_remove(&name);
        if without.compile().is_ok() {
            scenario = without;
        }
    }
    scenario
}
