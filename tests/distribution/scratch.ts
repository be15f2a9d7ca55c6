import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "../support/fixtures.ts";

export const test = base.extend<{ scratch: string }>({
  /** An empty folder outside the checkout. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  scratch: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "poolscope-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});
