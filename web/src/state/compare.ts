import { signal } from "@preact/signals";
import { engine, refusal, selectTask } from "./playground";
import { template } from "./view";

export const QUESTIONS = ["models", "jdks", "own"] as const;

export type CompareQuestion = (typeof QUESTIONS)[number];

export const compareIsOpen = signal(false);
export const compareQuestion = signal<CompareQuestion>("models");

/** Opens a template, and the compare view over it. */
export async function compareTemplate(
  name: string,
  question: CompareQuestion = "models",
): Promise<void> {
  selectTask(null);
  const problem = await engine().change({ template: name });
  refusal.value = problem && { problem, ofSetting: false };
  if (problem) return;
  template.value = name;
  compareQuestion.value = question;
  compareIsOpen.value = true;
}
