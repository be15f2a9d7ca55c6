import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { callApi, openBlankPage } from "../support/api-page.ts";
import { test } from "../support/fixtures.ts";
import { DIST } from "../support/host.ts";

const ROOT = resolve(import.meta.dirname, "../..");

const BURST = {
  executors: { io: { kind: "pool", core: 2, max: 4, queue: 4 } },
  tasks: { job: [{ cpu: "1ms" }, { block: "20ms" }] },
  load: [{ task: "job", to: "io", count: 10 }],
};

/** Every sampler, and processors that are shared, where platforms could round apart. */
const randomScenario = (seed) => ({
  seed,
  cpus: 3,
  executors: { io: { core: 2, max: 9, queue: 5, keepAlive: "30ms", rejection: "caller-runs" } },
  tasks: {
    job: [
      { cpu: { logNormal: { median: "3ms", p99: "40ms" } } },
      { block: { uniform: { min: "1ms", max: "9ms" } } },
      { cpu: { exponential: "1ms" } },
    ],
    client: [
      { submit: { task: "job", to: "io", as: "f" } },
      { get: { future: "f", timeout: "25ms" } },
    ],
  },
  load: [{ task: "client", rate: 333.3, arrivals: "poisson", count: 1500 }],
});

test("the command line, Node and the browser give identical reports", async ({ page }, info) => {
  test.slow(); // It may have to build the command line.
  const recorded = readFileSync(resolve(ROOT, "tests/fixtures/jdk-25.jsonl"), "utf8");
  const scenarios = [
    ...[1, 2, 3, 4].map(randomScenario),
    ...recorded
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).scenario),
  ];
  mkdirSync(info.outputDir, { recursive: true });
  const files = scenarios.map((scenario, index) => {
    writeFileSync(info.outputPath(`${index}.json`), JSON.stringify(scenario));
    return info.outputPath(`${index}.json`);
  });
  const lines = execFileSync(
    resolve(ROOT, "scripts/poolscope"),
    ["run", "--json", "--tasks", ...files],
    { encoding: "utf8", maxBuffer: 1 << 28 },
  );
  const native = lines.trim().split("\n");
  expect(native).toHaveLength(scenarios.length);

  const { simulate } = await import(pathToFileURL(resolve(DIST, "poolscope.js")).href);
  await openBlankPage(page);
  for (const [index, scenario] of scenarios.entries()) {
    const expected = JSON.stringify(JSON.parse(native[index]));
    expect(JSON.stringify(await simulate(scenario, { tasks: true }))).toBe(expected);
    expect(JSON.stringify(await callApi(page, "simulate", scenario))).toBe(expected);
  }
});

test("runLive admits a burst on real threads, and leaves no Worker behind", async ({ page }) => {
  await openBlankPage(page);
  const report = await callApi(page, "runLive", BURST);
  expect(report).toMatchObject({ clock: "live", ended: "finished" });
  expect(report.executors.io).toMatchObject({ completed: 8, rejected: 2, largestPoolSize: 4 });
  expect(report.tasks[7].thread).toBe("io-4");
  expect(report.executors.io.latencyMs.max).toBeGreaterThanOrEqual(40);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a live run that is stuck ends and says why", async ({ page }) => {
  await openBlankPage(page);
  const report = await callApi(page, "runLive", {
    executors: { io: { core: 1 } },
    tasks: { job: [{ submit: { task: "job", to: "io", as: "f" } }, { get: { future: "f" } }] },
    load: [{ task: "job", to: "io" }],
  });
  expect(report).toMatchObject({ ended: "stuck", findings: [{ code: "deadlock" }] });
});

test("runLive rejects where it cannot be real, and simulate still works", async ({
  page,
  headerlessHost,
}) => {
  await openBlankPage(page);
  const wide = { ...BURST, executors: { io: { core: 257, prestart: true } } };
  await expect(callApi(page, "runLive", wide)).rejects.toThrow("more than 256 real threads");

  await openBlankPage(page, headerlessHost.url);
  await expect(callApi(page, "runLive", BURST)).rejects.toThrow("need shared memory");
  expect(await callApi(page, "simulate", BURST)).toMatchObject({ clock: "simulated" });
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("a bad scenario is rejected with its field and the reason", async ({ page }) => {
  await openBlankPage(page);
  const scenario = { executors: { io: { core: 2, queeu: 4 } } };
  for (const call of ["simulate", "runLive"]) {
    await expect(callApi(page, call, scenario)).rejects.toThrow(
      "executors.io.queeu: “queeu” is not known here. Did you mean “queue”?",
    );
  }
  await expect(callApi(page, "simulate", { cpus: Number.NaN })).rejects.toThrow(
    "cpus: Expected a whole number, but found “NaN”.",
  );
});

test("a signal stops a long run, and no other", async ({ page }) => {
  await openBlankPage(page);
  const results = await page.evaluate(async (burst) => {
    const { runLive, simulate } = await import("./poolscope.js");
    const long = { ...burst, load: [{ task: "job", to: "io", rate: 100, count: 40_000_000 }] };
    await simulate(burst);
    const signal = AbortSignal.timeout(200);
    const runs = [simulate(long, { signal }), simulate(burst), runLive(long, { signal })];
    const settled = await Promise.allSettled(runs);
    return settled.map(({ value, reason }) => reason?.name ?? value.ended);
  }, BURST);
  expect(results).toEqual(["TimeoutError", "finished", "TimeoutError"]);
  await expect.poll(() => page.workers().length).toBe(1);
});
