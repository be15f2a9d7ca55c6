import type { ComponentChildren, CSSProperties, VNode } from "preact";
import type { TaskView } from "../engine/types";
import { selectedTask, selectTask } from "../state/playground";
import { focusStory } from "../story/Story";
import { t } from "../text/translate";
import { indexAfterKey } from "../ui/keys";

interface TaskListProps {
  label: string;
  class: string;
  style?: CSSProperties;
  tasks: TaskView[];
  children: ComponentChildren;
}

/**
 * Tasks to choose from. They come and go too quickly to hold the keyboard's focus, so the list
 * holds it, and the arrow keys move the selection.
 */
export function TaskList({ label, tasks, children, ...look }: TaskListProps): VNode {
  const index = tasks.findIndex((task) => task.number === selectedTask.value);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape") selectTask(null);
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (selectedTask.value === null && tasks[0]) selectTask(tasks[0].number);
      focusStory();
    }
    const next = indexAfterKey(event, index, tasks.length);
    const task = next === null ? undefined : tasks[next];
    if (task) selectTask(task.number);
  };
  const choose = (event: Event): void => {
    const option = (event.target as Element).closest<HTMLElement>("[data-task]");
    if (option) selectTask(Number(option.dataset.task));
  };
  return (
    <div
      {...look}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={index < 0 ? undefined : `task-${selectedTask.value}`}
      onKeyDown={onKeyDown}
      // A mouse chooses on the press, since the task may move on before the button comes up.
      // A finger that goes down may only mean to scroll.
      onPointerDown={(event) => isMouse(event) && choose(event)}
      onClick={(event) => isMouse(event) || choose(event)}
    >
      {children}
    </div>
  );
}

function isMouse(event: Event): boolean {
  return event instanceof PointerEvent && event.pointerType === "mouse";
}

export function describeTask({ number, kind, wasted }: TaskView): string {
  return t("task-label", { task: String(number), kind, wasted: String(wasted) });
}

/** For an entry that shows words, which voice control needs to find in its name. */
export function UnseenTask({ task }: { task: TaskView | null }): VNode | null {
  return task && <span class="unseen">{describeTask(task)}</span>;
}

/** The attributes that make an element an entry of a `TaskList`. */
export function optionFor(task: TaskView | null, label?: string): Record<string, unknown> {
  return {
    role: "option",
    id: task ? `task-${task.number}` : undefined,
    "data-task": task?.number,
    "aria-label": label,
    "aria-selected": task !== null && task.number === selectedTask.value,
    "aria-disabled": task === null,
  };
}
