import type { VNode } from "preact";
import type { Carried, Carrier, Stage } from "../engine/types";
import { TaskList } from "../stage/TaskList";
import { ThreadRow } from "../stage/ThreadRow";
import { tasksOf } from "../stage/Threads";
import { narration } from "../state/pace";
import { t } from "../text/translate";
import { useSize } from "../ui/useSize";
import { gridFor, vacancies } from "./carrier-grid";
import { TaskField } from "./TaskField";

interface Props {
  stage: Stage;
  carried: Carried;
}

/** The round that a virtual thread goes: ready, mounted on a carrier, parked, and ready again. */
export function VirtualThreads({ stage, carried }: Props): VNode {
  const { ready, parked } = carried;
  const { poolSize, activeCount } = stage.readout;
  const line = narration.value.sentence;
  const what = line?.executor === stage.executor ? line.what : null;
  const wakes = what?.code === "mounted" && what.isResumed;
  return (
    <div class="mechanism virtual">
      <div class="queue" data-place="ready">
        <div class="place-title">
          <h3>{t("ready-title", { count: ready.count })}</h3>
          <p>{t("ready-title.hint")}</p>
        </div>
        <TaskField group={ready} label={t("ready-title.list")} />
      </div>
      <Passage name="mount" lit={what?.code === "mounted"} />
      <Carriers stage={stage} carried={carried} />
      <Passage name="unmount" lit={what?.code === "unmounted"} />
      <div class="queue parked" data-place="parked">
        <div class="place-title">
          <h3>{t("parked-title", { count: parked.count })}</h3>
          <p>{t("parked-title.hint", { idle: poolSize - activeCount })}</p>
        </div>
        <TaskField group={parked} label={t("parked-title.list")} />
      </div>
      <p class="way-back" data-lit={wakes || undefined} aria-hidden="true">
        <span>{t("passage.wake")}</span>
      </p>
    </div>
  );
}

function Passage({ name, lit }: { name: string; lit: boolean }): VNode {
  return (
    <div class="wire" data-lit={lit || undefined} aria-hidden="true">
      <span>{t(`passage.${name}`)}</span>
    </div>
  );
}

function doing({ thread, mounted, isLent, hold }: Carrier): string | undefined {
  if (hold) return t(`carrier-pinned.${hold}`);
  if (isLent) return t("carrier-lent", { thread: mounted ?? "" });
  return thread.activity === "idle" ? t("carrier-free") : undefined;
}

function Carriers({ stage, carried }: Props): VNode {
  const [room, size] = useSize<HTMLDivElement>();
  const count = stage.settings.carriers;
  const grid = gridFor(count, size);
  const shown = carried.carriers.slice(0, grid.places);
  const hidden = carried.carrierCount - shown.length;
  return (
    <div class="threads" data-place="threads">
      <div class="place-title">
        <h3>{t("carriers-title", { count })}</h3>
        <p class={carried.held > 0 ? "alarm" : undefined}>
          {carried.held > 0
            ? t("carriers-title.pinned", { count: carried.held, stalled: carried.stalled })
            : t("carriers-title.hint", { count: stage.readout.poolSize })}
        </p>
      </div>
      <div ref={room} class="room">
        <TaskList
          label={t("carriers-title.list")}
          class="thread-rows"
          style={grid.style}
          tasks={tasksOf(shown.map(({ thread }) => thread))}
        >
          {shown.map((carrier) => (
            <ThreadRow
              key={carrier.thread.name}
              thread={carrier.thread}
              name={t("carrier-name", { number: carrier.number })}
              doing={doing(carrier)}
              isHeld={carrier.isHeld}
            />
          ))}
          {vacancies(grid, carried.carrierCount).map((index) => (
            <div key={index} class="thread vacant" aria-hidden="true">
              <span class="thread-doing">{t("not-started")}</span>
            </div>
          ))}
        </TaskList>
        {hidden > 0 && <p class="more">{t("more", { count: hidden })}</p>}
      </div>
    </div>
  );
}
