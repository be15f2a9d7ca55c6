import type { VNode } from "preact";
import type { Carried, Carrier, Group, Stage, TaskView } from "../engine/types";
import { NUMBERED_PITCH } from "../stage/cells";
import { TaskList } from "../stage/TaskList";
import { ThreadRow } from "../stage/ThreadRow";
import { formatNumber } from "../text/format";
import { t } from "../text/translate";
import { useSize } from "../ui/useSize";
import { gridFor, vacancies } from "./carrier-grid";
import { TaskCells } from "./TaskField";

/** In pixels. A narrower loop has only the counts of its tasks beside it. */
const WIDE = 440;
const LINE_PADDING = 8;
/** Of a wide loop's width, for each of its two lines. `servers.css` agrees. */
const LINE_SHARE = 0.27;

/** Threads that each have their own line of tasks: event loops, and bounded elastic. */
export function Loops({ stage, carried }: { stage: Stage; carried: Carried }): VNode {
  const [room, size] = useSize<HTMLDivElement>();
  const { kind, max } = stage.settings;
  const isLoop = kind === "event-loop";
  const grid = gridFor(isLoop ? max : Math.max(carried.carrierCount, Math.min(max, 4)), size);
  const shown = carried.carriers.slice(0, grid.places);
  const hidden = carried.carrierCount - shown.length;
  const isWide = grid.columns === 1 && size.width >= WIDE;
  const chips = isWide ? Math.floor((size.width * LINE_SHARE - LINE_PADDING) / NUMBERED_PITCH) : 0;
  const fitted = (group: Group): Group => (group.count > chips ? { ...group, tasks: [] } : group);
  const loops = shown.map((it) => ({ ...it, ready: fitted(it.ready), parked: fitted(it.parked) }));
  const tasksOf = ({ ready, thread, parked }: Carrier): TaskView[] =>
    [ready.tasks, thread.task ?? [], parked.tasks].flat();
  const most = Math.max(...shown.map((it) => Math.max(it.ready.count, it.parked.count)), 1);
  return (
    <div
      class="mechanism loops"
      data-place="threads"
      data-wide={isWide || undefined}
      data-kind={kind}
    >
      <div class="loops-head">
        <h3 data-place="queue">{t(`${kind}-title.ready`, { count: carried.ready.count })}</h3>
        <h3>
          {t(`${kind}-title`, { count: isLoop ? max : carried.carrierCount, max })}
          {carried.held > 0 && " · "}
          {carried.held > 0 && (
            <span class="alarm">{t("loops-held", { count: carried.held })}</span>
          )}
        </h3>
        {(isLoop || carried.parked.count > 0) && (
          <h3 data-place="parked">{t("awaiting-title", { count: carried.parked.count })}</h3>
        )}
      </div>
      <div ref={room} class="room">
        <TaskList
          label={t(`${kind}-title.list`)}
          class="thread-rows"
          style={{ ...grid.style, "--pitch": `${NUMBERED_PITCH}px` }}
          tasks={loops.flatMap(tasksOf)}
        >
          {loops.map((loop) => (
            <div key={loop.thread.name} class="loop" data-held={loop.isHeld || undefined}>
              <OwnLine name="ready" group={loop.ready} most={most} />
              <ThreadRow thread={loop.thread} doing={doing(loop)} isHeld={loop.isHeld} />
              {isLoop && <OwnLine name="parked" group={loop.parked} most={most} />}
            </div>
          ))}
          {vacancies(grid, carried.carrierCount).map((index) => (
            <div key={index} class="loop" aria-hidden="true">
              <div class="thread vacant">
                <span class="thread-doing">{t("not-started")}</span>
              </div>
            </div>
          ))}
        </TaskList>
        {hidden > 0 && <p class="more">{t("more", { count: hidden })}</p>}
      </div>
    </div>
  );
}

function doing({ isHeld, hold, ready }: Carrier): string | undefined {
  return isHeld ? t(hold ? "loop-blocked" : "loop-hogged", { count: ready.count }) : undefined;
}

/** Its tasks one by one, or a bar on the same scale as every other loop's. */
function OwnLine({ name, group, most }: { name: string; group: Group; most: number }): VNode {
  const cells = { pitch: NUMBERED_PITCH, columns: group.count, rows: 1 };
  return (
    <div class="own-line" data-line={name} data-some={group.count > 0 || undefined}>
      <TaskCells group={group} cells={cells} />
      {group.tasks.length < group.count && (
        <>
          <b aria-hidden="true">{formatNumber(group.count)}</b>
          <span class="own-bar" style={{ scale: `${group.count / most} 1` }} />
        </>
      )}
    </div>
  );
}
