//! What can be said of variants before they run: what to call each, and its main settings.

use serde::Serialize;

use super::server::{self, Waits};
use crate::builder::below;
use crate::scenario::{Kind, Plan, Problem, Scenario, UNBOUNDED};

/// More would not fit above a column.
const RESOURCES_SHOWN: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "VariantOutline"))]
pub struct Outline {
    pub title: Title,
    pub knobs: Vec<Knob>,
}

/// By what tells it from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Title {
    Tomcat,
    EventLoop { waits: Waits },
    Virtual,
    Jdk { jdk: u32 },
    Letter { letter: char },
}

/// A field that `Edit::Set` can change.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Knob {
    pub key: &'static str,
    /// The executor or the resource that has it.
    pub of: String,
    pub path: String,
    /// The one in effect, as a scenario spells it.
    pub value: String,
}

impl Outline {
    pub fn of_all(scenarios: &[Scenario]) -> Result<Vec<Self>, Problem> {
        let plans = scenarios.iter().map(Scenario::compile).collect::<Result<Vec<_>, _>>()?;
        let variants = || scenarios.iter().zip(&plans);
        let by_model = variants().map(|(scenario, plan)| model(scenario, plan));
        let by_jdk = plans.iter().map(|plan| Some(Title::Jdk { jdk: plan.jdk }));
        let titles = distinct(by_model).or_else(|| distinct(by_jdk)).unwrap_or_else(|| {
            ('A'..).take(plans.len()).map(|letter| Title::Letter { letter }).collect()
        });
        let outlines = variants().zip(titles);
        Ok(outlines.map(|((it, plan), title)| Self { title, knobs: knobs(it, plan) }).collect())
    }
}

fn distinct(titles: impl Iterator<Item = Option<Title>>) -> Option<Vec<Title>> {
    let titles: Vec<Title> = titles.collect::<Option<_>>()?;
    let repeats = |index: usize| titles[..index].contains(&titles[index]);
    (!(0..titles.len()).any(repeats)).then_some(titles)
}

fn model(scenario: &Scenario, plan: &Plan) -> Option<Title> {
    let server = server::find(scenario)?;
    match plan.pools.iter().find(|pool| pool.name == server)?.settings.kind {
        Kind::Tomcat => Some(Title::Tomcat),
        Kind::EventLoop => Some(Title::EventLoop { waits: server::waits(scenario, server) }),
        Kind::Virtual => Some(Title::Virtual),
        _ => None,
    }
}

fn knobs(scenario: &Scenario, plan: &Plan) -> Vec<Knob> {
    let knob = |section: &str, of: &str, key: &'static str, value: u32| Knob {
        key,
        of: of.to_owned(),
        path: match section {
            "" => format!("/{key}"),
            _ => below(&below(&format!("/{section}"), of), key),
        },
        value: if value == UNBOUNDED { "unbounded".to_owned() } else { value.to_string() },
    };
    let name = server::find(scenario).or(scenario.executors.keys().next().map(String::as_str));
    let mut knobs = Vec::new();
    if let Some(pool) = plan.pools.iter().find(|pool| Some(pool.name.as_str()) == name) {
        let settings = &pool.settings;
        let fields = match settings.kind {
            // Spring's switch has put another in its place.
            kind if kind != pool.source.kind => vec![],
            Kind::Pool if settings.preset.is_some() => {
                pool.source.core.map(|_| ("core", settings.core)).into_iter().collect()
            }
            Kind::Pool => {
                vec![("core", settings.core), ("max", settings.max), ("queue", settings.queue)]
            }
            Kind::Tomcat | Kind::BoundedElastic => vec![("max", settings.max)],
            Kind::EventLoop => vec![("threads", settings.core)],
            Kind::Virtual => vec![("carriers", settings.carriers)],
            Kind::ForkJoin => vec![("parallelism", settings.core)],
            Kind::ThreadPerTask => vec![],
        };
        knobs.extend(fields.into_iter().map(|(key, it)| knob("executors", &pool.name, key, it)));
    }
    let declared = plan.resources.iter().take(scenario.resources.len().min(RESOURCES_SHOWN));
    knobs.extend(declared.map(|it| knob("resources", &it.name, "permits", it.permits)));
    knobs.extend([knob("", "", "cpus", plan.cpus), knob("", "", "jdk", plan.jdk)]);
    knobs
}
