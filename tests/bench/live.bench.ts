import { test } from "@playwright/test";
import { callApi, openBlankPage } from "../support/api-page.ts";
import { median, round } from "./measure.ts";

const burst = (threads, count, step) => ({
  executors: { io: { core: threads } },
  load: [{ to: "io", count, steps: [step] }],
});

async function run(page, scenario) {
  const report = await callApi(page, "runLive", scenario, {});
  return { ms: report.endMs, completed: report.executors.io.completed };
}

test("real threads that wait 50 ms a task", async ({ page }) => {
  await openBlankPage(page);
  const rows = [];
  for (const threads of [8, 200]) {
    const scenario = burst(threads, threads * 100, { block: "50ms" });
    const { ms, completed } = await median(() => run(page, scenario), 3);
    rows.push({ threads, "tasks a second": round((completed / ms) * 1000), limit: threads * 20 });
  }
  console.table(rows);
});

test("real threads that compute", async ({ page }) => {
  await openBlankPage(page);
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  const tasks = cores * 16;
  const rows = [];
  for (const threads of new Set([1, cores, cores * 2, cores * 8])) {
    const { ms } = await median(() => run(page, burst(threads, tasks, { cpu: "50ms" })), 3);
    rows.push({ threads, cores, ms: round(ms), "work ÷ time": round((tasks * 50) / ms, 2) });
  }
  console.table(rows);
});
