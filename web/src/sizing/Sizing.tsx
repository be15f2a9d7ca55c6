import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { SweepCell } from "../engine/types";
import { phase } from "../state/playground";
import { oneColumn } from "../state/screen";
import { sizingIsOpen } from "../state/view";
import { t } from "../text/translate";
import { IconButton } from "../ui/Icon";
import { choices } from "./form";
import { QuestionForm } from "./QuestionForm";
import { Result } from "./Result";
import "./sizing.css";
import { cancel, play, prepare, run, shown, trouble } from "./state";
import { describeTrouble } from "./words";

export function Sizing(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const results = useRef<HTMLDivElement>(null);
  const close = (): void => dialog.current?.close();
  useEffect(() => {
    dialog.current?.showModal();
    return cancel;
  }, []);
  const hasScenario = phase.value !== undefined;
  useEffect(() => void (hasScenario && prepare()), [hasScenario]);
  const start = (): void => {
    void run();
    if (oneColumn.value) results.current?.scrollIntoView({ block: "start" });
  };
  const playCell = async (cell: SweepCell): Promise<void> => {
    if (shown.value && (await play(shown.value, cell))) close();
  };
  return (
    <dialog
      ref={dialog}
      class={oneColumn.value ? "sizing narrow" : "sizing"}
      aria-labelledby="sizing-title"
      onClose={() => {
        sizingIsOpen.value = false;
      }}
    >
      <div class="sizing-head">
        <h2 id="sizing-title">{t("sizing-open")}</h2>
        <p>{t("sizing-hint")}</p>
        <IconButton icon="close" label={t("sizing-close")} onClick={close} />
      </div>
      {choices.value ? (
        <QuestionForm onRun={start} />
      ) : (
        <p>{!trouble.value && t("sizing-loading")}</p>
      )}
      <div class="sizing-results" ref={results}>
        {trouble.value && (
          <p class="refusal" role="alert">
            {describeTrouble(trouble.value)}
          </p>
        )}
        <Result onPlay={playCell} />
      </div>
    </dialog>
  );
}
