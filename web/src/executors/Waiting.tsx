import type { ComponentChildren, VNode } from "preact";
import type { Stage, ThreadView } from "../engine/types";
import { Queue } from "../stage/Queue";
import { optionFor, TaskList, UnseenTask } from "../stage/TaskList";
import { tasksOf } from "../stage/Threads";
import { UNBOUNDED } from "../state/playground";
import { t } from "../text/translate";
import { Chip } from "../ui/Chip";

/** What stands between a submitter and a thread: a queue, a concurrency limit, or nothing. */
export function Waiting({ stage, children }: { stage: Stage; children: ComponentChildren }): VNode {
  const { settings, heldCount, held, callers, bypassed, readout } = stage;
  const isPerTask = settings.kind === "thread-per-task" || settings.kind === "virtual";
  const hasQueue = !isPerTask && !(bypassed && readout.queueSize === 0);
  return (
    <div class="waiting">
      {children}
      {hasQueue && <Queue stage={stage} />}
      {heldCount > 0 && <Submitters title={t("held-title", { count: heldCount })} threads={held} />}
      {callers.length > 0 && <Submitters title={t("caller-runs.short")} threads={callers} />}
      {!hasQueue && heldCount === 0 && !(children && settings.maxConnections !== UNBOUNDED) && (
        <div class="no-queue">
          <h3>{t("queue-title", { capacity: 0, length: 0 })}</h3>
          <p class="note">{t("no-queue")}</p>
        </div>
      )}
    </div>
  );
}

/** Threads that are held up inside their call of `execute`. */
function Submitters({ title, threads }: { title: string; threads: ThreadView[] }): VNode {
  return (
    <div class="submitters">
      <h3>{title}</h3>
      <TaskList label={title} class="submitter-list" tasks={tasksOf(threads)}>
        {threads.map(({ name, task }) => (
          <span key={name} {...optionFor(task)}>
            {task && <Chip {...task} />}
            {name}
            <UnseenTask task={task} />
          </span>
        ))}
      </TaskList>
    </div>
  );
}
