/** Chooses the words for a step of the run. The words themselves are in `locales/`. */

import { signal } from "@preact/signals";
import type { Change, Line, Progress, What } from "../engine/types";
import { decisionMessage } from "./decision";
import { argumentsOf, describeValue, formatDuration, formatLimit } from "./format";
import { type Arguments, hasMessage, loadMessages, t } from "./translate";

export interface Sentence {
  what: string;
  why: string;
}

const serverSteps = signal<typeof import("./server-steps") | null>(null);
let isFetching = false;

/** Fetches the words that a plain pool does not need. After a failure, the next call tries again. */
export function loadServerSteps(): void {
  if (isFetching) return;
  isFetching = true;
  Promise.all([import("./server-steps"), loadMessages("steps")]).then(
    ([loaded]) => {
      serverSteps.value = loaded;
    },
    () => {
      isFetching = false;
    },
  );
}

export function sentenceFor(line: Line): Sentence {
  const id = `line-${serverSteps.value?.serverMessage(line) ?? messageFor(line)}`;
  const isOfPool = ["pool", "fork-join", "thread-per-task", null].includes(line.executorKind);
  if (!serverSteps.value && !(isOfPool && hasMessage(id) && line.purpose?.role !== "subtask")) {
    loadServerSteps();
    return { what: "…", why: "" };
  }
  const args: Arguments = {
    ...argumentsOf(line.what),
    ...("change" in line.what ? { value: newValue(line.what.change) } : {}),
    // A task's number is a name, so it gets no thousands separator.
    task: String(line.task),
    submitted: String(line.task !== null),
    thread: line.thread ?? "",
    subject: line.subject ?? "",
    executor: line.executor ?? "",
    stage: line.purpose?.stage ?? "",
    method: line.purpose?.name ?? "",
    result: describeValue(line.value),
    refusal: refusalOf(line),
  };
  return { what: t(id, args), why: t(`${id}.why`, args) };
}

/** Who learns of a rejection under AbortPolicy, and how. */
function refusalOf({ purpose, spring }: Line): string {
  if (purpose?.stage) return "stage";
  return spring ? "spring" : "caller";
}

function messageFor(line: Line): string {
  const { what, task } = line;
  switch (what.code) {
    case "decided":
      return decisionMessage(what, line);
    case "dequeued":
      return line.executorKind === "fork-join" ? "dequeued-fork-join" : "dequeued";
    case "started":
      if (task === null) return startInPlaceMessage(line);
      if (what.byCaller) return "started-by-caller";
      return what.waitedMs >= 1 ? "started-late" : "started";
    case "completed":
      return completionMessage(what, line);
    case "failed":
      return failureMessage(what, line);
    case "skipped":
      return line.purpose?.role === "pass-on" ? "passed-on" : "skipped";
    case "caught":
      return task === null ? "caught-by-thread" : "caught";
    case "dropped":
      if (what.cause === "returned" && line.executorKind === "fork-join")
        return "dropped-cancelled";
      if (what.cause === "returned" && line.spring) return "dropped-cancelled";
      return `dropped-${what.cause}`;
    case "thread-started":
      return `thread-started-${what.cause}`;
    case "thread-exited": {
      const idled = what.cause === "keep-alive" || what.cause === "core-timeout";
      const isWorker = line.executorKind === "fork-join";
      return `thread-exited-${idled && isWorker ? "fork-join" : what.cause}`;
    }
    case "get-timed-out":
      return isOfStage(what.progress, line) ? "get-timed-out-stage" : what.code;
    case "future-timed-out": {
      const message = what.fallsBack ? "fell-back" : what.code;
      return isOfStage(what.progress, line) ? `${message}-stage` : message;
    }
    case "cancelled":
      return isOfStage(what.progress, line) ? "cancelled-stage" : cancellationMessage(what, line);
    case "changed":
      return changeMessage(what.change, what.threads);
    default:
      return what.code;
  }
}

/** Whether the future has no submitted task to speak of. */
function isOfStage(progress: Progress, line: Line): boolean {
  return progress === "upstream" || line.task === null;
}

function startInPlaceMessage({ purpose, onAttaching }: Line): string {
  if (purpose?.role !== "stage")
    return purpose?.role === "closing" ? "closing-after-failure" : "direct-call";
  return onAttaching ? "stage-on-attacher" : "stage-on-completer";
}

function completionMessage(end: Extract<What, { code: "completed" }>, line: Line): string {
  const { purpose, task, value } = line;
  if (purpose?.stage === "exceptionally" && end.wastedMs === 0) return "recovered";
  if (task === null) {
    if (purpose?.role === "stage") return "stage-completed";
    return purpose?.role === "closing" ? "closed" : "direct-call-completed";
  }
  if (end.byCaller) return "completed-by-caller";
  if (end.wastedMs > 0) return "completed-wasted";
  return value === null ? "completed" : "completed-with-value";
}

function failureMessage(failure: Extract<What, { code: "failed" }>, line: Line): string {
  const role = line.purpose?.role;
  if (line.task === null) {
    if (role === "stage") return "stage-failed";
    return role === "direct-call" ? "direct-call-failed" : "caller-failed";
  }
  if (failure.exception === "InterruptedException") return "interrupted";
  if (role === "void-async-method") return "failed-void-async";
  if (failure.api === "execute") return failure.byCaller ? "failed-in-caller" : "failed-uncaught";
  if (failure.wastedMs > 0) return "failed-wasted";
  return failure.api === "supplyAsync" ? "failed-completable" : "failed";
}

function cancellationMessage(cancel: Extract<What, { code: "cancelled" }>, line: Line): string {
  if (cancel.progress !== "running") return `cancelled-${cancel.progress}`;
  if (!cancel.interrupt) return "cancelled-running";
  if (cancel.api === "supplyAsync") return "cancelled-no-interrupt";
  return line.executorKind === "fork-join" ? "cancelled-fork-join" : "cancelled-interrupt";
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
