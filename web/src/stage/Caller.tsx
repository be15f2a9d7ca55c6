import type { VNode } from "preact";
import type { ThreadView } from "../engine/types";
import { t } from "../text/translate";
import { TaskList } from "./TaskList";
import { ThreadRow } from "./ThreadRow";
import { tasksOf } from "./Threads";

/** Where tasks come from, and where caller-runs sends them back to. */
export function Caller({ busy }: { busy: ThreadView[] }): VNode {
  const shown = busy.slice(0, 1);
  const hidden = busy.length - shown.length;
  return (
    <>
      <div class="caller" data-place="caller">
        <h3>{t("caller-title")}</h3>
        <p>{t("caller-title.hint")}</p>
      </div>
      {busy.length > 0 && (
        <div class="caller-runs">
          <p>{t("caller-runs")}</p>
          <TaskList label={t("caller-runs")} class="caller-rows" tasks={tasksOf(shown)}>
            {shown.map((thread) => (
              <ThreadRow key={thread.name} thread={thread} />
            ))}
          </TaskList>
          {hidden > 0 && <p>{t("more", { count: hidden })}</p>}
        </div>
      )}
    </>
  );
}
