import { expect } from "@playwright/test";
import { CLOCKS, test } from "./student.ts";

test("the page opens at rest, on real threads, and says what to press", async ({ student }) => {
  await student.arrive();
  await expect(student.page).toHaveTitle(/Java thread pool/);
  await expect(student.button("Real threads")).toHaveAttribute("aria-pressed", "true");
  await expect(student.sentence).toContainText("Press Burst");
  await expect(student.page.getByRole("slider", { name: /time cursor/ })).toHaveCount(1);
  await expect(student.button("shutdown()")).toBeHidden();
  await student.expectPool(0, 0);
});

for (const clock of CLOCKS) {
  test(`one burst meets all four decisions (${clock})`, async ({ student }) => {
    await student.arrive();
    await student.chooseClock(clock);
    await student.press(/^Burst/);
    await expect(student.stage).toContainText("Time stands still");

    await student.expectTold("Task 2 starts a new thread");
    await student.expectTold("Task 6 waits in the queue");
    await student.expectTold(/Task 8 starts an extra thread, \S+, and overtakes 4 queued tasks/);
    await student.expectTold("Task 10 is rejected");
    await student.expectTold("java.util.concurrent.RejectedExecutionException");
    await expect(student.stage).toContainText("2 rejected");
    await expect(student.stage.locator("[data-place=completed] dd")).toHaveText("8");

    await student.press("Reset");
    await student.expectPool(0, 0);
    await expect(student.stage).toContainText("0 rejected");
  });
}

test("a task is seen travelling, unless motion is reduced", async ({ student, page }) => {
  await student.arrive();
  const flights = await page.evaluateHandle(() => {
    const seen = { count: 0 };
    const layer = document.querySelector(".flights") as Element;
    new MutationObserver((changes) => {
      for (const change of changes) seen.count += change.addedNodes.length;
    }).observe(layer, { childList: true });
    return seen;
  });
  const flightCount = (): Promise<number> => flights.evaluate((seen) => seen.count);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await student.press(/^Blocking task/);
  await student.expectTold("Task 1 starts a new thread");
  expect(await flightCount()).toBe(0);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await student.press(/^CPU task/);
  await expect.poll(flightCount).toBeGreaterThan(0);
});

test("“Show everything” is remembered", async ({ student, page }) => {
  await student.showEverything();
  await page.reload();
  await expect(student.stage).toContainText("getCompletedTaskCount()");
  await student.press("Simple view");
  await page.reload();
  await expect(student.button("Show everything")).toBeVisible();
});

test("the full view opens even where storage is blocked", async ({ student, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  await student.showEverything();
  await expect(student.button("shutdown()")).toBeVisible();
});
