import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../engine/types";
import { describeProblem } from "../text/format";
import { t } from "../text/translate";
import { Icon } from "../ui/Icon";
import { openEditor, problem, restoreLastGood, unaccepted } from "./draft";
import "./editor.css";

export function Editor(): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const [unavailable, setUnavailable] = useState(false);
  useEffect(() => {
    openEditor().then(
      (editor) => holder.current?.append(editor.host),
      () => setUnavailable(true),
    );
  }, []);
  return (
    <div class="editor">
      <div ref={holder} class="editor-text" />
      <div class="editor-status" aria-live="polite">
        {unavailable && <p class="refusal">{t("editor-unavailable")}</p>}
        {problem.value && <Refused problem={problem.value} />}
        {!unavailable && !problem.value && (
          <p class="note">
            {!unaccepted.value && <Icon name="check" />}
            {t(unaccepted.value ? "editor-checking" : "editor-accepted")}
          </p>
        )}
      </div>
    </div>
  );
}

function Refused({ problem: refused }: { problem: Problem }): VNode {
  const { place, path } = refused;
  return (
    <>
      <p class="refusal">
        {path && <code>{path}</code>}
        {describeProblem(refused)}
      </p>
      <p class="note">{t("editor-kept")}</p>
      <div class="editor-actions">
        {place && (
          <button type="button" onClick={async () => (await openEditor()).goTo(place)}>
            {t("editor-go-to", { line: place.line })}
          </button>
        )}
        <button type="button" onClick={restoreLastGood}>
          {t("editor-restore")}
        </button>
      </div>
    </>
  );
}
