import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { QuestionSheet, Sheet } from "../engine/types";
import { t } from "../text/translate";
import { Prose } from "./Prose";
import { note, workOn } from "./progress";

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

interface PredictProps {
  sheet: Sheet;
  question: QuestionSheet;
  onCommit: () => void;
}

/** A prediction is made once, since it is worth nothing after the run. */
export function Predict({ sheet, question, onCommit }: PredictProps): VNode {
  const committed = workOn(sheet.id).prediction;
  const [chosen, choose] = useState(committed);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (chosen !== undefined) note(sheet.id, { prediction: chosen });
        onCommit();
      }}
    >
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
      <button type="submit" class="primary onward">
        {t(committed === undefined ? "lesson-commit" : "lesson-run-again")}
      </button>
    </form>
  );
}

export function Verdict({ sheet }: { sheet: Sheet }): VNode | null {
  const { prediction = -1 } = workOn(sheet.id);
  const [chosen, right] = [prediction, sheet.question?.right ?? -1].map(
    (it) => sheet.question?.choices[it],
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
