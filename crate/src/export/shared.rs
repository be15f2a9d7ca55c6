//! What tasks share, as fields of `Main`, and the statements that read and write state.

use super::Program;
use super::source::{Source, integer, millis, quoted};
use super::steps::Body;
use crate::scenario::{ResourceKind, ResourcePlan, StateKind, Step};
use crate::time::Instant;

impl<'a> Program<'a> {
    pub(super) fn name_shared(&mut self) {
        let mut fresh = |name: &String, kind| self.names.fresh(name, kind);
        self.resources = self.plan.resources.iter().map(|it| fresh(&it.name, "permits")).collect();
        self.variables = self.plan.state.iter().map(|it| fresh(&it.name, "state")).collect();
    }

    pub(super) fn resource(&self, name: &str) -> (String, &'a ResourcePlan) {
        let index = self.scenario.resources.get_index_of(name).expect("compiling has checked it");
        (self.resources[index].clone(), &self.plan.resources[index])
    }

    pub(super) fn lock(&self, name: &str) -> &str {
        let index = self.plan.resources.iter().position(|it| it.kind.is_lock() && it.name == name);
        &self.resources[index.expect("compiling adds each lock")]
    }

    pub(super) fn variable(&self, name: &str) -> &str {
        &self.variables[self.scenario.state.get_index_of(name).expect("compiling has checked it")]
    }

    pub(super) fn write_shared(&self, main: &mut Source) {
        let mut fields = Source::default();
        for (planned, field) in self.plan.resources.iter().zip(&self.resources) {
            let (class, arguments) = match planned.kind {
                ResourceKind::Connections => {
                    let timeout = planned.timeout.map(|it| format!("Duration.ofNanos({}L)", it.0));
                    (
                        "Connections",
                        format!("{}, {}", planned.permits, timeout.as_deref().unwrap_or("null")),
                    )
                }
                ResourceKind::Monitor => ("Object", String::new()),
                ResourceKind::Lock => ("ReentrantLock", "true".to_owned()),
                _ => ("Semaphore", format!("{}, true", planned.permits)),
            };
            fields.line(format!("static final {class} {field} = new {class}({arguments});"));
        }
        for (planned, field) in self.plan.state.iter().zip(&self.variables) {
            let made =
                |class: &str, value: &str| format!("static final {class} {field} = {value};");
            fields.line(match planned.kind {
                StateKind::Static => format!("static volatile Object {field};"),
                // Volatile, so that each increment is a load and a store. It is still not atomic.
                StateKind::Counter => format!("static volatile long {field};"),
                StateKind::AtomicCounter => made("AtomicLong", "new AtomicLong()"),
                StateKind::ScopedValue => made("ScopedValue<Object>", "ScopedValue.newInstance()"),
                StateKind::InheritableThreadLocal => {
                    made("ThreadLocal<Object>", "knownLocal(new InheritableThreadLocal<>())")
                }
                StateKind::ThreadLocal | StateKind::Mdc => {
                    made("ThreadLocal<Object>", "knownLocal(new ThreadLocal<>())")
                }
            });
        }
        if fields.mark() > 0 {
            main.paragraph(&fields);
        }
    }

    /// What the harness has to be told before the run.
    pub(super) fn write_counters_and_slowdowns(&self, main: &mut Source) {
        for (planned, field) in self.plan.state.iter().zip(&self.variables) {
            let read = if planned.kind == StateKind::Counter { "" } else { ".get()" };
            if planned.kind.is_counter() {
                main.line(format!(
                    "reportCounter({}, () -> {field}{read});",
                    quoted(&planned.name)
                ));
            }
        }
        for (written, planned) in self.scenario.slowdowns.iter().zip(&self.plan.slowdowns) {
            let task = super::source::quoted_or_null(written.task.as_deref());
            let (at, until) = (instant(planned.at), instant(planned.until));
            main.line(format!("addSlowdown({at}, {until}, {:?}, {task});", planned.times));
        }
    }
}

pub fn instant(at: Instant) -> String {
    if at == Instant::NEVER { "Double.POSITIVE_INFINITY".to_owned() } else { millis(at.0 as f64) }
}

impl Body<'_, '_> {
    /// Returns false for a step that has nothing to do with state.
    pub fn state_step(&mut self, step: &Step) -> bool {
        let (Step::Set(name)
        | Step::Read(name)
        | Step::Remove(name)
        | Step::Increment { counter: name, .. }) = step
        else {
            return false;
        };
        let (field, text) = (self.program.variable(name).to_owned(), quoted(name));
        let lines = match (step, self.program.scenario.state[name].kind) {
            (Step::Increment { times, .. }, kind) => {
                let (times, i) =
                    (integer(times.map_or(1, |it| it.0)), self.names.clone().counter());
                let add = if kind == StateKind::Counter { "++" } else { ".incrementAndGet()" };
                vec![
                    format!("expectMore({text}, {times});"),
                    format!("for (int {i} = 0; {i} < {times}; {i}++) {field}{add};"),
                ]
            }
            (Step::Set(_), StateKind::Static) => vec![format!("{field} = markFor({text});")],
            (Step::Set(_), _) => vec![format!("{field}.set(markFor({text}));")],
            (Step::Remove(_), kind) => {
                let remove = if kind == StateKind::Static { " = null" } else { ".remove()" };
                vec![format!("{field}{remove};"), format!("forgetMark({text});")]
            }
            (_, StateKind::Static) => vec![format!("noteRead({text}, {field});")],
            (_, StateKind::ScopedValue) => vec![
                format!("noteRead({text}, {field}.isBound() ? {field}.get() : null);"),
                format!("{field}.get(); // Throws if it is not bound."),
            ],
            _ => vec![format!("noteRead({text}, {field}.get());")],
        };
        lines.into_iter().for_each(|line| self.source.line(line));
        true
    }
}
