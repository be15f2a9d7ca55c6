import type { VNode } from "preact";
import type { ImportSpot } from "../engine/types";
import { t } from "../text/translate";
import { files, shownFile } from "./session";

export const TEXT_ID = "import-text";

function select({ file, line }: ImportSpot): void {
  shownFile.value = file;
  // By then the box shows that file.
  requestAnimationFrame(() => {
    const area = document.getElementById(TEXT_ID);
    if (!(area instanceof HTMLTextAreaElement)) return;
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTo(0, (area.scrollHeight * (line - 0.5)) / lines.length - area.clientHeight / 2);
  });
}

/** Selects the line in the student's own text, which is the only place that shows it. */
export function SpotLink({ spot }: { spot: ImportSpot | null }): VNode | null {
  if (!spot) return null;
  const name = files.value[spot.file]?.name;
  const line = String(spot.line);
  return (
    <button type="button" class="spot" onClick={() => select(spot)}>
      {name ? t("import-spot.file", { name, line }) : t("import-spot", { line })}
    </button>
  );
}
