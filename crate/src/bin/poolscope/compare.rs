//! `poolscope compare`: variants side by side.

use std::io::{self, Write};
use std::path::PathBuf;

use poolscope::compare::{Comparison, Figures, Lineup, Variant, Waits, compare};
use serde::Serialize;
use serde_json::{Value, json};

use crate::messages::Messages;
use crate::summary::{align, length};
use crate::terminal::{Progress, harmless};
use crate::{Error, read_scenario};

#[derive(clap::Args)]
pub struct Arguments {
    /// Two or more scenarios, or one with --models or --jdks; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Run its server as Tomcat, as an event loop and on virtual threads
    #[arg(long, conflicts_with = "jdks")]
    models: bool,
    /// How the event loop's code waits [default: as written for a loop, else non-blocking]
    #[arg(long, requires = "models", value_parser = ["blocking", "non-blocking"])]
    waits: Option<String>,
    /// Run it on virtual threads, on JDK 21 and on 25
    #[arg(long)]
    jdks: bool,
    /// Print the comparison as one line of JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    fn lineup(&self) -> Option<Lineup> {
        let named = |it| if it == "blocking" { Waits::Blocking } else { Waits::NonBlocking };
        let models =
            self.models.then(|| Lineup::Models { waits: self.waits.as_deref().map(named) });
        models.or(self.jdks.then_some(Lineup::Jdks))
    }
}

pub fn run(arguments: &Arguments, messages: &Messages) -> Result<(), Error> {
    let (files, lineup) = (&arguments.files, arguments.lineup());
    if lineup.is_some() != (files.len() == 1) {
        let usage = "compare takes two or more files, or one file with --models or --jdks";
        return Err(Error::Output(io::Error::other(usage)));
    }
    let refused =
        |index: usize, problem| Error::Scenario(files[index.min(files.len() - 1)].clone(), problem);
    let mut scenarios = files.iter().map(|it| read_scenario(it)).collect::<Result<Vec<_>, _>>()?;
    if let Some(lineup) = lineup {
        scenarios = lineup.variants(&scenarios[0]).map_err(|problem| refused(0, problem))?;
    }
    let progress = Progress::start();
    let comparison = compare(&scenarios, |it| progress.say(|| format!("{:.0}%", it.share * 100.0)))
        .map_err(|problem| refused(0, problem))?;
    drop(progress);
    let names = match lineup {
        Some(_) => {
            comparison.variants.iter().map(|it| messages.say("variant", &it.title)).collect()
        }
        None => files.iter().map(|file| file.display().to_string()).collect(),
    };
    let text = if arguments.json {
        comparison.to_json()
    } else {
        harmless(&Words { comparison: &comparison, names, messages }.all())
    };
    writeln!(io::stdout(), "{text}").map_err(Error::Output)?;
    let mut limits = comparison.variants.iter().map(|it| it.figures.limit.clone()).enumerate();
    limits.find_map(|(index, limit)| Some(refused(index, limit?))).map_or(Ok(()), Err)
}

struct Words<'a> {
    comparison: &'a Comparison,
    names: Vec<String>,
    messages: &'a Messages,
}

impl Words<'_> {
    fn all(&self) -> String {
        let Comparison { conclusions, fairness, variants, .. } = self.comparison;
        let conclusions: Vec<String> =
            conclusions.iter().map(|it| self.sentence("conclusion", it)).collect();
        let mut notes = Vec::new();
        for (name, Variant { figures, .. }) in self.names.iter().zip(variants) {
            let cause = figures.bottleneck.iter().map(|it| self.messages.say("held-by", it));
            let findings = figures.findings.iter().map(|it| self.messages.say("finding", it));
            notes.extend(cause.chain(findings).map(|note| format!("{name}: {note}")));
        }
        notes.push(self.sentence("fairness", &json!({"code": fairness})));
        notes.push(self.word("figures", "latency"));
        for Variant { figures, .. } in variants {
            let mut sizes = json!(figures.assumed);
            sizes["code"] = json!("memory");
            let note = self.sentence("figures", &sizes);
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        [conclusions.join("\n"), self.table(), notes.join("\n")].join("\n\n")
    }

    fn word(&self, group: &str, code: &str) -> String {
        self.messages.say(group, &json!({"code": code}))
    }

    /// With variants by their names, and figures with their units.
    fn sentence(&self, group: &str, coded: &impl Serialize) -> String {
        let name = |index: &Value| self.names[index.as_u64().unwrap_or(0) as usize].clone();
        let both = |first: String, second: String| {
            self.messages
                .say("variants", &json!({"code": "both", "first": first, "second": second}))
        };
        let mut words = json!({});
        for (key, value) in json!(coded).as_object().into_iter().flatten() {
            let number = value.as_f64();
            if let Some(key) = key.strip_suffix("Ms") {
                words[key] = json!(length(number));
            } else if let Some(key) = key.strip_suffix("Bytes") {
                words[key] = json!(size(number.unwrap_or(0.0)));
            } else {
                words[key] = match (key.as_str(), value) {
                    ("cause", _) => json!(self.messages.say("held-by", value)),
                    (_, Value::Array(indices)) => json!(indices.iter().map(name).reduce(both)),
                    _ => number.map_or_else(|| value.clone(), |it| json!(rounded(it))),
                };
            }
        }
        self.messages.say(group, &words)
    }

    fn table(&self) -> String {
        let latency = |millis: Option<f64>| match millis {
            None => self.word("figure", "no-answer"),
            _ => length(millis),
        };
        let cells = |it: &Figures| {
            let (part, whole) = (it.requests.completed, it.requests.started);
            let share = json!({"code": "share", "part": part, "whole": whole});
            [
                ("throughput", rounded(it.throughput).to_string()),
                ("p50", latency(it.latency_ms.p50)),
                ("p95", latency(it.latency_ms.p95)),
                ("p99", latency(it.latency_ms.p99)),
                ("completed", self.messages.say("figure", &share)),
                ("rejected", (it.requests.rejected + it.requests.dropped).to_string()),
                ("failed", it.requests.failed.to_string()),
                ("unfinished", it.unfinished.to_string()),
                ("items", it.items.to_string()),
                ("platform-threads", it.platform_threads.to_string()),
                ("virtual-threads", it.virtual_threads.to_string()),
                ("stacks", size(it.stack_bytes)),
                ("heap", size(it.heap_bytes)),
                ("wasted", length(Some(it.wasted_ms.millis()))),
                ("retries", it.retries.to_string()),
            ]
        };
        let columns: Vec<_> =
            self.comparison.variants.iter().map(|it| cells(&it.figures)).collect();
        let mut table: Vec<Vec<String>> =
            vec![[String::new()].into_iter().chain(self.names.clone()).collect()];
        for (index, (code, _)) in columns[0].iter().enumerate() {
            let row = || columns.iter().map(|column| column[index].1.clone());
            if !["items", "retries"].contains(code) || row().any(|cell| cell != "0") {
                table.push([self.word("figure", code)].into_iter().chain(row()).collect());
            }
        }
        align(&table)
    }
}

fn rounded(number: f64) -> f64 {
    let scale = if number >= 100.0 { 1.0 } else { 100.0 };
    (number * scale).round() / scale
}

fn size(bytes: f64) -> String {
    let units = [("GB", 1 << 30), ("MB", 1 << 20), ("KB", 1 << 10)];
    let (unit, each) = units.into_iter().find(|it| bytes >= f64::from(it.1)).unwrap_or(("B", 1));
    format!("{} {unit}", rounded(bytes / f64::from(each)))
}
