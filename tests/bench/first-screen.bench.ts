import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { test } from "@playwright/test";
import { readSiteFile } from "../support/host.ts";
import { median, printTable } from "./measure.ts";

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** The browser's own throttling misses Workers, so the host is slow: one line, shared by all. */
async function startSlowHost() {
  let freeAt = 0;
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.slice(1) || "index.html";
    const body = gzipSync(readSiteFile(path));
    await sleep(ROUND_TRIP_MS);
    freeAt = Math.max(freeAt, performance.now()) + body.length / BYTES_PER_MS;
    await sleep(freeAt - performance.now());
    const type = TYPES[extname(path)] ?? "text/plain";
    // As GitHub Pages has it.
    response
      .writeHead(200, {
        "Content-Type": type,
        "Content-Encoding": "gzip",
        "Cache-Control": "max-age=600",
      })
      .end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return server;
}

test("a first visit on a slow line and a slow processor", async ({ browser }) => {
  const { ms } = await median(async () => {
    const [server, page] = [await startSlowHost(), await browser.newPage()];
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const began = performance.now();
    await page.goto(`http://localhost:${server.address().port}/`, { waitUntil: "commit" });
    await page.waitForFunction(() => document.querySelector(".burst"));
    const ms = performance.now() - began;
    await page.close();
    server.close();
    return { ms };
  }, 3);
  printTable("A first visit", [{ "Until Burst can be pressed, ms": ms }]);
});
