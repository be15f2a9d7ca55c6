import type { Series } from "../engine/types";
import { formatDuration, formatNumber } from "../text/format";
import type { Colour } from "../ui/palette";

/** One line of a chart. Lines that share a chart differ in dash or width, as well as in colour. */
export interface Trace {
  field: Exclude<keyof Series, "axisMs" | "atMs">;
  colour: Colour;
  width: number;
  dash?: number[];
  filled?: boolean;
  /** A setting and not a measurement, so its line runs on to the end of the axis. */
  limit?: boolean;
}

export interface ChartSpec {
  /** The message that titles the chart. */
  name: string;
  traces: Trace[];
  format: (value: number) => string;
  /** The top of the axis, given the highest value. */
  top: (most: number) => number;
  /** Ticks fall on whole numbers. */
  whole?: boolean;
}

const threads: Trace = { field: "threads", colour: "ink", width: 2.5 };
const core: Trace = { field: "core", colour: "muted", width: 1.5, dash: [2, 3], limit: true };
const max: Trace = { field: "max", colour: "muted", width: 1.5, dash: [7, 4], limit: true };
const queued: Trace = { field: "queued", colour: "queue", width: 1.5, filled: true };

const counting = { format: formatNumber, top: (most: number) => Math.max(most, 4), whole: true };

export const SIMPLE_CHARTS: ChartSpec[] = [
  { name: "chart-pool", traces: [threads, queued, core, max], ...counting },
];

export const FULL_CHARTS: ChartSpec[] = [
  { name: "chart-threads", traces: [threads, core, max], ...counting },
  { name: "chart-queue", traces: [queued], ...counting },
  {
    name: "chart-outcomes",
    traces: [
      { field: "completed", colour: "completed", width: 2, filled: true },
      { field: "timedOut", colour: "gave-up", width: 2, dash: [7, 3] },
      { field: "failed", colour: "failed", width: 2, dash: [2, 2] },
      { field: "rejected", colour: "refused", width: 2 },
    ],
    ...counting,
  },
  {
    name: "chart-latency",
    traces: [
      { field: "p50", colour: "ink", width: 2.5 },
      { field: "p95", colour: "muted", width: 1.5, dash: [7, 3] },
      { field: "p99", colour: "muted", width: 1.5, dash: [2, 2] },
    ],
    format: formatDuration,
    top: (most) => most || 1000,
  },
];
