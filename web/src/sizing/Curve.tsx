import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Estimate, SweepCell } from "../engine/types";
import { formatDuration } from "../text/format";
import { t } from "../text/translate";
import { moveFocus } from "../ui/keys";
import { useSize } from "../ui/useSize";
import { CellButton, SIGNS, VerdictKey } from "./CellButton";
import "./curve.css";
import type { ViewProps } from "./Result";
import { latencyRuler, lossRuler, type Ruler, settingRuler } from "./scales";
import { formatShare, formatValue, titleOf } from "./words";

/** Pixels: beside the plots, above each, and under both. */
const [LEFT, RIGHT, HEAD, FOOT] = [54, 6, 22, 58];
const TICK_WIDTH = 34;
const SIGN_WIDTH = 13;

/** Latency above and losses below, against the one setting. */
export function Curve({ shown, onPlay }: ViewProps): VNode | null {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const { goal, axes } = shown.outline;
  const [axis] = axes;
  if (!axis) return null;
  const settingOf = (cell: SweepCell): number => cell.values[0] ?? 0;
  const cells = shown.cells.toSorted((a, b) => settingOf(a) - settingOf(b));
  const span = Math.max(width - LEFT - RIGHT, 1);
  const ruler = settingRuler(axis, cells, span / TICK_WIDTH);
  const x = (value: number): number => LEFT + ruler.place(value) * span;
  const xs = cells.map((cell) => x(settingOf(cell)));
  const bottom = Math.max(height - FOOT, 3 * HEAD);
  const split = 0.6 * bottom;
  const { littleAt, values } = axis;
  const hasLittle =
    littleAt !== null && littleAt >= (values[0] ?? 0) && littleAt <= (values.at(-1) ?? 0);
  const predicted = (cell: SweepCell) => ("lost" in cell.formula ? cell.formula : null);
  const shared = { cells, xs, right: LEFT + span };
  const pitch = span / Math.min(values.length + 1, 30);
  return (
    <div class="curve">
      <div class="curve-box" ref={box}>
        <svg width={width} height={height} aria-hidden="true">
          <Plot
            {...shared}
            title={t("sizing-plot.latency", { statistic: goal.statistic })}
            top={HEAD}
            bottom={split - 14}
            ruler={latencyRuler(cells, goal)}
            format={formatDuration}
            goal={goal.underMs}
            measured={(cell) => (cell.verdict === "overloaded" ? null : cell.latencyMs)}
            predicted={(cell) => predicted(cell)?.latencyMs ?? null}
          />
          <Plot
            {...shared}
            title={t("sizing-plot.lost")}
            top={split + HEAD}
            bottom={bottom}
            ruler={lossRuler(goal)}
            format={formatShare}
            goal={goal.lost}
            measured={(cell) => cell.lost}
            predicted={(cell) => predicted(cell)?.lost ?? null}
          />
          {hasLittle && <path data-line="little" d={`M${x(littleAt)} ${HEAD}V${bottom}`} />}
          {ruler.ticks.map((tick) => (
            <text key={tick} class="across" x={x(tick)} y={bottom + 38}>
              {formatValue(tick)}
            </text>
          ))}
          <text class="across title" x={LEFT + span / 2} y={bottom + 55}>
            {titleOf(axis)}
          </text>
        </svg>
        <fieldset
          aria-label={t("sizing-chart")}
          onKeyDown={(event) => moveFocus(event, event.currentTarget)}
        >
          {cells.map((cell, index) => {
            // Each takes the clicks that are nearer to it than to its neighbours.
            const at = xs[index] ?? 0;
            const left = Math.min(at - (xs[index - 1] ?? -width), pitch) / 2;
            const right = Math.min((xs[index + 1] ?? 2 * width) - at, pitch) / 2;
            const style = {
              left: `${at - left}px`,
              width: `${left + right}px`,
              top: `${HEAD}px`,
              bottom: `${FOOT - 24}px`,
            };
            return (
              <CellButton
                key={settingOf(cell)}
                shown={shown}
                cell={cell}
                onPlay={onPlay}
                style={style}
              >
                <span class="sizing-sign" data-verdict={cell.verdict} aria-hidden="true">
                  {left + right >= SIGN_WIDTH && SIGNS[cell.verdict]}
                </span>
              </CellButton>
            );
          })}
        </fieldset>
      </div>
      <VerdictKey>
        <LineKey line="measured" />
        <LineKey line="goal" />
        {cells.some(predicted) && <LineKey line="formula" />}
        {hasLittle && <LineKey line="little" />}
      </VerdictKey>
    </div>
  );
}

function LineKey({ line }: { line: string }): VNode {
  return (
    <li>
      <span class="sizing-line" data-line={line} />
      {t(`sizing-key.${line}`)}
    </li>
  );
}

interface PlotProps {
  title: string;
  cells: SweepCell[];
  xs: number[];
  top: number;
  bottom: number;
  right: number;
  ruler: Ruler;
  format: (value: number) => string;
  goal: number;
  measured: (cell: SweepCell) => Estimate | null;
  predicted: (cell: SweepCell) => number | null;
}

function Plot(props: PlotProps): VNode {
  const { cells, xs, top, bottom, right, ruler, format, goal, measured, predicted } = props;
  const clip = useId();
  const y = (value: number): number => bottom - Math.min(ruler.place(value), 100) * (bottom - top);
  const points = (of: (cell: SweepCell) => number | null | undefined): string[] =>
    cells.flatMap((cell, index) => {
      const value = of(cell);
      return typeof value === "number" ? `${xs[index]},${y(value)}` : [];
    });
  const band = [
    ...points((it) => measured(it)?.high),
    ...points((it) => measured(it)?.low).reverse(),
  ];
  const line = points((cell) => measured(cell)?.value);
  return (
    <g>
      <text class="title" x={LEFT} y={top - 8}>
        {props.title}
      </text>
      {ruler.ticks.map((tick) => (
        <g key={tick}>
          <path class="grid" d={`M${LEFT} ${y(tick)}H${right}`} />
          <text class="up" x={LEFT - 6} y={y(tick) + 4}>
            {format(tick)}
          </text>
        </g>
      ))}
      <clipPath id={clip}>
        <rect x={LEFT} y={top - 4} width={right - LEFT} height={bottom - top + 8} />
      </clipPath>
      <g clip-path={`url(#${clip})`}>
        <polygon class="band" points={band.join(" ")} />
        <polyline data-line="measured" points={line.join(" ")} />
        <path class="dots" d={line.map((point) => `M${point}h0`).join("")} />
        <polyline data-line="formula" points={points(predicted).join(" ")} />
      </g>
      <path data-line="goal" d={`M${LEFT} ${y(goal)}H${right}`} />
      <text class="goal" x={right - 2} y={y(goal) - 4}>
        {t("sizing-plot.goal", { value: format(goal) })}
      </text>
    </g>
  );
}
