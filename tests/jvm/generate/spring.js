// @Async: where it stands, what it returns, and which executor it lands on.

import { policy } from "./pools.js";

export function asyncMethods(draft) {
  const { random, scenario } = draft;
  const spring = context(draft);
  random.pick(...ARRANGEMENTS)(draft);
  if (random.chance(0.13)) spring.enableAsync = false;
  for (const at of draft.arrivals(3, 5)) {
    const method = random.chance(0.08) ? selfCaller(draft) : anyMethod(draft);
    const { returns, async } = scenario.spring.methods[method];
    if (returns === undefined || returns === "other") {
      draft.client(at, [{ call: { method } }]);
    } else {
      const isCompletable = returns === "CompletableFuture" && async !== "repository";
      draft.client(at, [{ call: { method, as: "f" } }, ...draft.useOfFuture({ isCompletable })]);
    }
  }
}

export function context(draft) {
  const { random, scenario } = draft;
  scenario.spring = { framework: random.pick(6, 7), boot: random.chance(0.5), methods: {} };
  return scenario.spring;
}

/** Declares the task as a bean's method, and returns its name. */
export function declare(draft, task, settings = {}) {
  const { spring, tasks } = draft.scenario;
  spring.methods[task] = settings;
  if (settings.returns === undefined) tasks[task] = tasks[task].filter((step) => !step.return);
  return task;
}

export function taskExecutor(draft, more = {}) {
  const { random } = draft;
  const spring = draft.scenario.spring.boot && random.chance(0.5) ? "boot" : "plain";
  if (random.chance(0.25)) return { kind: "pool", spring, ...more };
  const core = random.between(1, 2);
  const queue = random.pick(0, 0, 1, 2);
  const rejection = random.chance(0.7) ? undefined : policy(random, queue);
  const keepAlive = random.chance(0.3) ? "1s" : undefined;
  const max = core + random.between(0, 1);
  return { kind: "pool", spring, core, max, queue, keepAlive, rejection, ...more };
}

/** Two executors from Boot's builder would share the prefix `task-`. */
function beans(draft, settings) {
  for (const [name, more] of Object.entries(settings)) {
    draft.scenario.executors[name] = taskExecutor(draft, { threadPrefix: `${name}-`, ...more });
  }
}

const ARRANGEMENTS = [
  () => {},
  (draft) => {
    draft.scenario.spring.boot = true;
  },
  (draft) => {
    draft.scenario.executors.mail = taskExecutor(draft);
  },
  (draft) => beans(draft, { mail: {}, reports: {} }),
  (draft) => beans(draft, { mail: {}, taskExecutor: {} }),
  (draft) => beans(draft, { reports: { primary: true }, taskExecutor: {}, mail: {} }),
  (draft) => {
    beans(draft, { mail: {}, reports: { primary: draft.random.chance(0.5) } });
    draft.scenario.spring.asyncExecutor = "mail";
  },
  (draft) => {
    const name = draft.random.pick("mail", "taskExecutor");
    draft.scenario.executors[name] = { kind: "pool", core: 2, bean: true };
  },
];

function anyMethod(draft) {
  const { random } = draft;
  const task = draft.job();
  const futures = ["Future", "CompletableFuture"];
  const common = [undefined, ...futures];
  const choices = [
    { returns: random.pick(...common) },
    { returns: random.pick(undefined, "CompletableFuture"), executor: "mail" },
    { returns: random.pick(...common), async: random.pick("class", "interface", "none") },
    { returns: random.pick(...futures), async: "repository" },
    { returns: random.pick("AsyncResult", "other") },
  ];
  if (draft.scenario.spring.framework === 6 && random.chance(0.15)) {
    return declare(draft, task, { returns: "ListenableFuture" });
  }
  return random.chance(0.07) ? pendingResult(draft) : declare(draft, task, random.pick(...choices));
}

/** A method that returns a future which is not done yet. */
function pendingResult(draft) {
  draft.scenario.executors.io = { kind: "pool", preset: "cached" };
  const supplyAsync = { task: draft.job(), to: "io", as: "f" };
  const task = draft.task("relay", [draft.pause(), { supplyAsync }, { returnFuture: "f" }]);
  return declare(draft, task, { returns: "CompletableFuture" });
}

function selfCaller(draft) {
  const bean = draft.name("service");
  const inner = declare(draft, draft.job({ most: 500 }), { bean });
  const outer = draft.task("outer", [draft.pause(), { call: { method: inner } }, draft.pause()]);
  return declare(draft, outer, { bean, async: draft.random.pick(undefined, "none") });
}
