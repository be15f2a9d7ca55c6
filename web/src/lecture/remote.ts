/** The lecturer's keys, which are also those that a presentation remote sends. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isPlaying, send } from "../state/playground";
import { lectureIsOpen } from "../state/view";

export const qrIsOpen = signal(false);

export function toggleQr(): void {
  qrIsOpen.value = !qrIsOpen.value;
}

export function leave(): void {
  qrIsOpen.value = false;
  lectureIsOpen.value = false;
  if (document.fullscreenElement) void document.exitFullscreen();
}

const forward = (): Promise<void> => send("stepForward");
const back = (): Promise<void> => send("stepBack");

/** By the key's place, so that Q also works while a keyboard is typing Korean. */
const KEYS: Record<string, () => unknown> = {
  ArrowRight: forward,
  PageDown: forward,
  ArrowLeft: back,
  PageUp: back,
  Space: () => send(isPlaying.peek() ? "pause" : "play"),
  Home: () => send({ seek: { atMs: 0 } }),
  KeyQ: toggleQr,
  Escape: () => (qrIsOpen.peek() ? toggleQr() : leave()),
};

/** The keys mean the same whichever control was clicked last, unless a chart's table is open. */
function press(event: KeyboardEvent): void {
  const action = KEYS[event.key.toLowerCase() === "q" ? "KeyQ" : event.code];
  const isInDialog = document.querySelector("dialog[open]") !== null;
  if (!action || isInDialog || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** In full screen, the browser keeps Escape to itself. */
function followScreen(): void {
  if (!document.fullscreenElement) leave();
}

export function useRemote(): void {
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", press, { capture: true, signal: listening.signal });
    addEventListener("fullscreenchange", followScreen, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
