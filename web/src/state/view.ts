import { signal } from "@preact/signals";
import { embeddedView } from "./embedding";
import { store, stored } from "./storage";

/** Whether the student has chosen "Show everything". */
export const fullView = signal(embeddedView ? embeddedView === "full" : stored("view") === "full");

export function toggleView(): void {
  fullView.value = !fullView.value;
  store("view", fullView.value ? "full" : "simple");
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
