/** Where a curve's values fall on its axes, from 0 to 1. */

import type { SweepAxis, SweepCell, SweepGoal } from "../engine/types";
import { UNBOUNDED } from "../state/playground";

export interface Ruler {
  place(value: number): number;
  ticks: number[];
}

/** Values that leap, as a queue's do, are spaced evenly. Others are to scale. */
export function settingRuler(axis: SweepAxis, cells: SweepCell[], mostTicks: number): Ruler {
  const values = [...new Set([...axis.values, ...cells.map((cell) => cell.values[0] ?? 0)])];
  values.sort((a, b) => a - b);
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  const middle = values[values.length >> 1] ?? 0;
  const leaps = last === UNBOUNDED || middle - first < (last - first) / 5;
  const rank = (value: number): number => {
    const index = values.findLastIndex((it) => it <= value);
    const [below = value, above = below] = [values[index], values[index + 1]];
    return index + (above > below ? (value - below) / (above - below) : 0);
  };
  const share = (value: number): number =>
    leaps ? rank(value) / (values.length - 1) : (value - first) / (last - first);
  const margin = 0.5 / Math.min(axis.values.length + 1, 30);
  const place = (value: number): number =>
    last > first ? margin + share(value) * (1 - 2 * margin) : 0.5;
  const ticks: number[] = [];
  for (const value of leaps ? values : [...axis.values, last]) {
    const before = ticks.at(-1);
    if (before === undefined || place(value) - place(before) >= 1 / mostTicks) ticks.push(value);
  }
  return { place, ticks };
}

/** The goal is always in view, and what lies far above it runs off the top. */
export function latencyRuler(cells: SweepCell[], goal: SweepGoal): Ruler {
  const highs = cells.map(({ verdict, latencyMs }) =>
    verdict === "overloaded" ? 0 : (latencyMs?.high ?? 0),
  );
  const least = Math.min(...highs.filter((high) => high > 0));
  const ceiling = Math.max(4 * goal.underMs, 2 * least);
  const top = 1.05 * Math.max(1.2 * goal.underMs, Math.min(Math.max(...highs), ceiling));
  const decade = 10 ** Math.floor(Math.log10(top / 5));
  const step = decade * ([1, 2, 5].find((it) => it * decade >= top / 5) ?? 10);
  return {
    place: (value) => value / top,
    ticks: Array.from({ length: Math.floor(top / step) + 1 }, (_, index) => index * step),
  };
}

/** By powers of ten, with everything smaller, and none, at the bottom. */
export function lossRuler(goal: SweepGoal): Ruler {
  const decades = Math.max(1 - Math.floor(Math.log10(goal.lost || 1e-3) + 1e-9), 2) + 1;
  const powers = Array.from({ length: decades }, (_, index) => 10 ** -index);
  return {
    place: (value) => Math.max(1 + Math.log10(value) / decades, 0),
    ticks: [0, ...powers],
  };
}
