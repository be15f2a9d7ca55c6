import type { VNode } from "preact";
import type { WorkKind } from "../engine/types";
import "./chip.css";

interface ChipProps {
  kind: WorkKind;
  number?: number | undefined;
  wasted?: boolean;
}

/** A task. Its shape tells its kind, as its colour does. */
export function Chip({ kind, number, wasted }: ChipProps): VNode {
  return (
    <span class="chip" data-kind={kind} data-wasted={wasted || undefined} aria-hidden="true">
      {number}
    </span>
  );
}
