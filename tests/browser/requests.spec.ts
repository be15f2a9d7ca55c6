import { expect } from "@playwright/test";
import { FETCHES, IN_TURN_THEN_SIDE_BY_SIDE, THREE_KINDS } from "./scenarios.ts";
import { CLOCKS, test } from "./student.ts";

for (const clock of CLOCKS) {
  test(`futures fill in, and the console prints what Java would (${clock})`, async ({
    student,
    page,
  }) => {
    await student.showEverything(clock);
    await student.openScenario(FETCHES);
    await student.press("Play");
    const futures = page.getByRole("list", { name: "The futures of this request" });
    await expect(futures.getByRole("button", { name: /^slow/ })).toContainText("TimeoutException");
    await expect(futures.getByRole("button", { name: /^prices/ })).toContainText(
      "fallback “<b>cached</b>”",
    );
    const console = page.getByRole("region", { name: "Console" });
    await expect(console).toContainText(
      'Exception in thread "main" java.util.concurrent.CompletionException',
    );
    await expect(console).toContainText("Caused by: java.lang.RuntimeException: down");
    await student.expectTold("network-1 runs the function of thenApply()");
  });
}

test("two queries take 4 s in turn, and 2 s side by side", async ({ student, page }) => {
  await student.showEverything();
  await student.openScenario(IN_TURN_THEN_SIDE_BY_SIDE);
  await student.seekToEnd();
  const sequence = page.getByRole("tabpanel", { name: "Sequence" });
  await expect(sequence).toContainText("This request took 4 s.");
  await student.press("Next request");
  await expect(sequence).toContainText("This request took 2 s.");
  await student.history.getByRole("button", { name: "Show the story of task 1" }).first().click();
  await expect(sequence).toContainText("This request took 4 s.");
});

test("each kind of executor is drawn by its own mechanism", async ({ student }) => {
  await student.showEverything();
  await student.openScenario(THREE_KINDS);
  await student.page.getByRole("slider", { name: "Position in the run" }).press("ArrowRight");
  await expect(student.stage.getByRole("region", { name: "“common”" })).toContainText("2 spares");
  await expect(student.stage.getByRole("region", { name: "“mail”" })).toContainText(
    "Held at the limit",
  );
  await expect(student.stage).toContainText("9 MB of 16 MB");
  await student.choose("Executor on the stage", "Executor “common”");
  await expect(student.stage).toContainText("Below its parallelism of 2?");
  await expect(student.stage).not.toContainText("Fewer threads than core?");
});

test("a request's views fit a laptop", async ({ student, page }) => {
  await student.showEverything();
  await student.openScenario(FETCHES);
  await student.seekToEnd();
  for (const tab of ["Futures", "Sequence"]) {
    await student.openTab(tab);
    const panel = page.getByRole("tabpanel", { name: tab });
    await expect(panel.getByRole("listitem").last()).toBeInViewport({ ratio: 0.9 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});
