import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Stage } from "../engine/types";
import { look, UNBOUNDED } from "../state/playground";
import { formatClock } from "../text/format";
import { t } from "../text/translate";
import { Chip } from "../ui/Chip";
import { useSize } from "../ui/useSize";
import { fitCells, NUMBERED_PITCH, numberIn, smallestCells } from "./cells";
import "./queue.css";
import { describeTask, optionFor, TaskList } from "./TaskList";

/** Cells are never so large that fewer places than this are in view. */
const FEWEST_PLACES = 10;

export function Queue({ stage }: { stage: Stage }): VNode {
  const [room, size] = useSize<HTMLDivElement>();
  const smallest = smallestCells(size);
  const most = Math.max(smallest.columns * (smallest.rows - 1), 2);
  useEffect(() => look({ queued: most }), [most]);

  const { queue: tasks, oldestWaitMs } = stage;
  const capacity = stage.settings.queue;
  const length = stage.readout.queueSize;
  const hidden = length - tasks.length;
  const cells =
    hidden > 0 ? smallest : fitCells(Math.max(length, Math.min(capacity, FEWEST_PLACES)), size);
  const { pitch, columns } = cells;
  const roomy = pitch >= NUMBERED_PITCH;
  const places = roomy ? Math.min(capacity, columns * cells.rows) : 0;
  const rows = roomy ? Math.ceil(places / columns) : cells.rows;
  const half = Math.ceil(tasks.length / 2);

  // The head of the queue is on the right, next to the threads.
  const at = (place: number): { translate: string } => ({
    translate: `${-(place % columns) * pitch}px ${Math.floor(place / columns) * pitch}px`,
  });
  const placeOf = (index: number): number =>
    hidden > 0 && index >= half ? index + columns : index;

  return (
    <div class="queue" data-place="queue">
      <div class="place-title">
        <h3>
          {t("queue-title", { length, capacity: capacity === UNBOUNDED ? "unbounded" : capacity })}
        </h3>
        {oldestWaitMs !== null && <p>{t("queue-oldest", { wait: formatClock(oldestWaitMs) })}</p>}
      </div>
      <div ref={room} class="room">
        {capacity === 0 ? (
          <p class="note">{t("queue-hand-off")}</p>
        ) : (
          <TaskList
            label={t("queue-list")}
            class={roomy ? "places roomy" : "places"}
            style={{
              "--pitch": `${pitch}px`,
              width: `${(roomy ? Math.min(places, columns) : columns) * pitch}px`,
              height: `${rows * pitch}px`,
            }}
            tasks={tasks}
          >
            {Array.from({ length: places }, (_, place) => (
              <span key={`place-${place}`} class="cell vacant" style={at(place)} />
            ))}
            {tasks.map((task, index) => (
              <span
                // Roomy cells slide forward with their task. In a crowd, reusing them is cheaper.
                key={roomy ? task.number : -index}
                class="cell"
                style={at(placeOf(index))}
                {...optionFor(task, describeTask(task))}
              >
                <Chip kind={task.kind} wasted={task.wasted} number={numberIn(cells, task.number)} />
              </span>
            ))}
          </TaskList>
        )}
        {hidden > 0 && <p class="more">{t("more", { count: hidden })}</p>}
      </div>
    </div>
  );
}
