import { signal } from "@preact/signals";
import { embeddedView } from "./embedding";

const STORAGE_KEY = "poolscope.view";

function wasFull(): boolean {
  try {
    return localStorage.getItem(STORAGE_KEY) === "full";
  } catch {
    return false;
  }
}

/** Whether the student has chosen "Show everything". */
export const fullView = signal(embeddedView ? embeddedView === "full" : wasFull());

export function toggleView(): void {
  fullView.value = !fullView.value;
  try {
    localStorage.setItem(STORAGE_KEY, fullView.value ? "full" : "simple");
  } catch {
    // Storage is blocked, so the choice lasts only for this visit.
  }
}

export const PANELS = ["pool", "more", "build", "scenario", "java"] as const;

/** The open tab of the full view's settings. */
export const panel = signal<(typeof PANELS)[number]>("pool");

/** The instant that the charts and the timeline all point at. */
export const cursorMs = signal<number | null>(null);

export const galleryIsOpen = signal(false);
export const importIsOpen = signal(false);
export const codeIsOpen = signal(false);

export const sizingIsOpen = signal(false);

export const shareIsOpen = signal(false);
export const lectureIsOpen = signal(false);

export const downloadsAreOpen = signal(false);

/** The template that the scenario began as. */
export const template = signal<string | null>(null);
