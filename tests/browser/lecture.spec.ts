import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { expectNoViolations } from "./axe.ts";
import { test } from "./student.ts";

/** Reads the code as a phone would: from its pixels, at the size that it has on the screen. */
async function scan(page) {
  const picture = page.getByRole("img", { name: "QR code" });
  const { side, shades } = await picture.evaluate(async (image) => {
    await image.decode();
    const side = image.width;
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.drawImage(image, 0, 0, side, side);
    const { data } = canvas.getImageData(0, 0, side, side);
    return { side, shades: data.filter((_, index) => index % 4 === 0).join() };
  });
  const pixels = shades.split(",").flatMap((shade) => [shade, shade, shade, 255]);
  return jsQR(new Uint8ClampedArray(pixels), side, side)?.data;
}

test.use({ viewport: { width: 1024, height: 768 } });

test("a lecturer steps, stops at each first event, and shows a code that opens the scenario", async ({
  student,
  page,
}) => {
  await student.arrive();
  await student.chooseClock("simulated");
  await student.press(/^Burst/);
  await student.press("More");
  await student.press("Lecture");
  await expect(page.locator(".chart")).toHaveCount(1);
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);

  await page.keyboard.press("Home");
  await student.expectPool(0, 0);
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  await student.expectPool(2, 1);
  await page.keyboard.press("ArrowLeft");
  await student.expectPool(2, 0);

  for (const [stop, threads, queued] of [
    ["queued task", 2, 1],
    ["extra thread", 3, 4],
    ["rejection", 4, 4],
  ]) {
    await student.choose("Stop at", `the first ${stop}`);
    await page.keyboard.press("Space");
    await expect(page.locator(".lecture-clock")).toContainText(`The first ${stop}`);
    await student.expectPhase("paused");
    await student.expectPool(threads, queued);
  }
  await expect(page.locator(".chart")).toBeInViewport({ ratio: 1 });
  await expectNoViolations(page);

  await page.keyboard.press("q");
  const link = await scan(page);
  await expect(student.box("Link")).toHaveValue(link);
  await student.press("Leave the lecture");
  await expect(student.button("Lessons")).toBeVisible();

  await page.goto("about:blank");
  await page.goto(link);
  await student.press("Play");
  await student.expectTold(/rejected/);
});

test("a lecture on a lesson leads to the lesson, and says when a link is too long", async ({
  student,
  page,
}) => {
  await page.goto("./?lesson=core-queue-max");
  await page.getByLabel(/^2: the others/).check();
  await student.press("Lecture");
  await student.press("QR code");
  expect(await scan(page)).toBe(page.url());
  await student.press("Leave the lecture");
  await expect(page.getByLabel(/^2: the others/)).toBeChecked();

  await student.press("Lessons");
  await page.locator("[type=file]").first().setInputFiles("web/lessons/three-models.yaml");
  await expect(page.getByRole("heading", { name: "Three models, face to face" })).toBeVisible();
  await student.press("Lecture");
  await student.press("QR code");
  await expect(page.getByRole("heading", { name: /too long for a QR code/ })).toBeVisible();
  await expect(student.box("Link")).toHaveValue(/#lesson=.{3000}/);
});
