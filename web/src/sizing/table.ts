import type { SweepCell } from "../engine/types";
import type { Table } from "../table/TableDialog";
import { formatDuration } from "../text/format";
import { t } from "../text/translate";
import type { Shown } from "./state";
import {
  describeGoal,
  describeValues,
  figuresOf,
  formatShare,
  formatValue,
  titleOf,
} from "./words";

/** A row for each size, of a curve or a heat map alike. */
export function tabulate({ outline, cells }: Shown, onPlay: (cell: SweepCell) => void): Table {
  const hasFormula = cells.some(({ formula }) => "lost" in formula);
  const rowOf = (cell: SweepCell): Table["rows"][number] => {
    const { latency, lost } = figuresOf(outline, cell);
    const [text, values] = [t("play"), describeValues(outline, cell)];
    return [
      ...cell.values.map(formatValue),
      t("sizing-verdict", { verdict: cell.verdict }),
      cell.verdict === "overloaded" ? t("no-value") : latency,
      lost,
      ...(hasFormula ? [describeFormula(cell)] : []),
      { text, label: `${text}: ${values}`, act: () => onPlay(cell) },
    ];
  };
  return {
    note: `${describeGoal(outline)} ${t("sizing-table")}`,
    columns: [
      ...outline.axes.map(titleOf),
      t("sizing-table.verdict"),
      t("sizing-plot.latency", { statistic: outline.goal.statistic }),
      t("sizing-plot.lost"),
      ...(hasFormula ? [t("sizing-key.formula")] : []),
      t("sizing-table.play"),
    ],
    rows: cells.toSorted(bySize).map(rowOf),
  };
}

function bySize({ values: a }: SweepCell, { values: b }: SweepCell): number {
  return a.map((value, axis) => value - (b[axis] ?? 0)).find(Boolean) ?? 0;
}

function describeFormula({ formula }: SweepCell): string {
  if (!("lost" in formula) || formula.latencyMs === null) return t("no-value");
  return `${formatDuration(formula.latencyMs)}; ${formatShare(formula.lost)}`;
}
