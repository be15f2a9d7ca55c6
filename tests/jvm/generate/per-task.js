// Executors that start a thread for each task.

import { shutDown } from "./pools.js";

export function threadPerTask(draft) {
  const { random } = draft;
  draft.scenario.executors.each = { kind: "thread-per-task" };
  for (const at of draft.arrivals(3, 6)) draft.submitter(at, "each");
  if (random.chance(0.7)) draft.client(random.between(300, 1200), shutDown(draft, "each"));
}

export function concurrencyLimit(draft) {
  const { random } = draft;
  const limit = random.pick(undefined, 0, 1, 2, 2, 3, 1, 2);
  draft.scenario.spring = { framework: random.pick(6, 7) };
  draft.scenario.executors.each = {
    kind: "thread-per-task",
    spring: "plain",
    concurrencyLimit: limit,
    rejectWhenLimitReached: limit !== undefined && random.chance(0.5) ? true : undefined,
  };
  // Submitters that wait side by side race for the next place, so one makes most of the calls.
  const submit = () => [draft.pause(), { submit: { task: draft.job(), to: "each" } }];
  draft.client(0, random.several(3, 5, submit).flat());
  draft.submitter(random.between(10, 40), "each");
}
