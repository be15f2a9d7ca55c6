/** The browser's current history entry, which is what a reload or Back returns to. */

import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { isFramed } from "./embedding";
import { paced } from "./signals";

/** Safari refuses more than 100 writes in 30 s. */
const WRITE_MS = 400;

interface Entry {
  address: string;
  /** What belongs to this visit, and in no link. */
  kept: Record<string, unknown>;
}

const read = (): Entry => ({ address: location.href, kept: history.state?.kept ?? {} });

const entry = signal(read());

function write(): void {
  const { address, kept } = entry.peek();
  history.replaceState({ ...history.state, kept }, "", address);
}

paced(entry, () => WRITE_MS).subscribe(write);
addEventListener("beforeunload", write);

const returnListeners: (() => void)[] = [];

// As one change, or an effect would write what was on show into the entry that has come back.
addEventListener("popstate", () =>
  batch(() => {
    entry.value = read();
    for (const listener of returnListeners) listener();
  }),
);

/** For Back, Forward, and a link that differs only in its fragment. */
export function onOtherEntry(listener: () => void): void {
  returnListeners.push(listener);
}

export const address = computed(() => entry.value.address);

export function setAddress({ href }: URL): void {
  if (href !== address.peek()) entry.value = { ...entry.peek(), address: href };
}

/** Back then returns to what was on show. A frame must not fill its host's history. */
export function beginEntry(next: URL, kept: Entry["kept"] = {}): void {
  write();
  history[isFramed ? "replaceState" : "pushState"]({ kept }, "", next);
  entry.value = read();
}

export function reloadAt(next: URL): void {
  setAddress(next);
  write();
  location.reload();
}

/** A value that the entry holds, and the function that changes it. */
export function kept<T>(key: string, initial: T): [ReadonlySignal<T>, (value: T) => void] {
  const keep = (value: T): void => {
    entry.value = { ...entry.peek(), kept: { ...entry.peek().kept, [key]: value } };
  };
  return [computed(() => (entry.value.kept[key] as T | undefined) ?? initial), keep];
}

/** A signal that outlives a reload, and is the same in every entry. */
export function lasting<T>(key: string, initial: T): Signal<T> {
  const [inEntry, keep] = kept(key, initial);
  const value = signal(inEntry.peek());
  effect(() => {
    if (inEntry.value !== value.value) keep(value.value);
  });
  return value;
}
