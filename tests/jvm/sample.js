// node sample.js POOLSCOPE: plays a fixed sample on JDK 25 and Spring 7, and compares threads, order
// and outcomes with what that command line reports. Times are left out, so any machine will do.

import { execFileSync } from "node:child_process";
import { story } from "./agreement.js";
import { FAMILIES } from "./generate/families.js";
import { play } from "./jvm.js";
import { readRecordings } from "./recordings.js";
import { stretched } from "./variants.js";

const FROM_EACH_FAMILY = 3;
/**
 * A busy machine can change the order of events, but a fault shows in every play. So a scenario that
 * differs is played again, more slowly each time.
 */
const STRETCHES = [1, 2, 4, 8];

function sampleOf(family) {
  const isQuick = ({ until }) => Number.parseInt(until, 10) < 10;
  const fits = ({ scenario }) =>
    scenario.jdk === 25 && scenario.spring?.framework !== 6 && isQuick(scenario);
  const sample = readRecordings(family).filter(fits).slice(0, FROM_EACH_FAMILY);
  if (sample.length < FROM_EACH_FAMILY) throw new Error(`Too few recordings of ${family}.`);
  return sample;
}

/** The model's story, for those executors whose counts the JVM gives. */
function simulatedStory(scenario, observed) {
  const input = JSON.stringify(scenario);
  const output = execFileSync(process.argv[2], ["run", "--json", "--tasks", "-"], { input });
  const { executors, tasks } = JSON.parse(output);
  const names = Object.keys(observed.executors);
  return story({
    executors: Object.fromEntries(names.map((name) => [name, executors[name]])),
    runs: tasks
      .filter(({ task, startedMs }) => startedMs !== null && task in scenario.tasks)
      .toSorted((a, b) => a.startedMs - b.startedMs),
  });
}

async function mismatches(cases, family, [stretch, ...slower] = STRETCHES) {
  const scenarios = cases.map(({ scenario }) => stretched(scenario, stretch));
  const observations = await play(scenarios, family);
  const differing = cases
    .map((it, at) => ({
      ...it,
      jvm: story(observations[at]),
      model: simulatedStory(scenarios[at], observations[at]),
    }))
    .filter(({ jvm, model }) => jvm !== model);
  const triesAgain = differing.length > 0 && slower.length > 0;
  return triesAgain ? mismatches(differing, family, slower) : differing;
}

const families = Object.entries(FAMILIES);
const found = await Promise.all(families.map(([name, it]) => mismatches(sampleOf(name), it)));
for (const { name, jvm, model } of found.flat()) {
  console.error(`${name} differs.\nThe JVM:\n${jvm}\nThe model:\n${model}\n`);
  process.exitCode = 1;
}
const played = families.length * FROM_EACH_FAMILY;
console.log(`${played - found.flat().length} of ${played} scenarios match the JVM.`);
