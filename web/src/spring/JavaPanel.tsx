import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { JavaExport } from "../builder/JavaExport";
import { useAnswer } from "../state/useAnswer";
import { describeProblem } from "../text/format";
import { t } from "../text/translate";
import { SpringCode } from "./SpringCode";

const FORMS = ["program", "spring"] as const;

/** Until the student chooses, it is Spring where the JDK alone could not run the scenario. */
const chosen = signal<(typeof FORMS)[number] | null>(null);

export function JavaPanel(): VNode | null {
  const program = useAnswer("java");
  if (!program) return null;
  const form = chosen.value ?? (program.problem ? "spring" : "program");
  return (
    <>
      <fieldset class="java-forms" aria-label={t("java-form")}>
        {FORMS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === form}
            onClick={() => {
              chosen.value = name;
            }}
          >
            {t(`java-form.${name}`)}
          </button>
        ))}
      </fieldset>
      {form === "spring" ? <Application /> : <JavaExport />}
    </>
  );
}

function Application(): VNode | null {
  const answer = useAnswer("spring");
  if (answer?.problem) return <p class="refusal">{describeProblem(answer.problem)}</p>;
  return answer?.text ? (
    <SpringCode code={JSON.parse(answer.text)} of={t("java-form.spring")} />
  ) : null;
}
