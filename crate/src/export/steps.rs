//! The statements of one method. Those that deal with futures are in `futures.rs`.

use super::Program;
use super::futures::{Chain, Variable};
use super::guards::{instance_test, is_of_preview};
use super::methods::Method;
use super::names::Names;
use super::refusals::caught_class;
use super::source::{Source, integer, millis, quoted, quoted_or_null};
use crate::exception::Class;
use crate::scenario::{Distribution, Failure, Length, Step, Time, own_steps};

pub struct Body<'a, 'p> {
    pub program: &'p mut Program<'a>,
    pub method: &'p Method<'a>,
    pub source: Source,
    pub names: Names,
    /// The futures in scope, newest last.
    pub variables: Vec<Variable<'a>>,
    /// The last statement, if the next can be chained onto it.
    pub chain: Option<Chain>,
    /// The steps begun so far, which name the functions written in them.
    pub steps_begun: usize,
    pub guards_begun: usize,
    /// The number that keys the step's draws, as `Routine::draws` has it.
    pub op: usize,
    /// The checked exceptions that can leave the block being written.
    thrown: Vec<Class>,
    value: Value,
    /// What stands for it in the code.
    hand: &'static str,
}

/// The local variable for the task's value in hand.
#[derive(Clone, Copy, PartialEq)]
enum Value {
    Unused,
    Undeclared,
    Declared,
}

/// Java refuses a statement that cannot be reached.
#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    GoesOn,
    Ends,
}

impl<'a, 'p> Body<'a, 'p> {
    /// The method's statements, and the checked exceptions that they throw.
    pub fn write(program: &'p mut Program<'a>, method: &'p Method<'a>) -> (Source, Vec<Class>) {
        let logs_value = |step: &&Step| matches!(step, Step::Log(text) if text.contains("{}"));
        let returns_value_in_hand = method.returns_value
            && !matches!(method.steps.last(), Some(Step::Return(_) | Step::ReturnFuture(_)));
        let value = if !returns_value_in_hand && !own_steps(method.steps).iter().any(logs_value) {
            Value::Unused
        } else if method.takes_value {
            Value::Declared
        } else {
            Value::Undeclared
        };
        let mut body = Self {
            names: program.names.clone(),
            program,
            method,
            source: Source::default(),
            variables: Vec::new(),
            chain: None,
            steps_begun: 0,
            guards_begun: 0,
            op: 0,
            thrown: Vec::new(),
            value,
            hand: "value",
        };
        let is_lambda = |step: &&Step| matches!(step, Step::Native { .. } | Step::Where { .. });
        if value != Value::Unused && own_steps(method.steps).iter().any(is_lambda) {
            let first = if method.takes_value { "value" } else { "null" };
            body.source.line(format!(
                "Object[] hand = {{{first}}}; // A lambda cannot assign a variable."
            ));
            (body.value, body.hand) = (Value::Declared, "hand[0]");
        }
        if body.block(method.steps) == Flow::GoesOn && method.returns_value {
            body.declare_value();
            body.source.line(format!("return {};", body.hand));
        }
        (body.source, body.thrown)
    }

    pub fn block(&mut self, steps: &'a [Step]) -> Flow {
        let outer = self.variables.len();
        let mut end = None;
        for (index, step) in steps.iter().enumerate() {
            self.steps_begun += 1;
            // Steps that cannot be reached are written and taken back, as they count for the rest.
            let chain = self.chain.take();
            let flow = self.guard(step).unwrap_or_else(|| {
                let flow = self.step(step, &steps[index + 1..], chain);
                self.op += 1;
                flow
            });
            if flow == Flow::Ends && end.is_none() {
                end = Some((self.source.mark(), self.thrown.clone()));
            }
        }
        self.variables.truncate(outer);
        self.chain = None;
        let Some((mark, thrown)) = end else { return Flow::GoesOn };
        self.source.rewind(mark);
        self.thrown = thrown;
        Flow::Ends
    }

    fn step(&mut self, step: &'a Step, rest: &[Step], chain: Option<Chain>) -> Flow {
        match step {
            Step::Cpu(length) => self.source.line(format!("compute({});", self.length(*length))),
            Step::Block(length) | Step::Await(length) => self.sleep(*length),
            Step::Fail(failure) => return self.fail(failure),
            Step::Log(text) => self.log(text),
            Step::Return(value) => {
                self.source.line(format!("return {};", quoted_or_null(value.0.as_deref())));
                return Flow::Ends;
            }
            Step::Try { steps, on, catch } => {
                return self.try_catch(steps, caught_class(on.as_deref()), catch);
            }
            Step::Repeat { times, steps } => self.repeat(times.0, steps),
            _ if self.state_step(step) => {}
            _ => match self.program.executor_call(step) {
                None => return self.future_step(step, rest, chain),
                Some(call) => {
                    if matches!(step, Step::AwaitTermination { .. }) {
                        self.throws(Class::Interrupted);
                    }
                    self.source.line(call);
                }
            },
        }
        Flow::GoesOn
    }

    fn sleep(&mut self, length: Length) {
        let is_whole = matches!(length, Length::Constant(Time(nanos)) if nanos % 1_000_000 == 0);
        let length = self.length(length);
        self.source.line(match (self.program.plan.slowdowns.is_empty(), is_whole) {
            (true, true) => format!("Thread.sleep({length});"),
            (true, false) => format!("sleepFor({length});"),
            (false, _) => format!("sleepFor(slowedDown({length}));"),
        });
        self.throws(Class::Interrupted);
    }

    fn length(&self, length: Length) -> String {
        drawn(length, &self.dice(None))
    }

    /// For this step, or for one item of it.
    pub fn dice(&self, counter: Option<&str>) -> String {
        format!("dice({}{})", self.op, counter.map(|it| format!(", {it}")).unwrap_or_default())
    }

    fn fail(&mut self, failure: &Failure) -> Flow {
        let throw = format!("throw new RuntimeException({});", quoted(&failure.message));
        let Some(chance) = failure.chance() else {
            self.source.line(throw);
            return Flow::Ends;
        };
        self.source.open(format!("if ({}.chance() < {chance:?})", self.dice(None)));
        self.source.line(throw);
        self.source.close();
        Flow::GoesOn
    }

    fn log(&mut self, text: &str) {
        let parts: Vec<String> = text.split("{}").map(quoted).collect();
        if parts.len() > 1 {
            self.declare_value();
        }
        let message = parts.join(&format!(" + {} + ", self.hand));
        self.source.line(format!("log({});", message.strip_suffix(" + \"\"").unwrap_or(&message)));
    }

    fn try_catch(&mut self, steps: &'a [Step], class: Class, catch: &'a [Step]) -> Flow {
        self.declare_value();
        let before = std::mem::take(&mut self.thrown);
        self.source.open("try");
        let tried = self.block(steps);
        let inside = std::mem::replace(&mut self.thrown, before);
        // The jump over the `catch`.
        self.op += 1;

        let (caught, name) = (self.names.fresh("e", "e"), class.simple_name());
        let is_checked = class.is_a(Class::Exception) && !class.is_a(Class::Runtime);
        let is_declared = class == Class::Exception || inside.iter().any(|it| class.is_a(*it));
        if is_checked && !is_declared || is_of_preview(class) {
            // javac sees no way for it to be thrown here, but a task run by its caller can throw it.
            self.source.reopen(format!("catch (Exception {caught})"));
            self.source.line(format!("if (!({})) throw {caught};", instance_test(&caught, class)));
        } else {
            self.source.reopen(format!("catch ({name} {caught})"));
        }
        inside.into_iter().filter(|it| !it.is_a(class)).for_each(|it| self.throws(it));
        self.replace_value(&caught);
        if self.value != Value::Declared && catch.is_empty() {
            self.source.line("// The task goes on.");
        }
        let handled = self.block(catch);
        self.source.close();
        self.names.release(&caught);
        // The block that this step is in counts it once more.
        self.op -= 1;
        if tried == Flow::Ends { handled } else { Flow::GoesOn }
    }

    fn repeat(&mut self, times: i64, steps: &'a [Step]) {
        self.declare_value();
        self.op += 1;
        let turn = if self.method.draws { ", nextTurn()" } else { "" };
        let i = self.names.counter();
        self.source.open(format!("for (int {i} = 0; {i} < {}; {i}++{turn})", integer(times)));
        self.block(steps);
        self.source.close();
        self.names.release(&i);
    }

    pub fn throws(&mut self, class: Class) {
        if !self.thrown.contains(&class) {
            self.thrown.push(class);
        }
    }

    /// Called before any block, so that the variable outlives it.
    pub fn declare_value(&mut self) {
        if self.value == Value::Undeclared {
            self.source.line(format!("{}null;", self.assign_value()));
            self.value = Value::Declared;
        }
    }

    /// Writes a statement whose result becomes the value in hand.
    pub fn take_in_hand(&mut self, expression: &str) {
        self.source.line(format!("{}{expression};", self.assign_value()));
        if self.value == Value::Undeclared {
            self.value = Value::Declared;
        }
    }

    /// If anything looks at the value in hand.
    pub fn replace_value(&mut self, expression: &str) {
        if self.value == Value::Declared {
            self.take_in_hand(expression);
        }
    }

    fn assign_value(&self) -> String {
        match self.value {
            Value::Unused => String::new(),
            Value::Undeclared => "Object value = ".to_owned(),
            Value::Declared => format!("{} = ", self.hand),
        }
    }
}

/// An expression for its milliseconds.
pub fn drawn(length: Length, dice: &str) -> String {
    let ms = |time: Time| millis(time.0 as f64);
    let draw = match length {
        Length::Constant(time) => return ms(time),
        Length::Random(Distribution::Exponential(mean)) => format!("exponential({})", ms(mean)),
        Length::Random(Distribution::Uniform { min, max }) => {
            format!("uniform({}, {})", ms(min), ms(max))
        }
        Length::Random(Distribution::LogNormal { median, p99 }) => {
            format!("logNormal({}, {})", ms(median), ms(p99))
        }
    };
    format!("{dice}.{draw}")
}
