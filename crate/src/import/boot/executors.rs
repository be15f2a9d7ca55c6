//! The executors that Boot makes by itself.

use std::rc::Rc;

use super::environment::{Environment, relaxed};
use super::keys::{self, Key};
use crate::import::blueprint::{Blueprint, Maker, Setting};
use crate::import::convert::Target;
use crate::import::machine::Machine;
use crate::import::outcome::{Note, Offer, Remark, Spot};
use crate::import::value::{MILLISECOND, Traced, Value};

const BOOTS_EXECUTOR: &str = "applicationTaskExecutor";

/// Comes after the application's own beans, which can take the place of Boot's.
pub fn configure(machine: &mut Machine) {
    let environment = machine.environment;
    let switch = bound(environment, (keys::VIRTUAL, Setting::Virtual, Target::Flag));
    let is_virtual = switch.as_ref().is_some_and(|it| it.value == Value::Flag(true));
    let pool_keys = first_spot(environment, &[keys::EXECUTION]);
    let thread_keys: Vec<_> = [keys::TOMCAT_THREADS, keys::OLD_TOMCAT_THREADS].concat();
    let thread_names: Vec<&str> = thread_keys.iter().map(|key| key.0).collect();
    let in_code = machine.connector_settings().first().map(|it| it.spot);
    let tomcat_keys = first_spot(environment, &thread_names).or(in_code);

    let own_bean = machine.executor_bean();
    let is_forced = environment.get(keys::MODE).is_some_and(|mode| {
        mode.value.as_text().is_some_and(|text| text.trim().eq_ignore_ascii_case("force"))
    });
    let are_keys_borrowed = machine.uses_boots_builder
        || (environment.entries()).any(|(entry, was_read)| {
            was_read && relaxed(&entry.key).starts_with("spring.task.execution.pool.")
        });
    let idle_keys = if is_virtual {
        let pool = if are_keys_borrowed { &[] } else { keys::POOL };
        [pool, &thread_keys].concat()
    } else {
        keys::SIMPLE.iter().filter(|_| !machine.uses_boots_builder).copied().collect()
    };
    for entry in idle_keys.iter().filter_map(|key| environment.entry(key.0)) {
        let key = entry.key.clone();
        let remark = if is_virtual {
            Remark::IgnoredWhenVirtual { key }
        } else {
            Remark::OnlyWhenVirtual { key }
        };
        let fix = Some(Offer::new(keys::VIRTUAL, !is_virtual));
        machine.note(Note { fix, ..remark.at(entry.spot) });
    }

    if is_virtual || switch.as_ref().is_some_and(|it| it.value.is_missing()) {
        let spot = first_spot(environment, &[keys::VIRTUAL]).flatten();
        let simple = builder(environment, Maker::SimpleBuilder { is_boots: true });
        machine.add(application_executor(simple, Maker::BootSimple, spot));
    } else {
        let is_replaced = own_bean.is_some() && !is_forced;
        let is_wanted = pool_keys.is_some() || machine.has_customizers() && !is_replaced;
        if is_wanted && !(is_replaced && are_keys_borrowed) {
            let spot = pool_keys.flatten();
            let pool = builder(environment, Maker::PoolBuilder { is_boots: true });
            let pool = machine.add(application_executor(pool, Maker::BootPool, spot));
            machine.customize(pool);
            if let Some(bean) = own_bean.filter(|_| is_replaced) {
                let fix = Some(Offer::new(keys::MODE, "force"));
                machine.note(Note { fix, ..Remark::BootsPoolIsOff { bean }.at(spot) });
            }
        }
        if let Some(spot) = tomcat_keys {
            let tomcat = tomcat(machine, spot);
            machine.add(tomcat);
        }
    }
    if let Some(spot) = first_spot(environment, &[keys::HIKARI[0].0, keys::HIKARI[1].0]) {
        let mut hikari = with_keys(environment, Maker::Hikari, keys::HIKARI);
        if let Some(timeout) = hikari.settings.get_mut(&Setting::Timeout)
            && let Some(millis) = timeout.value.whole()
        {
            timeout.value = Value::Time(i128::from(millis) * MILLISECOND);
        }
        machine.add(Blueprint { spot, ..hikari });
    }
    if let Some(spot) = first_spot(environment, &["spring.task.scheduling"]) {
        machine.note(Remark::Scheduler { name: "spring.task.scheduling".to_owned() }.at(spot));
    }
}

fn application_executor(builder: Blueprint, maker: Maker, spot: Option<Spot>) -> Blueprint {
    Blueprint { maker, spot, name: Some(BOOTS_EXECUTOR.to_owned()), is_bean: true, ..builder }
}

/// One of the builders that Boot has as beans, which start from its keys.
pub fn builder(environment: &Environment, maker: Maker) -> Blueprint {
    let keys = match maker {
        Maker::PoolBuilder { .. } => [keys::POOL, keys::SHUTDOWN, &[keys::PREFIX]].concat(),
        _ => [keys::SIMPLE, &[keys::PREFIX, (keys::VIRTUAL, Setting::Virtual, Target::Flag)]]
            .concat(),
    };
    let mut builder = with_keys(environment, maker, &keys);
    // The builder passes over a blank prefix, so the bean's name is used.
    if let Some(prefix) = builder.settings.get_mut(&Setting::ThreadName)
        && prefix.value.as_text().is_some_and(|text| text.trim().is_empty())
    {
        prefix.value = Value::text(&format!("{BOOTS_EXECUTOR}-"));
    }
    builder
}

/// What a getter of `TaskExecutionProperties` returns. `None` if the key has keys below it.
pub fn pool_property(environment: &Environment, key: &str) -> Option<Traced> {
    let key = keys::current().find(|known| known.0 == key)?;
    let default = || match key.1 {
        Setting::ThreadName => Some(Value::text("task-").into()),
        setting => Blueprint::new(Maker::BootPool, None).effective(setting),
    };
    bound(environment, key).or_else(default)
}

fn tomcat(machine: &mut Machine, spot: Option<Spot>) -> Blueprint {
    let environment = machine.environment;
    let keys = [keys::OLD_TOMCAT_THREADS, keys::TOMCAT_THREADS, keys::TOMCAT_CONNECTIONS].concat();
    let mut tomcat = Blueprint { spot, ..with_keys(environment, Maker::Tomcat, &keys) };
    let defaults = Blueprint::new(Maker::Tomcat, None);
    for (old, new) in keys::OLD_TOMCAT_THREADS.iter().zip(keys::TOMCAT_THREADS) {
        let Some(entry) = environment.entry(old.0) else { continue };
        let (key, successor) = (entry.key.clone(), new.0.to_owned());
        machine.note(if environment.entry(new.0).is_some() {
            Remark::SupersededKey { key, successor }.at(entry.spot)
        } else {
            let offer = |pool: &Blueprint| pool.whole(old.1).map(|it| Offer::new(new.0, it));
            let note = Remark::RemovedKey { key, successor }.at(entry.spot);
            Note { fix: offer(&tomcat), show: offer(&defaults), ..note }
        });
    }
    tomcat.settings.retain(|_, given| {
        let is_ignored = given.value.whole().is_some_and(|number| number < 1);
        if is_ignored {
            machine.note(Remark::NotPositive { key: given.source_name() }.at(given.source_spot()));
        }
        !is_ignored
    });
    tomcat.settings.extend(machine.connector_settings().into_iter().flat_map(|it| it.settings));
    let port = environment.get("server.port").and_then(|it| Target::Int.read(&it.value)?.whole());
    if let Some(port @ 1..=65_535) = port {
        let prefix = Value::text(&format!("http-nio-{port}-exec-"));
        tomcat.settings.insert(Setting::ThreadName, prefix.into());
    }
    tomcat
}

/// Of two keys for one setting, the later counts.
fn with_keys(environment: &Environment, maker: Maker, keys: &[Key]) -> Blueprint {
    let settings = keys.iter().filter_map(|key| Some((key.1, bound(environment, *key)?)));
    Blueprint { settings: settings.collect(), ..Blueprint::new(maker, None) }
}

fn bound(environment: &Environment, (key, _, target): Key) -> Option<Traced> {
    let mut given = environment.get(key)?;
    // An empty value binds as null. A number or a flag cannot be that, but a duration stays as it was.
    if matches!(target, Target::Time(_)) && given.value.as_text() == Some("") {
        return None;
    }
    let is_direct =
        given.via.as_ref().zip(given.set_by.as_ref()).is_some_and(|(a, b)| Rc::ptr_eq(a, b));
    given.via.take_if(|_| is_direct);
    Some(target.convert(&given))
}

/// Where the first of these keys, or of those below them, stands. An answer has no place.
fn first_spot(environment: &Environment, keys: &[&str]) -> Option<Option<Spot>> {
    let keys: Vec<String> = keys.iter().map(|key| relaxed(key) + ".").collect();
    let spots = environment.entries().filter_map(|(entry, _)| {
        let given = relaxed(&entry.key) + ".";
        let matches = |key: &String| {
            given.starts_with(key) || entry.is_variable && given.starts_with(&key.replace('.', ""))
        };
        keys.iter().any(matches).then_some(entry.spot)
    });
    spots.min_by_key(|spot| (spot.is_none(), *spot))
}
