/** All that the page knows about uPlot. */

import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import type { Series } from "../engine/types";
import { formatTick } from "../text/format";
import type { Palette } from "../ui/palette";
import type { Size } from "../ui/useSize";
import { type ChartSpec, type Lines, spansGaps } from "./specs";

const WHOLE_STEPS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((power) =>
  [1, 2, 5].map((times) => times * 10 ** power),
);
const HEADROOM = 1.12;
/** Two hex digits of opacity, for the area under a filled line. */
const TINT = "2e";

/** The last point is the end of the axis, so the present is the one before it. */
function present(plot: uPlot): number[] {
  return [plot.data[0].length - 2];
}

export class Plot<Field extends string> {
  readonly #spec: ChartSpec<Field>;
  readonly #plot: uPlot;
  #axisMs = 1;
  #upsets: Series["upsets"] = [];

  /** `zoom` enlarges lines and labels, for a picture with more pixels than the screen. */
  constructor(parent: HTMLElement, spec: ChartSpec<Field>, palette: Palette, zoom = 1) {
    this.#spec = spec;
    // uPlot reads only whole sizes.
    const font = palette.font.replace(/\d+/, (size) => String(Math.round(Number(size) * zoom)));
    const axis: uPlot.Axis = { stroke: palette.muted, font, ticks: { show: false } };
    const stepped = uPlot.paths.stepped?.({ align: 1 });
    const options: uPlot.Options = {
      width: parent.clientWidth,
      height: parent.clientHeight,
      padding: [6 * zoom, 14 * zoom, 0, 0],
      // The page has a legend and a cursor of its own, which also work by touch and keyboard.
      legend: { show: false },
      cursor: { show: false },
      hooks: { drawClear: [(plot) => this.#shadeUpsets(plot, palette)] },
      scales: {
        x: { time: false, range: () => [0, this.#axisMs] },
        y: { range: (_plot, _least, most) => [0, spec.top(most ?? 0) * HEADROOM] },
      },
      axes: [
        {
          ...axis,
          size: 18 * zoom,
          gap: 4 * zoom,
          space: 56 * zoom,
          grid: { show: false },
          values: (_plot, ticks) => ticks.map(formatTick),
        },
        {
          ...axis,
          size: (_plot, labels) =>
            (10 + 6.5 * Math.max(2, ...(labels ?? []).map((l) => l.length))) * zoom,
          gap: 4 * zoom,
          space: (_plot, _axis, _least, _most, height) =>
            Math.min(Math.max(height / 3, 10), 18 * zoom),
          grid: { stroke: palette.rule, width: zoom },
          values: (_plot, ticks) => ticks.map(spec.format),
          ...(spec.whole && { incrs: WHOLE_STEPS }),
        },
      ],
      series: [
        {},
        ...spec.traces.map((trace) => ({
          stroke: palette[trace.colour],
          width: trace.width * zoom,
          dash: (trace.dash ?? []).map((length) => length * zoom * devicePixelRatio),
          spanGaps: spansGaps(spec, trace),
          // A dot marks the present, which is all there is to see while time stands still.
          points: {
            show: false,
            size: 6 * zoom,
            fill: palette[trace.colour],
            filter: trace.limit ? null : present,
          },
          ...(stepped && { paths: stepped }),
          ...(trace.filled && { fill: palette[trace.colour] + TINT }),
        })),
      ],
    };
    this.#plot = new uPlot(options, [[], ...spec.traces.map(() => [])], parent);
  }

  show(series: Lines<Field>): void {
    this.#axisMs = series.axisMs || 1;
    this.#upsets = series.upsets;
    const lines = this.#spec.traces.map(({ field, limit }) => {
      const values = series[field];
      return [...values, limit ? values.at(-1) : undefined];
    });
    this.#plot.setData([[...series.atMs, this.#axisMs], ...lines]);
  }

  #shadeUpsets({ ctx, bbox }: uPlot, palette: Palette): void {
    const xOf = (ms: number): number => bbox.left + bbox.width * Math.min(ms / this.#axisMs, 1);
    // uPlot remembers the style that it last set.
    ctx.save();
    ctx.fillStyle = palette.cpu + TINT;
    for (const [from, until] of this.#upsets) {
      ctx.fillRect(xOf(from), bbox.top, xOf(until) - xOf(from), bbox.height);
    }
    ctx.restore();
  }

  resize(size: Size): void {
    this.#plot.setSize(size);
  }

  /** Pixels from the left of the parent. */
  xOf(ms: number): number {
    return this.#plot.over.offsetLeft + this.#plot.valToPos(ms, "x");
  }

  msAt(clientX: number): number {
    return this.#plot.posToVal(clientX - this.#plot.over.getBoundingClientRect().left, "x");
  }

  destroy(): void {
    this.#plot.destroy();
  }
}
