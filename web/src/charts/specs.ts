import type { Kind, Series } from "../engine/types";
import { formatDuration, formatNumber } from "../text/format";
import { t } from "../text/translate";
import type { Colour } from "../ui/palette";

type OfRun = Exclude<keyof Series, "axisMs" | "atMs" | "upsets">;

/** What a chart draws: a run's `Series`, or other fields over a time axis. */
export type Lines<Field extends string> = Omit<Series, OfRun> & Record<Field, (number | null)[]>;

/** One line of a chart. Lines that share a chart differ in dash or width, as well as in colour. */
export interface Trace<Field extends string = OfRun> {
  field: Field;
  /** In place of the message for its field. */
  label?: string;
  colour: Colour;
  width: number;
  dash?: number[];
  filled?: boolean;
  /** A setting and not a measurement, so its line runs on to the end of the axis. */
  limit?: boolean;
}

export interface ChartSpec<Field extends string = OfRun> {
  /** The message that titles the chart. */
  name: string;
  traces: Trace<Field>[];
  /** It shows the requests end to end, and not the staged executor. */
  ofRequests?: boolean;
  format: (value: number) => string;
  /** The top of the axis, given the highest value. */
  top: (most: number) => number;
  /** Ticks fall on whole numbers. */
  whole?: boolean;
}

export function nameOf({ label, field }: Trace<string>): string {
  return label ?? t(`trace.${field}`);
}

/** A latency holds until the next task ends, but an unbounded max has no line. */
export function spansGaps(spec: ChartSpec<string>, trace: Trace<string>): boolean {
  return !trace.limit && !spec.ofRequests;
}

/** What each line shows at a point, written out. */
export function valuesAt<Field extends string>(
  spec: ChartSpec<Field>,
  series: Lines<Field>,
  index: number,
): string[] {
  return spec.traces.map((trace) => {
    const past: (number | null)[] = series[trace.field].slice(0, index + 1);
    const value = spansGaps(spec, trace) ? past.findLast((held) => held !== null) : past.at(-1);
    return typeof value === "number" ? spec.format(value) : t("no-value");
  });
}

const threads: Trace = { field: "threads", colour: "ink", width: 2.5 };
const core: Trace = { field: "core", colour: "muted", width: 1.5, dash: [2, 3], limit: true };
const max: Trace = { field: "max", colour: "muted", width: 1.5, dash: [7, 4], limit: true };
const queued: Trace = { field: "queued", colour: "queue", width: 1.5, filled: true };

export const counting = {
  format: formatNumber,
  top: (most: number) => Math.max(most, 4),
  whole: true,
};

const completed: Trace = { field: "completed", colour: "completed", width: 2, filled: true };
const failed: Trace = { field: "failed", colour: "failed", width: 2, dash: [2, 2] };

const OUTCOMES: ChartSpec = {
  name: "chart-outcomes",
  traces: [
    completed,
    { field: "timedOut", colour: "gave-up", width: 2, dash: [7, 3] },
    failed,
    { field: "rejected", colour: "refused", width: 2 },
  ],
  ...counting,
};

const LATENCY: ChartSpec = {
  name: "chart-latency",
  traces: [
    { field: "p50", colour: "ink", width: 2.5 },
    { field: "p95", colour: "muted", width: 1.5, dash: [7, 3] },
    { field: "p99", colour: "muted", width: 1.5, dash: [2, 2] },
  ],
  format: formatDuration,
  top: (most) => most || 1000,
};

const REQUESTS: ChartSpec = {
  name: "chart-requests",
  ofRequests: true,
  traces: [
    { field: "submitted", colour: "muted", width: 1 },
    completed,
    failed,
    { field: "retried", colour: "gave-up", width: 2, dash: [7, 3] },
  ],
  ...counting,
};

const REQUEST_LATENCY: ChartSpec = { ...LATENCY, name: "chart-request-latency", ofRequests: true };

/** Core and max mean nothing to virtual threads, and a number of loops never changes. */
function limitsOf(kind: Kind): Trace[] {
  if (kind === "virtual" || kind === "event-loop") return [];
  return kind === "bounded-elastic" ? [max] : [core, max];
}

export function chartsFor(kind: Kind, isFull: boolean, ofRequests: boolean): ChartSpec[] {
  const limits = limitsOf(kind);
  const pool = { name: "chart-pool", traces: [threads, queued, ...limits], ...counting };
  if (!isFull) return [ofRequests ? REQUESTS : pool];
  if (ofRequests) return [REQUESTS, REQUEST_LATENCY, pool];
  return [
    { name: "chart-threads", traces: [threads, ...limits], ...counting },
    { name: limits.length > 0 ? "chart-queue" : "chart-ready", traces: [queued], ...counting },
    OUTCOMES,
    LATENCY,
  ];
}
