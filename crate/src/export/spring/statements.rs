//! Steps as statements, which hold their thread while they wait.

use super::Stack;
use super::method::{Body, Returns, described, duration, left_out};
use crate::export::source::{quoted, quoted_or_null};
use crate::scenario::{Flux, Length, Overflow, StateKind, Step, Strategy, UNBOUNDED, Whole};

/// What a scenario's `set` stores.
const MARK: &str = "\"this request\"";

impl<'a> Body<'a, '_> {
    /// Returns whether its end cannot be reached, after which Java allows no statement.
    pub fn block(&mut self, steps: &'a [Step]) -> bool {
        let outer = (self.futures.clone(), self.in_hand.clone());
        let ends = self.statements(steps);
        (self.futures, self.in_hand) = outer;
        ends
    }

    pub fn statements(&mut self, steps: &'a [Step]) -> bool {
        for (index, step) in steps.iter().enumerate() {
            let rest = &steps[index + 1..];
            if self.statement(step, rest.first()) {
                rest.iter().for_each(|it| self.source.line(left_out(it, "which is never reached")));
                return true;
            }
        }
        false
    }

    fn statement(&mut self, step: &'a Step, next: Option<&Step>) -> bool {
        let line = match step {
            Step::Cpu(length) => {
                self.class().helpers.insert("private void compute() {\n    // The work itself.\n}");
                format!("compute(); // {} of CPU", described(*length))
            }
            Step::Block(length) | Step::Await(length) => self.blocking_call(*length),
            Step::Fail(failure) => {
                let throw = format!("throw new RuntimeException({});", quoted(&failure.message));
                let Some(chance) = failure.chance() else {
                    self.source.line(throw);
                    return true;
                };
                format!("if (Math.random() < {chance:?}) {throw}")
            }
            Step::Log(text) => {
                let value = self.in_hand.clone().filter(|_| text.contains("{}"));
                self.log(&(quoted(text) + &value.map(|it| format!(", {it}")).unwrap_or_default()))
            }
            Step::Return(_) | Step::ReturnFuture(_) if self.is_in_lambda => {
                left_out(step, "since a lambda cannot end its method")
            }
            Step::Return(value) => {
                self.return_value(&quoted_or_null(value.0.as_deref()));
                return true;
            }
            Step::ReturnFuture(name) => {
                let future = self.future(name);
                let text = if future.is_text { "" } else { ".thenApply(String::valueOf)" };
                self.source.line(match self.job.returns {
                    Returns::Future => format!("return {}{text};", future.name),
                    Returns::Nothing => format!("{}.join();", future.name),
                    _ => format!("return {}{text}.join();", future.name),
                });
                return self.job.returns != Returns::Nothing;
            }
            Step::Repeat { times, steps } => {
                let i = self.locals.counter();
                self.loop_over(format!("int {i} = 0; {i} < {}; {i}++", times.0), steps);
                self.locals.release(&i);
                return false;
            }
            Step::Stream(flux) => {
                let item = self.locals.fresh("item", "item");
                let prefetch = flux.prefetch.map_or(256, |it| it.0);
                let source = operators(flux).join("");
                self.loop_over(
                    format!("var {item} : {source}.toIterable({prefetch})"),
                    &flux.steps,
                );
                return false;
            }
            Step::Set(_) | Step::Read(_) | Step::Remove(_) | Step::Increment { .. } => {
                self.state_statement(step)
            }
            _ => {
                if let Some(ends) = self.guard(step) {
                    return ends;
                } else if self.future_statement(step, next).is_some() {
                    return false;
                }
                left_out(step, "since Spring manages the executors and the context")
            }
        };
        self.source.line(line);
        false
    }

    fn loop_over(&mut self, head: String, steps: &'a [Step]) {
        self.source.open(format!("for ({head})"));
        self.block(steps);
        self.source.close();
    }

    pub fn blocking_call(&mut self, length: Length) -> String {
        let call = match self.connection {
            Some(pool) => format!("{}.query()", self.repository(pool, false)),
            None => self.http_call("\"/data\""),
        };
        format!("{call}; // blocks for {}", described(length))
    }

    pub fn http_call(&mut self, path: &str) -> String {
        let client = match self.app.stack {
            // Left to choose, it would take Netty's client, which refuses to block a loop.
            Stack::Webflux => {
                "builder()\n.requestFactory(new JdkClientHttpRequestFactory())\n\
                 .baseUrl(\"http://backend\").build()"
            }
            _ => "create(\"http://backend\")",
        };
        self.class()
            .declared
            .insert(format!("private final RestClient rest = RestClient.{client};"));
        format!("rest.get().uri({path}).retrieve().body(String.class)")
    }

    fn log(&mut self, arguments: &str) -> String {
        let field = "private final Logger log = LoggerFactory.getLogger(getClass());";
        self.class().declared.insert(field.to_owned());
        format!("log.info({arguments});")
    }

    fn state_statement(&mut self, step: &Step) -> String {
        let (Step::Set(name)
        | Step::Read(name)
        | Step::Remove(name)
        | Step::Increment { counter: name, .. }) = step
        else {
            return String::new();
        };
        let (field, key) = (self.shared("state", name), quoted(name));
        match (step, self.app.scenario.state[name].kind) {
            (Step::Increment { times, .. }, kind) => {
                let add = if kind == StateKind::Counter { "++" } else { ".incrementAndGet()" };
                match times {
                    None | Some(Whole(1)) => format!("{field}{add};"),
                    Some(Whole(times)) => {
                        format!("for (int it = 0; it < {times}; it++) {field}{add};")
                    }
                }
            }
            (Step::Set(_), StateKind::Static) => format!("{field} = {MARK};"),
            (Step::Set(_), StateKind::Mdc) => format!("MDC.put({key}, {MARK});"),
            (Step::Set(_), _) => format!("{field}.set({MARK});"),
            (Step::Remove(_), StateKind::Static) => format!("{field} = null;"),
            (Step::Remove(_), StateKind::Mdc) => format!("MDC.remove({key});"),
            (Step::Remove(_), _) => format!("{field}.remove();"),
            (_, StateKind::Static) => self.log(&format!("\"for {{}}\", {field}")),
            (_, StateKind::Mdc) => self.log(&format!("\"for {{}}\", MDC.get({key})")),
            _ => self.log(&format!("\"for {{}}\", {field}.get()")),
        }
    }
}

/// A stream's source, and its operators up to the subscriber.
pub fn operators(flux: &Flux) -> Vec<String> {
    let count = flux.count.map(|it| it.0);
    let mut operators = match (flux.every, count) {
        (None, Some(count)) => vec![format!("Flux.range(0, {count})")],
        (None, None) => vec!["Flux.range(0, Integer.MAX_VALUE)".to_owned()],
        (Some(every), _) => vec![format!("Flux.interval({})", duration(every))],
    };
    operators.extend(flux.every.and(count).map(|count| format!(".take({count})")));
    let size = flux.buffer_size.filter(|size| size.0 != i64::from(UNBOUNDED));
    let buffer = match (size, flux.buffer_overflow.unwrap_or_default()) {
        (None, _) => String::new(),
        (Some(size), Overflow::Error) => size.0.to_string(),
        (Some(size), Overflow::DropLatest) => {
            format!("{}, BufferOverflowStrategy.DROP_LATEST", size.0)
        }
        (Some(size), Overflow::DropOldest) => {
            format!("{}, BufferOverflowStrategy.DROP_OLDEST", size.0)
        }
    };
    operators.extend(flux.on_backpressure.map(|strategy| match strategy {
        Strategy::Buffer => format!(".onBackpressureBuffer({buffer})"),
        other => format!(".onBackpressure{other:?}()"),
    }));
    operators.extend(flux.take.map(|take| format!(".take({})", take.0)));
    operators
}
