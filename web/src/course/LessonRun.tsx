import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { Notices } from "../app/Notices";
import { Console, Insights } from "../app/parts";
import { Charts } from "../charts/Charts";
import { Transport } from "../controls/Transport";
import { Stage } from "../stage/Stage";
import { hasInsights, insight, printedLines } from "../state/insight";
import { selectedTask } from "../state/playground";
import { Story } from "../story/Story";
import { t } from "../text/translate";

const hasPrinted = computed(() => printedLines.value > 0);

/** Until there is a prediction it is blurred, since even a stage at rest can give the answer away. */
export function LessonRun({ isLocked }: { isLocked: boolean }): VNode {
  return (
    <div class="workspace lesson-run" inert={isLocked}>
      <Transport full edits={false} />
      <Stage />
      {isLocked ? <p class="card locked">{t("lesson-locked")}</p> : <Notices advises={false} />}
      {!isLocked && <Past />}
    </div>
  );
}

function Past(): VNode {
  const showsConsole = hasInsights.value && insight.value === "console";
  return (
    <div class={hasInsights.value ? "past of-requests" : "past"}>
      {hasInsights.value ? <Insights /> : <Charts />}
      {selectedTask.value === null ? hasPrinted.value && !showsConsole && <Console /> : <Story />}
    </div>
  );
}
