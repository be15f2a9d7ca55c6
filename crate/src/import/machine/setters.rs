//! The setters of executors. Java's, Kotlin's, a builder's and XML's are the same, spelt differently.

use super::constructors::{Call, timed};
use super::{Machine, Slot};
use crate::import::blueprint::{Blueprint, Maker, Setting};
use crate::import::convert::{Target, letters};
use crate::import::outcome::{Remark, Spot};
use crate::import::rules;
use crate::import::value::{Gap, MILLISECOND, ObjectId, SECOND, Traced, Value};

#[derive(Clone, Copy)]
enum Takes {
    Plain(Target),
    /// A number of these nanoseconds.
    Count(i128),
    AmountAndUnit,
    Handler,
    Threads,
}

/// For the letters of a property's name.
fn setter(maker: Maker, property: &str) -> Option<(Setting, Takes)> {
    use Setting::*;
    let [int, flag] = [Target::Int, Target::Flag].map(Takes::Plain);
    let duration = Takes::Plain(Target::Time(MILLISECOND));
    Some(match (maker, property) {
        (Maker::Hikari, "maximumpoolsize") => (Permits, int),
        (Maker::Hikari, "connectiontimeout") => (Timeout, Takes::Count(MILLISECOND)),
        (Maker::Connector, "minsparethreads") => (Core, int),
        (Maker::Connector, "maxthreads") => (Max, int),
        (Maker::Connector, "maxconnections") => (MaxConnections, int),
        (Maker::Connector, "acceptcount") => (AcceptCount, int),
        (Maker::ForkJoin, "parallelism") => (Parallelism, int),
        (
            Maker::Hikari
            | Maker::ForkJoin
            | Maker::CommonPool
            | Maker::Queue
            | Maker::Handler
            | Maker::Connector,
            _,
        ) => return None,
        (_, "corepoolsize") => (Core, int),
        (_, "maxpoolsize" | "maximumpoolsize") => (Max, int),
        (_, "queuecapacity") => (Queue, int),
        (_, "keepaliveseconds") => (KeepAlive, Takes::Count(SECOND)),
        (_, "keepalivetime") => (KeepAlive, Takes::AmountAndUnit),
        (_, "keepalive") => (KeepAlive, duration),
        (_, "allowcorethreadtimeout") => (CoreTimeout, flag),
        (_, "rejectedexecutionhandler") => (Rejection, Takes::Handler),
        (_, "prestartallcorethreads") => (Prestart, flag),
        (_, "threadnameprefix") => (ThreadName, Takes::Plain(Target::Text)),
        (_, "threadfactory") => (ThreadName, Takes::Threads),
        (_, "virtualthreads") => (Virtual, flag),
        (_, "concurrencylimit") => (ConcurrencyLimit, int),
        (_, "rejecttaskswhenlimitreached") => (RejectsAtLimit, flag),
        (_, "waitfortaskstocompleteonshutdown")
        | (Maker::PoolBuilder { .. }, "awaittermination") => (WaitsForTasks, flag),
        (_, "accepttasksaftercontextclose") => (AcceptsAfterClose, flag),
        (_, "strictearlyshutdown") => (StrictShutdown, flag),
        (_, "awaitterminationseconds") => (AwaitTermination, Takes::Count(SECOND)),
        (_, "awaitterminationmillis") => (AwaitTermination, Takes::Count(MILLISECOND)),
        (_, "awaitterminationperiod") => (AwaitTermination, duration),
        _ => return None,
    })
}

impl Machine<'_> {
    pub(super) fn has_property(&self, object: ObjectId, name: &str) -> bool {
        self.blueprint(&Value::Object(object))
            .is_some_and(|it| setter(it.maker, &letters(name)).is_some())
    }

    pub(super) fn library_getter(&self, object: ObjectId, name: &str) -> Option<Traced> {
        let blueprint = self.blueprint(&Value::Object(object))?;
        let (setting, takes) = setter(blueprint.maker, &letters(name))?;
        let given = blueprint.effective(setting)?;
        match (takes, &given.value) {
            (Takes::Plain(_), _) => Some(given),
            (Takes::Count(unit), Value::Time(nanos)) => {
                Some(given.with(Value::number((nanos / unit) as i64)))
            }
            _ => None,
        }
    }

    pub(super) fn library_method(
        &mut self,
        object: ObjectId,
        name: &str,
        arguments: &[Traced],
        spot: Spot,
    ) -> Option<Traced> {
        let this = Value::Object(object);
        let blueprint = self.blueprint(&this)?;
        match (blueprint.maker, name, arguments) {
            (_, "apply" | "also" | "let" | "run", _) => None,
            (Maker::Threads, _, _) => {
                Some(self.threads_method(object, Call { name, spot }, arguments))
            }
            (Maker::PoolBuilder { .. } | Maker::SimpleBuilder { .. }, _, _) => {
                self.builder_method(object, Call { name, spot }, arguments)
            }
            (maker, "initialize" | "afterPropertiesSet", []) if maker.is_springs_pool() => {
                let settings = blueprint.settings.clone();
                self.heap[object].made.as_mut()?.initialized_with = Some(settings);
                Some(Traced::default())
            }
            (_, "prestartAllCoreThreads", []) => {
                self.set_property(object, name, &[Value::Flag(true).into()], spot)
            }
            (_, _, []) => self.library_getter(object, name.strip_prefix("get")?),
            _ => self.set_property(object, name, arguments, spot),
        }
    }

    /// `None` if it has no such setter.
    pub fn set_property(
        &mut self,
        object: ObjectId,
        name: &str,
        arguments: &[Traced],
        spot: Spot,
    ) -> Option<Traced> {
        self.set_as(
            object,
            name.strip_prefix("set").unwrap_or(name),
            arguments,
            Call { name, spot },
        )
    }

    pub fn set_as(
        &mut self,
        object: ObjectId,
        property: &str,
        arguments: &[Traced],
        call: Call,
    ) -> Option<Traced> {
        let (Call { name, spot }, this) = (call, Value::Object(object));
        let made = self.heap[object].made.as_ref()?;
        let maker = made.blueprint.maker;
        if maker == Maker::Threads {
            return Some(self.threads_method(object, call, arguments));
        }
        // A `ConcurrentTaskExecutor` gives up the thread of its own.
        if letters(property) == "concurrentexecutor" {
            self.heap[object].made = None;
            return Some(this.into());
        }
        let (setting, takes) = setter(maker, &letters(property))?;
        let is_live = maker == Maker::ThreadPoolExecutor;
        let has_started = is_live || made.initialized_with.is_some() || made.blueprint.is_bean;
        if made.has_had_work
            || has_started && self.context.is_later && made.root != self.context.root
        {
            self.note(Remark::ChangedLater { name: name.to_owned() }.at(spot));
            return Some(this.into());
        }
        let given = arguments.first()?.clone().set_by(name, spot);
        // The JDK's pool checks each value at once, even if the next call would have mended it.
        if is_live {
            self.check_now(object);
        }
        match takes {
            Takes::Plain(_) if given.value == Value::Null => {}
            Takes::Plain(target) => self.put(object, setting, target.convert(&given), call),
            Takes::Count(unit) => {
                self.put(object, setting, timed(&given, &Value::Unit(unit).into()), call)
            }
            Takes::AmountAndUnit => {
                self.put(object, setting, timed(&given, arguments.get(1)?), call)
            }
            Takes::Handler => self.take_handler(object, &given, call),
            Takes::Threads => self.take_threads(object, &given, call),
        }
        Some(this.into())
    }

    /// A setter of an object that nothing in the text makes, but that only Tomcat's connector has.
    pub(super) fn set_on_connector(
        &mut self,
        name: &str,
        arguments: &[Traced],
        spot: Spot,
    ) -> Option<Traced> {
        setter(Maker::Connector, &letters(name.strip_prefix("set")?))?;
        let signs = ["getProtocolHandler", "protocolHandler", "TomcatProtocolHandlerCustomizer"];
        signs.iter().find(|it| self.program.users.contains_key(*it))?;
        let connector = self.begin(Maker::Connector, spot);
        self.set_property(connector, name, arguments, spot)
    }

    /// `BeanUtils.copyProperties`, which Spring and Apache give their arguments in opposite orders.
    pub(super) fn copy_properties(
        &mut self,
        [first, second]: [&Traced; 2],
        spot: Spot,
    ) -> Option<Traced> {
        let (source, target) =
            if self.is_executor(&first.value) { (second, first) } else { (first, second) };
        let pool = target.value.object().filter(|_| self.is_executor(&target.value))?;
        if let Some(Gap::Ask { name: source, .. }) = source.value.gaps().first() {
            for name in ["corePoolSize", "maxPoolSize", "queueCapacity"] {
                let asked = self.asked(&format!("{source}.{name}"), spot);
                self.set_property(pool, name, &[asked], spot);
            }
            return Some(Traced::default());
        }
        let (program, source) = (self.program, source.value.object()?);
        for class in program.lineage(self.heap[source].class?) {
            for field in &program.classes[class].fields {
                self.steps += 1;
                if let Some(value) = self
                    .has_property(pool, field.name)
                    .then(|| self.field(source, field.name))
                    .flatten()
                {
                    self.set_property(pool, field.name, &[value], spot);
                }
            }
        }
        Some(Traced::default())
    }

    fn check_now(&mut self, object: ObjectId) {
        let blueprint = self.blueprint(&Value::Object(object));
        let unhindered = blueprint.filter(|it| !it.settings.contains_key(&Setting::Obstacle));
        if let Some(refusal) = unhindered.and_then(rules::broken) {
            self.write(object, Slot::Setting(Setting::Obstacle), Value::from(refusal).into());
        }
    }

    /// Boot's builders never change: each method returns a new one.
    fn builder_method(
        &mut self,
        builder: ObjectId,
        call: Call,
        arguments: &[Traced],
    ) -> Option<Traced> {
        let mut made = self.heap[builder].made.clone()?;
        let from = made.blueprint.maker;
        if !matches!(call.name, "build" | "configure") {
            if call.name.ends_with("ustomizers") {
                made.customizers.extend_from_slice(arguments);
            }
            self.steps += 20 + made.customizers.len();
            let next = self.allocate(super::Object { made: Some(made), ..Default::default() });
            self.set_property(next, call.name, arguments, call.spot);
            return Some(Value::Object(next).into());
        }
        let maker = match from {
            Maker::PoolBuilder { is_boots: true } => Maker::BootPool,
            Maker::PoolBuilder { is_boots: false } => Maker::TaskExecutor,
            Maker::SimpleBuilder { is_boots: true } => Maker::BootSimple,
            _ => Maker::SimpleAsync,
        };
        let given = arguments
            .first()
            .filter(|it| self.is_executor(&it.value))
            .and_then(|it| it.value.object());
        let executor = given.unwrap_or_else(|| self.begin(maker, call.spot));
        if maker == Maker::BootPool {
            // Boot's builder sets its defaults too, over whatever the executor had.
            let Blueprint { maker: its_maker, settings, .. } =
                &mut self.heap[executor].made.as_mut()?.blueprint;
            *its_maker = maker;
            settings.retain(|setting, _| matches!(setting, Setting::Rejection | Setting::Prestart));
        }
        self.take_over(executor, &Value::Object(builder), from);
        if maker == Maker::BootPool {
            self.customize(executor);
        }
        self.apply_customizers(&made.customizers, executor);
        Some(Value::Object(executor).into())
    }
}
