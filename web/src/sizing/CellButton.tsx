import type { ComponentChildren, CSSProperties, VNode } from "preact";
import type { CellVerdict, SweepCell } from "../engine/types";
import { t } from "../text/translate";
import type { ViewProps } from "./Result";
import { pointed, type Shown } from "./state";
import { answerCell, describeCell, describeValues } from "./words";

/** So that no verdict is told by colour alone. */
export const SIGNS: Record<CellVerdict, string> = {
  meets: "✓",
  unsure: "?",
  misses: "✕",
  overloaded: "↑",
};

export function isSameCell(a: SweepCell | null | undefined, b: SweepCell): boolean {
  return a?.values.every((value, index) => value === b.values[index]) ?? false;
}

/** A chart is one stop for Tab. The arrow keys move on from there. */
function tabStop(shown: Shown): SweepCell | undefined {
  return answerCell(shown) ?? shown.cells[0];
}

interface CellButtonProps extends ViewProps {
  cell: SweepCell;
  style?: CSSProperties;
  children?: ComponentChildren;
}

export function CellButton({ shown, cell, onPlay, style, children }: CellButtonProps): VNode {
  const { outline, answer } = shown;
  const point = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    pointed.value = cell;
    // Wording thousands of cells in advance would take longer than simulating them.
    currentTarget.setAttribute("aria-description", describeCell(outline, cell)[1]);
  };
  return (
    <button
      type="button"
      class="sizing-cell"
      style={style}
      data-verdict={cell.verdict}
      data-answer={(answer?.code === "found" && answerCell(shown) === cell) || undefined}
      tabIndex={isSameCell(tabStop(shown), cell) ? 0 : -1}
      onPointerEnter={point}
      onFocus={point}
      onClick={() => onPlay(cell)}
    >
      <span class="unseen">
        {t("sizing-cell", { values: describeValues(outline, cell), verdict: cell.verdict })}
      </span>
      {children}
    </button>
  );
}

export function VerdictKey({ children }: { children?: ComponentChildren }): VNode {
  return (
    <ul class="key">
      {Object.entries(SIGNS).map(([verdict, sign]) => (
        <li key={verdict}>
          <span class="sizing-sign" data-verdict={verdict} aria-hidden="true">
            {sign}
          </span>
          {t("sizing-verdict", { verdict })}
        </li>
      ))}
      {children}
    </ul>
  );
}
