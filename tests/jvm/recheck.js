// node recheck.js FAMILY…: plays a family's recordings again. Like the recorder, it never asks the
// model, and drops a scenario only if the JVM now tells another story.

import { story, withEarliestTimes } from "./agreement.js";
import { chosenFamilies } from "./generate/families.js";
import { play } from "./jvm.js";
import { printSummary, readRecordings, writeRecordings } from "./recordings.js";
import { hurried } from "./variants.js";

const CLOSE_MS = 10;

/** A task ended just after an arrival. Random nudges can cancel out, and so miss such a tie. */
function isCloseCall({ scenario, observed }) {
  return scenario.load.some(({ at = "0ms" }) => {
    const arrival = Number.parseInt(at, 10);
    const isCut = (run) => run.startedMs < arrival - CLOSE_MS && run.endedMs >= arrival;
    return observed.runs.some((run) => isCut(run) && run.endedMs <= arrival + CLOSE_MS);
  });
}

/** Its timer thread cannot be rehearsed, and starts late enough to outweigh a nudge. */
function hasColdTimer({ scenario, features }) {
  return scenario.jdk < 25 && scenario.cpus === 2 && features.includes("Timeout");
}

async function recheck(family) {
  const recordings = readRecordings(family.name);
  const closeCalls = recordings.filter((it) => isCloseCall(it) || hasColdTimer(it));
  const scenarios = [
    ...recordings.map(({ scenario }) => scenario),
    ...closeCalls.map(({ scenario }) => hurried(scenario)),
  ];
  const observations = await play(scenarios, family);
  const ties = closeCalls.filter(
    ({ observed }, at) => story(observed) !== story(observations[recordings.length + at]),
  );
  const kept = recordings.flatMap((recording, at) => {
    // Delay on a busy machine can reach both plain plays, so a third gives truer times.
    const observed = withEarliestTimes(recording.observed, observations[at]);
    return observed && !ties.includes(recording) ? [{ ...recording, observed }] : [];
  });
  writeRecordings(family.name, kept);
  console.error(`${family.name}: kept ${kept.length} of ${recordings.length}`);
}

await Promise.all(chosenFamilies(process.argv.slice(2)).map(recheck));
printSummary();
