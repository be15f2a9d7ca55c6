import type { VNode } from "preact";
import { narration } from "../state/pace";
import { phase } from "../state/playground";
import { showsOnePool } from "../state/stage";
import { type Sentence, sentenceFor } from "../text/sentence";
import { t } from "../text/translate";

/** Before anything has happened, the sentence says what to do. */
function invitation(): Sentence {
  const id =
    phase.value === "empty"
      ? "invite-empty"
      : `invite-${phase.value === "ready" ? "ready" : "waiting"}`;
  return { what: t(id), why: t(showsOnePool.value ? `${id}.why` : "invite-waiting.why") };
}

export function SentenceBox(): VNode {
  const line = narration.value.sentence;
  const { what, why } = line ? sentenceFor(line) : invitation();
  return (
    <div class="sentence">
      <p>
        <strong>{what}</strong> {why}
      </p>
      {line?.java && <samp>{line.java}</samp>}
    </div>
  );
}
