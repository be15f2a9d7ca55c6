//! The executors, as fields of `Main`, and the steps that call their methods.

use super::Program;
use super::source::{Source, amount_and_unit, integer, quoted};
use crate::scenario::{
    Decorator, Kind, PoolPlan, PoolSettings, Preset, QueueType, Rejection, Step, TaskScope,
    UNBOUNDED,
};

pub struct Field {
    /// Its `ExecutorService`.
    pub service: String,
    /// Its `ThreadPoolExecutor`, if anything calls a method that only that class has.
    pool: Option<String>,
}

/// The executor and the call, if the step needs a `ThreadPoolExecutor`.
fn tuning(step: &Step, policy: impl Fn(Rejection) -> String) -> Option<(&str, String)> {
    let (executor, argument) = match step {
        Step::Purge(it) | Step::PrestartCoreThread(it) | Step::PrestartAllCoreThreads(it) => {
            (it, String::new())
        }
        Step::SetCorePoolSize(it) => (&it.executor, integer(it.value.0)),
        Step::SetMaximumPoolSize(it) => (&it.executor, integer(it.value.0)),
        Step::SetKeepAliveTime(it) => (&it.executor, amount_and_unit(it.value)),
        Step::AllowCoreThreadTimeOut(it) => (&it.executor, it.value.to_string()),
        Step::SetRejectedExecutionHandler(it) => (&it.executor, policy(it.value)),
        _ => return None,
    };
    Some((executor, format!("{}({argument})", step.key())))
}

/// The pattern and the first number, as arguments.
pub fn thread_names(settings: &PoolSettings) -> String {
    format!("{}, {}", quoted(&settings.thread_name.to_string()), settings.first_thread_number)
}

/// Whether it has a setting that its factory or constructor does not take.
fn needs_setters(settings: &PoolSettings) -> bool {
    let has_own_policy = settings.preset.is_some() && settings.rejection != Rejection::Abort;
    settings.kind == Kind::Pool
        && (settings.prestart || settings.allow_core_timeout || has_own_policy)
}

impl Program<'_> {
    pub(super) fn name_executors(&mut self) {
        for PoolPlan { name, settings, .. } in &self.plan.pools {
            let is_tuned = self.survey.any(|step| {
                tuning(step, |_| String::new()).is_some_and(|(executor, _)| executor == name)
            });
            let service = self.names.fresh(name, "pool");
            let pool = (is_tuned || needs_setters(settings))
                .then(|| self.names.fresh(&format!("{service}Pool"), "pool"));
            self.fields.push(Field { service, pool });
        }
    }

    /// Without a name, or with one that the scenario does not declare, it is the default executor.
    pub(super) fn pool_index(&self, name: Option<&str>) -> usize {
        name.and_then(|name| self.scenario.executors.get_index_of(name))
            .or_else(|| self.plan.pools.iter().position(|pool| pool.settings.common))
            .expect("compiling adds the common pool if anything needs it")
    }

    pub(super) fn executor(&self, name: Option<&str>) -> &str {
        &self.fields[self.pool_index(name)].service
    }

    /// Whose threads its subtasks get. Compiling adds one for the scopes that name none.
    pub(super) fn scope_executor(&self, scope: &TaskScope) -> &str {
        let mut added =
            self.plan.pools.iter().zip(&self.fields).skip(self.scenario.executors.len());
        match added.find(|(pool, _)| scope.to.is_none() && pool.settings.is_virtual()) {
            Some((_, field)) => &field.service,
            None => self.executor(scope.to.as_deref()),
        }
    }

    pub(super) fn write_executors(&self, main: &mut Source) {
        if let Some(pool) = self.plan.pools.iter().find(|pool| pool.settings.is_virtual()) {
            main.open("static");
            main.line("// The carriers. Read once, when the first virtual thread is made.");
            main.line(format!(
                "System.setProperty(\"jdk.virtualThreadScheduler.parallelism\", \"{}\");",
                pool.settings.carriers
            ));
            main.close();
        }
        if let Some(common) = self.plan.pools.iter().find(|pool| pool.settings.common) {
            main.open("static");
            main.line(
                "// Read once, when the common pool is first used. The default is processors - 1.",
            );
            main.line(format!(
                "System.setProperty(\"java.util.concurrent.ForkJoinPool.common.parallelism\", \"{}\");",
                common.settings.core
            ));
            main.close();
        }
        for (planned, field) in self.plan.pools.iter().zip(&self.fields) {
            let mut source = Source::default();
            let mut executor = self.construction(planned);
            if let Some(pool) = &field.pool {
                let cast =
                    if executor.starts_with("Executors.") { "(ThreadPoolExecutor) " } else { "" };
                source.line(format!("static final ThreadPoolExecutor {pool} = {cast}{executor};"));
                executor = pool.clone();
            }
            executor = format!("recorded({}, {executor})", quoted(&planned.name));
            if let Some(decorator) = planned.settings.decorator {
                let restores = decorator == Decorator::CopyThenRestore;
                executor = format!("decorated({restores}, {executor})");
            }
            source.line(format!("static final ExecutorService {} = {executor};", field.service));
            main.paragraph(&source);
        }
    }

    fn construction(&self, PoolPlan { name, settings, .. }: &PoolPlan) -> String {
        let factory = if settings.is_virtual() { "namedVirtualThreads" } else { "namedThreads" };
        let threads = format!("{factory}({}, {})", quoted(name), thread_names(settings));
        let core = integer(settings.core.into());
        match (settings.kind, settings.preset) {
            (Kind::ForkJoin, _) if settings.common => "ForkJoinPool.commonPool()".to_owned(),
            (Kind::ForkJoin, _) => format!("new ForkJoinPool(\n{core}, {threads}, null, false)"),
            (Kind::ThreadPerTask, _) if self.plan.jdk < 21 => {
                format!("new ThreadPerTaskExecutor(\n{threads})")
            }
            (Kind::ThreadPerTask | Kind::Virtual, _) => {
                format!("Executors.newThreadPerTaskExecutor(\n{threads})")
            }
            (_, Some(Preset::Fixed)) => {
                format!("Executors.newFixedThreadPool(\n{core}, {threads})")
            }
            (_, Some(Preset::Cached)) => format!("Executors.newCachedThreadPool(\n{threads})"),
            (_, Some(Preset::Scheduled)) => {
                format!("Executors.newScheduledThreadPool(\n{core}, {threads})")
            }
            // This factory hides the setters.
            (_, Some(Preset::Single)) if needs_setters(settings) => {
                format!("Executors.newFixedThreadPool(\n1, {threads})")
            }
            (_, Some(Preset::Single)) => format!("Executors.newSingleThreadExecutor(\n{threads})"),
            (_, None) => format!(
                "new ThreadPoolExecutor(\n{core}, {}, // core and maximum pool size\n\
                 {}, // keep-alive\n{},\n{threads},\n{})",
                integer(settings.max.into()),
                amount_and_unit(settings.keep_alive.into()),
                queue(settings),
                self.policy(settings.rejection),
            ),
        }
    }

    /// What is left to set once the executors exist.
    pub(super) fn write_setters(&self, main: &mut Source) {
        for (PoolPlan { settings, .. }, field) in self.plan.pools.iter().zip(&self.fields) {
            let Some(pool) = &field.pool else { continue };
            if settings.preset.is_some() && settings.rejection != Rejection::Abort {
                let policy = self.policy(settings.rejection);
                main.line(format!("{pool}.setRejectedExecutionHandler({policy});"));
            }
            if settings.allow_core_timeout {
                main.line(format!("{pool}.allowCoreThreadTimeOut(true);"));
            }
            if settings.prestart {
                main.line(format!("{pool}.prestartAllCoreThreads();"));
            }
        }
    }

    fn policy(&self, policy: Rejection) -> String {
        let shuts_down = self
            .survey
            .any(|step| matches!(step, Step::Shutdown(_) | Step::ShutdownNow(_) | Step::Close(_)));
        let (class, can_drop) = match policy {
            Rejection::Abort => ("AbortPolicy", false),
            Rejection::CallerRuns => ("CallerRunsPolicy", shuts_down),
            Rejection::Discard => ("DiscardPolicy", true),
            Rejection::DiscardOldest => ("DiscardOldestPolicy", true),
            Rejection::Custom => {
                return "(entry, executor) -> { throw new IllegalArgumentException(); }".to_owned();
            }
        };
        let handler = format!("new ThreadPoolExecutor.{class}()");
        if can_drop { format!("notingDrops({handler})") } else { handler }
    }

    /// The statement for a step that calls a method of an executor.
    pub(super) fn executor_call(&self, step: &Step) -> Option<String> {
        Some(match step {
            Step::Shutdown(name) | Step::ShutdownNow(name) | Step::Close(name) => {
                format!("{}.{}();", self.executor(Some(name)), step.key())
            }
            Step::CloseResource(name) => format!("{}.closePool();", self.resource(name).0),
            Step::AwaitTermination { executor, timeout } => {
                let timeout = amount_and_unit(*timeout);
                format!("{}.awaitTermination({timeout});", self.executor(Some(executor)))
            }
            _ => {
                let (executor, call) = tuning(step, |policy| self.policy(policy))?;
                format!("{}.{call};", self.fields[self.pool_index(Some(executor))].pool.as_ref()?)
            }
        })
    }
}

pub fn queue(settings: &PoolSettings) -> String {
    match (settings.queue, settings.queue_type) {
        (0, _) => format!("new SynchronousQueue<>({})", if settings.fair { "true" } else { "" }),
        (UNBOUNDED, _) => "new LinkedBlockingQueue<>()".to_owned(),
        (capacity, QueueType::Linked) => format!("new LinkedBlockingQueue<>({capacity})"),
        (capacity, QueueType::Array) if settings.fair => {
            format!("new ArrayBlockingQueue<>({capacity}, true)")
        }
        (capacity, QueueType::Array) => format!("new ArrayBlockingQueue<>({capacity})"),
    }
}
