// Answers a request about a sweep on this very thread, with a memory of the sweeps' own.

import * as tools from "../../wasm/tools/tools.js";
import { isProblem } from "./failure";
import type { PoolInvitation, PoolUnderWay } from "./rayon";
import type { SweepCell, SweepChoices, SweepOutline, SweepRefusal } from "./types";
import { compile, MEMORY_MIB, newMemory } from "./wasm";

/** A scenario, and what is asked about it. Both are JSON. */
export interface SweepJob {
  json: string;
  question: string;
}

export type SweepRequest =
  | { choices: string }
  | { outline: SweepJob }
  | { scenario: SweepJob; values: number[] }
  | { run: SweepJob; jobs: number };

export type SweepProgress = { outline: SweepOutline } | { cell: SweepCell };

export type SweepReply =
  | SweepProgress
  | { invitation: PoolInvitation; jobs: number; stopAddress: number }
  | { done: SweepChoices | SweepOutline | string | undefined }
  | { refusal: SweepRefusal };

let started: Promise<void> | null = null;
let hasPool = false;

async function start(): Promise<void> {
  const module = await compile(new URL("../../wasm/tools/tools_bg.wasm", import.meta.url));
  await tools.default({ module_or_path: module, memory: newMemory(MEMORY_MIB.simulate) });
  tools.keepPanicMessages();
}

export async function answerSweep(
  request: SweepRequest,
  tell: (reply: SweepReply) => void,
): Promise<void> {
  started ??= start().catch((error) => {
    started = null;
    throw error;
  });
  await started;
  try {
    if ("choices" in request) return tell({ done: tools.sweepChoices(request.choices) });
    const { json, question } =
      "run" in request ? request.run : "outline" in request ? request.outline : request.scenario;
    const sweep = new tools.Sweep(json, question);
    try {
      if ("run" in request) tell({ done: await run(sweep, request.jobs, tell) });
      else if ("outline" in request) tell({ done: sweep.outline() });
      else tell({ done: sweep.scenarioAt(new Float64Array(request.values)) });
    } finally {
      sweep.free();
    }
  } catch (thrown) {
    if (!isProblem(thrown)) throw thrown;
    tell({ refusal: thrown });
  }
}

async function run(
  sweep: tools.Sweep,
  jobs: number,
  tell: (reply: SweepReply) => void,
): Promise<string | undefined> {
  tell({ outline: sweep.outline() });
  if (jobs > 1 && !hasPool) {
    const { invitation, build }: PoolUnderWay = await tools.initThreadPool(jobs);
    tell({ invitation, jobs, stopAddress: tools.sweepStopAddress() });
    build();
    hasPool = true;
  }
  return sweep.run(jobs > 1, (cell: SweepCell) => tell({ cell }));
}
