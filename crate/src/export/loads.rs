//! The `main` method, which starts each entry of the load.

use super::Program;
use super::methods::{InPlace, Method};
use super::source::{Source, integer, millis};
use super::survey::Function;
use crate::scenario::{Arrivals, Load, LoadPlan, Pace, Rejection, Step};
use crate::time::Instant;

impl<'a> Program<'a> {
    pub(super) fn main_method(&mut self) -> Source {
        let mut main = Source::default();
        main.open("public static void main(String[] args) throws Exception");
        main.line("warmUp(args);");
        self.write_setters(&mut main);
        for (index, (load, plan)) in self.scenario.load.iter().zip(&self.plan.loads).enumerate() {
            let function = Function { task: load.task.as_deref(), steps: load.steps.as_deref() };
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
    let at = millis(plan.at.0 as f64);
    if plan.pace.is_some_and(|pace| pace.arrivals == Arrivals::Poisson) {
        main.line(format!("double due = {at};"));
    }
    main.open(match plan.count {
        u64::MAX => format!("for (long {i} = 0; ; {i}++)"),
        count => format!("for (int {i} = 0; {i} < {}; {i}++)", integer(count as i64)),
    });
    let Some(Pace { mean_gap_nanos, arrivals, .. }) = plan.pace else { return };
    let gap = mean_gap_nanos / 1e6;
    main.line(match arrivals {
        Arrivals::Even if plan.at == Instant::START => format!("double due = {i} * {gap:?};"),
        Arrivals::Even => format!("double due = {at} + {i} * {gap:?};"),
        Arrivals::Poisson => format!("due += {arrival}.forGap().exponential({gap:?});"),
    });
    if plan.until < Instant::NEVER {
        // Poolscope rounds to nanoseconds, so an arrival that is due at `until` never comes.
        main.line(format!(
            "if (Math.round(due * 1e6) / 1e6 >= {}) break;",
            millis(plan.until.0 as f64)
        ));
    }
    main.line("sleepUntil(due);");
}
