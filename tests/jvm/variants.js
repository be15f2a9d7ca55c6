// Copies of a scenario with other durations.

import { Random } from "./generate/random.js";

const NUDGE_MS = 12;
const SERVING_MS = 80;

/** Durations in seconds, which are `until` and Spring's keep-alive, stay as they are. */
function mapMillis(scenario, change) {
  return JSON.parse(JSON.stringify(scenario), (_, value) =>
    /^\d+ms$/.test(value) ? `${Math.round(change(Number.parseInt(value, 10)))}ms` : value,
  );
}

/**
 * Two copies, nudged in opposite directions. Of two events that are close together, each copy
 * tends to put a different one first.
 */
export function nudgedPair(scenario, name) {
  return [1, -1].map((direction) => {
    const random = new Random(name);
    return mapMillis(scenario, (ms) => {
      const reach = Math.min(ms, NUDGE_MS);
      return ms + direction * random.between(-reach, reach);
    });
  });
}

/** Every duration in a task is nudged down as far as it may be, and the arrivals stay. */
export function hurried(scenario) {
  return { ...scenario, tasks: mapMillis(scenario.tasks, (ms) => Math.max(0, ms - NUDGE_MS)) };
}

/** The same story told slowly, for a machine that may be busy. */
export function stretched(scenario, factor) {
  const text = JSON.stringify(scenario).replace(/"(\d+)s"/g, (_, s) => `"${s * factor}s"`);
  return JSON.parse(text, (key, value) => {
    if (key === "rate") return value / factor;
    return /^\d+ms$/.test(value) ? `${Number.parseInt(value, 10) * factor}ms` : value;
  });
}

/** For how long it wants a processor: for its `cpu` steps, and for a web server's requests. */
export function computingMs(scenario) {
  const steps = JSON.stringify(scenario.tasks).matchAll(/"cpu":"(\d+)ms"/g);
  const isServed = Object.values(scenario.executors).some((it) => it.maxConnections);
  return [...steps].reduce((sum, [, ms]) => sum + Number(ms), 0) + (isServed ? SERVING_MS : 0);
}

/** A quick copy that loads the same classes, and leaves the common pool and the JVM alone. */
export function rehearsal(scenario, ownsJvm) {
  const copy = mapMillis(scenario, (ms) => 1 + Math.min(ms, 2000) / 25);
  // A shared JVM loads whole libraries meanwhile.
  copy.until = ownsJvm ? "250ms" : "2000ms";
  copy.executors.standIn = { kind: "fork-join" };
  copy.executors.timerStandIn = { kind: "pool", preset: "scheduled", core: 1 };
  copy.tasks.tick = [];
  copy.load.push({ task: "tick", to: "timerStandIn" });
  if (copy.spring) copy.spring.shutdownHook = false;
  return JSON.parse(JSON.stringify(copy), (key, value) => {
    if (value?.exit) return { closeContext: {} };
    // Before JDK 25 the timer's thread uses up a name, such as `Thread-0`, that the play may need.
    const setsTimer = value?.orTimeout ?? value?.completeOnTimeout;
    if (setsTimer && scenario.jdk < 25 && scenario.cpus === 2) return { block: "1ms" };
    return /^[a-z]\w+Async$/.test(key) && value.task ? { to: "standIn", ...value } : value;
  });
}
