import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./student.ts";

function overflow(page: Page): Promise<{ across: number; down: number }> {
  return page.evaluate(() => ({
    across: document.documentElement.scrollWidth - innerWidth,
    down: document.documentElement.scrollHeight - innerHeight,
  }));
}

/** Presses Tab until that has the focus, and fails if it is never reached. */
async function tabTo(target: Locator): Promise<void> {
  const element = await target.elementHandle();
  for (let stops = 0; stops < 60; stops++) {
    if (await element.evaluate((it) => it.matches(":focus"))) break;
    await target.page().keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

test("a template is opened, read, compared and edited by keyboard alone", async ({
  student,
  page,
}) => {
  const press = async (name: string | RegExp): Promise<void> => {
    await tabTo(student.button(name).first());
    await page.keyboard.press("Enter");
  };
  await student.arrive();
  await press("Simulated");
  await press("Templates");
  await press("Event loops");
  await press(/^JDBC on the event loop/);
  await expect(student.button("Templates")).toBeFocused();
  await press("Compare");
  await press("Platform threads, as a table");
  await expect(page.getByRole("columnheader", { name: "Time" })).toBeVisible();
  await page.keyboard.press("Escape");
  await press("Back to the playground");
  await expect(student.button("Compare")).toBeFocused();

  await tabTo(page.getByRole("tab", { name: "Build" }));
  await page.keyboard.press("ArrowRight");
  await tabTo(student.editor);
  await tabTo(page.getByRole("slider", { name: "Threads: time cursor" }));
  await page.keyboard.press("Home");
  await expect(page.locator(":focus")).toHaveAttribute("aria-valuetext", /^At 0.0\ss: threads/);
});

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

test("a chart and the timeline give their figures as tables", async ({ student, page }) => {
  await student.showEverything();
  await student.openScenario(
    "executors: {io: {core: 1}}\nload: [{to: io, count: 2, steps: [block: 3s]}]",
  );
  await student.seekToEnd();
  await student.expectPhase("finished");
  const rows = page.getByRole("dialog").locator("tbody tr");
  await student.button("Queue length, as a table").press("Enter");
  await expect(rows).toHaveText([/^0\ss1$/, /^3(\.0\d*)?\ss0$/, /^6\ss0$/]);
  await page.keyboard.press("Escape");
  await expect(student.button("Queue length, as a table")).toBeFocused();

  await student.button("Timeline of 1 thread, as a table").press("Enter");
  await expect(rows).toHaveText([/^io-10\ss3\ssblocking1$/, /^io-13\ss6\ssblocking2$/]);
  await rows.getByRole("button", { name: "Show the story of task 2" }).press("Enter");
  await expect(student.story).toBeFocused();
});

test("the narrator lets a sentence be spoken, until the student acts", async ({
  student,
  page,
}) => {
  await page.clock.install();
  await student.showEverything();
  await student.openScenario(
    "executors: {io: {core: 1}}\nload: [{to: io, rate: 50, count: 5000, steps: [block: 1ms]}]",
  );
  await student.press("Play");
  await student.expectPhase("playing");
  const narrator = student.stage.getByRole("status");
  await expect(narrator).toContainText(/task \d/i);
  const spoken = await narrator.evaluateHandle((status) => {
    const said = [];
    new MutationObserver(() => said.push([performance.now(), status.textContent])).observe(status, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return said;
  });
  await expect(async () => {
    await page.clock.fastForward(1000);
    expect(await spoken.evaluate((said) => said.length)).toBeGreaterThan(2);
  }).toPass({ intervals: [50] });
  const [, [from, text], [until]] = await spoken.jsonValue();
  expect(text.split(" ").length / ((until - from) / 60_000)).toBeLessThan(260);

  await student.press("Pause");
  await page.clock.fastForward(300);
  await expect(narrator).toContainText(await student.sentence.locator("strong").innerText());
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

  test("a configuration is pasted from the menu, and then watched", async ({ student }) => {
    await student.arrive();
    await student.press("More");
    await student.press("Paste your configuration");
    await expect(student.box("Your configuration")).toBeFocused();
    await student.press("Try an example");
    await student.press("Watch it");
    await expect(student.stage).toBeInViewport({ ratio: 1 });
    await expect(student.button("More")).toBeFocused();

    await student.press("More");
    await student.press("Templates");
    await student.press("Close the templates");
    await expect(student.button("More")).toBeFocused();
  });
});
