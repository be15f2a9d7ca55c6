import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { SweepAxis, SweepCell, SweepGoal } from "../engine/types";
import { formatDuration } from "../text/format";
import { t } from "../text/translate";
import { CellButton, SIGNS, VerdictKey } from "./CellButton";
import "./heat-map.css";
import type { ViewProps } from "./Result";
import { formatShare, formatValue, titleOf } from "./words";

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** The first setting runs across, and the second down. */
export function HeatMap({ shown, onPlay }: ViewProps): VNode | null {
  const [across, down] = shown.outline.axes;
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => showAnswer(scroller.current), [shown.answer]);
  if (!across || !down) return null;
  const cells = new Map(shown.cells.map((cell) => [cell.values.join(), cell]));
  const [littleColumn, littleRow] = [firstPastLittle(across), firstPastLittle(down)];
  return (
    <div class="heat-map">
      <p class="heat-map-across">{titleOf(across)}</p>
      <p class="heat-map-down">{titleOf(down)}</p>
      <div class="heat-map-scroller" ref={scroller}>
        <table aria-label={t("sizing-chart")} onKeyDown={moveFocus}>
          <thead>
            <tr>
              <td />
              {across.values.map((x) => (
                <th key={x} scope="col" data-little={x === littleColumn || undefined}>
                  {formatValue(x)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {down.values.map((y) => (
              <tr key={y} data-little={y === littleRow || undefined}>
                <th scope="row">{formatValue(y)}</th>
                {across.values.map((x) => {
                  const cell = cells.get(`${x},${y}`);
                  return (
                    <td key={x} data-little={x === littleColumn || undefined}>
                      {cell && <Tile shown={shown} cell={cell} onPlay={onPlay} />}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <VerdictKey>
        <li>{t("sizing-key.tile", { statistic: shown.outline.goal.statistic })}</li>
        {(littleColumn ?? littleRow) !== undefined && (
          <li>
            <span class="sizing-line" data-line="little" />
            {t("sizing-key.little")}
          </li>
        )}
      </VerdictKey>
    </div>
  );
}

/** Drawn once as its cell comes, and once more with the answer. */
function Tile({ shown, cell, onPlay }: ViewProps & { cell: SweepCell }): VNode {
  return useMemo(() => {
    const latency = cell.verdict === "overloaded" ? null : cell.latencyMs;
    const style = { "--heat": heatOf(cell, shown.outline.goal) };
    return (
      <CellButton shown={shown} cell={cell} onPlay={onPlay} style={style}>
        {latency && <span>{formatDuration(latency.value)}</span>}
        <span>
          <b aria-hidden="true">{SIGNS[cell.verdict]}</b>{" "}
          {cell.lost.value > 0 && formatTileShare(cell.lost.value)}
        </span>
      </CellButton>
    );
  }, [cell]);
}

/** A tile has no room for more zeros. */
function formatTileShare(share: number): string {
  return share < 1e-4 ? `<${formatShare(1e-4)}` : formatShare(share);
}

/** From 0 at the goal to 1 at four times its latency, or a hundred times its losses. */
function heatOf({ latencyMs, lost }: SweepCell, goal: SweepGoal): number {
  const slow = Math.log2((latencyMs?.value ?? Number.POSITIVE_INFINITY) / goal.underMs) / 2;
  const lossy = Math.log10(lost.value / (goal.lost || 0.001)) / 2;
  return Math.min(Math.max(slow, lossy, 0), 1);
}

function firstPastLittle({ values, littleAt }: SweepAxis): number | undefined {
  const index = littleAt === null ? -1 : values.findIndex((value) => value > littleAt);
  return index > 0 ? values[index] : undefined;
}

function showAnswer(scroller: HTMLElement | null): void {
  const tile = scroller?.querySelector("[data-answer]")?.closest("td");
  if (!scroller || !tile) return;
  const [left, top] = [tile.offsetLeft + tile.offsetWidth / 2, tile.offsetTop];
  scroller.scrollTo(left - scroller.clientWidth / 2, top - scroller.clientHeight / 2);
}

/** It passes over gaps, where a cell is still to come or could not be made. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLTableElement }): void {
  const step = STEPS[event.key];
  const from = document.activeElement?.closest("td");
  const row = from?.closest("tr");
  if (!step || !from || !row) return;
  event.preventDefault();
  for (let distance = 1; ; distance++) {
    const { rows } = event.currentTarget;
    const next =
      rows[row.rowIndex + step[0] * distance]?.cells[from.cellIndex + step[1] * distance];
    const button = next?.querySelector("button");
    button?.focus();
    if (!next || button) return;
  }
}
