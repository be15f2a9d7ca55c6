import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../engine/types";
import { describeProblem } from "../text/format";
import { t } from "../text/translate";

interface Asked<T> {
  value?: T;
  problem?: Problem;
  /** It answers an earlier asking. */
  isStale?: boolean;
}

/** The answer to the latest asking. The one before stays on show until it has come. */
export function useAsked<T>(ask: () => Promise<T>, inputs: unknown[]): Asked<T> {
  const [asked, setAsked] = useState<Asked<T>>({});
  const turn = useRef(Promise.resolve());
  useEffect(() => {
    let isLatest = true;
    setAsked((before) => ({ ...before, isStale: true }));
    // An answer may take seconds, so what is typed meanwhile is asked about only once.
    turn.current = turn.current.then(async () => {
      if (!isLatest) return;
      const answer = await ask().then(
        (value) => ({ value }),
        (problem: Problem) => ({ problem }),
      );
      if (isLatest) setAsked(answer);
    });
    return () => {
      isLatest = false;
    };
  }, inputs);
  return asked;
}

/** With its place, if it is in a file. */
export function explain(problem: Problem): string {
  const reason = describeProblem(problem);
  const { place, path } = problem;
  const message = path ? "lesson-problem-at" : "lesson-problem-at.whole";
  return place ? t(message, { line: place.line, path, reason }) : reason;
}

export function Refusal({ problem }: { problem: Problem | null | undefined }): VNode | null {
  return problem ? (
    <p class="refusal" role="alert">
      {explain(problem)}
    </p>
  ) : null;
}
