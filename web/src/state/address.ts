/** Keeps the address and the playground in step, so that a link, a reload and Back restore it. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Change } from "../engine/messages";
import type { Problem } from "../engine/types";
import { bareAddress, lessonSource } from "./course";
import { isFramed } from "./embedding";
import { address, beginEntry, kept, onOtherEntry, setAddress } from "./entry";
import { instantOnShow, type Place, PlaceReader, viewOnShow } from "./place";
import { engine, failure, frame, isPlaying, refusal, selectTask, send } from "./playground";
import { distinct } from "./signals";
import { template } from "./view";

/** The playground's own scenario, which needs no link. */
const FIRST_REVISION = 1;

/** What the editor last held, for the comments and layout that a link leaves out. */
export const [typed, keepTyped] = kept("typed", { text: "", isAccepted: true });

/** The browser lists each address in its history, so a run that is playing does not change it. */
const [latestInstant, keepInstant] = kept<Place>("instant", {});

/** Until the address's scenario is open, nothing else is shown, or written over it. */
export const isOpening = signal(true);

/** Null until the scenario has been changed. */
const packed = signal<Place | null>(null);
const view = distinct(viewOnShow);
const instant = distinct(instantOnShow);
const isSeeking = computed(() => frame.value?.transport.isSeeking);

let firstScenario = "";
let isFollowed = false;

/** The scenario comes last, where its checksum tells a link that was cut short. */
export function withPlace(base: URL, ...parts: Place[]): URL {
  const { run = null, ...place } = Object.assign({}, ...parts) as Place;
  const given = Object.entries({ ...place, run }).filter(([, value]) => value !== null);
  const linked = new URL(base);
  linked.hash = String(new URLSearchParams(given.map(([key, value]) => [key, String(value)])));
  return linked;
}

async function packScenario(): Promise<Place | null> {
  const { text } = await engine().ask("link");
  // An engine that has stopped gives no answer.
  return text ? { clicks: engine().draft?.clicks || null, run: text } : packed.peek();
}

/** A link to what the playground shows. */
export async function shareAddress(): Promise<URL> {
  return withPlace(bareAddress(), viewOnShow(), instantOnShow(), (await packScenario()) ?? {});
}

/** The student's work, at its start and ready for real threads. */
export const addressForRealThreads = computed(() => {
  const here = new URL(address.value);
  return packed.value ? withPlace(here, view.value, { clock: "live" }, packed.value) : here;
});

/** Replaces the scenario, or says in the notices why not. Resolves to whether it did. */
export async function openScenario(change: Change): Promise<boolean> {
  selectTask(null);
  const problem = await engine().change(change);
  refusal.value = problem && { problem, ofSetting: false };
  if (problem || failure.value) return false;
  template.value = "template" in change ? change.template : null;
  return true;
}

/** The same for one that the student was given, from which Undo leads nowhere. */
export async function openGiven(change: Change): Promise<boolean> {
  const isOpen = await openScenario(change);
  if (isOpen) await send("forgetUndo");
  return isOpen;
}

/** For a scenario that has nothing to do with the one on show, which Back then returns to. */
export function leaveScenario(): void {
  if (packed.peek()) beginEntry(new URL(address.peek()));
}

async function openAddress(): Promise<void> {
  const { hash, searchParams } = new URL(address.peek());
  const fragment = new URLSearchParams(hash.slice(1));
  const [run, name] = [fragment.get("run"), searchParams.get("template")];
  if (lessonSource.peek() || fragment.has("answer")) return;
  if (run !== null) {
    for (const [key, value] of Object.entries(latestInstant.peek())) {
      fragment.set(key, String(value));
    }
    const place = new PlaceReader(fragment);
    const opened = await openGiven({ link: place.link(run), typed: typed.peek().text });
    if (opened) await place.restoreView();
  } else if (fragment.size > 0) {
    const problem: Problem = { path: "", place: null, fault: { code: "damaged-link" } };
    refusal.value = { problem, ofSetting: false };
  } else if (name) {
    await openGiven({ template: name });
  } else if (engine().revision.peek() > FIRST_REVISION) {
    await openGiven({ command: { open: firstScenario } });
  }
}

async function follow(): Promise<void> {
  isOpening.value = true;
  await openAddress();
  isFollowed = !failure.peek();
  isOpening.value = false;
}

/** To be called once, when the engine has been started. */
export function followAddress(): void {
  onOtherEntry(follow);
  // At once, and again on a retry if the engine failed before it had opened the address.
  effect(() => {
    if (!failure.value && !isFollowed) untracked(follow);
  });

  effect(() => {
    const revision = engine().revision.value;
    if (revision === FIRST_REVISION) firstScenario = engine().json;
    if (revision <= FIRST_REVISION || lessonSource.value) return;
    void packScenario().then((latest) => {
      packed.value = latest;
    });
  });
  const isWritable = computed(
    () => packed.value !== null && !(lessonSource.value || isOpening.value || isSeeking.value),
  );
  effect(() => {
    if (!isWritable.value) return;
    const at = isPlaying.value ? instant.peek() : instant.value;
    const parts = [view.value, at, packed.value ?? {}];
    untracked(() => setAddress(withPlace(new URL(address.value), ...parts)));
  });
  effect(() => {
    // Frames share their host's allowance of writes.
    if (isWritable.value && !isFramed) keepInstant(instant.value);
  });
}
