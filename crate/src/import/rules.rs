//! What the real libraries refuse to build.

use super::blueprint::{Blueprint, Maker, Setting};
use super::outcome::{Offer, Reason, Refusal};
use super::value::{MILLISECOND, SECOND, Traced, Value};
use crate::scenario::Rule;

const MOST_PARALLELISM: i64 = 32_767;
const MOST: i64 = i32::MAX as i64;

/// The first rule that the known values break.
pub fn broken(blueprint: &Blueprint) -> Option<Refusal> {
    let within = |setting: Setting, least, most| {
        let given = blueprint.effective(setting)?;
        let reason = Reason::OutOfRange {
            setting: setting.key()?.to_owned(),
            name: given.source_name(),
            least,
            most,
        };
        let number = match given.value {
            Value::Time(0) => return None,
            Value::Time(nanos) => (nanos / MILLISECOND).min(most.into()) as i64,
            ref other => other.whole()?,
        };
        (!(least..=most).contains(&number)).then(|| reason.at(given.source_spot()))
    };
    match blueprint.maker {
        Maker::ForkJoin => within(Setting::Parallelism, 1, MOST_PARALLELISM),
        Maker::Hikari => within(Setting::Permits, 1, MOST).or(within(Setting::Timeout, 250, MOST)),
        Maker::TomcatExecutor => within(Setting::Queue, 1, MOST).or(broken_by_pool(blueprint)),
        _ => broken_by_pool(blueprint),
    }
}

/// In the order of the checks in `ThreadPoolExecutor`'s constructor.
fn broken_by_pool(pool: &Blueprint) -> Option<Refusal> {
    let (core, max) = (pool.whole(Setting::Core), pool.whole(Setting::Max));
    let illegal = |rule, setting| {
        let given = pool.effective(setting)?;
        let (core, max) = (core.unwrap_or_default(), max.unwrap_or_default());
        let reason = Reason::Illegal { rule, name: given.source_name(), core, max };
        Some(reason.at(given.source_spot().or(pool.spot)))
    };
    if core.is_some_and(|core| core < 0) {
        return illegal(Rule::CoreNegative, Setting::Core);
    } else if max.is_some_and(|max| max < 1) {
        return illegal(Rule::MaxNotPositive, Setting::Max);
    } else if let Some((core, _)) = core.zip(max).filter(|(core, max)| max < core)
 // Tomcat lowers its spare threads by itself.
 && pool.maker != Maker::Tomcat
    {
        let fix = offer(pool, &pool.effective(Setting::Max)?, core.to_string());
        return Some(Refusal { fix, ..illegal(Rule::MaxBelowCore, Setting::Max)? });
    }
    let given = pool.effective(Setting::KeepAlive)?;
    let Value::Time(nanos) = given.value else { return None };
    let kept = if pool.maker.is_springs_pool() { nanos.div_euclid(SECOND) } else { nanos };
    match (kept, pool.is_on(Setting::CoreTimeout)) {
        (..0, _) => illegal(Rule::KeepAliveNegative, Setting::KeepAlive),
        (0, true) if nanos == 0 => illegal(Rule::CoreTimeoutNeedsKeepAlive, Setting::KeepAlive),
        (0, true) => {
            let millis = (nanos / MILLISECOND) as i64;
            let reason = Reason::KeepAliveCutToZero { name: given.source_name(), millis };
            let fix = offer(pool, &given, format!("{}s", millis.max(1)));
            Some(Refusal { fix, ..reason.at(given.source_spot()) })
        }
        _ => None,
    }
}

/// An answer overrides a property, but not a line of code.
fn offer(pool: &Blueprint, given: &Traced, value: String) -> Option<Box<Offer>> {
    let key = &given.set_by.as_ref()?.name;
    (pool.maker == Maker::BootPool && key.contains('.')).then(|| Box::new(Offer::new(key, value)))
}
