import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Chart } from "../charts/Charts";
import { type ChartSpec, counting, type Lines, type Trace } from "../charts/specs";
import type { Comparison, Curves as CurveValues } from "../engine/types";
import { formatDuration } from "../text/format";
import { nameOf } from "./words";

type Letter = "a" | "b" | "c";

/** Each is thinner than the one before, so that all show where they run together. */
const TRACES: [Trace<Letter>, ...Trace<Letter>[]] = [
  { field: "a", colour: "cpu", width: 3.5 },
  { field: "b", colour: "blocking", width: 2.5, dash: [7, 4] },
  { field: "c", colour: "ink", width: 1.5, dash: [2, 2] },
];

const SCALES: Record<keyof CurveValues, Omit<ChartSpec, "name" | "traces">> = {
  completed: counting,
  inFlight: counting,
  slowestMs: { format: formatDuration, top: (most) => most || 1000 },
  platformThreads: counting,
};

export function traceOf(variant: number): Trace<Letter> {
  return TRACES[variant] ?? TRACES[0];
}

export function Curves({ comparison }: { comparison: Comparison }): VNode {
  const charts = useMemo(() => {
    const { atMs, variants } = comparison;
    const traces = variants.map(({ title }, index) => ({
      ...traceOf(index),
      label: nameOf(title),
    }));
    return (Object.keys(SCALES) as (keyof CurveValues)[]).map((curve) => {
      const [a = [], b = [], c = []] = variants.map(({ curves }) => curves[curve]);
      const series: Lines<Letter> = { axisMs: atMs.at(-1) ?? 0, atMs, upsets: [], a, b, c };
      return { spec: { ...SCALES[curve], name: `curve-${curve}`, traces }, series };
    });
  }, [comparison]);
  return (
    <div class="compare-curves">
      {charts.map(({ spec, series }) => (
        <Chart key={spec.name} spec={spec} series={series} />
      ))}
    </div>
  );
}
