/** The sweep on show. It outlives the dialog, so that one cell after another can be played. */

import { signal } from "@preact/signals";
import { isProblem } from "../engine/failure";
import {
  runSweep,
  type SweepJob,
  sweepChoices,
  sweepOutline,
  sweepScenario,
} from "../engine/sweeper";
import type { SweepAnswer, SweepCell, SweepOutline, SweepRefusal } from "../engine/types";
import { engine, look, selectTask, send } from "../state/playground";
import { fullView, template } from "../state/view";
import { changeForm, choices, DEFAULTS, form, loadOf, questionOf, suggestedMs } from "./form";

export interface Shown {
  job: SweepJob;
  outline: SweepOutline;
  cells: SweepCell[];
  /** Null while it runs, and if it was cancelled. */
  answer: SweepAnswer | null;
}

export const shown = signal<Shown | null>(null);
export const running = signal<AbortController | null>(null);
export const trouble = signal<SweepRefusal | Error | null>(null);
/** The cell under the pointer or the keyboard's focus. */
export const pointed = signal<SweepCell | null>(null);

/** The scenario that the form is about, and the last one that was played from it. */
let sized = "";
let played = "";

function complain(thrown: unknown): void {
  trouble.value = isProblem(thrown) || thrown instanceof Error ? thrown : new Error(String(thrown));
}

/** Starts afresh from the playground's scenario, unless the form is already about it. */
export async function prepare(): Promise<void> {
  const json = engine().json;
  if (choices.value && (json === sized || json === played)) return;
  [sized, played] = [json, ""];
  [shown.value, trouble.value, choices.value] = [null, null, null];
  try {
    const offered = await sweepChoices(json);
    const source = offered.hasLoad ? "own" : "given";
    form.value = { ...DEFAULTS, source, rate: offered.rate ?? DEFAULTS.rate };
    const usual = await suggest(null);
    const [executor = "", settings = []] =
      offered.executors.find(([name]) => name === usual?.executor) ?? offered.executors[0] ?? [];
    choices.value = offered;
    changeForm({ executor, first: { setting: settings[0] ?? "threads", values: "" } });
  } catch (thrown) {
    complain(thrown);
  }
}

/** Finds the goal that suits the load. If that load is refused, running it will say why. */
export async function suggest(executor: string | null): Promise<SweepOutline | null> {
  const question = JSON.stringify({ executor, load: loadOf(form.value) });
  const outline = await sweepOutline({ json: sized, question }).catch(() => null);
  if (outline) suggestedMs.value = outline.goal.underMs;
  return outline;
}

export async function run(): Promise<void> {
  cancel();
  const control = new AbortController();
  const job = { json: sized, question: JSON.stringify(questionOf(form.value)) };
  const cells: SweepCell[] = [];
  let frame = 0;
  [running.value, trouble.value] = [control, null];
  try {
    const {
      answer,
      cells: all,
      ...outline
    } = await runSweep(job, {
      signal: control.signal,
      onOutline(outline) {
        [shown.value, pointed.value] = [{ job, outline, cells: [], answer: null }, null];
      },
      onCell(cell, outline) {
        cells.push(cell);
        frame ||= requestAnimationFrame(() => {
          frame = 0;
          shown.value = { job, outline, cells: [...cells], answer: null };
        });
      },
    });
    shown.value = { job, outline, cells: all, answer };
  } catch (thrown) {
    if (!control.signal.aborted) complain(thrown);
  }
  cancelAnimationFrame(frame);
  if (running.value === control) running.value = null;
}

export function cancel(): void {
  running.value?.abort();
  running.value = null;
}

/** Opens the cell's scenario in the playground, as one step that Undo takes back. */
export async function play({ job, outline }: Shown, cell: SweepCell): Promise<boolean> {
  cancel();
  try {
    const open = await sweepScenario(job, cell.values);
    selectTask(null);
    const problem = await engine().change({ command: { open } });
    if (problem) throw problem;
  } catch (thrown) {
    complain(thrown);
    return false;
  }
  played = engine().json;
  [template.value, fullView.value] = [null, true];
  look({ executor: outline.executor });
  void send("play");
  return true;
}
