// The page's end of the Worker that compares variants.

import type {
  CompareProgress,
  Comparison,
  Edit,
  Lineup,
  Problem,
  SpringCode,
  VariantOutline,
  Waits,
} from "./types";
import { adopt, type Child, type Listener } from "./workers";

export type VariantChange =
  { loadTimes: number } | { variant: number; edit: Edit } | { variant: number; waits: Waits };

/** Without a lineup, the variants are two copies of the scenario. */
export type CompareJob =
  { scenario: string; lineup: Lineup | null } | { texts: string[]; change?: VariantChange };

export interface Draft extends VariantOutline {
  text: string;
  code: SpringCode;
}

/** The variants come first, then any progress, and then the comparison. */
export type CompareReply =
  | { variants: Draft[]; isSample: boolean }
  | { progress: CompareProgress }
  | { comparison: Comparison }
  | { problem: Problem };

export class Comparer {
  private worker: Child<CompareJob> | null = null;
  private isBusy = false;

  constructor(private readonly listener: Listener<CompareReply>) {}

  /** Takes the place of any job that is under way. */
  start(job: CompareJob): void {
    if (this.isBusy) this.stop();
    this.isBusy = true;
    this.worker ??= adopt<CompareJob, CompareReply>(
      new Worker(new URL("./compare.worker.ts", import.meta.url), { type: "module" }),
      {
        onReply: (reply) => {
          this.isBusy = !("comparison" in reply || "problem" in reply);
          this.listener.onReply(reply);
        },
        onFailure: (failure) => {
          this.stop();
          this.listener.onFailure(failure);
        },
      },
    );
    this.worker.post(job);
  }

  /** A run never yields, so its Worker is ended, which also frees its memory. */
  stop(): void {
    this.worker?.dismiss();
    this.worker = null;
    this.isBusy = false;
  }
}
