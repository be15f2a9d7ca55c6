import type { VNode } from "preact";
import type { ThreadView } from "../engine/types";
import { t } from "../text/translate";
import { Chip } from "../ui/Chip";
import { describeTask, optionFor, UnseenTask } from "./TaskList";

function usualDoing({ activity, task, stage, progress }: ThreadView): string {
  if (task?.wasted) return t("activity.wasted");
  if (stage && !task) return t("call.method", { method: stage });
  return t(activity === "idle" && progress !== null ? "activity.expiring" : `activity.${activity}`);
}

/** The name of a thread that is drawn with no words. */
export function describeThread(thread: ThreadView): string {
  const args = { thread: thread.name, doing: usualDoing(thread) };
  return thread.task
    ? t("thread-label.busy", { ...args, task: describeTask(thread.task) })
    : t("thread-label", args);
}

/** The attributes of a thread, whether it is drawn as a row or as a cell. */
export function threadAttributes(thread: ThreadView, label?: string): Record<string, unknown> {
  const { name, task, activity } = thread;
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

interface RowProps {
  thread: ThreadView;
  /** These two are shown in place of the thread's own. */
  name?: string;
  doing?: string | undefined;
  /** It keeps others from running. */
  isHeld?: boolean;
}

export function ThreadRow({ thread, isHeld, ...words }: RowProps): VNode {
  const { name = thread.name, doing = usualDoing(thread) } = words;
  const { task, progress, activity } = thread;
  const endUnknown = progress === null && activity !== "idle" && activity !== "starting";
  return (
    <div class="thread" data-held={isHeld || undefined} {...threadAttributes(thread)}>
      <span
        class={endUnknown ? "progress unknown" : "progress"}
        style={{ scale: `${endUnknown ? 1 : (progress ?? 0)} 1` }}
      />
      <span class="thread-name tail" title={thread.name}>
        <bdi>{name}</bdi>
      </span>
      {task && <Chip kind={task.kind} number={task.number} wasted={task.wasted} />}
      <span class="thread-doing">{doing}</span>
      <UnseenTask task={task} />
    </div>
  );
}
