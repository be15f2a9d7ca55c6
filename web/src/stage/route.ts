import type { Verdict } from "../engine/types";

/** The four steps of `execute`, in the order in which it tries them. */
export const GATES = ["core", "queue", "max", "reject"] as const;

export type Gate = (typeof GATES)[number];

/** The step at which each verdict ends the call. */
export const DECIDING_GATE: Record<Verdict, Gate> = {
  "core-thread": "core",
  "handed-off": "queue",
  queued: "queue",
  "extra-thread": "max",
  rejected: "reject",
  "shut-down": "reject",
};

export function gatesPassed(verdict: Verdict): Gate[] {
  return GATES.slice(0, GATES.indexOf(DECIDING_GATE[verdict]) + 1);
}
