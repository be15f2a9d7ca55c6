import type { VNode } from "preact";
import { useAnswer } from "../state/useAnswer";
import { describeProblem } from "../text/format";
import { t } from "../text/translate";
import { CopyButton } from "../ui/CopyButton";
import { save } from "../ui/save";
import "./java-export.css";

const FILE_NAME = "Main.java";

function download(source: string): void {
  save(FILE_NAME, new Blob([source], { type: "text/x-java" }));
}

/** The imports alone would fill the first screen. */
function showOwnCode(area: HTMLTextAreaElement | null): void {
  if (!area) return;
  const lines = area.value.split("\n");
  const first = lines.findIndex((line) => line.startsWith("public class"));
  area.scrollTop = (area.scrollHeight * first) / lines.length;
}

export function JavaExport(): VNode | null {
  const answer = useAnswer("java");
  if (!answer) return null;
  const { problem, text } = answer;
  if (problem) {
    return (
      <p class="refusal" role="alert">
        {describeProblem(problem)}
      </p>
    );
  }
  return (
    <div class="java-export">
      <p class="note">{t("java-export.hint")}</p>
      <textarea
        ref={showOwnCode}
        readOnly
        wrap="off"
        spellcheck={false}
        aria-label={FILE_NAME}
        value={text}
      />
      <div class="editor-actions">
        <button type="button" class="primary" onClick={() => download(text)}>
          {t("java-export.download")}
        </button>
        <CopyButton text={text} />
      </div>
    </div>
  );
}
