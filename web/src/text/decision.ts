/** Chooses the words for what an executor did with a new task. */

import type { Decision, Line } from "../engine/types";
import { UNBOUNDED } from "../state/playground";

export function decisionMessage(decision: Decision, line: Line): string {
  const { verdict, kind, policy, idle, capacity } = decision;
  const isForkJoin = kind === "fork-join";
  switch (verdict) {
    case "core-thread":
      if (isForkJoin) return "new-worker";
      return idle > 0 ? "core-thread-despite-idle" : "core-thread";
    case "handed-off":
      if (isForkJoin) return "woken-worker";
      return capacity === 0 ? "handed-off-directly" : "handed-off";
    case "queued":
      return isForkJoin ? "queued-fork-join" : queuedMessage(decision);
    case "extra-thread":
      return capacity === 0 ? "extra-thread-no-queue" : "extra-thread";
    case "rejected":
      if (kind === "thread-per-task") return "rejected-at-limit";
      if (capacity === 0) return policy === "discard-oldest" ? "overflow" : "rejected-no-queue";
      return idle > 0 ? "rejected-despite-idle" : "rejected";
    case "shut-down":
      return "rejected-shut-down";
    case "own-thread":
      if (isForkJoin) return "own-thread-bypass";
      return line.spring ? "own-thread-spring" : "own-thread";
    case "forked":
    case "throttled":
    case "backlogged":
    case "connection-refused":
    case "no-memory-for-thread":
    case "no-memory-for-task":
      return verdict;
  }
}

function queuedMessage({ retry, threads, idle, max, capacity }: Decision): string {
  if (retry) return "queued-retry";
  if (threads === 0) return "queued-no-threads";
  if (idle > 0) return "queued-until-awake";
  if (threads >= max) return "queued-at-max";
  return capacity === UNBOUNDED ? "queued-unbounded" : "queued";
}
