import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { tellHost } from "../embed/messages";
import { askCourse } from "../engine/course";
import type { ChallengeSheet } from "../engine/types";
import { t } from "../text/translate";
import { Refusal, useAsked } from "./asked";
import { Knobs } from "./Knobs";
import { Introduction } from "./Predict";
import { Prose } from "./Prose";
import { note, type Settings, workOn } from "./progress";
import { RulingRow } from "./Rulings";
import { type OpenLesson, play, stageExecutor } from "./showing";

interface ChallengeProps {
  lesson: OpenLesson;
  challenge: ChallengeSheet;
  onward: VNode;
}

/** The saved ones that still fit, since a teacher may have changed the exercise meanwhile. */
export function settingsFor({ sheet }: OpenLesson): Settings {
  const saved = workOn(sheet.id).settings ?? {};
  const entries = (sheet.challenge?.controls ?? []).map(({ name, min, max, start }) => {
    const value = saved[name] ?? start;
    return [name, value >= min && value <= max ? value : start];
  });
  return Object.fromEntries(entries);
}

/** The simulator judges each change at once, and the stage plays it. */
export function Challenge({ lesson, challenge, onward }: ChallengeProps): VNode {
  const { sheet } = lesson;
  const settings = settingsFor(lesson);
  const json = JSON.stringify(settings);
  const { value: judgement, problem } = useAsked(
    () => askCourse("judge", lesson.text, json),
    [json],
  );
  useEffect(() => stageExecutor(null), []);
  useEffect(() => void play(lesson, settings, true), [json]);
  useEffect(() => {
    if (!judgement?.passed) return;
    note(sheet.id, { passed: true });
    tellHost({ subject: "poolscope.challenge-passed", lesson: sheet.id, settings });
  }, [judgement]);

  const missed = challenge.goals.filter((_, index) => !judgement?.goals[index]?.isMet);
  const hint = missed.map((goal) => goal.hint).find((it) => it.length > 0) ?? challenge.hint;
  return (
    <>
      {!sheet.question && sheet.moments.length === 0 && <Introduction sheet={sheet} />}
      <p>
        <Prose spans={challenge.text} />
      </p>
      <Knobs
        knobs={challenge.controls}
        settings={settings}
        onChange={(it) => note(sheet.id, { settings: it })}
      />
      <Refusal problem={problem} />
      <div aria-live="polite">
        {judgement && (
          <ul class="rulings" aria-label={t("lesson-goals")}>
            {judgement.goals.map((ruling, index) => (
              <RulingRow
                key={index}
                ruling={ruling}
                label={<Prose spans={challenge.goals[index]?.label ?? []} />}
              />
            ))}
            <RulingRow ruling={judgement.lost} label={t("goal-lost")} />
          </ul>
        )}
        {judgement?.passed && (
          <p class="verdict" data-right="true">
            <strong>{t("lesson-passed")}</strong>
          </p>
        )}
      </div>
      {!judgement?.passed && hint.length > 0 && (
        <details>
          <summary>{t("lesson-hint")}</summary>
          <p>
            <Prose spans={hint} />
          </p>
        </details>
      )}
      {onward}
    </>
  );
}
