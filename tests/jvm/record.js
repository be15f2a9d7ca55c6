// node record.js [FAMILY…]: plays the generated scenarios, and writes those with one outcome.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { agreedObservation, story, times } from "./agreement.js";
import { chosenFamilies, generate } from "./generate/families.js";
import { play, ROOT } from "./jvm.js";
import { printSummary, writeRecordings } from "./recordings.js";
import { nudgedPair } from "./variants.js";

/**
 * A play in which a thread woke later than this is repeated. Times are taken from the plain plays,
 * while to the others a little delay is only one more nudge.
 */
const LATE_MS = { plain: 8, nudged: 20 };
const ATTEMPTS = 8;

async function playUndisturbed(plays, family, attempt = 1) {
  const scenarios = plays.map(({ scenario }) => scenario);
  const observations = await play(scenarios, family);
  const late = [...plays.keys()].filter((at) => observations[at].lateMs > plays[at].mayBeLateMs);
  console.error(`  ${family.name}: ${plays.length} plays, ${late.length} of them disturbed`);
  if (late.length > 0 && attempt < ATTEMPTS) {
    const again = late.map((at) => plays[at]);
    for (const [index, seen] of (await playUndisturbed(again, family, attempt + 1)).entries()) {
      observations[late[index]] = seen;
    }
  }
  return observations;
}

function playsOf({ name, scenario }, nudges) {
  const plain = { scenario, mayBeLateMs: LATE_MS.plain };
  const nudged = Array.from({ length: nudges / 2 }, (_, pair) => `${name}/${pair}`)
    .flatMap((pairName) => nudgedPair(scenario, pairName))
    .map((copy) => ({ scenario: copy, mayBeLateMs: LATE_MS.nudged }));
  return [plain, plain, ...nudged];
}

async function record(family) {
  const { name } = family;
  const cases = generate(name);
  const rounds = cases.map((generated) => playsOf(generated, family.nudges));
  // Round by round, so that one bad moment of the machine's does not reach all plays of a scenario.
  const inTurn = rounds[0].flatMap((_, round) => rounds.map((plays) => plays[round]));
  const observations = await playUndisturbed(inTurn, family);
  const dropped = [];
  const kept = cases.flatMap((generated, index) => {
    const plays = observations.filter((_, at) => at % cases.length === index);
    const wasCalm = plays.every(({ lateMs }, at) => lateMs <= rounds[index][at].mayBeLateMs);
    const observed = wasCalm && agreedObservation(plays);
    if (!observed)
      dropped.push({ ...generated, stories: plays.map(story), times: plays.map(times) });
    return observed ? [{ ...generated, observed }] : [];
  });
  writeRecordings(name, kept);
  // For whoever wonders what the JVM could not agree on.
  writeFileSync(join(ROOT, `target/jvm/dropped-${name}.json`), JSON.stringify(dropped, null, 2));
  console.error(`${name}: kept ${kept.length} of ${cases.length}`);
}

await Promise.all(chosenFamilies(process.argv.slice(2)).map(record));
printSummary();
