// Where the JavaScript API's jobs run.

import { errorOf } from "./failure";
import { LiveRun } from "./live-run";
import type { Job, Outcome } from "./messages";
import { simulateJob } from "./simulate-job";
import { adopt, type Child } from "./workers";

interface Pending {
  job: Job;
  resolve(outcome: Outcome): void;
  reject(error: Error): void;
}

/** It answers in the order in which it is asked. */
let simulator: Child<Job> | null = null;
const pending: Pending[] = [];

export async function runSimulated(job: Job, signal?: AbortSignal): Promise<Outcome> {
  signal?.throwIfAborted();
  // With no page to keep responsive, a Worker would only cost time.
  if (typeof document === "undefined") return simulateJob(job);
  // A page cannot start a Worker from another origin.
  if (new URL(import.meta.url).origin !== origin) return simulateJob(job);
  return new Promise((resolve, reject) => {
    const asked = { job, resolve, reject };
    pending.push(asked);
    post(job);
    signal?.addEventListener("abort", () => abandon(asked, signal.reason));
  });
}

export async function runOnRealThreads(job: Job, signal?: AbortSignal): Promise<Outcome> {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const fail = (error: Error): void => {
      run.stop();
      reject(error);
    };
    const run: LiveRun = new LiveRun({
      onReply(reply) {
        if ("news" in reply) return;
        run.stop();
        resolve(reply);
      },
      onFailure: (failure) => fail(errorOf(failure)),
    });
    signal?.addEventListener("abort", () => fail(signal.reason));
    run.post({ report: job });
  });
}

function post(job: Job): void {
  simulator ??= adopt<Job, Outcome>(
    new Worker(new URL("./simulate.worker.ts", import.meta.url), { type: "module" }),
    {
      onReply: (outcome) => pending.shift()?.resolve(outcome),
      onFailure(failure) {
        dismissSimulator();
        for (const { reject } of pending.splice(0)) reject(errorOf(failure));
      },
    },
  );
  simulator.post(job);
}

/** A simulation hears nothing while it runs, so the others move to a new Worker. */
function abandon(asked: Pending, reason: Error): void {
  if (!pending.includes(asked)) return;
  pending.splice(pending.indexOf(asked), 1);
  asked.reject(reason);
  dismissSimulator();
  for (const { job } of pending) post(job);
}

function dismissSimulator(): void {
  simulator?.dismiss();
  simulator = null;
}
