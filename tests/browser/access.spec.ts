import { expect, type Page } from "@playwright/test";
import { expectNoViolations } from "./axe.ts";
import { DEADLOCK, MISSPELT } from "./scenarios.ts";
import { test } from "./student.ts";

function overflow(page: Page): Promise<{ across: number; down: number }> {
  return page.evaluate(() => ({
    across: document.documentElement.scrollWidth - innerWidth,
    down: document.documentElement.scrollHeight - innerHeight,
  }));
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ student, page }) => {
    // Colours are measured at rest, not halfway through a change.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await student.arrive();
    await expectNoViolations(page);

    await student.showEverything();
    await student.submitLongTasks(3);
    await student.expectPool(2, 1);
    await student.press("Pause");
    await student.task(1).click();
    await student.openTab("More");
    await expectNoViolations(page);

    await student.openScenario(DEADLOCK);
    await student.press("Play");
    await student.expectPhase("stuck");
    await student.write(MISSPELT);
    await expect(student.button("Go to line 2")).toBeVisible();
    await expectNoViolations(page);
  });
}

test("a task can be chosen and cancelled by keyboard", async ({ student, page }) => {
  await student.showEverything();
  await student.submitLongTasks(4);
  await student.expectPool(2, 2);
  const queue = student.stage.getByRole("listbox", { name: "Queued tasks" });
  await queue.press("ArrowRight");
  await expect(student.story).toHaveAccessibleName("Task 3");
  await queue.press("Enter");
  await expect(student.story).toBeFocused();
  await student.button("cancel(false)").press("Enter");
  await expect(student.story).toContainText("it keeps its place");
  await page.keyboard.press("Escape");
  await expect(student.story).toBeHidden();
  await expect(page.getByRole("status")).toContainText("Task 3 is cancelled");
});

test("neither view scrolls on a laptop", async ({ student, page }) => {
  await student.arrive();
  for (const toggle of ["Show everything", "Simple view"]) {
    for (const [width, height] of [
      [1366, 650],
      [1280, 720],
      [1366, 768],
    ] as const) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => overflow(page)).toEqual({ across: 0, down: 0 });
      await expect(student.sentence).toBeInViewport({ ratio: 1 });
      await expect(student.button(/^Burst/)).toBeInViewport({ ratio: 1 });
    }
    await expect(page.locator(".sidebar button").last()).toBeInViewport({ ratio: 1 });
    await student.press(toggle);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the stage, its sentence and the buttons share the screen", async ({ student, page }) => {
    await student.arrive();
    await expect(page.locator("main")).toHaveAttribute("data-clock", "simulated");
    await student.button(/^Burst/).tap();
    for (const toggle of ["Show everything", "Simple view"]) {
      for (const part of [student.stage, student.button(/^Burst/), student.button("CPU task")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect((await overflow(page)).across).toBe(0);
      await student.button(toggle).tap();
    }
  });

  test("a tap on a task brings its story into view", async ({ student }) => {
    await student.showEverything();
    await student.submitLongTasks(1);
    await student.task(1).tap();
    await expect(student.button("cancel(true)")).toBeInViewport();
  });

  test("axe finds nothing", async ({ student, page }) => {
    await student.showEverything();
    await expectNoViolations(page);
  });
});
