/** Form fields that show what the engine holds, so that a refused value snaps back. */

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { isLocked } from "../state/embedding";
import { answersAtOnce } from "../state/playground";
import { type Arguments, t } from "../text/translate";
import { Icon } from "../ui/Icon";
import "./fields.css";
import type { Scale } from "./scales";

export interface FieldProps<T> {
  /** The message that labels the field. */
  name: string;
  args?: Arguments | undefined;
  value: T;
  onChange: (value: T) => Promise<void>;
  disabled?: boolean;
}

/** What a field shows: the student's value until the engine has answered, then the engine's. */
function useDraft<T>({ value, onChange }: FieldProps<T>): {
  shown: T;
  preview: (draft: T) => void;
  commit: (draft: T) => Promise<void>;
} {
  const [draft, setDraft] = useState<{ value: T } | null>(null);
  return {
    shown: draft ? draft.value : value,
    // A field that is back where it began sends no change, so nothing else would end its draft.
    preview: (next) => setDraft(next === value ? null : { value: next }),
    commit: async (next) => {
      const sent = { value: next };
      setDraft(sent);
      await onChange(next);
      setDraft((current) => (current === sent ? null : current));
    },
  };
}

function Row(props: {
  id: string;
  name: string;
  args?: Arguments | undefined;
  children: ComponentChildren;
}): VNode {
  const setting = props.name.replace("setting-", "");
  const locked = isLocked(setting);
  const Box = locked ? "fieldset" : "div";
  return (
    <Box
      class="field"
      data-setting={setting}
      {...(locked && { disabled: true, title: t("locked") })}
    >
      <label for={props.id}>
        {locked && <Icon name="lock" />}
        {t(props.name, props.args)}
      </label>
      {props.children}
    </Box>
  );
}

interface TextBoxProps {
  id?: string;
  label?: string;
  text: string;
  placeholder?: string;
  numeric?: boolean;
  disabled?: boolean | undefined;
  onCommit: (text: string) => Promise<void>;
}

export function TextBox(props: TextBoxProps): VNode {
  const { id, label, text, placeholder, numeric, disabled, onCommit } = props;
  const { shown, preview, commit } = useDraft({ name: "", value: text, onChange: onCommit });
  return (
    <input
      id={id}
      type="text"
      class={numeric ? "number" : undefined}
      inputMode={numeric ? "decimal" : "text"}
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      disabled={disabled}
      placeholder={placeholder}
      value={shown}
      onFocus={(event) => numeric && event.currentTarget.select()}
      onInput={(event) => preview(event.currentTarget.value)}
      onChange={(event) => commit(event.currentTarget.value)}
    />
  );
}

export function TextField(props: FieldProps<string>): VNode {
  const id = useId();
  return (
    <Row id={id} name={props.name}>
      <TextBox id={id} text={props.value} onCommit={props.onChange} />
    </Row>
  );
}

type NumberProps = FieldProps<number> & { scale: Scale };

function NumberBox(props: NumberProps & { id?: string; label?: string }): VNode {
  const { scale, value, onChange, ...box } = props;
  const [unread, setUnread] = useState<string | null>(null);
  useEffect(() => setUnread(null), [value]);
  const commit = async (text: string): Promise<void> => {
    const typed = scale.parse(text, value);
    setUnread(typed === null ? text.trim() : null);
    if (typed !== null) await onChange(typed);
  };
  const text = scale.format(value);
  return (
    <>
      <TextBox {...box} numeric text={text} onCommit={commit} />
      {unread !== null && (
        <p class="refusal" role="alert">
          {unread && `${t("unreadable", { text: unread })} `}
          {t(`unreadable.${scale.expects}`)}
        </p>
      )}
    </>
  );
}

export function NumberField(props: NumberProps): VNode {
  const id = useId();
  return (
    <Row id={id} name={props.name}>
      <NumberBox {...props} id={id} />
    </Row>
  );
}

type SliderProps = NumberProps & { stops: number[]; hint?: string };

/** Where a change needs no playing, the answer follows the hand. */
export function SettingSlider(props: SliderProps): VNode {
  return <SliderField {...props} sendsWhileDragged={answersAtOnce.value} />;
}

/** A slider over the usual values, with a box for any other. */
export function SliderField(props: SliderProps & { sendsWhileDragged?: boolean }): VNode {
  const { name, args, scale, stops, hint } = props;
  const id = useId();
  const { shown, preview, commit } = useDraft(props);
  const positionOf = (value: number): number => stops.findLastIndex((stop) => stop <= value);
  const position = positionOf(shown);
  // A typed value between two stops stands in for the lower one.
  const stopAt = ({ valueAsNumber: at }: HTMLInputElement): number =>
    at === positionOf(props.value) ? props.value : (stops[at] ?? shown);
  return (
    <Row id={id} name={name} args={args}>
      <NumberBox {...props} value={shown} label={t("exact-value", { field: t(name, args) })} />
      <input
        id={id}
        type="range"
        max={stops.length - 1}
        value={position}
        disabled={props.disabled}
        style={{ "--filled": position / (stops.length - 1) }}
        aria-valuetext={scale.format(shown)}
        aria-describedby={hint && `${id}-hint`}
        onInput={(event) =>
          (props.sendsWhileDragged ? commit : preview)(stopAt(event.currentTarget))
        }
        onChange={(event) => commit(stopAt(event.currentTarget))}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </Row>
  );
}

/** Each option is worded by the attribute of that name on the field's message. */
export function ChoiceField<T extends string>(props: FieldProps<T> & { options: T[] }): VNode {
  const id = useId();
  const { shown, commit } = useDraft(props);
  return (
    <Row id={id} name={props.name}>
      <select
        id={id}
        value={shown}
        disabled={props.disabled}
        onChange={(event) => commit(event.currentTarget.value as T)}
      >
        {props.options.map((option) => (
          <option key={option} value={option}>
            {t(`${props.name}.${option}`)}
          </option>
        ))}
      </select>
    </Row>
  );
}

export function FlagField(props: FieldProps<boolean>): VNode {
  const id = useId();
  const { shown, commit } = useDraft(props);
  return (
    <Row id={id} name={props.name}>
      <input
        id={id}
        type="checkbox"
        checked={shown}
        disabled={props.disabled}
        onChange={(event) => commit(event.currentTarget.checked)}
      />
    </Row>
  );
}
