import type { Decision, Verdict } from "../engine/types";

/** The four steps of `execute`, in the order in which it tries them. */
export const GATES = ["core", "queue", "max", "reject"] as const;

export type Gate = (typeof GATES)[number];

/** The step at which each verdict ends the call. */
const DECIDING_GATE: Record<Verdict, Gate> = {
  "core-thread": "core",
  "handed-off": "queue",
  queued: "queue",
  "extra-thread": "max",
  rejected: "reject",
  "shut-down": "reject",
  "no-memory-for-thread": "core",
  "no-memory-for-task": "queue",
  // Only other kinds of executor give these, and they are drawn without gates.
  forked: "queue",
  "own-thread": "core",
  throttled: "reject",
  backlogged: "queue",
  "connection-refused": "reject",
};

export function decidingGate({ verdict, threads, core }: Decision): Gate {
  return verdict === "no-memory-for-thread" && threads >= core ? "max" : DECIDING_GATE[verdict];
}

export function gatesPassed(decision: Decision): Gate[] {
  return GATES.slice(0, GATES.indexOf(decidingGate(decision)) + 1);
}
