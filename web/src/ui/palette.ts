import { computed } from "@preact/signals";
import { dark } from "../state/screen";

const NAMES = [
  "ink",
  "muted",
  "rule",
  "edge",
  "card",
  "blocking",
  "cpu",
  "joining",
  "queue",
  "completed",
  "gave-up",
  "failed",
  "refused",
] as const;

export type Colour = (typeof NAMES)[number];
export type Palette = Record<Colour, string> & { font: string; dark: boolean };

/** The colours of `theme.css`, for canvases, which cannot read CSS variables. */
export const palette = computed(() => paletteOf(document.documentElement, dark.value));

export function paletteOf(element: Element, dark: boolean): Palette {
  const style = getComputedStyle(element);
  const colours = Object.fromEntries(
    NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]),
  ) as Record<Colour, string>;
  return { ...colours, font: `11px ${style.fontFamily}`, dark };
}
