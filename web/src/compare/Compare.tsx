import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Comparison } from "../engine/types";
import { SpringCode } from "../spring/SpringCode";
import { compareQuestion, QUESTIONS } from "../state/compare";
import { describeProblem } from "../text/format";
import { t } from "../text/translate";
import { Dialog } from "../ui/Dialog";
import { Curves } from "./Curves";
import "./compare.css";
import { Figures } from "./Figures";
import * as session from "./session";
import { VariantCard, VariantName } from "./VariantCard";
import { describeConclusion, nameOf } from "./words";

export function Compare(): VNode {
  useEffect(() => void session.ask(compareQuestion.peek()), []);
  const variants = session.variants.value;
  const comparison = session.comparison.value;
  const isRunning = session.progress.value !== null;
  return (
    <Dialog
      class="compare"
      title={t("compare")}
      head={<Questions />}
      closeLabel={t("compare.close")}
      onClose={session.leave}
    >
      <div class="compare-body" aria-busy={isRunning} data-question={compareQuestion.value}>
        <section class="card compare-verdict" aria-label={t("compare.conclusion")}>
          <div aria-live="polite">{comparison && <Verdict comparison={comparison} />}</div>
          <Status />
          {variants.length > 0 && <Actions />}
        </section>
        <div class="compare-columns">
          {variants.map((variant, index) => (
            <VariantCard key={index} variant={variant} index={index} />
          ))}
        </div>
        {comparison && (
          <div class="compare-results">
            <Figures comparison={comparison} />
            <Curves comparison={comparison} />
          </div>
        )}
        <div class="compare-columns">
          {variants.map(({ title, code }, index) => (
            <section
              key={index}
              class="card"
              aria-label={t("compare.code", { name: nameOf(title) })}
            >
              <h3>
                <VariantName title={title} index={index} />
              </h3>
              <SpringCode code={code} of={nameOf(title)} />
            </section>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

function Questions(): VNode {
  return (
    <fieldset class="compare-questions" aria-label={t("compare-question")}>
      {QUESTIONS.map((question) => (
        <button
          key={question}
          type="button"
          aria-pressed={question === compareQuestion.value}
          onClick={() => session.ask(question)}
        >
          {t(`compare-question.${question}`)}
        </button>
      ))}
    </fieldset>
  );
}

function Verdict({ comparison }: { comparison: Comparison }): VNode {
  const { conclusions, fairness, variants } = comparison;
  const names = variants.map(({ title }) => nameOf(title));
  const texts = new Set(session.variants.value.map(({ text }) => text));
  const said = conclusions.map((conclusion) => describeConclusion(conclusion, names));
  return (
    <>
      <p class="conclusion">{texts.size === 1 ? t("compare.identical") : said.join(" ")}</p>
      <p class={fairness.startsWith("same") ? "fairness" : "fairness refusal"}>
        {session.isSample.value && `${t("compare.sample")} `}
        {t(`fairness-${fairness}`)}
      </p>
    </>
  );
}

function Status(): VNode | null {
  const progress = session.progress.value;
  const trouble = session.trouble.value;
  if (progress) {
    const of = session.variants.value.length;
    const label = of ? t("compare.running", { number: progress.variant + 1, of }) : t("loading");
    return (
      <div class="compare-status running">
        <label>
          {label} <progress value={progress.share} />
        </label>
        <button type="button" onClick={session.cancel}>
          {t("compare.cancel")}
        </button>
      </div>
    );
  }
  if (!trouble) return null;
  const isRefusal = typeof trouble === "object";
  return (
    <div class="compare-status">
      <p class={trouble === "cancelled" ? undefined : "refusal"} role="alert">
        {isRefusal && trouble.path && <code>{`${trouble.path}: `}</code>}
        {isRefusal ? describeProblem(trouble) : t(`compare.${trouble}`)}
      </p>
      {!session.comparison.value && (
        <button type="button" onClick={() => session.change()}>
          {t("compare.again")}
        </button>
      )}
    </div>
  );
}

function Actions(): VNode {
  const isOwn = compareQuestion.value === "own";
  return (
    <div class="compare-actions">
      <button type="button" onClick={() => session.change({ loadTimes: 0.5 })}>
        {t("compare.halve")}
      </button>
      <button type="button" onClick={() => session.change({ loadTimes: 2 })}>
        {t("compare.double")}
      </button>
      {isOwn && session.variants.value.length < session.MOST_VARIANTS && (
        <button type="button" onClick={session.addVariant}>
          {t("compare.add")}
        </button>
      )}
      {isOwn && (
        <button type="button" onClick={session.startOwnAgain}>
          {t("compare.restart")}
        </button>
      )}
    </div>
  );
}
