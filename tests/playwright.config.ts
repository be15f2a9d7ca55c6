import { defineConfig } from "@playwright/test";
import getPort from "get-port";
import { QUIET_CHROME_FLAGS } from "./support/chrome-flags.js";
import { siteUrl } from "./support/host.ts";

// Playwright's worker reads this file again, and inherits the port chosen the first time.
process.env.POOLSCOPE_TEST_PORT ||= String(await getPort());
const port = process.env.POOLSCOPE_TEST_PORT;

export default defineConfig({
  testDir: "browser",
  // Playwright empties this folder as it starts, so runs side by side each need their own.
  outputDir: `../test-results/${port}`,
  globalSetup: "./support/start-hosts.ts",
  // Live runs use every core, so tests side by side would disturb each other.
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    baseURL: siteUrl(port),
    launchOptions: { executablePath: process.env.POOLSCOPE_CHROME, args: QUIET_CHROME_FLAGS },
    screenshot: "only-on-failure",
  },
});
