import { expect } from "@playwright/test";
import { test } from "./student.ts";

const workersOf = (page, script) =>
  page.workers().filter((worker) => worker.url().includes(script));

async function computeForMinutes(student) {
  await student.showEverything("live");
  await student.type("Task length", "10 min");
  await student.press(/CPU/);
  await student.expectPool(1, 0);
}

test("Reset stops every Worker, even one that computes", async ({ student, page }) => {
  await computeForMinutes(student);
  expect(workersOf(page, "seat").length).toBeGreaterThan(1);
  await student.press("Reset");
  await student.expectPhase("ready");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a hidden page freezes the run", async ({ student, page }) => {
  await computeForMinutes(student);
  // A headless page is never hidden, so it is only told that it is.
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const time = () =>
    page.getByRole("slider", { name: "Position in the run" }).getAttribute("aria-valuetext");
  const standsStill = async () => {
    const before = await time();
    await page.waitForTimeout(1500);
    return before === (await time());
  };
  await setHidden(true);
  await expect.poll(standsStill).toBe(true);
  await setHidden(false);
  await expect.poll(standsStill).toBe(false);
});

for (const [what, script, mishap] of [
  ["the coordinator dies", "coordinator", () => close()],
  ["the playground's Worker dies", "playground", () => close()],
  [
    "a Worker crashes",
    "coordinator",
    () => setTimeout(() => new WebAssembly.Module(new Uint8Array(1))),
  ],
]) {
  test(`when ${what}, the page says so and Reset keeps the scenario`, async ({ student, page }) => {
    await student.showEverything("live");
    await student.submitLongTasks(3);
    await student.expectPool(2, 1);
    // A Worker that closes may not get to answer.
    workersOf(page, script)[0]
      .evaluate(mishap)
      .catch(() => {});

    await page.getByRole("alert").getByRole("button", { name: "Reset" }).click();
    await student.expectPhase("ready");
    await student.press(/Play/);
    await student.expectPool(2, 1);
    await expect(page.locator("main")).toHaveAttribute("data-clock", "live");
  });
}

test("a real thread that traps is reported", async ({ student, page, context }) => {
  // Every wait of a real thread reads the clock, so a clock that throws unwinds it from inside Wasm.
  await context.route(/seat\.worker/, async (route) => {
    const response = await route.fetch();
    const sabotage = "performance.now = () => { throw new Error('broken clock'); };";
    await route.fulfill({ response, body: sabotage + (await response.text()) });
  });
  await student.showEverything("live");
  await student.press(/^Burst/);
  await expect(page.getByRole("alert")).toContainText("broken clock");
  await expect.poll(() => workersOf(page, "seat").length).toBe(0);
});
