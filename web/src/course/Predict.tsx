import type { TargetedMouseEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import type { QuestionSheet, Sheet } from "../engine/types";
import { t } from "../text/translate";
import { Prose } from "./Prose";
import { note, workOn } from "./progress";

/** A teacher may have removed that choice since. */
export function predictionIn({ id, question }: Sheet): number | undefined {
  const { prediction } = workOn(id);
  return question?.choices[prediction ?? -1] && prediction;
}

export function Introduction({ sheet }: { sheet: Sheet }): VNode {
  return (
    <>
      {sheet.intro.length > 0 && (
        <p>
          <Prose spans={sheet.intro} />
        </p>
      )}
      {sheet.code && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: long lines scroll, also by keyboard
        <pre tabIndex={0}>
          <code>{sheet.code.trimEnd()}</code>
        </pre>
      )}
    </>
  );
}

/** The set-up again, for whoever needs it beside the run. */
export function Reminder({ sheet }: { sheet: Sheet }): VNode {
  return (
    <details class="reminder">
      <summary>{t("lesson-reminder")}</summary>
      <Introduction sheet={sheet} />
      <p>
        <Prose spans={sheet.question?.text ?? []} />
      </p>
    </details>
  );
}

interface PredictProps {
  sheet: Sheet;
  question: QuestionSheet;
  onCommit: () => void;
}

/** A prediction is made once, since it is worth nothing after the run. */
export function Predict({ sheet, question, onCommit }: PredictProps): VNode {
  const committed = predictionIn(sheet);
  const [chosen, choose] = useState(committed);
  // On the click, since a sandboxed frame may submit no form.
  const commit = (event: TargetedMouseEvent<HTMLButtonElement>): void => {
    event.preventDefault();
    if (!event.currentTarget.form?.reportValidity() || chosen === undefined) return;
    note(sheet.id, { prediction: chosen });
    onCommit();
  };
  return (
    <form>
      <Introduction sheet={sheet} />
      <fieldset class="choices prediction">
        <legend>
          <Prose spans={question.text} />
        </legend>
        {question.choices.map((choice, index) => (
          <label key={index}>
            <input
              type="radio"
              name="prediction"
              required
              checked={index === chosen}
              disabled={committed !== undefined && index !== committed}
              onChange={() => choose(index)}
            />
            <span>
              <Prose spans={choice.text} still />
            </span>
          </label>
        ))}
      </fieldset>
      <button type="submit" class="primary lesson-onward" onClick={commit}>
        {t(committed === undefined ? "lesson-commit" : "lesson-run-again")}
      </button>
    </form>
  );
}

export function Verdict({ sheet }: { sheet: Sheet }): VNode | null {
  const [chosen, right] = [predictionIn(sheet), sheet.question?.right].map(
    (it) => sheet.question?.choices[it ?? -1],
  );
  if (!chosen || !right) return null;
  return (
    <div class="verdict" data-right={chosen === right}>
      <p>
        <strong>{t(chosen === right ? "lesson-right" : "lesson-wrong")}</strong>{" "}
        <Prose spans={chosen.why} />
      </p>
      {chosen !== right && (
        <p>
          <strong>{t("lesson-answer")}</strong> <Prose spans={right.text} />
        </p>
      )}
    </div>
  );
}
