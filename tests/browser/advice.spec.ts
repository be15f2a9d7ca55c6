import { expect } from "@playwright/test";
import { test } from "./student.ts";

test("a max that cannot be reached is shown, fixed and taken back", async ({ student, page }) => {
  await student.showEverything();
  await student.openScenario(
    "executors: {io: {core: 1, max: 3}}\nload: [{to: io, steps: [block: 1s]}]",
  );
  const notices = page.locator(".notices");
  await expect(notices).toContainText("will never reach its max of 3");

  await student.press("Show me");
  await expect(notices.locator(":focus")).toContainText("the pool starts no extra thread");
  await student.expectTold("Task 13 waits in the queue");
  await student.press("Fix it");
  await expect(notices).toContainText("now holds 10 tasks");
  await student.expectTold("Task 13 starts an extra thread");

  await student.press("Back to my load");
  await expect(student.editor).toContainText("queue: 10");
  await expect(student.editor).not.toContainText("count");
  await expect(notices).toBeEmpty();
  for (let step = 0; step < 3; step++) await student.press("Undo");
  await expect(notices).toContainText("will never reach its max of 3");
});

test("advice is folded away until it is asked for", async ({ student, page }) => {
  await student.showEverything();
  await student.openScenario("executors: {io: {core: 2}}\nload: [{to: io, steps: [block: 1s]}]");
  await expect(student.button("Fix it")).toBeHidden();
  await page.getByText("Advice: an unbounded queue").click();
  await student.press("Fix it");
  await expect(page.locator(".notices")).toContainText("now has a queue of 20");
  await student.press("Dismiss");
  await expect(page.locator(".notices")).toBeEmpty();
});
