import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { SweepCell } from "../engine/types";
import { phase } from "../state/playground";
import { oneColumn } from "../state/screen";
import { sizingIsOpen } from "../state/view";
import { t } from "../text/translate";
import { Dialog } from "../ui/Dialog";
import { choices } from "./form";
import { QuestionForm } from "./QuestionForm";
import { Result } from "./Result";
import "./sizing.css";
import { cancel, play, prepare, run, shown, trouble } from "./state";
import { describeTrouble } from "./words";

function close(): void {
  sizingIsOpen.value = false;
}

export function Sizing(): VNode {
  const results = useRef<HTMLDivElement>(null);
  useEffect(() => cancel, []);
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
    <Dialog
      class={oneColumn.value ? "sizing narrow" : "sizing"}
      title={t("sizing-open")}
      head={<p>{t("sizing-hint")}</p>}
      closeLabel={t("sizing-close")}
      onClose={close}
    >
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
    </Dialog>
  );
}
