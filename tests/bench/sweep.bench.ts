import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { openBlankPage } from "../support/api-page.ts";
import { CLI, figure, median, printTable } from "./measure.ts";
import { w1 } from "./workloads.ts";

/** 400 cells of 10,000 tasks, from far too small a pool to a roomy one. */
const QUESTION = { vary: { threads: "1..20", queue: "0..190:10" }, tasks: 10_000 };
const FLAGS = ["--vary", "threads=1..20", "--vary", "queue=0..190:10", "--tasks", "10000"];

test("a sweep on one core and on two", async ({ page, browser }) => {
  await openBlankPage(page);
  const session = await browser.newBrowserCDPSession();
  const cpuMs = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  };
  const runners = {
    "`sweep`": async (jobs) => {
      const before = await cpuMs();
      const result = await page.evaluate(inBrowser, [w1(1), QUESTION, jobs]);
      return { ...result, cpu: (await cpuMs()) - before };
    },
    "`poolscope sweep`": onCommandLine,
  };
  const [rows, results] = [[], []];
  for (const [runner, run] of Object.entries(runners)) {
    let aloneMs = null;
    for (const jobs of [1, 2]) {
      const { ms, cpu = "", json } = await median(() => run(jobs), 3);
      aloneMs ??= ms;
      results.push(JSON.parse(json));
      rows.push({
        Through: runner,
        Workers: jobs,
        "Time, ms": ms,
        "Processor time, ms": cpu,
        "× one Worker": figure(aloneMs / ms, 2),
      });
    }
  }
  printTable("A sweep of 400 cells of 10,000 tasks", rows);
  expect(results[0].cells).toHaveLength(400);
  for (const result of results) expect(result).toEqual(results[0]);
});

async function inBrowser([scenario, question, jobs]) {
  const { sweep } = await import("./poolscope.js");
  const began = performance.now();
  const sizing = await sweep(scenario, question, { jobs });
  return { ms: performance.now() - began, json: JSON.stringify(sizing) };
}

/** Includes starting the process. */
function onCommandLine(jobs) {
  const began = performance.now();
  const flags = ["sweep", "-", ...FLAGS, "--json", "--jobs", String(jobs)];
  const json = execFileSync(CLI, flags, { input: JSON.stringify(w1(1)) });
  return { ms: performance.now() - began, json };
}
