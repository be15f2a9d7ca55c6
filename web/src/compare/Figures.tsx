import type { ComponentChildren, VNode } from "preact";
import type { Comparison, Variant } from "../engine/types";
import { describeCoded, formatBytes, formatDuration, formatNumber } from "../text/format";
import { t } from "../text/translate";
import { VariantName } from "./VariantCard";
import { describeBottleneck, nameOf } from "./words";

interface Row {
  name: string;
  cell: (variant: Variant) => ComponentChildren;
  /** Without this, the row is always there. */
  matters?: (variant: Variant) => boolean;
}

function counted(name: string, count: (variant: Variant) => number): Row {
  return { name, cell: (variant) => formatNumber(count(variant)) };
}

function ifAny(name: string, count: (variant: Variant) => number): Row {
  return { ...counted(name, count), matters: (variant) => count(variant) > 0 };
}

function percentile(name: "p50" | "p95" | "p99"): Row {
  const cell = ({ latencyMs, completedLatencyMs }: Variant): ComponentChildren => {
    const [ofAll, ofCompleted] = [latencyMs[name], completedLatencyMs[name]];
    if (ofAll !== null) return formatDuration(ofAll);
    return (
      <>
        {t("figure-no-answer")}
        {ofCompleted !== null && (
          <small>{t("compare.of-completed", { latency: formatDuration(ofCompleted) })}</small>
        )}
      </>
    );
  };
  return { name, cell };
}

const ROWS: Row[] = [
  counted("throughput", (it) => it.throughput),
  percentile("p50"),
  percentile("p95"),
  percentile("p99"),
  {
    name: "completed",
    cell: ({ requests }) =>
      t("figure-share", { part: requests.completed, whole: requests.started }),
  },
  counted("rejected", ({ requests }) => requests.rejected + requests.dropped),
  ifAny("failed", (it) => it.requests.failed),
  ifAny("unfinished", (it) => it.unfinished),
  ifAny("items", (it) => it.items),
  counted("platform-threads", (it) => it.platformThreads),
  counted("virtual-threads", (it) => it.virtualThreads),
  { name: "stacks", cell: (it) => formatBytes(it.stackBytes) },
  { name: "heap", cell: (it) => formatBytes(it.heapBytes) },
  { name: "wasted", cell: (it) => formatDuration(it.wastedMs) },
  ifAny("retries", (it) => it.retries),
  {
    name: "bottleneck",
    cell: ({ bottleneck }) => (bottleneck ? describeBottleneck(bottleneck) : t("figure-none")),
  },
];

export function Figures({ comparison: { variants } }: { comparison: Comparison }): VNode {
  const assumptions = variants.map(({ assumed }) =>
    t("figures-memory", {
      stack: formatBytes(assumed.stackBytes),
      queuedTask: formatBytes(assumed.queuedTaskBytes),
      pausedTask: formatBytes(assumed.pausedTaskBytes),
    }),
  );
  const findings = variants.flatMap(({ title, findings }) =>
    findings.map((it) =>
      t("compare.finding", { name: nameOf(title), finding: describeCoded("finding", it) }),
    ),
  );
  return (
    <div class="card compare-figures">
      <table aria-label={t("compare.figures")}>
        <thead>
          <tr>
            <td />
            {variants.map(({ title }, index) => (
              <th key={index} scope="col">
                <VariantName title={title} index={index} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.filter(({ matters }) => !matters || variants.some(matters)).map(
            ({ name, cell }) => (
              <tr key={name} data-figure={name}>
                <th scope="row">{t(`figure-${name}`)}</th>
                {variants.map((variant, index) => (
                  <td key={index}>{cell(variant)}</td>
                ))}
              </tr>
            ),
          )}
        </tbody>
      </table>
      {findings.map((finding) => (
        <p key={finding} class="refusal">
          {finding}
        </p>
      ))}
      <p class="note">{[t("figures-latency"), ...new Set(assumptions)].join(" ")}</p>
    </div>
  );
}
