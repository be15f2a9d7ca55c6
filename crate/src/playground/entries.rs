//! The load entry that each button adds to the scenario.

use super::{Draft, Setting, Work, WorkKind};
use crate::scenario::{
    Api, Arrivals, Change, Distribution, Failure, Kind, Length, Load, PoolSettings, Preset, Rate,
    Setter, Size, Step, Submission, Time, Whole,
};
use crate::time::{Duration, Instant};

const STEADY_LOAD_LASTS: Duration = Duration::from_secs(60);

impl Draft {
    pub(super) fn submit(&mut self, at: Instant, executor: String, work: Work, count: u32) {
        let count = (count != 1).then_some(Whole(count.into()));
        self.scenario.load.push(Load { count, ..work.entry(at, executor) });
    }

    pub(super) fn steady(&mut self, at: Instant, executor: String, work: Work, rate: f64) {
        for load in self.clicks_mut() {
            load.until = load.until.map(|until| until.min(time(at)));
        }
        if rate != 0.0 {
            self.scenario.load.push(Load {
                rate: Some(Rate(rate)),
                arrivals: work.random.then_some(Arrivals::Poisson),
                until: Some(time(at + STEADY_LOAD_LASTS)),
                ..work.entry(at, executor)
            });
        }
    }

    pub(super) fn steady_rate(&self, now: Instant) -> Option<f64> {
        // A click takes effect at the next millisecond, and its control must not flicker till then.
        let soon = Some(time(now + Duration::from_millis(1)));
        let lasts = |load: &&Load| load.at <= soon && soon < load.until;
        self.clicks().iter().rfind(lasts).and_then(|load| load.rate).map(|rate| rate.0)
    }

    pub(super) fn call(&mut self, at: Instant, step: Step) {
        self.scenario.load.push(Load {
            at: Some(time(at)),
            steps: Some(vec![step]),
            ..Load::default()
        });
    }
}

/// The JDK's setter for this control, if the executor has one.
pub(super) fn setter(executor: &str, settings: &PoolSettings, setting: &Setting) -> Option<Step> {
    if settings.kind != Kind::Pool || settings.preset == Some(Preset::Single) {
        return None;
    }
    let executor = executor.to_owned();
    Some(match *setting {
        Setting::Core(core) => {
            Step::SetCorePoolSize(Setter { executor, value: Whole(core.into()) })
        }
        Setting::Max(max) => Step::SetMaximumPoolSize(Setter { executor, value: Size(max.into()) }),
        Setting::KeepAliveMs(length) => {
            Step::SetKeepAliveTime(Setter { executor, value: millis(length) })
        }
        Setting::AllowCoreTimeout(value) => {
            Step::AllowCoreThreadTimeOut(Setter { executor, value })
        }
        Setting::Rejection(value) => Step::SetRejectedExecutionHandler(Setter { executor, value }),
        Setting::Prestart(true) => Step::PrestartAllCoreThreads(executor),
        _ => return None,
    })
}

impl Setting {
    /// If it is one that the JDK might refuse.
    pub(super) fn change(&self) -> Option<Change> {
        Some(match *self {
            Self::Core(core) => Change::Core(core as i32),
            Self::Max(max) => Change::Max(max as i32),
            Self::KeepAliveMs(length) => Change::KeepAliveMs(Duration::from_millis_f64(length)),
            Self::AllowCoreTimeout(allow) => Change::AllowCoreTimeout(allow),
            _ => return None,
        })
    }
}

/// The executor, if this entry is one that [`setter`] made.
pub(super) fn executor_set_by(load: &Load) -> Option<&str> {
    match load.steps.as_deref()? {
        [
            Step::SetCorePoolSize(Setter { executor, .. })
            | Step::SetMaximumPoolSize(Setter { executor, .. })
            | Step::SetKeepAliveTime(Setter { executor, .. })
            | Step::AllowCoreThreadTimeOut(Setter { executor, .. })
            | Step::SetRejectedExecutionHandler(Setter { executor, .. })
            | Step::PrestartAllCoreThreads(executor),
        ] => Some(executor),
        _ => None,
    }
}

impl Work {
    fn entry(self, at: Instant, to: String) -> Load {
        let load = Load { at: Some(time(at)), ..Load::default() };
        let (steps, api) = (Some(self.steps()), (self.api != Api::Submit).then_some(self.api));
        let future = "future".to_owned();
        let give_up = match (self.api, self.timeout_ms.map(millis)) {
            (Api::Submit, Some(after)) => {
                Step::Get { future: future.clone(), timeout: Some(after) }
            }
            (Api::SupplyAsync, Some(after)) => Step::OrTimeout { future: future.clone(), after },
            _ => return Load { to: Some(to), api, steps, ..load },
        };
        let submit = Step::Submit(Submission {
            steps,
            to: Some(to),
            api,
            name: Some(future),
            ..Submission::default()
        });
        Load { steps: Some(vec![submit, give_up]), ..load }
    }

    fn steps(self) -> Vec<Step> {
        let mean = millis(self.length_ms);
        let length = if self.random {
            Length::Random(Distribution::Exponential(mean))
        } else {
            Length::Constant(mean)
        };
        match self.kind {
            WorkKind::Blocking => vec![Step::Block(length)],
            WorkKind::Awaiting => vec![Step::Await(length)],
            WorkKind::Cpu => vec![Step::Cpu(length)],
            WorkKind::Failing => vec![
                Step::Block(length),
                Step::Fail(Failure { message: "boom".to_owned(), probability: None }),
            ],
        }
    }
}

fn time(at: Instant) -> Time {
    at.since_start().into()
}

pub(super) fn millis(millis: f64) -> Time {
    Time((millis * 1e6).round() as i64)
}
