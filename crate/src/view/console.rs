//! What the program has printed, with its exceptions written out as Java writes them.

use serde::Serialize;

use crate::exception::{Class, Exception};
use crate::model::{Event, InHand, What, rejection_text};
use crate::player::{Print, Printer, Take};
use crate::scenario::Plan;
use crate::time::Instant;

/// What Spring Boot wraps a runner's checked exception in.
const CHECKED_IN_RUNNER: &str =
    "java.lang.IllegalStateException: Failed to execute ApplicationRunner";

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ConsoleLine {
    /// From 1.
    pub number: u32,
    pub at_ms: Instant,
    pub printer: Printer,
    pub thread: String,
    /// The request whose mark a log line carries in its MDC.
    pub trace: Option<u32>,
    /// The name of the task that it is about, or empty.
    pub task: String,
    /// A log step's message, or the executors that Spring's message names.
    pub text: String,
    /// An exception, and then its causes.
    pub thrown: Vec<String>,
}

/// The latest lines, oldest first.
pub fn console(take: &Take, most: usize) -> Vec<ConsoleLine> {
    let prints = &take.console.prints;
    let latest = &prints[prints.len().saturating_sub(most)..];
    let numbers = take.console.count + 1 - latest.len() as u32..;
    latest
        .iter()
        .zip(numbers)
        .map(|(print, number)| line(print, number, take.model.plan()))
        .collect()
}

#[inline(never)]
fn line(print: &Print, number: u32, plan: &Plan) -> ConsoleLine {
    let event = &print.event;
    let routine = event.task.map(|task| &plan.routines[task.routine]).filter(|it| it.is_named);
    let pool = event.pool.map(|pool| &plan.pools[pool]);
    let thrown = match (event.what, pool) {
        (What::Failed { exception, .. }, _) => Some(exception),
        (What::Decided(decision), Some(pool)) => decision.exception(&pool.settings),
        _ => None,
    };
    let text = match (event.what, print.printer) {
        (What::Logged { text, argument, .. }, _) => {
            let argument = match argument {
                InHand::Thrown(exception) => chain(exception, print, plan).swap_remove(0),
                InHand::Value(_) => argument.describe(plan).unwrap_or_else(|| "null".to_owned()),
            };
            plan.texts[text].replace("{}", &argument)
        }
        (_, Printer::FallbackExecutor) => {
            let beans = plan
                .pools
                .iter()
                .filter(|it| it.settings.spring.is_some() && it.settings.bean.is_bean);
            beans.map(|bean| bean.name.as_str()).collect::<Vec<_>>().join(", ")
        }
        _ => pool.map_or(String::new(), |pool| pool.name.clone()),
    };
    ConsoleLine {
        number,
        at_ms: event.at,
        printer: print.printer,
        thread: event.thread.map_or(String::new(), |thread| thread.name(plan)),
        task: routine.map_or(String::new(), |routine| routine.name.clone()),
        trace: if let What::Logged { trace, .. } = event.what { trace } else { None },
        text,
        thrown: thrown.map_or(Vec::new(), |exception| chain(exception, print, plan)),
    }
}

/// The `toString()` of an exception and of each cause. A wrapper's message is its cause's text.
fn chain(exception: Exception, print: &Print, plan: &Plan) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    let is_checked =
        !exception.class().is_a(Class::Runtime) && !exception.class().is_a(Class::Error);
    for link in exception.chain() {
        let Some(rejection) = rejection_message(link, print.rejection.as_ref(), plan) else {
            texts.push(link.text(plan));
            continue;
        };
        let (own, cause) = rejection.split_once("\nCaused by: ").unwrap_or((&rejection, ""));
        let bare = link.text(plan);
        for wrapper in &mut texts {
            wrapper.truncate(wrapper.len() - bare.len());
            wrapper.push_str(own);
        }
        texts.push(own.to_owned());
        texts.extend((!cause.is_empty()).then(|| cause.to_owned()));
        break;
    }
    if is_checked && print.printer == Printer::RunFailed {
        texts.insert(0, CHECKED_IN_RUNNER.to_owned());
    }
    texts
}

/// Only the decision that threw a rejection knows its message.
fn rejection_message(thrown: Exception, rejection: Option<&Event>, plan: &Plan) -> Option<String> {
    let Event { what: What::Decided(decision), pool: Some(pool), task: Some(task), .. } =
        rejection?
    else {
        return None;
    };
    let is_from_it = thrown.class().is_a(Class::RejectedExecution)
        && decision.exception(&plan.pools[*pool].settings) == Some(thrown);
    rejection_text(plan, *pool, *task, decision).filter(|_| is_from_it)
}
