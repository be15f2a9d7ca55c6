import type { VNode } from "preact";
import type { Stage } from "../engine/types";
import { UNBOUNDED } from "../state/playground";
import { formatNumber } from "../text/format";
import { t } from "../text/translate";
import { Meter } from "../ui/Meter";
import "./connector.css";

/** What stands in front of a server's executor: the limit on connections, and the backlog. */
export function Connector({ stage }: { stage: Stage }): VNode | null {
  const { maxConnections, acceptCount } = stage.settings;
  if (maxConnections === UNBOUNDED) return null;
  return (
    <dl class="connector">
      {/* Linux holds one more than it is asked to. */}
      <Level name="backlog" count={stage.backlog} most={acceptCount + 1} />
      <Level name="connections" count={stage.connections} most={maxConnections} />
    </dl>
  );
}

function Level({ name, count, most }: { name: string; count: number; most: number }): VNode {
  return (
    <div data-place={name} data-full={(count > 0 && count >= most) || undefined}>
      <dt>{t(`connector.${name}`)}</dt>
      <dd>
        {t("connector", { count: formatNumber(count), most: formatNumber(most) })}
        <Meter used={count} limit={most} />
      </dd>
    </div>
  );
}
