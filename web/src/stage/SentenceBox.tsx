import type { VNode } from "preact";
import { FIRST_LESSON, lessonSource, openLesson } from "../state/course";
import { isEmbed } from "../state/embedding";
import { narration } from "../state/pace";
import { phase } from "../state/playground";
import { upright } from "../state/screen";
import { showsOnePool } from "../state/stage";
import { lectureIsOpen } from "../state/view";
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
  const offersLesson =
    phase.value === "empty" && !(isEmbed || lessonSource.value || lectureIsOpen.value);
  return (
    <div class="sentence">
      <p>
        <strong>{what}</strong> {!(offersLesson && upright.value) && why}
      </p>
      {offersLesson && (
        <button type="button" class="invitation" onClick={() => openLesson({ id: FIRST_LESSON })}>
          {t("course-invitation")}
        </button>
      )}
      {line?.java && <samp>{line.java}</samp>}
    </div>
  );
}
