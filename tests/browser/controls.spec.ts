import { expect } from "@playwright/test";
import { CLOCKS, test } from "./student.ts";

for (const clock of CLOCKS) {
  test.describe(`on the ${clock} clock`, () => {
    test.beforeEach(({ student }) => student.showEverything(clock));

    test("sliders call the JDK's setters, and snap back if refused", async ({ student, page }) => {
      await student.submitLongTasks(3);
      await student.expectPool(2, 1);
      await expect(page.getByText("call the JDK’s setters")).toBeVisible();

      const core = page.getByRole("slider", { name: "Core size" });
      await core.press("ArrowRight");
      await student.expectTold("setCorePoolSize() makes the core size 3");
      await student.expectPool(3, 0);

      await core.press("End");
      await expect(page.getByRole("alert")).toContainText("Core cannot be above max");
      await expect(core).toHaveAttribute("aria-valuetext", "3");
      await expect(student.box("Core size")).toHaveValue("3");
    });

    test("a timeout fails the future while the task goes on", async ({ student, page }) => {
      await student.choose("Submit with", "supplyAsync()");
      await student.type("Timeout", "100 ms");
      await student.submitLongTasks(1);
      await expect(student.task(1)).toContainText("wasted work");
      await student.task(1).click();
      await expect(student.story.getByRole("definition")).toHaveText(["Timed out", "Running"]);
      await expect(page.locator("[data-getter=activeCount]")).toHaveText("1");
    });

    test("cancel(true) interrupts a task, and cancel(false) does not", async ({ student }) => {
      await student.submitLongTasks(2);
      await student.expectPool(2, 0);
      await student.task(1).click();
      await student.press("cancel(false)");
      await expect(student.story.getByRole("definition")).toHaveText(["Cancelled", "Running"]);

      await student.task(2).click();
      await student.press("cancel(true)");
      await expect(student.story).toContainText("Task 2 is interrupted");
      await expect(student.task(2)).toBeHidden();
      await expect(student.task(1)).toContainText("wasted work");
    });

    test("shutdown() keeps the queue, and shutdownNow() empties it", async ({ student }) => {
      await student.submitLongTasks(3);
      await student.expectPool(2, 1);
      await student.press("shutdown()");
      await expect(student.stage).toContainText("Shutting down");
      await student.press("Blocking task");
      await student.expectTold("The pool has been shut down, so it takes no new tasks");
      await student.expectPool(2, 1);

      await student.press("shutdownNow()");
      await student.expectTold("shutdownNow() takes task 3 out of the queue");
      await student.expectTold("has terminated");
      await student.expectPool(0, 0);
    });

    test("caller-runs shows the task at the caller", async ({ student }) => {
      await student.choose("When full", "CallerRunsPolicy");
      await student.type("Max size", "2");
      await student.type("Queue capacity", "0");
      await student.submitLongTasks(3);
      const atCaller = student.stage.getByRole("listbox", { name: "The caller runs it" });
      await expect(atCaller.getByRole("option")).toHaveAccessibleName(/task 3\./);
    });

    test("an exception kills a thread under execute, not under submit", async ({ student }) => {
      await student.type("Task length", "10 ms");
      await student.press("Failing task");
      await student.expectTold("Its future keeps the exception and the thread survives");
      await student.choose("Submit with", "execute()");
      await student.press("Failing task");
      await student.expectTold("replaces the thread that died");
    });
  });
}

test.describe("in the simulator", () => {
  test.beforeEach(({ student }) => student.showEverything());

  test("a new capacity reruns the work, and Undo takes it back", async ({ student }) => {
    await student.submitLongTasks(3);
    await student.expectPool(2, 1);
    await student.type("Queue capacity", "0");
    await student.expectTold("Task 3 starts an extra thread");
    await student.press("Undo");
    await expect(student.box("Queue capacity")).toHaveValue("4");
  });

  test("a pool that Java would refuse is explained, and not made", async ({ student, page }) => {
    await student.type("Max size", "0");
    await expect(page.getByRole("alert")).toContainText("Max must be at least 1");
    await expect(student.box("Max size")).toHaveValue("4");
  });

  test("a box says what it could not read, and keeps its unit", async ({ student, page }) => {
    for (const [box, typed, shown] of [
      ["Max size", "many", "4"],
      ["Steady load", "5 / min", "off"],
      ["Task length", "-1", /^2\ss$/],
    ] as const) {
      await student.type(box, typed);
      await expect(page.getByRole("alert").last()).toContainText(`“${typed}” could not be read`);
      await expect(student.box(box)).toHaveValue(shown);
    }
    await student.type("Task length", "100ms");
    await student.type("Task length", "200");
    await expect(student.box("Task length")).toHaveValue(/^200\sms$/);
    await expect(page.getByText("Type a time")).toBeHidden();
  });

  test("a slider shows its value while dragged, and sends it on release", async ({
    student,
    page,
  }) => {
    const slider = page.getByRole("slider", { name: "Max size" });
    await slider.hover();
    await page.mouse.down();
    await expect(student.box("Max size")).toHaveValue("10");
    await expect(student.stage).toContainText("core 2, max 4");
    await page.mouse.up();
    await expect(student.stage).toContainText("core 2, max 10");
  });

  test("an unbounded queue is found to make max unreachable", async ({ student, page }) => {
    await page.getByRole("slider", { name: "Queue capacity" }).press("End");
    await expect(student.box("Queue capacity")).toHaveValue("no limit");
    await expect(page.getByText("will never reach its max of 4")).toBeVisible();
  });

  test("a preset and a name pattern shape the pool", async ({ student }) => {
    await student.openTab("More");
    await student.choose("Preset", "newCachedThreadPool");
    await expect(student.stage).toContainText("core 0, max ∞");
    await student.type("Thread names", "<b>mail-%d");
    await student.submitLongTasks(1);
    await expect(student.task(1)).toContainText("<b>mail-1");
  });

  test("a run can be stepped both ways, and dragged to its end", async ({ student, page }) => {
    await student.press(/^Burst/);
    await student.press("Reset");
    await student.expectPhase("ready");
    for (const number of [1, 2, 3]) {
      await student.press("Step forward");
      await expect(student.sentence).toContainText(`Task ${number} `);
    }
    await expect(student.stage.locator("[data-gate=core]")).toContainText("No: had 2, core 2");
    await student.press("Step back");
    await student.expectPool(2, 0);

    await student.seekToEnd();
    await expect(page.locator("[data-getter=completedTaskCount]")).toHaveText("8");
    await student.expectTold("core is only a count");
  });

  test("a steady load fills the charts, which share one cursor", async ({ student, page }) => {
    await student.type("Steady load", "5");
    await student.expectPhase("playing");
    await student.seekToEnd();
    await page.getByRole("slider", { name: "Queue length: time cursor" }).press("Home");
    const cursors = await page.getByRole("slider", { name: /time cursor/ }).all();
    expect(cursors).toHaveLength(4);
    for (const cursor of cursors) await expect(cursor).toHaveAttribute("aria-valuenow", "0");
    await expect(page.getByRole("img", { name: /A timeline of \d+ threads/ })).toBeVisible();
  });
});
