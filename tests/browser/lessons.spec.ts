import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./student.ts";

const audit = async (page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function visit(page, search) {
  await page.goto(new URL(search, page.url()).href);
}

test.describe("by touch, on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a student completes a lesson and hands it in, and a teacher marks it", async ({
    student,
    page,
  }) => {
    await student.arrive();
    await visit(page, "?lesson=core-queue-max");
    await button(page, "core size").tap();
    await expect(page.locator(".definition:popover-open")).toBeVisible();
    await page.getByRole("heading", { level: 2 }).first().tap();
    await page.getByLabel(/^10: the pool grows/).tap();
    await audit(page);
    await button(page, "Commit, and run it").tap();
    for (const moment of [1, 2, 3]) {
      if (moment > 1) await button(page, "Go on").tap();
      await page.getByRole("button", { name: /skip to the point/ }).tap();
      await expect(page.locator(".moments li")).toHaveCount(moment);
    }
    await expect(page.locator(".verdict")).toContainText("Not quite.");
    await expect(page.locator(".moments")).toContainText("The other 8 found the core full");
    await audit(page);

    await button(page, "On to the challenge").tap();
    await expect(page.locator(".rulings")).toContainText("missed by 16 s");
    await page.getByRole("textbox", { name: /queue/ }).fill("10");
    await page.keyboard.press("Enter");
    await expect(page.getByText("You have passed the challenge.")).toBeVisible();
    await audit(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.reload();
    await button(page, "Hand in").tap();
    await page.getByLabel("Why do your settings work?").fill("<b>The queue fills.</b>");
    const box = page.getByRole("textbox", { name: "Link" });
    await expect(box).toHaveValue(/#answer=/);
    const unnamed = await box.inputValue();
    await page.getByLabel("Your name").fill("=Ada");
    await expect(box).not.toHaveValue(unnamed);
    const link = await box.inputValue();

    await page.goto("about:blank");
    await page.goto(link);
    await page.getByRole("combobox", { name: "Lesson" }).selectOption("core-queue-max");
    await expect(page.getByRole("row").last().locator("> *")).toHaveText([
      "=Ada",
      "wrong",
      "passed",
      "max = 10, queue = 10",
      "<b>The queue fills.</b>",
    ]);
    await audit(page);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save as CSV").tap(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toContain("'=Ada,wrong,passed,4s,10,0");
  });
});

test("a teacher makes an exercise, and a student without storage opens its link", async ({
  student,
  page,
}) => {
  await student.arrive();
  await student.press("Templates");
  await page.getByText("Max 32, but only 16 ever run").click();
  await student.expectPhase("playing");
  await student.press("Lessons");
  await expect(page.getByRole("link", { name: "Core, queue, max, reject" })).toBeVisible();
  await student.press("Make an exercise");
  await page.getByLabel("Title").fill("Two rounds");
  await page.getByLabel("The task").fill("Finish in 4 s.");
  await page.getByRole("checkbox", { name: /jobs\.core/ }).check();
  await page.getByLabel(/When the last task ends/).fill("4s");
  await expect(page.getByText("But your solution misses too.")).toBeVisible();
  await page.getByLabel("Your solution").fill("24");
  const box = page.getByRole("textbox", { name: "Link" });
  await expect(box).toHaveValue(/#lesson=/);
  await audit(page);
  const link = await box.inputValue();

  await page.addInitScript(() => {
    Object.defineProperty(globalThis, "localStorage", { get: () => null.blocked });
  });
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".rulings")).toContainText("missed by 2 s");
  await page.getByRole("textbox", { name: /jobs\.core/ }).fill("30");
  await page.keyboard.press("Enter");
  await expect(page.getByText("You have passed the challenge.")).toBeVisible();

  await page.goto("about:blank");
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("This link is damaged.");
});
