//! Steps as a chain of Reactor's operators, for an event loop. Steps that hold the thread anyway
//! are statements inside one of its links.

use super::guards::in_spring;
use super::method::{Body, Returns, described, duration, left_out};
use super::statements::operators;
use crate::export::refusals::caught_class;
use crate::export::source::{Source, quoted};
use crate::scenario::{Kind, ResourceKind, Step, Text, Time};

const INDENT: &str = "    ";

/// An expression of some `Mono` type. Each line has its code, and a comment that may be empty.
#[derive(Default)]
struct Chain(Vec<(String, String)>);

impl Chain {
    fn of(code: impl Into<String>) -> Self {
        Self(vec![(code.into(), String::new())])
    }

    fn noting(mut self, note: &str) -> Self {
        if let Some((_, comment)) = self.0.last_mut() {
            *comment += if comment.is_empty() { " // " } else { "; " };
            *comment += note;
        }
        self
    }

    /// Puts it between these two, without a new line.
    fn within(mut self, before: &str, after: &str) -> Self {
        self.0[0].0.insert_str(0, before);
        if let Some((code, _)) = self.0.last_mut() {
            *code += after;
        }
        self
    }

    /// Goes on with an operator, on a new line.
    fn and(mut self, operator: Self) -> Self {
        self.0.extend(operator.0.into_iter().map(|(code, note)| (INDENT.to_owned() + &code, note)));
        self
    }

    fn with(self, operator: impl Into<String>) -> Self {
        self.and(Self::of(operator))
    }

    /// Statements, as the body of a lambda.
    fn of_lambda(head: &str, body: &Source, tail: &str) -> Self {
        let lines = body.to_string();
        let lines = lines.lines().map(|line| (INDENT.to_owned() + line, String::new()));
        let mut chain = Self::of(format!("{head} -> {{"));
        chain.0.extend(lines.chain([(format!("}}{tail}"), String::new())]));
        chain
    }

    fn write_returned(self, source: &mut Source) {
        for (code, comment) in self.within("return ", ";").0 {
            source.line(code + &comment);
        }
    }
}

impl<'a> Body<'a, '_> {
    pub fn return_chain(&mut self, steps: &'a [Step]) {
        self.is_in_lambda = true;
        let (value, steps) = match steps.split_last() {
            Some((Step::Return(Text(value)), before)) => (value.as_deref(), before),
            _ => (Some("ok"), steps),
        };
        let end = value
            .map_or(".then(Mono.empty())".to_owned(), |it| format!(".thenReturn({})", quoted(it)));
        self.chain(steps).with(end).write_returned(&mut self.source);
    }

    fn chain(&mut self, mut steps: &'a [Step]) -> Chain {
        let outer = self.futures.clone();
        let mut links = Vec::new();
        while let Some((step, rest)) = steps.split_first() {
            let held = steps.iter().take_while(|step| !self.frees_thread(step)).count();
            let (statements, after) = steps.split_at(held);
            if held == 0 {
                links.push(self.link(step));
                steps = rest;
            } else if statements.iter().any(names_a_future) && !after.is_empty() {
                links.push(self.deferred(statements, after));
                break;
            } else {
                links.push(self.holding_the_loop(statements));
                steps = after;
            }
        }
        self.futures = outer;
        let chain = links.into_iter().reduce(|chain, link| chain.and(link.within(".then(", ")")));
        chain.unwrap_or_else(|| Chain::of("Mono.empty()"))
    }

    /// Whether it has a form as an operator.
    fn frees_thread(&self, step: &Step) -> bool {
        let inside = || step.blocks().flat_map(|it| it.1);
        match step {
            Step::Use { resource, steps } => {
                let kind = self.app.scenario.resources[resource].kind.unwrap_or_default();
                kind == ResourceKind::Bulkhead || !steps.iter().any(blocks)
            }
            Step::Try { .. } | Step::Repeat { .. } => inside().any(|it| self.frees_thread(it)),
            _ => matches!(
                step,
                Step::Await(_)
                    | Step::Offload(_)
                    | Step::AwaitFuture(_)
                    | Step::BlockMono(_)
                    | Step::TimeLimiter(_)
                    | Step::Retry(_)
                    | Step::CircuitBreaker { .. }
                    | Step::Stream(_)
                    | Step::ReturnFuture(_)
            ),
        }
    }

    fn apart(&mut self, write: impl FnOnce(&mut Self)) -> Source {
        let outer = std::mem::take(&mut self.source);
        write(self);
        std::mem::replace(&mut self.source, outer)
    }

    fn holding_the_loop(&mut self, steps: &'a [Step]) -> Chain {
        let throws = self.app.declares_exception(steps);
        let body = self.apart(|body| {
            if !body.block(steps) && throws {
                body.source.line("return null;");
            }
        });
        let head = if throws { "Mono.fromCallable(()" } else { "Mono.fromRunnable(()" };
        let chain = match steps {
            [Step::Cpu(length)] => {
                return Chain::of("Mono.fromRunnable(this::compute)")
                    .noting(&format!("{} of CPU", described(*length)));
            }
            _ => Chain::of_lambda(head, &body, ")"),
        };
        if steps.iter().any(blocks) {
            chain.noting("on the event loop, which stalls")
        } else {
            chain
        }
    }

    /// The rest of the chain goes inside the lambda, where it can see the futures.
    fn deferred(&mut self, statements: &'a [Step], rest: &'a [Step]) -> Chain {
        let body = self.apart(|body| {
            if body.statements(statements) {
                rest.iter().for_each(|it| body.source.line(left_out(it, "which is never reached")));
            } else {
                body.chain(rest).write_returned(&mut body.source);
            }
        });
        if self.app.declares_exception(statements) {
            Chain::of_lambda(&format!("Mono.defer(() -> {}(()", self.unchecked()), &body, "))")
        } else {
            Chain::of_lambda("Mono.defer(()", &body, ")")
        }
    }

    fn link(&mut self, step: &'a Step) -> Chain {
        let guarded = |operator: &str, of: &str| format!(".transformDeferred({operator}.of({of}))");
        match step {
            Step::Await(length) => {
                let call = match self.connection {
                    Some(pool) => format!("{}.query()", self.repository(pool, true)),
                    None => {
                        let field =
                            "private final WebClient web = WebClient.create(\"http://backend\");";
                        self.class().declared.insert(field.to_owned());
                        "web.get().uri(\"/data\").retrieve().bodyToMono(String.class)".to_owned()
                    }
                };
                Chain::of(call).noting(&format!("waits {}", described(*length)))
            }
            Step::Use { resource, steps } => self.using(resource, steps),
            Step::Offload(_) => self.offloaded(step),
            Step::AwaitFuture(it) => self.awaited(&it.future, it.timeout),
            Step::ReturnFuture(future) => self.awaited(future, None).noting("`returnFuture`"),
            Step::BlockMono(it) => {
                let time = it.timeout.map(duration).unwrap_or_default();
                let blocked = self.awaited(&it.future, None);
                blocked
                    .within("Mono.fromRunnable(() -> ", &format!(".block({time}))"))
                    .noting("throws on an event loop")
            }
            Step::TimeLimiter(it) => {
                let operator = guarded("TimeLimiterOperator", &self.time_limiter(it));
                self.awaited(&it.future, None).with(operator)
            }
            Step::Retry(retry) => {
                let operator = guarded("RetryOperator", &self.retry(retry));
                self.chain(&retry.steps).with(operator)
            }
            Step::CircuitBreaker { breaker, steps } => {
                let operator = guarded("CircuitBreakerOperator", &self.breaker(breaker));
                self.chain(steps).with(operator)
            }
            Step::Try { steps, on, catch } => {
                let (class, e) =
                    (in_spring(caught_class(on.as_deref())), self.locals.fresh("e", "e"));
                let tried = self.chain(steps).with(".then()");
                let outer = self.in_hand.replace(e.clone());
                let head = format!(".onErrorResume({class}.class, {e} -> ");
                let fallback = self.chain(catch).within(&head, ".then())");
                self.in_hand = outer;
                tried.and(fallback)
            }
            Step::Repeat { times, steps } => {
                self.for_each(Chain::of(format!("Flux.range(0, {})", times.0)), steps)
            }
            Step::Stream(flux) => {
                let source = operators(flux).into_iter().map(Chain::of).reduce(Chain::and);
                let prefetch = format!(".limitRate({})", flux.prefetch.map_or(256, |it| it.0));
                self.for_each(source.unwrap_or_default().with(prefetch), &flux.steps)
            }
            _ => self.holding_the_loop(std::slice::from_ref(step)),
        }
    }

    fn for_each(&mut self, flux: Chain, steps: &'a [Step]) -> Chain {
        let head = format!(".concatMap({} -> ", self.locals.fresh("item", "item"));
        flux.and(self.chain(steps).within(&head, ")")).with(".then()")
    }

    fn using(&mut self, name: &'a str, steps: &'a [Step]) -> Chain {
        let resource = &self.app.scenario.resources[name];
        let kind = resource.kind.unwrap_or_default();
        if kind != ResourceKind::Connections {
            let operator =
                format!(".transformDeferred(BulkheadOperator.of({}))", self.bulkhead(name));
            let waits = resource.timeout.map_or(kind != ResourceKind::Bulkhead, |it| it > Time(0));
            let chain = self.chain(steps).with(operator);
            return if waits {
                chain.noting("rejects, where the scenario's `use` waits")
            } else {
                chain
            };
        }
        let outer = self.connection.replace(name);
        self.repository(name, true);
        let chain = self.chain(steps);
        self.connection = outer;
        if let [Step::Await(_)] = steps {
            return chain;
        }
        let transactions = self.inject("TransactionalOperator", "reactiveTransactions");
        chain.with(format!(".as({transactions}::transactional)")).noting("holds one connection")
    }

    fn offloaded(&mut self, step: &'a Step) -> Chain {
        let Some(function) = step.function() else { return Chain::of("Mono.empty()") };
        if self.app.is_server(function.to) {
            let job = self.function(function, Returns::Mono);
            return Chain::of(format!("Mono.defer(this::{})", job.name));
        }
        let to = function.to.unwrap_or_default();
        let is_reactors = self.app.scenario.executors.get(to).is_some_and(|it| {
            it.kind == Kind::BoundedElastic
                && it.max.is_none()
                && it.queue.is_none()
                && it.decorator.is_none()
        });
        let scheduler = if is_reactors {
            "Schedulers.boundedElastic()".to_owned()
        } else {
            format!("Schedulers.fromExecutor({})", self.app.inject_executor(&self.job.class, to))
        };
        let job = self.function(function, Returns::Text);
        Chain::of(format!("Mono.fromCallable(this::{})", job.name))
            .with(format!(".subscribeOn({scheduler})"))
    }

    fn awaited(&self, name: &str, timeout: Option<Time>) -> Chain {
        let future = self.future(name);
        let timeout = timeout.map(|it| format!(".timeout({})", duration(it))).unwrap_or_default();
        Chain::of(if future.is_list {
            let each = format!("each -> Mono.fromFuture(each){timeout}");
            format!("Flux.fromIterable({}).concatMap({each}).then()", future.name)
        } else {
            format!("Mono.fromFuture({}){timeout}", future.name)
        })
    }
}

fn blocks(step: &Step) -> bool {
    matches!(step, Step::Block(_)) || step.blocks().flat_map(|it| it.1).any(blocks)
}

fn names_a_future(step: &Step) -> bool {
    step.function().is_some() || matches!(step, Step::Call(_) | Step::AllOf(_) | Step::AnyOf(_))
}
