import { simulate } from "../../wasm/engine/engine.js";
import { isProblem } from "./failure";
import type { Job, Outcome } from "./messages";
import { MEMORY_MIB, newMemory, startEngine } from "./wasm";

let isStarted = false;

/** Runs a simulation on this very thread. */
export async function simulateJob({ module, json, tasks }: Job): Promise<Outcome> {
  if (!isStarted) startEngine({ module, memory: newMemory(MEMORY_MIB.simulate) });
  isStarted = true;
  try {
    return { report: simulate(json, tasks) };
  } catch (thrown) {
    if (isProblem(thrown)) return { problem: thrown };
    throw thrown;
  }
}
