import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Stage, TaskView, ThreadView } from "../engine/types";
import { look, UNBOUNDED } from "../state/playground";
import { formatLimit } from "../text/format";
import { t } from "../text/translate";
import { Chip } from "../ui/Chip";
import { type Size, useSize } from "../ui/useSize";
import { fitCells, numberIn, smallestCells } from "./cells";
import { TaskList } from "./TaskList";
import { describeThread, StageChip, ThreadRow, threadAttributes } from "./ThreadRow";
import "./threads.css";

const LEAST_ROW_HEIGHT = 25;
const LEAST_ROW_WIDTH = 125;

export function tasksOf(threads: ThreadView[]): TaskView[] {
  return threads.flatMap((thread) => thread.task ?? []);
}

/** A fork-join pool goes past its parallelism only with spares, so no room is drawn for those. */
function usualMost({ settings, bypassed }: Stage): number {
  if (bypassed) return UNBOUNDED;
  return settings.kind === "fork-join" ? settings.core : settings.max;
}

function describeLimits({ settings: { kind, core, max }, spares, bypassed }: Stage): string {
  if (kind === "pool") return t("threads-limits", { core, max: formatLimit(max) });
  if (kind === "tomcat") return t("tomcat-limits", { core, max: formatLimit(max) });
  if (kind === "fork-join" && !bypassed) return t("threads-limits.fork-join", { core, spares });
  return t("threads-limits.per-task", { max: max === UNBOUNDED || bypassed ? "unbounded" : max });
}

/** No thread is marked as "core": the pool only counts them, and so does the title. */
export function Threads({ stage }: { stage: Stage }): VNode {
  const [room, size] = useSize<HTMLDivElement>();
  const smallest = smallestCells(size);
  const most = Math.max(smallest.columns * smallest.rows, 1);
  useEffect(() => look({ threads: most }), [most]);

  const max = usualMost(stage);
  const count = stage.readout.poolSize;
  const hidden = count - stage.threads.length;
  const rows = Math.max(Math.floor(size.height / LEAST_ROW_HEIGHT), 1);
  const mostColumns = Math.max(Math.floor(size.width / LEAST_ROW_WIDTH), 1);
  // A small pool is laid out for its max, so that nothing jumps as it grows.
  const planned = max <= rows * mostColumns ? Math.max(max, count) : Math.max(count, 1);
  const columns = Math.ceil(planned / rows);

  return (
    <div class="threads" data-place="threads">
      <div class="place-title">
        <h3>{t("threads-title", { count })}</h3>
        <p>{describeLimits(stage)}</p>
      </div>
      <div ref={room} class="room">
        {columns <= mostColumns ? (
          <Rows stage={stage} columns={columns} places={rows * columns} />
        ) : (
          <Crowd threads={stage.threads} size={size} />
        )}
        {hidden > 0 && <p class="more">{t("more", { count: hidden })}</p>}
      </div>
    </div>
  );
}

function Rows({
  stage,
  columns,
  places,
}: {
  stage: Stage;
  columns: number;
  places: number;
}): VNode {
  const { threads, state } = stage;
  const max = usualMost(stage);
  const unused = state === "running" ? Math.max(max - threads.length, 0) : 0;
  const vacancies = Math.min(unused, places - threads.length);
  const vacancy = (index: number): string => {
    const rest = unused - index;
    if (index < vacancies - 1 || rest === 1) return t("thread-vacancy");
    return max === UNBOUNDED ? t("thread-vacancy.any") : t("thread-vacancy.rest", { rest });
  };
  const rows = Math.ceil(Math.min(Math.max(max, threads.length), places) / columns);
  return (
    <TaskList
      label={t("threads-list")}
      class="thread-rows"
      style={{ "--columns": columns, "--rows": rows }}
      tasks={tasksOf(threads)}
    >
      {threads.map((thread) => (
        <ThreadRow key={thread.name} thread={thread} />
      ))}
      {Array.from({ length: vacancies }, (_, index) => (
        <div key={index} class="thread vacant" aria-hidden="true">
          {vacancy(index)}
        </div>
      ))}
    </TaskList>
  );
}

/** One cell for each thread, holding its task. An empty cell is an idle thread. */
function Crowd({ threads, size }: { threads: ThreadView[]; size: Size }): VNode {
  const cells = fitCells(threads.length, size);
  return (
    <TaskList
      label={t("threads-list")}
      class="thread-cells"
      style={{ "--pitch": `${cells.pitch}px` }}
      tasks={tasksOf(threads)}
    >
      {threads.map((thread) => (
        <span key={thread.name} class="cell" {...threadAttributes(thread, describeThread(thread))}>
          {thread.task && <Chip {...thread.task} number={numberIn(cells, thread.task.number)} />}
          {!thread.task && thread.stage && <StageChip thread={thread} />}
        </span>
      ))}
    </TaskList>
  );
}
