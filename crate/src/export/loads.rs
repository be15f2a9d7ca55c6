//! The `main` method, which starts each entry of the load.

use super::Program;
use super::methods::{InPlace, Method};
use super::shared::instant;
use super::source::{Source, integer, millis};
use super::steps::drawn;
use crate::scenario::{Arrivals, Length, Load, LoadPlan, Pace, Rejection, Step, Time};
use crate::time::Instant;

impl<'a> Program<'a> {
    pub(super) fn main_method(&mut self) -> Source {
        let mut main = Source::default();
        main.open("public static void main(String[] args) throws Exception");
        main.line("warmUp(args);");
        self.write_setters(&mut main);
        self.write_counters_and_slowdowns(&mut main);
        for (index, (load, plan)) in self.scenario.load.iter().zip(&self.plan.loads).enumerate() {
            let function = load.function();
            let names = InPlace { task: format!("load[{index}]"), method: format!("load{index}") };
            let method = self.method_for(function, names, None);
            if plan.count > 0 && plan.at < plan.until {
                self.write_load(&mut main, load, plan, &method);
            }
        }
        main.line("runAndReport();");
        main.close();
        main
    }

    fn write_load(&self, main: &mut Source, load: &Load, plan: &LoadPlan, method: &Method) {
        let at = millis(plan.at.0 as f64);
        let is_loop = plan.count > 1 || plan.pace.is_some();
        let i = self.names.clone().counter();
        let arrival = format!("arrival({}, {})", plan.stream, if is_loop { &i } else { "0" });
        let dice = format!("{arrival}.forTask()");
        if let Some(clients) = plan.clients {
            let requests = i64::try_from(clients.requests).map_or("Long.MAX_VALUE".into(), integer);
            let arrival = format!("arrival({}, {i})", plan.stream);
            main.open(format!("at({at}, () ->"));
            main.line(format!("AtomicLong left = new AtomicLong({requests});"));
            open_loop(main, plan, &i, &arrival);
            main.line(self.start_client(load, plan, method, &arrival));
            main.close();
            return main.close_with(");");
        }
        let start = match plan.target {
            Some((_, api)) => self.submission(method, load.to.as_deref(), api, &dice),
            None if plan.is_main => format!("startMain({})", method.handed_over(None, &dice)),
            None => format!("startCaller({})", method.handed_over(None, &dice)),
        };
        if !is_loop && plan.target.is_none() {
            return main.line(format!("at({at}, () -> {start});"));
        }

        main.open(format!("at({at}, () ->"));
        if is_loop {
            open_loop(main, plan, &i, &arrival);
        }
        match plan.target {
            None => main.line(start + ";"),
            Some((pool, _)) => {
                let e = self.names.clone().fresh("e", "e");
                let refusal = self.refusal(self.plan.pools[pool].settings.rejection);
                main.open("try");
                main.line(start + ";");
                main.reopen(format!("catch ({refusal} {e})"));
                main.line(format!("log({e}.toString());"));
                main.close();
            }
        }
        if is_loop {
            main.close();
        }
        main.close_with(");");
    }

    fn start_client(&self, load: &Load, plan: &LoadPlan, method: &Method, arrival: &str) -> String {
        let send = match plan.target {
            Some((_, api)) => self.submission(method, load.to.as_deref(), api, "draws"),
            None => format!("runAsClient({})", method.handed_over(None, "draws")),
        };
        let think = drawn(load.think.unwrap_or(Length::Constant(Time(0))), "draws");
        let until = instant(plan.until.min(self.plan.until));
        format!(
            "startClient(left, {until}, {arrival}.forTask(),\ndraws -> {think},\ndraws -> {send});"
        )
    }

    /// What a caller has to catch in order to go on, whatever the policy throws or runs.
    fn refusal(&self, policy: Rejection) -> &'static str {
        let can_change = self.survey.any(|it| matches!(it, Step::SetRejectedExecutionHandler(_)));
        match policy {
            Rejection::Abort | Rejection::Discard if !can_change => "RejectedExecutionException",
            Rejection::Custom if !can_change => "IllegalArgumentException",
            _ => "Exception | StackOverflowError",
        }
    }
}

fn open_loop(main: &mut Source, plan: &LoadPlan, i: &str, arrival: &str) {
    if plan.pace.is_some_and(|pace| pace.arrivals == Arrivals::Poisson) {
        main.line("double steady = 0;");
    }
    main.open(match plan.count {
        u64::MAX => format!("for (long {i} = 0; ; {i}++)"),
        count => format!("for (int {i} = 0; {i} < {}; {i}++)", integer(count as i64)),
    });
    let Some(Pace { mean_gap_nanos, arrivals, shape }) = plan.pace else { return };
    let gap = mean_gap_nanos / 1e6;
    let mut due = format!("{i} * {gap:?}");
    if arrivals == Arrivals::Poisson {
        main.line(format!("steady += {arrival}.forGap().exponential({gap:?});"));
        due = "steady".to_owned();
    }
    if let Some((from, until, times)) = shape.spike {
        let [from, until] = [from, until].map(|time| millis(shape.steady_time_by(time)));
        due = format!("underSpike({due}, {from}, {until}, {times:?})");
    }
    if shape.ramp > 0.0 {
        due = format!("underRamp({due}, {})", millis(shape.ramp));
    }
    if plan.at > Instant::START {
        due = format!("{} + {due}", instant(plan.at));
    }
    main.line(format!("double due = {due};"));
    if plan.until < Instant::NEVER {
        // Poolscope rounds to nanoseconds, so an arrival that is due at `until` never comes.
        main.line(format!(
            "if (Math.round(due * 1e6) / 1e6 >= {}) break;",
            millis(plan.until.0 as f64)
        ));
    }
    main.line("sleepUntil(due);");
}
