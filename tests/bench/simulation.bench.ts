import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "@playwright/test";
import { openBlankPage } from "../support/api-page.ts";
import { CLI, median, round, w1 } from "./measure.ts";

const SIZES = [10_000, 1_000_000];

test("W1 beside simjs", async ({ page }) => {
  await openBlankPage(page);
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("simjs"), "utf8"));
  const runners = {
    simjs: (count) => page.evaluate(inSimjs, count),
    "simulate, Chromium": (count) => page.evaluate(inSimulate, w1(count)),
    "poolscope run": (count) => onCommandLine(w1(count)),
  };
  const rows = [];
  for (const count of SIZES) {
    let peerMs = null;
    for (const [runner, run] of Object.entries(runners)) {
      const { ms, meanWaitMs } = await median(() => run(count));
      peerMs ??= ms;
      rows.push({
        runner,
        tasks: count,
        ms: round(ms, 1),
        "tasks a second": round((count / ms) * 1000),
        "× simjs": round(peerMs / ms, 1),
        "mean wait, ms": round(meanWaitMs, 2),
      });
    }
  }
  console.table(rows);
});

async function inSimulate(scenario) {
  const { simulate } = await import("./poolscope.js");
  const began = performance.now();
  const report = await simulate(scenario);
  return { ms: performance.now() - began, meanWaitMs: report.executors.io.waitMs.mean };
}

/** Includes starting the process. */
function onCommandLine(scenario) {
  const began = performance.now();
  const report = execFileSync(CLI, ["run", "-", "--json"], { input: JSON.stringify(scenario) });
  const ms = performance.now() - began;
  return { ms, meanWaitMs: JSON.parse(report).executors.io.waitMs.mean };
}

/** The same queue with simjs's own facility and statistics, which have no percentiles. */
function inSimjs(count) {
  const { Sim, Entity, Facility, Random } = globalThis.Sim;
  const began = performance.now();
  const [sim, random] = [new Sim(), new Random(1)];
  const pool = new Facility("io", Facility.FCFS, 8, 100);
  let arrived = 0;
  class Caller extends Entity {
    start() {
      this.useFacility(pool, random.exponential(1 / 10));
      if (++arrived < count) this.setTimer(random.exponential(0.76)).done(this.start);
    }
  }
  sim.addEntity(Caller);
  sim.simulate(Number.POSITIVE_INFINITY);
  const meanWaitMs = pool.queueStats().durationSeries.average();
  return { ms: performance.now() - began, meanWaitMs };
}
