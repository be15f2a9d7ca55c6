import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Stage } from "../engine/types";
import { look, UNBOUNDED } from "../state/playground";
import { formatClock } from "../text/format";
import { t } from "../text/translate";
import { Chip } from "../ui/Chip";
import { useSize } from "../ui/useSize";
import { fitQueue, NUMBERED_PITCH, numberIn, smallestCells } from "./cells";
import "./queue.css";
import { describeTask, optionFor, TaskList } from "./TaskList";

/** In pixels: the band across a long queue where "+N more" stands for its middle. */
const GAP = 13;

export function Queue({ stage }: { stage: Stage }): VNode {
  const [room, size] = useSize<HTMLDivElement>();
  const smallest = smallestCells(size);
  const rowsAtEachEnd = Math.max(Math.floor((size.height - GAP) / smallest.pitch / 2), 1);
  const most = 2 * rowsAtEachEnd * smallest.columns;
  useEffect(() => look({ queued: most }), [most]);

  const { queue: tasks, oldestWaitMs } = stage;
  const capacity = stage.settings.queue;
  const length = stage.readout.queueSize;
  const hidden = length - tasks.length;
  const cells = hidden > 0 ? smallest : fitQueue(length, capacity, size);
  const { pitch, columns } = cells;
  const roomy = pitch >= NUMBERED_PITCH;
  const places = roomy ? Math.min(capacity, columns * cells.rows) : 0;
  const rows = Math.ceil(Math.max(places, tasks.length) / columns);
  const gap = hidden > 0 ? GAP : 0;

  // The head of the queue is on the right, next to the threads.
  const at = (place: number): { translate: string } => {
    const y = Math.floor(place / columns) * pitch + (place >= most / 2 ? gap : 0);
    return { translate: `${-(place % columns) * pitch}px ${y}px` };
  };

  return (
    <div class="queue" data-place="queue">
      <div class="place-title">
        <h3>
          {t(stage.settings.kind === "fork-join" ? "queue-title.fork-join" : "queue-title", {
            length,
            capacity: capacity === UNBOUNDED ? "unbounded" : capacity,
          })}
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
              height: `${rows * pitch + gap}px`,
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
                style={at(index)}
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
