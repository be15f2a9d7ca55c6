/** The whole scenario as a form, so that it can be built without writing YAML. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { TextBox } from "../controls/fields";
import type { Edit, Field, Form, Part, Problem, Section } from "../engine/types";
import { engine, selectTask } from "../state/playground";
import { oneColumn } from "../state/screen";
import { useAnswer } from "../state/useAnswer";
import { template } from "../state/view";
import { describeProblem } from "../text/format";
import { t } from "../text/translate";
import { IconButton } from "../ui/Icon";
import "./builder.css";
import { TemplateHint } from "./TemplateHint";

/** These read as the step's own argument, as in Java. */
const UNLABELLED = ["future", "futures", "task", "method", "resource", "breaker"];

const refused = signal<Problem | null>(null);

async function edit(change: Edit): Promise<void> {
  selectTask(null);
  refused.value = await engine().change({ edit: change });
}

export function Builder(): VNode {
  const answer = useAnswer("form");
  const form: Form | null = useMemo(() => JSON.parse(answer?.text || "null"), [answer]);
  const problem = refused.value ?? answer?.problem;
  return (
    <div class="builder">
      <div class="builder-form" key={template.value}>
        {!oneColumn.value && <TemplateHint />}
        {form?.sections.map((section) => (
          <section key={section.key}>
            <h3>{t(`build-section.${section.key}`)}</h3>
            <Parts section={section} />
          </section>
        ))}
      </div>
      {problem && (
        <p class="refusal" role="alert">
          {t("build-refused", { reason: describeProblem(problem) })}
        </p>
      )}
    </div>
  );
}

function Parts({ section }: { section: Section }): VNode {
  const { key, path, parts, additions } = section;
  const isBlock = key === "steps" || key === "catch";
  const label = t(`build-add.${isBlock ? "steps" : key}`);
  return (
    <ul class={isBlock ? "steps" : "parts"}>
      {key === "catch" && <li class="keyword">{t("build-catch")}</li>}
      {parts.map((part) => (
        <PartRow key={part.path} part={part} />
      ))}
      {additions.length > 0 && (
        <li>
          <select
            class="add"
            aria-label={label}
            value=""
            onChange={({ currentTarget: menu }) => {
              edit({ add: { path, kind: menu.value } });
              menu.value = "";
            }}
          >
            <option value="">{`+ ${label}`}</option>
            {additions.map((kind) => (
              <option key={kind} value={kind}>
                {isBlock ? kind : t(`build-kind.${kind}`)}
              </option>
            ))}
          </select>
        </li>
      )}
    </ul>
  );
}

function PartRow({ part }: { part: Part }): VNode {
  const { path, title, alternatives } = part;
  return (
    <li>
      <fieldset class="part" aria-label={title}>
        <div class="part-fields">
          {alternatives.length > 0 ? (
            <Choice
              class="keyword"
              label={t("build-step-kind")}
              value={title}
              choices={alternatives}
              onChange={(kind) => edit({ turn: { path, kind } })}
            />
          ) : (
            <span class="keyword">{title}</span>
          )}
          {part.fields.map((field) => (
            <Entry key={field.path} field={field} title={title} />
          ))}
        </div>
        {part.canRise && (
          <IconButton
            icon="up"
            label={t("build-raise", { title })}
            onClick={() => edit({ raise: { path } })}
          />
        )}
        {part.canRemove && (
          <IconButton
            icon="close"
            label={t("build-remove", { title })}
            onClick={() => edit({ remove: { path } })}
          />
        )}
      </fieldset>
      {part.sections.map((section) => (
        <Parts key={section.key} section={section} />
      ))}
    </li>
  );
}

/** Fields are labelled with the scenario's own keys, so that the form teaches the format. */
function Entry({ field, title }: { field: Field; title: string }): VNode {
  const { key, path, value, choices } = field;
  const set = (text: string): Promise<void> => edit({ set: { path, value: text } });
  return (
    <span class="entry" style={{ "--length": Math.max((value || field.default).length, 3) }}>
      {key && !UNLABELLED.includes(key) && <span aria-hidden="true">{key}</span>}
      {choices ? (
        <Choice label={key || title} value={value} choices={choices} onChange={set} />
      ) : (
        <TextBox label={key || title} text={value} placeholder={field.default} onCommit={set} />
      )}
    </span>
  );
}

interface ChoiceProps {
  class?: string;
  label: string;
  value: string;
  choices: string[];
  onChange: (value: string) => Promise<void>;
}

function Choice({ label, value, choices, onChange, ...rest }: ChoiceProps): VNode {
  return (
    <select
      class={rest.class}
      aria-label={label}
      value={value}
      onChange={({ currentTarget: menu }) => {
        onChange(menu.value);
        // It shows what the scenario holds, so a refused choice does not stay.
        menu.value = value;
      }}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice || t("build-none")}
        </option>
      ))}
    </select>
  );
}
