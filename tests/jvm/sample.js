// node sample.js POOLSCOPE: plays a fixed sample on JDK 21 and 25 and Spring 7, and compares threads,
// order and outcomes with what that command line reports. Times are left out, so any machine will do.

import { execFileSync } from "node:child_process";
import { story } from "./agreement.js";
import { FAMILIES } from "./generate/families.js";
import { play } from "./jvm.js";
import { readRecordings } from "./recordings.js";
import { stretched } from "./variants.js";

const FROM_EACH_FAMILY = 3;
/** JDK 25 no longer pins in `synchronized`. */
const ON_21 = ["pinning", "carrier-deadlock"];
/**
 * A busy machine can change the order of events, but a fault shows in every play. So a scenario that
 * differs is played again, more slowly each time.
 */
const STRETCHES = [1, 2, 4, 8];

function sampleOf(family) {
  const isQuick = ({ until }) => Number.parseInt(until, 10) < 10;
  const jdk = ON_21.includes(family) ? 21 : 25;
  const fits = ({ scenario }) =>
    scenario.jdk === jdk && scenario.spring?.framework !== 6 && isQuick(scenario);
  const sample = readRecordings(family).filter(fits).slice(0, FROM_EACH_FAMILY);
  if (sample.length < FROM_EACH_FAMILY) throw new Error(`Too few recordings of ${family}.`);
  return sample;
}

/** The model's story, for those executors whose counts the JVM gives. */
function simulatedStory(scenario, observed) {
  const input = JSON.stringify(scenario);
  const output = execFileSync(process.argv[2], ["run", "--json", "--tasks", "-"], { input });
  const report = JSON.parse(output);
  const { executors, tasks } = report;
  const paths = Object.keys(observed.figures ?? {});
  const figure = (path) => path.split("/").reduce((part, key) => part?.[key], report);
  const names = Object.keys(observed.executors);
  return story({
    executors: Object.fromEntries(names.map((name) => [name, executors[name]])),
    figures: Object.fromEntries(paths.map((path) => [path, figure(path)])),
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

// Those that can share a JVM do, since starting one costs more than playing.
const groups = Map.groupBy(Object.keys(FAMILIES), (name) => FAMILIES[name].ownsJvm);
const samples = [...groups].map(([ownsJvm, names]) => ({
  ownsJvm,
  cases: names.flatMap(sampleOf),
}));
const found = await Promise.all(
  samples.map(({ cases, ownsJvm }) => mismatches(cases, { ownsJvm })),
);
for (const { name, jvm, model } of found.flat()) {
  console.error(`${name} differs.\nThe JVM:\n${jvm}\nThe model:\n${model}\n`);
  process.exitCode = 1;
}
const played = samples.flatMap(({ cases }) => cases).length;
console.log(`${played - found.flat().length} of ${played} scenarios match the JVM.`);
