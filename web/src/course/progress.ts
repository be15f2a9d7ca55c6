/** What a student has done. It stays in the browser; without storage, it lasts for the visit. */

import { signal } from "@preact/signals";
import { store, stored } from "../state/storage";

export type Settings = Record<string, number>;

export interface Work {
  prediction?: number;
  settings?: Settings;
  passed?: boolean;
  explanation?: string;
}

interface Progress {
  /** The version of the format. */
  progress: 1;
  name: string;
  lessons: Record<string, Work>;
}

function isWork({ prediction = 0, settings = {}, explanation = "" }: Work): boolean {
  const numbers = [prediction, ...Object.values(settings)];
  return numbers.every(Number.isInteger) && typeof explanation === "string";
}

function parseProgress(text: string | null): Progress | null {
  try {
    const { progress, name, lessons } = JSON.parse(text ?? "");
    const fits = progress === 1 && Object.values<Work>(lessons).every(isWork);
    return fits ? { progress, name: String(name ?? ""), lessons } : null;
  } catch {
    return null;
  }
}

export const progress = signal<Progress>(
  parseProgress(stored("progress")) ?? { progress: 1, name: "", lessons: {} },
);

// Another tab, or another lesson embedded in the same course page.
addEventListener("storage", () => {
  progress.value = parseProgress(stored("progress")) ?? progress.value;
});

function keep(change: Partial<Progress>): void {
  progress.value = { ...progress.value, ...change };
  store("progress", JSON.stringify(progress.value));
}

export function workOn(lesson: string): Work {
  const { lessons } = progress.value;
  return (Object.hasOwn(lessons, lesson) && lessons[lesson]) || {};
}

export function note(lesson: string, work: Work): void {
  keep({ lessons: { ...progress.value.lessons, [lesson]: { ...workOn(lesson), ...work } } });
}

export function noteName(name: string): void {
  keep({ name });
}

/** For the next student at a shared computer. */
export function eraseProgress(): void {
  keep({ name: "", lessons: {} });
}

/** Adds an exported file's work to what is here, which wins. Returns whether it was such a file. */
export function importProgress(text: string): boolean {
  const other = parseProgress(text);
  if (!other) return false;
  const ids = Object.keys({ ...other.lessons, ...progress.value.lessons });
  const lessons = Object.fromEntries(
    ids.map((id) => [id, { ...other.lessons[id], ...workOn(id) }]),
  );
  keep({ name: progress.value.name || other.name, lessons });
  return true;
}
