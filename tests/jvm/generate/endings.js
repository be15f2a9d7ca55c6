// How a Spring context, and the JVM, come to an end.

import { context, declare, taskExecutor } from "./spring.js";

export function closing(draft) {
  const { random, scenario } = draft;
  context(draft);
  if (!scenario.spring.boot || random.chance(0.8)) scenario.executors.mail = closablePool(draft);
  const arrivals = draft.arrivals(4, 6);
  for (const at of arrivals) {
    const returns = random.pick(undefined, "Future", "CompletableFuture");
    const method = declare(draft, draft.job({ most: 1100 }), { returns });
    const wait = { get: { future: "f" } };
    draft.client(at, returns ? [{ call: { method, as: "f" } }, wait] : [{ call: { method } }]);
  }
  if (random.chance(0.2)) {
    scenario.executors.reports = closablePool(draft, { threadPrefix: "reports-" });
    scenario.executors.mail ??= closablePool(draft);
    scenario.spring.asyncExecutor = "mail";
    draft.submitter(30, "reports", { least: 900, most: 2000 });
  } else if (random.chance(0.12)) {
    // It outlasts the time for which closing waits.
    const limit = scenario.spring.boot ? 30_000 : 10_000;
    scenario.until = `${limit / 1000 + 5}s`;
    const method = declare(draft, draft.job({ least: limit + 2000, most: limit + 3000 }));
    draft.client(30, [{ call: { method } }]);
  }
  draft.later(arrivals[2] + random.between(30, 500), [{ closeContext: {} }]);
}

/** A start-up that calls more than its pool takes. In Boot, the rejection closes the context. */
export function runner(draft) {
  const { random, scenario } = draft;
  context(draft).boot = random.chance(0.8);
  const queue = random.between(0, 2);
  scenario.executors.mail = closablePool(draft, { core: 1, max: 2, queue, rejection: undefined });
  draft.client(0, calls(draft, queue + 2, queue + 4), { main: true });
}

export function exiting(draft) {
  const { random, scenario } = draft;
  context(draft).boot = random.chance(0.3);
  scenario.spring.shutdownHook = random.chance(0.8);
  scenario.executors.mail = closablePool(draft, { rejection: "discard" });
  draft.client(0, calls(draft, 2, 4), { main: true });
  draft.client(random.between(700, 1200), [{ exit: {} }]);
}

/** `main` ends while daemon threads still have work. */
export function daemons(draft) {
  const { random, scenario } = draft;
  scenario.executors.fj = { kind: "fork-join", parallelism: random.between(1, 2) };
  const start = () => [{ supplyAsync: { task: draft.job(), to: "fj" } }, draft.pause()];
  const steps = random.several(2, 4, start).flat();
  if (random.chance(0.5)) {
    scenario.executors.io = { kind: "pool", core: 1 };
    steps.push({ submit: { task: draft.job({ most: 500 }), to: "io" } });
    if (random.chance(0.6)) steps.push({ shutdown: "io" });
  }
  draft.client(0, steps, { main: true });
}

function calls(draft, least, most) {
  const call = () => {
    const method = declare(draft, draft.job({ least: 700, most: 1300 }));
    return [{ call: { method } }, draft.pause()];
  };
  return draft.random.several(least, most, call).flat();
}

function closablePool(draft, more = {}) {
  const { random } = draft;
  const manner = random.pick(
    {},
    { waitForTasksToCompleteOnShutdown: true },
    { acceptTasksAfterContextClose: true },
    { strictEarlyShutdown: true },
  );
  const awaitTermination = random.chance(0.4) ? random.ms(200, 1500) : undefined;
  return taskExecutor(draft, { ...manner, awaitTermination, ...more });
}
