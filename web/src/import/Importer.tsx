import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { oneColumn } from "../state/screen";
import { importIsOpen } from "../state/view";
import { describeProblem } from "../text/format";
import { t } from "../text/translate";
import { Icon, IconButton } from "../ui/Icon";
import { Questions, Remarks } from "./Remarks";
import { TEXT_ID } from "./SpotLink";
import * as session from "./session";
import { Values } from "./Values";
import "./importer.css";

const EXAMPLE = `spring:
  task:
    execution:
      pool:
        core-size: 2
        max-pool-size: 6
        queue-capacity: 4
`;

/** While the panel is open, a file may be dropped anywhere on the page. */
function useDrops(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void session.addFiles([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isOver;
}

function close(): void {
  importIsOpen.value = false;
  document
    .querySelector<HTMLElement>(oneColumn.value ? "header [popovertarget]" : "#import-open")
    ?.focus();
}

export function Importer(): VNode {
  const isOver = useDrops();
  const [area, picker] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLInputElement>(null)];
  useEffect(() => area.current?.focus(), [area]);
  const files = session.files.value;
  const shown = files[session.shownFile.value];
  const isEmpty = files.length === 1 && shown?.text === "";
  return (
    <section class="card importer" aria-labelledby="import-title" data-over={isOver || undefined}>
      <div class="card-head">
        <h2 id="import-title">{t("import-panel")}</h2>
        <IconButton icon="close" label={t("import-panel.close")} onClick={close} />
      </div>
      {files.length > 1 && <FileList />}
      <textarea
        ref={area}
        id={TEXT_ID}
        class={isEmpty ? "empty" : undefined}
        wrap={isEmpty ? "soft" : "off"}
        // A spelling service, or the browser's memory of forms, would be given the passwords.
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        aria-label={shown?.name || t("import-text")}
        placeholder={t("import-text.placeholder")}
        value={shown?.text}
        onInput={(event) =>
          session.edit(event.currentTarget.value, event.inputType !== "insertFromPaste")
        }
      />
      <div class="import-actions">
        <button type="button" onClick={() => picker.current?.click()}>
          {t("import-panel.choose")}
        </button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            void session.addFiles([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
        <button type="button" onClick={() => session.startOver(isEmpty ? EXAMPLE : "")}>
          {t(isEmpty ? "import-panel.example" : "import-panel.clear")}
        </button>
        <p class="note">{t("import-panel.privacy")}</p>
      </div>
      <Status />
      <Questions />
      <Remarks />
      <Values />
    </section>
  );
}

function FileList(): VNode {
  return (
    <ul class="import-files" aria-label={t("import-panel.files")}>
      {session.files.value.map(({ name }, index) => (
        <li key={index}>
          <button
            type="button"
            aria-pressed={index === session.shownFile.value}
            onClick={() => {
              session.shownFile.value = index;
            }}
          >
            {name || t("import-text.name")}
          </button>
          {index > 0 && (
            <IconButton
              icon="close"
              label={t("import-panel.remove", { name })}
              onClick={() => session.removeFile(index)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

function Status(): VNode {
  const [outcome, problem] = [session.outcome.value, session.problem.value];
  const isRunning = outcome?.scenario && !problem;
  return (
    <div class="import-status" role="status">
      {session.unreadable.value.map((name) => (
        <p key={name} class="refusal">
          {t("import-status.unreadable", { name })}
        </p>
      ))}
      {problem && <p class="refusal">{describeProblem(problem)}</p>}
      {isRunning && (
        <p class="running">
          <Icon name="check" />
          <span>{t("import-status.running")}</span>
          <button type="button" onClick={close}>
            {t(oneColumn.value ? "import-status.watch" : "import-status.adjust")}
          </button>
        </p>
      )}
      {outcome && !outcome.scenario && (
        <p>{t(outcome.refusals.length > 0 ? "import-status.refused" : "import-status.asking")}</p>
      )}
    </div>
  );
}
