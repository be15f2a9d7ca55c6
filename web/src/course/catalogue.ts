/** The course's own lessons and cards. Each file is fetched when it is wanted. */

import cards from "../../lessons/cards.json";
import groups from "../../lessons/course.json";
import { askCourse } from "../engine/course";
import type { Problem, TextSpan } from "../engine/types";
import type { LessonSource } from "../state/course";
import { language } from "../text/language";
import { plainText } from "./Prose";

const FILES = import.meta.glob<string>("../../lessons/**/*.yaml", {
  query: "?raw",
  import: "default",
});

export const LESSON_GROUPS: Record<string, string[]> = groups;
export const CARD_GROUPS: Record<string, string[]> = cards;

export async function textOf(source: LessonSource): Promise<string> {
  if ("text" in source) return source.text;
  if ("packed" in source) return askCourse("unpack", source.packed);
  const fetchText = Object.entries(FILES).find(([path]) =>
    path.endsWith(`/${source.id}.yaml`),
  )?.[1];
  const problem = (fault: Problem["fault"]): Problem => ({ path: "", place: null, fault });
  if (!fetchText) throw problem({ code: "unknown-name", kind: "lesson", name: source.id });
  return fetchText().catch(() => Promise.reject(problem({ code: "no-tools" })));
}

export function lessonAfter(id: string): string | undefined {
  const lists = [LESSON_GROUPS, CARD_GROUPS].map((it) => Object.values(it).flat());
  const list = lists.find((ids) => ids.includes(id));
  return list?.[list.indexOf(id) + 1];
}

export async function titleOf(id: string): Promise<TextSpan[]> {
  return askCourse("lessonTitle", await textOf({ id }), language);
}

/** Each lesson's id and title, for a list to choose from. */
export function lessonTitles(): Promise<[string, string][]> {
  const ids = Object.values(LESSON_GROUPS).flat();
  return Promise.all(ids.map(async (id) => [id, plainText(await titleOf(id))]));
}
