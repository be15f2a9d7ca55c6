// Virtual threads: what keeps a carrier, and what lets go of it.

import { shutDown } from "./pools.js";
import { context, declare, taskExecutor } from "./spring.js";

function waiting(draft) {
  const { random } = draft;
  const steps = [draft.block(200, 700)];
  return random.pick(
    ...steps,
    { synchronized: { steps } },
    { synchronized: { steps } },
    { native: { steps } },
    { reentrantLock: { lock: draft.name("lock"), steps } },
  );
}

/**
 * One caller submits them all. The scheduler has a queue for each thread that gives it work, and
 * keeps no order between those.
 */
function submitInTurn(draft, to, tasks, at = 0) {
  const steps = tasks.flatMap((task) => [draft.pause(), { submit: { task, to } }]);
  draft.client(at, steps);
}

export function pinning(draft) {
  const { random, scenario } = draft;
  const isPooled = random.chance(0.3);
  const carriers = random.between(1, 2);
  scenario.executors.loom = isPooled
    ? { kind: "pool", core: random.between(2, 3), virtual: true, carriers }
    : { kind: "virtual", carriers };
  const tasks = random.several(3, 5, () => draft.task("job", [waiting(draft)]));
  submitInTurn(draft, "loom", tasks);
}

/** With carriers to spare: futures, interrupts and shutdown. */
export function unmounting(draft) {
  const { random } = draft;
  draft.scenario.executors.loom = { kind: "virtual", carriers: random.between(1, 2) };
  for (const at of draft.arrivals(3, 6)) draft.submitter(at, "loom");
  if (random.chance(0.6)) draft.client(random.between(300, 1200), shutDown(draft, "loom"));
}

/** Pinned threads wait for a lock, behind one that needs a carrier to take it. */
export function carrierDeadlock(draft) {
  const { random } = draft;
  const carriers = random.between(1, 3);
  draft.scenario.executors.loom = { kind: "virtual", carriers };
  const locking = (least, most) => ({
    reentrantLock: { lock: "shared", steps: [draft.block(least, most)] },
  });
  draft.client(0, [locking(1200, 1500)]);
  const pin = random.pick("synchronized", "synchronized", "synchronized", "native");
  const pinned = random.several(random.pick(carriers, carriers, carriers - 1), carriers, () =>
    draft.task("pinned", [{ [pin]: { steps: [locking(100, 300)] } }]),
  );
  submitInTurn(draft, "loom", [draft.task("unpinned", [locking(100, 300)]), ...pinned], 60);
}

/** Real computing, which neither a carrier nor an event loop interrupts. */
export function computing(draft) {
  const { random, scenario } = draft;
  scenario.until = "3s";
  scenario.executors.one = random.chance(0.6)
    ? { kind: "virtual", carriers: 1 }
    : { kind: "event-loop", threads: 1, threadPrefix: "one-nio-" };
  const short = () => draft.task("short", [{ await: random.ms(350, 700) }]);
  const long = draft.task("long", [{ cpu: random.ms(200, 280) }]);
  submitInTurn(draft, "one", [...random.several(0, 1, short), long, short()]);
}

/** `spring.threads.virtual.enabled`, which changes Boot's own executor and no other. */
export function bootSwitch(draft) {
  const { random, scenario } = draft;
  Object.assign(context(draft), { boot: true, virtualThreads: true });
  if (random.chance(0.25)) scenario.executors.mail = taskExecutor(draft);
  // More than the eight threads that Boot's pool would have.
  const calls = random.several(9, 11, () => {
    const job = draft.job({ least: 1800, most: 2500 });
    const method = declare(draft, job, { returns: "CompletableFuture" });
    return [draft.pause(), { call: { method, as: "f" } }];
  });
  draft.client(0, [...calls.flat(), ...draft.useOfFuture({ isCompletable: true })]);
}
