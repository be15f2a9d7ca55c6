import type { Table } from "../table/TableDialog";
import { formatInstant } from "../text/format";
import { t } from "../text/translate";
import { type ChartSpec, type Lines, nameOf, valuesAt } from "./specs";

/** A row for each change, and one for the end. */
export function tabulate<Field extends string>(
  spec: ChartSpec<Field>,
  series: Lines<Field>,
): Table {
  const points = series.atMs.map((ms, index) => ({ ms, values: valuesAt(spec, series, index) }));
  const changes = points.filter(
    ({ values }, index) =>
      index === points.length - 1 || values.join() !== points[index - 1]?.values.join(),
  );
  const upsets = series.upsets.map(([from, to]) =>
    t("chart-table.upset", { from: formatInstant(from), to: formatInstant(to) }),
  );
  return {
    note: [t("chart-table"), ...upsets].join(" "),
    columns: [t("chart-table.time"), ...spec.traces.map(nameOf)],
    rows: changes.map(({ ms, values }) => [formatInstant(ms), ...values]),
  };
}
