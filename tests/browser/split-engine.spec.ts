import { readdirSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { test } from "../support/fixtures.ts";
import { DIST, type Host, SITE_FOLDER } from "../support/host.ts";
import { Student } from "./student.ts";

const REST = `assets/${readdirSync(`${DIST}/assets`).find((name) => name.startsWith("engine_rest"))}`;

async function arrive(page: Page, host: Host): Promise<Student> {
  const student = new Student(page);
  await page.goto(host.url);
  await student.expectPhase("empty");
  return student;
}

function withholdRest(host: Host): void {
  host.routes.set(SITE_FOLDER + REST, (_request, response) => response.writeHead(503).end());
}

test("the rest of the engine is fetched at the first sign of use", async ({
  page,
  headerlessHost,
}) => {
  await arrive(page, headerlessHost);
  expect(headerlessHost.downloads).not.toContain(REST);
  await page.mouse.move(300, 300);
  await expect.poll(() => headerlessHost.downloads).toContain(REST);
});

test("real threads wait for the rest, and Reset tries a failed download again", async ({
  page,
  headerlessHost,
}) => {
  withholdRest(headerlessHost);
  const student = await arrive(page, headerlessHost);
  await student.press(/^Burst/);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");

  headerlessHost.routes.clear();
  await page.locator(".notices").getByRole("button", { name: "Reset" }).click();
  await student.press("Play");
  await student.expectTold("Task 2 starts a new thread");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a first burst needs only the first download", async ({ page, headerlessHost }) => {
    withholdRest(headerlessHost);
    const student = await arrive(page, headerlessHost);
    await student.press(/^Burst/);
    await student.expectTold("Task 10 is rejected");
  });

  for (const isThere of [true, false]) {
    test(`code that is called before it is here is ${isThere ? "fetched on the spot" : "reported"}`, async ({
      page,
      headerlessHost,
    }) => {
      if (!isThere) withholdRest(headerlessHost);
      const student = await arrive(page, headerlessHost);
      // A bare click, as from a screen reader, gives no earlier sign.
      await student.button("Show everything").dispatchEvent("click");
      await student.button("shutdownNow()").dispatchEvent("click");
      if (isThere) await student.expectTold("shutdownNow() stops");
      else await expect(page.getByRole("alert")).toContainText("could not be loaded");
    });
  }
});
