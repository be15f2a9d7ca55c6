// Which features a recording covers. The Rust tests count them.

import { libraryFlags } from "./library-features.js";

/** Steps that nearly every scenario has. */
const UNREMARKABLE = ["block", "return", "fail", "submit", "get"];

export function featuresOf(scenario, observed) {
  const { executors, runs } = observed;
  const ran = new Set(runs.map((run) => run.task));
  const steps = [...ran].flatMap((task) => flatten(scenario.tasks[task]));
  const pools = Object.values(scenario.executors);
  const onThread = (pattern) => runs.some((run) => pattern.test(run.thread));
  const threw = (pattern) => runs.some((run) => pattern.test(run.thrown ?? ""));
  const stepWith = (key) => steps.some(([, settings]) => settings?.[key] !== undefined);
  const poolWith = (key) => pools.some((pool) => pool[key] !== undefined);

  const forkJoinRuns = runs.filter((run) => /^fj-|commonPool-worker/.test(run.thread));
  const parallelism = scenario.executors.fj?.parallelism ?? scenario.cpus - 1;
  const forkJoinThreads = (executors.fj ?? executors.commonPool)?.threadsCreated;
  const flags = {
    [`jdk-${scenario.jdk}`]: true,
    "fan-out": steps.some(([step, settings]) => step !== "stream" && settings?.count),
    probability: stepWith("probability"),
    fair: poolWith("fair"),
    "array-queue": poolWith("queueType"),
    prestart: poolWith("prestart"),
    "thread-per-task": pools.some((pool) => pool.kind === "thread-per-task" && !pool.spring),
    "private-fork-join": onThread(/^fj-/),
    "common-pool": onThread(/commonPool-worker/),
    "two-cpus-before-25": onThread(/^Thread-/),
    "two-cpus-on-25": scenario.cpus === 2 && onThread(/commonPool-worker/),
    "timer-thread": onThread(/elayScheduler/),
    starvation: forkJoinRuns.some((a) => forkJoinRuns.some((b) => follows(a, b))),
    compensation: forkJoinThreads > parallelism,
    helping: forkJoinRuns.some((a) => forkJoinRuns.some((b) => isWithin(a, b))),
    "daemon-exit": scenario.load[0].main && !scenario.spring,
    ...libraryFlags(scenario, observed, steps),
  };
  if (scenario.spring)
    Object.assign(flags, springFlags(scenario, ran, { onThread, threw, poolWith }));
  const features = [
    ...steps.map(([step]) => step).filter((step) => !UNREMARKABLE.includes(step)),
    ...pools.filter((pool) => pool.preset).map((pool) => `preset-${pool.preset}`),
    ...Object.keys(flags).filter((flag) => flags[flag]),
  ];
  return [...new Set(features)];
}

function springFlags({ spring, executors, load }, ran, { onThread, threw, poolWith }) {
  const pools = Object.values(executors);
  const methods = Object.entries(spring.methods ?? {})
    .filter(([name, method]) => ran.has(name) || method.returns === "other")
    .map(([, method]) => method);
  const flags = {
    [`spring-${spring.framework}`]: true,
    "plain-defaults": pools.some((pool) => pool.spring === "plain" && pool.kind === "pool"),
    "boot-builder": pools.some((pool) => pool.spring === "boot"),
    "boot-executor": spring.boot && !executors.mail && onThread(/^task-/),
    "executor-bean": poolWith("bean"),
    "by-name": methods.some((method) => method.executor),
    "no-such-bean": threw(/^NoSuchBean/),
    asyncExecutor: spring.asyncExecutor,
    primary: pools.some((pool) => pool.primary) && onThread(/^reports-/),
    taskExecutor: onThread(/^taskExecutor-/),
    "fallback-executor": onThread(/^SimpleAsyncTaskExecutor-/),
    "not-enabled": spring.enableAsync === false,
    "same-bean": methods.some((method) => method.bean),
    TaskRejectedException: threw(/^TaskRejected/),
    "runner-fails": spring.boot && load[0].main && threw(/^TaskRejected/),
    shutdownHook: spring.shutdownHook,
  };
  for (const key of [
    "concurrencyLimit",
    "rejectWhenLimitReached",
    "waitForTasksToCompleteOnShutdown",
    "acceptTasksAfterContextClose",
    "strictEarlyShutdown",
  ]) {
    flags[key] = poolWith(key);
  }
  flags["await-on-close"] = poolWith("awaitTermination");
  for (const { async = "method", returns = "void" } of methods) {
    flags[`async-on-${async}`] = true;
    flags[`returns-${returns}`] = true;
  }
  return flags;
}

/** Each step as its name and its settings, those inside blocks too. */
function flatten(steps = []) {
  return steps.flatMap((step) => {
    const [[name, settings]] = Object.entries(step);
    return [[name, settings], ...flatten(settings?.steps), ...flatten(settings?.catch)];
  });
}

/** `next` began as soon as its thread was free, so it had been waiting for one. */
function follows(next, run) {
  return next !== run && next.thread === run.thread && Math.abs(next.startedMs - run.endedMs) <= 3;
}

function isWithin(inner, outer) {
  const isInside = inner.startedMs > outer.startedMs && inner.endedMs < outer.endedMs;
  return inner.thread === outer.thread && inner.endedMs != null && isInside;
}
