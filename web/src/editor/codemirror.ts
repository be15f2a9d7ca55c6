/** All that the page knows about CodeMirror. It is loaded when the editor is first opened. */

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Place } from "../engine/types";

// The page's colours all have meanings, so the syntax is told by weight and slant.
const highlighting = HighlightStyle.define([
  { tag: tags.propertyName, fontWeight: "700" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.punctuation, color: "var(--muted)" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--editor-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--well)", color: "var(--muted)", border: "none" },
  ".cm-lintRange-error": {
    background: "var(--refused-tint)",
    textDecoration: "underline wavy var(--refused)",
    textUnderlineOffset: "3px",
  },
  ".cm-tooltip": { background: "var(--card)", border: "1px solid var(--edge)", maxWidth: "24rem" },
});

/** Left to itself, Chromium types over bold text with a style attribute, which the CSP refuses. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
    return true;
  },
});

/** Marks a change that the page made, and not the student. */
const fromPage = Annotation.define<boolean>();

export class CodeEditor {
  readonly host = document.createElement("div");
  readonly #view: EditorView;

  constructor(text: string, label: string, onEdit: () => void) {
    // In a shadow root CodeMirror uses constructed style sheets, which a strict CSP allows.
    const root = this.host.attachShadow({ mode: "open" });
    this.#view = new EditorView({
      doc: text,
      root,
      parent: root,
      extensions: [
        lineNumbers(),
        history(),
        yaml(),
        syntaxHighlighting(highlighting),
        theme,
        typeOverSelection,
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ transactions }) => {
          if (transactions.some((step) => step.docChanged && !step.annotation(fromPage))) onEdit();
        }),
      ],
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** The editor's own undo brings the old text back. */
  replace(text: string): void {
    if (text === this.text) return;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      annotations: [fromPage.of(true), isolateHistory.of("full")],
    });
  }

  mark(place: Place | null, message: string): void {
    const { state } = this.#view;
    const marks: Diagnostic[] = place
      ? [{ ...rangeOf(place, state.doc), severity: "error", message }]
      : [];
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  goTo(place: Place): void {
    const anchor = rangeOf(place, this.#view.state.doc).from;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }
}

/** A place counts characters, and CodeMirror counts UTF-16 units. */
function rangeOf(place: Place, doc: Text): { from: number; to: number } {
  const line = doc.line(Math.min(Math.max(place.line, 1), doc.lines));
  const characters = [...line.text];
  const offset = (count: number): number => line.from + characters.slice(0, count).join("").length;
  const start = Math.max(place.column - 1, 0);
  return { from: offset(start), to: offset(start + Math.max(place.length, 1)) };
}
