import type { Size } from "../ui/useSize";

/** In pixels, with the gap. */
const LEAST_HEIGHT = 24;
const LEAST_WIDTH = 46;

export interface CarrierGrid {
  columns: number;
  /** How many of the carriers there is room for. */
  places: number;
  style: Record<string, number>;
}

/** One column of carriers if they fit, or else as few columns as will do. */
export function gridFor(count: number, { width, height }: Size): CarrierGrid {
  const mostRows = Math.max(Math.floor((height + 4) / LEAST_HEIGHT), 1);
  const mostColumns = Math.max(Math.floor(width / LEAST_WIDTH), 1);
  const columns = Math.max(Math.min(Math.ceil(count / mostRows), mostColumns), 1);
  const rows = Math.max(Math.min(Math.ceil(count / columns), mostRows), 1);
  return {
    columns,
    places: Math.min(count, columns * rows),
    style: { "--columns": columns, "--rows": rows },
  };
}

/** Places for the carriers that have not been started, since no task has needed them. */
export function vacancies(grid: CarrierGrid, started: number): number[] {
  return Array.from({ length: Math.max(grid.places - started, 0) }, (_, index) => index);
}
