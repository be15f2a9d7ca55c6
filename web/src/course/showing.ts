/** Puts a lesson's runs on the stage. */

import { askCourse } from "../engine/course";
import type { Problem, Sheet } from "../engine/types";
import { lessonSource, openLesson } from "../state/course";
import { clock, engine, look, refusal, selectTask, send } from "../state/playground";
import { closeUp } from "../state/stage";
import { template } from "../state/view";
import type { Settings } from "./progress";

export interface OpenLesson {
  text: string;
  sheet: Sheet;
}

/** Gives the playground what it had before the first lesson was opened. */
let giveBack = (): void => {};

/** Returns what tidies the stage, however the lessons are left. */
export function borrowStage(): () => void {
  const before = { json: engine().json, clock: clock.peek(), template: template.peek() };
  template.value = null;
  giveBack = () => {
    template.value = before.template;
    void send({ open: before.json });
    if (before.clock) void send({ clock: before.clock });
  };
  return () => {
    stageExecutor(null);
    selectTask(null);
    void send({ speed: 1 });
  };
}

export function leaveLesson(): void {
  openLesson(null);
  giveBack();
}

/** At rest. Resolves to whether Java accepts the settings; if not, the notices say why. */
export async function show(
  lesson: OpenLesson,
  settings: Settings,
  ofChallenge = false,
): Promise<boolean> {
  const source = lessonSource.peek();
  selectTask(null);
  try {
    const scenario = await askCourse(
      "lessonScenario",
      lesson.text,
      JSON.stringify(settings),
      ofChallenge,
    );
    // The student has gone back, and the stage is no longer the lesson's.
    if (lessonSource.peek() !== source) return false;
    await send({ open: JSON.stringify(scenario) });
  } catch (problem) {
    refusal.value = { problem: problem as Problem, ofSetting: false };
  }
  return refusal.peek() === null && lessonSource.peek() === source;
}

export async function play(...run: Parameters<typeof show>): Promise<void> {
  if (await show(...run)) await send("play");
}

/** With null, all of them side by side. */
export function stageExecutor(executor: string | null): void {
  closeUp.value = executor !== null;
  look({ executor });
}
