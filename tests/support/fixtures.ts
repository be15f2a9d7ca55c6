import { test as base } from "@playwright/test";
import { type Host, startHost } from "./host.ts";

export const test = base.extend<{ headerlessHost: Host }>({
  /** A host of the test's own that sends no isolation headers, as most static hosts do not. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  headerlessHost: async ({}, use) => {
    const host = await startHost({ isolated: false });
    await use(host);
    await host.close();
  },
});
