import type { VNode } from "preact";
import type { Gauge } from "../engine/types";
import { stageFrame } from "../state/pace";
import { distinct } from "../state/signals";
import { formatBytes } from "../text/format";
import { t } from "../text/translate";
import { Meter } from "../ui/Meter";
import "./memory.css";

const memory = distinct(() => stageFrame.value?.memory);

/** What all executors' threads and queued tasks take, against the limits. */
export function Memory(): VNode | null {
  const gauges = memory.value;
  if (!gauges) return null;
  return (
    <dl class="memory">
      <Use name="heap" gauge={gauges.heap} />
      <Use name="stacks" gauge={gauges.stacks} />
    </dl>
  );
}

function Use({ name, gauge }: { name: string; gauge: Gauge }): VNode {
  const used = formatBytes(gauge.used);
  return (
    <div data-memory={name}>
      <dt>{t(`memory.${name}`)}</dt>
      <dd>
        {gauge.limit === null ? used : t("memory", { used, limit: formatBytes(gauge.limit) })}
        {gauge.limit !== null && <Meter used={gauge.used} limit={gauge.limit} />}
      </dd>
    </div>
  );
}
