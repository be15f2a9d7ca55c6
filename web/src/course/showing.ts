/** Puts a lesson's runs on the stage. */

import { askCourse } from "../engine/course";
import type { Problem, Sheet } from "../engine/types";
import { look, refusal, selectTask, send } from "../state/playground";
import { closeUp } from "../state/stage";
import type { Settings } from "./progress";

export interface OpenLesson {
  text: string;
  sheet: Sheet;
}

/** At rest. Resolves to whether Java accepts the settings; if not, the notices say why. */
export async function show(
  lesson: OpenLesson,
  settings: Settings,
  ofChallenge = false,
): Promise<boolean> {
  selectTask(null);
  try {
    const scenario = await askCourse(
      "lessonScenario",
      lesson.text,
      JSON.stringify(settings),
      ofChallenge,
    );
    await send({ open: JSON.stringify(scenario) });
  } catch (problem) {
    refusal.value = { problem: problem as Problem, ofSetting: false };
  }
  return refusal.peek() === null;
}

/** With null, all of them side by side. */
export function stageExecutor(executor: string | null): void {
  closeUp.value = executor !== null;
  look({ executor });
}
