// Private and common fork-join pools. One caller makes every submission from outside, since a
// worker looks at different callers' queues in a random order.

import { shutDown } from "./pools.js";
import { graph } from "./stages.js";

export function privatePool(draft) {
  const { random } = draft;
  draft.scenario.executors = {
    fj: { kind: "fork-join", parallelism: random.between(1, 3) },
    io: { kind: "pool", preset: "cached" },
  };
  const steps = random.pick(starvation, compensation, nesting)(draft, "fj");
  if (random.chance(0.4)) steps.push(...shutDown(draft, "fj"));
  draft.client(0, steps);
}

/** With one worker there is no thief, so a child is run by its parent or by a spare. */
export function helping(draft) {
  draft.scenario.executors.fj = { kind: "fork-join", parallelism: 1 };
  draft.client(0, nesting(draft, "fj"));
}

export function commonPool(draft) {
  const { random, scenario } = draft;
  scenario.cpus = random.pick(2, 2, 3, 4);
  scenario.executors.io = { kind: "pool", preset: "cached" };
  draft.client(0, random.pick(starvation, compensation, nesting, nesting)(draft, undefined));
}

/** Stages on the default executor, and functions that hold up the timer thread. */
export function defaultExecutor(draft) {
  const { random, scenario } = draft;
  scenario.cpus = 2;
  scenario.until = "7s";
  scenario.executors.io = { kind: "pool", preset: "cached" };
  const pools = { sourcePool: () => "io", stagePool: () => undefined };
  draft.client(0, graph(draft, { ...pools, isTimed: true, ownsTimer: true, size: [2, 3] }));
  const slow = [
    { supplyAsync: { task: draft.job({ least: 1500, most: 2000 }), to: "io", as: "f" } },
    { orTimeout: { future: "f", after: random.ms(150, 400) } },
    { exceptionally: { future: "f", task: draft.job({ least: 300, most: 700 }) } },
  ];
  draft.client(random.between(200, 400), slow);
}

/** More sleeping tasks than workers. */
function starvation(draft, to) {
  const { random } = draft;
  const canCancel = to !== undefined;
  const start = () => {
    const step = canCancel ? random.pick("submit", "supplyAsync") : "supplyAsync";
    const steps = [{ [step]: { task: draft.job({ least: 400 }), to, as: "f" } }, draft.pause()];
    if (random.chance(0.2)) steps.push({ cancel: { future: "f", interrupt: true } });
    return steps;
  };
  return [...random.several(3, 5, start).flat(), { get: { future: "f" } }, draft.pause()];
}

/** Workers that wait for another pool's future. Only a `CompletableFuture` brings in a spare. */
function compensation(draft, to) {
  const { random } = draft;
  const waiter = () => {
    const [start, wait] = random.pick(
      ["supplyAsync", "join"],
      ["supplyAsync", "join"],
      ["supplyAsync", "get"],
      ["submit", "get"],
    );
    return draft.task("waiter", [
      draft.pause(),
      { [start]: { task: draft.job({ least: 500, most: 1100 }), to: "io", as: "f" } },
      { [wait]: { future: "f" } },
      draft.pause(),
    ]);
  };
  const start = () => {
    const task = random.chance(0.7) ? waiter() : draft.job();
    return [{ supplyAsync: { task, to } }, draft.block(60, 300)];
  };
  return random.several(2, 4, start).flat();
}

/** Workers that join their own children, which would deadlock a `ThreadPoolExecutor`. */
function nesting(draft, to) {
  const { random } = draft;
  const usesTasks = to !== undefined && random.chance(0.5);
  const [start, wait] = usesTasks ? ["submit", "get"] : ["supplyAsync", "join"];
  const parent = () => {
    const children = random.several(1, 2, () => draft.name("f"));
    return draft.task("parent", [
      draft.pause(),
      ...children.flatMap((as) => [
        { [start]: { task: draft.job({ most: 600 }), to, as } },
        draft.pause(),
      ]),
      ...random.pick(children, children.toReversed()).map((future) => ({ [wait]: { future } })),
      draft.pause(),
    ]);
  };
  return random.several(1, 2, () => [{ [start]: { task: parent(), to } }, draft.pause()]).flat();
}
