import type { Size } from "../ui/useSize";

/** A grid of square cells. `pitch` is a cell and its gap, in pixels. */
export interface Cells {
  pitch: number;
  columns: number;
  rows: number;
}

/** Few sizes, so that the grid does not twitch with every task. */
const PITCHES = [46, 38, 32, 27, 20, 15, 12, 10, 8];

/** Below this, a cell has no room for a task's number. */
export const NUMBERED_PITCH = 27;

function cellsOf(pitch: number, { width, height }: Size): Cells {
  return {
    pitch,
    columns: Math.max(Math.floor(width / pitch), 1),
    rows: Math.floor(height / pitch),
  };
}

export function smallestCells(size: Size): Cells {
  return cellsOf(Math.min(...PITCHES), size);
}

/** The largest cells of which `count` fit, or else the smallest. */
export function fitCells(count: number, size: Size): Cells {
  const grids = PITCHES.map((pitch) => cellsOf(pitch, size));
  return grids.find(({ columns, rows }) => columns * rows >= count) ?? smallestCells(size);
}

/** Shows every place of a short queue, but keeps its tasks numbered for as long as they fit. */
export function fitQueue(length: number, capacity: number, size: Size): Cells {
  const numbered = cellsOf(NUMBERED_PITCH, size);
  return fitCells(Math.max(length, Math.min(capacity, numbered.columns * numbered.rows)), size);
}

/** A long number would spill out of its cell. */
export function numberIn({ pitch }: Cells, number: number): number | undefined {
  return pitch >= NUMBERED_PITCH && String(number).length * 8 < pitch ? number : undefined;
}
