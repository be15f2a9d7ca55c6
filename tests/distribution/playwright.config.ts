import { defineConfig } from "@playwright/test";
import journeys from "../playwright.config.ts";
import { PARTITIONED_CHROME_FLAGS } from "../support/chrome-flags.js";

export default defineConfig({
  ...journeys,
  testDir: ".",
  outputDir: "../../test-results/distribution",
  globalSetup: undefined,
  timeout: 5 * 60_000,
  use: {
    ...journeys.use,
    actionTimeout: 30_000,
    launchOptions: { ...journeys.use.launchOptions, args: PARTITIONED_CHROME_FLAGS },
  },
});
