/** Draws the timeline. Each activity has a shape of its own as well as a colour. */

import type { Activity, Row, Span, Timeline } from "../engine/types";
import { formatTick } from "../text/format";
import { t } from "../text/translate";
import type { Palette } from "../ui/palette";

export const AXIS_HEIGHT = 16;
const RIGHT_MARGIN = 16;
const CORNER = 5;
const TICK_SPACING = 80;
const LEAST_NAME_WIDTH = 44;
const MOST_NAME_WIDTH = 130;
const MOST_NAME_LENGTH = 21;

export interface Scene {
  timeline: Timeline;
  palette: Palette;
  width: number;
  height: number;
  rowHeight: number;
  /** Where the first row of `timeline` begins, which is above the top while scrolled. */
  top: number;
  nowMs: number;
  cursorMs: number | null;
  selectedTask: number | null;
}

/** Converts between instants and pixels. */
export interface TimeAxis {
  left: number;
  xOf: (ms: number) => number;
  msAt: (x: number) => number;
}

export interface Bar {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Context = CanvasRenderingContext2D;

export function paintTimeline(context: Context, scene: Scene): TimeAxis {
  const { timeline, palette, width, height, rowHeight } = scene;
  context.clearRect(0, 0, width, height);
  context.font = palette.font;
  context.textBaseline = "middle";
  const axis = timeAxis(context, scene);
  paintTicks(context, scene, axis);

  context.save();
  context.beginPath();
  context.rect(0, 0, width, height - AXIS_HEIGHT);
  context.clip();
  context.textAlign = "left";
  timeline.rows.forEach((row, index) => {
    const middle = scene.top + (index + 0.5) * rowHeight;
    context.fillStyle = palette.muted;
    context.fillText(shorten(nameOf(row)), 0, middle, axis.left - 6);
    for (const span of row.spans) paintSpan(context, scene, span, barOf(span, axis, middle, scene));
  });
  context.restore();

  context.fillStyle = palette.ink;
  for (const ms of [scene.nowMs, scene.cursorMs]) {
    if (ms === null || ms < timeline.fromMs || ms > timeline.toMs) continue;
    context.fillRect(Math.round(axis.xOf(ms)), 0, 1, height - AXIS_HEIGHT);
  }
  return axis;
}

export function nameOf({ name, carrier }: Row): string {
  return carrier === null ? name : t("carrier-name", { number: carrier });
}

/** Threads' names differ at the end. */
function shorten(name: string): string {
  return name.length > MOST_NAME_LENGTH ? `…${name.slice(1 - MOST_NAME_LENGTH)}` : name;
}

function timeAxis(context: Context, { timeline, width }: Scene): TimeAxis {
  const longest = timeline.rows
    .map(nameOf)
    .reduce((a, name) => (name.length > a.length ? name : a), "");
  const nameWidth = context.measureText(longest).width + 10;
  const left = Math.min(Math.max(nameWidth, LEAST_NAME_WIDTH), MOST_NAME_WIDTH);
  const msPerPixel = (timeline.toMs - timeline.fromMs || 1) / (width - left - RIGHT_MARGIN);
  return {
    left,
    xOf: (ms) => left + (ms - timeline.fromMs) / msPerPixel,
    msAt: (x) => timeline.fromMs + (x - left) * msPerPixel,
  };
}

function paintTicks(context: Context, scene: Scene, axis: TimeAxis): void {
  const { timeline, palette, height } = scene;
  const roughMs = axis.msAt(TICK_SPACING) - axis.msAt(0);
  if (!(roughMs > 0)) return;
  const decade = 10 ** Math.floor(Math.log10(roughMs));
  const stepMs = decade * ([1, 2, 5].find((times) => times * decade >= roughMs) ?? 10);
  context.textAlign = "center";
  for (let tick = Math.ceil(timeline.fromMs / stepMs); tick * stepMs <= timeline.toMs; tick++) {
    const x = Math.round(axis.xOf(tick * stepMs));
    context.fillStyle = palette.rule;
    context.fillRect(x, 0, 1, height - AXIS_HEIGHT);
    context.fillStyle = palette.muted;
    context.fillText(formatTick(tick * stepMs), x, height - AXIS_HEIGHT / 2 + 2);
  }
}

function barOf([fromMs, toMs]: Span, axis: TimeAxis, middle: number, scene: Scene): Bar {
  const x = Math.max(axis.xOf(fromMs), axis.left);
  const height = scene.rowHeight * 0.8;
  // A pixel's gap tells one task from the next.
  return { x, y: middle - height / 2, width: Math.max(axis.xOf(toMs) - x - 1, 1), height };
}

function paintSpan(context: Context, scene: Scene, span: Span, bar: Bar): void {
  const [, , activity, task, wasted, stage] = span;
  const { palette } = scene;
  // Spans too short to see come merged, and must not look like one long task with a gap after it.
  const merged = task === 0 && !stage && activity !== "idle";
  const shape = merged ? { ...bar, width: bar.width + 1 } : bar;
  paintBar(context, palette, wasted ? "wasted" : activity, shape, merged ? 0 : CORNER);
  if (task === 0 && !stage) return;
  if (task === scene.selectedTask) {
    context.strokeStyle = palette.ink;
    context.lineWidth = 2;
    context.strokeRect(bar.x, bar.y - 1, bar.width, bar.height + 2);
  }
  const label = [task, stage].filter(Boolean).join(" ");
  if (!wasted && bar.width > label.length * 7 + 10) {
    context.fillStyle = activity === "joining" || activity === "ready" ? palette.ink : palette.card;
    context.fillText(label, bar.x + 6, bar.y + bar.height / 2 + 0.5);
  }
}

export type BarStyle = Activity | "wasted";

export function paintBar(
  context: Context,
  palette: Palette,
  style: BarStyle,
  bar: Bar,
  corner = CORNER,
): void {
  const { x, y, width, height } = bar;
  context.beginPath();
  context.lineWidth = 1.5;
  switch (style) {
    case "idle":
    case "starting":
      context.fillStyle = palette.edge;
      context.fillRect(x, y + height / 2 - 1, width, 2);
      break;
    case "ready":
    case "awaiting":
      context.strokeStyle = palette.queue;
      context.strokeRect(x + 1, y + 1, width - 2, height - 2);
      break;
    case "pinned":
      context.fillStyle = palette.refused;
      context.fillRect(x, y, width, height);
      break;
    case "blocking":
      context.fillStyle = palette.blocking;
      context.roundRect(x, y, width, height, corner);
      context.fill();
      break;
    case "computing":
      context.fillStyle = palette.cpu;
      // Pins along the edges, like a processor's.
      context.fillRect(x, y + 2, width, height - 4);
      for (let pin = x; pin + 2 <= x + width; pin += 4) context.fillRect(pin, y, 2, height);
      break;
    case "joining":
      context.strokeStyle = palette.joining;
      context.setLineDash([3, 2]);
      context.strokeRect(x + 1, y + 1, width - 2, height - 2);
      context.setLineDash([]);
      break;
    case "wasted":
      paintStripes(context, palette, bar);
  }
}

function paintStripes(context: Context, palette: Palette, { x, y, width, height }: Bar): void {
  context.fillStyle = palette["gave-up"];
  context.fillRect(x, y, width, height);
  context.strokeStyle = palette.card;
  for (let left = x + 2; left + height / 2 < x + width; left += 6) {
    context.moveTo(left, y + height - 1);
    context.lineTo(left + height / 2, y + 1);
  }
  context.stroke();
}
