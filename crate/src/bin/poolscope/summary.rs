//! A report for people to read.

use std::path::Path;

use poolscope::finding::Finding;
use poolscope::model::Ending;
use poolscope::report::{ExecutorReport, Report, Summary, TaskReport};
use poolscope::time::Instant;

use crate::messages::Messages;

pub fn write(heading: Option<&Path>, report: &Report, messages: &Messages) -> String {
    let ending = match report.ended {
        Ending::Finished => "Finished",
        Ending::Stuck => "Stuck: threads wait for something that will never happen",
        Ending::Until => "Stopped at the scenario's `until`",
        Ending::Limit => "Stopped at a limit",
    };
    let file = heading.map(|file| format!("{}\n", file.display())).unwrap_or_default();
    let mut blocks = vec![match report.end_ms {
        Instant::START => format!("{file}{ending}."),
        end => format!("{file}{ending}. The last task ended at {}.", instant(Some(end))),
    }];
    blocks.extend(report.executors.iter().map(|(name, report)| executor(name, report)));
    blocks.extend(report.findings.iter().map(|it| finding(it, messages)));
    blocks.extend(report.tasks.as_deref().map(tasks));
    blocks.join("\n\n") + if heading.is_some() { "\n\n" } else { "\n" }
}

fn executor(name: &str, report: &ExecutorReport) -> String {
    let totals = report.totals;
    let mut lines = vec![
        format!("Executor {name}"),
        format!(
            "  tasks    {} submitted, {} completed, {} failed, {} rejected, {} dropped, {} skipped, {} timed out",
            totals.submitted,
            totals.completed,
            totals.failed,
            totals.rejected,
            totals.dropped,
            totals.skipped,
            totals.timed_out,
        ),
        format!(
            "  threads  {} at most, {} created",
            report.largest_pool_size, report.threads_created
        ),
        format!("  queue    {} at most", report.largest_queue_size),
        format!("  wait     {}", spread(report.wait_ms)),
        format!("  latency  {}", spread(report.latency_ms)),
    ];
    if totals.wasted_ms.0 > 0 {
        lines.push(format!(
            "  wasted   {} of work after callers gave up",
            length(Some(totals.wasted_ms.millis()))
        ));
    }
    lines.extend(report.first_rejection.iter().map(|text| format!("  {text}")));
    lines.join("\n")
}

fn finding(finding: &Finding, messages: &Messages) -> String {
    let lines = finding.waits().iter().map(|wait| format!("\n  {}", messages.say("wait", wait)));
    messages.say("finding", finding) + &lines.collect::<String>()
}

fn tasks(tasks: &[TaskReport]) -> String {
    let head = ["task", "thread", "submitted", "started", "ended", "outcome"].map(str::to_owned);
    let rows = tasks.iter().map(|task| {
        let error = task
            .error
            .map(|error| format!(" ({})", error.class().simple_name()))
            .unwrap_or_default();
        [
            task.task.clone(),
            task.thread.clone().unwrap_or_else(|| "-".to_owned()),
            instant(Some(task.submitted_ms)),
            instant(task.started_ms),
            instant(task.ended_ms),
            format!("{:?}", task.outcome).to_lowercase() + &error,
        ]
    });
    let table: Vec<[String; 6]> = std::iter::once(head).chain(rows).collect();
    let widths: [usize; 6] = std::array::from_fn(|column| {
        table.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    let line = |row: &[String; 6]| {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell:width$}  ", width = width.min(60)));
        cells.collect::<String>().trim_end().to_owned()
    };
    table.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn spread(summary: Summary) -> String {
    let [mean, p50, p95, p99, max] =
        [summary.mean, summary.p50, summary.p95, summary.p99, summary.max].map(length);
    format!("mean {mean}, p50 {p50}, p95 {p95}, p99 {p99}, max {max}")
}

fn instant(at: Option<Instant>) -> String {
    length(at.map(|at| at.since_start().millis()))
}

fn length(millis: Option<f64>) -> String {
    match millis {
        None => "-".to_owned(),
        Some(millis @ 1000.0..) => format!("{} s", millis.round() / 1000.0),
        Some(millis) => format!("{} ms", (millis * 1000.0).round() / 1000.0),
    }
}
