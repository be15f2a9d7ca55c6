import type { VNode } from "preact";
import type { Group } from "../engine/types";
import { type Cells, fitCells, numberIn } from "../stage/cells";
import { describeTask, optionFor, TaskList } from "../stage/TaskList";
import { t } from "../text/translate";
import { Chip } from "../ui/Chip";
import { type Size, useSize } from "../ui/useSize";

/** In pixels: a dot and its gap. */
const DOT = 9;
const SCALE_HEIGHT = 14;
const LARGEST_PITCH = 32;

/** The roundest number of tasks that a dot can stand for, if all are to fit in `room` dots. */
function tasksPerDot(count: number, room: number): number {
  const least = Math.max(count / Math.max(room, 1), 1);
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((times) => times * decade >= least) ?? 10);
}

/** Any number of tasks as dots, to scale. They are a background pattern, so none costs anything. */
function Dots({ count, size }: { count: number; size: Size }): VNode {
  const columns = Math.max(Math.floor(size.width / DOT), 1);
  const rowsIn = (height: number): number => Math.max(Math.floor(height / DOT), 1);
  const isScaled = count > columns * rowsIn(size.height);
  const each = isScaled ? tasksPerDot(count, columns * rowsIn(size.height - SCALE_HEIGHT)) : 1;
  const dots = Math.ceil(count / each);
  const block = (across: number, down: number): VNode => (
    <div class="dots" style={{ width: `${across * DOT}px`, height: `${down * DOT}px` }} />
  );
  return (
    <div class="dot-field" style={{ "--dot": `${DOT}px` }}>
      {block(columns, Math.floor(dots / columns))}
      {block(dots % columns, 1)}
      {isScaled && <p class="note">{t("dot-scale", { count: each })}</p>}
    </div>
  );
}

/** A chip for each task, as entries of a `TaskList`. */
export function TaskCells({ group, cells }: { group: Group; cells: Cells }): VNode {
  return (
    <>
      {group.tasks.map((task) => (
        <span key={task.number} class="cell" {...optionFor(task, describeTask(task))}>
          <Chip kind={task.kind} wasted={task.wasted} number={numberIn(cells, task.number)} />
        </span>
      ))}
    </>
  );
}

/** Tasks one by one while they are few, and otherwise as a field of dots. */
export function TaskField({ group, label }: { group: Group; label: string }): VNode {
  const [room, size] = useSize<HTMLDivElement>();
  const fitted = fitCells(group.count, size);
  const cells = { ...fitted, pitch: Math.min(fitted.pitch, LARGEST_PITCH) };
  const fits = group.tasks.length === group.count && group.count <= cells.columns * cells.rows;
  return (
    <div ref={room} class="room">
      {!fits && <Dots count={group.count} size={size} />}
      {fits && group.count > 0 && (
        <TaskList
          label={label}
          class="thread-cells"
          style={{ "--pitch": `${cells.pitch}px` }}
          tasks={group.tasks}
        >
          <TaskCells group={group} cells={cells} />
        </TaskList>
      )}
    </div>
  );
}
