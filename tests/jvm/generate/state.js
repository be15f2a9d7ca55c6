// Static fields, thread-locals and the MDC: whose value a read finds.

import { eventLoops } from "./reactive.js";

const OF_THREAD = ["thread-local", "inheritable-thread-local", "mdc"];

function handOver(draft) {
  const { random } = draft;
  const steps = [{ read: "user" }, draft.block(200, 600), { read: "user" }];
  return {
    submit: { task: draft.task("helper", steps), to: "io", api: random.pick("submit", "execute") },
  };
}

export function state(draft) {
  const { random, scenario } = draft;
  scenario.state = { user: { kind: random.pick("static", ...OF_THREAD) } };
  const perTask = scenario.jdk > 17 ? [{ kind: "virtual" }] : [];
  const pool = () => ({ kind: "pool", core: random.between(1, 2) });
  scenario.executors.io = random.pick(pool(), pool(), ...perTask);
  if (random.chance(0.3)) eventLoops(draft);
  else scenario.executors.web = random.pick(pool(), pool(), ...perTask);
  const wait = () => ({ await: random.ms(100, 400) });
  for (const at of draft.arrivals(3, 4)) {
    const steps = [{ read: "user" }];
    if (random.chance(0.75)) steps.push({ set: "user" });
    if (random.chance(0.5)) steps.push(handOver(draft));
    steps.push(wait(), { read: "user" });
    if (random.chance(0.35)) steps.push({ remove: "user" }, { read: "user" });
    draft.request(at, "web", draft.task("request", steps));
  }
}

export function decorators(draft) {
  const { random, scenario } = draft;
  scenario.state = { user: { kind: random.pick("mdc", ...OF_THREAD) } };
  scenario.spring = { framework: random.pick(6, 7) };
  scenario.executors.io = {
    kind: "pool",
    spring: "plain",
    core: 1,
    max: random.between(1, 2),
    queue: random.between(0, 1),
    rejection: "caller-runs",
    decorator: random.pick("copy-then-clear", "copy-then-restore"),
  };
  for (const at of draft.arrivals(4, 5)) {
    const own = random.chance(0.8) ? [{ set: "user" }] : [];
    draft.client(at, [...own, handOver(draft), { read: "user" }]);
  }
}
