import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

// Playwright only hosts the benchmarks. They print tables, and assert nothing about speed.
export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../../test-results/bench",
  globalSetup: "../support/start-hosts.ts",
  timeout: 600_000,
});
