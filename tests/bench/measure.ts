import { resolve } from "node:path";

export const CLI = resolve(import.meta.dirname, "../../target/release/poolscope");

const REPEATS = 5;

/** The median of several runs, after one to warm up. `run` resolves to an object with `ms`. */
export async function median(run, repeats = REPEATS) {
  await run();
  const results = [];
  for (let repeat = 0; repeat < repeats; repeat++) results.push(await run());
  return results.sort((a, b) => a.ms - b.ms)[repeats >> 1];
}

export const round = (value, digits = 0) => Number(value.toFixed(digits));

/** W1: a pool of 8 at 95 % load. Theory gives a mean wait of 20.46 ms. */
export const w1 = (count) => ({
  executors: { io: { kind: "pool", core: 8, queue: 100 } },
  tasks: { job: [{ block: { exponential: "10ms" } }] },
  load: [{ task: "job", to: "io", rate: 760, arrivals: "poisson", count }],
});
