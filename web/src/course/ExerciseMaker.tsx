/** Turns the scenario on the stage into an exercise, and tries it as the teacher fills it in. */

import type { VNode } from "preact";
import { askCourse } from "../engine/course";
import type { Language, Offer } from "../engine/types";
import { PublicAddress } from "../share/PublicAddress";
import { openLesson } from "../state/course";
import { lasting } from "../state/entry";
import { engine } from "../state/playground";
import { LANGUAGES, language } from "../text/language";
import { t } from "../text/translate";
import { Refusal, useAsked } from "./asked";
import { inEveryLanguage } from "./every-language";
import { formatReading } from "./Prose";
import { RulingRow } from "./Rulings";
import { Sharing } from "./Sharing";

type Texts = Partial<Record<Language, string>>;
type Range = Record<"min" | "max" | "solution", string>;

const TEXTS = ["title", "text", "hint"] as const;

// These outlive the dialog, so that the teacher can go and try the scenario in between.
const texts = lasting<Record<(typeof TEXTS)[number], Texts>>("exercise-texts", {
  title: {},
  text: {},
  hint: {},
});
const writingIn = lasting<Language>("exercise-language", language);
/** By path, as are the next. */
const ranges = lasting<Record<string, Range | undefined>>("exercise-ranges", {});
const limits = lasting<Record<string, string | undefined>>("exercise-limits", {});

const mayLose = lasting("exercise-may-lose", "0");

const nameOf = ({ owner, key }: Offer): string => `${owner}.${key}`;
const measureOf = ({ owner, key }: Offer): string => t(`exercise-measure.${key}`, { owner });

/** With one kind of task, a latency need not name it. A burst's has no better name than `load[0]`. */
function plainly(measures: Offer[]): Offer[] {
  const hasOneKind = measures.filter(({ key }) => key === "p50").length === 1;
  const isLatency = ({ path }: Offer): boolean => path.includes("/latencyMs/");
  return measures.map((it) => (hasOneKind && isLatency(it) ? { ...it, key: `${it.key}-all` } : it));
}

async function proposal(fields: Offer[], measures: Offer[]): Promise<object> {
  const written = (words: Texts): Texts =>
    Object.fromEntries(Object.entries(words).filter(([, text]) => text.trim()));
  const free = fields.flatMap((field) => {
    const range = ranges.value[field.path];
    return range ? [{ ...range, name: nameOf(field), path: field.path }] : [];
  });
  const goals = measures.filter(({ path }) => limits.value[path]?.trim());
  const labels = await Promise.all(
    goals.map(({ owner, key }) => inEveryLanguage(`exercise-measure.${key}`, { owner })),
  );
  return {
    ...Object.fromEntries(TEXTS.map((key) => [key, written(texts.value[key])])),
    controls: Object.fromEntries(
      free.map(({ name, path, min, max }) => [
        name,
        { label: `\`${name}\``, sets: [path], min, max },
      ]),
    ),
    goals: goals.map((it, index) => ({
      label: labels[index],
      of: it.path,
      atMost: limits.value[it.path],
    })),
    mayLose: mayLose.value.trim() || "0",
    solution: Object.fromEntries(free.map(({ name, solution }) => [name, solution])),
  };
}

export function ExerciseMaker(): VNode {
  const scenario = engine().json;
  const { value: offers, problem } = useAsked(
    () => askCourse("exerciseOffers", scenario),
    [scenario],
  );
  if (!offers) return <Refusal problem={problem} />;
  const [fields, measures] = [offers.fields, plainly(offers.measures)];
  if (measures.length === 0) return <p class="refusal">{t("exercise-needs-load")}</p>;
  return (
    <div class="exercise">
      <section>
        <h3>{t("exercise-words")}</h3>
        <Words />
      </section>
      <section>
        <h3>{t("exercise-fields")}</h3>
        {fields.map((field) => (
          <Field key={field.path} field={field} />
        ))}
        <h3>{t("exercise-goals")}</h3>
        {measures.map((measure) => (
          <label key={measure.path} class="limit">
            <span>
              {measureOf(measure)}{" "}
              <small>{t("exercise-now", { value: formatReading(measure.value) })}</small>
            </span>
            <input
              type="text"
              value={limits.value[measure.path] ?? ""}
              placeholder={t(
                measure.path.includes("Ms") ? "exercise-at-most-time" : "exercise-at-most",
              )}
              onInput={({ currentTarget }) => {
                limits.value = { ...limits.value, [measure.path]: currentTarget.value };
              }}
            />
          </label>
        ))}
        <label class="limit">
          <span>
            {t("goal-lost")} <small>{t("exercise-lost")}</small>
          </span>
          <input
            type="text"
            inputMode="numeric"
            value={mayLose.value}
            onInput={({ currentTarget }) => {
              mayLose.value = currentTarget.value;
            }}
          />
        </label>
      </section>
      <section aria-live="polite">
        <h3>{t("exercise-check")}</h3>
        <Trial scenario={scenario} fields={fields} measures={measures} />
      </section>
    </div>
  );
}

function Words(): VNode {
  const written = writingIn.value;
  return (
    <>
      <fieldset class="tab-row" aria-label={t("language")}>
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <button
            key={code}
            type="button"
            aria-current={code === written}
            onClick={() => {
              writingIn.value = code as Language;
            }}
          >
            {name}
          </button>
        ))}
      </fieldset>
      {TEXTS.map((key) => (
        <label key={key}>
          {t(`exercise-text.${key}`)}
          <textarea
            lang={written}
            rows={key === "title" ? 1 : 3}
            value={texts.value[key][written] ?? ""}
            onInput={({ currentTarget }) => {
              texts.value = {
                ...texts.value,
                [key]: { ...texts.value[key], [written]: currentTarget.value },
              };
            }}
          />
        </label>
      ))}
    </>
  );
}

function Field({ field }: { field: Offer }): VNode {
  const range = ranges.value[field.path];
  const now = typeof field.value === "object" && "number" in field.value ? field.value.number : 1;
  const set = (next: Range | undefined): void => {
    ranges.value = { ...ranges.value, [field.path]: next };
  };
  const usual = { min: `${Math.min(now, 1)}`, max: `${Math.max(4 * now, 20)}`, solution: `${now}` };
  return (
    <fieldset class="free-field" aria-label={nameOf(field)}>
      <label>
        <input
          type="checkbox"
          checked={range !== undefined}
          onChange={() => set(range ? undefined : usual)}
        />
        <code>{nameOf(field)}</code> <small>{t("exercise-now", { value: now })}</small>
      </label>
      {range &&
        (Object.keys(range) as (keyof Range)[]).map((key) => (
          <label key={key}>
            {t(`exercise-range.${key}`)}
            <input
              type="text"
              inputMode="numeric"
              value={range[key]}
              onInput={(event) => set({ ...range, [key]: event.currentTarget.value })}
            />
          </label>
        ))}
    </fieldset>
  );
}

function Trial({
  scenario,
  fields,
  measures,
}: {
  scenario: string;
  fields: Offer[];
  measures: Offer[];
}): VNode {
  const goals = measures.filter(({ path }) => limits.value[path]?.trim());
  const isFilledIn =
    goals.length > 0 &&
    fields.some(({ path }) => ranges.value[path]) &&
    [texts.value.title, texts.value.text].every((it) => Object.values(it).join("").trim());
  const ask = async () =>
    isFilledIn &&
    askCourse("makeExercise", scenario, JSON.stringify(await proposal(fields, measures)));
  const inputs = [scenario, texts.value, ranges.value, limits.value, mayLose.value];
  const { value, problem, isStale } = useAsked(ask, inputs);
  if (problem) return <Refusal problem={problem} />;
  if (!value) return <p class="about">{t("exercise-incomplete")}</p>;
  const [text, solved] = value;
  const labels = goals.map(measureOf);
  return (
    <>
      <p class="verdict" data-right={solved.passed}>
        {t(solved.passed ? "exercise-ready" : "exercise-unsolved")}
      </p>
      <ul class="rulings">
        {[...solved.goals, solved.lost].map((ruling, index) => (
          <RulingRow key={index} ruling={ruling} label={labels[index] ?? t("goal-lost")} />
        ))}
      </ul>
      {solved.passed && (
        <>
          <PublicAddress />
          <Sharing isStale={isStale} kind="lesson" text={text} fileName="exercise.yaml" />
          <button type="button" onClick={() => openLesson({ text })}>
            {t("exercise-preview")}
          </button>
        </>
      )}
    </>
  );
}
