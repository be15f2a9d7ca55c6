//! From what the text says to what the library makes of it.

use super::Settler;
use crate::import::blueprint::{Blueprint, Maker, Setting};
use crate::import::outcome::Remark;
use crate::import::value::{MILLISECOND, SECOND, Value};
use crate::limits;

impl Settler<'_> {
    pub(super) fn adjust(&mut self, pool: &mut Blueprint, name: &str) {
        let is_springs = pool.maker.is_springs_pool();
        if let (Maker::Tomcat, Some(core), Some(max)) =
            (pool.maker, pool.effective(Setting::Core), pool.effective(Setting::Max))
            && core.value.whole().zip(max.value.whole()).is_some_and(|(core, max)| core > max)
        {
            let remark = Remark::SpareAboveMax { max: max.value.whole().unwrap_or_default() };
            self.import.notes.extend(core.set_by.is_some().then(|| remark.at(core.source_spot())));
            pool.settings.insert(Setting::Core, max);
        }
        for (setting, given) in &mut pool.settings {
            let longest = i128::from(limits::DURATION.0);
            given.value = match (setting, &given.value) {
                (Setting::Queue, Value::Int(..0)) => Value::Int(0),
                (Setting::ConcurrencyLimit, Value::Int(..0)) => Value::Int(-1),
                (Setting::Timeout, Value::Time(0)) => {
                    Value::Time(i128::from(i32::MAX) * MILLISECOND)
                }
                (Setting::KeepAlive, Value::Time(nanos @ 1..))
                    if is_springs && nanos % SECOND != 0 =>
                {
                    let remark = Remark::KeepAliveCut {
                        name: given.source_name(),
                        seconds: (nanos / SECOND) as i64,
                    };
                    self.import.notes.extend(
                        (*nanos > SECOND || self.import.refusals.is_empty())
                            .then(|| remark.at(given.source_spot())),
                    );
                    Value::Time((nanos - nanos % SECOND).min(longest))
                }
                // Nobody will run a scenario for long enough to see the difference.
                (_, Value::Time(nanos)) => Value::Time(*nanos.clamp(&0, &longest)),
                _ => continue,
            };
        }
        if pool.maker == Maker::CommonPool {
            pool.settings
                .insert(Setting::Parallelism, Value::number((self.cpus - 1).max(1)).into());
        }
        if pool.is_on(Setting::Virtual) {
            pool.settings.insert(Setting::Carriers, Value::number(self.cpus).into());
        }
        if let Some(prefix) = self.default_prefix(pool, name) {
            pool.settings.insert(Setting::ThreadName, Value::text(&prefix).into());
        }
        // Spring numbers a pool's virtual threads from 0.
        if is_springs
            && pool.is_on(Setting::Virtual)
            && let Some(name) = pool.settings.get_mut(&Setting::ThreadName)
        {
            name.value = name.value.numbered_from(0);
        }
        self.ask_about_handler(pool, name);
        self.note_odd_queue(pool, name);
    }

    fn default_prefix(&mut self, pool: &Blueprint, name: &str) -> Option<String> {
        let mut next = |index: usize| {
            self.numbered[index] += 1;
            self.numbered[index]
        };
        Some(match pool.maker {
            _ if pool.settings.contains_key(&Setting::ThreadName) => return None,
            Maker::BootPool | Maker::BootSimple => "task-".to_owned(),
            Maker::TaskExecutor | Maker::FactoryBean if pool.is_bean => {
                format!("{}-", pool.name.as_deref().unwrap_or(name))
            }
            _ if pool.is_on(Setting::Virtual) && !pool.maker.is_springs_pool() => return None,
            Maker::TaskExecutor | Maker::FactoryBean | Maker::SimpleAsync => {
                format!("{}-", pool.maker.library()?)
            }
            Maker::ThreadPoolExecutor | Maker::ThreadPerTask => format!("pool-{}-thread-", next(0)),
            Maker::ForkJoin => format!("ForkJoinPool-{}-worker-", next(1)),
            Maker::CommonPool => "ForkJoinPool.commonPool-worker-".to_owned(),
            Maker::Tomcat => "http-nio-8080-exec-".to_owned(),
            Maker::TomcatExecutor => "tomcat-exec-".to_owned(),
            _ => return None,
        })
    }

    fn note_odd_queue(&mut self, pool: &Blueprint, executor: &str) {
        if let Some(queue) = pool.settings.get(&Setting::OddQueue) {
            let name = queue.value.printed().unwrap_or_default();
            let remark = Remark::NotSimulated { executor: executor.to_owned(), name };
            self.import.notes.push(remark.at(queue.source_spot().or(pool.spot)));
        }
    }
}
