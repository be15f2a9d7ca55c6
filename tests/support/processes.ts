/** What the browser's processes use, which no page can measure for itself. */

import { execFileSync } from "node:child_process";
import type { Browser } from "@playwright/test";

export async function renderers(browser: Browser): Promise<{ id: number; cpuTime: number }[]> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.filter(({ type }) => type === "renderer");
}

/** Of the largest, which holds the page and its Workers. */
export async function residentMegabytes(browser: Browser): Promise<number> {
  const ids = (await renderers(browser)).map(({ id }) => id).join();
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids], { encoding: "utf8" });
  return Math.round(Math.max(...sizes.trim().split(/\s+/).map(Number)) / 1024);
}
