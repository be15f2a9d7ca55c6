//! The controls that belong to no one executor.

use serde::Deserialize;

use super::Draft;
use super::entries::millis;
use crate::scenario::{Fault, Problem, Whole};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Tuning {
    Jdk(u32),
    Cpus(u32),
    ContextSwitchMs(f64),
    /// `spring.threads.virtual.enabled`.
    VirtualThreads(bool),
    /// Of the resource with this name.
    Permits(String, u32),
}

impl Draft {
    #[inline(never)]
    pub(super) fn tune(&mut self, tuning: Tuning) -> Result<(), Problem> {
        let scenario = &mut self.scenario;
        match tuning {
            Tuning::Jdk(jdk) => scenario.jdk = Some(Whole(jdk.into())),
            Tuning::Cpus(cpus) => scenario.cpus = Some(Whole(cpus.into())),
            Tuning::ContextSwitchMs(cost) => {
                scenario.context_switch = (cost != 0.0).then(|| millis(cost))
            }
            Tuning::VirtualThreads(enabled) => {
                scenario.spring.get_or_insert_default().virtual_threads = Some(enabled)
            }
            Tuning::Permits(name, permits) => match scenario.resources.get_mut(&name) {
                Some(resource) => resource.permits = Some(Whole(permits.into())),
                None => return Err(Fault::UnknownName { kind: "resource".to_owned(), name }.into()),
            },
        }
        Ok(())
    }
}
