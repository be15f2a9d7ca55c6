// Reactor Netty's event loops, and Reactor's boundedElastic.

export function eventLoops(draft, threads = draft.random.between(1, 2)) {
  draft.scenario.executors.web = { kind: "event-loop", threads, threadPrefix: "web-nio-" };
}

export function onLoops(draft) {
  const { random, scenario } = draft;
  eventLoops(draft);
  scenario.executors.io = { kind: "pool", core: random.between(1, 2) };
  for (const at of draft.arrivals(3, 5)) {
    const steps = [...loopSteps(draft), ...(random.chance(0.3) ? [awaiting(draft)] : [])];
    draft.request(at, "web", draft.task("request", steps));
  }
  if (random.chance(0.35)) draft.later(random.between(100, 900), futureSteps(draft));
}

function awaiting(draft) {
  return { await: draft.random.ms(150, 700) };
}

function loopSteps(draft) {
  const { random } = draft;
  return random.pick(
    () => [awaiting(draft)],
    () => [draft.block(150, 500)],
    () => [awaiting(draft), draft.block(150, 500)],
    () => [{ synchronized: { steps: [awaiting(draft)] } }],
    () => futureSteps(draft),
    () => futureSteps(draft),
    () => [
      { try: { steps: futureSteps(draft), catch: [awaiting(draft), { return: "fallback" }] } },
    ],
  )();
}

function futureSteps(draft) {
  const { random } = draft;
  const job = { task: draft.job({ fails: 0.25, most: 700 }), to: "io" };
  const step = random.pick("offload", "awaitFuture", "awaitFuture", "blockMono", "get");
  if (step === "offload") return [{ offload: job }];
  const timeout = random.chance(0.5) ? random.ms(150, 600) : undefined;
  return [{ supplyAsync: { ...job, as: "f" } }, { [step]: { future: "f", timeout } }];
}

export function boundedElastic(draft) {
  const { random, scenario } = draft;
  const retires = random.chance(0.3);
  eventLoops(draft, 1);
  scenario.until = "9s";
  scenario.executors.elastic = {
    kind: "bounded-elastic",
    max: random.between(1, 3),
    queue: random.pick(undefined, 1, 1, 2),
    keepAlive: retires ? "2s" : undefined,
  };
  const arrivals = draft.arrivals(5, 8);
  // Reactor looks for idle threads once in each keep-alive, so only after two are they surely gone.
  arrivals.push(retires ? 7800 : random.between(2500, 3500));
  for (const at of arrivals) {
    const task = draft.job({ least: 250, most: retires ? 600 : 1200 });
    draft.request(at, "web", draft.task("request", [{ offload: { task, to: "elastic" } }]));
  }
}
