// Where the JavaScript API's jobs run.

import { errorOf } from "./failure";
import { LiveRun } from "./live-run";
import type { Job, Outcome } from "./messages";
import { simulateJob } from "./simulate-job";
import { adopt, type Child } from "./workers";

interface Pending {
  resolve(outcome: Outcome): void;
  reject(error: Error): void;
}

/** It answers in the order in which it is asked. */
let simulator: Child<Job> | null = null;
const pending: Pending[] = [];

export function runSimulated(job: Job): Promise<Outcome> {
  // With no page to keep responsive, a Worker would only cost time.
  if (typeof document === "undefined") return simulateJob(job);
  // A page cannot start a Worker from another origin.
  if (new URL(import.meta.url).origin !== origin) return simulateJob(job);
  simulator ??= startSimulator();
  simulator.post(job);
  return new Promise((resolve, reject) => pending.push({ resolve, reject }));
}

export function runOnRealThreads(job: Job): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const run: LiveRun = new LiveRun({
      onReply(reply) {
        if ("news" in reply) return;
        run.stop();
        resolve(reply);
      },
      onFailure(failure) {
        run.stop();
        reject(errorOf(failure));
      },
    });
    run.post({ report: job });
  });
}

function startSimulator(): Child<Job> {
  const worker = new Worker(new URL("./simulate.worker.ts", import.meta.url), { type: "module" });
  return adopt<Job, Outcome>(worker, {
    onReply: (outcome) => pending.shift()?.resolve(outcome),
    onFailure(failure) {
      simulator?.dismiss();
      simulator = null;
      for (const { reject } of pending.splice(0)) reject(errorOf(failure));
    },
  });
}
