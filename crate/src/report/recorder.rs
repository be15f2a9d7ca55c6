//! Builds a report, and on request its list of tasks, from events that a model has kept.

use super::{Clock, Options, Outcome, Report, Tallies, TaskReport};
use crate::limits::{self, Limit};
use crate::model::{Event, InHand, Model, Watcher, What};
use crate::scenario::Plan;

#[derive(Debug)]
pub struct Recorder {
    tallies: Tallies,
    tasks: Option<Vec<TaskReport>>,
}

impl Recorder {
    pub fn new(plan: &Plan, options: Options) -> Self {
        Self { tallies: Tallies::new(plan), tasks: options.tasks.then(Vec::new) }
    }

    pub fn take_events(&mut self, model: &mut Model) {
        model.events.iter().for_each(|event| self.tallies.hear(event, model.plan()));
        if let Some(tasks) = &mut self.tasks {
            model.events.iter().for_each(|event| list(tasks, event, model.plan()));
            if tasks.len() > limits::ROWS {
                model.stop_at(Limit::Rows, limits::ROWS);
            }
        }
        model.events.clear();
    }

    pub fn report(self, model: &Model, clock: Clock) -> Report {
        Report { tasks: self.tasks, ..self.tallies.report(model, clock) }
    }
}

fn list(tasks: &mut Vec<TaskReport>, event: &Event, plan: &Plan) {
    let Some(tag) = event.task else { return };
    if tag.serial as usize == tasks.len() {
        tasks.push(TaskReport {
            task: plan.routines[tag.routine].name.clone(),
            thread: None,
            submitted_ms: event.at,
            started_ms: None,
            ended_ms: None,
            outcome: Outcome::Unfinished,
            error: None,
            input: None,
            result: None,
            thrown: None,
            reads: Vec::new(),
            received: Vec::new(),
        });
    }
    let task = &mut tasks[tag.serial as usize];
    task.outcome = Outcome::of(&event.what).unwrap_or(task.outcome);
    match event.what {
        What::Started { input, .. } => {
            task.input = input.describe(plan);
            task.started_ms = Some(event.at);
            task.thread = event.thread.map(|thread| thread.name(plan));
        }
        What::Completed { result, .. } => {
            task.ended_ms = Some(event.at);
            task.result = InHand::Value(result).describe(plan);
        }
        What::Failed { exception, .. } => {
            (task.ended_ms, task.error) = (Some(event.at), Some(exception));
            task.thrown = Some(exception.simple_names());
        }
        What::Read { found, .. } => task.reads.push(found),
        What::Received { item } => task.received.push(item),
        _ => {}
    }
}
