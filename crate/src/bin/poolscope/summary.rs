//! A report for people to read.

use std::path::Path;

use poolscope::advice::{Advice, Risk};
use poolscope::finding::Finding;
use poolscope::model::Ending;
use poolscope::report::{
    ExecutorReport, Report, RequestReport, RequestTotals, SharedReport, Summary, TaskReport,
};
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
    // With one executor and nothing in between, its tasks are the requests.
    let only = report.executors.values().next().filter(|_| report.executors.len() == 1);
    let says_more = |requests: &RequestReport| {
        report.requests.len() > 1 || only.is_none_or(|it| it.latency_ms != requests.latency_ms)
    };
    let requests = report.requests.iter().filter(|(_, it)| it.totals.started > 1 && says_more(it));
    blocks.extend(requests.map(|(name, report)| requests_of(name, report)));
    blocks.extend(shared(&report.shared));
    blocks.extend(report.findings.iter().map(|it| finding(it, messages)));
    let advice = report.advice.iter().filter(|advice| is_worth_saying(advice, report));
    blocks.extend(advice.map(|it| format!("Advice: {}", messages.say("advice", it))));
    blocks.extend(report.tasks.as_deref().map(tasks));
    blocks.join("\n\n") + if heading.is_some() { "\n\n" } else { "\n" }
}

/// Most pools have an unbounded queue, so that is said only of one that has had a backlog.
fn is_worth_saying(advice: &Advice, report: &Report) -> bool {
    const ROUNDS: u32 = 10;
    match advice.risk {
        Risk::UnboundedQueue { threads } => {
            report.executors[&advice.executor].largest_queue_size > threads.saturating_mul(ROUNDS)
        }
        _ => true,
    }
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
    lines.extend(report.carriers.map(|count| format!("  carriers {count}")));
    lines.extend(report.largest_backlog.map(|count| format!("  backlog  {count} at most")));
    let held = report.held_carrier.filter(|waits| *waits > 0);
    lines.extend(
        held.map(|waits| format!("  held     {waits} waits pinned a carrier or blocked a loop")),
    );
    if totals.wasted_ms.0 > 0 {
        lines.push(format!(
            "  wasted   {} of work after callers gave up",
            length(Some(totals.wasted_ms.millis()))
        ));
    }
    lines.extend(report.first_rejection.iter().map(|text| format!("  {text}")));
    lines.join("\n")
}

fn requests_of(task: &str, report: &RequestReport) -> String {
    let RequestTotals { started, completed, failed, rejected, dropped } = report.totals;
    format!(
        "Requests {task}\n  \
         tasks    {started} started, {completed} completed, {failed} failed, {rejected} rejected, {dropped} dropped\n  \
         latency  {}",
        spread(report.latency_ms)
    )
}

fn shared(report: &SharedReport) -> Vec<String> {
    let mut blocks = Vec::new();
    for (label, section) in [("Resource", &report.resources), ("Lock", &report.locks)] {
        blocks.extend(section.iter().map(|(name, it)| {
            format!(
                "{label} {name}\n  permits  {} acquired, {} timed out, {} in use at most\n  \
             queue    {} at most\n  wait     {}",
                it.acquired,
                it.timed_out,
                it.largest_in_use,
                it.largest_queue_size,
                spread(it.wait_ms)
            )
        }));
    }
    blocks.extend(report.state.iter().map(|(name, it)| {
        format!(
            "State {name}\n  reads    {} own, {} foreign, {} lost, {} empty",
            it.own, it.foreign, it.lost, it.empty
        )
    }));
    blocks.extend(report.counters.iter().map(|(name, it)| {
        format!("Counter {name}\n  value    {} after {} increments", it.value, it.expected)
    }));
    blocks.extend(report.breakers.iter().map(|(name, it)| format!(
        "Breaker {name}\n  calls    {} succeeded, {} failed, {} not permitted\n  state    {:?}, opened {} times",
        it.succeeded, it.failed, it.not_permitted, it.state, it.opened
    )));
    blocks.extend(report.streams.iter().map(|(place, it)| format!(
        "Stream {place}\n  items    {} emitted, {} requested, {} received, {} dropped\n  buffer   {} at most",
        it.emitted, it.requested, it.received, it.dropped, it.largest_buffer
    )));
    blocks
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
    align(&std::iter::once(head).chain(rows).collect::<Vec<_>>())
}

/// In columns. The first row has them all, and others may stop short.
pub fn align<Row: AsRef<[String]>>(table: &[Row]) -> String {
    let width = |column: usize| {
        let cells = table.iter().filter_map(|row| row.as_ref().get(column));
        cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..table[0].as_ref().len()).map(width).collect();
    let line = |row: &Row| {
        let cells = row
            .as_ref()
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell:width$}  ", width = *width.min(&60)));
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

pub fn length(millis: Option<f64>) -> String {
    match millis {
        None => "-".to_owned(),
        Some(millis @ 1000.0..) => format!("{} s", millis.round() / 1000.0),
        Some(millis) => format!("{} ms", (millis * 1000.0).round() / 1000.0),
    }
}
