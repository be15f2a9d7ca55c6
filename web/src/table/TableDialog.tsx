import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/translate";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import "./table.css";

const PAGE_ROWS = 100;

/** Words, or a button that does what a click on that part of the chart would. */
export type Cell = string | { text: string; label: string; act: () => void };

export interface Table {
  note: string;
  columns: string[];
  /** The first cell of each names it. */
  rows: Cell[][];
}

interface Props {
  title: string;
  table: Table;
  onClose: () => void;
}

export function TableDialog({ title, table: { note, columns, rows }, onClose }: Props): VNode {
  const [first, setFirst] = useState(0);
  const shown = rows.slice(first, first + PAGE_ROWS);
  return (
    <Dialog class="chart-table" title={title} closeLabel={t("table-close")} onClose={onClose}>
      <p>{rows.length > 0 ? note : t("table-empty")}</p>
      {rows.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the rows scroll, also by keyboard
        <section key={first} tabIndex={0} aria-label={title}>
          <table>
            <thead>
              <tr>
                {columns.map((name, column) => (
                  <th key={column} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.map((cells, row) => (
                <Row key={row} cells={cells} onAct={onClose} />
              ))}
            </tbody>
          </table>
        </section>
      )}
      {rows.length > PAGE_ROWS && (
        <div class="table-pages">
          <p role="status">
            {t("table-rows", { from: first + 1, to: first + shown.length, all: rows.length })}
          </p>
          <IconButton
            icon="previous"
            label={t("table-rows.previous")}
            disabled={first === 0}
            onClick={() => setFirst(first - PAGE_ROWS)}
          />
          <IconButton
            icon="next"
            label={t("table-rows.next")}
            disabled={first + PAGE_ROWS >= rows.length}
            onClick={() => setFirst(first + PAGE_ROWS)}
          />
        </div>
      )}
    </Dialog>
  );
}

function Row({ cells, onAct }: { cells: Cell[]; onAct: () => void }): VNode {
  const [name, ...values] = cells.map((cell) =>
    typeof cell === "string" ? (
      cell
    ) : (
      <button
        type="button"
        aria-label={cell.label}
        onClick={() => {
          onAct();
          cell.act();
        }}
      >
        {cell.text}
      </button>
    ),
  );
  return (
    <tr>
      <th scope="row">{name}</th>
      {values.map((value, column) => (
        <td key={column}>{value}</td>
      ))}
    </tr>
  );
}
