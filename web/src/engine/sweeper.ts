// The bridge to sweeps, for the page and the JavaScript API. They run one at a time.

import { errorOf, type Failure } from "./failure";
import type { PoolInvitation } from "./rayon";
import type { SweepJob, SweepProgress, SweepReply, SweepRequest } from "./sweep-job";
import type { Sizing, SweepCell, SweepChoices, SweepOutline } from "./types";
import { canShareMemory } from "./wasm";
import { adopt, type Child } from "./workers";

export type { SweepJob };

/** They all share one memory, and each may hold a long queue in it. */
const MOST_JOBS = 8;
const IDLE_MS = 60_000;

interface Listener {
  onReply(reply: SweepReply): void;
  onFailure(failure: Failure): void;
}

/** A Worker, its pool once a sweep has needed one, and their memory. They end together. */
class Crew {
  listener: Listener | null = null;
  readonly pool: Child<PoolInvitation>[] = [];
  readonly leader: Child<SweepRequest>;
  private stopFlag: Uint8Array | null = null;

  constructor() {
    const worker = new Worker(new URL("./sweep.worker.ts", import.meta.url), { type: "module" });
    this.leader = adopt<SweepRequest, SweepReply>(worker, {
      onReply: (reply) => this.hear(reply),
      onFailure: (failure) => this.fail(failure),
    });
  }

  /** A browser lets a busy Worker go on for seconds after it is terminated. The flag is prompt. */
  dismiss(): void {
    if (this.stopFlag) Atomics.store(this.stopFlag, 0, 1);
    for (const member of [this.leader, ...this.pool]) member.dismiss();
    if (crew === this) crew = null;
  }

  private hear(reply: SweepReply): void {
    if ("invitation" in reply) {
      this.stopFlag = new Uint8Array(reply.invitation.memory.buffer, reply.stopAddress, 1);
      while (this.pool.length < reply.jobs) this.pool.push(this.invite(reply.invitation));
    }
    this.listener?.onReply(reply);
  }

  private invite(invitation: PoolInvitation): Child<PoolInvitation> {
    const worker = new Worker(new URL("./rayon.worker.ts", import.meta.url), { type: "module" });
    const member = adopt<PoolInvitation, never>(worker, {
      onReply: () => {},
      onFailure: (failure) => this.fail(failure),
    });
    member.post(invitation);
    return member;
  }

  private fail(failure: Failure): void {
    this.dismiss();
    this.listener?.onFailure(failure);
  }
}

let crew: Crew | null = null;
let turn: Promise<unknown> = Promise.resolve();
let retirement: ReturnType<typeof setTimeout> | undefined;

interface Watch {
  signal?: AbortSignal | undefined;
  onProgress?: (progress: SweepProgress) => void;
}

/** Rejects with a `SweepRefusal`, the signal's reason, or an error if a Worker stops. */
function ask<Done>(request: SweepRequest, { signal, onProgress }: Watch = {}): Promise<Done> {
  let resolve: (done: Done) => void;
  let reject: (reason: unknown) => void;
  const promise = new Promise<Done>((...settlers) => {
    [resolve, reject] = settlers;
  });
  const abort = (): void => reject(signal?.reason);
  const onReply = (reply: SweepReply): void => {
    if ("done" in reply) resolve(reply.done as Done);
    else if ("refusal" in reply) reject(reply.refusal);
    else if (!("invitation" in reply)) onProgress?.(reply);
  };
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  const takeTurn = async (): Promise<void> => {
    if (signal?.aborted) return;
    if (typeof Worker === "undefined") {
      await (await import("./sweep-job")).answerSweep(request, onReply);
      return;
    }
    const working = crewFor(request);
    working.listener = { onReply, onFailure: (failure) => reject(errorOf(failure)) };
    working.leader.post(request);
    await promise.catch(() => signal?.aborted && working.dismiss());
    retirement = setTimeout(() => working.dismiss(), IDLE_MS);
  };
  turn = turn.then(takeTurn).catch((error) => reject(error));
  return promise.finally(() => signal?.removeEventListener("abort", abort));
}

/** Rayon's pool has a fixed size, so another size takes another crew. */
function crewFor(request: SweepRequest): Crew {
  clearTimeout(retirement);
  if ("run" in request && crew?.pool.length && crew.pool.length !== request.jobs) crew.dismiss();
  crew ??= new Crew();
  return crew;
}

export function sweepChoices(json: string): Promise<SweepChoices> {
  return ask({ choices: json });
}

/** The question with its defaults filled in. No cell is run. */
export function sweepOutline(job: SweepJob): Promise<SweepOutline> {
  return ask({ outline: job });
}

/** One cell's scenario, as JSON. */
export function sweepScenario(job: SweepJob, values: number[]): Promise<string> {
  return ask({ scenario: job, values });
}

export interface RunOptions {
  onOutline?: (outline: SweepOutline) => void;
  onCell?: (cell: SweepCell, outline: SweepOutline) => void;
  signal?: AbortSignal;
  jobs?: number;
}

export async function runSweep(job: SweepJob, options: RunOptions): Promise<Sizing> {
  const wanted = canShareMemory() ? (options.jobs ?? navigator.hardwareConcurrency) : 1;
  const jobs = Math.min(Math.max(Math.floor(wanted) || 1, 1), MOST_JOBS);
  let outline: SweepOutline;
  const onProgress = (progress: SweepProgress): void => {
    if ("cell" in progress) {
      options.onCell?.(progress.cell, outline);
    } else {
      outline = progress.outline;
      options.onOutline?.(outline);
    }
  };
  return JSON.parse(await ask({ run: job, jobs }, { signal: options.signal, onProgress }));
}
