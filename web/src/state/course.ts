import { signal } from "@preact/signals";

/** One of the course's own by its id, a teacher's from a link, or one from a file. */
export type LessonSource = { id: string } | { packed: string } | { text: string };

export const FIRST_LESSON = "task-thread-processor";

const fragment = (key: string): string | null =>
  new URLSearchParams(location.hash.slice(1)).get(key);

function lessonInAddress(): LessonSource | null {
  const [id, packed] = [new URLSearchParams(location.search).get("lesson"), fragment("lesson")];
  if (packed !== null) return { packed };
  return id ? { id } : null;
}

export const lessonSource = signal(lessonInAddress());

export type CourseTab = "lessons" | "cards" | "make" | "mark";

/** A student's link leads their teacher to the marking. */
export const courseTab = signal<CourseTab | null>(fragment("answer") === null ? null : "mark");

/** The page's own address, in its language if one was chosen, with nothing else. */
export function bareAddress(): URL {
  const address = new URL(location.pathname, location.origin);
  const language = new URLSearchParams(location.search).get("lang");
  if (language) address.searchParams.set("lang", language);
  return address;
}

export function addressOf(source: LessonSource | null): URL {
  const address = bareAddress();
  if (source && "id" in source) address.searchParams.set("lesson", source.id);
  if (source && "packed" in source) address.hash = `lesson=${source.packed}`;
  return address;
}

/** With null, back to the playground. */
export function openLesson(source: LessonSource | null): void {
  history.pushState(null, "", addressOf(source));
  lessonSource.value = source;
  courseTab.value = null;
}

addEventListener("popstate", () => {
  lessonSource.value = lessonInAddress();
});
