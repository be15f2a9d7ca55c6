// The offline copy in detail. course-page.spec.ts has the journeys, in a frame and in other browsers.

import { expect, type Page } from "@playwright/test";
import { test } from "../support/fixtures.ts";
import { DIST, SITE_FOLDER, serve } from "../support/host.ts";
import { offlineFilesOf, releaseOf, UNCHANGED } from "../support/next-release.ts";
import { Student } from "./student.ts";

const HEADERLESS = { isolated: false, offlineCopy: true };

async function visit(page: Page, address: string): Promise<Student> {
  await page.goto(address);
  await expect(page.locator("main")).toHaveAttribute("data-clock", "live");
  return new Student(page);
}

/** The paths in the copy of the site that the page belongs to. */
function copyOf(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const folder = new URL("./", location.href).href;
    const requests = await (await caches.open(`poolscope ${folder}`)).keys();
    return requests.map(({ url }) => url.slice(folder.length)).sort();
  });
}

function expectCopy(page: Page, ...sites: string[]): Promise<void> {
  const files = new Set(sites.flatMap((site) => offlineFilesOf(site)));
  return expect.poll(() => copyOf(page), { intervals: [100] }).toEqual([...files].sort());
}

function expectRelease(page: Page, site: string): Promise<void> {
  return expect(page.locator("[name=poolscope-release]")).toHaveAttribute(
    "content",
    releaseOf(site),
  );
}

test("after an update, an open page keeps its release and a new page gets the next", async ({
  page,
  context,
  newHost,
  nextRelease,
}) => {
  // With these headers there is no reload, so the service worker takes over a page that is running.
  const host = await newHost({ isolated: true, offlineCopy: true });
  const student = await visit(page, host.url);
  await expectCopy(page, DIST);

  host.publish(nextRelease);
  const later = await context.newPage();
  await visit(later, host.url);
  await expectRelease(later, nextRelease);
  await expectCopy(later, DIST, nextRelease);
  expect(host.prefetches.filter((path) => UNCHANGED.test(path))).toHaveLength(1);

  await page.bringToFront();
  await student.press(/^Burst/);
  await student.expectTold("Task 2 starts a new thread");
  await student.press("Show everything");
  await student.openTab("Scenario");
  await expect(student.editor).toContainText("executors:");

  await page.close();
  await later.reload();
  await expectCopy(later, nextRelease);
});

test("an update that breaks off leaves the last release whole, and every file works offline", async ({
  page,
  newHost,
  nextRelease,
}) => {
  const host = await newHost(HEADERLESS);
  await visit(page, host.url);
  await expectCopy(page, DIST);

  host.publish(nextRelease);
  const missing = offlineFilesOf(nextRelease).find((path) => path.includes("tools_bg"));
  const asked = new Promise<void>((resolve) => {
    host.routes.set(SITE_FOLDER + missing, (_request, response) => {
      response.writeHead(200, { "Content-Type": "text/html" }).end("<p>Log in</p>", resolve);
    });
  });
  await visit(page, host.url);
  await expectRelease(page, nextRelease);
  await asked;

  await host.close();
  await visit(page, `${host.url}index.html?lang=ko`);
  await expectRelease(page, DIST);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  expect(await copyOf(page)).not.toContain(missing);
  const files = offlineFilesOf().filter((path) => path !== releaseOf());
  const loads = (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).ok));
  expect(await page.evaluate(loads, files)).toEqual(files.map(() => true));
});

test("two courses on one origin keep their own releases, and others' caches stay", async ({
  page,
  newHost,
  nextRelease,
}) => {
  const host = await newHost(HEADERLESS);
  const beneath = `${host.url}spring-term/`;
  host.publish(nextRelease, new URL(beneath).pathname);
  await visit(page, host.url);
  await page.evaluate(async () => (await caches.open("wiki")).put("notes", new Response("Mine")));
  await expectCopy(page, DIST);
  await visit(page, beneath);
  await expectCopy(page, nextRelease);

  await host.close();
  await visit(page, beneath);
  await expectRelease(page, nextRelease);
  await visit(page, host.url);
  await expectRelease(page, DIST);
  expect(await page.evaluate(async () => (await caches.match("notes")).text())).toBe("Mine");
});

test("the copy answers for a host that fails or hangs, but not for a login or a new page", async ({
  page,
  newHost,
}) => {
  const host = await newHost(HEADERLESS);
  await visit(page, host.url);
  await expectCopy(page, DIST);

  host.routes.set(SITE_FOLDER, (_request, response) => response.writeHead(502).end());
  await visit(page, host.url);
  // At another address, since the browser queues requests behind one that hangs.
  host.routes.set(`${SITE_FOLDER}index.html`, () => {});
  await visit(page, `${host.url}index.html`);

  serve(host, "/login", "text/html", "<h1>Log in</h1>");
  host.routes.set(SITE_FOLDER, (_request, response) => {
    response.writeHead(302, { Location: "/login" }).end();
  });
  await page.goto(host.url);
  await expect(page.getByRole("heading")).toHaveText("Log in");

  serve(host, SITE_FOLDER, "text/html", "<h1>Another course</h1>");
  await page.goto(host.url);
  await expect(page.getByRole("heading")).toHaveText("Another course");
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  expect(await copyOf(page)).not.toContain("index.html");
});

test("a frame fetches no copy until it is in view", async ({ page, headerlessHost }) => {
  const html = `<p style="height: 200vh"></p><iframe src="${headerlessHost.url}"></iframe>`;
  serve(headerlessHost, "/lecture.html", "text/html", html);
  await page.goto(new URL("/lecture.html", headerlessHost.url).href);
  await page.waitForTimeout(500);
  expect(headerlessHost.prefetches).toEqual([]);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect.poll(() => headerlessHost.prefetches).toContain(releaseOf());
});
