//! The events that make a Java program print something. Most make it print nothing.

use super::requests::request_begun_by;
use crate::finding::Finding;
use crate::model::{Event, Model, ThreadName, Verdict, What};
use crate::scenario::{Api, Duty, Plan, Preset};

const PRINTS_KEPT: usize = 50;

#[derive(Clone, Debug, Default)]
pub struct Console {
    /// The latest, oldest first.
    pub prints: Vec<Print>,
    pub count: u32,
    latest_rejection: Option<Event>,
}

#[derive(Clone, Copy, Debug)]
pub struct Print {
    pub printer: Printer,
    /// Its thread is the one that prints.
    pub event: Event,
    /// The request's latest rejection, which knows the message of the exception that it threw.
    pub rejection: Option<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Printer {
    /// A `log` step.
    Log,
    /// The JVM's handler for an exception that ends a thread.
    Uncaught,
    /// Spring's handler for an exception from a `void` `@Async` method.
    AsyncHandler,
    /// Spring Boot, when its runner throws.
    RunFailed,
    /// Spring, the first time that it finds no one executor for `@Async`.
    FallbackExecutor,
    /// Spring, when it gives up waiting for a pool to terminate.
    AwaitExpired,
}

impl Console {
    /// Takes the events of the latest tick.
    #[inline]
    pub fn hear(&mut self, model: &Model) {
        for event in &model.events {
            if matches!(event.what, What::Decided(decision) if decision.verdict.reached_handler()) {
                self.latest_rejection = Some(*event);
            }
            if let Some(printer) = printer_of(event, model.plan()) {
                self.print(printer, *event, model);
            }
        }
    }

    fn print(&mut self, printer: Printer, mut event: Event, model: &Model) {
        if printer == Printer::FallbackExecutor {
            event.thread = model.running_thread();
        }
        let request = |event: &Event| event.task.map(|task| task.request);
        let rejection = self.latest_rejection.filter(|it| request(it) == request(&event));
        if self.prints.len() == 2 * PRINTS_KEPT {
            self.prints.drain(..PRINTS_KEPT);
        }
        self.prints.push(Print { printer, event, rejection });
        self.count += 1;
    }
}

#[inline]
fn printer_of(event: &Event, plan: &Plan) -> Option<Printer> {
    let settings = || event.pool.map(|pool| &plan.pools[pool].settings);
    match event.what {
        What::Logged { .. } => Some(Printer::Log),
        What::Failed { api, by_caller, .. } => match (event.task?.duty, api) {
            (Duty::VoidAsyncMethod, _) => Some(Printer::AsyncHandler),
            (Duty::Plain, None) => {
                let is_runner =
                    event.thread?.name == ThreadName::Main && plan.after_failed_startup.is_some();
                Some(if is_runner { Printer::RunFailed } else { Printer::Uncaught })
            }
            // A scheduled pool keeps even this exception in a future.
            (_, Some(Api::Execute)) if !by_caller => {
                (settings()?.preset != Some(Preset::Scheduled)).then_some(Printer::Uncaught)
            }
            _ => None,
        },
        What::Decided(decision) => match decision.verdict {
            Verdict::OwnThread if decision.threads == 0 && decision.completed == 0 => {
                is_on_fallback_executor(event, plan).then_some(Printer::FallbackExecutor)
            }
            // A load's caller catches a rejection, but no error.
            Verdict::NoMemoryForThread | Verdict::NoMemoryForTask => {
                request_begun_by(event).map(|_| Printer::Uncaught)
            }
            _ => None,
        },
        What::AwaitExpired { timeout_ms, shut_down: true } => {
            (settings()?.bean.await_termination == timeout_ms).then_some(Printer::AwaitExpired)
        }
        _ => None,
    }
}

fn is_on_fallback_executor(event: &Event, plan: &Plan) -> bool {
    let Some(task) = event.task else { return false };
    let name = &plan.routines[task.routine].name;
    matches!(task.duty, Duty::AsyncMethod | Duty::VoidAsyncMethod)
        && plan.findings.iter().any(
            |finding| matches!(finding, Finding::FallbackExecutor { method } if method == name),
        )
}
