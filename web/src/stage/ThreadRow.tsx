import type { VNode } from "preact";
import type { ThreadView } from "../engine/types";
import { t } from "../text/translate";
import { Chip } from "../ui/Chip";
import { describeTask, optionFor } from "./TaskList";

function doing({ activity, task, stage, progress }: ThreadView): string {
  if (task?.wasted) return t("activity.wasted");
  if (stage && !task) return t("call.method", { method: stage });
  return t(activity === "idle" && progress !== null ? "activity.expiring" : `activity.${activity}`);
}

/** The attributes of a thread, whether it is drawn as a row or as a cell. */
export function threadAttributes(thread: ThreadView): Record<string, unknown> {
  const { name, task, activity } = thread;
  const args = { thread: name, doing: doing(thread) };
  const label = task
    ? t("thread-label.busy", { ...args, task: describeTask(task) })
    : t("thread-label", args);
  return {
    ...optionFor(task, label),
    "data-thread": name,
    "data-activity": activity,
    "data-wasted": task?.wasted || undefined,
  };
}

/** A stage's function that was never submitted has no number. */
export function StageChip({ thread }: { thread: ThreadView }): VNode {
  return <Chip kind={thread.activity === "computing" ? "cpu" : "blocking"} />;
}

export function ThreadRow({ thread }: { thread: ThreadView }): VNode {
  const { name, task, progress, activity } = thread;
  const endUnknown = progress === null && activity !== "idle" && activity !== "starting";
  return (
    <div class="thread" {...threadAttributes(thread)}>
      <span
        class={endUnknown ? "progress unknown" : "progress"}
        style={{ scale: `${endUnknown ? 1 : (progress ?? 0)} 1` }}
      />
      <span class="thread-name tail" title={name}>
        <bdi>{name}</bdi>
      </span>
      {task && <Chip kind={task.kind} number={task.number} wasted={task.wasted} />}
      <span class="thread-doing">{doing(thread)}</span>
    </div>
  );
}
