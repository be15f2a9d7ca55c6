/**
 * Stuck threads stand on the left, in a band for each executor, and what they wait for on the right.
 * An arrow leads from there back to the threads that it needs, which closes a deadlock's ring.
 */

import type { StuckThread, Waiter } from "../engine/types";
import type { Size } from "../ui/useSize";
import { type Arrow, type Box, clamp } from "./drawing";

const TITLE = 21;
const PADDING = 4;
const BLOCK_GAP = 6;
/** Above a band, for the arrow that comes back to it. */
const RETURN_ROOM = 28;
const RETURN_SPACING = 12;
const PITCHES = [20, 34] as const;

/** The threads of one executor, or the callers. */
interface Band {
  executor: string | null;
  blocks: Block[];
}

/** Threads of one band that wait for the same kind of thing in the same place. */
interface Block {
  first: Waiter;
  /** The executor whose threads must move first. Null for callers, and undefined for nobody. */
  needs: string | null | undefined;
  threads: StuckThread[];
}

export interface WaitsLayout extends Size {
  bands: { executor: string | null; box: Box }[];
  blocks: { first: Waiter; box: Box }[];
  rows: { stuck: StuckThread; left: Box; right: Box }[];
  /** Words along the arrows. Those with a waiter say what its block needs. */
  labels: { of: Waiter | null; box: Box }[];
  arrows: Arrow[];
}

function groupThreads(all: StuckThread[]): Band[] {
  const needsOf = (waiter: Waiter): Block["needs"] => {
    if ("on" in waiter) return all.find((other) => other.waiter.thread === waiter.on)?.executor;
    if (waiter.code === "own-thread") return all.find((it) => it.waiter === waiter)?.executor;
    return waiter.code === "dropped" || waiter.code === "nothing" ? undefined : waiter.executor;
  };
  const blockKey = ({ waiter }: StuckThread): string =>
    JSON.stringify([
      waiter.code,
      "name" in waiter && waiter.name,
      "executor" in waiter ? waiter.executor : needsOf(waiter),
    ]);
  return groupBy(all, (stuck) => stuck.executor).map((ofBand) => ({
    executor: ofBand[0].executor,
    blocks: groupBy(ofBand, blockKey).map((threads) => {
      const first = threads[0].waiter;
      return { first, needs: needsOf(first), threads };
    }),
  }));
}

function groupBy<T>(items: T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

export function layOutWaits(all: StuckThread[], room: Size): WaitsLayout {
  const bands = groupThreads(all);
  const blocks = bands.flatMap((band) => band.blocks);
  const needed = bands.filter((band) => blocks.some((block) => block.needs === band.executor));
  const fixed = needed.length * RETURN_ROOM + blocks.length * (TITLE + PADDING + BLOCK_GAP);
  const pitch = Math.floor(clamp((room.height - fixed) / all.length, ...PITCHES));
  const width = Math.min(room.width, 720);
  const gap = clamp(width * 0.16, 26, 110);
  const boxWidth = (width - gap - RETURN_SPACING * (needed.length + 0.5)) / 2;
  const rightX = boxWidth + gap;

  const layout: WaitsLayout = {
    width,
    height: 0,
    bands: [],
    blocks: [],
    rows: [],
    labels: [],
    arrows: [],
  };
  let y = 0;
  for (const band of bands) {
    if (needed.includes(band)) y += RETURN_ROOM;
    const top = y;
    for (const { first, threads } of band.blocks) {
      const height = TITLE + threads.length * pitch + PADDING;
      layout.blocks.push({ first, box: { x: rightX, y, width: boxWidth, height } });
      layout.labels.push({
        of: null,
        box: { x: boxWidth, y: y + TITLE + pitch / 2 - 19, width: gap, height: 16 },
      });
      threads.forEach((stuck, index) => {
        const row = { y: y + TITLE + index * pitch, width: boxWidth - 14, height: pitch - 3 };
        const middle = row.y + row.height / 2;
        layout.rows.push({ stuck, left: { ...row, x: 7 }, right: { ...row, x: rightX + 7 } });
        const path = `M ${boxWidth - 7} ${middle} L ${rightX + 6} ${middle}`;
        layout.arrows.push({ path, pointing: "right", tone: "joining" });
      });
      y += height + BLOCK_GAP;
    }
    const box = { x: 0, y: top, width: boxWidth, height: y - BLOCK_GAP - top };
    layout.bands.push({ executor: band.executor, box });
  }
  layout.height = y - BLOCK_GAP;
  needed.forEach((band, lane) => {
    const target = layout.bands[bands.indexOf(band)];
    const sources = layout.blocks.filter((_, index) => blocks[index]?.needs === band.executor);
    if (target) addReturn(layout, sources, target.box, lane);
  });
  return layout;
}

/** Round the right-hand side and over the top, in a lane of its own. */
function addReturn(
  layout: WaitsLayout,
  sources: WaitsLayout["blocks"],
  target: Box,
  lane: number,
): void {
  const [toX, overY] = [target.width / 2, target.y - RETURN_ROOM / 2 - 2];
  for (const { box } of sources) {
    const [fromX, fromY] = [box.x + box.width, box.y + box.height / 2];
    const aroundX = fromX + RETURN_SPACING * (lane + 1);
    const path = `M ${fromX} ${fromY} H ${aroundX} V ${overY} H ${toX} L ${toX} ${target.y - 1}`;
    layout.arrows.push({ path, pointing: "down", tone: "running" });
  }
  const box = { x: toX, y: overY - 9, width: layout.width - toX - RETURN_SPACING, height: 18 };
  layout.labels.push({ of: sources[0]?.first ?? null, box });
}
