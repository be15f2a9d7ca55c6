import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { startHost } from "../support/host.ts";
import { expectNoViolations as audit } from "./axe.ts";
import { test } from "./student.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function download(page, start) {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: file.suggestedFilename(), mimeType: "", buffer: readFileSync(await file.path()) };
}

async function pick(page, name, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(files);
}

test.describe("by touch, on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a student completes a lesson and hands it in, and a teacher marks it", async ({
    student,
    page,
  }) => {
    await student.arrive();
    await expect(button(page, "New here? Start with the first lesson")).toBeInViewport({
      ratio: 1,
    });
    await button(page, "Lessons").tap();
    await page.getByRole("link", { name: "Core, queue, max, reject" }).tap();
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
      // The words are beside what proves them.
      await expect(page.locator(".moments li").last()).toBeInViewport();
      await expect(page.locator(".queue")).toBeInViewport({ ratio: 1 });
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
    await expect(page.getByRole("row").last().locator("> *")).toHaveText([
      "=Ada",
      "wrong",
      "passed",
      "max = 10, queue = 10",
      "<b>The queue fills.</b>",
    ]);
    await audit(page);
    const csv = await download(page, () => button(page, "Save as CSV").tap());
    expect(csv.buffer.toString()).toContain("'=Ada,wrong,passed,4s,10,0");
  });
});

test("a teacher makes an exercise, and marks the answer of a student without storage", async ({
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
  const exercise = await download(page, () => student.press("Save as a file"));
  expect(exercise.buffer.toString()).toContain("Cuándo termina la última tarea");

  await page.addInitScript(() => {
    Object.defineProperty(globalThis, "localStorage", { get: () => null.blocked });
  });
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".rulings")).toContainText("missed by 2 s");
  await page.getByRole("textbox", { name: /jobs\.core/ }).fill("30");
  await page.keyboard.press("Enter");
  await expect(page.getByText("You have passed the challenge.")).toBeVisible();
  await student.press("Finish and hand in");
  await expect(box).toHaveValue(/#answer=/);
  const answer = await box.inputValue();

  await page.goto("about:blank");
  await page.goto(answer);
  await expect(
    page.getByText(/“exercise-two-rounds-\w{4}”, which is not in the course/),
  ).toBeVisible();
  await pick(page, "Open your exercise’s file", exercise);
  await expect(page.getByRole("row").last()).toContainText("passedjobs.core = 30");

  await page.goto("about:blank");
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("This link is damaged.");
});

test("a lesson is handed in from a plain frame on another site", async ({ student, page }) => {
  const site = process.env.POOLSCOPE_HEADERLESS_URL;
  const host = await startHost({ isolated: false });
  page.on("close", host.close);
  host.routes.set("/week-1", (_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.write('<link rel="icon" href="data:,">');
    response.end(`<iframe src="${site}?lesson=core-queue-max&embed=1" width="700" height="700">`);
  });
  await page.goto(`http://127.0.0.1:${new URL(host.url).port}/week-1`);
  const frame = page.frameLocator("iframe");
  await frame.getByLabel(/^2: the others/).check();
  await button(frame, "Commit, and run it").click();
  await button(frame, "Hand in").click();
  await expect(frame.getByText("do not pass the challenge yet")).toBeVisible();
  await frame.getByLabel("Your name").fill("Bo");
  const file = await download(page, () => button(frame, "Save as a file").click());

  await student.arrive();
  await student.press("Lessons");
  await student.press("Mark answers");
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "answer.json"));
    dragged.items.add(new File(["Dear teacher"], "answer.json"));
    return dragged;
  }, file.buffer.toString());
  await page.getByRole("heading", { name: "The course" }).dispatchEvent("drop", { dataTransfer });
  await expect(page.locator(".marks tbody tr")).toHaveText([
    /^BorightmissedThe last task ends: 20\ss/,
    /Line 1: This is neither an answer’s file nor/,
  ]);
});

test("progress is exported, erased and imported, and the playground is kept meanwhile", async ({
  student,
  page,
}) => {
  await student.arrive();
  await student.type("Core size", "3");
  await student.press("New here? Start with the first lesson");
  await page.getByRole("radio").first().check();
  await student.press("Commit, and run it");
  await student.press("Real threads");
  await expect(page.locator("main")).toHaveAttribute("data-clock", "live");
  await student.press("Lessons");
  const file = await download(page, () => student.press("Export my progress"));
  await student.press("Erase my progress");
  await student.press("Erase my progress");
  await expect(page.getByText("The run starts when you have made your prediction.")).toBeAttached();
  await pick(page, "Import progress", { ...file, buffer: Buffer.from('{"progress": 1}') });
  await expect(page.getByText("That is not a file of exported progress.")).toBeVisible();
  await pick(page, "Import progress", file);
  await student.press("Close the course");
  await student.press("Predict");
  await expect(page.getByRole("radio").first()).toBeChecked();
  await expect(page.getByRole("radio").last()).toBeDisabled();

  await student.press("Leave the lesson");
  await expect(student.box("Core size")).toHaveValue("3");
});

test("every link of the course opens", async ({ student, page }) => {
  await student.arrive();
  await student.press("Lessons");
  const links = page.locator(".contents a");
  const found = [];
  for (const [tab, count] of [
    ["Lessons", 23],
    ["You may have read…", 44],
  ]) {
    await button(page.getByRole("dialog"), tab).click();
    await expect(links).toHaveCount(count);
    await expect(links.filter({ hasText: /^…$/ })).toHaveCount(0);
    found.push(...(await links.evaluateAll((all) => all.map((it) => [it.href, it.textContent]))));
  }
  await student.press("Close the course");
  for (const [href, title] of found) {
    // As Back would, since loading the page 67 times takes minutes.
    await page.evaluate((address) => {
      history.pushState(null, "", address);
      dispatchEvent(new PopStateEvent("popstate"));
    }, href);
    await expect(page.locator("#lesson-title")).toContainText(title);
    await expect(page.locator(".notice.grave:not(:has([data-finding]))")).toHaveCount(0);
  }
});
