import type { VNode } from "preact";
import type { Line } from "../engine/types";
import { formatClock } from "../text/format";
import { sentenceFor } from "../text/sentence";
import { t } from "../text/translate";
import "./story.css";

/** One step in a list of steps: when, what, why, and what Java would print. */
export function LineText({ line }: { line: Line }): VNode {
  const { what, why } = sentenceFor(line);
  return (
    <>
      <span class="line-time">{formatClock(line.atMs)}</span>
      <div class="line-text">
        <strong>{what}</strong> {why}
        {line.java && (
          <details>
            <summary>{t("java-prints")}</summary>
            <samp>{line.java}</samp>
          </details>
        )}
      </div>
    </>
  );
}
