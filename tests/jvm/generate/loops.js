// try, repeat and fan-out, with durations and failures drawn from the scenario's seed.

export function loops(draft) {
  const { random, scenario } = draft;
  scenario.seed = random.between(1, 1000);
  scenario.until = "8s";
  scenario.executors.io = { kind: "pool", core: random.between(1, 3) };
  const task = draft.task("job", [
    { block: { uniform: { min: "100ms", max: "700ms" } } },
    { fail: { message: "no", probability: random.pick(0.2, 0.4, 0.6) } },
    { return: "done" },
  ]);
  const shape = random.pick(retry, retry, fanOut, fanOut, stream);
  shape(draft, task);
}

function retry(draft, task) {
  const { random } = draft;
  const attempt = [
    { [random.pick("submit", "supplyAsync")]: { task, to: "io", as: "f" } },
    { get: { future: "f", timeout: random.chance(0.5) ? random.ms(200, 600) : undefined } },
  ];
  if (random.chance(0.6)) attempt.push({ return: "succeeded" });
  const on = random.pick(undefined, "ExecutionException", "TimeoutException", "RuntimeException");
  const steps = [draft.pause(), { try: { steps: attempt, on, catch: [draft.pause()] } }];
  draft.client(0, [{ repeat: { times: random.between(2, 4), steps } }]);
}

function fanOut(draft, task) {
  const { random } = draft;
  const start = random.pick("submit", "supplyAsync", "supplyAsync", "runAsync");
  const steps = [{ [start]: { task, to: "io", count: random.between(2, 5), as: "parts" } }];
  if (start === "submit") {
    steps.push({ get: { future: "parts" } });
  } else {
    const stage = random.pick("thenApply", "exceptionally", "handle");
    const fn = draft.task("fn", [{ block: { uniform: { min: "50ms", max: "250ms" } } }]);
    steps.push(
      { [stage]: { future: "parts", task: fn, as: "parts" } },
      { [random.pick("allOf", "anyOf")]: { futures: ["parts"], as: "whole" } },
      { join: { future: "whole" } },
    );
  }
  const recovery = [draft.pause(), { return: "recovered" }];
  draft.client(0, random.chance(0.4) ? [{ try: { steps, catch: recovery } }] : steps);
}

function stream(draft, task) {
  const { random } = draft;
  const api = random.pick("submit", "execute");
  const [rate, count] = [random.between(3, 8), random.between(3, 6)];
  draft.scenario.load.push({ task, to: "io", api, rate, count });
}
