/** Whether anybody can see the page. One that is hidden or scrolled away does no work. */

import { computed, signal } from "@preact/signals";
import { isFramed } from "./embedding";

const tabIsShown = signal(!document.hidden);
const frameIsShown = signal(!isFramed);

document.addEventListener("visibilitychange", () => {
  tabIsShown.value = !document.hidden;
});

/** Resolves when the host first shows the frame, and at once in a tab of our own. */
export const firstSight = new Promise<void>((seen) => {
  if (!isFramed) return seen();
  new IntersectionObserver((changes) => {
    frameIsShown.value = changes.at(-1)?.isIntersecting ?? false;
    if (frameIsShown.value) seen();
  }).observe(document.documentElement);
});

export const isInSight = computed(() => tabIsShown.value && frameIsShown.value);
