import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { TextBox } from "../controls/fields";
import type { ControlSheet } from "../engine/types";
import { t } from "../text/translate";
import { Prose, plainText } from "./Prose";
import type { Settings } from "./progress";

interface KnobsProps {
  knobs: ControlSheet[];
  settings: Settings;
  onChange: (settings: Settings) => void;
}

/** The only controls that a lesson shows. */
export function Knobs({ knobs, settings, onChange }: KnobsProps): VNode {
  return (
    <div class="lesson-knobs">
      {knobs.map((knob) => {
        const Control = knob.options.length > 0 ? Options : Range;
        const set = (value: number): void => onChange({ ...settings, [knob.name]: value });
        return (
          <Control
            key={knob.name}
            knob={knob}
            value={settings[knob.name] ?? knob.start}
            set={set}
          />
        );
      })}
    </div>
  );
}

/** How a run differs from the lesson's own. */
export function Changes({ knobs, settings }: Omit<KnobsProps, "onChange">): VNode | null {
  const changes = knobs.flatMap(({ name, label, options, start }) => {
    const value = settings[name] ?? start;
    return value === start
      ? []
      : [{ name, label, value: options[value] ?? [{ text: `${value}` }] }];
  });
  if (changes.length === 0) return null;
  return (
    <p class="changes">
      {changes.map(({ name, label, value }) => (
        <span key={name}>
          <Prose spans={label} still />:{" "}
          <b>
            <Prose spans={value} still />
          </b>
        </span>
      ))}
    </p>
  );
}

interface ControlProps {
  knob: ControlSheet;
  value: number;
  set: (value: number) => void;
}

function Options({ knob, value, set }: ControlProps): VNode {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend>
        <Prose spans={knob.label} still />
      </legend>
      {knob.options.map((option, index) => (
        <label key={index}>
          <input type="radio" name={name} checked={index === value} onChange={() => set(index)} />
          <span>
            <Prose spans={option} still />
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function Range({ knob: { label, min, max }, value, set }: ControlProps): VNode {
  const id = useId();
  const [held, setHeld] = useState<number | null>(null);
  const shown = held ?? value;
  const type = async (text: string): Promise<void> => {
    if (/^\s*\d+\s*$/.test(text)) set(Math.min(Math.max(Number(text), min), max));
  };
  return (
    <div class="field">
      <label for={id}>
        <Prose spans={label} still />
      </label>
      <TextBox
        numeric
        label={t("exact-value", { field: plainText(label) })}
        text={String(shown)}
        onCommit={type}
      />
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        value={shown}
        style={{ "--filled": (shown - min) / (max - min || 1) }}
        onInput={(event) => setHeld(event.currentTarget.valueAsNumber)}
        onChange={(event) => {
          setHeld(null);
          set(event.currentTarget.valueAsNumber);
        }}
      />
    </div>
  );
}
