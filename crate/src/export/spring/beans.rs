//! What the methods use: shared fields, repositories, and executors with their decorators.

use super::App;
use super::classes::capitalised;
use super::method::Body;
use crate::export::source::{Source, integer, quoted};
use crate::scenario::{
    Decorator, Flavour, Kind, PoolPlan, PoolSettings, Rejection, ResourceKind, StateKind, UNBOUNDED,
};

const CONFIGURATION: &str = "ExecutorConfiguration";
const EXECUTOR_TYPE: &str = "AsyncTaskExecutor";

impl Body<'_, '_> {
    /// Returns its field.
    pub fn repository(&mut self, pool: &str, is_reactive: bool) -> String {
        let field = self.app.identifier(if is_reactive { "reactive" } else { "resource" }, pool);
        let name = format!("{}Repository", capitalised(&field));
        if !self.app.classes.contains_key(&name) {
            let (client, head, tail) = if is_reactive {
                ("DatabaseClient", "Mono<Integer> query()", ".mapValue(Integer.class).one()")
            } else {
                ("JdbcClient", "Integer query()", ".query(Integer.class).single()")
            };
            let mut method = Source::default();
            method.open(head);
            method.line(format!("return client.sql(\"select 1\")\n{tail};"));
            method.close();
            let class = self.app.class(&name, "@Repository");
            class.methods.push(method);
            class.injected.insert("client".to_owned(), client.to_owned());
            self.app.configure_connections(pool, is_reactive);
        }
        self.inject(&name, &field)
    }
}

impl App<'_> {
    pub(super) fn declare_shared(&mut self) {
        let state = self.plan.state.iter().filter_map(|state| {
            let name = self.identifier("state", &state.name);
            let made = |kind: &str, value: &str| format!("static final {kind} {name} = {value};");
            Some(match state.kind {
                StateKind::Static => format!("static String {name};"),
                StateKind::Counter => format!("static long {name};"),
                StateKind::AtomicCounter => made("AtomicLong", "new AtomicLong()"),
                StateKind::ThreadLocal => made("ThreadLocal<String>", "new ThreadLocal<>()"),
                StateKind::InheritableThreadLocal => {
                    made("ThreadLocal<String>", "new InheritableThreadLocal<>()")
                }
                StateKind::ScopedValue => made("ScopedValue<String>", "ScopedValue.newInstance()"),
                StateKind::Mdc => return None,
            })
        });
        let locks = self.plan.resources.iter().filter_map(|it| {
            let (kind, class, arguments) = match it.kind {
                ResourceKind::Semaphore => {
                    ("resource", "Semaphore", format!("{}, true", it.permits))
                }
                ResourceKind::Monitor => ("lock", "Object", String::new()),
                ResourceKind::Lock => ("lock", "ReentrantLock", "true".to_owned()),
                ResourceKind::Connections | ResourceKind::Bulkhead => return None,
            };
            let name = self.identifier(kind, &it.name);
            Some(format!("static final {class} {name} = new {class}({arguments});"))
        });
        let fields: Vec<String> = state.chain(locks).collect();
        let entry = self.entry();
        self.classes[entry].declared.extend(fields);
    }

    /// Returns its field.
    pub(super) fn inject_executor(&mut self, class: &str, name: &str) -> String {
        let field = self.identifier("executor", name);
        self.classes[class].injected.insert(field.clone(), EXECUTOR_TYPE.to_owned());
        field
    }

    pub(super) fn add_executor_beans(&mut self) {
        let has_async = self.jobs.values().any(|job| job.class != self.entry());
        let is_enabled =
            self.scenario.spring.as_ref().is_some_and(|it| it.enable_async != Some(false));
        if has_async && is_enabled {
            self.class(CONFIGURATION, "@Configuration @EnableAsync");
        }
        for (index, pool) in self.plan.pools.iter().enumerate() {
            let name = self.identifier("executor", &pool.name);
            let is_injected = self.classes.values().any(|class| class.injected.contains_key(&name));
            let is_declared = index < self.scenario.executors.len();
            if !is_declared && pool.source.spring == Some(Flavour::Boot) {
                self.properties.set(
                    "spring.task.execution.pool.core-size",
                    pool.source.core.map_or(8, |it| it.0),
                );
            } else if is_injected || is_declared && pool.settings.bean.is_bean {
                let bean = self.executor_bean(&name, pool);
                self.class(CONFIGURATION, "@Configuration").methods.push(bean);
            }
        }
    }

    fn executor_bean(&self, name: &str, pool: &PoolPlan) -> Source {
        let settings = &pool.settings;
        let mut source = Source::default();
        if matches!(settings.kind, Kind::Tomcat | Kind::EventLoop) {
            source.line("// The scenario has a server here, for which a pool stands in.");
        }
        source.line(if settings.bean.is_primary { "@Bean @Primary" } else { "@Bean" });
        source.open(format!("{EXECUTOR_TYPE} {name}()"));
        let prefix =
            quoted(pool.source.thread_prefix.as_ref().unwrap_or(&format!("{}-", pool.name)));
        let adapted = |executor: String| format!("new TaskExecutorAdapter({executor})");
        let (made, setters) = match settings.kind {
            Kind::ForkJoin if settings.common => {
                (adapted("ForkJoinPool.commonPool()".into()), vec![])
            }
            Kind::ForkJoin => (adapted(format!("new ForkJoinPool({})", settings.core)), vec![]),
            Kind::BoundedElastic => {
                let sizes = format!("{}, {}", settings.max, settings.queue);
                let scheduler = format!("Schedulers.newBoundedElastic({sizes}, {prefix})");
                (adapted(format!("\n{scheduler}::schedule")), vec![])
            }
            Kind::ThreadPerTask | Kind::Virtual => {
                let limit = (settings.max != UNBOUNDED)
                    .then(|| format!("ConcurrencyLimit({})", settings.max));
                let rejects = settings
                    .rejects_at_limit
                    .then(|| "RejectTasksWhenLimitReached(true)".to_owned());
                (
                    format!("new SimpleAsyncTaskExecutor({prefix})"),
                    limit.into_iter().chain(rejects).collect(),
                )
            }
            Kind::Pool | Kind::Tomcat | Kind::EventLoop => {
                ("new ThreadPoolTaskExecutor()".to_owned(), pool_setters(settings, &prefix))
            }
        };
        source.line(format!("var executor = {made};"));
        let is_virtual = settings.is_virtual().then(|| "VirtualThreads(true)".to_owned());
        for setter in setters.into_iter().chain(is_virtual) {
            source.line(format!("executor.set{setter};"));
        }
        if let Some(decorator) = settings.decorator {
            self.write_decorator(decorator, &mut source);
        }
        source.line("return executor;");
        source.close();
        source
    }

    fn write_decorator(&self, decorator: Decorator, source: &mut Source) {
        // For each: its name, how to read it, and the method that writes it.
        let mut copied = Vec::new();
        for state in self.plan.state.iter().filter(|state| state.kind.is_thread_local()) {
            let name = self.identifier("state", &state.name);
            let (key, field) = (quoted(&state.name), format!("{}.{name}", self.entry()));
            copied.push(match state.kind {
                StateKind::Mdc => [
                    name,
                    format!("MDC.get({key})"),
                    format!("MDC.put({key}, "),
                    format!("MDC.remove({key})"),
                ],
                _ => [
                    name,
                    format!("{field}.get()"),
                    format!("{field}.set("),
                    format!("{field}.remove()"),
                ],
            });
        }
        let restores = decorator == Decorator::CopyThenRestore;
        source.open("executor.setTaskDecorator(task ->");
        for [name, read, ..] in &copied {
            source.line(format!("var {name} = {read}; // on the submitter's thread"));
        }
        source.open("return () ->");
        for [name, read, write, _] in &copied {
            if restores {
                source.line(format!("var {name}_before = {read};"));
            }
            source.line(format!("{write}{name});"));
        }
        source.open("try");
        source.line("task.run();");
        source.reopen("finally");
        for [name, _, write, clear] in &copied {
            source.line(if restores {
                format!("{write}{name}_before);")
            } else {
                format!("{clear};")
            });
        }
        source.close();
        source.close_with(";");
        source.close_with(");");
    }
}

fn pool_setters(settings: &PoolSettings, prefix: &str) -> Vec<String> {
    let handler = match settings.rejection {
        Rejection::Abort => None,
        Rejection::Custom => Some("(task, it) -> { throw new IllegalArgumentException(); }".into()),
        policy => Some(format!("new ThreadPoolExecutor.{policy:?}Policy()")),
    };
    let seconds = |millis: f64| (millis / 1000.0).ceil().min(f64::from(i32::MAX));
    let (keep_alive, bean) = (seconds(settings.keep_alive.millis()), settings.bean);
    let patience = seconds(bean.await_termination.millis());
    let flag = |name: &str, is_set: bool| is_set.then(|| format!("{name}(true)"));
    let setters = [
        Some(format!("CorePoolSize({})", settings.core)),
        Some(format!("MaxPoolSize({})", integer(settings.max.into()))),
        (settings.queue != UNBOUNDED).then(|| format!("QueueCapacity({})", settings.queue)),
        (keep_alive != 60.0).then(|| format!("KeepAliveSeconds({keep_alive})")),
        flag("AllowCoreThreadTimeOut", settings.allow_core_timeout),
        flag("PrestartAllCoreThreads", settings.prestart),
        handler.map(|handler| format!("RejectedExecutionHandler({handler})")),
        flag("WaitForTasksToCompleteOnShutdown", bean.waits_for_tasks),
        flag("AcceptTasksAfterContextClose", bean.accepts_after_close),
        flag("StrictEarlyShutdown", bean.strict_early_shutdown),
        (patience > 0.0).then(|| format!("AwaitTerminationSeconds({patience})")),
        Some(format!("ThreadNamePrefix({prefix})")),
    ];
    setters.into_iter().flatten().collect()
}
