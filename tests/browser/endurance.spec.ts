// Short in CI. `scripts/soak` runs them at full length.

import { expect } from "@playwright/test";
import { Random } from "../jvm/generate/random.js";
import { residentMegabytes } from "../support/processes.ts";
import { test } from "./student.ts";

const IS_LONG = Boolean(process.env.POOLSCOPE_SOAK);
const RATE = 1000;

const busyPool = (count) => ({
  executors: { io: { core: 16, max: 32, queue: 20, keepAlive: "100ms" } },
  tasks: {
    job: [{ block: { exponential: "20ms" } }, { fail: { message: "no", probability: 0.05 } }],
  },
  load: [{ task: "job", to: "io", rate: RATE, arrivals: "poisson", count }],
});

async function playLive(student, count) {
  await student.showEverything("live");
  await student.openScenario(JSON.stringify(busyPool(count)));
  await student.openTab("Pool");
  await student.press("Play");
  await student.expectPhase("playing");
}

async function expectEveryTask(student, count) {
  await expect(student.page.locator("main[data-phase=finished]")).toBeVisible({ timeout: 80_000 });
  const total = async (place) => {
    const shown = await student.stage.locator(`[data-place=${place}]`).textContent();
    return Number(shown.replace(/\D/g, ""));
  };
  const accounted = async () =>
    (await total("completed")) + (await total("failed")) + (await total("rejected"));
  await expect.poll(accounted).toBe(count);
}

test("a long live run accounts for every task, in flat memory", async ({
  student,
  page,
  browser,
}) => {
  const minutes = IS_LONG ? 30 : 0.05;
  test.setTimeout((minutes + 3) * 60_000);
  await playLive(student, minutes * 60 * RATE);
  const megabytes = [];
  while (megabytes.length < Math.floor(minutes)) {
    await page.waitForTimeout(60_000);
    megabytes.push(await residentMegabytes(browser));
  }
  await expectEveryTask(student, minutes * 60 * RATE);
  if (!IS_LONG) return;
  console.log(`MB, minute by minute: ${megabytes.join(" ")}`);
  // The recording grows until it is full, which it is by half time.
  const [third, fourth] = [megabytes.slice(15, 22), megabytes.slice(22)].map((it) =>
    Math.min(...it),
  );
  expect(fourth).toBeLessThan(third * 1.05);
});

test("a suspended page loses no task", async ({ student, page }) => {
  await playLive(student, 2 * RATE);
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setWebLifecycleState", { state: "frozen" });
  await new Promise((later) => setTimeout(later, 1500));
  await session.send("Page.setWebLifecycleState", { state: "active" });
  await expectEveryTask(student, 2 * RATE);
});

test("a paused page asks for no frames, timers or work", async ({ student, page }) => {
  await page.addInitScript(() => {
    globalThis.calls = 0;
    for (const [owner, name] of [
      [globalThis, "requestAnimationFrame"],
      [globalThis, "setTimeout"],
      [Worker.prototype, "postMessage"],
    ]) {
      const original = owner[name];
      owner[name] = function (...args) {
        calls++;
        return original.apply(this, args);
      };
    }
  });
  await playLive(student, 600 * RATE);
  await student.press("Pause");
  const callsInAWhile = async () => {
    const before = await page.evaluate(() => calls);
    await page.waitForTimeout(1000);
    return (await page.evaluate(() => calls + document.getAnimations().length)) - before;
  };
  await expect.poll(callsInAWhile).toBe(0);
});

test("random clicks, resets and clock switches break nothing and leak no Worker", async ({
  student,
  page,
}) => {
  const clicks = IS_LONG ? 1000 : 150;
  test.setTimeout(60_000 + clicks * 1000);
  const random = new Random(process.env.POOLSCOPE_SEED ?? "clicks");
  const share = () => random.between(0, 9999) / 10_000;
  await student.showEverything("live");
  await student.type("Task length", "200 ms");
  for (let click = 0; click < clicks; click++) {
    await page.evaluate(useSomeControl, [share(), share()]);
    await expect(page.locator(".notice samp")).toHaveCount(0);
  }
  await student.press("Reset");
  await expect.poll(() => page.workers().length).toBe(1);
});

/** Without waiting for the effect, as an impatient student does. Dialogs have journeys of their own. */
async function useSomeControl([which, how]) {
  const controls = [
    ...document.querySelectorAll(
      `.transport :is(button, input, select):not([title*=Download]), .work button, .settings :is([type=range], select),
       .notice button, .stage [role=option], .story button, .history button`,
    ),
  ].filter((control) => !control.disabled);
  const control = controls[Math.floor(which * controls.length)];
  if (control.type === "range") control.value = Math.floor(how * control.max * 0.6);
  else if (control.tagName === "SELECT") control.selectedIndex = Math.floor(how * control.length);
  else control.click();
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  await new Promise((next) => setTimeout(next, how * 40));
}
