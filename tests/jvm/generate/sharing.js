// Resources and locks that threads wait for.

import { eventLoops } from "./reactive.js";

/** Starts the steps on a caller's thread, a pool's or a virtual one, and sometimes interrupts them. */
function contender(draft, at, steps) {
  const { random, scenario } = draft;
  if (random.chance(0.2)) draft.interrupted(at, steps);
  else if (scenario.executors.web) draft.request(at, "web", draft.task("request", steps));
  else draft.client(at, steps);
}

/**
 * No task waits for a thread. One that begins as its thread gives a connection or a monitor back
 * would race with the waiters for it.
 */
function maybeServer({ random, scenario }) {
  const kinds = [undefined, { kind: "pool", core: 6 }];
  if (scenario.jdk > 17) kinds.push({ kind: "virtual", carriers: 8 });
  scenario.executors.web = random.pick(...kinds);
}

function using(draft, wait) {
  const steps = [{ [wait]: draft.random.ms(300, 900) }];
  if (draft.random.chance(0.15)) steps.push({ fail: "no" });
  return { use: { resource: "db", steps } };
}

export function resources(draft) {
  const { random, scenario } = draft;
  const kind = random.pick(undefined, undefined, "semaphore", "bulkhead");
  const timeout = random.chance(0.65) ? random.ms(270, 900) : undefined;
  const closes = kind === undefined && random.chance(0.45);
  scenario.resources = { db: { kind, permits: random.between(1, 2), timeout } };
  maybeServer(draft);
  for (const at of draft.arrivals(4, 6)) contender(draft, at, [using(draft, "block")]);
  if (closes) draft.later(random.between(400, 900), [{ closeResource: "db" }]);
}

/** JDBC holds the loop while it waits for a connection, and R2DBC does not. */
export function loopResources(draft) {
  const { random, scenario } = draft;
  const wait = random.pick("block", "await");
  const timeout = random.chance(0.7) ? random.ms(270, 900) : undefined;
  scenario.resources = { db: { permits: random.between(1, 2), timeout } };
  const loops = random.between(2, 3);
  eventLoops(draft, loops);
  for (const [index, at] of draft.arrivals(4, 6).entries()) {
    // R2DBC's timeout has a class of its own, which the model lacks.
    const attempt = { try: { steps: [using(draft, wait)], catch: [{ return: "gave up" }] } };
    // For the same race, a loop has one task that uses JDBC.
    const isBystander = wait === "block" ? index >= loops : random.chance(0.35);
    const steps = isBystander
      ? [{ [random.pick("await", "block")]: random.ms(200, 700) }]
      : [attempt];
    draft.request(at, "web", draft.task("request", steps));
  }
}

export function locks(draft) {
  const { random, scenario } = draft;
  const kind = random.pick("synchronized", "reentrantLock");
  maybeServer(draft);
  const holding = (lock, steps) => {
    const isTimed = kind === "reentrantLock" && random.chance(0.35);
    return { [kind]: { lock, timeout: isTimed ? random.ms(200, 800) : undefined, steps } };
  };
  const isNested = random.chance(0.3);
  scenario.until = "7s";
  for (const at of draft.arrivals(3, 5)) {
    const steps = [draft.block(250, 700)];
    if (isNested) steps.push(holding(random.pick("a", "b"), [draft.pause()]));
    contender(draft, at, [holding(isNested ? random.pick("a", "b") : "a", steps)]);
  }
}
