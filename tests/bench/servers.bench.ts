import { test } from "@playwright/test";
import { openBlankPage } from "../support/api-page.ts";
import { median, round, w1 } from "./measure.ts";

const waiting = (count, block, more = {}) => ({
  executors: { io: { kind: "virtual" } },
  load: [{ to: "io", count, steps: [{ block }], ...more }],
});

/** A page of its own each time, since a Wasm memory never shrinks. */
async function inFreshPage(context, call, scenario) {
  const page = await context.newPage();
  await openBlankPage(page);
  const result = await page.evaluate(timed, { call, scenario });
  const sizes = page
    .workers()
    .map((it) => it.evaluate("globalThis.memory?.buffer.byteLength ?? 0"));
  const bytes = Math.max(0, ...(await Promise.all(sizes)));
  await page.close();
  return { ...result, megabytes: bytes / 1e6 };
}

async function timed({ call, scenario }) {
  const api = await import("./poolscope.js");
  await api.simulate({});
  const began = performance.now();
  const { endMs, executors } = await api[call](scenario);
  return { ms: performance.now() - began, endMs, atOnce: executors.io.largestPoolSize };
}

/** Lets the benchmark see the memory that the simulating Worker makes. */
const SPY = `WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
  construct: (Memory, [sizes]) => (globalThis.memory = new Memory(sizes)),
});`;

test("virtual threads that all wait at once", async ({ context }) => {
  await context.route("**/simulate.worker*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: SPY + (await response.text()) });
  });
  const runs = {
    "100,000, simulated": ["simulate", waiting(100_000, "1s")],
    "a million, simulated": ["simulate", waiting(1_000_000, "1s")],
    "a million over 5 s, of random lengths": [
      "simulate",
      waiting(1_000_000, { uniform: { min: "10s", max: "20s" } }, { rate: 200_000 }),
    ],
    "10,000, live": ["runLive", waiting(10_000, "1s")],
  };
  const rows = {};
  for (const [name, [call, scenario]] of Object.entries(runs)) {
    const { ms, endMs, atOnce, megabytes } = await median(() =>
      inFreshPage(context, call, scenario),
    );
    rows[name] = {
      "at once": atOnce,
      "call, ms": round(ms),
      "last end, ms": round(endMs),
      "Wasm memory, MB": call === "simulate" ? round(megabytes) : null,
    };
  }
  console.table(rows);
});

test("W1's load on each model", async ({ page }) => {
  await openBlankPage(page);
  const count = 300_000;
  const work = [{ await: { exponential: "10ms" } }];
  const on = (io, job = work) => ({ ...w1(count), executors: { io }, tasks: { job } });
  const scenarios = {
    pool: w1(count),
    tomcat: on({ kind: "tomcat", max: 8 }),
    virtual: on({ kind: "virtual" }),
    "event loop": on({ kind: "event-loop" }),
    "virtual, 8 connections": {
      ...on({ kind: "virtual" }, [{ use: { resource: "db", steps: work } }]),
      resources: { db: { permits: 8, timeout: "30s" } },
    },
  };
  const rows = {};
  let poolMs = null;
  for (const [name, scenario] of Object.entries(scenarios)) {
    const { ms } = await median(() => page.evaluate(timed, { call: "simulate", scenario }));
    poolMs ??= ms;
    rows[name] = { ms: round(ms), "× pool": round(ms / poolMs, 2) };
  }
  console.table(rows);
});
