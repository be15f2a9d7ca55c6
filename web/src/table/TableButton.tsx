import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/translate";
import { IconButton } from "../ui/Icon";
import { onDemand } from "../ui/onDemand";
import type { Table } from "./TableDialog";

const TableDialog = onDemand(async () => (await import("./TableDialog")).TableDialog, "table");

/** Opens a chart's figures as they stand. A table that moved on could not be read aloud. */
export function TableButton({ of, tabulate }: { of: string; tabulate: () => Table }): VNode {
  const [table, setTable] = useState<Table | null>(null);
  const title = t("table-open", { chart: of });
  return (
    <>
      <IconButton icon="table" label={title} onClick={() => setTable(tabulate())} />
      {table && <TableDialog title={title} table={table} onClose={() => setTable(null)} />}
    </>
  );
}
