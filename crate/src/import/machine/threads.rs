//! Thread factories: whether their threads are virtual, and what they are called.
//!
//! A thread, a factory and a factory's builder are all the same here. A name that is `Null` is one
//! that a scenario cannot give, or that cannot be worked out. Nobody is asked for it.

use super::constructors::Call;
use super::{Machine, operators};
use crate::import::blueprint::{Maker, Setting};
use crate::import::outcome::Spot;
use crate::import::value::{ObjectId, Traced, Value};

impl Machine<'_> {
    pub(super) fn construct_threads(&mut self, call: Call, arguments: &[Traced]) -> Option<Traced> {
        let name = match call.name {
            "Thread" => arguments
                .iter()
                .take(3)
                .rfind(|it| it.value.object().is_none())
                .map(numbered_or_null),
            "CustomizableThreadFactory" => Some(
                arguments
                    .first()
                    .cloned()
                    .unwrap_or(Value::text("CustomizableThreadFactory-").into()),
            ),
            "ThreadFactoryBuilder" | "BasicThreadFactory" => None,
            _ => return None,
        };
        Some(self.threads(name, call))
    }

    pub(super) fn threads_factory(&mut self, class: &str, call: Call) -> Option<Traced> {
        match (class, call.name) {
            ("Thread" | "", "ofVirtual") => {
                let threads = self.threads(None, call);
                self.put(threads.value.object()?, Setting::Virtual, Value::Flag(true), call);
                Some(threads)
            }
            ("Thread" | "", "ofPlatform")
            | ("Executors" | "", "defaultThreadFactory")
            | ("ThreadFactoryBuilder" | "BasicThreadFactory", "create" | "builder") => {
                Some(self.threads(None, call))
            }
            _ => None,
        }
    }

    fn threads(&mut self, name: Option<Traced>, call: Call) -> Traced {
        let threads = self.begin(Maker::Threads, call.spot);
        if let Some(name) = name {
            self.put(threads, Setting::ThreadName, name, call);
        }
        Value::Object(threads).into()
    }

    pub(super) fn unnamed_threads(&mut self) -> Traced {
        self.threads(Some(Traced::default()), Call { name: "ThreadFactory", spot: Spot::default() })
    }

    /// Every other method of a builder leaves the names alone, and returns the builder.
    pub(super) fn threads_method(
        &mut self,
        threads: ObjectId,
        call: Call,
        arguments: &[Traced],
    ) -> Traced {
        let pattern = |given: &Traced, first| {
            let Some(pattern) = given.value.as_text() else { return given.clone() };
            let number = Value::text("").numbered_from(first);
            given.with(match operators::format(pattern, [number].into_iter()) {
                // Only the text before the number is kept, as a prefix.
                Some(Value::Numbered(it)) => Value::text(&it.before).numbered_from(first),
                _ => Value::Null,
            })
        };
        let from = |given: &Traced, first| given.with(given.value.numbered_from(first));
        let name = match (call.name, arguments) {
            ("setName" | "name", [name]) => Some(numbered_or_null(name)),
            ("name", [prefix, first]) => Some(from(prefix, first.value.whole().unwrap_or(1))),
            ("setNameFormat", [format]) => Some(pattern(format, 0)),
            ("namingPattern", [format]) => Some(pattern(format, 1)),
            ("setNamePrefix", [prefix]) => Some(from(prefix, 0)),
            ("setThreadNamePrefix" | "threadNamePrefix", [prefix]) => Some(prefix.clone()),
            _ => None,
        };
        if let Some(name) = name {
            self.put(threads, Setting::ThreadName, name, call);
        }
        Value::Object(threads).into()
    }

    /// A factory of the text's own is run once, to see what it calls its thread.
    pub(super) fn take_threads(&mut self, executor: ObjectId, factory: &Traced, call: Call) {
        let task = self.threads(None, call);
        let thread =
            self.call_functional(factory, "newThread", task).unwrap_or_else(|| factory.clone());
        if !self.take_over(executor, &thread.value, Maker::Threads) {
            self.put(executor, Setting::ThreadName, Value::Null, call);
        }
    }
}

fn numbered_or_null(name: &Traced) -> Traced {
    if let Value::Numbered(_) = name.value { name.clone() } else { Traced::default() }
}
