// ThreadPoolExecutor's presets, queues, setters and ways of shutting down.

const POLICIES = ["abort", "caller-runs", "discard", "discard-oldest", "custom"];

export function presets(draft) {
  const { random } = draft;
  const preset = random.pick("fixed", "single", "cached", "scheduled");
  const hasSize = preset === "fixed" || preset === "scheduled";
  const core = hasSize ? random.between(1, 3) : undefined;
  draft.scenario.executors.io = { kind: "pool", preset, core };
  const arrivals = draft.arrivals(4, 6);
  for (const at of arrivals) draft.submitter(at, "io");
  if (random.chance(0.7)) draft.client(random.between(300, 1500), shutDown(draft, "io"));
}

export function tuning(draft) {
  const { random } = draft;
  const core = random.between(1, 2);
  const queue = random.pick(0, 0, 1, 2, 3);
  draft.scenario.executors.io = {
    kind: "pool",
    core,
    max: core + random.between(0, 2),
    queue,
    fair: queue === 0 && random.chance(0.7) ? true : undefined,
    queueType: queue > 0 && random.chance(0.5) ? "array" : undefined,
    keepAlive: random.ms(250, 900),
    prestart: core === 1 && random.chance(0.5) ? true : undefined,
    rejection: policy(random, queue),
  };
  const arrivals = draft.arrivals(5, 7);
  // The last one finds out what became of the idle threads.
  arrivals.push(random.between(2000, 3000));
  for (const at of arrivals) draft.submitter(at, "io", { most: 1100 });
  const changes = random.several(2, 3, () => [draft.block(80, 500), change(random, queue)]);
  draft.client(0, changes.flat());
}

/** A purge matters only when cancelled tasks hold slots that a later one needs. */
export function purging(draft) {
  const { random } = draft;
  const queue = random.between(1, 3);
  const rejection = policy(random, queue);
  draft.scenario.executors.io = { kind: "pool", core: 1, max: random.pick(1, 2), queue, rejection };
  const steps = [{ submit: { task: draft.job({ least: 1200, most: 1800 }), to: "io" } }];
  for (let slot = 0; slot < queue; slot++) {
    const api = random.pick("submit", "submit", "supplyAsync");
    steps.push(draft.pause(), { submit: { task: draft.job(), to: "io", api, as: "f" } });
    if (random.chance(0.7)) steps.push({ cancel: { future: "f" } });
  }
  draft.client(0, [...steps, { purge: "io" }]);
  for (const at of draft.arrivals(2, 3)) draft.submitter(600 + at, "io");
}

export function shutDown(draft, executor) {
  const { random } = draft;
  const awaitTermination = { executor, timeout: random.ms(200, 1500) };
  const ways = [
    [{ shutdown: executor }, { awaitTermination }],
    [{ shutdownNow: executor }, { awaitTermination }],
    [{ shutdown: executor }, { awaitTermination }, { shutdownNow: executor }],
    [{ awaitTermination }],
  ];
  const hasClose = draft.scenario.jdk > 17;
  return hasClose && random.chance(0.4) ? [{ close: executor }] : random.pick(...ways);
}

/** With no queue, `discard-oldest` overflows the stack, for as long as the machine takes. */
export function policy(random, queue) {
  return random.pick(...POLICIES.filter((name) => queue > 0 || name !== "discard-oldest"));
}

function change(random, queue) {
  const executor = "io";
  return random.pick(
    { setCorePoolSize: { executor, value: random.between(0, 3) } },
    { setMaximumPoolSize: { executor, value: random.between(1, 4) } },
    { setKeepAliveTime: { executor, value: random.ms(100, 1500) } },
    { allowCoreThreadTimeOut: { executor, value: true } },
    { setRejectedExecutionHandler: { executor, value: policy(random, queue) } },
    { prestartCoreThread: executor },
    { prestartAllCoreThreads: executor },
  );
}
