//! The constructors and factories of executors, and of their queues and rejection handlers.

use super::{Machine, Slot, standard};
use crate::import::blueprint::{Blueprint, Maker, Setting};
use crate::import::convert::{self, Target};
use crate::import::outcome::{Expected, Reason, Remark, Spot};
use crate::import::value::{Gap, ObjectId, SECOND, Shape, Traced, Value};

const UNBOUNDED: Value = Value::Int(i32::MAX);

/// A constructor or a method at its place, to which the settings that it makes are put down.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub name: &'a str,
    pub spot: Spot,
}

impl Machine<'_> {
    /// `None` for a class that has nothing to do with executors.
    pub fn construct(&mut self, class: &str, arguments: &[Traced], spot: Spot) -> Option<Traced> {
        let call = Call { name: class, spot };
        let maker = match (class, arguments) {
            ("AtomicInteger" | "AtomicLong", []) => return Some(Value::Counter(0).into()),
            ("AtomicInteger" | "AtomicLong", [at]) => {
                return Some(Value::Counter(at.value.whole()?).into());
            }
            ("Integer" | "Long" | "String", [value]) => {
                return Some(Target::of_type(class)?.convert(value));
            }
            _ if class.contains("Schedule")
                && (class.ends_with("Executor") || class.ends_with("TaskScheduler")) =>
            {
                self.note(Remark::Scheduler { name: class.to_owned() }.at(spot));
                return None;
            }
            ("ThreadPoolExecutor", _) => return Some(self.thread_pool(call, arguments)),
            ("ThreadPoolTaskExecutor", _) => Maker::TaskExecutor,
            ("ThreadPoolExecutorFactoryBean", _) => Maker::FactoryBean,
            ("ThreadPoolTaskExecutorBuilder" | "TaskExecutorBuilder", _) => {
                Maker::PoolBuilder { is_boots: false }
            }
            ("SimpleAsyncTaskExecutorBuilder", _) => Maker::SimpleBuilder { is_boots: false },
            ("SimpleAsyncTaskExecutor" | "VirtualThreadTaskExecutor", _) => {
                let executor = self.begin(Maker::SimpleAsync, spot);
                if class == "VirtualThreadTaskExecutor" {
                    self.put(executor, Setting::Virtual, Value::Flag(true), call);
                }
                match arguments.first() {
                    Some(threads) if threads.value.object().is_some() => {
                        self.take_threads(executor, threads, call)
                    }
                    Some(prefix) if class == "VirtualThreadTaskExecutor" => {
                        let names = prefix.with(prefix.value.numbered_from(0));
                        self.put(executor, Setting::ThreadName, names, call);
                    }
                    Some(prefix) => {
                        self.put(executor, Setting::ThreadName, Target::Text.convert(prefix), call)
                    }
                    None => {}
                }
                return Some(Value::Object(executor).into());
            }
            ("ConcurrentTaskExecutor", []) => {
                return self.factory("Executors", "newSingleThreadExecutor", &[], spot);
            }
            ("ForkJoinPool" | "ForkJoinPoolFactoryBean", _) => {
                return Some(self.fork_join(call, arguments.first()));
            }
            ("HikariConfig", []) | ("HikariDataSource", []) => Maker::Hikari,
            // A subclass that is not in the text, such as one that logs.
            (_, [])
                if class.ends_with("ThreadPoolTaskExecutor")
                    || class.ends_with("PoolExecutor")
                        && self.program.users.contains_key("setMaxPoolSize") =>
            {
                self.note(Remark::ForeignSubclass { class: class.to_owned() }.at(spot));
                Maker::TaskExecutor
            }
            (_, [_, _, _, Traced { value: Value::Unit(_), .. }, _, ..])
                if class.contains("Executor") || class.contains("ThreadPool") =>
            {
                self.note(Remark::ForeignSubclass { class: class.to_owned() }.at(spot));
                return Some(self.thread_pool(call, arguments));
            }
            _ if class.ends_with("Policy") => {
                let policy = convert::policy(class).filter(|it| *it != "custom")?;
                let handler = self.begin(Maker::Handler, spot);
                self.put(handler, Setting::Rejection, Value::text(policy), call);
                return Some(Value::Object(handler).into());
            }
            _ => {
                return self
                    .queue(call, arguments)
                    .or_else(|| self.construct_threads(call, arguments));
            }
        };
        Some(Value::Object(self.begin(maker, spot)).into())
    }

    /// `class` is empty for a static import.
    pub fn factory(
        &mut self,
        class: &str,
        name: &str,
        arguments: &[Traced],
        spot: Spot,
    ) -> Option<Traced> {
        let call = Call { name, spot };
        let (size, threads) =
            (arguments.first().map(|it| Target::Int.convert(it)), arguments.last());
        let (core, max, queue, keep_alive, threads) = match (class, name) {
            ("Executors" | "", "newFixedThreadPool") => {
                (size.clone()?, size?, UNBOUNDED, 0, arguments.get(1))
            }
            ("Executors" | "", "newSingleThreadExecutor") => {
                (Value::Int(1).into(), Value::Int(1).into(), UNBOUNDED, 0, threads)
            }
            ("Executors" | "", "newCachedThreadPool") => {
                (Value::Int(0).into(), UNBOUNDED.into(), Value::Int(0), 60, threads)
            }
            ("Executors" | "", "newWorkStealingPool") => {
                return Some(self.fork_join(call, arguments.first()));
            }
            ("Executors" | "", "newThreadPerTaskExecutor" | "newVirtualThreadPerTaskExecutor") => {
                let executor = self.begin(Maker::ThreadPerTask, spot);
                match threads {
                    Some(threads) => self.take_threads(executor, threads, call),
                    None => self.put(executor, Setting::Virtual, Value::Flag(true), call),
                }
                return Some(Value::Object(executor).into());
            }
            ("Executors" | "", "newScheduledThreadPool" | "newSingleThreadScheduledExecutor") => {
                self.note(Remark::Scheduler { name: name.to_owned() }.at(spot));
                return None;
            }
            ("ForkJoinPool" | "", "commonPool") => {
                return Some(Value::Object(self.begin(Maker::CommonPool, spot)).into());
            }
            ("Queues", _) => {
                return self.queue(Call { name: name.strip_prefix("new")?, spot }, arguments);
            }
            _ => return self.threads_factory(class, call),
        };
        let pool = self.begin(Maker::ThreadPoolExecutor, spot);
        self.put(pool, Setting::Core, core, call);
        self.put(pool, Setting::Max, max, call);
        self.put(pool, Setting::Queue, queue, call);
        self.put(pool, Setting::KeepAlive, Value::Time(keep_alive * SECOND), call);
        if let Some(threads) = threads {
            self.take_threads(pool, threads, call);
        }
        Some(Value::Object(pool).into())
    }

    pub fn begin(&mut self, maker: Maker, spot: Spot) -> ObjectId {
        self.add(Blueprint::new(maker, self.context.site.or(Some(spot))))
    }

    pub fn put(
        &mut self,
        object: ObjectId,
        setting: Setting,
        value: impl Into<Traced>,
        call: Call,
    ) {
        let mut value = value.into().set_by(call.name, call.spot);
        // The method may have returned before it got here.
        if let Some((condition, _)) = self.context.doubt.as_ref().filter(|it| object < it.1) {
            value.value = condition.clone();
        }
        self.write(object, Slot::Setting(setting), value);
    }

    /// Gives an executor the settings of one of its parts. False if it is no such part.
    pub(super) fn take_over(&mut self, object: ObjectId, part: &Value, maker: Maker) -> bool {
        let part =
            self.blueprint(part).filter(|it| it.maker == maker).map(|it| it.settings.clone());
        for (setting, value) in part.iter().flatten() {
            match value.set_by.as_deref() {
                Some(by) => self.put(
                    object,
                    *setting,
                    value.clone(),
                    Call { name: &by.name, spot: by.spot.unwrap_or_default() },
                ),
                None => self.write(object, Slot::Setting(*setting), value.clone()),
            }
        }
        part.is_some()
    }

    fn thread_pool(&mut self, call: Call, arguments: &[Traced]) -> Traced {
        let pool = self.begin(Maker::ThreadPoolExecutor, call.spot);
        let [core, max, time, unit, queue, rest @ ..] = arguments else {
            let refusal = Reason::NoSuchConstructor { class: call.name.to_owned() }.at(call.spot);
            self.put(pool, Setting::Obstacle, Value::from(refusal), call);
            return Value::Object(pool).into();
        };
        let passed = |value: &Traced| value.clone().set_by(call.name, call.spot);
        self.put(pool, Setting::Core, Target::Int.convert(&passed(core)), call);
        self.put(pool, Setting::Max, Target::Int.convert(&passed(max)), call);
        self.put(pool, Setting::KeepAlive, timed(&passed(time), &passed(unit)), call);
        if !self.take_over(pool, &queue.value, Maker::Queue) {
            let capacity = match self.heap_class_name(&queue.value) {
                Some(class) => self.asked(class, call.spot),
                None => queue.clone(),
            };
            self.put(pool, Setting::Queue, Target::Int.convert(&passed(&capacity)), call);
        }
        let (threads, handler) = match rest {
            [] => (None, None),
            [only] if self.is_thread_factory(&only.value) => (Some(only), None),
            [only] => (None, Some(only)),
            [threads, handler, ..] => (Some(threads), Some(handler)),
        };
        if let Some(threads) = threads {
            self.take_threads(pool, threads, call);
        }
        if let Some(handler) = handler {
            self.take_handler(pool, handler, call);
        }
        Value::Object(pool).into()
    }

    fn heap_class_name(&self, value: &Value) -> Option<&str> {
        Some(self.program.classes[self.heap[value.object()?].class?].name)
    }

    /// The sixth argument of the constructor can be a factory or a handler.
    fn is_thread_factory(&self, value: &Value) -> bool {
        if let Some(blueprint) = self.blueprint(value) {
            return blueprint.maker == Maker::Threads;
        } else if self.is_function(value) {
            return self.parameter_count(value).is_some_and(|count| count < 2);
        }
        let is_named_so = |name: &str| {
            let name = name.to_ascii_lowercase();
            (name.contains("factory") || name.contains("thread"))
                && !["reject", "handler", "policy"].iter().any(|it| name.contains(it))
        };
        let class = value.object().and_then(|id| self.heap[id].class);
        let mut classes = class
            .into_iter()
            .flat_map(|it| self.program.lineage(it))
            .map(|it| &self.program.classes[it]);
        classes.any(|it| {
            it.methods_by_name.contains_key("newThread")
                || it.supers.iter().any(|it| is_named_so(it))
        }) || value
            .gaps()
            .iter()
            .any(|gap| matches!(gap, Gap::Ask { name, .. } if is_named_so(name)))
    }

    pub(super) fn take_handler(&mut self, pool: ObjectId, handler: &Traced, call: Call) {
        let class = handler.value.object().and_then(|id| self.heap[id].class);
        let mut classes = class.into_iter().flat_map(|it| self.program.lineage(it));
        let overrides = classes
            .any(|it| self.program.classes[it].methods_by_name.contains_key("rejectedExecution"));
        if !overrides && self.take_over(pool, &handler.value, Maker::Handler) {
            return;
        }
        let policy = match &handler.value {
            Value::Missing(it) if it.shape != Shape::Foreign => handler.clone(),
            Value::Object(_) | Value::Missing(_) | Value::Class(_) => Value::text("custom").into(),
            // Spring's setter takes null for the default.
            Value::Null => Value::text("abort").into(),
            other => match other.as_text().and_then(convert::policy) {
                Some(policy) => handler.with(Value::text(policy)),
                None => convert::refused(
                    &handler.clone().set_by(call.name, call.spot),
                    Expected::Policy,
                ),
            },
        };
        self.put(pool, Setting::Rejection, policy, call);
    }

    fn fork_join(&mut self, call: Call, parallelism: Option<&Traced>) -> Traced {
        let pool = self.begin(Maker::ForkJoin, call.spot);
        let parallelism = parallelism.cloned().unwrap_or_else(|| self.processors());
        self.put(pool, Setting::Parallelism, Target::Int.convert(&parallelism), call);
        Value::Object(pool).into()
    }

    fn queue(&mut self, call: Call, arguments: &[Traced]) -> Option<Traced> {
        let given = arguments
            .first()
            .map(|it| Target::Int.convert(&it.clone().set_by(call.name, call.spot)));
        let name = || call.name.to_owned();
        let bounded = given.map(|given| match given.value.whole() {
            Some(..1) => given
                .with(Reason::QueueNeedsCapacity { name: name() }.at(given.source_spot()).into()),
            Some(0x7fff_ffff) if call.name == "ArrayBlockingQueue" => {
                given.with(Reason::QueueFillsHeap { name: name() }.at(call.spot).into())
            }
            _ => given,
        });
        let (capacity, fair, more) = match call.name {
            "LinkedBlockingQueue" | "LinkedBlockingDeque" => (bounded, None, None),
            "TaskQueue" => (bounded, None, Some((Setting::GrowsFirst, Value::Flag(true)))),
            "ArrayBlockingQueue" => {
                (Some(bounded?), arguments.get(1), Some((Setting::QueueType, Value::text("array"))))
            }
            "SynchronousQueue" => (Some(Value::Int(0).into()), arguments.first(), None),
            "LinkedTransferQueue" => (None, None, None),
            // Their argument is only a first size.
            "PriorityBlockingQueue" | "DelayQueue" => {
                (None, None, Some((Setting::OddQueue, Value::text(call.name))))
            }
            _ => return None,
        };
        let queue = self.begin(Maker::Queue, call.spot);
        self.put(queue, Setting::Queue, capacity.unwrap_or(UNBOUNDED.into()), call);
        let fair = fair.map(|it| (Setting::Fair, Target::Flag.convert(it)));
        for (setting, value) in
            fair.into_iter().chain(more.map(|(setting, value)| (setting, value.into())))
        {
            self.put(queue, setting, value, call);
        }
        Some(Value::Object(queue).into())
    }
}

/// The duration of `amount, unit`.
pub fn timed(amount: &Traced, unit: &Traced) -> Traced {
    let (amount, unit) = (Target::Long.convert(amount), Target::Unit.convert(unit));
    let time = standard::duration(&amount.value, &unit.value);
    amount.with(time.or_else(|| Value::lacking([&amount.value, &unit.value])).unwrap_or_default())
}
