// What users stored with the first release. These files are never changed, and must always open.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { test } from "./student.ts";

const pathOf = (name) => resolve(import.meta.dirname, "../fixtures/stored/1", name);
const textOf = (name) => readFileSync(pathOf(name), "utf8").trim();

test("a link to a run, and a scenario with every field", async ({ student, page }) => {
  await page.goto(`./${textOf("run-link.txt")}`);
  await student.expectPhase("paused");
  await student.expectPool(4, 4);
  await expect(page.locator(".time")).toHaveText(/^0\.2/);
  await student.openScenario(textOf("scenario.yaml"));
});

test("an exercise's link, with the progress made in it", async ({ student, page }) => {
  await page.addInitScript(
    (it) => localStorage.setItem("poolscope.progress", it),
    textOf("progress.json"),
  );
  await page.goto(`./${textOf("exercise-link.txt")}`);
  await expect(page.getByText("You have passed the challenge.")).toBeVisible();
  await student.press("Finish and hand in");
  await expect(page.getByLabel("Why do your settings work?")).toHaveValue("Two rounds of 2 s.");
});

test("an answer's link and file, against the exercise's file", async ({ student, page }) => {
  await page.goto(`./${textOf("answer-link.txt")}`);
  const pickers = page.locator(".marking [type=file]");
  await pickers.first().setInputFiles(pathOf("exercise.yaml"));
  await pickers.last().setInputFiles(pathOf("answer.json"));
  await expect(student.page.getByRole("row", { name: /^Ada passed jobs.core = 30/ })).toHaveCount(
    2,
  );
});
