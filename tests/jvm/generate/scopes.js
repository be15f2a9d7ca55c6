// StructuredTaskScope and ScopedValue.

export function scopes(draft) {
  const { random, scenario } = draft;
  scenario.executors.forks = { kind: random.pick("virtual", "virtual", "thread-per-task") };
  const steps = [scope(draft, { mayNest: true })];
  if (random.chance(0.2)) draft.interrupted(0, steps);
  else draft.client(0, steps);
}

function scope(draft, { mayNest }) {
  const { random } = draft;
  const join = random.pick(undefined, "any-successful", "any-successful", "all");
  const fails = join === "any-successful" ? 0.65 : 0.3;
  const fork = random.several(2, 3, () => subtask(draft, fails));
  // Two scopes that fork at once would race for their threads' numbers.
  if (mayNest && random.chance(0.2)) {
    fork.push(draft.task("nested", [draft.pause(), scope(draft, { mayNest: false })]));
  }
  const timeout = random.chance(0.35) ? random.ms(250, 800) : undefined;
  return { scope: { fork, join, timeout, to: "forks" } };
}

function subtask(draft, fails) {
  const { random, scenario } = draft;
  const name = draft.job({ fails, most: 1100 });
  const [work, ending] = scenario.tasks[name];
  // Tells one failure from another.
  const refuse = { setMaximumPoolSize: { executor: "tuned", value: 1 } };
  if (ending.fail && random.chance(0.5)) {
    scenario.executors.tuned = { kind: "pool", core: 2 };
    scenario.tasks[name][1] = refuse;
  }
  // One that is slow to stop.
  if (random.chance(0.25)) {
    scenario.tasks[name][0] = { try: { steps: [work], catch: [draft.block(100, 400)] } };
  }
  return name;
}

export function scopedValues(draft) {
  const { random, scenario } = draft;
  scenario.state = {
    user: { kind: "scoped-value" },
    locale: { kind: random.pick("thread-local", "inheritable-thread-local") },
  };
  scenario.executors.forks = { kind: "virtual" };
  scenario.executors.io = random.pick({ kind: "virtual" }, { kind: "pool", core: 1 });
  const reader = () => draft.task("reader", [draft.pause(), { read: "locale" }, { read: "user" }]);
  const ways = [
    () => [{ read: "user" }],
    () => [{ scope: { fork: random.several(1, 2, reader), to: "forks" } }],
    () => [{ submit: { task: reader(), to: "io", as: "f" } }, { get: { future: "f" } }],
  ];
  const use = () => [draft.pause(), { try: { steps: random.pick(...ways)(), catch: [] } }];
  const where = { value: "user", steps: random.several(1, 3, use).flat() };
  draft.client(0, [{ set: "locale" }, { where }, ...random.pick(...ways)()]);
}
