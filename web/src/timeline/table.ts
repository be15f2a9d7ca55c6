import type { Span, Timeline } from "../engine/types";
import { selectTask } from "../state/playground";
import { focusStory } from "../story/Story";
import type { Cell, Table } from "../table/TableDialog";
import { formatInstant } from "../text/format";
import { t } from "../text/translate";
import { type BarStyle, nameOf } from "./paint";

const COLUMNS = ["thread", "from", "to", "doing", "task"];

/** A row for each bar. `firstRow` counts the threads that are scrolled out of view above. */
export function tabulate(
  { fromMs, toMs, totalRows, rows }: Timeline,
  firstRow: number,
  describe: (style: BarStyle) => string,
): Table {
  return {
    note: t("timeline-table", {
      first: firstRow + 1,
      last: firstRow + rows.length,
      all: totalRows,
      from: formatInstant(fromMs),
      to: formatInstant(toMs),
    }),
    columns: COLUMNS.map((name) => t(`timeline-table.${name}`)),
    rows: rows.flatMap((row) =>
      row.spans
        .filter(([from, to, , task]) => to > from || task > 0)
        .map((span) => {
          const [from, to, activity, , wasted] = span;
          const doing = describe(activity) + (wasted ? `, ${describe("wasted")}` : "");
          return [nameOf(row), formatInstant(from), formatInstant(to), doing, taskOf(span)];
        }),
    ),
  };
}

function taskOf([, , , task, , stage]: Span): Cell {
  if (task === 0) return stage ?? t("no-value");
  const act = (): void => {
    selectTask(task);
    focusStory();
  };
  const text = [task, stage].filter(Boolean).join(" ");
  return { text, label: t("story-open", { task: text }), act };
}
