import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { slowFrame, stageFrame } from "../state/pace";
import { look, selectedTask, selectTask } from "../state/playground";
import { distinct } from "../state/signals";
import { cursorMs } from "../state/view";
import { TableButton } from "../table/TableButton";
import type { Table } from "../table/TableDialog";
import { t } from "../text/translate";
import { IconButton } from "../ui/Icon";
import { palette } from "../ui/palette";
import { type Size, useSize } from "../ui/useSize";
import { AXIS_HEIGHT, type BarStyle, paintBar, paintTimeline, type TimeAxis } from "./paint";
import { tabulate } from "./table";
import "./timeline.css";

const KEY: BarStyle[] = ["blocking", "computing", "joining", "ready", "pinned", "idle", "wasted"];
const SWATCH: Size = { width: 20, height: 10 };
const LEAST_ROW_HEIGHT = 14;
const MOST_ROW_HEIGHT = 26;
const SHORTEST_WINDOW_MS = 10;
const LONGEST_WINDOW_MS = 600_000;

/** How much time is in view. Null leaves it to the engine, which fits the run. */
const windowMs = signal<number | null>(null);
const totalRows = computed(() => stageFrame.value?.timeline?.totalRows ?? 0);
/** The key leaves each of the others out until it is seen. */
const USUAL: BarStyle[] = ["blocking", "computing", "idle"];
const keyStyles = distinct(() => {
  const spans = slowFrame.value?.timeline?.rows.flatMap((row) => row.spans) ?? [];
  const seen = new Set(spans.map(([, , activity, , wasted]) => (wasted ? "wasted" : activity)));
  return KEY.filter((style) => USUAL.includes(style) || seen.has(style));
});
/** Without any, what is drawn as pinned is a blocked loop. */
const hasCarriers = computed(() => {
  const { stage, lanes = [] } = slowFrame.value ?? {};
  return [stage, ...lanes].some((it) => it?.settings.carriers);
});

/** The first thread in view. */
const topRow = signal(0);

function describeStyle(style: BarStyle): string {
  return t(`timeline-key.${style === "pinned" && !hasCarriers.value ? "blocked" : style}`);
}

function tabulateView(): Table {
  const timeline = stageFrame.peek()?.timeline ?? { fromMs: 0, toMs: 0, totalRows: 0, rows: [] };
  return tabulate(timeline, topRow.peek(), describeStyle);
}

function zoom(factor: number): void {
  const timeline = stageFrame.peek()?.timeline;
  if (!timeline) return;
  const wanted = (windowMs.value ?? timeline.toMs - timeline.fromMs) * factor;
  windowMs.value = Math.min(Math.max(wanted, SHORTEST_WINDOW_MS), LONGEST_WINDOW_MS);
}

/** A context that draws in CSS pixels, and is sharp on any screen. */
function contextOf(canvas: HTMLCanvasElement | null, size: Size): CanvasRenderingContext2D | null {
  if (!canvas) return null;
  const width = Math.round(size.width * devicePixelRatio);
  const height = Math.round(size.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context?.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return context;
}

export function Timeline(): VNode {
  const title = t("timeline-title", { count: totalRows.value });
  return (
    <section class="card timeline" aria-labelledby="timeline-title">
      <div class="card-head">
        <h2 id="timeline-title">{title}</h2>
        <ul class="key">
          {keyStyles.value.map((style) => (
            <li key={style}>
              <Swatch barStyle={style} />
              {describeStyle(style)}
            </li>
          ))}
        </ul>
        <IconButton icon="minus" label={t("zoom-out")} onClick={() => zoom(2)} />
        <IconButton icon="plus" label={t("zoom-in")} onClick={() => zoom(0.5)} />
        <button
          type="button"
          aria-disabled={windowMs.value === null}
          onClick={() => {
            windowMs.value = null;
          }}
        >
          {t("zoom-fit")}
        </button>
        <TableButton of={title} tabulate={tabulateView} />
      </div>
      <Lanes />
    </section>
  );
}

function Swatch({ barStyle }: { barStyle: BarStyle }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = palette.value;
  useLayoutEffect(() => {
    const context = contextOf(canvas.current, SWATCH);
    context?.clearRect(0, 0, SWATCH.width, SWATCH.height);
    if (context) paintBar(context, colours, barStyle, { x: 0, y: 0, ...SWATCH });
  }, [barStyle, colours]);
  return <canvas ref={canvas} />;
}

/** The canvas stays put while an empty box scrolls behind it, so only rows in view are fetched. */
function Lanes(): VNode {
  const [scroller, size] = useSize<HTMLDivElement>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const axis = useRef<TimeAxis | null>(null);
  const [scrollTop, setScrollTop] = useState(0);

  const room = Math.max(size.height - AXIS_HEIGHT, 0);
  const fitted = Math.floor(room / Math.max(totalRows.value, 1));
  const rowHeight = Math.min(Math.max(fitted, LEAST_ROW_HEIGHT), MOST_ROW_HEIGHT);
  const firstRow = Math.floor(scrollTop / rowHeight);
  const top = firstRow * rowHeight - scrollTop;
  const rows = Math.ceil(room / LEAST_ROW_HEIGHT) + 1;
  const zoomed = windowMs.value;
  useEffect(() => {
    topRow.value = firstRow;
    look({ timeline: { firstRow, rows, windowMs: zoomed } });
  }, [firstRow, rows, zoomed]);
  useEffect(() => () => look({ timeline: null }), []);

  const frame = stageFrame.value;
  const timeline = frame?.timeline;
  const marks = {
    palette: palette.value,
    nowMs: frame?.transport.nowMs ?? 0,
    cursorMs: cursorMs.value,
    selectedTask: selectedTask.value,
  };
  useLayoutEffect(() => {
    const context = contextOf(canvas.current, size);
    context?.clearRect(0, 0, size.width, size.height);
    if (!context || !timeline?.totalRows) return;
    axis.current = paintTimeline(context, { ...size, ...marks, timeline, rowHeight, top });
  });

  const instantAt = (event: MouseEvent): number | null => axis.current?.msAt(event.offsetX) ?? null;
  const selectAt = (event: MouseEvent): void => {
    const ms = instantAt(event);
    const row = timeline?.rows[Math.floor((event.offsetY - top) / rowHeight)];
    const task = row?.spans.find(([from, to]) => ms !== null && from <= ms && ms <= to)?.[3];
    if (task) selectTask(task);
  };

  return (
    <div
      ref={scroller}
      class="lanes"
      role="img"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the rows scroll, also by keyboard
      tabIndex={0}
      aria-label={t("timeline-label", { count: totalRows.value })}
      onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
    >
      <div style={{ height: `${totalRows.value * rowHeight + AXIS_HEIGHT}px` }}>
        <canvas
          ref={canvas}
          style={{ width: `${size.width}px`, height: `${size.height}px` }}
          onClick={selectAt}
          onPointerMove={(event) => {
            cursorMs.value = instantAt(event);
          }}
          onPointerLeave={() => {
            cursorMs.value = null;
          }}
        />
      </div>
      {totalRows.value === 0 && <p class="placeholder">{t("timeline-empty")}</p>}
    </div>
  );
}
