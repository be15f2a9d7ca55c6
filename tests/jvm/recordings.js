// The recordings in tests/fixtures/jvm: one file for each family, one scenario a line.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { featuresOf } from "./features.js";
import { FAMILIES } from "./generate/families.js";
import { ROOT } from "./jvm.js";

const FOLDER = join(ROOT, "tests/fixtures/jvm");
/** A run is stored as a row of these, without the nulls at its end. */
const COLUMNS = [
  "task",
  "thread",
  "startedMs",
  "endedMs",
  "result",
  "thrown",
  "input",
  "reads",
  "received",
];

export function writeRecordings(family, cases) {
  const lines = cases.map(({ name, scenario, observed }) => {
    const runs = observed.runs.map((run) => {
      const row = COLUMNS.map((column) => run[column] ?? null);
      return row.slice(0, row.findLastIndex((value) => value !== null) + 1);
    });
    const features = featuresOf(scenario, observed).join(" ");
    return `${JSON.stringify({ name, features, scenario, observed: { ...observed, runs } })}\n`;
  });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${family}.jsonl`), lines.join(""));
}

export function readRecordings(family) {
  const path = join(FOLDER, `${family}.jsonl`);
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n").slice(0, -1) : [];
  return lines.map((line) => {
    const recording = JSON.parse(line);
    recording.observed.runs = recording.observed.runs.map((row) =>
      Object.fromEntries(row.map((value, at) => [COLUMNS[at], value])),
    );
    return recording;
  });
}

export function printSummary() {
  const rows = {};
  const features = {};
  const all = { generated: 0, kept: 0 };
  for (const [family, { count }] of Object.entries(FAMILIES)) {
    const kept = readRecordings(family);
    rows[family] = { generated: count, kept: kept.length };
    all.generated += count;
    all.kept += kept.length;
    for (const feature of kept.flatMap((recording) => recording.features.split(" "))) {
      features[feature] = (features[feature] ?? 0) + 1;
    }
  }
  rows.all = all;
  for (const row of Object.values(rows)) {
    row.dropped = `${(100 * (1 - row.kept / row.generated)).toFixed(1)} %`;
  }
  console.table(rows);
  const counts = Object.entries(features).sort(([, a], [, b]) => a - b);
  console.log(`Scenarios with each feature: ${counts.map((pair) => pair.join(" ")).join(", ")}`);
}
