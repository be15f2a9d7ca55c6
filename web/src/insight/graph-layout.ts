/** Gives each future a column by its depth, and a row beside the futures that it waits for. */

import type { FutureNode } from "../engine/types";
import type { Size } from "../ui/useSize";
import { type Box, clamp } from "./drawing";

const GUTTER = 26;
const WIDTHS = [124, 200] as const;
const PITCHES = [41, 76] as const;
const MOST_HEIGHT = 58;
const ROW_GAP = 5;

export interface GraphLayout extends Size {
  boxes: Box[];
}

export function layOutGraph(nodes: FutureNode[], room: Size): GraphLayout {
  const rows = assignRows(nodes);
  const rowCount = Math.max(...rows, 0) + 1;
  const columns = Math.max(...nodes.map((node) => node.depth), 0) + 1;
  const width = Math.floor(clamp((room.width + GUTTER) / columns - GUTTER, ...WIDTHS));
  const pitch = Math.floor(clamp(room.height / rowCount, ...PITCHES));
  const height = Math.min(pitch - ROW_GAP, MOST_HEIGHT);
  const spare = (room.width - columns * width) / Math.max(columns - 1, 1);
  const step = width + Math.floor(clamp(spare, GUTTER, 3 * GUTTER));
  const boxes = nodes.map((node, index) => ({
    x: node.depth * step,
    y: (rows[index] ?? 0) * pitch + (pitch - height) / 2,
    width,
    height,
  }));
  return { boxes, width: (columns - 1) * step + width, height: rowCount * pitch };
}

function assignRows(nodes: FutureNode[]): number[] {
  const rows = nodes.map(() => 0);
  const wanted = ({ sources }: FutureNode): number =>
    sources.reduce((sum, source) => sum + (rows[source] ?? 0), 0) / (sources.length || 1);
  for (let depth = 0; nodes.some((node) => node.depth === depth); depth++) {
    const column = nodes.filter((node) => node.depth === depth);
    let free = 0;
    for (const node of column.sort((a, b) => wanted(a) - wanted(b))) {
      const row = Math.max(wanted(node), free);
      rows[nodes.indexOf(node)] = row;
      free = row + 1;
    }
  }
  return rows;
}

/** Straight along the source's row, and then a curve into the target. */
export function linkPath(source: Box, target: Box): string {
  const [fromX, fromY] = [source.x + source.width, source.y + source.height / 2];
  const [toX, toY] = [target.x - 1, target.y + target.height / 2];
  const bend = toX - Math.min(toX - fromX, 2 * GUTTER);
  const middle = (bend + toX - 6) / 2;
  return `M ${fromX} ${fromY} H ${bend} C ${middle} ${fromY} ${middle} ${toY} ${toX - 6} ${toY} L ${toX} ${toY}`;
}
