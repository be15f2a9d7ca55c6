import type { VNode } from "preact";
import { RemedyCard } from "../advice/RemedyCard";
import type { ImportOffer, ImportQuestion, ImportSpot } from "../engine/types";
import { argumentsOf } from "../text/format";
import { t } from "../text/translate";
import { SpotLink } from "./SpotLink";
import { answer, answers, outcome, questions } from "./session";

const asLine = ({ name, value }: ImportOffer): string => `${name}=${value}`;

export function Questions(): VNode {
  return (
    <>
      {questions.value.map((question, index) => (
        <Question key={question.name} id={`import-question-${index}`} question={question} />
      ))}
    </>
  );
}

function Question({ id, question }: { id: string; question: ImportQuestion }): VNode {
  const { name, code, choices, assumed } = question;
  const given = Object.hasOwn(answers.value, name) ? answers.value[name] : undefined;
  const setting = question.setting && t(`setting-name.${question.setting}`).toLowerCase();
  const isPolicy = question.setting === "rejection" && choices.length > 0;
  const label = code === "handler" || code === "processors" ? t(`import-label.${code}`) : name;
  return (
    <div class="import-question" data-open={(assumed === null && !given) || undefined}>
      <p id={`${id}-why`}>
        {t(`import-ask-${code}`, { ...argumentsOf(question), setting })}{" "}
        <SpotLink spot={question.spot} />
      </p>
      <label for={id}>{label}</label>
      {isPolicy ? (
        <select
          id={id}
          aria-describedby={`${id}-why`}
          value={given ?? assumed ?? ""}
          onChange={({ currentTarget }) => answer({ name, value: currentTarget.value })}
        >
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {t(`import-handler.${choice}`)}
            </option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          type="text"
          list={`${id}-choices`}
          aria-describedby={`${id}-why`}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          placeholder={assumed ?? ""}
          value={given ?? ""}
          onInput={({ currentTarget }) => answer({ name, value: currentTarget.value }, true)}
        />
      )}
      <datalist id={`${id}-choices`}>
        {choices.map((choice) => (
          <option key={choice} value={choice} />
        ))}
      </datalist>
    </div>
  );
}

/** Refusals, findings, and the fixes that have been taken. */
export function Remarks(): VNode {
  const { refusals = [], notes = [] } = outcome.value ?? {};
  const taken = Object.entries(answers.value).filter(
    ([name]) => !questions.value.some((question) => question.name === name),
  );
  return (
    <ul class="import-remarks">
      {refusals.map(({ reason, spot, fix }, index) => (
        <li key={`refusal-${index}`} class="refusal" data-refusal={reason.code}>
          <Remark
            words={t(`import-refusal-${reason.code}`, argumentsOf(reason))}
            {...{ spot, fix }}
          />
        </li>
      ))}
      {taken.map(([name, value]) => (
        <li key={name} class="taken">
          <RemedyCard
            more={
              <button type="button" onClick={() => answer({ name, value: "" })}>
                {t("import-taken.undo")}
              </button>
            }
          >
            {t("import-taken")} <code>{asLine({ name, value })}</code>
          </RemedyCard>
        </li>
      ))}
      {notes.map(({ remark, ...offers }, index) => (
        <li key={`note-${index}`} data-note={remark.code}>
          <Remark words={t(`import-note-${remark.code}`, argumentsOf(remark))} {...offers} />
        </li>
      ))}
    </ul>
  );
}

interface RemarkProps {
  words: string;
  spot: ImportSpot | null;
  fix: ImportOffer | null;
  show?: ImportOffer | null;
}

function Remark({ words, spot, fix, show }: RemarkProps): VNode {
  return (
    <RemedyCard
      onDemonstrate={show ? () => answer(show) : undefined}
      onFix={fix ? () => answer(fix) : undefined}
      fixHint={fix ? asLine(fix) : ""}
    >
      {words} <SpotLink spot={spot} />
    </RemedyCard>
  );
}
