//! The exceptions that a task can meet, and how Java prints them.

use serde::{Serialize, Serializer};

use crate::scenario::{Plan, ResourceKind, ResourcePlan, TextId};

/// A class, and the chain of its causes. It is copied into events and futures, so it is packed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Exception {
    /// The outermost is in the lowest bits.
    classes: u64,
    /// The root cause's. A wrapper's message is its cause's `toString()`.
    message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    None,
    Text(TextId),
    NoNativeThread,
    NoHeapSpace,
    NoSpareWorker,
    ConcurrencyLimit(u32),
    TomcatQueueFull,
    ElasticQueueFull(u32),
    ConnectionTimedOut,
    /// These name the resource, or the breaker, by its index.
    NoPermit {
        resource: u16,
        waiting: u32,
    },
    AcquisitionInterrupted(u16),
    DataSourceClosed(u16),
    NotPermitted {
        breaker: u16,
        is_half_open: bool,
    },
    TimeLimiter,
    NotBound,
    BlockOnLoop,
    BlockTimedOut,
    Overrun,
    NoDemandForTick(u32),
}

macro_rules! classes {
    ($($class:ident $name:literal $(: $parent:ident)?,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Class { $($class,)* }

        impl Class {
            pub const ALL: &[Self] = &[$(Self::$class,)*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$class => $name,)* }
            }

            fn parent(self) -> Option<Self> {
                match self { $(Self::$class => None$(.or(Some(Self::$parent)))?,)* }
            }
        }
    };
}

classes! {
    Throwable "java.lang.Throwable",
    Error "java.lang.Error": Throwable,
    StackOverflow "java.lang.StackOverflowError": Error,
    OutOfMemory "java.lang.OutOfMemoryError": Error,
    Exception "java.lang.Exception": Throwable,
    Interrupted "java.lang.InterruptedException": Exception,
    Timeout "java.util.concurrent.TimeoutException": Exception,
    Execution "java.util.concurrent.ExecutionException": Exception,
    Runtime "java.lang.RuntimeException": Exception,
    IllegalArgument "java.lang.IllegalArgumentException": Runtime,
    IllegalState "java.lang.IllegalStateException": Runtime,
    Cancellation "java.util.concurrent.CancellationException": IllegalState,
    Completion "java.util.concurrent.CompletionException": Runtime,
    RejectedExecution "java.util.concurrent.RejectedExecutionException": Runtime,
    TaskRejected "org.springframework.core.task.TaskRejectedException": RejectedExecution,
    ReactorRejected "reactor.core.Exceptions$ReactorRejectedExecutionException": RejectedExecution,
    NoSuchElement "java.util.NoSuchElementException": Runtime,
    Connect "java.net.ConnectException": Exception,
    Sql "java.sql.SQLException": Exception,
    SqlTransientConnection "java.sql.SQLTransientConnectionException": Sql,
    ScopeFailed "java.util.concurrent.StructuredTaskScope$FailedException": Runtime,
    ScopeTimeout "java.util.concurrent.StructuredTaskScope$TimeoutException": Runtime,
    Overflow "reactor.core.Exceptions$OverflowException": IllegalState,
    BulkheadFull "io.github.resilience4j.bulkhead.BulkheadFullException": Runtime,
    PermissionCancelled "io.github.resilience4j.core.exception.AcquirePermissionCancelledException": IllegalState,
    CallNotPermitted "io.github.resilience4j.circuitbreaker.CallNotPermittedException": Runtime,
    NoSuchBean "org.springframework.beans.factory.NoSuchBeanDefinitionException": Runtime,
}

impl Class {
    /// By its full name, or any tail of that, as source code would spell it.
    pub fn named(name: &str) -> Option<Self> {
        let tail = format!(".{}", name.replace('$', "."));
        let ends_so =
            |class: &Self| format!(".{}", class.name().replace('$', ".")).ends_with(&tail);
        Self::ALL.iter().copied().find(ends_so)
    }

    pub fn simple_name(self) -> &'static str {
        self.name().rsplit(['.', '$']).next().unwrap_or_default()
    }

    /// `instanceof`.
    pub fn is_a(self, other: Self) -> bool {
        std::iter::successors(Some(self), |class| class.parent()).any(|class| class == other)
    }

    pub fn with(self, message: Message) -> Exception {
        Exception { classes: self as u64 + 1, message }
    }

    /// Past ten causes, the outermost wrapper gives way, so that the root cause is never lost.
    pub fn around(self, cause: Exception) -> Exception {
        let is_full = cause.chain().count() == (u64::BITS / CLASS_BITS) as usize;
        let causes = if is_full { cause.classes >> CLASS_BITS } else { cause.classes };
        Exception { classes: causes << CLASS_BITS | (self as u64 + 1), ..cause }
    }
}

const CLASS_BITS: u32 = 6;

impl From<Class> for Exception {
    fn from(class: Class) -> Self {
        class.with(Message::None)
    }
}

impl Exception {
    pub fn class(self) -> Class {
        Class::ALL[(self.classes & ((1 << CLASS_BITS) - 1)) as usize - 1]
    }

    pub fn cause(self) -> Option<Self> {
        let classes = self.classes >> CLASS_BITS;
        (classes != 0).then_some(Self { classes, ..self })
    }

    /// Itself, and then its causes.
    pub fn chain(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |exception| exception.cause())
    }

    /// As a `CompletableFuture` passes it on: in a `CompletionException`, but only one.
    pub fn in_completion(self) -> Self {
        if self.class() == Class::Completion { self } else { Class::Completion.around(self) }
    }

    /// What the task threw, if this is what `get()` made of it.
    pub fn unwrapped(self) -> Self {
        self.cause().filter(|_| self.class() == Class::Execution).unwrap_or(self)
    }

    /// As code that may throw no checked exception passes it on.
    pub fn unchecked(self) -> Self {
        let is_checked = !self.class().is_a(Class::Runtime) && !self.class().is_a(Class::Error);
        if is_checked { Class::Runtime.around(self) } else { self }
    }

    /// As a `ForkJoinTask` gives it to another thread: inside a new one of the same class, which
    /// has that thread's stack trace. Spring's have no constructor that it could use.
    pub fn retraced(self) -> Self {
        match self.class() {
            Class::TaskRejected | Class::NoSuchBean => self,
            class => class.around(self),
        }
    }

    /// `CompletionException: TimeoutException`.
    pub fn simple_names(self) -> String {
        self.chain().map(|it| it.class().simple_name()).collect::<Vec<_>>().join(": ")
    }

    /// Its `toString()`.
    pub fn text(self, plan: &Plan) -> String {
        let message = self.message.text(plan);
        // These two have a cause, and a message of their own that does not name it.
        let hides_cause =
            matches!(self.message, Message::AcquisitionInterrupted(_) | Message::BlockTimedOut);
        let shown = self.chain().count() - usize::from(hides_cause);
        let names = self.chain().take(shown).map(|it| it.class().name());
        names.chain(message.as_deref()).collect::<Vec<_>>().join(": ")
    }
}

impl Message {
    fn text(self, plan: &Plan) -> Option<String> {
        let resource = |index: u16| &plan.resources[usize::from(index)];
        Some(match self {
            Self::None => return None,
            Self::Text(text) => plan.texts[text].clone(),
            Self::NoNativeThread => "unable to create native thread: possibly out of memory or \
                process/resource limits reached"
                .to_owned(),
            Self::NoHeapSpace => "Java heap space".to_owned(),
            Self::NoSpareWorker => "Thread limit exceeded replacing blocked worker".to_owned(),
            Self::ConcurrencyLimit(most) => format!("Concurrency limit reached: {most}"),
            Self::TomcatQueueFull => "Queue capacity is full".to_owned(),
            Self::ElasticQueueFull(capacity) => format!(
                "Task capacity of bounded elastic scheduler reached while scheduling 1 tasks \
                 ({}/{capacity})",
                u64::from(capacity) + 1,
            ),
            Self::ConnectionTimedOut => "Connection timed out".to_owned(),
            Self::NoPermit { resource: index, waiting } => no_permit(resource(index), waiting),
            Self::AcquisitionInterrupted(index) => {
                format!("{} - Interrupted during connection acquisition", resource(index).name)
            }
            Self::DataSourceClosed(index) => {
                // HikariCP does say it twice.
                let name = &resource(index).name;
                format!("HikariDataSource HikariDataSource ({name}) has been closed.")
            }
            Self::NotPermitted { breaker, is_half_open } => format!(
                "CircuitBreaker '{}' is {} and does not permit further calls",
                plan.breakers[usize::from(breaker)].name,
                if is_half_open { "HALF_OPEN" } else { "OPEN" },
            ),
            Self::TimeLimiter => "TimeLimiter 'default' recorded a timeout exception.".to_owned(),
            Self::NotBound => "ScopedValue not bound".to_owned(),
            Self::BlockOnLoop => "block()/blockFirst()/blockLast() are blocking, which is not \
                supported in this thread"
                .to_owned(),
            Self::BlockTimedOut => "Timeout on blocking read".to_owned(),
            Self::NoDemandForTick(tick) => format!(
                "Could not emit tick {tick} due to lack of requests (interval doesn't support \
                 small downstream requests that replenish slower than the ticks)"
            ),
            Self::Overrun => "The receiver is overrun by more signals than expected \
                (bounded queue...)"
                .to_owned(),
        })
    }
}

fn no_permit(resource: &ResourcePlan, waiting: u32) -> String {
    let ResourcePlan { name, permits, kind, timeout } = resource;
    if *kind == ResourceKind::Bulkhead {
        return format!("Bulkhead '{name}' is full and does not permit further calls");
    }
    format!(
        "{name} - Connection is not available, request timed out after {}ms \
         (total={permits}, active={permits}, idle=0, waiting={waiting})",
        timeout.unwrap_or_default().0 / 1_000_000,
    )
}

/// As its simple class name.
impl Serialize for Exception {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.class().simple_name())
    }
}
