import { simulate } from "../../wasm/engine/engine.js";
import { isProblem } from "./failure";
import type { Job, Outcome } from "./messages";
import { MEMORY_MIB, newMemory, startEngine } from "./wasm";

let started: Promise<void> | undefined;

/** Runs a simulation on this very thread. */
export async function simulateJob({ module, json, tasks }: Job): Promise<Outcome> {
  started ??= startEngine({ module, memory: newMemory(MEMORY_MIB.simulate) });
  await started;
  try {
    return { report: simulate(json, tasks) };
  } catch (thrown) {
    if (isProblem(thrown)) return { problem: thrown };
    throw thrown;
  }
}
