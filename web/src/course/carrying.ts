/** A frame has storage of its own, so a link to a new tab takes the lesson's work along. */

import { effect } from "@preact/signals";
import { lessonWithWork } from "../app/OwnTabLink";
import { askCourse } from "../engine/course";
import { shareAddress } from "../state/address";
import { addressOf, bareAddress, fragment, type LessonSource, lessonSource } from "../state/course";
import { isFramed } from "../state/embedding";
import { address, setAddress } from "../state/entry";
import { importProgress, progress, workOn } from "./progress";
import type { OpenLesson } from "./showing";

/** A lesson from a file goes into the link whole. */
async function linkable(source: LessonSource): Promise<LessonSource> {
  return "text" in source ? { packed: await askCourse("pack", source.text) } : source;
}

/** With null, to the scenario on the stage. */
export async function linkTo(lesson: LessonSource | null): Promise<URL> {
  return lesson ? addressOf(await linkable(lesson)) : shareAddress();
}

/** Leaves the address without it, so that the link can be passed on. */
export function takeCarriedWork(): void {
  if (!importProgress(fragment("work") ?? "")) return;
  const here = new URL(address.peek());
  here.hash = here.hash.replace(/work=[^&]*&?/, "");
  setAddress(here);
}

/** Until the function that it returns is called. */
export function offerOwnTab({ text, sheet: { id } }: OpenLesson): () => void {
  if (!isFramed) return () => {};
  const linked = linkable(lessonSource.peek() ?? { text });
  let isOpen = true;
  const stop = effect(() => {
    const work = JSON.stringify({ ...progress.value, name: "", lessons: { [id]: workOn(id) } });
    void linked.then((lesson) => {
      const link = addressOf(lesson, bareAddress({ ofEmbed: true }));
      link.hash = [new URLSearchParams({ work }), link.hash.slice(1)].filter(Boolean).join("&");
      if (isOpen) lessonWithWork.value = link;
    });
  });
  return () => {
    stop();
    isOpen = false;
    lessonWithWork.value = null;
  };
}
