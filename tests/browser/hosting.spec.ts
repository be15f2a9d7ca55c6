import { expect, type FrameLocator, type Page } from "@playwright/test";
import { PARTITIONED_CHROME_FLAGS } from "../support/chrome-flags.js";
import { test } from "../support/fixtures.ts";
import { type Host, readSiteFile, SITE_FOLDER, serve } from "../support/host.ts";

const SERVICE_WORKER = `${SITE_FOLDER}service-worker.js`;

test.use({
  launchOptions: { executablePath: process.env.POOLSCOPE_CHROME, args: PARTITIONED_CHROME_FLAGS },
});

/** The address at which each of the site's documents began to load, in any frame. */
let loads: string[];

test.beforeEach(async ({ page }) => {
  loads = [];
  await page.exposeFunction("noteLoad", (address: string) => loads.push(address));
  await page.addInitScript(
    `if (location.pathname.startsWith("${SITE_FOLDER}")) noteLoad(location.href)`,
  );
});

/** The page draws only once it has stopped reloading, so `loads` is final after this. */
async function expectClock(page: Page | FrameLocator, clock: "live" | "simulated") {
  await expect(page.locator("main")).toHaveAttribute("data-clock", clock);
}

/** Opens a page of someone else's that shows ours in a frame. */
async function openCoursePage(page: Page, host: Host, hostname: string) {
  const html = `<iframe src="${host.url}" width="1200" height="680"></iframe>`;
  serve(host, "/lecture.html", "text/html", html);
  await page.goto(`http://${hostname}:${new URL(host.url).port}/lecture.html`);
  return page.frameLocator("iframe");
}

/** Registers a service worker that belongs to the surrounding site, for the given folder. */
async function registerOtherServiceWorker(page: Page, host: Host, folder: string) {
  serve(host, `${folder}other.js`, "text/javascript", "addEventListener('fetch', () => {})");
  serve(host, `${folder}other.html`, "text/html", "<p>Another page</p>");
  await page.goto(new URL(`${folder}other.html`, host.url).href);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("other.js");
    await navigator.serviceWorker.ready;
  });
  loads.length = 0;
}

function activeServiceWorkers(page: Page) {
  return page.evaluate(async () => {
    const registrations = await navigator.serviceWorker.getRegistrations();
    return registrations.flatMap(({ active }) => active?.scriptURL.split("/").at(-1) ?? []).sort();
  });
}

test("a host that sends the headers needs no reload", async ({ page }) => {
  await page.goto("./");
  await expectClock(page, "live");
  expect(loads).toHaveLength(1);
});

test.describe("on a host that sends no headers", () => {
  test("one reload gives real threads, and keeps the query and the fragment", async ({
    page,
    headerlessHost,
  }) => {
    const address = `${headerlessHost.url}index.html?lang=en#kept`;
    await page.goto(address);
    await expectClock(page, "live");
    expect(loads).toEqual([address, address]);
  });

  test("a second visit needs no reload", async ({ page, headerlessHost }) => {
    await page.goto(headerlessHost.url);
    await expectClock(page, "live");
    await page.reload();
    await expectClock(page, "live");
    expect(loads).toHaveLength(3);
  });

  test("a hard reload gets real threads back with one more", async ({ page, headerlessHost }) => {
    await page.goto(headerlessHost.url);
    await expectClock(page, "live");
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Page.reload", { ignoreCache: true });
    await expect.poll(() => loads.length).toBeGreaterThanOrEqual(4);
    await expectClock(page, "live");
    expect(loads).toHaveLength(4);
  });

  test("blocked storage costs neither the threads nor a second reload", async ({
    page,
    headerlessHost,
  }) => {
    await page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Access is denied.", "SecurityError");
          },
        });
      }
    });
    await page.goto(headerlessHost.url);
    await expectClock(page, "live");
    expect(loads).toHaveLength(2);
  });

  test("a browser without service workers simulates", async ({ page, headerlessHost }) => {
    await page.addInitScript("delete Navigator.prototype.serviceWorker");
    await page.goto(headerlessHost.url);
    await expectClock(page, "simulated");
    expect(loads).toHaveLength(1);
  });

  test("the page simulates when its service worker is missing", async ({
    page,
    headerlessHost,
  }) => {
    headerlessHost.routes.set(SERVICE_WORKER, (_request, response) => {
      response.writeHead(404).end();
    });
    await page.goto(headerlessHost.url);
    await expectClock(page, "simulated");
    expect(loads).toHaveLength(1);
  });

  test("a service worker that the browser bypasses causes no loop", async ({
    page,
    headerlessHost,
  }) => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Network.enable");
    await devTools.send("Network.setBypassServiceWorker", { bypass: true });
    await page.goto(headerlessHost.url);
    await expectClock(page, "simulated");
    expect(loads).toHaveLength(2);
  });

  test("a slow service worker never reloads a page in use, and serves the next visit", async ({
    page,
    headerlessHost,
  }) => {
    const requested = new Promise<() => void>((resolve) => {
      headerlessHost.routes.set(SERVICE_WORKER, (_request, response) => {
        response.setHeader("Content-Type", "text/javascript");
        resolve(() => response.end(readSiteFile("service-worker.js")));
      });
    });
    await page.goto(headerlessHost.url);
    await expectClock(page, "simulated");

    const respond = await requested;
    headerlessHost.routes.delete(SERVICE_WORKER);
    respond();
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active?.state))
      .toBe("activated");
    expect(loads).toHaveLength(1);

    await page.reload();
    await expectClock(page, "live");
    expect(loads).toHaveLength(2);
  });

  for (const [where, hostname] of [
    ["the same site", "localhost"],
    ["another site", "127.0.0.1"],
  ]) {
    test(`a frame on ${where} gets real threads, and reloads only itself`, async ({
      page,
      headerlessHost,
    }) => {
      let hostLoads = 0;
      page.on("domcontentloaded", () => hostLoads++);
      const frame = await openCoursePage(page, headerlessHost, hostname);
      await expectClock(frame, "live");
      expect(loads).toHaveLength(2);
      expect(hostLoads).toBe(1);
    });
  }

  test("a teacher's own page in the same folder is left alone", async ({
    page,
    headerlessHost,
  }) => {
    serve(headerlessHost, `${SITE_FOLDER}notes.html`, "text/html", "<p>Notes</p>");
    await page.goto(headerlessHost.url);
    await expectClock(page, "live");
    const notes = await page.goto(`${headerlessHost.url}notes.html`);
    expect(notes?.fromServiceWorker()).toBe(false);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);

    serve(headerlessHost, `${SITE_FOLDER}assets/slides.js`, "text/javascript", "");
    const slides = await page.goto(`${headerlessHost.url}assets/slides.js`);
    expect(slides?.fromServiceWorker()).toBe(false);
  });

  test("ours works beneath the service worker of the whole site", async ({
    page,
    headerlessHost,
  }) => {
    await registerOtherServiceWorker(page, headerlessHost, "/");
    await page.goto(headerlessHost.url);
    await expectClock(page, "live");
    expect(await activeServiceWorkers(page)).toEqual(["other.js", "service-worker.js"]);
  });

  test("another service worker for the same folder is not replaced", async ({
    page,
    headerlessHost,
  }) => {
    await registerOtherServiceWorker(page, headerlessHost, SITE_FOLDER);
    await page.goto(headerlessHost.url);
    await expectClock(page, "simulated");
    expect(loads).toHaveLength(1);
    expect(await activeServiceWorkers(page)).toEqual(["other.js"]);
  });

  test("importing poolscope.js registers nothing and reloads nothing", async ({
    page,
    headerlessHost,
  }) => {
    serve(headerlessHost, `${SITE_FOLDER}grader.html`, "text/html", "<p>A grader</p>");
    await page.goto(`${headerlessHost.url}grader.html`);
    const exported = await page.evaluate("import('./poolscope.js').then(Object.keys)");
    expect(exported).toEqual(expect.arrayContaining(["runLive", "simulate"]));
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(loads).toHaveLength(1);
  });
});
