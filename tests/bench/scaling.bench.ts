import { test } from "@playwright/test";
import { openBlankPage } from "../support/api-page.ts";
import { figure, median, printTable, timeCall, timeCommandLine } from "./measure.ts";
import { allWaiting, burstWaiting, w1, withThreads } from "./workloads.ts";

/** Lets the benchmark see the memory that the simulating Worker makes. */
const SPY = `WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
  construct: (Memory, [sizes]) => (globalThis.memory = new Memory(sizes)),
});`;

const SERIES = {
  "Tasks of W1": [w1, [50_000, 500_000, 5_000_000]],
  "Threads, for 500,000 tasks": [(threads) => withThreads(threads, 500_000), [80, 800, 8000]],
  "Virtual threads alive, all for 1 s": [burstWaiting, [10_000, 100_000, 1_000_000]],
  "Virtual threads alive, for 10 to 20 s": [allWaiting, [10_000, 100_000, 1_000_000]],
};

/** A page of its own each time, since a Wasm memory never shrinks. */
async function inFreshPage(context, scenario) {
  const page = await context.newPage();
  await openBlankPage(page);
  const { ms } = await timeCall(page, "simulate", scenario);
  const sizes = page
    .workers()
    .map((it) => it.evaluate("globalThis.memory?.buffer.byteLength ?? 0"));
  const bytes = Math.max(...(await Promise.all(sizes)));
  await page.close();
  return { ms, megabytes: bytes / 1e6 };
}

test("ten times as much", async ({ context, page }) => {
  await context.route("**/simulate.worker*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: SPY + (await response.text()) });
  });
  await openBlankPage(page);
  const rows = [];
  for (const [name, [scenarioOf, sizes]] of Object.entries(SERIES)) {
    let before = null;
    for (const size of sizes) {
      const scenario = scenarioOf(size);
      const first = await inFreshPage(context, scenario);
      const times = {
        browser: (await median(() => timeCall(page, "simulate", scenario), 3)).ms,
        native: (await median(() => timeCommandLine(scenario), 3)).ms,
      };
      const growth = (key) =>
        figure(times[key], 1) + (before ? ` (× ${figure(times[key] / before[key], 1)})` : "");
      rows.push({
        "What grows": before ? "" : name,
        To: size,
        "`simulate`, ms": growth("browser"),
        "A page's first call, ms": first.ms,
        "Wasm memory, MB": first.megabytes,
        "`poolscope run`, ms": growth("native"),
      });
      before = times;
    }
  }
  printTable("Scaling", rows);
});
