import type { VNode } from "preact";
import type { WorkKind } from "../engine/types";
import { phase } from "../state/playground";
import { fullView } from "../state/view";
import { isOnLoop, submit, work } from "../state/work";
import { formatDuration } from "../text/format";
import { t } from "../text/translate";
import { Chip } from "../ui/Chip";
import "./submit-buttons.css";

export function SubmitButtons(): VNode {
  const { kind, burstSize, lengthMs } = work.value;
  const kinds: WorkKind[] = fullView.value ? ["blocking", "cpu", "failing"] : ["blocking", "cpu"];
  if (isOnLoop.value) kinds.unshift("awaiting");
  const length = formatDuration(lengthMs);
  return (
    <div class="submit-buttons">
      <button
        type="button"
        class="primary burst"
        data-inviting={phase.value === "empty" || undefined}
        onClick={() => submit(kind, burstSize)}
      >
        <span>{t("submit-burst", { count: burstSize })}</span>
        {!fullView.value && <small>{t("submit-burst.hint", { count: burstSize, kind })}</small>}
      </button>
      {kinds.map((single) => (
        <button key={single} type="button" onClick={() => submit(single, 1)}>
          <Chip kind={single} />
          <span>{t(`submit-${single}`)}</span>
          {!fullView.value && <small>{t(`submit-${single}.hint`, { length })}</small>}
        </button>
      ))}
    </div>
  );
}
