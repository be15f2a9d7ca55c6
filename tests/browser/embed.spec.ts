import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PARTITIONED_CHROME_FLAGS } from "../support/chrome-flags.js";
import { startHost } from "../support/host.ts";
import { Student, test as studentTest } from "./student.ts";

const SCENARIO = {
  version: 1,
  executors: { mail: { core: 1, max: 2, queue: 1, keepAlive: "100ms" } },
  tasks: { send: [{ block: "100ms" }] },
  load: [{ task: "send", to: "mail", rate: 100, count: 5 }],
};

const RECORD_MESSAGES = `<script>
  heard = [];
  addEventListener("message", ({ data }) => heard.push(data));
</script>`;

/** The site is on localhost and the course on 127.0.0.1. Neither sends any special header. */
const test = studentTest.extend({
  course: async ({ page }, use) => {
    const [site, course] = await Promise.all([1, 2].map(() => startHost({ isolated: false })));
    const serve = (path, type, body) =>
      course.routes.set(path, (_, response) =>
        response.writeHead(200, { "Content-Type": type }).end(body),
      );
    serve("/favicon.ico", "image/x-icon", "");
    await use({
      site: site.url,
      serve,
      async show(html) {
        serve(
          "/week-1",
          "text/html",
          `<!doctype html><title>Week 1</title>${RECORD_MESSAGES}<body style="width:800px">${html}`,
        );
        await page.goto(new URL("/week-1", course.url.replace("localhost", "127.0.0.1")).href);
      },
      heard: (subject) =>
        page.evaluate((it) => heard.filter((message) => message.subject === it), subject),
    });
    await Promise.all([site.close(), course.close()]);
  },
});

test.use({
  launchOptions: { executablePath: process.env.POOLSCOPE_CHROME, args: PARTITIONED_CHROME_FLAGS },
});

const inFrame = (page, index = 0) => new Student(page.frameLocator(`iframe >> nth=${index}`));

test("a teacher copies one iframe, which runs real threads on another site", async ({
  student,
  page,
  course,
}) => {
  await student.showEverything();
  await student.openScenario(JSON.stringify(SCENARIO));
  await student.press("Share");
  await student.press("Embed in a page");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("checkbox", { name: "Charts" }).uncheck();
  await dialog.getByRole("checkbox", { name: /core/i }).check();
  const preview = inFrame(page);
  await expect(preview.page.getByRole("slider", { name: /core/i })).toBeDisabled();
  await expect(student.box("Code for your course page")).toHaveValue("");
  await student.box("Public address").fill(course.site.slice(0, -1));
  const code = await student.box("Code for your course page").inputValue();
  expect(code).toMatch(/^<iframe [^<>]*><\/iframe>$/);

  await course.show(code);
  const embed = inFrame(page);
  await embed.expectPhase("ready");
  await expect(embed.page.locator("main")).toHaveAttribute("data-clock", "live");
  await expect(embed.page.getByRole("slider", { name: /core/i })).toBeDisabled();
  await expect(embed.page.getByRole("slider", { name: /max/i })).toBeEnabled();
  await expect(embed.page.locator(".charts")).toHaveCount(0);
  const given = Number(await page.locator("iframe").getAttribute("height"));
  await expect.poll(async () => (await course.heard("lti.frameResize")).at(-1)?.height).toBe(given);

  const entries = await page.evaluate(() => history.length);
  await embed.press(/^Blocking task/);
  await expect
    .poll(() => course.heard("poolscope.finished"))
    .toMatchObject([{ report: { clock: "live" } }]);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  const opening = page.context().waitForEvent("page");
  await embed.page.getByRole("link", { name: "Open in a new tab" }).click();
  const tab = new Student(await opening);
  await tab.expectPhase("ready");
  await expect(tab.page).toHaveURL(/clicks=1/);
  await expect(tab.page.getByRole("slider", { name: /core/i })).toBeDisabled();
});

test("<pool-scope> from another origin loads, plays, reports and fits its content", async ({
  page,
  course,
}) => {
  course.serve("/mail.yaml", "text/plain", JSON.stringify(SCENARIO));
  await course.show(`<script src="${course.site}pool-scope.js"></script>
    <pool-scope src="mail.yaml" panels="stage,transport" view="full"></pool-scope>
    <script>document.querySelector("pool-scope").play()</script>`);
  const next = (name, content) =>
    page.locator("pool-scope").evaluate(
      (element, [name, content]) =>
        new Promise((told) => {
          element.addEventListener(name, ({ detail }) => told(detail));
          if (content) element.load(content);
        }),
      [name, content],
    );
  // No click was made, so the run is simulated.
  expect((await next("finished")).report).toMatchObject({
    clock: "simulated",
    executors: { mail: { completed: 3, rejected: 2 } },
  });
  await expect(inFrame(page).button("Undo")).toBeDisabled();
  const content = await inFrame(page).page.locator("body").boundingBox();
  expect((await page.locator("iframe").boundingBox()).height).toBe(Math.ceil(content.height));

  const misspelt = { ...SCENARIO, executors: { mail: { cores: 1 } } };
  expect((await next("refused", { scenario: misspelt })).message).toContain("core");
  expect((await next("refused", { lesson: "none" })).message).toContain("none");
  await next("loaded", { lesson: "core-queue-max" });
  await expect(inFrame(page).page.locator("#lesson-title")).toBeVisible();
});

test("of ten embeds, only those in view run, and none disturbs another or the host", async ({
  page,
  course,
}) => {
  const frame = `<iframe src="${course.site}?embed=1" width="800" height="700" style="margin-bottom:200px"></iframe>`;
  await course.show(frame.repeat(10));
  const [first, last] = [inFrame(page), inFrame(page, 9)];
  await first.expectPhase("empty");
  await first.press("Simulated");
  await first.press(/^Blocking task/);
  await first.expectPool(1, 0);
  expect(await course.heard("poolscope.ready")).toHaveLength(1);
  expect(page.workers()).toHaveLength(1);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.locator("iframe").last().scrollIntoViewIfNeeded();
  await last.expectPhase("empty");
  const stoppedAt = await first.page.locator(".time").textContent();
  await last.press("Simulated");
  await last.press(/^Blocking task/);
  await expect(last.page.locator(".time")).toHaveText(/^[1-9]/);
  await expect(first.page.locator(".time")).toHaveText(stoppedAt);
  await first.expectPhase("playing");
});

test("a frame that cannot run says what it needs", async ({ page, course }) => {
  const frames = ["", "allow-scripts"].map(
    (it) => `<iframe sandbox="${it}" src="${course.site}?embed=1"></iframe>`,
  );
  await course.show(frames.join(""));
  for (const index of [0, 1]) {
    await expect(inFrame(page, index).page.getByText("A sandboxed frame needs")).toBeVisible();
  }
});

test("a passed challenge is told to the host, and goes along to a new tab", async ({
  page,
  course,
}) => {
  const exercise = readFileSync(
    new URL("../fixtures/stored/1/exercise-link.txt", import.meta.url),
    "utf8",
  );
  await course.show(`<script src="${course.site}pool-scope.js"></script>
    <pool-scope link="${course.site}${exercise.trim()}"></pool-scope>`);
  const embed = inFrame(page);
  await expect(embed.page.locator(".rulings")).toContainText("missed by 2 s");
  expect(await course.heard("poolscope.challenge-passed")).toEqual([]);
  await embed.type("jobs.core", "30");
  await expect
    .poll(() => course.heard("poolscope.challenge-passed"))
    .toMatchObject([{ lesson: "exercise-two-rounds-pnrv", settings: { "jobs.core": 30 } }]);

  const opening = page.context().waitForEvent("page");
  await embed.page.getByRole("link", { name: "Open in a new tab" }).click();
  const tab = new Student(await opening);
  await expect(tab.box("jobs.core")).toHaveValue("30");
  await expect(tab.page).not.toHaveURL(/work=/);
});
