import type { ComponentChildren, VNode } from "preact";
import type { Items, StreamView } from "../engine/types";
import { formatDuration, formatLimit } from "../text/format";
import { t } from "../text/translate";
import { Panel, Trouble } from "./Panel";

const MOST_PIPS = 16;

/** Items flow to the right, and only as far as demand has flowed to the left. */
export function Stream({ stream }: { stream: StreamView }): VNode {
  const { place, everyMs, strategy, capacity, prefetch, totals, isOpen, demand } = stream;
  const kind = t(strategy ? `stream-kind.${strategy}` : "stream-kind");
  const status = (
    <>
      {stream.hasOthers && <span>{t("stream-one-of-many")}</span>}
      {strategy && (
        <Trouble count={totals.dropped}>
          {t("stream-dropped", { count: totals.dropped, overflows: totals.overflows })}
        </Trouble>
      )}
    </>
  );
  const subscriber = stream.isHandling ? "stream-subscriber.busy" : "stream-subscriber.waiting";
  return (
    <Panel sort="stream" name={place} kind={kind} status={status}>
      <div class="pipeline">
        <Station title={t("stream-source", { count: totals.emitted })}>
          {everyMs === null
            ? t(strategy ? "stream-source.at-once" : "stream-source.on-demand")
            : t("stream-source.every", { every: formatDuration(everyMs) })}
        </Station>
        {strategy && capacity !== 0 && (
          <Store name="buffer" items={stream.buffer} most={capacity} />
        )}
        <Store name="prefetched" items={stream.prefetched} most={prefetch} />
        <Station title={t("stream-subscriber", { count: totals.received })}>
          {t(isOpen ? subscriber : "stream-subscriber.absent")}
        </Station>
      </div>
      <p class="demand" data-some={demand > 0 || undefined}>
        <span>
          {Array.from({ length: Math.min(demand, MOST_PIPS) }, (_, index) => (
            <i key={index} />
          ))}
          {isOpen
            ? t("stream-demand", { count: demand, until: stream.untilRequest })
            : t("stream-demand.over", { count: totals.requested })}
        </span>
      </p>
    </Panel>
  );
}

function Station({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="station">
      <b>{title}</b>
      <span>{children}</span>
    </div>
  );
}

function Store({ name, items, most }: { name: string; items: Items; most: number | null }): VNode {
  const { count, first } = items;
  const limit = most === null ? t("unbounded-sign") : formatLimit(most);
  return (
    <div class="station store">
      <b>{t(`stream-store.${name}`, { count, most: limit })}</b>
      <span class="items" aria-hidden="true">
        {first.map((item) => (
          <span key={item}>{item}</span>
        ))}
        {count > first.length && t("and-more", { count: count - first.length })}
      </span>
    </div>
  );
}
