/** Chooses the words for the steps that the first screen cannot show. They are in `steps.ftl`. */

import type { Decision, Line } from "../engine/types";

/** Undefined where the words for a pool are right too. */
export function serverMessage(line: Line): string | undefined {
  const { what, executorKind: kind, purpose } = line;
  const isSubtask = purpose?.role === "subtask";
  const carried = line.onLoop ? "event-loop" : "virtual";
  switch (what.code) {
    case "decided":
      return isSubtask && what.verdict === "own-thread" ? "subtask-forked" : decisionMessage(what);
    case "failed":
      if (isSubtask) {
        return what.exception === "InterruptedException" ? "subtask-interrupted" : "subtask-failed";
      }
      return what.api === "execute" && (kind === "event-loop" || kind === "bounded-elastic")
        ? "event-loop-failed-uncaught"
        : undefined;
    case "thread-started":
      return kind === "tomcat" && what.cause === "prestart" ? "tomcat-started" : undefined;
    case "thread-exited":
      if (kind === "virtual" && what.cause === "done") return "virtual-exited";
      return kind === "bounded-elastic" && what.cause === "keep-alive"
        ? "bounded-elastic-exited"
        : undefined;
    case "mounted":
      return what.isResumed ? `${carried}-resumed` : "virtual-mounted";
    case "unmounted":
    case "held-carrier":
    case "no-carrier":
      return `${carried}-${what.code}`;
    case "wrote":
      return what.removes ? "removed" : "wrote";
    case "read":
      return `read-${what.found}`;
    case "counted":
      return what.value < what.expected ? "counted-short" : "counted";
    case "breaker-moved":
      return `breaker-${what.state}`;
    case "overflowed":
      return what.overflow === "error" ? "overflow-error" : "overflowed";
    default:
      return undefined;
  }
}

const OWN_VERDICTS: Partial<Record<Decision["kind"], Decision["verdict"][]>> = {
  tomcat: ["core-thread", "handed-off", "extra-thread", "queued", "rejected"],
  virtual: ["own-thread"],
  "event-loop": ["core-thread", "handed-off", "queued"],
  "bounded-elastic": ["extra-thread", "handed-off", "queued", "rejected"],
};

function decisionMessage({ kind, verdict }: Decision): string | undefined {
  return OWN_VERDICTS[kind]?.includes(verdict) ? `${kind}-${verdict}` : undefined;
}
