import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "../support/fixtures.ts";
import { readSiteFile } from "../support/host.ts";

const BUDGET_BYTES = 350_000;

/** Workers go on starting after the first frame, and what they fetch counts too. */
const QUIET_MS = 2000;

test("the first screen downloads at most 350 KB gzipped", async ({ page, headerlessHost }) => {
  // Counted at the host, which also sees the reload and what Workers and the service worker fetch.
  // This host refuses the offline copy, which comes later, so nothing can reach the page uncounted.
  const { downloads, url } = headerlessHost;
  await page.goto(url);
  await expect(page.locator("main")).toHaveAttribute("data-clock", "live");
  let seen: number;
  do {
    seen = downloads.length;
    await page.waitForTimeout(QUIET_MS);
  } while (downloads.length > seen);

  const sizes = downloads.map((file) => ({ file, bytes: gzipSync(readSiteFile(file)).length }));
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  const table = sizes.map(({ file, bytes }) => `${String(bytes).padStart(8)} ${file}`).join("\n");
  console.log(`The first screen downloads ${total} of ${BUDGET_BYTES} bytes, gzipped.`);

  expect(downloads).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(total, `Gzipped bytes:\n${table}`).toBeLessThanOrEqual(BUDGET_BYTES);
});
