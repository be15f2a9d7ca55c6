import type { VNode } from "preact";
import type { HandIn as Answer } from "../engine/types";
import { t } from "../text/translate";
import { settingsFor } from "./Challenge";
import { note, noteName, progress, workOn } from "./progress";
import { Sharing } from "./Sharing";
import type { OpenLesson } from "./showing";

export function HandIn({ lesson, onward }: { lesson: OpenLesson; onward: VNode }): VNode {
  const { id } = lesson.sheet;
  const { name } = progress.value;
  const { prediction, explanation = "" } = workOn(id);
  const answer: Answer = {
    handIn: 1,
    lesson: id,
    name,
    settings: settingsFor(lesson),
    explanation,
  };
  if (prediction !== undefined) answer.prediction = prediction;
  return (
    <>
      <p>{t("hand-in-about")}</p>
      <label>
        {t("hand-in-name")}
        <input
          type="text"
          autocomplete="name"
          value={name}
          onInput={(it) => noteName(it.currentTarget.value)}
        />
      </label>
      <label>
        {t("hand-in-explanation")}
        <textarea
          rows={5}
          value={explanation}
          onInput={(it) => note(id, { explanation: it.currentTarget.value })}
        />
      </label>
      <Sharing
        kind="answer"
        text={`${JSON.stringify(answer)}\n`}
        fileName={`${[id, name].join(" ").trim()}.json`}
      />
      {onward}
    </>
  );
}
