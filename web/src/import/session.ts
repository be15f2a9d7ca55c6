// What the student has pasted, and what came of it. The text stays in this module's memory: only
// the scenario that is made of it reaches the playground.

import { signal } from "@preact/signals";
import type { Import, ImportFile, ImportOffer, ImportQuestion, Problem } from "../engine/types";
import { leaveScenario } from "../state/address";
import { engine, refusal, selectTask, send } from "../state/playground";
import { fullView, template } from "../state/view";
import { readText } from "../ui/read-text";

const TYPING_PAUSE_MS = 400;

/** The first is the pasted text, which has no name. */
export const files = signal<ImportFile[]>([{ name: "", text: "" }]);
export const shownFile = signal(0);
export const answers = signal<Record<string, string>>({});
export const outcome = signal<Import | null>(null);
export const problem = signal<Problem | null>(null);
export const unreadable = signal<string[]>([]);

/** The open questions, and those that an answer has since closed, so that it can be changed. */
export const questions = signal<ImportQuestion[]>([]);

let timer = 0;
let latest = 0;
let running: { scenario: string; revision: number } | null = null;

export function edit(text: string, isTyped: boolean): void {
  files.value = files.value.map((file, index) =>
    index === shownFile.value ? { ...file, text } : file,
  );
  readAnew(isTyped);
}

/** A file takes the place of one of the same name. */
export async function addFiles(chosen: File[]): Promise<void> {
  const texts = await Promise.all(chosen.map(readText));
  unreadable.value = chosen.filter((_, index) => texts[index] === null).map(({ name }) => name);
  const added = chosen.flatMap(({ name }, index) => {
    const text = texts[index];
    return typeof text === "string" ? [{ name, text }] : [];
  });
  const kept = files.value.filter((file) => !added.some(({ name }) => name === file.name));
  files.value = [...kept, ...added];
  shownFile.value = Math.min(kept.length, files.value.length - 1);
  readAnew(false);
}

export function removeFile(index: number): void {
  files.value = files.value.filter((_, other) => other !== index);
  shownFile.value = 0;
  readAnew(false);
}

/** An empty value takes the answer back. */
export function answer({ name, value }: ImportOffer, isTyped = false): void {
  keepAnswers((other) => other !== name);
  if (value !== "") answers.value = { ...answers.value, [name]: value };
  schedule(isTyped);
}

export function startOver(text = ""): void {
  files.value = [{ name: "", text }];
  shownFile.value = 0;
  answers.value = {};
  unreadable.value = [];
  schedule(false);
}

/** A fix was for the text as it was, and must not override what the text says now. */
function readAnew(isTyped: boolean): void {
  keepAnswers((name) => questions.value.some((question) => question.name === name));
  schedule(isTyped);
}

function keepAnswers(isKept: (name: string) => boolean): void {
  answers.value = Object.fromEntries(
    Object.entries(answers.value).filter(([name]) => isKept(name)),
  );
}

function schedule(isTyped: boolean): void {
  clearTimeout(timer);
  timer = window.setTimeout(read, isTyped ? TYPING_PAUSE_MS : 0);
}

async function read(): Promise<void> {
  const turn = ++latest;
  if (files.value.every(({ text }) => text.trim() === "")) {
    [outcome.value, problem.value, questions.value, answers.value] = [null, null, [], {}];
    return;
  }
  const reply = await engine().ask({ import: { files: files.value, answers: answers.value } });
  if (turn !== latest) return;
  problem.value = reply.problem;
  const result: Import | null = reply.text ? JSON.parse(reply.text) : null;
  const notes = result?.notes ?? [];
  const unused = notes.flatMap(({ remark }) =>
    remark.code === "unused-answer" ? remark.name : [],
  );
  keepAnswers((name) => !unused.includes(name));
  outcome.value = result && {
    ...result,
    notes: notes.filter(({ remark }) => remark.code !== "unused-answer"),
  };
  questions.value = merged(questions.value, result?.questions ?? []);
  if (result?.scenario) await run(result.scenario);
}

/** In their old order, so that no field moves while it is being typed in. */
function merged(earlier: ImportQuestion[], open: ImportQuestion[]): ImportQuestion[] {
  const kept = earlier.flatMap((old) => {
    const again = open.find(({ name }) => name === old.name);
    return again ?? (Object.hasOwn(answers.value, old.name) ? old : []);
  });
  return [...kept, ...open.filter((question) => !kept.includes(question))];
}

/** A change that leaves the pool as it was, such as to a comment, does not start it again. */
async function run(scenario: string): Promise<void> {
  if (scenario === running?.scenario && engine().revision.peek() === running.revision) return;
  selectTask(null);
  if (!running) leaveScenario();
  problem.value = await engine().change({ imported: scenario });
  if (problem.value) return;
  // A real application's pool may need hundreds of Workers, which take seconds to start.
  if (!running) await send({ clock: "simulated" });
  running = { scenario, revision: engine().revision.peek() };
  refusal.value = null;
  template.value = null;
  // Only the full view has room for more than one executor.
  if ((outcome.value?.tables.length ?? 0) > 1) fullView.value = true;
  await send("play");
}
