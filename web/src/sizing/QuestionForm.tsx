import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { ChoiceField, type FieldProps, NumberField } from "../controls/fields";
import { count, decimal, duration, PER_SECOND, withWord } from "../controls/scales";
import { t } from "../text/translate";
import {
  changeForm,
  choices,
  type Form,
  form,
  keyOf,
  suggestedMs,
  type Varied,
  variables,
} from "./form";
import { cancel, running, suggest } from "./state";
import { formatValue } from "./words";

const percent = decimal((value) => `${formatValue(value)}%`, /%\s*$/);
const perSecond = decimal(formatValue, PER_SECOND);
const countOrAutomatic = withWord({ ...count, format: formatValue }, 0, "sizing-automatic");

function field<Key extends keyof Form>(key: Key): FieldProps<Form[Key]> {
  return {
    name: `sizing-form-${key}`,
    value: form.value[key],
    onChange: async (value) => changeForm({ [key]: value }),
  };
}

/** The suggested goal follows these. */
function loadField<Key extends keyof Form>(key: Key): FieldProps<Form[Key]> {
  const onChange = async (value: Form[Key]): Promise<void> => {
    changeForm({ [key]: value });
    if (form.value.underMs === null) void suggest(form.value.executor);
  };
  return { ...field(key), onChange };
}

export function QuestionForm({ onRun }: { onRun: () => void }): VNode {
  const { executor, underMs, first, second } = form.value;
  const executors = choices.value?.executors ?? [];
  const goalMs = underMs ?? suggestedMs.value;
  return (
    <form
      class="sizing-form"
      onSubmit={(event) => {
        event.preventDefault();
        onRun();
      }}
    >
      <Group name="load">
        {executors.length > 1 && (
          <Select
            name="sizing-form-executor"
            value={executor}
            options={executors.map(([name]) => [name, name])}
            onChange={(name) => changeForm({ executor: name })}
          />
        )}
        {choices.value?.hasLoad && (
          <ChoiceField {...loadField("source")} options={["own", "given"]} />
        )}
        {form.value.source === "given" && <GivenLoad />}
      </Group>
      <Group name="goal">
        <ChoiceField
          {...field("statistic")}
          options={["p99", "p95", "p50", "mean"]}
          onChange={async (statistic) => changeForm({ statistic, underMs: goalMs })}
        />
        <NumberField {...field("underMs")} value={goalMs} scale={duration} />
        <NumberField {...field("lostPercent")} scale={percent} />
      </Group>
      <Group name="vary">
        <VariedFields which="first" varied={first} />
        <VariedFields which="second" varied={second} />
        <NumberField {...field("tasks")} scale={countOrAutomatic} />
      </Group>
      <div class="sizing-actions">
        <button type="submit" class="primary">
          {t("sizing-run")}
        </button>
        <button type="button" aria-disabled={!running.value} onClick={cancel}>
          {t("sizing-cancel")}
        </button>
      </div>
    </form>
  );
}

function Group({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <fieldset>
      <legend>{t(`sizing-group.${name}`)}</legend>
      {children}
    </fieldset>
  );
}

function GivenLoad(): VNode {
  const { lengths } = form.value;
  return (
    <>
      <NumberField {...loadField("rate")} scale={perSecond} />
      <ChoiceField {...loadField("arrivals")} options={["poisson", "even"]} />
      <ChoiceField {...loadField("work")} options={["block", "cpu"]} />
      <ChoiceField {...loadField("lengths")} options={["exponential", "constant", "logNormal"]} />
      <NumberField
        {...loadField("lengthMs")}
        name={`sizing-form-lengthMs.${lengths}`}
        scale={duration}
      />
      {lengths === "logNormal" && <NumberField {...loadField("tailMs")} scale={duration} />}
    </>
  );
}

function VariedFields(props: { which: "first" | "second"; varied: Varied | null }): VNode {
  const { which, varied } = props;
  const id = useId();
  const taken = which === "second" ? keyOf(form.value.first) : null;
  const offered = variables.value.filter((variable) => keyOf(variable) !== taken);
  const options = offered.map((variable): [string, string] => [
    keyOf(variable),
    t(`sizing-setting.${variable.setting}`, { of: variable.resource ?? "" }),
  ]);
  const choose = (key: string): void => {
    const variable = offered.find((it) => keyOf(it) === key);
    changeForm({ [which]: variable ? { ...variable, values: "" } : null });
  };
  return (
    <>
      <Select
        name={`sizing-form-${which}`}
        value={varied ? keyOf(varied) : ""}
        options={taken === null ? options : [["", t("sizing-setting.none")], ...options]}
        onChange={choose}
      />
      {varied && (
        <div class="field">
          <label for={id}>{t(`sizing-form-${which}.values`)}</label>
          <input
            id={id}
            type="text"
            autocomplete="off"
            spellcheck={false}
            placeholder={t("sizing-automatic")}
            aria-describedby="sizing-values-hint"
            value={varied.values}
            onInput={({ currentTarget }) =>
              changeForm({ [which]: { ...varied, values: currentTarget.value } })
            }
          />
          {which === "first" && <small id="sizing-values-hint">{t("sizing-values-hint")}</small>}
        </div>
      )}
    </>
  );
}

interface SelectProps {
  name: string;
  value: string;
  /** Each is a value and its label, which may hold a name from the scenario. */
  options: [string, string][];
  onChange: (value: string) => void;
}

function Select({ name, value, options, onChange }: SelectProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t(name)}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, label]) => (
          <option key={option} value={option}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
