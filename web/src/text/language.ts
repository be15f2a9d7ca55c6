import type { Language } from "../engine/types";

/** Each in its own words. */
export const LANGUAGES: Record<Language, string> = { en: "English", es: "Español", ko: "한국어" };

const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];

/** The address's, or else the first of the browser's that there is. */
export const language: Language =
  wanted
    .map((tag) => tag.toLowerCase().split("-")[0] ?? "")
    .find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? "en";
