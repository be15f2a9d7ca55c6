import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { CLOCKS, test } from "./student.ts";

const TEMPLATES = readdirSync(resolve(import.meta.dirname, "../../crate/templates"));

const STUCK = /^(join\(\) inside|DiscardPolicy|Four parents|The lock is free|Caller-runs on)/;

const cards = (page) => page.getByRole("dialog").locator("section").getByRole("button");

async function openTemplate(student, title) {
  await student.press("Templates");
  await cards(student.page).getByText(title, { exact: true }).click();
  await expect(student.page.getByRole("tabpanel", { name: "Build" })).toContainText(title);
}

const part = (page, title) => page.getByRole("group", { name: title, exact: true });

test("every template has a card, and plays to its end", async ({ student, page }) => {
  test.slow();
  await student.showEverything();
  for (let index = 0; index < TEMPLATES.length; index++) {
    // Straight to each element, since looking for it by role takes longer than most of the runs.
    await page.locator("header").getByText("Templates").dispatchEvent("click");
    const all = page.locator("dialog section button");
    await expect(all).toHaveCount(TEMPLATES.length);
    const title = await all.nth(index).evaluate((card) => {
      card.click();
      return card.firstChild.textContent;
    });
    await page.locator(".template-hint", { hasText: title }).waitFor();
    if (title.startsWith("Threads, reactive")) {
      await page.getByRole("dialog", { name: "Compare" }).press("Escape");
    }
    // Its end, which takes as long as all the others together, is left to the Rust tests.
    if (title.startsWith("A million")) {
      await expect(student.stage).toContainText(/Parked: \d+,\d{3}/);
      continue;
    }
    // The slider reaches only as far as a long run has been simulated yet.
    await expect(async () => {
      await page.locator(".position [type=range]").press("End");
      const phase = STUCK.test(title) ? "stuck" : "finished";
      await page.locator(`main[data-phase=${phase}]`).waitFor({ timeout: 500 });
    }, title).toPass({ intervals: [0], timeout: 90_000 });
  }
});

for (const clock of CLOCKS) {
  test(`a deadlock is mended in the form, on the ${clock} clock`, async ({ student, page }) => {
    await student.showEverything(clock);
    await openTemplate(student, "join() inside a pool");
    await student.expectPhase("stuck");
    await page.getByRole("button", { name: "Remove join" }).click();
    await student.expectPhase("finished");
    await expect(page.locator("main")).toHaveAttribute("data-clock", clock);
  });
}

test("steps are added in the form, and a change that breaks them is refused", async ({
  student,
  page,
}) => {
  await student.showEverything();
  await student.openTab("Build");
  await student.choose("Add a load", "A load");
  for (const step of ["supplyAsync", "orTimeout"]) {
    await page.getByRole("combobox", { name: "Add a step" }).last().selectOption(step);
    await expect(part(page, step)).toBeVisible();
  }
  await page.getByRole("button", { name: "Remove supplyAsync" }).click();
  await expect(page.getByRole("alert")).toContainText("Not changed.");
  await student.openTab("Scenario");
  await expect(student.editor).toContainText("orTimeout: {future: future, after: 500ms}");
});

test("a click keeps the comments of a typed scenario", async ({ student }) => {
  await student.showEverything();
  await student.openScenario("executors:\n  io: {core: 1} # just the one\nload:\n- steps: []\n");
  await student.press(/Blocking task/);
  await expect(student.editor).toContainText("block: 2s");
  await expect(student.editor).toContainText("# just the one");
});

test("the scenario downloads as Java, unless it needs Spring", async ({ student, page }) => {
  await student.showEverything();
  await openTemplate(student, "A token, and then a call");
  await student.openTab("Java");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    student.press("Download Main.java"),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain(".thenCompose(");

  await openTemplate(student, "Twenty mails");
  await student.openTab("Java");
  await expect(page.getByRole("tabpanel", { name: "Java" })).toContainText("@Async");
  await student.press("A JDK program");
  await expect(page.getByRole("alert")).toContainText(/spring/i);
});
