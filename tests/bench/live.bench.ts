import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { callApi, openBlankPage } from "../support/api-page.ts";
import { figure, median, printTable } from "./measure.ts";
import { burstWaiting } from "./workloads.ts";

const burst = (threads, count, step) => ({
  executors: { io: { core: threads } },
  load: [{ to: "io", count, steps: [step] }],
});

/** By the run's own clock, which starts once its Workers are warm. */
async function run(page, scenario, options = {}) {
  const report = await callApi(page, "runLive", scenario, options);
  return { ms: report.endMs, completed: report.executors.io.completed, tasks: report.tasks };
}

test("real threads that wait 50 ms a task", async ({ page }) => {
  await openBlankPage(page);
  const rows = [];
  for (const threads of [8, 64, 200]) {
    const scenario = burst(threads, threads * 100, { block: "50ms" });
    const { ms, completed, tasks } = await run(page, scenario, { tasks: true });
    const late = tasks.map((it) => it.endedMs - it.startedMs - 50).sort((a, b) => a - b);
    const lateAt = (share) => figure(late[Math.ceil(late.length * share) - 1], 2);
    rows.push({
      Threads: threads,
      "Tasks a second": (completed / ms) * 1000,
      Limit: threads * 20,
      "Late by, ms: p50": lateAt(0.5),
      p99: lateAt(0.99),
      max: lateAt(1),
    });
  }
  printTable("Real threads, each waiting 50 ms 100 times", rows);
});

test("virtual threads that wait 1 s", async ({ page }) => {
  await openBlankPage(page);
  const rows = [];
  for (const count of [1000, 10_000, 100_000]) {
    const { ms } = await run(page, burstWaiting(count));
    rows.push({ "Virtual threads": count, "The last ends after, ms": ms });
  }
  printTable("Live virtual threads, all waiting 1 s", rows);
});

test("real threads that compute", async ({ page }) => {
  await openBlankPage(page);
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  const tasks = cores * 16;
  const rows = [];
  for (const threads of new Set([1, cores, cores * 2, cores * 8])) {
    const { ms } = await median(() => run(page, burst(threads, tasks, { cpu: "50ms" })), 3);
    rows.push({ Threads: threads, "Time, ms": ms, "Work ÷ time": figure((tasks * 50) / ms, 2) });
  }
  printTable(`${tasks} tasks of \`cpu: 50ms\` on ${cores} cores`, rows);
});

const THREADS = 4;
const COMLINK = readFileSync(createRequire(import.meta.url).resolve("comlink"), "utf8");
const submit = { submit: { task: "nothing", to: "io", as: "reply" } };
const get = { get: { future: "reply" } };

/** The clock is read only when a thread wakes, so a last short wait makes it show the whole time. */
const caller = (times, steps) => ({
  executors: { io: { core: THREADS } },
  tasks: { nothing: [] },
  load: [{ steps: [{ repeat: { times: times - 1, steps } }, submit, get, { block: "1us" }] }],
});

test("tasks that do nothing, beside comlink", async ({ context, page }) => {
  await context.route("**/comlink.worker.js", (route) =>
    route.fulfill({
      contentType: "text/javascript",
      headers: { "Cross-Origin-Embedder-Policy": "require-corp" },
      body: `${COMLINK}\nComlink.expose(() => {});`,
    }),
  );
  await openBlankPage(page);
  await page.evaluate(COMLINK);
  const rows = [];
  for (const waitsForEach of [false, true]) {
    for (const count of [200, 2000, 20_000]) {
      const steps = waitsForEach ? [submit, get] : [submit];
      const live = await median(() => run(page, caller(count, steps)), 3);
      const peer = await median(() => page.evaluate(inComlink, [THREADS, count, waitsForEach]), 3);
      expect(live.completed).toBe(count);
      rows.push({
        "The caller waits": waitsForEach ? "for each" : "at the end",
        Tasks: count,
        "comlink, a second": (count / peer.ms) * 1000,
        "`runLive`, a second": (count / live.ms) * 1000,
        "× comlink's rate": figure(peer.ms / live.ms, 1),
      });
    }
  }
  printTable(`Tasks that do nothing, submitted one by one to ${THREADS} threads`, rows);
});

async function inComlink([threads, count, waitsForEach]) {
  const workers = Array.from({ length: threads }, () => new Worker("./comlink.worker.js"));
  const calls = workers.map((worker) => globalThis.Comlink.wrap(worker));
  await Promise.all(calls.map((call) => call()));
  const [began, replies] = [performance.now(), []];
  for (let task = 0; task < count; task++) {
    replies.push(calls[task % threads]());
    if (waitsForEach) await replies.at(-1);
  }
  await Promise.all(replies);
  const ms = performance.now() - began;
  for (const worker of workers) worker.terminate();
  return { ms };
}
