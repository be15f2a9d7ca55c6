import { type ReadonlySignal, signal } from "@preact/signals";
import { isEmbed, isFramed } from "./embedding";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

/** There is no room for a sidebar, so the page is one column. */
export const oneColumn = media(isEmbed ? "all" : "(width < 1040px)");
/** The header has room for all of its buttons. */
export const roomy = media("(width >= 1180px)");
/** The stage runs from top to bottom. A course page's column is narrow, but has no height to spare. */
export const upright = media(`(width < ${isEmbed ? 660 : 760}px)`);
export const dark = media("(prefers-color-scheme: dark)");
export const reducedMotion = media("(prefers-reduced-motion: reduce)");

/** Phones have little memory and battery to spare for real threads, whichever way they are held. */
export function isPhone(): boolean {
  // A frame may be small on any screen.
  const query = "(width < 600px), (pointer: coarse) and (height < 600px)";
  return matchMedia(isFramed ? "(pointer: coarse)" : query).matches;
}
