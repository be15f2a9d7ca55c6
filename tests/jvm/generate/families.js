import { Draft } from "./draft.js";
import { closing, daemons, exiting, runner } from "./endings.js";
import { commonPool, defaultExecutor, helping, privatePool } from "./fork-join.js";
import { loops } from "./loops.js";
import { concurrencyLimit, threadPerTask } from "./per-task.js";
import { presets, purging, tuning } from "./pools.js";
import { Random } from "./random.js";
import { boundedElastic, onLoops } from "./reactive.js";
import { breakers, retries, timeLimiters } from "./resilience.js";
import { scopedValues, scopes } from "./scopes.js";
import { locks, loopResources, resources } from "./sharing.js";
import { asyncMethods } from "./spring.js";
import { stages } from "./stages.js";
import { decorators, state } from "./state.js";
import { streams } from "./streams.js";
import { tomcatConnector, tomcatExecutor } from "./tomcat.js";
import { bootSwitch, carrierDeadlock, computing, pinning, unmounting } from "./virtual.js";

/** For scenarios that say every duration, since a library's default would not slow down. */
const slowMotion = 4;

/**
 * The kinds of scenario. Each is played twice as it is, and `nudges` times with other durations:
 * more often where plays are cheap. The common pool, the timer thread and `exit` belong to the whole
 * JVM, so a family that can disturb them gets a new JVM for every play.
 */
export const FAMILIES = {
  presets: { write: presets, count: 170, nudges: 8 },
  tuning: { write: tuning, count: 260, nudges: 8 },
  purging: { write: purging, count: 45, nudges: 8 },
  stages: { write: stages, count: 330, nudges: 8 },
  loops: { write: loops, count: 120, nudges: 8 },
  "thread-per-task": { write: threadPerTask, count: 50, nudges: 6, jdks: [21, 25] },
  "fork-join": { write: privatePool, count: 210, nudges: 10 },
  helping: { write: helping, count: 30, nudges: 6 },
  "common-pool": { write: commonPool, count: 135, nudges: 4, ownsJvm: true },
  "default-executor": {
    write: defaultExecutor,
    count: 60,
    nudges: 4,
    ownsJvm: true,
    jdks: [17, 25, 21, 25, 25],
  },
  "concurrency-limit": { write: concurrencyLimit, count: 100, nudges: 4 },
  "async-methods": { write: asyncMethods, count: 360, nudges: 4 },
  closing: { write: closing, count: 150, nudges: 4 },
  runner: { write: runner, count: 96, nudges: 4 },
  exiting: { write: exiting, count: 48, nudges: 4, ownsJvm: true },
  daemons: { write: daemons, count: 39, nudges: 4, ownsJvm: true },
  tomcat: { write: tomcatExecutor, count: 120, nudges: 6, slowMotion },
  "tomcat-http": { write: tomcatConnector, count: 150, nudges: 4, slowMotion: 8 },
  virtual: { write: unmounting, count: 50, nudges: 6, jdks: [21, 25], slowMotion },
  pinning: { write: pinning, count: 220, nudges: 10, jdks: [21, 25], slowMotion },
  "carrier-deadlock": {
    write: carrierDeadlock,
    count: 80,
    nudges: 4,
    jdks: [21, 21, 25],
    slowMotion,
  },
  computing: { write: computing, count: 44, nudges: 2, jdks: [21, 25], slowMotion },
  "boot-virtual": { write: bootSwitch, count: 40, nudges: 4, jdks: [21, 25], slowMotion },
  scopes: { write: scopes, count: 180, nudges: 6, jdks: [25], slowMotion },
  "scoped-values": { write: scopedValues, count: 45, nudges: 4, jdks: [25], slowMotion },
  "event-loop": { write: onLoops, count: 180, nudges: 8, slowMotion },
  "bounded-elastic": { write: boundedElastic, count: 150, nudges: 6, slowMotion },
  streams: { write: streams, count: 400, nudges: 0, jdks: [25] },
  resources: { write: resources, count: 240, nudges: 6, slowMotion },
  "loop-resources": { write: loopResources, count: 130, nudges: 6, slowMotion },
  locks: { write: locks, count: 150, nudges: 6, slowMotion },
  state: { write: state, count: 210, nudges: 6, slowMotion },
  decorators: { write: decorators, count: 90, nudges: 6, slowMotion },
  retry: { write: retries, count: 150, nudges: 6, slowMotion },
  "circuit-breaker": { write: breakers, count: 240, nudges: 6, slowMotion },
  "time-limiter": { write: timeLimiters, count: 90, nudges: 6, slowMotion },
};

export function generate(family) {
  const { write, count, jdks = [17, 21, 25] } = FAMILIES[family];
  return Array.from({ length: count }, (_, index) => {
    const name = `${family}-${index}`;
    const draft = new Draft(new Random(name), jdks[index % jdks.length]);
    write(draft);
    // Through JSON, which leaves out the keys that are undefined.
    return { name, scenario: JSON.parse(JSON.stringify(draft.scenario)) };
  });
}

/** The families that a command line names, or all of them if it names none. */
export function chosenFamilies(names) {
  const known = Object.keys(FAMILIES);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no family ${unknown}. Choose from: ${known.join(", ")}`);
  return (names.length > 0 ? names : known).map((name) => ({ name, ...FAMILIES[name] }));
}
