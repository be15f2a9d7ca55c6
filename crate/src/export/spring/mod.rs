//! Writes a scenario as the Spring application that it stands for, to be read rather than run.
//!
//! Its server decides the stack. Each task becomes a [`method`]: of [`statements`], or on an event
//! loop a chain of [`reactive`] operators. [`beans`] has the other executors and the repositories,
//! and [`properties`] has `application.yml`.

mod beans;
mod classes;
mod futures;
mod guards;
mod method;
mod properties;
mod reactive;
mod statements;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::names::Names;
use super::source::{Source, imports};
use crate::compare::{is_request, server_of};
use crate::scenario::{Function, Kind, Plan, PoolPlan, Problem, Scenario};
use classes::{Class, PACKAGES};
use method::{Job, JobKey, Returns};
use properties::Properties;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SpringCode {
    pub stack: Stack,
    /// `application.yml`.
    pub properties: String,
    /// With `classes`, one source file.
    pub imports: String,
    pub classes: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Stack {
    Mvc,
    MvcVirtual,
    Webflux,
    /// No server: an `ApplicationRunner` starts the work.
    Runner,
}

/// The names that the generated code gives to things of its own.
const IN_USE: &str = "breakers bulkheads compute each executor it limiters log other rest retries \
    task transactions reactiveTransactions unchecked web";

pub fn code(scenario: &Scenario) -> Result<SpringCode, Problem> {
    let plan = scenario.compile()?;
    let mut app = App::new(scenario, &plan);
    app.configure_server();
    app.class(
        app.entry(),
        if app.stack == Stack::Runner { "@Component" } else { "@RestController" },
    );
    app.declare_shared();
    app.add_endpoints();
    let mut bodies = Vec::new();
    while let Some(job) = app.jobs.get_index(bodies.len()).map(|(_, job)| job.clone()) {
        bodies.push(app.write_method(&job));
    }
    // Only now are the headings known, since a later method can make an endpoint of an earlier.
    for (job, body) in app.jobs.values().zip(&bodies) {
        let mut method = Source::default();
        job.heading.iter().for_each(|heading| method.line(heading));
        method.append(body);
        app.classes[&job.class].methods.push(method);
    }
    app.add_executor_beans();

    let mut source = Source::default();
    app.classes.iter().for_each(|(name, class)| source.paragraph(&class.source(name)));
    let classes = source.to_string();
    Ok(SpringCode {
        stack: app.stack,
        properties: app.properties.to_string(),
        imports: imports(&classes, PACKAGES),
        classes,
    })
}

struct App<'a> {
    scenario: &'a Scenario,
    plan: &'a Plan,
    server: Option<&'a PoolPlan>,
    stack: Stack,
    /// Of what has a field, by its kind and its name in the scenario.
    identifiers: IndexMap<(&'static str, &'a str), String>,
    fields: Names,
    /// Of methods, and of Resilience4j's instances.
    methods: Names,
    classes: IndexMap<String, Class>,
    /// Each is a method, and writing one may add more.
    jobs: IndexMap<JobKey<'a>, Job<'a>>,
    /// The statement of each endpoint that only submits a task.
    handed_on: IndexSet<String>,
    properties: Properties,
}

impl<'a> App<'a> {
    fn new(scenario: &'a Scenario, plan: &'a Plan) -> Self {
        let name = server_of(scenario);
        let server = plan.pools.iter().find(|pool| {
            Some(pool.name.as_str()) == name
                && matches!(pool.source.kind, Kind::Tomcat | Kind::EventLoop | Kind::Virtual)
        });
        let stack = match server.map(|pool| pool.settings.kind) {
            Some(Kind::EventLoop) => Stack::Webflux,
            Some(Kind::Virtual) => Stack::MvcVirtual,
            _ if scenario.spring.as_ref().is_some_and(|it| it.virtual_threads == Some(true)) => {
                Stack::MvcVirtual
            }
            None if has_only_main(scenario) => Stack::Runner,
            _ => Stack::Mvc,
        };
        let mut fields = Names::besides(IN_USE);
        let mut identifiers = IndexMap::new();
        let mut name = |kind: &'static str, name: &'a str, before: &str| {
            let fresh = || fields.fresh(&format!("{before}{name}"), kind);
            identifiers.entry((kind, name)).or_insert_with(fresh);
        };
        plan.pools.iter().for_each(|pool| name("executor", &pool.name, ""));
        plan.state.iter().for_each(|state| name("state", &state.name, ""));
        plan.breakers.iter().for_each(|breaker| name("breaker", &breaker.name, ""));
        for resource in &plan.resources {
            name(if resource.kind.is_lock() { "lock" } else { "resource" }, &resource.name, "");
            name("reactive", &resource.name, "reactive ");
        }
        if let Some(spring) = &scenario.spring {
            let beans = spring.methods.keys().filter_map(|method| spring.bean_of(method));
            beans.for_each(|bean| name("bean", bean, ""));
        }
        Self {
            scenario,
            plan,
            server,
            stack,
            identifiers,
            fields,
            methods: Names::besides("compute unchecked"),
            classes: IndexMap::new(),
            jobs: IndexMap::new(),
            handed_on: IndexSet::new(),
            properties: Properties::default(),
        }
    }

    fn identifier(&self, kind: &'static str, name: &str) -> String {
        let found = self.identifiers.get(&(kind, name));
        found.cloned().unwrap_or_else(|| kind.to_owned())
    }

    fn class(&mut self, name: &str, annotation: &'static str) -> &mut Class {
        self.classes.entry(name.to_owned()).or_insert_with(|| Class::new(annotation))
    }

    fn is_server(&self, executor: Option<&str>) -> bool {
        self.server.is_some_and(|server| Some(server.name.as_str()) == executor)
    }

    /// A load is requests. Those for another executor than the server are handed on to it.
    /// The class at which the work comes in.
    fn entry(&self) -> &'static str {
        if self.stack == Stack::Runner { "Startup" } else { "RequestController" }
    }

    fn add_endpoints(&mut self) {
        for load in self.scenario.load.iter().filter(|load| is_request(load)) {
            let function = load.function();
            if self.stack == Stack::Runner {
                self.add_runner(function);
            } else if self.is_server(function.to) || self.server.is_none() && function.to.is_none()
            {
                self.endpoint(function);
            } else if function.to.is_some() {
                self.add_handing_endpoint(function);
            } else {
                let job = self.job(function, self.entry(), Returns::Text, "caller");
                self.jobs[job].heading = Some("// What a caller of this server runs.".to_owned());
            }
        }
        if self.jobs.is_empty() {
            let to = self.scenario.executors.keys().next().map(String::as_str);
            for task in self.scenario.tasks.keys() {
                let function = Function { task: Some(task), steps: None, to };
                match to.filter(|_| self.server.is_none()) {
                    Some(_) => self.add_handing_endpoint(function),
                    None => _ = self.endpoint(function),
                }
            }
        }
    }
}

fn has_only_main(scenario: &Scenario) -> bool {
    let mut requests = scenario.load.iter().filter(|load| is_request(load));
    requests.next().is_some_and(|first| first.main == Some(true)) && requests.next().is_none()
}
