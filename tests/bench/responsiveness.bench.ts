import { test } from "../browser/student.ts";
import { renderers } from "../support/processes.ts";
import { figure, printTable } from "./measure.ts";
import { w1 } from "./workloads.ts";

test("a setting's slider, at the end of W1", async ({ page, student }) => {
  const rows = [];
  await student.showEverything();
  for (const tasks of [10_000, 100_000, 1_000_000]) {
    await student.openScenario(JSON.stringify(w1(tasks)));
    await student.openTab("Pool");
    do {
      await page.waitForTimeout(1000);
      await student.seekToEnd();
      await page.waitForTimeout(500);
    } while ((await page.locator("main").getAttribute("data-phase")) !== "finished");
    const times = await page.getByRole("slider", { name: "Queue capacity" }).evaluate(dragAround);
    const middle = (key) => times.map((it) => it[key]).sort((a, b) => a - b)[times.length >> 1];
    rows.push({
      Tasks: tasks,
      "First redraw, ms": middle("first"),
      "Whole run, ms": middle("whole"),
    });
  }
  printTable("A slider, at the end of W1", rows);
});

test("processor time at rest", async ({ page, student, browser }) => {
  const used = async () => (await renderers(browser)).reduce((sum, it) => sum + it.cpuTime, 0);
  const percent = async () => {
    await page.waitForTimeout(2000);
    const before = await used();
    await page.waitForTimeout(5000);
    return figure(((await used()) - before) * 20, 1);
  };
  await student.showEverything("live");
  await student.type("Task length", "10 min");
  await student.press(/CPU/);
  const playing = await percent();
  await student.press("Pause");
  const paused = await percent();
  await student.press("Play");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  printTable("Per cent of a core", [{ Playing: playing, Paused: paused, Hidden: await percent() }]);
});

/** From the input to the first change of the totals, and to the end of the new run. */
async function dragAround(slider) {
  const main = document.querySelector("main");
  const totals = () => document.querySelector(".rejections").textContent;
  const times = [];
  for (const stop of [3, 9, 5, 12, 7, 14, 2]) {
    const [before, began] = [totals(), performance.now()];
    slider.value = stop;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    while (totals() === before) await new Promise(requestAnimationFrame);
    const first = performance.now() - began;
    while (main.dataset.phase !== "finished") await new Promise(requestAnimationFrame);
    times.push({ first, whole: performance.now() - began });
    await new Promise((rested) => setTimeout(rested, 500));
  }
  return times;
}
