// Tomcat's executor alone, and behind its connector.

import { shutDown } from "./pools.js";

function sizes(random) {
  // Core threads that start together race for the first task, so most pools have one.
  const core = random.pick(1, 1, 1, 2);
  return {
    kind: "tomcat",
    core,
    max: core + random.between(0, 2),
    queue: random.pick(undefined, 1, 1, 2),
    keepAlive: random.chance(0.5) ? random.ms(300, 900) : undefined,
  };
}

export function tomcatExecutor(draft) {
  const { random } = draft;
  draft.scenario.executors.web = sizes(random);
  // The last one finds out what became of the idle threads.
  for (const at of [...draft.arrivals(5, 7), random.between(2800, 3600)]) {
    draft.submitter(at, "web", { least: 400, most: 1300 });
  }
  if (random.chance(0.2)) draft.client(random.between(800, 1500), shutDown(draft, "web"));
}

export function tomcatConnector(draft) {
  const { random, scenario } = draft;
  const isVirtual = scenario.jdk > 17 && random.chance(0.6);
  const isLimited = isVirtual || random.chance(0.55);
  scenario.until = "9s";
  const web = isVirtual ? { kind: "virtual" } : sizes(random);
  scenario.executors.web = Object.assign(web, { threadPrefix: "web-exec-", maxConnections: 8192 });
  if (isLimited) {
    // The next connection races with the thread that closed the last, unless it must queue anyway.
    web.maxConnections = (web.max ?? 0) + random.between(1, 2);
    web.queue = undefined;
    web.acceptCount = random.pick(undefined, 1, 1, 1, 2);
  }
  for (const at of draft.arrivals(7, 9)) {
    draft.request(at, "web", draft.job({ least: 600, most: 1100 }));
  }
}
