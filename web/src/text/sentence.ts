/** Chooses the words for a step of the run. The words themselves are in `locales/`. */

import type { Change, Decision, Line, What } from "../engine/types";
import { UNBOUNDED } from "../state/playground";
import { argumentsOf, formatDuration, formatLimit } from "./format";
import { type Arguments, t } from "./translate";

export interface Sentence {
  what: string;
  why: string;
}

export function sentenceFor(line: Line): Sentence {
  const id = `line-${messageFor(line)}`;
  const args: Arguments = {
    ...argumentsOf(line.what),
    ...("change" in line.what ? { value: newValue(line.what.change) } : {}),
    // A task's number is a name, so it gets no thousands separator.
    task: String(line.task),
    thread: line.thread ?? "",
    executor: line.executor ?? "",
  };
  return { what: t(id, args), why: t(`${id}.why`, args) };
}

function messageFor({ what, task }: Line): string {
  switch (what.code) {
    case "decided":
      return decisionMessage(what);
    case "completed":
      if (task === null) return "caller-completed";
      if (what.byCaller) return "completed-by-caller";
      return what.wastedMs > 0 ? "completed-wasted" : "completed";
    case "failed":
      return task === null ? "caller-failed" : failureMessage(what);
    case "started":
      if (what.byCaller) return "started-by-caller";
      return what.waitedMs >= 1 ? "started-late" : "started";
    case "dropped":
    case "thread-started":
    case "thread-exited":
      return `${what.code}-${what.cause}`;
    case "cancelled":
      return cancellationMessage(what);
    case "changed":
      return changeMessage(what.change, what.threads);
    default:
      return what.code;
  }
}

function decisionMessage(decision: Decision): string {
  const { verdict, policy, idle, capacity } = decision;
  switch (verdict) {
    case "core-thread":
      return idle > 0 ? "core-thread-despite-idle" : "core-thread";
    case "handed-off":
      return capacity === 0 ? "handed-off-directly" : "handed-off";
    case "queued":
      return queuedMessage(decision);
    case "extra-thread":
      return capacity === 0 ? "extra-thread-no-queue" : "extra-thread";
    case "rejected":
      if (capacity === 0) return policy === "discard-oldest" ? "overflow" : "rejected-no-queue";
      return idle > 0 ? "rejected-despite-idle" : "rejected";
    case "shut-down":
      return "rejected-shut-down";
  }
}

function queuedMessage({ retry, threads, idle, max, capacity }: Decision): string {
  if (retry) return "queued-retry";
  if (threads === 0) return "queued-no-threads";
  if (idle > 0) return "queued-until-awake";
  if (threads >= max) return "queued-at-max";
  return capacity === UNBOUNDED ? "queued-unbounded" : "queued";
}

function failureMessage(failure: Extract<What, { code: "failed" }>): string {
  if (failure.exception === "InterruptedException") return "interrupted";
  if (failure.api === "execute") return failure.byCaller ? "failed-in-caller" : "failed-uncaught";
  return failure.wastedMs > 0 ? "failed-wasted" : "failed";
}

function cancellationMessage(cancel: Extract<What, { code: "cancelled" }>): string {
  if (cancel.progress !== "running") return `cancelled-${cancel.progress}`;
  if (!cancel.interrupt) return "cancelled-running";
  return cancel.api === "supplyAsync" ? "cancelled-no-interrupt" : "cancelled-interrupt";
}

function changeMessage(change: Change, threads: number): string {
  switch (change.setting) {
    case "core":
    case "max":
      return change.value < threads ? `${change.setting}-below-size` : `${change.setting}-set`;
    case "keepAliveMs":
      return "keep-alive-set";
    case "allowCoreTimeout":
      return "core-timeout-set";
    case "rejection":
      return "policy-set";
  }
}

function newValue(change: Change): string {
  switch (change.setting) {
    case "core":
    case "max":
      return formatLimit(change.value);
    case "keepAliveMs":
      return formatDuration(change.value);
    default:
      return String(change.value);
  }
}
