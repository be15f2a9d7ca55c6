//! An executor as the text describes it, before its library's defaults are filled in.

use std::collections::BTreeMap;

use super::outcome::{Dormancy, Spot};
use super::value::{SECOND, Traced, Value};

const UNBOUNDED: Value = Value::Int(i32::MAX);

#[derive(Clone, Debug)]
pub struct Blueprint {
    pub maker: Maker,
    /// Where it appears. For one that a helper method makes, that is the call.
    pub spot: Option<Spot>,
    pub settings: BTreeMap<Setting, Traced>,
    pub name: Option<String>,
    pub is_bean: bool,
    pub is_primary: bool,
    pub dormancy: Option<Dormancy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    ThreadPoolExecutor,
    TaskExecutor,
    FactoryBean,
    BootPool,
    Tomcat,
    /// An `<Executor>` in `server.xml`.
    TomcatExecutor,
    ThreadPerTask,
    SimpleAsync,
    BootSimple,
    ForkJoin,
    CommonPool,
    Hikari,
    // The rest only hold settings for one of the above to take over.
    PoolBuilder {
        is_boots: bool,
    },
    SimpleBuilder {
        is_boots: bool,
    },
    Queue,
    Handler,
    Threads,
    /// Tomcat's protocol handler, as a customizer gets it.
    Connector,
}

/// In the order of a table's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Setting {
    Core,
    Max,
    Parallelism,
    Carriers,
    Queue,
    QueueType,
    Fair,
    KeepAlive,
    CoreTimeout,
    Rejection,
    Prestart,
    ConcurrencyLimit,
    RejectsAtLimit,
    MaxConnections,
    AcceptCount,
    ThreadName,
    Virtual,
    WaitsForTasks,
    AcceptsAfterClose,
    StrictShutdown,
    AwaitTermination,
    Permits,
    Timeout,
    // The rest have no key in a scenario.
    /// The queue is Tomcat's, which makes the pool grow first.
    GrowsFirst,
    /// The name of a queue whose order or admission the simulator does not have.
    OddQueue,
    /// A missing value that stands in the way of the executor as a whole.
    Obstacle,
}

impl Setting {
    pub fn key(self) -> Option<&'static str> {
        Some(match self {
            Self::Core => "core",
            Self::Max => "max",
            Self::Parallelism => "parallelism",
            Self::Carriers => "carriers",
            Self::Queue => "queue",
            Self::QueueType => "queueType",
            Self::Fair => "fair",
            Self::KeepAlive => "keepAlive",
            Self::CoreTimeout => "allowCoreTimeout",
            Self::Rejection => "rejection",
            Self::Prestart => "prestart",
            Self::ConcurrencyLimit => "concurrencyLimit",
            Self::RejectsAtLimit => "rejectWhenLimitReached",
            Self::MaxConnections => "maxConnections",
            Self::AcceptCount => "acceptCount",
            Self::ThreadName => "threadPrefix",
            Self::WaitsForTasks => "waitForTasksToCompleteOnShutdown",
            Self::AcceptsAfterClose => "acceptTasksAfterContextClose",
            Self::StrictShutdown => "strictEarlyShutdown",
            Self::AwaitTermination => "awaitTermination",
            Self::Permits => "permits",
            Self::Timeout => "timeout",
            Self::Virtual => "virtual",
            Self::GrowsFirst | Self::OddQueue | Self::Obstacle => return None,
        })
    }

    /// Whether a load would run the same without it, so that nobody need be asked for it.
    pub fn is_incidental(self) -> bool {
        (Self::WaitsForTasks..=Self::AwaitTermination).contains(&self)
            || matches!(self, Self::MaxConnections | Self::AcceptCount)
    }
}

impl Maker {
    pub fn is_executor(self) -> bool {
        self.library().is_some() && self != Self::Hikari
    }

    /// Whose defaults it has. `None` for a mere part.
    pub fn library(self) -> Option<&'static str> {
        Some(match self {
            Self::ThreadPoolExecutor => "ThreadPoolExecutor",
            Self::TaskExecutor => "ThreadPoolTaskExecutor",
            Self::FactoryBean => "ThreadPoolExecutorFactoryBean",
            Self::BootPool | Self::BootSimple => "Spring Boot",
            Self::Tomcat | Self::TomcatExecutor => "Tomcat",
            Self::ThreadPerTask => "Executors",
            Self::SimpleAsync => "SimpleAsyncTaskExecutor",
            Self::ForkJoin | Self::CommonPool => "ForkJoinPool",
            Self::Hikari => "HikariCP",
            _ => return None,
        })
    }

    /// Spring's pools build the JDK's only when they are initialized, and count whole seconds.
    pub fn is_springs_pool(self) -> bool {
        matches!(self, Self::TaskExecutor | Self::FactoryBean | Self::BootPool)
    }

    /// All but the threads' names, which depend on more than the library.
    pub fn defaults(self) -> Vec<(Setting, Value)> {
        use Setting::*;
        let minute = (KeepAlive, Value::Time(60 * SECOND));
        let pool = |core, core_timeout| {
            vec![
                (Core, Value::Int(core)),
                (Max, UNBOUNDED),
                (Queue, UNBOUNDED),
                minute.clone(),
                (CoreTimeout, Value::Flag(core_timeout)),
                (Rejection, Value::text("abort")),
            ]
        };
        let tomcat = |core| {
            vec![
                (Core, Value::Int(core)),
                (Max, Value::Int(200)),
                (Queue, UNBOUNDED),
                minute.clone(),
                (MaxConnections, Value::Int(8192)),
                (AcceptCount, Value::Int(100)),
            ]
        };
        match self {
            Self::ThreadPoolExecutor | Self::TaskExecutor | Self::FactoryBean => pool(1, false),
            Self::BootPool => pool(8, true),
            Self::Tomcat => tomcat(10),
            Self::TomcatExecutor => tomcat(25),
            Self::SimpleAsync | Self::BootSimple => vec![(ConcurrencyLimit, Value::Int(-1))],
            Self::Hikari => vec![(Permits, Value::Int(10)), (Timeout, Value::Time(30 * SECOND))],
            _ => Vec::new(),
        }
    }
}

impl Blueprint {
    pub fn new(maker: Maker, spot: Option<Spot>) -> Self {
        Self {
            maker,
            spot,
            settings: BTreeMap::new(),
            name: None,
            is_bean: false,
            is_primary: false,
            dormancy: None,
        }
    }

    /// What the text sets, or else the library's default.
    pub fn effective(&self, setting: Setting) -> Option<Traced> {
        self.settings.get(&setting).cloned().or_else(|| {
            let mut defaults = self.maker.defaults().into_iter();
            defaults.find(|(it, _)| *it == setting).map(|(_, value)| value.into())
        })
    }

    pub fn whole(&self, setting: Setting) -> Option<i64> {
        self.effective(setting)?.value.whole()
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.effective(setting).is_some_and(|it| it.value == Value::Flag(true))
    }
}
