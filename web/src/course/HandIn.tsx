import type { VNode } from "preact";
import { askCourse } from "../engine/course";
import type { HandIn as Answer } from "../engine/types";
import { t } from "../text/translate";
import { useAsked } from "./asked";
import { settingsFor } from "./Challenge";
import { predictionIn } from "./Predict";
import { note, noteName, progress, workOn } from "./progress";
import { Sharing } from "./Sharing";
import type { OpenLesson } from "./showing";

export function HandIn({ lesson, onward }: { lesson: OpenLesson; onward: VNode }): VNode {
  const { id } = lesson.sheet;
  const { name } = progress.value;
  const { explanation = "" } = workOn(id);
  const prediction = predictionIn(lesson.sheet);
  const answer: Answer = {
    handIn: 1,
    lesson: id,
    name,
    settings: settingsFor(lesson),
    explanation,
  };
  if (prediction !== undefined) answer.prediction = prediction;
  const settings = JSON.stringify(answer.settings);
  const judge = async () => lesson.sheet.challenge && askCourse("judge", lesson.text, settings);
  const { value: judgement, problem } = useAsked(judge, [settings]);
  return (
    <>
      {(judgement || problem) && (
        <p class="verdict" data-right={Boolean(judgement?.passed)}>
          {t(judgement?.passed ? "hand-in-passes" : "hand-in-misses")}
        </p>
      )}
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
