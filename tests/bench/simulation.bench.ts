import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { openBlankPage } from "../support/api-page.ts";
import {
  figure,
  HEAP_LOOP,
  median,
  printTable,
  timeCall,
  timeCommandLine,
  timeProgram,
} from "./measure.ts";
import { FEATURES, w1 } from "./workloads.ts";

test("W1 beside simjs and a hand-written loop", async ({ page }) => {
  await openBlankPage(page);
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("simjs"), "utf8"));
  const rows = [];
  for (const count of [10_000, 100_000, 1_000_000]) {
    const simjs = await median(() => page.evaluate(inSimjs, count));
    const browser = await median(() => timeCall(page, "simulate", w1(count)));
    const loop = await median(() => timeProgram(HEAP_LOOP, [String(count)]));
    const native = await median(() => timeCommandLine(w1(count)));
    // All but simjs make the very same draws.
    for (const { report } of [browser, native]) {
      expect(report.executors.io).toMatchObject(loop.report.executors.io);
    }
    rows.push({
      Tasks: count,
      "simjs, ms": figure(simjs.ms, 1),
      "`simulate`, ms": figure(browser.ms, 1),
      "× simjs's rate": figure(simjs.ms / browser.ms, 1),
      "Hand-written loop, ms": figure(loop.ms, 1),
      "`poolscope run`, ms": figure(native.ms, 1),
      "× the loop's rate": figure(loop.ms / native.ms, 2),
      "Mean wait, ms (simjs)": `${figure(native.report.executors.io.waitMs.mean, 2)} (${figure(simjs.meanWaitMs, 2)})`,
    });
  }
  printTable("W1", rows);
});

test("W1's load through each feature", async ({ page }) => {
  await openBlankPage(page);
  const count = 200_000;
  const rows = [];
  let ofW1 = null;
  for (const [name, { steps, scenario }] of Object.entries(FEATURES)) {
    const nanos = async (run) => ((await median(run, 3)).ms * 1e6) / count / steps;
    const costs = {
      browser: await nanos(() => timeCall(page, "simulate", scenario(count))),
      native: await nanos(() => timeCommandLine(scenario(count))),
    };
    ofW1 ??= costs;
    const cost = (key) => `${figure(costs[key])} (× ${figure(costs[key] / ofW1[key], 1)})`;
    rows.push({
      Feature: name,
      "Steps an arrival": String(steps),
      "`simulate`, ns a step": cost("browser"),
      "`poolscope run`, ns a step": cost("native"),
    });
  }
  printTable(`Cost of a step, over ${figure(count)} arrivals`, rows);
});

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
