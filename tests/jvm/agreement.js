// Whether the JVM agrees with itself. Nothing here knows what the model would say.

/** How far apart two plays of the same durations may be. */
const PLAIN_SPREAD_MS = 20;
/** Opposite nudges cancel out, unless they change what waits for what. */
const NUDGED_SPREAD_MS = 40;

/** Thread by thread, each in the order in which its tasks began. */
export function byThread(runs) {
  return runs.toSorted((a, b) => a.thread.localeCompare(b.thread, "en"));
}

/** Threads, order and outcomes, but no times. */
export function story({ executors, runs, figures = {} }) {
  const lines = byThread(runs).map((run) => {
    const { thread, task, endedMs, input, result, thrown, reads, received } = run;
    const ending = endedMs == null ? "unfinished" : (thrown ?? `returned ${result ?? null}`);
    return `${thread}: ${task}(${input ?? ""}) ${ending} ${reads ?? ""} ${received ?? ""}`;
  });
  for (const name of Object.keys(executors).sort()) {
    const { largestPoolSize, threadsCreated } = executors[name];
    lines.push(`${name}: ${threadsCreated} threads, ${largestPoolSize} at once`);
  }
  for (const path of Object.keys(figures).sort()) lines.push(`${path}: ${figures[path]}`);
  return lines.join("\n");
}

export function times({ runs }) {
  return byThread(runs).flatMap(({ startedMs, endedMs }) => [startedMs, endedMs ?? 0]);
}

/** The first two plays are plain, and the others come in oppositely nudged pairs. */
export function agreedObservation(plays) {
  if (plays.some((play) => story(play) !== story(plays[0]))) return null;
  const [first, second, ...nudged] = plays.map(times);
  const isNear = (others, spread) => first.every((ms, at) => Math.abs(ms - others[at]) <= spread);
  if (!isNear(second, PLAIN_SPREAD_MS)) return null;
  for (let pair = 0; pair < nudged.length; pair += 2) {
    const middle = nudged[pair].map((ms, at) => (ms + nudged[pair + 1][at]) / 2);
    if (!isNear(middle, NUDGED_SPREAD_MS)) return null;
  }
  return withEarliestTimes(plays[0], plays[1]);
}

/** A machine only ever adds delay. Null if the two plays tell different stories. */
export function withEarliestTimes(one, other) {
  if (story(one) !== story(other)) return null;
  const others = byThread(other.runs);
  const runs = byThread(one.runs).map((run, at) => ({
    ...run,
    startedMs: Math.min(run.startedMs, others[at].startedMs),
    endedMs: run.endedMs == null ? null : Math.min(run.endedMs, others[at].endedMs),
  }));
  return { executors: one.executors, figures: one.figures, runs };
}
