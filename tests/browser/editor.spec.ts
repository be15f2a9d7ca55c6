import { expect } from "@playwright/test";
import { CROWD, DEADLOCK, MISSPELT } from "./scenarios.ts";
import { CLOCKS, test } from "./student.ts";

test("an error is marked in place, and costs neither text nor scenario", async ({
  student,
  page,
}) => {
  await student.showEverything();
  await student.write(MISSPELT);
  await expect(page.getByText("Did you mean “queue”?")).toBeVisible();
  await expect(student.editor.locator(".cm-lintRange-error")).toHaveText("qeue");
  await expect(student.stage).toContainText("core 2, max 4");

  await student.openTab("Pool");
  await student.type("Core size", "1");
  await expect(student.stage).toContainText("core 1, max 4");
  await student.openTab("Scenario");
  await expect(student.editor).toContainText("qeue");

  await student.press("Restore the last good text");
  await expect(student.editor).toContainText("core: 1");
  await student.editor.press("ControlOrMeta+z");
  await expect(student.editor).toContainText("qeue");
});

test("a click becomes a line of the scenario", async ({ student }) => {
  await student.showEverything();
  await student.type("Tasks in a burst", "7");
  await student.press(/^Burst/);
  await student.openTab("Scenario");
  await expect(student.editor).toContainText("count: 7");
});

for (const clock of CLOCKS) {
  test(`a deadlock ends the run, and says who waits for whom (${clock})`, async ({ student }) => {
    await student.showEverything(clock);
    await student.openScenario(DEADLOCK);
    await student.press("Play");
    await student.expectPhase("stuck");
    await expect(student.page.getByRole("list", { name: "Who waits for whom" })).toContainText(
      "io-1 waits for task 2",
    );
  });
}

test("200 threads and 1,000 queued tasks fit on the stage", async ({ student }) => {
  await student.showEverything();
  await student.openScenario(CROWD);
  await student.press("Play");
  await student.page.getByRole("slider", { name: "Position in the run" }).press("ArrowRight");
  await student.expectPool(200, 1000);
  await expect(student.task(200)).toBeInViewport();
  await expect(student.stage.getByText(/^\+\d+ more$/)).toBeVisible();
  await student.task(1200).click();
  await expect(student.story.getByRole("definition")).toHaveText(["Pending", "Queued"]);
});

test("too many threads are simulated, and the page says so", async ({ student, page }) => {
  await student.showEverything("live");
  await student.openScenario(CROWD.replace("core: 200", "core: 300"));
  await student.press("Play");
  await expect(page.getByText("This is a simulation")).toBeVisible();
  await expect(student.button("Real threads")).toHaveAttribute("aria-pressed", "false");
});

test("each of several executors can be put on the stage", async ({ student }) => {
  await student.showEverything();
  await student.openScenario(DEADLOCK.replace("tasks:", "  mail: {core: 7}\ntasks:"));
  await student.choose("Executor on the stage", "Executor “mail”");
  await expect(student.stage).toContainText("core 7, max 7");
});
