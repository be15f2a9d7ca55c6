import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";

/** Like `computed`, but an equal value is no change. Every frame brings fresh objects. */
export function distinct<T>(read: () => T): ReadonlySignal<T> {
  let last: { json: string; value: T } | undefined;
  return computed(() => {
    const value = read();
    const json = JSON.stringify(value);
    if (!last || last.json !== json) last = { json, value };
    return last.value;
  });
}

/**
 * Follows `source`, but keeps each value for at least `holdMs()`. The latest value always arrives
 * in the end, and no timer runs while nothing changes.
 */
export function paced<T>(source: ReadonlySignal<T>, holdMs: () => number): ReadonlySignal<T> {
  const shown = signal(source.peek());
  let shownAt = Number.NEGATIVE_INFINITY;
  effect(() => {
    const latest = source.value;
    const waitMs = shownAt + holdMs() - performance.now();
    if (latest === shown.peek()) return;
    const show = (): void => {
      shownAt = performance.now();
      shown.value = latest;
    };
    if (waitMs <= 0) return show();
    const timer = setTimeout(show, waitMs);
    return () => clearTimeout(timer);
  });
  return shown;
}
