import { test } from "../browser/student.ts";
import { printTable } from "./measure.ts";
import { w1 } from "./workloads.ts";

const WATCH_MS = 5000;

const SERVER = {
  executors: { io: { core: 200, queue: 1000 } },
  load: [{ to: "io", rate: 4000, until: "60s", steps: [{ block: "50ms" }] }],
};

async function open(student, clock, scenario) {
  await student.arrive();
  if (await student.button("Show everything").isVisible()) await student.press("Show everything");
  await student.chooseClock(clock);
  await student.openScenario(JSON.stringify(scenario));
}

test("the page at 4,000 tasks a second", async ({ page, student }) => {
  const rows = [];
  for (const clock of ["simulated", "live"]) {
    await open(student, clock, SERVER);
    await student.press(/Play/);
    await page.locator("main[data-phase=playing]").waitFor({ timeout: 60_000 });
    await page.waitForTimeout(1000);
    rows.push({ Clock: clock, ...(await page.evaluate(watchFrames, WATCH_MS)) });
  }
  printTable("The page, with 200 threads at 4,000 tasks a second", rows);
});

test("seeking on the page, in W1", async ({ page, student }) => {
  const rows = [];
  for (const tasks of [10_000, 100_000, 1_000_000]) {
    await open(student, "simulated", w1(tasks));
    await page.waitForTimeout(1000 + tasks / 400);
    const times = (await page.evaluate(seekAround)).sort((a, b) => a - b);
    rows.push({ Tasks: tasks, "Median, ms": times[times.length >> 1], "Worst, ms": times.at(-1) });
  }
  printTable("From a seek to the new sentence", rows);
});

/** Counts the times that the stage really changed, not just animation frames. */
async function watchFrames(watchMs) {
  let [redraws, longestTaskMs] = [0, 0];
  new PerformanceObserver((tasks) => {
    longestTaskMs = Math.max(longestTaskMs, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  const stage = new MutationObserver(() => {
    changed = true;
  });
  let changed = false;
  stage.observe(document.querySelector("main"), {
    subtree: true,
    attributes: true,
    characterData: true,
  });
  for (const began = performance.now(); performance.now() - began < watchMs; changed = false) {
    await new Promise(requestAnimationFrame);
    if (changed) redraws++;
  }
  return {
    "Redraws a second": Math.round((redraws * 1000) / watchMs),
    "Longest task over 50 ms": longestTaskMs,
  };
}

/** From the input to the sentence of the new instant. */
async function seekAround() {
  const slider = document.querySelector("input[aria-label='Position in the run']");
  const sentence = () => document.querySelector(".sentence").textContent;
  const times = [];
  for (const share of [0.9, 0.2, 0.7, 0.4, 0.99, 0.1, 0.6, 0.3, 0.8]) {
    const [before, began] = [sentence(), performance.now()];
    slider.value = share * Number(slider.max);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    slider.dispatchEvent(new Event("change", { bubbles: true }));
    while (sentence() === before) await new Promise(requestAnimationFrame);
    times.push(performance.now() - began);
    await new Promise((rested) => setTimeout(rested, 200));
  }
  return times;
}
