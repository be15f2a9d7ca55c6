import { expect, test } from "@playwright/test";
import { Student } from "./student.ts";

const offline = (route) => route.abort();

test.use({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });

test("after a failed download of the engine, Reset tries again and opens the link", async ({
  page,
}) => {
  const student = new Student(page);
  await student.showEverything();
  await student.submitLongTasks(3);
  await expect(page).toHaveURL(/clicks=3/);
  await page.context().route(/engine_first/, offline);
  await page.reload();
  await expect(page.getByText("The playground could not be loaded")).toBeVisible();
  await page.context().unroute(/engine_first/);
  await student.press("Reset");
  await student.press("Play");
  await student.expectPool(2, 1);
});

for (const [what, file] of [
  ["the tools", /tools_bg/],
  ["a part of the page", /Gallery.*\.js/],
]) {
  test(`after a failed download of ${what}, the next try works`, async ({ page }) => {
    const student = new Student(page);
    const template = page.locator(".gallery section button").first();
    await student.arrive();
    await page.context().route(file, offline);
    await student.press("Templates");
    if (what === "the tools") await template.click();
    await expect(page.getByText("could not be loaded")).toBeVisible();
    await page.context().unroute(file);
    await student.press(what === "the tools" ? "Templates" : "Try again");
    await template.click();
    await expect(page).toHaveURL(/from=/);
  });
}
