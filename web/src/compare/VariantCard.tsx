import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Sample } from "../charts/Charts";
import { TextBox } from "../controls/fields";
import type { Draft } from "../engine/comparer";
import type { Knob, Title, Waits } from "../engine/types";
import { compareQuestion } from "../state/compare";
import { t } from "../text/translate";
import { IconButton } from "../ui/Icon";
import { traceOf } from "./Curves";
import { change, leave, MOST_VARIANTS, openInPlayground, removeVariant, variants } from "./session";
import { nameOf } from "./words";

const WAITS = ["non-blocking", "blocking"] as const;

export function VariantName({ title, index }: { title: Title; index: number }): VNode {
  return (
    <span class="variant-name">
      <Sample trace={traceOf(index)} />
      {nameOf(title)}
    </span>
  );
}

export function VariantCard({ variant, index }: { variant: Draft; index: number }): VNode {
  const { title, knobs } = variant;
  const canGo = compareQuestion.value === "own" && variants.value.length === MOST_VARIANTS;
  const open = (): void => {
    void openInPlayground(index);
    leave();
  };
  return (
    <section class="card variant" aria-label={nameOf(title)}>
      <div class="card-head">
        <h3>
          <VariantName title={title} index={index} />
        </h3>
        <button type="button" onClick={open}>
          {t("compare.open")}
        </button>
        {canGo && (
          <IconButton
            icon="close"
            label={t("compare.remove")}
            onClick={() => removeVariant(index)}
          />
        )}
      </div>
      <div class="knobs">
        {knobs.map((knob) => (
          <KnobField key={knob.path} knob={knob} variant={index} />
        ))}
      </div>
      {title.code === "event-loop" && <WaitsChoice waits={title.waits} variant={index} />}
      {(title.code === "tomcat" || title.code === "virtual") && (
        <p class="note">{t(`compare-model.${title.code}`)}</p>
      )}
    </section>
  );
}

function KnobField({ knob, variant }: { knob: Knob; variant: number }): VNode {
  const { key, of, path, value } = knob;
  const id = useId();
  const commit = (typed: string): Promise<void> =>
    change({ variant, edit: { set: { path, value: typed } } });
  return (
    <span>
      <label for={id}>{t(`compare-knob.${key}`, { of })}</label>
      <TextBox id={id} numeric text={value} onCommit={commit} />
    </span>
  );
}

function WaitsChoice({ waits, variant }: { waits: Waits; variant: number }): VNode {
  const name = useId();
  return (
    <fieldset class="waits-choice" aria-label={t("compare-waits")}>
      {WAITS.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={name}
            checked={choice === waits}
            onChange={() => change({ variant, waits: choice })}
          />
          {t(`compare-waits.${choice}`)}
        </label>
      ))}
      {waits !== "non-blocking" && <p class="note">{t("compare-waits.either-way")}</p>}
    </fieldset>
  );
}
