// Resilience4j's retry, circuit breaker and time limiter, on threads and on event loops.

import { eventLoops } from "./reactive.js";

/** Returns the way to start a caller's steps, and the step that waits there. */
function callers(draft) {
  if (draft.random.chance(0.7))
    return { start: (at, steps) => draft.client(at, steps), wait: "block" };
  eventLoops(draft, 1);
  const start = (at, steps) => draft.request(at, "web", draft.task("request", steps));
  return { start, wait: "await" };
}

function limitedCall(draft, { wait, fails = 0.2, cancelRunningFuture }) {
  const { random } = draft;
  const api = wait === "await" ? "supplyAsync" : random.pick("submit", "supplyAsync");
  const timeout = random.ms(200, 700);
  return [
    { submit: { task: draft.job({ fails, most: 1200 }), to: "io", api, as: "f" } },
    { timeLimiter: { future: "f", timeout, cancelRunningFuture } },
  ];
}

function retrying(draft, steps) {
  const { random } = draft;
  const multiplier = random.pick(undefined, 1.5, 2);
  return {
    retry: {
      maxAttempts: random.pick(undefined, 1, 2, 4),
      waitDuration: random.ms(100, 350),
      multiplier,
      maxWaitDuration: multiplier && random.chance(0.5) ? random.ms(550, 650) : undefined,
      on: random.pick(undefined, undefined, undefined, "TimeoutException", "RuntimeException"),
      steps,
    },
  };
}

export function timeLimiters(draft) {
  const { random, scenario } = draft;
  const { start, wait } = callers(draft);
  scenario.executors.io = { kind: "pool", core: random.between(1, 2) };
  for (const at of draft.arrivals(2, 4)) {
    const cancelRunningFuture = random.pick(undefined, undefined, false);
    const steps = limitedCall(draft, { wait, cancelRunningFuture });
    if (wait === "block" && random.chance(0.15)) draft.interrupted(at, steps);
    else start(at, steps);
  }
}

export function retries(draft) {
  const { random, scenario } = draft;
  const { start, wait } = callers(draft);
  scenario.until = "9s";
  scenario.executors.io = { kind: "pool", core: 2 };
  scenario.resources = { gate: { kind: "bulkhead", permits: 1 } };
  const attempts = [
    () => [{ [wait]: random.ms(60, 250) }, { fail: "no" }],
    () => limitedCall(draft, { wait, fails: 0.4 }),
  ];
  if (wait === "block") {
    attempts.push(() => [{ use: { resource: "gate", steps: [draft.block(300, 700)] } }]);
  }
  const attempt = random.pick(...attempts);
  for (const at of draft.arrivals(2, 2)) {
    const steps = [retrying(draft, attempt())];
    if (wait === "block" && random.chance(0.3)) draft.interrupted(at, steps);
    else start(at, steps);
  }
}

export function breakers(draft) {
  const { random, scenario } = draft;
  const { start, wait } = callers(draft);
  const watchesSlow = random.chance(0.4);
  scenario.breakers = {
    backend: {
      slidingWindowSize: random.between(2, 5),
      minimumNumberOfCalls: random.pick(undefined, 1, 2, 3),
      failureRateThreshold: random.pick(undefined, 34, 60, 100),
      slowCallRateThreshold: watchesSlow ? random.pick(undefined, 50) : undefined,
      slowCallDurationThreshold: watchesSlow ? random.ms(150, 250) : undefined,
      waitDurationInOpenState: random.ms(250, 700),
      permittedNumberOfCallsInHalfOpenState: random.pick(undefined, 1, 2, 2, 3),
    },
  };
  const fails = random.pick(0.3, 0.5, 0.7);
  for (const at of draft.arrivals(10, 14)) {
    const steps = [{ [wait]: random.ms(40, random.pick(120, 450)) }];
    if (random.chance(fails)) steps.push({ fail: "no" });
    const call = [{ circuitBreaker: { breaker: "backend", steps } }];
    start(at, random.chance(0.05) ? [retrying(draft, call)] : call);
  }
}
