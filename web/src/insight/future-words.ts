import type { FutureNode } from "../engine/types";
import { describeValue, formatClock } from "../text/format";
import { describeCall } from "../text/purpose";
import { t } from "../text/translate";

export interface FutureWords {
  name: string;
  /** The method that made it. */
  call: string;
  result: string;
  /** Where and when. */
  place: string;
  /** All of the above, with nothing cut short. */
  sentence: string;
}

export function wordsFor(node: FutureNode): FutureWords {
  const { count, succeeded, failed, state, value } = node;
  const call = callOf(node);
  const name = nameOf(node);
  const subject = name ? t("future-subject", { name, call }) : call;
  if (count > 1) {
    const counts = { succeeded, failed, pending: count - succeeded - failed };
    const [result, place] = [t("future-folded", counts), t("future-folded.rest", counts)];
    return {
      name,
      call,
      result,
      place,
      sentence: t("future-folded.sentence", { subject, ...counts }),
    };
  }
  const args = {
    subject,
    value: describeValue(value),
    exception: value ?? "",
    // The sentence has room for the wrappers too.
    cause: value?.split(": ").at(-1) ?? "",
    task: String(node.task),
    thread: node.thread ?? "",
    time: formatClock(node.doneMs ?? 0),
  };
  return {
    name,
    call,
    result: t(`future-${state}`, args),
    place:
      node.doneMs === null ? (state === "running" ? args.thread : "") : t("future-place", args),
    sentence: t(`future-${state}.sentence`, args),
  };
}

function nameOf({ name, sibling, count }: FutureNode): string {
  if (sibling === null) return name;
  const indices = { name, first: String(sibling), last: String(sibling + count - 1) };
  return t(count > 1 ? "future-name.folded" : "future-name", indices);
}

function callOf({ purpose, api, stage }: FutureNode): string {
  return purpose ? describeCall(purpose, api) : t("call.method", { method: stage ?? "" });
}
