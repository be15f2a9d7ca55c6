// A course page on one site shows Poolscope from another. Neither sends any special header.

import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import {
  PLAIN_HTTP_HOSTNAME,
  startChromium,
  startFirefox,
  startWebKit,
} from "../support/browsers.ts";
import { test as base } from "../support/fixtures.ts";
import { serve } from "../support/host.ts";
import { offlineFilesOf, releaseOf } from "../support/next-release.ts";
import { Visitor } from "../support/visitor.ts";

/** Its task outlasts the test, and each further one gets a new thread. */
const SCENARIO = {
  version: 1,
  executors: { mail: { core: 3, max: 3, queue: 0, threadPrefix: "mail-" } },
  tasks: { send: [{ block: "10m" }] },
  load: [{ task: "send", to: "mail" }],
};
const RUN = deflateSync(JSON.stringify(SCENARIO)).toString("base64url");
const EMBED = `index.html?embed=1&panels=stage,submit,transport,history#clock=live&run=${RUN}`;

const OWN_TAB = "Open in a new tab";

const test = base.extend({
  /** Puts a site in a course page, and gives that page's address. */
  coursePageFor: async ({ newHost }, use) => {
    const course = await newHost({ isolated: false });
    await use((site) => {
      const frame = `<iframe src="${site}${EMBED}" width="1000" height="800"></iframe>`;
      serve(course, "/week-1", "text/html", `<!doctype html><title>Week 1</title>${frame}`);
      return new URL("/week-1", course.url.replace("localhost", "127.0.0.1")).href;
    });
  },
});

async function play(visitor: Visitor, clock: string): Promise<void> {
  await visitor.expectClock(clock);
  await visitor.press("Play");
  await visitor.expectText("Task 1 starts a new thread");
}

function expectRelease(visitor: Visitor, site?: string): Promise<void> {
  const release = () => document.querySelector("[name=poolscope-release]").content;
  return visitor.expectValue(release, releaseOf(site));
}

/** The front page is stored after all its assets. */
function expectOfflineCopy(visitor: Visitor, site?: string): Promise<void> {
  const frontPage = async () => (await caches.match("index.html")).text();
  return visitor.expectValue(frontPage, expect.stringContaining(releaseOf(site)));
}

async function withBrowser(starting, journey: (visitor: Visitor) => Promise<void>) {
  const driver = await starting;
  await journey(new Visitor(driver)).finally(() => driver.quit());
}

for (const [name, start, clockInFrame] of [
  ["Chromium", startChromium, "live"],
  ["Firefox", startFirefox, "simulated"],
] as const) {
  test.describe(`in ${name}`, () => {
    // One browser will do: each test's site has a port, and so storage, of its own.
    let visitor: Visitor;
    test.beforeAll(async () => {
      visitor = new Visitor(await start());
    });
    test.afterEach(() => visitor.leave());
    test.afterAll(() => visitor.driver.quit());

    async function goToRealThreads(): Promise<void> {
      await visitor.expectClock(clockInFrame);
      if (clockInFrame !== "live") await visitor.follow(OWN_TAB);
      await visitor.expectClock("live");
    }

    test("a first visit runs, and leads to real threads before and after a hard reload", async ({
      headerlessHost,
      coursePageFor,
    }) => {
      await visitor.driver.get(coursePageFor(headerlessHost.url));
      await play(visitor, clockInFrame);
      await visitor.hardReload();
      await goToRealThreads();
      if (clockInFrame !== "live") await visitor.hardReload();
      await play(visitor, "live");
      await visitor.expectText("mail-1");
    });

    test("with no service worker, it simulates", async ({ headerlessHost, coursePageFor }) => {
      const site = headerlessHost.url.replace("localhost", PLAIN_HTTP_HOSTNAME);
      await visitor.driver.get(coursePageFor(site));
      await play(visitor, "simulated");
      expect(await visitor.evaluate(() => "serviceWorker" in navigator)).toBe(false);
    });

    test("with storage blocked, it simulates", ({ headerlessHost, coursePageFor }) =>
      withBrowser(start({ blockStorage: true }), async (visitor) => {
        await visitor.driver.get(coursePageFor(headerlessHost.url));
        await play(visitor, "simulated");
        await expect(visitor.evaluate(() => localStorage.length)).rejects.toThrow(
          /denied|insecure/,
        );
      }));

    test("offline, the frame opens and runs", async ({ newHost, coursePageFor }) => {
      const host = await newHost({ isolated: false, offlineCopy: true });
      const course = coursePageFor(host.url);
      await visitor.driver.get(course);
      await expectOfflineCopy(visitor);
      await visitor.leave();
      await host.close();
      await visitor.driver.get(course);
      await play(visitor, clockInFrame);
    });

    test("a live run goes on through an update, on its own release", async ({
      newHost,
      coursePageFor,
      nextRelease,
    }) => {
      const { driver } = visitor;
      const host = await newHost({ isolated: false, offlineCopy: true });
      await driver.get(coursePageFor(host.url));
      await goToRealThreads();
      await expectOfflineCopy(visitor);
      await play(visitor, "live");
      const [tab, address] = [await driver.getWindowHandle(), await driver.getCurrentUrl()];

      host.publish(nextRelease);
      await driver.switchTo().newWindow("tab");
      await driver.get(address);
      await expectRelease(visitor, nextRelease);
      await expectOfflineCopy(visitor, nextRelease);

      await driver.switchTo().window(tab);
      await visitor.press("Blocking task");
      await visitor.expectText("Task 2 starts a new thread");
      await visitor.expectClock("live");
      await expectRelease(visitor);
      const dropped = offlineFilesOf().find((path) => path.includes("tools_bg"));
      expect((await fetch(host.url + dropped)).status).toBe(404);
      const status = async (path) => (await fetch(path, { cache: "no-store" })).status;
      expect(await visitor.evaluate(status, dropped)).toBe(200);
    });
  });
}

test("in WebKit, the frame and the page run", async ({ headerlessHost, coursePageFor }) => {
  test.skip(!process.env.POOLSCOPE_WEBKIT_DRIVER, "WebKitGTK's driver is not installed");
  await withBrowser(startWebKit(), async (visitor) => {
    await visitor.driver.get(coursePageFor(headerlessHost.url));
    await play(visitor, "simulated");
    await visitor.driver.get(headerlessHost.url);
    await visitor.press("Blocking task");
    await visitor.expectText("Task 1 starts a new thread");
  });
});
