//! Checks a question against its scenario, and fills in what it leaves out.

use super::axes::{Context, count_cells, find};
use super::experiment::{CLUSTER, Experiment, MEASURED};
use super::interval::SAMPLES;
use super::pilot::Pilot;
use super::setting::points;
use super::workload::Workload;
use super::{
    Axis, Goal, MOST_STEPS, Objection, Outline, Question, Refusal, Setting, Shape, Statistic,
    Sweep, TASKS, defaults, theory,
};
use crate::scenario::{Plan, Scenario};

const USUAL_TASKS: f64 = 100_000.0;
/// The number of tasks that we choose keeps a sweep to about this.
const USUAL_STEPS: f64 = 2e8;
/// A steady run has this many requests for each that is under way at once, so that its warm-up
/// lasts three mean latencies or more.
const LEAST_TURNOVER: f64 = 20.0;
const USUAL_TURNOVER: f64 = 50.0;

impl Sweep {
    pub fn new(scenario: &Scenario, question: &Question) -> Result<Self, Refusal> {
        let own = Workload::own(scenario)?;
        let first = own.plan.pools.first().ok_or(Objection::NoExecutor.at("executors"))?;
        let named =
            question.executor.as_ref().map(|it| find("executor", &own.plan, it)).transpose()?;
        let target = named.map_or(&first.name, |index| &own.plan.pools[index].name).clone();
        let rates = question.vary.iter().find(|varied| varied.setting == Setting::Rate);
        let first_rate = rates.map(|it| it.values.as_ref().map_or(1.0, |values| values[0]));
        let workload = own.with(&question.traffic, &target, first_rate)?;

        let (plan, pilot) = (&workload.plan, Pilot::of(&workload)?);
        let pool = match named {
            Some(_) => find("executor", plan, &target)?,
            None => busiest(plan, &pilot),
        };
        let context = Context { workload: &workload, pilot: &pilot, pool };
        let axes = context.axes(&question.vary)?;
        let planned = count_cells(&workload, &axes)?;
        let goal = goal(question, &pilot);
        let experiment = experiment(&workload, &pilot, &axes, goal, question.tasks)?;
        let (tasks, runs) = match workload.load.shape {
            Shape::Steady => (f64::from(experiment.length), 1),
            _ => (pilot.written.requests_in_a_run(), experiment.repeats),
        };
        let outline = Outline {
            executor: plan.pools[pool].name.clone(),
            kept: context.kept(&axes),
            goal,
            shape: workload.load.shape,
            rate: workload.load.rate(plan),
            tasks: (tasks * f64::from(runs * experiment.samples)).round() as u32,
            runs: runs * experiment.samples,
            planned,
            little: context.little(pool),
            axes,
        };
        let is_ours = question.vary.iter().all(|varied| varied.values.is_none());
        let refines = is_ours && matches!(&outline.axes[..], [only] if !only.setting.is_load());
        Ok(Self { outline, workload, experiment, refines })
    }
}

/// The executor that the load keeps busiest, of those that have a size if any does.
fn busiest(plan: &Plan, pilot: &Pilot) -> usize {
    let rank = |index: &usize| {
        let is_used = pilot.judged().most_threads(*index) > 0.0;
        let has_size = Setting::all_for(&plan.pools[*index].settings)[0].counts_threads();
        (is_used, has_size, (pilot.judged().hold_ms(*index) * 1e6) as u64)
    };
    (0..plan.pools.len()).rev().max_by_key(rank).unwrap_or(0)
}

/// Unless told, half as long again as the tasks themselves take, and one in a thousand lost.
fn goal(question: &Question, pilot: &Pilot) -> Goal {
    let usual = || defaults::round_up(1.5 * pilot.judged().latency_ms(Statistic::P99).max(0.001));
    let (statistic, under_ms) = match question.latency {
        Some((statistic, under)) => (statistic, under.0 as f64 / 1e6),
        None => (Statistic::P99, usual()),
    };
    Goal { statistic, under_ms, lost: question.lost.unwrap_or(0.001) }
}

fn experiment(
    workload: &Workload,
    pilot: &Pilot,
    axes: &[Axis],
    goal: Goal,
    tasks: Option<u32>,
) -> Result<Experiment, Refusal> {
    let (Workload { plan, load, .. }, Pilot { lasting, written }) = (workload, pilot);
    let own_ms = lasting.latency_ms(Statistic::Mean);
    let base = load.rate(plan).or(load.clients(plan)).unwrap_or(1.0);
    let loads = axes.iter().find(|axis| axis.setting.is_load());
    let top = loads.and_then(|axis| axis.values.last().copied()).unwrap_or(base);
    let under_way = if load.clients(plan).is_some() { top } else { top * own_ms / 1000.0 };
    let for_turnover = |turnover: f64| turnover * under_way * f64::from(SAMPLES);
    let least = defaults::round_up(for_turnover(LEAST_TURNOVER).max((*TASKS.start()).into()));

    let cells = points(axes).len() as f64;
    let steps_each = lasting.steps_each() + written.steps_each();
    let tasks = tasks.map_or_else(
        || {
            // Enough for runs with no loss to prove the goal, and nearly twice over.
            let proof = 8.0 * CLUSTER / (MEASURED.end - MEASURED.start) / goal.lost;
            let proof = if goal.lost > 0.0 { proof.round() } else { 0.0 };
            let affordable = USUAL_STEPS / (cells * steps_each);
            let wanted = for_turnover(USUAL_TURNOVER).max(USUAL_TASKS).min(affordable);
            let needed = proof.min(MOST_STEPS / 2.0 / (cells * steps_each));
            defaults::round_up(wanted.max(needed)).max(least).min((*TASKS.end()).into())
        },
        f64::from,
    );
    if tasks < least {
        return Err(Objection::TooFewTasks { least, most: *TASKS.end() }.at("tasks"));
    }

    let is_random = theory::is_random(plan);
    let (samples, length) = (if is_random { SAMPLES } else { 1 }, tasks / f64::from(SAMPLES));
    let repeats =
        if is_random { (length / written.requests_in_a_run()).clamp(1.0, length) } else { 1.0 };
    let steady_steps = length * lasting.steps_each();
    let written_steps = written.requests_in_a_run() * written.steps_each() * (top / base).max(1.0);
    let steps = cells * f64::from(samples) * (steady_steps + repeats * written_steps);
    if steps > MOST_STEPS {
        return Err(Objection::TooMuchWork { times: (steps / MOST_STEPS).ceil() }.at(""));
    }
    Ok(Experiment {
        goal,
        load: load.clone(),
        samples,
        length: length as u32,
        repeats: repeats.ceil() as u32,
        own_ms,
        most_steps: (20.0 * steady_steps.max(written_steps)) as u64 + 10_000,
    })
}
