import { signal } from "@preact/signals";

export const QUESTIONS = ["models", "jdks", "own"] as const;

export type CompareQuestion = (typeof QUESTIONS)[number];

export const compareIsOpen = signal(false);
export const compareQuestion = signal<CompareQuestion>("models");
