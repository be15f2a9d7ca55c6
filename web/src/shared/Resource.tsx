import type { VNode } from "preact";
import type { Claimant, ResourceView } from "../engine/types";
import { formatDuration } from "../text/format";
import { t } from "../text/translate";
import { Chip } from "../ui/Chip";
import { Meter } from "../ui/Meter";
import { Panel, Trouble } from "./Panel";

/** More permits than this are drawn as one bar. */
const MOST_SLOTS = 12;

/** A connection pool, a semaphore or a lock: its line on the left, and its permits on the right. */
export function Resource({ resource }: { resource: ResourceView }): VNode {
  const { name, kind, permits, inUse, holders, waiting, waiters, timedOut } = resource;
  const { oldestWaitMs, timeoutMs } = resource;
  const isLock = kind === "monitor" || kind === "lock";
  const status = isLock
    ? t("lock-status", { inUse, thread: holders[0]?.thread ?? t("lock-status.someone") })
    : t("resource-status", { inUse, permits, closed: String(resource.isClosed) });
  return (
    <Panel sort="resource" name={name} kind={t(`resource-kind.${kind}`)} status={status}>
      <div class="claims" aria-hidden="true">
        <div class="claim-line">
          {waiters.map((waiter, index) => (
            <Claim key={index} claimant={waiter} />
          ))}
          {waiting > waiters.length && <b>{t("and-more", { count: waiting - waiters.length })}</b>}
        </div>
        <span class="onward" />
        {permits > MOST_SLOTS ? (
          <Meter used={inUse} limit={permits} />
        ) : (
          Array.from({ length: permits }, (_, index) => (
            <span key={index} class="permit">
              {index < inUse && <Claim claimant={holders[index]} />}
            </span>
          ))
        )}
      </div>
      <p class="thing-foot">
        <span class={waiting > 0 ? "in-line" : undefined}>
          {t("resource-waiting", { count: waiting, wait: formatDuration(oldestWaitMs ?? 0) })}
        </span>
        {(timeoutMs !== null || timedOut > 0) && (
          <Trouble count={timedOut}>
            {timeoutMs
              ? t("resource-refused.after", { count: timedOut, timeout: formatDuration(timeoutMs) })
              : t("resource-refused", { count: timedOut })}
          </Trouble>
        )}
      </p>
    </Panel>
  );
}

function Claim({ claimant }: { claimant: Claimant | undefined }): VNode {
  const task = claimant?.task;
  const number = task && task.number < 100 ? task.number : undefined;
  return (
    <span class="claim" title={claimant?.thread}>
      <Chip kind={task?.kind ?? "blocking"} number={number} wasted={task?.wasted ?? false} />
    </span>
  );
}
