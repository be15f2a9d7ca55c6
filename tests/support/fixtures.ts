import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import { type Host, type HostOptions, startHost } from "./host.ts";
import { writeNextRelease } from "./next-release.ts";

interface Hosts {
  /** Starts a host that lasts as long as the test. */
  newHost(options: HostOptions): Promise<Host>;
  /** A host of the test's own that sends no isolation headers, as most static hosts do not. */
  headerlessHost: Host;
}

export const test = base.extend<Hosts, { nextRelease: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  newHost: async ({}, use) => {
    const hosts: Host[] = [];
    await use(async (options) => {
      hosts.push(await startHost(options));
      return hosts.at(-1);
    });
    await Promise.all(hosts.map((host) => host.close()));
  },
  headerlessHost: async ({ newHost }, use) => use(await newHost({ isolated: false })),
  /** The folder of a later release of the site. */
  nextRelease: [
    // biome-ignore lint/correctness/noEmptyPattern: As above.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "poolscope-"));
      await use(writeNextRelease(folder));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});
