import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { expect } from "@playwright/test";
import { test } from "./student.ts";

const FOLDERS = ["web/locales", "crate/messages"].map((it) =>
  resolve(import.meta.dirname, "../..", it),
);
const PLURALS = ["zero", "one", "two", "few", "many", "other"];

/** Each message and attribute, with the variables and the choices that it has. */
function shapes(folder, language) {
  const files = [
    `${language}.ftl`,
    ...readdirSync(`${folder}/${language}`).map((it) => `${language}/${it}`),
  ];
  return files.flatMap((file) =>
    new FluentResource(readFileSync(`${folder}/${file}`, "utf8")).body.flatMap(
      ({ id, value, attributes }) =>
        Object.entries({ "": value, ...attributes }).map(([attribute, pattern]) => {
          const uses = new Set();
          JSON.stringify(pattern, (_, node) => {
            if (node?.type === "var") uses.add(`$${node.name}`);
            if (node?.key?.type === "str" && !PLURALS.includes(node.key.value))
              uses.add(node.key.value);
            return node;
          });
          return `${file.slice(2)} ${id}.${attribute} ${[...uses].sort()}`;
        }),
    ),
  );
}

for (const language of ["es", "ko"]) {
  test(`no message is missing in ${language}, nor any of its variables`, () => {
    for (const folder of FOLDERS) {
      expect(shapes(folder, language).sort()).toEqual(shapes(folder, "en").sort());
    }
  });

  test(`nothing pokes out of the page in ${language}`, async ({ student, page }) => {
    await page.goto(`./?lang=${language}`);
    await student.expectPhase("empty");
    await page.locator(".switch button").last().click();
    await page.locator(".masthead > button").last().click();
    // The narrowest of each layout.
    for (const width of [1180, 1040, 760, 360]) {
      await page.setViewportSize({ width, height: 700 });
      await expect.poll(() => page.evaluate(() => document.body.scrollWidth)).toBe(width);
    }
  });
}

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-AR" });

  test("the page is in Spanish, and keeps the scenario when another language is chosen", async ({
    student,
    page,
  }) => {
    await student.arrive();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await page.locator(".submit-buttons button").first().click();
    await student.expectPhase("playing");
    await page.locator("header select").selectOption("ko");
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await student.expectPhase("paused");
    await page.goto("./?lang=ko&lesson=core-queue-max");
    await expect(page.getByRole("heading", { name: "코어, 큐, 최대, 거부" })).toBeVisible();
  });
});
