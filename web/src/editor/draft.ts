/**
 * Keeps the editor and the engine in step. The editor outlives its tab, and text that the engine
 * has not accepted is never overwritten unless the student asks.
 */

import { effect, signal } from "@preact/signals";
import type { Problem } from "../engine/types";
import { keepTyped, typed } from "../state/address";
import { engine, failure, refusal, selectTask } from "../state/playground";
import { template } from "../state/view";
import { describeProblem } from "../text/format";
import { t } from "../text/translate";
import type { CodeEditor } from "./codemirror";

const TYPING_PAUSE_MS = 450;
const SCENARIO_KEY = /(^|")(executors|tasks|load)"?:/m;

/** Why the text in the editor was refused. */
export const problem = signal<Problem | null>(null);
/** The editor holds text that the engine has not accepted. */
export const unaccepted = signal(false);

let opened: Promise<CodeEditor> | undefined;

export function openEditor(): Promise<CodeEditor> {
  opened ??= createEditor().catch((error: unknown) => {
    opened = undefined;
    throw error;
  });
  return opened;
}

async function createEditor(): Promise<CodeEditor> {
  const [{ CodeEditor }, text] = await Promise.all([import("./codemirror"), engine().text()]);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const before = typed.peek();
  const editor = new CodeEditor(before.isAccepted ? text : before.text, t("editor-label"), () => {
    unaccepted.value = true;
    keep(editor.text, false);
    clearTimeout(timer);
    timer = setTimeout(() => apply(editor), TYPING_PAUSE_MS);
  });
  if (!before.isAccepted) {
    unaccepted.value = true;
    void apply(editor);
  }
  effect(() => {
    follow(editor, engine().revision.value);
  });
  return editor;
}

/** Browsers write history to disk, and configuration pasted here by mistake may hold passwords. */
function keep(text: string, isAccepted: boolean): void {
  if (isAccepted || SCENARIO_KEY.test(text)) keepTyped({ text, isAccepted });
}

async function apply(editor: CodeEditor): Promise<void> {
  const { text } = editor;
  const refused = await engine().change({ openText: text });
  // The student has typed on, and another attempt is due.
  if (editor.text !== text) return;
  // Text that stopped the engine stays for the student to mend.
  if (failure.value) return;
  report(editor, refused);
  if (refused) return;
  selectTask(null);
  refusal.value = null;
  template.value = null;
}

function report(editor: CodeEditor, refused: Problem | null): void {
  problem.value = refused;
  unaccepted.value = refused !== null;
  keep(editor.text, !refused);
  editor.mark(refused?.place ?? null, refused ? describeProblem(refused) : "");
}

/** Shows what a control or a click has made of the scenario. */
async function follow(editor: CodeEditor, revision: number): Promise<void> {
  const before = editor.text;
  const text = await engine().text();
  const current = revision === engine().revision.peek() && editor.text === before;
  if (current && !unaccepted.peek()) editor.replace(text);
}

export async function restoreLastGood(): Promise<void> {
  const editor = await openEditor();
  editor.replace(await engine().text());
  report(editor, null);
}
