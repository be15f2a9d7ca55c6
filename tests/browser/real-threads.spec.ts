import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { DIST, readSiteFile, SITE_FOLDER, startHost } from "../support/host.ts";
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

    await expect(page.getByRole("alert")).toContainText("with your scenario kept");
    await student.button("Reset").last().click();
    await student.expectPhase("ready");
    await student.press(/Play/);
    await student.expectPool(2, 1);
    await expect(page.locator("main")).toHaveAttribute("data-clock", "live");
  });
}

test("Reset while threads are still starting leaves none behind", async ({ student, page }) => {
  await student.showEverything("live");
  await student.type("Core size", "200");
  await student.type("Tasks in a burst", "200");
  await student.press(/^Burst/);
  await expect.poll(() => workersOf(page, "seat").length).toBeGreaterThan(0);
  await student.press("Reset");
  await student.expectPhase("ready");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a real thread that breaks while it holds the lock is reported", async ({ student, page }) => {
  // A real thread reads the clock under the lock, so a clock that throws leaves the lock held.
  const sabotage = "performance.now = () => { throw new Error('broken clock'); };";
  const script = `assets/${readdirSync(resolve(DIST, "assets")).find((name) => name.startsWith("seat"))}`;
  const host = await startHost({ isolated: true });
  host.routes.set(SITE_FOLDER + script, (_request, response) => {
    const headers = {
      "Content-Type": "text/javascript",
      "Cross-Origin-Embedder-Policy": "require-corp",
    };
    response.writeHead(200, headers).end(sabotage + readSiteFile(script));
  });
  await page.goto(host.url);
  await student.press(/^Burst/);
  await expect(page.getByRole("alert")).toContainText("broken clock");
  await expect.poll(() => page.workers().length).toBe(1);
  await host.close();
});
