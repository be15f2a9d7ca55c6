import type { Decision, Kind, Verdict } from "../engine/types";

/** The four steps of `execute`, in the order in which it tries them. */
const GATES = ["core", "queue", "max", "reject"] as const;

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

/** Tomcat grows before it queues, and what it asks at `core` is whether a thread is idle. */
export function gatesOf(kind: Kind): readonly Gate[] {
  return kind === "tomcat" ? ["core", "max", "queue", "reject"] : GATES;
}

export function decidingGate({ verdict, threads, core, kind }: Decision): Gate {
  if (kind === "tomcat" && verdict === "handed-off") return "core";
  const gate = DECIDING_GATE[verdict];
  const isPastCore = kind === "tomcat" || (verdict === "no-memory-for-thread" && threads >= core);
  return gate === "core" && isPastCore ? "max" : gate;
}

/** None for a connection that the executor does not get to see. */
export function gatesPassed(decision: Decision): Gate[] {
  if (decision.verdict === "backlogged" || decision.verdict === "connection-refused") return [];
  const gates = gatesOf(decision.kind);
  return gates.slice(0, gates.indexOf(decidingGate(decision)) + 1);
}
