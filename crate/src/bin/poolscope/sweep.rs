//! `poolscope sweep`: its flags, and its table for people to read.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use poolscope::scenario::{Fault, Problem, Scenario, UNBOUNDED};
use poolscope::sweep::{
    Answer, Bottleneck, Cell, Estimate, Formula, Question, Refusal, Setting, Sizing, Sweep,
    Verdict, Workers,
};
use serde_json::{Map, Value, json};

use crate::messages::Messages;
use crate::summary::{align, length};
use crate::terminal::{Progress, harmless};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Flags {
    /// A scenario in YAML or JSON; - is standard input
    pub file: PathBuf,
    /// The executor to size [default: the busiest]
    #[arg(long, value_name = "NAME")]
    executor: Option<String>,
    /// What to vary, once or twice: threads=1..32, rate=10..200:10, queue=0,10,unbounded, or a
    /// setting alone. Also core, max, parallelism, carriers, permits, clients and cpus [default: threads]
    #[arg(long, value_name = "SETTING[=VALUES]")]
    vary: Vec<String>,
    #[command(flatten, next_help_heading = "Goal")]
    latency: Latency,
    /// The share that may be rejected, dropped, timed out, failed or unfinished [default: 0.1%]
    #[arg(long, alias = "rejected", value_name = "PERCENT")]
    lost: Option<String>,
    #[command(flatten, next_help_heading = "Load, in place of the scenario's")]
    load: Load,
    /// Tasks for each cell, over all its runs [default: 100000, or what the goal needs]
    #[arg(long, value_name = "COUNT", help_heading = "Options")]
    tasks: Option<String>,
    /// Cells to simulate at once [default: the processors]
    #[arg(long, value_name = "COUNT", help_heading = "Options")]
    jobs: Option<NonZeroUsize>,
    /// Print the result as one line of JSON
    #[arg(long, help_heading = "Options")]
    json: bool,
}

#[derive(clap::Args, serde::Serialize)]
struct Latency {
    /// The 99th percentile of latency must be under this [default: about 1.5 times the task's own]
    #[arg(long, value_name = "DURATION")]
    p99: Option<String>,
    /// Or the 95th
    #[arg(long, value_name = "DURATION")]
    p95: Option<String>,
    /// Or the median
    #[arg(long, value_name = "DURATION")]
    p50: Option<String>,
    /// Or the mean
    #[arg(long, value_name = "DURATION")]
    mean: Option<String>,
}

#[derive(clap::Args, serde::Serialize)]
struct Load {
    /// Tasks a second
    #[arg(long)]
    rate: Option<String>,
    /// poisson or even
    #[arg(long)]
    arrivals: Option<String>,
    /// How long each task computes: 5ms, or a distribution such as '{exponential: 5ms}'
    #[arg(long, value_name = "DURATION", value_parser = yaml_value)]
    cpu: Option<Value>,
    /// How long it then blocks, likewise
    #[arg(long, value_name = "DURATION", value_parser = yaml_value)]
    block: Option<Value>,
}

fn yaml_value(text: &str) -> Result<Value, String> {
    serde_saphyr::from_str(text).map_err(|error| error.to_string())
}

impl Flags {
    pub fn answer(&self, scenario: &Scenario, messages: &Messages) -> Result<String, Refusal> {
        let sweep = Sweep::new(scenario, &Question::from_tree(&self.question()?)?)?;
        let threads = self.jobs.map_or(0, |jobs| jobs.get().min(256));
        let has_pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global().is_ok();
        let workers = if has_pool { Workers::Rayon } else { Workers::ThisThread };
        let (progress, mut done) = (Progress::start(), 0);
        let count = |_: &Cell| {
            done += 1;
            progress.say(|| format!("{done} of {} cells", sweep.outline().planned.max(done)));
        };
        let sizing = sweep.run(workers, &AtomicBool::new(false), count).expect("nothing stops it");
        Ok(if self.json { sizing.to_json() } else { harmless(&Writer { sizing, messages }.text()) }
            + "\n")
    }

    fn question(&self) -> Result<Value, Refusal> {
        let vary = self.vary.iter().map(|it| it.rsplit_once('=').unwrap_or((it, "auto")));
        let mut settings = Map::new();
        for (key, values) in vary {
            if settings.insert(key.to_owned(), values.into()).is_some() {
                return Err(Problem::from(Fault::OnlyOne { key: key.to_owned() })
                    .under("vary")
                    .into());
            }
        }
        let mut goal = json!(self.latency);
        goal["lost"] = json!(self.lost);
        Ok(json!({
            "executor": self.executor, "vary": settings, "goal": goal, "load": self.load, "tasks": self.tasks,
        }))
    }
}

/// As `FLAG: why`, if one flag is to blame.
pub fn explain(refusal: &Refusal, messages: &Messages) -> String {
    let refusal = json!(refusal);
    let path = refusal["path"].as_str().unwrap_or_default();
    let place = match path.split_once('.').unwrap_or((path, "")) {
        ("goal" | "load", flag) if !flag.is_empty() => format!("--{flag}: "),
        ("vary" | "executor" | "tasks", "") => format!("--{path}: "),
        ("vary", setting) => format!("--vary {setting}: "),
        ("" | "load", _) => String::new(),
        _ => format!("{path}: "),
    };
    place + &messages.say("problem", &refusal["fault"])
}

struct Writer<'a> {
    sizing: Sizing,
    messages: &'a Messages,
}

impl Writer<'_> {
    fn text(&self) -> String {
        let outline = &self.sizing.outline;
        let (under, share) = (outline.goal.under_ms, outline.goal.lost);
        let goal = json!({"under": length(Some(under)), "share": share, "lost": percent(share)});
        let heading =
            format!("Executor {}. Goal: {}.", outline.executor, self.say("sizing-goal", goal));
        let kept =
            outline.kept.iter().map(|(setting, value)| self.value(*setting, f64::from(*value)));
        let heading = match self.join(kept) {
            Some(values) => heading + " " + &self.say("sizing-kept", json!({"values": values})),
            None => heading,
        };
        [heading, self.table(), self.notes(), self.answer()].join("\n\n")
    }

    fn say(&self, id: &str, mut arguments: Value) -> String {
        arguments["statistic"] = json!(self.sizing.outline.goal.statistic);
        self.messages.format(id, &arguments)
    }

    fn table(&self) -> String {
        let Sizing { outline, cells, .. } = &self.sizing;
        let statistic = self.say("sizing-statistic", json!({}));
        let mut head: Vec<String> = outline.axes.iter().map(|axis| axis.setting.name()).collect();
        head.extend([statistic.as_str(), "lost", "verdict"].map(str::to_owned));
        if cells.iter().any(|cell| matches!(cell.formula, Formula::Applies(_))) {
            head.push(format!("M/M/c/K {statistic}, lost"));
        }
        let rows = cells.iter().map(|cell| {
            let mut row: Vec<String> = cell.values.iter().map(|value| number(*value)).collect();
            let grows = cell.figures.verdict == Verdict::Overloaded;
            let latency = cell.figures.latency_ms.filter(|_| !grows);
            row.push(latency.map_or("-".to_owned(), |it| estimate(it, duration)));
            row.push(estimate(cell.figures.lost, percent));
            row.push(self.say("sizing-verdict", json!({"verdict": cell.figures.verdict})));
            if let Formula::Applies(prediction) = cell.formula {
                let latency = prediction.latency_ms.map_or("unbounded".to_owned(), duration);
                row.push(format!("{latency}, {}", percent(prediction.lost)));
            }
            row
        });
        align(&std::iter::once(head).chain(rows).collect::<Vec<_>>())
    }

    fn notes(&self) -> String {
        let Sizing { outline, cells, .. } = &self.sizing;
        let (runs, tasks, shape) = (outline.runs, outline.tasks, outline.shape);
        let method = json!({"runs": runs, "runsText": runs, "tasks": tasks, "shape": shape});
        let mut lines = vec![self.say("sizing-method", method)];
        lines.push(match outline.little {
            Some(it) => {
                let (hold, threads) = (duration(it.hold_ms), rounded(it.threads));
                self.say(
                    "sizing-little",
                    json!({"rate": it.rate, "hold": hold, "threads": threads}),
                )
            }
            None => self.say("sizing-no-little", json!({})),
        });
        let mismatches: Vec<_> = (cells.iter())
            .filter_map(|cell| match cell.formula {
                Formula::DoesNot { mismatch } => Some(mismatch),
                Formula::Applies(_) => None,
            })
            .collect();
        let extent = if mismatches.len() == cells.len() { "all" } else { "some" };
        let arguments = mismatches.first().map(|it| json!({"mismatch": it, "extent": extent}));
        lines.extend(arguments.map(|arguments| self.say("sizing-mismatch", arguments)));
        lines.join("\n")
    }

    fn answer(&self) -> String {
        let Sizing { outline, cells, answer } = &self.sizing;
        let about = |id, index: usize| {
            let loads = outline.axes.iter().filter(|axis| axis.setting.is_load()).count();
            let seeks =
                ["size", if outline.axes.len() > 1 { "both" } else { "load" }][loads.min(1)];
            self.say(id, json!({"values": self.values(&cells[index]), "seeks": seeks}))
        };
        let sentences = match answer {
            Answer::Found { cell, close_call } => {
                let figures = cells[*cell].figures;
                let latency = figures.latency_ms.map(|it| estimate(it, duration));
                let figures = json!({"latency": latency, "lost": estimate(figures.lost, percent)});
                let found = [about("sizing-found", *cell), self.say("sizing-figures", figures)];
                found
                    .into_iter()
                    .chain(close_call.map(|it| about("sizing-close-call", it)))
                    .collect()
            }
            Answer::Unsure { cell } => vec![about("sizing-unsure", *cell)],
            Answer::None { bottleneck } => {
                let mut arguments = json!(bottleneck);
                match bottleneck {
                    Bottleneck::Duration { own_ms } => arguments["own"] = duration(*own_ms).into(),
                    Bottleneck::Failures { share } => arguments["lost"] = percent(*share).into(),
                    _ => {}
                }
                let id = format!("bottleneck-{}", arguments["code"].as_str().unwrap_or_default());
                vec![self.say("sizing-none", json!({})), self.say(&id, arguments)]
            }
        };
        sentences.join("\n")
    }

    fn values(&self, cell: &Cell) -> String {
        let outline = &self.sizing.outline;
        let phrases = outline.axes.iter().zip(&cell.values).map(|(axis, value)| {
            let phrase = self.value(axis.setting, *value);
            match axis.of.as_ref().filter(|of| **of != outline.executor) {
                Some(of) => self.say("sizing-value-of", json!({"value": phrase, "of": of})),
                None => phrase,
            }
        });
        self.join(phrases).unwrap_or_default()
    }

    fn value(&self, setting: Setting, value: f64) -> String {
        let id = if value == f64::from(UNBOUNDED) { "sizing-unbounded" } else { "sizing-value" };
        self.say(id, json!({"setting": setting, "value": value, "text": value}))
    }

    fn join(&self, phrases: impl Iterator<Item = String>) -> Option<String> {
        phrases.reduce(|a, b| self.say("sizing-two-values", json!({"first": a, "second": b})))
    }
}

fn estimate(Estimate { value, low, high }: Estimate, write: fn(f64) -> String) -> String {
    let [value, low, high] = [value, low, high].map(write);
    if low == high { value } else { format!("{value} ({low} to {high})") }
}

fn number(value: f64) -> String {
    if value == f64::from(UNBOUNDED) { "unbounded".to_owned() } else { value.to_string() }
}

fn duration(millis: f64) -> String {
    length(Some(rounded(millis)))
}

fn percent(share: f64) -> String {
    format!("{}%", rounded((share * 1e6).round() / 1e4))
}

/// To three significant digits.
fn rounded(value: f64) -> f64 {
    format!("{value:.2e}").parse().unwrap_or(value)
}
