// The JavaScript API, built as `poolscope.js`. Importing it only defines `<pool-scope>`.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import messages from "../../crate/messages/en.ftl?raw";
import { definePoolScope, type PoolScopeElement } from "./embed/element";
import type { EmbedEvents } from "./embed/messages";
import { isProblem } from "./engine/failure";
import type { Job, Outcome } from "./engine/messages";
import { runOnRealThreads, runSimulated } from "./engine/runners";
import type {
  Problem,
  Report,
  Sizing,
  SweepCell,
  SweepOutline,
  SweepRefusal,
} from "./engine/types";
import { canShareMemory, compileEngine } from "./engine/wasm";

export type { EmbedEvents, PoolScopeElement, Problem, Report, Sizing };

const PAGE = "index.html";

if (typeof customElements !== "undefined") definePoolScope(new URL(PAGE, import.meta.url));

export interface Options {
  /** Lists every task in the report. */
  tasks?: boolean;
  /** Stops a run that is on Workers. */
  signal?: AbortSignal;
}

export interface SweepOptions {
  /** Told of each cell as it finishes. */
  onCell?: (cell: SweepCell, outline: SweepOutline) => void;
  signal?: AbortSignal;
  /** Cells to simulate at once, where there is shared memory. */
  jobs?: number;
}

/** A scenario that cannot be run. `problem` says where and why, as data. */
export class ScenarioError extends Error {
  override readonly name = "ScenarioError";

  constructor(
    readonly problem: Problem | SweepRefusal,
    moreMessages = "",
  ) {
    super(describe(problem, moreMessages));
  }
}

/** Runs a scenario in virtual time. One scenario and seed always give one report. */
export async function simulate(scenario: object, options?: Options): Promise<Report> {
  return reportOf(await runSimulated(await jobFor(scenario, options), options?.signal));
}

/** Runs a scenario on real threads, in real time. Rejects where that cannot be done. */
export async function runLive(scenario: object, options?: Options): Promise<Report> {
  if (!canShareMemory()) {
    throw new ScenarioError({ path: "", place: null, fault: { code: "no-shared-memory" } });
  }
  const report = reportOf(await runOnRealThreads(await jobFor(scenario, options), options?.signal));
  const fault = report.limit?.fault;
  if (report.limit && fault?.code === "too-large" && fault.limit === "live-threads") {
    throw new ScenarioError(report.limit);
  }
  return report;
}

/** Tries a range of sizes, and names the smallest that meets the question's goal. */
export async function sweep(
  scenario: object,
  question: object = {},
  options: SweepOptions = {},
): Promise<Sizing> {
  const job = {
    json: JSON.stringify(scenario ?? null, keepNonFinite),
    question: JSON.stringify(question, keepNonFinite),
  };
  const { runSweep } = await import("./engine/sweeper");
  try {
    return await runSweep(job, options);
  } catch (thrown) {
    if (!isProblem(thrown)) throw thrown;
    const sizing = await import("../../crate/messages/en/sizing.ftl?raw");
    throw new ScenarioError(thrown, sizing.default);
  }
}

let compiled: Promise<WebAssembly.Module> | null = null;

async function jobFor(scenario: object, options?: Options): Promise<Job> {
  const json = JSON.stringify(scenario ?? null, keepNonFinite);
  compiled ??= compileEngine().catch((error) => {
    compiled = null; // The next call tries the download again.
    throw error;
  });
  return { module: await compiled, json, tasks: options?.tasks ?? false };
}

/** JSON would turn NaN and Infinity into null, and the error would then name the wrong value. */
function keepNonFinite(_key: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

function reportOf(outcome: Outcome): Report {
  if ("problem" in outcome) throw new ScenarioError(outcome.problem);
  return JSON.parse(outcome.report);
}

function describe({ path, fault }: SweepRefusal, moreMessages: string): string {
  const bundle = new FluentBundle("en", { useIsolating: false });
  bundle.addResource(new FluentResource(`${messages}\n${moreMessages}`));
  const sentence = bundle.formatPattern(
    bundle.getMessage(`problem-${fault.code}`)?.value ?? fault.code,
    fault,
  );
  return path ? `${path}: ${sentence}` : sentence;
}
