//! A class in the making, and what it can import.

use indexmap::{IndexMap, IndexSet};

use crate::export::source::Source;

pub const PACKAGES: &[(&str, &str)] = &[
    ("static java.util.concurrent.TimeUnit", "MICROSECONDS MILLISECONDS NANOSECONDS SECONDS"),
    ("io.github.resilience4j.bulkhead", "BulkheadFullException BulkheadRegistry"),
    ("io.github.resilience4j.circuitbreaker", "CallNotPermittedException CircuitBreakerRegistry"),
    ("io.github.resilience4j.core.exception", "AcquirePermissionCancelledException"),
    ("io.github.resilience4j.reactor.bulkhead.operator", "BulkheadOperator"),
    ("io.github.resilience4j.reactor.circuitbreaker.operator", "CircuitBreakerOperator"),
    ("io.github.resilience4j.reactor.retry", "RetryOperator"),
    ("io.github.resilience4j.reactor.timelimiter", "TimeLimiterOperator"),
    ("io.github.resilience4j.retry", "RetryRegistry"),
    ("io.github.resilience4j.timelimiter", "TimeLimiterRegistry"),
    ("java.time", "Duration"),
    ("java.util", "ArrayList List NoSuchElementException"),
    (
        "java.util.concurrent",
        "Callable CancellationException CompletableFuture CompletionException ExecutionException \
         Executor ForkJoinPool Future RejectedExecutionException Semaphore StructuredTaskScope \
         ThreadPoolExecutor TimeoutException",
    ),
    ("java.util.concurrent.StructuredTaskScope", "Joiner"),
    ("java.util.concurrent.atomic", "AtomicLong"),
    ("java.util.concurrent.locks", "ReentrantLock"),
    ("java.util.stream", "Stream"),
    ("org.slf4j", "Logger LoggerFactory MDC"),
    ("org.springframework.beans.factory", "NoSuchBeanDefinitionException"),
    ("org.springframework.boot", "ApplicationRunner"),
    ("org.springframework.context.annotation", "Bean Configuration Primary"),
    (
        "org.springframework.core.task",
        "AsyncTaskExecutor SimpleAsyncTaskExecutor TaskDecorator TaskRejectedException",
    ),
    ("org.springframework.core.task.support", "TaskExecutorAdapter"),
    ("org.springframework.dao", "DataAccessException"),
    ("org.springframework.http.client", "JdkClientHttpRequestFactory"),
    ("org.springframework.jdbc.core.simple", "JdbcClient"),
    ("org.springframework.r2dbc.core", "DatabaseClient"),
    ("org.springframework.scheduling.annotation", "Async EnableAsync"),
    ("org.springframework.scheduling.concurrent", "ThreadPoolTaskExecutor"),
    ("org.springframework.stereotype", "Component Repository Service"),
    ("org.springframework.transaction.reactive", "TransactionalOperator"),
    ("org.springframework.transaction.support", "TransactionTemplate"),
    ("org.springframework.web.bind.annotation", "GetMapping PostMapping RestController"),
    ("org.springframework.web.client", "RestClient RestClientException"),
    ("org.springframework.web.reactive.function.client", "WebClient"),
    ("reactor.core.publisher", "BufferOverflowStrategy Flux Mono"),
    ("reactor.core.scheduler", "Schedulers"),
];

pub struct Class {
    pub annotation: &'static str,
    /// Fields that have their values written out.
    pub declared: IndexSet<String>,
    /// Fields that Spring hands to the constructor, with their types.
    pub injected: IndexMap<String, String>,
    pub methods: Vec<Source>,
    /// Whole methods, each there once.
    pub helpers: IndexSet<&'static str>,
}

impl Class {
    pub fn new(annotation: &'static str) -> Self {
        Self {
            annotation,
            declared: IndexSet::new(),
            injected: IndexMap::new(),
            methods: Vec::new(),
            helpers: IndexSet::new(),
        }
    }

    /// The methods come first, since they are the lesson.
    pub fn source(&self, name: &str) -> Source {
        let mut source = Source::default();
        source.line(self.annotation);
        source.open(format!("class {name}"));
        self.methods.iter().for_each(|method| source.paragraph(method));
        let mut fields = Source::default();
        self.declared.iter().for_each(|field| fields.line(field));
        for (field, kind) in &self.injected {
            fields.line(format!("private final {kind} {field};"));
        }
        if fields.mark() > 0 {
            source.paragraph(&fields);
        }
        if !self.injected.is_empty() {
            let parameters = self.injected.iter().map(|(field, kind)| format!("{kind} {field}"));
            let mut constructor = Source::default();
            constructor.open(format!("{name}({})", parameters.collect::<Vec<_>>().join(", ")));
            for field in self.injected.keys() {
                constructor.line(format!("this.{field} = {field};"));
            }
            constructor.close();
            source.paragraph(&constructor);
        }
        for text in &self.helpers {
            let mut helper = Source::default();
            text.lines().for_each(|line| helper.line(line));
            source.paragraph(&helper);
        }
        source.close();
        source
    }
}

/// For an identifier.
pub fn capitalised(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..]
}
