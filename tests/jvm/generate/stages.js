// Graphs of CompletableFuture stages.

const STAGES = ["thenApply", "thenAccept", "thenCompose", "thenCombine", "exceptionally", "handle"];

/**
 * The steps of one caller, which builds a graph and waits for one of its ends.
 *
 * `sourcePool` and `stagePool` give each step's `to`. With `isTimed` there are timeouts, and so
 * functions may run on the JVM's one timer thread; unless `ownsTimer`, those take no time.
 */
export function graph(draft, { sourcePool, stagePool, isTimed, ownsTimer = false, size = [2, 4] }) {
  const { random } = draft;
  const steps = [];
  const futures = [];
  const add = (step, settings) => {
    const as = draft.name("f");
    steps.push({ [step]: { ...settings, as } });
    futures.push(as);
    if (isTimed && random.chance(0.4)) steps.push(timeout(random, as));
    return as;
  };
  const addSource = () => {
    const task = draft.job({ fails: 0.3, least: 300 });
    const future = add(random.chance(0.8) ? "supplyAsync" : "runAsync", { task, to: sourcePool() });
    steps.push(draft.pause());
    return future;
  };
  const functionOf = (stage, takesTime) => {
    const body = takesTime ? [draft.block(80, 300)] : [];
    if (stage === "thenCompose") {
      const supplyAsync = { task: draft.job({ most: 400 }), to: stagePool(), as: "inner" };
      return draft.task("fn", [...body, { supplyAsync }, { returnFuture: "inner" }]);
    }
    if (random.chance(0.15)) body.push({ fail: "no" });
    else if (random.chance(0.7)) body.push({ return: draft.name("value") });
    return draft.task("fn", body.length > 0 ? body : [{ return: null }]);
  };

  addSource();
  random.several(...size, () => {
    const future = random.chance(0.75) ? futures.at(-1) : random.pick(...futures);
    if (random.chance(0.15)) {
      const inputs = [future, ...random.several(1, 2, addSource)];
      add(random.pick("allOf", "anyOf"), { futures: random.pick(inputs, inputs.toReversed()) });
      return;
    }
    const stage = random.pick(...STAGES);
    const isAsync = random.chance(0.45);
    const other = stage === "thenCombine" ? addSource() : undefined;
    const takesTime = isAsync || ((ownsTimer || !isTimed) && random.chance(0.7));
    const to = isAsync ? stagePool() : undefined;
    const task = functionOf(stage, takesTime);
    add(isAsync ? `${stage}Async` : stage, { future, with: other, task, to });
    // Sometimes long enough that the next stage finds its source done.
    steps.push(random.chance(0.2) ? draft.block(500, 900) : draft.pause());
  });
  if (random.chance(0.2)) {
    steps.push({ cancel: { future: random.pick(...futures), interrupt: random.chance(0.5) } });
  }
  // Only the last future: a thread woken from any other would race to run its dependents.
  return [...steps, { [random.pick("join", "get")]: { future: futures.at(-1) } }];
}

function timeout(random, future) {
  const after = random.ms(150, 800);
  return random.pick(
    { orTimeout: { future, after } },
    { completeOnTimeout: { future, after, value: random.chance(0.8) ? "fallback" : undefined } },
  );
}

/**
 * A worker that submits to its own pool and then goes idle races the idle workers for that task.
 * So stages go to pools where it cannot: those with one thread, or with no queue.
 */
export function stages(draft) {
  const { random } = draft;
  const isTimed = random.chance(0.45);
  const rejection = isTimed ? "abort" : random.pick("abort", "caller-runs", "discard");
  draft.scenario.until = "7s";
  draft.scenario.executors = {
    io: { kind: "pool", core: random.between(1, 3) },
    next: random.pick(
      { kind: "pool", core: 1 },
      { kind: "pool", preset: "cached" },
      { kind: "pool", core: 1, queue: 0, rejection },
    ),
  };
  draft.client(0, graph(draft, { sourcePool: () => "io", stagePool: () => "next", isTimed }));
}
