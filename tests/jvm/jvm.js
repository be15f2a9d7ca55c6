// Plays scenarios on real JVMs, and reads what happened from their journals.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Turns } from "./turns.js";
import { computingMs, rehearsal, stretched } from "./variants.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PLAYS_IN_A_JVM = 250;
const REHEARSALS = 40;

/** The command that starts a class of the player's, as scripts/lib/java.sh has built it. */
export function javaCommand(jdk, framework, ...rest) {
  const folder = join(ROOT, `target/jvm/spring-${framework}`);
  return [
    join(process.env[`POOLSCOPE_JDK_${jdk}`], "bin/java"),
    ...["-cp", `${folder}/player.jar:${folder}/lib/*`],
    // Few compiler and collector threads, so that the scenario's own wake on time.
    ...["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"],
    // Room enough, even for a thousand threads, that no collection falls into a play.
    ...["-Xms400m", "-Xmn200m", "-XX:TLABSize=8k", "-XX:-ResizeTLAB"],
    "-Dorg.springframework.boot.logging.LoggingSystem=none",
    ...["-Dslf4j.provider=org.slf4j.jul.JULServiceProvider", "-Dslf4j.internal.verbosity=WARN"],
    // For Carriers.java, and for scopes.
    ...(jdk > 17 ? ["--add-opens=java.base/java.lang=ALL-UNNAMED"] : []),
    ...(jdk === 25 ? ["--enable-preview", "--enable-native-access=ALL-UNNAMED"] : []),
    ...rest,
  ];
}

/**
 * Resolves to an observation of each scenario, in their order. In slow motion every duration is
 * that many times as long, and the times are divided again, so a busy machine matters less.
 */
export async function play(scenarios, { ownsJvm = false, slowMotion = 1 } = {}) {
  const slowed = scenarios.map((scenario) => stretched(scenario, slowMotion));
  const sped = (ms) => (ms === undefined ? ms : Math.round(ms / slowMotion));
  return (await observe(slowed, ownsJvm)).map((seen) => ({
    ...seen,
    lateMs: sped(seen.lateMs),
    runs: [...seen.runs.values()].map((run) => ({
      ...run,
      startedMs: sped(run.startedMs),
      endedMs: sped(run.endedMs),
    })),
  }));
}

async function observe(scenarios, ownsJvm) {
  const open = new Map();
  const batches = [];
  for (const [id, scenario] of scenarios.entries()) {
    const kind = `${scenario.jdk} ${scenario.spring?.framework ?? 7} ${scenario.cpus}`;
    if (ownsJvm || !open.has(kind) || open.get(kind).length === PLAYS_IN_A_JVM) {
      open.set(kind, []);
      batches.push(open.get(kind));
    }
    open.get(kind).push({ id, scenario, computingMs: computingMs(scenario) });
  }
  const observations = scenarios.map(() => ({ executors: {}, runs: new Map(), lateMs: 0 }));
  for (const journal of await Promise.all(batches.map((plays) => playBatch(plays, ownsJvm)))) {
    for (const [id, ...entry] of journal) {
      if (id !== "rehearsal") note(observations[id], entry);
    }
  }
  return observations;
}

function note(observation, [kind, ...fields]) {
  if (kind === "start") {
    const [run, startedMs, task, thread, input] = fields;
    observation.runs.set(run, { task, thread, startedMs, input });
  } else if (kind === "end") {
    const [run, endedMs, result, thrown] = fields;
    Object.assign(observation.runs.get(run), { endedMs, result, thrown });
  } else if (kind === "item") {
    const [run, list, item] = fields;
    const seen = observation.runs.get(run);
    seen[list] = [...(seen[list] ?? []), item];
  } else if (kind === "figure") {
    const [path, figure] = fields;
    observation.figures = { ...observation.figures, [path]: figure };
  } else if (kind === "counts") {
    const [executor, largestPoolSize, threadsCreated] = fields;
    observation.executors[executor] = { largestPoolSize, threadsCreated };
  } else {
    observation.lateMs = Math.max(observation.lateMs, fields[0]);
  }
}

async function playBatch(plays, ownsJvm) {
  const { scenario } = plays[0];
  const step = Math.ceil(plays.length / REHEARSALS);
  const rehearsals = plays
    .filter((_, index) => index % step === 0)
    .map(({ scenario }) => ({ id: "rehearsal", scenario: rehearsal(scenario, ownsJvm) }));
  const options = ownsJvm ? [await classArchive(scenario, rehearsals)] : [];
  const mayExit = ownsJvm && scenario.load.some((entry) => entry.main);
  return runPlayer(scenario, options, { rehearsals, plays, mayExit });
}

const archives = new Map();

/** The option that has a JVM map the classes which a rehearsal loaded, and start much sooner. */
function classArchive(scenario, rehearsals) {
  const name = `${scenario.jdk}-${scenario.spring?.framework}-${scenario.spring?.boot}`;
  const path = join(ROOT, `target/jvm/${name}.jsa`);
  if (!archives.has(name)) {
    const options = [`-XX:ArchiveClassesAtExit=${path}`, "-Xlog:disable"];
    archives.set(name, runPlayer(scenario, options, { rehearsals }));
  }
  return archives.get(name).then(() => `-XX:SharedArchiveFile=${path}`);
}

/** A JVM is busy only until its plays have begun, so that is the part for which JVMs take turns. */
const turns = new Turns(2);

async function runPlayer({ jdk, cpus = 4, spring }, options, batch) {
  const endTurn = await turns.take();
  const folder = await mkdtemp(join(tmpdir(), "poolscope-"));
  try {
    const files = [join(folder, "batch.json"), join(folder, "journal.jsonl")];
    await writeFile(files[0], JSON.stringify(batch));
    const rest = [...options, `-XX:ActiveProcessorCount=${cpus}`, "player.Main", ...files];
    const command = javaCommand(jdk, spring?.framework ?? 7, ...rest);
    // Only root may raise a priority.
    if (process.getuid?.() === 0) command.unshift("nice", "-n", "-10");
    // Linux shares processors by session, so in one of its own a JVM waits behind no other.
    const stdio = ["ignore", "pipe", "inherit"];
    const jvm = spawn(command[0], command.slice(1), { stdio, detached: true, cwd: folder });
    jvm.stdout.on("data", endTurn);
    const [status] = await once(jvm, "close");
    if (status !== 0) throw new Error(`The player failed on JDK ${jdk}.`);
    const lines = (await readFile(files[1], "utf8")).split("\n");
    return lines.slice(0, -1).map((line) => JSON.parse(line));
  } finally {
    endTurn();
    await rm(folder, { recursive: true });
  }
}
