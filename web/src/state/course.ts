import { signal } from "@preact/signals";
import { beginEntry, kept, onOtherEntry } from "./entry";

/** One of the course's own by its id, a teacher's from a link, or one from a file. */
export type LessonSource = { id: string } | { packed: string } | { text: string };

export const FIRST_LESSON = "task-thread-processor";

const EMBED_KEYS = ["embed", "view", "panels", "lock"];

/** A file has no address. */
const [lessonFile] = kept<string | null>("lesson", null);

export const fragment = (key: string): string | null =>
  new URLSearchParams(location.hash.slice(1)).get(key);

function lessonInAddress(): LessonSource | null {
  const [id, packed] = [new URLSearchParams(location.search).get("lesson"), fragment("lesson")];
  if (lessonFile.value !== null) return { text: lessonFile.value };
  if (packed !== null) return { packed };
  return id ? { id } : null;
}

export const lessonSource = signal(lessonInAddress());

/** The latest lesson that has opened, or has been refused for a reason. */
export const settledLesson = signal<{ source: LessonSource; refusal: string | null } | null>(null);

/** The latest that came from a teacher's link or file. Its answers are marked against it. */
export const ownLesson = signal<{ source: LessonSource; id: string } | null>(null);

export type CourseTab = "lessons" | "cards" | "make" | "mark";

export const courseTab = signal<CourseTab | null>(null);

/** Students' links that were opened here, until the marking takes them. */
export const answerLinks = signal<string[]>([]);

function markAnswerInAddress(): void {
  if (fragment("answer") === null) return;
  answerLinks.value = [...answerLinks.value, location.href];
  courseTab.value = "mark";
}

markAnswerInAddress();
addEventListener("hashchange", markAnswerInAddress);

/** The page's own address, in its language if one was chosen, with no scenario or lesson. */
export function bareAddress({ ofEmbed = false } = {}): URL {
  const address = new URL(location.pathname, location.origin);
  for (const [key, value] of new URLSearchParams(location.search)) {
    if (key === "lang" || (ofEmbed && EMBED_KEYS.includes(key)))
      address.searchParams.set(key, value);
  }
  return address;
}

export function addressOf(source: LessonSource | null, address = bareAddress()): URL {
  if (source && "id" in source) address.searchParams.set("lesson", source.id);
  if (source && "packed" in source) address.hash = `lesson=${source.packed}`;
  return address;
}

/** With null, back to the playground. */
export function openLesson(source: LessonSource | null): void {
  const lesson = source && "text" in source ? source.text : null;
  beginEntry(addressOf(source, bareAddress({ ofEmbed: true })), { lesson });
  lessonSource.value = source;
  courseTab.value = null;
}

onOtherEntry(() => {
  lessonSource.value = lessonInAddress();
  if (fragment("answer") === null) courseTab.value = null;
});
